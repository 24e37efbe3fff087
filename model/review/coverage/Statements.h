#pragma once

#include <QStringList>

#include <vector>

namespace labgate::review {

/// A line of a router's running config.
struct Statement {
    /// The lines that it stands under, without the AS number: "router bgp vrf red > address-family ipv4 unicast".
    QString place;
    QStringList words;

    /// From a path as PlacedLine has it.
    static Statement fromPath(const QString &path);

    QString path() const;
    /// The top-level line that it stands under.
    QString block() const { return place.section(" > ", 0, 0); }
    /// Empty for the default VRF.
    QString vrf() const;
    /// "ipv4 unicast"; empty outside an address family.
    QString family() const;
    /// The BGP neighbour that it configures, if any: an address, an interface or a range to listen on.
    QString neighbor() const;
};

/// The lines of a running config as they take effect. Those of a BGP peer group are given to each member that does
/// not override them, so a group without members leaves nothing.
std::vector<Statement> effectiveStatements(const QString &config);

} // namespace labgate::review
