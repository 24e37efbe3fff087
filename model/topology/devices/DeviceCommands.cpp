#include "Devices.h"

#include "core/system/Files.h"

namespace labgate {
namespace {

constexpr int vxlanPort = 4789;
constexpr int firstVrfTable = 1001;

bool isVlanAware(const YamlNode &bridge)
{
    return std::ranges::any_of(bridge["ports"].items(), [](const YamlNode &port) {
        return port["untagged"].exists() || port["tagged"].exists();
    });
}

class CommandWriter
{
public:
    explicit CommandWriter(const YamlNode &node) : m_node(node) {}

    QStringList write()
    {
        each("vrfs", &CommandWriter::addVrf);
        each("bonds", &CommandWriter::addBond);
        each("tunnels", &CommandWriter::addTunnel);
        each("vxlans", &CommandWriter::addVxlan);
        each("bridges", &CommandWriter::addBridge);
        each("vlans", &CommandWriter::addVlan);
        each("gateways", &CommandWriter::addGateway);
        if (m_made.isEmpty())
            return {};
        for (const YamlEntry &entry : m_node["addresses"].entries()) {
            for (const QString &address : m_made.contains(entry.key.text()) ? entry.value.texts() : QStringList())
                m_addresses << "ip address add " + address + " dev " + entry.key.text();
        }
        if (m_node["gw"].exists() && !m_node["setup"].exists())
            m_addresses << "ip route replace default via " + m_node["gw"].text();
        // A device takes its members before it comes up, so that no frame crosses a half-made bridge.
        const QStringList ups = mapped(m_made, [](const QString &name) { return QString(set(name) + " up"); });
        return m_creations + m_joins + m_mtus + ups + m_addresses;
    }

private:
    static QString set(const QString &name) { return "ip link set dev " + name; }

    void each(const QString &key, void (CommandWriter::*add)(const YamlNode &))
    {
        for (const YamlNode &device : m_node[key].items())
            (this->*add)(device);
    }

    /// The kernel would draw another MAC address in each run, and EVPN routes carry it.
    QString steadyMac(const QString &name) const
    {
        const QString digest = sha256(QString(m_node["name"].text() + ':' + name).toUtf8());
        return "06:" + QString::fromLatin1(QByteArray::fromHex(digest.left(10).toLatin1()).toHex(':'));
    }

    void create(const QString &name, const QString &type, const YamlNode &device = {}, const QString &ownMac = {})
    {
        const QString mac = device["mac"].exists() ? device["mac"].text() : ownMac;
        m_creations << "ip link add name " + name +
                           (device["parent"].exists() ? " link " + device["parent"].text() : QString()) +
                           (mac.isEmpty() ? QString() : " address " + mac) + " type " + type;
        m_made << name;
        if (device["mtu"].exists())
            m_mtus << set(name) + " mtu " + device["mtu"].text();
    }

    void addVrf(const YamlNode &vrf)
    {
        const auto all = m_node["vrfs"].items();
        const auto isTaken = [&](const YamlNode &other) { return other["table"].integer() == m_nextTable; };
        while (std::ranges::any_of(all, isTaken))
            ++m_nextTable;
        create(vrf["name"].text(),
               QString("vrf table %1").arg(vrf["table"].exists() ? vrf["table"].integer() : m_nextTable++));
        for (const QString &interface : vrf["interfaces"].texts()) {
            m_joins << set(interface) + " master " + vrf["name"].text();
            m_vrfs.insert(interface, vrf["name"].text());
        }
    }

    void addBond(const YamlNode &bond)
    {
        const QString mode = bond["mode"].exists() ? bond["mode"].text() : QString("802.3ad");
        QString type = "bond miimon 100 mode " + mode;
        if (mode == u"802.3ad")
            type += " lacp_rate fast" +
                    (bond["system_mac"].exists() ? " ad_actor_system " + bond["system_mac"].text() : QString());
        create(bond["name"].text(), type, bond);
        // A bond gives its ports its own MTU, and takes its MAC address from the first, which a VLAN then inherits.
        for (const QString &port : bond["interfaces"].texts())
            m_creations << set(port) + " down" << set(port) + " master " + bond["name"].text() << set(port) + " up";
    }

    void addTunnel(const YamlNode &tunnel)
    {
        const QString type = tunnel["local"].text().contains(':') ? QString("ip6gre") : QString("gre");
        // A tunnel would otherwise inherit the TTL of 1 that routing protocols send with.
        create(tunnel["name"].text(),
               QString("%1 local %2 remote %3 ttl 255").arg(type, tunnel["local"].text(), tunnel["remote"].text()) +
                   (tunnel["key"].exists() ? " key " + tunnel["key"].text() : QString()),
               tunnel);
    }

    void addVxlan(const YamlNode &vxlan)
    {
        const QString &name = vxlan["name"].text();
        const QStringList remotes = vxlan["remotes"].texts();
        create(name,
               QString("vxlan id %1 local %2 dstport %3")
                       .arg(vxlan["vni"].text(), vxlan["local"].text())
                       .arg(vxlan["port"].integer(vxlanPort)) +
                   (remotes.isEmpty() ? QString(" nolearning") : QString()),
               vxlan, steadyMac(name));
        for (const QString &remote : remotes)
            m_joins << "bridge fdb append 00:00:00:00:00:00 dev " + name + " dst " + remote;
        if (!vxlan["vrf"].exists())
            return;
        create(bridgeOfVni(vxlan), "bridge", {}, steadyMac(bridgeOfVni(vxlan)));
        m_joins << set(bridgeOfVni(vxlan)) + " master " + vxlan["vrf"].text();
        joinBridge(name, bridgeOfVni(vxlan));
    }

