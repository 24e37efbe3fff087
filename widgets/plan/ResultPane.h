#pragma once

#include "control/plan/PlanRunner.h"

#include <QWidget>

class QBoxLayout;
class QStackedWidget;

namespace labgate {

namespace theme {
class Banner;
class Table;
} // namespace theme

/// A test's checks, what it sent and its evidence; for anything larger, how each of its tests stands.
class ResultPane : public QWidget
{
    Q_OBJECT

public:
    ResultPane(PlanProject &project, const PlanRunner &runner, QWidget *parent = nullptr);

    void setPlace(const PlanPlace &place);
    /// Does nothing while the pane is hidden.
    void refresh();

signals:
    void testChosen(const labgate::TestAddress &test);
    void sourceRequested(const QString &file, int line);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listTests();
    void explain(const std::shared_ptr<const PlanTestResult> &result);
    void addTraceback(QBoxLayout *column, const QString &traceback);

    PlanProject &m_project;
    const PlanRunner &m_runner;
    PlanPlace m_place;
    theme::Banner *m_verdict;
    QStackedWidget *m_pages;
    theme::Table *m_list;
    QBoxLayout *m_sheet;
    QWidget *m_content = nullptr;
    std::vector<TestAddress> m_listed;
    std::shared_ptr<const PlanTestResult> m_explained;
};

} // namespace labgate
