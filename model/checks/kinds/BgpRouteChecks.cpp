#include "Common.h"
#include "core/Regex.h"
#include "topology/Routes.h"

#include <algorithm>

namespace labgate {
namespace {

/// The path that BGP chose for a prefix.
struct BestPath {
    Json route;
    size_t position = 0;
    bool exists = false;

    JsonView operator[](const QString &key) const
    {
        return exists ? JsonView(route)["paths"].items()[position][key] : JsonView();
    }
    QString absence() const
    {
        return JsonView(route)["paths"].items().empty() ? Tr::tr("the prefix is not in BGP")
                                                        : Tr::tr("no path is usable");
    }
};

Result<BestPath> readBestPath(const YamlNode &values, Observer &observer)
{
    const QString &prefix = values["prefix"].text();
    auto route = observer.show(values["node"].text(), "show bgp " + unicastFamily(prefix) + ' ' + prefix);
    LABGATE_TRY(route);
    BestPath best{*std::move(route)};
    const auto paths = JsonView(best.route)["paths"].items();
    const auto chosen = std::ranges::find_if(paths, [](JsonView path) { return path["bestpath"]["overall"].isTrue(); });
    best.exists = chosen != paths.end();
    best.position = size_t(chosen - paths.begin());
    if (!best.exists && !observer.expectsPass)
        return Error{Tr::tr("%1 has no best path to %2, which proves nothing about its attributes. To check that "
                            "there is no route, use 'route_absent'.")
                         .arg(values["node"].text(), prefix)};
    return best;
}

Observation compareNumber(const YamlNode &values, const BestPath &best, JsonView actual, const QString &label,
                          const std::string &key)
{
    const qint64 expected = values["expected"].integer();
    const QString observed = !best.exists      ? best.absence()
                             : actual.exists() ? label + ' ' + actual.text()
                                               : Tr::tr("the path has no %1").arg(label);
    return {.holds = best.exists && actual.integer() == expected,
            .expected = Tr::tr("%1 has %2 %3").arg(values["prefix"].text(), label, QString::number(expected)),
            .observed = observed,
            .state = {{"prefix", json(values["prefix"].text())},
                      {"peer", json(best["peer"]["peerId"].text())},
                      {"expected_" + key, expected},
                      {"actual_" + key, actual.value()},
                      {"route_present", best.exists}},
            .meta = {{"expected_value", expected}, {"observed_value", actual.value()}}};
}

Result<Observation> observeMed(const YamlNode &values, Observer &observer)
{
    const auto best = readBestPath(values, observer);
    LABGATE_TRY(best);
    return compareNumber(values, *best, (*best)["metric"], Tr::tr("MED"), "med");
}

Result<Observation> observeLocalPreference(const YamlNode &values, Observer &observer)
{
    const auto best = readBestPath(values, observer);
    LABGATE_TRY(best);
    JsonView actual = (*best)["locPrf"];
    // A path without the attribute has the router's default, which only a table's heading shows.
    Result<Json> table;
    if (best->exists && !actual.exists()) {
        const QString &prefix = values["prefix"].text();
        LABGATE_TRY(table = observer.show(values["node"].text(),
                                          "show bgp " + unicastFamily(prefix) + ' ' + prefix + " longer-prefixes"));
        actual = JsonView(*table)["defaultLocPrf"];
        if (!actual.exists())
            return Error{Tr::tr("The router does not show its default local preference.")};
    }
    return compareNumber(values, *best, actual, Tr::tr("local preference"), "localpref");
}

Result<Observation> observeCommunity(const YamlNode &values, Observer &observer)
{
    const auto normal = [](QStringList communities) {
        for (QString &community : communities)
            community = canonicalCommunity(community);
        return communities;
    };
    const auto best = readBestPath(values, observer);
    LABGATE_TRY(best);
    const QStringList expected = normal(values["expected"].texts());
    const QStringList actual = normal((*best)["community"]["list"].texts());
    const auto carried =
        std::ranges::count_if(expected, [&](const QString &community) { return actual.contains(community); });
    const bool any = values["match"].text() == u"any";
    return Observation{
        .holds = any ? carried > 0 : carried == expected.size(),
        .expected =
            Tr::tr("%1 carries %2").arg(values["prefix"].text(), expected.join(any ? Tr::tr(" or ") : Tr::tr(" and "))),
        .observed = !best->exists      ? best->absence()
                    : actual.isEmpty() ? Tr::tr("no community")
                                       : actual.join(' '),
        .state = {{"prefix", json(values["prefix"].text())},
                  {"expected_communities", json(expected)},
                  {"actual_communities", json(actual)},
                  {"match", json(values["match"].text())},
                  {"route_present", best->exists}}};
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
    const auto best = readBestPath(values, observer);
    LABGATE_TRY(best);
    QStringList numbers;
    for (const JsonView segment : (*best)["aspath"]["segments"].items())
        numbers << segment["list"].texts();
    const QString path = numbers.join(' ');
    const auto found = findMatches(QString(values["as_path"].text()).replace('_', "(?:^| |$)"), path.toLatin1(), 1);
    LABGATE_TRY(found);
    return Observation{
        .holds = best->exists && found->count > 0,
        .expected = Tr::tr("the AS path of %1 matches %2").arg(values["prefix"].text(), values["as_path"].text()),
        .observed = !best->exists    ? best->absence()
                    : path.isEmpty() ? Tr::tr("an empty AS path")
                                     : path,
        .state = {{"prefix", json(values["prefix"].text())},
                  {"expected_as_path", json(values["as_path"].text())},
                  {"actual_as_path", json(path)},
                  {"route_present", best->exists}}};
}

Result<Observation> observeAdvertised(const YamlNode &values, Observer &observer, bool wanted)
{
    const QString &node = values["node"].text();
    const QString &peer = values["peer"].text();
    const QString &prefix = values["prefix"].text();
    const QString table = "show bgp " + unicastFamily(prefix);
    const auto peers = Observer(observer.target(), observer.context().silent()).bgpPeers(node, unicastFamily(prefix));
    LABGATE_TRY(peers);
    const QStringList neighbors = neighborsOf(node, peer, *peers, observer.topology());
    if (neighbors.isEmpty())
        return Error{Tr::tr("%1 has no BGP neighbour for %2 in %3.").arg(node, peer, unicastFamily(prefix))};
    QStringList advertised;
    for (const QString &neighbor : neighbors) {
        const auto routes = observer.show(node, table + " neighbors " + neighbor + " advertised-routes");
        LABGATE_TRY(routes);
        if (!JsonView(*routes)["advertisedRoutes"].isObject())
            return Error{Tr::tr("The answer has no 'advertisedRoutes'.")};
        for (const auto &route : JsonView(*routes)["advertisedRoutes"].members())
            advertised << route.first;
        // FRR lists an originated default route apart from the others.
        if (JsonView(*routes)["bgpOriginatingDefaultNetwork"].exists())
            advertised << JsonView(*routes)["bgpOriginatingDefaultNetwork"].text();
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
            .fields = {routerField(), Field("peer", FieldType::Node, Tr::tr("Peer")).required(), prefixField()},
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
         .fields = {routerField(), prefixField(), number},
         .observe = observeLocalPreference},
        {.id = "bgp_med_equals",
         .title = Tr::tr("MED"),
         .help = Tr::tr("The best path has this MED."),
         .fields = {routerField(), prefixField(), number},
         .retryFor = again,
         .observe = observeMed},
        {.id = "bgp_community",
         .title = Tr::tr("Community"),
         .help = Tr::tr("The best path carries a community, or any or all of a list."),
         .fields = {routerField(), prefixField(),
                    Field("expected", FieldType::Community, Tr::tr("Communities")).required().oneOrList(),
                    Field("match", FieldType::Choice, Tr::tr("Match"), Tr::tr("For a list of communities."))
                        .among({"any", "all"})},
         .retryFor = again,
         .validate = validateCommunity,
         .observe = observeCommunity},
        {.id = "bgp_as_path",
         .title = Tr::tr("AS path"),
         .help = Tr::tr("The best path's AS path matches a regular expression."),
         .fields = {routerField(), prefixField(),
                    Field("as_path", FieldType::Regex, Tr::tr("AS path"),
                          Tr::tr("'_' stands for the start, a space or the end."))
                        .required()},
         .retryFor = again,
         .observe = observeAsPath},
    };
}

} // namespace labgate
