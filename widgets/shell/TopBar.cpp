#include "TopBar.h"

#include "RunActions.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace labgate {

using theme::Tone;

TopBar::TopBar(LabController &controller, const RunActions &run, QAction *palette, QWidget *parent)
    : QWidget(parent), m_controller(controller), m_run(new QPushButton(theme::icon("run", Tone::OnAccent), {})),
      m_tools(new QHBoxLayout), m_target(new QComboBox), m_speed(new QComboBox), m_glyph(new theme::IconView({}, 16)),
      m_status(new theme::ElidedLabel), m_progress(new QProgressBar)
{
    m_run->setObjectName("run");
    m_run->setDefault(true);
    connect(m_run, &QPushButton::clicked, this, [this] { m_runAction->trigger(); });
    theme::named(m_target, "target", tr("Target"));
    m_target->addItem(theme::icon("lab"), tr("Lab"));
    m_target->addItem(theme::icon("testbed", Tone::Error), tr("Testbed"));
    theme::named(m_speed, "speed", tr("Speed of the lab"));
    m_speed->setToolTip(
        tr("Automatic fast-forwards the lab while Labgate waits for its routers. A speed also shortens a scenario's "
           "own waits."));
    m_speed->addItem(tr("Automatic"), LabClock::defaultSpeed);
    m_speed->addItem(tr("Real time"), 1);
    for (const int speed : {5, 20, 100})
        m_speed->addItem(tr("%1× speed").arg(speed), speed);
    m_status->setObjectName("status");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 6);
    m_stepButtons = {theme::actionButton(run.nextStep, Qt::ToolButtonTextBesideIcon),
                     theme::actionButton(run.resume, Qt::ToolButtonTextBesideIcon)};

    QBoxLayout *row = theme::row({.in = this, .margins = {8, 4, 8, 6}, .spacing = 3});
    const auto separate = [row] {
        QWidget *line = theme::rule(Qt::Vertical);
        line->setFixedHeight(18);
        row->addSpacing(6);
        row->addWidget(line);
        row->addSpacing(6);
    };
    row->addWidget(m_run);
    row->addSpacing(3);
    row->addLayout(m_tools);
    row->addWidget(theme::actionButton(run.stop));
    for (QWidget *button : std::as_const(m_stepButtons))
        row->addWidget(button);
    separate();
    row->addWidget(new theme::Label(tr("Target:"), Tone::Muted));
    row->addWidget(m_target);
    row->addWidget(m_speed);
    row->addSpacing(3);
    m_boot = theme::actionButton(run.boot);
    m_labelled = {m_boot};
    row->addWidget(m_boot);
    row->addWidget(theme::actionButton(run.restore));
    separate();
    row->addWidget(m_glyph);
    row->addSpacing(3);
    row->addWidget(m_status, 1);
    row->addWidget(m_progress);
    row->addSpacing(10);
    m_palette = theme::actionButton(palette);
    row->addWidget(m_palette);
    // Long labels give way, instead of widening the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_target, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (TargetKind(index) == TargetKind::Testbed && !m_controller.hasTestbed())
            emit testbedWanted();
        m_controller.setTarget(TargetKind(index));
    });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_controller.setSpeed(m_speed->currentData().toInt()); });
    connect(&controller, &LabController::stateChanged, this, &TopBar::showState);
    connect(&controller, &LabController::eventArrived, this, &TopBar::follow);
    connect(&controller, &LabController::labEnding, this, [this] { m_settledIn.reset(); });
    connect(&controller, &LabController::workBegan, this, [this](const QString &title, int checks) {
        m_activity = title;
        m_isMoving = false;
        m_progress->setRange(0, checks);
        m_progress->setValue(0);
    });
    showState();
}

void TopBar::setCommands(const Mode::Commands &commands)
{
    if (m_runAction)
        m_runAction->disconnect(this);
    m_runAction = commands.run;
    if (m_runAction)
        connect(m_runAction, &QAction::changed, this, &TopBar::showRunAction);
    showRunAction();
    while (const std::unique_ptr<QLayoutItem> item{m_tools->takeAt(0)})
        discard(item->widget());
    if (commands.runSelected)
        m_tools->addWidget(theme::actionButton(commands.runSelected));
    m_labelled = {m_boot};
    for (QAction *tool : commands.tools) {
        QToolButton *button = theme::actionButton(tool);
        m_tools->addWidget(button);
        button->show(); // The layout would do so only later, and counts it as empty until then.
        if (tool->priority() != QAction::LowPriority)
            m_labelled << button;
    }
    fitLabels();
}

void TopBar::resizeEvent(QResizeEvent *)
{
    fitLabels();
}

