#include "SideFiles.h"
#include "Stanzas.h"

#include "core/Tr.h"
#include "import/containerlab/ClabCommands.h"
#include "topology/devices/Devices.h"

namespace labgate {
namespace {

using ifupdown::Stanza;
using state::KernelDevice;
using state::KernelDevices;
using Kind = KernelDevice::Kind;

bool isOn(const QString &value)
{
    return value == u"yes" || value == u"on" || value == u"1";
}

/// "13" for a single number, and each number of "10-12".
QList<int> numbersIn(const QString &range)
{
    constexpr int most = 4094;
    QList<int> numbers;
    for (int i = range.section('-', 0, 0).toInt(); i <= range.section('-', -1).toInt() && numbers.size() < most; ++i)
        numbers << i;
    return numbers;
}

/// The names in a list of ports, in which "glob swp1-4" stands for four.
QStringList portsIn(const QStringList &words, QStringList &unused)
{
    static const QRegularExpression glob(R"(\A(.*?)\[?(\d{1,4}-\d{1,4})\]?(\.\d+)?\z)");
    QStringList ports;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i] == u"glob") {
            const QRegularExpressionMatch match = glob.match(words.value(++i));
            for (const int number : match.hasMatch() ? numbersIn(match.captured(2)) : QList<int>())
                ports << match.captured(1) + QString::number(number) + match.captured(3);
        } else if (words[i] == u"regex" || words[i] == u"all") {
            unused << words.mid(i, 2).join(' ');
            ++i;
        } else if (words[i] != u"none") {
            ports << words[i];
        }
    }
    return ports;
}

QStringList rangesIn(const QStringList &words)
{
    return words.join(',').split(',', Qt::SkipEmptyParts);
}

class DeviceReader
{
public:
    DeviceReader(const QString &text, NodeSystem &system) : m_system(system)
    {
        QStringList others;
        for (const Stanza &stanza : ifupdown::stanzasOf(text, others)) {
            // An interface has a stanza for each address family.
            Stanza &whole =
                m_stanzas.try_emplace(stanza.name, Stanza{stanza.name, stanza.method, {}, stanza.isAuto}).first->second;
            whole.options.insert(whole.options.end(), stanza.options.begin(), stanza.options.end());
        }
    }

    QStringList read()
    {
        for (const auto &[name, stanza] : m_stanzas) {
            if (!stanza.isManagement() && stanza.isUpAtBoot() && name != u"lo")
                add(name);
        }
        for (auto &[name, device] : m_system.devices) {
            if (device.kind != Kind::Port && m_system.mtus.contains(name))
                device.mtu = m_system.mtus.take(name);
        }
        return m_unused;
    }

private:
    const Stanza &stanzaOf(const QString &name) { return m_stanzas.try_emplace(name, Stanza{name}).first->second; }

    /// What a device needs comes up with it, whether or not it has a stanza.
    KernelDevice &add(const QString &name)
    {
        KernelDevice &device = m_system.devices.try_emplace(name, KernelDevice{name}).first->second;
        if (m_read.contains(name))
            return device;
        m_read << name;
        const Stanza &stanza = stanzaOf(name);
        if (!stanza.value("vrf-table").isEmpty()) {
            device.kind = Kind::Vrf;
            device.id = stanza.value("vrf-table").toLongLong();
        }
        readVlan(stanza, device);
        readBond(stanza, device);
        readTunnel(stanza, device);
        readBridge(stanza, device);
        readCommands(stanza);
        if (const QString vrf = stanza.value("vrf"); !vrf.isEmpty()) {
            add(vrf).kind = Kind::Vrf;
            device.master = vrf;
        }
        readGateways(stanza, device);
        if (const QStringList mac = stanza.values("hwaddress"); !mac.isEmpty() && device.kind != Kind::Port)
            device.mac = mac.back();
        else if (!mac.isEmpty())
            m_unused << name + " hwaddress";
        return device;
    }

    void readVlan(const Stanza &stanza, KernelDevice &device)
    {
        static const QRegularExpression numbered(R"(\A(?:(.+)\.|vlan)(\d+)\z)");
        const QRegularExpressionMatch match = numbered.match(device.name);
        const QString parent =
            stanza.value("vlan-raw-device").isEmpty() ? match.captured(1) : stanza.value("vlan-raw-device");
        if (parent.isEmpty() || !stanza.value("bridge-ports").isEmpty())
            return;
        device.kind = Kind::Vlan;
        device.parent = add(parent).name;
        device.id = (stanza.value("vlan-id").isEmpty() ? match.captured(2) : stanza.value("vlan-id")).toLongLong();
    }

