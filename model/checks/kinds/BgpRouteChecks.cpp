#include "Common.h"
#include "VendorState.h"
#include "core/Regex.h"
#include "state/Frr.h"
#include "topology/Routes.h"

#include <algorithm>

namespace labgate {
namespace {

/// The path that BGP chose for a prefix.
struct BestPath : state::BgpPath {
    /// Why there is none.
    QString absence;
};

Result<std::vector<state::BgpPath>> readPaths(const YamlNode &values, Observer &observer, bool needsCommunities)
{
    const QString &node = values["node"].text();
    const QString &prefix = values["prefix"].text();
    if (!observer.vendorOf(node).isEmpty())
        return vendor::bgpPaths(observer, node, prefix, needsCommunities);
    const auto route = LABGATE_GET(observer.show(node, "show bgp " + unicastFamily(prefix) + ' ' + prefix));
    return state::frr::bgpPaths(route);
}

Result<BestPath> readBestPath(const YamlNode &values, Observer &observer, bool needsCommunities = false)
{
    const QString &prefix = values["prefix"].text();
    const std::vector<state::BgpPath> paths = LABGATE_GET(readPaths(values, observer, needsCommunities));
    const auto chosen = std::ranges::find_if(paths, &state::BgpPath::isBest);
    const BestPath best =
        chosen != paths.end()
            ? BestPath{*chosen}
            : BestPath{{}, paths.empty() ? Tr::tr("the prefix is not in BGP") : Tr::tr("no path is usable")};
    if (!best.isBest && !observer.expectsPass)
        return Error{Tr::tr("%1 has no best path to %2, which proves nothing about its attributes. To check that "
                            "there is no route, use 'route_absent'.")
                         .arg(values["node"].text(), prefix)};
    return best;
}

Observation compareNumber(const YamlNode &values, const BestPath &best, std::optional<qint64> actual,
                          const QString &label, const std::string &key)
{
    const qint64 expected = values["expected"].integer();
    const QString observed = !best.isBest ? best.absence
                             : actual     ? label + ' ' + QString::number(*actual)
                                          : Tr::tr("the path has no %1").arg(label);
    return {.holds = best.isBest && actual == expected,
            .expected = Tr::tr("%1 has %2 %3").arg(values["prefix"].text(), label, QString::number(expected)),
            .observed = observed,
            .state = {{"prefix", json(values["prefix"].text())},
                      {"peer", json(best.peer)},
                      {"expected_" + key, expected},
                      {"actual_" + key, actual ? Json(*actual) : Json()},
                      {"route_present", best.isBest}},
            .meta = {{"expected_value", expected}, {"observed_value", actual ? Json(*actual) : Json()}}};
}

Result<Observation> observeMed(const YamlNode &values, Observer &observer)
{
    const auto best = LABGATE_GET(readBestPath(values, observer));
    return compareNumber(values, best, best.med, Tr::tr("MED"), "med");
}

Result<Observation> observeLocalPreference(const YamlNode &values, Observer &observer)
{
    const auto best = LABGATE_GET(readBestPath(values, observer));
    std::optional<qint64> actual = best.localPreference;
    // A path without the attribute has the router's default, which only a table's heading shows.
    if (best.isBest && !actual && observer.vendorOf(values["node"].text()).isEmpty()) {
        const QString &prefix = values["prefix"].text();
        const Json answer = LABGATE_GET(observer.show(values["node"].text(), "show bgp " + unicastFamily(prefix) + ' ' +
                                                                                 prefix + " longer-prefixes"));
        const auto table = LABGATE_GET(state::frr::bgpTable(answer, state::frr::TableForm::Brief));
        actual = table.defaultLocalPreference;
    }
    if (best.isBest && !actual)
        return Error{Tr::tr("The router does not show its default local preference.")};
    return compareNumber(values, best, actual, Tr::tr("local preference"), "localpref");
}

Result<Observation> observeCommunity(const YamlNode &values, Observer &observer)
{
    const auto normal = [](QStringList communities) {
        for (QString &community : communities)
            community = canonicalCommunity(community);
        return communities;
    };
    const auto best = LABGATE_GET(readBestPath(values, observer, true));
    const QStringList expected = normal(values["expected"].texts());
    const QStringList actual = normal(best.communityList);
    const auto carried =
        std::ranges::count_if(expected, [&](const QString &community) { return actual.contains(community); });
    const bool any = values["match"].text() == u"any";
    return Observation{
        .holds = any ? carried > 0 : carried == expected.size(),
        .expected =
            Tr::tr("%1 carries %2").arg(values["prefix"].text(), expected.join(any ? Tr::tr(" or ") : Tr::tr(" and "))),
        .observed = !best.isBest       ? best.absence
                    : actual.isEmpty() ? Tr::tr("no community")
                                       : actual.join(' '),
        .state = {{"prefix", json(values["prefix"].text())},
                  {"expected_communities", json(expected)},
                  {"actual_communities", json(actual)},
                  {"match", json(values["match"].text())},
                  {"route_present", best.isBest}}};
}

void validateCommunity(const YamlNode &values, const Validation &validation)
{
    if (values["expected"].isList() && !values["match"].exists())
        validation.problems.error(values["expected"].span(),
                                  Tr::tr("A list of communities needs 'match: any' or 'match: all'."));
    if (!values["expected"].isList() && values["match"].exists())
        validation.problems.error(values["match"].span(), Tr::tr("'match' goes only with a list of communities."));
}

Result<Observation> observeAsPath(const YamlNode &values, Observer &observer)
{
    const auto best = LABGATE_GET(readBestPath(values, observer));
    const QString path = best.asNumbers.join(' ');
    const auto found =
        LABGATE_GET(findMatches(QString(values["as_path"].text()).replace('_', "(?:^| |$)"), path.toLatin1(), 1));
    return Observation{
        .holds = best.isBest && found.count > 0,
        .expected = Tr::tr("the AS path of %1 matches %2").arg(values["prefix"].text(), values["as_path"].text()),
        .observed = !best.isBest     ? best.absence
                    : path.isEmpty() ? Tr::tr("an empty AS path")
                                     : path,
        .state = {{"prefix", json(values["prefix"].text())},
                  {"expected_as_path", json(values["as_path"].text())},
                  {"actual_as_path", json(path)},
                  {"route_present", best.isBest}}};
}

Result<Observation> observeAdvertised(const YamlNode &values, Observer &observer, bool wanted)
{
    const QString &node = values["node"].text();
    const QString &peer = values["peer"].text();
    const QString &prefix = values["prefix"].text();
    const QString table = "show bgp " + unicastFamily(prefix);
    const auto peers = LABGATE_GET(observer.aside().bgpPeers(node, unicastFamily(prefix)));
    const QStringList neighbors = neighborsOf(node, peer, peers, observer.topology());
    if (neighbors.isEmpty())
        return Error{Tr::tr("%1 has no BGP neighbour for %2 in %3.").arg(node, peer, unicastFamily(prefix))};
    QStringList advertised;
    for (const QString &neighbor : neighbors) {
        if (!observer.vendorOf(node).isEmpty()) {
            advertised += LABGATE_GET(vendor::advertised(observer, node, neighbor, prefix));
            continue;
        }
        const Json routes = LABGATE_GET(observer.show(node, table + " neighbors " + neighbor + " advertised-routes"));
        const auto sent = LABGATE_GET(state::frr::neighborRoutes(routes, state::frr::RouteList::Advertised));
        for (const state::BgpPath &path : sent.paths)
            advertised << path.prefix;
        if (!sent.originatedDefault.isEmpty())
            advertised << sent.originatedDefault;
    }
    const bool found = advertised.contains(prefix);
    Observation seen{
        .holds = found == wanted,
        .expected =
            (wanted ? Tr::tr("%1 is advertised to %2") : Tr::tr("%1 is not advertised to %2")).arg(prefix, peer),
        .observed =
            found ? Tr::tr("it is advertised") : Tr::tr("it is not among the %1 advertised").arg(advertised.size()),
        .state = {{"prefix", json(prefix)}, {"peer", json(peer)}, {"advertised_routes", json(advertised.mid(0, 500))}}};
    if (wanted)
        seen.state["none_advertised"] = advertised.isEmpty();
    return seen;
}

CheckKind advertisementKind(const QString &id, const QString &title, const QString &help, bool wanted)
{
    return {.id = id,
            .title = title,
            .help = help,
            .fields = {routerField(), Field("peer", FieldType::Node, Tr::tr("Peer")).required(), prefixField(),
                       bgpInstanceField()},
            .observe = [wanted](const YamlNode &values, Observer &observer) {
                return observeAdvertised(values, observer, wanted);
            }};
}

} // namespace

std::vector<CheckKind> bgpRouteChecks()
{
    constexpr std::chrono::seconds again(2);
    const Field number = Field("expected", FieldType::Integer, Tr::tr("Value")).required().within(0, 4294967295.0);
    return {
        advertisementKind("route_advertised_to", Tr::tr("Route advertised"),
                          Tr::tr("The router sends the prefix to a peer."), true),
        advertisementKind("route_not_advertised_to", Tr::tr("Route not advertised"),
                          Tr::tr("The router keeps the prefix from a peer."), false),
        {.id = "bgp_localpref_equals",
         .title = Tr::tr("Local preference"),
         .help = Tr::tr("The best path has this local preference."),
         .fields = {routerField(), prefixField(), number, bgpInstanceField()},
         .observe = observeLocalPreference},
        {.id = "bgp_med_equals",
         .title = Tr::tr("MED"),
         .help = Tr::tr("The best path has this MED."),
         .fields = {routerField(), prefixField(), number, bgpInstanceField()},
         .retryFor = again,
         .observe = observeMed},
        {.id = "bgp_community",
         .title = Tr::tr("Community"),
         .help = Tr::tr("The best path carries a community, or any or all of a list."),
         .fields = {routerField(), prefixField(),
                    Field("expected", FieldType::Community, Tr::tr("Communities")).required().oneOrList(),
                    Field("match", FieldType::Choice, Tr::tr("Match"), Tr::tr("For a list of communities."))
                        .among({"any", "all"}),
                    bgpInstanceField()},
         .retryFor = again,
         .validate = validateCommunity,
         .observe = observeCommunity},
        {.id = "bgp_as_path",
         .title = Tr::tr("AS path"),
         .help = Tr::tr("The best path's AS path matches a regular expression."),
         .fields = {routerField(), prefixField(),
                    Field("as_path", FieldType::Regex, Tr::tr("AS path"),
                          Tr::tr("'_' stands for the start, a space or the end."))
                        .required(),
                    bgpInstanceField()},
         .retryFor = again,
         .observe = observeAsPath},
    };
}

} // namespace labgate
