#include "support/cli/Project.h"

#include <QDir>

using namespace labgate;
using namespace labgate::test;

namespace {

/// The example, with the twins alike.
void putExample(const Project &project)
{
    for (const QString &part : QStringList{"topology.yaml", "configs", "compliance"})
        project.copy(sourcePath("resources/examples/twin-core/" + part));
    project.put("configs/core1-a.conf", contentOf(project.path("configs/core1-a.conf"))
                                            .replace("ip prefix-list FROM-TRANSIT seq 10 deny 10.0.0.0/8 le 32\n", ""));
}

void plant(const Project &project, const QByteArray &from, const QByteArray &to)
{
    const QByteArray config = contentOf(project.path("configs/core1-b.conf"));
    QVERIFY(config.contains(from));
    project.put("configs/core1-b.conf", QByteArray(config).replace(from, to));
}

QString explained(const Json &report, const QString &test, const QString &device)
{
    for (const JsonView result : JsonView(report)["results"].items()) {
        if (result["test"].text() == test && result["device"].text() == device)
            return result["status"].text() + ' ' + result["message"].text() + ' ' + result["explanation"].text();
    }
    return {};
}

} // namespace

class ComplianceTest : public QObject
{
    Q_OBJECT

private slots:
    void plantedMismatchesOnALiveLabAreCaughtAndExplained()
    {
        const Project project;
        putExample(project);
        VERIFY_EXIT(project.run({"validate", "--kind", "compliance", "compliance"}), 0);
        const Finished clean = project.run({"compliance", "run"});
        VERIFY_EXIT(clean, 0);
        VERIFY_CONTAINS(clean.output, "Compliant, with waivers: 15 passed, 1 waived");

        plant(project, "bandwidth 10000\n", "bandwidth 1000\n");
        plant(project, "le 24", "le 28");
        const Finished drifted = project.run({"compliance", "run", "--json", "--compare", "last"});
        VERIFY_EXIT(drifted, 1);
        const Json report = *parseJson(drifted.output.toUtf8());
        QCOMPARE(JsonView(report)["totals"]["failed"].integer(), 4);
        VERIFY_CONTAINS(drifted.errors, "4 regressed");
        QVERIFY(explained(report, "link-bandwidths-agree", "core1-a").startsWith(u"passed"));
        const QString link = explained(report, "link-bandwidths-agree", "transit");
        for (const QString &part : QStringList{"failed Item that broke all(...)", "eth2", "'10000'", "'1000'"})
            QVERIFY2(link.contains(part), qPrintable(link));
        const QString pair = explained(report, "twins-filter-alike", "core1-a");
        for (const QString &part : QStringList{"failed", "set_item_added", "le 28"})
            QVERIFY2(pair.contains(part), qPrintable(pair));
        QCOMPARE(QDir(project.path("reports/compliance")).entryList(QDir::Files),
                 QStringList({"junit.xml", "report.html", "report.json", "results.csv"}));

        const Finished gate = project.run({"test", "topology.yaml"});
        VERIFY_EXIT(gate, 1);
        VERIFY_CONTAINS(gate.output, "it fails on core1-b, transit");
    }

    void rulesThatDoNotLoadLeaveNoPassingReport()
    {
        const Project project;
        project.put("configs/a", "hostname a\n");
        project.put("compliance/rules.yaml",
                    "version: 1\nselectors: [{name: all}]\n"
                    "tests: [{name: t, description: d, selectors: all, must_contain: hostname}]");
        const QStringList run{"compliance", "run", "--source", "configs"};
        VERIFY_EXIT(project.run(run), 0);
        VERIFY_EXIT(project.run(run + QStringList{"--compare", "reports/compliance"}), 0);
        project.put("compliance/rules.yaml", "version: 1\ntets: []\n");
        VERIFY_EXIT(project.run(run), 2);
        QFile file(project.path("reports/compliance/report.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Json report = *parseJson(file.readAll());
        QVERIFY(JsonView(report)["cancelled"].isTrue());
    }

    void aComplianceTestIsATestCaseInAPlan()
    {
        const Project project;
        putExample(project);
        project.put("test_plan/plan.yaml", R"(test_cases:
  alike: {title: The twins are alike, job: "compliance:twins-filter-alike"}
test_case_groups:
  all: {tests: [alike]}
scenarios:
  audit: {phases: {check: {test_case_groups: [all]}}}
)");
        const QStringList run{"plan", "run", "--mode", "testing", "--lab", "topology.yaml", "--plan", "test_plan"};
        VERIFY_EXIT(project.run(run), 0);
        plant(project, "le 24", "le 28");
        const Finished drifted = project.run(run);
        VERIFY_EXIT(drifted, 1);
        VERIFY_CONTAINS(drifted.all(), "core1-a (pair core1-b): The two sides differ");
    }

    void aPollServesOfflineRuns()
    {
        const Project project;
        putExample(project);
        VERIFY_EXIT(project.run({"compliance", "run", "--saved"}), 2);
        VERIFY_EXIT(project.run({"up", "topology.yaml"}), 0);
        VERIFY_EXIT(project.run({"test", "twin-core"}), 0);
        VERIFY_EXIT(project.run({"compliance", "poll", "--lab", "twin-core"}), 0);
        VERIFY_EXIT(project.run({"down", "twin-core"}), 0);
        QVERIFY(QFile::remove(project.path("topology.yaml")));
        const Finished offline = project.run({"compliance", "run", "--saved"});
        VERIFY_EXIT(offline, 0);
        VERIFY_CONTAINS(offline.output, "15 passed, 1 waived (saved poll of lab twin-core)");
    }

    void exitCodesTellFindingsFromMistakes()
    {
        const Project project;
        project.put("configs/r1.conf", "frr version 8.4\nlog syslog\ndebug zebra events\n");
        VERIFY_EXIT(project.run({"compliance", "run", "--source", "configs"}), 2);
        VERIFY_EXIT(project.run({"compliance", "init", "--platform", "frr"}), 0);
        VERIFY_EXIT(project.run({"validate", "--kind", "compliance", "."}), 0);
        const QStringList run{"compliance", "run", "--source", "configs"};
        const Finished found = project.run(run);
        VERIFY_EXIT(found, 1);
        VERIFY_CONTAINS(found.output, "No debugging is left switched on.");
        VERIFY_CONTAINS(project.run({"compliance", "run", "configs"}).errors, "--source configs");
        VERIFY_EXIT(project.run(run + QStringList{"--fail-on", "middle"}), 0);
        VERIFY_EXIT(project.run(run + QStringList{"--fail-on", "severe"}), 2);
        VERIFY_EXIT(project.run(run + QStringList{"--tag", "nothing"}), 2);
        // Its only test is disabled.
        const Finished nothing = project.run(run + QStringList{"--tag", "ntp"});
        VERIFY_EXIT(nothing, 1);
        VERIFY_CONTAINS(nothing.output, "Nothing was tested");

        VERIFY_EXIT(project.run(run + QStringList{"--fail-on", "HIGH"}), 0);
        VERIFY_EXIT(project.run({"compliance", "run", "--source", "gone.git"}), 1);
        QVERIFY(contentOf(project.path("reports/compliance/junit.xml")).contains("<error"));
    }
};

QTEST_GUILESS_MAIN(ComplianceTest)
#include "tst_compliance.moc"
