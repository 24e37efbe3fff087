#include "lab/Lab.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"
#include "widgets/graph/GraphPane.h"

#include <QAction>
#include <QLabel>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray triangle = R"(name: triangle
nodes:
  - {name: r1, type: frr, asn: 65001, router_id: 1.1.1.1,
     bgp: {neighbors: [{peer: r2, remote_as: 65002}, {peer: r3, remote_as: 65003}]}}
  - {name: r2, type: frr, asn: 65002, router_id: 2.2.2.2,
     bgp: {neighbors: [{peer: r1, remote_as: 65001}, {peer: r3, remote_as: 65003}]}}
  - {name: r3, type: frr, asn: 65003, router_id: 3.3.3.3,
     bgp: {neighbors: [{peer: r1, remote_as: 65001}, {peer: r2, remote_as: 65002}]}}
links:
  - {endpoints: ["r1:eth1", "r2:eth1"], ipv4: [10.0.12.1/30, 10.0.12.2/30]}
  - {endpoints: ["r1:eth2", "r3:eth1"], ipv4: [10.0.13.1/30, 10.0.13.2/30]}
  - {endpoints: ["r2:eth2", "r3:eth2"], ipv4: [10.0.23.1/30, 10.0.23.2/30]}
)";

const QByteArray shutAndWait = R"(name: shut
test_cases:
  SHUT: {title: Shut a peer, job: frr/bgp/change_peer_shutdown, target: {devices: [r1]}}
  WAIT: {title: Wait, job: frr/gates/gate_bgp_peering_status, target: {devices: [r1]}}
  STATE: {title: Sessions are up, job: frr/bgp/verify_neighbor_state}
  BACK: {title: Put it back, job: undo}
test_case_groups:
  shut: {tests: [SHUT]}
  wait: {tests: [WAIT]}
  state: {tests: [STATE]}
  back: {tests: [BACK]}
scenarios:
  main:
    phases:
      before: {test_case_groups: [state]}
      change: {test_case_groups: [shut], depends_on: [before]}
      gate: {test_case_groups: [wait], depends_on: [change], hold: Swap the <b>optic</b>.}
      restore: {test_case_groups: [back], depends_on: [gate], always: true}
)";

/// Asks FRR itself, past the window.
Json neighborsOf(Bench &bench, const QString &node)
{
    Device *router = *bench.controller().warmLab()->lab->device(node);
    return *parseJson(router->read("vtysh -c 'show bgp neighbors json'", {})->output);
}

QString stateOf(Bench &bench, const QString &node, const QString &peer)
{
    const Json neighbors = neighborsOf(bench, node);
    return JsonView(neighbors)[peer]["bgpState"].text();
}

QMap<QString, qint64> dropsOf(Bench &bench)
{
    QMap<QString, qint64> drops;
    for (const QString &node : QStringList{"r1", "r2", "r3"}) {
        const Json neighbors = neighborsOf(bench, node);
        for (const auto &[peer, neighbor] : JsonView(neighbors).members())
            drops[node + ' ' + peer] = neighbor["connectionsDropped"].integer().value();
    }
    return drops;
}

void openShutAndWait(PlanBench &bench, const QByteArray &awaited)
{
    bench.openProject(
        {{"topology.yaml", triangle},
         {"test_plan/plan.yaml", shutAndWait},
         {"parameters/SHUT.json", R"({"devices": {"r1": {"neighbors": {"10.0.12.2": {"router_as": 65001}}}}})"},
         {"parameters/WAIT.json",
          R"({"timeout": 1, "devices": {"r1": {"neighbors": {"10.0.12.2": ")" + awaited + "\"}}}}"}});
    bench.clickInOutline("STATE");
    QVERIFY(bench.run("plan.learnSelected"));
}

} // namespace

class PlanOnLabTest : public QObject
{
    Q_OBJECT

private slots:
    void clearsExactlyTheChosenPeer()
    {
        PlanBench bench;
        bench.openProject({{"topology.yaml", triangle}});
        photograph(&bench.window(), "no-plan");
        bench.pickJob("plan.create", "bgp/change_clear_peer");
        photograph(&bench.window(), "unlearned");
        bench.clickButton("Learn this test");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.statusOf("BGP-CLEAR-PEER"), "Learned");
        QCOMPARE(bench.candidates(true).size(), 6);
        VERIFY_CONTAINS(bench.textOf("parameterNotice"), "Every candidate is ticked");
        TRY_CONTAINS(bench.textOf("commands"), "r3# clear bgp 10.0.23.1");
        photograph(&bench.window(), "learned");
        const QMap<QString, qint64> before = dropsOf(bench);

