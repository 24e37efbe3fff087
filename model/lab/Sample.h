#pragma once

#include "Vty.h"
#include "topology/Topology.h"

namespace labgate {

class LabNode;

/// A BGP session that is down but will try again.
struct DownPeer {
    QString vrf;
    QString neighbor;
    QString state;
};

/// The signs that a neighbour is still heard. Each protocol fills in those that it has.
struct Heartbeat {
    /// The dead timer runs out between these two.
    Clock::time_point expiresAfter;
    Clock::time_point expiresBefore;
    /// Staying up for this long is proof enough.
    Milliseconds detection{0};
    qint64 messages = 0;
    QString localAddress;
    QString farAddress;
};

struct SampledSession : Session {
    /// The neighbour's address, if the daemon names it otherwise.
    QString address;
    qint64 localAs = 0;
    qint64 remoteAs = 0;
    Heartbeat heartbeat;
    qint64 updatesSent = 0;
    qint64 updatesReceived = 0;
    Milliseconds keepalive{0};
};

/// What the daemons of one router say about being settled, at one moment.
struct Sample {
    /// Work in hand, in words.
    QStringList moving;
    /// Changes whenever the forwarding table does.
    QString routes;
    /// Changes with any other progress.
    QString progress;
    /// Some things show only as silence: the lab must stay unchanged for this long.
    Milliseconds hold{0};
    QString holdReason;
    /// After a change, how long a daemon without a rule of its own may go on trusting a neighbour that fell silent.
    Milliseconds trust{0};
    QStringList daemons;
    std::vector<SampledSession> sessions;
    std::vector<DownPeer> downPeers;

    void holdFor(Milliseconds duration, const QString &reason);
};

/// What a daemon's rule works with.
struct Sampling {
    LabNode &node;
    const Topology &topology;
    Vty &vty;
    Vty &zebra;
    Sample &sample;
    const std::stop_token &stop;
    /// In lab time.
    Clock::time_point began;
    /// Each pending timer of the daemon, with the time left.
    std::vector<std::pair<QString, Milliseconds>> timers;

    /// The daemon's running config, with all that mgmtd keeps on behalf of the daemons.
    Result<QString> config();
    /// Counts the timers whose names match and that are due within the limit as work in hand.
    void waitForTimers(const QRegularExpression &names, const QString &daemon,
                       Milliseconds within = Milliseconds::max());
    /// A router on the link may be a neighbour that has not been heard yet.
    void waitForHello(const QString &protocol, const QString &interface, qint64 neighbors, Milliseconds interval);
    /// For a timer that was read, in whole seconds or finer, at some time since this sampling began.
    Heartbeat expiringIn(Milliseconds left) const;
    void addSession(SampledSession session);
};

/// Asks every running daemon of a router. A missing command or field is an error, never "all quiet".
Result<Sample> sampleRouter(LabNode &node, const QStringList &daemons, const Topology &topology,
                            const std::stop_token &stop);

Error missingField(const QString &field);

Result<> sampleBgp(Sampling &sampling);
Result<> sampleOspf(Sampling &sampling);
Result<> sampleOspf6(Sampling &sampling);
Result<> sampleIsis(Sampling &sampling);
Result<> sampleBfd(Sampling &sampling);

} // namespace labgate
