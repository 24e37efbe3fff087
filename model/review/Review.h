#pragma once

#include "Proposal.h"
#include "lab/LabClock.h"
#include "review/compare/Verdicts.h"
#include "review/coverage/PolicyUse.h"
#include "review/steps/Timeline.h"
#include "review/sweep/Sweep.h"

#include <QDateTime>

namespace labgate::review {

struct ReviewOptions {
    bool sweeps = false;
    std::optional<Milliseconds> settleTimeout;
    int speed = LabClock::defaultSpeed;
};

struct Review {
    Proposal proposal;
    QDateTime started;
    Milliseconds took{0};
    /// Set if it broke off. What is below is then incomplete, and shows nothing to be unchanged.
    std::optional<Error> failure;

    /// Whether the commands were applied to the running baseline. Otherwise the wiring changes, and the changed
    /// version was booted.
    bool wasApplied = false;
    /// In the order in which they are sent.
    std::vector<DeviceChange> deviceChanges;
    Timeline timeline;
    std::vector<Difference> differences;
    std::vector<VerdictPair> verdicts;
    std::vector<Untested> untested;
    /// What the review could not show.
    QStringList limits;
    std::optional<Sweep> sweep;
    /// The latest comparison of the twin with production; see storedComparison().
    Json production;
    /// How many facts the changed version has.
    std::map<Area, qint64> compared;
    QString frrVersion;
    /// That of its labs, which is 1 in real time.
    int speed = 1;
};

/// None for null.
std::vector<const Difference *> everyDifference(const Review *review);

/// Boots private labs, compares them and ends them. Reports only phases. Writes no file.
Review runReview(Proposal proposal, const ReviewOptions &options, const RunContext &context);

} // namespace labgate::review
