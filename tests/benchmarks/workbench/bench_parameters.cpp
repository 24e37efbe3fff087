// A parameter file of 50,000 candidates in the real window: each step until the window has been painted.
// Usage: xvfb-run -a bench_parameters [CANDIDATES]

#include "jobs/parameters/Parameters.h"
#include "support/window/PlanBench.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTextStream>

#include <ctime>

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr int devices = 100;

Json candidates(int count)
{
    JsonObject all;
    for (int i = 0; i < count; ++i) {
        Json &device = all["r" + std::to_string(i % devices)];
        JsonObject &neighbors =
            (device.is_null() ? device = JsonObject{{"neighbors", JsonObject()}} : device).at("neighbors").get_object();
        neighbors[QString("10.%1.%2.%3").arg(i >> 16).arg((i >> 8) & 255).arg(i & 255).toStdString()] =
            JsonObject{{"remote_as", 64512 + i % 1000},
                       {"bgp_state", "Established"},
                       {"description", "customer " + std::to_string(i)}};
    }
    return JsonObject{{"devices", all}};
}

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1000 + double(now.tv_nsec) / 1e6;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    PlanBench bench;
    const Json all = candidates(QApplication::arguments().value(1, "50000").toInt());
    const ParameterStore store(bench.path({}), bench.path("parameters"));
    QByteArray topology = "name: many\nnodes:\n";
    for (int device = 0; device < devices; ++device)
        topology += "  - {name: r" + QByteArray::number(device) + ", type: frr}\n";
    if (!store.save("CLEAR", all) || !store.saveLearned("CLEAR", {all}))
        return 1;
    putFile(bench.path("topology.yaml"), topology);
    putFile(bench.path("test_plan/plan.yaml"), "test_cases: {CLEAR: {title: Clear, job: frr/bgp/change_clear_peer}}\n"
                                               "test_case_groups: {g: {tests: [CLEAR]}}\n"
                                               "scenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n");

    const auto measure = [&](const QString &name, const auto &step) {
        QElapsedTimer clock;
        clock.start();
        const double before = threadMilliseconds();
        step();
        QCoreApplication::processEvents();
        bench.window().repaint();
        QTextStream(stdout) << name.leftJustified(24) << clock.elapsed() << " ms, "
                            << qRound(threadMilliseconds() - before) << " ms of the window's processor time, "
                            << bench.window().findChild<QTableView *>("candidates")->model()->rowCount() << " rows\n";
        QTest::qWait(1500);
    };
    measure("open", [&] { bench.window().open(bench.path("parameters/CLEAR.json")); });
    auto *view = bench.widget<QTableView>("candidates");
    auto *filter = bench.widget<QLineEdit>("candidateFilter");
    for (const char key : QByteArray("r7 645"))
        measure(QString("filter key '%1'").arg(key), [&] { QTest::keyClick(filter, key); });
    measure("clear the filter", [&] { filter->clear(); });
    measure("sort", [&] { view->sortByColumn(1, Qt::DescendingOrder); });
    measure("untick one",
            [&] { view->model()->setData(view->model()->index(5, 0), Qt::Unchecked, Qt::CheckStateRole); });
    measure("untick all", [&] { bench.trigger("parameters.untickAll"); });
    measure("tick one", [&] { view->model()->setData(view->model()->index(5, 0), Qt::Checked, Qt::CheckStateRole); });
    measure("tick all", [&] { bench.trigger("parameters.tickAll"); });
}
