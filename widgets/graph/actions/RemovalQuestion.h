#pragma once

#include "document/TopologyDocument.h"

class QWidget;

namespace labgate {

/// Deletes the selection. If tests or scenarios name what would go, a dialog lists them first and offers to delete
/// them too. Returns at once; `report` gets a sentence if there is something to tell afterwards.
void removeAfterAsking(TopologyDocument &document, const DocumentSelection &selection, QWidget *parent,
                       const std::function<void(const QString &)> &report = {});

} // namespace labgate
