#pragma once

#include <QString>

namespace labgate {

/// One line about a packet. It quotes no payload, which may hold a password.
struct PacketSummary {
    QString source;
    QString destination;
    QString protocol;
    QString detail;
};

/// For an Ethernet frame, which may be cut short or malformed.
PacketSummary summarisePacket(QByteArrayView frame);

} // namespace labgate
