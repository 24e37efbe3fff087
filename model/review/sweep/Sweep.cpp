#include "Sweep.h"

#include "checks/Suite.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/faults/Faults.h"
#include "review/Review.h"
#include "review/snapshot/Observing.h"

#include <QThread>

#include <algorithm>
#include <atomic>

namespace labgate::review {
namespace {

struct Health {
    Facts traffic;
    QMap<QString, Outcome> checks;
};

std::vector<Damage> damageBetween(const Health &healthy, const Health &now, const QString &stoppedNode = {})
{
    std::vector<Damage> damage;
    for (const auto &[key, fact] : healthy.traffic) {
        if (key.node == stoppedNode || key.subject == stoppedNode)
            continue;
        const auto found = now.traffic.find(key);
        const Row row{key, fact, found == now.traffic.end() ? Fact() : found->second};
        for (const bool opens : {false, true}) {
            QStringList services = row.changed();
            services.removeIf([&](const QString &service) { return row.hasLost(service) == opens; });
            const bool isAll = !opens && services.size() == fact.values.values().count("yes");
            if (!services.isEmpty())
                damage.push_back({{}, key.node, key.subject, isAll ? QString() : services.join(", "), opens});
        }
    }
    for (const auto &[name, outcome] : healthy.checks.asKeyValueRange()) {
        if (outcome == Outcome::Passed && now.checks[name] != Outcome::Passed && now.checks[name] != Outcome::NotRun)
            damage.push_back({.check = name});
    }
    return damage;
}

std::vector<Failure> failuresOf(const Topology &topology)
{
    std::vector<Failure> failures;
    for (const Link &link : topology.links) {
        QStringList endpoints = mapped(link.ports, &Port::endpoint);
        endpoints.sort();
        if (link.segment.isEmpty())
            failures.push_back({endpoints.join("<->"), endpoints});
        for (const QString &endpoint : link.segment.isEmpty() ? QStringList() : endpoints)
            failures.push_back({endpoint + "<->" + link.segment, {endpoint}});
    }
    for (const Node &node : topology.nodes) {
        if (node.type != NodeType::Host && node.type != NodeType::External)
            failures.push_back({node.name});
    }
    return failures;
}

/// The failures of one version, which several labs take from in turn.
struct Queue {
    const GateFile *file = nullptr;
    const Topology *baseline = nullptr;
    std::vector<Failure> failures;
    std::atomic<size_t> taken = 0;
    std::mutex mutex;
    Health healthy;
};

/// One lab that is broken and mended again and again.
class Victim
{
public:
    Victim(Queue &queue, const TrafficPlan &plan, const ReviewOptions &options, const RunContext &context)
        : m_queue(queue), m_plan(plan), m_options(options), m_context(context)
    {
    }

    Result<std::vector<Damage>> suffer(const Failure &failure)
    {
        // What an earlier failure left behind must not be blamed on this one.
        if (!m_lab || !recovers())
            LABGATE_TRY(boot());
        if (failure.endpoints.isEmpty())
            LABGATE_TRY(m_lab->faults().stopNode(failure.name, m_context));
        for (const QString &endpoint : failure.endpoints) {
            const Port *port = m_lab->topology().port(endpoint.section(':', 0, 0), endpoint.section(':', 1));
            LABGATE_TRY(m_lab->faults().setDown(*port, m_context));
        }
        const auto health = LABGATE_GET(examine({}));
        return damageBetween(m_healthy, health, failure.endpoints.isEmpty() ? failure.name : QString());
    }

private:
    Result<> boot()
    {
        m_lab.reset();
        const Topology &topology = m_queue.file->topology;
        m_lab = LABGATE_GET(Lab::boot(topology, m_context, m_options.speed));
        LABGATE_TRY(TieBreak(*m_lab, m_options.settleTimeout).settle(m_context));
        m_state = LABGATE_GET(takeLabSnapshot(*m_lab, labSubjectsOf(topology), m_context));
        m_healthy = LABGATE_GET(examine({}));
        const std::lock_guard lock(m_queue.mutex);
        m_queue.healthy = m_healthy;
        return {};
    }

    bool recovers()
    {
        if (!m_lab->faults().restore(m_context))
            return false;
        const auto health = examine(m_healthy.traffic);
        if (!health || !damageBetween(m_healthy, *health).empty())
            return false;
        const auto sessions = m_lab->sessions(m_context);
        return sessions && std::ranges::count(*sessions, true, &Session::up) == m_sessionsUp;
    }

    Result<Health> examine(const Facts &expected)
    {
        const auto sessions = LABGATE_GET(m_lab->settle(m_context, m_options.settleTimeout));
        if (expected.empty() && m_lab->faults().active().empty())
            m_sessionsUp = std::ranges::count(sessions, true, &Session::up);
        auto traffic = LABGATE_GET(probeTraffic(*m_lab, m_plan, m_state, expected, m_context));
        Health health{std::move(traffic)};
        for (const ResultNode &result :
             judgeChecks(*m_queue.file, *m_queue.baseline, *m_lab, Retrying::Never, m_context))
            health.checks[result.name] = result.outcome;
        if (m_context.stop.stop_requested())
            return cancelled();
        LABGATE_TRY(m_lab->checkAlive());
        return health;
    }

