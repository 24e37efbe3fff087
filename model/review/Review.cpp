#include "Review.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "lab/boot/Boot.h"
#include "review/compare/Versions.h"
#include "review/coverage/Gaps.h"
#include "review/production/Comparison.h"
#include "review/signoff/Marks.h"
#include "review/snapshot/Observing.h"
#include "review/steps/ChangeWatch.h"
#include "topology/configs/FrrConfigScan.h"
#include "topology/configs/NodeConfigs.h"

#include <algorithm>
#include <future>
#include <latch>

namespace labgate::review {
namespace {

/// One version of the network, once it has settled.
struct Seen {
    Snapshot state;
    std::vector<VerdictPair> verdicts;
    QHash<QString, PolicyUse> policies;
};

class Reviewer
{
public:
    Reviewer(Review &review, const ReviewOptions &options, const RunContext &context)
        : m_review(review), m_proposal(review.proposal), m_options(options), m_outer(context),
          m_onStop(context.stop, [this] { m_abandon.request_stop(); }), m_changed(review.proposal.changed)
    {
    }

    Result<> run()
    {
        findChangedNodes();
        phase(Tr::tr("Booting the baseline and the changed version"));
        // The ports to probe must be known before the baseline is looked at, and merged rules are among the
        // candidates'.
        Topology asWritten = m_changed.topology;
        for (const auto &[node, config] : m_proposal.candidates)
            reconfigure(asWritten, node, config);
        m_plan = planTraffic(m_proposal.baseline.topology, asWritten);

        auto baseline = inBackground(Tr::tr("The baseline"), &Reviewer::observeBaseline);
        std::future<void> fresh;
        if (attempt(Tr::tr("The change"), &Reviewer::readTargets)) {
            fresh = inBackground(Tr::tr("The changed version"), &Reviewer::observeFresh);
            attempt(Tr::tr("Working out the commands"), &Reviewer::deriveCommands);
        }
        baseline.get();
        if (m_review.wasApplied && !m_abandon.stop_requested())
            attempt(Tr::tr("Applying the change"), &Reviewer::observeApplied);
        if (fresh.valid())
            fresh.get();
        if (m_abandon.stop_requested())
            return m_error.value_or(cancelled());
        compare();
        LABGATE_TRY(addGaps());
        LABGATE_TRY(m_options.sweeps ? sweep() : Result<>());
        sortDifferences(m_review.differences);
        return {};
    }

private:
    using Step = Result<> (Reviewer::*)();

    void phase(const QString &text) const { m_outer.report(event::PhaseBegan{text}); }

    /// The first step that fails stops the others.
    bool attempt(const QString &title, Step step)
    {
        const Result<> result = (this->*step)();
        if (!result && m_abandon.request_stop())
            m_error = Error{result.error().withContext(title).message};
        return bool(result);
    }

    std::future<void> inBackground(const QString &title, Step step)
    {
        return std::async(std::launch::async, [=, this] { attempt(title, step); });
    }

    void findChangedNodes()
    {
        const Topology &before = m_proposal.baseline.topology;
        keepStubs(before, m_changed.topology);
        m_review.deviceChanges = changedNodes(before, m_changed.topology);
        for (const Subject &subject : subjectsOf(before)) {
            if (m_proposal.candidates.contains(subject.node))
                m_review.deviceChanges.push_back({subject.node, subject.role});
        }
        m_review.wasApplied = !m_review.deviceChanges.empty() && differOnlyInConfigs(before, m_changed.topology);
        for (DeviceChange &deviceChange : m_review.deviceChanges) {
            m_touched << deviceChange.node;
            deviceChange.excluded = excludedLinesOf(*before.node(deviceChange.node), before, ExcludedForm::Heads);
        }
    }

    /// A lab in which only the changed nodes run anything, to work on their configs.
    Result<std::unique_ptr<Lab>> bootBench(const Topology &whole) const
    {
        Topology topology = whole;
        for (Node &node : topology.nodes) {
            if (m_touched.contains(node.name)) {
                node.config = configOf(*whole.node(node.name), whole);
            } else if (node.runsFrr() || node.type == NodeType::Firewall) {
                node.type = NodeType::Linux;
                node.config.reset();
                node.stub.reset();
            }
        }
        return Lab::boot(topology, m_quiet, m_options.speed);
    }

