#include "Inference.h"

#include "core/Tr.h"

#include <QFileInfo>

#include <algorithm>

namespace labgate::inference {
namespace {

class StubFinder
{
public:
    explicit StubFinder(Network &network) : m_network(network)
    {
        for (const Router &router : network.routers)
            m_names << router.name();
    }

    void findAll()
    {
        // A far peer may lie behind a near one, so those come first.
        for (const bool direct : {true, false}) {
            for (Router &router : m_network.routers) {
                for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
                    if (direct)
                        placeDirect(router, neighbor);
                    else if (isOutside(neighbor) && !router.facing(*neighbor.address) &&
                             (neighbor.isInternal || !isSingleHop(neighbor)) && !isInFolder(router, neighbor))
                        placeFar(router, neighbor);
                }
            }
        }
    }

private:
    bool isOutside(const OutlinedNeighbor &neighbor) const
    {
        return neighbor.address && !isLinkLocal(*neighbor.address) && !m_network.owners.contains(*neighbor.address);
    }

    /// A router of the neighbour's AS that calls this one, and is not called back, is that neighbour. A stub would
    /// hide that their addresses do not fit.
    bool isInFolder(const Router &router, const OutlinedNeighbor &neighbor) const
    {
        const auto calls = [this](const Router &from, const Router &to) {
            return std::ranges::any_of(from.outline().neighbors, [&](const OutlinedNeighbor &one) {
                if (const QString port = from.name() + ':' + one.name; m_network.wirePositions.contains(port))
                    return findBy(m_network.wires[m_network.wirePositions[port]].ends, to.name(), &End::node) !=
                           nullptr;
                const auto owner = one.address ? m_network.owners.find(*one.address) : m_network.owners.end();
                return owner != m_network.owners.end() && owner->second.node == to.name();
            });
        };
        for (const Router &other : m_network.routers) {
            if (&other == &router || neighbor.remoteAs == 0 || other.outline().asn != neighbor.remoteAs ||
                !calls(other, router) || calls(router, other))
                continue;
            m_network.draft.advise(
                router.name(),
                Tr::tr("Its neighbour %1 seems to be %2, which does not have that address. No stub stands in.")
                    .arg(neighbor.name, other.name()));
            return true;
        }
        return false;
    }

    size_t addStub(const OutlinedNeighbor &neighbor, qint64 asn)
    {
        const QString description = neighbor.settings.value("description").toLower();
        const bool isName = !description.isEmpty() && description.size() <= 24 && description.count(' ') <= 1;
        m_network.stubs.push_back({takeName(isName ? description
                                            : asn  ? QString("as%1").arg(asn)
                                                   : QString("peer"),
                                            m_names),
                                   asn});
        return m_network.stubs.size() - 1;
    }

    void attach(size_t stub, size_t wire, const QString &interface)
    {
        m_network.wires[wire].ends.push_back({m_network.stubs[stub].name, interface});
        m_onWire.insert(wire, stub);
    }

    /// The stub that has this address on the wire. One in the same AS that lacks the family is the same peer.
    size_t stubAt(size_t wire, const IpPrefix &address, const OutlinedNeighbor &neighbor, int vlan = 0)
    {
        if (const auto known = m_owners.find({wire, address.address}); known != m_owners.end())
            return known->second;
        QList<size_t> there = m_onWire.values(wire);
        std::ranges::sort(there);
        const auto twin = std::ranges::find_if(there, [&](size_t i) {
            const StubPeer &stub = m_network.stubs[i];
            return stub.asn == neighbor.remoteAs && std::ranges::none_of(stub.addresses, [&](const auto &own) {
                       return own.second.address.isIpv6() == address.address.isIpv6();
                   });
        });
        const size_t stub = twin == there.end() ? addStub(neighbor, neighbor.remoteAs) : *twin;
        if (twin == there.end())
            attach(stub, wire, "eth1");
        if (vlan != 0)
            m_network.stubs[stub].vlans.insert(vlan);
        m_network.stubs[stub].addresses.emplace_back(vlan == 0 ? QString("eth1") : QString("eth1.%1").arg(vlan),
                                                     address);
        return m_owners[{wire, address.address}] = stub;
    }

