#include "Starter.h"

#include "core/Tr.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/NodeSetup.h"

namespace labgate::inference {
namespace {

using Kind = state::KernelDevice::Kind;

/// More would bury the others, and a fault that takes one route usually takes all of its sort.
constexpr size_t mostOfOneSort = 3;

bool hasSubnet(const Router &router, const IpPrefix &prefix)
{
    return std::ranges::any_of(router.addresses, [&](const auto &own) { return own.second.network() == prefix; });
}

/// Only a route map that goes by nothing but interfaces is followed.
bool surelyPermits(const FrrOutline &outline, const QString &routeMap, const QString &interface)
{
    for (const RouteMapEntry &entry : outline.routeMaps.value(routeMap)) {
        if (entry.doesMore)
            return false;
        if (entry.interface.isEmpty() || entry.interface == interface)
            return entry.permits;
    }
    return routeMap.isEmpty();
}

class RouteProposer
{
public:
    explicit RouteProposer(Starter &starter) : m_starter(starter), m_routers(starter.network.routers) {}

    void propose()
    {
        for (const Router &router : m_routers) {
            addDevices(router);
            addVnis(router);
            addOtherProtocols(router);
            addOwnRoutes(router);
        }
        for (const auto &[one, other, protocol] : m_starter.adjacencies) {
            addIgpRoute(one, other, protocol);
            addIgpRoute(other, one, protocol);
        }
        for (const Router &router : m_routers) {
            addBgpRoutes(router);
            addVpnRoutes(router);
            if (!router.source->runsFrr())
                addServerTraffic(router);
        }
        if (std::ranges::any_of(m_routers, [](const Router &router) { return router.source->runsFrr(); }))
            m_starter.add("kernels_take_every_route",
                          {{"kind", "invariant"}, {"type", "routes_installed"}, {"node", "group:frr"}});
    }

private:
    void expect(const Router &router, const QString &vrf, const IpPrefix &prefix)
    {
        if (m_expected.emplace(router.name(), vrf, prefix).second)
            m_starter.addInvariant(router, "has_" + prefix.toString(), "route_present",
                                   {{"prefix", json(prefix.toString())}}, vrf);
    }

    /// A kernel that lacks a sort of device leaves a twin whose sessions may all be up.
    void addDevices(const Router &router)
    {
        // Devices lie on each other, so one that was left out on purpose may take any other with it.
        const auto namesDevices = [](const QString &name) {
            static const QRegularExpression lines(R"(\A(ip link|ip tunnel|bridge|interface|vrf)\b)");
            return name.contains(lines) ||
                   (state::deviceKind(name) != Kind::Other && state::deviceKind(name) != Kind::Port);
        };
        if (std::ranges::any_of(exclusionsOf(router.name(), m_starter.network.choices.exclude), namesDevices))
            return;
        std::set<Kind> seen;
        QSet<QString> vrfs;
        for (const auto &[name, address] : router.addresses) {
            const QString vrf = m_starter.vrfOf(router, name);
            if (m_starter.isShut(router, name) || isLinkLocal(address.address))
                continue;
            if (router.isStacked(name) && !state::exitsOf(router.devices, name).isEmpty() &&
                seen.insert(router.devices.at(name).kind).second)
                m_starter.addInvariant(router, "has_" + name, "interface_state", {{"interface", json(name)}});
            if (!vrf.isEmpty() && router.source->runsFrr() && !vrfs.contains(vrf))
                expect(router, vrf, address.network());
            vrfs << vrf;
        }
    }

    std::set<qint64> vnisOf(const Router &router) const
    {
        std::set<qint64> vnis = m_starter.outline(router).vnis;
        for (const auto &[name, device] : router.devices) {
            if (device.kind == Kind::Vxlan && m_starter.outline(router).usesEvpn)
                vnis.insert(device.id);
        }
        std::erase_if(vnis, [](qint64 vni) { return vni < 1 || vni > 16777215; });
        return vnis;
    }

    void addVnis(const Router &router)
    {
        for (const qint64 vni : vnisOf(router))
            m_starter.addInvariant(router, QString("has_vni_%1").arg(vni), "evpn_vni_up", {{"vni", vni}});
        // Spines need no VNI, but some router of a fabric does.
        if (m_starter.outline(router).usesEvpn &&
            std::ranges::all_of(m_routers, [this](const Router &one) { return vnisOf(one).empty(); }))
            m_starter.addShow(router, "has_vni_devices", "evpn vni",
                              {{"matches", R"((?m)^\d+ +L2 |^\d+ +L3 +(?!None))"}});
    }

