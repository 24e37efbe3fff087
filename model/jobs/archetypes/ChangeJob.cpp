#include "ChangeChoice.h"
#include "core/Tr.h"
#include "jobs/Placeholders.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"
#include "lab/LabClock.h"

namespace labgate {
namespace {

/// "bgp_state went from Established to Idle", for each field that did.
QString whatChanged(const ChangeObject &object)
{
    if (object.after.is_null())
        return Tr::tr("it is gone");
    QStringList parts;
    for (const Pairing &pair : pairUp(object.before, object.after)) {
        const auto shown = [&](JsonView side) {
            return withoutEmpty(side.value()).is_null() ? Tr::tr("nothing") : briefly(side, pair.key({}));
        };
        if (pair.expected.value() != pair.current.value())
            parts << Tr::tr("%1 went from %2 to %3")
                         .arg(pair.place(object.id), shown(pair.expected), shown(pair.current));
    }
    return parts.isEmpty() ? Tr::tr("it is as it was before") : parts.join("; ");
}

class ChangeRun
{
public:
    explicit ChangeRun(const JobWork &work)
        : m_work(work), m_job(work.job), m_test(work.test), m_run(work.test.run()),
          m_isAllOrNothing(m_job.isAllOrNothing && !m_test.isRestoring()),
          m_origin{m_test.address().scenario, m_test.address().phase, m_test.address().test},
          m_journalled(journalledJob(m_job, work.knobs, m_test.dataModel()))
    {
    }

    Result<> run()
    {
        auto choice = LABGATE_GET(resolveChoice(m_work, m_isAllOrNothing));
        if (choice.shares.empty())
            return {};
        LABGATE_TRY(m_test.beginChanging());
        if (m_isAllOrNothing && !(allReady(choice.shares) && choice.isComplete)) {
            m_test.check(Status::Info, {}, {}, Tr::tr("The change is all or nothing, so nothing was sent."));
            return {};
        }
        Result<> outcome;
        bool isWhole = true;
        for (ChangeShare &share : choice.shares) {
            const bool goesOn = m_test.isRestoring() || (!m_run.areChangesHalted && (isWhole || !m_isAllOrNothing));
            if (!goesOn || m_test.context().stop.stop_requested()) {
                m_test.check(isWhole ? Status::Failed : Status::Info, share.device, {},
                             Tr::tr("Not changed, because the change was stopped."));
                isWhole = false;
                continue;
            }
            const Result<bool> done = change(share);
            isWhole &= done && *done;
            if (!done && outcome)
                outcome = done.error().withContext(share.device);
        }
        if (!isWhole && m_isAllOrNothing)
            takeBack([](const JournalEntry &) { return true; });
        return outcome;
    }

private:
    QString family(const QString &suffix) const { return m_job.action.toUpper().replace('-', '_') + suffix; }

    bool allReady(std::vector<ChangeShare> shares)
    {
        bool isReady = true;
        for (ChangeShare &share : shares) {
            const auto ready = prepare(share);
            if (!ready)
                m_test.check(Status::Error, share.device, {}, ready.error().message);
            isReady &= ready && *ready;
        }
        return isReady;
    }

    /// Step 2. Leaves the objects that are eligible, with `before` set, and tells whether that is all of them.
    Result<bool> prepare(ChangeShare &share)
    {
        const JobWork::Sample sample = m_work.sample(share.device, CacheUse::Bypass);
        const Json *state = m_work.take(sample);
        std::vector<ChangeObject> objects = std::exchange(share.objects, {});
        if (!state)
            return false;
        for (ChangeObject &object : objects)
            object.before = object.after = JsonView(*state)[object.id].value();
        const auto eligible = LABGATE_GET(m_work.programs(share.device).eligible(objects));
        const QString needed = withKnobs(m_job.precondition, m_work.knobs);
        for (size_t i = 0; i < objects.size(); ++i) {
            const ChangeObject &object = objects[i];
            if (eligible[i]) {
                share.objects.push_back(object);
            } else if (object.before.is_null()) {
                m_test.check(Status::Failed, share.device, m_work.family("MISSING_"),
                             Tr::tr("%1 is not there.").arg(object.id));
            } else {
                const QString obstacle = m_work.programs(share.device).obstacle(object);
                const QString found = obstacle.isEmpty() ? briefly(object.before) : obstacle;
                const QString form = obstacle.isEmpty()
                                         ? Tr::tr("%1: The precondition does not hold for %2, which is %3.")
                                         : Tr::tr("%1: The precondition does not hold for %2:\n%3");
                m_test.check({Status::Failed, form.arg(share.device, object.id, found), share.device,
                              "PRECONDITION_FAILED", needed.isEmpty() ? m_job.eligible : needed, found});
            }
        }
        return share.objects.size() == objects.size();
    }

