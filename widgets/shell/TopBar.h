#pragma once

#include "results/Events.h"

#include <QWidget>

class QComboBox;
class QProgressBar;

namespace labgate {

class LabController;
class RunActions;

namespace theme {
class IconView;
class Label;
} // namespace theme

/// Run and Stop, the target, and what the lab is doing.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    TopBar(LabController &controller, const RunActions &run, QAction *runSelected, QAction *palette,
           QWidget *parent = nullptr);

signals:
    /// The user chose the testbed, and the project has none.
    void testbedWanted();

private:
    void follow(const Event &event);
    void showState();

    LabController &m_controller;
    QComboBox *m_target;
    theme::IconView *m_glyph;
    theme::Label *m_status;
    QProgressBar *m_progress;
    QList<QWidget *> m_stepButtons;
    QString m_activity;
    std::optional<Milliseconds> m_settledIn;
    bool m_isMoving = false;
    bool m_isStepping = false;
};

} // namespace labgate
