#include "FrrOutline.h"

#include "core/fields/FieldReader.h"

#include <algorithm>
#include <span>

namespace labgate {
namespace {

using Block = std::span<const ConfigLine>;

QString vrfOf(const ConfigLine &line)
{
    const QString vrf = line.after("vrf");
    return vrf == u"default" ? QString() : vrf;
}

void readRouterId(const ConfigLine &line, const QString &protocol, FrrOutline &outline)
{
    if (const auto id = IpAddress::parse(line.after("router-id")); id && !id->isIpv6() && line.words.front() != u"no")
        outline.routerIds.insert(protocol, *id);
}

void readInterface(Block block, FrrOutline &outline)
{
    static const std::vector<std::pair<QStringList, QString>> protocols{
        {{"ip", "ospf", "area"}, "ospf"}, {{"ipv6", "ospf6", "area"}, "ospf6"}, {{"ipv6", "router", "isis"}, "isis"}};
    OutlinedInterface &interface = outline.interfaces[block.front().words[1]];
    interface.vrf = vrfOf(block.front());
    for (const ConfigLine &line : block.subspan(1)) {
        if (line.words.front() == u"description") {
            interface.description = line.words.mid(1).join(' ');
            continue;
        }
        if (const auto address = IpPrefix::parse(line.words.value(2)); address && line.opensWith({"ipv6", "address"})) {
            interface.addresses.push_back(*address);
            if (const auto peer = IpPrefix::parse(line.after("peer")))
                interface.peers.push_back(peer->address);
        }
        interface.isShutDown |= line.words.front() == u"shutdown";
        interface.isPassive |= line.words.back() == u"passive" && line.words.front() != u"no";
        for (const auto &[opening, protocol] : protocols) {
            if (line.opensWith(opening) && !interface.protocols.contains(protocol)) {
                interface.protocols << protocol;
                break;
            }
        }
    }
}

void readOspf(Block block, FrrOutline &outline)
{
    const QString vrf = vrfOf(block.front());
    OutlinedOspf &ospf = outline.ospf[vrf];
    for (const ConfigLine &line : block.subspan(1)) {
        if (vrf.isEmpty())
            readRouterId(line, "ospf", outline);
        if (const auto id = IpAddress::parse(line.after("router-id")))
            ospf.routerId = id;
        if (const auto network = IpPrefix::parse(line.words.value(1)); network && line.opensWith({"network"}))
            ospf.networks.push_back(*network);
        if (line.words.front() == u"passive-interface")
            ospf.passive << line.words.value(1);
        if (line.words.mid(0, 2) == QStringList{"no", "passive-interface"})
            ospf.active << line.words.value(2);
    }
}

void readOspf6(Block block, FrrOutline &outline)
{
    for (const ConfigLine &line : block.subspan(1)) {
        if (line.words.front() == u"interface" && line.words.value(2) == u"area")
            outline.interfaces[line.words[1]].protocols << "ospf6";
    }
}

class BgpReader
{
public:
    BgpReader(Block block, FrrOutline &outline)
        : m_outline(outline), m_vrf(vrfOf(block.front())), m_view(block.front().after("view")),
          m_asn(asNumberOf(block.front().words.value(2))), m_needsPolicy(!outline.hasDatacenterDefaults)
    {
        if (m_vrf.isEmpty())
            outline.asn = m_asn;
        for (const ConfigLine &line : block.subspan(1))
            read(line);
    }

