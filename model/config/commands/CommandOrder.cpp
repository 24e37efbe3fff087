#include "CommandOrder.h"

#include "Alignment.h"
#include "config/policy/PolicyEdits.h"
#include "config/policy/PolicyRules.h"
#include "config/prediction/Prediction.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

#include <ranges>

namespace labgate {

using namespace config;

namespace {

/// Each step that is tried costs a pass over the config. Beyond this many lines in all, the answer is left in doubt.
constexpr qsizetype mostLinesTried = 1'000'000;
constexpr qsizetype mostLinesNamed = 3;

/// A config with what its policies mean.
struct Reading {
    explicit Reading(const ConfigTree &config) : policy(config), meanings(policy) {}

    QMap<QString, QString> filtersAt(const FilterPoint &point)
    {
        QMap<QString, QString> digests;
        const Filters filters = policy.filtersAt(point);
        for (const auto &[type, filter] : filters.asKeyValueRange())
            digests[type] = meanings.of(filter);
        return digests;
    }

    RoutingPolicy policy;
    Meanings meanings;
};

/// Judges the states between two versions.
class Bounds
{
public:
    Bounds(const ConfigTree &from, const ConfigTree &to) : m_old(from), m_new(to) {}

    bool hold(const ConfigTree &config)
    {
        Reading now(config);
        const auto holdAtAll = [&](const RoutingPolicy &version) {
            return std::ranges::all_of(filterPointsOf(now.policy, version),
                                       [&](const FilterPoint &point) { return holdAt(point, now); });
        };
        return holdAtAll(m_old.policy) && holdAtAll(m_new.policy);
    }

private:
    bool holdAt(const FilterPoint &point, Reading &now)
    {
        const bool wasOpen = m_old.policy.isOpen(point);
        const bool willBeOpen = m_new.policy.isOpen(point);
        if (!now.policy.isOpen(point))
            return !wasOpen || !willBeOpen;
        const auto present = now.filtersAt(point);
        const auto old = m_old.filtersAt(point);
        const auto fresh = m_new.filtersAt(point);
        if ((wasOpen && present == old) || (willBeOpen && present == fresh))
            return true;
        if (!wasOpen || !willBeOpen)
            return false;
        // With all the filters of one version, further ones of the other deny nothing that both permit.
        const auto hasAllOf = [&](const QMap<QString, QString> &version, const QMap<QString, QString> &other) {
            QMap<QString, QString> both = other;
            both.removeIf([&](QMap<QString, QString>::iterator filter) { return !present.contains(filter.key()); });
            both.insert(version);
            return !version.isEmpty() && both == present;
        };
        return hasAllOf(old, fresh) || hasAllOf(fresh, old) || areHalfEdited(point, now);
    }

    /// The point keeps its filters, and they depend on one policy that is on its way, or on lists that all go one way.
    bool areHalfEdited(const FilterPoint &point, const Reading &now) const
    {
        const Filters filters = now.policy.filtersAt(point);
        if (filters != m_old.policy.filtersAt(point) || filters != m_new.policy.filtersAt(point))
            return false;
        const QSet<QString> before = m_old.policy.reachedFrom(filters);
        const QSet<QString> after = m_new.policy.reachedFrom(filters);
        QList<Reach> reaches;
        for (const QString &policy : now.policy.reachedFrom(filters)) {
            const PolicyRules present = rulesOf(now.policy.definitions.value(policy));
            const PolicyRules old = rulesOf((before.contains(policy) ? m_old : m_new).policy.definitions.value(policy));
            const PolicyRules fresh =
                rulesOf((after.contains(policy) ? m_new : m_old).policy.definitions.value(policy));
            if (old == fresh ? present != old : !liesBetween(present, old, fresh))
                return false;
            if (old != fresh)
                reaches << reachOfEdit(policy, m_old.policy, m_new.policy);
        }
        return reaches.size() == 1 ||
               (!reaches.contains(Reach::Mixed) && reaches.count(reaches.value(0)) == reaches.size());
    }

    Reading m_old;
    Reading m_new;
};

/// The policies that no line outside the policies names, directly or through a route map.
class Idleness
{
public:
    explicit Idleness(const ConfigTree &config) : m_config(config) {}

    /// A name that a line of an unknown kind mentions counts as used.
    bool isIdle(const QString &policy)
    {
        if (!m_used)
            read();
        return !m_used->contains(nameOfPolicy(policy));
    }

    void type(const ConfigCommand &command, bool mayChangeUse)
    {
        m_untyped.push_back(command);
        if (mayChangeUse)
            m_used.reset();
    }

private:
    void read()
    {
        m_config = predictedConfig(std::move(m_config), scriptOf(std::exchange(m_untyped, {})));
        const RoutingPolicy now(m_config);
        const QStringList words = now.body.text().simplified().split(' ');
        m_used.emplace(words.begin(), words.end());
        QStringList named = now.definitions.keys();
        named.removeIf([&](const QString &policy) { return !m_used->contains(nameOfPolicy(policy)); });
        for (const QString &policy : now.reachedFrom(named))
            m_used->insert(nameOfPolicy(policy));
    }

