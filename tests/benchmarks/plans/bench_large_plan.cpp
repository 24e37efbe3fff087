// Times plans of 100,000 test and device pairs, in several shapes, from their text to a schedule; then writes the
// results of the first shape. Run: build/bin/bench_large_plan

#include "device/testbed/Testbed.h"
#include "plans/files/Schedule.h"
#include "plans/results/RunFolder.h"

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace labgate;

namespace {

QString testbedText(int devices)
{
    QString text = "devices:\n";
    for (int i = 0; i < devices; ++i) {
        text += QString("  r%1: {os: iosxe, groups: [all], connections: {cli: {protocol: ssh, host: r%1.invalid}}}\n")
                    .arg(i);
    }
    return text;
}

/// Groups of 100 tests, nested in one. With `namesDevices`, each test has one device of its own.
QString planText(int tests, int devices, bool namesDevices)
{
    QString cases = "test_cases:\n";
    QString groups = "test_case_groups:\n";
    QStringList names;
    for (int i = 0; i < tests; ++i) {
        const QString target = namesDevices ? QString("devices: [r%1]").arg(i % devices) : QString("os: [iosxe]");
        cases += QString("  T%1: {title: Test %1, job: job.yaml, tags: [a], target: {%2}}\n").arg(i).arg(target);
        if (i % 100 == 0) {
            names << QString("g%1").arg(i);
            groups += "  " + names.back() + ":\n    target: {groups: [all]}\n    tests:\n";
        }
        groups += QString("      - T%1\n").arg(i);
    }
    return cases + groups + "  top: {groups: [" + names.join(", ") +
           "]}\nscenarios: {s: {phases: {p: {test_case_groups: [top]}}}}\n";
}

void timed(const QString &what, const std::function<QString()> &work)
{
    const auto start = Clock::now();
    const std::clock_t processor = std::clock();
    const QString note = work();
    std::printf("%-46s %6lld ms, %6ld ms of CPU  %s\n", qPrintable(what), qint64(since(start).count()),
                (std::clock() - processor) * 1000 / CLOCKS_PER_SEC, qPrintable(note));
}

PlanResult largeRun(int tests, int devices)
{
    PlanResult run{.scenarios = {{.id = "s", .phases = {{.id = "p", .groups = {{.id = "g"}}}}}}};
    for (int i = 0; i < tests; ++i) {
        PlanTestResult &test = run.scenarios[0].phases[0].groups[0].tests.emplace_back(QString("T%1").arg(i));
        for (int device = 0; device < devices; ++device) {
            const QString name = QString("r%1").arg(device);
            test.checks.push_back({Status::Passed, name + ": all values match.", name});
            test.commands.push_back(
                {name, "show ip interface brief", QString("Gi1 10.0.0.1 YES NVRAM up up\n").repeated(10)});
        }
        test.conclude();
    }
    return run;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    for (const auto &[tests, devices, namesDevices] :
         {std::tuple{100, 1000, false}, {10'000, 10, false}, {10, 10'000, false}, {100'000, 1000, true}}) {
        const QString testbed = testbedText(devices);
        const QString text = planText(tests, devices, namesDevices);
        Plan plan;
        Result<Schedule> scheduled;
        timed(QString("%1 tests, %2 devices").arg(tests).arg(devices), [&] {
            plan = loadPlan("plan.yaml", {{"plan.yaml", text}});
            scheduled = schedule(plan, planDevices(readTestbed(testbed, "testbed.yaml")));
            return scheduled ? QString("%1 pairs").arg(scheduled->pairCount) : scheduled.error().message;
        });
    }
    const QTemporaryDir folder;
    const PlanResult run = largeRun(100, 1000);
    timed("Writing the results of 100 tests, 1000 devices", [&] {
        const auto page = writeRun(run, folder.filePath("run"), folder.filePath("reports"));
        return page ? QString("report of %1 MB").arg(QFileInfo(*page).size() / 1'000'000) : page.error().message;
    });
    return 0;
}
