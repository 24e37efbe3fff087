#pragma once

#include "CheckRunner.h"
#include "Observation.h"
#include "device/Device.h"
#include "state/DeviceState.h"
#include "state/Neighbors.h"

namespace labgate {

/// How a check looks at its target. Keeps every command and answer as evidence.
class Observer
{
public:
    Observer(const Target &target, RunContext context) : m_target(target), m_context(std::move(context)) {}

    const Target &target() const { return m_target; }
    const Topology &topology() const { return m_target.topology; }
    const RunContext &context() const { return m_context; }
    /// One that looks at the same, and keeps its commands out of the evidence.
    Observer aside() const;
    /// Fails on real devices.
    Result<Lab *> lab() const;

    Result<Reply> read(const QString &node, const QString &command);
    /// Fails unless the command is accepted and prints JSON.
    Result<Json> readJson(const QString &node, const QString &command);
    /// The same for an FRR `show` command, to which it adds the VRF and "json". A router without BGP has no BGP state:
    /// `{}`.
    Result<Json> show(const QString &node, const QString &line);

    /// As Device::vendorPlatform(). Such a node is read with readState(), and no other.
    QString vendorOf(const QString &node) const;
    Result<> requireFrr(const QString &node) const;
    /// In the check's VRF, unless the query says "all". Fails unless the whole answer is understood, or `isEnough`
    /// says that the records bear out the verdict whatever else there is.
    Result<std::shared_ptr<const JsonArray>> readState(const QString &node, state::Query query,
                                                       const std::function<bool(JsonView record)> &isEnough = {});
    /// Of one family, such as "ipv6 unicast", or of all.
    Result<std::vector<state::BgpPeer>> bgpPeers(const QString &node, const QString &family = {});
    /// In a lab, it is "HalfOpen" if only this end is Established.
    Result<QString> bgpState(const QString &node, const state::BgpPeer &peer);

    /// For what a probe did, which no device reports.
    void note(const QString &node, const QString &action, const QString &outcome);

    /// Masked, and cut to what a result keeps; the first answer is cut around `focus`.
    std::vector<Evidence> evidence(qsizetype focus) const;

    /// The VRF or BGP view that the check looks at; empty for the default one.
    QString vrf;
    /// False where the check passes if its condition does not hold.
    bool expectsPass = true;
    /// Set if a list of neighbours may be incomplete. No verdict may then rest on one that is missing.
    std::optional<Error> doubt;
    /// For Probe::repeatedUntil.
    Clock::time_point repeatedUntil;

private:
    Result<Reply> readOnce(const QString &node, const QString &command, SettledReads *reads);
    Result<std::shared_ptr<const state::Answer>> answerTo(const QString &node, const state::Query &query);

    struct Exchange {
        QString node;
        QString command;
        Reply reply;
    };

    const Target &m_target;
    RunContext m_context;
    std::vector<Exchange> m_exchanges;
};

} // namespace labgate
