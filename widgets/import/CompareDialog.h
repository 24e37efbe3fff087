#pragma once

#include "control/Workers.h"
#include "review/production/Comparison.h"

#include <QDialog>

class QListWidget;
class QTreeWidget;

namespace labgate {

namespace theme {
class Banner;
}
class GraphPreview;
class Workspace;

/// Sets the open topology's sessions and routes beside production's, and takes over what the user ticks.
class CompareDialog : public QDialog
{
    Q_OBJECT

public:
    CompareDialog(Workspace &workspace, QWidget *parent);
    ~CompareDialog() override;

    /// A testbed's file, or a folder of saved output.
    void compareWith(const QString &source);

private:
    void showComparison(const review::Comparison &comparison);
    void showSelection();
    void takeOver();
    void setBusy(bool isBusy);

    Workspace &m_workspace;
    std::shared_ptr<const GateFile> m_file;
    QString m_source;
    review::Comparison m_comparison;
    std::stop_source m_stop;

    theme::Banner *m_verdict;
    GraphPreview *m_graph;
    QTreeWidget *m_rows;
    QListWidget *m_takeOvers;
    QPushButton *m_testbed;
    QPushButton *m_captures;
    QPushButton *m_takeOver;
    Workers m_workers;
};

} // namespace labgate
