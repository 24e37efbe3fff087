#include "support/window/Bench.h"

#include "results/History.h"
#include "support/window/Photograph.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

using namespace labgate;
using namespace labgate::test;

class ComposeAndRunTest : public QObject
{
    Q_OBJECT

private slots:
    void aBareShowCommandShowsItsOutputBeforeThereIsAnAssertion()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        bench.trigger("checks.new");
        bench.type("src", "r1");
        bench.type("command", "show ip route");
        TRY_CONTAINS(bench.textOf("preview"), "say what must be true");
        VERIFY_CONTAINS(bench.textOf("liveOutput"), "10.2.0.0/24");
        QVERIFY(!bench.widget("add")->isEnabled());
        bench.choose("assertion", "contains");
        bench.type("assertion.contains", "directly connected");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        QCOMPARE(bench.widget<QPlainTextEdit>("liveOutput")->extraSelections().size(), 3);
        photograph(&bench.window(), "live-output");
        bench.click("add");
        VERIFY_CONTAINS(bench.document().text(), R"(vtysh -c "show ip route")");
    }

    void aJsonPathCompletesFromTheOutputOfAGroup()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        bench.trigger("checks.new");
        bench.type("src", "group:frr");
        bench.type("command", "show bgp summary json");
        bench.choose("assertion", "field");
        TRY_CONTAINS(bench.textOf("liveOutput"), "ipv4Unicast");
        for (const QString &begun : QStringList{"ipv4U", "ipv4Unicast.peers.", "ipv4Unicast.failedP"}) {
            bench.type("assertion.field.path", begun);
            QTest::keyClick(bench.widget("assertion.field.path"), Qt::Key_Down);
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
            const QLineEdit *path = bench.widget<QLineEdit>("assertion.field.path");
            QCOMPARE(path->cursorPosition(), path->text().size());
        }
        QCOMPARE(bench.textOf("assertion.field.path"), "ipv4Unicast.failedPeers");
        VERIFY_CONTAINS(bench.textOf("notice") + bench.textOf("assertion.field:problem") +
                            bench.textOf("assertion:problem"),
                        "'Value' is missing");
        bench.type("assertion.field.value", "1");
        bench.choose("expect", "fail");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        photograph(&bench.window(), "json-path");
        bench.click("addAndRun");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.verdictOf("group_frr_not_failedpeers_1"), "passed");
        QCOMPARE(bench.document().file().checks.back().nodes(), QStringList({"r1", "r2"}));
    }

    void anInvariantComposedOnTheExampleRunsAndChangesNoOtherByte()
    {
        Bench bench;
        bench.click("example:branch-office");
        QVERIFY(bench.document().path().startsWith(bench.home()));
        const QByteArray original = contentOf(bench.document().path());
        QCOMPARE(original, contentOf(sourcePath("resources/examples/branch-office/topology.yaml")));
        const std::vector<Node> &nodes = bench.document().file().topology.nodes;
        const QString router = std::ranges::find(nodes, NodeType::Frr, &Node::type)->name;

        bench.trigger("checks.new");
        QVERIFY(!bench.widget("add")->isEnabled());
        bench.type("name", "runs_frr");
        bench.type("src", router);
        bench.type("command", R"(vtysh -c "configure terminal")");
        VERIFY_CONTAINS(bench.textOf("command:problem"), "show");
        bench.type("command", R"(vtysh -c "show version")");
        QCOMPARE(bench.textOf("command:problem"), "");
        bench.choose("assertion", "contains");
        bench.type("assertion.contains", "FRRouting");
        bench.click("add");
        QCOMPARE(bench.verdictOf("runs_frr"), "not run");

        QVERIFY(bench.run("run.gate"));
        TRY_CONTAINS(bench.textOf("runOutput"), "Gate passed");
        VERIFY_CONTAINS(bench.textOf("runOutput"), router + "$ vtysh -c \"show version\"\n    FRRouting");
        QVERIFY(bench.textOf("runOutput").contains(QRegularExpression("\n▸ .+\n  " + router + "\\$ vtysh")));
        QCOMPARE(bench.verdictOf("runs_frr"), "passed");
        VERIFY_CONTAINS(bench.textOf("verdict"), "Passed in the gate");
        VERIFY_CONTAINS(bench.textOf("output"), "FRRouting");
        QCOMPARE(listHistory(bench.document().folder()).size(), 1u);
        QVERIFY(QFile::exists(resultFolder(bench.document().folder(), bench.document().file().topology.name) +
                              "/results.json"));
        QCOMPARE(contentOf(bench.document().path()), original);

        bench.trigger("file.save");
        QByteArray saved = contentOf(bench.document().path());
        const qsizetype at = saved.lastIndexOf('\n', saved.indexOf("runs_frr")) + 1;
        const QByteArray added = saved.mid(at, saved.indexOf('\n', saved.lastIndexOf("FRRouting")) + 1 - at);
        QVERIFY2(added.count('\n') <= 6, added.constData());
        // The example keeps a blank line between its tests, and then so does the new one.
        QVERIFY2(QByteArray(saved).replace(added, "") == original || saved.replace('\n' + added, "") == original,
                 saved.constData());

        bench.trigger("edit.undo");
        QCOMPARE(bench.document().text().toUtf8(), original);
    }

    void aFailureShowsExpectedAgainstObservedAfterOneClick()
    {
        Bench bench(QByteArray(twoRouters).replace("contains: hostname r2", "contains: hostname r9"));
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("named"), "failed");
        QCOMPARE(bench.verdictOf("hosts_talk"), "passed");
        VERIFY_CONTAINS(bench.textOf("runSummary"), "1 failed, 2 passed");

        bench.clickCheck("named");
        VERIFY_CONTAINS(bench.textOf("expected"), "hostname r9");
        QVERIFY(!bench.textOf("observed").isEmpty());
        VERIFY_CONTAINS(bench.textOf("output"), "hostname r2");

        bench.clickTab("Definition");
        TRY_CONTAINS(bench.textOf("preview"), "Does not hold right now");
        bench.type("assertion.contains", "router bgp 65002");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        QVERIFY(bench.run("run.failed"));
        QCOMPARE(bench.verdictOf("named"), "passed");
        VERIFY_CONTAINS(bench.textOf("runSummary"), "1 passed");
        QVERIFY(!bench.action("run.failed")->isEnabled());
        QCOMPARE(listHistory(bench.document().folder()).size(), 1u);
    }

    void aVerdictInTheOutputLeadsToItsDefinition()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("run.gate"));
        TRY_CONTAINS(bench.textOf("runOutput"), "Gate passed");
        auto *output = bench.widget<QPlainTextEdit>("runOutput");
        output->setTextCursor(QTextCursor(output->document()->find("✔ learns_east").block()));
        QTest::mouseClick(output->viewport(), Qt::LeftButton, {}, output->cursorRect().center() + QPoint(40, 0));
        QTRY_COMPARE(bench.textOf("prefix"), "10.2.0.0/24");
        QCOMPARE(bench.document().selection().check, "learns_east");
    }

    void aFileWithErrorsDoesNotRun()
    {
        Bench bench(QByteArray(twoRouters).replace("node: r1", "node: r7"));
        QVERIFY(bench.run("run.gate"));
        VERIFY_CONTAINS(bench.textOf("notice:refused"), "errors");
        QVERIFY(bench.shown("problems"));
        QVERIFY(!bench.controller().isLabUp());
    }

    void aConfigThatFrrRejectsFailsTheGateWithItsCause()
    {
        Bench bench(
            "name: bad\nnodes:\n  - name: r1\n    type: frr\n    config: |\n      hostname r1\n      rooter bgp 1\n"
            "links: []\ntests:\n  - {name: t, kind: invariant, type: route_absent, node: r1, prefix: 10.0.0.0/8}\n");
        QVERIFY(bench.run("run.gate"));
        TRY_CONTAINS(bench.textOf("runOutput"), "rooter bgp");
        VERIFY_CONTAINS(bench.textOf("runSummary"), "Gate failed");
        QVERIFY(bench.verdictOf("t") != u"passed");
        QVERIFY(bench.run("lab.boot"));
        VERIFY_CONTAINS(bench.textOf("notice:error"), "rooter bgp");
    }

    void stopEndsARunWithoutAPass()
    {
        Bench bench(QByteArray(twoRouters).replace("dst: h2, timeout_s: 1", "dst: 192.0.2.1, timeout_s: 600"));
        bench.trigger("run.gate");
        TRY_CONTAINS(bench.textOf("status"), "hosts_talk");
        QCOMPARE(bench.verdictOf("named"), "passed");
        QVERIFY(bench.run("run.stop"));
        QVERIFY(bench.verdictOf("hosts_talk") != u"passed");
        VERIFY_CONTAINS(bench.textOf("runSummary"), "Stopped");
    }

    void closingInMidRunLeavesNothing_data()
    {
        QTest::addColumn<QString>("moment");
        QTest::newRow("at once") << "";
        QTest::newRow("while settling") << "Settling";
        QTest::newRow("in a probe") << "hosts_talk";
    }

    void closingInMidRunLeavesNothing()
    {
        QFETCH(QString, moment);
        {
            Bench bench(QByteArray(twoRouters).replace("dst: h2, timeout_s: 1", "dst: 192.0.2.1, timeout_s: 600"));
            bool isReached = moment.isEmpty();
            connect(&bench.controller(), &LabController::eventArrived, this,
                    [&] { isReached |= bench.textOf("status").contains(moment); });
            bench.trigger("run.gate");
            QTRY_VERIFY_WITH_TIMEOUT(isReached, 30'000);
            QVERIFY(moment.isEmpty() || !descendantsOf().isEmpty());
            QVERIFY(bench.window().close());
        }
        QCOMPARE(descendantsOf(), QStringList());
    }

    void aRunOfTheFormerProjectLeavesNoTraceInTheNext()
    {
        Bench bench(twoRouters);
        putFile(bench.home() + "/other/topology.yaml", twoRouters);
        bench.trigger("run.gate");
        bench.window().open(bench.home() + "/other");
        QVERIFY(bench.waitUntilIdle());
        QCOMPARE(bench.verdictOf("named"), "not run");
        QCOMPARE(bench.textOf("runSummary"), "");
        QVERIFY(!bench.controller().isLabUp());
        QVERIFY(listHistory(bench.home() + "/other").empty());
    }
};

QTEST_MAIN(ComposeAndRunTest)
#include "tst_compose_and_run.moc"