    /// The way back follows from what was read just now, so it may not be the one that was shown. After an earlier
    /// change of the run to that device, the preview could only guess at it.
    Result<> approveWayBack(const ChangeShare &share, const std::vector<ChangeSteps> &steps,
                            const std::vector<ChangeSteps> &undo, ConfigReading reading)
    {
        Preview preview{Preview::Purpose::Command};
        const bool isFirst =
            m_run.journal
                .entries([&](const JournalEntry &entry) { return entry.device == share.device && !entry.jobUndo; })
                .empty();
        for (size_t i = 0; i < share.objects.size(); ++i) {
            PlannedAction action{.testId = m_origin.test,
                                 .phase = m_origin.phase,
                                 .device = share.device,
                                 .object = share.objects[i].id,
                                 .steps = steps[i],
                                 .undo = undo[i]};
            LABGATE_TRY(
                describeWayBack(action, reading, m_run.network, m_run.rollbackFor(m_test.address()), m_test.context()));
            const bool isGuess = !isFirst && action.undo != undo[i];
            if (action.undo.empty() || isGuess || m_test.isRestoring() ||
                m_run.approvedUndos.contains(undoKey(action.undo)))
                continue;
            action.warnings << Tr::tr("The device has changed since the preview, and so has the undo.");
            preview.actions.push_back(std::move(action));
        }
        if (!preview.addEndpoints(m_run.network))
            return {};
        const std::lock_guard lock(m_run.personMutex);
        if (m_run.options.onPreview)
            m_run.options.onPreview(preview);
        if (approve(preview, m_run.person, m_run.options, m_test.context().stop))
            return {};
        return badInput(Tr::tr("Its undo has changed since the preview, and was not approved."));
    }

    Result<> journalJobUndo(const QString &device, const ChangeObject &object, const ChangeSteps &undo)
    {
        if (undo.empty())
            return {};
        Preview hosts{.actions = {{.device = device, .steps = undo}}};
        hosts.addEndpoints(m_run.network);
        LABGATE_TRY(m_run.journal.begin(
            {.origin = m_origin,
             .device = device,
             .endpoints = hosts.endpoints,
             .jobUndo = JobUndoRecord{m_journalled, object.id, object.saved, object.before, undo}}));
        return {};
    }

    /// Steps 2 to 4 for one device. Returns whether every object was confirmed.
    Result<bool> change(ChangeShare &share)
    {
        const std::vector<ChangeObject> chosen = share.objects;
        const Result<bool> isReady = prepare(share);
        if (m_test.isRestoring() && share.objects.empty())
            reportUnrestored(share.device, chosen, Tr::tr("The restore could not start."));
        LABGATE_TRY(isReady);
        // A restore puts back as much as it can.
        if (share.objects.empty() || !(*isReady || m_test.isRestoring()))
            return false;

        // So that what somebody else has put back is not taken for this change's work.
        review(share);
        const auto start = m_run.network.clock().now();
        Result<bool> isDone = apply(share);
        if (isDone && *isDone)
            isDone = confirm(share, start);
        if (!isDone || !*isDone) {
            m_run.areChangesHalted = true;
            if (m_test.isRestoring())
                reportUnrestored(share.device, share.objects, Tr::tr("The restore was not confirmed."));
            return isDone;
        }
        closeReversed(share);
        return *isReady;
    }

