#include "Common.h"
#include "VendorState.h"

namespace labgate {
namespace {

Result<Observation> sessionState(Observer &observer, const QString &node, const QString &neighbor,
                                 const BgpPeers &peers)
{
    const auto peer = std::ranges::find(peers, neighbor, &state::BgpPeer::neighbor);
    const auto read = LABGATE_GET(peer != peers.end() ? observer.bgpState(node, *peer) : QString("NotConfigured"));
    const QString &state = read;
    const bool up = state == u"Established";
    const QString cause = up || peer == peers.end() ? QString() : sessionFailure(observer, node, neighbor);
    return Observation{up,
                       Tr::tr("the session with %1 is Established").arg(neighbor),
                       state,
                       cause,
                       {{"peer", json(neighbor)}, {"state", json(state)}, {"last_error", json(cause)}}};
}

/// An address in normal form or, for an unnumbered session, one of the node's interfaces.
Result<QString> neighborOf(const QString &node, const QString &written, const Topology &topology)
{
    if (const auto address = IpAddress::parse(written))
        return address->toString();
    if (interfacesOf(node, topology).contains(written) || isExternal(node, topology))
        return written;
    return Error{Tr::tr("'%1' is neither an IP address nor an interface of %2.").arg(written, node) +
                 didYouMean(written, interfacesOf(node, topology))};
}

Validator neighborValidator(const QString &nodeKey)
{
    return [nodeKey](const YamlNode &values, const Validation &validation) {
        if (const auto known = neighborOf(values[nodeKey].text(), values["neighbor"].text(), validation.topology);
            !known)
            validation.problems.warn(values["neighbor"].span(), known.error().message);
    };
}

Result<Observation> observeSession(const QString &node, const QString &written, bool anyFamily, Observer &observer)
{
    const auto named = LABGATE_GET(neighborOf(node, written, observer.topology()));
    const QString neighbor = state::fullInterfaceName(named, state::interfaceNamesOf(observer.vendorOf(node)));
    auto peers = LABGATE_GET(observer.bgpPeers(node));
    std::vector<NamedObject> present = objectsIn(peers, node);
    std::erase_if(peers, [&](const state::BgpPeer &peer) {
        return peer.neighbor != neighbor || !(anyFamily || peer.isIpv4Unicast);
    });
    auto seen = LABGATE_GET(sessionState(observer, node, neighbor, peers));
    seen.present = std::move(present);
    if (peers.empty())
        seen.missing = {{NamedObject::Kind::BgpNeighbor, node, neighbor}};
    return seen;
}

Result<bool> hasAgreedOnEvpn(Observer &observer, const QString &node, const QString &neighbor)
{
    if (!observer.vendorOf(node).isEmpty()) {
        const Json session = vendor::bgpSession(observer, node, neighbor);
        if (!JsonView(session)["families"].exists())
            return Error{Tr::tr("The answer does not give the session's address families.")};
        return JsonView(session)["families"].texts().contains(u"l2VpnEvpn");
    }
    const auto details = LABGATE_GET(observer.show(node, "show bgp neighbors " + neighbor));
    return JsonView(details)[neighbor]["neighborCapabilities"]["multiprotocolExtensions"]["l2VpnEvpn"]
                            ["advertisedAndReceived"]
                                .isTrue();
}

Result<Observation> observeEvpnSession(const YamlNode &values, Observer &observer)
{
    const QString &node = values["node"].text();
    const auto peers = LABGATE_GET(observer.bgpPeers(node, "l2vpn evpn"));
    Observation seen = *sessionState(observer, node, values["peer"].text(), {});
    seen.missing = {peerAsNeighbor(node, values["peer"].text(), observer.topology())};
    for (const QString &neighbor : neighborsOf(node, values["peer"].text(), peers, observer.topology())) {
        if (seen.holds)
            break;
        seen = LABGATE_GET(sessionState(observer, node, neighbor, peers));
    }
    // A session can be up without both ends having agreed on the EVPN family.
    if (seen.holds) {
        const QString neighbor = JsonView(seen.state["peer"]).text();
        seen.holds = LABGATE_GET(hasAgreedOnEvpn(observer, node, neighbor));
        seen.observed = seen.holds ? seen.observed : QString("NoNeg");
        seen.cause = seen.holds ? QString() : Tr::tr("the peer does not offer the EVPN family");
    }
    seen.present = objectsIn(peers, node);
    seen.expected = Tr::tr("the EVPN session with %1 is Established").arg(values["peer"].text());
    seen.state = {
        {"peer", json(values["peer"].text())}, {"state", json(seen.observed)}, {"last_reset_reason", json(seen.cause)}};
    return seen;
}

auto expectedDownAt(const QString &key)
{
    return [key](const YamlNode &values, bool expectsPass) {
        const auto address = IpAddress::parse(values[key].text());
        return expectsPass ? QString() : address ? address->toString() : values[key].text();
    };
}

Field neighborField()
{
    return Field("neighbor", FieldType::Text, Tr::tr("Neighbour"),
                 Tr::tr("Its address or, if it is unnumbered, the interface."))
        .required()
        .deferred()
        .alias({"dst", "to"});
}

} // namespace

std::vector<CheckKind> bgpSessionChecks()
{
    constexpr std::chrono::seconds retry(15);
    return {
        {.id = "bgp_session_up",
         .title = Tr::tr("BGP session up"),
         .help =
             Tr::tr("The session with a neighbour is Established. An IPv4 neighbour must be active in IPv4 unicast."),
         .fields = {routerField(), neighborField(), bgpInstanceField()},
         .retryFor = retry,
         .validate = neighborValidator("node"),
         .sessionExpectedDown = expectedDownAt("neighbor"),
         .observe =
             [](const YamlNode &values, Observer &observer) {
                 const auto address = IpAddress::parse(values["neighbor"].text());
                 return observeSession(values["node"].text(), values["neighbor"].text(), !address || address->isIpv6(),
                                       observer);
             }},
        {.id = "bgp_neighbor",
         .isInvariant = false,
         .title = Tr::tr("BGP neighbour"),
         .help = Tr::tr("The session with a neighbour is Established, in any address family."),
         .fields = {nodeField("src", {"frr", "stub", "external"}), neighborField(), bgpInstanceField()},
         .retryFor = retry,
         .saysUpOrDown = true,
         .validate = neighborValidator("src"),
         .sessionExpectedDown = expectedDownAt("neighbor"),
         .observe =
             [](const YamlNode &values, Observer &observer) {
                 return observeSession(values["src"].text(), values["neighbor"].text(), true, observer);
             }},
        {.id = "evpn_bgp_session_up",
         .title = Tr::tr("EVPN session up"),
         .help = Tr::tr("The EVPN session with another node is Established."),
         .fields = {routerField(), Field("peer", FieldType::Node, Tr::tr("Peer")).required()},
         .sessionExpectedDown = expectedDownAt("peer"),
         .observe = observeEvpnSession},
    };
}

} // namespace labgate
