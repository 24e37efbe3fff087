#include "PolicyChanges.h"

#include "Trial.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <deque>
#include <functional>

namespace labgate::review {
namespace {

/// One thing of each version, the baseline's first.
template <typename T>
using Both = std::array<T, 2>;

/// FRR follows no deeper chain of `call` lines.
constexpr size_t deepestCall = 10;

/// What a clause does, without the policies that it names.
QString outlineOf(const Clause &clause)
{
    QStringList lines = clause.lines;
    for (const Reference &reference : clause.references)
        lines << reference.role;
    lines.sort();
    return (clause.permits ? QString("permit ") : QString("deny ")) + clause.condition + lines.join('\n');
}

/// Whether it makes no difference which of two neighbouring clauses comes first.
bool commute(const Policy &policy, const Clause &one, const Clause &other)
{
    return one.permits == other.permits &&
           (policy.kind != PolicyKind::RouteMap || !one.permits || outlineOf(one) == outlineOf(other));
}

bool matchesAll(const Policy &policy)
{
    return std::ranges::any_of(policy.clauses, [&](const Clause &clause) {
        if (policy.holdsPrefixes())
            return clause.range && clause.range->shortest == 0 &&
                   clause.range->longest == clause.range->network.address.bits();
        return policy.kind == PolicyKind::RouteMap ? clause.tests().isEmpty() : clause.condition == u".*";
    });
}

/// Gives equal texts to the clauses of one version that treat every route alike.
class Meanings
{
public:
    explicit Meanings(const Policies &policies) : m_policies(policies) {}

    QString of(const Clause &clause)
    {
        QStringList named;
        for (const Reference &reference : clause.references)
            named << reference.role + of(m_policies.find(reference.policy));
        named.sort();
        return outlineOf(clause) + named.join('\n');
    }

    QString of(const Policy *policy)
    {
        if (!policy || m_digests.contains(policy))
            return m_digests.value(policy);
        // A route map may call itself.
        m_digests[policy] = "again";
        QCryptographicHash digest(QCryptographicHash::Sha256);
        for (const Clause &clause : policy->clauses)
            digest.addData(QString(of(clause) + jumpTarget(*policy, clause) + '\0').toUtf8());
        return m_digests[policy] = QString::fromLatin1(digest.result().toHex());
    }

    /// The position of the clause at which this one has a route go on.
    static QString jumpTarget(const Policy &policy, const Clause &clause)
    {
        static const QRegularExpression jump(R"(\A(on-match goto|continue) \d+\z)");
        const qsizetype line = clause.lines.indexOf(jump);
        if (line < 0)
            return {};
        const qint64 target = clause.lines[line].section(' ', -1).toLongLong();
        return QString::number(std::ranges::lower_bound(policy.clauses, target, {}, &Clause::sequence) -
                               policy.clauses.begin());
    }

private:
    const Policies &m_policies;
    QHash<const Policy *, QString> m_digests;
};

class Comparer
{
public:
    Comparer(const Policies &before, const Policies &after)
        : m_versions{&before, &after}, m_meanings{Meanings(before), Meanings(after)}
    {
    }

    /// An empty id stands for a version that has no such filter.
    void compareAt(const Both<QString> &ids, const Both<std::vector<const Site *>> &sites)
    {
        m_sites = sites;
        const Both<const Policy *> policies{m_versions[0]->find(ids[0]), m_versions[1]->find(ids[1])};
        compare(policies, {});
        for (const bool side : {false, true}) {
            if (policies[side] && ids[!side].isEmpty() && !matchesAll(*policies[side]))
                add(PolicyChange::Kind::Miss, side, policies, {}, {});
        }
    }

    std::vector<PolicyChange> changes;

private:
    using Callers = Both<std::vector<Caller>>;
    using Pair = Both<const Clause *>;

    void add(PolicyChange::Kind kind, bool side, const Both<const Policy *> &policies, const Pair &clauses,
             const Callers &callers)
    {
        changes.push_back({kind, side, policies[side], clauses[side], clauses[!side], callers[side], m_sites[side]});
    }

