#pragma once

#include "results/Events.h"
#include "widgets/workspace/Mode.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QProgressBar;
class QPushButton;
class QToolButton;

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

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitLabels();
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
    QToolButton *m_boot = nullptr;
    QToolButton *m_palette = nullptr;
    /// Those that show their text while there is room for it, the most needed first.
    QList<QToolButton *> m_labelled;
    bool m_isStepping = false;
};

} // namespace labgate
