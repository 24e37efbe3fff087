#include "ChangeChoice.h"
#include "Comparison.h"
#include "Placeholders.h"
#include "PlanNetwork.h"
#include "RunState.h"
#include "core/Tr.h"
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
          m_isAllOrNothing(m_job.isAllOrNothing && !m_test.isRestoring())
    {
        const TestAddress &address = m_test.address();
        m_origin = std::make_shared<JournalledJob>(
            JournalledJob{m_job, work.knobs, m_job.text.contains(u"$model") ? m_test.dataModel() : Json(),
                          address.scenario, address.phase, address.test});
    }

    Result<> run()
    {
        auto choice = resolveChoice(m_work, m_isAllOrNothing);
        LABGATE_TRY(choice);
        if (choice->shares.empty())
            return {};
        LABGATE_TRY(m_test.beginChanging());
        if (m_isAllOrNothing && !(allReady(choice->shares) && choice->isComplete)) {
            m_test.check(PlanStatus::Info, {}, {}, Tr::tr("The change is all or nothing, so nothing was sent."));
            return {};
        }
        Result<> outcome;
        bool isWhole = true;
        for (ChangeShare &share : choice->shares) {
            const bool goesOn = m_test.isRestoring() || (!m_run.areChangesHalted && (isWhole || !m_isAllOrNothing));
            if (!goesOn || m_test.context().stop.stop_requested()) {
                m_test.check(isWhole ? PlanStatus::Failed : PlanStatus::Info, share.device, {},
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
            takeBack([](const JournalledAction &) { return true; });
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
                m_test.check(PlanStatus::Errored, share.device, {}, ready.error().message);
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
        const auto eligible = m_work.programs(share.device).eligible(objects);
        LABGATE_TRY(eligible);
        const QString needed = withKnobs(m_job.precondition, m_work.knobs);
        for (size_t i = 0; i < objects.size(); ++i) {
            const ChangeObject &object = objects[i];
            if ((*eligible)[i]) {
                share.objects.push_back(object);
            } else if (object.before.is_null()) {
                m_test.check(PlanStatus::Failed, share.device, m_work.family("MISSING_"),
                             Tr::tr("%1 is not there.").arg(object.id));
            } else {
                m_test.check({PlanStatus::Failed,
                              Tr::tr("%1: The precondition does not hold for %2, which is %3.")
                                  .arg(share.device, object.id, briefly(object.before)),
                              share.device, "PRECONDITION_FAILED", needed.isEmpty() ? m_job.eligible : needed,
                              briefly(object.before)});
            }
        }
        return share.objects.size() == objects.size();
    }

    /// The undo holds values that were read just now, so it may not be the one that was shown.
    bool isApproved(const ChangeShare &share, const std::vector<ChangeSteps> &steps,
                    const std::vector<ChangeSteps> &undo)
    {
        Preview preview{Preview::Purpose::Command};
        for (size_t i = 0; i < share.objects.size(); ++i) {
            if (!undo[i].empty() && !m_run.approvedUndos.contains(undoKey(undo[i]))) {
                preview.actions.push_back(
                    {.testId = m_origin->test,
                     .phase = m_origin->phase,
                     .device = share.device,
                     .object = share.objects[i].id,
                     .steps = steps[i],
                     .undo = undo[i],
                     .warnings = {Tr::tr("The device has changed since the preview, and so has the undo.")}});
            }
        }
        if (!addEndpoints(preview, m_test.network()))
            return true;
        const std::lock_guard lock(m_run.personMutex);
        if (m_run.options.onPreview)
            m_run.options.onPreview(preview);
        return approve(preview, m_run.person, m_run.options, m_test.context().stop);
    }

    Result<> journal(const QString &device, const ChangeObject &object, const ChangeSteps &undo)
    {
        if (undo.empty())
            return {};
        Preview hosts{.actions = {{.device = device, .steps = undo}}};
        addEndpoints(hosts, m_test.network());
        return m_run.journal.open({m_origin, device, {object.id, object.saved, object.before}, undo, hosts.endpoints});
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

    /// Step 3.
    Result<bool> apply(const ChangeShare &share)
    {
        const JobPrograms programs = m_work.programs(share.device);
        const auto steps = programs.applySteps(share.objects);
        LABGATE_TRY(steps);
        // A restore is never taken back.
        const auto undo =
            m_test.isRestoring() ? std::vector<ChangeSteps>(steps->size()) : programs.undoSteps(share.objects);
        LABGATE_TRY(undo);
        if (!isApproved(share, *steps, *undo)) {
            m_test.check(PlanStatus::Failed, share.device, {},
                         Tr::tr("Its undo has changed since the preview, and was not approved."));
            return false;
        }
        const Sender sender = senderFor(m_test);
        for (size_t i = 0; i < share.objects.size(); ++i) {
            const ChangeObject &object = share.objects[i];
            LABGATE_TRY(pause({}, m_test.context().stop));
            LABGATE_TRY(journal(share.device, object, (*undo)[i]));
            m_run.noteSending({share.device, object.id});
            bool wasRejected = false;
            const Result<> sent = sender.sendAll(m_origin->test, (*steps)[i], false, &wasRejected);
            if (sent)
                continue;
            if (wasRejected)
                m_test.check(PlanStatus::Failed, share.device, family("_FAILED"),
                             object.id + ": " + sent.error().message);
            // Half of an action, such as a flap's shutdown, is a state that nobody asked for.
            takeBack([&](const JournalledAction &action) {
                return action.device == share.device && action.object.id == object.id;
            });
            return wasRejected ? Result<bool>(false) : sent.error();
        }
        return true;
    }

    /// Step 4. A device that cannot be read may be on its way back, so that is tried again too.
    Result<bool> confirm(const ChangeShare &share, Clock::time_point applied)
    {
        std::vector<ChangeObject> waiting = share.objects;
        for (const auto start = m_run.network.clock().now();;) {
            const JobWork::Sample sample = m_work.sample(share.device, CacheUse::Bypass);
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
        const auto verdicts = m_work.programs(device).confirmed(waiting, elapsed);
        LABGATE_TRY(verdicts);
        std::vector<ChangeObject> rest;
        for (size_t i = 0; i < waiting.size(); ++i) {
            if ((*verdicts)[i])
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
        m_test.check({isConfirmed ? PlanStatus::Passed : PlanStatus::Failed,
                      form.arg(device, object.id, whatChanged(object)), device,
                      isConfirmed ? family("_CONFIRMED") : family("_FAILED"), m_job.confirm.simplified(),
                      briefly(object.after)});
    }

    /// Closes the open actions on these objects that no longer hold, and returns all that were open.
    Undoer::Actions review(const ChangeShare &share)
    {
        QSet<QString> ids;
        for (const ChangeObject &object : share.objects)
            ids << object.id;
        Undoer::Actions actions = m_run.journal.openActions();
        std::erase_if(actions, [&](const JournalledAction *action) {
            return action->device != share.device || !ids.contains(action->object.id);
        });
        std::ignore = Undoer{senderFor(m_test), m_test.evaluator()}.stillChanged(actions);
        return actions;
    }

    /// Nothing is left to undo of a change that does not last, such as a flap; nor of an earlier one that this one
    /// has put back, nor then of this one.
    void closeReversed(const ChangeShare &share)
    {
        const Undoer::Actions actions = review(share);
        QSet<QString> reversed;
        for (const JournalledAction *action : actions) {
            if (action->origin != m_origin && !action->isOpen)
                reversed << action->object.id;
            else if (action->origin == m_origin && action->isOpen && reversed.contains(action->object.id))
                m_run.journal.close(action->number, "kept");
        }
    }

    void takeBack(const std::function<bool(const JournalledAction &)> &isMeant)
    {
        Undoer::Actions actions = m_run.journal.openActions(m_origin->scenario);
        std::erase_if(actions,
                      [&](const JournalledAction *action) { return action->origin != m_origin || !isMeant(*action); });
        const Undoer undoer{senderFor(m_test, true), m_test.evaluator()};
        actions = undoer.stillChanged(actions);
        const std::vector<NotRestored> left = undoer.undo(actions);
        m_run.noteNotRestored(left);
        if (!actions.empty() && left.empty())
            m_test.check(PlanStatus::Info, {}, "UNDO_CONFIRMED", Tr::tr("What had been sent was undone."));
    }

    void reportUnrestored(const QString &device, const std::vector<ChangeObject> &objects, const QString &reason)
    {
        NotRestored entry{device, {}, reason};
        const auto steps = m_work.programs(device).applySteps(objects);
        for (const ChangeSteps &own : steps ? *steps : std::vector<ChangeSteps>())
            entry.commands += stepLines(own, device);
        m_run.noteNotRestored({entry});
    }

    const JobWork &m_work;
    const DataJob &m_job;
    TestRun &m_test;
    RunState &m_run;
    std::shared_ptr<const JournalledJob> m_origin;
    bool m_isAllOrNothing;
};

} // namespace

Result<> runChange(const JobWork &work)
{
    TestRun &test = work.test;
    if (test.mode() == PlanMode::Learning) {
        LABGATE_TRY(work.learn(std::bind_front(candidatesAmong, std::cref(work))));
        // The same test may stand in another phase with other targets.
        const auto mayAct = std::bind_front(&RunState::mayAct, &test.run());
        if (!test.run().previewedParameters.contains(test.address().test) ||
            !std::ranges::all_of(test.targets(), mayAct))
            return {};
    }
    return ChangeRun(work).run();
}

} // namespace labgate
