// Preloaded into the daemons of a fast-forwarded lab. It gives them the lab's clock, and tells the lab host how long
// each thread means to sleep.

#include "lab/host/Message.h"
#include "lab/host/SharedClock.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/uio.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <span>

/// The C library's function of this name.
#define ORIGINAL(name) original<struct name##_tag>(&(name), #name)

using namespace labgate::host;
using labgate::Descriptor;
using namespace std::chrono_literals;

namespace {

SharedClock *shared = nullptr;
thread_local SharedClock::Thread *ownPlace = nullptr;
thread_local Nanoseconds lastWoken;
thread_local timespec conditionDeadline;

template <typename Tag, typename Function>
Function original(Function, const char *name)
{
    static std::atomic<Function> found;
    if (!found.load(std::memory_order_relaxed))
        found = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
    return found;
}

[[noreturn]] void giveUp(const char *what)
{
    perror(what);
    _exit(EXIT_FAILURE);
}

Nanoseconds fromTimespec(const timespec &time)
{
    return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec);
}

Nanoseconds realNow()
{
    timespec now{};
    ORIGINAL(clock_gettime)(CLOCK_MONOTONIC, &now);
    return fromTimespec(now);
}

/// Mapped on first use, since another library may ask the time before this one's constructor has run.
SharedClock &labClock()
{
    if (!shared) {
        const Descriptor folder(open(labFolder, O_PATH | O_CLOEXEC));
        const Descriptor file(openat(folder.get(), SharedClock::fileName, O_RDWR | O_CLOEXEC));
        void *mapped = mmap(nullptr, sizeof(SharedClock), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
        if (mapped == MAP_FAILED)
            giveUp("cannot map the lab's clock");
        shared = static_cast<SharedClock *>(mapped);
    }
    return *shared;
}

Nanoseconds labNow()
{
    return labClock().now(realNow);
}

SharedClock::Thread &claimPlace()
{
    SharedClock &clock = labClock();
    const pid_t id = gettid();
    // A launcher script leaves its place to the program that it becomes.
    for (size_t i = 0; i < clock.threadsUsed; ++i) {
        if (clock.threads[i].id == id)
            return clock.threads[i];
    }
    for (size_t i = 0; i < clock.threads.size(); ++i) {
        if (pid_t free = 0; clock.threads[i].id == 0 && clock.threads[i].id.compare_exchange_strong(free, id)) {
            for (size_t used = clock.threadsUsed; used <= i && !clock.threadsUsed.compare_exchange_weak(used, i + 1);) {
            }
            return clock.threads[i];
        }
    }
    giveUp("the lab's clock has no room for another thread");
}

/// A sender and a receiver that are both this late still keep the shortest timers that the daemon accepts: 20 ms for
/// BFD and VRRP, and OSPF's second for the rest.
Nanoseconds tolerance()
{
    const std::string_view daemon = program_invocation_short_name;
    return daemon == "bfdd" || daemon == "vrrpd" ? 4ms : 200ms;
}

SharedClock::Thread &thisThread()
{
    if (!ownPlace) {
        ownPlace = &claimPlace();
        ownPlace->hasSlept = false;
        ownPlace->tolerance = tolerance();
        ownPlace->caughtUp = lastWoken = labNow();
        ownPlace->due = ownPlace->lostSince = SharedClock::never;
        ownPlace->process = getpid();
    }
    return *ownPlace;
}

/// Announces a sleep for as long as it lives.
class Sleep
{
public:
    explicit Sleep(Nanoseconds due) : m_due(due)
    {
        SharedClock::Thread &thread = thisThread();
        thread.hasSlept = true;
        thread.caughtUp = lastWoken;
        thread.slack = due == SharedClock::never ? 0ns : (due - labNow()) / 200;
        thread.due = due;
        ++shared->activity;
    }

    ~Sleep()
    {
        ++shared->activity;
        ownPlace->due = SharedClock::never;
        lastWoken = labNow();
    }

    bool isOver() const { return labNow() >= m_due; }

    /// While the clock stands still, waking early and often would only add to the load that made it stand.
    Nanoseconds realTimeLeft() const
    {
        const Nanoseconds now = labNow();
        const Nanoseconds least = m_due > now && now == shared->horizon.load() ? 50ms : 0ms;
        return std::clamp<Nanoseconds>(m_due - now, least, 24h);
    }

private:
    Nanoseconds m_due;
};

/// What one thread has handed to TCP and may not have arrived. TCP sends it again by a timer that is the kernel's.
class Unacknowledged
{
public:
    void add(int socket)
    {
        // This fails for any other kind of socket. It also has the far end's next message acknowledged at once.
        const int error = errno;
        const int yes = 1;
        if (setsockopt(socket, IPPROTO_TCP, TCP_QUICKACK, &yes, sizeof yes) == 0 && m_count < m_sent.size() &&
            std::ranges::count(all(), socket, &Sent::socket) == 0)
            m_sent[m_count++] = {socket, realNow()};
        errno = error;
    }

    /// Tells the host of what is overdue, and returns when to look again.
    Nanoseconds review()
    {
        // Two looks take as long as TCP waits before its first retry.
        constexpr Nanoseconds interval = 100ms;
        const Nanoseconds now = labNow();
        if (m_count > 0 && m_nextReview == SharedClock::never)
            m_nextReview = now + interval;
        if (now < m_nextReview)
            return m_nextReview;
        m_count -= std::ranges::remove_if(all(), hasArrived, &Sent::socket).size();
        // What was sent since the last look may simply be on its way.
        thisThread().lostSince = m_count > 0 && m_sent[0].at <= m_lastReview ? m_sent[0].at : SharedClock::never;
        m_lastReview = realNow();
        return m_nextReview = m_count > 0 ? now + interval : SharedClock::never;
    }

private:
    struct Sent {
        int socket;
        Nanoseconds at;
    };

    std::span<Sent> all() { return std::span(m_sent).first(m_count); }

    static bool hasArrived(int socket)
    {
        tcp_info state{};
        socklen_t size = sizeof state;
        int queued = 0;
        if (getsockopt(socket, IPPROTO_TCP, TCP_INFO, &state, &size) != 0 || ioctl(socket, TIOCOUTQ, &queued) != 0)
            return true;
        return state.tcpi_state != TCP_SYN_SENT && (state.tcpi_state != TCP_ESTABLISHED || queued == 0);
    }

    std::array<Sent, 1024> m_sent{};
    size_t m_count = 0;
    Nanoseconds m_lastReview{0};
    Nanoseconds m_nextReview = SharedClock::never;
};

thread_local Unacknowledged unacknowledged;

void maskWakeSignal(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SharedClock::wakeSignal);
    pthread_sigmask(how, &signals, nullptr);
}

