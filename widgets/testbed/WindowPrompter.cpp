#include "WindowPrompter.h"

#include "PromptDialogs.h"

#include <QApplication>
#include <QScopeGuard>

namespace labgate {

WindowPrompter::WindowPrompter(QWidget *widget, std::function<void(const QString &)> showWarning)
    : m_widget(widget), m_showWarning(std::move(showWarning))
{
}

template <typename Dialog, typename Answer, typename Question>
std::optional<Answer> WindowPrompter::ask(const Question &question, const std::stop_token &stop)
{
    // Shared with the window's thread, which may get to it after this call has given up.
    struct Exchange {
        std::mutex mutex;
        std::condition_variable_any answered;
        bool isOver = false;
        std::optional<Answer> answer;
        QPointer<Dialog> dialog;

        void end(std::optional<Answer> given)
        {
            const std::scoped_lock lock(mutex);
            if (!std::exchange(isOver, true))
                answer = std::move(given);
            answered.notify_one();
        }
    };

    std::unique_lock turn(m_mutex);
    if (!m_turnEnded.wait(turn, stop, [this] { return !m_isAsking; }))
        return std::nullopt;
    m_isAsking = true;
    turn.unlock();
    const auto endTurn = qScopeGuard([&] {
        turn.lock();
        m_isAsking = false;
        m_turnEnded.notify_all();
    });

    const auto exchange = std::make_shared<Exchange>();
    QMetaObject::invokeMethod(qApp, [exchange, question, widget = m_widget] {
        if (!widget)
            return exchange->end({});
        auto *dialog = new Dialog(question, widget->window());
        exchange->dialog = dialog;
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, [exchange, dialog] { exchange->end(dialog->answer()); });
        QObject::connect(dialog, &QObject::destroyed, [exchange] { exchange->end({}); });
        dialog->open();
    });
    std::unique_lock lock(exchange->mutex);
    if (!exchange->answered.wait(lock, stop, [&] { return exchange->isOver; })) {
        QMetaObject::invokeMethod(qApp, [exchange] {
            if (exchange->dialog)
                exchange->dialog->reject();
        });
    }
    return exchange->answer;
}

std::optional<SecretAnswer> WindowPrompter::askSecret(const SecretQuestion &question, const std::stop_token &stop)
{
    return ask<SecretDialog, SecretAnswer>(question, stop);
}

std::vector<size_t> WindowPrompter::reviewHostKeys(const std::vector<UnknownHostKey> &keys, const std::stop_token &stop)
{
    return ask<HostKeyDialog, std::vector<size_t>>(keys, stop).value_or(std::vector<size_t>());
}

void WindowPrompter::warn(const QString &text)
{
    QMetaObject::invokeMethod(qApp, [widget = m_widget, show = m_showWarning, text] {
        if (widget)
            show(text);
    });
}

} // namespace labgate
