#pragma once

#include "checks/Kinds.h"
#include "compliance/inventory/Collecting.h"
#include "compliance/inventory/Fleet.h"
#include "compliance/reports/Report.h"
#include "compliance/rules/Selectors.h"
#include "jobs/Job.h"

namespace labgate::compliance {

struct RunOptions {
    Scope scope;
    Explain explain = Explain::Failures;
    Level failOn = Level::Low;
    SandboxLimits limits;
};

/// The fleet's devices and the rules' name sets, as the evaluator takes them.
std::unique_ptr<Expressions> expressionsOver(const Rules &rules, const Fleet &fleet, const SandboxLimits &limits = {});
Expression expressionOf(const Rules &rules, const Rule &test);

RuleResult verdictOf(const Case &one, Evaluation evaluation);
/// SHA-256 over the test, its selectors and its name sets.
QString checksumOf(const Rules &rules, const Rule &test);

/// What the evaluator makes of expressions, name sets and serializers without running them, added to the files'
/// problems. Fails only if it cannot be asked.
Result<> checkPrograms(Rules &rules, const std::stop_token &stop = {});

/// Runs the tests on what has been collected. A run that is stopped keeps its results so far. Fails if the scope
/// names what does not exist, or if the machine allows no sandbox.
Result<Report> judge(const Rules &rules, const Fleet &fleet, const RunOptions &options, const RunContext &context);

/// The report of a run that broke off before it had results.
Report brokenReport(const Rules &rules, const Error &error);

struct AuditRequest {
    RunOptions options;
    std::function<Result<Fleet>()> gather;
    /// Where the report's files go. If it is empty, the run is not kept.
    QString folder;
    /// Gives the run that the files compare this one with, or null.
    std::function<const Report *(const Report &)> earlier;
};

struct Audit {
    std::optional<Fleet> fleet;
    Report report;
    /// Why it broke off, which the report then says too.
    std::optional<Error> failure;
    Result<> kept;
};

/// A whole run: gathers the state, judges it, and keeps the report in its folder and in the history.
Audit audit(const Rules &rules, const AuditRequest &request, const RunContext &context);

/// Adds the rules' facts to the fleet, and names the devices that the scope's tests can read; without a scope, all.
Result<QStringList> prepareFor(const Rules &rules, Fleet &fleet, const std::optional<Scope> &scope);
/// The same, and polls them.
Result<> collect(const Rules &rules, Fleet &fleet, const std::optional<Scope> &scope, DeviceSet &devices,
                 const RunContext &context);

/// The project's verdicts on a lab as it is now. Writes nothing.
Result<Report> checkLab(const QString &projectFolder, Lab &lab, const RunContext &context);

/// `job: compliance:<test>` in a plan.
JobSource complianceJobs();

/// `kind: compliance` in a topology.
CheckKind complianceCheck();

/// Masks the secrets of the devices' configs wherever the report cites them without the lines that give them away: in
/// a test's own text, or in a line that only its section shows to be a secret.
void maskDeviceSecrets(Report &report, const Rules &rules, const Fleet &fleet);

} // namespace labgate::compliance
