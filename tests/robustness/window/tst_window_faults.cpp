#include "support/devices/IosXeNetwork.h"
#include "support/window/PlanBench.h"

#include <QDir>
#include <QScopeGuard>

#include <sys/mount.h>

#include <csignal>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray plan = R"(test_cases:
  SHUT: {title: Shut a link, job: iosxe/interfaces/change_interface_admin_down, target: {devices: [R1]}}
  WAIT: {title: Wait in vain, job: iosxe/gates/gate_interface_status, target: {devices: [R1]}}
  BACK: {title: Put it back, job: undo}
test_case_groups: {shut: {tests: [SHUT]}, wait: {tests: [WAIT]}, back: {tests: [BACK]}}
scenarios:
  main:
    phases:
      change: {test_case_groups: [shut]}
      wait: {test_case_groups: [wait], depends_on: [change]}
      restore: {test_case_groups: [back], depends_on: [wait], always: true}
)";

QMap<QString, QByteArray> filesFor(const IosXeNetwork &network)
{
    return {{"testbed.yaml", network.testbed()},
            {"test_plan/plan.yaml", plan},
            {"parameters/SHUT.json", "{\"devices\": {\"R1\": {\"interfaces\": {\"GigabitEthernet2\": {}}}}}"},
            {"parameters/WAIT.json",
             "{\"timeout\": 600, \"devices\": {\"R1\": {\"status\": {\"GigabitEthernet2\": \"up\"}}}}"}};
}

void fillUp(const QString &path)
{
    QFile filler(path);
    QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    while (filler.write(QByteArray(4096, 'x')) > 0) {
    }
}

} // namespace

class WindowFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSaveThatFailsLosesNeitherTheFileNorTheEdit_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a full disk") << true << "No space left";
        QTest::newRow("a read-only disk") << false << "Cannot write";
    }

    void aSaveThatFailsLosesNeitherTheFileNorTheEdit()
    {
        QFETCH(bool, isFull);
        QFETCH(QString, cause);
        Bench bench;
        const QDir disk(bench.home() + "/disk");
        const QByteArray place = QFile::encodeName(disk.path());
        QVERIFY(disk.mkpath("."));
        QCOMPARE(mount("tmpfs", place.constData(), "tmpfs", 0, "size=256k"), 0);
        const auto unmount = qScopeGuard([&] { umount2(place.constData(), MNT_DETACH); });
        const auto setReadOnly = [&](bool is) {
            return mount(nullptr, place.constData(), nullptr, MS_REMOUNT | MS_BIND | (is ? MS_RDONLY : 0), nullptr);
        };
        putFile(disk.filePath("topology.yaml"), twoRouters);
        bench.window().open(disk.path());
        bench.document().editText(0, 0, "# mine\n");
        if (isFull)
            fillUp(disk.filePath("filler"));
        QCOMPARE(setReadOnly(!isFull), 0);

        QVERIFY(!bench.window().close());
        bench.clickButton("Save");
        TRY_CONTAINS(bench.textOf("notice:error"), cause);
        QVERIFY(bench.window().isVisible() && bench.document().isModified());
        QCOMPARE(contentOf(disk.filePath("topology.yaml")), twoRouters);

        QCOMPARE(setReadOnly(false), 0);
        QFile::remove(disk.filePath("filler"));
        bench.trigger("file.save");
        QCOMPARE(contentOf(disk.filePath("topology.yaml")), "# mine\n" + twoRouters);
    }

    void closingInMidChangeWaitsForTheRestore()
    {
        const IosXeNetwork network;
        const auto isShut = [&] { return network.router("R1").interfaces["GigabitEthernet2"].isShut; };
        PlanBench bench;
        bench.openProject(filesFor(network));
        bench.trigger("plan.run");
        bench.clickButton("Approve and send");
        QTRY_VERIFY_WITH_TIMEOUT(isShut(), 60'000);

        QVERIFY(!bench.window().close());
        VERIFY_CONTAINS(bench.textOf("notice:error"), "A run is changing devices");
        bench.clickButton("Stop the run");
        QVERIFY(bench.waitUntilIdle());
        QVERIFY(!isShut());
        QVERIFY(bench.statusOf("WAIT") != "Passed");
        QVERIFY(bench.window().close());
    }

    // As when the session ends, and the window is not asked.
    void aWindowThatIsTornDownInMidChangeStillRestores()
    {
        const IosXeNetwork network;
        const auto isShut = [&] { return network.router("R1").interfaces["GigabitEthernet2"].isShut; };
        {
            PlanBench bench;
            bench.openProject(filesFor(network));
            bench.trigger("plan.run");
            bench.clickButton("Approve and send");
            QTRY_VERIFY_WITH_TIMEOUT(isShut(), 60'000);
        }
        QVERIFY(!isShut());
    }

    void aWarmLabThatDiedShowsNoPassAndCanBootAgain()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        QCOMPARE(kill(descendantsOf().front().toInt(), SIGKILL), 0);
        QTRY_VERIFY_WITH_TIMEOUT(descendantsOf().size() <= 1, 30'000);
        bench.clickCheck("named");
        QVERIFY(bench.run("run.selected"));
        // Either it noticed and booted another lab, or it could not observe.
        QVERIFY(descendantsOf().size() > 1 || !bench.verdictOf("named").startsWith("passed"));
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("named"), "passed");
    }
};

QTEST_MAIN(WindowFaultsTest)
#include "tst_window_faults.moc"
