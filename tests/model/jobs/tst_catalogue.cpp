#include "jobs/Catalogue.h"
#include "support/plans/PlanBench.h"

using namespace labgate;
using namespace labgate::test;

/// Every FRR job of the catalogue, on live routers.
class CatalogueTest : public QObject
{
    Q_OBJECT

    PlanBench bench;
    QString original;

    qint64 drops(const QString &node, const QString &peer)
    {
        const Json neighbors = *parseJson(bench.show(node, "show bgp neighbors json").toUtf8());
        return *JsonView(neighbors)[peer]["connectionsDropped"].integer();
    }

private slots:
    void initTestCase() { original = bench.configs(); }
    void init() { bench.reset(); }
    void cleanup() { QCOMPARE(bench.configs(), original); }

    void everyReadingJobPassesOnWhatItLearned()
    {
        QStringList tests;
        for (const QString &entry : platformEntries().filter(
                 QRegularExpression("^frr/(?!isis).*/(verify|gate)_(?!.*(absent|model|serial|lldp))")))
            tests << QString(entry).replace('/', '-') + '=' + entry;
        QVERIFY(tests.size() > 20);
        bench.plan({tests.join(' '), tests.join(' ')});
        const PlanResult learned = bench.learn();
        QVERIFY2(learned.tally().count(Status::Passed) == 2 * tests.size(), qPrintable(messages(learned)));
        const PlanResult tested = bench.run();
        QVERIFY2(tested.scenarios[0].phases[1].tally().count(Status::Passed) == tests.size(),
                 qPrintable(messages(tested)));
    }

    void readingJobsNotice_data()
    {
        QTest::addColumn<QString>("jobs");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cure");
        QTest::newRow("peer")
            << "bgp/verify_neighbor_state bgp/verify_neighbor_prefixes_received gates/gate_bgp_peering_status "
               "routes/verify_existence"
            << "router bgp 64500\n neighbor 10.255.0.3 shutdown"
            << "router bgp 64500\n no neighbor 10.255.0.3 shutdown";
        QTest::newRow("new peer") << "bgp/verify_neighbor_existence bgp/verify_neighbor_remote_as"
                                  << "router bgp 64500\n neighbor 192.0.2.9 remote-as 9"
                                  << "router bgp 64500\n no neighbor 192.0.2.9";
        QTest::newRow("link") << "interfaces/verify_status gates/gate_interface_status ospf/verify_neighbor_state "
                                 "gates/gate_ospf_neighbor_adjacency routes/verify_paths gates/gate_route_paths"
                              << "interface eth1\n shutdown"
                              << "interface eth1\n no shutdown";
        QTest::newRow("interface") << "ospf/verify_interface_cost interfaces/verify_addresses"
                                   << "interface eth1\n ip ospf cost 11\n ipv6 address 2001:db8::1/64"
                                   << "interface eth1\n ip ospf cost 10\n no ipv6 address 2001:db8::1/64";
    }

    void readingJobsNotice()
    {
        QFETCH(QString, jobs);
        QFETCH(QString, fault);
        QFETCH(QString, cure);
        QStringList tests;
        for (const QString &job : jobs.split(' '))
            tests << job.section('/', 1) + "=frr/" + job + "@west";
        bench.plan({tests.join(' ')});
        bench.learn();
        for (const QString &gate : tests.filter("gate_")) {
            Json file = bench.parameters(gate.section('=', 0, 0));
            file.as_object()["timeout"] = 0;
            bench.setParameters(gate.section('=', 0, 0), formatParameters(file));
        }
        bench.configure("west", fault);
        bench.settle();
        const PlanResult run = bench.run();
        bench.configure("west", cure);
        QVERIFY2(run.tally().count(Status::Failed) == tests.size(), qPrintable(statuses(run) + messages(run)));
    }

