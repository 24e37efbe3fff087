#pragma once

#include "Suite.h"

namespace labgate {

class DeviceSet;
class KnownNames;
class LabClock;
class SettledReads;

/// Where checks run.
struct Target {
    const Topology &topology;
    DeviceSet &devices;
    /// Null on real devices, where a check that needs the lab's own sockets is an error.
    Lab *lab = nullptr;
    /// Set while a settled lab or a testbed is only looked at.
    SettledReads *reads = nullptr;
    /// Set for a whole run. A single look knows only the topology and what it sees itself.
    KnownNames *names = nullptr;

    static Target of(Lab &lab);
    const LabClock &clock() const;
};

enum class LabMotion {
    Settled,    ///< A state check that fails, fails at once.
    AfterFault, ///< Every kind keeps its retries.
};

ResultNode notRun(const Check &check);

/// One look, judged by the check's `expect`. The caller may say until when it would repeat a look that does not pass.
ResultNode observeOnce(const Check &check, const Target &target, const RunContext &context,
                       Clock::time_point repeatedUntil = {});

/// Runs one check with its `expect` and retries. The caller settles the lab first. Reports no step events.
ResultNode runCheck(const Check &check, const Target &target, LabMotion motion, const RunContext &context);

} // namespace labgate