    ConfigTree m_config;
    ConfigCommands m_untyped;
    std::optional<QSet<QString>> m_used;
};

QString quoted(const ConfigCommands &commands)
{
    return someOf(mapped(commands, [](const ConfigCommand &one) { return '\'' + maskSecrets(one.line) + '\''; }),
                  mostLinesNamed);
}

} // namespace

ConfigCommands writtenCommands(const ConfigTree &from, const QString &typed)
{
    ConfigCommands commands;
    for (const TypedLine &line : linesWithEffect(from, typed))
        commands.push_back({printedContext(line, from.syntax), line.line, line.role == TypedLine::Role::Opener});
    return commands;
}

bool keepsPolicy(const ConfigTree &from, const ConfigTree &to, const ConfigCommands &commands)
{
    const std::vector<size_t> ends = stepEnds(from, commands);
    if (ends.size() < 2)
        return true;
    if (qsizetype(ends.size() - 1) * to.text().count('\n') > mostLinesTried)
        return false;
    Bounds bounds(from, to);
    ConfigTree now = from;
    auto begin = commands.begin();
    for (const size_t end : ends | std::views::take(ends.size() - 1)) {
        const auto stop = commands.begin() + qsizetype(end);
        now = predictedConfig(std::move(now), scriptOf({std::exchange(begin, stop), stop}));
        if (!bounds.hold(now))
            return false;
    }
    return true;
}

QStringList describeMoves(const ConfigCommands &written, const ConfigCommands &sent)
{
    const auto textsOf = [](const ConfigCommands &commands) {
        QStringList texts;
        for (const ConfigCommand &command : commands)
            texts << command.context.join('\n') + '\n' + command.line;
        return texts;
    };
    const Alignment alignment(textsOf(written), textsOf(sent));
    ConfigCommands moved;
    ConfigCommands added;
    ConfigCommands leftOut;
    QStringList temporary;
    bool holdsNeighbors = false;
    for (qsizetype i = 0; i < qsizetype(sent.size()); ++i) {
        static const QRegularExpression temporaryName("\\S+" + temporaryMark + "\\S*");
        static const QRegularExpression holding(R"(\A(no )?bgp default shutdown\z|\Ano neighbor \S+ shutdown\z)");
        const ConfigCommand &command = sent[size_t(i)];
        const QString name = temporaryName.match(command.context.join(' ') + ' ' + command.line).captured();
        holdsNeighbors |= command.line == u"bgp default shutdown" && alignment.source[i] < 0;
        if (alignment.moves(i))
            moved.push_back(command);
        else if (!name.isEmpty())
            temporary << name;
        else if (!alignment.stays(i) && !(holdsNeighbors && command.line.contains(holding)))
            added.push_back(command);
    }
    for (size_t i = 0; i < written.size(); ++i) {
        if (alignment.target[qsizetype(i)] < 0)
            leftOut.push_back(written[i]);
    }
    temporary.removeDuplicates();
    QStringList sentences;
    if (!moved.empty())
        sentences << Tr::tr("Moved, so that no step does harm: %1.").arg(quoted(moved));
    if (!temporary.isEmpty())
        sentences
            << Tr::tr("A temporary copy stands in while a list or route map is edited: %1.").arg(temporary.join(", "));
    if (holdsNeighbors)
        sentences << Tr::tr("New neighbours stay shut down until they have their filters.");
    if (!added.empty())
        sentences << Tr::tr("Added: %1.").arg(quoted(added));
    if (!leftOut.empty())
        sentences << Tr::tr("Left out, because the other commands have the same result: %1.").arg(quoted(leftOut));
    return sentences;
}

std::vector<size_t> stepEnds(const ConfigTree &from, const ConfigCommands &commands)
{
    static const QRegularExpression unseen(R"(\A(no )?((neighbor \S+ )?description\b|bgp default shutdown\z))");
    Idleness idleness(from);
    std::vector<size_t> ends;
    for (size_t i = 0; i < commands.size(); ++i) {
        const ConfigCommand &command = commands[i];
        const QString policy = policyDefinedBy(command.context.value(0, command.line));
        const bool isIdle = command.line.contains(unseen) || (!policy.isEmpty() && idleness.isIdle(policy));
        idleness.type(command, !isIdle && (policy.isEmpty() || isRouteMap(policy)));
        if (!isIdle || i + 1 == commands.size())
            ends.push_back(i + 1);
    }
    return ends;
}

} // namespace labgate
