#pragma once

#include "ResultNode.h"

#include <QDateTime>

namespace labgate {

struct JunitCase {
    QString name;
    /// The suite's name if empty.
    QString className;
    Outcome outcome = Outcome::NotRun;
    Milliseconds duration{0};
    /// These three describe a failure, an error or a skip.
    QString type;
    QString message;
    QString text;
    /// For `system-out`.
    QString output;
};

struct JunitSuite {
    QString name;
    std::vector<JunitCase> cases;
    /// The sum of the cases' if 0.
    Milliseconds duration{0};
};

/// Counts the cases, masks secrets, and replaces the characters that XML cannot hold.
QByteArray junitDocument(const QString &name, const std::vector<JunitSuite> &suites, const QDateTime &started);

/// One test suite, with a case for each test and scenario. A run that broke off adds a case with its error.
QByteArray junitReport(const ResultNode &run, const QDateTime &started);

} // namespace labgate