    size_t wireAt(const Router &router, const QString &interface) const
    {
        return m_network.wirePositions[router.name() + ':' + interface];
    }

    void placeDirect(const Router &router, const OutlinedNeighbor &neighbor)
    {
        const QString port = router.name() + ':' + neighbor.name;
        if (neighbor.isInterface() && m_network.wirePositions.contains(port) && !router.isStacked(neighbor.name)) {
            const size_t wire = m_network.wirePositions[port];
            const Wire &alone = m_network.wires[wire];
            if (!m_network.outsidePorts.contains(port) && (alone.ends.size() > 1 || alone.subnets.empty()))
                return;
            const size_t stub = addStub(neighbor, m_network.outsidePorts.value(port, neighbor.remoteAs));
            attach(stub, wire, "eth1");
            // On a /30 or /31, FRR calls the subnet's other address.
            for (const auto &[interface, own] : router.addresses) {
                if (interface == neighbor.name && !own.address.isIpv6() && (own.length == 30 || own.length == 31)) {
                    QByteArray other = own.address.bytes().toByteArray();
                    other.back() = char(other.back() ^ (own.length == 30 ? 3 : 1));
                    m_network.stubs[stub].addresses.emplace_back("eth1",
                                                                 IpPrefix{IpAddress::fromBytes(other), own.length});
                }
            }
            m_network.stubs[stub].sessions.emplace_back(&router, &neighbor);
        } else if (neighbor.range) {
            m_network.draft.advise(router.name(),
                                   Tr::tr("It listens for peers in %1. No stub stands for them; draw one there if "
                                          "they are outside these configs.")
                                       .arg(neighbor.name));
        } else if (neighbor.address && isLinkLocal(*neighbor.address)) {
            m_network.draft.leaveOut(
                router.name(),
                Tr::tr("The link-local neighbour %1 gets no link or stub of its own.").arg(neighbor.name));
        } else if (const auto *own = isOutside(neighbor) ? router.facing(*neighbor.address) : nullptr) {
            const QString under = router.portsUnder(own->first).value(0);
            if (under.isEmpty())
                return m_network.draft.leaveOut(
                    router.name(),
                    Tr::tr("The neighbour %1 lies behind a tunnel, and gets no stub.").arg(neighbor.name));
            if (isInFolder(router, neighbor))
                return;
            const size_t stub = stubAt(wireAt(router, own->first), {*neighbor.address, own->second.length}, neighbor,
                                       router.tagOn(own->first, under));
            m_network.stubs[stub].sessions.emplace_back(&router, &neighbor);
        }
    }

    /// Follows the static routes toward the address to where they leave the network: a wire, and a gateway on it.
    std::optional<std::pair<size_t, IpPrefix>> exitToward(const Router *router, const IpAddress &target) const
    {
        for (size_t hops = 0; hops < m_network.routers.size(); ++hops) {
            const std::pair<IpPrefix, IpAddress> *best = nullptr;
            for (const auto &route : router->outline().staticRoutes) {
                if (route.first.contains(target) && (!best || route.first.length > best->first.length))
                    best = &route;
            }
            // BGP does not call a peer over a default route.
            const auto *own = best && (best->first.length > 0 || hops > 0) ? router->facing(best->second) : nullptr;
            if (!own || router->isStacked(own->first))
                break;
            const auto owner = m_network.owners.find(best->second);
            if (owner == m_network.owners.end())
                return std::pair(wireAt(*router, own->first), IpPrefix{best->second, own->second.length});
            router = m_network.router(owner->second.node);
        }
        return std::nullopt;
    }

