#include "NodeState.h"

#include "Parts.h"
#include "core/Tr.h"
#include "device/Device.h"
#include "device/ReadOnly.h"
#include "state/Frr.h"
#include "topology/configs/FrrConfigScan.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

QString upOrDown(bool up)
{
    return up ? QString("up") : QString("down");
}

Result<> readKernel(NodeReader &reader)
{
    const auto interfaces = LABGATE_GET(reader.json("ip -j address show"));
    for (const JsonView interface : JsonView(interfaces).items()) {
        QStringList addresses;
        for (const JsonView address : interface["addr_info"].items())
            addresses << address["local"].text() + '/' + address["prefixlen"].text();
        addInterface(reader, interface["ifname"].text(), interface["flags"].texts().contains("LOWER_UP"),
                     interface["mtu"].text(), addresses);
    }
    for (const bool isIpv6 : {false, true}) {
        const auto routes =
            LABGATE_GET(reader.json(isIpv6 ? QString("ip -j -6 route show") : QString("ip -j -4 route show")));
        for (const JsonView route : JsonView(routes).items()) {
            const QString everything = isIpv6 ? QString("::/0") : QString("0.0.0.0/0");
            const auto prefix = IpPrefix::parse(route["dst"].text() == u"default" ? everything : route["dst"].text());
            if (!prefix)
                return NodeReader::missing("dst");
            // A router advertisement comes when it likes.
            if (isLinkLocal(prefix->toString()) || route["protocol"].text() == u"ra" || route["expires"].exists() ||
                reader.seen.find({Area::Route, reader.name(), prefix->toString()}))
                continue;
            std::vector<NextHop> hops;
            for (const JsonView hop : route["nexthops"].exists() ? route["nexthops"].items() : std::vector{route}) {
                if (!route["type"].exists())
                    hops.push_back({hop["gateway"].text(), hop["dev"].text(), hop["weight"].text()});
            }
            Fact &fact = reader.add(Area::Route, prefix->toString());
            fact.values[attribute::protocol] =
                route["protocol"].text() == u"kernel" ? QString("connected") : QString("static");
            setNextHops(fact, reader.name(), hops);
        }
    }
    return {};
}

size_t labelCount(JsonView hop)
{
    // The implicit null label stands for none.
    return size_t(without(hop["labels"].texts(), {"3"}).size());
}

Result<> addRoute(NodeReader &reader, JsonView route)
{
    const QString protocol = route["protocol"].text();
    if (protocol.isEmpty() || !route["prefix"].exists())
        return NodeReader::missing("protocol");
    const bool inUse = route["selected"].isTrue();
    // A route that waits behind another is redundancy. BGP's are in its own table.
    const bool isStandby = !inUse && protocol != u"bgp" && protocol != u"connected";
    if (isLinkLocal(route["prefix"].text()) || protocol == u"local" || !(inUse || isStandby))
        return {};
    std::vector<NextHop> hops;
    bool discards = false;
    for (const JsonView hop : route["nexthops"].items()) {
        discards |= hop["unreachable"].isTrue();
        if (hop["active"].isTrue() && !hop["recursive"].isTrue() && !hop["unreachable"].isTrue())
            hops.push_back({hop["ip"].text(), hop["interfaceName"].text(), hop["weight"].text(), labelCount(hop)});
    }
    if (hops.empty() && !discards)
        return {};
    Fact &fact = reader.add(Area::Route, inVrf(route["prefix"].text(), route["vrfName"].text()),
                            isStandby ? protocol + ' ' + route["distance"].text() : QString());
    fact.values = {{attribute::protocol, protocol}, {"distance", route["distance"].text()}};
    if (protocol != u"bgp")
        fact.values["metric"] = route["metric"].text();
    if (route["tag"].exists())
        fact.values["tag"] = route["tag"].text();
    if (inUse && !route["installed"].isTrue())
        fact.values["installed"] = "no";
    setNextHops(fact, reader.name(), hops);
    return {};
}

/// The kernel keeps a route for each router that advertises itself, and zebra lists whichever of them came last.
void completeAdvertisedRoutes(NodeReader &reader)
{
    const auto mayBeAdvertised = [](const std::pair<const FactKey, Fact> &entry) {
        return entry.first.area == Area::Route && entry.second.values[attribute::protocol] == u"kernel" &&
               std::ranges::any_of(entry.second.hops, [](const auto &hop) { return isLinkLocal(hop.second); });
    };
    if (std::ranges::none_of(reader.seen.facts, mayBeAdvertised))
        return;
    // A real router may offer nothing but vtysh. Then zebra's list is all there is.
    const auto routes = reader.json("ip -j -6 route show");
    std::map<QString, std::vector<NextHop>> hopsByPrefix;
    for (const JsonView route : (routes ? JsonView(*routes) : JsonView()).items()) {
        if (route["protocol"].text() == u"ra" && route["gateway"].exists())
            hopsByPrefix[route["dst"].text().replace("default", "::/0")].push_back(
                {route["gateway"].text(), route["dev"].text()});
    }
    for (auto &entry : reader.seen.facts) {
        if (auto &[key, fact] = entry; hopsByPrefix.contains(key.subject) && mayBeAdvertised(entry)) {
            fact.hops.clear();
            setNextHops(fact, reader.name(), hopsByPrefix[key.subject]);
        }
    }
}

} // namespace

