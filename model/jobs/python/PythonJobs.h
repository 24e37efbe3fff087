#pragma once

#include "JobName.h"
#include "jobs/Job.h"

namespace labgate::python {

class Interpreter;

/// Huginn's jobs: a `.py` file or a dotted module, perhaps with `:Class`. The jobs of one JobLibrary share an
/// interpreter, which belongs to the run that first uses it. Whoever starts a run has the user's trust.
JobSource pythonJobs();

/// Runs one test of a Python job in a process of its own, and serves that process until it has ended.
Result<> runSession(Interpreter &interpreter, const JobName &job, const QString &source, Archetype apparent,
                    TestRun &test);

} // namespace labgate::python
