#pragma once

#include "core/Result.h"
#include "core/json/Json.h"

#include <QStringList>

namespace labgate::compliance {

/// "eos", "frr" and "ios"
QStringList starterPlatforms();

/// Copies the starter rules of these platforms into `compliance/starter/`, and returns the paths that it wrote.
/// A file that is already there stays as it is.
Result<QStringList> addStarterRules(const QString &projectFolder, const QStringList &platforms);

/// The values of a data source that reads this folder.
JsonObject dataSourceFor(const QString &configsFolder, const QString &projectFolder);
/// Makes a project that runs the starter rules on a folder of configs, which stays as it is.
Result<> startProject(const QString &projectFolder, const QString &configsFolder);

} // namespace labgate::compliance
