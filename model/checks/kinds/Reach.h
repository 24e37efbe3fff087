#pragma once

#include "checks/Observer.h"
#include "lab/probes/Probes.h"

namespace labgate {

class LinkLayer;

/// Whether a node reaches a node or an address, and what has to be tried to say so.
struct Reach {
    enum class Claim {
        Reaches, ///< Every equal-cost branch to the target's first address answers.
        Cannot,  ///< No branch answers, to any address that stands for the target.
    };

    /// Its `target` is filled in for each address.
    Probe probe;
    QString target;
    Claim claim = Claim::Reaches;
    AddressFamily family = AddressFamily::Any;
    /// Without a port it pings, `count` times.
    quint16 port = 0;
    bool listens = false;
    int count = 2;
};

struct ReachAnswer {
    IpAddress address;
    /// The one that refutes the claim, or else the last.
    ProbeAnswer answer;
    /// Empty unless there are several.
    QString branch;
    /// What a real device printed.
    QString command;
    QString output;

    bool reached() const { return answer.kind == ProbeAnswer::Kind::Answered; }
    QString describe() const;
};

/// Finds the addresses that stand for a target. Reads each node's only once, and is for one thread.
class TargetAddresses
{
public:
    explicit TargetAddresses(const Observer &observer) : m_observer(observer.target(), observer.context().silent()) {}

    /// The first is the target's first address. Where it is claimed that the target cannot be reached, one follows for
    /// each other family that both ends have; for a host, all its addresses in those families do.
    Result<std::vector<IpAddress>> of(const Reach &reach);

private:
    Result<std::vector<IpAddress>> ownedBy(const QString &name);

    Observer m_observer;
    QHash<QString, std::vector<IpAddress>> m_owned;
};

/// May be called from several threads, which can share the lab's linkLayerOf().
Result<ReachAnswer> tryReach(const Reach &reach, const IpAddress &address, const Observer &observer,
                             const std::shared_ptr<LinkLayer> &layer = {});

/// Fails if the silence of one of the addresses may be the lab's doing, because its kernel rejected a route to there.
Result<> checkSilenceCounts(const std::vector<IpAddress> &addresses, const Observer &observer);

/// The target, if it is an address that a lab must have for its silence to count.
std::vector<NamedObject> namedAddress(const QString &target, const Observer &observer);

} // namespace labgate
