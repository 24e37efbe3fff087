#pragma once

#include "jobs/run/RunOptions.h"

namespace labgate {

class Evaluator;
class PlanNetwork;

/// What the schedule's change jobs would send. Reads each precondition from the devices, and changes nothing.
Result<Preview> previewPlan(const Plan &plan, const Schedule &schedule, PlanNetwork &network, Evaluator &evaluator,
                            const PlanRunOptions &options, const RunContext &context);

/// Previews, asks for approval, and runs. After a stop it still runs the phases marked `always`. It writes parameter
/// files, the journal and the output folder; results are the caller's to write. Each test is also a StepBegan and a
/// StepEnded event, and each phase a PhaseBegan.
PlanResult runPlan(const Plan &plan, const Schedule &schedule, PlanNetwork &network, Evaluator &evaluator,
                   Operator &person, const PlanRunOptions &options, const RunContext &context);

/// Shows each preview through `options`, and decides by them or by asking. A dry run approves nothing. What it is given
/// must outlive it.
Approver approverFor(Operator &person, const PlanRunOptions &options, const std::stop_token &stop);

/// undoRun() with the undos of job files.
Result<std::vector<NotRestored>> undoPlanRun(const RecordedRun &run, PlanNetwork &network, Evaluator &evaluator,
                                             const Approver &approver, const RunContext &context,
                                             const QList<int> &only = {});

struct PlanValidationRequest {
    QString project = ".";
    QString parametersFolder;
    std::vector<JobSource> jobSources;
    Result<std::vector<PlanDevice>> labNodes;
    /// Empty for none.
    QString testbed;
    Filters filters;
    bool warnsOfUnknownKeys = true;
    /// With each finding, masked.
    std::function<void(Severity, const QString &)> report;
};

/// Finds all that would go wrong in a run and can be known without a device. Returns the content of validate.json.
JsonObject validateRun(const Plan &plan, const PlanValidationRequest &request, const std::stop_token &stop);

} // namespace labgate
