#include "Topology.h"

#include "core/Tr.h"
#include "topology/configs/NodeSetup.h"
#include "topology/devices/Devices.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr quint32 cablePool = 0x0a000000;   // 10.0.0.0/16, as /31s
constexpr quint32 segmentPool = 0x0a800000; // 10.128.0.0/9, as /22s
constexpr quint32 cablesInPool = 32768;
constexpr quint32 segmentsInPool = 8192;

std::optional<IpPrefix> prefixAt(const YamlNode &value)
{
    return IpPrefix::parse(value.text());
}

class Assigner
{
public:
    Assigner(Topology &topology, Diagnostics &problems) : m_topology(topology), m_problems(problems)
    {
        for (const Node &node : topology.nodes) {
            for (const auto &[interface, address] : ownAddresses(node))
                m_configured[node.name + ':' + interface].push_back(address);
            for (const QString &port : portsUnderDevices(node.values))
                m_underDevices << node.name + ':' + port;
        }
    }

    void assign(Link &link)
    {
        const bool written = assignWritten(link, "ipv4", &Port::ipv4);
        assignWritten(link, "ipv6", &Port::ipv6);
        const bool configured = assignFromConfigs(link);
        if (!written && isUnderDevice(link))
            return assignOwnOfHosts(link);
        if (!written && !configured && !assignFromHost(link) && !link.values["unnumbered"].boolean())
            assignAutomatic(link);

        const bool onlyHosts = std::ranges::all_of(link.ports, [this](const Port &port) { return isHost(port); });
        if (onlyHosts && link.segment.isEmpty() && !configured && !link.values["unnumbered"].boolean()) {
            m_problems.warn(link.values.span(), Tr::tr("A link between two hosts carries no IPv4 addresses. Give it a "
                                                       "'segment' name to have them."));
            for (Port &port : link.ports)
                port.ipv4.reset();
        }
    }

private:
    const Node &nodeOf(const Port &port) const { return *m_topology.node(port.node); }
    bool isHost(const Port &port) const { return nodeOf(port).type == NodeType::Host; }

    bool isUnderDevice(const Link &link) const
    {
        return std::ranges::any_of(link.ports,
                                   [this](const Port &port) { return m_underDevices.contains(port.endpoint()); });
    }

    /// Behind a bridge's port, nothing but the host's own `ip` says which subnet it is in.
    void assignOwnOfHosts(Link &link) const
    {
        for (Port &port : link.ports) {
            if (isHost(port) && !port.ipv4 && !m_underDevices.contains(port.endpoint()))
                port.ipv4 = prefixAt(nodeOf(port).values["ip"]);
        }
    }

    bool assignWritten(Link &link, const QString &key, std::optional<IpPrefix> Port::*member)
    {
        const auto addresses = link.values[key].items();
        for (size_t i = 0; addresses.size() == link.ports.size() && i < addresses.size(); ++i)
            link.ports[i].*member = prefixAt(addresses[i]);
        return !addresses.empty();
    }

    /// True if a node's own config gives the link IPv4 addresses.
    bool assignFromConfigs(Link &link)
    {
        bool found = false;
        for (Port &port : link.ports) {
            const bool hadIpv4 = port.ipv4.has_value();
            for (const IpPrefix &address : m_configured.value(port.endpoint())) {
                auto &slot = address.address.isIpv6() ? port.ipv6 : port.ipv4;
                if (!slot)
                    slot = address;
            }
            port.fromConfig = port.ipv4 && !hadIpv4;
            found |= port.fromConfig;
        }
        if (!found)
            return false;
        for (Port &port : link.ports) {
            const YamlNode &values = nodeOf(port).values;
            if (!port.ipv4)
                port.ipv4 = prefixAt(isHost(port) ? values["ip"] : values["interfaces"][port.interface]);
            if (!port.ipv4 && !link.values["unnumbered"].boolean() && !isUnderDevice(link)) {
                m_problems.warn(link.values.span(),
                                Tr::tr("%1 has no IPv4 address, since a config addresses this link. "
                                       "Give the link 'ipv4'.")
                                    .arg(port.endpoint()));
            }
        }
        return true;
    }