    void placeFar(Router &router, const OutlinedNeighbor &neighbor)
    {
        const IpPrefix loopback{*neighbor.address, neighbor.address->bits()};
        auto exit = exitToward(&router, loopback.address);
        if (const auto gateway = exit ? m_owners.find({exit->first, exit->second.address}) : m_owners.end();
            gateway != m_owners.end() && m_network.stubs[gateway->second].asn != neighbor.remoteAs)
            exit.reset();
        const bool isKnown = m_farOwners.contains(loopback.address);
        if (!isKnown) {
            const size_t stub =
                exit ? stubAt(exit->first, exit->second, neighbor) : addStub(neighbor, neighbor.remoteAs);
            m_network.stubs[stub].addresses.emplace_back("lo", loopback);
            m_farOwners[loopback.address] = stub;
        }
        const size_t position = m_farOwners[loopback.address];
        StubPeer &stub = m_network.stubs[position];
        stub.sessions.emplace_back(&router, &neighbor);
        if (!exit || !m_onWire.contains(exit->first, position))
            linkDirectly(router, stub, loopback);
    }

    /// Nothing says how the peer is reached, so it gets a cable of its own, on addresses that are never redistributed.
    void linkDirectly(Router &router, const StubPeer &stub, const IpPrefix &loopback)
    {
        constexpr quint32 linkLocal = 0xa9fe0100;
        const bool isIpv6 = loopback.address.isIpv6();
        const quint32 number = 2 * m_madeUpLinks++;
        const auto addressOf = [&](quint32 end) {
            return isIpv6 ? QString("fe80::%1:%2").arg(m_madeUpLinks, 0, 16).arg(end + 1)
                          : IpAddress::fromIpv4(linkLocal + number + end).toString();
        };
        const QString length = isIpv6 ? QString("/64") : QString("/31");
        const QString interface = QString("stub%1").arg(m_madeUpLinks);
        Wire wire{{{router.name(), interface}, {stub.name, interface}}};
        wire.addresses[isIpv6 ? "ipv6" : "ipv4"] = json(QStringList{addressOf(0) + length, addressOf(1) + length});
        m_network.wires.push_back(std::move(wire));
        router.setup << QString("ip route add %1 via %2 dev %3").arg(loopback.toString(), addressOf(1), interface);
        m_network.draft.guess(
            router.name(), Tr::tr("No config shows the way to %1, so a made-up link %2 and a kernel route lead to %3.")
                               .arg(loopback.address.toString(), interface, stub.name));
    }

    Network &m_network;
    QSet<QString> m_names;
    QMultiHash<size_t, size_t> m_onWire;
    std::map<std::pair<size_t, IpAddress>, size_t> m_owners;
    std::map<IpAddress, size_t> m_farOwners;
    quint32 m_madeUpLinks = 0;
};

/// What the routers' inbound prefix lists expect of the peer or, where they expect anything, a route of its own and
/// one that every such stub has. These are public addresses, since the ranges for examples are filtered as bogons.
QStringList sampleRoutes(const StubPeer &stub, size_t number)
{
    constexpr qsizetype most = 20;
    QStringList routes;
    for (const auto &[router, neighbor] : stub.sessions) {
        for (const bool isIpv6 : {false, true}) {
            if (isIpv6
                    ? !neighbor->families.contains("ipv6 unicast")
                    : neighbor->address && neighbor->address->isIpv6() && !neighbor->families.contains("ipv4 unicast"))
                continue;
            const auto permitted = router->outline().permitted(*neighbor, isIpv6, "in");
            bool takesAny = !permitted || permitted->empty();
            for (const PrefixListEntry &entry : permitted.value_or(std::vector<PrefixListEntry>())) {
                if (entry.prefix.length == 0 && entry.to > 0)
                    takesAny = true;
                else if (routes.size() < most)
                    routes << IpPrefix{entry.prefix.address, entry.from}.toString();
            }
            for (const size_t block : takesAny ? std::vector<size_t>{0, number % 255 + 1} : std::vector<size_t>())
                routes << IpPrefix::parse((isIpv6 ? QString("2a10:%1::/32") : QString("11.%1.0.0/16")).arg(block))
                              ->toString();
        }
    }
    return distinct(routes);
}

QString tableFor(const StubPeer &stub, const ConfigSource &source)
{
    QStringList addresses;
    for (const auto &[interface, address] : stub.addresses)
        addresses << address.address.toString();
    for (const bool byName : {true, false}) {
        for (const SourceTable &table : source.tables) {
            const QString name = QFileInfo(table.path).completeBaseName().toLower();
            if (byName ? name == stub.name || addresses.contains(name) || (stub.asn && asIn(name) == stub.asn)
                       : std::ranges::any_of(addresses,
                                             [&](const QString &address) { return table.peers.contains(address); }))
                return table.path;
        }
    }
    return {};
}

class RouteAsker
{
public:
    explicit RouteAsker(Network &network) : m_network(network)
    {
        for (const Router &router : network.routers)
            m_usedAs << router.outline().asn;
        for (const StubPeer &stub : network.stubs)
            m_usedAs << stub.asn;
    }

