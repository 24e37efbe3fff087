#pragma once

#include "device/Change.h"

namespace labgate {

/// A line that was sent to change a device.
struct SentLine {
    QString device;
    QString text;
    LineFate state = LineFate::Unknown;
    /// It took an earlier line back.
    bool isUndo = false;
};

/// A device that a run changed and could not put back.
struct NotRestored {
    QString device;
    /// Lines to paste, in order.
    QStringList commands;
    QString reason;
    /// Where to paste them, such as "at the vtysh prompt".
    QString prompt;
};

/// What a run has left on one device, according to its journal.
struct StillChanged {
    QString device;
    /// One sentence, which also says whether it is saved.
    QString summary;
    /// The difference, and the commands that have no way back or no answer. They are not masked.
    QStringList lines;
    /// A restart would lose the change, or bring back one that was undone.
    bool needsSaving = false;
    /// Set where a device's changes are told apart by test, with the numbers of their entries in the journal.
    QString scenario;
    QString test;
    QList<int> entries;
};

} // namespace labgate