    void joinBridge(const QString &port, const QString &bridge)
    {
        m_joins << set(port) + " master " + bridge;
        for (const YamlNode &vxlan : m_node["vxlans"].items()) {
            // EVPN tells the bridge what lies behind a VXLAN device.
            if (vxlan["name"].text() == port && vxlan["remotes"].texts().isEmpty())
                m_joins << "bridge link set dev " + port + " learning off" +
                               (vxlan["suppress_arp"].boolean() ? QString(" neigh_suppress on") : QString());
        }
    }

    void addBridge(const YamlNode &bridge)
    {
        const QString &name = bridge["name"].text();
        // Lab hosts are silent, so they would be forgotten after five minutes. The delay is the least that STP takes.
        create(name,
               "bridge ageing_time 100000000 mcast_snooping 0" +
                   (isVlanAware(bridge) ? QString(" vlan_filtering 1") : QString()) +
                   (bridge["stp"].boolean() ? QString(" stp_state 1 forward_delay 200 hello_time 100") : QString()),
               bridge, steadyMac(name));
        for (const YamlNode &port : bridge["ports"].items()) {
            const QString &interface = port["interface"].text();
            joinBridge(interface, name);
            if (port["untagged"].integer(1) != 1)
                m_joins << "bridge vlan del dev " + interface + " vid 1";
            for (const QString &range : port["tagged"].texts())
                m_joins << "bridge vlan add dev " + interface + " vid " + range;
            if (isVlanAware(bridge))
                m_joins << QString("bridge vlan add dev %1 vid %2 pvid untagged")
                               .arg(interface)
                               .arg(port["untagged"].integer(1));
        }
        qint64 largest = 0;
        for (const YamlNode &vlan : m_node["vlans"].items())
            largest = vlan["parent"].text() == name ? std::max(largest, vlan["mtu"].integer()) : largest;
        if (largest > 1500 && !bridge["mtu"].exists())
            m_mtus << set(name) + QString(" mtu %1").arg(largest);
    }

    const YamlNode *awareBridge(const QString &name) const
    {
        for (const YamlNode &bridge : m_node["bridges"].items()) {
            if (bridge["name"].text() == name && isVlanAware(bridge))
                return &bridge;
        }
        return nullptr;
    }

    void addVlan(const YamlNode &vlan)
    {
        const QString &parent = vlan["parent"].text();
        create(vlan["name"].text(), "vlan id " + vlan["id"].text(), vlan);
        if (!awareBridge(parent))
            return;
        m_joins << "bridge vlan add dev " + parent + " vid " + vlan["id"].text() + " self";
        if (vlan["mac"].exists())
            m_joins << "bridge fdb replace " + vlan["mac"].text() + " dev " + parent + " vlan " + vlan["id"].text() +
                           " self local";
    }

    void addGateway(const YamlNode &gateway)
    {
        const QString &name = gateway["name"].text();
        const QString &parent = gateway["parent"].text();
        create(name, "macvlan mode private", gateway);
        if (m_vrfs.contains(parent) && !m_vrfs.contains(name))
            m_joins << set(name) + " master " + m_vrfs[parent];
        // Each of the two answers ARP for its own addresses only, and the parent learns the hosts for EVPN.
        m_joins << "sysctl -w net/ipv4/conf/" + name + "/arp_ignore=1"
                << "sysctl -w net/ipv4/conf/" + parent + "/arp_ignore=1"
                << "sysctl -w net/ipv4/conf/" + parent + "/arp_accept=1";
        // A switch keeps its idle servers' entries fresh. Without that, their routes would go after a minute.
        m_joins << "sysctl -w net/ipv4/neigh/" + parent + "/gc_stale_time=1000000";
        // Without a local entry, the bridge would flood what is sent to the gateway to all its other routers too.
        const QString entry = "bridge fdb replace " + gateway["mac"].text() + " dev ";
        for (const YamlNode &vlan : m_node["vlans"].items()) {
            if (vlan["name"].text() == parent && awareBridge(vlan["parent"].text()))
                m_joins << entry + vlan["parent"].text() + " vlan " + vlan["id"].text() + " self local";
        }
        for (const YamlNode &bridge : m_node["bridges"].items()) {
            if (bridge["name"].text() == parent)
                m_joins << entry + parent + " self local";
        }
        // The metric keeps the router's own traffic on the parent, to which alone the answers come back.
        for (const QString &address : gateway["addresses"].texts())
            m_addresses << "ip address add " + address + " dev " + name + " metric 1024";
    }

    const YamlNode &m_node;
    QStringList m_made;
    QStringList m_creations;
    QStringList m_joins;
    QStringList m_mtus;
    QStringList m_addresses;
    QHash<QString, QString> m_vrfs;
    qint64 m_nextTable = firstVrfTable;
};

} // namespace

QStringList deviceCommands(const YamlNode &node)
{
    return CommandWriter(node).write();
}

QString bridgeOfVni(const YamlNode &vxlan)
{
    return "br" + vxlan["vni"].text();
}

QSet<QString> portsUnderDevices(const YamlNode &node)
{
    QSet<QString> ports;
    for (const YamlNode &bond : node["bonds"].items())
        ports += setOf(bond["interfaces"].texts());
    for (const YamlNode &bridge : node["bridges"].items()) {
        for (const YamlNode &port : bridge["ports"].items())
            ports << port["interface"].text();
    }
    for (const YamlNode &vlan : node["vlans"].items())
        ports << vlan["parent"].text();
    return ports;
}

} // namespace labgate
