#include "support/cli/Project.h"

using namespace labgate;
using namespace labgate::test;

namespace {

/// From the host a, r1 has two equal-cost ways to r2 and the host b: through the firewalls up and down. All is
/// dual-stack, and the firewalls let everything pass.
const QByteArray diamond = R"(name: t
nodes:
- {name: a, type: host}
- {name: b, type: host}
- name: r1
  type: frr
  config: |
    ip route 10.2.0.0/24 10.0.1.2
    ip route 10.2.0.0/24 10.0.2.2
    ipv6 route fd02::/64 fd11::2
    ipv6 route fd02::/64 fd12::2
    ipv6 forwarding
- name: r2
  type: frr
  config: |
    ip route 10.1.0.0/24 10.0.3.2
    ip route 10.1.0.0/24 10.0.4.2
    ipv6 route fd01::/64 fd13::2
    ipv6 route fd01::/64 fd14::2
    ipv6 forwarding
- {name: up, type: nft-fw, ruleset: up.nft,
   routes: [10.1.0.0/24 via 10.0.1.1, 10.2.0.0/24 via 10.0.3.1, "fd01::/64 via fd11::1", "fd02::/64 via fd13::1"]}
- {name: down, type: nft-fw, ruleset: down.nft,
   routes: [10.1.0.0/24 via 10.0.2.1, 10.2.0.0/24 via 10.0.4.1, "fd01::/64 via fd12::1", "fd02::/64 via fd14::1"]}
links:
- {endpoints: ["a:e1", "r1:e0"], ipv4: [10.1.0.9/24, 10.1.0.1/24], ipv6: ["fd01::9/64", "fd01::1/64"]}
- {endpoints: ["b:e1", "r2:e0"], ipv4: [10.2.0.9/24, 10.2.0.1/24], ipv6: ["fd02::9/64", "fd02::1/64"]}
- {endpoints: ["r1:e1", "up:e1"], ipv4: [10.0.1.1/24, 10.0.1.2/24], ipv6: ["fd11::1/64", "fd11::2/64"]}
- {endpoints: ["r1:e2", "down:e1"], ipv4: [10.0.2.1/24, 10.0.2.2/24], ipv6: ["fd12::1/64", "fd12::2/64"]}
- {endpoints: ["r2:e1", "up:e2"], ipv4: [10.0.3.1/24, 10.0.3.2/24], ipv6: ["fd13::1/64", "fd13::2/64"]}
- {endpoints: ["r2:e2", "down:e2"], ipv4: [10.0.4.1/24, 10.0.4.2/24], ipv6: ["fd14::1/64", "fd14::2/64"]}
)";

const QByteArray probes = R"(tests:
- {name: ping, kind: ping, src: a, dst: b, timeout_s: 0.01}
- {name: tcp6, kind: tcp, src: a, dst: "fd02::9", port: 80, timeout_s: 0.01}
- {name: matrix, kind: invariant, type: reachability}
- {name: no_ping, kind: ping, src: a, dst: b, expect: fail}
- {name: no_tcp, kind: tcp, src: a, dst: b, port: 80, expect: fail}
- {name: isolated, kind: invariant, type: reachability, reach: {a: [], b: []}}
- {name: unpinned, kind: exec, src: r1, command: ip rule, assertion: {count: {pattern: lookup, op: "==", value: 3}}}
)";

QByteArray ruleset(const QByteArray &rules)
{
    return "table inet filter {\n chain forward {\n  type filter hook forward priority 0;\n  " + rules + "\n }\n}\n";
}

QStringList passed(const Project &project)
{
    const Json results = project.results("t");
    QStringList names;
    for (const JsonView test : JsonView(results)["tests"].items()) {
        if (test["verdict"].text() == u"pass" || test["observed_state"]["eval_error"].exists())
            names << test["name"].text() + (test["verdict"].text() == u"pass" ? QString() : QString("=error"));
    }
    return names;
}

} // namespace

class ReachTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBranchAndFamilyIsTried_data()
    {
        QTest::addColumn<QByteArray>("up");
        QTest::addColumn<QByteArray>("down");
        QTest::addColumn<QString>("passing");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QByteArray &up, const QByteArray &down, const char *passing,
                            const char *said) { QTest::newRow(name) << up << down << passing << said; };
        const QByteArray noIpv4 = "meta nfproto ipv4 reject";
        const QByteArray noAnswers = "iifname e2 drop";
        const QByteArray tracking = "ct state invalid drop";
        row("all open", "accept", "accept", "ping tcp6 matrix", "a reaches b");
        row("all shut", "reject", "reject", "no_ping no_tcp isolated", "a does not reach b");
        row("upper shut", "reject", "accept", "", "> up >");
        row("lower shut", "accept", "reject", "", "> down >");
        row("one way back shut", "accept", noAnswers, "", "back b > r2 > down > r1 > a");
        row("tracking needs the same way back", tracking, tracking, "", "on the equal-cost branch");
        row("only IPv4 filtered", noIpv4, noIpv4, "tcp6", "over IPv6");
        row("the family that answered is shown", noIpv4, noIpv4, "tcp6", "a$ ping fd02:");
    }

    void everyBranchAndFamilyIsTried()
    {
        QFETCH(QByteArray, up);
        QFETCH(QByteArray, down);
        QFETCH(QString, passing);
        QFETCH(QString, said);
        const Project project;
        project.put("t.yaml", diamond + probes);
        project.put("up.nft", ruleset(up));
        project.put("down.nft", ruleset(down));
        const Finished run = project.run({"test", "t.yaml", "--keep-going"});
        QVERIFY2(passed(project).join(' ') == (passing + " unpinned").trimmed(), qPrintable(run.all()));
        VERIFY_CONTAINS(run.output, said);
    }

    void aReviewSeesOneBranchBreak()
    {
        for (const QString &firewall : QStringList{"up", "down"}) {
            const Project project;
            project.put("t.yaml", diamond);
            project.put("up.nft", ruleset("accept"));
            project.put("down.nft", ruleset("accept"));
            project.put("new/nft/" + firewall + ".nft", ruleset("meta nfproto ipv4 reject"));
            VERIFY_CONTAINS(
                project.run({"review", "t.yaml", "--candidate-config", "new", "--candidate-replace"}).output,
                "Lost ping");
        }
    }

    void aPathMustAvoidInEveryFamily()
    {
        const Project project;
        project.put("up.nft", ruleset("accept"));
        project.put("down.nft", ruleset("accept"));
        project.put("t.yaml", QByteArray(diamond).replace("    ip route 10.2.0.0/24 10.0.2.2\n", "") +
                                  "tests: [{name: p, kind: invariant, type: path, node: a, dst: b, avoid: down}]\n");
        const Finished run = project.run({"test", "t.yaml"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.output, "a > r1 > down > r2 > b (fd02::9)");
    }

    void everySpineMustCarryTheOverlay()
    {
        QByteArray fabric = "name: t\nfabric: {evpn: {mode: vlan-aware, asn: 65100}}\nvlans: {10: {vni: 10100}}\n"
                            "tests: [{name: across, kind: ping, src: h1, dst: h2, timeout_s: 3}]\nnodes:\n";
        QByteArray links = "links:\n";
        for (const QByteArray &n : QByteArrayList{"1", "2"}) {
            fabric += QByteArray("- {name: s#, type: frr, role: spine, evpn_rr: true, router_id: 10.255.0.#}\n"
                                 "- {name: l#, type: frr, role: leaf, router_id: 10.255.1.#}\n"
                                 "- {name: h#, type: host, attach: l#, vlan: 10, ip: 10.10.0.1#/24, gw: 10.10.0.1, "
                                 "mac: '02:00:00:00:00:0#'}\n")
                          .replace('#', n);
            links += QByteArray("- endpoints: ['l#:up1', 's1:e#']\n- endpoints: ['l#:up2', 's2:e#']\n"
                                "- endpoints: ['h#:e1', 'l#:e1']\n")
                         .replace('#', n);
        }
        const Project project;
        project.put("t.yaml", fabric + links);
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        for (const QString &spine : QStringList{"s1", "s2"}) {
            project.put(spine + "/frr/" + spine + ".conf", "no ip forwarding\n");
            VERIFY_CONTAINS(project.run({"test", "t.yaml", "--candidate-config", spine}).output, "branch h1 > l1 > ");
        }
    }

    void aBridgeHasItsCarrierBeforeAnythingIsJudged()
    {
        const Project project;
        project.put("t.yaml", R"(name: t
nodes: [{name: a, type: frr, config: "hostname a\n", bridges: [{name: br0, ports: [e1]}], addresses: {br0: 10.9.0.1/24}}, {name: b, type: linux}]
links: [{endpoints: ['a:e1', 'b:e1']}]
tests: [{name: up, kind: invariant, type: route_present, node: a, prefix: 10.9.0.0/24}]
)");
        for (int run = 0; run < 4; ++run)
            VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
    }

    void aRouteThatTheKernelRejectsIsStatedAndProvesNothing()
    {
        const Project project;
        // FRR takes the subnet's broadcast address as a gateway, and the kernel does not.
        project.put("t.yaml", R"(name: t
nodes: [{name: a, type: frr, config: "ip route 10.9.0.0/24 10.1.0.255\n"}, {name: b, type: linux, addresses: {lo: 10.9.0.1/32}}]
links: [{endpoints: ["a:e1", "b:e1"], ipv4: [10.1.0.1/24, 10.1.0.2/24]}]
tests:
- {name: route, kind: invariant, type: route_present, node: a, prefix: 10.9.0.0/24}
- {name: silent, kind: ping, src: a, dst: 10.9.0.1, expect: fail}
- {name: link, kind: ping, src: a, dst: b}
)");
        VERIFY_CONTAINS(project.run({"test", "t.yaml", "--keep-going"}).output, "The kernel rejected routes of a");
        QCOMPARE(passed(project).join(' '), "route=error silent=error link");
        const Json results = project.results("t");
        QCOMPARE(JsonView(results)["fidelity"]["rejected_routes"].items().at(0)["prefix"].text(), "10.9.0.0/24");
    }

    void labelsAreSwitchedOrTheirLackIsNamed()
    {
        const Project project;
        const QByteArray file = R"(name: t
nodes:
- {name: a, type: frr, config: "ip route 10.0.0.2/31 10.0.0.1 label 100\n"}
- {name: b, type: frr, config: "no ip forwarding\nmpls lsp 100 10.0.0.3 implicit-null\nmpls lsp 200 10.0.0.0 implicit-null\n"}
- {name: c, type: frr, config: "ip route 10.0.0.0/31 10.0.0.2 label 200\nrouter bgp 1\n address-family ipv4 labeled-unicast\n"}
links: [{endpoints: ["a:e1", "b:e1"]}, {endpoints: ["b:e2", "c:e1"]}]
tests: [{name: near, kind: ping, src: a, dst: b}, {name: far, kind: ping, src: a, dst: c, timeout_s: 3}]
)";
        project.put("t.yaml", file);
        const QString doctor = project.run({"doctor"}).output;
        QVERIFY2(doctor.contains("mpls"), qPrintable(doctor));
        const Finished run = project.run({"test", "t.yaml"});
        VERIFY_EXIT(run, doctor.contains("✔ mpls") ? 0 : 1);
        if (run.exitCode == 0)
            return;
        VERIFY_CONTAINS(run.errors,
                        "cannot forward by MPLS; see 'labgate doctor': address-family ipv4 labeled-unicast");
        VERIFY_CONTAINS(run.errors, "exclude: [mpls]");
        project.put("t.yaml", file + "exclude: [mpls]\n");
        VERIFY_CONTAINS(project.run({"test", "t.yaml", "--name", "near"}).output,
                        "Excluded from the lab: 'mpls' on a, b, c");
    }
};

QTEST_GUILESS_MAIN(ReachTest)
#include "tst_reach.moc"
