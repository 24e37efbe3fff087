#include "TimelinePage.h"

#include "DifferencesPage.h"
#include "StepTrack.h"
#include "control/review/ReviewSession.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace labgate {

using namespace review;
using theme::Tone;

TimelinePage::TimelinePage(ReviewSession &session, Mode &mode)
    : m_session(session), m_mode(mode), m_pages(new QStackedWidget)
{
    m_pages->addWidget(
        mode.split("reviewTimeline", Qt::Vertical, mode.workspace().newGraphSlot(), makePlayer(), 0, {380, 320}));
    m_pages->addWidget(new theme::EmptyState(
        "step", tr("No steps to play"),
        tr("A change is played here if it sends commands, and leaves nodes, links and addresses as they are.")));
    theme::column({.in = this}, {m_pages});

    m_beat.setInterval(1200);
    connect(&m_beat, &QTimer::timeout, this, [this] {
        m_track->triggerAction(QAbstractSlider::SliderSingleStepAdd);
        if (m_track->value() == m_track->maximum())
            setPlaying(false);
    });
    connect(m_play, &QAction::triggered, this, [this] { setPlaying(!m_beat.isActive()); });
    connect(m_direction, &QTabBar::currentChanged, this, &TimelinePage::showSteps);
    connect(m_track, &QAbstractSlider::valueChanged, this, &TimelinePage::showPosition);
    connect(m_steps, &theme::Table::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_track->setValue(row + 1);
    });
    connect(m_steps, &theme::Table::activated, this, [this](const QModelIndex &index) {
        const auto harm = harmAt(m_session.review()->differences, direction(), size_t(index.row()));
        if (!harm.empty())
            emit differenceWanted(harm.back());
    });
    connect(&session, &ReviewSession::reviewed, this, &TimelinePage::showSteps);
}

QWidget *TimelinePage::makePlayer()
{
    m_direction = theme::named(theme::tabBar(tr("What is played"), {tr("Change"), tr("Rollback")}), "reviewDirection");
    m_headline = theme::named(new theme::ElidedLabel, "reviewHeadline");
    m_headline->setFont(theme::scaledFont(1, QFont::DemiBold));
    m_play = theme::newAction(this, "review.play", tr("Play"), "run");
    m_track = theme::named(new StepTrack, "reviewTrack", tr("Steps taken"));
    m_steps = new theme::Table("reviewSteps", tr("Steps"),
                               {tr("Step"), tr("Node"), tr("Command"), tr("What moves"), tr("Harm")}, 2);

    QBoxLayout *top = theme::row({.margins = {4, 0, 12, 0}, .spacing = 16}, {m_direction, {m_headline, 1}});
    QBoxLayout *track =
        theme::row({.margins = {8, 8, 12, 2}}, {{theme::actionButton(m_play), 0, Qt::AlignTop}, {m_track, 1}});
    return theme::pane({top, theme::rule(), track, theme::rule(), {m_steps, 1}});
}

Direction TimelinePage::direction() const
{
    return Direction(m_direction->currentIndex());
}

const std::vector<Frame> &TimelinePage::frames() const
{
    static const std::vector<Frame> none;
    return m_session.review() ? m_session.review()->timeline.frames(direction()) : none;
}

void TimelinePage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showPosition();
}

void TimelinePage::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    setPlaying(false);
}

void TimelinePage::showSteps()
{
    setPlaying(false);
    const Review *review = m_session.review();
    m_pages->setCurrentIndex(review && !review->timeline.change.empty() ? 0 : 1);
    QSignalBlocker quietTable(m_steps);
    QSignalBlocker quietTrack(m_track);
    m_steps->setRows({});
    std::vector<theme::TableRow> rows;
    std::vector<StepTrack::Stop> stops;
    for (const Frame &frame : frames()) {
        const size_t step = stops.size();
        StepTrack::Stop stop{frame.step.node, !frame.moved.empty()};
        QStringList harm;
        for (const Difference *one : harmAt(review->differences, direction(), step)) {
            harm << harmText(*one, step).replace("; ", "\n");
            stop.doesHarm |= one->cause->step == step;
            stop.leavesHarm |= one->cause->lastStep > step;
        }
        const QIcon mark = harm.isEmpty()
                               ? QIcon()
                               : theme::outcomeIcon(Outcome::Failed,
                                                    stop.doesHarm ? theme::GlyphFill::Solid : theme::GlyphFill::Hollow);
        const theme::Cell command(frame.step.title().replace(" > ", "\n  "), {}, theme::monospaceFont());
        rows.push_back(
            {{QString::number(step + 1), frame.step.node, command, movedText(frame), {harm.join('\n'), mark}},
             stop.moves || !harm.isEmpty() ? Tone::Text : Tone::Muted});
        stops.push_back(stop);
    }
    m_steps->setRows(std::move(rows));
    const auto firstHarm = std::ranges::find_if(stops, &StepTrack::Stop::doesHarm);
    const int position = firstHarm == stops.end() ? 0 : int(firstHarm - stops.begin()) + 1;
    const QString headline = review ? review->timeline.headline(direction()) : QString();
    m_headline->setText(headline.left(1).toUpper() + headline.mid(1));
    m_headline->setTone(position > 0 ? Tone::Failed : Tone::Text);
    m_track->setStops(std::move(stops));
    m_track->setValue(position);
    quietTable.unblock();
    quietTrack.unblock();
    showPosition();
}

void TimelinePage::showPosition()
{
    const auto taken = size_t(m_track->value());
    m_steps->setCurrentRow(int(taken) - 1);
    if (!isVisible() || frames().empty())
        return;
    if (taken == 0)
        return m_mode.setGraphMarks({.legend = tr("Before the first command")});
    const Review &review = *m_session.review();
    const Frame &frame = frames()[taken - 1];
    std::vector<const Difference *> shown = harmAt(review.differences, direction(), taken - 1);
    for (const Difference &difference : frame.moved)
        shown.push_back(&difference);
    GraphMarks marks = graphMarksOf(highlightsOf(shown, review.proposal.changed.topology, Side::Both));
    if (!marks.nodes.contains(frame.step.node))
        marks.nodes[frame.step.node] = {.label = tr("command"), .details = {frame.step.title()}};
    marks.legend =
        tr("Step %1 of %2, on %3: %4")
            .arg(QString::number(taken), QString::number(frames().size()), frame.step.node, frame.step.title());
    m_mode.setGraphMarks(std::move(marks));
}

void TimelinePage::setPlaying(bool plays)
{
    if (plays && m_track->value() == m_track->maximum())
        m_track->setValue(0);
    if (plays)
        m_beat.start();
    else
        m_beat.stop();
    m_play->setText(plays ? tr("Pause") : tr("Play"));
    m_play->setIcon(theme::icon(plays ? QString("hold") : QString("run")));
}

} // namespace labgate
