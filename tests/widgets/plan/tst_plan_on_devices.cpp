#include "support/devices/IosXeNetwork.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"
#include "widgets/graph/GraphPane.h"

#include <QAbstractButton>
#include <QAction>
#include <QProcess>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray shutPlan = R"(test_cases:
  SHUT: {title: Shut a link, job: iosxe/interfaces/change_interface_admin_down, target: {devices: [R1]}}
  NAME: {title: Host names, job: iosxe/version/verify_hostname}
  BACK: {title: Put it back, job: undo}
test_case_groups:
  shut: {tests: [SHUT]}
  names: {tests: [NAME]}
  back: {tests: [BACK]}
scenarios:
  main:
    phases:
      change: {test_case_groups: [shut]}
      work: {test_case_groups: [names], depends_on: [change], hold: true}
      restore: {test_case_groups: [back], depends_on: [work], always: true}
)";

const QByteArray oneLink = R"({"timeout": 1, "interval": 0.1,
  "devices": {"R1": {"interfaces": {"GigabitEthernet2": {"status": "up"}}}}})";

struct Site : PlanBench {
    IosXeNetwork network;

    explicit Site(bool isCurated = true)
    {
        QMap<QString, QByteArray> files{{"testbed.yaml", network.testbed()}, {"test_plan/plan.yaml", shutPlan}};
        if (isCurated) {
            files["parameters/SHUT.json"] = oneLink;
            files["parameters/NAME.json"] = R"({"devices": {"R1": {"value": "R1"}, "R2": {"value": "R2"},
                                                            "R3": {"value": "R3"}, "R4": {"value": "R4"}}})";
        }
        openProject(files);
    }

    bool isShut() const { return network.router("R1").interfaces["GigabitEthernet2"].isShut; }
};

} // namespace

