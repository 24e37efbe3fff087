#include "support/cli/Project.h"

using namespace labgate;
using namespace labgate::test;

class ScenariosTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFaultActsAndIsUndone()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/scenarios.yaml"));
        const bool hasNetem = project.run({"doctor"}).output.contains("✔ netem");
        const Finished run = project.run({"test", "scenarios.yaml", "--all-scenarios", "--keep-going",
                                          "--state-capture", "both", "--state-profile", "linux-net-basic"});
        VERIFY_EXIT(run, hasNetem ? 0 : 2);
        QCOMPARE(run.errors.contains("lacks the netem queue"), !hasNetem);
        const Json results = project.results("scenarios");
        const auto scenarios = JsonView(results)["scenarios"].items();
        QCOMPARE(scenarios.size(), 8U);
        for (size_t i = 0; i + 1 < scenarios.size(); ++i)
            QVERIFY2(scenarios[i]["verdict"].text() == u"pass", qPrintable(run.all()));
        QCOMPARE(scenarios[1]["steps"].items()[3]["meta"]["restored_routes"].integer(), 2);
        QCOMPARE(scenarios[0]["steps"].items()[4]["target"].text(), "r2:eth1<->r1:eth1");
        const Json difference = project.results("scenarios", "artifacts/state-diff/state_diff.json");
        QCOMPARE(JsonView(difference)["compared"].integer(), 16);

        QProcess wireshark;
        wireshark.start("tshark",
                        {"-r",
                         project.path("labs/clab-scenarios/" + scenarios[0]["steps"].items()[3]["meta"]["path"].text()),
                         "-T", "fields", "-e", "icmp.type"});
        QCOMPARE(Project::finish(wireshark).output, "8\n0\n");
    }

    void waitsFailAsTheyShould()
    {
        const Project project;
        const QByteArray head = "name: one\nnodes: [{name: h, type: host}]\nlinks: []\nscenarios:\n";
        project.put("t.yaml",
                    head +
                        "- {id: never, steps: [{wait_for: {type: ping, from: h, to: 192.0.2.1, expect: pass, timeout: "
                        "1, interval_s: 0.3}}]}\n"
                        "- {id: once, steps: [{wait_for: {type: ping, from: h, to: 127.0.0.1, expect: fail, timeout: "
                        "600, interval_s: 1}}]}\n"
                        "- {id: broken, steps: [{wait_for: {type: ping, from: h, to: 192.0.2.1, src_if: nope, expect: "
                        "fail, timeout: 600, interval_s: 1}}]}\n"
                        "- {id: stays, steps: [{wait_until_false: {type: ping, from: h, to: 127.0.0.1, timeout: 1}}]}\n"
                        "- {id: unseen, steps: [{wait_until_false: {type: ping, from: h, to: 192.0.2.1, src_if: nope, "
                        "timeout: 1}}]}\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--keep-going"}), 1);
        const Json results = project.results("one");
        QCOMPARE(JsonView(results)["summary"]["failed"].integer(), 5);

        project.put("t.yaml", head + "- {id: idle, steps: [{wait_settled: {}}]}\n");
        const Finished idle = project.run({"test", "t.yaml"});
        VERIFY_EXIT(idle, 1);
        VERIFY_CONTAINS(idle.errors, "Nothing was checked");
    }

    void realConfigsOfEveryProtocolPass()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/protocols"));
        VERIFY_EXIT(project.run({"test", "protocols/topology.yaml", "--keep-going"}), 0);
    }

    void theEvpnFabricCarriesTrafficAgainAfterAFault()
    {
        const Project project;
        project.put("t.yaml", R"(
name: fabric
fabric: {evpn: {mode: vlan-aware, asn: 65100}}
vlans: {10: {vni: 5010}, 20: {vni: 5020}}
nodes:
- {name: spine, type: frr, role: spine, evpn_rr: true, router_id: 10.255.0.1}
- {name: left, type: frr, role: leaf, router_id: 10.255.0.2}
- {name: right, type: frr, role: leaf, router_id: 10.255.0.3}
- {name: a, type: host, attach: left, vlan: 10, ip: 10.10.0.11/24, gw: 10.10.0.1, mac: 02:00:00:00:00:0A}
- {name: b, type: host, attach: right, vlan: 10, ip: 10.10.0.12/24, gw: 10.10.0.1, mac: 02:00:00:00:00:0b}
- {name: c, type: host, attach: right, vlan: 20, ip: 10.10.0.13/24, gw: 10.10.0.2, mac: 02:00:00:00:00:0c}
links: [{endpoints: ["spine:e1", "left:e1"]}, {endpoints: ["spine:e2", "right:e1"]},
        {endpoints: ["a:e1", "left:e2"]}, {endpoints: ["right:e2", "b:e1"]}, {endpoints: ["c:e1", "right:e3"]}]
tests:
- {name: learned, kind: invariant, type: evpn_mac_route_valid, node: right, mac: 02:00:00:00:00:0a, vni: 5010}
- {name: own_vni_only, kind: invariant, type: evpn_mac_route_absent, node: right, mac: 02:00:00:00:00:0a, vni: 5020}
- {name: second_vni, kind: invariant, type: evpn_vni_route_present, node: left, vni: 5020}
- {name: bridged, kind: ping, src: a, dst: b}
- {name: apart, kind: ping, src: a, dst: c, expect: fail, count: 1}
scenarios:
- id: unplugged
  steps:
  - fault: {link_down: {a: a, b: left}}
  - wait_until_false: {type: evpn_mac_route_present, from: right, mac: 02:00:00:00:00:0a, vni: 5010, timeout: 20}
- {id: restored, steps: [{run: {include: all}}]}
)");
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios"}), 0);
    }
};

QTEST_GUILESS_MAIN(ScenariosTest)
#include "tst_scenarios.moc"