    const DataJob &jobOn(const QString &device) const { return m_job.on(m_test.network().os(device)); }

    /// Step 3.
    Result<bool> apply(const ChangeShare &share)
    {
        const JobPrograms programs = m_work.programs(share.device);
        const auto steps = LABGATE_GET(programs.applySteps(share.objects));
        // A restore needs no undo of its own, since the change before it has one.
        const auto undo = LABGATE_GET(m_test.isRestoring() ? std::vector<ChangeSteps>(steps.size())
                                                           : programs.undoSteps(share.objects));
        bool wasDeclined = false;
        ChangeRequest request{.origin = m_origin,
                              .rollback = m_run.rollbackFor(m_test.address()),
                              .hasJobUndo = !jobOn(share.device).undo.empty()};
        for (const ChangeSteps &own : steps)
            request.steps.insert(request.steps.end(), own.begin(), own.end());
        request.approve = [&](const ConfigReading &reading) -> Result<> {
            const Result<> approved = approveWayBack(share, steps, undo, reading);
            wasDeclined = !approved;
            LABGATE_TRY(approved);
            for (size_t i = 0; i < share.objects.size(); ++i) {
                LABGATE_TRY(journalJobUndo(share.device, share.objects[i], undo[i]));
                m_run.noteSending({share.device, share.objects[i].id});
            }
            return {};
        };
        const Result<Reply> reply = transact(sessionFor(m_test), request);
        const Result<> accepted = reply ? reply->accepted() : reply.error();
        if (accepted)
            return true;
        if (reply || wasDeclined)
            m_test.check(Status::Failed, share.device,
                         reply && reply->wasRolledBack ? QString("ROLLED_BACK") : family("_FAILED"),
                         accepted.error().message);
        // Half of a change, such as a flap's shutdown, is a state that nobody asked for. Half of a restore is better
        // than none.
        if (!m_test.isRestoring())
            takeBack([&](const JournalEntry &entry) {
                return entry.device == share.device || (!entry.jobUndo && !m_test.targets().contains(entry.device));
            });
        return reply || wasDeclined ? Result<bool>(false) : reply.error();
    }

    /// Step 4. A device that cannot be read may be on its way back, so that is tried again too.
    Result<bool> confirm(const ChangeShare &share, Clock::time_point applied)
    {
        std::vector<ChangeObject> waiting = share.objects;
        for (const auto start = m_run.network.clock().now();;) {
            const JobWork::Sample sample = m_work.sample(share.device, CacheUse::Poll);
            const bool isRead = sample.state && sample.state->unsupported.isEmpty();
            if (isRead)
                LABGATE_TRY(removeConfirmed(share.device, waiting, sample.state->objects,
                                            m_run.network.clock().since(applied)));
            const Milliseconds left = m_work.seconds("timeout") - m_run.network.clock().since(start);
            if (!waiting.empty() && left > Milliseconds(0)) {
                LABGATE_TRY(m_run.network.clock().pause(
                    std::min(left, std::max(m_work.seconds("interval"), shortestInterval)), m_test.context().stop));
                continue;
            }
            if (!m_work.take(sample))
                return false;
            for (const ChangeObject &object : waiting)
                report(share.device, object, false);
            return waiting.empty();
        }
    }

    Result<> removeConfirmed(const QString &device, std::vector<ChangeObject> &waiting, JsonView state,
                             Milliseconds elapsed)
    {
        for (ChangeObject &object : waiting)
            object.after = state[object.id].value();
        const auto verdicts = LABGATE_GET(m_work.programs(device).confirmed(waiting, elapsed));
        std::vector<ChangeObject> rest;
        for (size_t i = 0; i < waiting.size(); ++i) {
            if (verdicts[i])
                report(device, waiting[i], true);
            else
                rest.push_back(std::move(waiting[i]));
        }
        waiting = std::move(rest);
        return {};
    }

