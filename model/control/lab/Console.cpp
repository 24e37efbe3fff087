#include "Console.h"

#include "CommandGrammar.h"
#include "LabController.h"
#include "core/secrets/Masking.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"

#include <QRegularExpression>

namespace labgate {
namespace {

QStringList commonCommands(const Node &node)
{
    QStringList commands;
    if (node.readTools().vtysh)
        commands << "show bgp summary json" << "show ip route json" << "show running-config";
    if (node.readTools().nft)
        commands << "nft list ruleset" << "nft -j list ruleset";
    return commands << "ip -j address" << "ip -j route" << "ip -j link" << "ip -j neighbor";
}

Result<ConsoleAnswer> ask(DeviceSet &devices, const QString &node, const ConsoleCommand &command,
                          const RunContext &context)
{
    const auto device = LABGATE_GET(devices.device(node));
    auto reply =
        LABGATE_GET(command.objection.isEmpty() ? device->read(command.text, context)
                                                : device->apply({Change::Kind::Command, command.text}, context));
    ConsoleAnswer answer{command, std::move(reply)};
    answer.reply.output = maskSecrets(answer.reply.output);
    answer.reply.errors = maskSecrets(answer.reply.errors);
    if (auto parsed = parseJson(answer.reply.output); parsed && parsed->is_structured())
        answer.json = std::make_shared<const Json>(std::move(*parsed));
    return answer;
}

} // namespace

ConsoleCommand consoleCommand(const QString &typed, const Node &node)
{
    static const QRegularExpression forVtysh(R"(\A(show|clear)\s)", QRegularExpression::CaseInsensitiveOption);
    const QString line = typed.trimmed();
    const QString text = node.readTools().vtysh && forVtysh.match(line).hasMatch() ? vtyshCommand(line) : line;
    const auto words = readOnlyWords(text, node.readTools());
    return {text, words ? QString() : words.error().message};
}

Console::Console(LabController &controller, QObject *parent) : QObject(parent), m_controller(controller)
{
    connect(&controller, &LabController::stateChanged, this, &Console::learnCommands);
}

void Console::send(const QString &node, const QString &typed, QObject *receiver,
                   const std::function<void(const Result<ConsoleAnswer> &)> &done)
{
    const Node *declared = m_controller.document().lastGoodFile().topology.node(node);
    if (!declared)
        return done(Error{tr("There is no node '%1'.").arg(node)});
    const ConsoleCommand command = consoleCommand(typed, *declared);
    const bool reads = command.objection.isEmpty();
    m_controller.withTarget(LabController::Need::Target, [=, this,
                                                          alive = QPointer(receiver)](const Result<LiveTarget> &live) {
        if (!alive)
            return;
        if (!live)
            return done(live.error());
        if (!reads && !live->lab)
            return done(Error{tr("Only read-only commands go to real devices. %1").arg(command.objection)});
        if (!reads)
            m_controller.markExploratory();
        m_controller.countErrands(1);
        Workers &workers = m_controller.workers();
        workers.start(
            reads ? Lane::Reads : Lane::Changes,
            [=, context = workers.context(live->stop)] { return ask(*live->devices, node, command, context); }, this,
            [=, this](const Result<ConsoleAnswer> &answer) {
                m_controller.countErrands(-1);
                if (alive)
                    done(answer);
            });
    });
}

QStringList Console::completions(const QString &node, const QString &typed) const
{
    const Node *declared = m_controller.document().lastGoodFile().topology.node(node);
    if (!declared)
        return {};
    QStringList lines;
    for (const QString &command : commonCommands(*declared)) {
        if (command.startsWith(typed))
            lines << command;
    }
    if (m_grammar && declared->readTools().vtysh && !typed.isEmpty())
        lines += m_grammar->completions(typed);
    return distinct(lines);
}

void Console::learnCommands()
{
    const auto live = m_controller.warmLab();
    if (!live || m_learnedFrom.lock() == live->devices)
        return;
    m_learnedFrom = live->devices;
    m_controller.workers().start(
        Lane::Reads,
        [live]() -> std::shared_ptr<const CommandGrammar> {
            const std::vector<Node> &nodes = live->lab->topology().nodes;
            const auto router = std::ranges::find(nodes, NodeType::Frr, &Node::type);
            const auto commands =
                router == nodes.end() ? cancelled() : live->lab->showCommands(router->name, {live->stop});
            return commands ? std::make_shared<const CommandGrammar>(*commands) : nullptr;
        },
        this, [this](const auto &grammar) { m_grammar = grammar ? grammar : m_grammar; });
}

} // namespace labgate
