#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "support/TestFiles.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/graph/GraphView.h"
#include "widgets/output/TerminalView.h"
#include "widgets/shell/MainWindow.h"

#include <QClipboard>
#include <QScrollBar>

using namespace labgate;
using namespace labgate::test;

class ConsolesTest : public QObject
{
    Q_OBJECT

private slots:
    void aRouterHasVtyshWithHelpCompletionAndInterrupt()
    {
        Bench bench(twoRouters);
        bench.ask("r1", "show version");
        QTest::mouseClick(bench.graph().view(), Qt::LeftButton, {}, bench.graph().nodeCentre("r1"));
        QTest::mouseDClick(bench.graph().view(), Qt::LeftButton, {}, bench.graph().nodeCentre("r1"));
        auto *console = bench.widget<TerminalView>("console");
        TRY_CONTAINS(console->text(), "r1#");
        QVERIFY(console->hasFocus());
        QTest::keyClicks(console, "show bgp summ");
        QTest::keyClick(console, Qt::Key_Tab);
        TRY_CONTAINS(console->text(), "show bgp summary");
        QVERIFY(console->hasFocus());
        QTest::keyClicks(console, "?");
        TRY_CONTAINS(console->text(), "JavaScript Object Notation");
        QTest::keyClick(console, Qt::Key_U, Qt::ControlModifier);

        bench.typeAtConsole("r1", "ping h2");
        TRY_CONTAINS(console->text(), "icmp_seq=1");
        QTest::keyClick(console, Qt::Key_C, Qt::ControlModifier);
        TRY_CONTAINS(console->text(), "packets transmitted");
        bench.typeAtConsole("r1", "conf t");
        TRY_CONTAINS(console->text(), "r1(config)#");
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("named"), "passed");
        QVERIFY(!bench.controller().isExploratory());
    }

    void aShellScrollsFindsCopiesPastesAndStartsAgain()
    {
        Bench bench(twoRouters);
        TerminalView *console =
            bench.typeAtConsole("h1", "seq 12000; traceroute h2; printf '\\e[31mred\\e[0m 日本\\n'");
        TRY_CONTAINS(console->text(), "\nred 日本\n");
        VERIFY_CONTAINS(console->text(), " 1  r1.eth2 (");
        QVERIFY(console->text().contains("\n3000\n") && !console->text().contains("\n1000\n"));
        const NodeTerminal &terminal = console->terminal();
        QCOMPARE(terminal.line(terminal.topOfScreen() + terminal.cursor()->y() - 1).cells.front().foreground, 1);

        QTest::keyClick(console, Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        bench.type("findEdit", "4321");
        QVERIFY(console->verticalScrollBar()->value() < console->verticalScrollBar()->maximum());
        QTest::keyClick(console, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "4321");
        QApplication::clipboard()->setText("echo $((6 * 7))\r\nexit\r\n");
        QTest::keyClick(console, Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(!terminal.isRunning());
        QTest::keyClick(console, Qt::Key_Return);
        QTest::keyClicks(console, "echo ah''ead\r");
        TRY_CONTAINS(console->text(), "ahead\n");
        VERIFY_CONTAINS(console->text(), "\n42\n");
        bench.trigger("lab.shutDown");
        QTRY_VERIFY(!terminal.isRunning());
    }

    void theStateSaysWhetherTheLabWasChanged()
    {
        Bench bench(twoRouters);
        bench.ask("h1", "sh -c 'ip route | wc -l > /tmp/count'");
        QVERIFY(!bench.controller().isExploratory());
        // The change comes from a script, and a run follows at once.
        TerminalView *console =
            bench.typeAtConsole("h1", "echo 'ip route add 10.9.0.0/24 dev eth1' > /tmp/s; sh /tmp/s; echo do''ne");
        TRY_CONTAINS(console->text(), "done");
        QVERIFY(bench.run("run.warm"));
        QCOMPARE(bench.verdictOf("named"), "passed exploratory");
    }

    void twoStandSideBySide()
    {
        Bench bench(twoRouters);
        TerminalView *first = bench.typeAtConsole("r1", "show ip route");
        bench.trigger("output.split");
        QCOMPARE(bench.window().focusWidget(), first);
        TerminalView *second = bench.typeAtConsole("h1", "ls --color /; ip -c -br address");
        TRY_CONTAINS(second->text(), "eth1@");
        QVERIFY(first->isVisible() && second->isVisible());
        TRY_CONTAINS(first->text(), "\nC>* 10.0.0.0/31 is directly connected");
        photograph(&bench.window(), "consoles");
        bench.trigger("output.split");
        QVERIFY(!first->isVisible() && second->isVisible());
    }
};

QTEST_MAIN(ConsolesTest)
#include "tst_consoles.moc"
