#pragma once

#include "Archetypes.h"

namespace labgate {

/// One device's share of a change.
struct ChangeShare {
    QString device;
    std::vector<ChangeObject> objects;
};

/// What a change's parameter file chooses on the test's targets.
struct ChangeChoice {
    std::vector<ChangeShare> shares;
    /// The file has every target, and chooses nothing elsewhere.
    bool isComplete = true;
};

/// What learning offers to choose from: a device's entry with the objects that are eligible.
Result<Json> candidatesAmong(const JobWork &work, const QString &device, const Json &state);

QStringList inChangeOrder(const DataJob &job, const QStringList &targets);

/// Step 1 of a change, as far as the file goes; it records what is amiss. Every command is filled in before the first
/// is sent.
Result<ChangeChoice> resolveChoice(const JobWork &work, bool isAllOrNothing);

} // namespace labgate
