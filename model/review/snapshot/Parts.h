#pragma once

#include "NodeState.h"

namespace labgate::review {

/// What can be read, or missed, by itself.
enum class Part {
    None,
    Interfaces,
    Ipv4Routes,
    Ipv6Routes,
    Adjacencies,
    IsisAdjacencies,
    BgpSessions,
    Sent,
    BgpTables
};

Part partOf(const FactKey &key);
QString partLabel(Part part);

/// One router, as far as it could be read. A failure of the kind Invalid is output that was not saved.
struct RouterReading {
    Snapshot seen;
    std::map<Part, Error> failures;
};

/// Reads each part that it can of an FRR router, whose config is known, or of a vendor's. `outside` has the sessions
/// whose routes are read one by one, which without it are all.
RouterReading readRouter(Device &device, const Subject &subject, const std::optional<QSet<QString>> &outside,
                         const RunContext &context);

/// The same for a vendor's device, through its platform's reader.
RouterReading readVendorRouter(Device &device, const RunContext &context);

} // namespace labgate::review
