#pragma once

#include "ConfigImport.h"

#include <set>

// The steps of draftFromConfigs(), and what they hand to each other.

namespace labgate::inference {

struct End {
    QString node;
    QString interface;

    QString endpoint() const { return node + ':' + interface; }
    bool operator==(const End &) const = default;
};

/// A future link.
struct Wire {
    std::vector<End> ends;
    std::set<IpPrefix> subnets;
    /// Addresses for the link itself to set.
    JsonObject addresses;
};

struct Router {
    const SourceRouter *source = nullptr;
    /// All that it has, and those of them that its config does not set.
    InterfaceAddresses addresses;
    InterfaceAddresses outside;
    QStringList setup;
    /// Positions in `addresses`, by prefix length and then by the subnet or peer that they reach.
    std::map<int, std::map<IpAddress, size_t>, std::greater<>> reach;

    /// Its config's, with the VRFs that its system has.
    FrrOutline described;
    /// Those that its keys will make, and all that it has with those of its `setup`.
    state::KernelDevices declared;
    state::KernelDevices devices;

    const QString &name() const { return source->name; }
    const FrrOutline &outline() const { return described; }
    /// Its own address on the smallest subnet that holds the other.
    const std::pair<QString, IpPrefix> *facing(const IpAddress &other) const;
    /// It is made on the node, and is no end of a cable.
    bool isStacked(const QString &interface) const;
    /// The ports by which the interface's frames leave. A port gives itself.
    QStringList portsUnder(const QString &interface) const;
    /// The same, but none where they are a switch's or lie beside a tunnel, so that a subnet cannot tell their cabling.
    QStringList plainPortsUnder(const QString &interface) const;
    /// The VLAN that the interface's frames have on that port, or 0.
    int tagOn(const QString &interface, const QString &port) const;
    /// "eth3", if there are eth1 and eth2.
    QString unusedInterface(const QString &stem) const;
};

struct StubPeer {
    QString name;
    /// 0 while it is not known.
    qint64 asn = 0;
    InterfaceAddresses addresses;
    std::vector<std::pair<const Router *, const OutlinedNeighbor *>> sessions;
    QStringList announce;
    QString table;
    /// Those that its router has on the port toward it.
    std::set<int> vlans;
};

/// What is known so far.
struct Network {
    const ConfigSource &source;
    const ImportChoices &choices;
    Draft &draft;
    std::vector<Router> routers;
    QHash<QString, size_t> routerPositions;
    std::map<IpAddress, End> owners;
    /// Ports that answers have joined, or left by themselves.
    std::vector<std::pair<End, End>> cables;
    /// The endpoints that the source's cabling has settled. No subnet joins them to others.
    QSet<QString> cabled;
    /// The AS, or 0, of the outside peer behind an unnumbered port.
    QMap<QString, qint64> outsidePorts;
    std::vector<Wire> wires;
    QHash<QString, size_t> wirePositions;
    /// The stacked interfaces that face each other, each with what faces it.
    std::vector<Wire> upperWires;
    std::vector<StubPeer> stubs;

    Router *router(const QString &name);
    void addAddress(Router &router, const QString &interface, const IpPrefix &address, bool isOutside);
    /// Records the question, and uses the person's answer or else the guess. `apply` must do all or nothing.
    void ask(ImportQuestion question, const std::function<Result<>(const QString &answer)> &apply);
};

/// A host address, or one that every link has, leads to no other port.
bool makesSubnet(const IpPrefix &address);
/// It needs no route but a connected one.
bool isSingleHop(const OutlinedNeighbor &neighbor);
/// "AS64500" gives 64500, and anything else 0.
qint64 asIn(const QString &word);

/// Finds, guesses or asks for the addresses that the configs rely on but do not set.
void completeAddresses(Network &network);
/// Gives each router the devices of its system, and the VRFs and VLANs that its config names.
void declareDevices(Network &network, Router &router);
/// Puts the wired interfaces into the VRFs that the config has for them.
void fillVrfs(Network &network, Router &router);
/// Finds the wire under each stacked interface, and what faces it there.
void findUpperWires(Network &network);
void layKnownCables(Network &network);
void pairUnnumberedPorts(Network &network);
void findWires(Network &network);
void findStubs(Network &network);
JsonArray starterChecks(const Network &network);

} // namespace labgate::inference
