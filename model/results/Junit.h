#pragma once

#include "ResultNode.h"

#include <QDateTime>

namespace labgate {

/// One test suite, with a case for each test and scenario. A run that broke off adds a case with its error.
QByteArray junitReport(const ResultNode &run, const QDateTime &started);

} // namespace labgate
