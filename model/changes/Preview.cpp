#include "Preview.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "results/ResultNode.h"

#include <QCryptographicHash>

namespace labgate {
namespace {

constexpr int codeLength = 24;

QString approvalPath(const Preview &preview)
{
    return userStateFolder() + "/approvals/1/" + preview.code();
}

QString stateText(const PlannedAction &action)
{
    switch (action.state) {
    case PlannedAction::Precondition::Holds:
        return Tr::tr("holds now");
    case PlannedAction::Precondition::Fails:
        return Tr::tr("DOES NOT HOLD now: %1").arg(action.found);
    case PlannedAction::Precondition::Later:
        return Tr::tr("does not hold yet; an earlier change may bring it about");
    default:
        return Tr::tr("not read: %1").arg(action.found);
    }
}

} // namespace

QString Preview::code() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const PlannedAction &action : actions) {
        JsonArray hosts;
        for (const ChangeSteps *steps : {&action.steps, &action.undo}) {
            for (const ChangeStep &step : *steps)
                hosts.push_back(json(endpoints.value(step.device)));
        }
        hash.addData(compactJson(JsonArray{std::move(hosts), stepsToJson(action.steps), stepsToJson(action.undo),
                                           action.rollbackTime.count()}));
        if (!action.codeDigest.isEmpty())
            hash.addData(action.codeDigest + endpoints.value(action.device).toUtf8());
    }
    return QString::fromLatin1(hash.result().toHex().left(codeLength));
}

QString Preview::text() const
{
    QStringList lines;
    const auto add = [&](const QString &label, const QStringList &body) {
        lines << "    " + label;
        for (const QString &line : body)
            lines << "      " + line;
    };
    const PlannedAction *previous = nullptr;
    for (const PlannedAction &action : actions) {
        const bool isSameTest = previous && previous->testId == action.testId && previous->phase == action.phase;
        if (!isSameTest && !action.testId.isEmpty())
            lines << Tr::tr("%1, in phase %2").arg(action.testId, action.phase);
        if (!isSameTest || previous->device != action.device)
            lines << QString("  %1 (%2)").arg(action.device, endpoints.value(action.device));
        previous = &action;
        if (!action.precondition.isEmpty())
            add(Tr::tr("%1: Precondition: %2 (%3)").arg(action.object, action.precondition, stateText(action)), {});
        if (!action.steps.empty())
            add(Tr::tr("Send:"), stepLines(action.steps, action.device));
        if (!action.undo.empty())
            add(Tr::tr("Undo:"), stepLines(action.undo, action.device));
        for (const QString &note : action.notes)
            add(note, {});
        for (const QString &warning : action.warnings)
            add(Tr::tr("WARNING: %1").arg(warning), {});
    }
    for (const QString &problem : problems)
        lines << Tr::tr("Cannot run: %1").arg(problem);
    for (const QString &doubt : doubts)
        lines << Tr::tr("Take care: %1").arg(doubt);
    return printable(maskSecrets(lines.join('\n')));
}

bool Preview::addEndpoints(const ChangeNetwork &network)
{
    bool touchesReal = false;
    for (const PlannedAction &action : actions) {
        endpoints[action.device] = network.endpoint(action.device);
        touchesReal |= !action.codeDigest.isEmpty();
        for (const ChangeSteps *steps : {&action.steps, &action.undo}) {
            for (const ChangeStep &step : *steps) {
                if (!step.isPause())
                    endpoints[step.device] = network.endpoint(step.device);
                touchesReal |= network.isReal(step.device);
            }
        }
    }
    return touchesReal;
}

bool wasApproved(const Preview &preview)
{
    return QFile::exists(approvalPath(preview));
}

Result<> rememberApproval(const Preview &preview)
{
    return writeFile(approvalPath(preview), preview.text().toUtf8() + '\n');
}

} // namespace labgate
