#pragma once

#include "lab/settle/Settling.h"
#include "review/compare/Differences.h"

namespace labgate::review {

/// The things whose mere coming or going can do harm, without their attributes: sessions that are up, traffic that
/// arrives, routes in use, prefixes sent to and taken from each neighbouring node, and forwarding loops.
using Presence = std::map<FactKey, Fact>;

/// Traffic is present twice: as "this service arrives on every branch", and, with this after the service in its
/// qualifier, as "it arrives on some branch". The first shows what is lost, and the second what is let through.
inline const QString onAnyBranch = " on any branch";
/// The qualifier of a route that drops what it attracts.
inline const QString discardQualifier = "discard";

FactKey keyOf(const Session &session);
Presence presenceOf(const Snapshot &snapshot, const std::vector<UpSession> &sessions);

/// A row with one side for each thing that has come or gone.
std::vector<Row> toggledBetween(const Presence &before, const Presence &after);

/// What the two versions of a network agree on. A state between them does harm where it departs from that.
class Agreement
{
public:
    Agreement(Presence before, Presence after) : m_before(std::move(before)), m_after(std::move(after)) {}

    bool bothHave(const FactKey &key) const { return m_before.contains(key) && m_after.contains(key); }
    bool neitherHas(const FactKey &key) const { return !m_before.contains(key) && !m_after.contains(key); }
    /// Whether the row, which has one side, takes away what both versions have or brings what neither has.
    bool isBrokenBy(const Row &row) const;
    /// In how many things a state departs from it.
    qint64 harmIn(const Presence &state) const;
    /// Whether some service arrives from one end at the other in both versions.
    bool bothCarry(const QString &from, const QString &to) const;
    bool hasTraffic() const;
    /// Whether something of an area is gone for good after the change or, if not that, after the rollback.
    bool loses(Area area, bool byChange) const;

private:
    Presence m_before;
    Presence m_after;
};

} // namespace labgate::review
