#include "RouterView.h"

#include "NodeState.h"

namespace labgate::review {
namespace {

QString vrfOf(const FactKey &key)
{
    return key.subject.section(" vrf ", 1);
}

/// "ipv4 unicast" is "ipv4Unicast" in FRR's JSON.
bool speaks(const Fact &session, const QString &family)
{
    return session.values["families"].contains(QString(family).remove(' '), Qt::CaseInsensitive);
}

bool isInFamily(const IpPrefix &prefix, const QString &family)
{
    return !family.startsWith(prefix.address.isIpv6() ? "ipv4" : "ipv6");
}

void addCommunities(RouterView::Offer &offer, const Fact &path)
{
    for (const QString &key : {attribute::communities, attribute::largeCommunities, attribute::extendedCommunities}) {
        if (path.values.contains(key))
            offer.communities << path.values[key];
    }
}

} // namespace

std::optional<IpPrefix> prefixOf(const FactKey &key)
{
    const bool isRoute = key.area == Area::Route || key.area == Area::BgpPath || key.area == Area::Advertisement;
    return isRoute ? IpPrefix::parse(key.subject.section(' ', 0, 0)) : std::nullopt;
}

RouterView::Facts RouterView::factsOf(Area area, const QString &node) const
{
    return {m_state.facts.lower_bound({area, node}), m_state.facts.lower_bound({area, node + QChar(1)})};
}

RouterView::Facts RouterView::facts(Area area, const QString &subject) const
{
    return {m_state.facts.lower_bound({area, m_node, subject}),
            m_state.facts.lower_bound({area, m_node, subject + QChar(1)})};
}

const std::pair<const FactKey, Fact> *RouterView::sessionOf(const Statement &statement) const
{
    const QString neighbor = statement.neighbor();
    const auto range = neighbor.contains('/') ? IpPrefix::parse(neighbor) : std::nullopt;
    for (const auto &entry : range ? facts(Area::Session) : facts(Area::Session, inVrf(neighbor, statement.vrf()))) {
        const auto &[key, fact] = entry;
        const auto address = IpAddress::parse(key.subject.section(' ', 0, 0));
        if (key.qualifier == u"BGP" && fact.values[attribute::state] == u"up" && speaks(fact, statement.family()) &&
            (!range || (address && range->contains(*address) && vrfOf(key) == statement.vrf())))
            return &entry;
    }
    return nullptr;
}

const std::map<QString, Values> &RouterView::exchanged(const Statement &statement, Area area) const
{
    if (!std::exchange(m_hasExchanged, true)) {
        for (const Area one : {Area::BgpPath, Area::Advertisement}) {
            for (const auto &[key, fact] : facts(one)) {
                const QString neighbor = key.qualifier.section(' ', 0, 0);
                if (const auto prefix = prefixOf(key))
                    m_exchanged[{one, neighbor, vrfOf(key), prefix->address.isIpv6()}][prefix->toString()] =
                        fact.values;
            }
        }
    }
    const auto *session = sessionOf(statement);
    const QString neighbor = session ? session->first.subject.section(' ', 0, 0) : QString();
    return m_exchanged[{area, neighbor, statement.vrf(), statement.family().startsWith("ipv6")}];
}

const std::map<QString, Values> &RouterView::passed(const Site &site) const
{
    return exchanged(site.statement, site.kind == Site::Kind::Inbound ? Area::BgpPath : Area::Advertisement);
}

RouterView::Offer RouterView::offerFrom(const QString &peer, const Statement &statement) const
{
    Offer offer;
    const auto add = [&](const std::optional<IpPrefix> &prefix, const Values &values) {
        if (prefix && isInFamily(*prefix, statement.family())) {
            offer.prefixes.insert(*prefix);
            if (values.contains(attribute::asPath))
                offer.asPaths << values[attribute::asPath];
        }
    };
    if (peer == m_node) {
        for (const Area area : {Area::Route, Area::BgpPath}) {
            for (const auto &[key, fact] : facts(area)) {
                if (area == Area::BgpPath || statement.neighbor().isEmpty())
                    add(prefixOf(key), fact.values);
                addCommunities(offer, fact);
            }
        }
        return offer;
    }
    for (const auto &[key, fact] : factsOf(Area::Advertisement, peer)) {
        if (fact.peer == m_node)
            add(prefixOf(key), fact.values);
    }
    // FRR 8 does not list the communities that it sends, so those at both ends stand in for them.
    for (const auto &[key, fact] : factsOf(Area::BgpPath, peer)) {
        if (const auto prefix = prefixOf(key); fact.isBest && prefix && offer.prefixes.contains(*prefix))
            addCommunities(offer, fact);
    }
    for (const auto &[prefix, values] : exchanged(statement, Area::BgpPath)) {
        offer.prefixes.insert(*IpPrefix::parse(prefix));
        addCommunities(offer, {values});
    }
    return offer;
}

const RouterView::Offer &RouterView::offerAt(const Site &site) const
{
    const auto *session = sessionOf(site.statement);
    const bool needsSession = !site.statement.neighbor().isEmpty();
    if (site.kind == Site::Kind::Unseen || (needsSession && !session))
        return m_offers[{}];
    const QString peer = site.kind == Site::Kind::Inbound ? session->second.peer : m_node;
    const QString key = QStringList{peer, site.kind == Site::Kind::Inbound ? session->first.subject : QString(),
                                    site.statement.family(), QString::number(needsSession)}
                            .join('\n');
    if (!m_offers.contains(key))
        m_offers[key] = offerFrom(peer, site.statement);
    return m_offers[key];
}

} // namespace labgate::review
