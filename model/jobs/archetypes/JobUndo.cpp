#include "JobUndo.h"

#include "changes/SaveCheck.h"
#include "core/Tr.h"
#include "lab/LabClock.h"

#include <QFileInfo>

#include <ranges>
#include <set>

namespace labgate {
namespace {

/// Runs of entries that one reading of a device can judge.
std::vector<JournalEntries> batches(const JournalEntries &entries)
{
    std::vector<JournalEntries> runs;
    for (const JournalEntry *entry : entries) {
        if (runs.empty() || runs.back().back()->jobUndo->job != entry->jobUndo->job ||
            runs.back().back()->device != entry->device)
            runs.emplace_back();
        runs.back().push_back(entry);
    }
    return runs;
}

/// An object that looks as it did may only be waiting for a command that got no answer.
bool awaitsCommand(const Journal &journal, const JournalEntry &undo)
{
    return !journal
                .entries([&](const JournalEntry &sent) {
                    return !sent.jobUndo && sent.origin == undo.origin && undo.endpoints.contains(sent.device) &&
                           !sent.isAnswered && !sent.isReadBack && sent.state == JournalEntry::State::Open;
                })
                .empty();
}

} // namespace

std::shared_ptr<const Json> journalledJob(const DataJob &job, const JsonObject &knobs, const Json &model)
{
    return std::make_shared<const Json>(JsonObject{{"job", json(job.text)},
                                                   {"path", json(QFileInfo(job.path).absoluteFilePath())},
                                                   {"knobs", knobs},
                                                   {"model", job.text.contains(u"$model") ? model : Json()}});
}

JobPrograms JobFileUndoer::programsOf(const JournalEntry &entry, const ChangeSession &session)
{
    const JsonView stored = *entry.jobUndo->job;
    const JsonObject *knobs = stored["knobs"].value().if_object();
    const std::lock_guard lock(m_mutex);
    auto known = m_jobs.find(entry.jobUndo->job);
    if (known == m_jobs.end())
        known = m_jobs.emplace(entry.jobUndo->job, readJob(stored["job"].text(), stored["path"].text())).first;
    return {known->second,
            m_evaluator,
            entry.device,
            session.network.os(entry.device),
            knobs ? *knobs : JsonObject(),
            stored["model"].value(),
            session.context.stop};
}

Result<std::vector<ChangeObject>> JobFileUndoer::read(const ChangeSession &session, const JournalEntries &batch)
{
    const auto state =
        programsOf(*batch.front(), session).gather([&](const QString &name, const QString &command) -> Result<Reply> {
            const auto device = LABGATE_GET(session.network.device(name));
            return device->read(command, session.context.silent());
        });
    LABGATE_TRY(state);
    if (!state->unsupported.isEmpty())
        return Error{state->unsupported};
    std::vector<ChangeObject> objects;
    for (const JournalEntry *entry : batch) {
        const JobUndoRecord &undo = *entry->jobUndo;
        objects.push_back({undo.object, undo.saved, undo.before, JsonView(state->objects)[undo.object].value()});
    }
    return objects;
}

Result<std::vector<bool>> JobFileUndoer::areRestored(const ChangeSession &session, const JournalEntries &batch)
{
    const auto objects = LABGATE_GET(read(session, batch));
    return programsOf(*batch.front(), session).restored(objects);
}

JournalEntries JobFileUndoer::stillChanged(const ChangeSession &session, const JournalEntries &entries)
{
    JournalEntries changed;
    // Once a setting is as the run found it, undoing a later change to it would bring back a value in between. One
    // that is still in effect was to something else under the same identifier, as another block of config is.
    std::set<std::tuple<QString, QString, QString>> settled;
    std::set<std::tuple<QString, QString, QString>> unsettled;
    for (const JournalEntries &batch : batches(entries)) {
        const JobPrograms programs = programsOf(*batch.front(), session);
        const auto objects = awaitsCommand(session.journal, *batch.front()) ? Error() : read(session, batch);
        const auto verdicts = objects ? programs.restored(*objects) : objects.error();
        const auto hasLapsed = [&](size_t i) {
            const auto holds = objects ? programs.confirmed({(*objects)[i]}, {}) : objects.error();
            return holds && !holds->front();
        };
        for (size_t i = 0; i < batch.size(); ++i) {
            const std::tuple setting{batch[i]->device, batch[i]->jobUndo->object,
                                     JsonView(*batch[i]->jobUndo->job)["job"].text()};
            const bool isAsItWas = verdicts && (*verdicts)[i];
            if (isAsItWas || (settled.contains(setting) && hasLapsed(i))) {
                if (!unsettled.contains(setting))
                    settled.insert(setting);
                session.journal.close(*batch[i], Journal::Closing::Restored);
            } else {
                unsettled.insert(setting);
                changed.push_back(batch[i]);
            }
        }
    }
    return changed;
}

QString JobFileUndoer::undo(const ChangeSession &session, const JournalEntries &entries)
{
    if (awaitsCommand(session.journal, *entries.front())) {
        const auto early = areRestored(session, entries);
        if (!early || std::ranges::count(*early, true) > 0)
            return Tr::tr(
                "A command got no answer, and may still take effect. A reading five minutes after it settles that.");
    }
    QString reason;
    QString refusedSave;
    for (const JournalEntry *entry : entries | std::views::reverse) {
        const auto apart = withSavesApart(entry->jobUndo->steps, session.network);
        for (const ChangeStep &step : apart ? *apart : entry->jobUndo->steps) {
            Result<> done = m_clock.pauseAsWritten(step.pause, session.context.stop);
            if (done && !step.isPause()) {
                const auto reply = sendJournalled(session, entry->origin.test, step, Sending::Undo);
                const bool isUnsent = !reply && reply.error().kind == ErrorKind::Invalid;
                // A save that is refused must not keep a network broken.
                if (isUnsent && step.savesConfig())
                    refusedSave = reply.error().message;
                else
                    done = reply ? reply->accepted() : step.disconnects && !isUnsent ? Result<>() : reply.error();
            }
            if (!done) {
                reason = done.error().message;
                break;
            }
        }
    }
    // However the device looks now, a restart may bring the change back.
    if (!refusedSave.isEmpty())
        return (reason + '\n' + refusedSave).trimmed();
    const JsonView knobs = JsonView(*entries.front()->jobUndo->job)["knobs"];
    const auto seconds = [&](const QString &knob) { return fromSeconds(knobs[knob].text().toDouble()); };
    const auto start = m_clock.now();
    auto verdicts = areRestored(session, entries);
    const auto isDone = [&] { return verdicts && std::ranges::count(*verdicts, false) == 0; };
    while (!isDone() && reason.isEmpty() && m_clock.since(start) < seconds("timeout") &&
           m_clock.pause(std::max(seconds("interval"), shortestInterval), session.context.stop))
        verdicts = areRestored(session, entries);

    for (size_t i = 0; verdicts && i < entries.size(); ++i) {
        if ((*verdicts)[i])
            session.journal.close(*entries[i], Journal::Closing::Undone);
    }
    if (isDone() || !reason.isEmpty())
        return isDone() ? QString() : reason;
    return verdicts ? Tr::tr("The undo was sent, but the device is not as it was.") : verdicts.error().message;
}

} // namespace labgate
