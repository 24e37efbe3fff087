#pragma once

#include "results/Events.h"
#include "topology/Topology.h"

#include <mutex>

namespace labgate {

class Lab;

enum class Shaping { Loss, Latency, Bandwidth };

/// Breaks and mends a running lab, and remembers how to undo each fault. Reports event::FaultsChanged.
/// A fault that this kernel cannot apply is an error that names the missing feature.
class Faults
{
public:
    explicit Faults(Lab &lab) : m_lab(lab) {}

    Result<> setDown(const Port &port, const RunContext &context);
    /// Returns how many gateway routes were put back.
    Result<int> setUp(const Port &port, const RunContext &context);

    /// Acts on what leaves the port, in percent, milliseconds or Mbit/s. Replaces the port's earlier shaping.
    Result<> shape(const Port &port, Shaping shaping, int amount, const RunContext &context);
    Result<> blackhole(const QString &node, const IpPrefix &prefix, const RunContext &context);

    /// As if it lost power: the daemons are killed and every interface goes down.
    Result<> stopNode(const QString &node, const RunContext &context);
    Result<> startNode(const QString &node, const RunContext &context);
    /// As if it crashed. Starting it again loads the config that it had.
    Result<> stopDaemon(const QString &node, const QString &daemon, const RunContext &context);
    Result<> startDaemon(const QString &node, const QString &daemon, const RunContext &context);

    /// Undoes every fault, newest first.
    Result<> restore(const RunContext &context);

    std::vector<ActiveFault> active() const;
    /// Fails for a stopped node.
    Result<> checkRunning(const QString &node) const;
    /// By a fault on the port or on its node.
    bool isDown(const Port &port) const;
    /// Whether a link loses some of its packets, but not all.
    bool hasRandomLoss() const;

private:
    /// Returns how many routes it put back.
    using Undo = std::function<Result<int>(const RunContext &)>;

    struct Entry {
        ActiveFault fault;
        /// Faults of one slot replace each other.
        QString slot;
        Undo undo;
        bool isRandomLoss = false;
    };

    bool holds(const QString &slot) const;
    void record(Entry entry, const RunContext &context);
    /// Undoes the fault in the slot, if there is one.
    Result<int> lift(const QString &slot, const RunContext &context);
    Result<> awaitCarriers(const Port &port, const RunContext &context);
    /// These return the undoing of what they did.
    Result<Undo> takeDown(const Port &port, const RunContext &context);
    Result<Undo> killDaemons(const QString &node, const QString &onlyDaemon, const RunContext &context);

    Lab &m_lab;
    mutable std::recursive_mutex m_mutex;
    std::vector<Entry> m_entries;
};

/// Impairs what leaves a port, and returns how to remove that again.
Result<std::function<Result<>()>> applyShaping(Lab &lab, const Port &port, Shaping shaping, int amount);

} // namespace labgate
