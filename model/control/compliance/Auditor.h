#pragma once

#include "RuleProject.h"
#include "compliance/Run.h"
#include "compliance/reports/ReportFiles.h"
#include "compliance/rules/Selectors.h"
#include "control/Task.h"

namespace labgate {
class LabController;
}

namespace labgate::compliance {

/// Where the window gets devices and their state from.
struct Origin {
    enum class Kind {
        Target, ///< The lab or the testbed.
        SavedPoll,
        DataSource,
    };

    Kind kind = Kind::Target;
    /// Of a data source; empty for the default one, together with those of tenants.
    QString name;

    static Origin of(const Rule &dataSource, const Rules &rules);
    bool operator==(const Origin &) const = default;
};

/// Collects state and runs the tests for the window. Everything returns at once.
class Auditor : public QObject
{
    Q_OBJECT

public:
    Auditor(RuleProject &project, LabController &controller);

    /// Drops the former project's state and reports.
    void forget();
    /// Takes the project's default origin, and fetches its latest report.
    void followProject();

    const Origin &origin() const { return m_origin; }
    void setOrigin(const Origin &origin);
    /// The target's devices, without state. State that came from another target is dropped.
    void setInventory(Fleet inventory);

    /// The collected devices or, before that, those that are known; with the rules' facts. Never null.
    std::shared_ptr<const Fleet> fleet();
    bool hasState() const { return m_collected != nullptr; }

    enum class Keeping { InMemory, OnDisk };
    /// Of every device. On disk, the state serves offline runs.
    void collect(Keeping keeping);
    /// On fresh state. Writes the reports, and records a run that is not narrowed.
    void run(const Scope &scope);

    /// Either may be null.
    const std::shared_ptr<const Report> &report() const { return m_report; }
    const std::shared_ptr<const Report> &earlier() const { return m_earlier; }
    /// Whether the test has changed since the report, or the report is from before the project was opened.
    QSet<QString> staleTests();
    /// The recorded runs but the report's own.
    std::vector<RecordedReport> otherRuns() const;
    /// An empty path compares with nothing.
    void compareWith(const QString &path);
    /// Writes the report's files, and returns the page's path.
    Result<QString> publish();

signals:
    void fleetChanged();
    void reportChanged();
    /// A run ended with a report, of all tests or of some.
    void ran(bool isWhole);
    /// The rules have errors, so nothing ran.
    void refused();
    void failed(const QString &message);
    void stateSaved(const QString &folder);

private:
    /// Keeps the state that the task leaves in `made`.
    void perform(Task task, const Origin &origin, const std::shared_ptr<Audit> &made);
    void load(const QString &path, const std::function<void(std::shared_ptr<const Report>)> &take);
    void setCollected(std::shared_ptr<const Fleet> fleet);

    RuleProject &m_project;
    LabController &m_controller;
    Origin m_origin;
    Fleet m_inventory;
    std::shared_ptr<const Fleet> m_collected;
    std::shared_ptr<const Fleet> m_described;
    std::shared_ptr<const Report> m_report;
    std::shared_ptr<const Report> m_earlier;
    bool m_isReportOld = false;
    /// A report that is being read is dropped if this has moved on.
    int m_reading = 0;
};

} // namespace labgate::compliance
