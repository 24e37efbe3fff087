#include "Settler.h"

#include "Boot.h"
#include "Lab.h"
#include "LabHost.h"
#include "LabNode.h"
#include "core/Tr.h"

#include <QFile>

#include <algorithm>

namespace labgate {
namespace {

std::vector<Session> sessionsIn(const std::vector<Sample> &samples)
{
    std::vector<Session> sessions;
    for (const Sample &sample : samples)
        sessions.insert(sessions.end(), sample.sessions.begin(), sample.sessions.end());
    return sessions;
}

QString firstFew(QStringList items)
{
    constexpr qsizetype count = 5;
    items.removeDuplicates();
    const QString shown = items.mid(0, count).join("; ");
    return items.size() > count ? Tr::tr("%1 (and %2 more)").arg(shown, QString::number(items.size() - count)) : shown;
}

} // namespace

Settler::Settler(Lab &lab) : m_lab(lab), m_clock(lab.clock()), m_map(lab.topology()), m_liveness(lab) {}

/// The mark is a file, so that it also reaches the next process that attaches to the lab.
QString Settler::changeMark() const
{
    return m_lab.host().path(".changed");
}

void Settler::noteChange()
{
    m_changed = true;
    QFile(changeMark()).open(QIODevice::WriteOnly);
}

void Settler::noteBooted()
{
    QFile::remove(changeMark());
}

Result<Settler::Sweep> Settler::sweep(const RunContext &context)
{
    const Topology &topology = m_lab.topology();
    Sweep samples(topology.nodes.size());
    const auto swept =
        forEachParallel(samples.size(), std::min(labParallelism(), samples.size() / 4 + 1), [&](size_t i) -> Result<> {
            const Node &node = topology.nodes[i];
            if (!node.runsFrr())
                return {};
            const auto daemons = m_lab.host().daemons(node.name);
            LABGATE_TRY(daemons);
            auto sample = sampleRouter(**m_lab.node(node.name), *daemons, topology, context.stop);
            if (!sample)
                return sample.error().kind == ErrorKind::Cancelled ? sample.error()
                                                                   : sample.error().withContext(node.name);
            samples[i] = *std::move(sample);
            return {};
        });
    // A dead daemon is left out of the sweep, or is the better explanation of its failure.
    LABGATE_TRY(m_lab.checkAlive());
    LABGATE_TRY(swept);
    m_map.place(samples);
    return samples;
}

bool Settler::compare(const Sweep &samples)
{
    QString routes;
    QString progress;
    for (const Sample &sample : samples) {
        routes += sample.routes + '\n';
        progress += sample.progress + '\n';
    }
    const bool changed = m_changed.exchange(false);
    const bool routingChanged = changed || routes != m_routes;
    if (changed)
        m_liveness.noteChange();
    if (routingChanged) {
        m_retried.clear();
        m_liveness.noteNewRoutes();
    }
    m_liveness.observe(samples);
    if (!routingChanged && progress == m_progress)
        return true;
    m_routes = routes;
    m_progress = progress;
    m_unchangedSince = m_clock.now();
    return false;
}

QStringList Settler::workInHand(const Sweep &samples) const
{
    QStringList work;
    for (size_t i = 0; i < samples.size(); ++i) {
        const QString &node = m_lab.topology().nodes[i].name;
        for (const QString &item : samples[i].moving)
            work << node + ": " + item;
    }
    return work;
}

/// No field says that a BGP session has failed, and its next attempt may be two minutes away. So once all else is
/// quiet, it is told to try now, and has failed if it is still down after that attempt.
Result<QStringList> Settler::retryDownPeers(const Sweep &samples, const RunContext &context)
{
    constexpr Milliseconds startTimer{1100};
    constexpr Milliseconds synRepeated{2300};
    QStringList trying;
    for (size_t i = 0; i < samples.size(); ++i) {
        const QString &node = m_lab.topology().nodes[i].name;
        Milliseconds gap = bgpHeadStart;
        for (const DownPeer &peer : samples[i].downPeers) {
            const QString session = QString("vrf %1 %2").arg(peer.vrf, peer.neighbor);
            if (!m_retried.contains(node + ' ' + session)) {
                LABGATE_TRY(m_clock.pause(std::exchange(gap, Milliseconds(0)), context.stop));
                auto bgpd = (*m_lab.node(node))->vty("bgpd", context.stop);
                LABGATE_TRY(bgpd);
                LABGATE_TRY(bgpd->send("clear bgp " + session));
                m_retried.insert(node + ' ' + session, m_clock.now());
            }
            if (m_clock.since(m_retried[node + ' ' + session]) < (peer.state == u"Connect" ? synRepeated : startTimer))
                trying << Tr::tr("%1: trying the BGP session with %2 again").arg(node, peer.neighbor);
        }
    }
    return trying;
}

QStringList Settler::holds(const Sweep &samples) const
{
    QStringList reasons;
    for (size_t i = 0; i < samples.size(); ++i) {
        if (m_clock.since(m_unchangedSince) < samples[i].hold)
            reasons << m_lab.topology().nodes[i].name + ": " + samples[i].holdReason;
    }
    return reasons;
}

/// Sweeping takes the daemons' time too, and is pointless while one router is known to be at work.
Result<> Settler::awaitOneRouter(const Sweep &samples, Milliseconds step, Milliseconds limit, const RunContext &context)
{
    const auto working = std::ranges::find_if(samples.rbegin(), samples.rend(),
                                              [](const Sample &sample) { return !sample.moving.isEmpty(); });
    for (const auto start = Clock::now(); since(start) < limit;) {
        LABGATE_TRY(m_clock.fastForward(step, context.stop));
        if (working == samples.rend())
            break;
        LabNode &router = **m_lab.node(m_lab.topology().nodes[size_t(samples.rend() - working) - 1].name);
        // The next sweep reports a failure.
        if (const auto now = sampleRouter(router, working->daemons, m_lab.topology(), context.stop);
            !now || now->moving.isEmpty())
            break;
    }
    return {};
}

/// Returns the daemons that were not seen asleep within a second.
Result<QStringList> Settler::awaitSleep(const RunContext &context)
{
    auto busy = m_lab.host().busyDaemons();
    for (const auto start = Clock::now(); busy && !busy->isEmpty() && since(start) < std::chrono::seconds(1);) {
        LABGATE_TRY(pause(Milliseconds(1), context.stop));
        busy = m_lab.host().busyDaemons(*busy);
    }
    LABGATE_TRY(busy);
    for (QString &daemon : *busy)
        daemon = Tr::tr("%1 is busy").arg(daemon);
    return busy;
}

Result<std::vector<Session>> Settler::settle(const RunContext &context, Milliseconds timeout)
{
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_for(Milliseconds(20))) {
        if (context.stop.stop_requested())
            return cancelled();
    }
    const auto start = m_clock.now();
    const auto realStart = Clock::now();
    std::optional<std::vector<Session>> sessions;
    QString reported;
    QStringList lastSeen;
    for (bool wasQuiet = false;;) {
        const auto sweepStart = Clock::now();
        const auto samples = sweep(context);
        LABGATE_TRY(samples);
        const Milliseconds sweepTook = since(sweepStart);
        if (auto current = sessionsIn(*samples); current != sessions)
            context.report(event::SessionsSeen{*(sessions = std::move(current))});

        const bool unchanged = compare(*samples);
        Result<QStringList> moving = workInHand(*samples);
        if (moving->isEmpty() && unchanged)
            LABGATE_TRY(moving = retryDownPeers(*samples, context));
        if (moving->isEmpty())
            moving = holds(*samples);
        if (moving->isEmpty() && unchanged && QFile::exists(changeMark()))
            LABGATE_TRY(moving = m_liveness.unproven(*samples, context.stop));
        if (moving->isEmpty() && wasQuiet && unchanged && !m_changed) {
            QFile::remove(changeMark());
            context.report(event::Settled{m_clock.since(start)});
            return *sessions;
        }
        if (moving->isEmpty())
            LABGATE_TRY(moving = awaitSleep(context));
        wasQuiet = moving->isEmpty();

        lastSeen = wasQuiet ? lastSeen : *moving;
        // A fast-forwarded clock may also be standing still.
        if (m_clock.since(start) > timeout || since(realStart) > 4 * timeout + std::chrono::minutes(1)) {
            return Error{Tr::tr("The lab did not settle within %1. Still moving: %2.")
                             .arg(formatDuration(timeout),
                                  lastSeen.isEmpty() ? Tr::tr("routes keep changing") : firstFew(lastSeen))};
        }
        if (wasQuiet)
            continue;
        if (!moving->contains(reported))
            context.report(event::StillMoving{reported = moving->front()});
        // A long wait needs no fine steps. The limit keeps the sessions that listeners see fresh.
        const Milliseconds step = std::clamp(since(realStart) / 100, Milliseconds(10), Milliseconds(200));
        LABGATE_TRY(
            awaitOneRouter(*samples, std::max(step, sweepTook), std::max(Milliseconds(250), 10 * sweepTook), context));
    }
}

Result<std::vector<Session>> Settler::sessions(const RunContext &context)
{
    const auto samples = sweep(context);
    LABGATE_TRY(samples);
    return sessionsIn(*samples);
}

} // namespace labgate
