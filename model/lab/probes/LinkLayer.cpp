#include "LinkLayer.h"

#include "core/Tr.h"

#include <deque>
#include <netinet/in.h>
#include <set>

namespace labgate {

using state::KernelDevice;
using state::KernelDevices;
using Kind = KernelDevice::Kind;

/// Sends one frame everywhere that it could go, the nearest places first.
class LinkLayer::Flood
{
public:
    Flood(LinkLayer &layer, QString sender, QString interface, const IpAddress &wanted)
        : m_layer(layer), m_sender(std::move(sender)), m_interface(std::move(interface)), m_wanted(wanted)
    {
    }

    Result<std::vector<Crossing>> run()
    {
        m_pending.push_back({m_sender, m_interface, Direction::Out});
        std::set<std::tuple<QString, QString, Direction, QList<int>>> seen;
        while (!m_pending.empty()) {
            const Frame frame = std::move(m_pending.front());
            m_pending.pop_front();
            if (!m_found.empty() && frame.legs.size() > m_found.front().legs.size())
                break;
            // A loop of bridges and VLAN interfaces could add tags for ever.
            constexpr qsizetype mostTags = 4;
            if (frame.tags.size() > mostTags ||
                !seen.emplace(frame.node, frame.device, frame.direction, frame.tags).second)
                continue;
            const KernelDevices &devices = *LABGATE_GET(m_layer.devicesOf(frame.node));
            const KernelDevice *device = state::deviceNamed(devices, frame.device);
            if (device && device->carries && frame.direction == Direction::Out)
                LABGATE_TRY(send(frame, *device, devices));
            else if (device && device->carries)
                receive(frame, *device, devices);
        }
        return std::move(m_found);
    }

private:
    enum class Direction { Out, In };
    struct Frame {
        QString node;
        QString device;
        Direction direction = Direction::Out;
        /// The outermost VLAN first.
        QList<int> tags;
        std::vector<Crossing::Leg> legs;
    };

    void pass(const Frame &frame, const QString &device, Direction direction, const QList<int> &tags)
    {
        m_pending.push_front({frame.node, device, direction, tags, frame.legs});
    }

    void carry(const Frame &frame, const QString &device, const Crossing::Leg &leg)
    {
        m_pending.push_back({leg.node, device, Direction::In, frame.tags, frame.legs});
        m_pending.back().legs.push_back(leg);
    }

    Result<> send(const Frame &frame, const KernelDevice &device, const KernelDevices &devices)
    {
        const Topology &topology = m_layer.m_topology;
        const Link *link = topology.linkAt(frame.node, device.name);
        if (device.kind == Kind::Vlan || device.kind == Kind::Macvlan) {
            pass(frame, device.parent, Direction::Out,
                 device.kind == Kind::Vlan ? QList{int(device.id)} + frame.tags : frame.tags);
        } else if (link) {
            for (const Port &far : link->ports) {
                if (far.node != frame.node || far.interface != device.name)
                    carry(frame, far.interface, {far.node, size_t(link - topology.links.data())});
            }
        } else if (device.kind == Kind::Bond) {
            for (const KernelDevice *member : state::membersOf(devices, device.name))
                pass(frame, member->name, Direction::Out, frame.tags);
        } else if (device.kind == Kind::Bridge) {
            bridge(frame, device, device, devices);
        } else if (device.kind == Kind::Vxlan || device.kind == Kind::Gre) {
            return encapsulate(frame, device);
        } else if (frame.legs.empty() && device.name == m_interface) {
            return Error{Tr::tr("The path leaves %1 through %2, which is on no link and cannot be followed.")
                             .arg(frame.node, device.name)};
        }
        return {};
    }

    void receive(const Frame &frame, const KernelDevice &device, const KernelDevices &devices)
    {
        for (const auto &[name, upper] : devices) {
            const bool takesTag = upper.kind == Kind::Vlan && !frame.tags.isEmpty() && upper.id == frame.tags.front();
            if (upper.parent == device.name && takesTag)
                return pass(frame, name, Direction::In, frame.tags.mid(1));
            if (upper.parent == device.name && upper.kind == Kind::Macvlan)
                pass(frame, name, Direction::In, frame.tags);
        }
        const KernelDevice *master = state::deviceNamed(devices, device.master);
        if (master && master->kind == Kind::Bond)
            return pass(frame, master->name, Direction::In, frame.tags);
        if (master && master->kind == Kind::Bridge)
            return bridge(frame, *master, device, devices);
        // Unnumbered BGP installs IPv4 routes through a made-up neighbour on some kernels.
        static const IpAddress unnumbered = *IpAddress::parse("169.254.0.1");
        const bool isWanted = device.owns(m_wanted) || m_wanted == unnumbered || device.kind == Kind::Gre ||
                              (!m_mac.isEmpty() && device.mac == m_mac);
        if (isWanted && frame.tags.isEmpty() && !frame.legs.empty())
            m_found.push_back({frame.node, device.name, state::vrfOf(devices, device.name), frame.legs});
    }

