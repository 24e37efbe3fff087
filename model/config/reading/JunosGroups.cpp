#include "Readers.h"

#include "Redaction.h"
#include "config/JunosStatements.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

/// For each group, the statements that it has for one level of the config.
using Offers = QHash<QString, ConfigNodes>;

bool isActive(const ConfigNode &node)
{
    return node.line != inactiveMark && !node.child(inactiveMark);
}

bool hasWildcard(const QString &line)
{
    static const QRegularExpression wildcard(R"re(\A[^"]*?(?:\A| )"?<[^<>]+>"?(?: |\z))re");
    return line.contains('<') && line.contains(wildcard) && !redactionIn(line) && !line.startsWith(u"description ") &&
           !line.startsWith(u"apply-path ");
}

/// A wildcard only fills in what is there, so it brings no section into being.
bool standsAlone(const ConfigNode &node)
{
    return isActive(node) && !hasWildcard(node.line) &&
           (node.children.isEmpty() || std::ranges::any_of(node.children, standsAlone));
}

/// The reader of braces takes the brackets in a wildcard for those of a list.
QStringList patternWords(QString line)
{
    static const QRegularExpression bracket(R"( ?([\[\]]) ?(?=[^<>]*>))");
    return quotedWords(line.replace(bracket, R"(\1)"));
}

QStringList namesAfter(const QString &keyword, const ConfigNodes &nodes)
{
    QStringList names;
    for (const ConfigNode &node : nodes) {
        if (!node.line.startsWith(keyword) || node.line.section(' ', 0, 0) != keyword || !isActive(node))
            continue;
        names << quotedWords(node.line).mid(1);
        for (const ConfigNode &child : node.children) {
            if (isActive(child))
                names << child.line;
        }
    }
    names.removeIf([](const QString &name) { return name == u"[" || name == u"]"; });
    return names.replaceInStrings("\"", "");
}

class Inheritance
{
public:
    explicit Inheritance(SavedConfig &config) : m_config(config) {}

    Result<> apply()
    {
        Offers offers;
        for (const ConfigNode &node : std::as_const(m_config.nodes)) {
            if (node.line != u"groups")
                continue;
            for (const ConfigNode &group : node.children)
                offers[QString(group.line).remove('"')]
                    << (isActive(node) && isActive(group) ? group.children : ConfigNodes());
        }
        m_defined = offers.keys();
        return fill(m_config.nodes, {}, offers, {});
    }

private:
    bool fits(QString pattern, QString word)
    {
        pattern.remove('"');
        word.remove('"');
        if (!pattern.startsWith('<') || !pattern.endsWith('>'))
            return pattern == word;
        if (!m_wildcards.contains(pattern)) {
            // In Qt's wildcards a star stops at a slash, which the names of interfaces hold.
            m_wildcards[pattern].setPattern(
                QRegularExpression::wildcardToRegularExpression(pattern.mid(1).chopped(1).replace('/', '~')));
        }
        return !word.startsWith(u"apply-") && word.replace('/', '~').contains(m_wildcards[pattern]);
    }

    /// Compares as many words as both have.
    bool beginAlike(const QStringList &pattern, const QStringList &words)
    {
        for (qsizetype i = 0; i < std::min(pattern.size(), words.size()); ++i) {
            if (!fits(pattern[i], words[i]))
                return false;
        }
        return true;
    }

    /// The groups that this level applies, which go before those from above. A cluster's nodes share one config.
    Result<QStringList> appliedIn(const ConfigNodes &nodes) const
    {
        QStringList names;
        for (const QString &name : namesAfter("apply-groups", nodes)) {
            if (name == u"${node}")
                names << "node0" << "node1";
            else if (m_defined.contains(name) || name == u"junos-defaults")
                names << name;
            else
                return Error{Tr::tr("The config applies the group '%1', but does not hold it.").arg(name)};
        }
        return names;
    }

