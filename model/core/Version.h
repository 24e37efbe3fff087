#pragma once

#include <QString>

namespace labgate {

QString version();

} // namespace labgate
