#include "ChangeDialogue.h"

#include "config/prediction/Prediction.h"

#include <QTime>

namespace labgate {
namespace {

/// Whether the answer says yes to `[confirm]`.
bool agrees(const QString &answer)
{
    return QStringList{"", "y", "yes"}.contains(answer, Qt::CaseInsensitive);
}

/// Whether the question offers this answer. `no`, meant for "Save?", must not go to "Proceed? [confirm]".
bool offers(const QString &question, const QString &answer)
{
    static const QRegularExpression choices(R"([\[(](\w+(?:[/,]\w+)+)[\])](.*))");
    static const QRegularExpression yesOrNo(R"((?i)[\[(](?:yes|no|y|n|cancel)[\])])");
    const QString word = answer.toLower();
    const bool isYesOrNo = QStringList{"y", "yes", "n", "no"}.contains(word);
    if (question.endsWith(u"[confirm]"))
        return agrees(word);
    if (const auto match = choices.match(question); match.hasMatch()) {
        const QStringList offered = match.captured(1).toLower().replace(',', '/').split('/');
        return word.isEmpty() ? match.captured(2).contains(yesOrNo)
                              : std::ranges::any_of(offered, [&](const QString &choice) {
                                    return choice.startsWith(word) || (isYesOrNo && word.startsWith(choice));
                                });
    }
    return question.contains(yesOrNo) ? word.isEmpty() || isYesOrNo || word == u"cancel" : !isYesOrNo;
}

/// Empty questions stand for the prompt, which is always waited for.
QRegularExpression anyOf(QStringList questions)
{
    questions.removeAll(QString());
    return questions.isEmpty() ? QRegularExpression() : QRegularExpression("(?:" + questions.join(")|(?:") + ')');
}

bool isCommit(const QString &line)
{
    static const QRegularExpression commit(R"((?i)\Acomm(it?)?(?!\S|\s+check\b))");
    return line.contains(commit);
}

/// Where the lines start that only commit and leave. The profile's own commands take their place.
qsizetype endingOf(const QStringList &lines)
{
    static const QStringList endings{"commit", "commit and-quit", "end", "exit"};
    qsizetype start = lines.size();
    while (start > 0 && endings.contains(lines[start - 1]))
        --start;
    return start;
}

} // namespace

ChangeDialogue::ChangeDialogue(CommandLine &terminal, const Profile &profile, const Change &change,
                               const Deadline &deadline)
    : m_terminal(terminal), m_profile(profile), m_change(change), m_deadline(deadline),
      m_mode(change.timer.isWanted() && !profile.timedRollback.confirm.isEmpty() ? profile.timedRollback
                                                                                 : profile.configure)
{
}

Result<Reply> ChangeDialogue::apply()
{
    const auto lines = LABGATE_GET(checkedLines());
    m_reply.fates.assign(size_t(lines.size()), LineFate::Unsent);
    LABGATE_TRY(m_change.kind == Change::Kind::Command ? sendCommand(lines) : sendConfig(lines));
    if (m_hasUncommitted) {
        std::replace(m_reply.fates.begin() + m_committedCount, m_reply.fates.end(), LineFate::Confirmed,
                     m_isCommitInDoubt ? LineFate::Unknown : LineFate::Discarded);
        if (m_reply.complaint.isEmpty())
            m_reply.complaint = Tr::tr("Nothing was committed.");
    }
    // IOS XR rolls back at once if the session that holds the timer ends.
    if (!(m_rollbackDue && m_mode.confirmsInSession))
        LABGATE_TRY(leaveConfig());
    return m_reply;
}

Result<QStringList> ChangeDialogue::checkedLines() const
{
    static const QRegularExpression keystroke(R"([\p{Cc}?])");
    static const QRegularExpression trial(R"((?i)\A[^"]*\sconf\w*(\s|\z))");
    const auto refusal = [](const QString &message) { return badInput(message); };
    const bool isConfig = m_change.kind == Change::Kind::Config;
    if (isConfig && m_profile.configure.enter.isEmpty())
        return refusal(Tr::tr("The profile %1 has no configuration mode.").arg(m_profile.name));
    for (const QString &question : m_change.questions) {
        if (!QRegularExpression(question).isValid())
            return refusal(Tr::tr("Nothing was sent. The question '%1' is not a regular expression.").arg(question));
    }
    QStringList lines = m_change.lines();
    for (QString &line : lines) {
        line = line.trimmed();
        if (line.contains(keystroke) || (isConfig && line.contains(m_profile.multiLineConfig))) {
            return refusal(
                Tr::tr("Nothing was sent. '%1' holds '?' or a control character, or opens a block of free text.")
                    .arg(line));
        }
    }
    // A plain commit would escape Labgate's timer, and Labgate's commit would confirm a timer that the change starts.
    for (const QString &line : lines.first(isConfig && hasCommit() ? endingOf(lines) : 0)) {
        if (isCommit(line) && (isTimed() || line.contains(trial))) {
            return refusal(Tr::tr("Nothing was sent. Leave out '%1': Labgate commits the change itself, with a timer "
                                  "if the phase has 'rollback_after'.")
                               .arg(line));
        }
    }
    return lines;
}

