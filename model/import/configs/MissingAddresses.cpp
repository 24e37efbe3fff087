#include "Inference.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate::inference {
namespace {

Result<std::vector<IpPrefix>> addressesIn(const QStringList &words)
{
    static const Field field("address", FieldType::InterfaceAddress);
    std::vector<IpPrefix> addresses;
    for (const QString &word : words) {
        const auto address = LABGATE_GET(readScalar(word, field, {}));
        addresses.push_back(*IpPrefix::parse(address));
    }
    return addresses;
}

/// "eth1 10.0.0.1/30", or only the addresses if the interface is given.
Result<> applyAddresses(Network &network, Router &router, QString interface, const QString &answer)
{
    if (answer.toLower() == u"none")
        return {};
    QStringList words = answer.simplified().split(' ');
    if (interface.isEmpty())
        interface = words.takeFirst();
    LABGATE_TRY(readScalar(interface, Field("interface", FieldType::Interface), {}));
    const auto addresses = LABGATE_GET(addressesIn(words.isEmpty() ? QStringList{interface} : words));
    for (const IpPrefix &address : addresses)
        network.addAddress(router, interface, address, true);
    return {};
}

/// A running router also has addresses that routing has nothing to do with, such as a container bridge's.
void addLiveAddresses(Network &network, Router &router)
{
    for (const auto &[interface, address] : router.source->liveAddresses) {
        const bool matters =
            mattersToRouting(router.outline(), interface, state::vrfOf(router.devices, interface), address);
        if (matters && usableName(interface, 15) == interface)
            network.addAddress(router, interface, address, true);
        else
            network.draft.leaveOut(router.name() + ':' + interface,
                                   Tr::tr("The config makes no use of %1.").arg(address.toString()));
    }
}

void askForSources(Network &network, Router &router)
{
    // By interface: what to suggest.
    QMap<QString, QStringList> lacking;
    for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
        const QString source = neighbor.settings.value("update-source");
        if (source.isEmpty() || !neighbor.address)
            continue;
        const auto address = IpAddress::parse(source);
        const auto isSource = [&](const auto &own) {
            return address ? own.second.address == address
                           : own.first == source && own.second.address.isIpv6() == neighbor.address->isIpv6();
        };
        if (std::ranges::any_of(router.addresses, isSource))
            continue;
        QStringList &guesses = lacking[address ? QString("lo") : source];
        if (const auto likely = address                      ? address
                                : neighbor.address->isIpv6() ? std::nullopt
                                                             : router.outline().routerId("bgp"))
            guesses << IpPrefix{*likely, likely->bits()}.toString();
    }
    for (auto interface = lacking.begin(); interface != lacking.end(); ++interface) {
        interface->removeDuplicates();
        network.ask(
            {.id = router.name() + ':' + interface.key(),
             .text = Tr::tr("BGP sessions start from an address that the config does not set. Which addresses has %1?")
                         .arg(interface.key()),
             .form = Tr::tr("addresses such as 10.255.0.1/32, or none"),
             .guess = interface->join(' ')},
            [&](const QString &answer) { return applyAddresses(network, router, interface.key(), answer); });
    }
}

/// A router that others call at its router id has that address, although its config may not set it.
void askForCalledIds(Network &network)
{
    std::set<std::pair<IpAddress, qint64>> called;
    for (const Router &router : network.routers) {
        for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
            if (neighbor.address && !router.facing(*neighbor.address) && !isSingleHop(neighbor))
                called.emplace(*neighbor.address, neighbor.remoteAs);
        }
    }
    for (Router &router : network.routers) {
        const auto id = router.outline().routerId("bgp");
        const QString question = router.name() + ":lo";
        if (!id || network.owners.contains(*id) || findBy(network.draft.questions, question, &ImportQuestion::id) ||
            !(called.contains({*id, router.outline().asn}) || called.contains({*id, 0})))
            continue;
        network.ask({.id = question,
                     .text = Tr::tr(
                         "Others call its router id, which the config gives to no interface. Which addresses has lo?"),
                     .form = Tr::tr("addresses such as 10.255.0.1/32, or none"),
                     .guess = IpPrefix{*id, id->bits()}.toString()},
                    [&](const QString &answer) { return applyAddresses(network, router, "lo", answer); });
    }
}

int sharedBits(const IpAddress &a, const IpAddress &b)
{
    int length = a.isIpv6() == b.isIpv6() ? a.bits() : 0;
    while (length > 0 && a.masked(length) != b.masked(length))
        --length;
    return length;
}