class PlanOnDevicesTest : public QObject
{
    Q_OBJECT

private slots:
    void drawsATestbedThatHasNoTopology()
    {
        Site site;
        QVERIFY(site.widget("testbedGraph")->isVisible());
        photograph(site.widget("testbedGraph")->window(), "testbed-graph-empty");
        site.network.change("R1",
                            [](IosXeNetwork::Router &router) { router.interfaces["GigabitEthernet2"].isShut = true; });
        QTest::mouseClick(site.widget("readTestbedGraph"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(site.textOf("testbedGraphStatus").contains("Devices: 4, links: 4"), 20'000);
        const auto *graph = qobject_cast<GraphPane *>(site.widget("testbedGraphPane"));
        QCOMPARE(graph->modeMarks()->links["R1:Gi2"].label, "down");
        photograph(graph->window(), "testbed-graph");
        QVERIFY(!QFile::exists(site.path("topology.yaml")));
    }

    void nothingIsSentUntilItIsApproved()
    {
        Site site;
        QCOMPARE(site.textOf("target"), "Testbed");
        site.trigger("plan.run");
        VERIFY_CONTAINS(site.linesOf("preview"), "R1  ·  ssh 127.0.0.1:");
        VERIFY_CONTAINS(
            site.linesOf("preview"),
            "The interface is not shut\nconfigure terminal\ninterface GigabitEthernet2\n shutdown\nend\nTo undo it:");
        VERIFY_CONTAINS(site.linesOf("preview"), "no shutdown");
        photograph(site.widget("preview")->window(), "approval");
        QTest::keyClick(site.widget("preview")->window(), Qt::Key_Return);
        QVERIFY(site.waitUntilIdle());
        VERIFY_CONTAINS(site.textOf("notice:error"), "not approved");
        QCOMPARE(site.statusOf("SHUT"), "Blocked");
        QCOMPARE(site.network.changesSentTo("R1"), QByteArrayList());

        // What the preview approves is not asked about again.
        QVERIFY(site.run("plan.preview"));
        site.clickButton("Approve and send");
        TRY_CONTAINS(site.textOf("question"), "holding");
        QVERIFY(site.isShut());
        site.clickButton("Go on");
        QVERIFY(site.waitUntilIdle());
        QCOMPARE(site.statusOf("main"), "3 passed");
        QCOMPARE(site.network.changesSentTo("R1"), QByteArrayList({"interface GigabitEthernet2", "shutdown",
                                                                   "interface GigabitEthernet2", "no shutdown"}));
        QCOMPARE(site.network.changesSentTo("R2"), QByteArrayList());
        photograph(&site.window(), "on-devices");
    }

    void aChangeThatStaysCanBeSavedAndUndone()
    {
        Site site;
        site.clickInOutline("SHUT");
        site.trigger("plan.runSelected");
        VERIFY_CONTAINS(site.textOf("qt_msgbox_label"), "the restore BACK, so the change will stay");
        site.clickButton("Run only the selection");
        site.clickButton("Approve and send");
        QVERIFY(site.waitUntilIdle());
        QVERIFY(site.isShut());
        TRY_CONTAINS(site.textOf("changes"), "R1 is not saved");
        photograph(&site.window(), "unsaved");

        site.clickButton("Save…");
        VERIFY_CONTAINS(site.linesOf("preview"), "write memory");
        QVERIFY(!site.network.router("R1").startupConfig.contains("shutdown"));
        photograph(site.widget("preview")->window(), "save");
        site.widget<QAbstractButton>("accept")->click();
        QVERIFY(site.waitUntilIdle());
        QVERIFY(site.network.router("R1").startupConfig.contains("shutdown"));
        QTRY_VERIFY(!site.textOf("changes").contains("not saved"));

        site.click("showChanges");
        site.clickButton("Accept as normal");
        QTRY_VERIFY(!site.shown("changes"));
        site.trigger("plan.recordedRuns");
        VERIFY_CONTAINS(site.linesOf("changeList"), "Accepted | SHUT");
        photograph(&site.window(), "changes-in-place");
        site.click("undoOne");
        site.widget("preview");
        site.clickButton("Cancel");
        QVERIFY(site.waitUntilIdle());
        QVERIFY(site.isShut() && !site.shown("notice:notRestored"));
        site.click("undoOne");
        site.clickButton("Undo them");
        QVERIFY(site.waitUntilIdle());
        QVERIFY(!site.isShut());
        TRY_CONTAINS(site.textOf("changes"), "R1 is not saved");
    }

    void aFileAsLearnedNeedsMoreThanAClick()
    {
        Site site(false);
        site.clickInOutline("SHUT");
        QVERIFY(site.run("plan.learnSelected"));
        QVERIFY(site.candidates(true).size() > 2);
        site.trigger("plan.run");
        site.widget("preview");
        VERIFY_CONTAINS(site.textOf("previewCautions"), "every candidate is chosen");
        photograph(site.widget("preview")->window(), "doubts");
        QVERIFY(!site.widget("accept")->isEnabled());
        site.widget<QAbstractButton>("aware")->click();
        QVERIFY(site.widget("accept")->isEnabled());
        site.trigger("run.stop");
        QVERIFY(site.waitUntilIdle());
        QTRY_VERIFY(!site.shown("preview"));
        QCOMPARE(site.network.changesSentTo("R1"), QByteArrayList());
    }

    void aFailedRestoreShowsWhatToPasteAndCanBeUndoneLater()
    {
        Site site;
        site.trigger("plan.run");
        site.clickButton("Approve and send");
        TRY_CONTAINS(site.textOf("question"), "holding");
        site.network.change("R1", [](IosXeNetwork::Router &router) { router.refusesChanges = true; });
        site.clickButton("Go on");
        site.clickButton("Undo them");
        QVERIFY(site.waitUntilIdle());
        VERIFY_CONTAINS(site.textOf("restoreCommands"), "interface GigabitEthernet2\n no shutdown");
        photograph(site.widget("restoreCommands")->window(), "not-restored");
        site.clickButton("Close");
        QCOMPARE(site.textOf("notice:notRestored"), "NOT RESTORED: R1");
        photograph(&site.window(), "not-restored-window");

        site.network.change("R1", [](IosXeNetwork::Router &router) { router.refusesChanges = false; });
        TRY_CONTAINS(site.textOf("changes"), "ended badly");
        site.click("undoAll");
        site.clickButton("Undo them");
        QVERIFY(site.waitUntilIdle());
        QVERIFY(!site.isShut());
        QTRY_VERIFY(!site.shown("changes") && !site.shown("notice:notRestored"));
    }

    void offersTheUndoAfterACrash()
    {
        Site site;
        site.trigger("file.close");
        putFile(site.path("test_plan/plan.yaml"),
                QByteArray(shutPlan)
                    .replace(", hold: true", "")
                    .replace("iosxe/version/verify_hostname", "iosxe/gates/gate_interface_status"));
        putFile(site.path("parameters/NAME.json"),
                R"({"timeout": 600, "devices": {"R1": {"status": {"GigabitEthernet2": "up"}}}})");
        QProcess labgate;
        labgate.setWorkingDirectory(site.path({}));
        labgate.start(QCoreApplication::applicationDirPath() + "/labgate", {"plan", "run", "-m", "testing", "--apply"});
        QTRY_VERIFY2_WITH_TIMEOUT(site.isShut(), labgate.readAllStandardError(), 30'000);
        labgate.kill();
        QVERIFY(labgate.waitForFinished());

        site.window().open(site.path({}));
        TRY_CONTAINS(site.textOf("changes"), "Changed on the testbed: R1. A run ended badly");
        site.click("undoAll");
        VERIFY_CONTAINS(site.linesOf("preview"), "no shutdown");
        QVERIFY(site.isShut());
        site.clickButton("Undo them");
        QVERIFY(site.waitUntilIdle());
        QVERIFY(!site.isShut());
    }

    void realDevicesAreNotReadUnasked()
    {
        Site site;
        site.network.change("R2", [](IosXeNetwork::Router &router) { router.hostname = "renamed"; });
        site.clickInOutline("NAME");
        QTest::qWait(100);
        QCOMPARE(site.textOf("candidateSummary"), "4 of 4 ticked");
        site.trigger("parameters.compare");
        TRY_CONTAINS(site.textOf("candidateSummary"), "1 of them stale");
        QCOMPARE(site.cell("R2 value", "Now"), "renamed");
        site.choose("candidateKinds", "Stale");
        QCOMPARE(site.candidates(), {"R2 value"});
        site.clickCandidate("R2 value");
        site.trigger("parameters.takeCurrent");
        site.trigger("file.save");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(site.path("parameters/NAME.json"))),
                        "\"R2\": {\"value\": \"renamed\"}");
    }
};

QTEST_MAIN(PlanOnDevicesTest)
#include "tst_plan_on_devices.moc"