    bool assignFromHost(Link &link)
    {
        if (!link.segment.isEmpty())
            return false;
        const size_t hostEnd = isHost(link.ports[0]) ? 0 : 1;
        Port &near = link.ports[hostEnd];
        Port &far = link.ports[1 - hostEnd];
        if (!isHost(near))
            return false;
        const auto address = prefixAt(nodeOf(near).values["ip"]);
        const auto gateway = IpAddress::parse(nodeOf(near).values["gw"].text());
        if (far.vlan != 0) {
            near.ipv4 = address;
            if (address && gateway)
                far.ipv4 = IpPrefix{*gateway, address->length};
            return true;
        }
        if (nodeOf(far).type != NodeType::Firewall)
            return false;
        const auto listed = prefixAt(nodeOf(far).values["interfaces"][far.interface]);
        if (address && gateway && !listed)
            m_problems.error(link.values.span(), Tr::tr("%1 has 'ip' and 'gw', so 'interfaces' of %2 must list %3.")
                                                     .arg(near.node, far.node, far.interface));
        else if (listed && !address)
            m_problems.error(
                link.values.span(),
                Tr::tr("'interfaces' of %1 lists %2, so %3 needs an 'ip'.").arg(far.node, far.interface, near.node));
        if (!address || !gateway || !listed)
            return false;
        near.ipv4 = address;
        far.ipv4 = listed;
        return true;
    }

    void assignAutomatic(Link &link)
    {
        const bool isCable = link.segment.isEmpty();
        quint32 &used = isCable ? m_cables : m_segments;
        if (used == (isCable ? cablesInPool : segmentsInPool) || link.ports.size() > 1022) {
            m_problems.error(link.values.span(), Tr::tr("The automatic addresses are used up. Give this link 'ipv4'."));
            return;
        }
        quint32 next = isCable ? cablePool + 2 * used : segmentPool + 1024 * used + 1;
        ++used;
        for (Port &port : link.ports)
            port.ipv4 = IpPrefix{IpAddress::fromIpv4(next++), isCable ? 31 : 22};
    }

    Topology &m_topology;
    Diagnostics &m_problems;
    QHash<QString, std::vector<IpPrefix>> m_configured;
    QSet<QString> m_underDevices;
    quint32 m_cables = 0;
    quint32 m_segments = 0;
};

void checkHost(const Node &host, const Topology &topology, Diagnostics &problems)
{
    const YamlNode &declared = host.values["ip"];
    const auto ports = topology.ports(host);
    if (declared.exists() &&
        std::ranges::none_of(ports, [&](const Port *port) { return port->ipv4 == prefixAt(declared); })) {
        const auto actual = topology.addressOf(host.name, AddressFamily::Ipv4);
        problems.warn(declared.span(), actual
                                           ? Tr::tr("'ip' has no effect: the link gives %1 the address %2. Write the "
                                                    "addresses in the link's 'ipv4'.")
                                                 .arg(host.name, actual->toString())
                                           : Tr::tr("'ip' has no effect: %1 has no link to a gateway.").arg(host.name));
    }
    for (const size_t position : host.links) {
        const Link &link = topology.links[position];
        for (const bool isIpv6 : {false, true}) {
            const Port *gateway = gatewayOn(link, host, isIpv6, topology);
            const auto own = link.portOf(host.name)->address(isIpv6);
            if (gateway && !own->contains(gateway->address(isIpv6)->address)) {
                problems.error(link.values.span(),
                               Tr::tr("The gateway %1 lies outside the subnet of %2, %3.")
                                   .arg(gateway->address(isIpv6)->address.toString(), host.name, own->toString()));
            }
        }
    }
}

