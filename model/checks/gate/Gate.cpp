#include "Gate.h"

#include "StateCapture.h"
#include "checks/KnownNames.h"
#include "checks/SettledReads.h"
#include "checks/scenarios/ScenarioRun.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "lab/boot/Boot.h"
#include "lab/faults/Faults.h"
#include "topology/Topology.h"

#include <algorithm>

namespace labgate {
namespace {

bool filtersTests(const Selection &selection)
{
    return !selection.names.isEmpty() || !selection.kind.isEmpty() || !selection.tags.isEmpty();
}

std::vector<const Scenario *> selectedScenarios(const GateFile &file, const Selection &selection)
{
    const bool all =
        selection.allScenarios || (file.checks.empty() && selection.scenarios.isEmpty() && !filtersTests(selection));
    std::vector<const Scenario *> selected;
    for (const Scenario &scenario : file.scenarios) {
        if (all || selection.scenarios.contains(scenario.id))
            selected.push_back(&scenario);
    }
    return selected;
}

/// Why the selection leaves the test out, in the result file's words; empty if it does not.
QString filterReason(const Check &check, const Selection &selection, const QSet<QString> &names)
{
    const QStringList tags = check.values["tags"].texts();
    const bool ofKind =
        check.kind && (check.kind->id == selection.kind || (check.kind->isInvariant && selection.kind == u"invariant"));
    if (!names.isEmpty() && !names.contains(check.name))
        return "filtered_by_name";
    if (!selection.kind.isEmpty() && !ofKind)
        return "filtered_by_kind";
    if (!selection.tags.isEmpty() &&
        std::ranges::none_of(selection.tags, [&](const QString &tag) { return tags.contains(tag); }))
        return "filtered_by_tag";
    return {};
}

Result<> checkSelection(const GateFile &file, const GateOptions &options)
{
    const Selection &selection = options.selection;
    if (file.problems.hasErrors())
        return badInput(file.problems.format(file.path));
    if (file.checks.empty() && file.scenarios.empty())
        return badInput(Tr::tr("%1 has no tests and no scenarios, so there is nothing to prove.").arg(file.path));
    if (filtersTests(selection) && (selection.allScenarios || !selection.scenarios.isEmpty()))
        return badInput(Tr::tr("Select either tests or scenarios, not both."));
    if (selection.allScenarios && file.scenarios.empty())
        return badInput(Tr::tr("%1 has no scenarios.").arg(file.path));
    QStringList ids = mapped(file.scenarios, &Scenario::id);
    for (const QString &id : selection.scenarios) {
        if (!ids.contains(id))
            return badInput(Tr::tr("There is no scenario '%1'.").arg(id) + didYouMean(id, ids));
    }
    for (const QString &profile : options.stateProfiles) {
        if (!stateProfileNames().contains(profile))
            return badInput(
                Tr::tr("Unknown state profile '%1'. There are: %2.").arg(profile, stateProfileNames().join(", ")));
    }
    return {};
}

Result<Candidates> candidatesOf(const GateFile &file, const GateOptions &options)
{
    return options.candidateFolder.isEmpty()
               ? Candidates()
               : readCandidates(options.candidateFolder, file.topology, options.candidateMode);
}

/// One run from its selection to its verdict.
class GateRun
{
public:
    GateRun(const GateFile &file, const GateOptions &options, const RunContext &context)
        : m_file(file), m_options(options), m_context(context), m_scenarios(selectedScenarios(file, options.selection))
    {
        m_report.started = QDateTime::currentDateTimeUtc();
        m_report.run = {.role = ResultRole::Run, .name = file.topology.name};
        const QSet<QString> names = setOf(options.selection.names);
        for (const Scenario *scenario : m_scenarios)
            m_results.push_back(notRun(*scenario));
        for (size_t i = 0; m_scenarios.empty() && i < file.checks.size(); ++i) {
            const QString reason = filterReason(file.checks[i], options.selection, names);
            m_results.push_back(notRun(file.checks[i]));
            m_results.back().details["meta"].as_object()["not_executed_reason"] =
                json(reason.isEmpty() ? QString("fail_fast") : reason);
            if (reason.isEmpty())
                m_tests.push_back(i);
        }
    }