bool ChangeDialogue::isAwaited(const QStringList &lines, qsizetype position) const
{
    const bool isAsking = m_terminal.isAsking();
    if (m_change.questions.isEmpty())
        return isAsking ? offers(m_terminal.waitingLine(), lines[position]) : m_terminal.isConfiguring();
    const QString question = m_change.questions.value(position - 1);
    if (question.isEmpty())
        return !isAsking;
    // Once the prompt is back, the same words in the output ask nothing, and the answer would run as a command.
    return (isAsking ? m_lastAnswer : m_terminal.waitingLine()).contains(QRegularExpression(question));
}

Result<> ChangeDialogue::sendCommand(const QStringList &lines)
{
    const QStringList &questions = m_change.questions;
    qsizetype position = 0;
    while (position < lines.size() && m_reply.complaint.isEmpty()) {
        LABGATE_TRY(sendLine(lines, position, anyOf(questions.mid(position))));
        // A question that the job names need not come: IOS asks about saving only if there is something to save.
        // A further command is never passed over, since the answers after it are meant for its own questions.
        for (++position; position < lines.size() && m_terminal.isAsking() && !questions.value(position - 1).isEmpty() &&
                         !isAwaited(lines, position);)
            ++position;
        if (position < lines.size() && !isAwaited(lines, position))
            break;
    }
    if (m_terminal.isAsking()) {
        return Error{
            unansweredQuestion().message +
            (lines.size() > 1 ? ' ' + Tr::tr("No answer of the change is meant for that question.") : QString())};
    }
    if (const QString unasked = lines.mid(position).join(' ').trimmed();
        !unasked.isEmpty() && m_reply.complaint.isEmpty() && !m_change.mayLeaveAnswers)
        m_reply.complaint = Tr::tr("The device did not ask for '%1', so that was not sent.").arg(unasked);
    return {};
}

Result<> ChangeDialogue::sendConfig(const QStringList &lines)
{
    LABGATE_TRY(enterConfig());
    const qsizetype ending = hasCommit() ? endingOf(lines) : lines.size();
    for (qsizetype i = 0; i < ending && m_reply.complaint.isEmpty(); ++i) {
        // A line that came after the rollback would stay, without those before it.
        if (m_rollbackDue && Clock::now() > *m_rollbackDue - rollbackMargin) {
            m_reply.complaint = Tr::tr("The change takes longer than its 'rollback_after' allows.");
            break;
        }
        LABGATE_TRY(sendLine(lines, i));
        if (m_terminal.isAsking())
            return unansweredQuestion();
    }
    if (!hasCommit() || !m_reply.complaint.isEmpty())
        return {};
    std::fill(m_reply.fates.begin() + ending, m_reply.fates.end(), LineFate::Confirmed);
    return m_terminal.isConfiguring() ? commit() : Result<>();
}