void checkStaticRoutes(const Node &node, const Topology &topology, Diagnostics &problems)
{
    for (const YamlNode &route : node.values["routes"].items()) {
        const auto via = IpAddress::parse(route["via"].text());
        const auto prefix = prefixAt(route["prefix"]);
        if (!via || !prefix)
            continue;
        const auto reaches = [&](const Port *port) {
            const auto own = port->address(via->isIpv6());
            return own && own->contains(*via);
        };
        if (via->isIpv6() != prefix->address.isIpv6())
            problems.error(route.span(), Tr::tr("The prefix and its next hop must both be IPv4 or both IPv6."));
        else if (std::ranges::none_of(topology.ports(node), reaches))
            problems.error(route["via"].span(),
                           Tr::tr("The next hop %1 is on no link of %2.").arg(via->toString(), node.name));
    }
}

/// Written addresses may repeat on purpose (anycast), but an automatic one that meets a written one is an accident.
void warnOfClashes(const Topology &topology, Diagnostics &problems)
{
    std::map<IpAddress, QString> written;
    for (const Node &node : topology.nodes) {
        for (const auto &[interface, address] : listedAddresses(node))
            written.emplace(address.address, node.name + ':' + interface);
    }
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports) {
            if (port.ipv4 && (port.fromConfig || !link.values["ipv4"].items().empty()))
                written.emplace(port.ipv4->address, port.endpoint());
        }
    }
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports) {
            if (!port.ipv4 || port.fromConfig || port.vlan != 0 || !link.values["ipv4"].items().empty())
                continue;
            if (const auto other = written.find(port.ipv4->address);
                other != written.end() && other->second != port.endpoint()) {
                problems.warn(link.values.span(), Tr::tr("%1 gets the address %2, which %3 has too.")
                                                      .arg(port.endpoint(), other->first.toString(), other->second));
            }
        }
    }
}

} // namespace

void assignAddresses(Topology &topology, Diagnostics &problems)
{
    Assigner assigner(topology, problems);
    for (Link &link : topology.links)
        assigner.assign(link);
    // With a link or node left out, the checks below would blame the wrong lines.
    if (topology.links.size() != topology.values["links"].items().size())
        return;
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::Host)
            checkHost(node, topology, problems);
        checkStaticRoutes(node, topology, problems);
    }
    warnOfClashes(topology, problems);
}

void replaceConfig(Topology &topology, const QString &node, const ConfigText &config)
{
    Node &replaced = topology.nodes[topology.nodePositions[node]];
    replaced.config = config;
    const auto configured = ownAddresses(replaced);
    for (const size_t position : replaced.links) {
        Link &link = topology.links[position];
        for (Port &port : link.ports) {
            if (port.node != node)
                continue;
            const auto given = [&](bool isIpv6) {
                const auto found = std::ranges::find_if(configured, [&](const auto &entry) {
                    return entry.first == port.interface && entry.second.address.isIpv6() == isIpv6;
                });
                return found == configured.end() ? std::nullopt : std::optional(found->second);
            };
            if (port.fromConfig || given(false)) {
                port.ipv4 = given(false);
                port.fromConfig = true;
            }
            if (!link.values["ipv6"].exists())
                port.ipv6 = given(true);
        }
    }
}

const Port *gatewayOn(const Link &link, const Node &host, bool isIpv6, const Topology &topology)
{
    if (!link.portOf(host.name)->address(isIpv6) || host.values["setup"].exists())
        return nullptr;
    const auto wanted = IpAddress::parse(host.values["gw"].text());
    const Port *first = nullptr;
    for (const Port &port : link.ports) {
        if (!port.address(isIpv6) || topology.node(port.node)->type == NodeType::Host)
            continue;
        if (port.address(isIpv6)->address == wanted)
            return &port;
        first = first ? first : &port;
    }
    return first;
}

} // namespace labgate
