#pragma once

#include <QStringList>

namespace labgate::compliance {

/// A RouterOS command, in a form that does not depend on slashes, on quotes or on the order of its properties.
struct RouterOsCommand {
    explicit RouterOsCommand(const QString &text = {});

    /// The menu, the verb and what picks the item.
    QStringList head;
    /// Each is `name=value`.
    QStringList properties;
};

} // namespace labgate::compliance
