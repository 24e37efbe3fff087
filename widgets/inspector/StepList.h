#pragma once

#include "control/lab/VerdictBook.h"

#include <QListWidget>

namespace labgate {

class LabController;

/// A scenario's written steps with their verdicts, and a mark at the one that runs or waits.
class StepList : public QListWidget
{
    Q_OBJECT

public:
    explicit StepList(const LabController &controller, QWidget *parent = nullptr);

    /// Emits nothing.
    void showScenario(const QString &id, int selectedStep);
    /// A written step may stand for several, as `include: all` does; their verdicts are then its parts.
    std::optional<Verdict> verdictOf(int step) const;

private:
    int writtenStepOf(const std::optional<StepId> &id) const;

    const LabController &m_controller;
    QString m_id;
};

} // namespace labgate
