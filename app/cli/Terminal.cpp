#include "Terminal.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/ResultNode.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace labgate::cli {
namespace {

constexpr int outputLinesShown = 12;

QString indented(const QString &text, int depth)
{
    const QString margin(depth, ' ');
    return margin + QString(text).replace('\n', '\n' + margin);
}

} // namespace

Terminal::Terminal()
{
    // A closed pipe must not end the run before its results are written.
    std::signal(SIGPIPE, SIG_IGN);
    sigset_t signalsToStop;
    sigemptyset(&signalsToStop);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&signalsToStop, number);
    pthread_sigmask(SIG_BLOCK, &signalsToStop, nullptr);
    m_signals = std::jthread([this, signalsToStop](const std::stop_token &ending) {
        for (int number = 0; sigwait(&signalsToStop, &number) == 0 && !ending.stop_requested();) {
            if (!m_stop.request_stop() && number == SIGINT)
                abort();
        }
    });
}

Terminal::~Terminal()
{
    m_signals.request_stop();
    pthread_kill(m_signals.native_handle(), SIGHUP);
}

void Terminal::setLastWords(std::function<QString()> words)
{
    const std::lock_guard lock(m_lastWordsMutex);
    m_lastWords = std::move(words);
}

/// It takes none of the streams' locks, which a thread that is stuck on a full pipe may hold.
void Terminal::abort()
{
    const std::lock_guard lock(m_lastWordsMutex);
    if (const QString words = m_lastWords ? m_lastWords() : QString(); !words.isEmpty()) {
        const QByteArray bytes = '\n' + words.toUtf8() + '\n';
        std::ignore = ::write(STDERR_FILENO, bytes.constData(), size_t(bytes.size()));
    }
    _exit(1);
}

void Terminal::configure(const QStringList &optionNames)
{
    m_prose = optionNames.contains("json") ? stderr : stdout;
    m_tracesCommands = optionNames.contains("verbose");
    m_tracesSteps = optionNames.contains("scenario-verbose") || m_tracesCommands;
}

RunContext Terminal::context()
{
    return {m_stop.get_token(), [this](const Event &event) { show(event); }};
}

void Terminal::write(FILE *stream, const QByteArray &bytes)
{
    const std::lock_guard lock(m_mutex);
    clearProgress();
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
    // A reader that has gone away, such as `head`, has all that it wanted.
    if (std::ferror(stream) && errno == EPIPE)
        std::clearerr(stream);
}

void Terminal::print(const QString &line)
{
    write(m_prose, line.toUtf8() + '\n');
}

void Terminal::printData(const QByteArray &data)
{
    write(stdout, data);
}

void Terminal::complain(const QString &line)
{
    write(stderr, printable(line).toUtf8() + '\n');
}

void Terminal::clearProgress()
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_showsProgress, false))
        std::fputs("\r\033[K", stderr);
}

void Terminal::setProgress(const QString &text)
{
    winsize window{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) != 0 || qgetenv("TERM") == "dumb")
        return;
    const std::lock_guard lock(m_mutex);
    write(stderr, printable(text).left((window.ws_col > 0 ? window.ws_col : 80) - 1).toUtf8());
    m_showsProgress = true;
}

QString Terminal::mark(Outcome outcome) const
{
    const QString shape = QStringList{"○", "✔", "✘", "!"}.at(int(outcome));
    if (!isatty(fileno(m_prose)) || !qEnvironmentVariableIsEmpty("NO_COLOR"))
        return shape;
    return "\033[" + QStringList{"2", "32", "1;31", "1;33"}.at(int(outcome)) + 'm' + shape + "\033[0m";
}

void Terminal::showResult(const event::StepEnded &ended)
{
    const ResultNode &result = ended.result;
    const bool isStep = ended.id.role == ResultRole::Step;
    if (isStep && !m_tracesSteps && result.outcome == Outcome::Passed)
        return;
    const QString name = isStep
                             ? Tr::tr("%1, step %2: %3").arg(ended.id.name, QString::number(ended.id.step), result.name)
                         : result.role == ResultRole::Scenario ? Tr::tr("scenario %1").arg(result.name)
                                                               : result.name;
    print(QString("%1 %2  (%3)")
              .arg(mark(result.outcome), printable(maskSecrets(name)), formatDuration(result.duration)));
    if (result.outcome == Outcome::Passed || result.role == ResultRole::Scenario || result.message.isEmpty())
        return;
    print(indented(result.isBad() ? explanation(result, outputLinesShown) : printable(result.message), 4));
}

void Terminal::show(const Event &event)
{
    const std::lock_guard lock(m_mutex);
    if (const auto *ended = std::get_if<event::StepEnded>(&event)) {
        showResult(*ended);
    } else if (const auto *phase = std::get_if<event::PhaseBegan>(&event)) {
        if (m_tracesCommands)
            complain(phase->text);
        setProgress(phase->text);
    } else if (const auto *moving = std::get_if<event::StillMoving>(&event)) {
        if (m_tracesCommands)
            complain(Tr::tr("Settling: %1").arg(moving->what));
        setProgress(Tr::tr("Settling: %1").arg(moving->what));
    } else if (const auto *began = std::get_if<event::StepBegan>(&event)) {
        setProgress(began->id.step > 0 ? Tr::tr("%1, step %2").arg(began->id.name, QString::number(began->id.step))
                                       : began->id.name);
    } else if (const auto *sent = std::get_if<event::CommandSent>(&event); sent && m_tracesCommands) {
        complain(sent->node + "$ " + sent->command);
    } else if (const auto *arrived = std::get_if<event::OutputArrived>(&event); arrived && m_tracesCommands) {
        complain(indented(QString::fromUtf8(arrived->output).trimmed(), 2));
    }
}

} // namespace labgate::cli
