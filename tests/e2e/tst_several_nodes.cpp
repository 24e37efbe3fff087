#include "support/cli/Project.h"

using namespace labgate;
using namespace labgate::test;

namespace {

/// leaf2 does not run OSPF, so only leaf1 learns the spine's loopback.
const QByteArray fabric = R"(name: fabric
nodes:
  - {name: spine, type: frr, router_id: 9.9.9.9, ospf: {area: 0, networks: [10.0.0.0/8, 9.9.9.9/32]}}
  - {name: leaf1, type: frr, groups: [leaf, west], router_id: 1.1.1.1, ospf: {area: 0, networks: [10.0.0.0/8, 1.1.1.1/32]}}
  - {name: leaf2, type: frr, groups: Leaf, router_id: 2.2.2.2}
  - {name: leafhost, type: host}
links:
  - endpoints: ["spine:eth1", "leaf1:eth1"]
  - endpoints: ["spine:eth2", "leaf2:eth1"]
  - endpoints: ["leaf1:eth2", "leafhost:eth1"]
tests:
)";

QByteArray routeTest(const QByteArray &name, const QByteArray &nodes, const QByteArray &more = {})
{
    return "  - {name: " + name + ", kind: invariant, type: route_present, prefix: 9.9.9.9/32, node: " + nodes + more +
           "}\n";
}

QByteArray planOf(const QByteArray &job, const QByteArray &more = {})
{
    return "test_cases: {T: {title: t, job: '" + job + '\'' + more +
           "}}\ntest_case_groups: {g: {tests: [T]}}\nscenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n";
}

} // namespace

class SeveralNodesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyNodeMustPassByItself()
    {
        const Project project;
        project.put("t.yaml", fabric + routeTest("list", "[leaf1, leaf2]") + routeTest("pattern", "'leaf*'") +
                                  routeTest("group", "'group:leaf'") + routeTest("west", "'group:west'") +
                                  routeTest("negated", "'group:leaf'", ", expect: fail") +
                                  "  - {name: pings, kind: ping, src: ['*1', spine], dst: leafhost, timeout_s: 1}\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--keep-going"}), 1);
        const Json results = project.results("fabric");
        for (const QString &name : QStringList{"list", "pattern", "group"}) {
            QCOMPARE(testNamed(results, name)["verdict"].text(), "fail");
            QCOMPARE(testNamed(results, name)["meta"]["nodes"].text(), R"({"leaf1":"passed","leaf2":"failed"})");
        }
        QCOMPARE(testNamed(results, "west")["verdict"].text(), "pass");
        QCOMPARE(testNamed(results, "negated")["meta"]["nodes"].text(), R"({"leaf1":"failed","leaf2":"passed"})");
        QCOMPARE(testNamed(results, "pings")["meta"]["nodes"].members().size(), 2);
        const Finished replayed = project.run({"test", "labs/clab-fabric/topology.resolved.yaml", "--name", "group"});
        VERIFY_CONTAINS(replayed.all(), "observed: leaf2: no such route");
    }

    void aReviewJudgesEachNode()
    {
        const Project project;
        project.put("t.yaml", fabric + routeTest("routed", "'group:leaf'"));
        project.put("harmless/frr/leaf1.conf", "interface eth1\n description up\n");
        VERIFY_EXIT(project.run({"review", "t.yaml", "--candidate-config", "harmless"}), 0);
        project.put("harmful/frr/leaf1.conf", "interface eth1\n ip ospf passive\n");
        const Finished reviewed = project.run({"review", "t.yaml", "--candidate-config", "harmful"});
        VERIFY_CONTAINS(reviewed.output, "It newly fails on leaf1.");
        VERIFY_CONTAINS(reviewed.output, "Checks that newly fail");
    }

    void aNameForNoNodeIsRefused_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("message");
        QTest::newRow("group") << QByteArray("'group:leafs'") << "No node belongs to 'group:leafs'";
        QTest::newRow("pattern") << QByteArray("[leaf1, 'laef*']") << "No node belongs to 'laef*'";
        QTest::newRow("other type") << QByteArray("'group:host'") << "can run on none";
        QTest::newRow("name") << QByteArray("[leaf1, leaf3]") << "There is no node 'leaf3'";
        QTest::newRow("empty") << QByteArray("[]") << "names no node";
        QTest::newRow("nested") << QByteArray("[[leaf1, leaf2]]") << "must be a single value";
    }

    void aNameForNoNodeIsRefused()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(QString, message);
        const Project project;
        project.put("t.yaml", fabric + routeTest("t", nodes));
        const Finished validated = project.run({"validate", "t.yaml"});
        VERIFY_EXIT(validated, 2);
        VERIFY_CONTAINS(validated.all(), message);
    }

    void aPlanRunsTheTopologysChecks_data()
    {
        QTest::addColumn<QByteArray>("plan");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("said");
        QTest::newRow("all") << planOf("checks") << 1 << "leaf2: both:";
        QTest::newRow("a tag and a name") << planOf("checks:good, pings") << 0 << "passed=1";
        QTest::newRow("one") << planOf("check:pings") << 0 << "passed=1";
        QTest::newRow("on some targets") << planOf("checks", ", target: {groups: [west]}") << 0 << "passed=1";
        QTest::newRow("one off its target")
            << planOf("check:both", ", target: {groups: [west]}") << 1 << "not among the targets";
        QTest::newRow("none on the targets")
            << planOf("checks:good", ", target: {devices: [spine]}") << 1 << "not_applicable=1";
        QTest::newRow("what is left out is said")
            << planOf("checks", ", target: {groups: [west]}") << 0 << "leaf2: The check 'both' was not run";
        QTest::newRow("a named one off its target")
            << planOf("checks:both,good", ", target: {devices: [spine]}") << 1 << "error";
        QTest::newRow("a quoted name") << planOf(R"(checks:"far, near", pings)") << 0 << "passed=1";
        QTest::newRow("a quoted word is no tag") << planOf(R"(checks:"good",pings)") << 1 << "name or tag 'good'";
        QTest::newRow("of another file") << planOf("topology.yaml#checks") << 1 << "r9: The check 'stale' was not run";
        QTest::newRow("misspelt") << planOf("checks:good,pigns") << 1 << "Did you mean 'pings'";
    }

    void aPlanRunsTheTopologysChecks()
    {
        QFETCH(QByteArray, plan);
        QFETCH(int, exitCode);
        QFETCH(QString, said);
        const Project project;
        project.put("topology.yaml",
                    "name: old\nnodes: [{name: r9, type: frr}]\nlinks: []\ntests:\n" + routeTest("stale", "r9"));
        project.put("lab.yaml", fabric + routeTest("both", "'group:leaf'") + routeTest("'far, near'", "leaf1") +
                                    routeTest("one", "leaf1", ", tags: [good]") +
                                    "  - {name: pings, kind: ping, src: leaf1, dst: spine}\n");
        project.put("test_plan/plan.yaml", plan);
        const Finished ran = project.run({"plan", "run", "-m", "testing", "--lab", "lab.yaml"});
        VERIFY_EXIT(ran, exitCode);
        VERIFY_CONTAINS(ran.all(), said);
    }
};

QTEST_GUILESS_MAIN(SeveralNodesTest)
#include "tst_several_nodes.moc"