/// The signal stays blocked outside a sleep, so that it interrupts nothing else and none is lost.
[[gnu::constructor]] void joinLab()
{
    struct sigaction wake{};
    // A wait on a condition goes on after a signal, but glibc then reads its deadline again.
    wake.sa_handler = [](int) { conditionDeadline = {}; };
    sigaction(SharedClock::wakeSignal, &wake, nullptr);
    maskWakeSignal(SIG_BLOCK);
    pthread_atfork(nullptr, nullptr, [] { ownPlace = nullptr; });
    thisThread();
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-identifier-naming)
#pragma GCC visibility push(default)
extern "C" {

int clock_gettime(clockid_t clock, timespec *time) noexcept
{
    if (clock != CLOCK_MONOTONIC && clock != CLOCK_REALTIME)
        return ORIGINAL(clock_gettime)(clock, time);
    *time = toTimespec(labNow() + (clock == CLOCK_REALTIME ? labClock().wallClockLead : 0ns));
    return 0;
}

int gettimeofday(timeval *time, void *) noexcept
{
    const timespec now = toTimespec(labNow() + labClock().wallClockLead);
    *time = {now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *copy) noexcept
{
    const time_t now = toTimespec(labNow() + labClock().wallClockLead).tv_sec;
    return copy ? *copy = now : now;
}

int ppoll(pollfd *watched, nfds_t count, const timespec *timeout, const sigset_t *mask)
{
    if (timeout && fromTimespec(*timeout) == 0ns) {
        const Sleep glance(SharedClock::never);
        return ORIGINAL(ppoll)(watched, count, timeout, mask);
    }
    sigset_t signals;
    if (mask)
        signals = *mask;
    else
        pthread_sigmask(SIG_SETMASK, nullptr, &signals);
    sigdelset(&signals, SharedClock::wakeSignal);
    // FRR rounds its time-out down to a millisecond, and would spin through the rest.
    const Nanoseconds due = timeout ? labNow() + fromTimespec(*timeout) + 1ms : SharedClock::never;
    for (;;) {
        const Sleep sleep(std::min(due, unacknowledged.review()));
        const timespec left = toTimespec(sleep.realTimeLeft());
        if (const int ready = ORIGINAL(ppoll)(watched, count, &left, &signals); ready != 0 || labNow() >= due)
            return ready;
    }
}

/// bgpd sends its keepalives from such a wait. Ending it early is allowed, as a spurious wake-up.
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex, const timespec *deadline)
{
    // The condition does not tell which clock it uses, but the two are decades apart.
    const Nanoseconds wallClockLead = labClock().wallClockLead;
    const Nanoseconds origin = fromTimespec(*deadline) > wallClockLead ? wallClockLead : 0ns;
    const Sleep sleep(fromTimespec(*deadline) - origin);
    conditionDeadline = toTimespec(origin + realNow() + sleep.realTimeLeft());
    maskWakeSignal(SIG_UNBLOCK);
    const int result = ORIGINAL(pthread_cond_timedwait)(condition, mutex, &conditionDeadline);
    maskWakeSignal(SIG_BLOCK);
    return result == ETIMEDOUT && !sleep.isOver() ? 0 : result;
}

/// TCP would hold a small message back until a delayed acknowledgement, by a timer that is the kernel's.
int socket(int domain, int type, int protocol) noexcept
{
    const int made = ORIGINAL(socket)(domain, type, protocol);
    if (const int yes = 1; made >= 0 && (domain == AF_INET || domain == AF_INET6) &&
                           (type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC)) == SOCK_STREAM)
        setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    return made;
}

int connect(int socket, const sockaddr *address, socklen_t size)
{
    const int result = ORIGINAL(connect)(socket, address, size);
    unacknowledged.add(socket);
    return result;
}

ssize_t writev(int file, const iovec *parts, int count)
{
    const ssize_t result = ORIGINAL(writev)(file, parts, count);
    unacknowledged.add(file);
    return result;
}

/// This is how zebra changes the kernel's routes.
ssize_t sendmsg(int socket, const msghdr *message, int flags)
{
    const ssize_t result = ORIGINAL(sendmsg)(socket, message, flags);
    if (message->msg_name && static_cast<const sockaddr *>(message->msg_name)->sa_family == AF_NETLINK)
        labClock().changedAt = realNow();
    return result;
}

} // extern "C"
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-identifier-naming)