    /// False if there is nothing to run.
    bool prepare()
    {
        m_phase = "resolve";
        if (!succeeded(checkSelection(m_file, m_options)))
            return false;
        auto candidates = candidatesOf(m_file, m_options);
        if (!succeeded(candidates))
            return false;
        m_candidates = *std::move(candidates);
        QString unmatched =
            m_tests.empty() && m_scenarios.empty() ? Tr::tr("No test matches the selection.") : QString();
        QSet<QString> unknown = setOf(m_options.selection.names);
        unknown -= m_file.topology.scope.tests;
        if (!unknown.isEmpty())
            unmatched = Tr::tr("There is no test '%1'.").arg(*unknown.begin()) +
                        didYouMean(*unknown.begin(), m_file.topology.scope.tests.values());
        if (!unmatched.isEmpty())
            addFinding({.name = "filter:no-match", .kind = "filter", .outcome = Outcome::Failed, .message = unmatched});
        return m_findings.empty();
    }

    std::unique_ptr<Lab> boot()
    {
        m_phase = "deploy";
        noteSpeed(std::max(m_options.speed, 1), m_options.speed);
        Topology topology = m_file.topology;
        if (m_options.candidateMode == CandidateMode::Replace) {
            m_report.run.details["candidate_apply"] =
                JsonObject{{"input_dir", json(m_options.candidateFolder)}, {"replaced", true}};
            for (const auto &[node, config] : std::exchange(m_candidates, {}))
                replaceConfig(topology, node, config);
        }
        auto lab = Lab::boot(topology, m_context, m_options.speed);
        return succeeded(lab) ? *std::move(lab) : nullptr;
    }

    void runOn(Target target)
    {
        target.names = &m_names;
        const bool isReady = succeeded(target.lab ? prepareLab(*target.lab) : refuseChanges());
        // Which routes the kernel rejects is known only once the lab has settled.
        if (target.lab)
            m_report.run.details["fidelity"] = labFidelity(*target.lab, m_candidates);
        if (!isReady || m_blocked)
            return;
        target.devices.prepare(nodesInUse(), m_context);
        const FileSet before = m_options.captureBefore ? capture(target, "pre") : FileSet();
        m_phase = "test";
        const auto start = target.clock().now();
        if (m_scenarios.empty())
            runTests(target);
        else
            succeeded(runScenarios(target));
        m_report.run.details["timing"] = JsonObject{{"duration_ms", target.clock().since(start).count()}};
        const FileSet after = m_options.captureAfter ? capture(target, "post") : FileSet();
        if (m_options.captureBefore && m_options.captureAfter)
            m_report.artifacts["artifacts/state-diff/state_diff.json"] = canonicalJson(stateDifference(before, after));
        if (target.lab)
            tidy(*target.lab);
    }

    GateReport finish()
    {
        ResultNode &run = m_report.run;
        m_phase = "test";
        if (m_context.stop.stop_requested())
            succeeded(Result<>(cancelled()));
        run.children = std::move(m_findings);
        std::ranges::move(m_results, std::back_inserter(run.children));
        run.outcome = run.outcomeOfChildren();
        if (!run.isBad() && !checkedSomething())
            succeeded(Result<>(Error{
                Tr::tr("Nothing was checked. A scenario needs a step that runs a test or waits for a condition.")}));
        if (!run.kind.isEmpty())
            run.outcome = Outcome::Error;
        run.duration = since(m_start);
        run.details["summary"] = summary();
        return std::move(m_report);
    }

private:
    /// Notes the first error as the reason why the run broke off.
    template <typename Value>
    bool succeeded(const Result<Value> &result)
    {
        if (!result && m_report.run.kind.isEmpty()) {
            m_report.run.kind = result.error().kind == ErrorKind::Cancelled ? QString("interrupted") : m_phase;
            m_report.run.message = result.error().message;
        }
        return bool(result);
    }

