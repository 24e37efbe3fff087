#include "EventQueue.h"

#include "core/Limits.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace labgate {
namespace {

constexpr qint64 mostBytes = 8 * limits::megabyte;
constexpr qint64 bytesPerItem = 512;
constexpr Milliseconds slice{6};

} // namespace

void EventQueue::post(const Event &event)
{
    const auto *output = std::get_if<event::OutputArrived>(&event);
    add({[this, event] { emit arrived(event); }, bytesPerItem + (output ? output->output.size() : 0)});
}

void EventQueue::post(std::function<void()> call)
{
    add({std::move(call), bytesPerItem});
}

void EventQueue::close()
{
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    m_items.clear();
    m_drained.notify_all();
}

void EventQueue::add(Item item)
{
    std::unique_lock lock(m_mutex);
    m_drained.wait(lock, [this] { return m_isClosed || m_bytes < mostBytes; });
    if (m_isClosed)
        return;
    m_bytes += item.bytes;
    m_items.push_back(std::move(item));
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &EventQueue::deliver, Qt::QueuedConnection);
}

void EventQueue::deliver()
{
    for (const QDeadlineTimer deadline(slice); !deadline.hasExpired();) {
        std::unique_lock lock(m_mutex);
        if (m_items.empty()) {
            m_isScheduled = false;
            return;
        }
        const Item item = std::move(m_items.front());
        m_items.pop_front();
        m_bytes -= item.bytes;
        m_drained.notify_all();
        lock.unlock();
        item.call();
    }
    // A timer, unlike a queued call, lets input and painting go first.
    QTimer::singleShot(1, this, &EventQueue::deliver);
}

} // namespace labgate
