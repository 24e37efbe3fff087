#include "GateVerbs.h"

#include "Terminal.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "topology/TopologyFields.h"

#include <algorithm>

namespace labgate::cli {
namespace {

/// The command behind each option that shows a node's own words.
std::vector<std::pair<QString, QString>> listings(const Node &node)
{
    return {{"interfaces", "ip -br address show"},
            {"routes", "ip route show"},
            {"routes-verbose", node.runsFrr() ? vtyshCommand("show ip route") : QString("ip -d route show")},
            {"bgp-verbose", node.runsFrr() ? vtyshCommand("show bgp summary") : QString()}};
}

Result<JsonObject> describeNode(Lab &lab, const Node &node, const std::vector<Session> &sessions,
                                const CommandLine &parser, const RunContext &context)
{
    const auto daemons = LABGATE_GET(lab.host().daemons(node.name));
    JsonArray own;
    for (const Session &session : sessions) {
        if (session.node == node.name) {
            own.push_back(JsonObject{{"protocol", json(session.protocol)},
                                     {"neighbor", json(session.neighbor)},
                                     {"peer", json(session.peerNode)},
                                     {"state", json(session.state)},
                                     {"up", session.up},
                                     {"reason", json(session.up ? QString() : session.reason)}});
        }
    }
    JsonObject outputs;
    for (const auto &[option, command] : listings(node)) {
        if (parser.isSet(option) && !command.isEmpty()) {
            const auto reply = (*lab.device(node.name))->read(command, context);
            outputs[option.toStdString()] =
                json(reply ? QString::fromUtf8(reply->output).trimmed() : reply.error().message);
        }
    }
    return JsonObject{{"name", json(node.name)},
                      {"type", json(nodeKind(node.type).id)},
                      {"daemons", json(daemons)},
                      {"sessions", own},
                      {"output", outputs}};
}

void printNode(JsonView node, bool allSessions, Terminal &terminal)
{
    terminal.print(QString(node["name"].text().leftJustified(16) + ' ' + node["type"].text().leftJustified(7) +
                           node["daemons"].texts().join(' '))
                       .trimmed());
    for (const JsonView session : node["sessions"].items()) {
        QStringList words{terminal.mark(session["up"].isTrue() ? Outcome::Passed : Outcome::Failed)};
        for (const QString &key : QStringList{"protocol", "neighbor", "peer", "state", "reason"})
            words << session[key].text();
        if (allSessions || !session["up"].isTrue())
            terminal.print("  " + words.join(' ').simplified());
    }
    for (const auto &listing : node["output"].members())
        terminal.print("    " + listing.second.text().replace('\n', "\n    "));
}

} // namespace

QList<QCommandLineOption> statusOptions()
{
    return {{"bgp", Tr::tr("List every session, not only those that are down.")},
            {"bgp-verbose", Tr::tr("Add FRR's BGP summary.")},
            {"routes", Tr::tr("Add the kernel's routes.")},
            {"routes-verbose", Tr::tr("Add FRR's routing table.")},
            {"interfaces", Tr::tr("Add the interfaces and their addresses.")},
            {"summary", Tr::tr("Print only the last line.")},
            {"json", Tr::tr("Print JSON.")},
            {"strict", Tr::tr("Exit with 1 if a session is down or a daemon has died.")}};
}

Result<int> showStatus(Lab &lab, const CommandLine &parser, Terminal &terminal)
{
    const RunContext context = terminal.context().silent();
    const auto seen = lab.sessions(context);
    const std::vector<Session> sessions = seen ? *seen : std::vector<Session>();
    const bool healthy =
        seen && std::ranges::all_of(sessions, [](const Session &session) { return session.up || session.shutDown; });
    const auto up = std::ranges::count_if(sessions, &Session::up);
    JsonArray nodes;
    for (const Node &node : lab.topology().nodes) {
        const auto described = LABGATE_GET(describeNode(lab, node, sessions, parser, context));
        nodes.push_back(described);
    }
    if (parser.isSet("json")) {
        terminal.printData(canonicalJson(JsonObject{{"schema_version", "1"},
                                                    {"command", "status"},
                                                    {"lab", json(lab.topology().name)},
                                                    {"healthy", healthy},
                                                    {"error", json(seen ? QString() : seen.error().message)},
                                                    {"nodes", nodes}}));
    } else {
        for (size_t i = 0; i < nodes.size() && !parser.isSet("summary"); ++i)
            printNode(nodes[i], parser.isSet("bgp"), terminal);
        const QString state = seen ? Tr::tr("%1 of %2 sessions up").arg(up).arg(sessions.size()) : seen.error().message;
        terminal.print(Tr::tr("%1 %2: %3 nodes, %4")
                           .arg(terminal.mark(healthy ? Outcome::Passed : Outcome::Failed), lab.topology().name,
                                QString::number(nodes.size()), state));
    }
    return parser.isSet("strict") && !healthy ? 1 : 0;
}

} // namespace labgate::cli
