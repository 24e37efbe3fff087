#include "Devices.h"

#include "core/Tr.h"

namespace labgate {
namespace {

class DeviceChecker
{
public:
    DeviceChecker(const Node &node, const Topology &topology, Diagnostics &problems)
        : m_node(node), m_problems(problems), m_ports(mapped(topology.ports(node), &Port::interface))
    {
    }

    void check()
    {
        // A parent must be made before what lies on it, so this follows the order of the commands.
        for (const QString &key : QStringList{"vrfs", "bonds", "tunnels", "vxlans", "bridges", "vlans", "gateways"}) {
            for (const YamlNode &device : m_node.values[key].items()) {
                if (device["parent"].exists())
                    checkEthernet(device["parent"]);
                claim(device["name"].text(), device["name"].span(), key);
                if (device["vrf"].exists())
                    claim(bridgeOfVni(device), device["vrf"].span(), "bridges");
            }
        }
        for (const YamlNode &bond : m_node.values["bonds"].items()) {
            for (const YamlNode &port : bond["interfaces"].items()) {
                if (join(port, bond) && !m_ports.contains(port.text()))
                    m_problems.error(port.span(), Tr::tr("A bond is made of ports, and %1 is none.").arg(port.text()));
            }
        }
        for (const YamlNode &bridge : m_node.values["bridges"].items())
            checkBridge(bridge);
        for (const YamlNode &vrf : m_node.values["vrfs"].items()) {
            for (const YamlNode &interface : vrf["interfaces"].items())
                join(interface, vrf);
        }
        checkTunnels();
        checkNumbers();
    }

private:
    void claim(const QString &name, const SourceSpan &place, const QString &key)
    {
        if (m_keys.contains(name) || m_ports.contains(name) || QStringList{"lo", "default", "all"}.contains(name))
            m_problems.error(place, Tr::tr("%1 already has an interface %2.").arg(m_node.name, name));
        if (!name.isEmpty())
            m_keys.insert(name, key);
    }

    bool exists(const YamlNode &name)
    {
        if (m_keys.contains(name.text()) || m_ports.contains(name.text()))
            return true;
        if (name.exists())
            m_problems.error(name.span(), Tr::tr("%1 has no interface %2.").arg(m_node.name, name.text()) +
                                              didYouMean(name.text(), m_ports + m_keys.keys()));
        return false;
    }

    void checkEthernet(const YamlNode &name)
    {
        if (exists(name) && (m_keys.value(name.text()) == u"vrfs" || m_keys.value(name.text()) == u"tunnels"))
            m_problems.error(name.span(), Tr::tr("%1 carries no Ethernet frames.").arg(name.text()));
    }

    bool join(const YamlNode &member, const YamlNode &master)
    {
        if (!exists(member))
            return false;
        if (m_masters.contains(member.text()))
            m_problems.error(member.span(),
                             Tr::tr("%1 already belongs to %2.").arg(member.text(), m_masters[member.text()]));
        else if (m_keys.value(member.text()) == m_keys.value(master["name"].text()) && m_keys.contains(member.text()))
            m_problems.error(member.span(),
                             Tr::tr("%1 cannot belong to %2.").arg(member.text(), master["name"].text()));
        m_masters.insert(member.text(), master["name"].text());
        return true;
    }

    void checkBridge(const YamlNode &bridge)
    {
        for (const YamlNode &port : bridge["ports"].items()) {
            if (join(port["interface"], bridge))
                checkEthernet(port["interface"]);
            for (const QString &range : port["tagged"].texts()) {
                if (!isVlanRange(range))
                    m_problems.error(
                        port["tagged"].span(),
                        Tr::tr("'%1' is neither a VLAN from 1 to 4094 nor a range such as 20-29.").arg(range));
            }
        }
    }

    void checkNumbers()
    {
        // The kernel's own default, main and local tables.
        QSet<QString> tables{"253", "254", "255"};
        for (const YamlNode &vrf : m_node.values["vrfs"].items()) {
            if (vrf["table"].exists() && tables.contains(vrf["table"].text()))
                m_problems.error(vrf["table"].span(),
                                 Tr::tr("The table %1 is already in use.").arg(vrf["table"].text()));
            tables << vrf["table"].text();
        }
        QSet<QString> vlans;
        for (const YamlNode &vlan : m_node.values["vlans"].items()) {
            const QString key = vlan["parent"].text() + ' ' + vlan["id"].text();
            if (vlan["id"].exists() && vlans.contains(key))
                m_problems.error(vlan["id"].span(),
                                 Tr::tr("%1 already has VLAN %2.").arg(vlan["parent"].text(), vlan["id"].text()));
            vlans << key;
        }
        for (const YamlNode &vxlan : m_node.values["vxlans"].items()) {
            const QStringList ends = vxlan["remotes"].texts() << vxlan["local"].text();
            if (!ends.filter(":").isEmpty() && ends.filter(":") != ends)
                m_problems.error(vxlan.span(), Tr::tr("A tunnel's ends must both be IPv4 or both IPv6."));
        }
    }

    void checkTunnels()
    {
        QSet<QString> vnis;
        for (const YamlNode &vxlan : m_node.values["vxlans"].items()) {
            if (vxlan["vni"].exists() && vnis.contains(vxlan["vni"].text()))
                m_problems.error(vxlan["vni"].span(),
                                 Tr::tr("%1 already has a device for VNI %2.").arg(m_node.name, vxlan["vni"].text()));
            vnis << vxlan["vni"].text();
            if (vxlan["vrf"].exists() && m_keys.value(vxlan["vrf"].text()) != u"vrfs")
                m_problems.error(vxlan["vrf"].span(),
                                 Tr::tr("%1 has no VRF %2.").arg(m_node.name, vxlan["vrf"].text()));
            else if (vxlan["vrf"].exists() && m_masters.contains(vxlan["name"].text()))
                m_problems.error(
                    vxlan["vrf"].span(),
                    Tr::tr("%1 already belongs to %2.").arg(vxlan["name"].text(), m_masters[vxlan["name"].text()]));
        }
        for (const YamlNode &tunnel : m_node.values["tunnels"].items()) {
            if (tunnel["local"].text().contains(':') != tunnel["remote"].text().contains(':'))
                m_problems.error(tunnel.span(), Tr::tr("A tunnel's ends must both be IPv4 or both IPv6."));
        }
    }

    const Node &m_node;
    Diagnostics &m_problems;
    const QStringList m_ports;
    /// The key that makes each device.
    QHash<QString, QString> m_keys;
    QHash<QString, QString> m_masters;
};

} // namespace

void checkDevices(const Node &node, const Topology &topology, Diagnostics &problems)
{
    DeviceChecker(node, topology, problems).check();
}

bool isVlanRange(const QString &text)
{
    static const QRegularExpression form(R"(\A[1-9]\d{0,3}(?:-[1-9]\d{0,3})?\z)");
    return text.contains(form) && text.section('-', 0, 0).toInt() <= text.section('-', -1).toInt() &&
           text.section('-', -1).toInt() <= 4094;
}

} // namespace labgate
