#pragma once

#include "Change.h"

namespace labgate {

/// Whether the change is a command that saves the config and does nothing else.
bool isOnlyASave(const Change &change);

/// How a change has FRR write its config.
enum class FrrWrite {
    None,
    AsConfigured, ///< `write memory` writes frr.conf or a file for each daemon, whichever the router is set up for.
    Integrated,   ///< `vtysh -w` always writes frr.conf, and does not ask watchfrr.
};

/// Also finds a save among other lines or shell commands. It errs towards finding one.
FrrWrite frrWriteIn(const Change &change);

} // namespace labgate
