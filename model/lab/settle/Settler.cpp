#include "Settler.h"

#include "Round.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/boot/Boot.h"
#include "lab/boot/KernelSetup.h"
#include "lab/faults/Faults.h"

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

} // namespace

Settler::Settler(Lab &lab) : m_lab(lab), m_clock(lab.clock()), m_map(lab.topology()), m_liveness(lab) {}

/// The mark is a file, so that it also reaches the next process that attaches to the lab.
QString Settler::changeMark() const
{
    return m_lab.host().path(".changed");
}

/// Holds the proof of the last round in which nothing moved, for the next process too.
QString Settler::proofFile() const
{
    return m_lab.host().path(".stays");
}

/// Grows by a byte with each change, whichever process makes it.
QString Settler::changeTally() const
{
    return m_lab.host().path(".changes");
}

qint64 Settler::changeCount() const
{
    return QFile(changeTally()).size();
}

void Settler::noteChange()
{
    m_changed = true;
    if (QFile tally(changeTally()); tally.open(QIODevice::Append))
        tally.putChar('.');
    QFile(changeMark()).open(QIODevice::WriteOnly);
}

void Settler::noteBooted()
{
    QFile::remove(changeMark());
}

Result<Sample> Settler::sample(size_t node, const RunContext &context)
{
    const QString &name = m_lab.topology().nodes[node].name;
    if (!m_lab.topology().nodes[node].runsFrr())
        return Sample();
    const auto daemons = LABGATE_GET((*m_lab.node(name))->daemons());
    auto sample = sampleRouter(**m_lab.node(name), daemons, m_lab.topology(), context.stop);
    if (!sample && sample.error().kind != ErrorKind::Cancelled)
        return sample.error().withContext(name);
    return sample;
}

Result<Settler::Sweep> Settler::sweep(const RunContext &context)
{
    Sweep samples(m_lab.topology().nodes.size());
    const auto swept =
        forEachParallel(samples.size(), std::min(labParallelism(), samples.size() / 4 + 1), [&](size_t i) -> Result<> {
            auto one = LABGATE_GET(sample(i, context));
            samples[i] = std::move(one);
            return {};
        });
    // A dead daemon is left out of the sweep, or is the better explanation of its failure.
    LABGATE_TRY(m_lab.checkAlive());
    LABGATE_TRY(swept);
    m_map.place(samples);
    m_history.date(samples);
    return samples;
}

