#include "PlanProgress.h"

#include "app/cli/Terminal.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/ResultNode.h"

namespace labgate::cli {

RunContext PlanProgress::withoutResults(const RunContext &context)
{
    return {context.stop, [context](const Event &event) {
                if (!std::holds_alternative<event::StepEnded>(event))
                    context.report(event);
            }};
}

void PlanProgress::show(const TestAddress &address, const PlanTestResult *result)
{
    constexpr int mostLines = 20;
    const std::lock_guard lock(m_mutex);
    if (const QString heading = address.scenario + " / " + address.phase; std::exchange(m_heading, heading) != heading)
        m_terminal.print(printable(heading));
    if (!result)
        return;

    QStringList lines{result->error};
    for (const PlanCheck &check : result->checks) {
        const bool isBad = outcomeOf(check.status) == Outcome::Failed || outcomeOf(check.status) == Outcome::Error;
        const bool isNews = check.family.startsWith(u"LEARNED_") && !m_learned.contains(result->id);
        if (isBad || isNews || (result->isBad() && check.status == Status::Info && !result->sent.empty()))
            lines << check.message;
    }
    m_learned << result->id;
    lines.removeAll({});
    if (lines.isEmpty() && result->status != Status::Passed)
        lines << result->reason();
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << Tr::tr("The report has %1 more.").arg(lines.size() - mostLines);
    if (!result->traceback.isEmpty())
        lines << result->traceback.trimmed();
    // The ID is not masked with the rest, as one like OSPF-KEY would turn the title after it into a secret.
    QString text = QString("%1: %2  (%3)")
                       .arg(maskSecrets(result->id), maskSecrets(result->title), formatDuration(result->elapsed));
    if (!lines.isEmpty())
        text += '\n' + maskSecrets(lines.join('\n'));
    m_terminal.print("  " + m_terminal.mark(outcomeOf(result->status)) + ' ' +
                     printable(text).replace('\n', "\n      "));
}

} // namespace labgate::cli
