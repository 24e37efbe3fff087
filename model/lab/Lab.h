#pragma once

#include "LabClock.h"
#include "device/Device.h"
#include "lab/boot/FrrInstallation.h"
#include "lab/boot/LabLimit.h"
#include "lab/settle/Settling.h"
#include "topology/Topology.h"

namespace labgate {

class Faults;
class LabHost;
class LabNode;
class Settler;

/// A topology running as real FRR and nftables nodes in rootless namespaces.
/// Calls block, and may come from several threads.
class Lab : public DeviceSet
{
public:
    /// Returns when every config is loaded; routing is still on its way.
    /// The lab ends with this object or its process, unless its host is told to persist. See LabClock for the speed.
    static Result<std::unique_ptr<Lab>> boot(const Topology &topology, const RunContext &context,
                                             int speed = LabClock::defaultSpeed);
    /// Boots it only to learn what would keep it from booting, and ends it again.
    static Result<LabLimits> findLimits(const Topology &topology, const RunContext &context);
    /// The topology must be the one that the lab was booted from.
    static Result<std::unique_ptr<Lab>> attach(std::unique_ptr<LabHost> host, const Topology &topology);
    ~Lab() override;

    const Topology &topology() const { return m_topology; }
    LabHost &host() { return *m_host; }
    LabClock &clock() { return *m_clock; }
    const FrrInstallation &frr() const { return m_frr; }
    Faults &faults() { return *m_faults; }
    Result<Device *> device(const QString &name) override;
    Result<LabNode *> node(const QString &name);

    /// Waits until the daemons say that routing has stopped moving, and returns every session. That takes a few
    /// milliseconds on a lab that is quiet, and that has been proved to stay if this is asked for.
    /// The time-out is in lab time, and leaves out the round in which nothing may move. Without one, the limit grows
    /// with the lab.
    Result<std::vector<Session>> settle(const RunContext &context, std::optional<Milliseconds> timeout = {},
                                        Settling settling = Settling::Stays);
    /// The same, but a lab that does not settle is no error. The value is then the message that says what kept moving.
    Result<std::optional<QString>> trySettle(const RunContext &context, std::optional<Milliseconds> timeout = {},
                                             Settling settling = Settling::Stays);

    /// The sessions and adjacencies that are up now, without waiting.
    Result<std::vector<UpSession>> upSessions(const RunContext &context);
    /// The sessions as they are now, without waiting.
    Result<std::vector<Session>> sessions(const RunContext &context);
    /// For a BGP session that its router calls Established: whether the other end does not. This asks the daemons only
    /// if the session was down when the lab last looked.
    Result<bool> isHalfOpen(const QString &node, const QString &neighbor, const RunContext &context);

    /// Tells the lab that something was changed, so that what it knew about being settled no longer counts.
    void noteChange();

    /// Fails, naming it, if a daemon has died without being told to or the lab itself is gone.
    Result<> checkAlive();

    /// What the node's daemons have logged, from a byte offset on.
    QByteArray log(const QString &node, qint64 offset = 0);

    /// Every `show` command of a router, in FRR's notation: "show ip route [vrf NAME] [json]".
    Result<QStringList> showCommands(const QString &node, const RunContext &context);

private:
    Lab(std::unique_ptr<LabHost> host, std::unique_ptr<LabClock> clock, Topology topology);
    static Result<std::unique_ptr<Lab>> startEmpty(const Topology &topology, int speed);
    Milliseconds usualSettleTimeout() const;

    std::unique_ptr<LabHost> m_host;
    std::unique_ptr<LabClock> m_clock;
    FrrInstallation m_frr;
    Topology m_topology;
    std::vector<std::unique_ptr<LabNode>> m_nodes;
    std::unique_ptr<Settler> m_settler;
    std::unique_ptr<Faults> m_faults;
};

} // namespace labgate
