#pragma once

#include "Sample.h"

namespace labgate {

/// Places sessions in the topology, and reads from both ends what one alone does not show.
class SessionMap
{
public:
    explicit SessionMap(const Topology &topology);

    /// Fills in `peerNode`, `interface` and, where the other end shows the cause, `reason`.
    /// Holds a sample whose router has yet to read what another has sent. A BGP session that is half open counts as
    /// down at both ends. There is one sample for each node of the topology.
    void place(std::vector<Sample> &samples) const;
    /// Fills in `peerNode` and `interface` from the topology alone.
    void locate(SampledSession &session) const;

private:
    bool shareLink(const SampledSession &one, const SampledSession &other) const;
    /// Null unless exactly one of the peer's sessions can be it.
    const SampledSession *farEnd(const SampledSession &session, const Sample &peer) const;
    void explain(SampledSession &session, const Sample &peer) const;

    const Topology &m_topology;
    std::map<IpAddress, QString> m_owners;
};

} // namespace labgate