    Queue &m_queue;
    const TrafficPlan &m_plan;
    const ReviewOptions &m_options;
    const RunContext &m_context;
    std::unique_ptr<Lab> m_lab;
    Snapshot m_state;
    Health m_healthy;
    ptrdiff_t m_sessionsUp = 0;
};

/// Whether the healthy lab has what the damage would take away.
bool isAtStake(const Damage &damage, const Health &healthy)
{
    if (!damage.check.isEmpty())
        return healthy.checks[damage.check] == Outcome::Passed;
    const auto found = healthy.traffic.find({Area::Reachability, damage.from, damage.to});
    return found != healthy.traffic.end() &&
           found->second.values.values().contains(damage.opens ? QString("no") : QString("yes"));
}

std::vector<Difference> weaknessChanges(const std::vector<Failure> &failures, const Health &healthyAfter)
{
    const auto verdict = [](const char *word) { return Fact{{{attribute::state, QString::fromLatin1(word)}}}; };
    std::map<std::pair<bool, QStringList>, std::vector<Row>> groups;
    for (const Failure &failure : failures) {
        for (const bool isRemoved : {false, true}) {
            const auto &has = isRemoved ? failure.before : failure.after;
            QSet<QString> lacks;
            for (const Damage &damage : (isRemoved ? failure.after : failure.before).value_or(std::vector<Damage>()))
                lacks << damage.text();
            QStringList items;
            // What no longer works at all has not become safer.
            for (const Damage &damage : has.value_or(std::vector<Damage>())) {
                if (!lacks.contains(damage.text()) && (!isRemoved || isAtStake(damage, healthyAfter)))
                    items << damage.text();
            }
            for (const QString &item : items) {
                const Fact safe = verdict("unaffected");
                const Fact weak = verdict("affected");
                groups[{isRemoved, items}].push_back(
                    {{Area::Resilience, {}, item, failure.name}, isRemoved ? weak : safe, isRemoved ? safe : weak});
            }
        }
    }
    std::vector<Difference> differences;
    for (auto &[key, rows] : groups)
        differences.push_back(differenceOf(std::move(rows)));
    return differences;
}

/// Labs mostly wait for FRR's timers, so a core carries several; memory sets the other limit.
size_t labsFor(const Topology &topology)
{
    const auto cores = size_t(QThread::idealThreadCount());
    return std::clamp<size_t>(cores * 50 / std::max<size_t>(1, topology.nodes.size()), 1,
                              std::min<size_t>(cores * 4, 8));
}

} // namespace

QString Damage::text() const
{
    if (!check.isEmpty())
        return "check " + check;
    const QString pair = from + " → " + to;
    return services.isEmpty() ? pair : pair + (opens ? QString(" (lets in ") : QString(" (")) + services + ')';
}

Result<Sweep> sweepFailures(const GateFile &before, const GateFile *after, const TrafficPlan &plan,
                            const ReviewOptions &options, const RunContext &context)
{
    std::array<Queue, 2> queues{
        Queue{&before, &before.topology, failuresOf(before.topology)},
        Queue{after, &before.topology, after ? failuresOf(after->topology) : std::vector<Failure>()}};
    const size_t total = queues[0].failures.size() + queues[1].failures.size();
    const size_t width = std::min(total, labsFor(before.topology));
    const size_t versions = after ? 2 : 1;
    std::stop_source abandon;
    const std::stop_callback onStop(context.stop, [&] { abandon.request_stop(); });
    const RunContext quiet{abandon.get_token()};
    std::atomic<size_t> done = 0;
    std::optional<Error> firstError;
    (void)forEachParallel(std::max(width, versions), width, [&](size_t worker) {
        Queue &queue = queues[worker % versions];
        Victim victim(queue, plan, options, quiet);
        for (size_t i = 0; (i = queue.taken++) < queue.failures.size();) {
            Failure &failure = queue.failures[i];
            const auto damage = victim.suffer(failure);
            if (!damage && abandon.request_stop())
                firstError = damage.error().withContext(Tr::tr("With %1 down").arg(failure.name));
            if (!damage)
                break;
            (&queue == queues.data() ? failure.before : failure.after) = *damage;
            context.report(event::PhaseBegan{Tr::tr("Trying failures: %1 of %2").arg(++done).arg(total)});
        }
        return Result<>();
    });
    if (abandon.stop_requested())
        return firstError.value_or(cancelled());

    Sweep sweep{.failures = std::move(queues[0].failures), .labs = int(width)};
    for (Failure &failure : after ? std::span<Failure>() : sweep.failures)
        failure.after = failure.before;
    for (const Failure &failure : queues[1].failures) {
        const auto known = std::ranges::find(sweep.failures, failure.name, &Failure::name);
        (known == sweep.failures.end() ? sweep.failures.emplace_back(failure) : *known).after = failure.after;
    }
    const Health &healthy = queues[versions - 1].healthy;
    const auto arrives = [](const auto &pair) { return pair.second.values.values().contains("yes"); };
    const auto showsSomething = [&](const Health &health) {
        return health.checks.values().contains(Outcome::Passed) || std::ranges::any_of(health.traffic, arrives);
    };
    if (!showsSomething(queues[0].healthy) && !showsSomething(healthy))
        return Error{
            Tr::tr("The sweep has nothing to watch: no check passes and no traffic arrives in the healthy lab.")};
    sweep.differences = weaknessChanges(sweep.failures, healthy);
    return sweep;
}

} // namespace labgate::review
