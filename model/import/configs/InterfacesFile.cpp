#include "SideFiles.h"
#include "Stanzas.h"

#include "core/Tr.h"
#include "import/containerlab/ClabCommands.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

namespace labgate {
namespace {

using namespace ifupdown;

constexpr int leastMtu = 68;
constexpr int mostMtu = 65535;

/// Without a length or a `netmask`, it is a host address.
Result<IpPrefix> addressOf(const Option &option, const Stanza &stanza)
{
    const QString written = option.values.value(0);
    const QString mask = stanza.value("netmask");
    const std::optional<IpPrefix> address =
        written.contains('/') || mask.isEmpty() ? IpPrefix::parse(written) : withNetmask(written, mask);
    if (!address)
        return badInput(Tr::tr("%1: '%2' is no address with a valid mask.").arg(option.line).arg(written));
    return *address;
}

Result<> readOption(const Option &option, const Stanza &stanza, NodeSystem &system, QStringList &unused)
{
    static const QRegularExpression harmless(
        R"(\A(?:netmask|network|broadcast|alias|description|vrf-table|dns-.*|link-(?:speed|duplex|autoneg|fec)|)"
        R"((?:pre-|post-)?down)\z)");
    const QString value = option.values.value(0);
    if (option.key == u"address" && option.values.size() <= 1) {
        const IpPrefix address = LABGATE_GET(addressOf(option, stanza));
        if (!value.startsWith("127.") && address.address.toString() != u"::1")
            system.addresses.emplace_back(stanza.name, address);
    } else if (const auto peer = IpAddress::parse(value); peer && option.key == u"pointopoint") {
        const QString vrf = stanza.value("vrf");
        system.peers.insert(stanza.name, *peer);
        system.setup.prepend("ip route replace " + value + " dev " + stanza.name +
                             (vrf.isEmpty() ? QString() : " vrf " + vrf));
    } else if (option.key == u"link-type" && value == u"dummy") {
        system.dummies << stanza.name;
    } else if (option.key == u"gateway" && IpAddress::parse(value)) {
        const QString vrf = stanza.value("vrf");
        system.setup << "ip route replace default via " + value + (vrf.isEmpty() ? QString() : " vrf " + vrf);
    } else if (option.key == u"mtu" && value.toInt() >= leastMtu && value.toInt() <= mostMtu) {
        system.mtus.insert(stanza.name, value.toInt());
    } else if (option.key == u"up" || option.key == u"post-up" || option.key == u"pre-up") {
        const ClabStartup script = startupOfScript(option.values.join(' ').replace("$IFACE", stanza.name));
        // readInterfaceDevices() takes the commands for devices.
        const QStringList onLinks = script.setup.filter(QRegularExpression(R"(\Aip (?:-\d )?[lt])"));
        system.addCommands(without(script.setup, setOf(onLinks)));
        unused += script.unusedCommands + script.sysctls.keys();
    } else if (!option.key.contains(harmless) && !describesDevice(option.key)) {
        unused << stanza.name + ' ' + option.key;
    }
    return {};
}

} // namespace

void NodeSystem::addCommands(const QStringList &commands)
{
    QSet<QString> devices;
    for (const QString &text : commands) {
        const SetupCommand command = *SetupCommand::parse(text);
        const QStringList &words = command.arguments;
        const auto address = IpPrefix::parse(words.value(words.value(1) == u"dev" ? 3 : 1));
        const bool isPlainAddress = command.object == u"address" && command.adds() && words.size() == 4 && address &&
                                    words.contains("dev") && !devices.contains(command.after("dev"));
        if (isPlainAddress)
            addresses.emplace_back(command.after("dev"), *address);
        else
            setup << text;
        devices << command.createdInterface();
    }
}

bool isSourced(const QString &name, const QString &text)
{
    static const QRegularExpression source(R"(^\s*source(-directory)?\s+\S*interfaces\.d/?(\S*))",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression plain(R"(\A[\w-]+\z)");
    for (const QRegularExpressionMatch &match : source.globalMatch(text)) {
        if (name.contains(
                match.hasCaptured(1) ? plain : QRegularExpression::fromWildcard(match.captured(2), Qt::CaseSensitive)))
            return true;
    }
    return false;
}

Result<QStringList> readInterfacesFile(const QString &text, NodeSystem &system)
{
    QStringList unused;

    for (const Stanza &stanza : stanzasOf(text, unused)) {
        if (stanza.isManagement())
            continue;
        if (!stanza.isUpAtBoot()) {
            unused << Tr::tr("%1 (not up at boot)").arg(stanza.name);
            continue;
        }
        if (stanza.method == u"dhcp")
            unused << stanza.name + " dhcp";
        static const QRegularExpression frontPort(R"(\Aswp\d+(?:s\d)?\z)");
        system.isCumulus |= stanza.name.contains(frontPort);
        for (const Option &option : stanza.options)
            LABGATE_TRY(readOption(option, stanza, system, unused));
    }
    return distinct(unused);
}

} // namespace labgate
