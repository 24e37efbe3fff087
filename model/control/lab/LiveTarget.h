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

} // namespace labgate
