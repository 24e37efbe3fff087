#pragma once

#include "device/secrets/Prompter.h"

#include <QPointer>
#include <QWidget>

#include <condition_variable>
#include <functional>
#include <mutex>

namespace labgate {

/// Puts workers' questions to the user, one dialog at a time. A stop ends the wait and closes the dialog.
/// It may outlive its widget, and then refuses.
class WindowPrompter : public Prompter
{
public:
    /// `showWarning` is called on the window's thread, for as long as the widget lives.
    WindowPrompter(QWidget *widget, std::function<void(const QString &)> showWarning);

    std::optional<SecretAnswer> askSecret(const SecretQuestion &question, const std::stop_token &stop) override;
    std::vector<size_t> reviewHostKeys(const std::vector<UnknownHostKey> &keys, const std::stop_token &stop) override;
    void warn(const QString &text) override;

private:
    template <typename Dialog, typename Answer, typename Question>
    std::optional<Answer> ask(const Question &question, const std::stop_token &stop);

    QPointer<QWidget> m_widget;
    std::function<void(const QString &)> m_showWarning;
    std::mutex m_mutex;
    std::condition_variable_any m_turnEnded;
    bool m_isAsking = false;
};

} // namespace labgate
