#include "Round.h"

#include "core/Tr.h"

#include <QCryptographicHash>

#include <algorithm>

namespace labgate {
namespace {

QMap<QString, const SampledSession *> sessionsByKey(const Sample &sample)
{
    QMap<QString, const SampledSession *> sessions;
    for (const SampledSession &session : sample.sessions)
        sessions.insert(session.key(), &session);
    return sessions;
}

/// Either session may be missing. A session that stays down may go through any states as it retries.
QString movementOf(const SampledSession *before, const SampledSession *after)
{
    const bool wasUp = before && before->up;
    const bool isUp = after && after->up;
    if (wasUp != isUp)
        return isUp ? Tr::tr("%1: %2 came up") : Tr::tr("%1: %2 went down");
    if (!before || !after)
        return {};
    const bool sameSerial = before->uptime.serial == after->uptime.serial;
    const bool farEndStayedDown =
        !after->timesUpAtFarEnd.isEmpty() && before->timesUpAtFarEnd == after->timesUpAtFarEnd;
    if (!isUp)
        return sameSerial || farEndStayedDown ? QString() : Tr::tr("%1: %2 came up and went down again");
    return sameSerial && after->uptime.earliest <= before->uptime.latest ? QString()
                                                                         : Tr::tr("%1: %2 went down and came up again");
}

} // namespace

Round::Round(const Topology &topology, std::vector<Sample> quiet, Clock::time_point start, qint64 changeCount)
    : m_topology(topology), m_quiet(std::move(quiet)), m_start(start), m_changeCount(changeCount)
{
}

Milliseconds Round::length() const
{
    Milliseconds longest(0);
    for (const Sample &sample : m_quiet)
        longest = std::max(longest, sample.longestTimer);
    // A fast-forwarded timer may run half a percent late.
    return longest == Milliseconds(0) ? longest : longest + longest / 100 + std::chrono::seconds(1);
}

std::vector<size_t> Round::watchedNodes() const
{
    std::vector<size_t> nodes;
    for (size_t i = 0; i < m_quiet.size(); ++i) {
        if (m_quiet[i].watchEvery != Milliseconds::max())
            nodes.push_back(i);
    }
    return nodes;
}

Milliseconds Round::watchEvery() const
{
    Milliseconds shortest = length();
    for (const Sample &sample : m_quiet)
        shortest = std::min(shortest, sample.watchEvery);
    return shortest;
}

void Round::compare(size_t node, const Sample &sample)
{
    const QString &name = m_topology.nodes[node].name;
    const auto before = sessionsByKey(m_quiet[node]);
    const auto after = sessionsByKey(sample);
    auto either = before;
    either.insert(after);
    for (const auto &[key, session] : either.asKeyValueRange()) {
        if (const QString movement = movementOf(before.value(key), after.value(key)); !movement.isEmpty())
            m_movedSessions << movement.arg(name, session->title());
        else if (session->up && before[key]->updatesReceived != session->updatesReceived)
            m_movedRoutes << Tr::tr("%1: %2 brought new updates").arg(name, session->title());
    }
    if (sample.routeUpdates != m_quiet[node].routeUpdates)
        m_movedRoutes << Tr::tr("%1: its routes changed").arg(name);
}

QByteArray Round::digest() const
{
    QStringList facts{QString::number(m_changeCount)};
    for (const Sample &sample : m_quiet) {
        facts << QString::number(sample.routeUpdates);
        for (const SampledSession *session : sessionsByKey(sample)) {
            // The count of a session that is half open goes on rising.
            if (session->up || (!session->uptime.serial.isEmpty() && session->timesUpAtFarEnd.isEmpty()))
                facts << session->key() << session->uptime.serial << QString::number(int(session->up))
                      << QString::number(session->updatesReceived);
        }
    }
    return QCryptographicHash::hash(facts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

QByteArray Round::proof() const
{
    return digest() + ' ' + QByteArray::number(qint64(m_start.time_since_epoch().count())) + ' ' +
           QByteArray::number(qint64(length().count()));
}

bool Round::isCoveredBy(const QByteArray &proof) const
{
    const QByteArrayList words = proof.split(' ');
    const Clock::time_point provedFrom{Clock::duration(words.value(1).toLongLong())};
    const auto isNewer = [&](const SampledSession &session) {
        return session.up && session.uptime.earliest > provedFrom;
    };
    return words.front() == digest() && words.value(2).toLongLong() >= length().count() &&
           std::ranges::none_of(m_quiet,
                                [&](const Sample &sample) { return std::ranges::any_of(sample.sessions, isNewer); });
}

} // namespace labgate
