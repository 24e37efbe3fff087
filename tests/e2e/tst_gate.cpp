#include "support/cli/Project.h"

#include <QDir>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray routeTest =
    "- {name: learned, kind: invariant, type: route_present, node: r1, prefix: 192.0.2.1/32, tags: [bgp]}\n";
const QByteArray filter = "ip prefix-list NONE deny any\nconfigure terminal\nrouter bgp 65001\n address-family ipv4 "
                          "unicast\n  neighbor 10.0.0.0 prefix-list NONE in\nend\n";

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindPassesFailsAndErrsWhenItShould()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/invariants.yaml"));
        const Finished run =
            project.run({"test", "invariants.yaml", "--keep-going", "--json", "--junit", "out/junit.xml"});
        VERIFY_EXIT(run, 1);
        const Json results = project.results("invariants");
        QCOMPARE(run.output.toUtf8(), canonicalJson(results));
        QStringList wrong;
        for (const JsonView test : JsonView(results)["tests"].items()) {
            const bool erred = test["observed_state"]["eval_error"].exists() && test["observed"].text() == u"fail";
            if (!test["name"].text().startsWith(erred && test["verdict"].text() == u"fail" ? QString("error")
                                                                                           : test["verdict"].text()))
                wrong << test["name"].text() + ": " + test["verdict"].text() + ' ' + test["error"].text();
        }
        QCOMPARE(wrong.join('\n'), "");
        QVERIFY(JsonView(results)["tests"].items().size() > 70);
        for (const QString &answer : QStringList{"refused", "unreachable", "timed_out"})
            QCOMPARE(testNamed(results, "pass_" + answer)["meta"]["probe_result"].text(), answer);
        VERIFY_CONTAINS(testNamed(results, "fail_ping_no_route")["error"].text(), "no route on edge");
        QCOMPARE(testNamed(results, "fail_med")["observed_state"]["actual_med"].integer(), 9);
        QCOMPARE(testNamed(results, "fail_no_bgp")["observed_state"]["state"].text(), "NotConfigured");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("out/junit.xml"))), "errors=\"14\"");
    }

    void stopsAtTheFirstFailureAndSelects()
    {
        const Project project;
        project.put("t.yaml",
                    routerChain(2) + "- {name: wrong, kind: route_prefix, src: r1, prefix: 9.0.0.0/8}\n" + routeTest);
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 1);
        Json results = project.results("chain");
        QCOMPARE(testNamed(results, "learned")["meta"]["not_executed_reason"].text(), "fail_fast");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--tag", "other", "--tag", "bgp"}), 0);
        results = project.results("chain");
        QCOMPARE(testNamed(results, "wrong")["meta"]["not_executed_reason"].text(), "filtered_by_tag");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--kind", "tcp"}), 1);
        results = project.results("chain");
        QCOMPARE(testNamed(results, "filter:no-match")["verdict"].text(), "fail");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--name", "learned", "--all-scenarios"}), 2);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", ""}), 2);
    }

    void aSessionThatStaysDownFailsTheRunUnlessThatIsExpected()
    {
        const Project project;
        const QByteArray file = routerChain(2).replace("remote_as: 65000", "remote_as: 65009") +
                                "- {name: link, kind: ping, src: r0, dst: r1}\n";
        project.put("t.yaml", file);
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 1);
        const Json results = project.results("chain");
        VERIFY_CONTAINS(testNamed(results, "precheck:bgp")["error"].text(), "r1 expects AS 65009, r0 is 65000");
        VERIFY_CONTAINS(testNamed(results, "precheck:bgp")["error"].text(), "Bad Peer AS");
        QCOMPARE(testNamed(results, "link")["verdict"].text(), "pass");

        project.put("t.yaml", file + "- {name: down, kind: bgp_neighbor, src: r0, neighbor: 10.0.0.1, expect: down}\n");
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        project.put("t.yaml", file);
        project.put("shut/frr/r1.conf", "router bgp 65001\n neighbor 10.0.0.0 shutdown\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "shut"}), 0);
    }

    void aLabThatDoesNotSettleRunsNoCheck()
    {
        const Project project;
        project.put("t.yaml",
                    routerChain(2) +
                        "- {name: absent, kind: invariant, type: route_absent, node: r1, prefix: 192.0.2.1/32}\n");
        project.put("slow/frr/r1.conf", "router bgp 65001\n update-delay 600 600\n neighbor 10.0.0.9 remote-as "
                                        "9\nrouter ospf\n network 10.0.0.0/8 area 0\n");
        const Finished run = project.run({"test", "t.yaml", "--candidate-config", "slow", "--settle-timeout", "10"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "Still moving: r1: ");
        const Json results = project.results("chain");
        QCOMPARE(JsonView(results)["hard_failure"]["phase"].text(), "settle");
        QCOMPARE(testNamed(results, "absent")["verdict"].text(), "not_executed");
    }

    void comparesTheBaselineWithACandidateAndReplaysIt()
    {
        const Project project;
        project.put("t.yaml", routerChain(2) + routeTest);
        project.put("change/frr/r1.conf", "\xef\xbb\xbf" + QByteArray(filter).replace("\n", "\r\n"));
        VERIFY_EXIT(project.run({"test", "--two-run", "--two-run-topology", "t.yaml", "--candidate-config", "change"}),
                    1);
        const Json summary = project.results("chain", "two_run/diff/summary.json");
        QCOMPARE(JsonView(summary)["diffs"]["tests"].items().at(0)["changes"]["verdict"].text(),
                 R"({"baseline":"pass","change":"fail"})");
        const Json change = project.results("chain", "two_run/change/results.json");
        QVERIFY(JsonView(change)["baseline_diff"]["comparability"]["ok"].isTrue());

        VERIFY_CONTAINS(project.run({"replay", "labs/clab-chain", "--gate", "--verify-results"}).output,
                        "Every verdict is the same");
        project.put("change/frr/r1.conf", "ip prefix-list UNUSED deny any\n");
        const Finished differing = project.run({"replay", "labs/clab-chain", "--gate", "--verify-results"});
        VERIFY_EXIT(differing, 1);
        VERIFY_CONTAINS(differing.output, "test learned: fail -> pass");
    }

    void aRejectedCandidateRunsNoTestAndLeaksNoSecret()
    {
        const Project project;
        project.put("t.yaml", routerChain(2) + routeTest);
        project.put("bad/frr/r1.conf", "conf t\nrouter bgp 65001\n neighbor 10.9.9.9 password hunter2-planted\n");
        const Finished run = project.run({"test", "t.yaml", "--candidate-config", "bad", "--verbose"});
        VERIFY_EXIT(run, 1);
        const Json results = project.results("chain");
        VERIFY_CONTAINS(testNamed(results, "candidate_apply:verdict")["error"].text(), "r1: bad/frr/r1.conf:3: ");
        QCOMPARE(testNamed(results, "learned")["verdict"].text(), "not_executed");
        QVERIFY(!run.all().contains("hunter2"));
        QCOMPARE(QProcess::execute("grep", {"-rq", "hunter2", project.path("labs"), project.path(".labgate")}), 1);
    }

    void aCandidateCanReplaceAConfig()
    {
        const Project project;
        project.put("t.yaml", "name: fw\nnodes: [{name: fw, type: nft-fw}]\nlinks: []\ntests: [{name: t, kind: exec, "
                              "src: fw, command: nft list tables, assertion: {equals: table ip own}}]");
        project.put("change/nft/fw.nft", "table ip own {\n}\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "change"}), 1);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "change", "--candidate-replace"}), 0);
    }

    void anInvalidFileLeavesNoStalePass()
    {
        const Project project;
        const QByteArray file = "name: one\nnodes: [{name: h, type: host}]\nlinks: []\ntests: [{name: t, kind: ping, "
                                "src: h, to: 127.0.0.1}]\n";
        project.put("t.yaml", file);
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        project.put("t.yaml", file + "oops: 1\n");
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 2);
        const Json results = project.results("one");
        QCOMPARE(JsonView(results)["result"].text(), "fail");
        project.put("t.yaml", "[");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--junit", "junit.xml"}), 2);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("junit.xml"))), "Not valid YAML");
        project.put("t.yaml", file);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--name", "t", "--name", "typo"}), 1);
    }

    void theManualsTopologiesPass()
    {
        const Project project;
        for (const QString &page : QStringList{"topology", "scenarios"}) {
            const QString text = QString::fromUtf8(contentOf(sourcePath("docs/" + page + ".md")));
            project.put(page + ".yaml", text.section("```yaml\n", 1).section("```", 0, 0).toUtf8());
        }
        VERIFY_EXIT(project.run({"test", "topology.yaml"}), 0);
        VERIFY_EXIT(project.run({"test", "scenarios.yaml", "--all-scenarios"}), 0);
    }

    void theExamplesPass()
    {
        const Project project;
        project.copy(sourcePath("resources/examples"));
        const QFileInfoList examples = QDir(project.path("examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo &example : examples) {
            VERIFY_EXIT(project.run({"test", example.filePath() + "/topology.yaml"}), 0);
            if (contentOf(example.filePath() + "/topology.yaml").contains("\nscenarios:"))
                VERIFY_EXIT(project.run({"test", example.filePath() + "/topology.yaml", "--all-scenarios"}), 0);
        }
    }
};

QTEST_GUILESS_MAIN(GateTest)
#include "tst_gate.moc"
