#pragma once

#include "Change.h"
#include "core/Limits.h"
#include "core/Result.h"
#include "core/Tr.h"
#include "results/Events.h"

namespace labgate {

/// A device's whole answer. An answer that was cut short is an Error instead.
struct Reply {
    QByteArray output;
    QByteArray errors;
    /// Not 0: the device rejected the command.
    int status = 0;
    /// The device ran the command but printed a complaint instead of data, such as "% VRF blue not found".
    QString complaint;
    /// For a change, one for each of its lines. Empty if the device takes or refuses it whole.
    std::vector<LineFate> fates;
    /// The change cut Labgate off, and the device's timer took it back.
    bool wasRolledBack = false;

    /// Fails with the device's words unless this is a real answer.
    Result<> accepted() const;
    /// The device's own words for not accepting the command; empty if it did.
    QString refusal() const;
    /// Whether a refusal says that the device does not know the command, or does not run what it asks about. Ask it of
    /// no other reply: the same words in a log or a description mean nothing.
    bool saysUnsupported() const;
};

/// A lab node or a real device. Calls block, and may come from several threads.
class Device
{
public:
    static constexpr Milliseconds defaultTimeout{30'000};

    explicit Device(QString name) : m_name(std::move(name)) {}
    virtual ~Device() = default;

    const QString &name() const { return m_name; }
    /// The `os` of a device that has a command line of its own. Empty for FRR and Linux.
    virtual QString vendorPlatform() const { return {}; }

    /// Refuses anything that is not read-only before sending it. Reports the command and its output as events.
    Result<Reply> read(const QString &command, const RunContext &context, Milliseconds timeout = defaultTimeout);
    /// A config stops at the first line that the device does not take. The time limit holds for each answer.
    Result<Reply> apply(const Change &change, const RunContext &context, Milliseconds timeout = defaultTimeout);
    /// What read() would say of the command, without sending anything.
    virtual Result<> checkReadOnly(const QString &command) const = 0;

    /// For a real device, the rollback is known only once it has been reached.
    virtual ConfigAccess configAccess() const = 0;
    /// Asks after a change that got no answer, and stops its rollback timer unless the change is still running.
    virtual Result<LateChange> settleLateChange(const QString &ticket, const RunContext &context) = 0;

protected:
    virtual Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) = 0;
    virtual Result<Reply> sendChange(const Change &change, const RunContext &context, Milliseconds timeout) = 0;

private:
    Result<Reply> reported(Result<Reply> reply, const RunContext &context) const;

    QString m_name;
};

/// A running lab or a testbed.
class DeviceSet
{
public:
    virtual ~DeviceSet() = default;

    /// The device lives as long as the set.
    virtual Result<Device *> device(const QString &name) = 0;

    /// Names the devices that are about to be used, so that they can be reached all at once.
    virtual void prepare(const QStringList & /*names*/, const RunContext & /*context*/) {}
};

/// Whether a typed word stands for the keyword: "int" does for "interfaces", but "ip" does not for "ipv6".
bool isShortForKeyword(const QString &word, const QString &keyword);

inline Result<> checkOutputSize(qint64 bytes)
{
    if (bytes > limits::outputBytes)
        return Error{
            Tr::tr("The output is larger than the limit of %1 MB.").arg(limits::outputBytes / limits::megabyte)};
    return {};
}

} // namespace labgate
