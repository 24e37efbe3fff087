#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

namespace labgate {

/// Holds a scenario's thread before each step until the user lets it go on.
class StepGate
{
public:
    /// Calls `paused` if it is going to wait.
    void pass(const std::stop_token &stop, const std::function<void()> &paused);
    void admitOne();
    void admitAll();

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_admitsOne = false;
    bool m_admitsAll = false;
};

} // namespace labgate
