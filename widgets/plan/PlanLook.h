#pragma once

#include "control/plan/PlanRunner.h"
#include "widgets/graph/GraphMarks.h"

#include <QIcon>

// How the parts of a plan and their results are pictured and put in words.

namespace labgate {

struct Topology;

QIcon iconOf(const PlanStanding &standing);
theme::Tone toneOf(const PlanStanding &standing);
/// "Passed", "Learned", "Running"; for several tests, "1 failed, 3 passed".
QString summaryOf(const PlanStanding &standing);

QIcon iconOf(Archetype archetype);
QString labelOf(Archetype archetype);
QString labelOf(PlanPlace::Level level);

/// The devices and links that the ticked rows of a change name.
GraphMarks chosenMarks(const ParameterTable &table, const QStringList &targets, const Topology &topology);
/// The devices that are changed, and the links that their changed lines name.
GraphMarks changedMarks(const std::vector<StillChanged> &changes, const Topology &topology);
/// The targets, each with the worst of its checks.
GraphMarks targetMarks(const QStringList &targets, const std::vector<TestStanding> &standings);

} // namespace labgate