/// The other usable address of the smallest usual point-to-point subnet.
IpPrefix partnerOf(const IpAddress &address)
{
    QByteArray bytes = address.bytes().toByteArray();
    const int last = bytes.back() & 3;
    const bool isInner = last == 1 || last == 2;
    bytes.back() = char(bytes.back() ^ (isInner ? 3 : 1));
    return {IpAddress::fromBytes(bytes), address.bits() - (isInner ? 2 : 1)};
}

/// A free address beside a neighbour's, on the smallest subnet in which each of `taken` is a usable address too.
IpPrefix addressBeside(const IpAddress &address, const std::set<IpAddress> &taken)
{
    const auto inLastByte = [&](int value) {
        QByteArray bytes = address.bytes().toByteArray();
        bytes.back() = char(value);
        return IpAddress::fromBytes(bytes);
    };
    const IpPrefix partner = partnerOf(address);
    for (int hostBits = address.bits() - partner.length; hostBits <= 8; ++hostBits) {
        const int first = uchar(address.bytes().back()) >> hostBits << hostBits;
        const int last = first + (1 << hostBits) - 1;
        if (hostBits > 1 && (taken.contains(inLastByte(first)) || taken.contains(inLastByte(last))))
            continue;
        if (hostBits == 1 && !taken.contains(partner.address))
            return partner;
        for (int value = first + 1; value < last; ++value) {
            if (!taken.contains(inLastByte(value)))
                return {inLastByte(value), address.bits() - hostBits};
        }
    }
    return partner;
}

/// The subnet that another neighbour needs may hold this one too.
IpPrefix addressFacing(const IpAddress &address, const Router &router)
{
    std::set<IpAddress> taken;
    for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
        if (neighbor.address && sharedBits(*neighbor.address, address) >= address.bits() - 8)
            taken.insert(*neighbor.address);
    }
    IpPrefix widest = addressBeside(address, taken);
    for (const IpAddress &other : taken) {
        const IpPrefix own = addressBeside(other, taken);
        if (own.length < widest.length && own.contains(address) && !router.facing(other))
            widest = own;
    }
    return widest;
}

bool expects(const OutlinedNeighbor &neighbor, const OutlinedNeighbor &other)
{
    return neighbor.remoteAs == other.localAs || (neighbor.remoteAs == 0 && neighbor.localAs != other.localAs);
}

class NeighborAsker
{
public:
    explicit NeighborAsker(Network &network) : m_network(network)
    {
        for (const Router &router : network.routers) {
            for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
                if (neighbor.address && isSingleHop(neighbor))
                    m_calls.emplace(areaOf(*neighbor.address), std::pair(&router, &neighbor));
            }
        }
    }

    void ask(Router &router, const OutlinedNeighbor &neighbor)
    {
        const auto [far, own] = wayBack(router, neighbor);
        const bool isRouted = m_network.owners.contains(*neighbor.address) ||
                              std::ranges::any_of(router.outline().staticRoutes, [&](const auto &route) {
                                  return route.first.length > 0 && route.first.contains(*neighbor.address);
                              });
        // iBGP reaches over several hops without saying so.
        if (!far && neighbor.isInternal && (isRouted || !router.outline().interfaces.empty()))
            return;
        QString guess;
        if (far || !m_network.owners.contains(*neighbor.address))
            guess = interfaceToward(router, far, neighbor) + ' ' +
                    (far ? own : addressFacing(*neighbor.address, router)).toString();
        m_network.ask(
            {.id = router.name() + '/' + neighbor.name,
             .text = Tr::tr("No address in the config faces the neighbour %1. Which interface and address do?")
                         .arg(neighbor.name),
             .form = Tr::tr("an interface and its address, such as eth1 10.0.0.1/30, or none"),
             .guess = guess},
            [&](const QString &answer) { return applyAddresses(m_network, router, {}, answer); });
    }

