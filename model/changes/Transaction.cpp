#include "Transaction.h"

#include "SaveCheck.h"
#include "config/prediction/ConfigScope.h"
#include "config/prediction/Prediction.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

using namespace std::chrono_literals;
using Reading = Journal::Reading;

/// Where a device cannot tell whether a command is still waiting, only a reading this long after it says that it is
/// not.
constexpr auto longestDelay = 5min;

std::vector<LineFate> fatesOf(const ChangeStep &step, const Result<Reply> &reply)
{
    const auto count = size_t(step.change.lines().size());
    if (!reply)
        return std::vector(count, reply.error().kind == ErrorKind::Invalid ? LineFate::Unsent : LineFate::Unknown);
    return reply->fates.size() == count
               ? reply->fates
               : std::vector(count, reply->accepted() ? LineFate::Confirmed : LineFate::Rejected);
}

bool confirmsSave(const ConfigAccess &access, const Reply &reply)
{
    static const QRegularExpression trouble("(?i)can't|cannot|error|fail|denied|warning: attempting");
    const QString answer = QString::fromUtf8(reply.output + reply.errors);
    return reply.accepted() && answer.contains(QRegularExpression(access.savedAnswer)) && !answer.contains(trouble);
}

/// Closes an entry of which nothing is left to undo or to report.
void closeIfWithoutEffect(Journal &journal, const JournalEntry &entry)
{
    if (entry.isReadBack && !entry.changedConfig() && !entry.hasNoWayBack() &&
        (entry.isAnswered || entry.touchesOnlyConfig))
        journal.close(entry, Journal::Closing::Restored);
}

/// The part of the change that the step can have made, and the rest, which is likely to be somebody else's.
std::pair<ConfigChange, ConfigChange> splitByScope(const ConfigChange &change, const ChangeStep &step,
                                                   const ConfigTree &now)
{
    return step.isConfig() ? ConfigScope(step.change.text, now).split(change)
                           : std::pair{change, ConfigChange{change.syntax}};
}

/// One step between two readings.
class Transaction
{
public:
    Transaction(const ChangeSession &session, const ChangeRequest &request, const ChangeStep &step)
        : m_session(session), m_request(request), m_step(step), m_name(step.device),
          m_quiet{{}, session.context.listener}
    {
    }

    Result<Reply> run(bool needsApproval)
    {
        m_device = LABGATE_GET(m_session.network.device(m_name));
        LABGATE_TRY(m_session.locks.take(m_name));
        LABGATE_TRY(read());
        if (const auto start = Clock::now(); needsApproval && m_request.approve) {
            LABGATE_TRY(m_request.approve(m_before));
            // What somebody does while a person decides is not this change's work.
            if (since(start) > 1s)
                LABGATE_TRY(read());
        }
        LABGATE_TRY(pause({}, m_session.context.stop));
        LABGATE_TRY(begin());
        Result<Reply> reply = send();
        if (reply || !m_step.disconnects)
            readBack(reply);
        return reply;
    }

    bool hasBegun() const { return m_entry != nullptr; }

private:
    Result<> read()
    {
        auto reading = m_step.leavesNothing() ? ConfigReading() : readConfig(*m_device, m_session.context);
        if (!reading)
            return reading.error().withContext(Tr::tr("Nothing was sent, because the config could not be read"));
        m_before = *std::move(reading);
        return m_request.hasJobUndo ? Result<>() : checkWayBack(m_step, m_before);
    }

    Result<> begin()
    {
        const auto time = LABGATE_GET(
            rollbackTimeFor(m_session.network, m_name, {m_step}, m_before, m_request.rollback, m_session.context));
        if (time > 0s)
            m_timer = timerFor(m_step, m_before, time);
        const ConfigAccess access = m_device->configAccess();
        const auto entry = LABGATE_GET(m_session.journal.begin(
            {.origin = m_request.origin,
             .device = m_name,
             .endpoints = {{m_name, m_session.network.endpoint(m_name)}},
             .steps = {m_step},
             .ticket = m_timer.ticket,
             .hasJobUndo = m_request.hasJobUndo,
             .needsSaving = m_session.network.isReal(m_name) && !access.savesByCommit,
             .syntax = m_before.tree ? access.syntax : std::nullopt,
             .daemons = m_before.tree ? runningDaemons(*m_device, m_session.context) : QStringList()},
            m_before.text));
        m_entry = entry;
        return {};
    }

