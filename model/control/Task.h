#pragma once

#include "control/lab/LiveTarget.h"

namespace labgate {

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
