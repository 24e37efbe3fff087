#include "PlanSamples.h"
#include "core/yaml/YamlWriter.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <set>

using namespace labgate;
using namespace labgate::test;

namespace {

QString errorsOf(const Plan &plan)
{
    return plan.messages(Severity::Error).join('\n');
}

/// Tests A, B and C, these groups, and one phase that runs `top`.
QString withGroups(const QString &groups)
{
    return "test_cases:\n  A: {title: a, job: j}\n  B: {title: b, job: j}\n  C: {title: c, job: j}\n"
           "scenarios: {s: {phases: {p: {test_case_groups: [top]}}}}\ntest_case_groups:\n" +
           groups;
}

/// Why the change of the sample plan may not act.
QString doubtsAbout(const QString &text, const Filters &filters = {})
{
    const Plan plan = planOf(text);
    const auto scheduled = schedule(plan, fourDevices(), filters);
    if (!scheduled)
        qFatal("%s", qPrintable(scheduled.error().message));
    for (const ScheduledPhase &phase : scheduled->scenarios.front().phases) {
        if (phase.phase->id == u"change")
            return (phase.doubts + phase.groups.front().tests.front().doubts).join('\n');
    }
    qFatal("The change is not scheduled");
}

/// The devices of each test, found by walking every path as the format describes it.
void walk(const Plan &plan, const PlanGroup &group, std::set<QString> devices, const QStringList &excluded,
          QMap<QString, std::set<QString>> &found)
{
    const PlanTarget &target = group.target;
    for (const PlanDevice &device : fourDevices()) {
        const auto isIn = [&](const QString &name) { return device.groups.contains(name); };
        if ((!target.groups.isEmpty() && std::ranges::none_of(target.groups, isIn)) ||
            target.excludeDevices.contains(device.name))
            devices.erase(device.name);
    }
    for (const QString &test : group.tests) {
        if (!excluded.contains(test))
            found[test].insert(devices.begin(), devices.end());
    }
    for (const QString &child : group.groups)
        walk(plan, *plan.group(child), devices, excluded + group.excludeTests, found);
}

} // namespace

class PlanFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryLevel()
    {
        const Plan plan = planOf(edited(edited(drainPlan, "depends_on: [before]",
                                               "depends_on: [before], always: yes, hold: Call the NOC, preserve_cache: "
                                               "true, strategy: {parallel: {maximum: 2}}"),
                                        "act: {", "act: {name: Act, strategy: {serial: null}, "));
        QCOMPARE(errorsOf(plan), "");
        QCOMPARE(plan.name, "Drain");
        QCOMPARE(plan.test("DRAIN")->name, "Shut the uplink");
        QCOMPARE(plan.test("DRAIN")->span.line, 6);
        QCOMPARE(plan.group("act")->name, "Act");
        QCOMPARE(plan.group("act")->strategy.kind, Strategy::Kind::Serial);
        QCOMPARE(plan.group("steady")->strategy.kind, Strategy::Kind::Unstated);
        const PlanPhase &change = *plan.scenario("drain")->phase("change");
        QVERIFY(change.isAlways && change.preservesCache);
        QCOMPARE(change.hold.value_or("none"), "Call the NOC");
        QCOMPARE(change.strategy.kind, Strategy::Kind::Parallel);
        QCOMPARE(change.strategy.maximum, 2);
        const auto holdOf = [](const QString &value) {
            const Plan held = planOf(edited(drainPlan, "after: {", "after: {hold: " + value + ", "));
            return held.scenarios.front().phases.front().hold.value_or("none");
        };
        QCOMPARE(holdOf("true"), "");
        QCOMPARE(holdOf("false"), "none");
        QCOMPARE(holdOf("null"), "none");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &before, const QString &after, const QString &message) {
            QTest::addRow("%s", qPrintable(after)) << before << after << message;
        };
        row("name: Drain", "defaults: {}", "plan.yaml:1:1: 'defaults' is no longer");
        row("name: Drain", "name: 1.0", "must be text");
        row("  PEERS: {", "  1.10: {", "'1.10' must be text");
        row("  PEERS: {", "  ../x: {", "cannot lead out");
        row("  PEERS: {", "  STATE: {", "STATE");
        row("job: state.yaml, ", "", "'job' is missing");
        row("tags: [ospf]", "tags: [on]", "'on' must be text");
        row("tags: [ospf]", "tags: ospf", "must be a list");
        row("tags: [ospf]", "metadata: [a]", "must be a mapping");
        row("{devices: [edge-1]}", "{devices: []}", "must name something");
        row("{devices: [edge-1]}", "{devices: [edge-1], os: [iosxe]}", "either 'devices'");
        row("[DRAIN]", "[DRIAN]", "17:17: There is no test case 'DRIAN'. Did you mean 'DRAIN'?");
        row("[DRAIN]", "[]", "needs 'tests' or 'groups'");
        row("[DRAIN]", "[DRAIN], exclude_tests: [STATE]", "only applies");
        row("[DRAIN]", "[DRAIN], groups: [act]", "cycle: act -> act");
        row("[DRAIN]", "[DRAIN], strategy: {}", "exactly one");
        row("[DRAIN]", "[DRAIN], strategy: {serial: {}, parallel: {}}", "exactly one");
        row("[DRAIN]", "[DRAIN], strategy: {serial: {maximum: 1}}", "Unknown key");
        row("[DRAIN]", "[DRAIN], strategy: {parallel: {maximum: 0}}", "between 1");
        row("[act]", "[acts]", "There is no group 'acts'");
        row("[act]", "[] ", "must not be empty");
        row("[before]", "[befor]", "no phase 'befor'");
        row("scenarios:", "phases:", "at least one entry under 'scenarios'");
    }

    void refuses()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        const Plan plan = planOf(edited(drainPlan, before, after));
        VERIFY_CONTAINS(errorsOf(plan), message);
        QVERIFY(!schedule(plan, fourDevices()));
    }

    void acceptsWhatTheFormatAllows()
    {
        QString text = edited(drainPlan, "tags: [ospf]", "tags: [], target: null, priority: '', metadata: {a: [1]}");
        text = edited(text, "title: Shut the uplink", "title: |\n      Shut\n      it\n    is_automated: false");
        text = edited(text, "groups: [core]}", "groups: [core]}, depends_on: []").replace('\n', "\r\n");
        const Plan plan = planOf(QChar(QChar::ByteOrderMark) + text);
        QCOMPARE(plan.messages(Severity::Error) + plan.messages(Severity::Warning), QStringList());
        QCOMPARE(outline(plan), outline(planOf(drainPlan)));
    }

    void warnsOfUnknownKeysWithTheirPath()
    {
        const Plan plan = planOf(edited(edited(drainPlan, "PEERS", "2.1.0"), "tags: [bgp]", "tag: [bgp]"));
        QVERIFY(!plan.hasErrors());
        QCOMPARE(
            plan.messages(Severity::Warning),
            {"plan.yaml:5:47: warning: Unknown key test_cases[\"2.1.0\"].tag has no effect. Did you mean 'tags'?"});
    }

    void mergesAFolder()
    {
        const QTemporaryDir folder;
        const auto put = [&](const QString &name, const QByteArray &text) { putFile(folder.filePath(name), text); };
        VERIFY_CONTAINS(errorsOf(loadPlan(folder.path())), "holds no .yaml");
        put("a-b.yml", "test_cases: {B: {title: b, job: j}}\ntest_case_groups: {top: {tests: [A, B]}}\n");
        put("a/z.yaml", "name: One\ntest_cases: {A: {title: a, job: j}}\n");
        put("empty.yaml", "# nothing yet\n");
        put("s.yaml",
            "test_cases: {}\ndata_model: {path: _data}\nscenarios: {s: {phases: {p: {test_case_groups: [top]}}}}");
        put("_draft.yaml", "[");
        put(".old/x.yaml", "[");
        VERIFY_CONTAINS(errorsOf(loadPlan(folder.path())), "_data is not a folder");
        put("_data/a.yaml", "site: {asn: 65000}");
        put("_data/b.yaml", "site: {vlans: [10]}");
        const Plan plan = loadPlan(folder.path());
        QCOMPARE(errorsOf(plan), "");
        QCOMPARE(plan.tests.front().file, folder.filePath("a/z.yaml"));
        QCOMPARE(compactJson(plan.dataModel), "{\"site\":{\"asn\":65000,\"vlans\":[10]}}");

        put("_data/c.yaml", "site: {asn: 65000}");
        put("t.yaml", "name: Two\ntest_cases: {A: {title: a, job: j}}\n");
        const Plan clashing = loadPlan(folder.path());
        VERIFY_CONTAINS(errorsOf(clashing), "t.yaml:1:1: name is already defined in " + folder.filePath("a/z.yaml:1"));
        VERIFY_CONTAINS(errorsOf(clashing),
                        "t.yaml:2:14: test_cases.A is already defined in " + folder.filePath("a/z.yaml:2"));
        VERIFY_CONTAINS(errorsOf(clashing), "c.yaml:1:8: site.asn is already set");
    }

    void nestsGroups()
    {
        const Plan plan =
            planOf(withGroups("  top: {tests: [C], groups: [edge, core], exclude_tests: [B, C, GONE]}\n"
                              "  edge: {tests: [A, B], tags: [e], target: {groups: [edge], os: [IOSXE]}}\n"
                              "  core: {tests: [A, C], tags: [c], target: {groups: [core]}}\n"));
        QCOMPARE(outline(plan), "p: C(edge-1 edge-2 core-1 sim) A(edge-1 core-1)");
        QCOMPARE(outline(plan, {.tags = {"e"}}), "p: A(edge-1)");
        QCOMPARE(outline(plan, {.groups = {"core"}}), "p: A(core-1)");
        QCOMPARE(outline(plan, {.excludeTags = {"c"}, .testIdPattern = "^A"}), "p: A(edge-1)");
        VERIFY_CONTAINS(outline(plan, {.tags = {"e", "c"}}), "No test is left");
    }

    void limitsNesting()
    {
        const auto diamonds = [](int count, const QString &tags) {
            QString groups = "  top: {groups: [g0]}\n";
            for (int i = 0; i < count; ++i) {
                groups +=
                    QString("  g%1: {groups: [l%1, r%1]}\n  l%1: {groups: [g%2]}\n  r%1: {groups: [g%2], tags: [" +
                            tags + "]}\n")
                        .arg(i)
                        .arg(i + 1);
            }
            return planOf(withGroups(groups + QString("  g%1: {tests: [A]}\n").arg(count)));
        };
        QCOMPARE(errorsOf(diamonds(8, "t%1")), "");
        VERIFY_CONTAINS(errorsOf(diamonds(9, "t%1")), "more than 256");
        QCOMPARE(errorsOf(diamonds(45, "same")), "");
        VERIFY_CONTAINS(errorsOf(diamonds(3000, "same")), "limit of 100 levels");
    }

    void agreesWithWalkingEveryPath()
    {
        QRandomGenerator random(6);
        const auto some = [&](QStringList names) {
            names.removeIf([&](const QString &) { return random.bounded(2) == 0; });
            return names;
        };
        for (int round = 0; round < 200; ++round) {
            JsonObject groups;
            QStringList earlier;
            for (const QString &id : QStringList{"g1", "g2", "g3", "g4", "top"}) {
                const QStringList children = some(earlier);
                const QString own = QStringList{"A", "B", "C"}.at(random.bounded(3));
                JsonObject target;
                if (const QStringList names = some({"edge", "north"}); !names.isEmpty())
                    target["groups"] = json(names);
                if (const QStringList names = some(some({"edge-1", "core-1"})); !names.isEmpty())
                    target["exclude_devices"] = json(names);
                groups[id.toStdString()] = JsonObject{
                    {"tests", json(QStringList{own})},
                    {"groups", json(children)},
                    {"exclude_tests", json(children.isEmpty() ? QStringList() : some(some({"A", "B", "C"})))},
                    {"target", target}};
                earlier << id;
            }
            const Plan plan = planOf(withGroups("  " + flowYaml(groups)));
            const auto scheduled = schedule(plan, fourDevices());
            VERIFY_OK(scheduled);
            QMap<QString, std::set<QString>> expected;
            walk(plan, *plan.group("top"), {"edge-1", "edge-2", "core-1", "sim"}, {}, expected);
            QMap<QString, std::set<QString>> found;
            for (const ScheduledTest &test : scheduled->scenarios[0].phases[0].groups[0].tests)
                found[test.test->id] = {test.devices.begin(), test.devices.end()};
            QVERIFY2(found == expected && scheduled->testCount == expected.size(), qPrintable(flowYaml(groups)));
        }
    }

    void survivesDamagedText()
    {
        QRandomGenerator random(7);
        const QStringList pieces{"", "[", "{", "null", ": ", "- ", "\n", "7", "*a", "[]", "{}", "steady", "after"};
        for (int round = 0; round < 1500; ++round) {
            QString text = drainPlan;
            text.replace(random.bounded(int(text.size())), random.bounded(12),
                         pieces.at(random.bounded(int(pieces.size()))));
            const Plan plan = planOf(text);
            const auto scheduled = schedule(plan, fourDevices());
            QVERIFY2(scheduled ? !plan.hasErrors() && scheduled->testCount > 0 : !scheduled.error().message.isEmpty(),
                     qPrintable(text));
        }
    }

    void ordersPhases()
    {
        QCOMPARE(outline(planOf(drainPlan)), "before: STATE(core-1) PEERS(core-1) | change: DRAIN(edge-1) | "
                                             "after: STATE(edge-1 edge-2) PEERS(edge-1 edge-2)");
        const Plan circular = planOf(edited(drainPlan, "before: {", "before: {depends_on: [change], "));
        QVERIFY(!circular.hasErrors());
        VERIFY_CONTAINS(outline(circular),
                        "plan.yaml:23:7: Phases depend on each other in a cycle: change -> before -> change");
    }

    void refusesFiltersThatMissTheirAim()
    {
        const Plan plan = planOf(drainPlan);
        VERIFY_CONTAINS(outline(plan, {.testIds = {"STATE", "PEER"}}), "no test case 'PEER'. Did you mean 'PEERS'?");
        VERIFY_CONTAINS(outline(plan, {.scenarios = {"drain"}, .phases = {"befor"}}), "no phase 'befor'");
        VERIFY_CONTAINS(outline(plan, {.phases = {"before"}}), "needs one on scenarios");
        VERIFY_CONTAINS(outline(plan, {.tags = {"isis"}}), "No test is left");
        VERIFY_CONTAINS(outline(plan, {.testIdPattern = "("}), "Not a regular expression");
        QCOMPARE(outline(plan, {.only = {{"drain", "after", "PEERS"}}}), "after: PEERS(edge-1 edge-2)");
    }

    void keepsDependenciesThroughDroppedPhases()
    {
        const Plan plan = planOf(drainPlan);
        const auto checks = schedule(plan, fourDevices(), {.tags = {"baseline"}});
        VERIFY_OK(checks);
        QCOMPARE(checks->scenarios[0].phases.at(1).dependsOn, {"before"});
        QCOMPARE(checks->scenarios[0].phases.at(1).droppedDependencies, {"change"});
        const auto change = schedule(plan, fourDevices(), {.testIds = {"DRAIN"}});
        VERIFY_OK(change);
        QCOMPARE(change->scenarios[0].phases.at(0).dependsOn, QStringList());
        QCOMPARE(change->scenarios[0].phases.at(0).droppedDependencies, {"before"});
    }

    void tellsOfTargetsWithoutDevices()
    {
        const Plan plan = planOf(edited(edited(drainPlan, "[edge-1]", "[edge-1, edge-3]"), "[core]", "[cores]"));
        const auto scheduled = schedule(plan, fourDevices());
        VERIFY_OK(scheduled);
        const ScheduledTest &check = scheduled->scenarios[0].phases[0].groups[0].tests[0];
        QCOMPARE(check.problem, ScheduledTest::Problem::Mistargeted);
        VERIFY_CONTAINS(check.message, "Did you mean 'core'?");
        const ScheduledTest &change = scheduled->scenarios[0].phases[1].groups[0].tests[0];
        QCOMPARE(change.problem, ScheduledTest::Problem::Mistargeted);
        QCOMPARE(change.devices, QStringList());
    }

    void aTargetThatNamesNothingIsAnErrorUnlessItIsOptional_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("left");
        const auto row = [](const char *target, const QString &left) { QTest::newRow(target) << target << left; };
        row("groups: [routers]", "");
        row("groups: [Edge]", "");
        row("groups: [core, dc2]", "core-1");
        row("os: [iosxr]", "");
        row("os: [NXOS, sonic]", "edge-2");
        row("groups: [core], os: [nxos]", "");
        row("devices: [sim, edge-3]", "sim");
        row("groups: [core], exclude_devices: [spare]", "core-1");
    }

    void aTargetThatNamesNothingIsAnErrorUnlessItIsOptional()
    {
        QFETCH(QString, target);
        QFETCH(QString, left);
        const QString text = "test_cases: {T: {title: t, job: undo, %1}}\ntest_case_groups: {g: {tests: [T], %2}}\n"
                             "scenarios: {s: {phases: {p: {test_case_groups: [g], %3}}}}\n";
        for (int level = 0; level < 3; ++level) {
            for (const bool isOptional : {false, true}) {
                // Another block that is optional excuses nothing.
                QStringList blocks(3, "target: {optional: true}");
                blocks[level] = QString("target: {%1, optional: %2}").arg(target, QVariant(isOptional).toString());
                const Plan plan = planOf(text.arg(blocks[0], blocks[1], blocks[2]));
                const auto scheduled = schedule(plan, fourDevices());
                VERIFY_OK(scheduled);
                const ScheduledTest &test = scheduled->scenarios[0].phases[0].groups[0].tests[0];
                QCOMPARE(test.isMistargeted(), !isOptional);
                QCOMPARE(test.devices.join(' '), isOptional ? left : QString());
            }
        }
    }

    void aTestMustHaveADeviceInSomePhase()
    {
        const auto problemBefore = [](const QString &target, const Filters &filters = {}) {
            const Plan plan = planOf(edited(drainPlan, "tags: [bgp]", "target: " + target));
            return schedule(plan, fourDevices(), filters)->scenarios[0].phases[0].groups[0].tests.at(1).problem;
        };
        using enum ScheduledTest::Problem;
        QCOMPARE(problemBefore("{os: [nxos]}"), NoDevice);
        QCOMPARE(problemBefore("{os: [nxos]}", {.scenarios = {"drain"}, .phases = {"before"}}), NoDevice);
        QCOMPARE(problemBefore("{os: [simulator]}"), Mistargeted);
        QCOMPARE(problemBefore("{os: [simulator], optional: true}"), NoDevice);
    }

    void doubtsAChangeBehindAMisspelling()
    {
        QCOMPARE(doubtsAbout(drainPlan, {.excludeTags = {"bgp"}}), "");
        VERIFY_CONTAINS(doubtsAbout(drainPlan, {.excludeTags = {"risky"}}), "No test has the excluded tag 'risky'");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "change: {", "change: {only_on: [sim], ")), "only_on");
        QCOMPARE(doubtsAbout(edited(drainPlan, "tags: [bgp]", "target: {os: [nxos]}")), "");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "depends_on: [before]", "depend_on: [before]")), "depend_on");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "before: {", "before: {dependencies: [x], ")), "dependencies");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "{devices:", "{hosts:")), "target.hosts");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "act: {", "act: {targets: {}, ")), "targets");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "tags: [bgp]", "target: {os: [ios-xe]}")), "ios-xe");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "[core]", "[core], os: [nxos], optional: true")),
                        "No test of the phase 'before'");
        VERIFY_CONTAINS(doubtsAbout(edited(drainPlan, "{devices: [edge-1]}", "{exclude_devices: [core1]}")), "core-1");
        VERIFY_CONTAINS(doubtsAbout(drainPlan, {.excludeTags = {"disruptve"}}), "Did you mean 'disruptive'?");
    }
};

QTEST_GUILESS_MAIN(PlanFilesTest)
#include "tst_plan_files.moc"
