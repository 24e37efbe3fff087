#include "Comparison.h"

#include "device/ReadOnly.h"
#include "device/remote/TestbedDevices.h"
#include "lab/Lab.h"
#include "lab/boot/Boot.h"
#include "review/snapshot/NodeState.h"
#include "review/snapshot/Observing.h"
#include "review/snapshot/Parts.h"
#include "review/snapshot/RouterView.h"
#include "state/Frr.h"
#include "topology/Stub.h"
#include "topology/configs/FrrConfigScan.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace labgate::review {
namespace {

/// By router, the sessions with peers outside the twin, as their facts' subjects.
using OutsidePeers = QHash<QString, QSet<QString>>;

bool isOverlayRoute(const FactKey &key)
{
    return key.area == Area::BgpPath && (key.subject.startsWith("EVPN ") || key.subject.startsWith("VPN "));
}

/// A port may have another name in the twin, so a gateway's address stands alone.
QString withoutPorts(const QString &nextHops)
{
    return sortedList(mapped(nextHops.split(", "), [](const QString &hop) {
        QStringList words = hop.split(' ');
        if (IpAddress::parse(words.front()) && words.size() > 1)
            words.removeAt(1);
        return words.join(' ');
    }));
}

/// Only what a twin is meant to share with production.
Fact comparable(const FactKey &key, Fact fact, const Snapshot &twin)
{
    fact.peer = twin.owners.value(fact.peer, fact.peer);
    for (const QString &name :
         QStringList{attribute::via, attribute::selected, "hold time", "MTU", attribute::addresses})
        fact.values.remove(name);
    if (key.area == Area::Route && fact.values[attribute::protocol] == u"connected")
        fact.values = {{attribute::protocol, "connected"}};
    else if (key.area == Area::Route)
        fact.values[attribute::nextHop] = withoutPorts(fact.values[attribute::nextHop]);
    return fact;
}

class Comparer
{
public:
    Comparer(Comparison &comparison, const Snapshot &twin, const Snapshot &production,
             const std::set<std::pair<QString, Part>> &read)
        : m_comparison(comparison), m_twin(twin), m_production(production), m_read(read)
    {
    }

