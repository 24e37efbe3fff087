#include "checks/Baseline.h"
#include "checks/CheckRunner.h"
#include "engine/AllKinds.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/faults/Faults.h"
#include "lab/probes/Probes.h"
#include "lab/settle/SessionMap.h"
#include "support/TestFiles.h"

#include <future>

using namespace labgate;

namespace {

GateFile fileOf(const QString &text)
{
    GateFile file = readGateFile(text, "t.yaml", allKinds());
    if (file.problems.hasErrors())
        qFatal("%s", qPrintable(file.problems.format("t.yaml")));
    return file;
}

/// Two routers with their own configs on 10.0.0.0/31. The first line of a's config is line 6 of the file.
GateFile pair(const QString &a, const QString &b)
{
    const auto node = [](const QString &name, QString config) {
        return "- name: " + name + "\n  type: frr\n  config: |\n    " + config.replace("\n", "\n    ") + '\n';
    };
    return fileOf("name: t\nnodes:\n" + node("a", a) + node("b", b) +
                  "links: [{endpoints: ['a:eth1', 'b:eth1']}]\n"
                  "tests: [{name: absent, kind: invariant, type: route_absent, node: b, prefix: 192.0.2.0/24}]\n");
}

QString bgp(int own, const QString &neighbor, int remote, const QString &more = {})
{
    return QString(
               "router bgp %1\n no bgp ebgp-requires-policy\n no bgp network import-check\n neighbor %2 remote-as %3\n")
               .arg(own)
               .arg(neighbor)
               .arg(remote) +
           more;
}

const QString announcing = bgp(1, "10.0.0.1", 2, " address-family ipv4 unicast\n  network 192.0.2.0/24\n");
const QString listening = bgp(2, "10.0.0.0", 1);

Outcome absence(const GateFile &file, Lab &lab)
{
    return runCheck(file.checks.front(), Target::of(lab), LabMotion::Settled, {}).outcome;
}

} // namespace

class LabTest : public QObject
{
    Q_OBJECT

private slots:
    void aDaemonThatIsStartingIsNotTakenForADeadOne()
    {
        const auto lab = Lab::boot(pair(announcing, listening).topology, {});
        VERIFY_OK(lab);
        auto adding = std::async([&] { return (*(*lab)->node("a"))->addSpareDaemons({}); });
        while (adding.wait_for(Milliseconds(0)) != std::future_status::ready)
            VERIFY_OK((*lab)->sessions({}));
        VERIFY_OK(adding.get());
    }

