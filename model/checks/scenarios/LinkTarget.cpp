#include "checks/Kinds.h"

#include "core/Tr.h"

namespace labgate {
namespace {

using Ports = std::vector<const Port *>;

Result<const Port *> findPort(const QString &name, const QString &interface, const Topology &topology)
{
    if (const Port *port = topology.port(name, interface))
        return port;
    QStringList known;
    if (const Node *node = topology.node(name)) {
        for (const Port *port : topology.ports(*node))
            known << port->interface;
    }
    return Error{Tr::tr("%1:%2 is on no link.").arg(name, interface) + didYouMean(interface, known)};
}

Result<Ports> linkBetween(const QStringList &endpoints, const Topology &topology)
{
    if (endpoints.size() != 2)
        return Error{Tr::tr("'endpoints' needs exactly two entries.")};
    Ports ports;
    for (const QString &endpoint : endpoints) {
        const auto port = LABGATE_GET(findPort(endpoint.section(':', 0, 0), endpoint.section(':', 1), topology));
        ports.push_back(port);
    }
    if (ports[0] == ports[1] ||
        topology.linkAt(ports[0]->node, ports[0]->interface) != topology.linkAt(ports[1]->node, ports[1]->interface))
        return Error{Tr::tr("No link joins %1 and %2.").arg(endpoints[0], endpoints[1])};
    return ports;
}

} // namespace

std::vector<Field> linkTargetFields()
{
    const QString parallel = Tr::tr("Needed only where several links join the two nodes.");
    return {Field("a", FieldType::Node, Tr::tr("Between")), Field("b", FieldType::Node, Tr::tr("And")),
            Field("a_if", FieldType::Interface, Tr::tr("First interface"), parallel).advanced(),
            Field("b_if", FieldType::Interface, Tr::tr("Second interface"), parallel).advanced(),
            Field("endpoints", FieldType::Endpoint, Tr::tr("Endpoints"), Tr::tr("Another way to name the link."))
                .list()
                .advanced()};
}

std::vector<Field> interfaceTargetFields()
{
    return {Field("node", FieldType::Node, Tr::tr("Node")),
            Field("interface", FieldType::Interface, Tr::tr("Interface")).alias({"if", "iface"})};
}

Result<Ports> targetPorts(const YamlNode &values, const Topology &topology)
{
    const auto has = [&](const QString &key) { return values[key].exists(); };
    const bool byNodes = has("a") || has("b") || has("a_if") || has("b_if");
    const bool byInterface = has("node") || has("interface");
    if (int(byNodes) + int(byInterface) + int(has("endpoints")) != 1)
        return Error{Tr::tr("Name one target: a link by 'a' and 'b', or an interface by 'node' and 'interface'.")};
    if (has("endpoints"))
        return linkBetween(values["endpoints"].texts(), topology);
    if (byInterface) {
        if (!has("node") || !has("interface"))
            return Error{Tr::tr("An interface is named by both 'node' and 'interface'.")};
        const auto port = LABGATE_GET(findPort(values["node"].text(), values["interface"].text(), topology));
        return Ports{port};
    }
    const QString &a = values["a"].text();
    const QString &b = values["b"].text();
    if (!has("a") || !has("b") || has("a_if") != has("b_if"))
        return Error{Tr::tr("A link is named by 'a' and 'b', with both or neither of 'a_if' and 'b_if'.")};
    if (has("a_if"))
        return linkBetween({a + ':' + values["a_if"].text(), b + ':' + values["b_if"].text()}, topology);
    const auto links = topology.linksBetween(a, b);
    if (links.empty())
        return Error{Tr::tr("No link joins %1 and %2.").arg(a, b)};
    if (links.size() > 1 || a == b)
        return Error{Tr::tr("Several links join %1 and %2. Pick one with 'a_if' and 'b_if'.").arg(a, b)};
    return Ports{links.front()->portOf(a), links.front()->portOf(b)};
}

} // namespace labgate
