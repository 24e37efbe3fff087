#include "ForwardingWatch.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/Polling.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>

namespace labgate {

namespace {

/// Beside one subscription for each router, this stays within the usual limit of 1,024 descriptors.
constexpr size_t mostOpenSockets = 128;

} // namespace

ForwardingWatch::ForwardingWatch(Lab &lab)
    : m_lab(lab), m_hops(lab, mostOpenSockets, linkLayerOf(lab)), m_start(lab.clock().now()),
      m_anyNews(epoll_create1(EPOLL_CLOEXEC)), m_atWork(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
}

Result<std::unique_ptr<ForwardingWatch>> ForwardingWatch::start(Lab &lab, const std::vector<Stream> &streams)
{
    std::unique_ptr<ForwardingWatch> watch(new ForwardingWatch(lab));
    LABGATE_TRY(watch->subscribe());
    Verdicts known;
    for (const Stream &stream : streams) {
        const auto arrives = LABGATE_GET(watch->arrives({stream.from}, stream.target, known));
        if (arrives)
            watch->m_followed.push_back({stream});
    }
    watch->m_thread = std::jthread([self = watch.get()](const std::stop_token &stop) {
        while (self->m_outcome && awaitEvent(self->m_anyNews.get(), POLLIN, Clock::now() + std::chrono::hours(1), stop))
            self->m_outcome = self->look();
    });
    return watch;
}

Result<> ForwardingWatch::subscribe()
{
    const auto watch = [this](int descriptor) {
        epoll_event event{EPOLLIN};
        return epoll_ctl(m_anyNews.get(), EPOLL_CTL_ADD, descriptor, &event) == 0
                   ? Result<>()
                   : systemError(Tr::tr("Cannot watch the kernel's routes"));
    };
    LABGATE_TRY(watch(m_atWork.get()));
    for (const Node &node : m_lab.topology().nodes) {
        if (!node.runsFrr())
            continue;
        auto socket = LABGATE_GET(RouteSocket::open(m_lab.host(), node.name));
        LABGATE_TRY(socket.subscribe());
        LABGATE_TRY(watch(socket.descriptor()));
        m_subscriptions.emplace_back(node.name, std::move(socket));
    }
    m_clockClaim = LABGATE_GET(m_lab.clock().awaitReader(m_anyNews.get()));
    return {};
}

Result<ForwardingWatch::Record> ForwardingWatch::finish()
{
    m_thread = {};
    LABGATE_TRY(m_outcome);
    LABGATE_TRY(look());
    m_clockClaim = {};
    // Two ends may have a stream for each of their addresses, of which the worst counts.
    for (const Followed &one : m_followed) {
        const auto key = std::tuple(Spell::Kind::TrafficLost, one.stream.from, one.stream.to);
        if (one.lostFor > Clock::duration::zero())
            m_spells[key] = std::max(m_spells[key], one.lostFor);
    }
    Record record{.movedFor = m_movedFor};
    for (const auto &[key, length] : m_spells) {
        const auto &[kind, node, subject] = key;
        record.spells.push_back({kind, node, subject, std::chrono::ceil<Milliseconds>(length)});
    }
    return record;
}

Result<> ForwardingWatch::look()
{
    eventfd_write(m_atWork.get(), 1);
    const auto rest = qScopeGuard([this] {
        eventfd_t count = 0;
        eventfd_read(m_atWork.get(), &count);
    });
    const Clock::time_point now = m_lab.clock().now();
    std::vector<pollfd> sockets;
    for (const auto &[node, socket] : m_subscriptions)
        sockets.push_back({socket.descriptor(), POLLIN});
    if (poll(sockets.data(), sockets.size(), 0) <= 0)
        return {};
    m_movedFor = std::chrono::ceil<Milliseconds>(now - m_start);
    for (size_t i = 0; i < sockets.size(); ++i) {
        auto &[node, socket] = m_subscriptions[i];
        if (sockets[i].revents == 0)
            continue;
        const KernelNews news = socket.news();
        noteRoutes(node, news, now);
        // A port or an address that goes concerns the neighbours too, which may hear nothing of it behind a switch.
        if (news.hasOtherChanges || news.hasGaps)
            m_decisions.clear();
        m_decisions.remove(node);
    }
    Verdicts known;
    for (Followed &one : m_followed) {
        const auto isFine = LABGATE_GET(arrives({one.stream.from}, one.stream.target, known));
        if (isFine && one.lostAt)
            one.lostFor += now - *one.lostAt;
        one.lostAt = isFine ? std::nullopt : std::optional(one.lostAt.value_or(now));
    }
    return {};
}

void ForwardingWatch::noteRoutes(const QString &node, const KernelNews &news, Clock::time_point now)
{
    auto &routes = m_routes[node];
    for (const RouteEvent &event : news.routes) {
        const auto [known, isNew] = routes.try_emplace(event.prefix, event.isAdded, now);
        if (isNew || known->second.first == event.isAdded)
            continue;
        // What one look saw both go and come took no time that can be told.
        const Spell::Kind kind = event.isAdded ? Spell::Kind::RouteMissing : Spell::Kind::RoutePresent;
        if (const auto length = now - known->second.second; length > Clock::duration::zero())
            m_spells[{kind, node, event.prefix.toString()}] += length;
        known->second = {event.isAdded, now};
    }
    if (news.hasGaps)
        routes.clear();
}

Result<ForwardingWatch::Decision> ForwardingWatch::decisionAt(const Arrival &at, const IpAddress &target)
{
    const QString &node = at.node;
    if (const auto known = m_decisions[node].find({at.vrf, target}); known != m_decisions[node].end())
        return known->second;
    const auto socket = LABGATE_GET(m_hops.socketOf(node));
    const KernelRoute route = socket->lookUp({.target = target}, RouteSocket::Origin::Own, at.vrf);
    Decision decision{route.isLocal};
    for (const NextHop &hop : route.hops) {
        const auto next = LABGATE_GET(m_hops.neighborAt(node, hop, {.target = target}));
        bool isCarried = socket->carries(hop.interface);
        if (isCarried && !next.interface.isEmpty()) {
            const auto far = LABGATE_GET(m_hops.socketOf(next.node));
            isCarried = far->carries(next.interface);
        }
        decision.next.push_back(isCarried ? next : Arrival());
    }
    return m_decisions[node][{at.vrf, target}] = decision;
}

Result<bool> ForwardingWatch::arrives(const Arrival &at, const IpAddress &target, Verdicts &known)
{
    // A node that is met again before its verdict is in lies on a loop.
    const auto [verdict, isNew] = known.try_emplace({at.node, at.vrf, target}, false);
    if (!isNew || at.node.isEmpty())
        return verdict->second;
    const auto decision = LABGATE_GET(decisionAt(at, target));
    for (const Arrival &next : decision.next) {
        bool goesOn = LABGATE_GET(arrives(next, target, known));
        for (const Tunnel &tunnel : next.tunnels)
            goesOn = goesOn && LABGATE_GET(arrives({tunnel.node}, tunnel.target, known));
        if (!goesOn)
            return false;
    }
    return verdict->second = decision.isLocal || !decision.next.empty();
}

} // namespace labgate
