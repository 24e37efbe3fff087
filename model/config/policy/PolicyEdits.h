#pragma once

#include "RoutingPolicy.h"
#include "config/commands/ConfigCommands.h"

namespace labgate::config {

/// When and how each list and route map is edited, so that every filter decides at all times as one of the two versions
/// does. Where no order of edits does that, the users of the policy are pointed at a temporary copy of its new version.
struct PolicyEdits {
    PolicyEdits(const RoutingPolicy &from, const RoutingPolicy &to);

    /// The policies that differ.
    QSet<QString> changed;
    /// The temporary copies.
    Renaming copies;
    /// These come before any filter is changed. They also define the copies.
    ConfigCommands early;
    /// These come once all filters are new.
    ConfigCommands late;
    /// These come once no filter names a copy any more.
    ConfigCommands cleanUp;
};

/// The name of a temporary policy is that of the policy which it stands in for, then this mark, then perhaps a number.
inline const QString temporaryMark = QStringLiteral("-LABGATE");

} // namespace labgate::config
