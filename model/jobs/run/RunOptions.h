#pragma once

#include "Operator.h"
#include "changes/RecordedRuns.h"
#include "plans/files/Schedule.h"
#include "plans/results/PlanResult.h"

namespace labgate {

class PlanNetwork;

struct PlanRunOptions {
    enum class Learning {
        Merge,       ///< What was edited stays.
        Ask,         ///< Where a file would change or differs, Operator::acceptLearned() decides. No keeps it whole.
        TakeCurrent, ///< A static job's file follows the network even where it was edited.
    };

    PlanMode mode = PlanMode::Testing;
    Learning learning = Learning::Merge;
    QString project = ".";
    QString parametersFolder = "parameters";
    /// For volatile logs and what jobs write.
    QString outputFolder;
    std::vector<JobSource> jobSources;

    /// `--apply`: approves whatever raises no doubt. While learning on a lab, curated changes are carried out.
    bool applies = false;
    /// `--approve`: a Preview::code().
    QString approvalCode;
    /// Only jobs that cannot be previewed run, as far as their first change.
    bool isDryRun = false;
    bool skipsHolds = false;
    /// Lets a change run although the filters dropped a phase that it depends on, or its restore.
    bool skipsPrechecks = false;
    /// For Python jobs, in place of what python/PythonSettings.h gives.
    QString python;
    std::optional<Milliseconds> pythonTimeLimit;

    /// These may be empty, and are called on worker threads.
    /// With what is about to be sent, whether or not anyone is asked.
    std::function<void(const Preview &)> onPreview;
    /// With the run's journal, before anything is sent. It tells at any moment what is changed.
    std::function<void(const std::weak_ptr<const Journal> &)> onJournal;
    /// As a test begins, with null, and as it ends.
    std::function<void(const TestAddress &, const QString &group, const PlanTestResult *)> onTest;
    /// After an Operator::UndoMeanwhile, with what it could not restore.
    std::function<void(const std::vector<NotRestored> &)> onUndone;
    /// Before a phase that may change devices, and after it.
    std::function<void(const QString &scenario, const QString &phase, bool isDone)> aroundChange;
};

std::shared_ptr<Journal> newJournal(const QString &project, const PlanNetwork &network);

} // namespace labgate
