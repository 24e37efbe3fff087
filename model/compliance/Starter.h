#pragma once

#include "core/Result.h"

#include <QStringList>

namespace labgate::compliance {

/// "eos", "frr" and "ios"
QStringList starterPlatforms();

/// Copies the starter rules of these platforms into `compliance/starter/`, and returns the paths that it wrote.
/// A file that is already there stays as it is.
Result<QStringList> addStarterRules(const QString &projectFolder, const QStringList &platforms);

} // namespace labgate::compliance