    void readBond(const Stanza &stanza, KernelDevice &device)
    {
        static const QHash<QString, QString> modes{
            {"0", "balance-rr"}, {"1", "active-backup"}, {"2", "balance-xor"}, {"4", "802.3ad"}};
        if (const QString bond = stanza.value("bond-master"); !bond.isEmpty()) {
            add(bond).kind = Kind::Bond;
            device.master = bond;
        }
        const QStringList ports = stanza.values("bond-slaves") + stanza.values("bond-ports") + stanza.values("slaves");
        if (ports.isEmpty() && stanza.value("bond-mode").isEmpty())
            return;
        device.kind = Kind::Bond;
        device.bondMode = modes.value(stanza.value("bond-mode"), stanza.value("bond-mode"));
        device.systemMac = stanza.value("es-sys-mac");
        if (!device.bondMode.isEmpty() && !modes.values().contains(device.bondMode)) {
            m_unused << device.name + " bond-mode " + device.bondMode;
            device.bondMode = "active-backup";
        }
        for (const QString &port : portsIn(ports, m_unused))
            add(port).master = device.name;
    }

    void describeVxlan(const Stanza &stanza, KernelDevice &device)
    {
        const QString own = stanza.value("vxlan-local-tunnelip");
        device.kind = Kind::Vxlan;
        device.local = own.isEmpty() ? stanzaOf("lo").value("vxlan-local-tunnelip") : own;
        device.remotes = stanza.values("vxlan-remoteip");
        device.udpPort = stanza.value("vxlan-port").toInt();
        device.suppressesArp = isOn(stanza.value("bridge-arp-nd-suppress"));
    }

    void readTunnel(const Stanza &stanza, KernelDevice &device)
    {
        if (!stanza.value("vxlan-id").isEmpty()) {
            describeVxlan(stanza, device);
            device.id = stanza.value("vxlan-id").toLongLong();
        }
        const auto either = [&](const QString &key) { return stanza.value(key) + stanza.value("tunnel-" + key); };
        if (either("mode") == u"gre" || either("mode") == u"ip6gre") {
            device.kind = Kind::Gre;
            device.local = either("local");
            device.remotes = QStringList{either("endpoint")};
        } else if (!either("mode").isEmpty()) {
            m_unused << device.name + " mode " + either("mode");
        }
    }

    void readBridge(const Stanza &stanza, KernelDevice &bridge)
    {
        if (stanza.values("bridge-ports").isEmpty() && !isOn(stanza.value("bridge-vlan-aware")))
            return;
        bridge.kind = Kind::Bridge;
        bridge.filtersVlans = isOn(stanza.value("bridge-vlan-aware"));
        for (const QString &name : portsIn(stanza.values("bridge-ports"), m_unused)) {
            const Stanza &own = stanzaOf(name);
            // Without clagd, which filters what crosses it, the link between two MLAG peers would close a loop.
            if (const auto peering = m_stanzas.find(name + ".4094");
                peering != m_stanzas.end() && !peering->second.value("clagd-peer-ip").isEmpty())
                m_unused << Tr::tr("%1 as a port of %2").arg(name, bridge.name);
            else if (!own.values("bridge-vlan-vni-map").isEmpty())
                addMappedVnis(own, bridge);
            else if (own.value("link-down") != u"yes")
                joinBridge(own, stanza, add(name));
        }
        const auto ports = state::membersOf(m_system.devices, bridge.name);
        // STP takes real time, so it runs only where there can be a loop and it does not cross a fabric.
        bridge.runsStp = isOn(stanza.value("bridge-stp")) && ports.size() > 1 &&
                         std::ranges::count(ports, Kind::Vxlan, &KernelDevice::kind) == 0;
    }

    static void joinBridge(const Stanza &own, const Stanza &bridge, KernelDevice &port)
    {
        const auto inherited = [&](const QString &key) {
            return (own.values(key).isEmpty() ? bridge : own).values(key);
        };
        const QString access = own.value("bridge-access");
        port.master = bridge.name;
        port.untagged = (access.isEmpty() ? inherited("bridge-pvid").value(0, "1") : access).toInt();
        if (access.isEmpty())
            port.tagged = without(rangesIn(inherited("bridge-vids")), {QString::number(port.untagged)});
    }

