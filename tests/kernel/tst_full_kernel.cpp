#include "support/cli/Project.h"

#include <QTest>

#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

/// What needs VRFs, VLANs, bonds, GRE, MPLS or netem. It runs under `full-kernel`, as an unprivileged user.
class FullKernelTest : public QObject
{
    Q_OBJECT

private slots:
    void serversReachEachOtherThroughAnOverlay()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/kernel/overlay.yaml"));
        VERIFY_EXIT(project.run({"up", "overlay.yaml"}), 0);
        VERIFY_EXIT(project.run({"test", "overlay", "--keep-going"}), 0);
        VERIFY_EXIT(project.run({"test", "overlay", "--scenario", "one_port_of_the_bond_fails"}), 0);
    }

    void aVpnCrossesACoreThatKnowsOnlyLabels()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/kernel/vpn.yaml"));
        const Finished run = project.run({"test", "vpn.yaml", "--keep-going"});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.output, "9 passed");
    }

    void jobsReadAndChangeAVrf()
    {
        const Project project;
        const QByteArray router = R"(- name: r@
  type: frr
  vrfs: [{name: red, interfaces: [e1]}]
  config: |
    frr defaults datacenter
    interface e1
     ip address 10.0.0.@/30
     ip ospf area 0
     ip ospf network point-to-point
    router ospf vrf red
     ospf router-id 1.1.1.@
    router bgp @ vrf red
     neighbor 10.0.0.# remote-as external
)";
        project.put("t.yaml", "name: t\nlinks: [{endpoints: ['r1:e1', 'r2:e1']}]\nnodes:\n" +
                                  QByteArray(router).replace('@', '1').replace('#', '2') +
                                  QByteArray(router).replace('@', '2').replace('#', '1'));
        const QMap<QByteArray, QByteArray> learned{
            {"bgp/verify_neighbor_state", "Established"}, {"ospf/verify_neighbor_state", "1.1.1.2"},
            {"ospf/verify_interface_cost", "e1"},         {"routes/verify_paths", "connected via e1"},
            {"interfaces/verify_status", "e1"},           {"bgp/change_peer_shutdown", "10.0.0.2"}};
        QByteArray plan = "test_cases:\n";
        QByteArrayList ids;
        for (const QByteArray &job : learned.keys()) {
            ids << QByteArray(job).replace('/', '_');
            plan += "  " + ids.back() + ": {title: t, job: frr/" + job + ", target: {devices: [r1]}}\n";
            project.put("parameters/" + QString::fromUtf8(ids.back()) + ".json", R"({"vrf": "red", "devices": {}})");
        }
        project.put("parameters/bgp_change_peer_shutdown.json",
                    R"({"vrf": "red", "devices": {"r1": {"neighbors": {"10.0.0.2": {"router_as": 1}}}}})");
        QProcess::execute("chmod", {"-R", "a+rwX", project.path("parameters")});
        const QByteArray change = ids.takeFirst();
        project.put("p.yaml", plan + "test_case_groups: {read: {tests: [" + ids.join(',') + "]}, change: {tests: [" +
                                  change +
                                  "]}}\n"
                                  "scenarios: {s: {phases: {a: {test_case_groups: [read]}, b: {test_case_groups: "
                                  "[change], depends_on: [a]}}}}\n");
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"plan", "run", "-m", "learning", "--accept", "-p", "p.yaml", "--lab", "t"}), 0);
        for (const auto &[job, text] : learned.asKeyValueRange())
            QVERIFY2(contentOf(project.path("parameters/" + QString::fromUtf8(job).replace('/', '_') + ".json"))
                         .contains(text),
                     job);
        VERIFY_EXIT(project.run({"plan", "run", "-m", "testing", "--apply", "-p", "p.yaml", "--lab", "t"}), 0);
        VERIFY_CONTAINS(project.run({"vty", "t", "r1", "show bgp vrf red summary"}).output, "Idle (Admin)");
    }

    void latencyDelaysPacketsUntilItIsRestored()
    {
        const Project project;
        project.put("t.yaml", R"(name: t
nodes: [{name: a, type: linux}, {name: b, type: linux}]
links: [{endpoints: ['a:e1', 'b:e1'], ipv4: [10.0.0.1/30, 10.0.0.2/30]}]
tests:
  - {name: quick, kind: ping, src: a, dst: 10.0.0.2, per_attempt_timeout_s: 1}
scenarios:
  - id: slow
    steps:
      - fault: {latency: {a: a, b: b, latency_ms: 2500}}
      - wait_for: {type: ping, from: a, to: 10.0.0.2, expect: fail, timeout: 5, interval_s: 1, per_attempt_timeout_s: 1}
      - wait_for: {type: ping, from: a, to: 10.0.0.2, expect: pass, timeout: 30, interval_s: 1, per_attempt_timeout_s: 15}
  - id: afterwards
    steps: [{run: quick}]
)");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios"}), 0);
    }
};

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("LABGATE_FULL_KERNEL")) {
        QByteArrayList words{QFile::encodeName(sourcePath("tests/kernel/full-kernel")), "env", "LABGATE_FULL_KERNEL=1",
                             "QTEST_FUNCTION_TIMEOUT=880000"};
        std::vector<char *> all;
        for (QByteArray &word : words)
            all.push_back(word.data());
        all.insert(all.end(), argv, argv + argc + 1);
        execv(all.front(), all.data());
        qFatal("Cannot run %s", all.front());
    }
    const QCoreApplication application(argc, argv);
    FullKernelTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_full_kernel.moc"
