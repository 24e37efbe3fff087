#pragma once

#include "results/Events.h"

#include <QMap>

#include <map>

namespace labgate {
class Device;
class DeviceSet;
struct Topology;
} // namespace labgate

namespace labgate::review {

/// In the order in which a reviewer reads them.
enum class Area {
    Reachability,
    Resilience,
    Session,
    Route,
    Path,
    BgpPath,
    Advertisement,
    Firewall,
    Interface,
    Check,
    Unobserved,
};

/// As files spell it.
QString areaKey(Area area);
QString areaLabel(Area area);

struct FactKey {
    Area area = Area::Route;
    QString node;
    /// A prefix, a neighbour, an interface, a chain, or the node that traffic goes to.
    QString subject;
    /// What tells apart facts about one subject, such as the BGP neighbour that sent a path.
    QString qualifier;

    bool operator==(const FactKey &) const = default;
    bool operator<(const FactKey &other) const;
};

using Values = QMap<QString, QString>;

/// One thing that was observed. Only `values` are compared, so they hold no counter, age or generated identifier.
/// They are never translated, since marks refer to them by checksum.
struct Fact {
    Values values;
    /// The node at the other end, or its address if no observed node has it.
    QString peer;
    /// Why it is so, for people.
    QString remark;
    /// The pairs of nodes between which it carries traffic. An empty second stands for "attached".
    QList<std::pair<QString, QString>> hops;
    /// For reachability: each service's source address, if it was chosen, and its target address.
    QMap<QString, std::pair<QString, QString>> probes;
    /// For a BGP path: whether it is the one that is passed on, and the cost of reaching its next hop.
    bool isBest = false;
    qint64 igpMetric = 0;
};

/// The keys of Fact::values that more than one file needs.
namespace attribute {
inline const QString addresses = "addresses";
inline const QString asPath = "AS path";
inline const QString communities = "communities";
inline const QString device = "device";
inline const QString extendedCommunities = "extended communities";
inline const QString largeCommunities = "large communities";
inline const QString localPreference = "local preference";
inline const QString med = "MED";
inline const QString nextHop = "next hop";
inline const QString origin = "origin";
inline const QString path = "path";
inline const QString protocol = "protocol";
inline const QString rules = "rules";
inline const QString selected = "selected";
inline const QString sentPrefixes = "prefixes sent";
inline const QString source = "source";
inline const QString state = "state";
inline const QString via = "via";
inline const QString vrf = "VRF";
inline const QString weight = "weight";
} // namespace attribute

/// What decides between BGP paths on one router, apart from the paths.
struct BgpSpeaker {
    QString asNumber;
    QString selectionRules;
};

struct Snapshot {
    std::map<FactKey, Fact> facts;
    /// The running configs and rulesets that were read, with their secrets.
    QMap<QString, QString> configs;
    QMap<QString, BgpSpeaker> speakers;
    /// The software of vendors' devices.
    QMap<QString, QString> versions;
    /// The node that has an address.
    QHash<QString, QString> owners;
    /// What runs on the nodes but is not among the facts.
    QStringList unobserved;

    const Fact *find(const FactKey &key) const;
};

enum class Role { Router, Firewall, Host };

struct Subject {
    QString node;
    Role role = Role::Router;
    /// A router's config, if it is known already. Asking for it costs more than all the rest.
    std::optional<QString> knownConfig;
};

/// The daemons whose state no snapshot holds.
const QStringList &unobservedDaemons();

/// Every node that a lab runs.
std::vector<Subject> subjectsOf(const Topology &topology);

/// Reads the state of each node, through the Device interface only. Whatever cannot be read fails the whole.
Result<Snapshot> takeSnapshot(DeviceSet &devices, const std::vector<Subject> &subjects, const RunContext &context);

/// One snapshot from those of single nodes, with neighbours named by their nodes.
Snapshot joined(std::vector<Snapshot> parts);

/// The command that prints a router's running config or a firewall's ruleset.
QString configCommand(Role role);
/// Its output, in a form that can be loaded again.
Result<QString> readRunningConfig(Device &device, Role role, const RunContext &context);

} // namespace labgate::review
