#include "Samples.h"
#include "config/prediction/ConfigScope.h"
#include "config/prediction/Prediction.h"

using namespace labgate;
using namespace labgate::test;

class TestConfigScope : public QObject
{
    Q_OBJECT

private slots:
    void coversWhatTheLinesMayAlter_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("covered");
        const auto row = [](const char *lines, const char *covered) { QTest::newRow(lines) << lines << covered; };
        row("int eth1\n shutdown", "interface eth1");
        row("hostname other", "hostname r1");
        row("no ip ro 0.0.0.0 0.0.0.0 10.0.0.2", "ip route 0.0.0.0/0 10.0.0.2");
        row("ip route 10.1.0.0/16 reject vrf red", "ip route 0.0.0.0/0 10.0.0.2|vrf red");
        row("router bgp 1\n neighbor 10.0.0.2 shutdown", "router bgp 1");
        row("no router ospf", "interface eth2|router ospf");
        row("router ospf\n passive-interface eth1", "interface eth1|router ospf");
        row("interface eth1-2\n shutdown", "interface eth1|interface eth2");
    }

    void coversWhatTheLinesMayAlter()
    {
        QFETCH(QString, lines);
        QFETCH(QString, covered);
        const ConfigTree config = treeOf(
            "hostname r1\nip route 0.0.0.0/0 10.0.0.2\nvrf red\n vni 5\nexit-vrf\ninterface eth1\n description a\n"
            "interface eth2\n ip ospf area 0\nrouter bgp 1\n neighbor 10.0.0.2 remote-as 2\nrouter ospf\n",
            ConfigSyntax::Frr);
        const ConfigTree part = ConfigScope(lines, config).partOf(config);
        QStringList found;
        for (const ConfigNode &node : part.nodes)
            found << node.line;
        QCOMPARE(found.join('|'), covered);
    }

    void addressesAreWrittenAsFrrPrintsThem()
    {
        QCOMPARE(withFrrAddresses("no ip route 0.0.0.0 0.0.0.0 10.0.0.1"), "no ip route 0.0.0.0/0 10.0.0.1");
        QCOMPARE(withFrrAddresses("network 10.1.0.0 mask 255.255.252.0"), "network 10.1.0.0/22");
        QCOMPARE(withFrrAddresses("ipv6 route 2001:0DB8:0::/48 FE80::1 eth1"), "ipv6 route 2001:db8::/48 fe80::1 eth1");
        for (const QString &line :
             QStringList{"ip route 10.0.0.0/8 192.0.2.1", "set community 1:2", "description FE80::1"})
            QCOMPARE(withFrrAddresses(line), line);
    }

    void anEntryIsRepeatedOnlyWhileItsListHasIt()
    {
        const ConfigTree before = treeOf("ip prefix-list L seq 5 permit 10.0.0.0/8\n", ConfigSyntax::Frr);
        const auto repeats = [&](const QString &first) {
            return bool(
                repeatsListEntry(
                    placeTypedLines(first + "\nip prefix-list L seq 1 permit 10.0.0.0/8", ConfigSyntax::Frr), before)
                    .back());
        };
        QVERIFY(repeats({}));
        QVERIFY(repeats("no ip prefix-list OTHER"));
        for (const QString &line :
             QStringList{"no ip prefix-list L", "no ip prefix-list L seq 5", "no ip prefix-list L permit 10.0.0.0/8",
                         "ip prefix-list L seq 5 deny any"})
            QVERIFY2(!repeats(line), qPrintable(line));
    }
};

QTEST_APPLESS_MAIN(TestConfigScope)
#include "tst_config_scope.moc"
