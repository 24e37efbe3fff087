#pragma once

#include "Sample.h"

namespace labgate {

class Lab;

/// A change can cut a session off in silence, and it then looks up until its dead timer runs out. So after a change,
/// each session that is up must show that it is still heard.
class Liveness
{
public:
    explicit Liveness(Lab &lab);

    /// Forgets every proof.
    void noteChange();
    /// Routing has changed, and with it perhaps the way that BGP sessions take.
    void noteNewRoutes();
    /// Call with every sweep after a change.
    void observe(const std::vector<Sample> &samples);
    /// The sessions that have not been heard yet, in words. Call when all else is quiet.
    Result<QStringList> unproven(const std::vector<Sample> &samples, const std::stop_token &stop);

private:
    struct Watched {
        SampledSession first;
        Clock::time_point since;
        bool heard = false;
    };

    bool answersPing(const SampledSession &session, const std::stop_token &stop);
    Result<QStringList> retransmitting(const std::stop_token &stop);

    Lab &m_lab;
    bool m_hasFirewall;
    Clock::time_point m_changedAt;
    QHash<QString, Watched> m_watched;
};

} // namespace labgate