    void report(const QString &device, const ChangeObject &object, bool isConfirmed)
    {
        const QString form =
            isConfirmed ? Tr::tr("%1: %2 is confirmed: %3.") : Tr::tr("%1: %2 was not confirmed in time: %3.");
        m_test.check({isConfirmed ? Status::Passed : Status::Failed, form.arg(device, object.id, whatChanged(object)),
                      device, isConfirmed ? family("_CONFIRMED") : family("_FAILED"),
                      jobOn(device).confirm.simplified(), briefly(object.after)});
    }

    /// Closes the jobs' undos for these objects that are no longer needed, and returns all that were open.
    JournalEntries review(const ChangeShare &share)
    {
        const auto ids = mapped<QSet<QString>>(share.objects, &ChangeObject::id);
        JournalEntries entries = m_run.journal.openEntries();
        std::erase_if(entries, [&](const JournalEntry *entry) {
            return !entry->jobUndo || entry->device != share.device || !ids.contains(entry->jobUndo->object);
        });
        std::ignore = m_run.jobUndoer.stillChanged(sessionFor(m_test), entries);
        return entries;
    }

    /// Nothing is left to undo of a change that does not last; nor of an earlier one that this one has put back, nor
    /// then of this one.
    void closeReversed(const ChangeShare &share)
    {
        QSet<QString> reversed;
        for (const JournalEntry *entry : review(share)) {
            const bool isOpen = entry->state == JournalEntry::State::Open;
            if (entry->origin != m_origin && !isOpen)
                reversed << entry->jobUndo->object;
            else if (entry->origin == m_origin && isOpen && reversed.contains(entry->jobUndo->object))
                m_run.journal.close(*entry, Journal::Closing::Restored);
        }
    }

    void takeBack(const std::function<bool(const JournalEntry &)> &isMeant)
    {
        JournalEntries entries = m_run.journal.openEntries(m_origin.scenario);
        std::erase_if(entries,
                      [&](const JournalEntry *entry) { return entry->origin != m_origin || !isMeant(*entry); });
        Undoer undoer(sessionFor(m_test, Stopping::Ignored), m_run.jobUndoer, entries);
        const QStringList devices = undoer.preview().endpoints.keys();
        undoer.undo(m_run.askToOverwrite());
        const std::vector<NotRestored> left =
            undoer.notRestored(Tr::tr("The undo was sent, but the device is not as it was."));
        m_run.noteNotRestored(left);
        for (const QString &device : left.empty() ? devices : QStringList())
            m_test.check(Status::Info, device, "UNDO_CONFIRMED", Tr::tr("What had been sent was undone."));
    }

    void reportUnrestored(const QString &device, const std::vector<ChangeObject> &objects, const QString &reason)
    {
        NotRestored entry{device, {}, reason, m_run.network.promptOf(device)};
        const auto steps = m_work.programs(device).applySteps(objects);
        for (const ChangeSteps &own : steps ? *steps : std::vector<ChangeSteps>())
            entry.commands += m_run.network.typedLines(own, device);
        m_run.noteNotRestored({entry});
    }

    const JobWork &m_work;
    const DataJob &m_job;
    TestRun &m_test;
    RunState &m_run;
    bool m_isAllOrNothing;
    const ChangeOrigin m_origin;
    const std::shared_ptr<const Json> m_journalled;
};

} // namespace

Result<> runChange(const JobWork &work)
{
    TestRun &test = work.test;
    if (test.mode() == PlanMode::Learning) {
        // The same test may stand in another phase with other targets.
        const auto mayAct = std::bind_front(&RunState::mayAct, &test.run());
        const QString &id = test.address().test;
        const bool isRehearsed =
            test.run().previewedParameters.contains(id) && std::ranges::all_of(test.targets(), mayAct);
        // A file that was written for the real devices, as by a sign-off, must not come to count as learned on a lab.
        if (!isRehearsed || test.run().store.learned(id))
            LABGATE_TRY(work.learn(std::bind_front(candidatesAmong, std::cref(work))));
        if (!isRehearsed)
            return {};
    }
    return ChangeRun(work).run();
}

} // namespace labgate