        for (const QString &row : bench.candidates()) {
            if (row != u"r1 10.0.12.2")
                bench.clickTick(row);
        }
        QTRY_COMPARE(bench.textOf("commands").trimmed(), "r1# clear bgp 10.0.12.2");
        QCOMPARE(bench.graph().modeMarks()->nodes.keys(), {"r1"});
        QCOMPARE(bench.graph().modeMarks()->links.keys(), {"r1:eth1"});
        photograph(&bench.window(), "curated");

        QVERIFY(bench.run("plan.preview"));
        VERIFY_CONTAINS(bench.linesOf("preview"), "10.0.12.2: The session is Established\nclear bgp 10.0.12.2");
        QCOMPARE(bench.linesOf("preview").count("\nclear bgp"), 1);
        photograph(bench.widget("preview")->window(), "preview");
        QCOMPARE(dropsOf(bench), before);
        QCOMPARE(contentOf(bench.path("parameters/BGP-CLEAR-PEER.json")).count("10.0."), 1);

        bench.clickButton("Run on the lab");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.statusOf("BGP-CLEAR-PEER"), "Passed");
        QCOMPARE(bench.textOf("sent"), "r1# clear bgp 10.0.12.2");
        photograph(&bench.window(), "ran");
        // Both ends count the one session's drop.
        QMap<QString, qint64> expected = before;
        ++expected["r1 10.0.12.2"];
        ++expected["r2 10.0.12.1"];
        QTRY_COMPARE(dropsOf(bench), expected);
        QVERIFY(bench.action("plan.report")->isEnabled());

        bench.ask("r2", "vtysh -c 'configure terminal' -c 'router bgp 65002' -c 'neighbor 10.0.12.1 shutdown'");
        QTRY_VERIFY(stateOf(bench, "r1", "10.0.12.2") != u"Established");
        bench.clickTab("Parameters");
        bench.clickTick("r1 10.0.13.2");
        QVERIFY(bench.statusOf("BGP-CLEAR-PEER").endsWith("stale"));
        bench.trigger("parameters.compare");
        TRY_CONTAINS(bench.cell("r1 10.0.12.2", "Now"), "Precondition fails");
        QCOMPARE(bench.cell("r1 10.0.13.2", "Now"), "Same");
        photograph(&bench.window(), "stale");

        // The device's other peer is eligible, and is spared too.
        const QMap<QString, qint64> whileDown = dropsOf(bench);
        QVERIFY(bench.run("plan.run"));
        QCOMPARE(bench.statusOf("BGP-CLEAR-PEER"), "Failed");
        VERIFY_CONTAINS(bench.window().findChild<QLabel *>("check")->text(), "10.0.12.2");
        QVERIFY(!bench.shown("sent"));
        photograph(&bench.window(), "precondition");
        bench.clickTab("Run");
        TRY_CONTAINS(bench.textOf("runOutput"), "Ended after");
        QVERIFY(!bench.textOf("runOutput").contains("clear bgp"));
        QCOMPARE(dropsOf(bench), whileDown);

        QVERIFY(bench.run("plan.learn"));
        bench.clickTab("Parameters");
        QCOMPARE(bench.cell("r1 10.0.12.2", "Last learning"), "Gone");
        QCOMPARE(bench.candidates(true), QStringList({"r1 10.0.12.2", "r1 10.0.13.2"}));
        photograph(&bench.window(), "relearned");
    }

    void holdsAndStopStillRestores()
    {
        PlanBench bench;
        openShutAndWait(bench, "Idle");
        bench.trigger("plan.run");
        TRY_CONTAINS(bench.textOf("question"), "Swap the <b>optic</b>.");
        QCOMPARE(stateOf(bench, "r1", "10.0.12.2"), "Idle");
        QTRY_COMPARE(bench.statusOf("SHUT"), "Passed");
        photograph(&bench.window(), "hold");
        QVERIFY(!bench.window().close());
        bench.clickButton("Stop the run");
        QVERIFY(bench.waitUntilIdle());
        QVERIFY(!bench.shown("question"));
        QCOMPARE(bench.statusOf("WAIT"), "Blocked");
        QCOMPARE(bench.statusOf("BACK"), "Passed");
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(bench, "r1", "10.0.12.2"), "Established", 30'000);
    }

    void aFailedGateOffersRetryHoldAndRestore()
    {
        PlanBench bench;
        openShutAndWait(bench, "Established");
        bench.trigger("plan.run");
        TRY_CONTAINS(bench.textOf("question"), "holding");
        bench.clickButton("Go on");
        TRY_CONTAINS(bench.textOf("question"), "The gate WAIT");
        photograph(&bench.window(), "gate");
        bench.clickButton("Retry");
        TRY_CONTAINS(bench.textOf("question"), "The gate WAIT");
        bench.clickButton("Hold");
        TRY_CONTAINS(bench.textOf("question"), "holding");
        QCOMPARE(stateOf(bench, "r1", "10.0.12.2"), "Idle");
        bench.clickButton("Go on");
        TRY_CONTAINS(bench.textOf("question"), "The gate WAIT");
        bench.clickButton("Restore");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.statusOf("WAIT"), "Failed");
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(bench, "r1", "10.0.12.2"), "Established", 30'000);
    }

    void aChangeAloneAsksAboutItsPrechecks()
    {
        PlanBench bench;
        openShutAndWait(bench, "Idle");
        bench.clickInOutline("SHUT");
        bench.trigger("plan.runSelected");
        bench.clickButton("Cancel");
        QCOMPARE(bench.statusOf("SHUT"), "Not run");
        bench.trigger("plan.runSelected");
        bench.clickButton("Run only the selection");
        QTRY_COMPARE_WITH_TIMEOUT(bench.statusOf("SHUT"), "Passed", 30'000);
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(stateOf(bench, "r1", "10.0.12.2"), "Idle");
    }

    void composesAJobAgainstLiveOutput()
    {
        PlanBench bench;
        bench.openProject({{"topology.yaml", triangle}});
        bench.pickJob("plan.create", "New check");
        bench.clickTab("Job");
        bench.trigger("job.try");
        TRY_CONTAINS(bench.textOf("jobFinding"), "2 objects");
        photograph(&bench.window(), "job");
        bench.enter("gather.command", "show bgp summary json");
        TRY_CONTAINS(bench.textOf("jobFinding"), "Press Try");
        bench.type("gather.objects", ".ipv4Unicast.peers | map_values(.stat");
        bench.trigger("job.try");
        TRY_CONTAINS(bench.textOf("jobFinding"), "objects: ");
        bench.type("gather.objects", ".ipv4Unicast.peers | map_values(.state)");
        TRY_CONTAINS(bench.textOf("jobFinding"), "2 objects");
        QVERIFY(bench.run("plan.learn"));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(bench.path("jobs/my_static.yaml"))), "map_values(.state)");
        bench.clickTab("Parameters");
        QCOMPARE(bench.cell("r2 10.0.23.2", "Value"), "Established");
        QVERIFY(bench.run("plan.run"));
        QCOMPARE(bench.statusOf("MY-STATIC"), "Passed");

        // Trying only reads, whatever the job says.
        const QMap<QString, qint64> before = dropsOf(bench);
        bench.clickTab("Job");
        bench.enter("gather.command", "clear bgp *");
        bench.trigger("job.try");
        TRY_CONTAINS(bench.textOf("jobFinding"), "read");
        QCOMPARE(dropsOf(bench), before);
    }

    void theExamplePasses()
    {
        PlanBench bench;
        bench.click("example:link-drain");
        bench.trigger("mode.plan");
        QVERIFY(bench.run("plan.run"));
        const QString status = bench.statusOf("Drain and restore");
        QVERIFY2(bench.statusOf("Check again") == u"5 passed" && !status.contains("failed"), qPrintable(status));
        photograph(&bench.window(), "example");
    }
};

QTEST_MAIN(PlanOnLabTest)
#include "tst_plan_on_lab.moc"
