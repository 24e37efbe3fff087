#pragma once

#include "app/cli/plan/PlanFileVerbs.h"

namespace labgate::cli {

std::vector<Verb> complianceVerbs();

/// `validate --kind compliance`, whose path may be a project, its `compliance/` folder or a file in there.
Result<QString> validateCompliance(const QString &path, FileProblems &problems);

} // namespace labgate::cli
