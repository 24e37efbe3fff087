#pragma once

#include "JobPrograms.h"
#include "report/PlanResult.h"

#include <QFile>

#include <deque>
#include <mutex>

namespace labgate {

/// A job as one test ran it: enough to read a device again and judge it, whatever becomes of the project's files.
struct JournalledJob {
    DataJob job;
    JsonObject knobs;
    Json model;
    QString scenario;
    QString phase;
    QString test;
};

/// A change to one object that can be undone.
struct JournalledAction {
    std::shared_ptr<const JournalledJob> origin;
    QString device;
    ChangeObject object;
    ChangeSteps undo;
    /// By device, for its own and those that the undo goes to.
    QMap<QString, QString> endpoints;
    int number = 0;
    bool isOpen = true;
};

/// What a run sends, on disk before it is sent: one JSON object a line in `.labgate/journal/`, which only the user can
/// read. The file is made with the first entry, and locked while its run lives. Any thread may call it.
class Journal
{
public:
    Journal(const QString &project, const QString &target, bool isOfLab);
    /// Takes up the journal of a run that has ended. Fails while that run lives.
    static Result<std::unique_ptr<Journal>> resume(const QString &path);
    /// Those that may hold open actions on real devices, newest first.
    static QStringList unfinished(const QString &project);
    ~Journal();

    const QString &target() const { return m_target; }
    const QDateTime &started() const { return m_started; }

    /// Before anything is sent for it.
    Result<> open(JournalledAction action);
    /// `why` is "undone", "restored" or "kept".
    void close(int action, const QString &why);
    /// Oldest first; of all scenarios if none is named. They live as long as the journal.
    std::vector<const JournalledAction *> openActions(const QString &scenario = {}) const;
    /// Open or closed.
    bool hasActionsOn(const QString &scenario, const QString &device) const;

    /// Returns the number with which to mark it. Until then its lines count as unknown.
    Result<int> sending(const QString &test, const ChangeStep &step, bool isUndo);
    void mark(int sent, const std::vector<SentLine> &lines);

private:
    explicit Journal(const QString &path);
    Result<> create();
    Result<> write(const JsonObject &entry);
    void replay(JsonView entry);

    mutable std::mutex m_mutex;
    QFile m_file;
    QString m_target;
    QDateTime m_started;
    bool m_isOfLab = false;
    std::vector<std::shared_ptr<const JournalledJob>> m_jobs;
    std::deque<JournalledAction> m_actions;
    int m_sent = 0;
};

} // namespace labgate
