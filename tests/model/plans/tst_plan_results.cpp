#include "PlanSamples.h"
#include "plans/results/Amendment.h"
#include "plans/results/RunFolder.h"
#include "results/History.h"
#include "results/Html.h"
#include "support/TestFiles.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace labgate;
using namespace labgate::test;
using enum Status;

namespace {

PlanTestResult withChecks(const std::vector<Status> &statuses)
{
    PlanTestResult test{.id = "T"};
    for (const Status status : statuses)
        test.checks.push_back({status, "because"});
    test.conclude();
    return test;
}

PlanTestResult ended(PlanCause cause)
{
    PlanTestResult test{.id = "T"};
    test.end(cause, "why");
    test.conclude();
    return test;
}

PlanResult runOf(const std::vector<PlanTestResult> &tests)
{
    return {.plan = "plan",
            .started = QDateTime::currentDateTime(),
            .scenarios = {{.id = "s", .phases = {{.id = "p", .groups = {{.id = "g", .tests = tests}}}}}}};
}

/// A run in which `judge` gives the status of each test on each device in each phase.
PlanResult runOf(const Plan &plan, const std::function<Status(const QString &)> &judge, const Filters &filters = {})
{
    PlanResult run;
    const Schedule scheduled = *schedule(plan, fourDevices(), filters);
    for (const ScheduledScenario &scenario : scheduled.scenarios) {
        auto &phases = run.scenarios.emplace_back(scenario.scenario->id).phases;
        for (const ScheduledPhase &phase : scenario.phases) {
            auto &groups = phases.emplace_back(phase.phase->id).groups;
            for (const ScheduledGroup &group : phase.groups) {
                auto &tests = groups.emplace_back(group.group->id).tests;
                for (const ScheduledTest &test : group.tests) {
                    PlanTestResult result{.id = test.test->id, .devices = test.devices};
                    for (const QString &device : test.devices) {
                        result.checks.push_back({judge(phase.phase->id + ' ' + result.id + ' ' + device)});
                        if (result.checks.back().status == NotApplicable)
                            result.notApplicableDevices.emplace_back(device, "unsupported");
                    }
                    result.conclude();
                    tests.push_back(result);
                }
            }
        }
    }
    return run;
}

auto where(const QString &pattern, Status status)
{
    return [=](const QString &what) { return what.contains(QRegularExpression(pattern)) ? status : Passed; };
}

/// The plan's new text, or the error.
QString textOf(const Result<Amendment> &amendment)
{
    return amendment ? amendment->texts.value("plan.yaml") : amendment.error().message;
}

QString reconciled(const QString &text, const QString &failing)
{
    const Plan plan = planOf(text);
    return textOf(reconcile(plan, runOf(plan, where(failing, Failed)), {}, "after"));
}

QString pruned(const QString &text, const QString &notApplicable, bool removesOrphans = false,
               const Filters &filters = {})
{
    const Plan plan = planOf(text);
    return textOf(prune(plan, runOf(plan, where(notApplicable, NotApplicable), filters), removesOrphans));
}

/// Each "phase test device" that the plan runs, sorted, with copies under their originals' IDs.
QStringList pairsOf(const QString &text)
{
    QStringList pairs;
    runOf(planOf(text), [&](QString pair) {
        pairs << pair.remove(QRegularExpression(R"((-steady|-inner)?-drain-after)"));
        return Passed;
    });
    pairs.sort();
    return pairs;
}

/// "element:type" for each verdict in a JUnit file.
QStringList junitVerdicts(const QByteArray &document)
{
    QStringList verdicts;
    QXmlStreamReader xml(document);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().hasAttribute("type"))
            verdicts << xml.name().toString() + ':' + xml.attributes().value("type").toString();
    }
    return xml.hasError() ? QStringList{xml.errorString()} : verdicts;
}

} // namespace

class PlanResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void rollsChecksUp()
    {
        QCOMPARE(withChecks({Passed, Failed, Status::Error}).status, Status::Error);
        QCOMPARE(withChecks({LostApplicability, Failed}).status, Failed);
        QCOMPARE(withChecks({Passed, LostApplicability}).status, LostApplicability);
        QCOMPARE(withChecks({Passed, NotApplicable, Info}).status, Passed);
        QCOMPARE(withChecks({NotApplicable, Info}).status, NotApplicable);
        QCOMPARE(withChecks({NotApplicable, Skipped}).status, Skipped);
        QCOMPARE(withChecks({Info}).status, Status::Error);
        QCOMPARE(withChecks({}).reason(), "The job checked nothing.");
    }

    void passesOnlyARunThatCheckedSomething()
    {
        const PlanTestResult passed = withChecks({Passed});
        const PlanTestResult skipped = ended(PlanCause::NoMatchingTargets);
        QCOMPARE(runOf({passed, skipped, ended(PlanCause::DependencyNotLearned)}).exitCode(), 0);
        std::vector<PlanResult> runs{PlanResult(),
                                     runOf({skipped, withChecks({NotApplicable})}),
                                     runOf({passed, ended(PlanCause::NotApproved)}),
                                     runOf({passed, withChecks({LostApplicability})}),
                                     runOf({passed}),
                                     runOf({passed}),
                                     runOf({passed})};
        runs[4].isCancelled = true;
        runs[5].error = "Broke off";
        runs[6].notRestored = {{"r1", {"no shutdown"}}};
        for (const PlanResult &run : runs) {
            QCOMPARE(run.exitCode(), 1);
            QVERIFY(toResultNode(run).outcome != Outcome::Passed);
            QVERIFY(!junitVerdicts(planJunitReport(run)).filter(QRegularExpression("^(error|failure):")).isEmpty());
        }
        QCOMPARE(runs[1].summaryLine(), "Summary: total=2 passed=0 failed=0 errored=0 not_applicable=1 "
                                        "lost_applicability=0 skipped=1 blocked=0");
    }

    void mapsStatusesToJunit()
    {
        PlanResult run = runOf({withChecks({Passed}), withChecks({Failed}), withChecks({LostApplicability}),
                                withChecks({NotApplicable}), ended(PlanCause::PlanningError),
                                ended(PlanCause::NoMatchingTargets), ended(PlanCause::DependencyFailed)});
        run.scenarios[0].phases[0].groups[0].tests[1].checks[0].message = QString("<&\x1b]]>");
        const QByteArray document = planJunitReport(run);
        QCOMPARE(junitVerdicts(document).join(' '),
                 "failure:failed failure:lost_applicability skipped:not_applicable error:planning_error "
                 "skipped:skipped:no_matching_targets skipped:blocked:dependency_failed");
        VERIFY_CONTAINS(QString::fromUtf8(document),
                        "<testsuites name=\"huginn\" tests=\"7\" failures=\"2\" errors=\"1\"");
        VERIFY_CONTAINS(QString::fromUtf8(document), "<testsuite name=\"s.p.g\"");
    }

    void writesAndReadsRuns()
    {
        const QTemporaryDir folder;
        const QString results = folder.filePath("results");
        PlanTestResult test = withChecks({Failed});
        test.id = "a/b c";
        test.notApplicableDevices = {{"sim", "no CLI"}};
        test.sent = {{"r1", "shutdown", LineFate::Rejected}};
        const auto write = [&](const QDate &day, const QString &suffix, const QString &target) {
            PlanResult run = runOf({test, test, ended(PlanCause::Cancelled)});
            run.target = target;
            const QString made = *createRunFolder(results, suffix, QDateTime(day, QTime(9, 30)));
            return writeRun(run, made, folder.filePath("reports")) ? made : QString();
        };
        QVERIFY(!readNewestRun(results, PlanMode::Testing));
        QCOMPARE(write({2027, 3, 4}, "testing", "March"), results + "/2027-Mar-04-09-30-00-testing");
        write({2027, 4, 1}, "testing", "April");
        const QString newest = write({2027, 4, 1}, "testing", "April again");
        QCOMPARE(newest, results + "/2027-Apr-01-09-30-00-testing-01");
        write({2027, 5, 1}, "learning", "May");
        VERIFY_OK(createRunFolder(results, "testing", QDateTime({2027, 6, 1}, QTime(0, 0))));
        QVERIFY(contentOf(folder.filePath("reports/latest/index.html")).contains("May"));
        QCOMPARE(QDir(newest + "/test-cases").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 (QStringList{"s-p-a-b-c", "s-p-a-b-c-01", "s-p-T"}));

        const auto run = readNewestRun(results, PlanMode::Testing);
        VERIFY_OK(run);
        QCOMPARE(run->target, "April again");
        const auto &tests = run->scenarios.at(0).phases.at(0).groups.at(0).tests;
        QCOMPARE(tests.at(1).id, "a/b c");
        QCOMPARE(tests.at(1).reason(), "because");
        QCOMPARE(tests.at(1).notApplicableDevices, test.notApplicableDevices);
        QCOMPARE(tests.at(1).sent.at(0).state, LineFate::Rejected);
        QCOMPARE(tests.at(2).cause, PlanCause::Cancelled);

        putFile(newest + "/run.json", "{\"version\": 2}");
        VERIFY_CONTAINS(readNewestRun(results, PlanMode::Testing).error().message, "newer Labgate");
        QVERIFY(!createRunFolder(newest + "/run.json", "testing", QDateTime::currentDateTime()));
    }

    void letsNoSecretOrMarkupOut()
    {
        const QString text = "<script>alert(1)</script>\nneighbor 10.0.0.1 password planted-77";
        const PlanTestResult test{
            .id = "<script>",
            .title = text,
            .status = Failed,
            .error = text,
            .traceback = text,
            .checks = {{Failed, text, "<script>", {}, text, text}},
            .commands = {{"r1", text, text, JsonObject{{"password", "planted-77"}, {text.toStdString(), json(text)}}}},
            .sections = {{text, text}},
            .notApplicableDevices = {{"r1", text}},
            .sent = {{"r1", text}}};
        PlanResult run = runOf({test});
        run.target = run.error = run.scenarios[0].description = run.scenarios[0].phases[0].name = text;
        run.notes << text;
        run.notRestored = {{"r1", {text}, text}};
        const QTemporaryDir folder;
        const auto page = writeRun(run, folder.filePath("run"), folder.filePath("reports"));
        VERIFY_OK(page);
        VERIFY_OK(recordRun(folder.path(), run));
        int files = 0;
        for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();
             ++files)
            QVERIFY2(!contentOf(each.next()).contains("planted"), qPrintable(each.filePath()));
        QCOMPARE(files, 6);
        const auto html = [&] { return QString::fromUtf8(contentOf(*page)); };
        QVERIFY(!html().contains("<script"));
        VERIFY_CONTAINS(html(), "default-src 'none'");
        VERIFY_CONTAINS(html(), "NOT RESTORED: r1");
        VERIFY_CONTAINS(html(), "in place of each ********");
    }

    void escapesByConstruction()
    {
        QCOMPARE(Html::element("a", "<&", {{"title", "\"><b"}, {"href", "javascript:x"}, {"id", {}}}).markup(),
                 "<a title=\"&quot;&gt;&lt;b\">&lt;&amp;</a>");
        QCOMPARE(html::link("x", "y").markup(), "<a href=\"#x\">y</a>");
        QCOMPARE(html::diff("+<\n-b").markup(), "<pre><ins>+&lt;\n</ins><del>-b\n</del></pre>");
        QVERIFY(html::section("Empty", html::table({"a"}, {}) + html::facts({{"a", {}}})).isEmpty());
    }

    void countsTestsInTheHistory()
    {
        const QTemporaryDir folder;
        const PlanResult run = runOf({withChecks({Passed, Passed}), withChecks({Passed}), withChecks({Failed})});
        const auto entry = recordRun(folder.path(), run);
        VERIFY_OK(entry);
        QCOMPARE(QList<int>({entry->good, entry->total}), QList<int>({2, 3}));
        QCOMPARE(loadRun(*entry)->children.at(2).message, "because");
    }

    void reconcilesOnePhase()
    {
        const QString once = reconciled(drainPlan, "after STATE edge-2");
        const Plan plan = planOf(once);
        QCOMPARE(outline(plan), "before: STATE(core-1) PEERS(core-1) | change: DRAIN(edge-1) | "
                                "after: STATE-drain-after(edge-1 edge-2) PEERS(edge-1 edge-2)");
        QCOMPARE(plan.test("STATE-drain-after")->name, "States hold (drain after)");
        QCOMPARE(plan.test("STATE-drain-after")->tags, (QStringList{"ospf", "baseline"}));
        for (const QString &line : drainPlan.split('\n'))
            QVERIFY2(line.contains("after: {") || once.contains(line + '\n'), qPrintable(line));

        QCOMPARE(textOf(reconcile(plan, runOf(planOf(drainPlan), where("after STATE", Failed)), {}, "after")), "");
        QCOMPARE(reconciled(once, "after STATE"), "");
        QCOMPARE(reconciled(drainPlan, "before"), "");
        const Plan twice = planOf(reconciled(once, "after PEERS"));
        QCOMPARE(twice.groups.size(), 3u);
        VERIFY_CONTAINS(outline(twice), "after: STATE-drain-after(edge-1 edge-2) PEERS-drain-after(edge-1 edge-2)");
    }

    void reconcilesOnTheSameDevicesInTheSameOrder()
    {
        QString text = edited(drainPlan, "tags: [baseline]", "target: {groups: [north]}\n    strategy: {serial: {}}");
        const Plan serial = planOf(reconciled(edited(text, "tags: [bgp]", "target: {os: [iosxe]}"), "after PEERS"));
        VERIFY_CONTAINS(outline(serial), "after: STATE(edge-1) PEERS-drain-after(edge-1)");
        QCOMPARE(serial.group("steady-drain-after")->strategy.kind, Strategy::Kind::Serial);
        QVERIFY(serial.test("PEERS-drain-after")->target == (PlanTarget{.groups = {"north"}, .os = {"iosxe"}}));

        const Plan listed = planOf(reconciled(edited(text, "tags: [bgp]", "target: {groups: [edge]}"), "after PEERS"));
        QCOMPARE(listed.test("PEERS-drain-after")->target.devices, {"edge-1"});

        text = edited(edited(text, "  act:", "  other: {tests: [PEERS], target: {os: [nxos]}}\n  act:"),
                      "after: {test_case_groups: [steady", "after: {test_case_groups: [steady, other");
        VERIFY_CONTAINS(outline(planOf(reconciled(text, "after PEERS"))),
                        "PEERS-drain-after(edge-1) PEERS-other-drain-after(edge-2)");
    }

    void asksWhichScenario()
    {
        const Plan plan = planOf(drainPlan + "  again: {phases: {after: {test_case_groups: [steady]}}}\n");
        const PlanResult run = runOf(plan, where("after", Failed));
        VERIFY_CONTAINS(textOf(reconcile(plan, run, {}, "after")), "Choose one of: drain, again");
        VERIFY_CONTAINS(textOf(reconcile(plan, run, {}, "aftr")), "Did you mean 'after'?");
        VERIFY_CONTAINS(textOf(reconcile(plan, run, "again", "after")), "STATE-again-after");
    }

    void prunesDevices()
    {
        const QString once = pruned(drainPlan, "PEERS edge-2");
        QCOMPARE(once, edited(drainPlan, "tags: [bgp]}", "tags: [bgp], target: {exclude_devices: [edge-2]}}"));
        QCOMPARE(textOf(prune(planOf(once), runOf(planOf(drainPlan), where("PEERS edge-2", NotApplicable)), false)),
                 "");
        VERIFY_CONTAINS(pruned(once, "PEERS core-1"), "exclude_devices: [edge-2, core-1]");
        // The run did not try the core.
        VERIFY_CONTAINS(outline(planOf(pruned(drainPlan, "PEERS", false, {{"drain"}, {"after"}}))), "PEERS(core-1)");
    }

    void prunesTestsGroupsAndPhases()
    {
        QCOMPARE(pruned(drainPlan, "STATE"), edited(drainPlan, "      - STATE  # first\n", ""));
        QVERIFY(!planOf(pruned(drainPlan, "STATE", true)).test("STATE"));

        const Plan shorter = planOf(pruned(drainPlan, "DRAIN"));
        QVERIFY(!shorter.hasErrors() && !shorter.group("act") && shorter.test("DRAIN"));
        QCOMPARE(shorter.scenarios.at(0).phases.size(), 2u);
        QCOMPARE(shorter.scenarios.at(0).phase("after")->dependsOn, {"before"});

        const QString nested = edited(drainPlan, "  steady:\n", "  steady: {groups: [inner]}\n  inner:\n");
        QCOMPARE(pruned(nested, "STATE"), edited(nested, "[inner]}", "[inner], exclude_tests: [STATE]}"));
        QCOMPARE(outline(planOf(pruned(nested, "STATE|PEERS"))), "change: DRAIN(edge-1)");
        VERIFY_CONTAINS(pruned(drainPlan, "."), "Nothing was written");
    }

    void amendsWithoutLosingCoverageOrComments()
    {
        QRandomGenerator random(8);
        const auto anyOf = [&](const QStringList &choices) { return choices.at(random.bounded(int(choices.size()))); };
        const QStringList targets{"{}",
                                  "{groups: [north]}",
                                  "{os: [iosxe]}",
                                  "{devices: [edge-1, core-1]}",
                                  "{groups: [edge, core]}",
                                  "{exclude_devices: [sim]}"};
        for (int round = 0; round < 150; ++round) {
            QString text = edited(drainPlan, "tags: [ospf]", "target: " + anyOf(targets));
            text =
                edited(text, "  steady:\n", "  steady: {groups: [inner], target: " + anyOf(targets) + "}\n  inner:\n");
            text = edited(text, "tags: [baseline]", "target: " + anyOf(targets));
            text = edited(text, "[steady], depends_on",
                          anyOf({"[steady]", "[inner]", "[steady, inner]"}) + ", depends_on");
            text.replace("\n", anyOf({"\n", "\r\n"}));
            const QString pattern =
                anyOf({"STATE", "PEERS", "(STATE|PEERS)"}) + ' ' + anyOf({"", "edge", "core", "edge-1"});
            const QStringList pairs = pairsOf(text);

            const QString copied = reconciled(text, pattern);
            QVERIFY2(copied.isEmpty() || (copied.count('#') == text.count('#') && pairsOf(copied) == pairs),
                     qPrintable(text + pattern + '\n' + copied));

            QStringList applicable = pairs;
            applicable.removeIf([&](const QString &pair) { return pair.contains(QRegularExpression(pattern)); });
            const QString shorter = pruned(text, pattern);
            QVERIFY2(shorter.contains("# Must hold") && pairsOf(shorter) == applicable,
                     qPrintable(text + pattern + '\n' + shorter));
        }
    }

    void savesOnlyOverWhatItRead()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("plan.yaml"), drainPlan.toUtf8());
        const Plan plan = loadPlan(folder.path());
        const auto amendment = reconcile(plan, runOf(plan, where("after STATE", Failed)), {}, "after");
        VERIFY_OK(amendment);
        putFile(folder.filePath("plan.yaml"), drainPlan.toUtf8() + "# mine\n");
        QVERIFY(!amendment->save(plan));
        QVERIFY(!QFile::exists(folder.filePath("reconciled-after.yaml")));
        putFile(folder.filePath("plan.yaml"), drainPlan.toUtf8());
        VERIFY_OK(amendment->save(plan));
        QCOMPARE(loadPlan(folder.path()).test("STATE-drain-after")->file, folder.filePath("reconciled-after.yaml"));
    }
};

QTEST_GUILESS_MAIN(PlanResultsTest)
#include "tst_plan_results.moc"
