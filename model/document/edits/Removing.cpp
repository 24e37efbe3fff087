#include "References.h"
#include "TopologyEdits.h"
#include "Written.h"
#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace labgate {
namespace {

/// What one test or step names.
struct Mentions {
    QSet<QString> nodes;
    QSet<QString> interfaces;
    QSet<QString> tests;
    /// Also those inside commands and patterns.
    std::set<IpPrefix> addresses;

    void add(const Reference &reference)
    {
        static const QRegularExpression addressLike(R"([0-9a-fA-F]*[.:][0-9a-fA-F.:]*[0-9a-fA-F:](/\d+)?)");
        if (!reference.node().isEmpty())
            nodes << reference.node();
        if (reference.type == FieldType::Interface)
            interfaces << reference.text;
        if (reference.type == FieldType::TestName)
            tests << reference.text;
        if (!reference.text.contains('.') && !reference.text.contains(':'))
            return;
        for (const QRegularExpressionMatch &match : addressLike.globalMatch(QString(reference.text).remove('\\'))) {
            if (const auto address = IpPrefix::parse(match.captured()))
                addresses.insert(*address);
        }
    }
};

/// Every way in which a test can name an address of the topology.
std::set<IpPrefix> addressesOf(const Topology &topology)
{
    std::set<IpPrefix> addresses;
    for (const Node &node : topology.nodes) {
        for (const IpAddress &address : topology.allAddressesOf(node))
            addresses.insert({address, address.bits()});
        for (const Port *port : topology.ports(node)) {
            for (const auto &address : {port->ipv4, port->ipv6}) {
                if (address)
                    addresses.insert({*address, address->network()});
            }
        }
    }
    return addresses;
}

bool isAttached(const Topology &topology, const QString &name, const IpAddress &address)
{
    const Node *node = topology.node(name);
    return node && std::ranges::any_of(topology.ports(*node), [&](const Port *port) {
               return (port->ipv4 && port->ipv4->contains(address)) || (port->ipv6 && port->ipv6->contains(address));
           });
}

class Planner
{
public:
    Planner(const TopologyDocument &document, const DocumentSelection &selection)
        : m_file(document.file()), m_selection(selection), m_nodes(selection.nodes.begin(), selection.nodes.end()),
          m_references(referencesIn(m_file.root, document.kinds()))
    {
    }

    Removal plan()
    {
        removeNamed(NamedSection::nodes(), m_nodes);
        removeLinks();
        m_removal.pinnedLinks = pinAddresses(m_file, m_edits);
        m_after = Trial(m_file, m_edits).topology;
        removeDeclarations();
        removeStrandedRoutes();
        removeSelectedTest();

        m_removal.change = {description(), m_edits, {}, DocumentSelection{}};
        removeDependents();
        m_removal.withDependents = {description(), m_edits, {}, DocumentSelection{}};
        for (DocumentChange *change : {&m_removal.change, &m_removal.withDependents})
            std::ranges::copy(m_listEdits, std::back_inserter(change->edits));
        return m_removal;
    }

private:
    QString description() const
    {
        if (m_nodes.size() == 1 && m_selection.links.isEmpty())
            return Tr::tr("Delete %1").arg(m_selection.nodes.first());
        if (m_nodes.isEmpty() && m_selection.links.size() == 1)
            return Tr::tr("Delete %1").arg(m_file.topology.links.at(m_selection.links.first()).label());
        if (!m_nodes.isEmpty() || !m_selection.links.isEmpty())
            return Tr::tr("Delete selection");
        if (m_selection.step >= 0)
            return Tr::tr("Delete step");
        return Tr::tr("Delete %1").arg(m_selection.check.isEmpty() ? m_selection.scenario : m_selection.check);
    }

    void removeNamed(const NamedSection &section, const QSet<QString> &names)
    {
        const QStringList written = section.namesIn(m_file.root);
        for (int index = 0; index < written.size(); ++index) {
            if (!written[index].isEmpty() && names.contains(written[index]))
                m_edits.push_back(YamlEdit::remove({section.key, index}));
        }
    }

