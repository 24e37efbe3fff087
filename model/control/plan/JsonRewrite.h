#pragma once

#include "core/json/Json.h"

namespace labgate {

/// The text of `before`, changed to mean `after`. What both have keeps its spelling and its layout, and what is new
/// imitates its neighbours. `before` must be what the text means, and no object in it may repeat a key.
QString rewriteJson(const QString &text, const Json &before, const Json &after);

} // namespace labgate