    Result<Reply> send() const
    {
        ChangeStep step = m_step;
        if (step.isConfig()) {
            step.change.before = m_before.tree;
            step.change.timer = m_timer;
        }
        Result<Reply> reply = sendJournalled(m_session, m_request.origin.test, step, Sending::Change);
        const std::vector<LineFate> fates = fatesOf(step, reply);
        const bool hasUnknown = std::ranges::count(fates, LineFate::Unknown) > 0;
        const bool mayHaveActed = hasUnknown || std::ranges::count(fates, LineFate::Confirmed) > 0;
        if (step.disconnects || !hasUnknown)
            m_session.journal.noteAnswered(*m_entry,
                                           !mayHaveActed || step.leavesNothing() || (step.isConfig() && m_before.tree));
        return reply;
    }

    /// If the device cannot be read now, the entry waits for a later reading.
    void readBack(Result<Reply> &reply) const
    {
        if (!m_entry->isAnswered) {
            std::ignore = readBackLate({m_session.network, m_session.journal, m_session.locks, m_quiet}, *m_entry);
            return;
        }
        const auto after = m_before.tree ? readConfigAgain(*m_device, m_quiet) : ConfigTree();
        if (!after)
            return;
        const auto [own, doubtful] = m_before.tree ? splitByScope(changeBetween(*m_before.tree, *after), m_step, *after)
                                                   : std::pair<ConfigChange, ConfigChange>();
        m_session.journal.noteReading(*m_entry, own, doubtful, Reading::Final);
        if (reply && m_step.savesConfig() && confirmsSave(m_device->configAccess(), *reply))
            m_session.journal.noteSaved(m_name);
        if (reply && reply->wasRolledBack && m_entry->changedConfig())
            reply->complaint += ' ' + Tr::tr("Its config still differs from the one before.");
        closeIfWithoutEffect(m_session.journal, *m_entry);
    }

    const ChangeSession &m_session;
    const ChangeRequest &m_request;
    const ChangeStep m_step;
    const QString m_name;
    /// Once something is sent, a stop must not keep its outcome from being read.
    const RunContext m_quiet;
    Device *m_device = nullptr;
    ConfigReading m_before;
    RollbackTimer m_timer;
    const JournalEntry *m_entry = nullptr;
};

} // namespace

Result<Reply> transact(const ChangeSession &session, const ChangeRequest &request)
{
    Result<Reply> reply;
    bool needsApproval = true;
    const auto steps = LABGATE_GET(withSavesApart(request.steps, session.network));
    for (const ChangeStep &step : steps) {
        LABGATE_TRY(session.network.pause(step.pause, session.context.stop));
        if (step.isPause())
            continue;
        Transaction transaction(session, request, step);
        reply = transaction.run(std::exchange(needsApproval, false));
        const bool wasExpected =
            !reply && reply.error().kind == ErrorKind::Failed && step.disconnects && transaction.hasBegun();
        if (wasExpected ? request.endsAtDisconnect : !reply || !reply->accepted())
            return reply;
        if (wasExpected)
            reply = Reply();
    }
    return reply;
}

