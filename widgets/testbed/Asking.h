#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QWidget>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

namespace labgate {

/// Holds a worker thread until the user has answered. `put` runs on the window's thread and returns what shows the
/// question. There is no answer if that is deleted first, if the widget is gone, or after a stop, which deletes it.
template <typename Answer>
std::optional<Answer> askInWindow(const QPointer<QWidget> &widget, const std::stop_token &stop,
                                  const std::function<QWidget *(QWidget *, const std::function<void(Answer)> &)> &put)
{
    // Shared with the window's thread, which may get to it after this call has given up.
    struct Exchange {
        std::mutex mutex;
        std::condition_variable_any answered;
        bool isOver = false;
        std::optional<Answer> answer;
        QPointer<QWidget> shown;

        void end(std::optional<Answer> given)
        {
            const std::scoped_lock lock(mutex);
            if (!std::exchange(isOver, true))
                answer = std::move(given);
            answered.notify_one();
        }
    };

    const auto exchange = std::make_shared<Exchange>();
    QMetaObject::invokeMethod(qApp, [=] {
        if (!widget)
            return exchange->end({});
        exchange->shown = put(widget, [exchange](Answer given) { exchange->end(std::move(given)); });
        QObject::connect(exchange->shown, &QObject::destroyed, [exchange] { exchange->end({}); });
    });
    std::unique_lock lock(exchange->mutex);
    if (!exchange->answered.wait(lock, stop, [&] { return exchange->isOver; })) {
        QMetaObject::invokeMethod(qApp, [exchange] {
            if (exchange->shown) {
                exchange->shown->close();
                exchange->shown->deleteLater();
            }
        });
    }
    return exchange->answer;
}

} // namespace labgate
