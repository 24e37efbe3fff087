#include "Starter.h"

#include "topology/configs/Exclusions.h"

namespace labgate::inference {

Starter::Starter(const Network &known) : network(known)
{
    for (const Router &router : network.routers) {
        const QStringList names = exclusionsOf(router.name(), network.choices.exclude);
        m_configs << withoutExcluded(router.source->text, NodeType::Frr, names);
        m_outlines.push_back(names.isEmpty() ? router.outline() : outlineOf(m_configs.back()));
    }
    for (const StubPeer &stub : network.stubs) {
        for (const auto &[router, neighbor] : stub.sessions)
            m_stubAt.insert(router->name() + ' ' + neighbor->name, stub.name);
    }
}

const Router *Starter::routerNamed(const QString &name) const
{
    return network.routerPositions.contains(name) ? &network.routers[network.routerPositions[name]] : nullptr;
}

const FrrOutline &Starter::outline(const Router &router) const
{
    return m_outlines[size_t(&router - network.routers.data())];
}

const QString &Starter::config(const Router &router) const
{
    return m_configs[&router - network.routers.data()];
}

QString Starter::vrfOf(const Router &router, const QString &interface) const
{
    const auto found = router.outline().interfaces.find(interface);
    return found == router.outline().interfaces.end() ? QString() : found->second.vrf;
}

bool Starter::isShut(const Router &router, const QString &interface) const
{
    const auto found = outline(router).interfaces.find(interface);
    return found != outline(router).interfaces.end() && found->second.isShutDown;
}

bool Starter::isMeantUp(const Router &router, const OutlinedNeighbor &neighbor) const
{
    const auto *own = neighbor.address ? router.facing(*neighbor.address) : nullptr;
    const bool isKept = std::ranges::any_of(outline(router).neighbors, [&](const OutlinedNeighbor &kept) {
        return kept.name == neighbor.name && kept.instance() == neighbor.instance();
    });
    return isKept && !neighbor.range && !neighbor.has("shutdown") && !isShut(router, own ? own->first : neighbor.name);
}

QString Starter::peerOf(const Router &router, const OutlinedNeighbor &neighbor) const
{
    // The address may be in use on other links too.
    const auto *own = neighbor.address ? router.facing(*neighbor.address) : nullptr;
    const auto near = own ? network.wirePositions.find(router.name() + ':' + own->first) : network.wirePositions.end();
    for (const End &end : near == network.wirePositions.end() ? std::span<const End>() : network.wires[*near].ends) {
        const Router *far = routerNamed(end.node);
        const auto *back = far ? far->facing(*neighbor.address) : nullptr;
        if (back && back->second.address == neighbor.address)
            return end.node;
    }
    if (const auto owner = neighbor.address ? network.owners.find(*neighbor.address) : network.owners.end();
        owner != network.owners.end())
        return owner->second.node;
    if (const auto wire = network.wirePositions.find(router.name() + ':' + neighbor.name);
        wire != network.wirePositions.end()) {
        for (const End &end : network.wires[*wire].ends) {
            if (end.node != router.name())
                return end.node;
        }
    }
    return m_stubAt.value(router.name() + ' ' + neighbor.name);
}

bool Starter::runs(const Router &router, const QString &interface, const QString &protocol) const
{
    const FrrOutline &written = outline(router);
    const auto own = written.interfaces.find(interface);
    const auto ospf = written.ospf.find(vrfOf(router, interface));
    if (isShut(router, interface) || (protocol == u"ospf" && ospf == written.ospf.end()))
        return false;
    if (own != written.interfaces.end() && own->second.protocols.contains(protocol))
        return true;
    return protocol == u"ospf" && std::ranges::any_of(router.addresses, [&](const auto &address) {
               return address.first == interface &&
                      std::ranges::any_of(ospf->second.networks, [&](const IpPrefix &subnet) {
                          return subnet.contains(address.second.address);
                      });
           });
}

void Starter::add(const QString &name, const JsonObject &fields, const QString &vrf)
{
    // No lab can make a VRF of such a name, and the import says so.
    if (!vrf.isEmpty() && usableName(vrf) != vrf)
        return;
    JsonObject test{{"name", json(takeName(vrf.isEmpty() ? name : name + "_in_" + vrf, m_names, 120))}};
    test.insert(fields.begin(), fields.end());
    if (!vrf.isEmpty())
        test["vrf"] = json(vrf);
    tests.push_back(std::move(test));
}

void Starter::addInvariant(const Router &router, const QString &name, const char *type, const JsonObject &fields,
                           const QString &vrf)
{
    JsonObject test{{"kind", "invariant"}, {"type", type}, {"node", json(router.name())}};
    test.insert(fields.begin(), fields.end());
    add(router.name() + '_' + QString(name).replace('/', '_'), test, vrf);
}

void Starter::addShow(const Router &router, const QString &name, const QString &command, const JsonObject &assertion)
{
    add(router.name() + '_' + QString(name).replace('/', '_'), {{"kind", "exec"},
                                                                {"src", json(router.name())},
                                                                {"command", json("vtysh -c 'show " + command + '\'')},
                                                                {"assertion", assertion}});
}

JsonArray starterChecks(const Network &network)
{
    Starter starter(network);
    addSessionChecks(starter);
    addRouteChecks(starter);
    return std::move(starter.tests);
}

} // namespace labgate::inference
