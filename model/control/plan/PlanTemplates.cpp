#include "PlanTemplates.h"

#include "checks/Suite.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "jobs/Job.h"
#include "jobs/archetypes/CheckJob.h"
#include "topology/configs/FrrOutline.h"
#include "topology/configs/NodeConfigs.h"

namespace labgate {
namespace {

/// What a router runs in its default VRF.
struct Routing {
    QString asNumber;
    /// Addresses, and the interfaces of unnumbered peers.
    QStringList peers;
    QSet<QString> ospfInterfaces;
};

Routing routingOf(const Node &node, const Topology &topology)
{
    FrrOutline outline = outlineOf(configOf(node, topology).text);
    Routing routing{QString::number(outline.asn)};
    for (const OutlinedNeighbor &neighbor : outline.neighbors) {
        if (neighbor.vrf.isEmpty() && !neighbor.range && !neighbor.has("shutdown"))
            routing.peers << neighbor.name;
    }
    for (const Port *port : topology.ports(node)) {
        const OutlinedInterface &interface = outline.interfaces[port->interface];
        const auto holdsIt = [&](const IpPrefix &network) {
            return port->ipv4 && network.contains(port->ipv4->address);
        };
        if (interface.vrf.isEmpty() &&
            (interface.protocols.contains("ospf") || std::ranges::any_of(outline.ospfNetworks(), holdsIt)))
            routing.ospfInterfaces << port->interface;
    }
    return routing;
}

/// The names by which the router at `near` may know a peer at `far`.
QStringList peerNames(const Port &near, const Port &far)
{
    QStringList names{near.interface};
    for (const auto &address : {far.ipv4, far.ipv6}) {
        if (address)
            names << address->address.toString();
    }
    return names;
}

void choose(DraftPhase &change, const QString &device, const char *collection, const QString &object,
            const JsonObject &record)
{
    if (!change.devices.contains(device))
        change.devices << device;
    Json *place = &change.parameters;
    for (const QString &key : {QString("devices"), device, QString::fromLatin1(collection), object})
        place = &(place->is_object() ? place->get_object() : place->emplace_object())[key.toStdString()];
    *place = record;
}

class Drafter
{
public:
    explicit Drafter(const GateFile &file) : m_file(file), m_topology(file.topology)
    {
        for (const Node &node : m_topology.nodes) {
            if (node.type == NodeType::Frr)
                m_routers[node.name] = routingOf(node, m_topology);
        }
    }

    std::vector<TemplateUse> uses;

    void drainLink(const Link &link)
    {
        if (!link.segment.isEmpty())
            return;
        const Port &one = link.ports.front();
        const Port &other = link.ports.back();
        DraftPhase cost = costPhase();
        raiseCosts(cost, link);
        DraftPhase shut{"shut", Tr::tr("Shut the BGP session"), "bgp/change_peer_shutdown"};
        for (const auto &[near, far] : {std::pair(&one, &other), std::pair(&other, &one)}) {
            const Routing routing = m_routers.value(near->node);
            for (const QString &peer : shut.devices.isEmpty() ? peerNames(*near, *far) : QStringList()) {
                if (routing.peers.contains(peer))
                    choose(shut, near->node, "neighbors", peer,
                           {{"router_as", json(routing.asNumber)}, {"description", json(far->node)}});
            }
        }
        addDrain({one.endpoint() + " – " + other.endpoint(), {one.node, other.node}}, one.node + '-' + other.node,
                 {cost, shut}, {one.node, other.node});
    }

    void drainRouter(const Node &node)
    {
        if (!m_routers.contains(node.name))
            return;
        DraftPhase cost = costPhase();
        QStringList neighbors;
        for (const size_t position : node.links) {
            const Link &link = m_topology.links[position];
            if (link.segment.isEmpty())
                raiseCosts(cost, link);
            else
                raiseCost(cost, *link.portOf(node.name), link.segment);
            neighbors += mapped(link.ports, &Port::node);
        }
        DraftPhase graceful{"graceful", Tr::tr("Turn on graceful shutdown"), "bgp/change_drain"};
        if (const Routing &routing = m_routers[node.name]; !routing.peers.isEmpty())
            choose(graceful, node.name, "instances", routing.asNumber, {{"draining", false}});
        addDrain({node.name, {node.name}}, node.name, {cost, graceful}, without(distinct(neighbors), {node.name}));
    }

