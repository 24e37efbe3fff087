#include "SessionHistory.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate {

void SessionHistory::date(std::vector<Sample> &samples)
{
    const std::lock_guard lock(m_mutex);
    m_down.clear();
    for (Sample &sample : samples) {
        for (SampledSession &session : sample.sessions) {
            if (!session.up && session.protocol == u"bgp")
                m_down.insert({session.node, session.neighbor});
            if (!session.up)
                continue;
            const Uptime &seen = session.uptime;
            const Clock::time_point estimate = seen.earliest + (seen.latest - seen.earliest) / 2;
            auto known = m_known.find(session.key());
            if (known == m_known.end()) {
                known = m_known.insert(session.key(), {seen, estimate});
            } else if (seen.readAt < known->uptime.readAt) {
                // Another thread's sweep has overtaken this one.
            } else if (seen.serial == known->uptime.serial && seen.earliest <= known->uptime.latest) {
                known->uptime.latest = std::min(known->uptime.latest, seen.latest);
                known->uptime.readAt = seen.readAt;
            } else {
                const auto since = std::max({estimate, known->uptime.readAt, known->since + Milliseconds(1)});
                *known = {seen, since, known->resetLast, since,
                          Tr::tr("%1: %2 keeps being reset").arg(session.node, session.title())};
            }
            session.since = known->since;
        }
    }
}

QStringList SessionHistory::flappingAfter(Clock::time_point start) const
{
    const std::lock_guard lock(m_mutex);
    QStringList flapping;
    for (const Known &known : m_known) {
        if (known.resetBefore > start)
            flapping << known.flapping;
    }
    return flapping;
}

bool SessionHistory::wasDown(const QString &node, const QString &neighbor) const
{
    const std::lock_guard lock(m_mutex);
    return m_down.contains({node, neighbor});
}

} // namespace labgate
