#include "Undoer.h"

#include "PlanNetwork.h"
#include "core/Tr.h"
#include "lab/LabClock.h"

#include <ranges>
#include <set>

namespace labgate {
namespace {

/// Runs of actions that one reading of a device can judge.
std::vector<Undoer::Actions> batches(const Undoer::Actions &actions)
{
    std::vector<Undoer::Actions> runs;
    for (const JournalledAction *action : actions) {
        if (runs.empty() || runs.back().back()->origin != action->origin ||
            runs.back().back()->device != action->device)
            runs.emplace_back();
        runs.back().push_back(action);
    }
    return runs;
}

} // namespace

JobPrograms Undoer::programsOf(const JournalledAction &action) const
{
    const JournalledJob &origin = *action.origin;
    return {origin.job, evaluator, action.device, origin.knobs, origin.model, sender.context.stop};
}

Result<std::vector<ChangeObject>> Undoer::read(const Actions &batch) const
{
    const auto state =
        programsOf(*batch.front()).gather([&](const QString &name, const QString &command) -> Result<Reply> {
            const auto device = sender.network.device(name);
            LABGATE_TRY(device);
            return (*device)->read(command, sender.context.silent());
        });
    LABGATE_TRY(state);
    if (!state->unsupported.isEmpty())
        return Error{state->unsupported};
    std::vector<ChangeObject> objects;
    for (const JournalledAction *action : batch) {
        objects.push_back(action->object);
        objects.back().after = JsonView(state->objects)[action->object.id].value();
    }
    return objects;
}

Result<std::vector<bool>> Undoer::areRestored(const Actions &batch) const
{
    const auto objects = read(batch);
    LABGATE_TRY(objects);
    return programsOf(*batch.front()).restored(*objects);
}

Undoer::Actions Undoer::stillChanged(const Actions &actions) const
{
    Actions changed;
    // Once a setting is as the run found it, undoing a later change to it would bring back a value in between. One
    // that is still in effect was to something else under the same identifier, as another block of config is.
    std::set<std::tuple<QString, QString, QString>> settled;
    std::set<std::tuple<QString, QString, QString>> unsettled;
    for (const Actions &batch : batches(actions)) {
        const JobPrograms programs = programsOf(*batch.front());
        const auto objects = read(batch);
        const auto verdicts = objects ? programs.restored(*objects) : objects.error();
        const auto hasLapsed = [&](size_t i) {
            const auto holds = objects ? programs.confirmed({(*objects)[i]}, {}) : objects.error();
            return holds && !holds->front();
        };
        for (size_t i = 0; i < batch.size(); ++i) {
            const std::tuple setting{batch[i]->device, batch[i]->object.id, batch[i]->origin->job.text};
            const bool isAsItWas = verdicts && (*verdicts)[i];
            if (isAsItWas || (settled.contains(setting) && hasLapsed(i))) {
                if (!unsettled.contains(setting))
                    settled.insert(setting);
                sender.journal.close(batch[i]->number, "restored");
            } else {
                unsettled.insert(setting);
                changed.push_back(batch[i]);
            }
        }
    }
    return changed;
}

std::vector<NotRestored> Undoer::undoBatch(const Actions &batch) const
{
    const JournalledJob &origin = *batch.front()->origin;
    QString reason;
    for (const JournalledAction *action : batch | std::views::reverse) {
        if (const auto sent = sender.sendAll(origin.test, action->undo, true); !sent)
            reason = sent.error().message;
    }
    const Json knobs = origin.knobs;
    const auto seconds = [&](const QString &knob) { return fromSeconds(JsonView(knobs)[knob].text().toDouble()); };
    const LabClock &clock = sender.network.clock();
    const auto start = clock.now();
    auto verdicts = areRestored(batch);
    const auto isDone = [&] { return verdicts && std::ranges::count(*verdicts, false) == 0; };
    while (!isDone() && reason.isEmpty() && clock.since(start) < seconds("timeout") &&
           clock.pause(std::max(seconds("interval"), shortestInterval), sender.context.stop))
        verdicts = areRestored(batch);

    Actions left;
    for (size_t i = 0; i < batch.size(); ++i) {
        if (verdicts && (*verdicts)[i])
            sender.journal.close(batch[i]->number, "undone");
        else
            left.push_back(batch[i]);
    }
    if (reason.isEmpty())
        reason = verdicts ? Tr::tr("The undo was sent, but the device is not as it was.") : verdicts.error().message;
    return notRestored(left, reason);
}

std::vector<NotRestored> Undoer::undo(const Actions &actions) const
{
    std::vector<NotRestored> left;
    const std::vector<Actions> runs = batches(actions);
    for (const Actions &batch : runs | std::views::reverse)
        std::ranges::move(undoBatch(batch), std::back_inserter(left));
    return left;
}

Preview undoPreview(const Undoer::Actions &actions)
{
    Preview preview{Preview::Purpose::Undo};
    for (const JournalledAction *action : actions | std::views::reverse) {
        preview.actions.push_back({.testId = action->origin->test,
                                   .phase = action->origin->phase,
                                   .device = action->device,
                                   .object = action->object.id,
                                   .steps = action->undo});
        preview.endpoints.insert(action->endpoints);
    }
    return preview;
}

std::vector<NotRestored> notRestored(const Undoer::Actions &actions, const QString &reason)
{
    std::vector<NotRestored> devices;
    for (const JournalledAction *action : actions | std::views::reverse) {
        auto entry = std::ranges::find(devices, action->device, &NotRestored::device);
        if (entry == devices.end())
            entry = devices.insert(entry, {action->device, {}, reason});
        entry->commands += stepLines(action->undo, action->device);
    }
    return devices;
}

} // namespace labgate
