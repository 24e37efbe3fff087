#pragma once

#include "review/steps/Timeline.h"

#include <QTimer>
#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace labgate {

class Mode;
class ReviewSession;
class StepTrack;

namespace theme {
class Label;
class Table;
} // namespace theme

/// Plays the change and its rollback on the graph, command by command.
class TimelinePage : public QWidget
{
    Q_OBJECT

public:
    TimelinePage(ReviewSession &session, Mode &mode);

signals:
    void differenceWanted(const review::Difference *difference);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makePlayer();
    review::Direction direction() const;
    const std::vector<review::Frame> &frames() const;
    void showSteps();
    void showPosition();
    void setPlaying(bool plays);

    ReviewSession &m_session;
    Mode &m_mode;
    QStackedWidget *m_pages;
    QTabBar *m_direction = nullptr;
    theme::Label *m_headline = nullptr;
    QAction *m_play = nullptr;
    StepTrack *m_track = nullptr;
    theme::Table *m_steps = nullptr;
    QTimer m_beat;
};

} // namespace labgate