    void namesEachRejectedLine_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QStringList>("lines");
        QTest::newRow("misspelt") << "interface eth1\n ip adress 10.9.0.1/24"
                                  << QStringList{"a: t.yaml:7: Unknown command"};
        QTest::newRow("wrong value")
            << "router bgp 1\n neighbor 10.9.9.9 route-map X in\n neighbor 10.0.0.0 remote-as 2"
            << QStringList{"a: t.yaml:7: Specify remote-as", "a: t.yaml:8: Can not configure the local system"};
        const QString lists = "ip prefix-list A seq 5 permit 10.0.0.0/24\n\nip prefix-list Z seq 5 permit 10.0.0.0/24 "
                              "le 8\nip prefix-list B seq 5 permit 10.0.0.0/24";
        QTest::newRow("silent") << lists << QStringList{"a: t.yaml:8: Invalid prefix range"};
        QTest::newRow("silent, then more")
            << lists + "\ninterface eth1\n description is this fine?\n mtu-typo 9"
            << QStringList{"a: t.yaml:8: Invalid prefix range", "a: t.yaml:12: Unknown command"};
        QTest::newRow("reason below a heading")
            << "router isis A\ninterface eth1\n isis metric 500" << QStringList{"a: t.yaml:8: Mandatory node"};
        QTest::newRow("VRF") << "vrf red\n ip route 1.0.0.0/8 blackhole"
                             << QStringList{"a: t.yaml:6: The node has no VRF device"};
        QTest::newRow("another daemon's")
            << "router ospf\n network 10.0.0.0/8 area x" << QStringList{"a: t.yaml:7: Unknown command"};
        QTest::newRow("the user's files")
            << "log file " + test::sourcePath("written-by-a-lab.log") << QStringList{"a: t.yaml:6: can't open logfile"};
    }

    void namesEachRejectedLine()
    {
        QFETCH(QString, config);
        QFETCH(QStringList, lines);
        const auto lab = Lab::boot(pair(config, "!").topology, {});
        QVERIFY(!lab);
        QStringList messages = lab.error().message.split('\n');
        VERIFY_CONTAINS(messages.takeLast(), "add to the topology: exclude: [");
        QVERIFY2(messages.size() == lines.size(), qPrintable(lab.error().message));
        for (qsizetype i = 0; i < lines.size(); ++i)
            QVERIFY2(messages[i].contains(lines[i]), qPrintable(messages[i]));
    }

    void namesARejectedFirewallLine()
    {
        const auto lab = Lab::boot(fileOf("name: t\nlinks: []\nnodes:\n- name: fw\n  type: nft-fw\n  ruleset: |\n    "
                                          "table inet t {\n      chain c { tcp dprot 1 }\n    }\n")
                                       .topology,
                                   {});
        QVERIFY(!lab);
        VERIFY_CONTAINS(lab.error().message, "fw: t.yaml:8: syntax error");
    }

    void readsGiveWhatVtyshPrintsAndNeverWrite()
    {
        const GateFile file = pair(
            announcing + "ip prefix-list P permit any\nroute-map M permit 1\nrouter ospf\nbgp route-map delay-timer 1",
            listening);
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        Device &router = **(*lab)->device("a");
        for (const QString &line : QStringList{
                 "show bgp ipv4 unicast json", "show ip bgp", "show ip bgp 9.0.0.0/8", "show interface brief",
                 "show ip route summary", "show ip route vrf nope", "show ip ospf neighbor", "show evpn vni",
                 "show ip prefix-list", "show running-config", "show bgp nonsense", "show ipv6 route summary json"}) {
            const auto direct = router.read(vtyshCommand(line), {});
            const auto throughVtysh = (*lab)->host().run("a", {"vtysh", "-c", line}, {}, {});
            VERIFY_OK(direct);
            VERIFY_OK(throughVtysh);
            QCOMPARE(direct->output, throughVtysh->output);
            QCOMPARE(direct->status, throughVtysh->status);
        }
        QVERIFY(!router.read("vtysh -c 'show version' -c 'configure terminal' -c 'no router bgp'", {}));
        QVERIFY(!router.read("ip link set dev eth1 down", {}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);

        const auto proposals = proposeBaseline(file, **lab, allKinds(), {});
        VERIFY_OK(proposals);
        QStringList names;
        for (const ProposedCheck &proposal : *proposals)
            names << JsonView(proposal.test.at("name")).text();
        QCOMPARE(names, QStringList({"a_peers_with_b", "b_peers_with_a", "b_has_192_0_2_0_24"}));
    }

    void aCommandIsBoundedInTimeAndOutput()
    {
        const auto host = LabHost::start();
        VERIFY_OK(host);
        VERIFY_CONTAINS((*host)->run({}, {"sleep", "600"}, {}, {}, Milliseconds(100)).error().message,
                        "No answer within");
        VERIFY_CONTAINS((*host)->run({}, {"yes"}, {}, {}).error().message, "limit of 256 MB");
        QTRY_VERIFY(!(*host)->mustRun({}, {"sh", "-c", "cat /proc/[0-9]*/comm; true"}, {}, {})->contains("sleep"));
    }

    void waitsForAnEditedRouteMap()
    {
        // On a busy machine, the usual 5 s may be fast-forwarded before the short wait below has seen the timer.
        const GateFile file = pair(
            announcing, "bgp route-map delay-timer 60\nroute-map IN deny 1\n" +
                            bgp(2, "10.0.0.0", 1, " address-family ipv4 unicast\n  neighbor 10.0.0.0 route-map IN in"));
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Passed);
        VERIFY_OK((*(*lab)->device("b"))->apply({Change::Kind::Config, "route-map IN permit 1"}, {}));
        VERIFY_CONTAINS((*lab)->settle({}, Milliseconds(300)).error().message, "route_map_update_timer");
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);
    }

    void doesNotTakeASessionThatWouldComeUpLaterForFailed()
    {
        // a's first attempt finds no neighbour on b, and its second is two minutes away.
        const GateFile file = pair(announcing, "!");
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        const auto before = (*lab)->settle({});
        VERIFY_OK(before);
        VERIFY_CONTAINS(before->at(0).reason, "b has no BGP neighbour for a");
        VERIFY_OK((*(*lab)->device("b"))->apply({Change::Kind::Config, listening + " neighbor 10.0.0.0 passive"}, {}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);
    }

    void waitsForUpdatesThatWereSentButNotCounted()
    {
        const GateFile file = pair(announcing, listening);
        const auto holdOfReceiver = [&](qint64 sent, qint64 received) {
            const auto end = [](const QString &node, const QString &own, const QString &far) {
                return SampledSession{{.node = node, .protocol = "bgp", .neighbor = far, .up = true},
                                      {},
                                      0,
                                      0,
                                      {.localAddress = own, .farAddress = far}};
            };
            std::vector<Sample> samples{{.sessions = {end("a", "10.0.0.0", "10.0.0.1")}},
                                        {.sessions = {end("b", "10.0.0.1", "10.0.0.0")}}};
            samples[0].sessions[0].updatesSent = sent;
            samples[0].sessions[0].keepalive = Milliseconds(60'000);
            samples[1].sessions[0].updatesReceived = received;
            SessionMap(file.topology).place(samples);
            return samples[1].hold.count();
        };
        QCOMPARE(holdOfReceiver(100'000, 88'420), 61'000);
        QCOMPARE(holdOfReceiver(100'000, 100'000), 0);
        // Lost when a small session was cut.
        QCOMPARE(holdOfReceiver(12, 11), 0);
    }

    void waitsForASessionOnACutLinkToTimeOut()
    {
        const GateFile file = pair(announcing + " exit-address-family\n neighbor 10.0.0.1 timers 1 3", listening);
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        VERIFY_OK((*lab)->faults().shape(*file.topology.port("a", "eth1"), Shaping::Loss, 100, {}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Passed);
        VERIFY_OK((*lab)->faults().restore({}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);
    }

    void waitsForAnAdjacencyThatAChangeHasSilenced_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("change");
        QTest::newRow("OSPF")
            << "interface eth1\n ip ospf network point-to-point\n ip ospf hello-interval 1\n ip ospf dead-interval 5\n"
               "router ospf\n ospf router-id 1.1.1.%1\n network 10.0.0.0/8 area 0\n redistribute static\n timers lsa "
               "min-arrival 0"
            << "interface eth1\n ip ospf authentication";
        QTest::newRow("RIP") << "! router %1\nrouter rip\n network eth1\n redistribute static\n timers basic 5 9 5"
                             << "interface eth1\n ip rip receive version 1";
        QTest::newRow("IS-IS") << "interface eth1\n ip router isis A\n isis network point-to-point\n isis "
                                  "hello-interval 1\n isis hello-multiplier 5\n"
                                  "router isis A\n net 49.0001.0000.0000.000%1.00\n is-type level-2-only\n "
                                  "lsp-gen-interval 1\n redistribute ipv4 static level-2"
                               << "interface eth1\n isis password md5 other";
    }

    void waitsForAnAdjacencyThatAChangeHasSilenced()
    {
        QFETCH(QString, config);
        QFETCH(QString, change);
        const GateFile file = pair(config.arg(1) + "\nip route 192.0.2.0/24 blackhole", config.arg(2));
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);
        VERIFY_OK((*lab)->faults().shape(*file.topology.port("a", "eth1"), Shaping::Loss, 100, {}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Passed);
        VERIFY_OK((*lab)->faults().restore({}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Failed);
        VERIFY_OK((*(*lab)->device("b"))->apply({Change::Kind::Config, change}, {}));
        VERIFY_OK((*lab)->settle({}));
        QCOMPARE(absence(file, **lab), Outcome::Passed);
    }

    void aDaemonThatStartsLateGetsTheEarlierConfig()
    {
        const auto lab =
            Lab::boot(pair("Building configuration...\nip prefix-list EARLY permit any", "!").topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*(*lab)->device("a"))->apply({Change::Kind::Config, "router ospf"}, {}));
        const auto lists = (*lab)->host().mustRun("a", {"vtysh", "-d", "ospfd", "-c", "show ip prefix-list"}, {}, {});
        VERIFY_OK(lists);
        VERIFY_CONTAINS(QString::fromUtf8(*lists), "EARLY");
    }

    void partialLossLosesAShareOfThePackets()
    {
        const GateFile file = pair("!", "!");
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        const Probe probe{.node = "a", .target = *IpAddress::parse("10.0.0.1"), .timeout = Milliseconds(20)};
        QCOMPARE(ping(**lab, probe, 50, {})->kind, ProbeAnswer::Kind::Answered);
        VERIFY_OK((*lab)->faults().shape(*file.topology.port("a", "eth1"), Shaping::Loss, 30, {}));
        int answered = 0;
        for (int i = 0; i < 200; ++i)
            answered += ping(**lab, probe, 1, {})->kind == ProbeAnswer::Kind::Answered ? 1 : 0;
        QVERIFY2(answered > 100 && answered < 180, qPrintable(QString::number(answered)));
    }

    void noAbsenceHoldsOnceADaemonHasDied()
    {
        const GateFile file = pair(announcing, listening);
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        VERIFY_OK((*lab)->host().mustRun("b", {"sh", "-c", "kill -9 $(cat /run/frr/bgpd.pid)"}, {}, {}));
        QTRY_COMPARE(absence(file, **lab), Outcome::Error);
        VERIFY_CONTAINS((*lab)->settle({}).error().message, "bgpd on b has died");
    }

    void aStoppedNodeCannotBeAsked()
    {
        const GateFile file = pair(announcing, listening);
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->faults().stopNode("b", {}));
        QCOMPARE(absence(file, **lab), Outcome::Error);
        QVERIFY(!ping(**lab, {"b", *IpAddress::parse("10.0.0.0")}, 1, {}));
    }
};

QTEST_GUILESS_MAIN(LabTest)
#include "tst_lab.moc"
