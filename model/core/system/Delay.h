#pragma once

#include <QTimer>

namespace labgate {

/// Calls back once, when start() has not been called again for a while.
class Delay : public QTimer
{
public:
    Delay(int milliseconds, const std::function<void()> &action)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, action);
    }
};

} // namespace labgate
