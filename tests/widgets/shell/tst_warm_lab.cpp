#include "support/window/Bench.h"

#include "support/window/Photograph.h"
#include "widgets/forms/CompletingEdit.h"
#include "widgets/graph/GraphPane.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeWidget>

using namespace labgate;
using namespace labgate::test;

class WarmLabTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewSpeedRebootsTheLabAndShortensItsWaits()
    {
        Bench bench(contentOf(sourcePath("tests/fixtures/hold-timer.yaml")));
        QVERIFY(bench.run("lab.boot"));
        bench.choose("speed", "100");
        VERIFY_CONTAINS(bench.textOf("status"), "at the new speed");

        const QSignalSpy reboots(&bench.controller(), &LabController::labEnding);
        bench.clickCheck("silent_cut");
        // In real time this takes three minutes.
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("silent_cut"), "passed");
        QCOMPARE(reboots.size(), 1);
        QVERIFY(!bench.controller().isLabOutdated());
    }

    void verdictsGoStaleWithTheirCheckOrTheTopologyAndComeBackOnUndo()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("run.gate"));
        const QSignalSpy reboots(&bench.controller(), &LabController::labEnding);

        bench.clickCheck("learns_east");
        bench.clickTab("Definition");
        bench.enter("prefix", "10.9.0.0/24");
        QCOMPARE(bench.verdictOf("learns_east"), "passed stale");
        QCOMPARE(bench.verdictOf("named"), "passed");
        VERIFY_CONTAINS(bench.textOf("runSummary"), "Stale");
        bench.trigger("edit.undo");
        QCOMPARE(bench.verdictOf("learns_east"), "passed");
        bench.document().editText(0, 0, "# A comment changes no verdict.\n");
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("named"), "passed");
        QCOMPARE(reboots.size(), 0);

        bench.document().select({.nodes = {"r2"}});
        bench.enter("networks", "10.3.0.0/24");
        QCOMPARE(bench.verdictOf("named"), "passed stale");
        VERIFY_CONTAINS(bench.textOf("status"), "behind the file");
        bench.clickCheck("learns_east");
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(reboots.size(), 1);
        QCOMPARE(bench.verdictOf("learns_east"), "failed");
    }

    void aCommandThatChangesTheLabMakesItExploratoryUntilTheGate()
    {
        Bench bench(twoRouters);
        bench.ask("r1", "show ip route");
        VERIFY_CONTAINS(bench.textOf("answer"), "10.2.0.0/24");
        QVERIFY(!bench.controller().isExploratory());

        bench.ask("r2", R"(vtysh -c "configure terminal" -c "router bgp 65002" -c "no network 10.2.0.0/24")");
        VERIFY_CONTAINS(bench.textOf("status"), "Exploratory");
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("learns_east"), "failed exploratory");
        QCOMPARE(bench.verdictOf("named"), "passed exploratory");

        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("learns_east"), "passed");
        QVERIFY(!bench.controller().isExploratory());
    }

    void theConsoleCompletesFindsCopiesSavesAndMakesChecks()
    {
        Bench bench(twoRouters);
        bench.ask("r1", "show running-config");
        auto *answer = bench.widget<QPlainTextEdit>("answer");
        bench.click("output.search");
        bench.type("findEdit", "ROUTER BGP 65001");
        bench.click("output.copy");
        QCOMPARE(QApplication::clipboard()->text(), "router bgp 65001");

        bench.trigger("checks.new");
        bench.type("name", "half_done");
        QTest::keyClick(answer, Qt::Key_Return);
        QCOMPARE(bench.textOf("assertion.contains"), "router bgp 65001");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        bench.clickButton("Back to my draft");
        QCOMPARE(bench.textOf("name"), "half_done");
        bench.click("cancel");

        bench.click("output.save");
        auto *dialog = bench.window().findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(bench.home() + "/r1.txt");
        static_cast<QDialog *>(dialog)->accept();
        QVERIFY(contentOf(bench.home() + "/r1.txt").contains("router bgp 65001"));
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));

        auto *command = bench.widget<CompletingEdit>("command");
        command->selectAll();
        QTest::keyClicks(command, "show ip bgp neighbors 10.0.0.1 adv");
        auto *offers = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
        QVERIFY(offers);
        QTest::keyClick(offers, Qt::Key_Down);
        QTest::keyClick(offers, Qt::Key_Return);
        QCOMPARE(command->text(), "show ip bgp neighbors 10.0.0.1 advertised-routes");

        bench.clickTab("Transcript");
        TRY_CONTAINS(bench.textOf("transcript"), R"($ vtysh -c "show running-config")");
        bench.clickTab("Log");
        TRY_CONTAINS(bench.textOf("log"), "BGP");
    }

    void stopEndsACommandThatNeverWould()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        bench.clickTab("h1");
        bench.enter("command", "sleep 600");
        bench.trigger("run.stop");
        QTRY_VERIFY(!bench.action("run.stop")->isEnabled());
        QVERIFY(bench.controller().isLabUp());
    }

    void linksTakeLossCaptureAndTraces()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        GraphPane &graph = bench.graph();
        const std::vector<Port> ports = bench.document().file().topology.links[1].ports;
        emit graph.traceRequested("h1", "h2");
        TRY_CONTAINS(bench.textOf("runOutput"), "h1 → r1 → r2 → h2");

        emit graph.captureRequested(ports.front(), true);
        bench.clickCheck("hosts_talk");
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("hosts_talk"), "passed");
        const auto packets = [&] { return rowsOf(*bench.widget<QTableView>("packets")->model(), " ").join('\n'); };
        TRY_CONTAINS(packets(), "r1:eth2 10.2.0.2 10.1.0.2 ICMP");
        bench.type("packetFilter", "icmp and src 10.1.0.2");
        QVERIFY2(packets().contains("echo request") && !packets().contains("echo reply"), qPrintable(packets()));
        VERIFY_CONTAINS(bench.textOf("packetCount"), " of ");
        photograph(&bench.window(), "packets");
        bench.type("packetFilter", "icmp and");
        VERIFY_CONTAINS(bench.textOf("packetCount"), "Not a capture filter");

        emit graph.lossRequested(ports, 100);
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("hosts_talk"), "failed exploratory");
        bench.trigger("lab.restore");
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("hosts_talk"), "passed exploratory");

        bench.trigger("lab.shutDown");
        TRY_CONTAINS(bench.textOf("notice:capture"), ".pcap");
        const QFileInfoList files = QDir(bench.document().folder() + "/labs/captures").entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QVERIFY(contentOf(files.first().filePath()).contains(QByteArray::fromHex("0a0100020a020002")));
        QTRY_COMPARE(descendantsOf(), QStringList());
    }

    void tickedProposalsBecomeChecksThatPass()
    {
        Bench bench(twoRouters);
        bench.trigger("checks.baseline");
        auto *tree = QApplication::activeModalWidget()->findChild<QTreeWidget *>();
        QTRY_VERIFY_WITH_TIMEOUT(tree->topLevelItemCount() > 1, 30'000);
        QVERIFY(!bench.widget("baseline.add")->isEnabled());
        const int ticked = tree->topLevelItem(0)->childCount();
        tree->topLevelItem(0)->setCheckState(0, Qt::Checked);
        bench.click("baseline.add");
        QCOMPARE(int(bench.document().file().checks.size()), 3 + ticked);
        QVERIFY(bench.run("run.warm"));
        VERIFY_CONTAINS(bench.textOf("runSummary"), QString("\n%1 passed").arg(3 + ticked));
    }

    void aScenarioGoesStepByStep()
    {
        Bench bench(twoRouters);
        bench.clickCheck("cut");
        bench.trigger("run.stepThrough");
        TRY_CONTAINS(bench.textOf("status"), "Paused before step 1");
        bench.trigger("run.nextStep");
        TRY_CONTAINS(bench.textOf("status"), "Paused before step 2");
        QVERIFY(!bench.controller().hasFaults());
        bench.trigger("run.nextStep");
        TRY_CONTAINS(bench.textOf("status"), "Paused before step 3");
        QVERIFY(bench.controller().hasFaults());
        const QAbstractItemModel *steps = bench.widget<QAbstractItemView>("steps")->model();
        QCOMPARE(steps->index(1, 0).data(Qt::AccessibleDescriptionRole).toString().toLower(), "passed");
        QCOMPARE(steps->index(2, 0).data(Qt::AccessibleDescriptionRole).toString(), "next");

        bench.ask("r1", "ip link show dev eth1");
        VERIFY_CONTAINS(bench.textOf("answer"), "state DOWN");
        QVERIFY(bench.run("run.resume"));
        QCOMPARE(bench.verdictOf("cut"), "passed");
        QVERIFY(!bench.controller().hasFaults());

        // A lab that a scenario has used is no longer clean.
        QVERIFY(bench.controller().isExploratory());
        bench.trigger("run.stepThrough");
        TRY_CONTAINS(bench.textOf("status"), "Paused before step 1");
        QVERIFY(bench.run("run.stop"));
        QVERIFY(!bench.verdictOf("cut").startsWith("passed"));

        QVERIFY(bench.run("run.scenarios"));
        QCOMPARE(bench.verdictOf("cut"), "passed");
        QCOMPARE(listHistory(bench.document().folder()).size(), 1u);
    }
};

QTEST_MAIN(WarmLabTest)
#include "tst_warm_lab.moc"
