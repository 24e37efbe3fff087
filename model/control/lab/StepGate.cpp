#include "StepGate.h"

namespace labgate {

void StepGate::pass(const std::stop_token &stop, const std::function<void()> &paused)
{
    std::unique_lock lock(m_mutex);
    if (m_admitsAll)
        return;
    lock.unlock();
    paused();
    lock.lock();
    m_changed.wait(lock, stop, [this] { return m_admitsOne || m_admitsAll; });
    m_admitsOne = false;
}

void StepGate::admitOne()
{
    const std::scoped_lock lock(m_mutex);
    m_admitsOne = true;
    m_changed.notify_all();
}

void StepGate::admitAll()
{
    const std::scoped_lock lock(m_mutex);
    m_admitsAll = true;
    m_changed.notify_all();
}

} // namespace labgate
