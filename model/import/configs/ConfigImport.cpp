#include "Inference.h"

#include "core/Tr.h"
#include "topology/devices/Devices.h"

#include <algorithm>

namespace labgate {
namespace inference {

const std::pair<QString, IpPrefix> *Router::facing(const IpAddress &other) const
{
    for (const auto &[length, subnets] : reach) {
        if (const auto found = length > other.bits() ? subnets.end() : subnets.find(other.masked(length));
            found != subnets.end())
            return &addresses[found->second];
    }
    return nullptr;
}

QString Router::unusedInterface(const QString &stem) const
{
    for (int number = 1;; ++number) {
        QString name = stem + QString::number(number);
        if (!outline().interfaces.contains(name) &&
            std::ranges::count(outline().neighbors, name, &OutlinedNeighbor::name) == 0 &&
            std::ranges::count(addresses, name, &InterfaceAddresses::value_type::first) == 0)
            return name;
    }
}

Router *Network::router(const QString &name)
{
    return routerPositions.contains(name) ? &routers[routerPositions[name]] : nullptr;
}

void Network::addAddress(Router &router, const QString &interface, const IpPrefix &address, bool isOutside)
{
    if (owners.contains(address.address) && std::ranges::count(router.addresses, std::pair(interface, address)) > 0)
        return;
    if (interface != u"lo" && state::vrfOf(router.devices, interface) != interface)
        router.reach[address.length].emplace(address.network().address, router.addresses.size());
    if (const auto written = router.outline().interfaces.find(interface);
        written != router.outline().interfaces.end()) {
        for (const IpAddress &peer : written->second.peers) {
            if (interface != u"lo" && peer.isIpv6() == address.address.isIpv6())
                router.reach[peer.bits()].emplace(peer, router.addresses.size());
        }
    }
    router.addresses.emplace_back(interface, address);
    if (isOutside)
        router.outside.emplace_back(interface, address);
    owners.emplace(address.address, End{router.name(), interface});
}

void Network::ask(ImportQuestion question, const std::function<Result<>(const QString &)> &apply)
{
    question.answer = choices.answers.value(question.id).trimmed();
    if (const auto applied = question.answer.isEmpty() ? Result<>() : apply(question.answer); !applied)
        question.problem = applied.error().message;
    if ((question.answer.isEmpty() || !question.problem.isEmpty()) && !question.guess.isEmpty() &&
        !apply(question.guess))
        question.guess.clear();
    draft.questions.push_back(std::move(question));
}

bool isSingleHop(const OutlinedNeighbor &neighbor)
{
    if (neighbor.isInternal)
        return !neighbor.has("update-source");
    return !neighbor.has("ebgp-multihop") && !neighbor.has("disable-connected-check") &&
           neighbor.settings.value("ttl-security", "hops 1") == u"hops 1";
}

qint64 asIn(const QString &word)
{
    return word.startsWith("AS", Qt::CaseInsensitive) ? asNumberOf(word.mid(2)) : 0;
}

} // namespace inference

namespace {

using namespace inference;

void addRouters(Network &network)
{
    static const Field interfaceName("interface", FieldType::Interface);
    network.routers.reserve(network.source.routers.size());
    for (const SourceRouter &source : network.source.routers) {
        network.routerPositions.insert(source.name, network.routers.size());
        Router &router = network.routers.emplace_back(Router{&source});
        router.described = source.outline;
        declareDevices(network, router);
        if (source.runsFrr())
            network.draft.files.insert(source.path, source.file);
        for (const auto &[name, interface] : source.outline.interfaces) {
            if (const auto usable = readScalar(name, interfaceName, {}); !usable && !interface.addresses.empty()) {
                network.draft.leaveOut(source.name, usable.error().message);
                continue;
            }
            for (const IpPrefix &address : interface.addresses)
                network.addAddress(router, name, address, false);
        }
        for (const auto &[name, address] : source.system.addresses) {
            if (const auto usable = readScalar(name, interfaceName, {}); !usable)
                network.draft.leaveOut(source.name, usable.error().message);
            else if (router.isStacked(name) && !router.declared.contains(name))
                router.setup << QString("ip address add %1 dev %2").arg(address.toString(), name);
            else
                network.addAddress(router, name, address, true);
        }
        router.setup = source.system.setup + router.setup;
        for (const QString &text : std::as_const(router.setup)) {
            const SetupCommand command = *SetupCommand::parse(text);
            const auto address = command.object == u"address" && command.adds()
                                     ? IpPrefix::parse(command.arguments.value(1))
                                     : std::nullopt;
            if (address && router.isStacked(command.after("dev")))
                network.addAddress(router, command.after("dev"), *address, false);
        }
        for (const auto &[name, device] : router.declared) {
            for (const IpPrefix &address :
                 device.kind == state::KernelDevice::Kind::Macvlan ? device.addresses : std::vector<IpPrefix>())
                network.owners.emplace(address.address, End{router.name(), name});
        }
    }
}

void putAddresses(JsonObject &node, const InterfaceAddresses &addresses)
{
    JsonObject table;
    for (const auto &[interface, address] : addresses) {
        Json &list = table[interface.toStdString()];
        (list.is_array() ? list.as_array() : list.emplace_array()).push_back(json(address.toString()));
    }
    if (!table.empty())
        node["addresses"] = table;
}

/// A host forwards nothing, and would be given a default route if it had no commands.
bool isHost(const Router &server)
{
    const QStringList ports = distinct(mapped(server.addresses, &InterfaceAddresses::value_type::first));
    return without(ports, {"lo"}).size() == 1 && !server.setup.isEmpty();
}

JsonArray nodesOf(const Network &network)
{
    JsonArray nodes;
    for (const Router &router : network.routers) {
        JsonObject node{{"name", json(router.name())}, {"type", "frr"}};
        if (router.source->runsFrr())
            node["config"] = json(router.source->path);
        else
            node["type"] = isHost(router) ? "host" : "linux";
        const JsonObject devices = deviceKeys(router.declared);
        node.insert(devices.begin(), devices.end());
        putAddresses(node, router.outside);
        if (!router.setup.isEmpty())
            node["setup"] = json(router.setup);
        nodes.push_back(std::move(node));
    }
    for (const StubPeer &stub : network.stubs) {
        JsonObject node{{"name", json(stub.name)}, {"type", "stub"}, {"asn", stub.asn}};
        if (!stub.vlans.empty()) {
            node["vlans"] = mapped<JsonArray>(stub.vlans, [](int vlan) {
                return JsonObject{{"name", json(QString("eth1.%1").arg(vlan))}, {"parent", "eth1"}, {"id", vlan}};
            });
        }
        putAddresses(node, stub.addresses);
        if (!stub.announce.isEmpty() || stub.table.isEmpty())
            node["announce"] = json(stub.announce);
        if (!stub.table.isEmpty())
            node["table"] = json(stub.table);
        nodes.push_back(std::move(node));
    }
    return nodes;
}

/// A stub takes that of the router which it faces.
int mtuOf(const Network &network, const Wire &wire, const End &end)
{
    const End &own = network.routerPositions.contains(end.node) ? end : wire.ends.front();
    return network.routers[network.routerPositions[own.node]].source->system.mtus.value(own.interface, usualMtu);
}

JsonArray linksOf(const Network &network)
{
    QSet<QString> numbered;
    const auto note = [&](const QString &node, const InterfaceAddresses &addresses) {
        for (const auto &[interface, address] : addresses) {
            if (!address.address.isIpv6())
                numbered << node + ':' + interface;
        }
    };
    for (const Router &router : network.routers)
        note(router.name(), router.addresses);
    for (const StubPeer &stub : network.stubs)
        note(stub.name, stub.addresses);

    JsonArray links;
    QSet<QString> segments;
    for (const Wire &wire : network.wires) {
        QStringList endpoints = mapped(wire.ends, &End::endpoint);
        JsonObject link;
        if (endpoints.size() != 2) {
            const bool isShared = endpoints.size() > 2 && !wire.subnets.empty();
            link["segment"] = json(
                takeName(isShared ? wire.subnets.begin()->toString().replace('/', '_') : endpoints.front(), segments));
        }
        link["endpoints"] = json(endpoints);
        link.insert(wire.addresses.begin(), wire.addresses.end());
        if (!link.contains("ipv4") &&
            !std::ranges::all_of(endpoints, [&](const QString &end) { return numbered.contains(end); }))
            link["unnumbered"] = true;
        const auto mtus = mapped<JsonArray>(wire.ends, [&](const End &end) { return Json(mtuOf(network, wire, end)); });
        if (std::ranges::count(mtus, mtus.front()) < std::ssize(mtus))
            link["mtu"] = mtus;
        else if (mtus.front() != usualMtu)
            link["mtu"] = mtus.front();
        links.push_back(std::move(link));
    }
    return links;
}

void explainWires(const Network &network)
{
    for (const Wire &wire : network.wires) {
        if (wire.subnets.empty() || network.cabled.contains(wire.ends.back().endpoint()))
            continue;
        QStringList subnets;
        for (const IpPrefix &subnet : wire.subnets)
            subnets << subnet.toString();
        QStringList others;
        for (const End &end : std::span(wire.ends).subspan(1))
            others << end.endpoint();
        const QString text =
            others.isEmpty() ? Tr::tr("Nothing else is on %1, so the interface leads nowhere.").arg(subnets.join(", "))
            : others.size() == 1
                ? Tr::tr("Linked to %1, as both are on %2.").arg(others.front(), subnets.join(", "))
                : Tr::tr("Shares a segment with %1, as all are on %2.").arg(others.join(", "), subnets.join(", "));
        network.draft.guess(wire.ends.front().endpoint(), text);
    }
}

} // namespace

Draft draftFromConfigs(const ConfigSource &source, const ImportChoices &choices)
{
    Draft draft = source.remarks;
    Network network{source, choices, draft};
    addRouters(network);
    completeAddresses(network);
    layKnownCables(network);
    pairUnnumberedPorts(network);
    findWires(network);
    findUpperWires(network);
    findStubs(network);
    explainWires(network);
    for (Router &router : network.routers)
        fillVrfs(network, router);

    JsonObject topology{{"name", json(source.name)}};
    if (!choices.allExcluded().isEmpty())
        topology["exclude"] = json(choices.allExcluded());
    topology["nodes"] = nodesOf(network);
    topology["links"] = linksOf(network);
    topology["tests"] = starterChecks(network);
    draft.mainFile = QString::fromLatin1(topologyFileName);
    draft.files.insert(draft.mainFile, {topologyText(topology)});
    const auto routers = std::ranges::count_if(source.routers, &SourceRouter::runsFrr);
    draft.summary = Tr::tr("Routers: %1, stub peers: %2, links: %3, starter checks: %4")
                        .arg(routers)
                        .arg(network.stubs.size())
                        .arg(network.wires.size())
                        .arg(topology["tests"].as_array().size());
    if (routers < std::ssize(source.routers))
        draft.summary += ", " + Tr::tr("servers: %1").arg(std::ssize(source.routers) - routers);
    return draft;
}

JsonArray starterChecksFor(const ConfigSource &source, const ImportChoices &choices)
{
    Draft unused;
    Network network{source, choices, unused};
    addRouters(network);
    layKnownCables(network);
    findWires(network);
    findUpperWires(network);
    return starterChecks(network);
}

} // namespace labgate
