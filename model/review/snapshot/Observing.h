#pragma once

#include "Snapshot.h"
#include "core/system/Waiting.h"
#include "results/Events.h"

namespace labgate {
class Lab;
}

namespace labgate {
class Lab;
struct GateFile;
struct Topology;
} // namespace labgate

namespace labgate::review {

/// Settles a lab with its BGP ties broken by router id. That is one of the states that arrival order could have led
/// to, and the same one every time. The routers keep doing so until release().
class TieBreak
{
public:
    TieBreak(Lab &lab, std::optional<Milliseconds> settleTimeout) : m_lab(lab), m_timeout(settleTimeout) {}

    Result<> settle(const RunContext &context);
    /// Puts the configs back as they were written. No route moves, since BGP keeps the path that it has.
    Result<> release(const RunContext &context);
    /// The same two, without waiting for the lab to settle.
    Result<> hold(const RunContext &context);
    Result<> letGo(const RunContext &context);

private:
    Result<> configure(const QString &node, const QString &instance, const QString &line, const RunContext &context);

    Lab &m_lab;
    std::optional<Milliseconds> m_timeout;
    /// The `router bgp` lines, with their nodes, under which the setting was added.
    std::vector<std::pair<QString, QString>> m_held;
};

/// The nodes of a lab with the configs that it was booted with, so that a snapshot need not ask for them.
std::vector<Subject> labSubjectsOf(const Topology &topology);

/// A snapshot of a settled lab. A BGP session that only one end has up comes and goes, so it counts as down.
Result<Snapshot> takeLabSnapshot(Lab &lab, const std::vector<Subject> &subjects, const RunContext &context);

enum class Retrying { Never, AsWritten };

/// The file's checks on a settled lab, in file order. Those on a stopped node are not run.
/// With `isPatient`, a check that has a time-out of its own gets it.
std::vector<ResultNode> judgeChecks(const GateFile &file, const Topology &baseline, Lab &lab, Retrying retrying,
                                    const RunContext &context);

/// Has every node ask for router advertisements, so that its SLAAC addresses and default routes do not depend on
/// whether a periodic one has come yet. The answers are in once the lab has settled again.
Result<> solicitAdvertisements(Lab &lab);

} // namespace labgate::review
