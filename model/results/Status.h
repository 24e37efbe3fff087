#pragma once

#include <QString>

#include <array>
#include <optional>

namespace labgate {

enum class Outcome {
    NotRun,
    Passed,
    Failed, ///< Observed, and wrong.
    Error,  ///< Could not be observed.
};

/// "not_run", "passed", "failed" or "error", as files spell it.
QString outcomeKey(Outcome outcome);
QString outcomeLabel(Outcome outcome);

/// How a test of any mode ended. Each status counts as one outcome, and only Passed counts as a pass.
enum class Status {
    Passed,
    Waived, ///< Failed, under a waiver that is in force.
    Failed,
    Error,
    Rejected, ///< The expression is not allowed.
    NotApplicable,
    LostApplicability, ///< It applied when it was learned.
    Skipped,
    Blocked,
    Learned,
    NotRun,
    Info, ///< A remark among a job's checks.
};

/// Such as "lost_applicability".
QString statusKey(Status status);
std::optional<Status> statusFromKey(const QString &key);
QString statusLabel(Status status);
Outcome outcomeOf(Status status);

/// Tests counted by status.
struct Tally {
    std::array<int, size_t(Status::Info)> counts{};
    /// The blocked tests that do not fail the run.
    int excused = 0;

    void add(Status status) { ++counts.at(size_t(status)); }
    void add(const Tally &other);
    int count(Status status) const { return counts.at(size_t(status)); }
    int total() const;
    /// The tests that fail the run.
    int bad() const;
    /// Nothing if no test came to a verdict.
    std::optional<Status> worst() const;
    /// "87%", rounded down so that only a clean sheet is 100%; or that nothing was tested.
    QString share() const;
    /// "14 passed, 2 failed, 1 error", or that there are no results.
    QString summary() const;
};

} // namespace labgate
