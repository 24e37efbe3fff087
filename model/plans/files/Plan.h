#pragma once

#include "core/fields/Field.h"
#include "core/yaml/YamlNode.h"

#include <QHash>

namespace labgate {

/// How a phase runs its groups, or a group its tests.
struct Strategy {
    /// Unstated means all at once for what only reads, and one at a time for changes.
    enum class Kind { Unstated, Serial, Parallel };

    Kind kind = Kind::Unstated;
    /// For Parallel; 0 is no limit.
    int maximum = 0;
};

/// One `target` block. An empty list was not given, and so selects everything.
struct PlanTarget {
    QStringList devices;
    QStringList groups;
    QStringList os;
    QStringList excludeDevices;
    /// `optional: true`: it may name what no device has, and leave a test without a device.
    bool isOptional = false;

    bool isEmpty() const { return *this == PlanTarget(); }
    bool operator==(const PlanTarget &) const = default;
};

/// What test cases, groups, scenarios and phases have in common. To patch one, edit `file` at
/// {"test_cases", id}, {"test_case_groups", id}, {"scenarios", id} or {"scenarios", scenario, "phases", id}.
struct PlanItem {
    QString id;
    /// A test case's title. For the others the stated name, or else the ID.
    QString name;
    QString description;
    /// The `path` of its PlanFile.
    QString file;
    /// Of its key.
    SourceSpan span;
    /// Its mapping as it stands in the file.
    YamlNode written;
    /// One sentence for each unknown key, which may have been meant to guard a change.
    QStringList doubts;
};

struct PlanTest : PlanItem {
    /// As written: a path, a catalogue entry or a dotted module name, perhaps with ":ClassName".
    QString job;
    QStringList tags;
    PlanTarget target;
};

/// What a test picks up on one way down from a group, that group included.
struct GroupRoute {
    /// Indexes into Plan::groups, sorted. Ways with equal targets and tags are merged.
    std::vector<int> groups;
    std::vector<PlanTarget> targets;
    /// Sorted.
    QStringList tags;
};

struct GroupMember {
    /// Index into Plan::tests.
    int test = 0;
    std::shared_ptr<const std::vector<GroupRoute>> routes;
};

struct PlanGroup : PlanItem {
    QStringList tests;
    QStringList groups;
    QStringList excludeTests;
    QStringList tags;
    PlanTarget target;
    Strategy strategy;
    /// Flattened: its own tests, then those of each nested group, each once.
    std::vector<GroupMember> members;
};

struct PlanPhase : PlanItem {
    QStringList groups;
    QStringList dependsOn;
    PlanTarget target;
    Strategy strategy;
    bool preservesCache = false;
    /// `always: true`: it runs after a failure or a cancel too.
    bool isAlways = false;
    /// `if_failed: true`: it runs only then. `isAlways` is set too.
    bool isOnlyIfFailed = false;
    /// `hold`: it waits for a person before it starts. The message is empty for `hold: true`.
    std::optional<QString> hold;
    /// `rollback_after`: how long a device waits before it takes a change back by itself. Zero is no timer.
    std::optional<std::chrono::seconds> rollbackAfter;
};

struct PlanScenario : PlanItem {
    /// As declared.
    std::vector<PlanPhase> phases;

    const PlanPhase *phase(const QString &phaseId) const;
};

struct PlanFile {
    /// The plan's path as it was given, plus the way down from there.
    QString path;
    QString text;
    /// Missing if the text is not YAML.
    YamlNode root;
    Diagnostics problems;
};

/// A plan, read whole. After errors it holds what could be read; only one without errors may be scheduled.
struct Plan {
    /// The file or the directory.
    QString path;
    bool isDirectory = false;
    QString name;
    QString description;
    std::vector<PlanFile> files;
    /// Those that belong to no one file, and those of the data model.
    Diagnostics problems;

    std::vector<PlanTest> tests;
    std::vector<PlanGroup> groups;
    std::vector<PlanScenario> scenarios;
    QHash<QString, int> testIndex;
    QHash<QString, int> groupIndex;

    /// From the working directory; empty if the plan names none.
    QString dataModelPath;
    /// Null if there is none.
    Json dataModel;

    const PlanTest *test(const QString &id) const;
    const PlanGroup *group(const QString &id) const;
    const PlanScenario *scenario(const QString &id) const;
    const PlanFile *file(const QString &filePath) const;

    bool hasErrors() const;
    /// Each as "file:line:column: message". Every warning is about an unknown key.
    QStringList messages(Severity severity) const;
};

/// Reads a file, or every YAML file below a directory, and the data model. Never fails: ask `hasErrors()`.
/// `unsaved` holds texts, by the path of their PlanFile, to use in place of what is on disk; a path in it that lies
/// below the directory counts even if no such file exists yet. `dataModel` replaces the plan's own directory.
Plan loadPlan(const QString &path, const QHash<QString, QString> &unsaved = {}, const QString &dataModel = {});

/// `test_cases.BGP`, or `test_cases["2.1.0"]` for a key with dots.
QString keyPath(const QString &parent, const QString &key);

/// Fills in the rest of a plan from its parsed files.
void readPlanFiles(Plan &plan);

/// Fills in every group's members. Names that the plan lacks are passed over.
void flattenGroups(Plan &plan, const std::function<void(const PlanGroup &, const QString &)> &reportError);

// The keys of each level of a plan, for reading and for forms. The three sections at the top and a scenario's
// `phases` are FieldType::Any; each of their entries is a mapping of the fields of its own level.

const std::vector<Field> &planFields();
const std::vector<Field> &planTestFields();
const std::vector<Field> &planGroupFields();
const std::vector<Field> &planScenarioFields();
/// `hold` is a Scalar: true, false or a message. `strategy` is a OneOf of two Records.
const std::vector<Field> &planPhaseFields();

} // namespace labgate
