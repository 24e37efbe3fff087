#pragma once

#include "ChangeNetwork.h"
#include "core/system/Descriptor.h"

#include <map>
#include <mutex>

namespace labgate {

/// Keeps every other run on this machine, of any user and project, off the devices that this one changes.
///
/// A lock is a listening socket with an abstract name. The kernel frees it when its process ends in any way, and tells
/// who holds it.
class DeviceLocks
{
public:
    explicit DeviceLocks(const ChangeNetwork &network) : m_network(network) {}

    /// Holds the device until this object goes. Fails at once, naming the holder. Any thread may call it.
    Result<> take(const QString &device);

private:
    const ChangeNetwork &m_network;
    std::mutex m_mutex;
    QSet<QString> m_devices;
    std::map<QString, Descriptor> m_sockets;
};

} // namespace labgate
