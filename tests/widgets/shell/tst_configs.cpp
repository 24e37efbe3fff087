#include "control/configs/ConfigDocument.h"
#include "control/configs/NodeConfigFiles.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "support/TestFiles.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/output/TerminalView.h"
#include "widgets/shell/MainWindow.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextBlock>
#include <QUndoStack>

using namespace labgate;
using namespace labgate::test;

namespace {

QPlainTextEdit *editConfig(Bench &bench, const QString &node)
{
    bench.document().select({.nodes = {node}});
    bench.trigger("view.config");
    if (!bench.shown("configEditor"))
        bench.clickButton("Edit as a file");
    auto *editor = bench.widget<QPlainTextEdit>("configEditor");
    editor->setFocus();
    editor->moveCursor(QTextCursor::End);
    return editor;
}

QString answerOf(Bench &bench, const QString &node, const QString &command)
{
    bench.ask(node, command);
    return bench.textOf("answer");
}

} // namespace

class ConfigsTest : public QObject
{
    Q_OBJECT

private slots:
    void theEditorCompletesChecksAndFindsDefinitions()
    {
        Bench bench(twoRouters);
        QPlainTextEdit *editor = editConfig(bench, "r1");
        QVERIFY(!bench.document().file().problems.hasErrors());
        VERIFY_CONTAINS(bench.document().text(), "# the west site");
        editor->insertPlainText(
            "route-map TO-EAST permit 10\n set metrik 5\nrouter bgp 65001\n address-family ipv4 unicast\n  ");
        bench.trigger("view.problems");
        auto *problems = bench.widget<QListWidget>("problems");
        QTRY_COMPARE_WITH_TIMEOUT(problems->count(), 1, 30'000);
        VERIFY_CONTAINS(problems->item(0)->text(),
                        QString("r1.conf, line %1: Unknown command").arg(editor->blockCount() - 3));

        const auto complete = [&](const QString &typed) {
            editor->setFocus();
            QTest::keyClicks(editor, typed);
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), 30'000);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        };
        complete("neig");
        complete("10.0.0.1 route-m");
        complete("T");
        QTest::keyClicks(editor, "out");
        QCOMPARE(editor->textCursor().block().text(), "  neighbor 10.0.0.1 route-map TO-EAST out");
        photograph(&bench.window(), "config-editor");
        QTest::keyClick(editor, Qt::Key_F12);
        QCOMPARE(editor->textCursor().block().text(), "route-map TO-EAST permit 10");
        QVERIFY(!bench.controller().isLabUp());
    }

    void applyNeedsNoRebootAndARunNeverTestsAnOlderFile()
    {
        Bench bench(twoRouters);
        QVERIFY(bench.run("lab.boot"));
        const auto lab = bench.controller().nodeWatch();
        QPlainTextEdit *editor = editConfig(bench, "r2");
        editor->insertPlainText("ip route 192.0.2.0/24 blackhole\n");
        QVERIFY(editor->find("  network 10.2.0.0/24", QTextDocument::FindBackward));
        editor->insertPlainText("  network 192.0.2.0/24");
        QVERIFY(bench.run("config.apply"));
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.controller().nodeWatch(), lab);
        QCOMPARE(bench.verdictOf("learns_east"), "failed exploratory");
        VERIFY_CONTAINS(answerOf(bench, "r1", "show ip route bgp"), "192.0.2.0/24");

        editor->insertPlainText("\n  network 10.2.0.0/24");
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("learns_east"), "passed");
    }

    void whatWasTypedOutlastsTheLabUntilItIsKeptOrDiscarded()
    {
        Bench bench(twoRouters);
        TerminalView *console = bench.typeAtConsole("r1", "conf t\nip route 192.0.2.0/24 blackhole\nend");
        QTRY_VERIFY_WITH_TIMEOUT(bench.action("config.keep")->isEnabled(), 30'000);
        bench.trigger("config.keep");
        bench.clickButton("Discard what was typed");
        QVERIFY(bench.waitUntilIdle());
        QVERIFY(!answerOf(bench, "r1", "show running-config").contains("192.0.2.0"));

        bench.typeAtConsole("r1", "conf t\nrouter bgp 65001\nneighbor 10.0.0.1 description east\ndo show version");
        TRY_CONTAINS(console->text(), "configured with");
        QVERIFY(bench.run("run.gate"));
        QTRY_VERIFY(bench.action("config.keep")->isEnabled());
        QVERIFY(!bench.window().close());
        bench.clickButton("Cancel");
        bench.trigger("config.keep");
        TRY_CONTAINS(bench.textOf("difference"), "+ neighbor 10.0.0.1 description east");
        photograph(QApplication::activeModalWidget(), "config-keep");
        bench.clickButton("Keep");
        QTRY_VERIFY(!bench.action("config.keep")->isEnabled());
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("learns_east"), "passed");
        VERIFY_CONTAINS(answerOf(bench, "r1", "show running-config"), "description east");
    }

    void anEntryWithoutANumberIsAppliedWhereItStands()
    {
        Bench bench(twoRouters);
        QPlainTextEdit *editor = editConfig(bench, "r1");
        editor->insertPlainText("ip prefix-list IN permit 10.2.0.0/16 le 24\nrouter bgp 65001\n"
                                " address-family ipv4 unicast\n  neighbor 10.0.0.1 prefix-list IN in\n");
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("learns_east"), "passed");
        QVERIFY(editor->find("IN permit", QTextDocument::FindBackward));
        editor->insertPlainText("IN deny 10.2.0.0/24\nip prefix-list IN permit");
        QVERIFY(bench.run("config.apply"));
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("learns_east"), "failed exploratory");
    }

    void keepingFollowsARenameAndLeavesAutomaticAddressesAsTheyWere()
    {
        Bench bench("name: chain\n"
                    "nodes: [{name: r1, type: frr}, {name: r2, type: frr}, {name: h1, type: host}, {name: h2, type: "
                    "host}]\n"
                    "links: [{endpoints: ['h1:eth1', 'r1:eth1']}, {endpoints: ['r1:eth2', 'r2:eth1']},\n"
                    "        {endpoints: ['r2:eth2', 'h2:eth1']}]\n"
                    "tests: [{name: across, kind: ping, src: h1, dst: h2}]\n");
        bench.trigger("graph.ebgp");
        const auto address = bench.document().file().topology.addressOf("h2");
        bench.typeAtConsole("r1", "conf t\nip route 192.0.2.0/24 blackhole\nend");
        QTRY_VERIFY_WITH_TIMEOUT(bench.action("config.keep")->isEnabled(), 30'000);
        bench.document().select({.nodes = {"r1"}});
        bench.enter("name", "edge");
        QVERIFY(bench.run("run.gate"));
        bench.trigger("config.keep");
        bench.clickButton("Keep");
        QCOMPARE(bench.document().file().problems.format("topology.yaml"), QString());
        QVERIFY(bench.document().file().topology.addressOf("h2") == address);
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("across"), "passed");
        VERIFY_CONTAINS(answerOf(bench, "edge", "show ip route static"), "192.0.2.0/24");
    }

    void whatIsDiscardedAfterARenameStaysDiscarded()
    {
        Bench bench(twoRouters);
        NodeConfigFiles &files = bench.window().workspace().configFiles();
        bench.typeAtConsole("r1", "conf t\nip route 192.0.2.0/24 blackhole\nend");
        QTRY_COMPARE_WITH_TIMEOUT(files.unkeptNodes(), QStringList{"r1"}, 30'000);
        bench.document().select({.nodes = {"r1"}});
        bench.enter("name", "edge");
        QCOMPARE(files.unkeptNodes(), QStringList{"edge"});
        files.forgetUnkept();
        QSignalSpy looks(&bench.controller(), &LabController::configsSeen);
        bench.controller().noteConsoleInput();
        QVERIFY(looks.wait(30'000));
        QCOMPARE(files.unkeptNodes(), QStringList());
    }

    void aFirewallIsAppliedAndKeptWithoutWhatTrafficTaughtIt()
    {
        Bench bench("name: wall\n"
                    "nodes: [{name: fw, type: nft-fw}, {name: h1, type: host}, {name: h2, type: host}]\n"
                    "links: [{endpoints: ['h1:eth1', 'fw:eth1']}, {endpoints: ['fw:eth2', 'h2:eth1']}]\n"
                    "tests: [{name: across, kind: ping, src: h1, dst: h2}]\n");
        QPlainTextEdit *editor = editConfig(bench, "fw");
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("across"), "failed");
        editor->selectAll();
        editor->insertPlainText(
            "# Ours.\ntable ip f {\n set seen {\n  type ipv4_addr\n  flags dynamic\n }\n"
            " chain c {\n  type filter hook forward priority 0\n  update @seen { ip saddr }\n }\n}\n");
        QVERIFY(bench.run("config.apply"));
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("across"), "passed exploratory");

        QVERIFY(bench.run("lab.boot"));
        bench.typeAtConsole("fw", "nft list ruleset");
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("across"), "passed");
        for (const QString &port : QStringList{"1111", "2222"}) {
            TerminalView *console =
                bench.typeAtConsole("fw", "nft add rule f c tcp dport " + port + " drop; echo =" + port + "''=");
            TRY_CONTAINS(console->text(), '=' + port + '=');
            QVERIFY(bench.run("run.gate"));
        }
        QTRY_VERIFY(bench.action("config.keep")->isEnabled());
        bench.trigger("config.keep");
        bench.clickButton("Keep");
        const QString kept = QString::fromUtf8(contentOf(bench.document().folder() + "/configs/fw.nft"));
        QVERIFY2(kept.startsWith("# Ours.") && !kept.contains("elements") &&
                     kept.simplified().contains("tcp dport 1111 drop tcp dport 2222 drop }"),
                 qPrintable(kept));
    }

    void rulesThatAreAddedToARulesetAreCheckedOnlyForTheirSyntax()
    {
        Bench bench("name: wall\nnodes: [{name: fw, type: nft-fw}]\nlinks: []\n");
        ConfigDocument added(bench.controller(), "fw");
        VERIFY_OK(added.openOrStart(bench.home() + "/added.nft"));
        for (const QString &port : QStringList{"tpc dport 22", "tcp dport 22"}) {
            const QSignalSpy checked(&added, &TextDocument::problemsChanged);
            added.replaceText("Type", "add rule inet filter forward " + port + " accept\n");
            QTRY_VERIFY_WITH_TIMEOUT(!checked.isEmpty(), 30'000);
            QCOMPARE(added.problems().empty(), port.startsWith("tcp"));
        }
    }

    void oneButtonGivesAFabricOspfAndIbgp()
    {
        Bench bench("name: fabric\n"
                    "nodes: [{name: s1, type: frr}, {name: s2, type: frr}, {name: l1, type: frr}, {name: l2, type: "
                    "frr}, {name: h1, type: host}, {name: h2, type: host}]\n"
                    "links:\n"
                    "  - {endpoints: ['s1:eth1', 'l1:eth1']}\n  - {endpoints: ['s1:eth2', 'l2:eth1']}\n"
                    "  - {endpoints: ['s2:eth1', 'l1:eth2']}\n  - {endpoints: ['s2:eth2', 'l2:eth2']}\n"
                    "  - {endpoints: ['l1:eth3', 'h1:eth1']}\n  - {endpoints: ['l2:eth3', 'h2:eth1']}\n"
                    "tests:\n"
                    "  - {name: across, kind: ping, src: h1, dst: h2}\n");
        bench.trigger("graph.ibgp");
        QCOMPARE(bench.document().file().problems.format("topology.yaml"), QString());
        const QString once = bench.document().text();
        bench.trigger("graph.ibgp");
        QCOMPARE(bench.document().text(), once);
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("across"), "passed");
        QCOMPARE(answerOf(bench, "l1", "show ip route bgp").count("(recursive)"), 1);
        photograph(&bench.window(), "fabric");

        bench.document().undoStack()->undo();
        bench.trigger("graph.ospf");
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("across"), "passed");
        QVERIFY(!bench.document().text().contains("asn"));
    }
};

QTEST_MAIN(ConfigsTest)
#include "tst_configs.moc"
