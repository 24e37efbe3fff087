#include "ProgramRunner.h"

#include "CommandLine.h"
#include "RollbackScript.h"
#include "core/system/Files.h"
#include "core/system/Process.h"
#include "device/ReadOnly.h"
#include "device/VtyshConfig.h"

namespace labgate {
namespace {

/// Whatever stands before it was printed by the shell's start-up files.
constexpr QByteArrayView startMark("labgate-output\n");

/// What `vtysh -c ... -c ...` is told to do.
Result<QStringList> vtyshLines(const QStringList &words)
{
    QStringList lines;
    for (qsizetype i = 1; i + 1 < words.size() && words[i] == u"-c"; i += 2)
        lines << words[i + 1];
    if (words.front() != u"vtysh" || words.size() != 2 * lines.size() + 1) {
        return badInput(Tr::tr("The login shell is vtysh, which cannot run '%1'.").arg(words.join(' ')));
    }
    return lines;
}

QString shellCommand(const QStringList &words)
{
    return mapped(words, [&](const QString &word) { return shellWord(word); }).join(' ');
}

} // namespace

ProgramRunner::ProgramRunner(SshSession &session, const Profile &profile, bool usesSudo)
    : m_session(session), m_profile(profile), m_usesSudo(usesSudo)
{
}

Result<std::unique_ptr<Conversation>> ProgramRunner::start(SshSession &session, const Profile &profile,
                                                           const Endpoint &endpoint, Vault &vault,
                                                           const std::stop_token &stop)
{
    std::unique_ptr<ProgramRunner> runner(new ProgramRunner(session, profile, endpoint.options["sudo"].boolean()));
    const Deadline deadline{endpoint.timeout("timeout_transport"), stop};
    // Only a Unix shell takes the quotes out.
    auto reply = runner->execute("echo labgate'-'output", deadline);
    LABGATE_TRY(reply);
    if (!reply->output.contains(startMark)) {
        if (profile.hasVtysh())
            reply = runner->execute("show version", deadline);
        LABGATE_TRY(reply);
        runner->m_shellIsVtysh = true;
        if (profile.hasVtysh() && reply->output.contains("Hello, this is FRRouting")) {
            auto commandLine = std::make_unique<CommandLine>(session, profile);
            LABGATE_TRY(commandLine->start(endpoint, vault, stop));
            runner->m_commandLine = std::move(commandLine);
        } else if (!profile.hasVtysh() || !reply->output.startsWith("FRRouting ")) {
            return Error{Tr::tr("The login shell does not run commands. It printed: %1")
                             .arg(QString::fromUtf8((reply->output + reply->errors).left(300)).simplified())};
        }
    }
    return std::unique_ptr<Conversation>(std::move(runner));
}

Result<Reply> ProgramRunner::execute(const QString &command, const Deadline &deadline, const QByteArray &input)
{
    m_wasAnswered = false;
    Channel channel(m_session);
    LABGATE_TRY(channel.open(deadline));
    m_wasAnswered = true;
    const auto status = LABGATE_GET(channel.execute(command, input, deadline));
    return Reply{.output = channel.output, .errors = channel.errors, .status = status};
}

Result<Reply> ProgramRunner::runInUnixShell(const QStringList &words, const Deadline &deadline, const QByteArray &input)
{
    // ip and nft may be in sbin, which is not on an ordinary user's path.
    auto reply =
        execute(R"(echo labgate-output; exec env LC_ALL=C "PATH=$PATH:/usr/sbin:/sbin" )" + shellCommand(words),
                deadline, input);
    LABGATE_TRY(reply);
    const qsizetype mark = reply->output.indexOf(startMark);
    if (mark < 0)
        return Error{Tr::tr("The login shell did not run the command.")};
    reply->output.remove(0, mark + startMark.size());
    return reply;
}

QStringList ProgramRunner::withSudo(const QStringList &words) const
{
    return m_usesSudo ? QStringList{"sudo", "-n", "--"} + words : words;
}

Result<Reply> ProgramRunner::run(const QStringList &words, const Deadline &deadline)
{
    if (!m_shellIsVtysh)
        return runInUnixShell(withSudo(words), deadline);
    const auto lines = LABGATE_GET(vtyshLines(words));
    if (m_commandLine)
        return m_commandLine->apply({Change::Kind::Command, lines.join('\n'), QStringList(lines.size() - 1)}, deadline);
    // sshd passes this to `vtysh -c`, which takes one command a line.
    return execute(lines.join('\n'), deadline);
}

Result<Reply> ProgramRunner::readOne(const QStringList &words, const Deadline &deadline)
{
    if (m_commandLine)
        return m_commandLine->read(words.last(), deadline);
    const auto reply = LABGATE_GET(run(words, deadline));
    return m_profile.judged(reply);
}

Result<Reply> ProgramRunner::read(const QString &command, const Deadline &deadline)
{
    const auto words = LABGATE_GET(m_profile.programWords(command));
    if (words.front() != u"vtysh")
        return run(words, deadline);
    const auto lines = LABGATE_GET(vtyshLines(words));
    // One at a time, since a complaint is known by standing at the start of an answer.
    Reply whole;
    for (const QString &line : lines) {
        const auto part = LABGATE_GET(readOne({"vtysh", "-c", line}, deadline));
        whole = {whole.output + part.output, whole.errors + part.errors, part.status, part.complaint};
        if (!whole.accepted())
            break;
    }
    return whole;
}

Result<Reply> ProgramRunner::apply(const Change &change, const Deadline &deadline)
{
    m_rollbackDue.reset();
    if (change.kind == Change::Kind::Config)
        return configure(change, deadline);
    // As on a lab node, what is more than one plain command goes to a shell.
    const auto words = m_profile.programWords(change.text);
    auto reply = run(words ? *words : shellWordsFor(change.text), deadline);
    if (reply && reply->complaint.isEmpty() && words && words->front() == u"vtysh") {
        const QString error = m_profile.errorIn(reply->output);
        reply->complaint = error.isEmpty() ? frrComplaint(reply->output) : error;
    }
    return reply;
}

Result<Reply> ProgramRunner::configure(const Change &change, const Deadline &deadline)
{
    if (m_commandLine)
        return m_commandLine->apply(change, deadline);
    if (!m_profile.hasVtysh() && !m_profile.programs.contains(u"nft"))
        return badInput(Tr::tr("The profile %1 has no configuration mode.").arg(m_profile.name));
    const bool isGuarded = change.timer.isWanted() && !m_shellIsVtysh;
    const auto settling = LABGATE_GET(isGuarded ? arm(change.timer, deadline) : std::chrono::seconds());
    const auto runPart = [&](const QStringList &words, const QByteArray &input = {}) {
        const Deadline own{deadline.limit, deadline.stop};
        if (m_shellIsVtysh)
            return run(words, own);
        return runInUnixShell(
            isGuarded ? rollbackScript::guarded(change.timer.ticket, withSudo(words)) : withSudo(words), own, input);
    };
    const Vtysh vtysh{[&](const QStringList &arguments) { return runPart(QStringList{"vtysh"} + arguments); },
                      !m_shellIsVtysh};
    // nft takes a whole file as one transaction.
    auto reply =
        m_profile.hasVtysh() ? sendToVtysh(change, vtysh) : runPart({"nft", "-f", "-"}, unixText(change.text).toUtf8());
    std::ignore = pause(settling, {});
    if (isGuarded)
        m_rollbackDue = Clock::now() + change.timer.after;
    return reply;
}

Result<std::chrono::seconds> ProgramRunner::arm(const RollbackTimer &timer, const Deadline &deadline)
{
    QStringList script;
    for (const QStringList &arguments :
         m_profile.hasVtysh() ? heedlessVtyshCalls(timer.lines) : std::vector<QStringList>())
        script << shellCommand(withSudo(QStringList{"vtysh"} + arguments));
    if (!m_profile.hasVtysh())
        script << "printf %s " + shellWord(unixText(timer.lines)) + " | " + shellCommand(withSudo({"nft", "-f", "-"}));
    const auto reply = LABGATE_GET(runInUnixShell(rollbackScript::arm(timer), deadline, script.join('\n').toUtf8()));
    const QByteArray answer = reply.output.trimmed();
    if (answer == "busy")
        return badInput(
            Tr::tr("Nothing was sent. The rollback timer of another change is still running on the device."));
    if (!answer.startsWith("armed ")) {
        return badInput(
            Tr::tr("The device did not start its rollback timer, so nothing was sent. To go without it, set "
                   "'rollback_after: 0' on the phase. It said: %1")
                .arg(QString::fromUtf8(answer + reply.errors).simplified()));
    }
    return std::chrono::seconds(answer.split(' ').last().toInt());
}

ConfigAccess::Rollback ProgramRunner::rollbackKind() const
{
    return m_shellIsVtysh ? ConfigAccess::Rollback::None : ConfigAccess::Rollback::ByScript;
}

Result<LateChange> ProgramRunner::disarm(const RollbackTimer &timer, const Deadline &deadline)
{
    const auto reply = LABGATE_GET(runInUnixShell(rollbackScript::disarm(timer.ticket), deadline));
    return rollbackScript::stateIn(reply.output);
}

Result<> ProgramRunner::probe(const Deadline &deadline)
{
    return m_commandLine ? m_commandLine->probe(deadline) : Channel(m_session).open(deadline);
}

} // namespace labgate
