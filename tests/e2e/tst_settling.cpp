#include "support/cli/BusyCores.h"
#include "support/cli/Project.h"

using namespace labgate;
using namespace labgate::test;

namespace {

/// Routers r0 and r1 on 10.0.0.0/31. The lines of `config` are for both, with their number as %1 and the other's as %2.
QByteArray pairOf(const QString &config, const QString &moreForR0, const QString &moreForR1, const QString &tests)
{
    QString text = "name: pair\nnodes:\n";
    for (const int own : {0, 1}) {
        QString lines = config + '\n' + (own == 0 ? moreForR0 : moreForR1);
        lines.replace("%1", QString::number(own)).replace("%2", QString::number(1 - own)).replace('\n', "\n    ");
        text += QString("- name: r%1\n  type: frr\n  config: |\n    %2\n").arg(own).arg(lines);
    }
    return QString(text + "links:\n- {endpoints: ['r0:eth1', 'r1:eth1'], ipv4: [10.0.0.0/31, 10.0.0.1/31]}\ntests:\n" +
                   tests)
        .toUtf8();
}

const QString bgp =
    "router bgp 6500%1\n no bgp ebgp-requires-policy\n neighbor 10.0.0.%2 remote-as 6500%2\n redistribute connected";
const QString ospf =
    "router ospf\n ospf router-id 1.1.1.1%1\ninterface eth1\n ip ospf area 0\n ip ospf network point-to-point";
const QString ospf6 = "router ospf6\n ospf6 router-id 1.1.1.1%1\nexit\ninterface eth1\n ipv6 ospf6 area 0\n ipv6 ospf6 "
                      "network point-to-point";
const QString isis =
    "router isis a\n net 49.0001.0000.0000.001%1.00\ninterface eth1\n ip router isis a\n isis network point-to-point";
const QString pingTest = "- {name: link, kind: ping, src: r0, dst: r1}\n";

QString neighbor(const QStringList &settings)
{
    return " neighbor 10.0.0.%2 " + settings.join("\n neighbor 10.0.0.%2 ");
}

QString sessionTests(const QString &expected)
{
    return QString("- {name: near, kind: bgp_neighbor, src: r0, neighbor: 10.0.0.1, expect: %1}\n"
                   "- {name: far, kind: bgp_neighbor, src: r1, neighbor: 10.0.0.0, expect: %1}\n")
        .arg(expected);
}

int sessionsUp(const Project &project)
{
    const Json status = *parseJson(project.run({"status", "pair", "--json"}).output.toUtf8());
    int up = 0;
    for (const JsonView node : JsonView(status)["nodes"].items()) {
        for (const JsonView session : node["sessions"].items())
            up += session["up"].isTrue() ? 1 : 0;
    }
    return up;
}

} // namespace

class SettlingTest : public QObject
{
    Q_OBJECT

private slots:
    void aRouteOnItsWayIsNeverAbsent_data()
    {
        QTest::addColumn<bool>("busy");
        QTest::newRow("quiet") << false;
        QTest::newRow("every core busy") << true;
    }

    // LABGATE_SOAK_ROUNDS makes this a soak test.
    void aRouteOnItsWayIsNeverAbsent()
    {
        QFETCH(bool, busy);
        const auto spinners = busy ? occupyCores() : std::vector<std::jthread>();
        const Project project;
        const auto absent = [](const QByteArray &name, const QByteArray &prefix) {
            return QByteArray(
                "- {name: " + name +
                ", kind: exec, src: r9, command: 'vtysh -c \"show ip route json\"', assertion: {not_contains: " +
                prefix + "}}\n");
        };
        project.put("t.yaml",
                    routerChain(10) + absent("travelling", "192.0.2.1/32") + absent("unannounced", "198.51.100.0/24"));
        for (int round = std::max(2, qEnvironmentVariableIntValue("LABGATE_SOAK_ROUNDS")); round > 0; --round) {
            VERIFY_EXIT(project.run({"test", "t.yaml", "--keep-going"}), 1);
            const Json results = project.results("chain");
            QCOMPARE(testNamed(results, "travelling")["verdict"].text(), "fail");
            VERIFY_CONTAINS(testNamed(results, "travelling")["evidence"]["stdout"].text(), "192.0.2.1/32");
            QCOMPARE(testNamed(results, "unannounced")["verdict"].text(), "pass");
            QVERIFY(!testNamed(results, "precheck:bgp").exists());
        }
    }

