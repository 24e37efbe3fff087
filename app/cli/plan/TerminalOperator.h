#pragma once

#include "device/secrets/TerminalPrompter.h"
#include "jobs/run/Operator.h"

namespace labgate::cli {

class Terminal;

/// The person at the terminal, if standard input is one.
class TerminalOperator : public Operator
{
public:
    explicit TerminalOperator(Terminal &terminal);

    /// A private lab ends with the run, so nothing on it is worth undoing.
    bool offersUndo = true;
    /// `relearn --accept`
    bool acceptsAll = false;

    /// Prints it, unless it was the last one printed.
    void show(const Preview &preview);

    bool isPresent() const override;
    bool approve(const Preview &preview, const std::stop_token &stop) override;
    bool release(const QString &message, const std::stop_token &stop) override;
    GateChoice gateFailed(const QString &testId, const QStringList &differences, const std::stop_token &stop) override;
    bool acceptLearned(const QString &testId, const std::vector<LearnedDifference> &differences,
                       const std::stop_token &stop) override;

private:
    Terminal &m_terminal;
    TerminalPrompter m_prompter;
    QString m_shown;
};

} // namespace labgate::cli
