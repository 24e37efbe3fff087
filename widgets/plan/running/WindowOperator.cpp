#include "WindowOperator.h"

#include "RunWatch.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "widgets/plan/dialogs/ChangeDialogs.h"
#include "widgets/testbed/Asking.h"

namespace labgate {

WindowOperator::WindowOperator(RunWatch *watch, std::function<bool()> isTargetReal)
    : m_watch(watch), m_isTargetReal(std::move(isTargetReal))
{
}

template <typename Answer, typename Put>
std::optional<Answer> WindowOperator::ask(const std::stop_token &stop, const Put &put)
{
    std::stop_source either;
    const auto end = [&either] { either.request_stop(); };
    const std::stop_callback onStop(stop, end);
    const std::stop_callback onLeaving(m_leaving.get_token(), end);
    return askInWindow<Answer>(m_watch.data(), either.get_token(), put);
}

void WindowOperator::tell(const std::function<void(RunWatch &)> &message)
{
    QMetaObject::invokeMethod(qApp, [message, watch = m_watch] {
        if (watch)
            message(*watch);
    });
}

bool WindowOperator::approve(const Preview &preview, const std::stop_token &stop)
{
    const auto put = [preview, isReal = m_isTargetReal](QWidget *watch, const std::function<void(bool)> &answer) {
        auto *dialog = new PreviewDialog(preview, isReal(), watch->window());
        QObject::connect(dialog, &QDialog::accepted, [answer] { answer(true); });
        dialog->open();
        return dialog;
    };
    return ask<bool>(stop, put).value_or(false);
}

std::optional<int> WindowOperator::choose(const QString &icon, const QString &text, const QStringList &answers,
                                          const std::stop_token &stop)
{
    const auto put = [=](QWidget *watch, const std::function<void(RunWatch::Answer)> &answer) {
        return static_cast<RunWatch *>(watch)->ask(icon, maskSecrets(text), answers, answer);
    };
    while (const auto answer = ask<RunWatch::Answer>(stop, put)) {
        if (answer->position >= 0)
            return answer->position;
        if (m_undo(answer->entriesToUndo))
            break;
    }
    return std::nullopt;
}

bool WindowOperator::release(const QString &message, const std::stop_token &stop)
{
    const QString text = Tr::tr("The run is holding. %1").arg(message);
    return choose("hold", text, {Tr::tr("Go on"), Tr::tr("End the scenario")}, stop) == 0;
}

void WindowOperator::stopWaiting(const QStringList &testIds)
{
    const std::lock_guard lock(m_mutex);
    m_unwanted += setOf(testIds);
}

bool WindowOperator::watchGate(const GateProgress &progress)
{
    tell([progress](RunWatch &watch) { watch.showGate(progress); });
    const std::lock_guard lock(m_mutex);
    return !m_unwanted.remove(progress.testId);
}

void WindowOperator::gateEnded(const QString &testId)
{
    tell([testId](RunWatch &watch) { watch.endGate(testId); });
    const std::lock_guard lock(m_mutex);
    m_unwanted.remove(testId);
}

Operator::GateChoice WindowOperator::gateFailed(const QString &testId, const QStringList &, const std::stop_token &stop)
{
    using enum GateChoice;
    const auto answer = choose("gate", Tr::tr("The gate %1 has not opened.").arg(testId),
                               {Tr::tr("Retry"), Tr::tr("Hold"), Tr::tr("Restore"), Tr::tr("Fail")}, stop);
    const std::lock_guard lock(m_mutex);
    m_unwanted.remove(testId);
    return answer ? std::array{Retry, Hold, Restore, Fail}.at(size_t(*answer)) : Fail;
}

} // namespace labgate
