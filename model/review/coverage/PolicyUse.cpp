#include "PolicyUse.h"

#include "PolicyChanges.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "review/snapshot/RouterView.h"

#include <algorithm>

namespace labgate::review {
namespace {

void countRouteMaps(JsonView maps, PolicyUse &use)
{
    for (const auto &[name, map] : maps.members()) {
        bool countsTries = map["disabledOptimization"].isTrue();
        for (const JsonView rule : map["rules"].items()) {
            const QString key = "route-map " + name + ' ' + rule["sequenceNumber"].text();
            const qint64 invoked = rule["invoked"].integer().value_or(0);
            use.hits[key] += invoked;
            if (invoked > 0 && countsTries && !rule["matchClauses"].items().empty())
                use.uncertain << key;
            countsTries |= invoked > 0 && rule["action"].text() != u"Exit routemap";
        }
    }
}

void countPrefixLists(const QString &family, JsonView lists, PolicyUse &use)
{
    for (const auto &[name, list] : lists.members()) {
        for (const JsonView entry : list["entries"].items()) {
            use.hits[family + " prefix-list " + name + ' ' + entry["sequenceNumber"].text()] +=
                entry["hitCount"].integer().value_or(0);
        }
    }
}

/// Judges clauses by FRR's counters, which are for the whole router, and by the routes at one site.
class Judge
{
public:
    Judge(const Policies &policies, const Site &site, const RouterView &router, const PolicyUse &use)
        : m_policies(policies), m_site(site), m_offer(router.offerAt(site)), m_use(use)
    {
    }

    bool matched(const PolicyChange &change) const
    {
        const Clause &clause = *change.clause;
        // A route that a list denies goes on past the clause that asked.
        const auto isTaken = [&](const Caller &caller) {
            const bool passesBy = &caller == &change.callers.back() && !clause.permits && caller.reference->isMatch();
            return passesBy || matchedInMap(*caller.map, *caller.clause);
        };
        if (m_offer.prefixes.empty() || !std::ranges::all_of(change.callers, isTaken))
            return false;
        if (change.policy->kind == PolicyKind::RouteMap)
            return matchedInMap(*change.policy, clause);
        return matchedInList(*change.policy, clause, change.testsPrefix(), change.counterpart);
    }

private:
    static QString keyOf(const Policy &policy, const Clause &clause)
    {
        return policy.id + ' ' + QString::number(clause.sequence);
    }

    bool matchedInMap(const Policy &map, const Clause &clause) const
    {
        if (m_use.hits.value(keyOf(map, clause)) == 0)
            return false;
        const auto isPassed = [&](const Reference &test) {
            const Policy *list = m_policies.find(test.policy);
            return !test.isMatch() ||
                   (list && std::ranges::any_of(list->clauses, [&](const Clause &entry) {
                        return entry.permits && matchedInList(*list, entry, test.testsPrefix(), nullptr);
                    }));
        };
        // Where tries are counted, a clause with one test has matched if its list has let a route through.
        if (m_use.uncertain.contains(keyOf(map, clause)))
            return clause.tests().size() == 1 && std::ranges::any_of(clause.references, &Reference::isMatch) &&
                   std::ranges::all_of(clause.references, isPassed);
        // A counter also holds the routes of other sites, and those that came and went while the lab settled.
        return !m_site.filtersNeighbor() || std::ranges::all_of(clause.references, isPassed);
    }

    bool matchedInList(const Policy &list, const Clause &entry, bool testsPrefix, const Clause *counterpart) const
    {
        if (!list.holdsPrefixes()) {
            const QSet<QString> &texts = list.kind == PolicyKind::AsPathList ? m_offer.asPaths : m_offer.communities;
            return std::ranges::any_of(texts, [&](const QString &text) {
                return entry.matches(text) && list.firstMatch(text) == &entry &&
                       !(counterpart && counterpart->matches(text));
            });
        }
        const bool isCounted = list.kind == PolicyKind::PrefixList;
        if (!entry.range || (isCounted && m_use.hits.value(keyOf(list, entry)) == 0))
            return false;
        if (!testsPrefix)
            return isCounted;
        const IpPrefix &network = entry.range->network;
        for (auto next = m_offer.prefixes.lower_bound(network);
             next != m_offer.prefixes.end() && network.contains(next->address); ++next) {
            const bool isCommon = counterpart && counterpart->range && counterpart->range->matches(*next);
            if (entry.range->matches(*next) && !isCommon && (isCounted || list.firstMatch(*next) == &entry))
                return true;
        }
        return false;
    }

    const Policies &m_policies;
    const Site &m_site;
    const RouterView::Offer &m_offer;
    const PolicyUse &m_use;
};

} // namespace

PolicyUse PolicyUse::since(const PolicyUse &earlier) const
{
    PolicyUse added = *this;
    for (auto [key, count] : added.hits.asKeyValueRange())
        count = std::max<qint64>(0, count - earlier.hits.value(key));
    return added;
}

Result<PolicyUse> readPolicyUse(Lab &lab, const QString &node, const RunContext &context)
{
    PolicyUse use;
    const auto daemons = LABGATE_GET((*lab.node(node))->daemons());
    for (const QString &daemon : daemons) {
        auto vty = LABGATE_GET((*lab.node(node))->vty(daemon, context.stop));
        // A daemon without policies refuses these, which leaves its clauses untested.
        for (const QString &family : QStringList{"route-map", "ip", "ipv6"}) {
            const bool isMaps = family == u"route-map";
            const auto listing =
                vty.json("show " + family + (isMaps ? QString(" json") : QString(" prefix-list detail json")));
            for (const auto &[owner, items] : (listing ? JsonView(*listing) : JsonView()).members()) {
                if (isMaps)
                    countRouteMaps(items, use);
                else
                    countPrefixLists(family, items, use);
            }
        }
    }
    return use;
}

bool wasMatched(const PolicyChange &change, const Policies &policies, const RouterView &router, const PolicyUse &use)
{
    return std::ranges::any_of(change.sites,
                               [&](const Site *site) { return Judge(policies, *site, router, use).matched(change); });
}

} // namespace labgate::review
