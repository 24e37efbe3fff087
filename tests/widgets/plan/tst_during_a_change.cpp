#include "document/edits/TopologyEdits.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"
#include "widgets/graph/GraphPane.h"

#include <QAction>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeView>
#include <QUndoStack>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray triangle = R"(name: triangle
nodes:
  - {name: r1, type: frr, router_id: 1.1.1.1, ospf: {area: 0, networks: [10.0.0.0/8, 1.1.1.1/32]}}
  - {name: r2, type: frr, router_id: 2.2.2.2, ospf: {area: 0, networks: [10.0.0.0/8, 2.2.2.2/32]}}
  - {name: r3, type: frr, router_id: 3.3.3.3, ospf: {area: 0, networks: [10.0.0.0/8, 3.3.3.3/32]}}
links:
  - {endpoints: ["r1:eth1", "r2:eth1"], ipv4: [10.0.12.1/30, 10.0.12.2/30]}
  - {endpoints: ["r1:eth2", "r3:eth1"], ipv4: [10.0.13.1/30, 10.0.13.2/30]}
  - {endpoints: ["r2:eth2", "r3:eth2"], ipv4: [10.0.23.1/30, 10.0.23.2/30]}
tests:
  - {name: reach_r2, kind: ping, src: [r1, r3], dst: 2.2.2.2}
)";

/// The link from r1 to r2 is drained from the template, and the scenario has been rehearsed.
struct Drain : PlanBench {
    const QString gateFile = path("parameters/drain-r1-r2-moved.json");
    QString first;
    QByteArray learned;

    Drain()
    {
        window().resize(1280, 720);
        openProject({{"topology.yaml", triangle}});
        clickButton("Start from a template…");
        VERIFY_CONTAINS(textOf("templateSteps"), "Check before → Raise the OSPF costs → Wait for traffic to move");
        photograph(QApplication::activeModalWidget(), "template");
        clickButton("Choose");
        clickButton("Rehearse");
        TRY_CONTAINS(textOf("question"), "back into service");
        clickButton("Go on");
        QVERIFY(waitUntilIdle());
        QTRY_VERIFY(!shown("changes") && !shown("planGuide"));
        first = configs();
        learned = contentOf(gateFile);
        VERIFY_CONTAINS(QString::fromUtf8(learned), R"("2.2.2.2/32": "ospf via eth2")");
        QVERIFY(!learned.contains("3.3.3.3"));
    }

    QString configs()
    {
        QString all;
        for (const QString &node : QStringList{"r1", "r2"}) {
            ask(node, "show running-config");
            all += textOf("answer");
        }
        return all;
    }

    void runIntoTheGate()
    {
        putFile(gateFile, QByteArray(learned)
                              .replace(R"("2.2.2.2/32": "ospf via eth2")", R"("2.2.2.2/32": "ospf via eth9")")
                              .replace("\"timeout\": 60", "\"timeout\": 6000"));
        trigger("plan.run");
        TRY_CONTAINS(textOf("gateCountdown"), "is waiting");
        TRY_CONTAINS(linesOf("gateRows"), "r1 | 2.2.2.2/32 | ospf via eth9 | ospf via eth2");
        photograph(&window(), "gate-waiting");
        QVERIFY(!widget("undoAll")->isEnabled());
        clickButton("Stop waiting");
        TRY_CONTAINS(textOf("question"), "has not opened");
    }
};

} // namespace

class DuringAChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void thePanelLeadsBackFromAFailedGateAndADeadLink()
    {
        Drain bench;
        bench.runIntoTheGate();
        QVERIFY(!bench.textOf("runOutput").contains("nexthops"));
        bench.trigger("view.output");
        QVERIFY(bench.shown("planTabs") && !bench.shown("runOutput"));
        bench.trigger("view.output");
        QVERIFY(bench.shown("runOutput"));
        bench.trigger("mode.lab");
        VERIFY_CONTAINS(bench.textOf("question"), "has not opened");
        QCOMPARE(bench.textOf("changes"), "Changed on the lab: r1, r2.");
        QCOMPARE(bench.graph().changeMarks().links.value("r1:eth1").label, "changed");
        QVERIFY(!bench.graph().changeMarks().links.contains("r1:eth2"));
        bench.click("showChanges");
        photograph(&bench.window(), "gate-failed");
        QCOMPARE(bench.window().height(), 720);
        bench.chooseOnGraph(bench.graph().linkCentre(0), "Take link down");
        QTRY_VERIFY(bench.controller().hasFaults());

        VERIFY_CONTAINS(bench.textOf("changedLines"), "ip ospf cost 65535");
        bench.click("undoOne");
        QCOMPARE(bench.linesOf("preview").count("no ip ospf cost"), 1);
        bench.clickButton("Undo them");
        QTRY_COMPARE_WITH_TIMEOUT(bench.textOf("changes"), "Changed on the lab: r2.", 30'000);
        QTRY_VERIFY(bench.widget("undoAll")->isEnabled());
        bench.click("undoAll");
        bench.clickButton("Undo them");
        QVERIFY(bench.waitUntilIdle());
        QTRY_VERIFY(!bench.shown("changes"));
        QVERIFY(!bench.shown("notice:notRestored") && !bench.shown("gateRows"));
        QVERIFY(bench.graph().changeMarks().links.isEmpty());
        QCOMPARE(bench.configs(), bench.first);
        bench.trigger("mode.plan");
        QCOMPARE(bench.statusOf("drain-r1-r2-moved"), "Failed");
        QCOMPARE(bench.statusOf("drain-r1-r2-after"), "Blocked");
    }

    void aProjectWithoutAPlanOpensTheChangeThatIsUnderWay()
    {
        PlanBench bench;
        bench.openProject({{"topology.yaml", triangle},
                           {"changes/triangle-0123abcd/guarded.yaml",
                            "test_cases: {T: {title: t, job: checks}}\ntest_case_groups: {g: {tests: [T]}}\n"
                            "scenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n"}});
        QCOMPARE(bench.textOf("plans"), "triangle-0123abcd");
    }

    void retryUsesTheFileAsSaved()
    {
        Drain bench;
        bench.runIntoTheGate();
        bench.clickInOutline("drain-r1-r2-moved");
        QTest::keyClick(bench.window().focusWidget(), Qt::Key_Down);
        QVERIFY(!bench.candidates().isEmpty());
        photograph(&bench.window(), "gate-rows");
        putFile(bench.gateFile, bench.learned);
        bench.clickButton("Retry");
        TRY_CONTAINS(bench.textOf("question"), "back into service");
        bench.clickButton("Go on");
        QVERIFY(bench.waitUntilIdle());
        VERIFY_CONTAINS(bench.statusOf("Drain r1:eth1 – r2:eth1"), "6 passed");
    }

    void whatAFailedRunLeftCanBePastedBack()
    {
        Drain bench;
        const QString plan = bench.path("test_plan/plan.yaml");
        putFile(plan, contentOf(plan).replace("always: true", "always: false"));
        bench.runIntoTheGate();
        bench.clickButton("Fail");
        bench.widget("preview");
        bench.clickButton("Cancel");
        QVERIFY(bench.waitUntilIdle());
        const QList<QPlainTextEdit *> blocks =
            bench.widget("restoreCommands")->window()->findChildren<QPlainTextEdit *>();
        QMap<QString, QString> commands;
        for (const QPlainTextEdit *block : blocks)
            commands[block->accessibleName().right(2)] = block->toPlainText();
        photograph(blocks.first()->window(), "paste");
        bench.clickButton("Close");
        QCOMPARE(commands.keys(), QStringList({"r1", "r2"}));
        for (const auto &[node, lines] : commands.asKeyValueRange())
            bench.typeAtConsole(node, lines);
        QTRY_COMPARE_WITH_TIMEOUT(bench.configs(), bench.first, 30'000);

        // The undo reads the devices, finds nothing left, and so ends the warning.
        QVERIFY(bench.shown("notice:notRestored"));
        bench.click("undoAll");
        QVERIFY(bench.waitUntilIdle());
        QTRY_VERIFY(!bench.shown("notice:notRestored") && !bench.shown("changes"));
    }

    void aRenameReachesThePlanItsParametersAndTheCandidate()
    {
        PlanBench bench;
        const QByteArray parameters =
            "{\r\n \"note\": \"r1\", \"devices\": {\"r1\" : {\"values\": {\"r1\": 1.50}}, \"r10\": {}}}";
        bench.openProject(
            {{"topology.yaml", triangle},
             {"candidate/frr/r1.conf", "ip route 192.0.2.0/24 blackhole\n"},
             {"parameters/T.json", parameters},
             {"test_plan/plan.yaml",
              "test_cases:\n  T: {title: r1, job: frr/routes/verify_paths, target: {devices: [r1, r2]}} # r1\n"
              "test_case_groups: {g: {tests: [T]}}\nscenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n"}});
        VERIFY_OK(bench.document().apply(renameNode(bench.document(), "r1", "edge")));
        VERIFY_OK(bench.document().apply(renameNode(bench.document(), "edge", "west")));
        QCOMPARE(contentOf(bench.path("parameters/T.json")), parameters);
        bench.trigger("file.save");
        QCOMPARE(contentOf(bench.path("parameters/T.json")), QByteArray(parameters).replace("\"r1\" :", "\"west\" :"));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(bench.path("test_plan/plan.yaml"))),
                        "title: r1, job: frr/routes/verify_paths, target: {devices: [west, r2]}} # r1");
        QVERIFY(QFile::exists(bench.path("candidate/frr/west.conf")));

        bench.document().undoStack()->setIndex(0);
        bench.trigger("file.save");
        QCOMPARE(contentOf(bench.path("parameters/T.json")), parameters);
        QVERIFY(QFile::exists(bench.path("candidate/frr/r1.conf")));
    }
};

QTEST_MAIN(DuringAChangeTest)
#include "tst_during_a_change.moc"