    /// FRR 8 needs a device for each VNI, which forwards just as one for all does.
    void addMappedVnis(const Stanza &stanza, const KernelDevice &bridge)
    {
        for (const QString &pair : rangesIn(stanza.values("bridge-vlan-vni-map"))) {
            const QList<int> vlans = numbersIn(pair.section('=', 0, 0));
            for (qsizetype i = 0; i < vlans.size(); ++i) {
                const qint64 vni = pair.section('=', 1).section('-', 0, 0).toLongLong() + i;
                KernelDevice &device = add(QString("vni%1").arg(vni));
                describeVxlan(stanza, device);
                device.id = vni;
                device.master = bridge.name;
                device.untagged = vlans[i];
            }
        }
    }

    void readGateways(const Stanza &stanza, const KernelDevice &parent)
    {
        int number = 0;
        for (const ifupdown::Option &option : stanza.options) {
            if (option.key != u"address-virtual")
                continue;
            KernelDevice &gateway = add(parent.name.left(12) + QString("-v%1").arg(number++));
            gateway.kind = Kind::Macvlan;
            gateway.parent = parent.name;
            gateway.mac = option.values.value(0);
            for (const QString &word : option.values.mid(1)) {
                if (const auto address = IpPrefix::parse(word))
                    gateway.addresses.push_back(*address);
                else
                    m_unused << parent.name + " address-virtual " + word;
            }
        }
    }

    /// Plain ifupdown has no words for many devices, so people make them with `ip link`.
    void readCommands(const Stanza &stanza)
    {
        static const QRegularExpression onLinks(R"(\Aip (?:-\d )?[lt])");
        static const QRegularExpression size(R"( mtu \d+)");
        static const QRegularExpression harmless(
            R"(\Aip l\w* s\w*(?: dev)?(?: \S+)?(?: up| promisc on)+(?: dev \S+)?\z)");
        for (const ifupdown::Option &option : stanza.options) {
            if (option.key != u"up" && option.key != u"pre-up" && option.key != u"post-up")
                continue;
            for (const QString &text :
                 startupOfScript(option.values.join(' ').replace("$IFACE", stanza.name)).setup.filter(onLinks)) {
                const SetupCommand command = *SetupCommand::parse(text);
                const KernelDevices made = devicesMadeBy({command});
                // A port that leads nowhere does all that a dummy device does.
                const bool isKnown = !made.empty() && std::ranges::none_of(made, [](const auto &entry) {
                    return entry.second.kind == Kind::Other;
                });
                const int mtu = command.adds() ? 0 : command.after("mtu").toInt();
                if (isKnown)
                    merge(made);
                else if (command.after("type") == u"dummy")
                    m_system.dummies << command.createdInterface();
                else if (!QString(text).replace(size, " up").contains(harmless))
                    m_unused << text;
                if (mtu >= 68 && mtu <= 65535)
                    m_system.mtus.insert(command.alteredInterface(), mtu);
            }
        }
    }

    void merge(const KernelDevices &made)
    {
        for (const auto &[name, one] : made) {
            KernelDevice &device = add(name);
            const QString master = one.master.isEmpty() ? device.master : add(one.master).name;
            if (one.kind != Kind::Port)
                device = one;
            device.master = master;
        }
    }

    NodeSystem &m_system;
    std::map<QString, Stanza> m_stanzas;
    QSet<QString> m_read;
    QStringList m_unused;
};

} // namespace

bool ifupdown::describesDevice(const QString &key)
{
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        "vrf|hwaddress|address-virtual|slaves|es-sys-mac|vlan-(?:id|raw-device)|(?:tunnel-)?(?:mode|local|endpoint|ttl)"
        "|"
        "bond-(?:slaves|ports|master|mode|miimon|lacp-rate|xmit-hash-policy|use-carrier|updelay|downdelay)|"
        "bridge-(?:ports|vlan-aware|vids|pvid|access|stp|fd|maxwait|waitport|learning|arp-nd-suppress|vlan-vni-map)|"
        "mstpctl-(?:bpduguard|portbpdufilter|portadminedge)|vxlan-(?:id|local-tunnelip|remoteip|port|learning)"));
    return key.contains(known);
}

QStringList readInterfaceDevices(const QString &text, NodeSystem &system)
{
    return DeviceReader(text, system).read();
}

} // namespace labgate
