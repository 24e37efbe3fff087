#pragma once

#include "import/configs/Inference.h"

// The starter checks say what the configs intend, and never what a lab was seen to do.
namespace labgate::inference {

/// The lab has settled by then, so a ping that fails need not be repeated for long.
constexpr int pingSeconds = 3;

/// The checks so far, and the configs as the checks are to see them.
class Starter
{
public:
    explicit Starter(const Network &known);

    const Router *routerNamed(const QString &name) const;
    /// Without what the person has excluded.
    const FrrOutline &outline(const Router &router) const;
    const QString &config(const Router &router) const;
    /// Empty for the default VRF.
    QString vrfOf(const Router &router, const QString &interface) const;
    bool isShut(const Router &router, const QString &interface) const;
    /// Whether nobody has shut the session at this end.
    bool isMeantUp(const Router &router, const OutlinedNeighbor &neighbor) const;
    /// The node at the session's other end; empty if that is not known.
    QString peerOf(const Router &router, const OutlinedNeighbor &neighbor) const;
    /// Whether the interface runs "ospf", "ospf6" or "isis", if only to be announced.
    bool runs(const Router &router, const QString &interface, const QString &protocol) const;

    void add(const QString &name, const JsonObject &fields, const QString &vrf = {});
    void addInvariant(const Router &router, const QString &name, const char *type, const JsonObject &fields,
                      const QString &vrf = {});
    void addShow(const Router &router, const QString &name, const QString &command, const JsonObject &assertion);

    const Network &network;
    JsonArray tests;
    /// Two interfaces between which a protocol is meant to run, with that protocol.
    std::vector<std::tuple<End, End, QString>> adjacencies;

private:
    std::vector<FrrOutline> m_outlines;
    QStringList m_configs;
    QHash<QString, QString> m_stubAt;
    QSet<QString> m_names;
};

/// BGP sessions and what stubs receive, adjacencies, and links that nothing else tests.
void addSessionChecks(Starter &starter);
/// Devices, VNIs and labels, the routes that each router originates and where they must arrive, and servers' traffic.
void addRouteChecks(Starter &starter);

} // namespace labgate::inference
