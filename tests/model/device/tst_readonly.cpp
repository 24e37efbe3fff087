#include "device/ReadOnly.h"
#include "support/TestFiles.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace labgate;

class ReadOnlyTest : public QObject
{
    Q_OBJECT

private slots:
    void acceptsWhatOnlyReads()
    {
        for (const QString &command : QStringList{
                 "vtysh -c \"show ip ospf route json\"", "  vtysh -c 'SHOW interface brief' ",
                 "vtysh -c \"show version\" -c \"show ip route\"", "nft list chain inet filter forward",
                 "nft -j list ruleset", "ip route", "ip -j -6 route show default", "ip route get 10.0.0.1", "ss -ltn"})
            VERIFY_OK(readOnlyWords(command, {true, true}));
    }

    void readsTheBrokenJsonOfFrr10()
    {
        QVERIFY(!frrComplaint("{\"zebra\":,\"bgpd\":}").isEmpty());
        QVERIFY(frrComplaint("{\"zebra\":{},\"bgpd\":{}}").isEmpty());
    }

    void refusesEverythingElse()
    {
        for (const QString &command : QStringList{"",
                                                  "vtysh -c \"sh ip route\"",
                                                  "vtysh -c \"clear bgp *\"",
                                                  "/usr/bin/vtysh -c \"show version\"",
                                                  "vtysh -c \"show version\" -c \"configure terminal\"",
                                                  "vtysh -c \"show version\nconfigure terminal\"",
                                                  "vtysh -c \"show version\rwrite\"",
                                                  "vtysh -c \"show version\" -f /etc/passwd",
                                                  "vtysh -w -c \"show version\"",
                                                  "vtysh -c \"showdown\"",
                                                  "vtysh -c \"show ?\"",
                                                  "vtysh -c \"show version",
                                                  "vtysh",
                                                  "nft flush ruleset",
                                                  "nft list ruleset ; flush ruleset",
                                                  "nft list ruleset ';' flush ruleset",
                                                  "nft -f list",
                                                  "nft list ruleset -f x",
                                                  "ip link s eth1 down",
                                                  "ip link set eth1 down",
                                                  "ip route flush all",
                                                  "ip -b - route",
                                                  "ip netns exec a sh",
                                                  "ip -n other route",
                                                  "ss -K",
                                                  "ss -D file",
                                                  "sh -c id",
                                                  "ip route $(id)"})
            QVERIFY2(!readOnlyWords(command, {true, true}), qPrintable(command));
    }

    void eachNodeTypeHasItsOwnTools()
    {
        QVERIFY(!readOnlyWords("nft list ruleset", {.vtysh = true}));
        QVERIFY(!readOnlyWords("vtysh -c 'show version'", {.nft = true}));
        VERIFY_OK(readOnlyWords("ip address show", {}));
    }

    void aLineForVtyshStaysOneWord()
    {
        const QString line = "show version\" -c \"write it's";
        QCOMPARE(*splitCommand(vtyshCommand(line)), QStringList({"vtysh", "-c", line}));
    }

    void splitsAsAShellDoes()
    {
        QRandomGenerator random(3);
        QByteArray script;
        QByteArray expected;
        for (int round = 0; round < 2000; ++round) {
            QString command = "w";
            for (int count = random.bounded(12); count > 0; --count)
                command += QStringView(u"ab  \"'-")[random.bounded(7)];
            if (const auto words = splitCommand(command)) {
                script += "printf '[%s]' " + command.toUtf8() + "; echo\n";
                expected += '[' + words->join("][").toUtf8() + "]\n";
            }
        }
        QProcess shell;
        shell.start("sh", {});
        shell.write(script);
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished());
        QVERIFY(expected.count('\n') > 500);
        QCOMPARE(shell.readAllStandardOutput(), expected);
    }
};

QTEST_GUILESS_MAIN(ReadOnlyTest)
#include "tst_readonly.moc"
