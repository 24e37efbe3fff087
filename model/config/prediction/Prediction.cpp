#include "Prediction.h"

#include "Draft.h"
#include "ListEditor.h"
#include "config/commands/AccessLists.h"
#include "config/commands/Neighbors.h"
#include "config/commands/Pairing.h"
#include "config/commands/VlanLists.h"
#include "config/reading/FreeText.h"

#include <QRegularExpression>

namespace labgate {

using namespace config;
using Kind = ConfigNode::Kind;
using Role = TypedLine::Role;

namespace {

/// FRR takes a bare `router bgp` for its one instance.
Draft *findSection(Draft &parent, const QString &line)
{
    for (Draft *child : line == u"router bgp" ? parent.children() : QList<Draft *>()) {
        if (child->line().startsWith(line) && child->line().count(' ') <= 2)
            return child;
    }
    return parent.findTyped(line);
}

/// The section that holds the line if it is printed. It is null if that section is not there.
Draft *sectionOf(Draft &root, const TypedLine &typed, ConfigSyntax syntax)
{
    QStringList context = printedContext(typed, syntax);
    const QString positive = typed.line.startsWith(u"no ") ? negated(typed.line) : typed.line;
    if (const QString list = unnumberedListOf(positive); syntax == ConfigSyntax::Ios && !list.isEmpty())
        context = QStringList{list};
    Draft *section = &root;
    for (const QString &line : std::as_const(context))
        section = section ? findSection(*section, line) : nullptr;
    return section;
}

/// The children that `no TYPED` removes. It names a whole line, a setting, or the start of some lines.
QList<Draft *> removedBy(ConfigSyntax syntax, Draft &section, const QString &typed)
{
    if (Draft *same = section.findTyped(typed))
        return {same};
    QList<Draft *> removed = section.withKey(settingOf(syntax, section.line(), typed).key) + section.withKey(typed);
    // `no ip address` takes the secondary addresses too.
    if (removed.isEmpty() || typed == u"ip address") {
        const QString unnumbered = typed.section(' ', 0, 2) + " seq " + typed.section(' ', 3);
        const QString list = typed.section(' ', 0, 2) + " seq ";
        removed = section.children();
        removed.removeIf([&](const Draft *child) {
            const QString &line = child->line();
            if (line.startsWith(list) && settingOf(syntax, section.line(), line).content == unnumbered)
                return false;
            return !line.startsWith(typed.left(1)) || !abbreviates(typed, line.section(' ', 0, int(typed.count(' '))));
        });
    }
    std::ranges::sort(removed);
    removed.erase(std::unique(removed.begin(), removed.end()), removed.end());
    removed.removeIf([](const Draft *child) { return child->line().startsWith(u"no "); });
    return removed;
}

class Predictor
{
public:
    explicit Predictor(const ConfigTree &config) : m_syntax(config.syntax), m_root(config.syntax, rootOf(config)) {}

    void type(TypedLine typed, const std::optional<FreeText> &text)
    {
        if (!isIos()) {
            typed.line = withFrrAddresses(typed.line);
            return typeLine(typed, text);
        }
        QString &outermost = typed.context.isEmpty() ? typed.line : typed.context.front();
        for (const QString &line : linePerVlan(outermost)) {
            outermost = line;
            typeLine(typed, text);
        }
    }

    /// A line that is not printed may still have an effect, so only what is known to have none counts.
    bool changesNothing(TypedLine typed)
    {
        static const QRegularExpression offByDefault(R"(\Ano (?:neighbor \S+ )?shutdown\z)");
        deleteNeighbors();
        typed.line = isIos() ? typed.line : withFrrAddresses(typed.line);
        Draft *section = sectionOf(m_root, typed, m_syntax);
        if (typed.role == Role::Opener && !isIos() &&
            settingOf(m_syntax, typed.context.value(typed.context.size() - 1), typed.line).removal.isEmpty())
            return true;
        if (!section)
            return false;
        if (findSection(*section, typed.line))
            return true;
        // A port of a vendor's device may be shut down without saying so.
        if (!isIos() && typed.line.contains(offByDefault))
            return removedBy(m_syntax, *section, negated(typed.line)).isEmpty();
        Draft *outer = typed.context.isEmpty() ? &m_root : findSection(m_root, typed.context.front());
        return outer && !typed.line.endsWith(u" activate") && isOnByDefault(*section, *outer, typed.line) &&
               !section->find(negated(typed.line)) && !typed.line.contains(u" send-community");
    }