Result<> ChangeDialogue::enterConfig()
{
    const auto start = Clock::now();
    const auto answer = LABGATE_GET(sendOwn(m_mode.enter));
    const QString said = QString::fromUtf8(answer).simplified().left(400);
    if (isTimed() && !hasCommit()) {
        if (m_reply.complaint.isEmpty() && said.contains(m_mode.confirmation))
            m_rollbackDue = start + timerLength();
        else
            m_reply.complaint = Tr::tr("The device did not start its rollback timer, so nothing was sent. To go "
                                       "without it, set 'rollback_after: 0' on the phase. It said: %1")
                                    .arg(said);
    }
    if (!m_terminal.isConfiguring() && m_reply.complaint.isEmpty())
        m_reply.complaint = Tr::tr("The device did not enter configuration mode. It said: %1").arg(said);
    return {};
}

Result<> ChangeDialogue::commit()
{
    if (isTimed())
        m_rollbackDue = Clock::now() + timerLength();
    const auto answer = LABGATE_GET(sendOwn(m_mode.commit));
    if (m_reply.complaint.isEmpty()) {
        if (const QString doubt = noteCommitAnswer(answer); !doubt.isEmpty())
            m_reply.complaint = "commit: " + doubt;
    }
    m_hasUncommitted = !m_reply.complaint.isEmpty();
    // A commit that is refused or empty starts no timer.
    if ((m_hasUncommitted && !m_isCommitInDoubt) || QString::fromUtf8(answer).contains(m_profile.nothingToCommit))
        m_rollbackDue.reset();
    return {};
}

QString ChangeDialogue::noteCommitAnswer(const QByteArray &answer)
{
    if (QString::fromUtf8(answer).contains(m_profile.nothingToCommit))
        return {};
    QString doubt = doubtAbout(answer, m_mode.confirmation);
    m_isCommitInDoubt = !doubt.isEmpty();
    return doubt;
}

QString ChangeDialogue::doubtAbout(const QByteArray &answer, const QRegularExpression &confirmation) const
{
    const QString text = QString::fromUtf8(answer);
    if (confirmation.pattern().isEmpty() ? m_profile.remarkIn(answer).isEmpty() : text.contains(confirmation))
        return {};
    return Tr::tr("The device did not confirm it. It said: %1").arg(text.simplified().left(400));
}

Result<> ChangeDialogue::leaveConfig()
{
    if (!m_terminal.isConfiguring())
        return {};
    const QString complaint = std::exchange(m_reply.complaint, {});
    const bool aborts = !complaint.isEmpty() && !m_mode.abort.isEmpty();
    LABGATE_TRY(sendOwn(aborts ? m_mode.abort : m_mode.leave));
    m_reply.complaint = complaint;
    return m_terminal.isConfiguring() ? Error{Tr::tr("The device stayed in configuration mode.")} : Result<>();
}

Result<> ChangeDialogue::confirm()
{
    const auto answer = LABGATE_GET(sendOwn(m_mode.confirm));
    if (const QString doubt = doubtAbout(answer, m_mode.confirmed); m_reply.complaint.isEmpty() && !doubt.isEmpty())
        m_reply.complaint = doubt;
    const Result<> left = leaveConfig();
    return m_reply.complaint.isEmpty() ? left : Error{m_reply.complaint};
}

std::chrono::seconds ChangeDialogue::timerLength() const
{
    const bool countsMinutes = (m_mode.enter + m_mode.commit).join(' ').contains(u"{minutes}");
    return countsMinutes ? std::chrono::ceil<std::chrono::minutes>(m_change.timer.after) : m_change.timer.after;
}

