#pragma once

#include "TestRun.h"

#include <future>

namespace labgate {

/// Replies by device and command. Equal reads in flight share one request, and errors are not kept.
class CommandCache
{
public:
    Result<ReadReply> read(Device &device, const QString &command, CacheUse use, const RunContext &context);
    void drop(const QString &device, const QString &command);
    void clear();

private:
    using Key = std::pair<QString, QString>;

    std::mutex m_mutex;
    QHash<Key, std::shared_ptr<std::shared_future<Result<ReadReply>>>> m_replies;
};

} // namespace labgate
