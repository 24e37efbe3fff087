#pragma once

#include "checks/CheckRunner.h"

namespace labgate {

/// A warm lab or a testbed, kept alive by whoever is working on it.
struct LiveTarget {
    std::shared_ptr<DeviceSet> devices;
    /// The same object as `devices`, or null for a testbed.
    Lab *lab = nullptr;
    /// Stops when the user does, and when the lab is shut down.
    std::stop_token stop;

    /// A lab has its own topology; a testbed's is the file's.
    Target on(const GateFile &file) const { return lab ? Target::of(*lab) : Target{file.topology, *devices}; }
};

/// Long, blocking work of any mode. While it runs the window is busy: the top bar shows it, Stop stops it, and the
/// Run tab, the node tabs and the graph follow its events.
struct Task {
    enum class Needs {
        Nothing,     ///< The LiveTarget has no devices.
        Target,      ///< The testbed, or the warm lab, which is booted and settled if it is off or behind the file.
        CleanTarget, ///< The testbed, or a lab booted for this task, which stays up as the warm lab.
    };

    QString title;
    Needs needs = Needs::Target;
    /// How many event::StepEnded (of step 0) fill the progress bar; 0 if that is not known.
    int steps = 0;
    /// The lab counts as exploratory afterwards, and the project cannot be left until the work has ended.
    bool changesTarget = false;
    /// On a worker thread. Work on labs of its own should not pass on their node, session and fault events.
    std::function<Result<>(const LiveTarget &, const RunContext &)> work;
    /// On the window's thread, once, unless the project was left. An error other than a stop has been shown already.
    std::function<void(const Result<> &)> done;
};

} // namespace labgate