    void addNeighbors()
    {
        for (const QString &name : m_order) {
            OutlinedNeighbor neighbor = m_named[name];
            const OutlinedNeighbor group = m_named.value(neighbor.settings.value("peer-group"));
            const QMap<QString, QString> own = std::exchange(neighbor.settings, group.settings);
            neighbor.settings.insert(own);
            neighbor.families += group.families;
            neighbor.families.removeDuplicates();
            neighbor.activeFamilies =
                m_activatesIpv4 ? distinct(neighbor.families + QStringList{"ipv4 unicast"}) : neighbor.families;
            neighbor.activeFamilies.removeIf([&](const QString &family) {
                return m_inactive.contains({name, family}) || m_inactive.contains({group.name, family});
            });
            if (!neighbor.has("remote-as") || (neighbor.isInterface() && !neighbor.has("interface")))
                continue;
            if (m_isShutDown)
                neighbor.settings.insert("shutdown", {});
            const QString remote = neighbor.settings["remote-as"];
            const qint64 shown = asNumberOf(neighbor.settings.value("local-as").section(' ', 0, 0));
            neighbor.remoteAs = remote == u"internal" ? m_asn : asNumberOf(remote);
            neighbor.isInternal = neighbor.remoteAs == m_asn;
            neighbor.needsPolicy = m_needsPolicy && !neighbor.isInternal;
            neighbor.localAs = shown ? shown : m_confederation && !neighbor.isInternal ? m_confederation : m_asn;
            m_outline.neighbors.push_back(std::move(neighbor));
        }
    }

private:
    OutlinedNeighbor &named(const QString &written)
    {
        const auto address = IpAddress::parse(written);
        const QString name = address ? address->toString() : written;
        if (!m_named.contains(name)) {
            m_order << name;
            m_named.insert(name, {name, address, address ? std::nullopt : IpPrefix::parse(written), m_vrf, m_view});
        }
        return m_named[name];
    }

    void read(const ConfigLine &line)
    {
        const QStringList &words = line.words;
        if (words.size() >= 3 && words.front().size() > 2 && line.opensWith({"neighbor"}))
            readNeighbor(named(words[1]), words.mid(2));
        else if (words.front() == u"address-family")
            m_family = words.value(1) + ' ' + words.value(2, "unicast");
        else if (words.front() == u"exit-address-family")
            m_family = "ipv4 unicast";
        else if (line.opensWith({"bgp", "listen", "range"}))
            named(words.value(3)).settings.insert("peer-group", line.after("peer-group"));
        else if (line.opensWith({"bgp", "confederation", "identifier"}))
            m_confederation = asNumberOf(words.value(3));
        else if (words.back() == u"ebgp-requires-policy")
            m_needsPolicy = words.front() != u"no";
        else if (words.mid(0, 2) == QStringList{"no", "neighbor"} && words.value(3) == u"activate")
            m_inactive.insert({named(words[2]).name, m_family});
        else if (words.front() == u"vni")
            m_outline.vnis.insert(words.value(1).toLongLong());
        else if (m_vrf.isEmpty())
            readRouterId(line, "bgp", m_outline);
        m_isShutDown |= words.mid(0, 2) == QStringList{"bgp", "shutdown"};
        m_activatesIpv4 &= words != QStringList{"no", "bgp", "default", "ipv4-unicast"};
        m_outline.activatesIpv4 &= !m_vrf.isEmpty() || m_activatesIpv4;
        if (m_family.endsWith(" unicast") && words.front() != u"neighbor")
            readOrigin(line, m_outline.bgpFamilies[{m_vrf + m_view, m_family.startsWith("ipv6")}]);
        m_outline.usesEvpn |= words.front() == u"advertise-all-vni";
    }

    static void readOrigin(const ConfigLine &line, OutlinedFamily &family)
    {
        const QStringList &words = line.words;
        const auto prefix = words.value(1).contains('/') ? IpPrefix::parse(words[1]) : std::nullopt;
        if (words.front() == u"network" && prefix)
            family.networks.push_back(prefix->network());
        if (line.opensWith({"redistribute", "connected"}))
            family.connectedBy = line.after("route-map");
        if (line.opensWith({"rt", "vpn"}) && words.value(2) != u"import")
            family.exportTargets = words.mid(3);
        if (line.opensWith({"rt", "vpn"}) && words.value(2) != u"export")
            family.importTargets = words.mid(3);
        if (line.opensWith({"import", "vrf"}) && words.size() == 3)
            family.importedVrfs << (words[2] == u"default" ? QString() : words[2]);
        family.isFiltered |= words.front() == u"aggregate-address" || words.front() == u"table-map" ||
                             (words.contains("route-map") && words.front() != u"redistribute");
    }

