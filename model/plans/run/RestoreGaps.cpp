#include "Previewer.h"

#include "core/Tr.h"

#include <ranges>

namespace labgate {
namespace {

bool isRestore(JobLibrary &jobs, const PlanPhase &phase, const PlanTest &test)
{
    if (!phase.isAlways)
        return test.job == u"undo";
    const Result<LoadedJob> &loaded = jobs.load(test.job);
    return loaded && test.job != u"save" && loaded->job->apparentArchetype() == Archetype::Change;
}

/// The devices with a change that an `undo` follows, though none that has them among its targets.
QStringList unreachedDevices(const ScheduledScenario &scenario, std::span<const PlannedAction> actions)
{
    QHash<std::pair<QString, QString>, QStringList> changed;
    for (const PlannedAction &action : actions) {
        if (!action.undo.empty())
            changed[{action.phase, action.testId}] << action.device;
    }
    std::optional<QSet<QString>> reached;
    QStringList devices;
    for (const ScheduledPhase &phase : scenario.phases | std::views::reverse) {
        for (const ScheduledGroup &group : phase.groups | std::views::reverse) {
            for (const ScheduledTest &test : group.tests | std::views::reverse) {
                if (test.test->job == u"undo")
                    reached = reached.value_or(QSet<QString>()) + setOf(test.devices);
                for (const QString &device : changed.value({phase.phase->id, test.test->id})) {
                    if (reached && !reached->contains(device))
                        devices << device;
                }
            }
        }
    }
    return distinct(devices);
}

} // namespace

bool hasUndo(const ScheduledPhase &phase)
{
    return std::ranges::any_of(phase.groups, [](const ScheduledGroup &group) {
        return std::ranges::any_of(group.tests, [](const ScheduledTest &test) { return test.test->job == u"undo"; });
    });
}

QStringList filteredRestores(const Plan &plan, JobLibrary &jobs, const ScheduledScenario &scenario)
{
    QSet<std::pair<const PlanPhase *, const PlanTest *>> scheduled;
    for (const ScheduledPhase &phase : scenario.phases) {
        for (const ScheduledGroup &group : phase.groups) {
            for (const ScheduledTest &test : group.tests)
                scheduled.insert({phase.phase, test.test});
        }
    }
    QStringList ids;
    for (const PlanPhase &phase : scenario.scenario->phases) {
        for (const QString &group : phase.groups) {
            for (const GroupMember &member : plan.group(group)->members) {
                const PlanTest &test = plan.tests[size_t(member.test)];
                if (!scheduled.contains({&phase, &test}) && isRestore(jobs, phase, test))
                    ids << test.id;
            }
        }
    }
    return distinct(ids);
}

QStringList restoreGaps(RunState &run, const ScheduledScenario &scenario, std::span<const PlannedAction> actions)
{
    QStringList gaps;
    const bool onlyRestores = std::ranges::all_of(
        actions, [&](const PlannedAction &action) { return scenario.scenario->phase(action.phase)->isAlways; });
    if (onlyRestores)
        return gaps;
    const bool heedsFilters = run.options.mode == PlanMode::Testing && !run.options.skipsPrechecks;
    if (const QStringList ids = heedsFilters ? filteredRestores(run.plan, run.jobs, scenario) : QStringList();
        !ids.isEmpty()) {
        gaps << Tr::tr("The filters leave out the restore %1. Add --skip-prechecks if the change is meant to stay.")
                    .arg(ids.join(", "));
    }
    // A misspelt `always` or `if_failed` would leave the undo blocked just when it is needed.
    for (const ScheduledPhase &phase : scenario.phases) {
        if (!phase.phase->isAlways && !phase.doubts.isEmpty() && hasUndo(phase))
            gaps << Tr::tr("The undo of phase %1 may not run. %2").arg(phase.phase->id, phase.doubts.join(' '));
    }
    if (const QStringList devices = unreachedDevices(scenario, actions); !devices.isEmpty())
        gaps << Tr::tr("The targets of the undo leave out %1, which would stay changed.").arg(devices.join(", "));
    return gaps;
}

} // namespace labgate
