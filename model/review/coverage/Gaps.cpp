#include "Gaps.h"

#include "RouterChange.h"
#include "TrialRoutes.h"
#include "core/Tr.h"
#include "review/compare/Versions.h"

#include <list>

namespace labgate::review {
namespace {

/// Decides which routes are announced, and by whom. Each prefix serves one clause.
class TrialPlanner
{
public:
    TrialPlanner(const ObservedVersion &before, const ObservedVersion &after) : m_versions{&before, &after}
    {
        for (const ObservedVersion *version : m_versions) {
            for (const auto &[key, fact] : version->state.facts) {
                if (const auto prefix = prefixOf(key))
                    m_inUse.insert(*prefix);
            }
            for (const QString &address : version->state.owners.keys()) {
                if (const auto parsed = IpAddress::parse(address))
                    m_addresses.insert(*parsed);
            }
        }
    }

    void addRouteFor(const RouterChange &router, RouterChange::OpenClause &open)
    {
        // Making a route takes time in proportion to the length of the policy.
        constexpr quint32 mostRoutes = 2000;
        constexpr size_t mostSites = 8;
        const PolicyChange &change = open.change;
        if (m_serial == mostRoutes)
            return;
        ++m_serial;
        size_t tried = 0;
        for (const auto &[source, site] : sourcesFor(router, change)) {
            if (++tried > mostSites)
                return;
            const QString asNumber = m_versions[0]->state.speakers[source].asNumber;
            const bool isExternal = asNumber != m_versions[0]->state.speakers[router.node()].asNumber;
            auto route = makeTrialRoute(change, {*site, router.policies(change.isAfter),
                                                 router.policies(!change.isAfter), isExternal ? asNumber : QString(),
                                                 [this](const IpPrefix &prefix) { return costOf(prefix); }, m_serial});
            if (!route)
                continue;
            // It has to win over a route that the source has already.
            constexpr quint32 preferred = 1000;
            if (m_inUse.contains(route->first) && !route->second.localPreference)
                route->second.localPreference = preferred;
            plan[source].insert(*route);
            purposes[route->first] = change.heading();
            open.trial = route->first;
            open.site = site;
            return;
        }
    }

    TrialPlan plan;
    std::map<IpPrefix, QString> purposes;

private:
    /// A neighbour sends the route to an inbound filter. For any other use, the router is given it directly.
    /// Stubs come first, since they pass on all that they have.
    std::vector<std::pair<QString, const Site *>> sourcesFor(const RouterChange &router,
                                                             const PolicyChange &change) const
    {
        std::vector<std::pair<QString, const Site *>> sources;
        for (const Site *site : change.sites) {
            const Statement &line = site->statement;
            const auto *session = router.view(change.isAfter).sessionOf(line);
            const bool takesBgp =
                site->kind == Site::Kind::Routing && (line.words.contains("bgp") || line.words.front() == u"table-map");
            if (!line.vrf().isEmpty() || !(site->filtersNeighbor() ? session != nullptr : takesBgp))
                continue;
            const QString source = site->kind == Site::Kind::Inbound ? session->second.peer : router.node();
            if (std::ranges::all_of(m_versions, [&](const ObservedVersion *version) {
                    return !version->state.speakers[source].asNumber.isEmpty();
                }))
                sources.emplace_back(source, site);
        }
        std::ranges::stable_partition(
            sources, [&](const auto &one) { return bool(m_versions[0]->written.node(one.first)->stub); });
        return sources;
    }

    /// A prefix of the lab's own, and even more one that holds a node's address, disturbs what is there.
    std::optional<int> costOf(const IpPrefix &prefix) const
    {
        if (purposes.contains(prefix))
            return {};
        const auto next = m_addresses.lower_bound(prefix.address);
        return int(m_inUse.contains(prefix)) + 2 * int(next != m_addresses.end() && prefix.contains(*next));
    }

