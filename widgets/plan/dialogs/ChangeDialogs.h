#pragma once

#include "changes/Preview.h"
#include "plans/results/PlanResult.h"

#include <QDialog>

namespace labgate {

/// Exactly what would be sent, device by device, with each precondition, undo and warning. Accepting approves it.
/// Deletes itself when closed.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    PreviewDialog(const Preview &preview, bool isForRealDevices, QWidget *parent);

    /// Says that the run also has jobs whose commands are not in the list.
    void warnOfCode();
};

/// What a run changed and could not put back, with the commands to paste. Deletes itself when closed.
class NotRestoredDialog : public QDialog
{
    Q_OBJECT

public:
    NotRestoredDialog(const std::vector<NotRestored> &devices, QWidget *parent);
};

} // namespace labgate
