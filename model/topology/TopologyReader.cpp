#include "Topology.h"

#include "Stub.h"
#include "TopologyFields.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/configs/NodeSetup.h"
#include "topology/devices/Devices.h"

namespace labgate {
namespace {

class LinkReader
{
public:
    LinkReader(Topology &topology, Diagnostics &problems) : m_topology(topology), m_problems(problems) {}

    void read(const YamlNode &written, int index)
    {
        if (!written.isMap()) {
            m_problems.error(written.span(), Tr::tr("A link must be a mapping with 'endpoints'."));
            return;
        }
        const int errorsBefore = m_problems.errorCount();
        Link link{.index = index,
                  .values = readRecord(written, linkFields(), UnknownKeys::Warn, m_topology.scope, m_problems)};
        link.segment = link.values["segment"].text();
        const YamlNode &endpoints = link.values["endpoints"];
        if (m_problems.errorCount() == errorsBefore)
            checkCounts(link);
        for (const YamlNode &endpoint : endpoints.items()) {
            const Port port{endpoint.text().section(':', 0, 0), endpoint.text().section(':', 1)};
            if (claim(port, endpoint.span()) && m_topology.node(port.node))
                link.ports.push_back(port);
        }
        if (link.ports.size() != endpoints.items().size() || !hasRightPortCount(link.ports.size(), link))
            return;
        for (const Port &port : link.ports) {
            std::vector<size_t> &links = m_topology.nodes[m_topology.nodePositions[port.node]].links;
            if (links.empty() || links.back() != m_topology.links.size())
                links.push_back(m_topology.links.size());
        }
        m_topology.links.push_back(std::move(link));
    }

private:
    static bool hasRightPortCount(size_t count, const Link &link)
    {
        return link.segment.isEmpty() ? count == 2 : count > 0;
    }

    void checkCounts(const Link &link)
    {
        const YamlNode &endpoints = link.values["endpoints"];
        if (!hasRightPortCount(endpoints.items().size(), link))
            m_problems.error(endpoints.span(),
                             Tr::tr("A link has exactly two endpoints. For more, give it a 'segment' name."));
        for (const QString &key : QStringList{"ipv4", "ipv6"}) {
            const YamlNode &addresses = link.values[key];
            if (!addresses.items().empty() && addresses.items().size() != endpoints.items().size())
                m_problems.error(addresses.span(), Tr::tr("'%1' needs one address for each endpoint.").arg(key));
        }
        if (const YamlNode &mtu = link.values["mtu"];
            mtu.items().size() > 1 && mtu.items().size() != endpoints.items().size())
            m_problems.error(mtu.span(), Tr::tr("'mtu' is one number, or one for each endpoint."));
        if (!link.segment.isEmpty() && m_segments.contains(link.segment))
            m_problems.error(
                link.values["segment"].span(),
                Tr::tr("There is already a segment '%1'. List all its endpoints in one link.").arg(link.segment));
        m_segments << link.segment;
    }

    bool claim(const Port &port, const SourceSpan &place)
    {
        if (port.interface == u"lo") {
            m_problems.error(place, Tr::tr("The loopback 'lo' cannot be on a link."));
            return false;
        }
        if (const int line = m_usedIn.value(port.endpoint(), -1); line >= 0) {
            m_problems.error(
                place, Tr::tr("%1 is already on the link in line %2.").arg(port.endpoint(), QString::number(line)));
            return false;
        }
        m_usedIn.insert(port.endpoint(), place.line);
        return true;
    }

    Topology &m_topology;
    Diagnostics &m_problems;
    QHash<QString, int> m_usedIn;
    QSet<QString> m_segments;
};

void checkCandidateChanges(const YamlNode &changes, Diagnostics &problems)
{
    QSet<QString> ids;
    for (const YamlNode &change : changes.items()) {
        const YamlNode &id = change["id"];
        if (id.exists() && ids.contains(id.text()))
            problems.error(id.span(), Tr::tr("There is already a change '%1'.").arg(id.text()));
        ids << id.text();
        if (change["file"].exists() == change["inline"].exists())
            problems.error(change.span(), Tr::tr("A change needs exactly one of 'file' and 'inline'."));
    }
}

} // namespace

Topology readTopology(const YamlNode &root, const QString &path, Diagnostics &problems)
{
    Topology topology;
    if (!root.isMap()) {
        problems.error(root.span(), root.isNull()
                                        ? Tr::tr("The file is empty. A topology needs 'name', 'nodes' and 'links'.")
                                        : Tr::tr("A topology must be a mapping with 'name', 'nodes' and 'links'."));
        return topology;
    }
    // The top level refers to nodes, so it is read once to find them and once to be checked.
    Diagnostics firstPass;
    topology.values = readRecord(root, topologyFields(), UnknownKeys::Refuse, {}, firstPass);
    readNodes(topology, path, problems);
    topology.values = readRecord(root, topologyFields(), UnknownKeys::Refuse, topology.scope, problems);
    topology.name = topology.values["name"].text();
    if (topology.values["nodes"].items().size() > size_t(limits::labNodes))
        return topology;
    if (!root.anyCase("links").exists())
        problems.error(root.span(), Tr::tr("'links' is missing. Write 'links: []' for none."));

    LinkReader links(topology, problems);
    int index = 0;
    for (const YamlNode &link : topology.values["links"].items())
        links.read(link, index++);
    readEvpnFabric(root, topology, problems);
    assignAddresses(topology, problems);
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::Frr)
            checkRouterFields(node, topology, problems);
        checkListedAddresses(node, topology, problems);
        checkDevices(node, topology, problems);
    }
    readStubs(topology, path, problems);
    checkExclusions(topology, problems);
    checkCandidateChanges(topology.values["candidate_changes"], problems);
    return topology;
}

} // namespace labgate
