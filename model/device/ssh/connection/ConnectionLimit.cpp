#include "ConnectionLimit.h"

#include "device/ssh/Deadline.h"

namespace labgate {

Result<> ConnectionLimit::acquire(Holder &holder, const std::stop_token &stop)
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        if (m_holders.size() >= m_most) {
            if (const auto closed = std::ranges::find_if(m_holders, &Holder::closeIfIdle); closed != m_holders.end())
                m_holders.erase(closed);
        }
        if (m_holders.size() < m_most) {
            m_holders.push_back(&holder);
            return {};
        }
        lock.unlock();
        LABGATE_TRY(pause(stopCheckInterval, stop));
    }
}

void ConnectionLimit::release(Holder &holder)
{
    const std::scoped_lock lock(m_mutex);
    m_holders.remove(&holder);
}

} // namespace labgate