    void clearPeers(const Node &node)
    {
        for (const QString &peer : m_routers.value(node.name).peers) {
            const QString subject = Tr::tr("%1 on %2").arg(peer, node.name);
            DraftPhase clear{"clear", Tr::tr("Clear the peer"), "bgp/change_clear_peer"};
            choose(clear, node.name, "neighbors", peer, {{"bgp_state", "Established"}});
            DraftPhase gate{"back", Tr::tr("Wait for the session"), "gates/gate_bgp_peering_status", {node.name}};
            gate.parameters = JsonObject{
                {"devices", JsonObject{{node.name.toStdString(),
                                        JsonObject{{"neighbors", JsonObject{{peer.toStdString(), "Established"}}}}}}}};
            add({subject,
                 {node.name},
                 {"clear-" + node.name + '-' + safeFileName(peer), Tr::tr("Clear %1").arg(subject)}},
                {clear, gate});
        }
    }

private:
    static DraftPhase costPhase() { return {"drain", Tr::tr("Raise the OSPF costs"), "ospf/change_drain_link"}; }

    void raiseCost(DraftPhase &change, const Port &port, const QString &towards)
    {
        if (m_routers.value(port.node).ospfInterfaces.contains(port.interface))
            choose(change, port.node, "interfaces", port.interface, {{"description", json(towards)}});
    }

    void raiseCosts(DraftPhase &change, const Link &cable)
    {
        if (!m_routers.contains(cable.ports.front().node) || !m_routers.contains(cable.ports.back().node))
            return;
        raiseCost(change, cable.ports.front(), cable.ports.back().node);
        raiseCost(change, cable.ports.back(), cable.ports.front().node);
    }

    void addDrain(TemplateUse use, const QString &stem, std::vector<DraftPhase> phases, QStringList watchers)
    {
        std::erase_if(phases, [](const DraftPhase &phase) { return phase.devices.isEmpty(); });
        watchers.removeIf([this](const QString &name) { return !m_routers.contains(name); });
        if (phases.empty() || watchers.isEmpty())
            return;
        const QString gate = "gates/gate_route_paths";
        phases.push_back({"moved", Tr::tr("Wait for traffic to move"), gate, watchers});
        phases.push_back(
            {"restore",
             Tr::tr("Restore"),
             "undo",
             {},
             {{"always", true}, {"hold", json(Tr::tr("Go on to put %1 back into service.").arg(use.subject))}}});
        phases.push_back({"back", Tr::tr("Wait for traffic to return"), gate, watchers});
        use.draft = {"drain-" + stem, Tr::tr("Drain %1").arg(use.subject)};
        add(std::move(use), std::move(phases));
    }

    void add(TemplateUse use, std::vector<DraftPhase> phases)
    {
        if (!m_file.checks.empty()) {
            phases.insert(phases.begin(), {"before", Tr::tr("Check before"), checksReference(m_file.path)});
            phases.push_back({"after", Tr::tr("Check after"), checksReference(m_file.path)});
        }
        use.draft.phases = std::move(phases);
        uses.push_back(std::move(use));
    }

    const GateFile &m_file;
    const Topology &m_topology;
    QHash<QString, Routing> m_routers;
};

} // namespace

std::vector<TemplateUse> usesOf(PlanTemplate kind, const GateFile &file)
{
    Drafter drafter(file);
    if (kind == PlanTemplate::DrainLink) {
        for (const Link &link : file.topology.links)
            drafter.drainLink(link);
    } else {
        for (const Node &node : file.topology.nodes)
            kind == PlanTemplate::DrainRouter ? drafter.drainRouter(node) : drafter.clearPeers(node);
    }
    return std::move(drafter.uses);
}

} // namespace labgate