Error ChangeDialogue::unansweredQuestion() const
{
    return {Tr::tr("The device asked '%1', and was not answered.").arg(m_terminal.waitingLine())};
}

Result<QByteArray> ChangeDialogue::sendOwn(const QStringList &commands)
{
    const int seconds = int(timerLength().count());
    QByteArray all;
    for (QString command : commands) {
        command.replace("{ticket}", m_change.timer.ticket)
            .replace("{minutes}", QString::number(seconds / 60))
            .replace("{clock}", QString("%1").arg(seconds / 3600, 2, 10, QChar('0')) +
                                    QTime(0, 0).addSecs(seconds).toString(":mm:ss"));
        const auto answer = LABGATE_GET(m_terminal.send(command, freshDeadline()));
        if (m_terminal.isAsking())
            return unansweredQuestion();
        all += answer;
        if (const QString error = m_profile.errorIn(answer); !error.isEmpty()) {
            m_reply.complaint = command + ": " + error;
            break;
        }
    }
    return all;
}

Result<> ChangeDialogue::sendLine(const QStringList &lines, qsizetype position, const QRegularExpression &nextQuestion)
{
    static const QRegularExpression command(R"(\A(do|run|show|end|exit|quit|abort|rollback|top|up)( |\z))");
    const QString &line = lines[position];
    const bool isConfig = m_terminal.isConfiguring() && !m_terminal.isAsking() && !line.contains(command);
    // `[confirm]` takes one key, and would leave the rest of a word behind as a command.
    const bool takesOneKey = m_terminal.isAsking() && m_terminal.waitingLine().endsWith(u"[confirm]");
    const QString key = agrees(line) ? QString() : QString("n");
    const auto answer = LABGATE_GET(m_terminal.send(takesOneKey ? key : line, freshDeadline(), nextQuestion));
    m_reply.output += answer;
    m_lastAnswer = QString::fromUtf8(answer) + m_terminal.waitingLine();
    Result<QString> refusal = m_profile.errorIn(answer);
    if (refusal->isEmpty() && !m_terminal.isAsking())
        refusal = isConfig ? refusalIn(answer, line, position) : m_profile.judged({.output = answer}).complaint;
    LABGATE_TRY(refusal);
    if (!refusal->isEmpty()) {
        m_reply.fates[size_t(position)] = m_isCommitInDoubt ? LineFate::Unknown : LineFate::Rejected;
        m_reply.complaint = line + ": " + *refusal;
        return {};
    }
    m_reply.fates[size_t(position)] = LineFate::Confirmed;
    if (isConfig && hasCommit()) {
        m_hasUncommitted = !isCommit(line);
        if (!m_hasUncommitted)
            m_committedCount = position + 1;
    }
    return {};
}

Result<QString> ChangeDialogue::refusalIn(const QByteArray &answer, const QString &line, qsizetype position)
{
    if (hasCommit() && isCommit(line))
        return noteCommitAnswer(answer);
    const QString remark = m_profile.remarkIn(answer);
    if (remark.isEmpty() || m_mode.readBack.isEmpty() || !m_profile.access.syntax ||
        m_change.kind != Change::Kind::Config)
        return remark;
    const ConfigTree *before = m_change.before ? &*m_change.before : nullptr;
    const TypedLine typed = placeTypedLines(m_change.text, *m_profile.access.syntax).at(size_t(position));
    // No reading shows that a section that was already there has been entered. If it was not, the next lines would go
    // to the section before it.
    if (typed.role == TypedLine::Role::Opener && (!before || tookEffect(typed, nullptr, *before)))
        return remark;
    const auto shown = LABGATE_GET(m_terminal.read(m_mode.readBack, freshDeadline()));
    const auto now = parseRunningConfig(QString::fromUtf8(shown.output), *m_profile.access.syntax);
    return now && shown.accepted() && tookEffect(typed, before, *now) ? QString() : remark;
}

} // namespace labgate
