#include "support/window/Bench.h"

#include "widgets/graph/GraphPane.h"

#include <QPlainTextEdit>
#include <QProcess>

using namespace labgate;
using namespace labgate::test;

class AuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void aLabDrawnFromNothingGetsACheckThatNoticesABrokenLink()
    {
        Bench bench;
        bench.trigger("file.new");
        bench.type("name", "drawn");
        bench.clickButton("Create");
        QVERIFY(bench.document().path().endsWith("/drawn/topology.yaml"));
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));

        for (const QString &kind : QStringList{"frr", "frr", "host", "host"})
            bench.trigger("graph.add." + kind);
        bench.drawLink("r1", "r2");
        bench.drawLink("h1", "r1");
        bench.drawLink("h2", "r2");
        QCOMPARE(bench.document().file().topology.links.size(), 3u);
        bench.trigger("graph.selectAll");
        bench.trigger("graph.ebgp");
        QCOMPARE(bench.document().file().problems.format({}), "");

        QVERIFY(bench.run("lab.boot"));
        bench.ask("r1", "show bgp summary json");
        bench.clickValue("state");
        QCOMPARE(bench.textOf("assertion.field.value"), "Established");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        const auto *output = bench.widget<QPlainTextEdit>("liveOutput");
        QCOMPARE(output->extraSelections().value(0).cursor.selectedText(), "\"Established\"");
        bench.click("addAndRun");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.verdictOf("r1_state_established"), "passed");

        bench.chooseOnGraph(bench.graph().linkCentre(0), "Take link down");
        bench.clickCheck("r1_state_established");
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf("r1_state_established"), "failed exploratory");
        VERIFY_CONTAINS(bench.textOf("expected"), "Established");
        VERIFY_CONTAINS(bench.textOf("caveat"), "Exploratory");

        bench.trigger("file.save");
        QProcess gate;
        gate.setWorkingDirectory(bench.document().folder());
        gate.setProcessChannelMode(QProcess::MergedChannels);
        gate.start(QCoreApplication::applicationDirPath() + "/labgate", {"test", "topology.yaml"});
        QVERIFY(gate.waitForFinished(60'000));
        QVERIFY2(gate.exitStatus() == QProcess::NormalExit && gate.exitCode() == 0, gate.readAll().constData());
    }
};

QTEST_MAIN(AuthoringTest)
#include "tst_authoring.moc"
