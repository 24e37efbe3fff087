#pragma once

#include "PlanResult.h"
#include "plans/files/Plan.h"

#include <QMap>

namespace labgate {

/// How a plan's files are to change after a run. Only the spans concerned differ, and the result has been loaded
/// and found valid. Nothing is written until `save()`.
struct Amendment {
    /// New texts by path. Empty if there is nothing to do.
    QMap<QString, QString> texts;
    /// A sentence for each thing that it does, and for each that the user should know.
    QStringList changes;
    QStringList warnings;
    /// Each test's ID and its copy's, whose parameters the caller copies.
    std::vector<std::pair<QString, QString>> copies;

    /// All files or, after an error, none. Refuses if one is no longer as the plan read it.
    Result<> save(const Plan &plan) const;
};

/// Gives a phase its own copies of the tests that failed or errored there in a testing run.
/// The scenario may be empty if only one in the run has the phase.
Result<Amendment> reconcile(const Plan &plan, const PlanResult &run, const QString &scenario, const QString &phase);

/// Takes out the devices, and then the tests, that a learning run found not applicable.
Result<Amendment> prune(const Plan &plan, const PlanResult &run, bool removesOrphans);

} // namespace labgate
