#pragma once

#include "Presence.h"
#include "Timeline.h"
#include "review/snapshot/Observing.h"
#include "review/snapshot/Traffic.h"

#include <set>

namespace labgate::review {

/// Takes the nodes of a settled lab from one config to the other, a step at a time, and looks at the network after
/// each. Between begin() and end(), BGP's ties are broken by router id, so that a state does not depend on the way to
/// it.
class Stepper
{
public:
    /// What is known of the lab at one moment.
    struct Look {
        Snapshot state;
        Presence presence;
        /// When each session that is up came up.
        std::map<FactKey, Clock::time_point> upSince;
    };

    Stepper(Lab &lab, const std::vector<DeviceChange> &deviceChanges, const TrafficPlan &plan, const Facts &baseline,
            std::optional<Milliseconds> settleTimeout, const RunContext &context);

    /// `state` is what the lab has just been seen to be.
    Result<> begin(const Snapshot &state);
    Result<> end() { return m_ties.letGo(m_context); }

    /// Adds a frame for each step, also if a later one fails.
    Result<> walk(const DeviceChange &deviceChange, Direction direction, std::vector<Frame> &frames);
    /// Sends all of each node's commands at once, and looks only at the end.
    Result<> jump(const std::vector<std::pair<const DeviceChange *, Direction>> &moves);

    const Look &now() const { return m_now; }

private:
    Result<Frame> take(const Step &step, std::optional<ConfigTree> config);
    Result<> letTimersRest();
    /// Gives the reason if the lab does not settle.
    Result<std::optional<QString>> settle(Settling settling);
    enum class Probing { IfNeeded, Always };
    Result<Look> look(Probing probing);
    Result<Look> withSessions(Snapshot state);

    Lab &m_lab;
    const TrafficPlan &m_plan;
    const Facts &m_baseline;
    const std::optional<Milliseconds> m_timeout;
    const RunContext &m_context;
    std::vector<Subject> m_subjects;
    TieBreak m_ties;
    Look m_now;
    /// The BGP sessions that were up at some look.
    std::set<FactKey> m_bgpSessions;
    bool m_hasIsis = false;
    bool m_hasJustMoved = false;
};

} // namespace labgate::review
