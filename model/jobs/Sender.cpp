#include "Sender.h"

#include "CommandCache.h"
#include "PlanNetwork.h"
#include "core/Tr.h"
#include "lab/LabClock.h"

namespace labgate {
namespace {

/// A device that refuses a block may have taken other lines of it.
std::vector<SentLine> fates(const ChangeStep &step, const Result<Reply> &reply, bool isUndo)
{
    using enum SentLine::State;
    const QStringList texts = step.lines();
    const bool isRejected = reply && !reply->accepted();
    const QString answer = isRejected ? reply->complaint + QString::fromUtf8(reply->output + reply->errors) : QString();
    std::vector<SentLine> lines;
    for (const QString &text : texts)
        lines.push_back({step.device, text, reply && !isRejected ? Confirmed : Unknown, isUndo});
    if (!isRejected)
        return lines;
    const auto quoted = std::find_if(lines.rbegin(), lines.rend(),
                                     [&](const SentLine &line) { return answer.contains(line.text.simplified()); });
    if (step.change.kind == Change::Kind::Config && quoted != lines.rend()) {
        quoted->state = Rejected;
        return lines;
    }
    for (SentLine &line : lines)
        line.state = Rejected;
    return lines;
}

} // namespace

Result<Reply> Sender::send(const QString &test, const ChangeStep &step, bool isUndo) const
{
    const auto device = network.device(step.device);
    LABGATE_TRY(device);
    const auto number = journal.sending(test, step, isUndo);
    // A full disk must not keep a network broken.
    if (!number && !isUndo)
        return number.error();

    const auto start = Clock::now();
    Result<Reply> reply = (*device)->apply(step.change, {{}, context.listener});
    if (cache)
        cache->clear();
    const std::vector<SentLine> lines = fates(step, reply, isUndo);
    if (number)
        journal.mark(*number, lines);
    if (witness) {
        const QString answer = reply ? QString::fromUtf8(reply->output + reply->errors) : reply.error().message;
        witness(lines, {step.device, step.change.text, answer, {}, since(start)});
    }
    return reply;
}

Result<> Sender::sendAll(const QString &test, const ChangeSteps &steps, bool isUndo, bool *wasRejected) const
{
    for (const ChangeStep &step : steps) {
        LABGATE_TRY(network.clock().pause(step.pause, context.stop));
        if (step.isPause())
            continue;
        const auto reply = send(test, step, isUndo);
        const Result<> accepted = reply ? reply->accepted() : step.disconnects ? Result<>() : reply.error();
        if (accepted)
            continue;
        if (wasRejected)
            *wasRejected = bool(reply);
        return accepted.error().withContext(step.lines().join(" / ").left(200));
    }
    return {};
}

} // namespace labgate
