#include "support/cli/Project.h"

#include <QDirIterator>

using namespace labgate;
using namespace labgate::test;

namespace {

QString fixture(const QString &name)
{
    return sourcePath("tests/fixtures/import/" + name);
}

QString verdicts(const Json &results)
{
    QStringList all;
    for (const JsonView test : JsonView(results)["tests"].items())
        all << test["name"].text() + '=' +
                   (test["observed_state"]["eval_error"].exists() ? QString("error") : test["verdict"].text());
    for (const JsonView scenario : JsonView(results)["scenarios"].items())
        all << scenario["id"].text() + '=' + scenario["verdict"].text();
    return all.join(' ');
}

QByteArray everythingIn(const QString &folder)
{
    QByteArray all;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        all += contentOf(files.next());
    return all;
}

void append(const Project &project, const QString &file, const QByteArray &text)
{
    project.put(file, contentOf(project.path(file)) + text);
}

/// One router between the stubs `up` and `down`, with no policy unless `more` adds it.
void putTransit(const Project &project, const QByteArray &upstream, const QByteArray &rest, const QByteArray &more = {})
{
    project.put(
        "r.conf",
        "interface e1\n ip address 10.1.0.1/30\n ipv6 address 2001:db8:1::1/64\ninterface e2\n ip address 10.2.0.1/30\n"
        "router bgp 65000\n no bgp ebgp-requires-policy\n neighbor 10.1.0.2 remote-as 64500\n"
        " neighbor 10.2.0.2 remote-as 64501\n" +
            more);
    project.put("t.yaml", "name: t\nnodes:\n- {name: r, type: frr, config: r.conf}\n"
                          "- {name: up, type: stub, asn: 64500, addresses: {e1: [10.1.0.2/30, '2001:db8:1::2/64']}, " +
                              upstream +
                              "}\n- {name: down, type: stub, asn: 64501, addresses: {e1: 10.2.0.2/30}, announce: []}\n"
                              "links: [{endpoints: ['r:e1', 'up:e1']}, {endpoints: ['r:e2', 'down:e1']}]\n" +
                              rest);
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void tenConfigsBootAndTransitReceivesOnlyWhatIsMeant()
    {
        const Project project;
        project.copy(fixture("provider"));
        const Finished imported = project.run({"import", "configs", "provider", "--out", "twin"});
        VERIFY_EXIT(imported, 0);
        VERIFY_CONTAINS(imported.output, "Routers: 10, stub peers: 2");
        VERIFY_CONTAINS(imported.output, "agg1:eth3.100: Shares a segment with dc1:eno1, dc2:eno1");
        VERIFY_CONTAINS(imported.output, "Guess: branch1:wan0");
        QCOMPARE(contentOf(project.path("twin/configs/dc1/frr.conf")), contentOf(fixture("provider/dc1/frr.conf")));
        QCOMPARE(project.run({"validate", "twin/topology.yaml"}).errors, QString());

        const QByteArray intended = "prefixes: [203.0.113.0/24, 198.51.100.0/24, '2001:db8::/32']}\n";
        append(project, "twin/topology.yaml",
               "  - {name: only_a, kind: invariant, type: received_only, node: transit-a, " + intended +
                   "  - {name: only_b, kind: invariant, type: received_only, node: transit-b, " + intended +
                   "  - {name: prepended, kind: invariant, type: bgp_as_path, node: transit-b, prefix: 203.0.113.0/24, "
                   "as_path: ^64496 64496$}\n"
                   "  - {name: preferred, kind: invariant, type: bgp_community, node: dc2, prefix: 11.0.0.0/16, "
                   "expected: '64496:64500'}\n"
                   "  - {name: v6, kind: invariant, type: route_present, node: dc1, prefix: '2a10:2::/32'}\n"
                   "  - {name: out, kind: ping, src: branch1, src_ip: 198.51.100.1, dst: 11.2.0.1}\n");
        VERIFY_EXIT(project.run({"up", "twin/topology.yaml"}), 0);
        const Finished passed = project.run({"test", "provider", "--keep-going"});
        VERIFY_EXIT(passed, 0);
        VERIFY_CONTAINS(passed.output, "; the configs name FRR 8.5.4 (");
        const Json results = project.results("provider");
        QCOMPARE(JsonView(results)["summary"]["precheck"].text(), "pass");
        QCOMPARE(verdicts(results).count("_peers_with_"), 21);
        QCOMPARE(verdicts(results).count("_adjacent_to_"), 8);

        // Its prefix lists match exactly, so a longer prefix would be a leak too.
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("twin/topology.yaml"))), "within: []");
        project.put("leak/frr/edge2.conf", "route-map TRANSIT-OUT permit 20\n");
        const Finished leaked =
            project.run({"test", "provider", "--keep-going", "--candidate-config", "leak", "--state-capture", "both"});
        VERIFY_EXIT(leaked, 1);
        VERIFY_CONTAINS(leaked.output, "it also receives 11.0.0.0/16, 11.1.0.0/16");
        VERIFY_CONTAINS(verdicts(project.results("provider")),
                        "transit-a_receives_only_ours=pass transit-b_receives_only_ours=fail");

        VERIFY_EXIT(project.run({"collect", "provider"}), 0);
        VERIFY_EXIT(project.run({"gen", "twin/topology.yaml"}), 0);
        const QByteArray shown = everythingIn(project.path("labs")) + everythingIn(project.path(".labgate")) +
                                 imported.all().toUtf8() + contentOf(project.path("twin/topology.yaml")) +
                                 contentOf(project.path("twin/import-notes.txt"));
        QVERIFY(shown.contains("password ********"));
        QVERIFY(!shown.contains("Tr4nsit-S3cret") && !shown.contains("Ospf-K3y"));
    }

    void anInlineConfigsSecretStaysOutOfTheResults()
    {
        const Project project;
        project.put("t.yaml", R"(# The old one was: enable password Former-S3cret
name: t
links: []
nodes:
- name: r
  type: frr
  config: |
    enable password Enable-S3cret
    router bgp 1
     neighbor G peer-group
     neighbor G password Inline-S3cret
tests:
- {name: cut, kind: exec, src: r, command: vtysh -c 'show running-config', assertion: {contains: Inline-S3cret}}
- {name: line, kind: exec, src: r, command: vtysh -c 'show running-config', assertion: {contains: password Other-S3cret}}
scenarios: [{id: s, steps: [{run: cut}]}]
)");
        qputenv("LABGATE_PARAMETERS_KEY", "ours");
        const Finished run = project.run({"test", "t.yaml", "--keep-going", "--verbose", "--junit", "labs/junit.xml"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(verdicts(project.results("t")), "cut=pass line=fail");
        QVERIFY2(!run.all().contains("S3cret"), qPrintable(run.all()));
        QCOMPARE(QProcess::execute("grep", {"-r", "S3cret", project.path("labs"), project.path(".labgate")}), 1);
        VERIFY_CONTAINS(project.run({"replay", "labs/clab-t", "--verify-results"}).output, "Every verdict is the same");
        qputenv("LABGATE_PARAMETERS_KEY", "theirs");
        VERIFY_CONTAINS(project.run({"replay", "labs/clab-t"}).errors, "your key does not open");
        qunsetenv("LABGATE_PARAMETERS_KEY");
    }

    void aStubAnnouncesAHundredThousandRoutes()
    {
        constexpr int count = 100'000;
        QByteArrayList routes;
        for (int i = 0; i < count; ++i) {
            routes
                << QString(
                       R"("%1.%2.%3.0/24":[{"bestpath":true,"peerId":"10.1.0.2","path":"64500 %4 %5","origin":"IGP"}])")
                       .arg(20 + (i >> 16))
                       .arg(i >> 8 & 255)
                       .arg(i & 255)
                       .arg(1000 + i % 97)
                       .arg(200'000 + i / 7)
                       .toLatin1();
        }
        const Project project;
        project.put("full.json", R"({"routes":{)" + routes.join(',') + "}}");
        // No check is repeated, so each passes only if the lab was judged after the last route had arrived.
        const auto counted = [](const QByteArray &name, const QByteArray &node, const QByteArray &peer) {
            return "- {name: " + name + ", kind: exec, src: " + node +
                   ", command: vtysh -c 'show bgp ipv4 unicast summary json', "
                   "assertion: {field: {path: [peers, '" +
                   peer + "', pfxRcd], op: '==', value: 100000}}}\n";
        };
        putTransit(project, "table: full.json",
                   "tests:\n" + counted("passed_on", "down", "10.2.0.1") + counted("learned", "r", "10.1.0.2") +
                       "- {name: last_in_kernel, kind: route_prefix, src: r, prefix: 21.134.159.0/24}\n"
                       "- {name: path, kind: invariant, type: bgp_as_path, node: down, prefix: 21.134.159.0/24, "
                       "as_path: ^65000 64500 1089 214285$}\n"
                       "- {name: no_leak, kind: invariant, type: received_only, node: down}\n");
        const Finished run = project.run({"test", "t.yaml", "--keep-going"});
        const Json results = project.results("t");
        QVERIFY2(verdicts(results) == u"passed_on=pass learned=pass last_in_kernel=pass path=pass no_leak=fail",
                 qPrintable(run.all()));
        QCOMPARE(testNamed(results, "no_leak")["observed_state"]["unexpected_count"].integer(), count);
    }

    void aStubSendsAttributesAndReadsWhatFrrSaves()
    {
        const Project project;
        const QByteArray checks =
            "tests:\n- {name: path, kind: invariant, type: bgp_as_path, node: r, prefix: 11.0.0.0/8, as_path: ^64500 "
            "3356 4200000000$}\n"
            "- {name: med, kind: invariant, type: bgp_med_equals, node: r, prefix: 11.0.0.0/8, expected: 7}\n"
            "- {name: marked, kind: invariant, type: bgp_community, node: r, prefix: 12.0.0.0/8, expected: [no-export, "
            "'1:2'], match: all}\n"
            "- {name: large, kind: exec, src: r, command: vtysh -c 'show bgp ipv4 12.0.0.0/8', assertion: {contains: "
            "'1:2:3'}}\n"
            "- {name: v6, kind: invariant, type: route_present, node: r, prefix: '2a10::/32'}\n"
            "- {name: sent, kind: invariant, type: route_received, node: down, prefix: 11.0.0.0/8, peer: r}\n"
            "- {name: kept, kind: invariant, type: route_not_received, node: down, prefix: 12.0.0.0/8}\n"
            "scenarios:\n- id: reboot\n  steps:\n  - fault: {node_stop: {node: up}}\n"
            "  - wait_for: {type: route_not_received, from: down, prefix: 11.0.0.0/8, expect: pass, timeout: 60, "
            "interval_s: 0.1}\n"
            "  - fault: {node_start: {node: up}}\n  - run: {include: all}\n";
        const QByteArray secured =
            " neighbor 10.1.0.2 password s3cret\n neighbor 10.1.0.2 bfd\n neighbor 2001:db8:1::2 remote-as 64500\n"
            " address-family ipv6 unicast\n  neighbor 2001:db8:1::2 activate\n";
        putTransit(project,
                   "announce: ['2a10::/32', {prefix: 11.0.0.0/8, as_path: 3356 4200000000, med: 7}, "
                   "{prefix: 12.0.0.0/8, communities: [no-export, '1:2', '1:2:3']}]",
                   checks, secured);
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"test", "t", "--keep-going"}), 0);
        project.put("saved.json", project.run({"vty", "t", "r", "show bgp all json detail"}).output.toUtf8());
        VERIFY_EXIT(project.run({"down", "t"}), 0);
        putTransit(project, "table: saved.json", checks, secured);
        VERIFY_EXIT(project.run({"test", "t.yaml", "--scenario", "reboot"}), 0);

        project.put("saved.json", "{}");
        VERIFY_CONTAINS(project.run({"validate", "t.yaml"}).errors, "holds no unicast routes");
    }

    void nothingReceivedOverNoSessionIsNoPass()
    {
        const Project project;
        putTransit(project, "announce: [11.0.0.0/8]",
                   "tests:\n- {name: none, kind: invariant, type: received_only, node: down}\n"
                   "- {name: kept, kind: invariant, type: route_not_received, node: down, prefix: 11.0.0.0/8}\n"
                   "- {name: unrecorded, kind: invariant, type: route_not_received, node: r, prefix: 11.0.0.0/8}\n"
                   "- {name: named, kind: bgp_neighbor, src: r, neighbor: up, expect: down}\n",
                   " neighbor 10.2.0.2 shutdown\n");
        project.run({"test", "t.yaml", "--keep-going"});
        QCOMPARE(verdicts(project.results("t")), "none=error kept=error unrecorded=error named=error");

        // The stub keeps to the password of the config that the candidate replaces.
        putTransit(project, "announce: []", "tests: [{name: up, kind: bgp_neighbor, src: r, neighbor: 10.1.0.2}]\n",
                   " neighbor 10.1.0.2 password old\n");
        project.put("new/frr/r.conf", contentOf(project.path("r.conf")).replace("password old", "password new"));
        project.run({"test", "t.yaml", "--candidate-config", "new", "--candidate-replace"});
        QCOMPARE(verdicts(project.results("t")), "precheck:bgp=fail up=fail");
    }

    void peersThatAreFarUnnumberedOrInternalBecomeStubs()
    {
        const Project project;
        project.put("far/r1.conf",
                    "interface lo\n ip address 10.255.0.1/32\n ipv6 address 2001:db8:f::1/128\ninterface e1\n ip "
                    "address 10.1.0.1/30\nip route 192.0.2.9/32 10.1.0.2\n"
                    "router bgp 65000\n no bgp ebgp-requires-policy\n neighbor 192.0.2.9 remote-as 64500\n neighbor "
                    "192.0.2.9 ebgp-multihop 2\n"
                    " neighbor 192.0.2.9 update-source lo\n neighbor 10.255.0.9 remote-as internal\n neighbor "
                    "10.255.0.9 update-source lo\n"
                    " neighbor 2001:db8:f::9 remote-as internal\n neighbor 2001:db8:f::9 update-source lo\n"
                    " neighbor swp1 interface remote-as 64510\n neighbor 172.16.0.2 remote-as 65002\n neighbor "
                    "172.17.0.1 remote-as external\n");
        project.put("far/r2.conf",
                    "router bgp 65002\n no bgp ebgp-requires-policy\n neighbor 172.16.0.1 remote-as 65000\n");
        VERIFY_EXIT(project.run({"import", "configs", "far", "--out", "twin", "--answer", "as64510=13.0.0.0/8"}), 0);
        append(project, "twin/topology.yaml",
               "  - {name: unnumbered, kind: invariant, type: route_present, node: r2, prefix: 13.0.0.0/8}\n"
               "  - {name: internal, kind: invariant, type: bgp_as_path, node: r2, prefix: 11.0.0.0/16, as_path: "
               "^65000$}\n");
        VERIFY_EXIT(project.run({"test", "twin/topology.yaml", "--keep-going"}), 0);
        QCOMPARE(verdicts(project.results("far")).count("r1_peers_with_"), 6);
    }

    void listsEveryLimitAtOnceAndStatesWhatIsExcluded()
    {
        const Project project;
        const QByteArray a = "frr version 10.2\nagentx\nrouter newproto\n rp 1.1.1.1\nexit\nrouter ospf 3\n network "
                             "10.0.0.0/8 area 0\nexit\n"
                             "interface e1\n ip address 10.1.0.1/30\nexit\nip prefix-list P seq 5 permit "
                             "10.0.0.0/8\nip prefix-list P seq 9 permit 10.0.0.0/8\n"
                             "router bgp 1\n no bgp ebgp-requires-policy\n neighbor 10.1.0.2 remote-as 2\n neighbor "
                             "10.1.0.2 newer password Very-S3cret\nexit\n";
        project.put("net/a.conf", a);
        project.put("net/b.conf", "interface e1\n ip address 10.1.0.2/30\n shiny on\nexit\nrouter bgp 2\n no bgp "
                                  "ebgp-requires-policy\n neighbor "
                                  "10.1.0.1 remote-as 1\nexit\n");
        const Finished imported = project.run({"import", "configs", "net", "--out", "first", "--json"});
        VERIFY_EXIT(imported, 0);
        const Json report = *parseJson(imported.output.toUtf8());
        QStringList found;

        for (const JsonView limit : JsonView(report)["limits"].items()) {
            found << limit["place"].text() + ' ' + limit["name"].text();
        }
        QCOMPARE(found,
                 QStringList({"configs/a.conf:2 agentx", "configs/a.conf:3 router newproto",
                              "configs/a.conf:6 ospf-instance", "configs/a.conf:17 neighbor 10.1.0.2 newer password *",
                              "configs/b.conf:3 shiny on"}));
        VERIFY_EXIT(project.run({"import", "configs", "net", "--out", "untried", "--no-trial"}), 0);
        const Finished refused = project.run({"test", "untried/topology.yaml"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(
            refused.errors,
            "b.conf:3: Unknown command: shiny on\nTo run without these lines, add to the topology: exclude: [agentx, ");

        QCOMPARE(contentOf(project.path("first/configs/a.conf")), a);
        VERIFY_EXIT(project.run({"test", "first/topology.yaml"}), 0);
        const Json results = project.results("net");
        QCOMPARE(JsonView(results)["fidelity"]["excluded"].items().size(), 9U);
        const QByteArray summary = contentOf(project.path("labs/clab-net/results.summary.txt"));
        VERIFY_CONTAINS(QString::fromUtf8(summary), "The lab ran FRR " +
                                                        JsonView(results)["fidelity"]["frr_version"].text() +
                                                        "; the configs name FRR 10.2 (a).");
        VERIFY_CONTAINS(QString::fromUtf8(summary), "Excluded from the lab: 'ospf-instance' on a (lines: 3).");
        VERIFY_CONTAINS(QString::fromUtf8(summary), "configs/a.conf:13: ip prefix-list P seq 9");
        QVERIFY(!(everythingIn(project.path("labs")) + imported.all().toUtf8() + refused.all().toUtf8())
                     .contains("Very-S3cret"));

        // A change is never quietly cut down.
        project.put("change/frr/b.conf", "interface e1\n shiny on\n");
        VERIFY_EXIT(project.run({"test", "first/topology.yaml", "--candidate-config", "change"}), 1);
    }

    void starterChecksFailForWhatATwinLacks_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QByteArray>("daemons");
        QTest::addColumn<QString>("expected");
        const QByteArray bgp = "router bgp 6500@\n neighbor 10.0.0.# remote-as external\n";
        const QByteArray profile = "frr_profile=\"datacenter\"\n";
        QTest::newRow("no policy")
            << bgp << QByteArray()
            << "a_peers_with_b=pass a_has_a_policy_for_10.0.0.2=fail b_has_a_policy_for_10.0.0.1=fail";
        QTest::newRow("a profile that needs none") << bgp << profile << "a_peers_with_b=pass";
        QTest::newRow("networks")
            << QByteArray("ip route 11.0.0.0/8 blackhole\nrouter bgp 1\n network 11.0.0.0/8\n network 12.0.0.0/8\n")
            << QByteArray()
            << "a_reaches_b=pass a_originates_11.0.0.0_8=pass a_originates_12.0.0.0_8=fail a_has_11.0.0.0_8=pass "
               "b_originates_11.0.0.0_8=pass b_originates_12.0.0.0_8=fail b_has_11.0.0.0_8=pass";
        QTest::newRow("no VNI") << QByteArray(bgp + " address-family l2vpn evpn\n  advertise-all-vni\n") << profile
                                << "a_peers_with_b=pass a_has_vni_devices=fail b_has_vni_devices=fail";
        QTest::newRow("a view") << QByteArray(bgp).replace("@", "@~") << profile << "a_peers_with_b_in_IX=pass";
        const QByteArray igps = "log file igp.log\nint e1\n ip router isis X\n ip ospf area %\n ipv6 ospf6 area "
                                "%\nrouter ospf\nrouter ospf6\n"
                                "router isis X\n is-type level-1\n net 49.000%.0000.0000.000@.00\n";
        QTest::newRow("IGPs") << QByteArray(igps).replace('%', '1') << QByteArray()
                              << "a_ospf_on_e1=pass a_ospf6_on_e1=pass a_isis_on_e1=pass";
        QTest::newRow("IGPs in different areas") << QByteArray(igps).replace('%', '@') << QByteArray()
                                                 << "a_ospf_on_e1=fail a_ospf6_on_e1=fail a_isis_on_e1=fail";
    }

    void starterChecksFailForWhatATwinLacks()
    {
        QFETCH(QByteArray, config);
        QFETCH(QByteArray, daemons);
        QFETCH(QString, expected);
        const Project project;
        for (const char own : {'1', '2'}) {
            const QString folder = own == '1' ? "net/a/" : "net/b/";
            project.put(folder + "frr.conf", QByteArray(config)
                                                 .replace('@', own)
                                                 .replace('#', own == '1' ? '2' : '1')
                                                 .replace('~', own == '1' ? " view IX\n bgp router-id 1.1.1.1" : ""));
            project.put(folder + "daemons", daemons);
            project.put(folder + "interfaces",
                        QByteArray("iface e1\n address 10.0.0.@/30\niface v1\n vxlan-id 1\n").replace('@', own));
        }
        VERIFY_EXIT(project.run({"import", "configs", "net", "--out", "twin", "--no-trial"}), 0);
        const Finished run = project.run({"test", "twin/topology.yaml", "--keep-going"});
        QVERIFY2(verdicts(project.results("net")) == expected + " kernels_take_every_route=pass",
                 qPrintable(run.all()));
    }

    void anExclusionTakesOnlyItsOwnStarterChecks()
    {
        const Project project;
        project.put("net/r/frr.conf", "hostname r\nagentx\n");
        project.put("net/r/interfaces", "iface e1\n address 10.1.0.1/24\niface e1.5\n address 10.5.0.1/24\n");
        project.put("net/s/interfaces", "iface e1\n address 10.1.0.2/24\niface e1.5\n address 10.5.0.2/24\n");
        for (const QString &name : QStringList{"agentx", "vlan"}) {
            VERIFY_EXIT(project.run({"import", "configs", "net", "--out", name, "--no-trial", "--exclude", name}), 0);
            QCOMPARE(contentOf(project.path(name + "/topology.yaml")).contains("r_has_e1.5"), name == u"agentx");
        }
    }

    void serversReachEachOtherAndAStrayExitIsNamed()
    {
        const Project project;
        project.put("net/r/frr.conf", "hostname r\n");
        project.put("net/r/interfaces", "iface e1\n address 10.1.0.1/24\n mtu 9000\niface e2\n address 10.2.0.1/24\n");
        project.put("net/near/interfaces",
                    "iface e1\n address 10.1.0.2/24\n post-up ip route add 10.0.0.0/8 via 10.1.0.1\n");
        project.put("net/far.startup", "ifconfig eth0 10.2.0.2/24 up\nroute add default gw 10.2.0.1\n");
        VERIFY_EXIT(project.run({"import", "configs", "net", "--out", "twin"}), 0);
        append(project, "twin/topology.yaml",
               "  - {name: across, kind: ping, src: near, dst: far}\n"
               "  - {name: mtu, kind: exec, src: r, command: ip link show e1, assertion: {contains: mtu 9000}}\n");
        VERIFY_EXIT(project.run({"test", "twin/topology.yaml"}), 0);
        project.put("net/r/frr.conf", "ip prefix-list P seq 5 permit 10.0.0.0/8\nexit\nroute-map M permit 1\nexit\n");
        const Finished stray = project.run({"import", "configs", "net", "--dry-run"});
        VERIFY_CONTAINS(stray.output, "frr.conf:2: This closes no block");
        QVERIFY(!stray.output.contains("route-map"));
        VERIFY_EXIT(project.run({"import", "configs", "net", "--out", "mended"}), 0);
        VERIFY_CONTAINS(project.run({"test", "mended/topology.yaml"}).output,
                        "Excluded from the lab: 'stray exit' on r");
    }

    void reservedAddressesWorkWhereTheConfigAllowsThem()
    {
        const Project project;
        for (const char own : {'1', '2'}) {
            project.put(QString("net/r%1.conf").arg(own),
                        QByteArray("allow-reserved-ranges\ninterface e1\n ip address 240.0.0.@/24\nrouter bgp @\n no "
                                   "bgp ebgp-requires-policy\n neighbor 240.0.0.# remote-as external\n")
                            .replace('@', own)
                            .replace('#', own == '1' ? '2' : '1'));
        }
        VERIFY_EXIT(project.run({"import", "configs", "net", "--out", "twin"}), 0);
        VERIFY_EXIT(project.run({"test", "twin/topology.yaml"}), 0);
    }

    void aLineThatLeavesTheEvpnFamilyIsNamedInPlaceOfThoseAfterIt()
    {
        const Project project;
        project.put("net/r.conf", "router bgp 1\n neighbor G peer-group\n address-family l2vpn evpn\n  neighbor G "
                                  "maximum-prefix 5\n  advertise-all-vni\n exit-address-family\n");
        const Finished imported = project.run({"import", "configs", "net", "--dry-run"});
        VERIFY_EXIT(imported, 0);
        QVERIFY2(!imported.output.contains("advertise-all-vni"), qPrintable(imported.output));
    }

    void labsRunTheChosenFrr()
    {
        if (qEnvironmentVariableIsSet("LABGATE_FRR"))
            QSKIP("$LABGATE_FRR overrides the setting");
        // A lab has its own /tmp. This installation lacks staticd, and its zebra leaves a trace.
        const QTemporaryDir folder("/opt/labgate-test-XXXXXX");
        if (!folder.isValid())
            QSKIP("/opt cannot be written to");
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
        putFile(folder.filePath("sbin/zebra"),
                "#!/bin/sh\nip address add 192.0.2.77/32 dev lo\nexec /usr/lib/frr/zebra \"$@\"\n");
        QFile::setPermissions(folder.filePath("sbin/zebra"), QFile::Permissions(0x7755));
        QFile::copy("/usr/lib/frr/bgpd", folder.filePath("sbin/bgpd"));
        const Project project;
        qputenv("XDG_CONFIG_HOME", project.path("settings").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("XDG_CONFIG_HOME"); });
        VERIFY_CONTAINS(project.run({"frr", folder.path()}).errors, "has no vtysh");
        QFile::copy("/usr/bin/vtysh", folder.filePath("sbin/vtysh"));
        VERIFY_EXIT(project.run({"frr", folder.path()}), 0);
        VERIFY_CONTAINS(project.run({"doctor"}).output, folder.path());

        putTransit(
            project, "announce: [11.0.0.0/8]",
            "tests:\n- {name: trace, kind: exec, src: r, command: ip address, assertion: {contains: 192.0.2.77}}\n"
            "- {name: sent, kind: invariant, type: route_received, node: down, prefix: 11.0.0.0/8}\n",
            "ip route 1.0.0.0/8 blackhole\n");
        VERIFY_CONTAINS(project.run({"test", "t.yaml"}).errors, "This FRR has no staticd");
        append(project, "t.yaml", "exclude: [staticd]\n");
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"frr", "--system"}), 0);
        project.run({"test", "t.yaml", "--keep-going"});
        QCOMPARE(verdicts(project.results("t")), "trace=fail sent=pass");
    }

    void aContainerlabFileBootsAndRunsNothingElse()
    {
        const Project project;
        project.copy(fixture("containerlab"));
        const QString file = "containerlab/routers.clab.yml";
        project.put(file, contentOf(project.path(file)).replace("MARKER", project.path("marker").toUtf8()));
        const Finished imported = project.run({"import", "containerlab", file, "--out", "lab"});
        VERIFY_EXIT(imported, 0);
        for (const QString &listed :
             QStringList{"pc1: The command touch /", "pc2: The command apk add …", "pc3: The command ip netns exec",
                         "router2: The bind notes.txt:/notes.txt", "router2:eth3: Its host link", "Keys: env.",
                         "The section 'mgmt'", "no management network: ip route del default", "alpine:3.20"})
            VERIFY_CONTAINS(imported.output, listed);
        append(
            project, "lab/topology.yaml",
            "  - {name: all, kind: invariant, type: reachability}\n  - {name: dummy, kind: ping, src: pc3, dst: "
            "198.51.100.1}\n"
            "  - {name: mac, kind: exec, src: pc1, command: ip link, assertion: {contains: '02:00:00:00:01:10'}}\n"
            "  - {name: mtu, kind: exec, src: router2, command: ip link show eth1, assertion: {contains: mtu 9000}}\n");
        VERIFY_EXIT(project.run({"test", "lab/topology.yaml"}), 0);
        VERIFY_EXIT(project.run({"validate", "--kind", "testbed", "lab/testbed.yaml"}), 0);
        QVERIFY(!QFile::exists(project.path("marker")));

        VERIFY_EXIT(project.run({"import", "containerlab", "containerlab/vendors.clab.yml", "--out", "mixed"}), 0);
        append(project, "mixed/topology.yaml",
               "  - {name: vendor, kind: exec, src: eos1, command: show version, assertion: {not_contains: x}}\n"
               "  - {name: probe, kind: ping, src: srl1, dst: 10.0.0.1, expect: fail}\n");
        VERIFY_CONTAINS(project.run({"test", "mixed/topology.yaml", "--keep-going"}).output,
                        "The lab does not run srl1, srl2, eos1, csr1");
        QCOMPARE(
            verdicts(project.results("vendors")),
            "precheck:bgp=fail frr1_peers_with_10.0.0.2=fail kernels_take_every_route=pass vendor=error probe=error");
    }

    void exportThenImportGivesTheSameVerdicts_data()
    {
        QTest::addColumn<QString>("example");
        QTest::newRow("firewall and hosts") << "branch-office";
        QTest::newRow("EVPN") << "evpn-fabric";
        QTest::newRow("stubs and a segment") << QString();
    }

    void exportThenImportGivesTheSameVerdicts()
    {
        QFETCH(QString, example);
        const Project project;
        QString file = example + "/topology.yaml";
        if (example.isEmpty()) {
            putTransit(
                project,
                "announce: [{prefix: 11.0.0.0/8, as_path: 3356, med: 7}, {prefix: 12.0.0.0/8, communities: no-export}]",
                "exclude: [agentx]\ntests:\n- {name: only, kind: invariant, type: received_only, node: down, prefixes: "
                "[11.0.0.0/8]}\n"
                "- {name: wrong, kind: invariant, type: route_received, node: down, prefix: 12.0.0.0/8}\n"
                "- {name: held, kind: invariant, type: bgp_community, node: r, prefix: 12.0.0.0/8, expected: "
                "no-export}\n"
                "- {name: answers, kind: ping, src: r, dst: 11.2.3.4}\n"
                "- {name: path, kind: invariant, type: bgp_as_path, node: r, prefix: 11.0.0.0/8, as_path: ^64500 "
                "3356$}\n",
                "agentx\n");
            project.put(
                file = "t.yaml",
                contentOf(project.path("t.yaml")).replace("{endpoints: ['r:e2'", "{segment: ix, endpoints: ['r:e2'"));
        } else {
            project.copy(sourcePath("resources/examples/" + example));
        }
        const QString name = example.isEmpty() ? QString("t") : example;
        const auto judged = [&](const QString &topology) {
            project.run({"test", topology, "--keep-going"});
            QString all = verdicts(project.results(name));
            if (!example.isEmpty() && project.run({"test", topology, "--keep-going", "--all-scenarios"}).exitCode < 2)
                all += ' ' + verdicts(project.results(name));
            return all;
        };
        VERIFY_EXIT(project.run({"export", "containerlab", file, "--out", "exported"}), 0);
        VERIFY_EXIT(project.run({"validate", "--kind", "testbed", "exported/testbed.yaml"}), 0);
        VERIFY_EXIT(project.run({"import", "containerlab", "exported/" + name + ".clab.yml", "--out", "back"}), 0);
        const QString before = judged(file);
        QVERIFY2(before.count("=pass") >= 4 && before.count("=fail") == (example.isEmpty() ? 1 : 0),
                 qPrintable(before));
        QCOMPARE(judged("back/topology.yaml"), before);
    }

    void noFileIsEverOverwritten_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("existing");
        QTest::newRow("topology") << QStringList{"import", "configs", "import/provider"} << "topology.yaml";
        QTest::newRow("config") << QStringList{"import", "configs", "import/provider"} << "configs/rr1.conf";
        QTest::newRow("containerlab") << QStringList{"import", "containerlab", "import/containerlab/routers.clab.yml"}
                                      << "testbed.yaml";
        QTest::newRow("pyATS") << QStringList{"import", "pyats", "import/pyats/testbed.yaml", "--secrets", "variables"}
                               << "testbed.yaml";
        QTest::newRow("export") << QStringList{"export", "containerlab", "chain.yaml"} << "chain.clab.yml";
    }

    void noFileIsEverOverwritten()
    {
        QFETCH(QStringList, words);
        QFETCH(QString, existing);
        const Project project;
        project.copy(sourcePath("tests/fixtures/import"));
        project.put("chain.yaml", routerChain(2));
        project.put("out/" + existing, "mine");
        QProcess::execute("chmod", {"-R", "a+rwX", project.path("out")});
        const Finished refused = project.run(words << "--out" << "out");
        VERIFY_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.errors, "already has " + existing);
        QCOMPARE(everythingIn(project.path("out")), "mine");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "tst_import.moc"
