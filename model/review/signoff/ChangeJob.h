#pragma once

#include "Marks.h"
#include "results/History.h"

namespace labgate::review {

/// Fails, saying why, unless the review passes and its inputs are still as it read them.
Result<> checkSignable(const Review &review, const Marks &marks);

/// Where a signed-off change goes, relative to the topology's folder: `changes/<lab>-<digest>`.
QString changeFolder(const Review &review);

/// Writes a job, its parameters and a plan that send exactly the reviewed commands, and that refuse to if a device's
/// config is not the reviewed one. The secrets in the parameters are sealed. Returns the command that runs it, or
/// nothing if the change sends nothing.
Result<QString> writeChangeJob(const Review &review, const QString &signer);

} // namespace labgate::review
