#pragma once

#include "engine/AllKinds.h"
#include "support/plans/PlanBench.h"

#include <QProcess>

namespace labgate::test {

/// Its project has the sample Python jobs.
class PythonBench : public PlanBench
{
public:
    void resetForPython()
    {
        reset();
        options.jobSources = allJobSources();
        options.python = qEnvironmentVariable("LABGATE_TEST_PYTHON", "/usr/bin/python3");
        QProcess::execute("cp", {"-r", sourcePath("tests/fixtures/python-jobs/jobs"), path({})});
    }

    void put(const QString &file, const QByteArray &text) const { putFile(path(file), text); }

    PlanResult runOne(const QByteArray &job)
    {
        put("job.py", job);
        QDir(path("__pycache__")).removeRecursively();
        plan({"T=job.py@west"});
        return run();
    }
};

inline PlanTestResult resultOf(const PlanResult &run, const QString &id)
{
    PlanTestResult found;
    run.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        if (test.id == id)
            found = test;
    });
    return found;
}

inline QString sectionsOf(const PlanTestResult &test)
{
    QString text;
    for (const MetadataSection &section : test.sections)
        text += section.heading + ": " + section.content + '\n';
    return text;
}

} // namespace labgate::test
