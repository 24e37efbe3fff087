#include "support/cli/Project.h"

using namespace labgate;
using namespace labgate::test;

namespace {

QByteArray bgp(const QByteArray &asn, const QByteArray &more)
{
    return "router bgp " + asn + "\n no bgp ebgp-requires-policy\n no bgp network import-check\n" + more;
}

/// Two routers on a dual-stack link, with their configs in a.conf and b.conf.
QByteArray twoRouters(const QByteArray &tests)
{
    return "name: t\nnodes: [{name: a, type: frr, config: a.conf}, {name: b, type: frr, config: b.conf}]\n"
           "links: [{endpoints: ['a:e1', 'b:e1'], ipv6: ['2001:db8::a/64', '2001:db8::b/64']}]\ntests:\n" +
           tests;
}

QString verdicts(const Project &project)
{
    const Json results = project.results("t");
    QStringList all;
    for (const JsonView test : JsonView(results)["tests"].items())
        all << test["name"].text() + '=' +
                   (test["observed_state"]["eval_error"].exists() ? QString("error") : test["verdict"].text());
    return all.join(' ');
}

} // namespace

class RealConfigsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatFrrSpellsInItsOwnWay()
    {
        const Project project;
        project.put("a.conf",
                    "bgp route-map delay-timer 1\nroute-map TAG permit 1\n set community 65535:666 65535:0\n" +
                        bgp("1", " neighbor 10.0.0.1 remote-as 2\n address-family ipv4 unicast\n  network 192.0.2.0/24 "
                                 "route-map TAG\n"
                                 " address-family l2vpn evpn\n  neighbor 10.0.0.1 activate\n"));
        project.put("b.conf", bgp("2", " neighbor 10.0.0.0 remote-as 1\n bmp targets collector\n"));
        project.put(
            "t.yaml",
            twoRouters("- {name: number, kind: invariant, type: bgp_community, node: b, prefix: 192.0.2.0/24, "
                       "expected: ['65535:666', graceful-shutdown], match: all}\n"
                       "- {name: one_sided, kind: invariant, type: evpn_bgp_session_up, node: a, peer: b}\n"
                       "- {name: no_ospf, kind: invariant, type: ospf_neighbor_up, node: a, neighbor: 1.1.1.1}\n"
                       "- {name: vrf, kind: exec, src: a, command: vtysh -c 'show ip route vrf nope json', assertion: "
                       "{not_contains: x}}\n"
                       "- {name: list, kind: exec, src: a, command: vtysh -c 'show ip prefix-list NOPE json', "
                       "assertion: {not_contains: x}}\n"
                       "- {name: empty, kind: exec, src: a, command: vtysh -c 'show ip bgp 9.0.0.0/8 json', assertion: "
                       "{not_contains: x}}\n"));
        project.run({"test", "t.yaml", "--keep-going"});
        QCOMPARE(verdicts(project), "number=pass one_sided=fail no_ospf=fail vrf=error list=error empty=pass");
    }

    void aShutIpv6SessionDoesNotExcuseABrokenIpv4One()
    {
        const Project project;
        project.put(
            "a.conf",
            bgp("1",
                " neighbor 10.0.0.1 remote-as 9\n neighbor 2001:db8::b remote-as 2\n neighbor 2001:db8::b shutdown\n"));
        project.put(
            "b.conf",
            bgp("2",
                " neighbor 10.0.0.0 remote-as 1\n neighbor 2001:db8::a remote-as 1\n neighbor 2001:db8::a shutdown\n"));
        project.put("t.yaml",
                    twoRouters("- {name: v6, kind: bgp_neighbor, src: a, neighbor: '2001:db8::b', expect: down}\n"));
        project.run({"test", "t.yaml"});
        QCOMPARE(verdicts(project), "precheck:bgp=fail v6=pass");
    }

    void aFirewallChangeThatCutsASessionIsSeen()
    {
        const Project project;
        const QByteArray multihop =
            " neighbor PEER remote-as external\n neighbor PEER ebgp-multihop 2\n neighbor PEER timers 1 5\n";
        project.put("a.conf",
                    "ip route 10.0.0.2/31 10.0.0.1\n" + bgp("1", QByteArray(multihop).replace("PEER", "10.0.0.3")));
        project.put("b.conf",
                    "ip route 10.0.0.0/31 10.0.0.2\n" + bgp("2", QByteArray(multihop).replace("PEER", "10.0.0.0")));
        project.put("t.yaml", "name: t\nnodes: [{name: a, type: frr, config: a.conf}, {name: b, type: frr, config: "
                              "b.conf}, {name: fw, type: nft-fw, allow_tcp: [179]}]\n"
                              "links: [{endpoints: ['a:e1', 'fw:e1']}, {endpoints: ['fw:e2', 'b:e1']}]\ntests: [{name: "
                              "up, kind: bgp_neighbor, src: a, neighbor: 10.0.0.3}]\n");
        project.put("harmless/nft/fw.nft", "add rule inet filter forward ip protocol icmp accept\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "harmless"}), 0);
        project.put("cut/nft/fw.nft",
                    "flush chain inet filter forward\nadd rule inet filter forward ip protocol icmp accept\n");
        project.run({"test", "t.yaml", "--candidate-config", "cut"});
        QCOMPARE(verdicts(project), "precheck:bgp=fail up=fail");
        project.put("cut/nft/fw.nft", "include \"./rules/*.nft\"\n");
        VERIFY_CONTAINS(project.run({"test", "t.yaml", "--candidate-config", "cut"}).output,
                        "fw.nft:1: A lab's ruleset cannot include");
    }

    void candidatesKeepTheirBlocksAndBringTheirOwnAddresses()
    {
        const Project project;
        project.put("a.conf", "interface e1\n ip address 10.1.0.1/24\n ipv6 address 2001:db8::a/64\n");
        project.put("b.conf", "interface e1\n ip address 10.1.0.2/24\n");
        project.put(
            "t.yaml",
            "name: t\nnodes: [{name: a, type: frr, config: a.conf}, {name: b, type: frr, config: b.conf}]\nlinks: "
            "[{endpoints: ['a:e1', 'b:e1']}]\ntests:\n"
            "- {name: old, kind: exec, src: a, command: ip address, assertion: {matches: '10.1.0.1/|2001:db8::a'}}\n"
            "- {name: id, kind: exec, src: a, command: vtysh -c 'show running-config', assertion: {contains: ip "
            "router-id 4.4.4.4}}\n");
        project.put("new/frr/a.conf", "router bgp 1\n bgp log-neighbor-changes\nexit\ninterface e1\n ip address "
                                      "10.2.0.1/24\nexit\nrouter ospf\nexit\nrouter-id 4.4.4.4\n");
        project.run({"test", "t.yaml", "--keep-going", "--candidate-config", "new"});
        QCOMPARE(verdicts(project), "old=pass id=pass");
        project.run({"test", "t.yaml", "--keep-going", "--candidate-config", "new", "--candidate-replace"});
        QCOMPARE(verdicts(project), "old=fail id=pass");
    }

    void aLineThatFrrTakesWithARemarkIsTaken()
    {
        const Project project;
        const QByteArray profile = "bfd\n profile fast\n  echo-mode\n exit\nexit\n";
        project.put("a.conf", "ip route 10.9.0.0/24 blackhole\n" + profile);
        project.put("b.conf", "ip prefix-list OLD seq 5 permit any\n");
        project.put("t.yaml", twoRouters("- {name: echo, kind: exec, src: a, command: vtysh -c 'show running-config', "
                                         "assertion: {contains: echo-mode}}\n"));
        project.put("new/frr/b.conf", "no ip prefix-list OLD seq 5 permit any\n" + profile);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "new"}), 0);
        project.put("a.conf", profile + bgp("1", " neighbor 10.9.9.9 description nobody\n"));
        const Finished refused = project.run({"test", "t.yaml"});
        VERIFY_CONTAINS(refused.errors, "a.conf:9: ");
        QVERIFY2(!refused.errors.contains("echo-mode"), qPrintable(refused.errors));
    }

    void resultsNameAnInterfaceThatTheLabLacks()
    {
        const Project project;
        project.put("a.conf", "interface e7\n ip address 10.7.0.1/24\n");
        project.put("b.conf", "interface lo\n ip address 10.8.0.1/32\n");
        project.put("t.yaml", twoRouters("- {name: link, kind: ping, src: a, dst: b}\n"));
        VERIFY_CONTAINS(project.run({"test", "t.yaml"}).output, "their addresses and routes: a:e7.");
    }

    void probesSurviveRedirectsAndPathsNeedForwarding()
    {
        const Project project;
        project.put(
            "t.yaml",
            "name: t\nnodes:\n- {name: h, type: host}\n- {name: far, type: host}\n- {name: b, type: frr}\n"
            "- {name: a, type: frr, config: \"ip route 10.2.0.0/24 10.1.0.3\\n\"}\nlinks:\n"
            "- {segment: lan, endpoints: ['h:e1', 'a:e1', 'b:e1'], ipv4: [10.1.0.1/24, 10.1.0.2/24, 10.1.0.3/24]}\n"
            "- {endpoints: ['b:e2', 'far:e1'], ipv4: [10.2.0.1/24, 10.2.0.2/24]}\ntests:\n"
            "- {name: path, kind: invariant, type: path, node: h, dst: far, through: a}\n- {name: matrix, kind: "
            "invariant, type: reachability}\n");
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        project.put("off/frr/a.conf", "no ip forwarding\n");
        VERIFY_CONTAINS(project.run({"test", "t.yaml", "--candidate-config", "off"}).output, "a does not forward");
    }
};

QTEST_GUILESS_MAIN(RealConfigsTest)
#include "tst_real_configs.moc"
