#include "CommandCache.h"

namespace labgate {

Result<ReadReply> CommandCache::read(Device &device, const QString &command, CacheUse use, const RunContext &context)
{
    const auto ask = [&]() -> Result<ReadReply> {
        const auto start = Clock::now();
        auto reply = LABGATE_GET(device.read(command, use == CacheUse::Poll ? context.silent() : context));
        return ReadReply{std::move(reply), since(start)};
    };
    if (use == CacheUse::Bypass || use == CacheUse::Poll)
        return ask();

    const Key key{device.name(), command};
    std::unique_lock lock(m_mutex);
    if (const auto earlier = use == CacheUse::Shared ? m_replies.value(key) : nullptr) {
        std::shared_future<Result<ReadReply>> awaited = *earlier;
        lock.unlock();
        Result<ReadReply> reply = std::move(awaited).get();
        if (reply)
            reply->isCached = true;
        return reply;
    }
    std::promise<Result<ReadReply>> promise;
    const auto own = m_replies[key] = std::make_shared<std::shared_future<Result<ReadReply>>>(promise.get_future());
    lock.unlock();

    Result<ReadReply> reply = ask();
    promise.set_value(reply);
    lock.lock();
    if (!reply && m_replies.value(key) == own)
        m_replies.remove(key);
    return reply;
}

void CommandCache::drop(const QString &device, const QString &command)
{
    const std::lock_guard lock(m_mutex);
    m_replies.remove({device, command});
}

void CommandCache::clear()
{
    const std::lock_guard lock(m_mutex);
    m_replies.clear();
}

} // namespace labgate
