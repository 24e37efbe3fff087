#pragma once

#include <QThread>

#include <thread>
#include <vector>

namespace labgate::test {

/// Keeps every core busy for as long as the threads live.
inline std::vector<std::jthread> occupyCores()
{
    std::vector<std::jthread> spinners;
    for (int i = 0; i < QThread::idealThreadCount(); ++i) {
        spinners.emplace_back([](const std::stop_token &stop) {
            while (!stop.stop_requested()) {
            }
        });
    }
    return spinners;
}

} // namespace labgate::test
