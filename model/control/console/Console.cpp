#include "Console.h"

#include "CommandGrammar.h"
#include "NodeTerminal.h"
#include "control/lab/LabController.h"
#include "core/secrets/Masking.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "state/DeviceState.h"

#include <QRegularExpression>

namespace labgate {
namespace {

QStringList commonCommands(const Node &node)
{
    if (node.type == NodeType::External)
        return {"show version", "show interfaces", "show lldp neighbors"};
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
    auto parsed = parseJson(answer.reply.output);
    if (!parsed && !device->vendorPlatform().isEmpty())
        parsed = state::parsedForm(device->vendorPlatform(), command.text, answer.reply);
    if (parsed && parsed->is_structured())
        answer.json = std::make_shared<const Json>(std::move(*parsed));
    return answer;
}

} // namespace

ConsoleCommand consoleCommand(const QString &typed, const Node &node)
{
    static const QRegularExpression forVtysh(R"(\A(show|clear)\s)", QRegularExpression::CaseInsensitiveOption);
    const QString line = typed.trimmed();
    // An external device's profile says what only reads there, and the testbed applies it.
    if (node.type == NodeType::External)
        return {line};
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
        m_controller.countErrands(1);
        Workers &workers = m_controller.workers();
        workers.start(
            reads ? Lane::Reads : Lane::Changes,
            [=, watch = m_controller.nodeWatch(), context = workers.context(live->stop)]() -> Result<ConsoleAnswer> {
                if (reads)
                    return ask(*live->devices, node, command, context);
                LABGATE_TRY(watch->follow(*live->lab, node, context.stop));
                ConsoleAnswer answer = LABGATE_GET(ask(*live->devices, node, command, context));
                answer.hasChangedLab = watch->look(*live->lab, context.stop).isChanged;
                return answer;
            },
            this,
            [=, this](const Result<ConsoleAnswer> &answer) {
                m_controller.countErrands(-1);
                if (answer && answer->hasChangedLab && m_controller.isLabUp())
                    m_controller.markExploratory();
                if (!reads)
                    m_controller.noteConsoleInput();
                if (alive)
                    done(answer);
            });
    });
}

void Console::open(const QString &node, NodeTerminal &terminal, const std::function<void(const Result<> &)> &done)
{
    if (m_controller.target() == TargetKind::Testbed)
        return done(Error{tr("A real device has no terminal here.")});
    connect(&terminal, &NodeTerminal::lineSent, &m_controller, &LabController::noteConsoleInput, Qt::UniqueConnection);
    const auto isInLab = [node](const std::optional<LiveTarget> &live) {
        return live && live->lab->topology().node(node);
    };
    const auto need = isInLab(m_controller.warmLab()) ? LabController::Need::Lab : LabController::Need::CurrentLab;
    m_controller.withTarget(need, [=, this, alive = QPointer(&terminal)](const Result<LiveTarget> &live) {
        if (!alive)
            return;
        if (!live)
            return done(live.error());
        const auto follow = [=, watch = m_controller.nodeWatch()]() -> Result<> {
            LABGATE_TRY(LABGATE_GET(live->lab->node(node))->addSpareDaemons(live->stop));
            return watch->follow(*live->lab, node, live->stop);
        };
        m_controller.workers().start(Lane::Reads, follow, alive,
                                     [=, this, watch = m_controller.nodeWatch()](const Result<> &followed) {
                                         if (watch != m_controller.nodeWatch())
                                             return done(Error{tr("No lab is up.")});
                                         done(followed ? alive->start(*m_controller.warmLab()->lab, node) : followed);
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