    void whatKeepsFlappingIsNotSettled_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("moreForR0");
        QTest::addColumn<QString>("named");
        QTest::newRow("OSPF") << ospf + "\n ip ospf dead-interval 10\n ip ospf hello-interval 12" << ""
                              << "OSPF adjacency";
        QTest::newRow("OSPFv3") << ospf6 + "\n ipv6 ospf6 dead-interval 10\n ipv6 ospf6 hello-interval 12" << ""
                                << "OSPFv3";
        QTest::newRow("a prefix limit that restarts")
            << "interface lo\n ip address 192.0.2.%1/32\n ip address 192.0.3.%1/32\n" + bgp
            << neighbor({"maximum-prefix 1 restart 5"}) << "BGP session";
    }

    void whatKeepsFlappingIsNotSettled()
    {
        QFETCH(QString, config);
        QFETCH(QString, moreForR0);
        QFETCH(QString, named);
        const Project project;
        project.put("t.yaml", pairOf(config, moreForR0, {}, pingTest));
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 1);
        const Json results = project.results("pair");
        QCOMPARE(JsonView(results)["hard_failure"]["phase"].text(), "settle");
        VERIFY_CONTAINS(JsonView(results)["hard_failure"]["error"].text(), named);
    }

    void aCandidateThatStartsAFlapFailsTheGate()
    {
        const Project project;
        project.put("t.yaml",
                    pairOf(ospf + "\n ip ospf hello-interval 2\n ip ospf dead-interval 10", {}, {}, pingTest));
        for (const QString &node : QStringList{"r0", "r1"}) {
            project.put("slow/frr/" + node + ".conf", "interface eth1\n ip ospf hello-interval 12\n");
            project.put("fine/frr/" + node + ".conf", "interface eth1\n ip ospf hello-interval 3\n");
        }
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "fine"}), 0);
        const Finished flapping = project.run({"test", "t.yaml", "--candidate-config", "slow"});
        VERIFY_EXIT(flapping, 1);
        VERIFY_CONTAINS(flapping.all(), "OSPF adjacency");
    }

    void aBgpSessionThatStaysDownIsSettled_data()
    {
        QTest::addColumn<QString>("moreForR0");
        QTest::addColumn<QString>("moreForR1");
        const QStringList eager{"timers 1 3", "timers connect 1"};
        QTest::newRow("half open") << neighbor({"ttl-security hops 1"}) << "";
        QTest::newRow("half open, the other way") << "" << neighbor({"ttl-security hops 1"});
        QTest::newRow("half open, with short timers")
            << neighbor(eager + QStringList{"ttl-security hops 1"}) << neighbor(eager);
        QTest::newRow("wrong AS") << neighbor({"remote-as 9"}) << "";
        QTest::newRow("wrong AS, with short timers") << neighbor(eager + QStringList{"remote-as 9"}) << neighbor(eager);
        QTest::newRow("wrong AS, opened late") << neighbor({"remote-as 9", "timers delayopen 20"}) << "";
        QTest::newRow("wrong password") << neighbor({"password a"}) << neighbor({"password b"});
        QTest::newRow("wrong role") << neighbor({"local-role provider"}) << neighbor({"local-role provider"});
        QTest::newRow("both passive") << neighbor({"passive"}) << neighbor({"passive"});
    }

    void aBgpSessionThatStaysDownIsSettled()
    {
        QFETCH(QString, moreForR0);
        QFETCH(QString, moreForR1);
        const Project project;
        project.put("t.yaml", pairOf(bgp, moreForR0, moreForR1, sessionTests("down")));
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QCOMPARE(sessionsUp(project), 0);
        VERIFY_EXIT(project.run({"test", "pair", "--keep-going"}), 0);
    }

    // The wait looks through several of the hold times for which one end calls the session Established.
    void aHalfOpenSessionIsNeverUp()
    {
        const Project project;
        project.put("t.yaml",
                    pairOf(bgp, {}, {},
                           sessionTests("up") +
                               "scenarios:\n- id: s\n  steps:\n  - wait_for: {type: bgp_session_up, from: r1, "
                               "neighbor: 10.0.0.0, expect: fail, timeout: 600, interval_s: 20}\n"));
        project.put("ttl/frr/r0.conf", "router bgp 65000\n neighbor 10.0.0.1 ttl-security hops 1\n");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "ttl", "--keep-going"}), 1);
        const Json results = project.results("pair");
        for (const QString &name : QStringList{"precheck:bgp", "near", "far"})
            QCOMPARE(testNamed(results, name)["verdict"].text(), "fail");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--candidate-config", "ttl", "--all-scenarios"}), 0);
    }

    void aSessionThatOpensLateIsWaitedFor()
    {
        const Project project;
        const QString late = neighbor({"timers 3 9", "timers delayopen 90"});
        project.put("t.yaml", pairOf(bgp, late, late, pingTest));
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QCOMPARE(sessionsUp(project), 2);
    }

    void aWideIsisMetricMayStandBeforeItsInstance()
    {
        const QString config =
            "interface eth1\n ip router isis a\n isis metric 100\n isis network point-to-point\nexit\n"
            "route-map A permit 1\nexit\nrouter isis a\n net 49.0001.0000.0000.001%1.00";
        const Project project;
        project.put("t.yaml", pairOf(config, {}, {}, pingTest));
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QCOMPARE(sessionsUp(project), 2);
        VERIFY_CONTAINS(project.run({"vty", "pair", "r0", "show running-config"}).output, "isis metric 100");

        project.put("narrow.yaml", pairOf(config, " metric-style narrow", {}, pingTest));
        const Finished refused = project.run({"test", "narrow.yaml"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.all(), "r0: narrow.yaml:");
    }

    void anAdjacencyThatStaysDownIsSettled_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("moreForR0");
        QTest::newRow("OSPF's MTU") << ospf << "";
        QTest::newRow("OSPFv3's MTU") << ospf6 << "";
        QTest::newRow("IS-IS's MTU") << isis << "";
        QTest::newRow("OSPF's hello interval") << ospf << " ip ospf hello-interval 5";
        QTest::newRow("OSPF's key") << ospf << " ip ospf authentication\n ip ospf authentication-key a";
        QTest::newRow("IS-IS's password") << isis << " isis password clear a";
    }

    void anAdjacencyThatStaysDownIsSettled()
    {
        QFETCH(QString, config);
        QFETCH(QString, moreForR0);
        const Project project;
        QByteArray topology = pairOf(config, moreForR0, {}, pingTest);
        if (moreForR0.isEmpty())
            topology.replace("- name: r0\n", "- name: r0\n  setup: [ip link set eth1 mtu 1400]\n");
        project.put("t.yaml", topology);
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QCOMPARE(sessionsUp(project), 0);
    }
};

QTEST_GUILESS_MAIN(SettlingTest)
#include "tst_settling.moc"