    /// Pairs the clauses that mean the same, then those that read the same, then those with one number.
    std::vector<Pair> pairsOf(const Both<const Policy *> &policies)
    {
        Both<std::vector<const Clause *>> left;
        for (const bool side : {false, true}) {
            for (size_t i = 0; policies[side] && i < policies[side]->clauses.size(); ++i)
                left[side].push_back(&policies[side]->clauses[i]);
        }
        std::vector<Pair> pairs;
        const auto pairBy = [&](const std::function<QString(const Clause &, bool)> &keyOf) {
            QHash<QString, std::deque<const Clause **>> waiting;
            for (const Clause *&old : left[0])
                waiting[keyOf(*old, false)].push_back(&old);
            for (const Clause *&now : left[1]) {
                if (auto &same = waiting[keyOf(*now, true)]; !same.empty()) {
                    pairs.push_back({std::exchange(*same.front(), nullptr), std::exchange(now, nullptr)});
                    same.pop_front();
                }
            }
            for (auto &clauses : left)
                std::erase(clauses, nullptr);
        };
        pairBy([&](const Clause &clause, bool side) { return m_meanings[side].of(clause); });
        pairBy([](const Clause &clause, bool) {
            QString text = outlineOf(clause);
            for (const Reference &reference : clause.references)
                text += reference.policy;
            return text;
        });
        pairBy([](const Clause &clause, bool) { return QString::number(clause.sequence); });
        for (const Clause *old : left[0])
            pairs.push_back({old, nullptr});
        for (const Clause *now : left[1])
            pairs.push_back({nullptr, now});
        return pairs;
    }

    /// Those of the lasting clauses that have changed places with one whose order matters.
    static std::vector<Pair> movedAmong(const Both<const Policy *> &policies, const std::vector<Pair> &lasting)
    {
        Both<std::vector<Pair>> orders{lasting, lasting};
        for (const bool side : {false, true}) {
            std::vector<Pair> &order = orders[side];
            std::ranges::sort(order, {}, [&](const Pair &pair) { return pair[side]; });
            for (auto run = order.begin(); run != order.end();) {
                const auto end = std::find_if(run, order.end(), [&, first = (*run)[side]](const Pair &pair) {
                    return !commute(*policies[side], *first, *pair[side]);
                });
                std::sort(run, end);
                run = end;
            }
        }
        std::vector<Pair> moved;
        for (size_t i = 0; i < lasting.size(); ++i) {
            if (orders[0][i] != orders[1][i])
                moved.push_back(orders[1][i]);
        }
        return moved;
    }

    void addEdit(bool side, const Both<const Policy *> &policies, Pair pair, const Callers &callers)
    {
        const Clause &clause = *pair[side];
        const Clause *other = pair[!side];
        const bool sameAction = other && other->permits == clause.permits;
        // An entry that was only widened or narrowed differs in the wider version alone.
        if (sameAction && clause.range && other->range && other->range->covers(*clause.range))
            return;
        const QStringList tests = clause.tests();
        if (other && std::ranges::any_of(tests, [&](const QString &test) { return !other->tests().contains(test); }))
            add(PolicyChange::Kind::Miss, side, policies, pair, callers);
        const bool isWithinOther =
            other && !clause.range && !clause.condition.isEmpty() &&
            std::ranges::all_of(examplesOf(clause), [&](const QString &text) { return other->matches(text); });
        pair[!side] = sameAction && !isWithinOther ? other : nullptr;
        add(PolicyChange::Kind::Clause, side, policies, pair, callers);
    }

    /// Compares the policies that the two clauses name in the same role.
    void descend(const Both<const Policy *> &maps, const Pair &pair, const Callers &callers)
    {
        std::map<QString, std::pair<Both<const Policy *>, Callers>> byRole;
        for (const bool side : {false, true}) {
            for (size_t i = 0; pair[side] && i < pair[side]->references.size(); ++i) {
                const Reference &reference = pair[side]->references[i];
                auto &[policies, inner] = byRole[reference.role];
                policies[side] = m_versions[side]->find(reference.policy);
                inner[side] = callers[side];
                inner[side].push_back({maps[side], pair[side], &reference});
            }
        }
        for (const auto &[role, named] : byRole) {
            if (std::max(named.second[0].size(), named.second[1].size()) <= deepestCall)
                compare(named.first, named.second);
        }
    }

