#pragma once

#include "checks/gate/Gate.h"

namespace labgate {

/// Runs one scenario, and is what its steps work with.
class ScenarioRun
{
public:
    ScenarioRun(const Scenario &scenario, const GateFile &file, const Target &target, const GateOptions &options,
                const RunContext &context, FileSet &artifacts);

    ResultNode run();

    const Scenario &scenario() const { return m_scenario; }
    const GateFile &file() const { return m_file; }
    const Target &target() const { return m_target; }
    const RunContext &context() const { return m_context; }
    FileSet &artifacts() { return m_artifacts; }
    int stepNumber() const { return m_stepNumber; }
    /// Fails on real devices.
    Result<Lab *> lab() const;
    /// Does nothing on real devices.
    Result<> settle(std::optional<Milliseconds> timeout = {});

    LabMotion motion = LabMotion::Settled;
    /// Set by a fault that could not be applied; nothing after it would test what the author meant.
    bool brokenOff = false;
    /// Saves the packet capture in progress, if there is one, and returns what was saved.
    std::function<JsonObject()> finishCapture;

private:
    ResultNode runStep(const Step &step);

    const Scenario &m_scenario;
    const GateFile &m_file;
    const Target &m_target;
    const GateOptions &m_options;
    const RunContext &m_context;
    FileSet &m_artifacts;
    int m_stepNumber = 0;
};

ResultNode notRun(const Scenario &scenario);

/// Gives a step the verdict and the explanation of the check that it ran.
void adoptVerdict(ResultNode &step, const ResultNode &check);

} // namespace labgate
