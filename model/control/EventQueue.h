#pragma once

#include "results/Events.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace labgate {

/// Carries events and calls from worker threads to its own thread, in order and a few milliseconds' worth at a time.
/// A worker that gets too far ahead waits, so memory stays bounded and nothing is dropped.
class EventQueue : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// For worker threads only.
    void post(const Event &event);
    void post(std::function<void()> call);
    /// From now on nothing is delivered and nobody waits.
    void close();

signals:
    void arrived(const labgate::Event &event);

private:
    struct Item {
        std::function<void()> call;
        qint64 bytes = 0;
    };

    void add(Item item);
    void deliver();

    std::mutex m_mutex;
    std::condition_variable m_drained;
    std::deque<Item> m_items;
    qint64 m_bytes = 0;
    bool m_isScheduled = false;
    bool m_isClosed = false;
};

} // namespace labgate