    /// What the level already has goes before what a group offers.
    void inherit(ConfigNodes &nodes, const QStringList &path, const ConfigNodes &offered)
    {
        QSet<QString> lines;
        QSet<QString> keywords;
        for (const ConfigNode &node : std::as_const(nodes)) {
            if (!isActive(node))
                continue;
            lines << node.line;
            if (node.line.contains(' '))
                keywords << node.line.section(' ', 0, 0);
        }
        const auto add = [&](const QString &line, const ConfigNode &origin) {
            if (lines.contains(line))
                return;
            lines << line;
            nodes.append({.line = line, .kind = origin.kind, .lineNumber = origin.lineNumber});
            if (origin.children.isEmpty())
                m_config.inherited << (path + QStringList{line}).join(' ');
        };
        for (const ConfigNode &offer : offered) {
            if (isActive(offer) && hasWildcard(offer.line)) {
                for (const QString &line : sectionsWrittenOnOneLine(nodes, patternWords(offer.line)))
                    add(line, offer);
            }
            if (!standsAlone(offer) || lines.contains(offer.line))
                continue;
            const QString keyword = offer.line.section(' ', 0, 0);
            const bool hasRival = offer.children.isEmpty() && offer.line.contains(' ') && keywords.contains(keyword);
            const auto repeats = hasRival ? mayJunosRepeat(path.value(path.size() - 1), keyword) : true;
            if (!repeats)
                m_config.undecided.insert(offer.lineNumber, keyword);
            if (repeats.value_or(true))
                add(offer.line, offer);
        }
    }

    /// Junos prints `route 0.0.0.0/0 discard;` without the section that `route <*>` adds to.
    QStringList sectionsWrittenOnOneLine(const ConfigNodes &nodes, const QStringList &pattern)
    {
        QStringList sections;
        for (const ConfigNode &node : nodes) {
            const QStringList words = pattern.size() > 1 && isActive(node) ? quotedWords(node.line) : QStringList();
            if (words.size() > pattern.size() && beginAlike(pattern, words))
                sections << words.first(pattern.size()).join(' ');
        }
        return sections;
    }

    /// The offers for the level below each node, by the node's line.
    QHash<QString, Offers> offersBelow(const ConfigNodes &nodes, const Offers &offers)
    {
        QHash<QString, Offers> below;
        for (const auto &[group, offered] : offers.asKeyValueRange()) {
            for (const ConfigNode &offer : offered) {
                if (!isActive(offer) || offer.children.isEmpty())
                    continue;
                if (!hasWildcard(offer.line)) {
                    below[offer.line][group] << offer.children;
                    continue;
                }
                const QStringList pattern = patternWords(offer.line);
                for (const ConfigNode &node : nodes) {
                    const QStringList words = quotedWords(node.line);
                    if (words.size() > pattern.size() || !beginAlike(pattern, words))
                        continue;
                    // In `set` lines, a name that looks like a keyword stands a level below its own keyword.
                    const ConfigNode rest{pattern.mid(words.size()).join(' '), offer.kind, offer.children};
                    below[node.line][group] << (rest.line.isEmpty() ? offer.children : ConfigNodes{rest});
                }
            }
        }
        return below;
    }

    Result<> fill(ConfigNodes &nodes, const QStringList &path, const Offers &offers, const QStringList &fromAbove)
    {
        const auto own = LABGATE_GET(appliedIn(nodes));
        const QStringList excepted = namesAfter("apply-groups-except", nodes);
        QStringList applied = own + fromAbove;
        applied.removeIf([&](const QString &name) { return excepted.contains(name); });
        applied.removeDuplicates();
        for (qsizetype i = 0; i < applied.size(); ++i) {
            const ConfigNodes offered = offers.value(applied[i]);
            if (offered.isEmpty() || namesAfter("apply-groups-except", offered).contains(applied[i]))
                continue;
            inherit(nodes, path, offered);
            const auto further = LABGATE_GET(appliedIn(offered));
            for (const QString &name : further) {
                if (!applied.contains(name) && !excepted.contains(name))
                    applied << name;
            }
        }
        const QHash<QString, Offers> below = offersBelow(nodes, offers);
        for (ConfigNode &node : nodes) {
            const bool isEnd = node.children.isEmpty() && !below.contains(node.line);
            if (isEnd || !isActive(node) || (path.isEmpty() && node.line == u"groups"))
                continue;
            LABGATE_TRY(fill(node.children, path + QStringList{node.line}, below.value(node.line), applied));
            if (!node.children.isEmpty())
                node.kind = ConfigNode::Kind::Section;
        }
        return {};
    }

    SavedConfig &m_config;
    QStringList m_defined;
    QHash<QString, QRegularExpression> m_wildcards;
};

} // namespace

Result<> applyJunosGroups(SavedConfig &config)
{
    config.areGroupsApplied = true;
    return Inheritance(config).apply();
}

} // namespace labgate::config
