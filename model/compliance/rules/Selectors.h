#pragma once

#include "compliance/inventory/Fleet.h"

#include <QSet>

namespace labgate::compliance {

/// A device that a selector picks.
struct Pick {
    const Member *device = nullptr;
    /// Empty for none.
    QString pair;
    /// Another device that could have been its pair, if there is one.
    QString rival;
};

/// In name order. Pairs are found among the picked devices only.
Result<std::vector<Pick>> select(const Rule &selector, const Fleet &fleet);

/// Narrows a run. An empty list leaves everything in.
struct Scope {
    QStringList tests;
    QStringList selectors;
    QStringList devices;
    QStringList tags;

    /// "devices r1, r2; tags ntp", or nothing for a whole run.
    QString label() const;
};

/// One test on one device.
struct Case {
    const Rule *test = nullptr;
    const Member *device = nullptr;
    QString pair;
};

struct Assignment {
    /// The enabled tests in scope, even those that have no device.
    std::vector<const Rule *> tests;
    /// Test by test; each device and pair once, however many selectors pick it.
    std::vector<Case> cases;
    /// Pairs that are ambiguous.
    QStringList notes;
    /// Devices that a test leaves out only because their platform is not known.
    QSet<QString> escaped;
};

/// Fails, as Invalid, if the scope names what does not exist.
Result<Assignment> assign(const Rules &rules, const Fleet &fleet, const Scope &scope);

/// The devices whose state the cases can read.
QStringList devicesRead(const Rules &rules, const Fleet &fleet, const Assignment &assignment);

} // namespace labgate::compliance
