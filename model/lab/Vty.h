#pragma once

#include "core/system/Descriptor.h"
#include "device/Device.h"

namespace labgate {

/// A connection to one FRR daemon's command socket, which answers some hundred times faster than vtysh starts.
class Vty
{
public:
    static Result<Vty> open(const QString &socketPath, const std::stop_token &stop);

    /// The status is the daemon's own: 1 for a warning, 2 for an unknown command.
    Result<Reply> send(const QString &command, Milliseconds timeout = Device::defaultTimeout);
    /// These fail unless the daemon accepts the command.
    Result<QString> text(const QString &command);
    Result<Json> json(const QString &command);

private:
    Result<QByteArray> accepted(const QString &command);

    Descriptor m_socket;
    QString m_daemon;
    std::stop_token m_stop;
};

} // namespace labgate
