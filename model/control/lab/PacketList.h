#pragma once

#include "lab/probes/Capture.h"
#include "lab/probes/PacketSummary.h"

namespace labgate {

/// The packets of the window's captures, and those of them that a filter takes.
class PacketList
{
public:
    struct Row {
        /// From 1, among all.
        qsizetype number = 0;
        /// Since the first packet.
        double seconds = 0;
        QString endpoint;
        qsizetype length = 0;
        PacketSummary summary;
    };

    /// Whole records of a pcap file.
    void add(const QString &endpoint, const QByteArray &records);
    /// In tcpdump's syntax. After an error the former one stays.
    Result<> setFilter(const QString &filter);
    /// The filter stays.
    void clear();

    qsizetype total() const { return std::ssize(m_packets); }
    qsizetype shown() const { return std::ssize(m_shown); }
    Row row(qsizetype position) const;

private:
    struct Packet {
        QString endpoint;
        double time = 0;
        qsizetype length = 0;
        /// In one of `m_records`.
        QByteArrayView bytes;
    };

    QByteArrayList m_records;
    std::vector<Packet> m_packets;
    std::vector<size_t> m_shown;
    PacketFilter m_filter;
};

} // namespace labgate
