#include "support/devices/Site.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/testbed/TestbedPane.h"

#include <QAction>
#include <QApplication>
#include <QDirIterator>
#include <QPlainTextEdit>
#include <QProcess>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray topology = R"(name: site
nodes:
  - {name: r1, type: frr, asn: 65001, router_id: 10.0.0.1}
links: []
tests:
  - {name: real, kind: exec, src: r1, command: 'vtysh -c "show running-config"', assertion: {contains: bgp-planted}}
  - {name: peer, kind: bgp_neighbor, src: r1, dst: 10.0.0.2}
)";

} // namespace

class TestbedTargetTest : public QObject
{
    Q_OBJECT

private slots:
    void makesACheckFromAVendorsSavedText()
    {
        Bench bench("name: site\nnodes: [{name: r1, type: external}]\nlinks: []\n");
        const QString saved = bench.home() + "/saved";
        putFile(saved + "/platforms.tsv", "r1 ios\n");
        putFile(saved + "/r1/show_ip_ospf_neighbor.txt",
                "Neighbor ID     Pri   State           Dead Time   Address         Interface\n"
                "192.0.2.2         1   FULL/DR         00:00:33    10.0.12.2       GigabitEthernet0/1\n");
        bench.trigger("mode.testbed");
        bench.window().findChild<TestbedPane *>()->open(saved);
        VERIFY_CONTAINS(bench.textOf("testbedSummary"), "1 device · saved output");
        photograph(&bench.window(), "saved-output");
        bench.choose("target", "Testbed");
        VERIFY_CONTAINS(bench.textOf("status"), "saved output");
        bench.trigger("mode.lab");
        bench.ask("r1", "show ip ospf neighbor");
        bench.clickValue("state");
        photograph(&bench.window(), "vendor-value");
        bench.clickButton("Add and run");
        QVERIFY(bench.waitUntilIdle());
        VERIFY_CONTAINS(bench.document().text(), "192.0.2.2 GigabitEthernet0/1");
        VERIFY_CONTAINS(bench.verdictOf(bench.document().file().checks.front().name), "passed");
    }

    void switchesTargetAndChecksOverSsh()
    {
        Bench bench(topology);
        bench.choose("target", "Testbed");
        photograph(&bench.window(), "no-testbed");
        bench.clickButton("Create testbed");
        bench.enter("host", "127.0.0.1");
        bench.enter("port", "2201");
        bench.clickTab("Credentials");
        bench.enter("username", "cli");
        bench.clickTab("Device");
        bench.choose("target", "Testbed");
        QCOMPARE(bench.controller().target(), TargetKind::Testbed);

        bench.trigger("run.gate");
        bench.clickButton("Trust and connect");
        bench.enter("secret", "open-sesame-42");
        QVERIFY(bench.waitUntilIdle());
        QVERIFY(!bench.controller().isLabUp());
        QCOMPARE(bench.verdictOf("real").section(' ', 0, 0), "passed");
        QCOMPARE(bench.verdictOf("peer").section(' ', 0, 0), "failed");
        bench.trigger("mode.testbed");
        QTRY_VERIFY(bench.textOf("testbedSummary").contains("1 reached"));
        photograph(&bench.window(), "testbed-page");

        bench.trigger("mode.lab");
        bench.clickCheck("real");
        bench.ask("r1", "show running-config");
        VERIFY_CONTAINS(bench.textOf("answer"), "neighbor 10.0.0.2 password ********");
        photograph(&bench.window(), "on-testbed");
        for (const QPlainTextEdit *pane : bench.window().findChildren<QPlainTextEdit *>())
            QVERIFY2(!pane->toPlainText().contains("bgp-planted-77"), qPrintable(pane->objectName()));
        for (QDirIterator file(bench.home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QByteArray content = contentOf(file.next());
            QVERIFY2(!content.contains("open-sesame-42") && !content.contains("bgp-planted-77"),
                     qPrintable(file.filePath()));
        }

        // The command line finds the key in known_hosts and the password in the keychain.
        QProcess labgate;
        labgate.setWorkingDirectory(bench.document().folder());
        labgate.start(QCoreApplication::applicationDirPath() + "/labgate",
                      {"test", "topology.yaml", "--testbed", "testbed.yaml", "--name", "real"});
        QVERIFY(labgate.waitForFinished());
        QVERIFY2(labgate.exitCode() == 0, labgate.readAllStandardOutput());
    }
};

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QApplication application(argc, argv);
    TestbedTargetTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_testbed_target.moc"
