#pragma once

#include "plans/files/Schedule.h"
#include "plans/results/PlanResult.h"
#include "results/Events.h"

#include <QSet>

#include <mutex>

namespace labgate::cli {

class Terminal;

/// Prints a plan's tests as they end, each under its phase.
class PlanProgress
{
public:
    explicit PlanProgress(Terminal &terminal) : m_terminal(terminal) {}

    /// The same context without the events for which this prints more.
    static RunContext withoutResults(const RunContext &context);

    /// As PlanRunOptions::onTest gives them.
    void show(const TestAddress &address, const PlanTestResult *result);

private:
    Terminal &m_terminal;
    std::mutex m_mutex;
    QString m_heading;
    QSet<QString> m_learned;
};

} // namespace labgate::cli
