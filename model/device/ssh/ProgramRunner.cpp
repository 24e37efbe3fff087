#include "ProgramRunner.h"

#include "CommandLine.h"
#include "core/Files.h"
#include "core/ShellWord.h"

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
        return Error{Tr::tr("The login shell is vtysh, which cannot run '%1'.").arg(words.join(' ')),
                     ErrorKind::Invalid};
    }
    return lines;
}

QStringList vtyshWords(const QStringList &lines)
{
    QStringList words{"vtysh"};
    for (const QString &line : lines) {
        if (!line.trimmed().isEmpty())
            words << "-c" << line.trimmed();
    }
    return words;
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

Result<Reply> ProgramRunner::execute(const QString &command, const Deadline &deadline)
{
    m_wasAnswered = false;
    Channel channel(m_session);
    LABGATE_TRY(channel.open(deadline));
    m_wasAnswered = true;
    const auto status = channel.execute(command, deadline);
    LABGATE_TRY(status);
    return Reply{.output = channel.output, .errors = channel.errors, .status = *status};
}

Result<Reply> ProgramRunner::runInUnixShell(const QStringList &words, const Deadline &deadline)
{
    // ip and nft may be in sbin, which is not on an ordinary user's path.
    QString command = R"(echo labgate-output; exec env LC_ALL=C "PATH=$PATH:/usr/sbin:/sbin")";
    for (const QString &word : m_usesSudo ? QStringList{"sudo", "-n", "--"} + words : words)
        command += ' ' + shellWord(word);
    auto reply = execute(command, deadline);
    LABGATE_TRY(reply);
    const qsizetype mark = reply->output.indexOf(startMark);
    if (mark < 0)
        return Error{Tr::tr("The login shell did not run the command.")};
    reply->output.remove(0, mark + startMark.size());
    return reply;
}

Result<Reply> ProgramRunner::run(const QStringList &words, const Deadline &deadline)
{
    if (!m_shellIsVtysh)
        return runInUnixShell(words, deadline);
    const auto lines = vtyshLines(words);
    LABGATE_TRY(lines);
    if (m_commandLine)
        return m_commandLine->apply({Change::Kind::Command, lines->join('\n')}, deadline);
    // sshd passes this to `vtysh -c`, which takes one command a line.
    return execute(lines->join('\n'), deadline);
}

Result<Reply> ProgramRunner::readOne(const QStringList &words, const Deadline &deadline)
{
    if (m_commandLine)
        return m_commandLine->read(words.last(), deadline);
    const auto reply = run(words, deadline);
    LABGATE_TRY(reply);
    return m_profile.judged(*reply);
}

Result<Reply> ProgramRunner::read(const QString &command, const Deadline &deadline)
{
    const auto words = m_profile.programWords(command);
    LABGATE_TRY(words);
    if (words->front() != u"vtysh")
        return run(*words, deadline);
    const auto lines = vtyshLines(*words);
    LABGATE_TRY(lines);
    // One at a time, since a complaint is known by standing at the start of an answer.
    Reply whole;
    for (const QString &line : *lines) {
        const auto part = readOne(vtyshWords({line}), deadline);
        LABGATE_TRY(part);
        whole = {whole.output + part->output, whole.errors + part->errors, part->status, part->complaint};
        if (!whole.accepted())
            break;
    }
    return whole;
}

Result<Reply> ProgramRunner::apply(const Change &change, const Deadline &deadline)
{
    Result<QStringList> words =
        Error{Tr::tr("The profile %1 has no configuration mode.").arg(m_profile.name), ErrorKind::Invalid};
    if (change.kind == Change::Kind::Command) {
        // As on a lab node, what is more than one plain command goes to a shell.
        words = m_profile.programWords(change.text);
        if (!words)
            words = QStringList{"sh", "-c", change.text};
    } else if (m_profile.hasVtysh()) {
        words = vtyshWords(m_profile.enterConfig + unixText(change.text).split('\n'));
    } else if (m_profile.programs.contains(u"nft")) {
        // One argument is one transaction.
        words = QStringList{"nft", "--", unixText(change.text)};
    }
    LABGATE_TRY(words);
    auto reply = run(*words, deadline);
    if (reply && reply->complaint.isEmpty() && words->front() == u"vtysh")
        reply->complaint = m_profile.errorIn(reply->output);
    return reply;
}

Result<> ProgramRunner::probe(const Deadline &deadline)
{
    return m_commandLine ? m_commandLine->probe(deadline) : Channel(m_session).open(deadline);
}

} // namespace labgate
