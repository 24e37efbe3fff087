#include "TrialRoutes.h"

#include "Trial.h"

#include <algorithm>

namespace labgate::review {
namespace {

using config::PrefixRange;

/// A route as the policy sees it.
struct Draft {
    IpPrefix prefix;
    QString asPath;
    QString communities;
    QString largeCommunities;
    /// The `match` lines without a list that it is made to pass.
    QStringList passes;

    const QString &textFor(const Policy &list) const
    {
        return list.kind == PolicyKind::AsPathList  ? asPath
               : list.kind == PolicyKind::LargeList ? largeCommunities
                                                    : communities;
    }
};

const Clause *decidingEntry(const Policy &list, const Draft &route)
{
    return list.holdsPrefixes() ? list.firstMatch(route.prefix) : list.firstMatch(route.textFor(list));
}

/// A test that the draft says nothing about is taken to fail, unless the route is meant for the clause.
bool matches(const Clause &clause, const Policies &policies, const Draft &route, bool isMeant,
             const Reference *except = nullptr)
{
    const auto passesList = [&](const Reference &test) {
        const Policy *list = policies.find(test.policy);
        if (!test.isMatch() || &test == except || !test.testsPrefix())
            return !test.isMatch() || isMeant;
        const Clause *entry = list ? decidingEntry(*list, route) : nullptr;
        return entry && entry->permits;
    };
    const auto passesLine = [&](const QString &line) {
        return !line.startsWith("match ") || isMeant || route.passes.contains(line);
    };
    return std::ranges::all_of(clause.references, passesList) && std::ranges::all_of(clause.lines, passesLine);
}

/// The first clause before `end` at which the route's way through the map is over.
const Clause *finalClause(const Policy &map, const Policies &policies, const Draft &route, const Clause *end = nullptr)
{
    const auto goesOn = [](const QString &line) { return line.startsWith("on-match") || line.startsWith("continue"); };
    for (const Clause &clause : map.clauses) {
        if (&clause == end)
            break;
        if (matches(clause, policies, route, false) && !(clause.permits && std::ranges::any_of(clause.lines, goesOn)))
            return &clause;
    }
    return nullptr;
}

const Clause *decidingClause(const Policy &policy, const Policies &policies, const Draft &route)
{
    return policy.kind == PolicyKind::RouteMap ? finalClause(policy, policies, route) : decidingEntry(policy, route);
}

/// The prefix of that length within the network whose free bits spell the number.
IpPrefix nthWithin(const IpPrefix &network, int length, quint32 number)
{
    QByteArray bytes = network.address.bytes().toByteArray();
    for (int bit = length - 1; bit >= network.length && number != 0; --bit, number >>= 1)
        bytes[bit / 8] = char(bytes[bit / 8] | int(number & 1) << (7 - bit % 8));
    return {IpAddress::fromBytes(bytes), length};
}

/// Global addresses that no filter of bogons names and that no network uses.
PrefixRange spareRange(bool isIpv6)
{
    const IpPrefix network = *IpPrefix::parse(isIpv6 ? QString("2e00::/16") : QString("44.128.0.0/10"));
    return {network, network.length, network.address.bits()};
}

void addPrefixesIn(const PrefixRange &range, quint32 serial, std::vector<IpPrefix> &prefixes)
{
    const bool isIpv6 = range.network.address.isIpv6();
    const IpPrefix spare = spareRange(isIpv6).network;
    if (range.shortest > range.longest)
        return;
    for (const int length :
         {std::clamp(isIpv6 ? 48 : 24, range.shortest, range.longest), range.longest, range.shortest}) {
        if (range.network.length <= spare.length && range.network.contains(spare.address))
            prefixes.push_back(length < spare.length ? IpPrefix{spare.address, length}.network()
                                                     : nthWithin(spare, length, serial));
        // The low numbers are those that a lab is most likely to use itself.
        for (const quint32 number : {~serial - 1, serial, serial + 1})
            prefixes.push_back(nthWithin(range.network, length, number));
    }
}

class Maker
{
public:
    Maker(const PolicyChange &change, const TrialSetting &setting)
        : m_change(change), m_setting(setting), m_policies(setting.policies),
          m_besides(m_policies.besides(setting.site))
    {
    }

