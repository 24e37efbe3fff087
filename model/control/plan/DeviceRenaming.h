#pragma once

#include "core/Result.h"

#include <QMap>
#include <QStringList>

namespace labgate {

/// Gives devices their new names, by their old ones, in the targets of the project's plan, in its parameter files and
/// in what was learned for those. Only the names change. Returns the files, without those of `.labgate/`. If one of
/// them has a new name already, it changes none.
Result<QStringList> renameDevices(const QString &project, const QMap<QString, QString> &names);

} // namespace labgate
