#pragma once

#include "evaluate/Expressions.h"
#include "results/History.h"
#include "results/RunComparison.h"

namespace labgate::compliance {

/// A test's severity.
enum class Level { Low, Middle, High };

/// "LOW", "MIDDLE" or "HIGH"
QString levelKey(Level level);
/// In any letter case.
std::optional<Level> levelFromKey(const QString &key);
QString levelLabel(Level level);

/// One item of a false comparison's diff, in words.
struct DiffLine {
    enum class Kind { OnlyLeft, OnlyRight, Changed };

    Kind kind = Kind::Changed;
    QString text;
};

std::vector<DiffLine> diffLines(const Json &diff);

/// One test on one device. Secrets are masked.
struct RuleResult {
    QString test;
    QString device;
    QString pair;
    Level severity = Level::Middle;
    Status status = Status::Error;
    /// One line on why it did not pass.
    QString message;
    std::vector<ExplanationStep> steps;
    /// If it is waived, the reason and the last day.
    QString waiver;

    /// The same in every run.
    QString key() const { return test + '\n' + device + '\n' + pair; }
    /// "r1" or "r1 (pair r2)"
    QString place() const;
    bool isBad() const { return status > Status::Waived; }
    /// The message, the steps and the waiver, one on each line.
    QString explanation() const;
};

/// What a report tells devices apart by.
const QStringList &aspectKeys();
QString aspectLabel(const QString &key);

struct ReportedDevice {
    QString name;
    /// Names by aspect key.
    QMap<QString, QString> aspects;
    QDateTime collected;
    QString unreachable;
    /// SHA-256 over its facts and all that was collected from it. Reports of 0.3.0 lack this and the next.
    QString stateChecksum;
    /// SHA-256 over the rules that describe it, and that collect and parse its state.
    QString readingChecksum;
};

struct ReportedTest {
    QString name;
    QString description;
    Level severity = Level::Middle;
    /// The expression, or the lines.
    QString definition;
    /// SHA-256 over the test, its selectors and its name sets.
    QString checksum;
};

struct ReportedWaiver {
    QString test;
    QStringList devices;
    QString reason;
    QDate until;
    /// How many failures it covers.
    int uses = 0;
};

/// One run. It needs no other file to be shown, and holds no secret.
struct Report {
    QString project;
    QString source;
    /// How the run was narrowed; empty if it was not.
    QString scope;
    QDateTime started;
    Milliseconds duration{0};
    Level failOn = Level::Low;
    bool isCancelled = false;
    QStringList notes;
    /// What should have been tested and was not, in words.
    QStringList gaps;
    /// SHA-256 by path in the project.
    QMap<QString, QString> ruleFiles;
    std::vector<ReportedDevice> devices;
    std::vector<ReportedTest> tests;
    std::vector<ReportedWaiver> waivers;
    /// Test by test, then in device order.
    std::vector<RuleResult> results;

    Tally tally() const;
    /// The names of those that have no result, for the key "device" or "test".
    QStringList untested(const QString &key) const;
    /// By the name of the device, the test, the "severity" or an aspect. Those without results are there too.
    QMap<QString, Tally> tallyBy(const QString &key) const;
    bool hasExpired(const ReportedWaiver &waiver) const { return waiver.until < started.toLocalTime().date(); }
    /// Passed only if the run ended, something was observed, and nothing of severity `failOn` or above is bad.
    /// A gap is an error, and so is a device of which not even the platform could be learned.
    /// Not run if nothing was tested.
    Outcome outcome() const;
    /// "Compliant", "Not compliant", "Nothing was tested", ...
    QString headline() const;
    /// A child for each test, and below that the first devices on which it does not pass.
    ResultNode toResultNode() const;
};

/// A verdict that differs between two runs. It is Fixed only if it failed, the device has changed, and it passes under
/// the same rules.
using ChangedResult = Compared<RuleResult>;

/// "passed → failed"
QString transitionOf(const ChangedResult &changed);

/// Regressions first. The reports must outlive the result.
std::vector<ChangedResult> compareReports(const Report &before, const Report &after);
/// Runs of those that differ only in their device, each with the devices' names.
std::vector<std::pair<ChangedResult, QStringList>> groupDifferences(const std::vector<ChangedResult> &differences);
} // namespace labgate::compliance
