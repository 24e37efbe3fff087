#include "ScriptedRouter.h"

namespace labgate::test {
namespace {

bool setsUpTerminal(const QByteArray &line)
{
    return line.startsWith("terminal ") || line.startsWith("set cli ");
}

} // namespace

ScriptedRouter::ScriptedRouter(ScriptedServer::Script login)
    : server([&] {
          login.session = [this](Terminal &terminal) { run(terminal); };
          return login;
      }())
{
    answer("show clock", "12:00:00 UTC\n");
    promptAfter("configure terminal", "r1(config)#");
    promptAfter("end", "r1#");
}

void ScriptedRouter::answer(const QByteArray &command, const QByteArray &output)
{
    commands[command] = [output](Terminal &terminal, QByteArray &) { terminal.send(output); };
}

void ScriptedRouter::promptAfter(const QByteArray &command, const QByteArray &prompt)
{
    commands[command] = [prompt](Terminal &, QByteArray &current) { current = prompt; };
}

void ScriptedRouter::ask(const QByteArray &command, const QByteArrayList &questions)
{
    commands[command] = [this, questions](Terminal &terminal, QByteArray &) {
        for (const QByteArray &question : questions) {
            terminal.send(question);
            const auto line = terminal.readLine();
            if (!line)
                return;
            const std::scoped_lock lock(m_mutex);
            m_transcript << '<' + *line + '>';
            terminal.send(*line + '\n');
        }
    };
}

QString ScriptedRouter::transcript() const
{
    const std::scoped_lock lock(m_mutex);
    return QString::fromUtf8(m_transcript.join("; "));
}

int ScriptedRouter::noteLogin()
{
    const std::scoped_lock lock(m_mutex);
    m_lastLogin = ++m_loginCount;
    m_transcript << "login " + QByteArray::number(m_lastLogin);
    return m_lastLogin;
}

void ScriptedRouter::noteLine(int login, const QByteArray &line)
{
    const std::scoped_lock lock(m_mutex);
    m_received << line;
    if (setsUpTerminal(line))
        return;
    if (std::exchange(m_lastLogin, login) != login)
        m_transcript << "in " + QByteArray::number(login);
    m_transcript << line;
}

QByteArrayList ScriptedRouter::received() const
{
    const std::scoped_lock lock(m_mutex);
    return m_received;
}

void ScriptedRouter::run(Terminal &terminal)
{
    const int login = noteLogin();
    if (greet)
        greet(terminal);
    for (QByteArray prompt = firstPrompt;;) {
        showPrompt ? showPrompt(terminal, prompt) : terminal.send(prompt);
        const auto line = terminal.readLine();
        if (!line)
            break;
        if (!line->isEmpty())
            noteLine(login, *line);
        terminal.send((echo ? echo(*line) : *line) + '\n');
        if (interpret && interpret(*line, terminal, prompt))
            continue;
        if (const Command command = commands.value(*line))
            command(terminal, prompt);
        else if (!line->isEmpty() && !setsUpTerminal(*line))
            terminal.send("        ^\n% Invalid input detected at '^' marker.\n\n");
    }
    if (onLogout)
        onLogout();
}

} // namespace labgate::test
