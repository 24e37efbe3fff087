#pragma once

#include "ConfigCommands.h"

/// IOS-style lists whose entries are printed without their sequence numbers.
namespace labgate::config {

/// The list that such an entry at the top level belongs to, as `access-list 10`, or nothing.
QString unnumberedListOf(const QString &line);

/// The line that enters `access-list 10` as a named list. It is empty for a list of another kind.
QString namedFormOf(const QString &list);

struct EntryCommands {
    ConfigCommands additions;
    /// These can wait until nothing needs the old entries.
    ConfigCommands removals;
};

/// The commands that turn the entries of the named list that `context` enters into others, without emptying the list.
EntryCommands entryCommands(const QStringList &old, const QStringList &fresh, const QStringList &context);

} // namespace labgate::config