    Result<> forEachDeviceChange(const std::function<Result<>(DeviceChange &)> &work) const
    {
        return forEachParallel(m_review.deviceChanges.size(), labParallelism(),
                               [&](size_t i) { return work(m_review.deviceChanges[i]); });
    }

    Result<> readInto(QString &config, Lab &lab, const DeviceChange &deviceChange) const
    {
        config = LABGATE_GET(readRunningConfig(**lab.node(deviceChange.node), deviceChange.role, m_quiet));
        return {};
    }

    /// Finds the running config that each changed node should end up with.
    Result<> readTargets()
    {
        if (m_review.deviceChanges.empty())
            return {};
        const bool merges = m_proposal.merges();
        for (const auto &[node, config] : merges ? Candidates() : m_proposal.candidates)
            reconfigure(m_changed.topology, node, config);
        m_targetBench = LABGATE_GET(bootBench(m_changed.topology));
        FileSet unused;
        if (merges) {
            if (const ResultNode applied = applyCandidates(m_proposal.candidates, *m_targetBench, m_quiet, unused);
                applied.isBad())
                return Error{applied.message};
        }
        LABGATE_TRY(forEachDeviceChange([&](DeviceChange &one) { return readInto(one.after, *m_targetBench, one); }));
        // The version is the lab's, and not one that the user named.
        for (const DeviceChange &deviceChange : merges ? m_review.deviceChanges : std::vector<DeviceChange>())
            reconfigure(m_changed.topology, deviceChange.node,
                        {QString(deviceChange.after).replace("frr version ", "! "), Tr::tr("merged config")});
        return {};
    }

    Result<> deriveCommands()
    {
        if (m_review.deviceChanges.empty())
            return {};
        const std::unique_ptr<Lab> target = std::move(m_targetBench);
        const auto origin = LABGATE_GET(bootBench(m_proposal.baseline.topology));
        LABGATE_TRY(forEachDeviceChange([&](DeviceChange &one) { return readInto(one.before, *origin, one); }));
        LABGATE_TRY(forEachParallel(2 * m_review.deviceChanges.size(), labParallelism(), [&](size_t i) -> Result<> {
            DeviceChange &one = m_review.deviceChanges[i / 2];
            if (one.before == one.after)
                return {};
            return i % 2 == 0 ? review::deriveCommands(one, *origin, m_quiet) : deriveRollback(one, *target, m_quiet);
        }));
        // The rollback has just given the target's nodes their old configs.
        return forEachDeviceChange([&](DeviceChange &one) {
            return m_proposal.merges() && one.role == Role::Router
                       ? preferWritten(one, m_proposal.candidates.at(one.node).text, *target, m_quiet)
                       : Result<>();
        });
    }

    Result<Snapshot> settledState(Lab &lab, const GateFile &file) const
    {
        TieBreak ties(lab, m_options.settleTimeout);
        LABGATE_TRY(ties.settle(m_quiet));
        LABGATE_TRY(solicitAdvertisements(lab));
        LABGATE_TRY(ties.release(m_quiet));
        std::vector<Subject> subjects = labSubjectsOf(file.topology);
        for (Subject &subject : subjects) {
            if (m_touched.contains(subject.node))
                subject.knownConfig.reset();
        }
        return takeLabSnapshot(lab, subjects, m_quiet);
    }

    Result<Seen> observe(Lab &lab, const GateFile &file, Result<Snapshot> state, const Facts &expected,
                         bool judges) const
    {
        LABGATE_TRY(state);
        Seen seen{*std::move(state)};
        for (const QString &node : m_touched) {
            auto use = LABGATE_GET(readPolicyUse(lab, node, m_quiet));
            seen.policies[node] = std::move(use);
        }
        auto traffic = LABGATE_GET(probeTraffic(lab, m_plan, seen.state, expected, m_quiet));
        seen.state.facts.merge(traffic);
        LABGATE_TRY(tracePaths(seen.state, lab, m_plan, m_quiet));
        auto verdicts = LABGATE_GET(judges ? judgeVersion(file, m_proposal.baseline.topology, lab, m_quiet)
                                           : std::vector<VerdictPair>());
        seen.verdicts = std::move(verdicts);
        LABGATE_TRY(lab.checkAlive());
        return seen;
    }

