#include "PlanOptions.h"
#include "app/cli/Terminal.h"
#include "core/secrets/Masking.h"
#include "results/ResultNode.h"

#include <QDateTime>
#include <QDir>

namespace labgate::cli {

struct PlanLog::State {
    QFile file;
    LogLevel level = LogLevel::Info;
    Terminal *echo = nullptr;
    std::once_flag opening;
    std::mutex mutex;
};

QStringList logLevelNames()
{
    return {"DEBUG", "INFO", "WARNING", "ERROR"};
}

PlanLog::PlanLog(const QString &path, LogLevel level, Terminal *echo) : m_state(std::make_shared<State>())
{
    m_state->file.setFileName(path);
    m_state->level = level;
    m_state->echo = echo;
}

void PlanLog::write(LogLevel level, const QString &message) const
{
    if (level < m_state->level)
        return;
    // Further lines are indented, so that nothing a device says can pass for an entry.
    const QString line = QDateTime::currentDateTime().toString(Qt::ISODateWithMs) + ' ' +
                         logLevelNames().at(int(level)) + ' ' +
                         printable(maskSecrets(message)).trimmed().remove('\r').replace('\n', "\n    ");
    if (m_state->echo)
        m_state->echo->complain(line);
    QFile &file = m_state->file;
    // A log that cannot be written is no reason to stop a run.
    std::call_once(m_state->opening, [&file] {
        QDir().mkpath(QFileInfo(file).path());
        file.open(QIODevice::Append | QIODevice::Unbuffered);
    });
    const std::scoped_lock lock(m_state->mutex);
    if (file.isOpen())
        file.write(line.toUtf8() + '\n');
}

RunContext PlanLog::watching(RunContext context) const
{
    context.listener = [log = *this, next = context.listener](const Event &event) {
        const bool isDebugging = log.m_state->level == LogLevel::Debug;
        if (const auto *phase = std::get_if<event::PhaseBegan>(&event)) {
            log.write(LogLevel::Info, phase->text);
        } else if (const auto *ended = std::get_if<event::StepEnded>(&event)) {
            const ResultNode &result = ended->result;
            log.write(result.isBad() ? LogLevel::Error : LogLevel::Info,
                      outcomeLabel(result.outcome) + ": " + result.name + '\n' + result.message);
        } else if (const auto *sent = std::get_if<event::CommandSent>(&event); sent && isDebugging) {
            log.write(LogLevel::Debug, sent->node + "$ " + sent->command);
        } else if (const auto *arrived = std::get_if<event::OutputArrived>(&event); arrived && isDebugging) {
            log.write(LogLevel::Debug, arrived->node + ":\n" + QString::fromUtf8(arrived->output));
        }
        if (next)
            next(event);
    };
    return context;
}

} // namespace labgate::cli
