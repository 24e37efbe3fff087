#pragma once

#include "core/Result.h"

namespace labgate {

/// Such as "bgp/change_clear_peer", sorted.
QStringList catalogueEntries();
/// The paths that name an entry for one platform, such as "frr/bgp/change_clear_peer".
QStringList platformEntries();

/// The whole job file of an entry of either kind. An unknown entry gives an error of the kind Absent.
Result<QString> catalogueText(const QString &entry);
/// The path that the entry's job has in messages.
QString cataloguePath(const QString &entry);

} // namespace labgate