    ConfigTree result()
    {
        deleteNeighbors();
        ConfigNodes nodes = m_root.node().children;
        if (m_syntax == ConfigSyntax::Frr)
            dropEmptyContainers(nodes, {});
        nodes.removeIf([](const ConfigNode &node) { return node.kind == Kind::List && node.children.isEmpty(); });
        return {m_syntax, nodes};
    }

private:
    bool isIos() const { return m_syntax == ConfigSyntax::Ios; }

    void typeLine(const TypedLine &typed, const std::optional<FreeText> &text)
    {
        const QStringList context = printedContext(typed, m_syntax);
        const bool isRemoval = typed.line.startsWith(u"no ");
        const QString positive = isRemoval ? negated(typed.line) : typed.line;
        const QString neighbor = positive.count(' ') == 1 ? neighborOf(positive) : neighborCreatedBy(positive);
        const bool deletesNeighbor = isRemoval && !neighbor.isEmpty() && context.value(0).startsWith(u"router bgp") &&
                                     (isIos() || context.size() == 1);
        if (!deletesNeighbor || context != m_bgpContext)
            deleteNeighbors();
        Draft *outer = &m_root;
        Draft *section = &m_root;
        for (const QString &line : context)
            outer = std::exchange(section, &enter(*section, line));
        if (deletesNeighbor) {
            m_bgpContext = context;
            m_bgpSection = section;
            m_deletedNeighbors << neighbor;
        } else if (text) {
            put(*section, text->node);
        } else if (isIos() && typeIosLine(*section, typed.line)) {
            return;
        } else if (typed.role == Role::Opener) {
            enter(*section, typed.line);
        } else if (isRemoval) {
            remove(*section, *outer, positive);
        } else {
            set(*section, *outer, typed.line);
        }
    }

    /// Finding a neighbour's lines takes a pass over its section, so all that are deleted in a row share one.
    void deleteNeighbors()
    {
        if (!m_deletedNeighbors.isEmpty())
            m_bgpSection->setChildren(
                withoutNeighbors(m_bgpSection->node(), std::exchange(m_deletedNeighbors, {})).children);
    }

    Draft &enter(Draft &section, const QString &line)
    {
        if (Draft *known = findSection(section, line))
            return *known;
        const QString numbered = "access-list " + line.section(' ', -1);
        if (Draft *list = isIos() && namedFormOf(numbered) == line ? section.find(numbered) : nullptr)
            return *list;
        return line.startsWith(u"route-map ") ? put(section, {line, Kind::Section})
                                              : section.insert({line, Kind::Section});
    }

    /// The node takes the place of its setting's old value.
    Draft &put(Draft &section, const ConfigNode &node) const
    {
        Draft *old = section.withKey(settingOf(m_syntax, section.line(), node.line).key).value(0);
        Draft &added = section.insert(node, old);
        if (old)
            section.erase(old);
        return added;
    }

    /// Such a setting is printed only while it is off. Taking it for one that is off by default would make the way
    /// back from `no shutdown` a `shutdown`, and from a needless `activate` a deactivation.
    bool isOnByDefault(Draft &section, Draft &outer, const QString &line)
    {
        static const QRegularExpression inFrr(
            R"(\A(bgp (default ipv4-unicast|client-to-client reflection|fast-external-failover|suppress-duplicates|)"
            R"(network import-check|hard-administrative-reset)|ip(v6)? forwarding|link-detect|neighbor \S+ send-community.*)\z)");
        static const QRegularExpression inIos(
            R"(\A(ip (redirects|unreachables|domain lookup)|lldp (transmit|receive)|autostate|)"
            R"(bgp (default ipv4-unicast|client-to-client reflection|fast-external-fallover))\z)");
        if (line.startsWith(u"passive-interface ") && line != u"passive-interface default")
            return isIos() && section.find("passive-interface default");
        if (isIos())
            return line.contains(inIos);
        if (line == u"bgp ebgp-requires-policy")
            return !m_root.find("frr defaults datacenter");
        if (line.endsWith(u" activate"))
            return section.line() == u"address-family ipv4 unicast" && !outer.find(noIpv4Default);
        return line.contains(inFrr);
    }

    void set(Draft &section, Draft &outer, const QString &line)
    {
        Draft *off = section.find(negated(line));
        if (isOnByDefault(section, outer, line) || (off && line == u"switchport")) {
            if (off)
                section.erase(off);
        } else if (const Setting setting = settingOf(m_syntax, section.line(), line); setting.removal == line) {
            // A default value is not printed.
            for (Draft *old : section.withKey(setting.key))
                section.erase(old);
        } else if (!section.findTyped(line)) {
            put(section, {line});
        }
    }

