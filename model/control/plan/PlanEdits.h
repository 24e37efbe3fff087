#pragma once

#include "PlanPlace.h"
#include "jobs/Job.h"

#include <QMap>

// Each function only describes a change to the plan.

namespace labgate {

/// One undoable step, which may span the files of a plan.
struct PlanChange {
    QString description;
    QMap<QString, YamlEdits> edits;
    /// What to select afterwards.
    PlanPlace selection;
};

/// What something new starts with, since no part of a plan may be empty.
struct PlanFilling {
    enum class Kind { Job, Test, Group };

    Kind kind = Kind::Job;
    /// A `job:` text, or the ID of a test or group that the plan has.
    QString name;
    /// For a job.
    QString title;
    Archetype archetype = Archetype::Static;
};

/// Adds a test, group, phase or scenario at `near`, and whatever must be made around it. A phase goes after the one
/// that `near` lies in, and takes over those that depended on that.
PlanChange addToPlan(const Plan &plan, const PlanPlace &near, PlanPlace::Level level, const PlanFilling &filling);

/// Takes it out of what holds it. Whatever that empties goes too, and so does a test that nothing names any more.
/// Phases that depended on a removed one depend on its dependencies instead.
PlanChange removeFromPlan(const Plan &plan, const PlanPlace &place);

/// Every reference follows.
Result<PlanChange> renameInPlan(const Plan &plan, const PlanPlace &place, const QString &id);

} // namespace labgate
