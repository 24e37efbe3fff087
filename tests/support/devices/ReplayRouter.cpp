#include "ReplayRouter.h"

#include "support/TestFiles.h"

namespace labgate::test {

const QByteArray ReplayRouter::credentials = "credentials:\n  default: {username: ops, password: open-sesame-42}\n";

ReplayRouter::ReplayRouter(const QString &lab, const QString &node)
    : m_saved(*loadTestbed(corpusPath("vendors/" + lab)), {}), m_node(node), m_os(m_saved.testbed().device(node)->os())
{
    router.firstPrompt = m_os == u"junos" ? "ops@r1>" : m_os == u"iosxr" ? "RP/0/RP0/CPU0:r1#" : "r1#";
    router.interpret = std::bind_front(&ReplayRouter::answer, this);
}

void ReplayRouter::replace(const QByteArray &before, const QByteArray &after)
{
    const std::scoped_lock lock(m_mutex);
    m_replacements.emplace_back(before, after);
}

void ReplayRouter::restore()
{
    const std::scoped_lock lock(m_mutex);
    m_replacements.clear();
}

QByteArray ReplayRouter::testbedEntry(const QByteArray &name) const
{
    return "  " + name + ":\n    os: " + m_os.toUtf8() + "\n    connections:\n" +
           "      ssh: {protocol: ssh, host: 127.0.0.1, auth_strict_key: false, port: " +
           QByteArray::number(router.server.port()) + "}\n";
}

bool ReplayRouter::answer(const QByteArray &line, Terminal &terminal, QByteArray &prompt)
{
    const QByteArray command = line.startsWith("do ") ? line.mid(3) : line;
    if (!command.startsWith("show ")) {
        const bool isConfig = prompt.contains("(config") && line != "end";
        if (isConfig && onConfig)
            onConfig(line.trimmed());
        return isConfig;
    }
    auto reply = (*m_saved.device(m_node))->read(QString::fromUtf8(command), {});
    if (!reply) {
        terminal.send(m_os == u"junos" ? "        ^\nsyntax error, expecting <command>.\n"
                                       : "% Invalid input detected at '^' marker.\n");
        return true;
    }
    const std::scoped_lock lock(m_mutex);
    for (const auto &[before, after] : m_replacements)
        reply->output.replace(before, after);
    terminal.send(reply->output.endsWith('\n') ? reply->output : reply->output + '\n');
    return true;
}

} // namespace labgate::test
