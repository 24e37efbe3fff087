#pragma once

#include "core/Address.h"
#include "core/fields/FieldReader.h"
#include "device/ReadOnly.h"

#include <map>

namespace labgate {

struct Stub;

enum class NodeType {
    Frr,
    Firewall,
    Host,
    Linux,
    Stub,     ///< A BGP peer outside the network.
    External, ///< Drawn, and reached through a testbed, but not run by the lab.
};

/// One end of a link.
struct Port {
    QString node;
    QString interface;
    std::optional<IpPrefix> ipv4;
    std::optional<IpPrefix> ipv6;
    /// The IPv4 address is the node's own (from its config, `addresses` or `setup`), and the link does not set it.
    bool fromConfig = false;
    /// For a leaf's port to an EVPN host, the VLAN that it bridges.
    int vlan = 0;

    QString endpoint() const { return node + ':' + interface; }
    std::optional<IpPrefix> address(bool isIpv6) const { return isIpv6 ? ipv6 : ipv4; }
};

/// A cable between two ports or, with a `segment` name, a switch between any number.
struct Link {
    std::vector<Port> ports;
    QString segment;
    /// Position in the file's `links`.
    int index = 0;
    /// The link's keys in normal form, with their spans.
    YamlNode values;

    const Port *portOf(const QString &node) const;
    /// "r1:eth1<->r2:eth1"
    QString label() const;
};

/// An FRR config or nftables ruleset, and where its lines stand for messages.
struct ConfigText {
    QString text;
    /// Empty for generated text.
    QString file;
    int firstLine = 1;

    /// "configs/r1.conf:12"
    QString place(int line) const;
};

struct Node {
    QString name;
    NodeType type = NodeType::Linux;
    /// Position in the file's `nodes`.
    int index = 0;
    /// The node's keys in normal form, with their spans.
    YamlNode values;
    /// The user's own `config` or `ruleset`.
    std::optional<ConfigText> config;
    /// Positions in Topology::links, in file order, each once.
    std::vector<size_t> links;

    /// For a stub: its sessions and routes, fixed when the file is read.
    std::shared_ptr<const Stub> stub;

    bool runsFrr() const { return type == NodeType::Frr || type == NodeType::Stub; }
    ReadTools readTools() const { return {runsFrr(), type == NodeType::Firewall}; }
};

struct EvpnFabric {
    qint64 asn = 0;
    /// VNI by VLAN id.
    std::map<int, int> vnis;
};

/// The network that a topology file describes, with every address resolved. After errors it holds the nodes and
/// links that could be read.
struct Topology {
    QString name;
    /// The folder of the file, which is the project's.
    QString folder;
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::optional<EvpnFabric> evpn;
    /// The top-level keys in normal form; `tests` and `scenarios` are still as written.
    YamlNode values;
    /// Also names the nodes that were left out for their errors.
    FieldScope scope;
    QHash<QString, size_t> nodePositions;

    const Node *node(const QString &name) const;
    std::vector<const Port *> ports(const Node &node) const;
    const Port *port(const QString &node, const QString &interface) const;
    const Link *linkAt(const QString &node, const QString &interface) const;
    std::vector<const Link *> linksBetween(const QString &a, const QString &b) const;

    /// A node's address on the first link that gives it one, IPv4 before IPv6 unless a family is asked for.
    std::optional<IpAddress> addressOf(const QString &node, AddressFamily family = AddressFamily::Any) const;
    /// Link addresses, the router id, and the node's own addresses.
    std::vector<IpAddress> allAddressesOf(const Node &node) const;

    /// `name`, `nodes`, `links` and the fabric, needing no other file. Equal values boot equal labs.
    JsonObject resolved() const;
};

/// Reads and checks everything but the tests and scenarios. Config files are found relative to `path`'s folder.
Topology readTopology(const YamlNode &root, const QString &path, Diagnostics &problems);

/// Gives every port its addresses, by the first rule that fits, and checks the routes that depend on them.
void assignAddresses(Topology &topology, Diagnostics &problems);

/// Gives a router another config. Its IPv4 addresses replace those of its ports; the other nodes keep theirs.
void replaceConfig(Topology &topology, const QString &node, const ConfigText &config);

/// The port that a host on this link uses as its gateway, if any. A host with `setup` makes its own routes.
const Port *gatewayOn(const Link &link, const Node &host, bool isIpv6, const Topology &topology);

} // namespace labgate