    void bridge(const Frame &frame, const KernelDevice &bridge, const KernelDevice &from, const KernelDevices &devices)
    {
        const int vlan = frame.tags.value(0, from.untagged);
        if (!bridge.carries || (bridge.filtersVlans && (vlan == 0 || (vlan != from.untagged && !from.isTagged(vlan)))))
            return;
        std::vector<const KernelDevice *> ports = state::membersOf(devices, bridge.name);
        ports.push_back(&bridge);
        for (const KernelDevice *port : ports) {
            const Direction direction = port == &bridge ? Direction::In : Direction::Out;
            if (port == &from)
                continue;
            if (!bridge.filtersVlans)
                pass(frame, port->name, direction, frame.tags);
            else if (port->untagged == vlan || port->isTagged(vlan))
                pass(frame, port->name, direction,
                     (port->untagged == vlan ? QList<int>() : QList{vlan}) + frame.tags.mid(1));
        }
    }

    /// The MAC address that EVPN has given the sender for the wanted address. One that ARP has found may go any time.
    Result<QString> installedMac()
    {
        const Json *neighbors = LABGATE_GET(m_layer.answer(m_sender, "ip -j neigh show"));
        for (const JsonView entry : JsonView(*neighbors).items()) {
            if (entry["dev"].text() == m_interface && IpAddress::parse(entry["dst"].text()) == m_wanted &&
                (entry["extern_learn"].exists() || entry["state"].texts().contains("PERMANENT")))
                return entry["lladdr"].text();
        }
        return QString();
    }

    Result<QStringList> remotesOf(const QString &node, const KernelDevice &device)
    {
        if (device.kind == Kind::Gre)
            return device.remotes;
        m_mac = LABGATE_GET(installedMac());
        const Json *table = LABGATE_GET(m_layer.answer(node, "bridge -j fdb show"));
        QHash<QString, QStringList> byMac;
        for (const JsonView entry : JsonView(*table).items()) {
            if (entry["ifname"].text() == device.name && entry["dst"].exists())
                byMac[entry["mac"].text()] << entry["dst"].text();
        }
        return distinct(byMac.value(m_mac, byMac.value("00:00:00:00:00:00")));
    }

    Result<> encapsulate(const Frame &frame, const KernelDevice &device)
    {
        const QStringList remotes = LABGATE_GET(remotesOf(frame.node, device));
        for (const QString &remote : remotes) {
            const auto target = IpAddress::parse(remote);
            for (const QString &owner : target ? m_layer.ownersOf(*target) : QStringList()) {
                // A node that is stopped takes no frame, and the way to the others is still to be found.
                const auto theirs = m_layer.devicesOf(owner);
                if (!theirs && theirs.error().kind == ErrorKind::Cancelled)
                    return theirs.error();
                if (theirs)
                    decapsulate(frame, device, *target, owner, **theirs);
            }
        }
        return {};
    }

    void decapsulate(const Frame &frame, const KernelDevice &near, const IpAddress &target, const QString &owner,
                     const KernelDevices &devices)
    {
        const Tunnel tunnel{frame.node, IpAddress::parse(near.local), target,
                            near.kind == Kind::Gre ? int(IPPROTO_GRE) : int(IPPROTO_UDP)};
        for (const auto &[name, far] : devices) {
            const bool answers = far.kind == Kind::Vxlan || far.remotes.contains(near.local) ||
                                 (near.local.isEmpty() && !far.remotes.isEmpty());
            if (far.kind == near.kind && far.id == near.id && far.udpPort == near.udpPort && answers)
                carry(frame, name, {owner, 0, tunnel});
        }
    }

    LinkLayer &m_layer;
    const QString m_sender;
    const QString m_interface;
    const IpAddress m_wanted;
    QString m_mac;
    std::deque<Frame> m_pending;
    std::vector<Crossing> m_found;
};

Result<std::vector<Crossing>> LinkLayer::cross(const QString &node, const QString &interface, const IpAddress &wanted)
{
    const std::lock_guard lock(m_mutex);
    return Flood(*this, node, interface, wanted).run();
}

Result<const Json *> LinkLayer::answer(const QString &node, const QString &command)
{
    if (!m_answers.contains({node, command})) {
        Json read = LABGATE_GET(m_read(node, command));
        m_answers[{node, command}] = std::move(read);
    }
    return &m_answers[{node, command}];
}

Result<const KernelDevices *> LinkLayer::devicesOf(const QString &node)
{
    const std::lock_guard lock(m_mutex);
    if (m_devices.contains(node))
        return &m_devices[node];
    const Json addresses = LABGATE_GET(m_read(node, "ip -j -d address show"));
    KernelDevices devices = state::kernelDevices(addresses, {});
    if (std::ranges::any_of(devices, [](const auto &entry) { return entry.second.filtersVlans; })) {
        const Json vlans = LABGATE_GET(m_read(node, "bridge -j -compressvlans vlan show"));
        devices = state::kernelDevices(addresses, vlans);
    }
    return &(m_devices[node] = std::move(devices));
}

QStringList LinkLayer::ownersOf(const IpAddress &address)
{
    if (m_owners.empty()) {
        for (const Node &node : m_topology.nodes) {
            for (const IpAddress &own : m_topology.allAddressesOf(node))
                m_owners[own] << node.name;
        }
    }
    return distinct(m_owners[address]);
}

} // namespace labgate