    void compare(const Both<const Policy *> &policies, const Callers &callers)
    {
        if (m_meanings[0].of(policies[0]) == m_meanings[1].of(policies[1]))
            return;
        std::vector<Pair> lasting;
        for (const Pair &pair : pairsOf(policies)) {
            const auto outline = [&](bool side) {
                return outlineOf(*pair[side]) + Meanings::jumpTarget(*policies[side], *pair[side]);
            };
            const bool lasts = pair[0] && pair[1] && outline(false) == outline(true);
            if (lasts)
                lasting.push_back(pair);
            for (const bool side : {false, true}) {
                if (pair[side] && !lasts)
                    addEdit(side, policies, pair, callers);
            }
            descend(policies, pair, callers);
        }
        for (const Pair &pair : movedAmong(policies, lasting)) {
            add(PolicyChange::Kind::Moved, false, policies, {pair[0], nullptr}, callers);
            add(PolicyChange::Kind::Moved, true, policies, {nullptr, pair[1]}, callers);
        }
    }

    Both<const Policies *> m_versions;
    Both<Meanings> m_meanings;
    Both<std::vector<const Site *>> m_sites;
};

} // namespace

QString PolicyChange::heading() const
{
    return clause ? clause->heading : sites.front()->statement.words.join(' ');
}

bool PolicyChange::testsPrefix() const
{
    return policy->holdsPrefixes() && (callers.empty() || callers.back().reference->testsPrefix());
}

QString neighborKey(const Statement &statement)
{
    return statement.neighbor().isEmpty() ? QString() : statement.block() + ' ' + statement.neighbor();
}

std::vector<PolicyChange> policyChanges(const Policies &before, const Policies &after,
                                        const QSet<QString> &lastingNeighbors)
{
    const Both<const Policies *> versions{&before, &after};
    // The lines that go from the same old policy to the same new one are one change, unless no lab can observe them.
    std::map<std::pair<Both<QString>, bool>, Both<std::vector<const Site *>>> groups;
    for (const bool side : {false, true}) {
        for (const auto &[key, site] : versions[side]->sites) {
            const QString &id = site.reference.policy;
            const auto [first, last] = versions[!side]->sites.equal_range(key);
            const auto same =
                std::find_if(first, last, [&](const auto &other) { return other.second.reference.policy == id; });
            Both<QString> ids{id, id};
            // A neighbour that comes or goes with its filters shows as a session. Only edits to the filters are news.
            const QString neighbor = neighborKey(site.statement);
            if (first == last && !neighbor.isEmpty() && !lastingNeighbors.contains(neighbor)) {
                if (!side)
                    continue;
            } else if (same == last) {
                ids[!side] = first == last ? QString() : first->second.reference.policy;
            }
            groups[{ids, site.kind == Site::Kind::Unseen}][side].push_back(&site);
        }
    }
    Comparer comparer(before, after);
    for (const auto &[key, sites] : groups)
        comparer.compareAt(key.first, sites);
    std::erase_if(comparer.changes, [](const PolicyChange &change) { return change.sites.empty(); });
    return std::move(comparer.changes);
}

QStringList undefinedReferences(const Policies &policies)
{
    std::deque<std::pair<QString, const Reference *>> pending;
    for (const auto &[key, site] : policies.sites)
        pending.emplace_back(site.statement.words.join(' '), &site.reference);
    QStringList lines;
    QSet<const Policy *> visited;
    for (; !pending.empty(); pending.pop_front()) {
        const Policy *policy = policies.find(pending.front().second->policy);
        if (!policy)
            lines << pending.front().first;
        if (!policy || visited.contains(policy))
            continue;
        visited << policy;
        for (const Clause &clause : policy->clauses) {
            for (const Reference &reference : clause.references)
                pending.emplace_back(reference.line(), &reference);
        }
    }
    return distinct(lines);
}

} // namespace labgate::review
