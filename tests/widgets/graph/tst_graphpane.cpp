#include "OpenGraph.h"
#include "widgets/graph/actions/ViewActions.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSignalSpy>

using namespace labgate;
using namespace labgate::test;

class TestGraphPane : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void initTestCase() { theme::apply(theme::Scheme::Light); }

    void drawsALabWithTheMouse()
    {
        OpenGraph open("name: lab\nnodes: []\nlinks: []\n");
        QVERIFY(open.pane.findChild<QWidget *>("graphEmptyState")->isVisible());
        open.pane.findChild<QAction *>("graph.add.frr")->trigger();
        QVERIFY(!open.pane.findChild<QWidget *>("graphEmptyState")->isVisible());

        QMimeData content;
        content.setData(graph::nodeMimeType, QByteArray::number(int(NodeType::Host)));
        const QPoint place(150, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &content, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &content, Qt::LeftButton, {});
        QApplication::sendEvent(&open.view, &enter);
        QApplication::sendEvent(&open.view, &drop);
        QVERIFY((open.pane.nodeCentre("h1") - place).manhattanLength() <= 10);

        open.moveMouse(open.pane.nodeCentre("h1"));
        open.drag(open.view.toView(open.view.scene().vertex("h1")->knob()).toPoint(), open.pane.nodeCentre("r1"));
        open.press(Qt::Key_L);
        open.click("r1");
        open.click("h1");
        QCOMPARE(open.errors(), QString());
        QCOMPARE(open.document.file().topology.links.size(), 2U);
        QVERIFY(open.document.file().topology.port("r1", "eth2"));
    }

    void drawsALabWithTheKeyboard()
    {
        OpenGraph open("name: lab\nnodes: []\nlinks: []\n");
        open.press(Qt::Key_R);
        open.press(Qt::Key_R);
        open.press(Qt::Key_Left, Qt::ShiftModifier);
        open.press(Qt::Key_L);
        open.press(Qt::Key_B);
        QCOMPARE(open.errors(), QString());
        VERIFY_CONTAINS(open.document.text(), "remote_as: 65002");
        open.press(Qt::Key_Right);
        QCOMPARE(open.document.selection().nodes, QStringList{"r2"});
        open.press(Qt::Key_BracketRight);
        QCOMPARE(open.document.selection().links, QList<size_t>{0});
        open.press(Qt::Key_Delete);
        QVERIFY(!open.document.text().contains("remote_as"));
    }

    void selectsAndMovesWithUndo()
    {
        OpenGraph open;
        QTest::mouseClick(&open.view, Qt::LeftButton, {}, open.pane.linkCentre(1));
        QCOMPARE(open.document.selection().links, QList<size_t>{1});
        open.drag(open.pane.nodeCentre("r1") - QPoint(50, 80), open.pane.nodeCentre("r2") + QPoint(50, 80));
        open.click("h1", Qt::ControlModifier);
        QCOMPARE(open.document.selection().nodes, (QStringList{"r1", "r2", "h1"}));

        const QPoint start = open.pane.nodeCentre("r2");
        const QPoint unmoved = open.pane.nodeCentre("h2");
        open.drag(open.pane.nodeCentre("r1"), open.pane.nodeCentre("r1") + QPoint(0, 100));
        QVERIFY((open.pane.nodeCentre("r2") - start - QPoint(0, 100)).manhattanLength() < 12);
        QCOMPARE(open.pane.nodeCentre("h2"), unmoved);
        QCOMPARE(open.document.undoStack()->count(), 1);
        open.undoAll();
        QCOMPARE(open.pane.nodeCentre("r2"), start);

        QTest::mousePress(&open.view, Qt::LeftButton, {}, start);
        open.moveMouse(start + QPoint(0, 90), Qt::LeftButton);
        open.press(Qt::Key_Escape);
        QTest::mouseRelease(&open.view, Qt::LeftButton, {}, start + QPoint(0, 90));
        QCOMPARE(open.pane.nodeCentre("r2"), start);
    }

    void renamesInPlace()
    {
        OpenGraph open;
        const QPoint place = open.pane.nodeCentre("r1");
        open.click("r1");
        open.press(Qt::Key_F2);
        auto *edit = open.pane.findChild<QLineEdit *>("nodeNameEdit");
        QTest::keyClicks(edit, "r2\r");
        VERIFY_CONTAINS(open.notice(), "taken");
        edit->selectAll();
        QTest::keyClicks(edit, "core\r");
        QCOMPARE(open.errors(), QString());
        QCOMPARE(open.pane.nodeCentre("core"), place);
        QVERIFY(open.view.hasFocus());
    }

    void asksBeforeDeletingWhatTestsName()
    {
        OpenGraph open;
        open.click("h2");
        open.press(Qt::Key_Delete);
        const auto *question = open.pane.findChild<QMessageBox *>("removalQuestion");
        VERIFY_CONTAINS(question->text(), "reach");
        QCOMPARE(open.document.text(), smallLab);
        question->findChild<QAbstractButton *>("deleteDependents")->click();
        QVERIFY(!open.document.file().topology.node("h2") && !open.document.file().check("reach"));
        QCOMPARE(open.errors(), QString());
    }

    void pastesBesideTheOriginal()
    {
        OpenGraph open;
        open.press(Qt::Key_A, Qt::ControlModifier);
        open.press(Qt::Key_C, Qt::ControlModifier);
        open.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(open.document.selection().nodes, (QStringList{"h3", "h4", "r3", "r4"}));
        QVERIFY(!open.view.scene().vertex("r3")->bounds().intersects(open.view.scene().vertex("r1")->bounds()));
    }

    void findsByAddress()
    {
        OpenGraph open;
        open.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "10.0.0.5");
        QCOMPARE(open.document.selection().nodes, QStringList{"h2"});
    }

    void keepsTheLastGoodGraph()
    {
        OpenGraph open;
        open.document.editText(0, 0, "a: b: c\n");
        QTRY_VERIFY(open.notice().contains("line 1"));
        QCOMPARE(open.view.scene().vertices().size(), 4U);
        QVERIFY(!open.pane.findChild<QAction *>("graph.add.frr")->isEnabled());
        open.undoAll();
        QCOMPARE(open.notice(), QString());
    }

    void asksForActionsOnlyOnARunningLab()
    {
        OpenGraph open;
        QStringList asked;
        connect(&open.pane, &GraphPane::linkStateRequested, this, [&](const std::vector<Port> &ports, bool up) {
            asked << ports[0].endpoint() + (up ? QString(" up") : QString(" down"));
        });
        QSignalSpy traces(&open.pane, &GraphPane::traceRequested);
        QVERIFY(!open.choose(open.pane.linkCentre(1), "graph.linkDown"));
        open.pane.setLabRunning(true);
        QVERIFY(open.choose(open.pane.linkCentre(1), "graph.linkDown"));
        open.pane.showLabEvent(event::FaultsChanged{{{"link_down", "r2", "eth1", "down"}}});
        QVERIFY(open.choose(open.pane.linkCentre(1), "graph.linkUp"));
        QCOMPARE(asked, (QStringList{"r1:eth2 down", "r1:eth2 up"}));

        QVERIFY(open.choose(open.pane.nodeCentre("h1"), "graph.trace"));
        open.click("h2");
        QCOMPARE(traces.value(0), (QVariantList{"h1", "h2"}));
        open.pane.showPaths({{{"h1", "r1"}, {0}, "no route on r1"}});
        VERIFY_CONTAINS(open.notice(), "h1 → r1: no route on r1");
        QVERIFY(open.view.marks().wires[0].isHighlighted && !open.view.marks().wires[1].isHighlighted);
        open.pane.showLabEvent(event::FaultsChanged{});
        QVERIFY(!open.view.marks().wires[0].isHighlighted);
    }

    void tellsScreenReadersTheState()
    {
        OpenGraph open;
        open.pane.showLabEvent(event::NodeChanged{"r1", NodeState::Running});
        open.pane.showLabEvent(event::SessionsSeen{{{"r1", "bgp", "10.0.0.3", {}, "r2", "eth2", "Active"}}});
        open.pane.setVerdicts({{"peer_up", Outcome::Error}, {"reach", Outcome::Passed}});
        QCOMPARE(open.view.marks().vertices[0].verdict, Outcome::Error);
        QCOMPARE(open.view.marks().wires[1].health(), Outcome::Failed);

        const QAccessibleInterface *list = QAccessible::queryAccessibleInterface(&open.view);
        QCOMPARE(list->childCount(), 7);
        QCOMPARE(list->child(0)->text(QAccessible::Name), "Router r1");
        VERIFY_CONTAINS(list->child(0)->text(QAccessible::Description), "Running");
        VERIFY_CONTAINS(list->child(5)->text(QAccessible::Description), "BGP from r1 to r2: Active");
        open.pane.setLabRunning(false);
        QVERIFY(!list->child(0)->text(QAccessible::Description).contains("Running"));
    }

    void highlightsWhatTheSelectedTestNames()
    {
        OpenGraph open;
        open.document.select({.check = "reach"});
        QVERIFY(open.view.marks().vertices[3].isHighlighted && !open.view.marks().vertices[0].isHighlighted);
    }

    void shadesWhatNoTestNames()
    {
        OpenGraph open;
        open.press(Qt::Key_C);
        open.press(Qt::Key_W);
        QVERIFY(open.view.marks().vertices[4].isUncovered && !open.view.marks().vertices[0].isUncovered);
        VERIFY_CONTAINS(open.notice(), "4 of 5 nodes");
    }

    void panningShowsWhatAFreshPaintWould()
    {
        OpenGraph open;
        open.view.panBy({400, 240});
        open.view.repaint();
        for (int step = 0; step < 10; ++step) {
            open.drag({100, 100}, {63, 77}, Qt::MiddleButton);
            open.view.repaint();
        }
        const QImage scrolled = open.view.grab().toImage();
        open.view.changeOverlay();
        const QImage fresh = open.view.grab().toImage();
        int differing = 0;
        for (int y = 0; y < fresh.height(); ++y) {
            for (int x = 0; x < fresh.width(); ++x)
                differing += std::abs(qGray(fresh.pixel(x, y)) - qGray(scrolled.pixel(x, y))) > 60 ? 1 : 0;
        }
        QCOMPARE(differing, 0);
    }

    void exportsPictures()
    {
        OpenGraph open("name: x\nnodes: [{name: 'a<b>&', type: frr}, {name: r2, type: frr}]\nlinks: []\n");
        const QString path = open.folder.filePath("picture");
        VERIFY_OK(exportPicture(open.view.scene(), open.view.marks(), graph::PictureFormat::Svg, path));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(path)), "a&lt;b&gt;&amp;");
        VERIFY_OK(exportPicture(open.view.scene(), open.view.marks(), graph::PictureFormat::Png, path));
        QVERIFY(QImage(path).width() > 2 * open.view.scene().bounds().width());
    }
};

QTEST_MAIN(TestGraphPane)
#include "tst_graphpane.moc"
