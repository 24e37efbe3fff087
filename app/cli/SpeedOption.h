#pragma once

#include "Verb.h"

namespace labgate {
class Lab;
}

namespace labgate::cli {

QCommandLineOption speedOption();

/// LabClock::defaultSpeed without `--speed`.
Result<int> speedOf(const CommandLine &parser);

/// Refuses a `--speed` that cannot be had: on real devices (null), or on a lab that is up at another.
Result<> checkSpeedOn(Lab *lab, const CommandLine &parser);

/// For a command that leaves no result to say so, if the lab could not be fast-forwarded.
void sayIfInRealTime(Lab &lab, Terminal &terminal);

} // namespace labgate::cli
