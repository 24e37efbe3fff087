#include "Stub.h"

#include "core/Tr.h"
#include "topology/configs/Exclusions.h"

#include <QDir>

#include <algorithm>

namespace labgate {
namespace {

struct Router {
    const Node *node;
    FrrOutline outline;
    InterfaceAddresses addresses;
};

InterfaceAddresses addressesOf(const Node &node, const Topology &topology)
{
    InterfaceAddresses addresses = ownAddresses(node);
    for (const Port *port : topology.ports(node)) {
        for (const auto &address : {port->ipv4, port->ipv6}) {
            if (address)
                addresses.emplace_back(port->interface, *address);
        }
    }
    if (const auto routerId = IpPrefix::parse(node.values["router_id"].text()))
        addresses.emplace_back("lo", *routerId);
    return addresses;
}

Routes listedRoutes(const YamlNode &announce, Diagnostics &problems)
{
    Routes routes;
    for (const YamlNode &route : announce.items()) {
        RouteAttributes attributes;
        if (const auto read = attributes.setAsPath(route["as_path"].text()); !read)
            problems.error(route["as_path"].span(), read.error().message);
        if (const auto read = attributes.addCommunities(route["communities"].texts().join(' ')); !read)
            problems.error(route["communities"].span(), read.error().message);
        if (route["med"].exists())
            attributes.med = quint32(route["med"].integer());
        if (route["localpref"].exists())
            attributes.localPreference = quint32(route["localpref"].integer());
        const auto prefix = IpPrefix::parse(route["prefix"].text());
        if (prefix && !routes.emplace(*prefix, attributes).second)
            problems.error(route.span(), Tr::tr("%1 is already announced.").arg(prefix->toString()));
    }
    return routes;
}

class StubReader
{
public:
    StubReader(const Node &node, const Topology &topology)
        : m_node(node), m_topology(topology), m_own(addressesOf(node, topology))
    {
        constexpr quint32 madeUpIds = 0x0afe0001;
        stub.asn = node.values["asn"].integer();
        const auto ipv4 = std::ranges::find(m_own, false, [](const auto &own) { return own.second.address.isIpv6(); });
        stub.routerId = IpAddress::parse(node.values["router_id"].text())
                            .value_or(ipv4 == m_own.end() ? IpAddress::fromIpv4(madeUpIds + quint32(node.index))
                                                          : ipv4->second.address);
        for (const auto &[interface, address] : m_own) {
            stub.addresses.push_back(address.address);
            if (interface != u"lo" && std::ranges::none_of(stub.subnets, [&address = address](const IpPrefix &subnet) {
                    return subnet.contains(address.address) || address.contains(subnet.address);
                }))
                stub.subnets.push_back(address.network());
        }
    }

    void answer(const Router &router)
    {
        for (OutlinedNeighbor neighbor : router.outline.neighbors) {
            if (neighbor.isInterface()) {
                const Link *link = m_topology.linkAt(router.node->name, neighbor.name);
                if (const Port *own = link ? link->portOf(m_node.name) : nullptr)
                    add({router.node->name, own->interface, neighbor});
                continue;
            }
            const auto called = std::ranges::find_if(stub.addresses, [&](const IpAddress &own) {
                return neighbor.range ? neighbor.range->contains(own) : neighbor.address == own;
            });
            if (called == stub.addresses.end())
                continue;
            neighbor.address = *called;
            if (const auto source = sourceOf(router, neighbor)) {
                add({router.node->name, source->toString(), neighbor});
                routeBack(router, *source);
            }
        }
    }

    Stub stub;

private:
    void add(const StubSession &session)
    {
        if (std::ranges::count(stub.sessions, session.neighbor, &StubSession::neighbor) == 0)
            stub.sessions.push_back(session);
    }

    /// The link over which the router is reached: one that they share, or else the stub's first.
    const Port *gateway(const Router &router, bool isIpv6) const
    {
        const Port *first = nullptr;
        for (const size_t position : m_node.links) {
            for (const Port &port : m_topology.links[position].ports) {
                if (port.node == router.node->name && port.address(isIpv6))
                    return &port;
                if (!first && port.node != m_node.name && port.address(isIpv6))
                    first = &port;
            }
        }
        return first;
    }

    std::optional<IpAddress> sourceOf(const Router &router, const OutlinedNeighbor &neighbor) const
    {
        const QString chosen = neighbor.settings.value("update-source");
        const bool isIpv6 = neighbor.address->isIpv6();
        if (const auto address = IpAddress::parse(chosen))
            return address;
        for (const auto &[interface, own] : router.addresses) {
            if (chosen.isEmpty() ? own.contains(*neighbor.address)
                                 : interface == chosen && own.address.isIpv6() == isIpv6)
                return own.address;
        }
        const Port *port = gateway(router, isIpv6);
        return port && port->node == router.node->name ? std::optional(port->address(isIpv6)->address) : std::nullopt;
    }

    void routeBack(const Router &router, const IpAddress &source)
    {
        const Port *port = gateway(router, source.isIpv6());
        if (!port || std::ranges::any_of(m_own, [&](const auto &own) { return own.second.contains(source); }))
            return;
        const IpAddress via = port->address(source.isIpv6())->address;
        stub.kernelRoutes << QString("route replace %1 via %2 dev %3 onlink")
                                 .arg(source.toString(), via.toString(),
                                      m_topology.linkAt(port->node, port->interface)->portOf(m_node.name)->interface);
    }

    const Node &m_node;
    const Topology &m_topology;
    const InterfaceAddresses m_own;
};

void findTable(const YamlNode &written, const QString &path, Stub &stub, Diagnostics &problems)
{
    if (!written.exists())
        return;
    const QFileInfo file(QFileInfo(path).dir(), written.text());
    if (!file.isFile())
        problems.error(written.span(), Tr::tr("%1 is not a file.").arg(QDir::cleanPath(file.filePath())));
    stub.table = file.absoluteFilePath();
    stub.tableStamp =
        QString("%1 bytes, %2").arg(file.size()).arg(file.lastModified().toUTC().toString(Qt::ISODateWithMs));
}

} // namespace

void readStubs(Topology &topology, const QString &path, Diagnostics &problems)
{
    if (std::ranges::count(topology.nodes, NodeType::Stub, &Node::type) == 0)
        return;
    std::vector<Router> routers;
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::Frr)
            routers.push_back({&node, outlineOf(labConfigOf(node, topology).text), addressesOf(node, topology)});
    }
    for (Node &node : topology.nodes) {
        if (node.type != NodeType::Stub)
            continue;
        StubReader reader(node, topology);
        for (const Router &router : routers)
            reader.answer(router);
        Stub &stub = reader.stub;
        stub.listed = listedRoutes(node.values["announce"], problems);
        findTable(node.values["table"], path, stub, problems);
        // In the main table, and behind all else, so that a route to the network wins over a covering prefix.
        for (const auto &[prefix, attributes] : stub.listed)
            stub.kernelRoutes << "route replace local " + prefix.toString() + " dev lo table main metric 4000";
        if (stub.sessions.empty() && !node.links.empty())
            problems.warn(node.values["name"].span(), Tr::tr("No router has %1 as its BGP neighbour.").arg(node.name));
        else if (stub.listed.empty() && stub.table.isEmpty() && !node.values["announce"].isList())
            problems.warn(node.values["name"].span(),
                          Tr::tr("%1 announces nothing, so policies toward it are not put to the test. Give it "
                                 "'announce' or 'table'.")
                              .arg(node.name));
        node.stub = std::make_shared<const Stub>(std::move(stub));
    }
}

} // namespace labgate