Result<Reply> sendJournalled(const ChangeSession &session, const QString &test, const ChangeStep &step, Sending purpose)
{
    const bool isUndo = purpose == Sending::Undo;
    const auto device = LABGATE_GET(session.network.device(step.device));
    LABGATE_TRY(session.locks.take(step.device));
    // Every save passes through here. An Error of this kind tells the caller that the step was not sent.
    if (const Result<> safe = checkSave(session, step); !safe)
        return badInput(safe.error().message);
    const auto number = session.journal.sending(test, step, isUndo);
    // A full disk must not keep a network broken.
    if (!number && !isUndo)
        return badInput(number.error().message);

    const auto start = Clock::now();
    Result<Reply> reply = device->apply(step.change, {{}, session.context.listener});
    const std::vector<LineFate> fates = fatesOf(step, reply);
    if (number)
        session.journal.mark(*number, fates);
    std::vector<SentLine> lines;
    const QStringList texts = step.change.lines();
    for (size_t i = 0; i < fates.size(); ++i) {
        if (fates[i] != LineFate::Unsent)
            lines.push_back({step.device, texts[qsizetype(i)], fates[i], isUndo});
    }
    if (session.witness)
        session.witness(step, lines, reply ? QString::fromUtf8(reply->output + reply->errors) : reply.error().message,
                        since(start));
    return reply;
}

Result<QString> readBackLate(const ChangeSession &session, const JournalEntry &entry)
{
    const auto device = LABGATE_GET(session.network.device(entry.device));
    const auto late =
        LABGATE_GET(entry.isAnswered ? LateChange::Over : device->settleLateChange(entry.ticket, session.context));
    if (late == LateChange::StillRunning)
        return Tr::tr("The change is still running there.");
    bool isOver = late != LateChange::CannotTell ||
                  entry.time.addSecs(std::chrono::seconds(longestDelay).count()) < QDateTime::currentDateTimeUtc();

    ConfigChange difference;
    ConfigChange doubtful;
    if (entry.syntax) {
        const auto before = LABGATE_GET(session.journal.configBefore(entry));
        const auto now = LABGATE_GET(readConfigAgain(*device, session.context));
        // Somebody else may have been at work since, so only what the lines were expected to do is surely theirs.
        const ChangeStep &step = entry.steps.front();
        const ConfigTree expected = step.isConfig() ? predictedConfig(before, step.change.text) : before;
        const ConfigChange whole = changeBetween(before, expected);
        const ConfigTree without = withoutChange(now, whole, LaterEdits::Keep);
        difference = changeBetween(without, now);
        const bool showsAll = !whole.isEmpty() && step.isConfig() && changeBetween(expected, now, &whole).isEmpty();
        if (!showsAll)
            doubtful = splitByScope(changeBetween(before, without), step, now).first;
        isOver |= showsAll;
    }
    session.journal.noteReading(entry, difference, doubtful, isOver ? Reading::Final : Reading::Provisional);
    closeIfWithoutEffect(session.journal, entry);
    return isOver ? QString()
                  : Tr::tr("A command got no answer, and may still take effect. A reading five minutes after it "
                           "settles that.");
}

Result<std::optional<ChangeStep>> saveStepFor(ChangeNetwork &network, const QString &device)
{
    const auto reached = LABGATE_GET(network.device(device));
    const ConfigAccess access = reached->configAccess();
    if (!network.isReal(device) || access.savesByCommit)
        return std::optional<ChangeStep>();
    if (access.saveCommand.isEmpty())
        return badInput(Tr::tr("The profile of %1 has no command that saves its config.").arg(device));
    return std::optional(ChangeStep{device, {Change::Kind::Command, access.saveCommand}});
}

Result<> saveConfig(const ChangeSession &session, const QString &test, const QString &device)
{
    const auto step = LABGATE_GET(saveStepFor(session.network, device));
    if (!step)
        return {};
    const auto reply = LABGATE_GET(sendJournalled(session, test, *step, Sending::Change));
    if (!confirmsSave((*session.network.device(device))->configAccess(), reply))
        return Error{Tr::tr("The device did not confirm that it saved its config. It said: %1")
                         .arg(QString::fromUtf8(reply.output + reply.errors).simplified().left(400))};
    session.journal.noteSaved(device);
    return {};
}

} // namespace labgate
