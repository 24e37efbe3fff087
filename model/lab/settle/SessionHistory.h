#pragma once

#include "Sample.h"

#include <QSet>

#include <mutex>

namespace labgate {

/// Tells from sweep to sweep whether a session is still the same one. The daemons give only a rounded age, which
/// by itself would make the time at which a session came up waver. Safe to use from several threads.
class SessionHistory
{
public:
    /// Fills in `since` of each session that is up. It keeps its value exactly, until the session is reset.
    void date(std::vector<Sample> &samples);
    /// The sessions that were seen to be reset again and again after that time, in words.
    QStringList flappingAfter(Clock::time_point start) const;
    /// Whether the last sweep found that BGP session down.
    bool wasDown(const QString &node, const QString &neighbor) const;

private:
    struct Known {
        Uptime uptime;
        Clock::time_point since;
        Clock::time_point resetBefore;
        Clock::time_point resetLast;
        QString flapping;
    };

    mutable std::mutex m_mutex;
    QMap<QString, Known> m_known;
    QSet<std::pair<QString, QString>> m_down;
};

} // namespace labgate
