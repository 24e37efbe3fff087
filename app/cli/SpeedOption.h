#pragma once

#include "Verb.h"

namespace labgate {
class Lab;
}

namespace labgate::cli {

QCommandLineOption speedOption();

/// 1 without `--speed`.
Result<int> speedOf(const QCommandLineParser &parser);

/// Refuses a `--speed` that cannot be had: on real devices (null), or on a lab that is up at another.
Result<> checkSpeedOn(Lab *lab, const QCommandLineParser &parser);

} // namespace labgate::cli