void TopBar::fitLabels()
{
    // The progress bar has its room also while it is hidden, so that a run does not move the buttons.
    constexpr int statusWidth = 100;
    const int reserved = statusWidth + (m_progress->isHidden() && !m_isStepping ? m_progress->width() : 0);
    QList<QToolButton *> buttons = m_labelled + QList{m_palette};
    for (QToolButton *button : std::as_const(buttons))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto fits = [&] {
        m_tools->invalidate();
        return layout()->minimumSize().width() + reserved <= width();
    };
    while (!buttons.isEmpty() && !fits())
        buttons.takeLast()->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void TopBar::showRunAction()
{
    m_run->setVisible(m_runAction != nullptr);
    if (!m_runAction)
        return;
    m_run->setText(' ' + m_runAction->iconText());
    m_run->setToolTip(
        QString("%1 (%2)").arg(m_runAction->toolTip(), m_runAction->shortcut().toString(QKeySequence::NativeText)));
    m_run->setEnabled(m_runAction->isEnabled());
}

void TopBar::follow(const Event &event)
{
    if (const auto *phase = std::get_if<event::PhaseBegan>(&event)) {
        m_activity = phase->text;
    } else if (const auto *moving = std::get_if<event::StillMoving>(&event)) {
        m_activity = tr("Settling: %1").arg(moving->what);
        m_isMoving = true;
    } else if (const auto *settled = std::get_if<event::Settled>(&event)) {
        // A lab that was quiet already keeps the time that it took to become so.
        if (std::exchange(m_isMoving, false) || !m_settledIn)
            m_settledIn = settled->took;
    } else if (const auto *began = std::get_if<event::StepBegan>(&event)) {
        m_activity = began->id.step > 0
                         ? tr("Running step %1 of %2").arg(QString::number(began->id.step), began->id.name)
                         : tr("Running %1").arg(began->id.name);
    } else if (const auto *ended = std::get_if<event::StepEnded>(&event); ended && ended->id.step == 0) {
        m_progress->setValue(m_progress->value() + 1);
    } else {
        return;
    }
    showState();
}

void TopBar::showState()
{
    const auto say = [this](const QString &icon, Tone tone, const QString &text) {
        m_glyph->setIcon(theme::icon(icon, tone));
        m_status->setTone(tone == Tone::Passed || tone == Tone::Accent ? Tone::Text : tone);
        m_status->setText(text);
    };
    const bool isBusy = m_controller.isBusy();
    const auto &paused = m_controller.pausedAt();
    m_isMoving = m_isMoving && (isBusy || m_controller.hasErrands()); // A wait that is stopped never says "settled".
    if (paused)
        say("step", Tone::Accent, tr("Paused before step %1 of %2").arg(QString::number(paused->step), paused->name));
    else if (isBusy || m_isMoving)
        say("history", Tone::Accent, m_activity);
    else if (m_controller.target() == TargetKind::Testbed && m_controller.isTestbedSavedOutput())
        say("file", Tone::Accent, tr("The target is saved output, not the devices as they are now"));
    else if (m_controller.target() == TargetKind::Testbed)
        say("testbed", Tone::Error, tr("The target is the real devices of the testbed"));
    else if (!m_controller.document().isOpen())
        say("power", Tone::Muted, tr("This project has no lab"));
    else if (!m_controller.isLabUp())
        say("power", Tone::Muted, tr("The lab is off"));
    else if (m_controller.isLabAtOtherSpeed())
        say("warning", Tone::Accent, tr("The next run reboots the lab at the new speed"));
    else if (m_controller.isLabOutdated())
        say("warning", Tone::Error, tr("The lab is behind the file; the next run reboots it"));
    else if (m_controller.isExploratory())
        say("fault", Tone::Exploratory, tr("Exploratory: the lab has been edited or faulted"));
    else if (const QString notice = m_controller.realTimeNotice(); !notice.isEmpty())
        say("warning", Tone::Accent, notice);
    else
        say("live", Tone::Passed,
            m_settledIn ? tr("The lab is up, settled in %1").arg(formatDuration(*m_settledIn)) : tr("The lab is up"));

    const bool wasStepping = std::exchange(m_isStepping, isBusy && (m_isStepping || paused));
    for (QWidget *button : std::as_const(m_stepButtons))
        button->setVisible(m_isStepping);
    m_progress->setVisible(isBusy && !m_isStepping);
    if (m_isStepping != wasStepping)
        fitLabels();
    const QSignalBlocker blocker(m_target);
    m_target->setCurrentIndex(int(m_controller.target()));
    m_target->setEnabled(!isBusy);
    m_speed->setEnabled(!isBusy && m_controller.target() == TargetKind::Lab);
}

} // namespace labgate
