#pragma once

#include "core/json/Json.h"

#include <QHash>

#include <QString>
#include <functional>
#include <memory>

namespace labgate {

class TestRun;
struct DataJob;

enum class Archetype {
    Static,
    Volatile,
    Gate,
    Change,
    Code, ///< It shows what it does only by running, so it may change devices.
};

/// "static", "volatile", "gate" or "change"; empty for Code.
QString archetypeKey(Archetype archetype);

/// What a test case runs. One job serves many tests, possibly at once.
class Job
{
public:
    virtual ~Job() = default;

    virtual Archetype archetype() const = 0;
    /// For Code, what its name suggests, or Code. It guides the order of a run, and is never taken for a promise.
    virtual Archetype apparentArchetype() const { return archetype(); }
    /// Null unless it is a job file.
    virtual const DataJob *data() const { return nullptr; }
    /// False if it has nothing to learn, and no parameter file.
    virtual bool learns() const { return true; }
    /// For Code, its text as far as that is known.
    virtual QString source() const { return {}; }
    /// Learns or tests, and records what it finds in the run. An Error makes the test errored.
    virtual Result<> run(TestRun &test) const = 0;
};

/// Loads jobs of another kind. Gives null for a `job:` text that is not its own, or names a file that is absent.
/// It must not run the user's code.
/// The jobs that it returns live as long as the JobLibrary, so they may share a process.
using JobSource = std::function<Result<std::shared_ptr<const Job>>(const QString &reference, const QString &project)>;

struct LoadedJob {
    std::shared_ptr<const Job> job;
    /// For the result, if a catalogue entry stands in for a Python file.
    QString note;
};

/// Finds what a test case's `job:` names, each once. Threads may share it for what is loaded already.
class JobLibrary
{
public:
    /// Paths start at the project's folder. allJobSources() in engine/AllJobSources.h has the sources.
    explicit JobLibrary(QString project, std::vector<JobSource> sources = {});

    const Result<LoadedJob> &load(const QString &reference);

private:
    Result<LoadedJob> find(const QString &reference) const;

    QString m_project;
    std::vector<JobSource> m_sources;
    std::map<QString, Result<LoadedJob>> m_loaded;
};

/// `undo` and `save`, which have neither a file nor parameters.
bool isBuiltInJob(const QString &reference);

/// Whether a Python job's text shows that it can only read through the broker, which refuses changes while a job looks
/// ahead. A text that is missing, or that imports anything not known to be harmless, does not show that.
bool onlyUsesBroker(const QString &source);

} // namespace labgate
