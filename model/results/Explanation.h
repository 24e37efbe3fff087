#pragma once

#include "ResultNode.h"

namespace labgate {

/// Without control characters, which a terminal would act on and XML cannot hold.
QString printable(QString text);

/// Expected against observed, the cause and the evidence, for a person to read.
QString explanation(const ResultNode &result, int outputLines);

} // namespace labgate
