#include "PacketList.h"

#include <array>
#include <cstring>

namespace labgate {

void PacketList::add(const QString &endpoint, const QByteArray &records)
{
    std::array<quint32, 4> header{};
    for (QByteArrayView rest = m_records.emplace_back(records); size_t(rest.size()) >= sizeof header;) {
        std::memcpy(header.data(), rest.data(), sizeof header);
        const auto &[seconds, microseconds, kept, length] = header;
        m_packets.push_back({endpoint, seconds + microseconds / 1e6, length, rest.sliced(sizeof header, kept)});
        if (m_filter.takes(m_packets.back().bytes))
            m_shown.push_back(m_packets.size() - 1);
        rest = rest.sliced(qsizetype(sizeof header) + kept);
    }
}

Result<> PacketList::setFilter(const QString &filter)
{
    m_filter = LABGATE_GET(PacketFilter::compile(filter));
    m_shown.clear();
    for (size_t i = 0; i < m_packets.size(); ++i) {
        if (m_filter.takes(m_packets[i].bytes))
            m_shown.push_back(i);
    }
    return {};
}

void PacketList::clear()
{
    m_shown.clear();
    m_packets.clear();
    m_records.clear();
}

PacketList::Row PacketList::row(qsizetype position) const
{
    const size_t index = m_shown.at(size_t(position));
    const Packet &packet = m_packets[index];
    return {qsizetype(index) + 1, packet.time - m_packets.front().time, packet.endpoint, packet.length,
            summarisePacket(packet.bytes)};
}

} // namespace labgate
