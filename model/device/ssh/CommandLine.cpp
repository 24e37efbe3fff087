#include "CommandLine.h"

#include "ChangeDialogue.h"
#include "device/Device.h"

namespace labgate {
namespace {

constexpr Milliseconds quietTime{2000};
constexpr int triesForAnUnbrokenAnswer = 3;

} // namespace

CommandLine::CommandLine(SshSession &session, const Profile &profile)
    : m_session(session), m_profile(profile), m_channel(session)
{
}

Result<> CommandLine::start(const Endpoint &endpoint, Vault &vault, const std::stop_token &stop)
{
    const Milliseconds limit = endpoint.timeout("timeout_transport");
    const Deadline deadline{limit, stop};
    LABGATE_TRY(m_channel.open(deadline));
    LABGATE_TRY(m_channel.startTerminal(deadline));
    const auto isShell = [this](const Line &line) { return line.text.contains(m_profile.shellPrompt); };
    auto first =
        await([&](const Line &line) { return isPrompt(line.text) || isShell(line); }, Nudge::WhenQuiet, deadline);
    if (first && isShell(*first)) {
        LABGATE_TRY(type(m_profile.leaveShell, deadline));
        first =
            await([&](const Line &line) { return isPrompt(line.text) && !isShell(line); }, Nudge::WhenQuiet, deadline);
    }
    if (!first) {
        const QString last = QString::fromUtf8(m_screen.text().trimmed()).section('\n', -1);
        return first.error().withContext(
            Tr::tr("No prompt of the platform %1 came, only '%2'").arg(m_profile.name, last.left(120)));
    }
    LABGATE_TRY(confirmPrompt(*first, deadline));
    if (m_prompt.contains(m_profile.unprivilegedPrompt) && !m_profile.enable.isEmpty() &&
        endpoint.options["enable"].boolean(true))
        LABGATE_TRY(enable(endpoint, vault, stop));
    // These may be rejected: pages are then turned, and log messages removed, as they come.
    for (const QString &command : m_profile.setUp)
        LABGATE_TRY(readOnce(command, {limit, stop}));
    return {};
}

Result<> CommandLine::enable(const Endpoint &endpoint, Vault &vault, const std::stop_token &stop)
{
    const auto send = [&](const QString &line) {
        return this->send(line, {endpoint.timeout("timeout_transport"), stop});
    };
    const auto isPrivileged = [this] { return !m_isAsking && !m_prompt.contains(m_profile.unprivilegedPrompt); };
    const auto attempt = [&](const QString &password) -> Result<bool> {
        if (!m_isAsking)
            LABGATE_TRY(send(m_profile.enable));
        if (m_isAsking)
            LABGATE_TRY(send(password));
        return isPrivileged();
    };
    LABGATE_TRY(send(m_profile.enable));
    const SecretNeed need = SecretNeed::enablePassword(endpoint.user, endpoint.credential.id, endpoint.name,
                                                       endpoint.credential.secret("enable_password"));
    if (m_isAsking)
        LABGATE_TRY(vault.use(need, attempt, stop));
    if (!isPrivileged())
        return Error{
            Tr::tr("The device refused privileged mode. To work without it, set 'enable: false' on the connection.")};
    return {};
}

Result<> CommandLine::type(const QString &line, const Deadline &deadline)
{
    m_screen.clear();
    return m_channel.write(line.toUtf8() + m_profile.enterKey, deadline);
}

Result<CommandLine::Line> CommandLine::await(const std::function<bool(const Line &)> &isEnd, Nudge nudge,
                                             const Deadline &deadline)
{
    for (qsizetype turnedPage = -1;;) {
        const bool mayNudge = nudge == Nudge::WhenQuiet && deadline.left() > quietTime;
        const auto arrived = m_session.until([this] { return !m_channel.output.isEmpty() || m_channel.hasEnded; },
                                             mayNudge ? Deadline{quietTime, deadline.stop} : deadline);
        if (!arrived && (!mayNudge || deadline.stop.stop_requested() || !m_session.isOpen()))
            return arrived.error();
        if (!arrived) {
            LABGATE_TRY(m_channel.write(QByteArray(1, m_profile.enterKey), deadline));
            continue;
        }
        if (m_channel.output.isEmpty())
            return connectionLost();
        m_screen.feed(std::exchange(m_channel.output, {}));
        LABGATE_TRY(checkOutputSize(m_screen.text().size()));
        const auto line = transcript().waitingLine();
        if (line && line->text.contains(m_profile.pager) && line->begin != turnedPage) {
            // A marker that a log message has pushed up cannot be erased, and must not be answered twice.
            if (m_screen.text().size() - m_screen.unfinishedLine().size() == line->begin)
                m_screen.eraseUnfinishedLine();
            else
                turnedPage = line->begin;
            LABGATE_TRY(m_channel.write(" ", deadline));
        } else if (line && isEnd(*line)) {
            return *line;
        }
        LABGATE_TRY(deadline.check());
    }
}

Result<CommandLine::Line> CommandLine::confirmPrompt(const Line &candidate, const Deadline &deadline)
{
    LABGATE_TRY(m_channel.write(QByteArray(1, m_profile.enterKey), deadline));
    Line first;
    const auto isRepeated = [&](const Line &last) {
        first = last;
        if (last.begin <= candidate.begin || !isPrompt(last.text))
            return false;
        for (auto above = transcript().lineAbove(last.begin);
             above && above->text == last.text && above->begin >= candidate.begin;
             above = transcript().lineAbove(above->begin))
            first = *above;
        return first.begin < last.begin;
    };
    LABGATE_TRY(await(isRepeated, Nudge::WhenQuiet, deadline));
    m_prompt = first.text;
    return first;
}

Result<> CommandLine::probe(const Deadline &deadline)
{
    m_screen.clear();
    m_screen.feed(m_prompt.toUtf8());
    LABGATE_TRY(confirmPrompt({m_prompt, 0}, deadline));
    return {};
}

Result<Transcript::Answer> CommandLine::readOnce(const QString &command, const Deadline &deadline)
{
    LABGATE_TRY(type(command, deadline));
    std::optional<qsizetype> begin;
    const auto isEnd = [&](const Line &line) {
        return isPrompt(line.text) && (begin = transcript().echoEnd(command, m_prompt, line.begin));
    };
    auto end = await(isEnd, Nudge::Never, deadline);
    LABGATE_TRY(end);
    // A packet may end on a line that only looks like the prompt. Confirming costs a round trip, so it is done where
    // that can happen.
    const bool showsLog = command.contains(m_profile.showsLog);
    if (end->text != m_prompt || showsLog || command.contains(m_profile.showsFreeText))
        end = confirmPrompt(*end, deadline);
    LABGATE_TRY(end);
    return transcript().answer(*begin, end->begin, showsLog ? Transcript::Logs::Keep : Transcript::Logs::Remove);
}

Result<Reply> CommandLine::read(const QString &command, const Deadline &deadline)
{
    // A log message may have cut a line in two, which removing it does not always mend.
    for (int tries = 1;; ++tries) {
        const auto answer = LABGATE_GET(readOnce(command.trimmed(), deadline));
        if (!answer.wasInterrupted || tries == triesForAnUnbrokenAnswer)
            return m_profile.judged({.output = answer.output});
    }
}

Result<QByteArray> CommandLine::send(const QString &line, const Deadline &deadline, const QRegularExpression &question)
{
    LABGATE_TRY(type(line, deadline));
    std::optional<qsizetype> begin;
    const auto isEnd = [&](const Line &last) {
        const bool isExpected = !question.pattern().isEmpty() && last.text.contains(question);
        if (!isExpected && !isPrompt(last.text) && !last.text.contains(m_profile.question) &&
            !last.text.contains(m_profile.passwordPrompt))
            return false;
        // An answer to a question is not echoed like a command, and Enter is not echoed at all.
        begin = m_isAsking || line.isEmpty() ? m_screen.text().indexOf('\n') + 1
                                             : transcript().echoEnd(line, m_prompt, last.begin);
        return begin > 0;
    };
    const auto end = LABGATE_GET(await(isEnd, Nudge::Never, deadline));
    m_isAsking = !isPrompt(end.text);
    (m_isAsking ? m_question : m_prompt) = end.text;
    return transcript().answer(*begin, end.begin, Transcript::Logs::Remove).output;
}

Result<Reply> CommandLine::apply(const Change &change, const Deadline &deadline)
{
    ChangeDialogue dialogue(*this, m_profile, change, deadline);
    auto reply = dialogue.apply();
    m_rollbackDue = dialogue.rollbackDue();
    return reply;
}

Result<LateChange> CommandLine::disarm(const RollbackTimer &timer, const Deadline &deadline)
{
    const Change change{.timer = timer};
    LABGATE_TRY(ChangeDialogue(*this, m_profile, change, deadline).confirm());
    return LateChange::Over;
}

} // namespace labgate
