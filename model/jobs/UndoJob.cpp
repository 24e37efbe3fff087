#include "Archetypes.h"
#include "RunState.h"
#include "core/Tr.h"

namespace labgate {

Result<> undoScenario(TestRun &test)
{
    RunState &run = test.run();
    const QSet<QString> targets(test.targets().begin(), test.targets().end());
    Undoer::Actions actions = run.journal.openActions(test.address().scenario);
    std::erase_if(actions, [&](const JournalledAction *action) { return !targets.contains(action->device); });
    if (actions.empty()) {
        test.check(PlanStatus::NotApplicable, {}, {}, Tr::tr("There is nothing to undo."));
        return {};
    }
    LABGATE_TRY(test.beginChanging());
    const Undoer undoer{senderFor(test, true), test.evaluator()};
    const std::vector<NotRestored> left = undoer.undo(undoer.stillChanged(actions));
    run.noteNotRestored(left);
    for (const JournalledAction *action : actions) {
        if (action->isOpen)
            test.check(PlanStatus::Failed, action->device, "UNDO_FAILED",
                       Tr::tr("%1 is NOT RESTORED.").arg(action->object.id));
        else
            test.check(PlanStatus::Passed, action->device, "UNDO_CONFIRMED",
                       Tr::tr("%1 is as it was.").arg(action->object.id));
    }
    return {};
}

} // namespace labgate
