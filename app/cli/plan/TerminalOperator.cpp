#include "TerminalOperator.h"

#include "app/cli/Terminal.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/ResultNode.h"

#include <unistd.h>

namespace labgate::cli {

TerminalOperator::TerminalOperator(Terminal &terminal)
    : m_terminal(terminal), m_prompter([&terminal] { terminal.clearProgress(); }, {})
{
}

bool TerminalOperator::isPresent() const
{
    return isatty(STDIN_FILENO);
}

void TerminalOperator::show(const Preview &preview)
{
    m_shown = preview.text();
    if (!m_shown.isEmpty())
        m_terminal.print(m_shown + '\n');
}

bool TerminalOperator::approve(const Preview &preview, const std::stop_token &stop)
{
    using enum Preview::Purpose;
    const bool isUndo = preview.purpose == Undo || preview.purpose == Overwrite;
    if (!isPresent() || (isUndo && !offersUndo))
        return false;
    // The person must see it even if standard output goes to a file.
    const QString text = preview.text();
    const QString commands = text == m_shown && isatty(STDOUT_FILENO) ? QString() : text + "\n\n";
    const QString question = preview.purpose == Undo ? Tr::tr("These changes are still in place. Send this undo? [y/N]")
                             : preview.purpose == Overwrite
                                 ? Tr::tr("Overwrite them with what was there before the run? [y/N]")
                             : preview.purpose == Save ? Tr::tr("Save the running configs of these devices? [y/N]")
                                                       : Tr::tr("Send these commands to the real devices? [y/N]");
    return m_prompter.askYesOrNo(commands + question, stop);
}

bool TerminalOperator::release(const QString &message, const std::stop_token &stop)
{
    return m_prompter.askYesOrNo(Tr::tr("HOLD: %1\nGo on? [y/N]").arg(message), stop);
}

Operator::GateChoice TerminalOperator::gateFailed(const QString &testId, const QStringList &differences,
                                                  const std::stop_token &stop)
{
    const QString question =
        Tr::tr("The gate %1 has not opened:\n  %2\n1 retry, 2 hold, 3 restore, or nothing to fail:")
            .arg(testId, differences.join("\n  "));
    const int answer = m_prompter.ask(question, TerminalPrompter::Echo::On, stop).value_or(QString()).toInt();
    return answer >= 1 && answer <= int(GateChoice::Restore) ? GateChoice(answer) : GateChoice::Fail;
}

bool TerminalOperator::acceptLearned(const QString &testId, const std::vector<LearnedDifference> &differences,
                                     const std::stop_token &stop)
{
    QStringList lines{Tr::tr("%1 would become:").arg(testId)};
    for (const LearnedDifference &difference : differences)
        lines << "  " + difference.text();
    const QString text = printable(maskSecrets(lines.join('\n')));
    if (acceptsAll || !isPresent()) {
        m_terminal.print(text);
        return acceptsAll;
    }
    return m_prompter.askYesOrNo(Tr::tr("%1\nIs this the new baseline? [y/N]").arg(text), stop);
}

} // namespace labgate::cli
