#include "model/document/OpenDocument.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/graph/layout/Routing.h"

#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::graph;

namespace {

Scene sceneOf(int nodes, const QList<QPoint> &links)
{
    QString text = "name: x\nnodes:\n";
    for (int node = 0; node < nodes; ++node)
        text += QString("- {name: r%1, type: frr}\n").arg(node);
    text += "links:\n";
    int port = 0;
    for (const QPoint &link : links) {
        text += QString("- endpoints: [r%1:eth%3, r%2:eth%4]\n").arg(link.x()).arg(link.y()).arg(port).arg(port + 1);
        port += 2;
    }
    return Scene(readGateFile(text, "topology.yaml", allKinds()));
}

} // namespace

class TestGraphLayout : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void nothingOverlaps()
    {
        QRandomGenerator random(1);
        for (const int nodes : {1, 2, 3, 7, 20, 45, 200}) {
            QList<QPoint> links;
            for (int count = random.bounded(2 * nodes); count > 0; --count)
                links << QPoint(random.bounded(nodes), random.bounded(nodes));
            Scene scene = sceneOf(nodes, links);
            QCOMPARE(scene.wires().size(), size_t(links.size()));
            for (int layout = 0; layout <= int(Layout::Grid); ++layout) {
                const NodePositions positions = layOut(scene, Layout(layout));
                QCOMPARE(positions.size(), nodes);
                scene.place(positions, Labels::Addresses);
                QList<QRectF> boxes;
                for (const Vertex &vertex : scene.vertices())
                    boxes << vertex.body() << vertex.titleBox();
                for (const Wire &wire : scene.wires())
                    boxes << wire.ends[0].labelBox << wire.ends[1].labelBox;
                for (qsizetype i = 0; i < boxes.size(); ++i)
                    QVERIFY(std::none_of(boxes.begin(), boxes.begin() + i,
                                         [&](const QRectF &box) { return box.intersects(boxes[i]); }));
            }
        }
    }

    void aChainRunsLeftToRight()
    {
        const NodePositions positions = layOut(sceneOf(4, {{0, 1}, {2, 0}, {1, 3}}), Layout::Automatic);
        QVERIFY(positions["r2"].x() < positions["r0"].x() && positions["r1"].x() < positions["r3"].x());
        QCOMPARE(positions["r2"].y(), positions["r3"].y());
    }

    void spinesStandAboveLeaves()
    {
        const NodePositions positions =
            layOut(sceneOf(5, {{3, 0}, {3, 1}, {3, 2}, {4, 0}, {4, 1}, {4, 2}}), Layout::Automatic);
        QCOMPARE(positions["r3"].y(), positions["r4"].y());
        QVERIFY(positions["r3"].y() < positions["r0"].y());
    }

    void crossingLinksShowTheirStatesApart()
    {
        Scene scene = sceneOf(4, {{0, 3}, {1, 2}});
        scene.place({{"r0", {0, 0}}, {"r1", {300, 0}}, {"r2", {0, 200}}, {"r3", {300, 200}}}, Labels::None);
        QVERIFY(distanceTo(scene.wires()[1].line, scene.wires()[0].middle) > 15);
        QVERIFY(distanceTo(scene.wires()[0].line, scene.wires()[1].middle) > 15);
    }

    void parallelLinksStayApartAndLabelled()
    {
        Scene scene = sceneOf(2, {{0, 1}, {1, 0}, {0, 1}});
        scene.place(layOut(scene, Layout::Automatic), Labels::Interfaces);
        for (const Wire &wire : scene.wires()) {
            QCOMPARE(scene.hitAt(wire.middle, 12).link, wire.link);
            QVERIFY(!wire.ends[0].labelBox.isEmpty() && !wire.ends[1].labelBox.isEmpty());
            QCOMPARE(wire.line.first(), scene.vertices()[wire.ends[0].vertex].centre);
        }
    }

    void aLinkBowsRoundANodeInItsWay()
    {
        Scene scene = sceneOf(3, {{0, 2}});
        scene.place({{"r0", {0, 0}}, {"r1", {200, 0}}, {"r2", {400, 0}}}, Labels::None);
        QVERIFY(distanceTo(scene.wires()[0].line, {200, 0}) > 30);
    }

    void newcomersDisturbNobody()
    {
        const NodePositions placed = placeNewcomers(sceneOf(3, {{1, 2}}), {{"r0", {0, 0}}, {"r1", {2000, 0}}});
        QCOMPARE(placed.keys(), QStringList{"r2"});
        QCOMPARE(placed["r2"].x(), 2000);
    }
};

QTEST_MAIN(TestGraphLayout)
#include "tst_graphlayout.moc"