    /// A protocol whose block has `network` lines runs only on the interfaces that they name.
    bool runsOn(const End &end, const QRegularExpression &line) const
    {
        const Router *router = m_starter.routerNamed(end.node);
        const std::vector<ConfigLine> lines = configLines(router ? m_starter.config(*router) : QString());
        for (size_t i = 0; i < lines.size(); ++i) {
            if (!lines[i].words.join(' ').contains(line))
                continue;
            QStringList networks;
            for (size_t j = i + 1;
                 lines[i].words.front() == u"router" && j < lines.size() && lines[j].words.front() != u"router"; ++j)
                networks << (lines[j].words.front() == u"network" ? lines[j].words.mid(1, 1) : QStringList());
            const auto holdsIt = [&](const QString &network) {
                const auto subnet = IpPrefix::parse(network);
                return network == end.interface || std::ranges::any_of(router->addresses, [&](const auto &own) {
                           return subnet && own.first == end.interface && subnet->contains(own.second.address);
                       });
            };
            return networks.isEmpty() || std::ranges::any_of(networks, holdsIt);
        }
        return false;
    }

    /// Whether the protocol runs at both ends of one of its wires.
    bool hasNeighborWith(const Router &router, const QRegularExpression &line) const
    {
        return std::ranges::any_of(m_starter.network.wires, [&](const Wire &wire) {
            const End *own = findBy(wire.ends, router.name(), &End::node);
            return own && runsOn(*own, line) && std::ranges::any_of(wire.ends, [&](const End &end) {
                       return end.node != own->node && runsOn(end, line);
                   });
        });
    }

    void addOtherProtocols(const Router &router)
    {
        struct Sign {
            QString name;
            QRegularExpression line;
            QString command;
            const char *output;
        };
        const auto line = [](const QString &words) { return QRegularExpression(R"((?m)^\s*)" + words + R"(\b)"); };
        static const std::vector<Sign> signs{
            {"has_an_ldp_neighbor", line("mpls ldp"), "mpls ldp neighbor", "OPERATIONAL"},
            {"has_segment_labels", line("segment-routing on"), "mpls table", R"(SR \()"},
            {"learns_by_rip", line("router rip"), "ip rip status", R"((?m)^ +[\d.]+ +\d+ +\d+ +\d+ +\d\d:)"},
            {"learns_by_ripng", line("router ripng"), "ipv6 ripng status", "(?m)^ +fe80:"},
            {"has_a_babel_neighbor", line("router babel"), "babel neighbor", "(?m)^Neighbour "},
            {"has_an_eigrp_neighbor", line("router eigrp"), "ip eigrp neighbors", R"((?m)^\d+ +[\d.]+ )"},
            {"has_an_openfabric_neighbor", line("router openfabric"), "openfabric neighbor", R"( Up +\d)"},
            {"has_a_pim_neighbor", line("ip pim(?: sm)?$"), "ip pim neighbor", R"(\d\d:\d\d:\d\d)"}};
        for (const Sign &sign : signs) {
            if (m_starter.config(router).contains(sign.line) && hasNeighborWith(router, sign.line))
                m_starter.addShow(router, sign.name, sign.command, {{"matches", sign.output}});
        }
        static const QSet<QString> unchecked{"pim6d", "nhrpd", "vrrpd", "pbrd", "pathd"};
        for (const QString &daemon : daemonsNeededBy(m_starter.config(router))) {
            if (unchecked.contains(daemon))
                m_starter.network.draft.advise(router.name(),
                                               Tr::tr("No starter check looks at what %1 does.").arg(daemon));
        }
    }

    /// A twin can have all its sessions up and still lack what production has outside its configs.
    void addOwnRoutes(const Router &router)
    {
        const FrrOutline &outline = m_starter.outline(router);
        for (const auto &[instance, family] : outline.bgpFamilies) {
            const QString table = "bgp" +
                                  (instance.first.isEmpty() ? QString() : " vrf " + usableName(instance.first)) +
                                  (instance.second ? " ipv6 unicast " : " ipv4 unicast ");
            for (const IpPrefix &network : std::set(family.networks.begin(), family.networks.end())) {
                if (!hasSubnet(router, network))
                    m_starter.addShow(router, "originates_" + network.toString(), table + network.toString(),
                                      {{"contains", ", valid, sourced"}});
            }
        }
        for (const auto &[vrf, prefix] :
             std::span(outline.staticPrefixes).first(std::min(outline.staticPrefixes.size(), mostOfOneSort)))
            expect(router, vrf, prefix);
    }

    bool filtersIgp(const Router &router) const
    {
        static const QRegularExpression filter(
            R"((?m)^\s*(?:ip(?:v6)? protocol (?!bgp)|area \S+ (?:range|stub|nssa|\w+-list)|distance))");
        return m_starter.config(router).contains(filter);
    }