    void remove(Draft &section, Draft &outer, const QString &positive)
    {
        const QList<Draft *> removed = removedBy(m_syntax, section, positive);
        for (Draft *child : removed)
            section.erase(child);
        // A port that printed nothing may have been a switch port, and then it prints that it no longer is.
        const bool isPrinted =
            isOnByDefault(section, outer, positive) || (positive == u"switchport" && removed.isEmpty());
        if (isPrinted && !section.find(negated(positive)))
            section.insert({negated(positive)});
    }

    /// False for a line that simply sets or removes what it names.
    bool typeIosLine(Draft &section, const QString &line)
    {
        if (line.startsWith(allowedVlans)) {
            const Draft *old = section.withKey(allowedVlans).value(0);
            const QString edited = withAllowedVlans(old ? old->line() : QString(), line);
            put(section, {edited.isEmpty() ? line : edited});
        } else if (line.startsWith(u"default interface ")) {
            enter(m_root, line.section(' ', 1)).setChildren({});
        } else if (line.startsWith(u"default ") && !section.line().startsWith(u"route-map")) {
            Draft *off = section.find(negated(line.section(' ', 1)));
            for (Draft *child : off ? QList{off} : removedBy(m_syntax, section, line.section(' ', 1)))
                section.erase(child);
        } else {
            return m_lists.type(section, line);
        }
        return true;
    }

    ConfigSyntax m_syntax;
    Draft m_root;
    QStringList m_bgpContext;
    Draft *m_bgpSection = nullptr;
    QStringList m_deletedNeighbors;
    ListEditor m_lists;
};

/// Types the lines one by one. If `effective` is given, it gets those that may have an effect.
void typeLines(Predictor &predictor, ConfigSyntax syntax, const QString &lines, std::vector<TypedLine> *effective)
{
    const std::vector<SourceLine> sources = sourceLines(lines);
    const std::vector<TypedLine> placed = placeTypedLines(lines, syntax);
    for (size_t i = 0; i < placed.size(); ++i) {
        const TypedLine &typed = placed[i];
        if (typed.role != Role::Statement && typed.role != Role::Opener)
            continue;
        const auto text = syntax == ConfigSyntax::Ios
                              ? freeTextAt(sources, i, typed.context.value(typed.context.size() - 1))
                              : std::nullopt;
        if (effective && text) {
            for (const QString &line : freeTextLines(text->node))
                effective->push_back({line, line, Role::Statement, typed.context});
        } else if (effective && !predictor.changesNothing(typed)) {
            effective->push_back(typed);
        }
        predictor.type(typed, text);
        i = text ? text->last : i;
    }
}

} // namespace

ConfigTree predictedConfig(ConfigTree config, const QString &lines)
{
    if (config.syntax == ConfigSyntax::Junos)
        return withJunosLines(config, lines);
    if (config.syntax != ConfigSyntax::Frr && config.syntax != ConfigSyntax::Ios)
        return config;
    Predictor predictor(config);
    typeLines(predictor, config.syntax, lines, nullptr);
    return predictor.result();
}

std::vector<TypedLine> linesWithEffect(const ConfigTree &config, const QString &lines)
{
    Predictor predictor(config);
    std::vector<TypedLine> effective;
    typeLines(predictor, config.syntax, lines, &effective);
    return effective;
}

bool tookEffect(const TypedLine &typed, const ConfigTree *before, const ConfigTree &now)
{
    if ((now.syntax != ConfigSyntax::Frr && now.syntax != ConfigSyntax::Ios) ||
        (typed.role != Role::Statement && typed.role != Role::Opener))
        return false;
    Draft root(now.syntax, rootOf(now));
    Draft *present = sectionOf(root, typed, now.syntax);
    if (present && findSection(*present, typed.line))
        return true;
    if (const Draft *trunk =
            present && typed.line.startsWith(allowedVlans) ? present->withKey(allowedVlans).value(0) : nullptr)
        return withAllowedVlans(trunk->line(), typed.line) == trunk->line();
    if (!before)
        return false;
    // What the line removes, or sets back to its default, was printed and no longer is.
    const auto holdsIt = [&](Draft *section) {
        return section && !(typed.line.startsWith(u"no ")
                                ? removedBy(now.syntax, *section, negated(typed.line))
                                : section->withKey(settingOf(now.syntax, section->line(), typed.line).key))
                               .isEmpty();
    };
    Draft oldRoot(now.syntax, rootOf(*before));
    return holdsIt(sectionOf(oldRoot, typed, now.syntax)) && !holdsIt(present);
}

} // namespace labgate
