#pragma once

#include "checks/Suite.h"
#include "lab/Lab.h"

namespace labgate {

/// A lab that stays up between commands, with the file that it was booted from. Labs are told apart by their name
/// and the work folder.
struct NamedLab {
    GateFile file;
    std::unique_ptr<Lab> lab;
};

Result<std::unique_ptr<Lab>> bringUp(const GateFile &file, const QString &workFolder, const RunContext &context,
                                     int speed = LabClock::defaultSpeed);
Result<NamedLab> attachTo(const QString &name, const QString &workFolder, const Kinds &kinds);
bool isUp(const QString &name, const QString &workFolder);
/// False if it was not up.
bool takeDown(const QString &name, const QString &workFolder);

/// Those that are up, and those that have a result folder.
QStringList knownLabs(const QString &workFolder);

} // namespace labgate
