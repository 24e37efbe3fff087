#pragma once

#include "Snapshot.h"
#include "core/Address.h"

#include <set>

namespace labgate::review {

/// The way between two nodes, from where each node sends the traffic next. It has no path among its values unless
/// some branch arrives.
Fact pathFact(const QString &from, const QString &to, const std::function<QStringList(const QString &node)> &nextHops);

/// The forwarding tables that the nodes of a snapshot have for one VRF. The snapshot must outlive this.
class Forwarding
{
public:
    explicit Forwarding(const Snapshot &snapshot, const QString &vrf = {});

    /// The way to an address of the node `to`.
    Fact follow(const QString &from, const QString &to, const IpAddress &target);
    /// The hops of the route that a node uses for the addresses of a prefix that no longer prefix takes.
    QList<std::pair<QString, QString>> hopsFor(const QString &node, const IpPrefix &prefix) const;
    /// Each prefix that some node has a route to.
    std::set<IpPrefix> prefixes() const;
    QStringList nodes() const { return m_tables.keys(); }

private:
    QStringList nextHops(const QString &node, const QString &to, const IpAddress &target);

    QMap<QString, std::map<IpPrefix, const Fact *>> m_tables;
    std::map<std::tuple<QString, QString, IpAddress>, QStringList> m_decisions;
};

/// The qualifier of the Path facts of findLoops().
inline const QString loopQualifier = "loop";

/// A fact for each prefix that is passed round in a circle, on the first by name of the nodes in that circle.
std::map<FactKey, Fact> findLoops(const Snapshot &snapshot);

} // namespace labgate::review
