#pragma once

#include "device/Device.h"

namespace labgate {

/// One thing to send, or a pause, with nothing left to fill in.
struct ChangeStep {
    /// The target, or the controller that acts for it. Empty for a pause.
    QString device;
    Change change;
    Milliseconds pause{0};
    bool disconnects = false;

    bool isPause() const { return device.isEmpty(); }
    /// As a person would type them; a config block's lines are bare.
    QStringList lines() const;
    bool operator==(const ChangeStep &other) const;
};

using ChangeSteps = std::vector<ChangeStep>;

/// For people, unmasked: config blocks between `configure terminal` and `end`, and what goes to a device other than
/// `target` after its name.
QStringList stepLines(const ChangeSteps &steps, const QString &target);

Json stepsToJson(const ChangeSteps &steps);
ChangeSteps stepsFromJson(JsonView stored);

} // namespace labgate
