#pragma once

#include "CheckRunner.h"
#include "Observation.h"

#include <mutex>

namespace labgate {

/// What a run knows to exist, or to have existed. A check may pass by an object's absence only if the object is known,
/// which catches a misspelt name. Safe to use from several threads.
class KnownNames
{
public:
    /// The baseline is the network before the change under test, and must outlive this object.
    explicit KnownNames(const Topology &baseline) : m_baseline(baseline) {}

    void note(const std::vector<NamedObject> &present);
    void note(const std::vector<Session> &sessions);

    /// Fails, suggesting the nearest name, unless the object was noted or is in the baseline or on the target.
    Result<> check(const NamedObject &missing, const Target &target, const RunContext &context);

private:
    const Topology &m_baseline;
    std::mutex m_mutex;
    /// By kind, node and VRF.
    std::map<std::tuple<NamedObject::Kind, QString, QString>, QSet<QString>> m_seen;
};

} // namespace labgate
