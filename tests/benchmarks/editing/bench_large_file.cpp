// Opens a topology of 1,000 nodes and 5,000 checks in the real main window, and times looking at it and editing it.
// Run it under a display: xvfb-run -a -s "-screen 0 1920x1080x24" build/bin/bench_large_file

#include "core/system/Files.h"
#include "document/edits/TopologyEdits.h"
#include "engine/AllKinds.h"
#include "widgets/graph/GraphView.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/theme/Theme.h"
#include "widgets/yaml/YamlPane.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

#include <algorithm>

using namespace labgate;

namespace {

constexpr int routers = 800;
constexpr int hosts = 200;
constexpr int checks = 5000;

/// Routers in a mesh 40 wide, with a host on every fourth.
QByteArray largeTopology()
{
    constexpr int width = 40;
    QString text = "name: large\nnodes:\n";
    QString links = "links:\n";
    for (int router = 0; router < routers; ++router) {
        text += QString("  - name: r%1\n    type: frr\n    asn: %2\n").arg(router).arg(64512 + router);
        if (router % width > 0)
            links += QString("  - endpoints: [r%1:eth1, r%2:eth2]\n").arg(router - 1).arg(router);
        if (router >= width)
            links += QString("  - endpoints: [r%1:eth3, r%2:eth4]\n").arg(router - width).arg(router);
    }
    for (int host = 0; host < hosts; ++host) {
        text += QString("  - name: h%1\n    type: host\n").arg(host);
        links += QString("  - endpoints: [h%1:eth1, r%2:eth5]\n").arg(host).arg(host * routers / hosts);
    }
    text += links + "tests:\n";
    for (int check = 0; check < checks; ++check) {
        text += QString("  - name: check_%1\n    kind: exec\n    src: r%2\n    command: vtysh -c \"show ip route\"\n"
                        "    assertion:\n      contains: 10.0.0.0/31\n")
                    .arg(check)
                    .arg(check % routers);
    }
    return text.toUtf8();
}

/// Until the window has been painted.
double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    QApplication::processEvents();
    return double(clock.nsecsElapsed()) / 1e6;
}

void once(const char *what, const std::function<void()> &work)
{
    printf("%-44s %8.1f ms\n", what, millisecondsFor(work));
}

void repeatedly(const char *what, int rounds, const std::function<void(int)> &work)
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round)
        times.push_back(millisecondsFor([&] { work(round); }));
    std::ranges::sort(times);
    printf("%-44s %8.1f ms median, %.1f ms at most\n", what, times[times.size() / 2], times.back());
}

void require(const Result<> &done)
{
    if (!done)
        qFatal("%s", qPrintable(done.error().message));
}

void timeGraph(graph::GraphView &view)
{
    const auto pan = [&](int round) { view.panBy(QPointF(12, 7) * (round / 25 % 2 == 0 ? 1 : -1)); };
    repeatedly("pan, everything in view", 200, pan);
    repeatedly("zoom, everything in view", 20,
               [&](int round) { view.zoomTo(view.zoom() * (round % 2 ? 1.1 : 0.9), {}); });
    for (const auto &[what, zoom] :
         {std::pair("pan at 30%", 0.3), {"pan at 50%, with labels", 0.5}, {"pan at 100%", 1.0}}) {
        millisecondsFor([&, zoom = zoom] { view.zoomTo(zoom, view.rect().center()); });
        repeatedly(what, 200, pan);
    }
    repeatedly("drag a node", 20, [&](int round) { view.preview({{"r400", QPointF(10, 10) * round}}); });
    for (const auto &[what, layout] :
         {std::pair("arrange organically", graph::Layout::Organic), {"arrange in tiers", graph::Layout::Tiers}})
        once(what, [&, layout = layout] { graph::layOut(view.scene(), layout); });
}

void timeEdits(TopologyDocument &document)
{
    once("delete a node", [&] { require(document.apply(planRemoval(document, {.nodes = {"h199"}}).change)); });
    once("rename a node", [&] { require(document.apply(renameNode(document, "r400", "core"))); });
    once("undo", [&] { document.undoStack()->undo(); });
    once("delete the first link, pinning all others",
         [&] { require(document.apply(planRemoval(document, {.links = {0}}).change)); });
    once("set up eBGP on 800 routers", [&] {
        require(document.apply(setUpRouting(document, Routing::Ebgp, document.file().topology.nodePositions.keys())));
    });
}

void timeTyping(YamlPane &pane)
{
    once("show the YAML", [&] { static_cast<QStackedWidget *>(pane.parentWidget())->setCurrentWidget(&pane); });
    pane.goTo(20000, 99);
    repeatedly("type a character", 50, [&](int) { QTest::keyClick(pane.findChild<QPlainTextEdit *>(), 'x'); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir folder;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        qputenv(variable, folder.path().toLocal8Bit());
    const QApplication application(argc, argv);
    theme::apply(theme::Scheme::Light);
    require(writeFile(folder.filePath("topology.yaml"), largeTopology()));

    MainWindow window(allKinds());
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    once("open, lay out and show", [&] { window.open(folder.path()); });
    if (window.document().file().checks.size() != checks || window.document().file().problems.hasErrors())
        qFatal("%s", qPrintable(window.document().file().problems.format("topology.yaml").left(1000)));

    timeGraph(*window.findChild<graph::GraphView *>());
    timeEdits(window.document());
    timeTyping(*window.findChild<YamlPane *>());
    window.document().close();
    return 0;
}
