#pragma once

#include "Route.h"

#include <sys/types.h>

namespace labgate {

/// A running ProxyCommand of the user's SSH config, which ends with this object. libssh's own would inherit this
/// program's blocked signals, and then be waited for without end.
class ProxyCommand
{
public:
    ProxyCommand() = default;
    Q_DISABLE_COPY_MOVE(ProxyCommand)
    ~ProxyCommand();

    /// The socket is the command's standard input and output.
    Result<Descriptor> start(const Endpoint &endpoint);

private:
    pid_t m_process = 0;
};

} // namespace labgate