private:
    static IpAddress areaOf(const IpAddress &address) { return address.masked(address.isIpv6() ? 64 : 24); }

    /// Another router that calls a nearby address, which nobody has, and expects this router's AS there.
    std::pair<const Router *, IpPrefix> wayBack(const Router &router, const OutlinedNeighbor &neighbor) const
    {
        std::pair<const Router *, IpPrefix> best;
        int nearest = 0;
        const auto owner = m_network.owners.find(*neighbor.address);
        for (auto [call, end] = m_calls.equal_range(areaOf(*neighbor.address)); call != end; ++call) {
            const auto [far, back] = call->second;
            const int shared = sharedBits(*neighbor.address, *back->address);
            const auto *facing = far->facing(*back->address);
            const bool fits =
                owner == m_network.owners.end() ? !facing : facing && facing->second.address == neighbor.address;
            if (far == &router || !fits || back->address == neighbor.address ||
                m_network.owners.contains(*back->address) || !expects(neighbor, *back) || !expects(*back, neighbor) ||
                shared <= nearest)
                continue;
            nearest = shared;
            best = {far, {*back->address, facing ? facing->second.length : shared}};
        }
        return best;
    }

    QString interfaceToward(const Router &router, const Router *far, const OutlinedNeighbor &neighbor)
    {
        for (const auto &[name, interface] : router.outline().interfaces) {
            const bool hasFamily = std::ranges::any_of(router.addresses, [&, &name = name](const auto &own) {
                return own.first == name && own.second.address.isIpv6() == neighbor.address->isIpv6();
            });
            if (far && name != u"lo" && !hasFamily && interface.description.contains(far->name()))
                return name;
        }
        // The two families of one peering share a cable.
        const QString peering = router.name() + ' ' + (far ? far->name() : QString::number(neighbor.remoteAs));
        if (const QString other = m_chosen.take(peering + QString::number(!neighbor.address->isIpv6()));
            !other.isEmpty())
            return other;
        return m_chosen[peering + QString::number(neighbor.address->isIpv6())] = router.unusedInterface("eth");
    }

    Network &m_network;
    std::multimap<IpAddress, std::pair<const Router *, const OutlinedNeighbor *>> m_calls;
    QHash<QString, QString> m_chosen;
};

void askForSubnets(Network &network, Router &router)
{
    const auto ask = [&](const QString &what, const QString &text) {
        network.ask({.id = router.name() + '/' + what,
                     .text = text.arg(what),
                     .form = Tr::tr("an interface and its address, such as eth1 10.0.0.1/30, or none")},
                    [&](const QString &answer) { return applyAddresses(network, router, {}, answer); });
    };
    for (const IpPrefix &subnet : router.outline().ospfNetworks()) {
        if (std::ranges::none_of(router.addresses,
                                 [&](const auto &own) { return subnet.contains(own.second.address); }))
            ask(subnet.toString(),
                Tr::tr("OSPF runs on %1, where the config sets no address. Which interface and address are there?"));
    }
    // With a routing protocol, a gateway may be reached through it.
    const bool isStaticOnly = daemonsNeededBy(router.source->text).size() <= 3 && router.outline().neighbors.empty();
    std::set<IpAddress> asked;
    for (const auto &[prefix, gateway] : router.outline().staticRoutes) {
        if (isStaticOnly && !isLinkLocal(gateway) && !router.facing(gateway) && asked.insert(gateway).second)
            ask(gateway.toString(),
                Tr::tr("No address in the config faces the gateway %1. Which interface and address do?"));
    }
}

} // namespace

void completeAddresses(Network &network)
{
    for (Router &router : network.routers)
        addLiveAddresses(network, router);
    for (Router &router : network.routers)
        askForSources(network, router);
    askForCalledIds(network);
    NeighborAsker asker(network);
    for (Router &router : network.routers) {
        for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
            if (neighbor.address && !isLinkLocal(*neighbor.address) && isSingleHop(neighbor) &&
                !router.facing(*neighbor.address))
                asker.ask(router, neighbor);
        }
        askForSubnets(network, router);
    }
}

} // namespace labgate::inference

bool labgate::mattersToRouting(const FrrOutline &outline, const QString &interface, const QString &vrf,
                               const IpPrefix &address)
{
    const auto holds = [&](const std::optional<IpAddress> &other) { return other && address.contains(*other); };
    const auto bgp = outline.bgpFamilies.find({vrf, address.address.isIpv6()});
    const bool isAnnounced =
        bgp != outline.bgpFamilies.end() &&
        (bgp->second.connectedBy || std::ranges::count(bgp->second.networks, address.network()) > 0);
    const auto needsIt = [&](const OutlinedNeighbor &neighbor) {
        return holds(neighbor.address) || neighbor.name == interface ||
               neighbor.settings.value("update-source") == interface;
    };
    return interface == u"lo" || outline.interfaces.contains(interface) || isAnnounced ||
           (outline.usesEvpn && outline.vrfs.contains(vrf)) || std::ranges::any_of(outline.neighbors, needsIt) ||
           std::ranges::any_of(outline.staticRoutes, [&](const auto &route) { return holds(route.second); }) ||
           std::ranges::any_of(outline.ospfNetworks(),
                               [&](const IpPrefix &subnet) { return subnet.contains(address.address); });
}
