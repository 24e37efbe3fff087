#include "Coverage.h"

#include "Kinds.h"

#include <algorithm>

namespace labgate {
namespace {

/// Finds the nodes and links that a check's or step's values name.
class Collector
{
public:
    Collector(const Topology &topology, Coverage &coverage) : m_topology(topology), m_coverage(coverage) {}

    void addCheck(const YamlNode &values, const std::vector<Field> &fields, const QString &node)
    {
        QSet<QString> named;
        for (const Field &field : fields) {
            const bool namesNodes = field.type == FieldType::Node || field.type == FieldType::NodeOrAddress;
            // A list of nodes that is left out stands for every host.
            if (namesNodes && field.shape == FieldShape::List && !values[field.key].exists())
                addHosts(named);
            for (const QString &text : values[field.key].texts()) {
                if (namesNodes && m_topology.node(text))
                    named << text;
                else if (field.type == FieldType::Interface)
                    addLink(m_topology.linkAt(node, text));
                else if (const auto address = IpAddress::parse(text))
                    addNeighbor(node, *address, named);
            }
        }
        if (m_topology.node(node))
            named << node;
        m_coverage.nodes += named;
        for (const QString &name : named) {
            for (const size_t position : m_topology.node(name)->links) {
                const auto isOtherEnd = [&](const Port &port) {
                    return port.node != name && named.contains(port.node);
                };
                if (std::ranges::any_of(m_topology.links[position].ports, isOtherEnd))
                    m_coverage.links << position;
            }
        }
    }

    void addCheck(const Check &check)
    {
        for (const Check &part : check.kind ? check.parts() : std::span<const Check>())
            addCheck(part.values, part.kind->fields, part.node());
    }

    void addStep(const Step &step, const Kinds &kinds)
    {
        if (const CheckKind *kind = kinds.check(step.values["type"].text()))
            addCheck(step.values, kind->fields, step.values["from"].text());
        if (step.kind->id != u"fault")
            return;
        const YamlEntry &fault = step.values.entries().front();
        m_coverage.faultKinds << fault.key.text();
        if (m_topology.node(fault.value["node"].text()))
            m_coverage.nodes << fault.value["node"].text();
        const auto ports = targetPorts(fault.value, m_topology);
        for (const Port *port : ports ? *ports : std::vector<const Port *>()) {
            m_coverage.nodes << port->node;
            addLink(m_topology.linkAt(port->node, port->interface));
        }
    }

private:
    void addLink(const Link *link)
    {
        if (link)
            m_coverage.links << size_t(link - m_topology.links.data());
    }

    void addHosts(QSet<QString> &named) const
    {
        for (const Node &node : m_topology.nodes) {
            if (node.type == NodeType::Host)
                named << node.name;
        }
    }

    void addNeighbor(const QString &node, const IpAddress &address, QSet<QString> &named) const
    {
        const Node *from = m_topology.node(node);
        for (const size_t position : from ? from->links : std::vector<size_t>()) {
            for (const Port &port : m_topology.links[position].ports) {
                const auto own = port.address(address.isIpv6());
                if ((own && own->address == address) ||
                    m_topology.node(port.node)->values["router_id"].text() == address.toString())
                    named << port.node;
            }
        }
    }

    const Topology &m_topology;
    Coverage &m_coverage;
};

Json sortedJson(const QSet<QString> &names)
{
    QStringList list = names.values();
    list.sort();
    return json(list);
}

} // namespace

Coverage coverageOf(const Check &check, const Topology &topology)
{
    Coverage coverage;
    Collector(topology, coverage).addCheck(check);
    return coverage;
}

Coverage coverageOf(const GateFile &file)
{
    Coverage coverage;
    Collector collector(file.topology, coverage);
    for (const Check &check : file.checks)
        collector.addCheck(check);
    for (const Scenario &scenario : file.scenarios) {
        for (const Step &step : scenario.steps)
            collector.addStep(step, *file.kinds);
    }
    return coverage;
}

JsonObject coverageReport(const GateFile &file, const Kinds &kinds)
{
    const Coverage coverage = coverageOf(file);
    QStringList nodes;
    QStringList links;
    QStringList faults;
    for (const Node &node : file.topology.nodes) {
        if (!coverage.nodes.contains(node.name))
            nodes << node.name;
    }
    for (size_t position = 0; position < file.topology.links.size(); ++position) {
        if (!coverage.links.contains(position))
            links << file.topology.links[position].label();
    }
    for (const FaultKind &kind : kinds.faults) {
        if (!coverage.faultKinds.contains(kind.field.key))
            faults << kind.field.key;
    }
    return {{"schema_version", "1"},
            {"authority", "advisory"},
            {"topology", json(file.topology.name)},
            {"tests", file.checks.size()},
            {"scenarios", file.scenarios.size()},
            {"untouched_nodes", json(nodes)},
            {"untouched_links", json(links)},
            {"unused_fault_kinds", json(faults)}};
}

JsonObject blastRadiusReport(const GateFile &file)
{
    const QSet<QString> named = coverageOf(file).nodes;
    QSet<QString> connected;
    for (const QString &name : named) {
        for (const size_t position : file.topology.node(name)->links) {
            for (const Port &port : file.topology.links[position].ports)
                connected << port.node;
        }
    }
    connected -= named;
    return {{"schema_version", "1"},
            {"authority", "advisory"},
            {"named_nodes", sortedJson(named)},
            {"connected_nodes", sortedJson(connected)},
            {"counts", JsonObject{{"named_nodes", named.size()}, {"connected_nodes", connected.size()}}}};
}

} // namespace labgate
