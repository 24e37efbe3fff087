#pragma once

#include "core/Result.h"

#include <QStringList>

#include <stop_token>

namespace labgate {

/// Runs git on the repository that holds `folder`, also inside a hook of any repository, and gives what it printed
/// without the last line end. `indexFile` stands in for the repository's index.
Result<QString> runGit(const QString &folder, const QStringList &arguments, const std::stop_token &stop,
                       const QString &indexFile = {});

} // namespace labgate