    void run()
    {
        std::set<FactKey> keys;
        for (const Snapshot *side : {&m_twin, &m_production}) {
            for (const auto &[key, fact] : side->facts) {
                if (m_read.contains({key.node, partOf(key)}))
                    keys.insert(key);
            }
        }
        for (const FactKey &key : keys)
            compare(key);
        removeTies(m_comparison.rows, m_twin, m_production);
        std::set<std::pair<QString, QString>> routes;
        for (const Row &row : m_comparison.rows) {
            if (row.key.area == Area::Session)
                --m_comparison.sessions.agreeing;
            else if (row.key.area != Area::Interface)
                routes.emplace(row.key.node, row.key.subject);
        }
        m_comparison.routes.all = std::ssize(m_routes);
        m_comparison.routes.agreeing =
            std::ranges::count_if(m_routes, [&](const auto &one) { return !routes.contains(one); });
        m_comparison.sessions.agreeing += m_comparison.sessions.all;
        if (!m_management.isEmpty())
            m_comparison.remarks << Tr::tr("The twin has no management network, so these routes are left out: %1.")
                                        .arg(fewOf(m_management, 6));
    }

private:
    bool isOfManagement(const FactKey &key, const Fact &route) const
    {
        static const QRegularExpression port(R"((?:^| )(eth0|mgmt[\w/]*|management\w*|docker0|fxp0\.0)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression vrf(R"((?i) vrf (mgmt([_-]\w+)?|management)\z)");
        const QString interface = port.match(route.values[attribute::nextHop]).captured(1);
        const bool isOwn = QStringList{"connected", "kernel"}.contains(route.values[attribute::protocol]);
        return key.subject.contains(vrf) ||
               (isOwn && !interface.isEmpty() && !m_twin.find({Area::Interface, key.node, interface}));
    }

    void compare(const FactKey &key)
    {
        const Fact *twin = m_twin.find(key);
        const Fact *real = m_production.find(key);
        if (key.area == Area::Route && !twin && isOfManagement(key, *real)) {
            m_management << key.node + ' ' + key.subject;
            return;
        }
        Row row{key};
        if (twin)
            row.before = comparable(key, *twin, m_twin);
        if (real)
            row.after = comparable(key, *real, m_twin);
        if (key.area == Area::Route || key.area == Area::Advertisement || isOverlayRoute(key)) {
            m_routes.emplace(key.node, key.subject);
        } else if (key.area == Area::Session) {
            ++m_comparison.sessions.all;
            // A summary tells no more than the state.
            if (twin && real && (real->values.size() == 1 || twin->values.size() == 1)) {
                row.before->values = {{attribute::state, twin->values[attribute::state]}};
                row.after->values = {{attribute::state, real->values[attribute::state]}};
            }
        } else if (!twin || !real || (key.area == Area::BgpPath && !isUsed(*twin) && !isUsed(*real))) {
            // Machines have interfaces of their own, and a path that only one side has shows in its route.
            return;
        } else if (key.area == Area::BgpPath) {
            m_routes.emplace(key.node, key.subject);
        }
        if (!twin || !real || row.before->values != row.after->values)
            m_comparison.rows.push_back(std::move(row));
    }

    static bool isUsed(const Fact &path) { return path.values[attribute::selected] == u"yes"; }

    Comparison &m_comparison;
    const Snapshot &m_twin;
    const Snapshot &m_production;
    const std::set<std::pair<QString, Part>> &m_read;
    /// By node and subject.
    std::set<std::pair<QString, QString>> m_routes;
    QStringList m_management;
};

/// Sorts what could not be read of a router by whether the twin has anything that needs it.
void noteFailures(const RouterReading &reading, const QString &node, const Snapshot &twin, Comparison &comparison)
{
    std::set<Part> needed{Part::Ipv4Routes};
    bool hasPaths = false;
    for (const Area area : {Area::Session, Area::Route, Area::BgpPath}) {
        for (auto fact = twin.facts.lower_bound({area, node});
             fact != twin.facts.end() && fact->first.area == area && fact->first.node == node; ++fact) {
            hasPaths |= area == Area::BgpPath;
            if (area != Area::BgpPath || isOverlayRoute(fact->first))
                needed.insert(partOf(fact->first));
        }
    }
    for (const auto &[part, error] : reading.failures) {
        const bool isNotSaved = error.kind == ErrorKind::Invalid;
        if (needed.contains(part) || !isNotSaved)
            comparison.unread << node + ": " + error.message;
        else if (part == Part::BgpTables && hasPaths)
            comparison.remarks << Tr::tr("The BGP attributes on %1 are not compared: %2").arg(node, error.message);
        else if (part == Part::Sent)
            comparison.remarks << Tr::tr("What %1 sends to outside peers is not compared prefix by prefix: %2")
                                      .arg(node, error.message);
    }
}

/// Between routers, what is sent shows at the receiver. Toward outside peers only the sender can show it.
void keepSentToOutside(Snapshot &state, const OutsidePeers &outside)
{
    for (auto &[key, fact] : state.facts) {
        if (key.area == Area::Session && !outside.value(key.node).contains(key.subject))
            fact.values.remove(attribute::sentPrefixes);
    }
    std::erase_if(state.facts, [&](const auto &entry) {
        const FactKey &key = entry.first;
        return key.area == Area::Advertisement &&
               !outside.value(key.node).contains(inVrf(key.qualifier, key.subject.section(" vrf ", 1)));
    });
}

/// Leaves of a node what FRR and a vendor's software have in common: sessions' states, and routes' protocols and
/// gateways. Interfaces have other names there, and a BGP route shows its own next hop and not what that resolves to.
void keepCommonGround(Snapshot &state, const QString &node, bool isTwin)
{
    std::map<FactKey, Fact> kept;
    const RouterView router(state, node);
    for (const auto &[key, session] : router.facts(Area::Session)) {
        FactKey plain = key;
        plain.qualifier = key.qualifier.section(' ', 0, 0);
        if (QStringList{"BGP", "OSPF", "IS-IS"}.contains(plain.qualifier) &&
            kept[plain].values[attribute::state] != u"down")
            kept[plain] = {{{attribute::state, session.values[attribute::state]}}, session.peer, session.remark};
    }
    for (auto [key, route] : router.facts(Area::Route)) {
        const QString protocol = route.values[attribute::protocol];
        QStringList hops;
        for (const auto &entry : router.facts(Area::BgpPath, key.subject)) {
            if (isTwin && protocol == u"bgp" && entry.second.values[attribute::selected] == u"yes")
                hops << entry.second.values[attribute::nextHop];
        }
        hops.removeIf([](const QString &hop) { return !IpAddress::parse(hop) || isLinkLocal(hop); });
        route.values = {{attribute::protocol, protocol},
                        {attribute::nextHop, hops.isEmpty() ? route.values[attribute::nextHop] : sortedList(hops)}};
        kept[key] = route;
    }
    std::erase_if(state.facts, [&](const auto &entry) { return entry.first.node == node; });
    state.facts.merge(kept);
}

Result<Snapshot> observeTwin(Lab &lab, const std::vector<Subject> &subjects, const OutsidePeers &outside,
                             const RunContext &context)
{
    LABGATE_TRY(lab.settle(context));
    Snapshot twin = LABGATE_GET(takeLabSnapshot(lab, subjects, context));
    const RunContext quiet = context.silent();
    for (const QString &router : outside.keys()) {
        NodeReader reader(**lab.device(router), quiet);
        LABGATE_TRY(readBgpSessions(reader));
        for (const auto &[key, session] : reader.seen.facts) {
            if (const Fact *known = twin.find(key); known && known->values[attribute::state] == u"up")
                twin.facts[key].values = session.values;
        }
    }
    keepSentToOutside(twin, outside);
    return twin;
}

} // namespace

Outcome Comparison::outcome() const
{
    return !rows.empty() ? Outcome::Failed : !unread.isEmpty() || routes.all == 0 ? Outcome::Error : Outcome::Passed;
}

QString Comparison::headline() const
{
    const QString counts = Tr::tr("%L1 of %L2 routes agree, and %L3 of %L4 session ends")
                               .arg(routes.agreeing)
                               .arg(routes.all)
                               .arg(sessions.agreeing)
                               .arg(sessions.all);
    return unread.isEmpty() ? counts : Tr::tr("%1, but not all could be read").arg(counts);
}

Result<Comparison> compareWithProduction(Lab &lab, DeviceSet &production, const QString &source,
                                         const RunContext &context)
{
    const Topology &topology = lab.topology();
    std::vector<Subject> subjects = labSubjectsOf(topology);
    OutsidePeers outside;
    for (const Node &node : topology.nodes) {
        for (const StubSession &session : node.stub ? node.stub->sessions : std::vector<StubSession>())
            outside[session.router] << inVrf(session.far.name, session.far.vrf);
    }
    Snapshot twin = LABGATE_GET(observeTwin(lab, subjects, outside, context));
    std::erase_if(subjects, [&](const Subject &subject) { return topology.node(subject.node)->type != NodeType::Frr; });
    if (subjects.empty())
        return badInput(Tr::tr("The topology has no FRR router to compare."));

    context.report(event::PhaseBegan{Tr::tr("Reading production")});
    Comparison comparison{source, QDateTime::currentDateTimeUtc()};
    QStringList names = mapped(subjects, &Subject::node);
    names.removeIf([&](const QString &name) { return !production.device(name); });
    production.prepare(names, context);
    std::vector<RouterReading> readings(subjects.size());
    constexpr size_t atOnce = 32;
    LABGATE_TRY(forEachParallel(subjects.size(), atOnce, [&](size_t i) -> Result<> {
        const auto device = production.device(subjects[i].node);
        if (device)
            readings[i] = readRouter(**device, subjects[i], outside.value(subjects[i].node), context.silent());
        for (int part = int(Part::Interfaces); !device && part <= int(Part::BgpTables); ++part)
            readings[i].failures[Part(part)] = Error{device.error().message};
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));

    Snapshot real;
    QStringList vendors;
    std::set<std::pair<QString, Part>> read;
    for (size_t i = 0; i < subjects.size(); ++i) {
        if (const auto device = production.device(subjects[i].node); device && !(*device)->vendorPlatform().isEmpty()) {
            keepCommonGround(twin, subjects[i].node, true);
            keepCommonGround(readings[i].seen, subjects[i].node, false);
            readings[i].failures.erase(Part::Sent);
            vendors << subjects[i].node;
        }
        noteFailures(readings[i], subjects[i].node, twin, comparison);
        real.facts.merge(readings[i].seen.facts);
        real.speakers.insert(readings[i].seen.speakers);
        for (int part = int(Part::Interfaces); part <= int(Part::BgpTables); ++part) {
            if (!readings[i].failures.contains(Part(part)))
                read.emplace(subjects[i].node, Part(part));
        }
    }
    if (!vendors.isEmpty())
        comparison.remarks << Tr::tr("These do not run FRR, so only sessions' states and routes' protocols and "
                                     "gateways are compared: %1.")
                                  .arg(fewOf(vendors, 6));
    keepSentToOutside(real, outside);
    if (const auto *saved = dynamic_cast<const TestbedDevices *>(&production);
        saved && saved->testbed().isSavedOutput) {
        QStringList others = saved->testbed().deviceNames();
        others.removeIf([&](const QString &name) { return names.contains(name, Qt::CaseInsensitive); });
        if (!others.isEmpty())
            comparison.remarks << Tr::tr("The twin has no router for: %1.").arg(fewOf(others, 6));
    }
    comparison.unread.removeDuplicates();
    Comparer(comparison, twin, real, read).run();
    comparison.takeOvers = findTakeOvers(topology, comparison.rows, real, twin);
    return comparison;
}

} // namespace labgate::review
