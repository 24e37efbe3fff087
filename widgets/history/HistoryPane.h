#pragma once

#include "results/History.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"

#include <QStackedWidget>

namespace labgate {

/// The past runs of a project, of every kind. Selecting one shows its verdicts; selecting two shows what differs.
class HistoryPane : public QStackedWidget
{
    Q_OBJECT

public:
    HistoryPane();

    /// The folder that holds `.labgate/`; empty for none.
    void setWorkFolder(const QString &folder);
    /// Call after a run was recorded. The folder is read only while the pane shows.
    void refresh();

signals:
    void runOpened(const labgate::HistoryEntry &entry, const labgate::ResultNode &run);
    /// A test or scenario was activated: jump to its definition.
    void definitionRequested(labgate::ResultRole role, const QString &name);
    /// The same for a test of a plan or of the compliance rules.
    void testRequested(labgate::RunKind kind, const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    int previousRow() const;
    void showSelection();
    void showRun();
    void showComparison(const ResultNode &earlier);
    void showComplianceComparison(const HistoryEntry &earlier, const HistoryEntry &later);
    void showCompared(std::vector<theme::TableRow> rows, const QString &summary);

    theme::Table *m_runs;
    theme::Table *m_details;
    theme::Label *m_summary = theme::paragraph();
    QPushButton *m_open;
    QPushButton *m_compare;
    QString m_workFolder;
    std::vector<HistoryEntry> m_entries;
    /// The later of the runs that are selected.
    ResultNode m_run;
    RunKind m_kind = RunKind::Gate;
    /// What each row of the details stands for.
    std::vector<std::pair<ResultRole, QString>> m_listed;
};

} // namespace labgate
