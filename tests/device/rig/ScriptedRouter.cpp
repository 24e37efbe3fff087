#include "ScriptedRouter.h"

namespace labgate::test {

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

QByteArrayList ScriptedRouter::received() const
{
    const std::scoped_lock lock(m_mutex);
    return m_received;
}

void ScriptedRouter::run(Terminal &terminal)
{
    if (greet)
        greet(terminal);
    for (QByteArray prompt = firstPrompt;;) {
        showPrompt ? showPrompt(terminal, prompt) : terminal.send(prompt);
        const auto line = terminal.readLine();
        if (!line)
            return;
        if (!line->isEmpty()) {
            const std::scoped_lock lock(m_mutex);
            m_received << *line;
        }
        terminal.send((echo ? echo(*line) : *line) + '\n');
        if (interpret && interpret(*line, terminal, prompt))
            continue;
        if (const Command command = commands.value(*line))
            command(terminal, prompt);
        else if (!line->isEmpty() && !line->startsWith("terminal ") && !line->startsWith("set cli "))
            terminal.send("        ^\n% Invalid input detected at '^' marker.\n\n");
    }
}

} // namespace labgate::test
