#pragma once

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

    /// Fails with the device's words unless this is a real answer.
    Result<> accepted() const;
};

struct Change {
    enum class Kind { Command, Config };
    Kind kind = Kind::Command;
    QString text;
};

/// A lab node or a real device. Calls block, and may come from several threads.
class Device
{
public:
    static constexpr Milliseconds defaultTimeout{30'000};

    explicit Device(QString name) : m_name(std::move(name)) {}
    virtual ~Device() = default;

    const QString &name() const { return m_name; }

    /// Refuses anything that is not read-only before sending it. Reports the command and its output as events.
    Result<Reply> read(const QString &command, const RunContext &context, Milliseconds timeout = defaultTimeout);
    Result<Reply> apply(const Change &change, const RunContext &context, Milliseconds timeout = defaultTimeout);
    /// What read() would say of the command, without sending anything.
    virtual Result<> checkReadOnly(const QString &command) const = 0;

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

} // namespace labgate
