#pragma once

#include "compliance/inventory/Collecting.h"
#include "compliance/reports/Report.h"
#include "compliance/rules/Selectors.h"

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

/// Adds the rules' facts to the fleet, and names the devices that the scope's tests can read.
Result<QStringList> prepareFor(const Rules &rules, Fleet &fleet, const Scope &scope);
/// The same, and polls them.
Result<> collect(const Rules &rules, Fleet &fleet, const Scope &scope, DeviceSet &devices, const RunContext &context);

/// The project's verdicts on a lab as it is now. Writes nothing.
Result<Report> checkLab(const QString &projectFolder, Lab &lab, const RunContext &context);

} // namespace labgate::compliance