    void removeLinks()
    {
        for (const size_t link : m_selection.links)
            m_edits.push_back(YamlEdit::remove({"links", m_file.topology.links.at(link).index}));
        std::map<int, size_t> lostEnds;
        for (const Reference &reference : m_references) {
            if (!reference.isIn(u"links") || !m_nodes.contains(reference.node()))
                continue;
            const int index = reference.path[1].index;
            const YamlNode link = writtenAt(m_file.root, {"links", index});
            if (writtenAt(link, {"segment"}).isNull() ||
                ++lostEnds[index] >= writtenAt(link, {"endpoints"}).items().size()) {
                m_edits.push_back(YamlEdit::remove({"links", index}));
                continue;
            }
            for (const QString &key : QStringList{"endpoints", "ipv4", "ipv6"}) {
                if (writtenAt(link, {key, reference.path.last()}).exists())
                    m_edits.push_back(YamlEdit::remove({"links", index, key, reference.path.last()}));
            }
        }
    }

    bool losesLink(const QString &a, const QString &b) const
    {
        return m_file.topology.node(a) && m_file.topology.node(b) && !m_file.topology.linksBetween(a, b).empty() &&
               (!m_after.node(a) || !m_after.node(b) || m_after.linksBetween(a, b).empty());
    }

    /// Peers, attachments and scopes that name what is gone.
    void removeDeclarations()
    {
        const QStringList names = NamedSection::nodes().namesIn(m_file.root);
        for (const Reference &reference : m_references) {
            if (reference.type != FieldType::Node || reference.isIn(u"tests") || reference.isIn(u"scenarios"))
                continue;
            if (m_nodes.contains(reference.node()) ||
                (reference.isIn(u"nodes") &&
                 !writtenAt(m_file.root, reference.owner() + YamlPath{"loopback"}).boolean() &&
                 losesLink(names[reference.path[1].index], reference.node())))
                m_edits.push_back(YamlEdit::remove(reference.owner()));
        }
    }

    /// The kernel refuses a route whose next hop is on no link, so the lab would not boot.
    void removeStrandedRoutes()
    {
        const QStringList names = NamedSection::nodes().namesIn(m_file.root);
        for (const Reference &reference : m_references) {
            if (!reference.isRoute())
                continue;
            const QString &node = names[reference.path[1].index];
            const auto nextHop =
                IpAddress::parse(reference.type == FieldType::Address
                                     ? reference.text
                                     : reference.text.simplified().section(" via ", 1).section(' ', 0, 0));
            if (!nextHop || !m_after.node(node) || !isAttached(m_file.topology, node, *nextHop) ||
                isAttached(m_after, node, *nextHop))
                continue;
            m_edits.push_back(YamlEdit::remove(reference.owner()));
            const QString prefix = writtenAt(m_file.root, reference.owner() + YamlPath{"prefix"}).text();
            m_removal.routes << node + ": " + (prefix.isEmpty() ? prefix : prefix + " via ") + reference.text;
        }
    }

    void removeSelectedTest()
    {
        removeNamed(NamedSection::tests(), {m_selection.check});
        const int scenario = int(NamedSection::scenarios().namesIn(m_file.root).indexOf(m_selection.scenario));
        if (m_selection.step >= 0 && scenario >= 0)
            m_edits.push_back(YamlEdit::remove({"scenarios", scenario, "steps", m_selection.step}));
        else
            removeNamed(NamedSection::scenarios(), {m_selection.scenario});
    }

    bool namesWhatGoes(const Mentions &mentions) const
    {
        for (const QString &node : mentions.nodes) {
            const auto losesPort = [&](const QString &interface) {
                return m_file.topology.port(node, interface) && !m_after.port(node, interface);
            };
            if (m_nodes.contains(node) || std::ranges::any_of(mentions.interfaces, losesPort) ||
                std::ranges::any_of(mentions.nodes,
                                    [&](const QString &other) { return node < other && losesLink(node, other); }))
                return true;
        }
        return mentions.tests.intersects(m_lostTests) ||
               std::ranges::any_of(mentions.addresses,
                                   [&](const IpPrefix &address) { return m_lostAddresses.contains(address); });
    }

