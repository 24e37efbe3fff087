#pragma once

#include "core/Result.h"

#include <list>
#include <mutex>
#include <stop_token>

namespace labgate {

/// Bounds the connections that are open at once. At the bound, the oldest idle one makes room.
class ConnectionLimit
{
public:
    class Holder
    {
    public:
        virtual ~Holder() = default;
        /// Must neither wait nor call release().
        virtual bool closeIfIdle() = 0;
    };

    explicit ConnectionLimit(size_t most) : m_most(most) {}

    Result<> acquire(Holder &holder, const std::stop_token &stop);
    void release(Holder &holder);

private:
    size_t m_most;
    std::mutex m_mutex;
    std::list<Holder *> m_holders;
};

} // namespace labgate
