#pragma once

#include "review/Review.h"
#include "widgets/workspace/Mode.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace labgate {

class ChangePage;
class DifferencesPage;
class ReviewSession;

namespace theme {
class Banner;
}

/// From editing a candidate config, through what it alters, to its sign-off.
class ReviewMode : public Mode
{
    Q_OBJECT

public:
    explicit ReviewMode(Workspace &workspace);
    ~ReviewMode() override;

    void openProject(const QString &file) override;
    void commit() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeActions();
    void followSession();
    void startReview(const review::ReviewOptions &options);
    void showStanding();
    void showPage();
    void askForSignOff();
    void askAboutBaseline(const QString &folder);

    ReviewSession *m_session;
    QAction *m_run = nullptr;
    QAction *m_sweep = nullptr;
    QAction *m_signOff = nullptr;
    QAction *m_openPlan = nullptr;
    QAction *m_baseline = nullptr;
    QAction *m_evidence = nullptr;
    QAction *m_copySummary = nullptr;
    QTabBar *m_tabs;
    theme::Banner *m_banner;
    QPushButton *m_next = nullptr;
    QStackedWidget *m_pages;
    ChangePage *m_change = nullptr;
    DifferencesPage *m_differences = nullptr;
};

} // namespace labgate
