#include "ScenarioRun.h"

#include "core/Tr.h"
#include "lab/Lab.h"

namespace labgate {
namespace {

ResultNode notRun(const Step &step)
{
    return {.role = ResultRole::Step, .name = step.summary(), .kind = step.kind->id, .line = step.values.span().line};
}

} // namespace

ResultNode notRun(const Scenario &scenario)
{
    ResultNode result{.role = ResultRole::Scenario, .name = scenario.id, .line = scenario.span.line};
    result.details["description"] = json(scenario.description);
    for (const Step &step : scenario.steps)
        result.children.push_back(notRun(step));
    return result;
}

void adoptVerdict(ResultNode &step, const ResultNode &check)
{
    step.outcome = check.outcome;
    step.node = check.node;
    step.message = check.message;
    step.expected = check.expected;
    step.observed = check.observed;
    step.cause = check.cause;
    step.evidence = check.evidence;
}

ScenarioRun::ScenarioRun(const Scenario &scenario, const GateFile &file, const Target &target,
                         const GateOptions &options, const RunContext &context, FileSet &artifacts)
    : m_scenario(scenario), m_file(file), m_target(target), m_options(options), m_context(context),
      m_artifacts(artifacts)
{
}

Result<Lab *> ScenarioRun::lab() const
{
    if (!m_target.lab)
        return Error{Tr::tr("This step works only on a lab, never on real devices.")};
    return m_target.lab;
}

Result<> ScenarioRun::settle(std::optional<Milliseconds> timeout)
{
    if (m_target.lab)
        LABGATE_TRY(m_target.lab->settle(m_context, timeout ? timeout : m_options.settleTimeout));
    return {};
}

ResultNode ScenarioRun::runStep(const Step &step)
{
    const StepId id{ResultRole::Step, m_scenario.id, ++m_stepNumber};
    ResultNode result = notRun(step);
    if (m_options.beforeStep)
        m_options.beforeStep(id);
    if (m_context.stop.stop_requested())
        return result;
    m_context.report(event::StepBegan{id});
    const auto start = m_target.clock().now();
    result.outcome = Outcome::Passed;
    if (const auto ran = step.kind->run(step.values, *this, result); !ran) {
        result.outcome = ran.error().kind == ErrorKind::Cancelled ? Outcome::NotRun : Outcome::Error;
        result.message = ran.error().message;
    }
    result.duration = m_target.clock().since(start);
    m_context.report(event::StepEnded{id, result});
    return result;
}

ResultNode ScenarioRun::run()
{
    const StepId id{ResultRole::Scenario, m_scenario.id};
    m_context.report(event::StepBegan{id});
    const auto start = m_target.clock().now();
    ResultNode result = notRun(m_scenario);
    for (size_t i = 0; i < m_scenario.steps.size() && !brokenOff && !m_context.stop.stop_requested(); ++i) {
        const ResultNode &step = result.children[i] = runStep(m_scenario.steps[i]);
        if (step.isBad() && result.message.isEmpty())
            result.message = Tr::tr("Step %1 (%2): %3").arg(QString::number(i + 1), step.name, step.message);
        if (step.isBad() && !m_options.keepGoing)
            break;
    }
    if (finishCapture)
        std::exchange(finishCapture, {})();
    result.outcome = result.outcomeOfChildren();
    // Half a scenario has not passed.
    if (!result.isBad())
        result.outcome = m_context.stop.stop_requested() ? Outcome::NotRun : Outcome::Passed;
    result.duration = m_target.clock().since(start);
    m_context.report(event::StepEnded{id, result});
    return result;
}

} // namespace labgate
