#pragma once

#include "results/Events.h"
#include "widgets/workspace/Mode.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QProgressBar;
class QPushButton;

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
    TopBar(LabController &controller, const RunActions &run, QAction *palette, QWidget *parent = nullptr);

    /// Those of the mode in view.
    void setCommands(const Mode::Commands &commands);

signals:
    /// The user chose the testbed, and the project has none.
    void testbedWanted();

private:
    void follow(const Event &event);
    void showState();
    void showRunAction();

    LabController &m_controller;
    QPushButton *m_run;
    QAction *m_runAction = nullptr;
    QBoxLayout *m_tools;
    QComboBox *m_target;
    QComboBox *m_speed;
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