    static Result<> keep(Result<Seen> seen, Seen &place)
    {
        LABGATE_TRY(seen);
        place = *std::move(seen);
        return {};
    }

    Result<> observeBaseline()
    {
        auto lab = Lab::boot(m_proposal.baseline.topology, m_quiet, m_options.speed);
        auto state = lab ? settledState(**lab, m_proposal.baseline) : lab.error();
        if (state)
            chooseStubEnds(m_plan, *state, m_proposal.baseline.topology);
        m_planIsWhole.count_down();
        LABGATE_TRY(lab);
        m_lab = *std::move(lab);
        return keep(observe(*m_lab, m_proposal.baseline, std::move(state), {}, true), m_before);
    }

    Result<> observeFresh()
    {
        auto lab = LABGATE_GET(Lab::boot(m_changed.topology, m_quiet, m_options.speed));
        auto state = LABGATE_GET(settledState(*lab, m_changed));
        m_planIsWhole.wait();
        LABGATE_TRY(keep(observe(*lab, m_changed, std::move(state), {}, !m_review.wasApplied), m_fresh));
        m_review.speed = lab->clock().speed();
        const Json fidelity = labFidelity(*lab);
        m_review.frrVersion = JsonView(fidelity)["frr_version"].text();
        m_review.limits = JsonView(fidelity)["statement"].texts();
        // The speed leaves nothing untested, and the evidence states it. That fast-forward failed is still news.
        if (lab->clock().fallbackReason().isEmpty())
            m_review.limits.removeAll(lab->clock().statement());
        m_freshLab = std::move(lab);
        return {};
    }

    Result<> observeApplied()
    {
        const auto observeChanged = [this]() -> Result<Snapshot> {
            LABGATE_TRY(keep(observe(*m_lab, m_changed, settledState(*m_lab, m_changed), m_before.state.facts, true),
                             m_applied));
            return m_applied.state;
        };
        auto watched = watchChange({*m_lab, m_before.state, m_plan, m_options.settleTimeout, observeChanged,
                                    [this](const QString &text) { phase(text); }},
                                   m_review.deviceChanges, m_quiet);
        LABGATE_TRY(watched);
        m_watched = *std::move(watched);
        m_review.timeline = std::move(m_watched.timeline);
        return {};
    }

    /// A merged candidate cannot hold an excluded line, and its node's new config no longer has any.
    const Topology &writtenTopology() const
    {
        return m_proposal.merges() ? m_proposal.baseline.topology : m_changed.topology;
    }

    /// This is the last use of both labs.
    Result<> addGaps()
    {
        const std::unique_ptr<Lab> baseline = std::move(m_lab);
        const std::unique_ptr<Lab> fresh = std::move(m_freshLab);
        const bool isRestored =
            std::ranges::all_of(m_review.deviceChanges, &QString::isEmpty, &DeviceChange::rollbackLeaves);
        auto gaps = LABGATE_GET(findGaps(
            m_review.deviceChanges,
            {isRestored ? baseline.get() : nullptr, m_proposal.baseline.topology, m_before.state, m_before.policies},
            {fresh.get(), writtenTopology(), m_fresh.state, m_fresh.policies}, m_plan, m_options.settleTimeout,
            m_outer));
        std::ranges::move(gaps.differences, std::back_inserter(m_review.differences));
        m_review.untested = std::move(gaps.untested);
        m_review.limits += gaps.limits;
        return {};
    }