    /// It stands in a test's list of nodes, of which some stay.
    bool isOneOfSeveralNodes(const Reference &reference) const
    {
        static const QStringList keys{"src", "node", "from", "on"};
        return reference.isIn(u"tests") && reference.path.size() == 4 &&
               keys.contains(reference.path[2].key, Qt::CaseInsensitive) &&
               !without(yamlAt(m_file.root, reference.path.first(3)).texts(), m_nodes).isEmpty();
    }

    void removeDependents()
    {
        std::ranges::set_difference(addressesOf(m_file.topology), addressesOf(m_after),
                                    std::inserter(m_lostAddresses, m_lostAddresses.end()));
        std::map<int, Mentions> tests;
        std::map<int, YamlEdits> shortened;
        std::map<int, std::map<int, Mentions>> scenarios;
        for (const Reference &reference : m_references) {
            if (isOneOfSeveralNodes(reference)) {
                if (m_nodes.contains(reference.node()))
                    shortened[reference.path[1].index].push_back(YamlEdit::remove(reference.path));
            } else if (reference.isIn(u"tests"))
                tests[reference.path[1].index].add(reference);
            else if (reference.isIn(u"scenarios"))
                scenarios[reference.path[1].index][reference.path[3].index].add(reference);
        }

        const QStringList testNames = NamedSection::tests().namesIn(m_file.root);
        for (const auto &[index, mentions] : tests) {
            if (testNames[index] != m_selection.check && namesWhatGoes(mentions)) {
                m_removal.tests << testNames[index];
                m_edits.push_back(YamlEdit::remove({"tests", index}));
            } else if (testNames[index] != m_selection.check) {
                std::ranges::copy(shortened[index], std::back_inserter(m_listEdits));
            }
        }
        m_lostTests = setOf(m_removal.tests) << m_selection.check;

        const QStringList ids = NamedSection::scenarios().namesIn(m_file.root);
        for (const auto &[index, steps] : scenarios) {
            size_t lostSteps = 0;
            for (const auto &[step, mentions] : steps) {
                if (namesWhatGoes(mentions)) {
                    m_edits.push_back(YamlEdit::remove({"scenarios", index, "steps", step}));
                    ++lostSteps;
                }
            }
            if (lostSteps > 0)
                m_removal.scenarios << ids[index];
            if (lostSteps == writtenAt(m_file.root, {"scenarios", index, "steps"}).items().size())
                m_edits.push_back(YamlEdit::remove({"scenarios", index}));
        }
    }

    const GateFile &m_file;
    const DocumentSelection &m_selection;
    const QSet<QString> m_nodes;
    const std::vector<Reference> m_references;
    YamlEdits m_edits;
    /// These take the nodes out of the tests that stay.
    YamlEdits m_listEdits;
    Topology m_after;
    std::set<IpPrefix> m_lostAddresses;
    QSet<QString> m_lostTests;
    Removal m_removal;
};

} // namespace

int pinAddresses(const GateFile &file, YamlEdits &edits)
{
    int pinned = 0;
    const Topology renumbered = Trial(file, edits).topology;
    // A segment that is written out no longer counts, which moves up those that follow it.
    bool segmentsMove = false;
    for (const Link &link : renumbered.links) {
        const Link *original = file.topology.linkAt(link.ports.front().node, link.ports.front().interface);
        if (!original || !original->values["ipv4"].items().empty())
            continue;
        QStringList addresses;
        bool moves = segmentsMove && !link.segment.isEmpty();
        for (const Port &port : link.ports) {
            const Port *before = file.topology.port(port.node, port.interface);
            if (before && before->ipv4 && !before->fromConfig && before->vlan == 0) {
                addresses << before->ipv4->toString();
                moves = moves || before->ipv4 != port.ipv4;
            }
        }
        if (moves && size_t(addresses.size()) == link.ports.size()) {
            edits.push_back(YamlEdit::set({"links", original->index, "ipv4"}, json(addresses)));
            ++pinned;
            segmentsMove = segmentsMove || !link.segment.isEmpty();
        }
    }
    return pinned;
}

Removal planRemoval(const TopologyDocument &document, const DocumentSelection &selection)
{
    return Planner(document, selection).plan();
}

} // namespace labgate
