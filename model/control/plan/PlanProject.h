#pragma once

#include "ParameterDocument.h"
#include "PlanEdits.h"
#include "core/system/Delay.h"
#include "document/YamlDocument.h"
#include "jobs/Job.h"
#include "plans/files/ProjectSettings.h"
#include "plans/files/ScenarioDraft.h"

#include <QFileSystemWatcher>
#include <QUndoStack>

namespace labgate {

class YamlNode;

/// The plan, jobs and parameter files of the open project, with one undo stack for all of them.
/// A file gets a document only once it is shown or edited, since a plan may have thousands.
class PlanProject : public QObject
{
    Q_OBJECT

public:
    explicit PlanProject(QObject *parent = nullptr);
    ~PlanProject() override;

    /// What the file that was opened alone stands for, unless it is the plan.
    struct Opening {
        QString testId;
        QString job;
    };
    /// An empty folder is no project. `file` may be empty, or a plan, a parameter file or a job.
    Opening open(const QString &folder, const QString &file = {});
    const QString &folder() const { return m_folder; }
    const ProjectSettings &settings() const { return m_settings; }
    /// Empty unless the plan is that of a signed-off change.
    QString changeFolder() const;
    /// Empty unless it is the path of a parameter file.
    QString testOfParameters(const QString &path) const;
    bool holds(const TextDocument &document) const;
    QUndoStack *undoStack() { return &m_undoStack; }

    bool hasPlan() const;
    /// With unsaved edits. Never null.
    const std::shared_ptr<const Plan> &plan();
    /// The devices that targets choose from.
    void setInventory(std::vector<PlanDevice> inventory);
    const std::vector<PlanDevice> &inventory() const { return m_inventory; }
    /// In that phase or, without one, in any.
    QStringList targetsOf(const TestAddress &test);
    /// The first gate that follows a change and has no parameter file, if any.
    std::optional<TestAddress> unlearnedGate();
    /// Of the plan, its jobs and targets, and the documents that are open.
    std::vector<ListedProblem> problems();

    /// Writes the plan's first file.
    Result<PlanPlace> createPlan(const PlanFilling &filling);
    /// Adds it under IDs that are free, and writes its parameter files. It creates the plan if there is none.
    Result<PlanPlace> addScenario(ScenarioDraft draft);
    Result<> apply(const PlanChange &change);
    /// A test keeps its parameters: they are copied to the new ID.
    Result<PlanPlace> rename(const PlanPlace &place, const QString &id);

    /// With unsaved edits.
    Result<LoadedJob> job(const QString &reference);
    Result<LoadedJob> jobOf(const QString &testId);
    /// The `job:` texts of the files below `jobs/`.
    QStringList ownJobs() const;
    /// Writes a job file under a free name like `jobs/<name>.yaml`, and returns its `job:` text.
    Result<QString> createJob(const QString &name, const QString &text);

    /// These are deleted with the project or, if they were never edited, once many others have been asked for.
    Result<YamlDocument *> yamlDocument(const QString &path);
    /// For what is not YAML, such as a Python job.
    Result<TextDocument *> textDocument(const QString &path);
    Result<ParameterDocument *> parameters(const QString &testId);
    QList<ParameterDocument *> openParameters() const;
    /// Opens those for which a crash left unsaved text.
    void openRecoverable();
    /// Forgets what was read from disk.
    void refresh();

signals:
    /// The plan, a job or the inventory changed.
    void changed();
    void documentOpened(labgate::TextDocument &document);
    /// The text of a plan or job file.
    void definitionEdited();
    void parametersEdited(const QString &testId);
    /// That edit was an undo or a redo.
    void parametersReplayed(const QString &testId);

private:
    struct Opened {
        std::unique_ptr<TextDocument> document;
        bool wasEdited = false;
    };

    TextDocument *find(const QString &path);
    void adopt(std::unique_ptr<TextDocument> document);
    void noteChange();
    void watch();
    const Result<Schedule> &wholeSchedule();

    QString m_folder;
    ProjectSettings m_settings{.plan = {}};
    std::vector<PlanDevice> m_inventory;
    std::shared_ptr<const Plan> m_plan;
    std::optional<Result<Schedule>> m_schedule;
    std::optional<JobLibrary> m_library;
    QUndoStack m_undoStack;
    /// The one that was asked for last is last.
    std::vector<Opened> m_documents;
    QString m_lastEdited;
    std::pair<int, const QUndoCommand *> m_newestStep;
    QFileSystemWatcher m_watcher;
    Delay m_announcing{0, [this] { emit changed(); }};
    Delay m_rereading{150, [this] { refresh(); }};
};

enum class PlanFileKind { None, Plan, Parameters, Job };

/// What a file or a folder is, by its name and its keys. `root` is missing unless it is a YAML file.
PlanFileKind kindOfPlanFile(const QString &path, const YamlNode &root);

/// Where the project's plan is, or would be.
QString usualPlanIn(const QString &folder);

bool isYamlFile(const QString &path);

/// A job file to start from.
QString starterJob(Archetype archetype);

} // namespace labgate
