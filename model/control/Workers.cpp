#include "Workers.h"

#include <future>

namespace labgate {

Workers::Workers()
{
    pool(Lane::Runs).setMaxThreadCount(1);
    pool(Lane::Changes).setMaxThreadCount(1);
    pool(Lane::Reads).setMaxThreadCount(16);
}

void Workers::close()
{
    m_events.close();
    for (QThreadPool &lane : m_pools)
        lane.waitForDone();
}

RunContext Workers::context(const std::stop_token &stop)
{
    return {stop, [this](const Event &event) { m_events.post(event); }};
}

void Workers::start(Lane lane, std::function<void()> work)
{
    if (lane == Lane::Runs) {
        const auto changesDone = std::make_shared<std::promise<void>>();
        pool(Lane::Runs).start([earlier = changesDone->get_future().share()] { earlier.wait(); });
        pool(Lane::Changes).start([changesDone] { changesDone->set_value(); });
    }
    pool(lane).start(std::move(work));
}

} // namespace labgate
