#include "PlanResult.h"

#include "Masked.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <algorithm>

namespace labgate {
namespace {

template <typename Child>
Tally tallyOf(const std::vector<Child> &children)
{
    Tally tally;
    for (const Child &child : children)
        tally.add(child.tally());
    return tally;
}

ResultNode innerNode(ResultRole role, const auto &item)
{
    const Status status = rolledUp(item.tally());
    return {.role = role,
            .name = item.id,
            .outcome = outcomeOf(status),
            .details = {{"status", json(planStatusKey(status))}, {"title", json(maskSecrets(item.name))}}};
}

void adopt(ResultNode &parent, ResultNode child)
{
    parent.duration += child.duration;
    if (parent.message.isEmpty() && parent.outcome != Outcome::Passed && child.outcome == parent.outcome)
        parent.message = child.name + ": " + child.message;
    parent.children.push_back(std::move(child));
}

} // namespace

QString planModeKey(PlanMode mode)
{
    return mode == PlanMode::Learning ? QString("learning") : QString("testing");
}

QString planStatusKey(Status status)
{
    return status == Status::Error ? QString("errored") : statusKey(status);
}

QString planCauseKey(PlanCause cause)
{
    static const QStringList keys{{},
                                  "planning_error",
                                  "validation_error",
                                  "execution_error",
                                  "no_matching_targets",
                                  "learning_mode_unsupported",
                                  "dry_run",
                                  "dependency_failed",
                                  "dependency_not_learned",
                                  "not_approved",
                                  "cancelled"};
    return keys.at(int(cause));
}

void PlanTestResult::conclude()
{
    if (cause != PlanCause::None)
        return;
    Tally tally;
    for (const PlanCheck &check : checks) {
        if (check.status != Status::Info)
            tally.add(check.status);
    }
    if (tally.total() == 0)
        end(PlanCause::ExecutionError, Tr::tr("The job checked nothing."));
    else
        status = rolledUp(tally);
}

void PlanTestResult::end(PlanCause why, const QString &message)
{
    cause = why == PlanCause::None ? PlanCause::ExecutionError : why;
    error = message;
    status = cause >= PlanCause::DependencyFailed    ? Status::Blocked
             : cause >= PlanCause::NoMatchingTargets ? Status::Skipped
                                                     : Status::Error;
}

bool PlanTestResult::isBad() const
{
    return tally().bad() > 0;
}

QString PlanTestResult::reason() const
{
    if (!error.isEmpty() || status == Status::Passed)
        return error;
    const auto first = std::ranges::find(checks, status, &PlanCheck::status);
    return first == checks.end() ? QString() : first->message;
}

Tally PlanTestResult::tally() const
{
    Tally one{.excused = status == Status::Blocked && cause == PlanCause::DependencyNotLearned ? 1 : 0};
    one.add(status);
    return one;
}

Status rolledUp(const Tally &tally)
{
    using enum Status;
    for (const Status candidate : {Error, Failed, LostApplicability, tally.bad() > 0 ? Blocked : Passed, Blocked}) {
        if (tally.count(candidate) > 0)
            return candidate;
    }
    return tally.count(NotApplicable) > 0 && tally.count(Skipped) == 0 ? NotApplicable : Skipped;
}

Tally PlanGroupResult::tally() const
{
    return tallyOf(tests);
}

Tally PlanPhaseResult::tally() const
{
    return tallyOf(groups);
}

Tally PlanScenarioResult::tally() const
{
    return tallyOf(phases);
}

Tally PlanResult::tally() const
{
    return tallyOf(scenarios);
}

Status PlanResult::status() const
{
    const Status ofTests = rolledUp(tally());
    const bool isLeftChanged = !notRestored.empty() && ofTests != Status::Failed;
    return isCancelled || !error.isEmpty() || isLeftChanged ? Status::Error : ofTests;
}

int PlanResult::exitCode() const
{
    return status() == Status::Passed ? 0 : 1;
}

QString PlanResult::summaryLine() const
{
    const Tally all = tally();
    QString line = "Summary: total=" + QString::number(all.total());
    for (const Status status : planStatuses)
        line += ' ' + planStatusKey(status) + '=' + QString::number(all.count(status));
    return line;
}

QString PlanResult::reason() const
{
    QStringList devices = distinct(mapped(notRestored, &NotRestored::device));
    QStringList sentences;
    if (!devices.isEmpty())
        sentences << Tr::tr("NOT RESTORED: %1.").arg(devices.join(", "));
    if (!error.isEmpty())
        sentences << error;
    else if (isCancelled)
        sentences << Tr::tr("The run was cancelled.");
    if (const Tally all = tally(); sentences.isEmpty() && all.bad() == 0 && all.count(Status::Passed) == 0)
        sentences << Tr::tr("Nothing was checked.");
    return sentences.join(' ');
}

ResultNode toResultNode(const PlanTestResult &test)
{
    constexpr qsizetype evidenceLength = 64'000;
    const PlanTestResult shown = masked(test);
    ResultNode node{.name = shown.id,
                    .kind = shown.archetype,
                    .outcome = outcomeOf(shown.status),
                    .duration = shown.elapsed,
                    .message = shown.reason(),
                    .details = {{"status", json(planStatusKey(shown.status))}, {"title", json(shown.title)}}};
    for (const PlanCheck &check : shown.checks) {
        if (node.node.isEmpty() && shown.isBad() && check.status == shown.status)
            node.node = check.device;
        node.children.push_back({.role = ResultRole::Step,
                                 .name = check.device.isEmpty() ? Tr::tr("All devices") : check.device,
                                 .kind = check.family,
                                 .outcome = outcomeOf(check.status),
                                 .node = check.device,
                                 .message = check.message,
                                 .expected = check.expected,
                                 .observed = check.observed,
                                 .details = {{"status", json(planStatusKey(check.status))}}});
    }
    for (const CommandExecution &command : shown.commands) {
        node.evidence.push_back({.node = command.device,
                                 .command = command.command,
                                 .output = command.output.left(evidenceLength),
                                 .truncated = command.output.size() > evidenceLength});
    }
    // Explanations show the first evidence only.
    if (const auto first = std::ranges::find(node.evidence, node.node, &Evidence::node); first != node.evidence.end())
        std::rotate(node.evidence.begin(), first, first + 1);
    return node;
}

ResultNode toResultNode(const PlanResult &run)
{
    ResultNode root{.role = ResultRole::Run,
                    .name = run.plan,
                    .outcome = outcomeOf(run.status()),
                    .message = maskSecrets(run.reason()),
                    .details = {{"status", json(planStatusKey(run.status()))},
                                {"plan_mode", json(planModeKey(run.mode))},
                                {"target", json(maskSecrets(run.target))},
                                {"not_restored", notRestoredJson(run)}}};
    for (const PlanScenarioResult &scenario : run.scenarios) {
        ResultNode scenarioNode = innerNode(ResultRole::Scenario, scenario);
        for (const PlanPhaseResult &phase : scenario.phases) {
            ResultNode phaseNode = innerNode(ResultRole::Step, phase);
            phaseNode.kind = "phase";
            for (const PlanGroupResult &group : phase.groups) {
                for (const PlanTestResult &test : group.tests) {
                    ResultNode testNode = toResultNode(test);
                    testNode.details["group"] = json(group.id);
                    adopt(phaseNode, std::move(testNode));
                }
            }
            adopt(scenarioNode, std::move(phaseNode));
        }
        adopt(root, std::move(scenarioNode));
    }
    root.duration = run.elapsed;
    return root;
}

} // namespace labgate