    void noteSpeed(int speed, int chosenSpeed)
    {
        m_report.run.details["speed"] = speed;
        m_report.run.details["speed_chosen"] = chosenSpeed != LabClock::defaultSpeed;
    }

    /// A result that stands for no test of the file. Only one that failed is listed.
    bool addFinding(const ResultNode &finding)
    {
        if (finding.isBad()) {
            m_findings.push_back(finding);
            m_context.report(event::StepEnded{{ResultRole::Test, finding.name}, finding});
        }
        return !finding.isBad();
    }

    Result<> refuseChanges()
    {
        m_phase = "resolve";
        if (!m_candidates.empty())
            return badInput(Tr::tr("A candidate config is applied only to a lab, never to real devices."));
        for (const Scenario *scenario : m_scenarios) {
            for (const Step &step : scenario->steps) {
                if (step.kind->needsLab)
                    return badInput(Tr::tr("The scenario '%1' cannot run on real devices: '%2' works only on a lab.")
                                        .arg(scenario->id, step.summary()));
            }
        }
        return {};
    }

    Result<> prepareLab(Lab &lab)
    {
        if (m_options.candidateMode == CandidateMode::Replace && !m_candidates.empty())
            return badInput(Tr::tr("Replacing configs needs a fresh lab."));
        noteSpeed(lab.clock().speed(), lab.clock().chosenSpeed());
        m_phase = "settle";
        m_context.report(event::PhaseBegan{Tr::tr("Waiting for routing to settle")});
        auto sessions = lab.settle(m_context, m_options.settleTimeout);
        LABGATE_TRY(sessions);
        m_names.note(*sessions);
        if (!m_candidates.empty()) {
            const ResultNode applied = applyCandidates(m_candidates, lab, m_context, m_report.artifacts);
            m_report.run.details["candidate_apply"] =
                JsonObject{{"input_dir", json(m_options.candidateFolder)},
                           {"merged", m_options.candidateMode == CandidateMode::Merge},
                           {"error", json(applied.message)},
                           {"verdict", applied.isBad() ? Json("fail") : Json("pass")}};
            m_blocked = !addFinding(applied);
            if (m_blocked)
                return {};
            LABGATE_TRY(sessions = lab.settle(m_context, m_options.settleTimeout));
            m_names.note(*sessions);
        }
        if (m_scenarios.empty() || m_options.precheckScenarios)
            m_precheck = addFinding(precheckSessions(m_file, *sessions)) ? QString("pass") : QString("fail");
        return {};
    }

    QStringList nodesInUse() const
    {
        QStringList nodes;
        for (const size_t i : m_tests)
            nodes += m_file.checks[i].nodes();
        return distinct(nodes);
    }

    FileSet capture(const Target &target, const QString &when)
    {
        FileSet files = captureState(target, m_options.stateProfiles, m_context);
        m_report.artifacts.insert(below("artifacts/state_capture/" + when, files));
        return files;
    }

    void runTests(Target target)
    {
        m_context.report(event::PhaseBegan{Tr::tr("Running tests")});
        const bool faulted = target.lab && !target.lab->faults().active().empty();
        SettledReads reads;
        target.reads = &reads;
        for (const size_t i : m_tests) {
            if (m_context.stop.stop_requested())
                return;
            const StepId id{ResultRole::Test, m_file.checks[i].name};
            m_context.report(event::StepBegan{id});
            m_results[i] =
                runCheck(m_file.checks[i], target, faulted ? LabMotion::AfterFault : LabMotion::Settled, m_context);
            m_context.report(event::StepEnded{id, m_results[i]});
            if (m_results[i].isBad() && !m_options.keepGoing)
                return;
        }
    }

