#pragma once

#include "lab/Vty.h"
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

/// What tells a session that has stayed up from one that was reset.
struct Uptime {
    /// It came up between these two.
    Clock::time_point earliest;
    Clock::time_point latest;
    Clock::time_point readAt;
    /// Changes each time that the session comes up, where the daemon counts that. A session that is down has one too.
    QString serial;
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
    Uptime uptime;
    /// See UpSession.
    Clock::time_point since;
    /// Tells the session from the router's others of its protocol, and stays the same while it is up.
    QString identity;
    /// Changes with any progress of a session that is up.
    QString progress;
    /// Its entry in the sample's work in hand, if it has one.
    QString work;
    /// For how long a BGP session that is down may be seen opening before it counts as failed.
    Milliseconds patience{0};
    /// How often a BGP session has been established at this end and, if that is known, at the other.
    QString timesUp;
    QString timesUpAtFarEnd;
    bool hasRoutes = false;

    QString key() const;
    /// "the OSPF adjacency with 10.0.0.2 on eth1"
    QString title() const;
};

/// What the daemons of one router say about being settled, at one moment.
struct Sample {
    /// Work in hand, in words.
    QStringList moving;
    /// Changes whenever the forwarding table does.
    QString routes;
    /// Changes with any other progress than that of a session.
    QString progress;
    /// Some things show only as silence: the lab must stay unchanged for this long.
    Milliseconds hold{0};
    QString holdReason;
    /// After a change, how long a daemon without a rule of its own may go on trusting a neighbour that fell silent.
    Milliseconds trust{0};
    /// The longest hold or dead timer, as negotiated or, where no session is up, as configured.
    Milliseconds longestTimer{0};
    /// Where a neighbour is missing, an adjacency that comes and goes is seen by looking this often.
    Milliseconds watchEvery = Milliseconds::max();
    /// How many routes zebra has changed in the kernel.
    qint64 routeUpdates = 0;
    QStringList daemons;
    std::vector<SampledSession> sessions;
    std::vector<DownPeer> downPeers;

    void holdFor(Milliseconds duration, const QString &reason);
    void noteTimer(Milliseconds timer);
    /// Counts a BGP session that is down as work in hand.
    void noteOpening(SampledSession &session);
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
    void waitForHello(const QString &protocol, const QString &interface, qint64 neighbors, Milliseconds interval,
                      std::optional<Milliseconds> deadInterval = {});
    /// For a timer that was read, in whole seconds or finer, at some time since this sampling began.
    Heartbeat expiringIn(Milliseconds left) const;
    /// For an age that was read in the same way, and may be wrong by the given error in either direction.
    Uptime upFor(Milliseconds age, Milliseconds error, const QString &serial = {}) const;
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
