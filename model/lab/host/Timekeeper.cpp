#include "Timekeeper.h"

#include "Message.h"
#include "core/system/Namespaces.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <span>

namespace labgate::host {
namespace {

using namespace std::chrono_literals;

/// How soon to look again whether the daemons have finished their work.
constexpr Nanoseconds glance = 100us;
constexpr Nanoseconds longestTick = 50ms;

Nanoseconds realNow()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

SharedClock &createClock()
{
    const std::string path = std::string(labFolder) + '/' + SharedClock::fileName;
    const Descriptor file(must(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600), "create the clock"));
    must(ftruncate(file.get(), sizeof(SharedClock)), "create the clock");
    void *mapped = mmap(nullptr, sizeof(SharedClock), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    must(mapped == MAP_FAILED ? -1 : 0, "map the clock");
    return *static_cast<SharedClock *>(mapped);
}

} // namespace

Timekeeper::Timekeeper(int speed) : m_clock(createClock()), m_allowedAt(realNow())
{
    m_clock.speed = speed;
    m_clock.wallClockLead = std::chrono::system_clock::now().time_since_epoch() - realNow();
    m_clock.horizon = realNow();
}

void Timekeeper::hold(Descriptor client)
{
    m_claims.push_back({Claim::Kind::Hold, std::move(client)});
}

void Timekeeper::wait(Descriptor client, Nanoseconds until, Pace pace)
{
    m_claims.push_back({Claim::Kind::Wait, std::move(client), until, pace});
}

void Timekeeper::keepRealTime(Descriptor client, Nanoseconds packetDelay)
{
    m_claims.push_back({.kind = Claim::Kind::RealTime, .client = std::move(client), .packetDelay = packetDelay});
}

void Timekeeper::awaitReader(Descriptor client, Descriptor news)
{
    m_claims.push_back({.kind = Claim::Kind::Reader, .client = std::move(client), .news = std::move(news)});
}

/// The kernel takes a moment to pass a link's state on. After that, its ARP retries keep pace with the speed, but not
/// with making up for lost time.
void Timekeeper::noteChange()
{
    m_clock.changedAt = m_allowedAt = realNow();
    m_slowUntil = m_allowedAt + 10ms;
    m_allowance = 0ns;
}

bool Timekeeper::paces(pid_t process) const
{
    return std::ranges::any_of(
        std::span(m_clock.threads).first(m_clock.threadsUsed),
        [&](const SharedClock::Thread &thread) { return thread.id == process && thread.hasSlept; });
}

void Timekeeper::addSockets(std::vector<pollfd> &watched) const
{
    for (const Claim &claim : m_claims)
        watched.push_back({claim.client.get(), POLLIN});
}

bool Timekeeper::has(Claim::Kind kind) const
{
    return std::ranges::find(m_claims, kind, &Claim::kind) != m_claims.end();
}

bool Timekeeper::hasUnreadNews() const
{
    return std::ranges::any_of(m_claims, [](const Claim &claim) {
        pollfd unread{claim.news.get(), POLLIN};
        return claim.news && poll(&unread, 1, 0) > 0;
    });
}

/// Only the kernel knows of a thread that has been woken but has not had a core yet.
bool Timekeeper::isAsleep(size_t place)
{
    SharedClock::Thread &thread = m_clock.threads[place];
    Watch &watch = m_watches[place];
    if (thread.process == 0)
        return thread.id == 0;
    if (!watch.status) {
        const std::string path = "/proc/" + std::to_string(thread.process) + "/task/" + std::to_string(thread.id);
        watch.status = Descriptor(open((path + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
        if (!watch.status && errno != ENOENT && errno != ESRCH)
            return false;
    }
    const Nanoseconds asked = now();
    std::array<char, 48> start{};
    const ssize_t size = pread(watch.status.get(), start.data(), start.size(), 0);
    const std::string_view line(start.data(), size_t(std::max<ssize_t>(size, 0)));
    // Under a low limit on open files, most of them are for the lab's nodes and commands.
    static const long keptBelow = sysconf(_SC_OPEN_MAX) / 2;
    if (watch.status.get() >= keptBelow)
        watch.status = {};
    if (line.empty()) {
        watch = {};
        thread.process = 0;
        thread.id = 0;
        return true;
    }
    if (line[line.rfind(')') + 2] != 'S' || thread.due.load() <= asked)
        return false;
    watch.seenAsleep = asked;
    return true;
}

/// A thread that ran while the others were looked at may have woken one of them, and shows in the count of activity.
bool Timekeeper::allAsleep()
{
    const Nanoseconds start = realNow();
    for (size_t i = 0; i < m_watches.size(); ++i) {
        const size_t place = (m_lastAwake + i) % m_watches.size();
        if (!isAsleep(place) || m_clock.activity != m_activity) {
            m_lastAwake = place;
            return false;
        }
    }
    // The least is the true cost; the rest was waiting for a core.
    m_scanTakes = std::min(realNow() - start, m_scanTakes + glance);
    return m_clock.threadsUsed == m_watches.size();
}

Nanoseconds Timekeeper::firstTimer() const
{
    Nanoseconds first = SharedClock::never;
    for (const Claim &claim : m_claims)
        first = std::min(first, claim.until);
    for (const SharedClock::Thread &thread : std::span(m_clock.threads).first(m_watches.size())) {
        if (const Nanoseconds due = thread.due; thread.process != 0 && due != SharedClock::never)
            first = std::min(first, due + thread.slack.load());
    }
    return first;
}

/// What TCP lost before the last change may get through now. This is the real time by which it will have tried: it
/// doubles its wait each time, from a second at most.
Nanoseconds Timekeeper::lastRetry() const
{
    const Nanoseconds changedAt = m_clock.changedAt;
    Nanoseconds lostSince = changedAt;
    for (const SharedClock::Thread &thread : std::span(m_clock.threads).first(m_watches.size()))
        lostSince = thread.process != 0 ? std::min(lostSince, thread.lostSince.load()) : lostSince;
    return lostSince < changedAt ? changedAt + (changedAt - lostSince) + 1100ms : 0ns;
}

/// The real time by which whatever the daemons have sent has passed every delay, and TCP's answer has come back.
Nanoseconds Timekeeper::lastArrival() const
{
    Nanoseconds arrival = m_activeAt;
    for (const Claim &claim : m_claims) {
        if (claim.packetDelay == SharedClock::never)
            return SharedClock::never;
        arrival += 2 * claim.packetDelay;
    }
    return arrival;
}

/// Returns when to try again.
Nanoseconds Timekeeper::trySkipping()
{
    // Time that went into work is made up for, within reason.
    const int gain = m_clock.speed - 1;
    const Nanoseconds real = realNow();
    m_allowance = std::min<Nanoseconds>(m_allowance + (real - std::exchange(m_allowedAt, real)) * gain, 2s * gain);

    const bool isUnlimited = std::ranges::count(m_claims, Pace::Unlimited, &Claim::pace) > 0;
    if ((has(Claim::Kind::RealTime) && !isUnlimited) || (has(Claim::Kind::Hold) && !has(Claim::Kind::Wait)))
        return longestTick;
    if (real < m_slowUntil)
        return m_slowUntil - real;
    if (const unsigned activity = m_clock.activity; std::exchange(m_activity, activity) != activity) {
        m_activeAt = real;
        return glance + m_scanTakes / 4;
    }
    if (const Nanoseconds arrival = lastArrival(); real < arrival)
        return arrival - real;
    if (real < lastRetry())
        return longestTick / 5;
    // Read before the threads are looked at, so that it is the plan of those found asleep.
    const Nanoseconds first = firstTimer();
    const Nanoseconds gap = std::min<Nanoseconds>(first - now(), longestTick * gain);
    if (gap > m_allowance && !isUnlimited)
        return std::max<Nanoseconds>((gap - m_allowance) / m_clock.speed, std::min<Nanoseconds>(gap, 2ms));
    // It is not worth skipping less than it takes to find out.
    if (gap < m_scanTakes || !allAsleep() || hasUnreadNews())
        return std::max(glance, std::min(gap, m_scanTakes));

    const Nanoseconds from = now();
    const Nanoseconds to = isUnlimited ? std::max(first, from) : std::clamp(first, from, from + m_allowance);
    m_allowance -= std::min(to - from, m_allowance);
    for (Watch &watch : m_watches)
        watch.seenAsleep = to;
    m_clock.lead = std::max(m_clock.lead.load(), to - realNow());
    m_clock.horizon = std::max(m_clock.horizon.load(), to);
    return glance;
}

/// Returns when it has to move again.
Nanoseconds Timekeeper::moveHorizon()
{
    const Nanoseconds current = now();
    Nanoseconds horizon = current + 4 * longestTick;
    m_laggard = 0;
    for (size_t place = 0; place < m_watches.size(); ++place) {
        const SharedClock::Thread &thread = m_clock.threads[place];
        const Nanoseconds tolerance = thread.tolerance;
        const auto limit = [&] { return std::max(thread.caughtUp.load(), m_watches[place].seenAsleep) + tolerance; };
        if (thread.process != 0 && limit() < current + tolerance / 2)
            isAsleep(place);
        if (thread.process != 0 && limit() < horizon) {
            horizon = limit();
            m_laggard = horizon <= current ? thread.process.load() : 0;
        }
    }
    // The time for which the clock has stood still is not made up in one leap.
    const Nanoseconds old = m_clock.horizon;
    m_clock.lead = std::min(m_clock.lead.load(), old - realNow());
    m_clock.horizon = std::max(horizon, old);
    return std::max<Nanoseconds>((horizon - current) / 2, 1ms);
}

void Timekeeper::wakeSleepers()
{
    const Nanoseconds current = now();
    for (size_t place = 0; place < m_watches.size(); ++place) {
        const SharedClock::Thread &thread = m_clock.threads[place];
        const Nanoseconds due = thread.due;
        if (thread.process != 0 && due <= current && std::exchange(m_watches[place].wokenFor, due) != due)
            tgkill(thread.process, thread.id, SharedClock::wakeSignal);
    }
    std::erase_if(m_claims, [&](const Claim &claim) {
        if (claim.until <= current)
            send(claim.client.get(), {"ok"});
        return claim.until <= current;
    });
}

Nanoseconds Timekeeper::tick()
{
    std::erase_if(m_claims, [](const Claim &claim) {
        pollfd closed{claim.client.get(), POLLIN};
        return poll(&closed, 1, 0) > 0;
    });
    m_watches.resize(m_clock.threadsUsed);
    Nanoseconds next = trySkipping();
    next = std::min({next, moveHorizon(), longestTick});
    wakeSleepers();
    // After a skip, the real time-outs of those who sleep on are too long.
    return std::min(next, std::max(firstTimer() - now(), 5 * glance));
}

Nanoseconds Timekeeper::now() const
{
    return m_clock.now(realNow);
}

} // namespace labgate::host
