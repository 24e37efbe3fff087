#include "lab/probes/PacketSummary.h"

#include <QRandomGenerator>
#include <QTest>

using namespace labgate;

namespace {

const QByteArray macs = "020000000002 020000000001";

QByteArray ipv4(const QByteArray &protocol, const QByteArray &payload)
{
    return QByteArray::fromHex(macs + "0800 4500 0000 0000 4000 01" + protocol + "0000 0a000001 0a000002" + payload);
}

QString lineOf(const QByteArray &frame)
{
    const PacketSummary summary = summarisePacket(frame);
    return QStringList{summary.source, summary.destination, summary.protocol, summary.detail}.join('|');
}

const QByteArray keepalive =
    ipv4("06", "00b3 9c40 00000000 00000000 5018 0000 0000 0000" + QByteArray(32, 'f') + "0013 04");

} // namespace

class PacketsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheProtocolsOfALab()
    {
        QCOMPARE(lineOf(keepalive), "10.0.0.1|10.0.0.2|BGP|KEEPALIVE");
        QCOMPARE(lineOf(ipv4("06", "9c40 0016 00000000 00000000 5002")), "10.0.0.1|10.0.0.2|TCP|40000 → 22 SYN");
        QCOMPARE(lineOf(ipv4("59", "0201")), "10.0.0.1|10.0.0.2|OSPF|Hello");
        QCOMPARE(lineOf(ipv4("11", "c000 12b5 0000 0000 08000000 00271a00")), "10.0.0.1|10.0.0.2|VXLAN|VNI 10010");
        QCOMPARE(lineOf(QByteArray::fromHex(
                     macs + "8100 000a 0806 0001 0800 0604 0001 020000000001 0a000001 000000000000 0a000002")),
                 "02:00:00:00:00:01|02:00:00:00:00:02|ARP|who has 10.0.0.2");
        QCOMPARE(lineOf(QByteArray::fromHex(macs + "86dd 60000000 0008 3a 40" + QByteArray(31, '0') + '1' +
                                            QByteArray(32, '0') + "80")),
                 "::1|::|ICMPv6|echo request");
    }

    void aDamagedFrameStillGetsALine()
    {
        QRandomGenerator random(21);
        for (int round = 0; round < 20'000; ++round) {
            QByteArray frame = keepalive;
            for (int damage = 0; damage < 4; ++damage)
                frame[random.bounded(int(frame.size()))] = char(random.bounded(256));
            QVERIFY(!summarisePacket(frame.first(random.bounded(int(frame.size()) + 1))).protocol.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(PacketsTest)
#include "tst_packets.moc"
