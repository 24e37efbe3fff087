#include "SideFiles.h"

#include "core/Tr.h"
#include "import/containerlab/ClabCommands.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr int leastMtu = 68;
constexpr int mostMtu = 65535;

struct Option {
    int line = 0;
    QString key;
    QStringList values;
};

struct Stanza {
    QString name;
    QString method;
    std::vector<Option> options;
    /// It comes up at boot.
    bool isAuto = true;

    QString value(const QString &key) const
    {
        const Option *option = findBy(options, key, &Option::key);
        return option ? option->values.value(0) : QString();
    }
};

/// Lines that belong to no `iface` go to `unused`.
std::vector<Stanza> stanzasOf(const QString &text, QStringList &unused)
{
    static const QRegularExpression comment(R"((?:\A|\s)#.*)");
    static const QRegularExpression other(R"(\A(?:source|source-directory|mapping|rename|vlan|%.*|<%.*)\z)");
    std::vector<Stanza> stanzas;
    QSet<QString> automatic;
    bool isInStanza = false;
    const QStringList lines = text.split('\n');
    for (int i = 0; i < lines.size(); ++i) {
        const int number = i + 1;
        QString line = lines[i];
        while (line.endsWith('\\') && i + 1 < lines.size())
            line = line.chopped(1) + ' ' + lines[++i];
        const QStringList words = line.remove(comment).simplified().split(' ', Qt::SkipEmptyParts);
        const QString key = words.value(0).toLower().replace('_', '-');
        if (key == u"iface" && words.size() > 1) {
            // "eth0:1" is another address of eth0.
            stanzas.push_back({words[1].section(':', 0, 0), words.value(3)});
            isInStanza = true;
        } else if (key == u"auto" || key.startsWith("allow-")) {
            automatic +=
                mapped<QSet<QString>>(words.mid(1), [](const QString &name) { return name.section(':', 0, 0); });
            isInStanza = false;
        } else if (isInStanza && !key.isEmpty() && !key.contains(other)) {
            stanzas.back().options.push_back({number, key, words.mid(1)});
        } else if (!key.isEmpty() && !line.contains("interfaces.d")) {
            unused << words.join(' ');
        }
    }
    // A file without any such line is an excerpt.
    for (Stanza &stanza : stanzas)
        stanza.isAuto = automatic.isEmpty() || automatic.contains("all") || automatic.contains(stanza.name);
    return stanzas;
}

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

bool isManagement(const QString &vrf)
{
    return vrf == u"mgmt" || vrf == u"management";
}

Result<> readOption(const Option &option, const Stanza &stanza, NodeSystem &system, QStringList &unused)
{
    static const QRegularExpression harmless(
        R"(\A(?:netmask|network|broadcast|alias|description|vrf-table|dns-.*|link-(?:speed|duplex|autoneg|fec)|)"
        R"((?:pre-|post-)?down)\z)");
    const QString value = option.values.value(0);
    if (option.key == u"address" && option.values.size() <= 1 && stanza.value("pointopoint").isEmpty()) {
        const IpPrefix address = LABGATE_GET(addressOf(option, stanza));
        // A VRF's device is no port, and is made only later.
        if (!stanza.value("vrf-table").isEmpty())
            system.setup << QString("ip address add %1 dev %2").arg(address.toString(), stanza.name);
        else if (!value.startsWith("127.") && address.address.toString() != u"::1")
            system.addresses.emplace_back(stanza.name, address);
    } else if (option.key == u"gateway" && IpAddress::parse(value)) {
        const QString vrf = stanza.value("vrf");
        system.setup << "ip route replace default via " + value + (vrf.isEmpty() ? QString() : " vrf " + vrf);
    } else if (option.key == u"mtu" && value.toInt() >= leastMtu && value.toInt() <= mostMtu) {
        system.mtus.insert(stanza.name, value.toInt());
    } else if (option.key == u"vrf" && !value.isEmpty()) {
        system.vrfs.insert(stanza.name, value);
    } else if (option.key == u"up" || option.key == u"post-up" || option.key == u"pre-up") {
        const ClabStartup script = startupOfScript(option.values.join(' ').replace("$IFACE", stanza.name));
        // The device that such a command alters may not exist in the lab.
        const QStringList onLinks = script.setup.filter(QRegularExpression(R"(\Aip (?:-\d )?l)"));
        system.addCommands(without(script.setup, setOf(onLinks)));
        unused += onLinks + script.unusedCommands + script.sysctls.keys();
    } else if (!option.key.contains(harmless)) {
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
    system.hasVxlan = system.hasVxlan.value_or(false);
    for (const Stanza &stanza : stanzasOf(text, unused)) {
        if (isManagement(stanza.name) || isManagement(stanza.value("vrf")))
            continue;
        if (!stanza.isAuto || stanza.value("link-down") == u"yes") {
            unused << Tr::tr("%1 (not up at boot)").arg(stanza.name);
            continue;
        }
        if (stanza.method == u"dhcp")
            unused << stanza.name + " dhcp";
        if (!stanza.value("vxlan-id").isEmpty() || !stanza.value("bridge-vlan-vni-map").isEmpty())
            system.hasVxlan = true;
        for (const Option &option : stanza.options)
            LABGATE_TRY(readOption(option, stanza, system, unused));
    }
    return distinct(unused);
}

} // namespace labgate
