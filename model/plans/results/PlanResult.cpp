#include "PlanResult.h"

#include "Masked.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <algorithm>
#include <numeric>

namespace labgate {
namespace {

const QStringList &statusKeys()
{
    static const QStringList keys{"passed",  "failed",  "errored", "not_applicable", "lost_applicability",
                                  "skipped", "blocked", "info"};
    return keys;
}

template <typename Child>
PlanTally tallyOf(const std::vector<Child> &children)
{
    PlanTally tally;
    for (const Child &child : children)
        tally.add(child.tally());
    return tally;
}

ResultNode innerNode(ResultRole role, const auto &item)
{
    const PlanStatus status = item.tally().status();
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

QString planStatusKey(PlanStatus status)
{
    return statusKeys().at(int(status));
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

std::optional<PlanStatus> planStatusFromKey(const QString &key)
{
    const qsizetype index = statusKeys().indexOf(key);
    return index < 0 ? std::nullopt : std::optional(PlanStatus(index));
}

QString planStatusLabel(PlanStatus status)
{
    static const QStringList labels{
        Tr::tr("Passed"),  Tr::tr("Failed"),  Tr::tr("Errored"), Tr::tr("Not applicable"), Tr::tr("Lost applicability"),
        Tr::tr("Skipped"), Tr::tr("Blocked"), Tr::tr("Note")};
    return labels.at(int(status));
}

Outcome outcomeOf(PlanStatus status)
{
    switch (status) {
    case PlanStatus::Passed:
        return Outcome::Passed;
    case PlanStatus::Failed:
        return Outcome::Failed;
    case PlanStatus::Errored:
    case PlanStatus::LostApplicability:
        return Outcome::Error;
    default:
        return Outcome::NotRun;
    }
}

void PlanTestResult::conclude()
{
    if (cause != PlanCause::None)
        return;
    PlanTally tally;
    for (const PlanCheck &check : checks) {
        if (check.status != PlanStatus::Info)
            ++tally.counts.at(size_t(check.status));
    }
    if (tally.total() == 0)
        end(PlanCause::ExecutionError, Tr::tr("The job checked nothing."));
    else
        status = tally.status();
}

void PlanTestResult::end(PlanCause why, const QString &message)
{
    cause = why == PlanCause::None ? PlanCause::ExecutionError : why;
    error = message;
    status = cause >= PlanCause::DependencyFailed    ? PlanStatus::Blocked
             : cause >= PlanCause::NoMatchingTargets ? PlanStatus::Skipped
                                                     : PlanStatus::Errored;
}

bool PlanTestResult::isBad() const
{
    if (status == PlanStatus::Blocked)
        return cause != PlanCause::DependencyNotLearned;
    return outcomeOf(status) == Outcome::Failed || outcomeOf(status) == Outcome::Error;
}

QString PlanTestResult::reason() const
{
    if (!error.isEmpty() || status == PlanStatus::Passed)
        return error;
    const auto first = std::ranges::find(checks, status, &PlanCheck::status);
    return first == checks.end() ? QString() : first->message;
}

void PlanTally::add(const PlanTestResult &test)
{
    ++counts.at(size_t(test.status));
    bad += test.isBad() ? 1 : 0;
}

void PlanTally::add(const PlanTally &other)
{
    std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
    bad += other.bad;
}

int PlanTally::total() const
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

PlanStatus PlanTally::status() const
{
    using enum PlanStatus;
    for (const PlanStatus candidate : {Errored, Failed, LostApplicability, bad > 0 ? Blocked : Passed, Blocked}) {
        if (count(candidate) > 0)
            return candidate;
    }
    return count(NotApplicable) > 0 && count(Skipped) == 0 ? NotApplicable : Skipped;
}

PlanTally PlanGroupResult::tally() const
{
    PlanTally tally;
    for (const PlanTestResult &test : tests)
        tally.add(test);
    return tally;
}

PlanTally PlanPhaseResult::tally() const
{
    return tallyOf(groups);
}

PlanTally PlanScenarioResult::tally() const
{
    return tallyOf(phases);
}

PlanTally PlanResult::tally() const
{
    return tallyOf(scenarios);
}

PlanStatus PlanResult::status() const
{
    const PlanStatus ofTests = tally().status();
    const bool isLeftChanged = !notRestored.empty() && ofTests != PlanStatus::Failed;
    return isCancelled || !error.isEmpty() || isLeftChanged ? PlanStatus::Errored : ofTests;
}

int PlanResult::exitCode() const
{
    return status() == PlanStatus::Passed ? 0 : 1;
}

QString PlanResult::summaryLine() const
{
    const PlanTally all = tally();
    QString line = "Summary: total=" + QString::number(all.total());
    for (size_t status = 0; status < all.counts.size(); ++status)
        line += ' ' + planStatusKey(PlanStatus(status)) + '=' + QString::number(all.counts[status]);
    return line;
}

QString PlanResult::reason() const
{
    QStringList devices;
    for (const NotRestored &left : notRestored)
        devices << left.device;
    devices.removeDuplicates();
    QStringList sentences;
    if (!devices.isEmpty())
        sentences << Tr::tr("NOT RESTORED: %1.").arg(devices.join(", "));
    if (!error.isEmpty())
        sentences << error;
    else if (isCancelled)
        sentences << Tr::tr("The run was cancelled.");
    if (const PlanTally all = tally(); sentences.isEmpty() && all.bad == 0 && all.count(PlanStatus::Passed) == 0)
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
                                 .name = check.device.isEmpty() ? planStatusLabel(check.status) : check.device,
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
