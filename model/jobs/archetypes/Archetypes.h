#pragma once

#include "SeenObjectStore.h"
#include "jobs/JobPrograms.h"
#include "jobs/run/TestRun.h"
#include "plans/results/Masked.h"

namespace labgate {

/// A job file at work in one test.
class JobWork
{
public:
    struct Sample {
        QString device;
        Result<Gathered> state;
        std::vector<CommandExecution> commands;
    };

    const DataJob &job;
    TestRun &test;
    /// Null while learning a test that has no file yet.
    Json parameters;
    JsonObject knobs;

    JobPrograms programs(const QString &device) const;
    JsonView entry(const QString &device) const { return JsonView(parameters)["devices"][device]; }
    Viewpoint viewpoint(const QString &device) const;
    Milliseconds seconds(const char *knob) const;

    Sample sample(const QString &device, CacheUse use) const;
    /// All at once.
    std::vector<Sample> sample(const QStringList &devices, CacheUse use) const;
    /// Keeps its commands as evidence. Gives its objects; or records why there are none, and gives null.
    const Json *take(const Sample &sample) const;
    void record(const Sample &sample) const;
    void notApplicable(const QString &device, const QString &family, const QString &reason) const;
    /// What the file expects of a misspelt device would never be compared.
    void reportUnknownDevices() const;
    /// "MISSING_" and the job's noun give "MISSING_NEIGHBOR".
    QString family(const QString &prefix) const { return prefix + job.noun.toUpper().replace('-', '_'); }

    /// Stores what `entryFor` makes of each target's objects, which is null if there is nothing to store.
    Result<> learn(const std::function<Result<Json>(const QString &device, const Json &objects)> &entryFor) const;
};

/// A reply as a result keeps it: a long one is cut.
QString evidenceOf(const Reply &reply);

Result<> runDataJob(const DataJob &job, TestRun &test);

Result<> runStatic(const JobWork &work);
Result<> runVolatile(const JobWork &work);
Result<> runGate(JobWork &work);
Result<> runChange(const JobWork &work);

/// The built-in jobs `undo` and `save`.
Result<> undoScenario(TestRun &test);
Result<> saveTargets(TestRun &test);

} // namespace labgate
