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
};

struct CapturedPackets {
    /// The content of a pcap file.
    QByteArray file;
    int packets = 0;
    /// A limit ended the capture early, or the kernel dropped packets.
    bool truncated = false;
};

Result<> checkCaptureFilter(const QString &filter);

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