    std::optional<Draft> make()
    {
        m_drafts = {Draft{.asPath = m_setting.firstAs}};
        aim();
        const QString family = m_setting.site.statement.family();
        const bool isIpv6 = family.startsWith("ipv6") || m_setting.site.statement.words.front() == u"ipv6";
        addPrefixesIn(spareRange(isIpv6), m_setting.serial, m_prefixes);

        // A route that another filter stops anyway shows the least.
        constexpr int costOfBeingStopped = 100;
        std::optional<std::pair<int, Draft>> best;
        for (const IpPrefix &prefix : m_prefixes) {
            const auto cost = prefix.address.isIpv6() == isIpv6 ? m_setting.costOf(prefix) : std::nullopt;
            for (size_t i = 0; cost && i < m_drafts.size() && !(best && best->first <= *cost); ++i) {
                Draft route = m_drafts[i];
                route.prefix = prefix;
                if (!meetsChange(route))
                    continue;
                const int total = *cost + (passesOthers(route) ? 0 : costOfBeingStopped);
                if (!best || total < best->first)
                    best = {total, route};
            }
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

private:
    /// Collects what the route could be made of, beginning with what the change itself asks for.
    void aim()
    {
        if (m_change.kind == PolicyChange::Kind::Miss && m_change.counterpart)
            aimAt(*m_change.counterpart, m_setting.others);
        else if (m_change.clause && m_change.policy->kind == PolicyKind::RouteMap)
            aimAt(*m_change.clause, m_policies);
        else if (m_change.clause)
            aimAtEntries(*m_change.policy, {m_change.clause});
        for (const Caller &caller : m_change.callers)
            aimAt(*caller.clause, m_policies, caller.reference);
        for (const Site *other : m_besides) {
            const Policy *filter = m_policies.find(other->reference.policy);
            const std::vector<Draft> plain = m_drafts;
            if (filter && filter->kind != PolicyKind::RouteMap)
                aimAtEntries(*filter, permitsOf(*filter));
            else if (filter && !permitsOf(*filter).empty())
                aimAt(*permitsOf(*filter).front(), m_policies);
            m_drafts.insert(m_drafts.end(), plain.begin(), plain.end());
        }
    }

    /// A few, which differ with the serial so that many routes can pass one long list.
    std::vector<const Clause *> permitsOf(const Policy &policy) const
    {
        constexpr size_t most = 4;
        std::vector<const Clause *> permits;
        for (size_t i = 0; i < policy.clauses.size() && permits.size() < most; ++i) {
            if (const Clause &clause = policy.clauses[(i + m_setting.serial) % policy.clauses.size()]; clause.permits)
                permits.push_back(&clause);
        }
        return permits;
    }

    void aimAt(const Clause &clause, const Policies &policies, const Reference *except = nullptr)
    {
        for (const Reference &test : clause.references) {
            const Policy *list = policies.find(test.policy);
            if (list && test.isMatch() && test.testsPrefix() && &test != except)
                aimAtEntries(*list, permitsOf(*list));
        }
        for (const QString &line : clause.lines.filter("match ")) {
            for (Draft &draft : m_drafts)
                draft.passes << line;
        }
    }

    void aimAtEntries(const Policy &list, const std::vector<const Clause *> &entries)
    {
        constexpr size_t mostDrafts = 48;
        QStringList texts;
        for (const Clause *entry : entries) {
            if (entry->range)
                addPrefixesIn(*entry->range, m_setting.serial, m_prefixes);
            else if (!list.holdsPrefixes())
                texts += examplesOf(*entry);
        }
        std::vector<Draft> drafts;
        for (const Draft &draft : m_drafts) {
            for (qsizetype i = 0; i < texts.size() && drafts.size() < mostDrafts; ++i)
                drafts.push_back(extended(draft, list.kind, texts[i]));
        }
        if (!drafts.empty())
            m_drafts = std::move(drafts);
    }

    static Draft extended(Draft draft, PolicyKind kind, const QString &text)
    {
        QString &field = kind == PolicyKind::AsPathList  ? draft.asPath
                         : kind == PolicyKind::LargeList ? draft.largeCommunities
                                                         : draft.communities;
        field = QString(text + ' ').startsWith(field + ' ') ? text : QString(field + ' ' + text).trimmed();
        return draft;
    }

    bool reaches(const Policy &map, const Clause &clause, const Draft &route) const
    {
        return !finalClause(map, m_policies, route, &clause);
    }

    bool meetsChange(const Draft &route) const
    {
        const auto leadsOn = [&](const Caller &caller) {
            return reaches(*caller.map, *caller.clause, route) &&
                   matches(*caller.clause, m_policies, route, true, caller.reference);
        };
        const Policy &policy = *m_change.policy;
        const Clause *clause = m_change.clause;
        const Clause *counterpart = m_change.counterpart;
        if (!clause)
            return !decidingClause(policy, m_policies, route);
        if (!std::ranges::all_of(m_change.callers, leadsOn))
            return false;
        if (m_change.kind == PolicyChange::Kind::Miss)
            return reaches(policy, *clause, route) && matches(*counterpart, m_setting.others, route, true) &&
                   !matches(*clause, m_policies, route, false);
        if (policy.kind == PolicyKind::RouteMap)
            return reaches(policy, *clause, route) && matches(*clause, m_policies, route, true);
        const bool isCommon =
            counterpart && (policy.holdsPrefixes() ? counterpart->range && counterpart->range->matches(route.prefix)
                                                   : counterpart->matches(route.textFor(policy)));
        return !isCommon && decidingEntry(policy, route) == clause;
    }

    bool passesOthers(const Draft &route) const
    {
        return std::ranges::all_of(m_besides, [&](const Site *other) {
            const Policy *filter = m_policies.find(other->reference.policy);
            const Clause *deciding = filter ? decidingClause(*filter, m_policies, route) : nullptr;
            return deciding && deciding->permits;
        });
    }

    const PolicyChange &m_change;
    const TrialSetting &m_setting;
    const Policies &m_policies;
    const std::vector<const Site *> m_besides;
    /// Each draft is tried with each prefix.
    std::vector<Draft> m_drafts;
    std::vector<IpPrefix> m_prefixes;
};

} // namespace

std::optional<std::pair<IpPrefix, RouteAttributes>> makeTrialRoute(const PolicyChange &change,
                                                                   const TrialSetting &setting)
{
    const auto draft = Maker(change, setting).make();
    RouteAttributes attributes;
    if (!draft || !attributes.setAsPath(draft->asPath.mid(setting.firstAs.size()).trimmed()) ||
        !attributes.addCommunities(draft->communities + ' ' + draft->largeCommunities))
        return {};
    for (const QString &line : draft->passes) {
        const QString value = line.section(' ', -1);
        if (line.startsWith("match metric "))
            attributes.med = value.toUInt();
        else if (line.startsWith("match local-preference "))
            attributes.localPreference = value.toUInt();
        else if (line.startsWith("match origin "))
            attributes.origin = value == u"igp" ? 0 : value == u"egp" ? 1 : 2;
    }
    return std::pair(draft->prefix, attributes);
}

} // namespace labgate::review
