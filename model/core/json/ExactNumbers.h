#pragma once

#include "Json.h"

namespace labgate {

/// Boost.JSON may be one bit off on a fraction of more than 15 digits. This reads those again from the text that
/// `value` was parsed from, for data that must come back as it was.
void makeNumbersExact(Json &value, QByteArrayView text);

} // namespace labgate
