#include "WindowPrompter.h"

#include "Asking.h"
#include "PromptDialogs.h"

#include <QApplication>

namespace labgate {

WindowPrompter::WindowPrompter(QWidget *widget, std::function<void(const QString &)> showWarning)
    : m_widget(widget), m_showWarning(std::move(showWarning))
{
}

template <typename Dialog, typename Answer, typename Question>
std::optional<Answer> WindowPrompter::ask(const Question &question, const std::stop_token &stop)
{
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

    return askInWindow<Answer>(m_widget, stop, [question](QWidget *widget, const auto &answer) {
        auto *dialog = new Dialog(question, widget->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, [answer, dialog] { answer(dialog->answer()); });
        dialog->open();
        return dialog;
    });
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