    void compare()
    {
        const Seen &after = m_review.wasApplied ? m_applied : m_fresh;
        std::vector<Difference> &differences = m_review.differences;
        differences = compareSnapshots(m_before.state, after.state);
        std::ranges::move(m_review.wasApplied ? compareSnapshots(after.state, m_fresh.state, Moment::AfterRestart)
                                              : unwatchedCommands(m_review.deviceChanges),
                          std::back_inserter(differences));
        std::ranges::move(m_watched.differences, std::back_inserter(differences));
        m_review.verdicts = mergeVerdicts(m_before.verdicts, after.verdicts);
        const Topology &before = m_proposal.baseline.topology;
        const Topology &written = writtenTopology();
        std::ranges::move(unobservedChanges(before, written, m_review.deviceChanges), std::back_inserter(differences));
        std::ranges::move(editsWithoutEffect(before, written,
                                             m_proposal.merges() ? m_proposal.candidates : Candidates(),
                                             m_review.deviceChanges),
                          std::back_inserter(differences));
        std::ranges::move(droppedChecks(m_review.verdicts, m_proposal.baseline, m_changed),
                          std::back_inserter(differences));
        for (const auto &[key, fact] : after.state.facts)
            ++m_review.compared[key.area];
        noteLimits();
    }

    void noteLimits()
    {
        QStringList &limits = m_review.limits;
        limits += m_before.state.unobserved + m_fresh.state.unobserved + m_watched.limits;
        limits.removeDuplicates();
        if (m_plan.leavesPortsOut)
            limits << Tr::tr("The firewalls name more ports than were probed. Their rules were compared in full.");
        if (!m_review.wasApplied && !m_review.deviceChanges.empty())
            limits << Tr::tr("Nodes, links or addresses change, so the changed version was booted. The commands "
                             "cover only the configs of nodes that both versions have, and were not applied to it.");
        for (const DeviceChange &deviceChange : m_review.deviceChanges) {
            const QStringList running = daemonsNeededBy(deviceChange.before);
            for (const QString &daemon :
                 daemonsNeededBy(deviceChange.role == Role::Router ? deviceChange.after : QString())) {
                if (!running.contains(daemon) && daemon != u"staticd")
                    limits << Tr::tr("The change needs %1 to be running on %2.").arg(daemon, deviceChange.node);
            }
            if (!deviceChange.excluded.isEmpty())
                limits << Tr::tr("The commands for %1 leave its excluded lines as they are.").arg(deviceChange.node);
        }
    }

    Result<> sweep()
    {
        phase(Tr::tr("Booting labs to try failures on"));
        const bool isSame = m_proposal.baseline.resolved() == m_changed.resolved();
        auto swept =
            LABGATE_GET(sweepFailures(m_proposal.baseline, isSame ? nullptr : &m_changed, m_plan, m_options, m_outer));
        m_review.sweep = std::move(swept);
        std::ranges::copy(m_review.sweep->differences, std::back_inserter(m_review.differences));
        return {};
    }

    Review &m_review;
    const Proposal &m_proposal;
    const ReviewOptions &m_options;
    const RunContext &m_outer;
    std::stop_source m_abandon;
    const std::stop_callback<std::function<void()>> m_onStop;
    const RunContext m_quiet{m_abandon.get_token()};
    std::optional<Error> m_error;

    /// The changed file, with the candidates in its nodes.
    GateFile m_changed;
    QSet<QString> m_touched;
    TrafficPlan m_plan;
    /// The baseline's routes complete the plan, which both versions then share.
    std::latch m_planIsWhole{1};
    std::unique_ptr<Lab> m_lab;
    std::unique_ptr<Lab> m_freshLab;
    std::unique_ptr<Lab> m_targetBench;
    Seen m_before;
    /// The baseline after the commands, and a lab that started from the new configs.
    Seen m_applied;
    Seen m_fresh;
    WatchedChange m_watched;
};

} // namespace

std::vector<const Difference *> everyDifference(const Review *review)
{
    std::vector<const Difference *> all;
    for (size_t i = 0; review && i < review->differences.size(); ++i)
        all.push_back(&review->differences[i]);
    return all;
}

Review runReview(Proposal proposal, const ReviewOptions &options, const RunContext &context)
{
    const auto start = Clock::now();
    Review review{.proposal = std::move(proposal),
                  .started = QDateTime::currentDateTimeUtc(),
                  .speed = std::max(options.speed, 1)};
    if (const Result<> finished = Reviewer(review, options, context).run(); !finished)
        review.failure = finished.error();
    review.production = storedComparison(review.proposal.changed, review.proposal.baseline.topology);
    review.took = since(start);
    tieIdsToBaseline(review);
    return review;
}

} // namespace labgate::review