    void readNeighbor(OutlinedNeighbor &neighbor, const QStringList &words) const
    {
        const QString &key = words.front();
        if (key == u"activate") {
            neighbor.families << m_family;
        } else if (key == u"route-map" || key.endsWith("-list")) {
            neighbor.settings.insert(m_family + ' ' + key + ' ' + words.back(), words.value(1));
        } else if (key == u"interface" || key == u"capability") {
            const QStringList rest = words.mid(words.value(1) == u"v6only" ? 2 : 1);
            neighbor.settings.insert(key, {});
            if (words.contains("v6only"))
                neighbor.settings.insert("v6only", {});
            if (!rest.isEmpty())
                readNeighbor(neighbor, rest);
        } else {
            neighbor.settings.insert(key, words.mid(1).join(' '));
        }
    }

    FrrOutline &m_outline;
    const QString m_vrf;
    const QString m_view;
    const qint64 m_asn;
    bool m_needsPolicy;
    qint64 m_confederation = 0;
    bool m_isShutDown = false;
    bool m_activatesIpv4 = true;
    /// Neighbours and groups, each with a family that it is taken out of.
    std::set<std::pair<QString, QString>> m_inactive;
    QString m_family = "ipv4 unicast";
    QStringList m_order;
    QHash<QString, OutlinedNeighbor> m_named;
};

void readPrefixList(const ConfigLine &line, FrrOutline &outline)
{
    auto &entries = outline.prefixLists[line.words[0] + ' ' + line.words.value(2)];
    const QString written = line.after("permit");
    const bool isAny = written == u"any";
    const auto prefix = IpPrefix::parse(!isAny                   ? written
                                        : line.words[0] == u"ip" ? QString("0.0.0.0/0")
                                                                 : QString("::/0"));
    if (!prefix)
        return;
    const int from = line.after("ge").toInt();
    const int to = line.after("le").toInt();
    entries.push_back({prefix->network(), std::max(from, prefix->length),
                       to              ? to
                       : from || isAny ? prefix->address.bits()
                                       : prefix->length});
}

void readRouteMap(Block block, FrrOutline &outline)
{
    RouteMapEntry entry{.permits = block.front().words.value(2) == u"permit"};
    for (const ConfigLine &line : block.subspan(1)) {
        if (line.opensWith({"match", "ipv6", "address", "prefix-list"}))
            entry.prefixList = line.words[1] + ' ' + line.words.value(4);
        if (line.opensWith({"match", "interface"}))
            entry.interface = line.words.value(2);
        else
            entry.doesMore |= line.words.front() != u"exit" && line.words.front() != u"description";
    }
    outline.routeMaps[block.front().words[1]].push_back(entry);
}

/// At the top level, or in the block of a VRF.
void readVrfLine(const ConfigLine &line, const QString &vrf, FrrOutline &outline)
{
    const QStringList &words = line.words;
    if (words.front() == u"vni")
        outline.vnis.insert(words.value(1).toLongLong());
    const auto prefix =
        line.opensWith({"ipv6", "route"}) && words.value(2).contains('/') ? IpPrefix::parse(words[2]) : std::nullopt;
    if (prefix && !words.contains("table") && !words.contains("from") && words.back() != u"255")
        outline.staticPrefixes.emplace_back(vrf, prefix->network());
}

void readGlobal(const ConfigLine &line, FrrOutline &outline)
{
    const QStringList &words = line.words;
    if (line.opensWith({"frr", "version"})) {
        outline.version = words.value(2);
    } else if (line.opensWith({"frr", "defaults"})) {
        outline.hasDatacenterDefaults = words.value(2) == u"datacenter";
    } else if (words.front() == u"hostname") {
        outline.hostname = words.value(1);
    } else if (words.value(1) == u"prefix-list") {
        readPrefixList(line, outline);
    } else if (line.opensWith({"ipv6", "route"})) {
        const auto prefix = IpPrefix::parse(words.value(2));
        if (const auto gateway = IpAddress::parse(words.value(3)); prefix && gateway && words[2].contains('/'))
            outline.staticRoutes.emplace_back(*prefix, *gateway);
    } else {
        readRouterId(line, {}, outline);
    }
}

} // namespace

std::vector<IpPrefix> FrrOutline::ospfNetworks() const
{
    std::vector<IpPrefix> all;
    for (const auto &[vrf, instance] : ospf)
        all.insert(all.end(), instance.networks.begin(), instance.networks.end());
    return all;
}

std::optional<IpAddress> FrrOutline::routerId(const QString &protocol) const
{
    for (const QString &key : {protocol, QString()}) {
        if (routerIds.contains(key))
            return routerIds[key];
    }
    return std::nullopt;
}

std::optional<std::vector<PrefixListEntry>> FrrOutline::permitted(const OutlinedNeighbor &neighbor, bool isIpv6,
                                                                  const QString &direction) const
{
    const QString family = isIpv6 ? QString("ipv6 unicast ") : QString("ipv4 unicast ");
    const QString kind = isIpv6 ? QString("ipv6 ") : QString("ip ");
    if (const QString key = family + "prefix-list " + direction; neighbor.has(key))
        return prefixLists.value(kind + neighbor.settings[key]);
    const QString key = family + "route-map " + direction;
    if (!neighbor.has(key))
        return std::nullopt;
    std::vector<PrefixListEntry> all;
    for (const RouteMapEntry &entry : routeMaps.value(neighbor.settings[key])) {
        if (entry.permits && entry.prefixList.isEmpty())
            return std::nullopt;
        if (entry.permits && entry.prefixList.startsWith(kind))
            std::ranges::copy(prefixLists.value(entry.prefixList), std::back_inserter(all));
    }
    return all;
}

FrrOutline outlineOf(const QString &config)
{
    FrrOutline outline;
    const std::vector<ConfigLine> lines = configLines(config);
    for (size_t i = 0; i < lines.size();) {
        const ConfigLine &line = lines[i];
        const Block block = Block(lines).subspan(i, blockEnd(lines, i) - i);
        i += block.size();
        if (line.words.size() < 2)
            continue;
        const QString vrf = vrfOf(line);
        if (line.opensWith({"interface"}))
            readInterface(block, outline);
        else if (line.opensWith({"router", "bgp"}))
            BgpReader(block, outline).addNeighbors();
        else if (line.words.mid(0, 2) == QStringList{"router", "ospf"})
            readOspf(block, outline);
        else if (line.words.mid(0, 2) == QStringList{"router", "ospf6"})
            readOspf6(block, outline);
        else if (line.words.front() == u"route-map")
            readRouteMap(block, outline);
        else
            readGlobal(line, outline);
        for (const ConfigLine &one : line.words.front() == u"vrf" ? block : block.first(1))
            readVrfLine(one, vrf, outline);
        if (!vrf.isEmpty() && !outline.vrfs.contains(vrf))
            outline.vrfs << vrf;
    }
    return outline;
}

bool isLinkLocal(const IpAddress &address)
{
    static const IpPrefix linkLocal = *IpPrefix::parse("fe80::/10");
    return linkLocal.contains(address);
}

qint64 asNumberOf(const QString &text)
{
    static const Field field("asn", FieldType::AsNumber);
    const auto number = readScalar(text, field, {});
    return number ? number->toLongLong() : 0;
}

} // namespace labgate