void addInterface(NodeReader &reader, const QString &name, bool up, const QString &mtu, QStringList addresses,
                  const QString &vrf)
{
    addresses.removeIf([](const QString &address) { return address == u"127.0.0.1/8" || address == u"::1/128"; });
    for (const QString &address : addresses)
        reader.seen.owners[address.section('/', 0, 0)] = reader.name();
    addresses.removeIf(isLinkLocal);
    reader.add(Area::Interface, name).values = {
        {attribute::state, upOrDown(up)}, {"MTU", mtu}, {attribute::addresses, sortedList(addresses)}};
    if (!vrf.isEmpty() && vrf != u"default")
        reader.add(Area::Interface, name).values[attribute::vrf] = vrf;
}

void setNextHops(Fact &route, const QString &node, const std::vector<NextHop> &hops)
{
    QStringList words;
    for (const NextHop &hop : hops) {
        const QString weight = hops.size() > 1 && hop.weight.toInt() > 1 ? "weight " + hop.weight : QString();
        words << QStringList{isLinkLocal(hop.gateway) ? QString() : hop.gateway, hop.interface, weight,
                             hop.labels == 0 ? QString() : QString("labels: %1").arg(hop.labels)}
                     .join(' ')
                     .simplified();
        route.hops << std::pair(node, hop.gateway);
    }
    route.values[attribute::nextHop] = hops.empty() ? QString("discard") : sortedList(words);
}

void addAdjacency(NodeReader &reader, const QString &protocol, const QString &neighbor, const QString &interface,
                  const QString &address, const QString &state, bool isUp)
{
    Fact &fact = reader.add(Area::Session, neighbor, QString(protocol + ' ' + interface).trimmed());
    fact.values[attribute::state] = upOrDown(isUp);
    fact.peer = address.isEmpty() ? neighbor : address;
    fact.remark = isUp ? QString() : state;
}

QString sortedList(QStringList items)
{
    items.removeDuplicates();
    items.sort();
    return items.join(", ");
}

QString inVrf(const QString &subject, const QString &vrf)
{
    return vrf.isEmpty() || vrf == u"default" ? subject : subject + " vrf " + vrf;
}

bool isLinkLocal(const QString &address)
{
    return address.startsWith("fe80:");
}

Result<QByteArray> NodeReader::text(const QString &command)
{
    const auto reply = LABGATE_GET(m_device.read(command, m_context));
    if (const auto accepted = reply.accepted(); !accepted)
        return accepted.error().withContext(command);
    return reply.output;
}

Result<Json> NodeReader::json(const QString &command)
{
    const auto output = LABGATE_GET(text(command));
    auto value = parseJson(output);
    if (!value)
        return Error{Tr::tr("The output is not JSON.")}.withContext(command);
    return value;
}

Result<QByteArray> NodeReader::showText(const QString &line)
{
    const auto reply = LABGATE_GET(m_device.read(vtyshCommand(line), m_context));
    const auto accepted = reply.accepted();
    if (!accepted && state::frr::absenceIn(reply.refusal()) == state::frr::Absence::None)
        return accepted.error().withContext(line);
    return accepted ? reply.output : QByteArray("{}");
}

Result<Json> NodeReader::show(const QString &line)
{
    const auto output = LABGATE_GET(showText(line + " json"));
    auto value = state::frr::parseAnswer(output);
    if (!value)
        return value.error().withContext(line);
    return value;
}

Error NodeReader::missing(const QString &field)
{
    return {Tr::tr("The output lacks '%1', so it cannot be compared.").arg(field)};
}

Fact &NodeReader::add(Area area, const QString &subject, const QString &qualifier)
{
    return seen.facts[{area, name(), subject, qualifier}];
}

Result<> readInterfaces(NodeReader &reader)
{
    const auto interfaces = LABGATE_GET(reader.json(vtyshCommand("show interface vrf all json")));
    if (JsonView(interfaces).members().empty())
        return NodeReader::missing("lo");
    for (const auto &[name, interface] : JsonView(interfaces).members()) {
        if (!interface["administrativeStatus"].exists())
            return NodeReader::missing("administrativeStatus");
        QStringList addresses;
        for (const JsonView address : interface["ipAddresses"].items())
            addresses << address["address"].text();
        if (!interface["pseudoInterface"].isTrue())
            addInterface(reader, name, interface["operationalStatus"].text() == u"up", interface["mtu"].text(),
                         addresses, interface["vrfName"].text());
    }
    return {};
}

