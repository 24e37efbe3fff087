// The event loop's longest stall, and memory, while output or verdicts flood the window.
// Usage: xvfb-run -a bench_streaming

#include "support/window/Bench.h"
#include "widgets/output/OutputDock.h"
#include "widgets/output/StreamView.h"
#include "widgets/output/TerminalView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>
#include <QTimer>

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr qsizetype megabyte = 1 << 20;

qint64 residentMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read /proc/self/status");
    return QString::fromLatin1(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).trimmed().toLongLong() / 1024;
}

void measure(const QString &title, Bench &bench, const std::function<bool()> &isDone)
{
    const qint64 before = residentMegabytes();
    qint64 peak = before;
    qint64 stall = 0;
    QElapsedTimer total;
    QElapsedTimer gap;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        stall = std::max(stall, gap.restart());
        peak = std::max(peak, residentMegabytes());
        const auto isBehind = [](const StreamView *view) { return view->isVisible() && !view->isCaughtUp(); };
        if (isDone() && std::ranges::none_of(bench.window().findChildren<StreamView *>(), isBehind))
            QCoreApplication::exit();
    });
    total.start();
    gap.start();
    tick.start(1);
    QCoreApplication::exec();
    QTextStream(stdout) << title << ": " << total.elapsed() << " ms, longest stall " << stall << " ms, resident "
                        << before << " MB before, " << peak << " MB at most, " << residentMegabytes() << " MB after\n";
}

void flood(Bench &bench, const QString &title, const QByteArray &answer, qsizetype megabytes)
{
    bool isSent = false;
    Workers &workers = bench.controller().workers();
    workers.start(
        Lane::Reads,
        [&, context = workers.context({})] {
            for (qsizetype sent = 0; sent < megabytes * megabyte; sent += answer.size()) {
                context.report(event::CommandSent{"r1", "show ip route"});
                context.report(event::OutputArrived{"r1", QByteArray(answer.constData(), answer.size())});
            }
            return true;
        },
        &bench.window(), [&](bool) { isSent = true; });
    measure(title, bench, [&] { return isSent; });
}

QByteArray manyChecks(int routers)
{
    QString text = "name: large\nnodes:\n";
    for (int i = 0; i < routers; ++i)
        text += QString("  - {name: r%1, type: frr}\n").arg(i);
    text += "links:\n";
    for (int i = 1; i < routers; ++i)
        text += QString("  - {endpoints: [\"r%1:eth%2\", \"r%3:up\"]}\n").arg((i - 1) / 4).arg((i - 1) % 4).arg(i);
    text += "tests:\n";
    for (int i = 0; i < 5000; ++i)
        text += QString("  - {name: t%1, kind: invariant, type: route_absent, node: r%2, prefix: 192.0.2.0/24}\n")
                    .arg(i)
                    .arg(i % routers);
    return text.toUtf8();
}

void timeOf(const QString &title, const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    QTextStream(stdout) << title << ": " << timer.elapsed() << " ms\n";
}

void measureManyChecks(Bench &bench)
{
    putFile(bench.home() + "/large/topology.yaml", manyChecks(1000));
    putFile(bench.home() + "/busy/topology.yaml", manyChecks(2));
    timeOf("Opening 1,000 nodes and 5,000 checks", [&] { bench.window().open(bench.home() + "/large"); });
    timeOf("Selecting one of them", [&] { bench.clickCheck("t4000"); });
    timeOf("Changing it in its form", [&] { bench.enter("prefix", "10.0.0.0/8"); });
    bench.trigger("edit.undo");
    bench.window().open(bench.home() + "/busy");
    bench.clickCheck("t4000");
    bench.trigger("run.gate");
    measure("A gate of 5,000 checks", bench, [&] { return !bench.controller().isBusy(); });
}

void measureTerminals(int count)
{
    QByteArray topology = "name: hosts\nlinks: []\nnodes:\n";
    for (int i = 0; i < count; ++i)
        topology += "  - {name: h" + QByteArray::number(i) + ", type: linux}\n";
    Bench bench(topology);
    QList<TerminalView *> consoles;
    consoles.reserve(count);
    for (int i = 0; i < count; ++i)
        consoles << bench.typeAtConsole('h' + QString::number(i), {});
    for (TerminalView *console : std::as_const(consoles))
        console->terminal().paste(
            "yes 'B>* 10.2.0.0/24 [20/0] via 10.0.0.1, eth1, weight 1, 00:00:07' | head -c 100M; exit\n");
    measure(QString("100 MB on each of %1 terminals").arg(count), bench, [&] {
        return std::ranges::none_of(consoles, [](TerminalView *console) { return console->terminal().isRunning(); });
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    Bench bench(twoRouters);
    if (!bench.run("lab.boot"))
        qFatal("The lab did not boot");
    bench.clickTab("r1");
    const QByteArray line = "B>* 10.2.0.0/24 [20/0] via 10.0.0.1, eth1, weight 1, 00:00:07\n";
    flood(bench, "100 MB in answers of 64 KB", line.repeated(1024), 100);
    flood(bench, "1000 MB in answers of 64 KB", line.repeated(1024), 1000);
    flood(bench, "100 MB in answers of 256 bytes", line.repeated(4), 100);
    flood(bench, "100 MB without line breaks", QByteArray(megabyte, 'x'), 100);

    bench.window().findChild<OutputDock *>()->showConsole("r1", "yes a line of output from a real node | head -c 100M");
    measure("100 MB from one command in the lab", bench, [&] { return !bench.controller().hasErrands(); });
    measureManyChecks(bench);
    measureTerminals(1);
    measureTerminals(12);
}
