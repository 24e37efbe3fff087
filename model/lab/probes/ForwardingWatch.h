#pragma once

#include "Hops.h"
#include "Spell.h"

#include <thread>

namespace labgate {

/// Follows the kernels' forwarding tables while routing moves, on a thread of its own. A fast-forwarded lab skips no
/// time that the watch has not seen, so the lengths hold at any speed.
class ForwardingWatch
{
public:
    /// Traffic to follow. It counts as lost while any of its equal-cost branches does not arrive.
    struct Stream {
        QString from;
        QString to;
        IpAddress target;
    };

    struct Record {
        std::vector<Spell> spells;
        /// From the start of the watch to the last change in any kernel; nothing if there was none.
        std::optional<Milliseconds> movedFor;
    };

    /// Streams that do not arrive now are left out.
    static Result<std::unique_ptr<ForwardingWatch>> start(Lab &lab, const std::vector<Stream> &streams);
    Result<Record> finish();

private:
    struct Followed {
        Stream stream;
        std::optional<Clock::time_point> lostAt;
        Clock::duration lostFor{0};
    };
    struct Decision {
        bool isLocal = false;
        /// An empty node stands for a next hop that nobody answers at.
        std::vector<Arrival> next;
    };
    /// By node, VRF and target.
    using Verdicts = std::map<std::tuple<QString, QString, IpAddress>, bool>;

    explicit ForwardingWatch(Lab &lab);
    Result<> subscribe();
    Result<> look();
    void noteRoutes(const QString &node, const KernelNews &news, Clock::time_point now);
    Result<Decision> decisionAt(const Arrival &at, const IpAddress &target);
    Result<bool> arrives(const Arrival &at, const IpAddress &target, Verdicts &known);

    Lab &m_lab;
    Hops m_hops;
    const Clock::time_point m_start;
    std::vector<std::pair<QString, RouteSocket>> m_subscriptions;
    /// Readable while there is news, and while the watch is at work on it.
    Descriptor m_anyNews;
    Descriptor m_atWork;
    Descriptor m_clockClaim;
    std::vector<Followed> m_followed;
    /// By node, and then by VRF and target.
    QHash<QString, std::map<std::pair<QString, IpAddress>, Decision>> m_decisions;
    /// Whether each route that has moved is there, and since when.
    QHash<QString, std::map<IpPrefix, std::pair<bool, Clock::time_point>>> m_routes;
    std::map<std::tuple<Spell::Kind, QString, QString>, Clock::duration> m_spells;
    std::optional<Milliseconds> m_movedFor;
    Result<> m_outcome;
    std::jthread m_thread;
};

} // namespace labgate
