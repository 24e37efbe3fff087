#include "LabClock.h"

#include "LabHost.h"
#include "Polling.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "lab/host/SharedClock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/mman.h>

namespace labgate {
namespace {

/// As long as a daemon may take over one command.
constexpr Milliseconds longestStandstill = Device::defaultTimeout;

/// The most that ARP and neighbour discovery keep pace with.
constexpr int speedByDefault = 100;
/// A lab at the default speed has this file. It holds the reason, if the lab runs in real time after all.
const QString defaultSpeedFile = ".default-speed";

/// The host keeps the claim, so that it also holds between the processes that attach to the lab.
Result<> claimForGood(LabHost &host, const QString &kind)
{
    const auto claim = LABGATE_GET(host.claimClock({kind}));
    return host.keep(".clock-" + kind, claim);
}

} // namespace

Result<> LabClock::install(LabHost &host, int speed)
{
    if (speed != defaultSpeed)
        return speed > 1 ? host.fastForward(speed) : Result<>();
    const auto started = host.fastForward(speedByDefault);
    LABGATE_TRY(host.putFile(defaultSpeedFile, started ? QString() : started.error().message));
    return claimForGood(host, started ? QString("hold") : QString("real"));
}

Result<std::unique_ptr<LabClock>> LabClock::of(LabHost &host)
{
    auto clock = std::make_unique<LabClock>();
    if (const auto reason = readText(host.path(defaultSpeedFile))) {
        clock->m_isDefault = true;
        clock->m_fallbackReason = *reason;
    }
    const QString path = host.path(QString::fromLatin1(host::SharedClock::fileName));
    const Descriptor file(open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    if (!file && errno == ENOENT)
        return clock;
    const void *mapped = mmap(nullptr, sizeof(host::SharedClock), PROT_READ, MAP_SHARED, file.get(), 0);
    if (mapped == MAP_FAILED)
        return systemError(Tr::tr("Cannot read the lab's clock"));
    clock->m_host = &host;
    clock->m_shared = static_cast<const host::SharedClock *>(mapped);
    clock->setHeld(true);
    return clock;
}

const LabClock &LabClock::realTime()
{
    static const LabClock clock;
    return clock;
}

LabClock::~LabClock()
{
    if (m_shared)
        munmap(const_cast<host::SharedClock *>(m_shared), sizeof *m_shared);
}

int LabClock::speed() const
{
    return m_shared && fallbackReason().isEmpty() ? m_shared->speed : 1;
}

int LabClock::chosenSpeed() const
{
    return m_isDefault ? defaultSpeed : speed();
}

Result<> LabClock::fallBackToRealTime(const Error &reason)
{
    if (!m_isDefault || !m_host)
        return reason;
    const std::lock_guard lock(m_mutex);
    if (!m_fallbackReason.isEmpty())
        return {};
    m_fallbackReason = reason.message;
    LABGATE_TRY(m_host->putFile(defaultSpeedFile, m_fallbackReason));
    return claimForGood(*m_host, "real");
}

QString LabClock::fallbackReason() const
{
    const std::lock_guard lock(m_mutex);
    return m_fallbackReason;
}

QString LabClock::statement() const
{
    if (const QString reason = fallbackReason(); !reason.isEmpty())
        return Tr::tr("The lab is in real time, since it cannot be fast-forwarded: %1").arg(reason);
    if (m_isDefault)
        return Tr::tr("The lab was fast-forwarded while Labgate waited for its routers. Times are in lab time.");
    return m_shared
               ? Tr::tr("The lab ran at up to %1 times real time. Waits and their times are in lab time.").arg(speed())
               : QString();
}

Clock::time_point LabClock::now() const
{
    return m_shared ? Clock::time_point(m_shared->now([] { return Clock::now().time_since_epoch(); })) : Clock::now();
}

Milliseconds LabClock::since(Clock::time_point start) const
{
    return std::chrono::duration_cast<Milliseconds>(now() - start);
}

Result<bool> LabClock::wait(int descriptor, short events, Clock::time_point deadline, Clock::time_point realDeadline,
                            const std::stop_token &stop, Pace pace) const
{
    const auto alarm =
        LABGATE_GET(m_host->claimClock({"wait", QString::number(host::Nanoseconds(deadline.time_since_epoch()).count()),
                                        pace == Pace::Unlimited ? QString("unlimited") : QString("paced")}));
    std::array<pollfd, 2> watched{{{descriptor, events}, {alarm.get(), POLLIN}}};
    for (;;) {
        const auto before = now();
        const auto ready =
            LABGATE_GET(awaitEvents(watched, std::min(realDeadline, Clock::now() + longestStandstill), stop));
        if (watched[0].revents)
            return true;
        if (ready && now() < deadline)
            return Error{Tr::tr("The lab has ended unexpectedly.")};
        if (ready || Clock::now() >= realDeadline)
            return false;
        if (now() == before) {
            return Error{Tr::tr("The lab's clock has stood still for %1, waiting for %2 to run.")
                             .arg(formatDuration(longestStandstill), m_host->laggard())};
        }
    }
}

Result<> LabClock::pause(Milliseconds duration, const std::stop_token &stop) const
{
    if (!m_shared)
        return labgate::pause(duration, stop);
    LABGATE_TRY(duration > Milliseconds(0) ? await(-1, 0, now() + duration, stop) : Result<bool>());
    return labgate::pause({}, stop);
}

Result<bool> LabClock::await(int descriptor, short events, Clock::time_point deadline,
                             const std::stop_token &stop) const
{
    return m_shared ? wait(descriptor, events, deadline, Clock::time_point::max(), stop)
                    : awaitEvent(descriptor, events, deadline, stop);
}

Result<> LabClock::pauseAsWritten(Milliseconds duration, const std::stop_token &stop) const
{
    const auto realTime = m_isDefault ? keepRealTime() : Descriptor();
    LABGATE_TRY(realTime);
    return pause(duration, stop);
}

Result<> LabClock::skip(Milliseconds duration, const std::stop_token &stop) const
{
    if (!m_shared)
        return labgate::pause(duration, stop);
    LABGATE_TRY(wait(-1, 0, now() + duration, Clock::time_point::max(), stop, Pace::Unlimited));
    return {};
}

Result<> LabClock::fastForward(Milliseconds realTime, Milliseconds labTime, const std::stop_token &stop) const
{
    if (!m_shared)
        return labgate::pause(realTime, stop);
    LABGATE_TRY(wait(-1, 0, now() + std::min(labTime, realTime * speed()), Clock::now() + realTime, stop));
    return {};
}

void LabClock::setHeld(bool held)
{
    const std::lock_guard lock(m_mutex);
    if (!m_shared || held == bool(m_hold))
        return;
    // A lab that is gone fails the next thing that is asked of it.
    auto claim = held ? m_host->claimClock({"hold"}) : Descriptor();
    m_hold = claim ? *std::move(claim) : Descriptor();
}

Result<Descriptor> LabClock::keepRealTime(std::optional<Milliseconds> packetDelay) const
{
    QStringList words{"real"};
    if (packetDelay)
        words << QString::number(host::Nanoseconds(*packetDelay).count());
    return m_shared ? m_host->claimClock(words) : Descriptor();
}

Result<Descriptor> LabClock::awaitReader(int descriptor) const
{
    return m_shared ? m_host->claimClock({"reader"}, {descriptor}) : Descriptor();
}

void LabClock::noteChange() const
{
    if (m_shared)
        static_cast<void>(m_host->claimClock({"change"}));
}

} // namespace labgate
