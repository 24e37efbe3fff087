#pragma once

#include "ParameterTable.h"
#include "core/json/Json.h"

namespace labgate {

/// Gives a row a value, or takes it out with none.
struct RowEdit {
    const ParameterRow *row = nullptr;
    std::optional<Json> value;
};

/// The file with the edits made, in one pass. What comes back goes to the place that it has in `order`, which may be
/// null. A level that is emptied goes too, but a device and its collection stay, to say that nothing is chosen there.
Json withEdits(const Json *file, const Json *order, const std::vector<RowEdit> &edits);

/// Everything that either of them has, in the order of `below` and with the values of `above`. Either may be null.
Json overlaid(const Json *below, const Json *above);

/// The text of `before`, changed to mean `after`. What both have keeps its spelling and its layout, and what is new
/// imitates its neighbours. `before` must be what the text means, and no object in it may repeat a key.
QString rewriteJson(const QString &text, const Json &before, const Json &after);

} // namespace labgate
