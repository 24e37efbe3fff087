#include "Workers.h"

#include "core/Tr.h"
#include "core/Translation.h"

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
    return {stop, [this](const Event &event) {
                // A run words all in English, but its phases are only shown.
                const auto *phase = std::get_if<event::PhaseBegan>(&event);
                if (!phase)
                    return m_events.post(event);
                const Language language(Language::OfUser);
                m_events.post(event::PhaseBegan{Tr::tr(phase->text.toUtf8().constData())});
            }};
}

void Workers::start(Lane lane, std::function<void()> work)
{
    if (lane == Lane::Runs) {
        const auto changesDone = std::make_shared<std::promise<void>>();
        pool(Lane::Runs).start([earlier = changesDone->get_future().share()] { earlier.wait(); });
        pool(Lane::Changes).start([changesDone] { changesDone->set_value(); });
    }
    pool(lane).start([lane, work = std::move(work)] {
        // What a read finds is only shown, while the other lanes write files.
        const Language language(lane == Lane::Reads ? Language::OfUser : Language::OfFiles);
        work();
    });
}

} // namespace labgate
