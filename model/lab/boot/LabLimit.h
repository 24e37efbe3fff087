#pragma once

#include "core/Result.h"

#include <vector>

namespace labgate {

/// A config line or set-up command that this FRR or this kernel cannot honour. It holds no secret.
struct LabLimit {
    QString node;
    /// "configs/r1.conf:12"; with `text`, empty if the line could not be found.
    QString place;
    QString text;
    QString reason;
    /// The entry of the topology's `exclude` that leaves it out.
    QString name;

    /// "node: file:line: reason: text"
    QString format() const;
};

using LabLimits = std::vector<LabLimit>;

/// Each name once, in order.
QStringList exclusionNames(const LabLimits &limits);

/// Unless there are none, an error of the kind Invalid with a line for each.
Result<> refuseLimits(const LabLimits &limits);

} // namespace labgate
