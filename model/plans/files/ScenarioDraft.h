#pragma once

#include "core/json/Json.h"

namespace labgate {

/// A phase with one test.
struct DraftPhase {
    QString id;
    QString title;
    QString job;
    /// Empty for all.
    QStringList devices;
    /// Further keys of the phase, such as `always`.
    JsonObject keys;
    /// For the test's parameter file; null for none.
    Json parameters;
};

/// A scenario that Labgate writes, whose phases follow each other.
struct ScenarioDraft {
    QString id;
    QString name;
    /// Goes before a phase's ID to give that of its test and group.
    QString prefix;
    std::vector<DraftPhase> phases;

    /// `test_cases`, `test_case_groups` and `scenarios`.
    JsonObject sections() const;
    JsonObject asPlan(const QString &planName, const QString &description) const;
};

} // namespace labgate
