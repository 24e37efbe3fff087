#pragma once

#include "FrrConfigScan.h"

#include <QMap>

#include <map>
#include <set>

namespace labgate {

struct OutlinedInterface {
    QString vrf;
    QString description;
    std::vector<IpPrefix> addresses;
    /// The far ends of `ip address A peer B`.
    std::vector<IpAddress> peers;
    /// Those of "ospf", "ospf6" and "isis" that the interface's own lines turn on.
    QStringList protocols;
    bool isPassive = false;
    bool isShutDown = false;
};

/// A BGP neighbour, with what it inherits from its peer group.
struct OutlinedNeighbor {
    /// An address in normal form, an interface, or a range to listen on.
    QString name;
    std::optional<IpAddress> address;
    std::optional<IpPrefix> range;
    QString vrf;
    QString view;
    /// The AS that the router shows to this neighbour.
    qint64 localAs = 0;
    /// 0 for `remote-as external`.
    qint64 remoteAs = 0;
    bool isInternal = false;
    /// Nothing turns off FRR's rule that an eBGP session passes no route without a policy.
    bool needsPolicy = false;
    /// What follows the first word of each of its lines, by that word. `route-map` and `prefix-list` are keyed with
    /// their family and direction: "ipv4 unicast route-map in".
    QMap<QString, QString> settings;
    /// Those that it is activated in by a line of its own or of its group.
    QStringList families;
    /// Those in which it is active, also by default.
    QStringList activeFamilies;

    /// Its VRF or view.
    QString instance() const { return vrf + view; }
    bool isInterface() const { return !address && !range; }
    bool has(const QString &setting) const { return settings.contains(setting); }
};

struct PrefixListEntry {
    IpPrefix prefix;
    /// The shortest and longest length that it matches.
    int from = 0;
    int to = 0;
};

struct RouteMapEntry {
    bool permits = false;
    /// "ip NAME" or "ipv6 NAME"; empty if it matches no prefix list.
    QString prefixList;
    /// The one that it matches, if any.
    QString interface;
    /// It does more than to match an interface.
    bool doesMore = false;
};

struct OutlinedOspf {
    std::optional<IpAddress> routerId;
    std::vector<IpPrefix> networks;
    /// Interfaces, or "default".
    QStringList passive;
    /// The exceptions from `passive-interface default`.
    QStringList active;
};

/// A unicast address family of a BGP instance.
struct OutlinedFamily {
    std::vector<IpPrefix> networks;
    /// The route map by which connected subnets are redistributed, which may be empty.
    std::optional<QString> connectedBy;
    /// The route targets with which it exports to the VPN table, and imports from it.
    QStringList exportTargets;
    QStringList importTargets;
    QStringList importedVrfs;
    /// An aggregate, a table map or a route map for VPN routes decides which routes it has.
    bool isFiltered = false;
};

/// What a config says about a router's place in the network.
struct FrrOutline {
    QString version;
    QString hostname;
    std::map<QString, OutlinedInterface> interfaces;
    std::vector<OutlinedNeighbor> neighbors;
    /// Of the default VRF; 0 without BGP.
    qint64 asn = 0;
    /// By "bgp" or "ospf"; zebra's own has an empty key.
    QMap<QString, IpAddress> routerIds;
    QStringList vrfs;
    /// By VRF, which is empty for the default one.
    std::map<QString, OutlinedOspf> ospf;
    /// By VRF or view, and by whether it is IPv6.
    std::map<std::pair<QString, bool>, OutlinedFamily> bgpFamilies;
    std::set<qint64> vnis;
    /// The prefix of each static route that is meant for a VRF's own table, with that VRF.
    std::vector<std::pair<QString, IpPrefix>> staticPrefixes;
    /// Static routes through a gateway.
    std::vector<std::pair<IpPrefix, IpAddress>> staticRoutes;
    /// The `permit` entries, by "ip NAME" or "ipv6 NAME".
    QHash<QString, std::vector<PrefixListEntry>> prefixLists;
    QHash<QString, std::vector<RouteMapEntry>> routeMaps;
    /// Every neighbour is active in IPv4 unicast without a line of its own.
    bool activatesIpv4 = true;
    bool usesEvpn = false;
    bool hasDatacenterDefaults = false;

    /// Of all VRFs.
    std::vector<IpPrefix> ospfNetworks() const;
    std::optional<IpAddress> routerId(const QString &protocol) const;
    /// All that the neighbour's policy in that direction ("in" or "out") can let through, if prefix lists bound it.
    std::optional<std::vector<PrefixListEntry>> permitted(const OutlinedNeighbor &neighbor, bool isIpv6,
                                                          const QString &direction) const;
};

/// Lines that it does not understand are passed over.
FrrOutline outlineOf(const QString &config);

/// IPv6 only.
bool isLinkLocal(const IpAddress &address);

/// 0 unless it is an AS number, plain or dotted.
qint64 asNumberOf(const QString &text);

} // namespace labgate
