#include "NodeSetup.h"

#include "FrrOutline.h"
#include "core/Tr.h"
#include "topology/devices/Devices.h"

#include <algorithm>

namespace labgate {

Result<SetupCommand> SetupCommand::parse(const QString &command)
{
    // In the order in which each program resolves abbreviations.
    static const QHash<QString, QStringList> objectsByProgram{
        {"ip", {"address", "route", "rule", "neighbour", "neighbor", "link", "tunnel", "nexthop"}},
        {"bridge", {"link", "fdb", "vlan"}}};
    static const QRegularExpression setting(R"(\Asysctl -w net[./](?!.*\.\.)[\w./-]+=\w+\z)");
    const auto words = LABGATE_GET(splitCommand(command));
    if (words.join(' ').contains(setting) && words.size() == 3)
        return SetupCommand{words, "sysctl", words.mid(2)};
    const QStringList objects = objectsByProgram.value(words.front());
    const qsizetype at = words.value(1) == u"-4" || words.value(1) == u"-6" ? 2 : 1;
    const auto object =
        std::ranges::find_if(objects, [&](const QString &name) { return name.startsWith(words.value(at)); });
    if (words.size() < at + 2 || object == objects.end() || words.contains("netns")) {
        return badInput(
            Tr::tr("A set-up command is 'ip' with address, link, route, rule, neighbour, nexthop or tunnel, 'bridge' "
                   "with link, fdb or vlan, or 'sysctl -w net.KEY=VALUE', and acts on the node alone."));
    }
    return SetupCommand{words, *object, words.mid(at + 1)};
}

QString SetupCommand::after(const QString &keyword) const
{
    const qsizetype found = arguments.indexOf(keyword);
    return found < 0 ? QString() : arguments.value(found + 1);
}

bool SetupCommand::adds() const
{
    return QString("add").startsWith(arguments.front()) || QString("replace").startsWith(arguments.front());
}

QString SetupCommand::createdInterface() const
{
    if (!adds() || (object != u"link" && object != u"tunnel"))
        return {};
    const QStringList own = arguments.mid(0, arguments.indexOf("type"));
    if (own.contains("name") || (object == u"link" && own.contains("dev")))
        return after(own.contains("name") ? QString("name") : QString("dev"));
    return own.value(own.value(1) == u"link" ? 3 : 1);
}

QString SetupCommand::alteredInterface() const
{
    // A setting's key is net/FAMILY/conf/INTERFACE/NAME.
    if (object == u"sysctl")
        return arguments.front().section('/', 3, 3);
    return arguments.contains("dev") ? after("dev") : object == u"link" ? arguments.value(1) : QString();
}

std::vector<SetupCommand> setupOf(const Node &node)
{
    std::vector<SetupCommand> commands;
    for (const QString &written : deviceCommands(node.values) + node.values["setup"].texts()) {
        if (auto command = SetupCommand::parse(written))
            commands.push_back(*std::move(command));
    }
    return commands;
}

bool createsInterface(const Node &node, const QString &interface)
{
    return std::ranges::count(setupOf(node), interface, &SetupCommand::createdInterface) > 0;
}

InterfaceAddresses listedAddresses(const Node &node)
{
    InterfaceAddresses addresses;
    for (const YamlEntry &entry : node.values["addresses"].entries()) {
        for (const QString &text : entry.value.texts()) {
            if (const auto address = IpPrefix::parse(text))
                addresses.emplace_back(entry.key.text(), *address);
        }
    }
    return addresses;
}

InterfaceAddresses ownAddresses(const Node &node)
{
    InterfaceAddresses addresses = listedAddresses(node);
    for (const SetupCommand &command : setupOf(node)) {
        for (qsizetype i = 1; command.object == u"address" && command.adds() && i < command.arguments.size(); ++i) {
            if (const auto address = IpPrefix::parse(command.arguments[i])) {
                if (std::ranges::count(addresses, std::pair(command.after("dev"), *address)) == 0)
                    addresses.emplace_back(command.after("dev"), *address);
                break;
            }
        }
    }
    if (node.type == NodeType::Frr && node.config)
        std::ranges::move(configuredAddresses(node.config->text), std::back_inserter(addresses));
    // Every interface has a link-local address, so one says nothing about the link.
    std::ranges::stable_partition(addresses, [](const auto &own) { return !isLinkLocal(own.second.address); });
    return addresses;
}

void checkSetup(const Node &node, Diagnostics &problems)
{
    for (const YamlNode &written : node.values["setup"].items()) {
        if (const auto command = SetupCommand::parse(written.text()); !command)
            problems.error(written.span(), command.error().message);
    }
}

void checkListedAddresses(const Node &node, const Topology &topology, Diagnostics &problems)
{
    // An external device has interfaces of its own, such as a loopback.
    if (node.type == NodeType::External)
        return;
    const QSet<QString> made = mapped<QSet<QString>>(deviceCommands(node.values), [](const QString &command) {
        const auto parsed = SetupCommand::parse(command);
        return parsed ? parsed->createdInterface() : QString();
    });
    for (const YamlEntry &entry : node.values["addresses"].entries()) {
        if (entry.key.text() != u"lo" && !topology.port(node.name, entry.key.text()) &&
            !made.contains(entry.key.text()))
            problems.warn(
                entry.key.span(),
                Tr::tr("These addresses have no effect: %1:%2 is on no link.").arg(node.name, entry.key.text()));
    }
}

} // namespace labgate