Result<> readRoutes(NodeReader &reader, const QString &family)
{
    const auto listing = LABGATE_GET(reader.text(vtyshCommand("show " + family + " route vrf all json")));
    const Result<Json> tables = state::frr::parseRouteTables(listing);
    if (!tables)
        return tables.error().withContext("show " + family + " route");
    for (const JsonView route : state::frr::routesIn(*tables))
        LABGATE_TRY(addRoute(reader, route));
    return {};
}

Result<> readAdjacencies(NodeReader &reader, const QString &config)
{
    const QStringList daemons = daemonsNeededBy(config);
    const auto ask = [&](const QString &daemon, const QString &line) {
        return daemons.contains(daemon) ? reader.show(line) : Result<Json>(Json());
    };
    const auto ospf = LABGATE_GET(ask("ospfd", "show ip ospf vrf all neighbor"));
    const auto ldp = LABGATE_GET(ask("ldpd", "show mpls ldp neighbor"));
    const auto bfd = LABGATE_GET(ask("bfdd", "show bfd peers"));
    const auto isis =
        LABGATE_GET(daemons.contains("isisd") ? reader.showText("show isis vrf all neighbor") : QByteArray());
    const auto addOspf = [&](const QString &protocol,
                             const Result<std::vector<state::OspfNeighbor>> &neighbors) -> Result<> {
        LABGATE_TRY(neighbors);
        for (const state::OspfNeighbor &one : *neighbors)
            addAdjacency(reader, protocol, one.routerId, one.interface, one.address, one.state, one.isUp());
        return {};
    };
    LABGATE_TRY(addOspf("OSPF", state::frr::ospfNeighbors(JsonView(ospf))));
    for (const QString &vrf : state::frr::ospf6Vrfs(config)) {
        const Json ospf6 = LABGATE_GET(reader.show(inVrf("show ipv6 ospf6", vrf) + " neighbor"));
        LABGATE_TRY(addOspf("OSPFv3", state::frr::ospf6Neighbors(ospf6)));
    }
    for (const JsonView one : JsonView(ldp)["neighbors"].items())
        addAdjacency(reader, "LDP", one["neighborId"].text(), {}, {}, one["state"].text(),
                     one["state"].text() == u"OPERATIONAL");
    for (const JsonView one : JsonView(bfd).items()) {
        const QString peer = one["peer"].text();
        addAdjacency(reader, "BFD", isLinkLocal(peer) ? one["interface"].text() : peer, {}, peer, one["status"].text(),
                     one["status"].text() == u"up");
    }
    static const QRegularExpression isisRow(R"(^ +(\S+) +(\S+) +([123]) +(Up|Down|Initializing) )",
                                            QRegularExpression::MultilineOption);
    for (const auto &row : isisRow.globalMatch(QString::fromUtf8(isis)))
        addAdjacency(reader, "IS-IS", row.captured(1), row.captured(2) + " L" + row.captured(3), {}, row.captured(4),
                     row.captured(4) == u"Up");
    return {};
}

Result<> readNode(NodeReader &reader, Device &device, const Subject &subject, const RunContext &context)
{
    if (!device.vendorPlatform().isEmpty()) {
        RouterReading reading = readVendorRouter(device, context);
        reader.seen = std::move(reading.seen);
        return reading.failures.empty() ? Result<>() : reading.failures.begin()->second;
    }
    if (subject.role == Role::Host)
        return readKernel(reader);
    const bool isKnown = subject.knownConfig && subject.role == Role::Router;
    const auto config = LABGATE_GET(isKnown ? *subject.knownConfig : readRunningConfig(device, subject.role, context));
    if (!isKnown)
        reader.seen.configs[subject.node] = config;
    if (subject.role == Role::Firewall) {
        readRuleset(reader, config);
        return readKernel(reader);
    }
    const QStringList daemons = daemonsNeededBy(config);
    for (const QString &daemon : unobservedDaemons()) {
        if (daemons.contains(daemon))
            reader.seen.unobserved << Tr::tr("The state of %1 on %2 is not compared.").arg(daemon, subject.node);
    }
    LABGATE_TRY(readInterfaces(reader));
    LABGATE_TRY(readRoutes(reader, "ip"));
    LABGATE_TRY(readRoutes(reader, "ipv6"));
    completeAdvertisedRoutes(reader);
    LABGATE_TRY(readAdjacencies(reader, config));
    return readBgp(reader, config);
}

} // namespace labgate::review