    std::array<const ObservedVersion *, 2> m_versions;
    std::set<IpPrefix> m_inUse;
    std::set<IpAddress> m_addresses;
    quint32 m_serial = 0;
};

Result<std::vector<Difference>> tryOpenClauses(std::list<RouterChange> &routers, const ObservedVersion &before,
                                               const ObservedVersion &after, std::optional<Milliseconds> settleTimeout,
                                               const RunContext &context)
{
    QStringList names;
    for (RouterChange &router : routers) {
        if (!router.openClauses().empty())
            names << router.node();
    }
    if (names.isEmpty() || !before.lab || !after.lab)
        return std::vector<Difference>();
    TrialPlanner planner(before, after);
    for (RouterChange &router : routers) {
        for (RouterChange::OpenClause &open : router.openClauses())
            planner.addRouteFor(router, open);
    }
    if (planner.plan.empty())
        return std::vector<Difference>();

    context.report(event::PhaseBegan{Tr::tr("Announcing trial routes for the clauses that no route has met")});
    std::array<TrialOutcome, 2> outcomes;
    LABGATE_TRY(forEachParallel(outcomes.size(), outcomes.size(), [&](size_t i) -> Result<> {
        auto outcome =
            LABGATE_GET(runTrial(i == 0 ? before : after, planner.plan, names, settleTimeout, context.silent()));
        outcomes[i] = std::move(outcome);
        return {};
    }));
    for (RouterChange &router : routers)
        router.noteTrial(outcomes[0], outcomes[1]);
    return compareTrials(before.state, after.state, std::move(outcomes[0].state), std::move(outcomes[1].state),
                         planner.purposes);
}

std::vector<Difference> unmetRulesIn(const QStringList &firewalls,
                                     const std::array<const ObservedVersion *, 2> &versions, const TrafficPlan &plan,
                                     const RunContext &context)
{
    std::array<std::vector<UnmetRule>, 2> unmet;
    (void)forEachParallel(unmet.size(), unmet.size(), [&](size_t i) {
        unmet[i] = unmetRules(*versions[i], versions[1 - i]->state, firewalls, plan, context);
        return Result<>();
    });
    std::map<std::pair<QString, QString>, std::array<QStringList, 2>> byChain;
    for (const bool side : {false, true}) {
        for (const UnmetRule &one : unmet[side])
            byChain[{one.node, one.chain}][side] << one.rule;
    }
    std::vector<Difference> differences;
    differences.reserve(byChain.size());
    for (const auto &[place, rules] : byChain)
        differences.push_back(unobservedDifference(place.first, place.second, rules[0].join('\n'), rules[1].join('\n'),
                                                   Tr::tr("no probe was seen to match it")));
    return differences;
}

} // namespace

Result<Gaps> findGaps(const std::vector<DeviceChange> &deviceChanges, const ObservedVersion &before,
                      const ObservedVersion &after, const TrafficPlan &plan, std::optional<Milliseconds> settleTimeout,
                      const RunContext &context)
{
    std::list<RouterChange> routers;
    QStringList firewalls;
    for (const DeviceChange &deviceChange : deviceChanges) {
        if (deviceChange.role == Role::Router && deviceChange.before != deviceChange.after)
            routers.emplace_back(deviceChange, before, after);
        else if (deviceChange.role == Role::Firewall)
            firewalls << deviceChange.node;
    }
    Gaps gaps{unmetRulesIn(firewalls, {&before, &after}, plan, context.silent())};
    auto tried = tryOpenClauses(routers, before, after, settleTimeout, context);
    if (context.stop.stop_requested())
        return cancelled();
    if (tried)
        std::ranges::move(*tried, std::back_inserter(gaps.differences));
    else
        gaps.limits << Tr::tr("The trial routes showed nothing. %1").arg(tried.error().message);
    for (const RouterChange &router : routers) {
        std::ranges::move(router.unobserved(), std::back_inserter(gaps.differences));
        std::ranges::move(router.untested(), std::back_inserter(gaps.untested));
    }
    return gaps;
}

} // namespace labgate::review