    void ask(StubPeer &stub)
    {
        QStringList sessions;
        for (const auto &[router, neighbor] : stub.sessions)
            sessions << Tr::tr("%1 of %2").arg(neighbor->name, router->name());
        m_network.draft.guess(
            stub.name, Tr::tr("A stub stands for the neighbour %1, which no config has.").arg(sessions.join(", ")));
        if (stub.asn == 0)
            askForAs(stub);
        const QString table = tableFor(stub, m_network.source);
        m_network.ask(
            {.id = stub.name,
             .text = Tr::tr("Which routes does this peer in AS %1 announce?").arg(stub.asn),
             .form = Tr::tr("prefixes, a file with the output of 'show bgp ... json', or none"),
             .guess = table.isEmpty() ? sampleRoutes(stub, size_t(&stub - m_network.stubs.data())).join(' ') : table,
             .takesFile = true},
            [&](const QString &answer) { return applyRoutes(stub, answer); });
    }

private:
    void askForAs(StubPeer &stub)
    {
        while (m_usedAs.contains(m_nextAs))
            ++m_nextAs;
        m_network.ask({.id = stub.name + "/as",
                       .text = Tr::tr("The config says only that this peer is external. Which AS is it in?"),
                       .form = Tr::tr("an AS number"),
                       .guess = QString::number(m_nextAs++)},
                      [&](const QString &answer) -> Result<> {
                          const auto number = LABGATE_GET(
                              readScalar(asIn(answer) ? answer.mid(2) : answer, Field("asn", FieldType::AsNumber), {}));
                          stub.asn = number.toLongLong();
                          return {};
                      });
    }

    Result<> applyRoutes(StubPeer &stub, const QString &answer)
    {
        if (const QFileInfo file(answer); file.isFile()) {
            QString &copy = m_copies[file.canonicalFilePath()];
            if (copy.isEmpty())
                copy = "tables/" + takeName(file.completeBaseName(), m_tableNames) + ".json";
            m_network.draft.files.insert(stub.table = copy, {.source = file.filePath()});
            return {};
        }
        QStringList prefixes;
        for (const QString &word :
             answer.toLower() == u"none" ? QStringList() : QString(answer).replace(',', ' ').simplified().split(' ')) {
            const auto prefix = readScalar(word, Field("prefix", FieldType::Prefix), {});
            if (!prefix)
                return badInput(Tr::tr("'%1' is neither a prefix nor a file.").arg(word));
            prefixes << *prefix;
        }
        prefixes.removeDuplicates();
        stub.announce = prefixes;
        return {};
    }

    Network &m_network;
    QSet<qint64> m_usedAs;
    qint64 m_nextAs = 64496;
    QHash<QString, QString> m_copies;
    QSet<QString> m_tableNames;
};

} // namespace

void findStubs(Network &network)
{
    StubFinder(network).findAll();
    RouteAsker asker(network);
    for (StubPeer &stub : network.stubs)
        asker.ask(stub);
}

} // namespace labgate::inference