    /// One route of the neighbour for each router and protocol shows that the adjacencies carry routes.
    void addIgpRoute(const End &near, const End &far, const QString &protocol)
    {
        const Router &learner = *m_starter.routerNamed(near.node);
        const Router &owner = *m_starter.routerNamed(far.node);
        const QString key = learner.name() + ' ' + protocol;
        if (m_served.contains(key) || filtersIgp(learner) || filtersIgp(owner))
            return;
        // OSPF announces a loopback's address alone, whatever its mask, and IS-IS keeps levels apart.
        const bool isIpv6 = protocol == u"ospf6";
        for (const auto &[interface, address] : owner.addresses) {
            const bool fits = interface == u"lo" ? address.length == address.address.bits()
                                                 : protocol != u"isis" && address.length < address.address.bits() - 2;
            if (fits && address.address.isIpv6() == isIpv6 && !isLinkLocal(address.address) &&
                !hasSubnet(learner, address.network()) && m_starter.runs(owner, interface, protocol) &&
                m_starter.vrfOf(owner, interface) == m_starter.vrfOf(owner, far.interface) &&
                (protocol != u"isis" || m_starter.config(owner).contains("ip router isis"))) {
                m_served << key;
                return expect(learner, m_starter.vrfOf(learner, near.interface), address.network());
            }
        }
    }

    /// The connected subnets that a BGP instance is sure to originate, loopbacks first.
    std::vector<IpPrefix> originatedBy(const Router &router, const QString &instance, bool isIpv6) const
    {
        const FrrOutline &outline = m_starter.outline(router);
        const auto found = outline.bgpFamilies.find({instance, isIpv6});
        std::vector<IpPrefix> prefixes;
        if (found == outline.bgpFamilies.end() || found->second.isFiltered)
            return prefixes;
        const OutlinedFamily &family = found->second;
        for (const auto &[interface, address] : router.addresses) {
            const bool isChosen = std::ranges::count(family.networks, address.network()) > 0 ||
                                  (family.connectedBy && surelyPermits(outline, *family.connectedBy, interface));
            if (isChosen && address.address.isIpv6() == isIpv6 && !isLinkLocal(address.address) &&
                !address.toString().startsWith("169.254.") && m_starter.vrfOf(router, interface) == instance &&
                !m_starter.isShut(router, interface))
                prefixes.insert(interface == u"lo" ? prefixes.begin() : prefixes.end(), address.network());
        }
        return prefixes;
    }

    bool passesAll(const Router &router, const OutlinedNeighbor &neighbor, const QString &family,
                   const QString &direction) const
    {
        static const QRegularExpression limit("maximum-prefix|advertise-map|local-as");
        const QStringList keys = neighbor.settings.keys();
        return m_starter.isMeantUp(router, neighbor) && neighbor.view.isEmpty() &&
               neighbor.activeFamilies.contains(family) && !neighbor.needsPolicy && keys.filter(limit).isEmpty() &&
               std::ranges::none_of(
                   keys, [&](const QString &key) { return key.startsWith(family) && key.endsWith(direction); });
    }

    void addBgpRoutes(const Router &learner)
    {
        for (const OutlinedNeighbor &neighbor : m_starter.outline(learner).neighbors) {
            const Router *owner = m_starter.routerNamed(m_starter.peerOf(learner, neighbor));
            std::vector<const OutlinedNeighbor *> backs;
            for (size_t i = 0; owner && owner != &learner && i < m_starter.outline(*owner).neighbors.size(); ++i) {
                if (const OutlinedNeighbor &back = m_starter.outline(*owner).neighbors[i];
                    m_starter.peerOf(*owner, back) == learner.name())
                    backs.push_back(&back);
            }
            // With several sessions between the two, it is not known which answers this one.
            if (backs.size() != 1)
                continue;
            // A session over the other family may have no next hop to give.
            const bool isIpv6 = neighbor.address && neighbor.address->isIpv6();
            const QString family = isIpv6 ? QString("ipv6 unicast") : QString("ipv4 unicast");
            const QString key = QStringList{learner.name(), neighbor.vrf, family}.join(' ');
            const auto own = m_starter.outline(learner).bgpFamilies.find({neighbor.vrf, isIpv6});
            const bool filters = own != m_starter.outline(learner).bgpFamilies.end() && own->second.isFiltered;
            if (m_served.contains(key) || filters || !passesAll(learner, neighbor, family, " in") ||
                !passesAll(*owner, *backs.front(), family, " out"))
                continue;
            if (expectFirst(learner, neighbor.vrf, originatedBy(*owner, backs.front()->vrf, isIpv6)))
                m_served << key;
        }
    }

