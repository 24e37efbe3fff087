#pragma once

#include "ScriptedRouter.h"

#include <QMap>

#include <chrono>

namespace labgate::test {

/// Four scripted IOS XE routers on loopback, R1 to R4, that share one state. They stand in a square (1-2, 1-3, 2-4,
/// 3-4) with OSPF on the links, and have an iBGP mesh between their loopbacks 192.0.2.N.
///
/// They know `show version`, `show ip interface brief`, `show interfaces`, `show ip ospf neighbor`,
/// `show ip bgp summary`, `show ip bgp neighbors`, `show running-config`, `write memory`, `clear ip bgp PEER`, and
/// `[no] shutdown` and `[no] description` on an interface.
/// As on virtual routers, the far end of a link that is shut stays up and only loses its neighbour.
class IosXeNetwork
{
public:
    using Time = std::chrono::steady_clock::time_point;

    struct Interface {
        QByteArray address = "unassigned";
        QByteArray description;
        bool isShut = false;
        bool hasCarrier = true;
        /// The router at the other end, whose interface has the same name.
        QByteArray neighbor;
        int ospfPriority = 1;
        /// What its neighbour shows for it.
        QByteArray ospfState = "FULL";
    };
    struct Session {
        /// If not empty, the state in which it is stuck.
        QByteArray downState;
        /// After a clear this lies ahead, and until then it is Idle.
        Time upSince;
        int drops = 0;
        int prefixes = 1;
        QByteArray remoteAs = "65000";
    };
    struct Router {
        QByteArray hostname;
        QByteArray routerId;
        QByteArray serial;
        QByteArray version = "17.15.01a";
        QByteArray platform = "C8000V";
        QByteArray uptime = "1 week, 2 days, 3 hours, 4 minutes";
        /// Each `show version` first takes the next of these as the uptime.
        QByteArrayList laterUptimes;
        QMap<QByteArray, Interface> interfaces;
        /// By the peer's address.
        QMap<QByteArray, Session> sessions;
        std::chrono::milliseconds reconnectTime{300};
        /// It accepts changes, and nothing happens.
        bool ignoresChanges = false;
        bool refusesChanges = false;
        /// The config as `write memory` last saw it.
        QByteArray startupConfig;
        /// Answers, by command, to give in place of the true ones.
        QHash<QByteArray, QByteArray> answers;
    };

    IosXeNetwork();

    /// A testbed of the four, in the group "routers". It accepts their host keys on first use.
    QByteArray testbed() const;

    Router router(const QByteArray &name) const;
    void change(const QByteArray &name, const std::function<void(Router &)> &edit);
    /// Every `clear` and configuration line that the router was sent, without `configure terminal`, `exit` and `end`.
    QByteArrayList changesSentTo(const QByteArray &name) const;

private:
    bool interpret(const QByteArray &name, const QByteArray &line, Terminal &terminal, QByteArray &prompt);
    std::optional<QByteArray> show(const QByteArray &name, const QByteArray &command);
    std::optional<QByteArray> act(const QByteArray &name, const QByteArray &line, QByteArray &prompt);
    QByteArray ospfNeighbors(const Router &router) const;

    mutable std::mutex m_mutex;
    QMap<QByteArray, Router> m_routers;
    QMap<QByteArray, QByteArrayList> m_changes;
    std::map<QByteArray, ScriptedRouter> m_servers;
};

} // namespace labgate::test
