#pragma once

#include "Snapshot.h"
#include "review/coverage/Policies.h"

#include <QSet>

#include <ranges>
#include <set>

namespace labgate::review {

/// A snapshot, as seen from one router.
class RouterView
{
public:
    using Facts = std::ranges::subrange<std::map<FactKey, Fact>::const_iterator>;

    /// The routes that a filter is asked about.
    struct Offer {
        std::set<IpPrefix> prefixes;
        QSet<QString> asPaths;
        /// Of each route and kind, all its communities in one text.
        QSet<QString> communities;
    };

    RouterView(const Snapshot &state, QString node) : m_state(state), m_node(std::move(node)) {}

    const QString &node() const { return m_node; }
    Facts facts(Area area) const { return factsOf(area, m_node); }
    Facts facts(Area area, const QString &subject) const;

    /// The BGP session that the line configures, if it is up and speaks the line's address family.
    const std::pair<const FactKey, Fact> *sessionOf(const Statement &statement) const;
    /// The routes that have passed to (Advertisement) or from (BgpPath) the line's neighbour, by prefix.
    const std::map<QString, Values> &exchanged(const Statement &statement, Area area) const;
    /// The same for the direction that the site filters.
    const std::map<QString, Values> &passed(const Site &site) const;
    const Offer &offerAt(const Site &site) const;

private:
    Facts factsOf(Area area, const QString &node) const;
    Offer offerFrom(const QString &peer, const Statement &statement) const;

    const Snapshot &m_state;
    QString m_node;
    mutable std::map<QString, Offer> m_offers;
    mutable std::map<std::tuple<Area, QString, QString, bool>, std::map<QString, Values>> m_exchanged;
    mutable bool m_hasExchanged = false;
};

/// The prefix of a fact about a route, without its VRF.
std::optional<IpPrefix> prefixOf(const FactKey &key);

} // namespace labgate::review