    Result<> runScenarios(const Target &target)
    {
        for (size_t i = 0; i < m_scenarios.size() && !m_context.stop.stop_requested(); ++i) {
            m_context.report(event::PhaseBegan{Tr::tr("Running the scenario %1").arg(m_scenarios[i]->id)});
            ScenarioRun run(*m_scenarios[i], m_file, target, m_options, m_context, m_report.artifacts);
            m_phase = "settle";
            if (i > 0)
                LABGATE_TRY(run.settle());
            m_results[i] = run.run();
            m_phase = "restore";
            if (target.lab && run.motion == LabMotion::AfterFault)
                LABGATE_TRY(target.lab->faults().restore(m_context));
            m_phase = "fault";
            if (run.brokenOff)
                return Error{m_results[i].message};
            if (target.lab)
                tidy(*target.lab);
            if (m_results[i].isBad() && !m_options.keepGoing)
                break;
        }
        return {};
    }

    static void tidy(Lab &lab)
    {
        for (const Node &node : lab.topology().nodes)
            (*lab.node(node.name))->closeListeners();
    }

    bool checkedSomething() const
    {
        const auto checks = [](const Scenario *scenario) {
            return std::ranges::any_of(scenario->steps, [](const Step &step) { return step.kind->isCheck; });
        };
        return m_report.run.outcome == Outcome::Passed &&
               (m_scenarios.empty() || std::ranges::any_of(m_scenarios, checks));
    }

    JsonObject summary() const
    {
        const Selection &selection = m_options.selection;
        QStringList leftOut;
        for (const Scenario &scenario : m_file.scenarios) {
            if (std::ranges::find(m_scenarios, &scenario) == m_scenarios.end())
                leftOut << scenario.id;
        }
        return {{"filtered_by_name", json(selection.names.join(','))},
                {"filtered_by_kind", json(selection.kind)},
                {"filtered_by_tag", json(selection.tags)},
                {"scenario", json(selection.scenarios.join(','))},
                {"all_scenarios", !m_scenarios.empty() && selection.scenarios.isEmpty()},
                {"scenarios_not_selected", json(leftOut)},
                {"keep_going", m_options.keepGoing},
                {"precheck_controlplane", m_options.precheckScenarios},
                {"precheck", json(m_precheck)}};
    }

    const GateFile &m_file;
    const GateOptions &m_options;
    const RunContext &m_context;
    const Clock::time_point m_start = Clock::now();
    const std::vector<const Scenario *> m_scenarios;
    std::vector<size_t> m_tests;
    Candidates m_candidates;
    KnownNames m_names{m_file.topology};
    std::vector<ResultNode> m_findings;
    std::vector<ResultNode> m_results;
    QString m_phase;
    QString m_precheck = "not_executed";
    bool m_blocked = false;
    GateReport m_report;
};

} // namespace

int GateReport::exitCode() const
{
    if (run.kind == u"fault" || run.kind == u"resolve")
        return 2;
    return run.outcome == Outcome::Passed ? 0 : 1;
}

Result<> checkGateOptions(const GateFile &file, const GateOptions &options)
{
    LABGATE_TRY(checkSelection(file, options));
    LABGATE_TRY(candidatesOf(file, options));
    return {};
}

GateReport runGate(const GateFile &file, const GateOptions &options, const RunContext &context)
{
    GateRun run(file, options, context);
    if (std::unique_ptr<Lab> lab = run.prepare() ? run.boot() : nullptr) {
        run.runOn(Target::of(*lab));
        if (options.keepLab)
            options.keepLab(std::move(lab));
    }
    return run.finish();
}

GateReport runGateOn(const Target &target, const GateFile &file, const GateOptions &options, const RunContext &context)
{
    GateRun run(file, options, context);
    if (run.prepare())
        run.runOn(target);
    return run.finish();
}

} // namespace labgate