bool Settler::compare(const Sweep &samples)
{
    QString routes;
    QString progress;
    for (const Sample &sample : samples) {
        routes += sample.routes + '\n';
        progress += sample.progress + '\n';
        for (const SampledSession &session : sample.sessions) {
            if (session.up) {
                routes += ' ' + session.protocol + session.neighbor;
                progress += session.progress;
            }
        }
    }
    const bool changed = m_changed.exchange(false);
    const bool routingChanged = changed || routes != m_routes;
    if (changed)
        m_liveness.noteChange();
    if (routingChanged) {
        m_retried.clear();
        m_opening.clear();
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

/// A session may go on opening for ever, as when its peer takes the connection and then hears nothing. Should it come
/// up after all, that breaks the round.
void Settler::giveUpOnStuckSessions(Sweep &samples)
{
    for (Sample &sample : samples) {
        for (const SampledSession &session : sample.sessions) {
            if (session.up || session.work.isEmpty())
                continue;
            auto opening = m_opening.find(session.key());
            if (opening == m_opening.end())
                opening = m_opening.insert(session.key(), {m_clock.now()});
            opening->patience = std::max(opening->patience, session.patience);
            if (m_clock.since(opening->since) > opening->patience)
                sample.moving.removeOne(session.work);
        }
    }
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
                auto bgpd = LABGATE_GET((*m_lab.node(node))->vty("bgpd", context.stop));
                LABGATE_TRY(bgpd.send("clear bgp " + session));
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
Result<> Settler::awaitOneRouter(const Sweep &samples, Milliseconds step, Milliseconds limit, Clock::time_point start,
                                 const RunContext &context)
{
    const auto working = std::ranges::find_if(samples.rbegin(), samples.rend(),
                                              [](const Sample &sample) { return !sample.moving.isEmpty(); });
    for (const auto realStart = Clock::now(); since(realStart) < limit;) {
        // A slow machine takes long steps. They must not use up the time-out, which is in lab time.
        const Milliseconds labStep = std::clamp(m_clock.since(start) / 8, Milliseconds(500), Milliseconds(5000));
        LABGATE_TRY(m_clock.fastForward(step, labStep, context.stop));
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

/// `sinceQuiet` is a fresh sweep of a lab that was quiet before. If it shows no change, no second one is needed.
Result<Settler::Quiet> Settler::awaitQuiet(const RunContext &context, Milliseconds timeout,
                                           std::optional<Sweep> sinceQuiet)
{
    const auto start = m_clock.now();
    const auto realStart = Clock::now();
    std::optional<std::vector<Session>> sessions;
    QString reported;
    QStringList lastSeen;
    for (bool wasQuiet = sinceQuiet.has_value();;) {
        const auto sweepStart = Clock::now();
        const qint64 changes = changeCount();
        auto samples = LABGATE_GET(sinceQuiet ? *std::exchange(sinceQuiet, {}) : sweep(context));
        const Milliseconds sweepTook = since(sweepStart);
        if (auto current = sessionsIn(samples); current != sessions)
            context.report(event::SessionsSeen{*(sessions = std::move(current))});

        const bool unchanged = compare(samples);
        giveUpOnStuckSessions(samples);
        Result<QStringList> moving = workInHand(samples);
        if (moving->isEmpty() && unchanged)
            LABGATE_TRY(moving = retryDownPeers(samples, context));
        if (moving->isEmpty())
            moving = holds(samples);
        if (moving->isEmpty() && unchanged && QFile::exists(changeMark()))
            LABGATE_TRY(moving = m_liveness.unproven(samples, context.stop));
        if (moving->isEmpty() && wasQuiet && unchanged && !m_changed) {
            QFile::remove(changeMark());
            return Quiet{std::move(samples), changes};
        }
        if (moving->isEmpty())
            LABGATE_TRY(moving = awaitSleep(context));
        wasQuiet = moving->isEmpty();

        lastSeen = wasQuiet ? lastSeen : *moving;
        // A fast-forwarded clock may also be standing still.
        if (m_clock.since(start) > timeout || since(realStart) > 4 * timeout + std::chrono::minutes(1))
            return Quiet{.moving = lastSeen.isEmpty() ? QStringList{Tr::tr("routes keep changing")} : lastSeen};
        if (wasQuiet)
            continue;
        if (!moving->contains(reported))
            context.report(event::StillMoving{reported = moving->front()});
        // A long wait needs no fine steps. The limit keeps the sessions that listeners see fresh.
        const Milliseconds step = std::clamp(since(realStart) / 100, Milliseconds(10), Milliseconds(200));
        LABGATE_TRY(awaitOneRouter(samples, std::max(step, sweepTook), std::max(Milliseconds(250), 10 * sweepTook),
                                   start, context));
    }
}

/// Returns the sweep at its end.
Result<Settler::Sweep> Settler::runThrough(Round &round, const RunContext &context)
{
    const Milliseconds length = round.length();
    context.report(event::StillMoving{(m_clock.speed() > 1 ? Tr::tr("checking that nothing moves for %1 of lab time")
                                                           : Tr::tr("checking that nothing moves for %1, in real time"))
                                          .arg(formatDuration(length))});
    const Milliseconds step = round.watchEvery();
    const auto start = m_clock.now();
    while (length - m_clock.since(start) > step) {
        LABGATE_TRY(m_clock.skip(step, context.stop));
        for (const size_t node : round.watchedNodes()) {
            const auto seen = sample(node, context);
            LABGATE_TRY(m_lab.checkAlive());
            LABGATE_TRY(seen);
            round.compare(node, *seen);
        }
    }
    LABGATE_TRY(m_clock.skip(length - m_clock.since(start), context.stop));
    auto samples = sweep(context);
    LABGATE_TRY(samples);
    for (size_t node = 0; node < samples->size(); ++node)
        round.compare(node, (*samples)[node]);
    return samples;
}

bool Settler::isNeeded(const Round &round) const
{
    // Whether a session outlives a round on a lossy link is chance, on which no verdict may depend.
    if (round.length() == Milliseconds(0) || m_lab.faults().hasRandomLoss())
        return false;
    const auto proof = readFile(proofFile());
    return !proof || !round.isCoveredBy(*proof);
}

Result<Settler::SettleReport> Settler::settle(const RunContext &context, Milliseconds timeout, Settling settling)
{
    // What moves late breaks one round, and what follows from that perhaps another.
    constexpr int mostRounds = 3;
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_for(Milliseconds(20))) {
        if (context.stop.stop_requested())
            return cancelled();
    }
    LABGATE_TRY(awaitDevices(m_lab, context.stop));
    LABGATE_TRY(announceServers(m_lab, context.stop));
    const auto start = m_clock.now();
    auto quiet = awaitQuiet(context, timeout);
    Milliseconds took = m_clock.since(start);
    QStringList moved;
    for (int rounds = 0;;) {
        LABGATE_TRY(quiet);
        if (!quiet->moving.isEmpty()) {
            return SettleReport{
                .unsettled =
                    Tr::tr("The lab did not settle within %1. Still moving: %2.")
                        .arg(formatDuration(timeout),
                             capped(distinct(m_history.flappingAfter(start) + moved + quiet->moving), 5).join("; "))};
        }
        const SettleReport settled{sessionsIn(quiet->samples)};
        Round round(m_lab.topology(), std::move(quiet->samples), m_clock.now(), quiet->changeCount);
        if (settling == Settling::Quiet || !isNeeded(round)) {
            context.report(event::Settled{took});
            return settled;
        }

        if (rounds == mostRounds) {
            return SettleReport{
                .unsettled =
                    Tr::tr("The lab does not stay settled: something moved in or after each of %1 "
                           "rounds of %2. Last of all: %3.")
                        .arg(QString::number(mostRounds), formatDuration(round.length()),
                             moved.isEmpty() ? Tr::tr("routes keep changing") : capped(distinct(moved), 5).join("; "))};
        }
        auto last = LABGATE_GET(runThrough(round, context));
        // After a change by another thread or process, the round proves nothing either way.
        const bool isUndisturbed = changeCount() == quiet->changeCount;
        moved = isUndisturbed ? round.moved() : QStringList();
        if (isUndisturbed && moved.isEmpty())
            LABGATE_TRY(writeFile(proofFile(), round.proof()));
        rounds += isUndisturbed ? 1 : 0;
        quiet = awaitQuiet(context, timeout, std::move(last));
        if (!isUndisturbed || !moved.isEmpty())
            took = m_clock.since(start);
    }
}

Result<std::vector<UpSession>> Settler::upSessions(const RunContext &context)
{
    const auto samples = LABGATE_GET(sweep(context));
    std::vector<UpSession> up;
    for (const Sample &sample : samples) {
        for (const SampledSession &session : sample.sessions) {
            if (session.up)
                up.push_back({session, session.since});
        }
    }
    return up;
}

Result<bool> Settler::isHalfOpen(const QString &node, const QString &neighbor, const RunContext &context)
{
    if (!m_history.wasDown(node, neighbor))
        return false;
    const auto now = LABGATE_GET(sessions(context));
    return std::ranges::none_of(now, [&](const Session &session) {
        return session.up && session.protocol == u"bgp" && session.node == node && session.neighbor == neighbor;
    });
}

Result<std::vector<Session>> Settler::sessions(const RunContext &context)
{
    const auto samples = LABGATE_GET(sweep(context));
    return sessionsIn(samples);
}

} // namespace labgate
