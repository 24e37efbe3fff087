#pragma once

#include "core/system/Descriptor.h"
#include "core/system/Waiting.h"
#include "device/ssh/Deadline.h"
#include "device/testbed/Testbed.h"

namespace labgate {

/// One SSH server and how to log in to it, from the testbed and the user's SSH config.
struct Endpoint {
    /// The device's name, or a jump host as it was written.
    QString name;
    QString host;
    /// Before the SSH config had its say.
    QString writtenHost;
    int port = 22;
    /// The name under which its key is recorded, if that is not the host's.
    QString hostKeyAlias;
    QString proxyCommand;

    QString user;
    Credential credential;
    /// The credential's own key.
    QString privateKey;
    /// Tried, after the agent, if the credential has neither a key nor a password.
    QStringList identityFiles;
    QString agentSocket;
    bool usesAgent = true;

    QString knownHostsFile;
    /// The connection's keys in normal form. A jump host that is no device has those of the device behind it.
    YamlNode options;
    QStringList oldAlgorithms;

    /// "192.0.2.1:22"
    QString address() const;
    Milliseconds timeout(const QString &key) const { return timeoutOf(options[key]); }
};

/// The jump hosts in order, then the device.
using Route = std::vector<Endpoint>;

/// If there is an SSH config, OpenSSH's `ssh -G` reads it, so it means exactly what it means to `ssh`.
Result<Route> routeTo(const Testbed &testbed, const TestbedDevice &device);

/// Tries each of the host's addresses; libssh by itself would stop at the first.
Result<Descriptor> connectTcp(const QString &host, int port, const Deadline &deadline);

} // namespace labgate
