#pragma once

#include "topology/Topology.h"

#include <memory>

namespace labgate {

class Lab;

struct CaptureOptions {
    /// In tcpdump's syntax.
    QString filter;
    int snapLength = 262144;
    /// 0 for no limit on time.
    int maxSeconds = 0;
    qint64 maxBytes = 64LL * 1024 * 1024;
    /// Given each packet's record in the file, on the capture's thread. It may be empty.
    std::function<void(QByteArrayView record)> onPacket;
};

struct CapturedPackets {
    /// The content of a pcap file.
    QByteArray file;
    int packets = 0;
    /// A limit ended the capture early, or the kernel dropped packets.
    bool truncated = false;
};

Result<> checkCaptureFilter(const QString &filter);

/// Picks from recorded packets as a capture's filter would.
class PacketFilter
{
public:
    static Result<PacketFilter> compile(const QString &filter);
    /// One that was not compiled takes all.
    bool takes(QByteArrayView packet) const;

private:
    /// The instructions of a BPF program.
    QByteArray m_code;
};

/// Records the packets on one interface, on a thread of its own.
class Capture
{
public:
    static Result<std::unique_ptr<Capture>> start(Lab &lab, const Port &port, const CaptureOptions &options);
    virtual ~Capture() = default;

    /// Call once.
    virtual CapturedPackets finish() = 0;
};

} // namespace labgate
