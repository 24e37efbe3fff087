#include "KernelSetup.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "topology/configs/Exclusions.h"
#include "topology/devices/Devices.h"

namespace labgate {
namespace {

using Kind = state::KernelDevice::Kind;

/// A program's options, and words that need quoting, have no place in its batch.
bool fitsBatch(const SetupCommand &command)
{
    static const QRegularExpression plain(R"(\A\w+ \w[\w .:/@,+-]*\z)");
    return command.object != u"sysctl" && command.words.join(' ').contains(plain) &&
           command.words.filter(" ").isEmpty();
}

struct Refusal {
    /// Among those that were run. The ones before it took effect.
    size_t position = 0;
    QString said;
};

/// Runs one command, or several of one program until the first that fails.
Result<std::optional<Refusal>> runTogether(LabHost &host, const QString &node,
                                           const std::vector<const SetupCommand *> &some, const std::stop_token &stop)
{
    QStringList words = some.front()->words;
    QString input;
    if (some.size() > 1) {
        words = QStringList{words.front(), "-batch", "-"};
        input = mapped(some, [](const SetupCommand *one) { return one->words.mid(1).join(' '); }).join('\n') + '\n';
    } else if (some.front()->object == u"sysctl") {
        // The program sysctl need not be installed.
        const QString key = words.back().section('=', 0, 0);
        words = QStringList{"sh", "-c", R"(echo "$1" >"/proc/sys/$0")",
                            key.contains('/') ? key : QString(key).replace('.', '/'), words.back().section('=', 1)};
    }
    const auto reply = LABGATE_GET(host.run(node, words, input.toUtf8(), stop));
    if (reply.status == 0)
        return std::optional<Refusal>();
    static const QRegularExpression failedLine(R"(Command failed -:(\d+))");
    const QString said = QString::fromUtf8(reply.errors);
    const size_t line = failedLine.match(said).captured(1).toULong();
    // A batch that ends over a word which it cannot parse names no line.
    return std::optional(Refusal{some.size() == 1 ? 0 : line > 0 ? line - 1 : some.size(), said.section('\n', 0, 0)});
}

LabLimit limitOf(const QString &node, const SetupCommand &command, const QString &said)
{
    const bool lacksDevice = said.contains("Unknown device type") ||
                             (said.startsWith("add tunnel") && said.endsWith("No such device")) ||
                             (command.after("vlan_filtering") == u"1" && said.endsWith("not supported"));
    const QString name = exclusionName(command, lacksDevice);
    return {node, "setup", maskSecrets(command.words.join(' ')),
            lacksDevice ? Tr::tr("This kernel has no %1 devices").arg(name) : maskSecrets(said), name};
}

/// How the ports of a node's bonds and bridges stand, and whether the kernel is still working that out.
Result<std::pair<QString, bool>> portStates(Lab &lab, const QString &node, const std::stop_token &stop)
{
    const auto listing = LABGATE_GET(lab.host().mustRun(node, {"ip", "-j", "-d", "link", "show"}, {}, stop));
    const Json links = LABGATE_GET(parseJson(listing));
    QString states;
    bool isPending = false;
    for (const JsonView link : JsonView(links).items()) {
        const JsonView own = link["linkinfo"]["info_slave_data"];
        const bool hasCarrier = link["flags"].texts().contains("LOWER_UP");
        const JsonView lacp = own["ad_actor_oper_port_state_str"];
        const bool negotiates = hasCarrier && lacp.exists() && !lacp.texts().contains("distributing");
        // The kernel tells FRR of a carrier up to a second after it has come or gone.
        const bool isUntold =
            link["flags"].texts().contains("UP") && hasCarrier == link["flags"].texts().contains("NO-CARRIER");
        isPending |= isUntold || negotiates || own["state"].text() == u"listening" ||
                     own["state"].text() == u"learning" ||
                     (own["mii_status"].exists() && hasCarrier != (own["mii_status"].text() == u"UP"));
        states += QString("%1 %2 %3 %4\n")
                      .arg(link["ifname"].text(), own["state"].text())
                      .arg(hasCarrier)
                      .arg(negotiates || isUntold);
    }
    return std::pair(states, isPending);
}

} // namespace

Result<LabLimits> runSetup(LabHost &host, const Node &node, const Topology &topology, const std::stop_token &stop)
{
    const std::vector<SetupCommand> commands = setupOf(node);
    // The kernel's words for a wrong command are sure to name its line only where Labgate has written the others.
    const auto generated = size_t(deviceCommands(node.values).size());
    QStringList names = exclusionsOf(node, topology);
    std::map<size_t, QString> skipped = excludedCommands(commands, names);
    LabLimits limits;
    for (size_t next = 0; next < commands.size();) {
        std::vector<const SetupCommand *> some;
        const auto joins = [&](size_t i) {
            return i < generated && fitsBatch(commands[i]) && commands[i].words.front() == some.front()->words.front();
        };
        for (; next < commands.size() && (some.empty() || skipped.contains(next) || joins(next)); ++next) {
            if (!skipped.contains(next))
                some.push_back(&commands[next]);
        }
        const auto refusal =
            LABGATE_GET(some.empty() ? std::optional<Refusal>() : runTogether(host, node.name, some, stop));
        if (!refusal)
            continue;
        if (refusal->position >= some.size())
            return Error{refusal->said}.withContext(node.name);
        const SetupCommand &command = *some[refusal->position];
        limits.push_back(limitOf(node.name, command, refusal->said));
        // What follows from this failure is not listed.
        if (!command.createdInterface().isEmpty() || command.arguments.contains("master"))
            skipped = excludedCommands(commands, names << exclusionName(command, false));
        next = size_t(&command - commands.data()) + 1;
    }
    return limits;
}

QString commandsAfterConfig(const Node &node, const Topology &topology)
{
    const std::vector<SetupCommand> commands =
        node.values["setup"].exists() ? setupOf(node) : std::vector<SetupCommand>();
    const auto skipped = excludedCommands(commands, exclusionsOf(node, topology));
    QStringList lines;
    // zebra has passed over the reserved addresses that it found before it read this line.
    if (node.config && node.config->text.contains("allow-reserved-ranges")) {
        for (const Port *port : topology.ports(node)) {
            if (port->ipv4)
                lines << "address replace " + port->ipv4->toString() + " dev " + port->interface;
        }
    }
    // FRR brings up an interface to give it an address.
    for (size_t i = 0; i < commands.size(); ++i) {
        const QString line = "link set dev " + commands[i].alteredInterface() + " down";
        if (commands[i].object != u"link" || commands[i].adds() || skipped.contains(i))
            continue;
        if (commands[i].arguments.contains("down"))
            lines << line;
        else if (commands[i].arguments.contains("up"))
            lines.removeAll(line);
    }
    return lines.join('\n');
}

Result<> awaitDevices(Lab &lab, const std::stop_token &stop)
{
    // LACP gives a silent partner three seconds and then waits two more; STP takes two delays of two seconds.
    constexpr Milliseconds patience{8000};
    QStringList nodes;
    for (const Node &node : lab.topology().nodes) {
        if (std::ranges::any_of(devicesMadeBy(setupOf(node)), [](const auto &entry) {
                return QList{Kind::Bond, Kind::Bridge, Kind::Vlan, Kind::Macvlan}.contains(entry.second.kind);
            }))
            nodes << node.name;
    }
    if (nodes.isEmpty())
        return {};
    // A file, so that it also reaches the next process that attaches to the lab.
    const QString record = lab.host().path(".ports");
    const auto awaited = readText(record);
    const auto realTime = LABGATE_GET(lab.clock().keepRealTime());
    for (const auto start = Clock::now();;) {
        QString states;
        bool isPending = false;
        for (const QString &node : nodes) {
            const auto own = LABGATE_GET(portStates(lab, node, stop));
            states += own.first;
            isPending |= own.second;
        }
        if (!isPending || (awaited && *awaited == states) || since(start) > patience)
            return writeFile(record, states.toUtf8());
        LABGATE_TRY(pause(Milliseconds(50), stop));
    }
}

Result<> announceServers(Lab &lab, const std::stop_token &stop)
{
    const Topology &topology = lab.topology();
    if (std::ranges::none_of(topology.nodes, [](const Node &node) {
            return std::ranges::count(setupOf(node), QString("vxlan"),
                                      [](const SetupCommand &one) { return one.after("type"); }) > 0;
        }))
        return {};
    for (const Node &node : topology.nodes) {
        if (node.type != NodeType::Host && node.type != NodeType::Linux)
            continue;
        InterfaceAddresses addresses = ownAddresses(node);
        for (const Port *port : topology.ports(node)) {
            if (port->ipv4 && !port->fromConfig)
                addresses.emplace_back(port->interface, *port->ipv4);
        }
        // Asking for its own address is how a node sends a gratuitous ARP.
        QString commands;
        for (const auto &[interface, address] : addresses) {
            if (interface != u"lo" && !address.address.isIpv6())
                commands += QString("neigh flush to %1 dev %2 nud all\nneigh replace %1 dev %2 use nud none\n")
                                .arg(address.address.toString(), interface);
        }
        // It fails on an interface that is down, where nothing would be heard either.
        if (!commands.isEmpty())
            LABGATE_TRY(lab.host().run(node.name, {"ip", "-force", "-batch", "-"}, commands.toUtf8(), stop));
    }
    return {};
}

} // namespace labgate
