#pragma once

#include "jobs/Job.h"

namespace labgate {

class YamlNode;

enum class PlanFileKind { None, Plan, Parameters, Job };

/// What a file or a folder is, by its name and its keys. `root` is missing unless it is a YAML file.
PlanFileKind kindOfPlanFile(const QString &path, const YamlNode &root);

/// Where the project's plan is, or would be.
QString usualPlanIn(const QString &folder);

bool isYamlFile(const QString &path);

/// A job file to start from.
QString starterJob(Archetype archetype);

} // namespace labgate