    bool expectFirst(const Router &learner, const QString &vrf, const std::vector<IpPrefix> &prefixes)
    {
        const auto foreign = std::ranges::find_if(prefixes, [&](const IpPrefix &prefix) {
            return std::ranges::none_of(learner.addresses, [&](const auto &own) {
                return own.second.network() == prefix && m_starter.vrfOf(learner, own.first) == vrf;
            });
        });
        if (foreign != prefixes.end())
            expect(learner, vrf, *foreign);
        return foreign != prefixes.end();
    }

    /// What a VRF takes from others, through the VPN table or directly.
    void addVpnRoutes(const Router &learner)
    {
        for (const auto &[instance, family] : m_starter.outline(learner).bgpFamilies) {
            const auto &[vrf, isIpv6] = instance;
            if (family.isFiltered)
                continue;
            for (const QString &source : family.importedVrfs)
                expectFirst(learner, vrf, originatedBy(learner, source, isIpv6));
            size_t count = 0;
            for (size_t i = 0; !family.importTargets.isEmpty() && count < mostOfOneSort && i < m_routers.size(); ++i) {
                for (const auto &[other, exported] : m_starter.outline(m_routers[i]).bgpFamilies) {
                    if (other.second == isIpv6 && setOf(exported.exportTargets).intersects(setOf(family.importTargets)))
                        count += expectFirst(learner, vrf, originatedBy(m_routers[i], other.first, isIpv6)) ? 1 : 0;
                }
            }
        }
    }

    size_t wireOf(const Router &router, const QString &interface) const
    {
        return m_starter.network.wirePositions.value(router.name() + ':' + interface);
    }

    /// A server means to reach its gateways, the servers of its subnet, and those that it has a route of their own to.
    void addServerTraffic(const Router &server)
    {
        const Network &network = m_starter.network;
        const bool knowsAllNodes = std::ranges::all_of(network.source.cables, [&](const Cable &cable) {
            return std::ranges::all_of(
                cable, [&](const QString &end) { return m_starter.routerNamed(end.section(':', 0, 0)); });
        });
        const auto ping = [&](const QString &name, const IpAddress &target) {
            const auto isSame = [&](const Json &test) {
                return JsonView(test)["src"].text() == server.name() &&
                       JsonView(test)["dst"].text() == target.toString();
            };
            if (std::ranges::none_of(m_starter.tests, isSame))
                m_starter.add(server.name() + "_reaches_" + name, {{"kind", "ping"},
                                                                   {"timeout_s", pingSeconds},
                                                                   {"src", json(server.name())},
                                                                   {"dst", json(target.toString())}});
        };
        std::vector<IpPrefix> routed;
        for (const QString &text : server.setup) {
            const SetupCommand command = *SetupCommand::parse(text);
            const auto gateway = command.object == u"route" ? IpAddress::parse(command.after("via")) : std::nullopt;
            if (gateway && !isLinkLocal(*gateway))
                ping("its_gateway", *gateway);
            if (const auto prefix = IpPrefix::parse(command.arguments.value(1));
                gateway && prefix && prefix->length > 0 && knowsAllNodes)
                routed.push_back(*prefix);
        }
        size_t count = 0;
        for (const Router &other : std::span(m_routers).subspan(size_t(&server - m_routers.data()) + 1)) {
            if (other.source->runsFrr() || other.addresses.empty() || count == mostOfOneSort)
                continue;
            const IpAddress target = other.addresses.front().second.address;
            const bool isBeside = server.facing(target) && server.facing(target)->second.address != target &&
                                  !isLinkLocal(target) &&
                                  (m_hasBridges || wireOf(server, server.facing(target)->first) ==
                                                       wireOf(other, other.addresses.front().first));
            if (isBeside ||
                std::ranges::any_of(routed, [&](const IpPrefix &prefix) { return prefix.contains(target); })) {
                ping(other.name(), target);
                ++count;
            }
        }
    }

    Starter &m_starter;
    const std::vector<Router> &m_routers;
    /// Without any, a subnet on two wires is two networks.
    const bool m_hasBridges = std::ranges::any_of(m_routers, [](const Router &router) {
        return std::ranges::any_of(
            router.devices, [](const auto &entry) { return entry.second.kind == state::KernelDevice::Kind::Bridge; });
    });
    std::set<std::tuple<QString, QString, IpPrefix>> m_expected;
    /// The routers that have a check for a protocol.
    QSet<QString> m_served;
};

} // namespace

void addRouteChecks(Starter &starter)
{
    RouteProposer(starter).propose();
}

} // namespace labgate::inference
