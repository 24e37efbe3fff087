#pragma once

#include "jobs/Job.h"

namespace labgate::python {

/// Huginn's jobs: a `.py` file or a dotted module, perhaps with `:Class`. The jobs of one JobLibrary share an
/// interpreter, which belongs to the run that first uses it. Whoever starts a run has the user's trust.
JobSource pythonJobs();

} // namespace labgate::python
