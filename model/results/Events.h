#pragma once

#include "ResultNode.h"

namespace labgate {

enum class NodeState { Off, Starting, Running, Stopped, Failed };

/// One end of a routing session or adjacency.
struct Session {
    QString node;
    QString protocol; ///< "bgp", "ospf", "ospf6", "isis" or "bfd"
    QString neighbor; ///< As the daemon names it: an address, an interface or a router id.
    QString vrf;
    QString peerNode;  ///< Empty if no node of the lab is known to be the neighbour.
    QString interface; ///< Empty if the session does not follow one link.
    QString state;     ///< The daemon's word.
    bool up = false;
    bool shutDown = false;
    QString reason; ///< Why it is down.

    bool operator==(const Session &) const = default;
};

/// "OSPFv3" for "ospf6".
inline QString protocolLabel(const QString &protocol)
{
    return protocol == u"ospf6" ? QString("OSPFv3") : protocol == u"isis" ? QString("IS-IS") : protocol.toUpper();
}

/// A fault in force, on an interface or, if that is empty, on a whole node.
struct ActiveFault {
    QString action;
    QString node;
    QString interface;
    QString label; ///< "down", "5% loss"
};

/// A test (`name`), a scenario (`name`, step 0) or a scenario's step (`name`, step from 1).
struct StepId {
    ResultRole role = ResultRole::Test;
    QString name;
    int step = 0;
};

namespace event {

struct PhaseBegan {
    QString text;
};
struct NodeChanged {
    QString node;
    NodeState state;
};
/// Every session of the lab; sent while settling, whenever one has changed.
struct SessionsSeen {
    std::vector<Session> sessions;
};
struct StillMoving {
    QString what;
};
struct Settled {
    Milliseconds took;
};
/// Every fault now in force.
struct FaultsChanged {
    std::vector<ActiveFault> faults;
};
struct StepBegan {
    StepId id;
};
struct CommandSent {
    QString node;
    QString command;
};
struct OutputArrived {
    QString node;
    QByteArray output;
};
struct StepEnded {
    StepId id;
    ResultNode result;
};

} // namespace event

using Event =
    std::variant<event::PhaseBegan, event::NodeChanged, event::SessionsSeen, event::StillMoving, event::Settled,
                 event::FaultsChanged, event::StepBegan, event::CommandSent, event::OutputArrived, event::StepEnded>;

/// What blocking engine code needs from its caller.
struct RunContext {
    std::stop_token stop;
    /// Called on worker threads, possibly on several at once.
    std::function<void(const Event &)> listener;

    void report(const Event &event) const
    {
        if (listener)
            listener(event);
    }

    /// For polling, which would flood the listener.
    RunContext silent() const { return {stop, {}}; }
};

} // namespace labgate