    void changeAndUndo_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("block");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *job, const QString &object, const QString &sent, const QString &before = {},
                            const QString &after = {}, const QString &block = {}) {
            QTest::newRow(job) << QString::fromLatin1(job).section(' ', 0, 0) << object << before << block << sent
                               << after;
        };
        const QString peer = "router bgp 64500\n%1neighbor 10.255.0.2 shutdown";
        row("bgp/change_peer_shutdown", "10.255.0.2", "neighbor 10.255.0.2 shutdown");
        row("bgp/change_peer_unshut", "10.255.0.2", "no neighbor 10.255.0.2 shutdown", peer.arg(" "), peer.arg(" no "));
        row("bgp/change_drain", "64500", "bgp graceful-shutdown");
        row("bgp/change_undrain", "64500", "no bgp graceful-shutdown", "router bgp 64500\n bgp graceful-shutdown",
            "router bgp 64500\n no bgp graceful-shutdown");
        row("interfaces/change_interface_admin_down", "eth1", "shutdown");
        row("interfaces/change_interface_admin_up", "eth1", "no shutdown", "interface eth1\n shutdown",
            "interface eth1\n no shutdown");
        row("interfaces/change_mtu", "eth1", "ip link set dev eth1 mtu 9000");
        row("ospf/change_drain_link", "eth1", "ip ospf cost 65535");
        row("ospf/change_drain_link from the default", "eth1", "ip ospf cost 65535", "interface eth1\n no ip ospf cost",
            "interface eth1\n ip ospf cost 10");
        row("ospf/change_undrain_link", "eth1", "no ip ospf cost", "interface eth1\n ip ospf cost 65535",
            "interface eth1\n ip ospf cost 10");
        row("config/change_apply_block", "block", "ip ospf cost 77", {}, {},
            "interface eth1\r\n description spare link\r\n ip ospf cost 77\r\nexit\r\nip prefix-list NEW seq 5 permit "
            "192.0.2.0/24\r\n"
            "route-map NEW permit 10\r\n set metric 5\r\nexit\r\nrouter bgp 64500\r\n address-family ipv4 unicast\r\n  "
            "network 192.0.2.0/24");
        row("config/change_remove_block", "block", "no network 172.16.1.0/24", {}, {},
            "router bgp 64500\n address-family ipv4 unicast\n  network 172.16.1.0/24\ninterface eth1\n description to "
            "east");
        const QString tied =
            "router bgp 64500\n neighbor 192.0.2.9 remote-as 9\n neighbor 192.0.2.9 password swordfish\n"
            " neighbor G peer-group\n neighbor G remote-as 8\n neighbor 192.0.2.8 peer-group G\n"
            " neighbor 192.0.2.8 shutdown\n neighbor H peer-group\n"
            " address-family ipv4 unicast\n  neighbor 192.0.2.9 maximum-prefix 5\n exit\nexit\n"
            "route-map RM permit 10\n set metric 5";
        const QString untied =
            "no route-map RM\nrouter bgp 64500\n no neighbor 192.0.2.9\n no neighbor G\n no neighbor H";
        row("config/change_apply_block that replaces", "block", "route-map RM deny 10", tied, untied,
            "router bgp 64500\n neighbor 192.0.2.9 remote-as 10\n neighbor G remote-as 7\nroute-map RM deny 10");
        row("config/change_apply_block into a group", "block", "neighbor 192.0.2.9 peer-group H", tied, untied,
            "router bgp 64500\n neighbor 192.0.2.9 peer-group H");
        row("config/change_remove_block that takes more along", "block", "no neighbor G remote-as 8", tied, untied,
            "router bgp 64500\n neighbor 192.0.2.9 remote-as 9\n neighbor G remote-as 8");
    }

    void changeAndUndo()
    {
        QFETCH(QString, job);
        QFETCH(QString, object);
        QFETCH(QString, before);
        QFETCH(QString, block);
        QFETCH(QString, sent);
        QFETCH(QString, after);
        if (!before.isEmpty())
            bench.configure("west", before);
        const auto state = [&] {
            return bench.configs() + QString::number(bench.show("west", "ip link show").count("mtu 1500"));
        };
        const QString found = state();
        bench.plan({"C=frr/" + job, "U=undo | hold: true"});
        bench.options.skipsHolds = true;
        bench.learn();
        if (!block.isEmpty()) {
            Json file = bench.parameters("C");
            file.as_object()["config"] = json(block);
            putFile(bench.path("parameters/C.json"), formatParameters(file));
            bench.learn();
        }
        bench.choose("C", {"west:" + object});
        QString held;
        bench.options.skipsHolds = false;
        bench.person.says = true;
        bench.person.whileHolding = [&] { held = state(); };
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed U:passed");
        QVERIFY2(sentLines(run).contains("west: " + sent), qPrintable(sentLines(run).join('\n')));
        QCOMPARE(sentLines(run).filter("west: "), sentLines(run));
        QVERIFY(held != found);
        QCOMPARE(state(), found);
        if (!after.isEmpty())
            bench.configure("west", after);
    }

    void takingOneBlockBackLeavesAnotherToUndo()
    {
        bench.plan({"A=frr/config/change_apply_block@west", "B=frr/config/change_apply_block@west",
                    "X=frr/config/change_remove_block@west", "U=undo"});
        for (const QString &id : QStringList{"A", "B", "X"}) {
            const QByteArray line =
                "ip prefix-list " + QByteArray(id == u"B" ? "B" : "A") + " seq 5 permit 192.0.2.0/24";
            bench.setParameters(id, "{'config': '" + line +
                                        "', 'devices': {'west': {'blocks': {'block': {'commands': 'no " + line +
                                        "'}}}}}");
        }
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "A:passed B:passed X:passed U:passed");
    }

    void clearResetsExactlyThatPeer()
    {
        bench.plan({"STABLE=frr/bgp/verify_sessions_stable@west", "C=frr/bgp/change_clear_peer", "STABLE"});
        bench.learn();
        bench.choose("C", {"west:10.255.0.3"});
        const qint64 east = drops("west", "10.255.0.2");
        const qint64 north = drops("west", "10.255.0.3");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "STABLE:not_applicable C:passed STABLE:failed");
        VERIFY_CONTAINS(messages(run), "CLEAR_CONFIRMED west: 10.255.0.3");
        QCOMPARE(drops("west", "10.255.0.2"), east);
        // Both ends connect again at once, and such a collision can count as a further drop.
        QVERIFY(drops("west", "10.255.0.3") > north);
        QCOMPARE(sentLines(run).size(), 1);
    }

    void clearOspfAndFlap()
    {
        bench.plan({"C=frr/ospf/change_clear_neighbor", "F=frr/interfaces/change_link_flap"});
        bench.learn();
        bench.choose("C", {"west:10.255.0.3"});
        bench.choose("F", {"east:eth2"}, {{"flap_count", 2}, {"hold_down_seconds", 0.2}, {"hold_up_seconds", "1.2"}});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed F:passed");
        QCOMPARE(sentLines(run).count("east: shutdown"), 2);
    }

    void absenceGates()
    {
        bench.plan({"O=frr/gates/gate_ospf_neighbor_absent R=frr/gates/gate_route_absent"});
        const auto expect = [&](const QByteArray &timeout) {
            bench.setParameters("O", "{'timeout': " + timeout +
                                         ", 'devices': {'west': {'absent': {'eth1': ['10.255.0.2']}}}}");
            bench.setParameters("R", "{'timeout': " + timeout + ", 'devices': {'west': {'absent': ['10.0.12.0/31']}}}");
        };
        bench.settle();
        expect("0");
        PlanResult run = bench.run();
        VERIFY_STATUSES(run, "O:failed R:failed");
        VERIFY_CONTAINS(messages(run), "eth1 10.255.0.2 is still there");
        bench.configure("west", "interface eth1\n shutdown");
        expect("60");
        run = bench.run();
        bench.configure("west", "interface eth1\n no shutdown");
        VERIFY_STATUSES(run, "O:passed R:passed");
    }

    void reloadShowsInTheUptime()
    {
        const QString readings = "UP=frr/version/verify_uptime_increased@north";
        bench.plan({readings, "C=frr/system/change_reload@north", "UP"});
        const PlanResult learned = bench.learn();
        VERIFY_STATUSES(learned, "UP:passed C:passed UP:passed");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "UP:not_applicable C:passed UP:failed");
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "tst_catalogue.moc"
