#pragma once

#include "core/json/Json.h"

#include <QStringList>

namespace labgate {

/// Something that a check names, and that has to exist somewhere for its absence to mean anything. A prefix or a MAC
/// address is not one, since a route that nobody should have is worth checking for.
struct NamedObject {
    enum class Kind {
        BgpNeighbor,  ///< In one VRF or view of the node.
        OspfNeighbor, ///< A router id.
        Vni,          ///< Of the whole network.
        Address,      ///< The target of a probe or a path.
        Operand,      ///< What a command asks about, such as a list, an interface or a table.
    };

    Kind kind = Kind::Operand;
    QString node;
    QString name;
    /// Other names under which the node may know it, such as the addresses of a peer.
    QStringList aliases;
    /// That of a neighbour; empty for the default one.
    QString vrf;
};

/// What one look at the network showed, before `expect` is applied.
struct Observation {
    bool holds = false;
    /// The condition and the finding, in words: "local preference 300", "local preference 120".
    QString expected;
    QString observed;
    QString cause;
    /// The result file's `observed_state` and `meta`.
    JsonObject state;
    JsonObject meta;
    /// Byte offset of the deciding text in the first answer, so that shortened evidence still shows it.
    qsizetype focus = 0;
    /// What the check names and the look did not find. It passes by that only if the run knows each of them.
    std::vector<NamedObject> missing;
    /// What the look found, and so may be found missing later.
    std::vector<NamedObject> present;
};

} // namespace labgate
