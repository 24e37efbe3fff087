#include "PlanSamples.h"
#include "plans/results/RunFolder.h"
#include "support/cli/Project.h"

#include <QScopeGuard>

using namespace labgate;
using namespace labgate::test;

namespace {

/// The sample plan with jobs from the catalogue, in a folder that the program may change.
class PlanProject : public Project
{
public:
    PlanProject()
    {
        text = edited(drainPlan, "state.yaml", "iosxe/ospf/verify_neighbor_state");
        text = edited(text, "peers.yaml", "jobs/iosxe/bgp/verify_summary_neighbor_state.py");
        text = edited(text, "shut.yaml", "iosxe/interfaces/change_interface_admin_down");
        give("test_plan/plan.yaml", text);
        give("testbed.yaml",
             "devices:\n  edge-1: {os: iosxe, groups: [edge]}\n  core-1: {os: iosxe, groups: [core]}\n");
    }

    void give(const QString &relative, const QString &content) const
    {
        put(relative, content.toUtf8());
        QProcess::execute("chmod", {"-R", "a+rwX", path(".")});
    }

    Finished plan(const QString &words) const { return run(QStringList{"plan"} + words.split(' ')); }

    /// The tests and devices that `plan validate` finds.
    QString targets(const QString &options = {}) const
    {
        const Finished finished = plan(("validate --json " + options).trimmed());
        const auto report = parseJson(finished.output.toUtf8());
        if (!report || finished.exitCode != 0)
            return finished.all();
        QStringList found;
        for (const JsonView test : JsonView(*report)["test_cases"].items())
            found << test["test_id"].text() + '@' + test["target_devices"].texts().join('+');
        return found.join(' ');
    }

    /// A run, as Huginn writes one, of the test STATE in the phase `after`.
    void giveRun(const QString &mode, const QString &status) const
    {
        const QString folder = "results/2027-Jan-01-08-00-00-" + mode;
        give(
            folder + "/run.json",
            "{\"mode\": \"" + mode + "\", \"scenarios\": [{\"id\": \"drain\", \"phases\": [{\"id\": \"after\", " +
                "\"test_case_groups\": [{\"id\": \"steady\", \"test_cases\": [{\"test_id\": \"STATE\", \"status\": \"" +
                status + "\", \"result_path\": \"test-cases/drain-after-STATE/result.json\"}]}]}]}]}");
        give(folder + "/test-cases/drain-after-STATE/result.json",
             "{\"not_applicable_devices\": {\"edge-1\": \"no\"}}");
    }

    QString text;
};

} // namespace

class PlanVerbsTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheCorpus()
    {
        NEED_CORPUS();
        const Project project;
        project.copy(corpusPath("huginn"));
        const QStringList rows = QString::fromUtf8(contentOf(corpusPath("huginn/expected.tsv"))).trimmed().split('\n');
        QVERIFY(rows.size() > 60);
        for (const QString &row : rows.mid(1)) {
            const QString file = row.section('\t', 0, 0);
            const QString kind = file.endsWith(".json")                        ? QString("parameters")
                                 : file.section('/', -1).startsWith("testbed") ? QString("testbed")
                                                                               : QString("plan");
            const Finished finished = project.run({"validate", "--kind", kind, "huginn/" + file});
            QVERIFY2(finished.exitCode == (row.section('\t', 1, 1) == u"true" ? 0 : 2),
                     qPrintable(file + finished.all()));
        }
        for (const QString &demo : QStringList{"huginn/demo/physical-testbed/", "huginn/demo/virtual-cml-testbed/"}) {
            const Finished finished = project.run({"plan", "validate", "-p", demo + "test_plan", "-t",
                                                   demo + "testbed.yaml", "--parameters-dir", demo + "parameters"});
            VERIFY_EXIT(finished, 0);
            VERIFY_CONTAINS(finished.errors, "INTERFACE-OPER-STATUS: It has the job, devices and parameters of");
        }
    }

    void validatesAPlanByItself()
    {
        const PlanProject project;
        VERIFY_CONTAINS(project.run({"validate", "--kind", "plan", "test_plan"}).output, "test cases: 3, groups: 2");
        project.give("test_plan/more.yaml", "test_cases: {X: {title: x}}\n");
        project.give("test_plan/plan.yaml", edited(project.text, "before: {", "before: {depends_on: [after], "));
        const Finished finished = project.run({"validate", "--kind", "plan", "--json", "test_plan"});
        VERIFY_EXIT(finished, 2);
        VERIFY_CONTAINS(finished.errors, "test_plan/more.yaml:1:18: 'job' is missing.");
        VERIFY_CONTAINS(finished.errors, "in a cycle");
        VERIFY_CONTAINS(finished.output, "\"file\": \"test_plan/more.yaml\"");
        VERIFY_EXIT(project.run({"validate", "--kind", "plan", "absent"}), 2);
    }

    void validatesARun_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("code");
        const auto row = [](const QString &before, const QString &after, int exitCode, const QString &code) {
            QTest::addRow("%s", qPrintable(code + after)) << before << after << exitCode << code;
        };
        row("[DRAIN]", "[DRAINS]", 3, "load_error");
        row("before: {", "before: {depends_on: [after], ", 3, "validation_error");
        row("[edge-1]", "[edge-9]", 3, "validation_error");
        row("iosxe/ospf/verify_neighbor_state", "absent.yaml", 3, "planning_error");
        row("iosxe/ospf/verify_neighbor_state", "broken.yaml", 3, "planning_error");
        row("PEERS", "BROKEN", 3, "parameters_error");
        row("[edge]", "[routers]", 3, "validation_error");
        row("[edge]", "[routers], optional: true", 0, "no_matching_targets");
        row("depends_on: [before]", "depend_on: [before]", 0, "unknown_key");
        row("depends_on: [before]", "depend_on: [before]", 0, "change_refused");
        row("jobs/iosxe/bgp/verify_summary_neighbor_state.py", "iosxe/ospf/verify_neighbor_state", 0,
            "redundant_test_case");
    }

    void validatesARun()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, exitCode);
        QFETCH(QString, code);
        const PlanProject project;
        project.give("parameters/BROKEN.json", "[]");
        project.give("broken.yaml", "version: 1\narchetype: static\ngather: {command: show version, objects: '.['}\n");
        project.give("test_plan/plan.yaml", edited(project.text, before, after));
        VERIFY_EXIT(project.plan("validate"), exitCode);
        const QDir results(project.path("results"));
        const QByteArray report =
            contentOf(results.filePath(results.entryList({"*-validate"}).value(0) + "/validate.json"));
        VERIFY_CONTAINS(QString::fromUtf8(report), "\"code\": \"" + code + '"');
        QCOMPARE(report.contains("\"valid\": true"), exitCode == 0);
    }

    void filters()
    {
        const PlanProject project;
        QCOMPARE(project.targets(), "STATE@core-1 PEERS@core-1 DRAIN@edge-1 STATE@edge-1 PEERS@edge-1");
        QCOMPARE(project.targets("--scenario drain --phase after --test-id PEERS,DRAIN --test-id STATE"),
                 "STATE@edge-1 PEERS@edge-1");
        QCOMPARE(project.targets("--tags baseline,bgp"), "PEERS@core-1 PEERS@edge-1");
        QCOMPARE(project.targets("--exclude-tags ospf --test-case-group steady --test-id-pattern E"),
                 "PEERS@core-1 PEERS@edge-1");
        VERIFY_CONTAINS(project.plan("validate --test-id DRAIN").errors, "leave out before");
        VERIFY_EXIT(project.plan("validate --tags isis"), 3);
        for (const QString &usage : QStringList{"--phase after", "--test-id-pattern (", "--tags ,", "--log-level LOUD",
                                                "-i netbox", "-i file:a -t b"})
            VERIFY_EXIT(project.plan("validate " + usage), 2);
    }

    void takesFlagsThenVariablesThenTheProjectFile()
    {
        const PlanProject project;
        for (const QString &name : QStringList{"flag", "variable", "table"})
            project.give(name + ".yaml", "devices: {" + name + ": {os: iosxe, groups: [edge]}}");
        const QString only = "--scenario drain --phase after --test-id STATE";
        project.give("pyproject.toml", "[project]\nname = 'x'\n[tool.huginn]\ninventory_plugin = 'file:table.yaml'\n"
                                       "results_dir = \"out\"\nlog_file = 'logs/x.log'\n");
        QCOMPARE(project.targets(only), "STATE@table");
        QVERIFY(QDir(project.path("out")).exists());
        const auto restore = qScopeGuard([] {
            qunsetenv("HUGINN_TESTBED");
            qunsetenv("HUGINN_TEST_ID");
        });
        qputenv("HUGINN_TESTBED", "variable.yaml");
        qputenv("HUGINN_TEST_ID", "PEERS");
        QCOMPARE(project.targets("--scenario drain --phase after"), "PEERS@variable");
        QCOMPARE(project.targets(only + " -i file:flag.yaml"), "STATE@flag");
        project.plan("validate -p absent");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("logs/x.log"))), " ERROR absent: Cannot read");

        for (const QString &line :
             QStringList{"mode = 'testing'", "testbed = 7", "unknown_key_warnings = 'no'", "= ="}) {
            project.give("pyproject.toml", "[tool.huginn]\n" + line);
            const Finished finished = project.plan("validate");
            VERIFY_EXIT(finished, 1);
            VERIFY_CONTAINS(finished.errors, "pyproject.toml:2:");
        }
    }

    void silencesUnknownKeysOnRequest()
    {
        const PlanProject project;
        project.give("test_plan/plan.yaml", project.text + "owner: NOC\n");
        VERIFY_CONTAINS(project.plan("validate").errors, "Unknown key owner");
        QCOMPARE(project.plan("validate --no-unknown-key-warnings").errors, "");
        project.give("pyproject.toml", "tool.huginn.unknown_key_warnings = false\n");
        QCOMPARE(project.plan("validate").errors, "");
    }

    void validatesAgainstALab()
    {
        const PlanProject project;
        project.put("topology.yaml", routerChain(2));
        project.give("test_plan/plan.yaml", edited(project.text, "groups: [core]", "os: [frr]"));
        QCOMPARE(project.targets("--lab topology.yaml --scenario drain --phase before --tags ospf"), "STATE@r0+r1");
    }

    void reconcilesFromARunOfHuginn()
    {
        const PlanProject project;
        VERIFY_EXIT(project.plan("reconcile"), 2);
        VERIFY_EXIT(project.plan("reconcile --phase after"), 1);
        project.giveRun("testing", "failed");
        project.give("parameters/STATE.json", "{\"devices\":  {}}\n");
        VERIFY_EXIT(project.plan("reconcile --phase before"), 1);
        const Finished finished = project.plan("reconcile --phase after");
        VERIFY_EXIT(finished, 0);
        VERIFY_CONTAINS(finished.output, "--test-id STATE-drain-after");
        QCOMPARE(contentOf(project.path("parameters/STATE-drain-after.json")), "{\"devices\":  {}}\n");
        QCOMPARE(
            QString::fromUtf8(contentOf(project.path("test_plan/plan.yaml"))),
            edited(project.text, "after: {test_case_groups: [steady", "after: {test_case_groups: [steady-drain-after"));
        VERIFY_CONTAINS(project.targets(), "STATE-drain-after@edge-1 PEERS@edge-1");
        VERIFY_CONTAINS(project.plan("reconcile --phase after").output, "Nothing to reconcile");
    }

    void prunesFromARunOfHuginn()
    {
        const PlanProject project;
        VERIFY_EXIT(project.plan("prune"), 1);
        project.giveRun("learning", "passed");
        VERIFY_CONTAINS(project.plan("prune --dry-run").output, "'STATE' now leaves out edge-1.");
        QCOMPARE(QString::fromUtf8(contentOf(project.path("test_plan/plan.yaml"))), project.text);
        VERIFY_EXIT(project.plan("prune"), 0);
        VERIFY_CONTAINS(project.targets(), "DRAIN@edge-1 STATE@ PEERS@edge-1");
        VERIFY_CONTAINS(project.plan("prune").output, "Nothing to prune");
    }
};

QTEST_GUILESS_MAIN(PlanVerbsTest)
#include "tst_plan_verbs.moc"
