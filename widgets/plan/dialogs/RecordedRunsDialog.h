#pragma once

#include "changes/RecordedRuns.h"

#include <QDialog>

namespace labgate {

/// The runs that have left something in place, with what each one changed. Deletes itself when closed.
class RecordedRunsDialog : public QDialog
{
    Q_OBJECT

public:
    RecordedRunsDialog(const std::vector<RecordedRun> &runs, QWidget *parent);

signals:
    void undoChosen(const labgate::RecordedRun &run);
    void saveChosen(const labgate::RecordedRun &run);
};

} // namespace labgate
