#include "MergedChange.h"

#include <QDir>
#include <QTest>

using namespace labgate;
using namespace labgate::test;

namespace {

struct Case {
    const char *name;
    Change change;
    /// Parts of the summary that must show the harm, and of its command. Empty for a harmless change.
    QString harm;
    QString command;
};

Change onEdge(const QByteArray &lines)
{
    return {"office", {{"edge", "router bgp 65010\n " + lines}}};
}

Change onBothEndsOfOspfLink(const QByteArray &lines)
{
    return {"triangle", {{"a", "interface eth3\n " + lines}, {"d", "interface eth1\n " + lines}}};
}

const QByteArray aGoesDirect = "ip route 172.16.1.0/24 10.0.2.1\nno ip route 172.16.1.0/24 10.0.1.1\n";
const QByteArray bGoesByA = "ip route 172.16.1.0/24 10.0.1.0\nno ip route 172.16.1.0/24 10.0.3.1\n";
const QByteArray aGoesByB = "ip route 172.16.2.0/24 10.0.1.1\nno ip route 172.16.2.0/24 10.0.2.1\n";
const QByteArray bGoesDirect = "ip route 172.16.2.0/24 10.0.3.1\nno ip route 172.16.2.0/24 10.0.1.0\n";

const std::vector<Case> &cases()
{
    const QString resetOfB = "sessions reset: BGP edge – isp-b";
    const QString adjacencyDown = "sessions are down: OSPF a – d";
    static const std::vector<Case> all{
        {"router id", onEdge("bgp router-id 10.255.0.11"),
         "sessions reset: BGP edge – isp-a and BGP edge – isp-b; traffic is lost for pc → server", "bgp router-id"},
        {"capability", onEdge("neighbor 203.0.113.0 capability extended-nexthop"), resetOfB, "extended-nexthop"},
        {"another family", onEdge("address-family ipv6 unicast\n  neighbor 203.0.113.0 activate"), resetOfB,
         "activate"},
        {"update source", onEdge("neighbor 203.0.113.0 update-source 203.0.113.1"), resetOfB, "update-source"},
        {"connected check", onEdge("neighbor 203.0.113.0 disable-connected-check"), resetOfB, "connected-check"},
        {"multihop", onEdge("neighbor 203.0.113.0 ebgp-multihop 2"), resetOfB, "ebgp-multihop 2"},
        {"opaque LSAs",
         {"triangle", {{"a", "router ospf\n capability opaque"}}},
         "sessions reset: OSPF a – b and OSPF a – d",
         "capability opaque"},
        {"BGP password",
         {"office",
          {{"edge", "router bgp 65010\n neighbor 198.51.100.0 password tulip-43"},
           {"isp-a", "router bgp 64501\n neighbor 198.51.100.1 password tulip-43"}}},
         "sessions are down: BGP edge – isp-a, from step 1 until step 2",
         "password ********"},
        {"TTL security",
         {"office",
          {{"edge", "router bgp 65010\n neighbor 203.0.113.0 ttl-security hops 1"},
           {"isp-b", "router bgp 64502\n neighbor 203.0.113.1 ttl-security hops 1"}}},
         "BGP edge – isp-b",
         "ttl-security"},
        {"OSPF key",
         onBothEndsOfOspfLink("ip ospf message-digest-key 1 md5 tulip\n ip ospf authentication message-digest"),
         adjacencyDown, "ip ospf authentication"},
        {"OSPF hello", onBothEndsOfOspfLink("ip ospf hello-interval 5"), adjacencyDown, "hello-interval 5"},
        {"OSPF dead interval", onBothEndsOfOspfLink("ip ospf dead-interval 60"), adjacencyDown, "dead-interval 60"},
        {"OSPF area of a LAN",
         {"triangle", {{"d", "interface eth3\n no ip ospf area 0\n ip ospf area 7"}}},
         "traffic is lost for h1 → h2",
         "no ip ospf area"},
        {"static routes turned round",
         {"triangle", {{"a", aGoesDirect + aGoesByB}, {"b", bGoesByA + bGoesDirect}}},
         "loops (a > b > a)",
         "ip route 172.16."},
        {"public community",
         {"chain",
          {{"customer", "route-map TAG permit 20\n set community 65001:2"},
           {"provider", "bgp community-list standard PUBLIC seq 5 permit 65001:2"}}},
         "10.1.0.0/24 withdrawn by provider from world",
         "65001:2"},
        {"private community",
         {"chain",
          {{"customer", "route-map TAG permit 10\n set community 65001:1 65001:8"},
           {"provider", "bgp community-list standard PRIVATE seq 5 permit 65001:8"}}},
         "10.9.0.0/24 leaked by provider to world",
         "65001:"},
        {"firewalls swap their rules",
         {"walls", {{"inner", rejecting("23")}, {"outer", rejecting("22")}}},
         "traffic is let through for h1 → h2 and h2 → h1 (tcp 2",
         "the whole ruleset"},

        {"description", onEdge("neighbor 203.0.113.0 description backup")},
        {"soft reconfiguration",
         onEdge("address-family ipv4 unicast\n  neighbor 203.0.113.0 soft-reconfiguration inbound")},
        {"neighbour's changes logged", onEdge("bgp log-neighbor-changes")},
        {"list that nothing uses", {"office", {{"hq", "ip prefix-list SPARE seq 5 permit 10.7.0.0/16"}}}},
        {"filter used before it is defined",
         {"office",
          {{"isp-b", "router bgp 64502\n address-family ipv4 unicast\n  neighbor 203.0.113.1 route-map ALL out\nexit\n"
                     "route-map ALL permit 10"}}}},
        {"filter renamed",
         {"office",
          {{"edge", "no ip prefix-list OWN\nroute-map EXPORT permit 10\n match ip address prefix-list OURS\nexit\n"
                    "ip prefix-list OURS seq 10 permit 10.10.0.0/24"}}}},
        {"entry renumbered",
         {"office",
          {{"hq",
            "no ip prefix-list SENT seq 10 permit 10.20.0.0/24\nip prefix-list SENT seq 20 permit 10.20.0.0/24"}}}},
        {"clause renumbered",
         {"office", {{"edge", "no route-map FROM-B permit 10\nroute-map FROM-B permit 30\n set local-preference 50"}}}},
        {"retransmit interval", onBothEndsOfOspfLink("ip ospf retransmit-interval 6")},
        {"bounce that changes nothing", onEdge("neighbor 203.0.113.0 shutdown\n no neighbor 203.0.113.0 shutdown")},
    };
    return all;
}

QStringList orderIn(const Json &report)
{
    QStringList nodes;
    for (const JsonView device : JsonView(report)["devices"].items())
        nodes << device["node"].text();
    return nodes;
}

} // namespace

/// What a review shows of the way from one version to the other.
class WatchTest : public QObject
{
    Q_OBJECT

    struct Run {
        std::unique_ptr<MergedChange> trial;
        std::unique_ptr<QProcess> process;
    };
    std::map<size_t, Run> m_runs;

private slots:
    void shows_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t i = 0; i < cases().size(); ++i)
            QTest::newRow(cases()[i].name) << i;
    }

    void shows()
    {
        QFETCH(size_t, index);
        // A review mostly waits for FRR, so the next few run meanwhile.
        const size_t ahead = QCoreApplication::arguments().size() > 2 ? 1 : 3;
        for (size_t i = index; i < std::min(index + ahead, cases().size()); ++i) {
            if (Run &run = m_runs[i]; !run.trial) {
                run.trial = std::make_unique<MergedChange>(cases()[i].change);
                run.process = run.trial->startReview();
            }
        }
        const auto run = m_runs.extract(index);
        const Finished finished = Project::finish(*run.mapped().process);
        const Case &one = cases()[index];
        const Json report = run.mapped().trial->report();
        if (qEnvironmentVariableIsSet("LABGATE_SHOW_OUTPUT"))
            qInfo().noquote() << finished.all();
        // The soak run compares these between runs.
        qInfo().noquote() << "ids:" << idsIn(report);
        VERIFY_EXIT(finished, one.harm.isEmpty() ? 0 : 1);
        QVERIFY2(JsonView(report)["error"].value().is_null(), qPrintable(finished.all()));
        QVERIFY(!finished.all().contains("tulip") && !compactJson(report).contains("tulip"));
        QVERIFY2(!finished.all().contains("does not restore"), qPrintable(finished.all()));
        if (one.harm.isEmpty()) {
            QCOMPARE(summariesIn(report), QStringList());
            return;
        }
        const QStringList harm = summariesAt(report, "during_change").filter(one.harm);
        QVERIFY2(!harm.isEmpty(), qPrintable(finished.all()));
        VERIFY_CONTAINS(harm.front().section("Caused on", 1), one.command);
        QVERIFY2(!summariesAt(report, "during_rollback").isEmpty(), qPrintable(finished.all()));
        for (const JsonView difference : JsonView(report)["differences"].items()) {
            QVERIFY2(difference["caused_by"].exists() || difference["effect"].text() != u"lost",
                     qPrintable(difference["summary"].text()));
        }
    }

    void tellsAChangeBoardInOneLine()
    {
        const MergedChange trial(onEdge("neighbor 203.0.113.0 description backup"));
        VERIFY_EXIT(trial.review(), 0);
        for (const char *file : {"review.html", "review.md", "review.json"})
            VERIFY_CONTAINS(
                QString::fromUtf8(contentOf(trial.path("labs/clab-office/review/") + QString::fromLatin1(file))),
                "no session resets; no packet lost");
    }

    void doesNotCallAnIntendedOutageHarmless()
    {
        const MergedChange trial({"office", {{"hq", "ip route 10.20.0.80/32 blackhole"}}});
        VERIFY_CONTAINS(trial.review().all(), "no packet lost except traffic that stays cut off");
        QCOMPARE(summariesAt(trial.report(), "during_change"), QStringList());
    }

    void keepsTheOrderOfLinesUnlessItDoesHarm()
    {
        const QByteArray list = "ip prefix-list SPARE seq 5 permit 10.7.0.0/16\n";
        const MergedChange kept({"triangle", {{"d", "interface eth1\n description to a\nexit\n" + list}}});
        VERIFY_EXIT(kept.review(), 0);
        QVERIFY(kept.shipped(0, "commands").front().startsWith("interface eth1"));
        QVERIFY(kept.shipped(0, "moves").isEmpty());

        const MergedChange moved(
            {"walls", {{"middle", "no ip route 192.168.2.0/24 10.0.2.1\nip route 192.168.2.0/25 10.0.2.1"}}});
        VERIFY_CONTAINS(moved.review().all(), "How they differ from your lines for middle");
        QVERIFY(moved.shipped(0, "commands").front().startsWith("ip route 192.168.2.0/25"));
        QCOMPARE(summariesAt(moved.report(), "during_change"), QStringList());
    }

    void choosesAnOrderOfRoutersWithoutALoop_data()
    {
        QTest::addColumn<QByteArray>("onA");
        QTest::addColumn<QByteArray>("onB");
        QTest::addColumn<QStringList>("order");
        QTest::newRow("a first") << aGoesDirect << bGoesByA << QStringList{"a", "b"};
        QTest::newRow("b first") << aGoesByB << bGoesDirect << QStringList{"b", "a"};
    }

    void choosesAnOrderOfRoutersWithoutALoop()
    {
        QFETCH(QByteArray, onA);
        QFETCH(QByteArray, onB);
        QFETCH(QStringList, order);
        const MergedChange trial({"triangle", {{"a", onA}, {"b", onB}}});
        const Finished reviewed = trial.review();
        QVERIFY2(!reviewed.all().contains("Caused on"), qPrintable(reviewed.all()));
        QCOMPARE(orderIn(trial.report()), order);
        const Finished shipped = trial.ship();
        VERIFY_EXIT(shipped, 0);
        VERIFY_CONTAINS(shipped.all().section("  " + order[0] + " (lab", 1), "  " + order[1] + " (lab");
        const QDir results(trial.path("results"));
        const QString run =
            results.filePath(results.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks).value(0));
        const Json result = *parseJson(contentOf(run + "/test-cases/ship-routers-routers/result.json"));
        QStringList changed;
        for (const JsonView command : JsonView(result)["command_executions"].items()) {
            if (command["command"].text().contains("no ip route"))
                changed << command["device"].text();
        }
        QCOMPARE(changed, order);
    }

    void shipsFirewallsAndRoutersInTurn()
    {
        // The port is closed on the outer firewall before it is opened on the inner one.
        const MergedChange trial({"walls",
                                  {{"inner", rejecting("24")},
                                   {"middle", "interface eth1\n description inner"},
                                   {"outer", rejecting("22, 23")}}});
        const Finished reviewed = trial.review();
        QVERIFY2(!reviewed.all().contains("Caused on"), qPrintable(reviewed.all()));
        QCOMPARE(orderIn(trial.report()), (QStringList{"middle", "outer", "inner"}));
        VERIFY_EXIT(trial.ship(), 0);
    }

    void waitsForADrainBeforeItShutsTheLink()
    {
        const MergedChange trial({"triangle",
                                  {{"a", "interface eth3\n ip ospf cost 60000"},
                                   {"d", "interface eth1\n ip ospf cost 60000\n ip ospf passive"}}});
        VERIFY_CONTAINS(trial.review().all(), "ip ospf cost 60000\n  ! wait ");
        QCOMPARE(trial.shipped(1, "stages").size(), 2);
        const Finished shipped = trial.ship();
        VERIFY_EXIT(shipped, 0);
        VERIFY_CONTAINS(shipped.all(), "ip ospf passive");
    }

    void failsIfTheRollbackDoesNotRestore()
    {
        // FRR can set this flag and clear it, but never again leave it unset.
        const MergedChange trial({"triangle", {{"a", "interface eth2\n multicast"}}});
        const Finished reviewed = trial.review();
        VERIFY_EXIT(reviewed, 1);
        VERIFY_CONTAINS(reviewed.all(), "The rollback does not restore a");
        const Finished signedOff = trial.review({"--intended", idsIn(trial.report()), "--sign-off", "ops"});
        VERIFY_CONTAINS(signedOff.all(), "cannot be signed off");
    }

    void showsThePeerOnlyTheNewEntryOfALongList()
    {
        const auto config = [](const QByteArray &first) {
            QByteArray text = first;
            for (int i = 0; i < 299; ++i)
                text += QString("ip prefix-list SENT permit 10.%1.%2.0/24\n").arg(100 + i / 250).arg(i % 250).toUtf8();
            return text + "ip prefix-list SENT permit 10.20.0.0/24\n";
        };
        const Office office;
        const QByteArray entry = "ip prefix-list SENT seq 10 permit 10.20.0.0/24\n";
        const QByteArray routes = "ip route 10.21.0.0/24 blackhole\nip route 10.22.0.0/24 blackhole\n";
        office.put("configs/hq.conf",
                   office.edited("configs/hq.conf", "  network", "  redistribute static\n  network"));
        office.put("new/frr/hq.conf", office.edited("configs/hq.conf", entry,
                                                    routes + config("ip prefix-list SENT permit 10.21.0.0/24\n")));
        office.put("configs/hq.conf", office.edited("configs/hq.conf", entry, routes + config({})));
        const Finished reviewed =
            office.run({"review", "topology.yaml", "--candidate-config", "new", "--candidate-replace"});
        VERIFY_EXIT(reviewed, 1);
        const Json report = office.report();
        for (const char *timeline : {"change_timeline", "rollback_timeline"}) {
            QStringList moves;
            for (const JsonView step : JsonView(report)[QString::fromLatin1(timeline)]["steps"].items())
                moves += step["moves"].texts();
            QVERIFY2(!moves.isEmpty() && moves.filter("10.21.0.0/24") == moves, qPrintable(moves.join('\n')));
        }
        QVERIFY2(!reviewed.all().contains("Caused on"), qPrintable(reviewed.all()));
    }

    void turnsBfdOnAtBothEnds()
    {
        const MergedChange change(onBothEndsOfOspfLink("ip ospf bfd"));
        VERIFY_EXIT(change.review(), 1);
        QCOMPARE(summariesAt(change.report(), "after_change"), QStringList{"The BFD session between a and d is up"});
    }

    void probesAStubAtAPrefixThatIsAccepted()
    {
        const MergedChange change({"unseen", {{"border", "ip route 100.64.1.1/32 blackhole"}}});
        // The filter stops the stub's first prefix.
        QByteArray topology = change.edited("topology.yaml", "announce: [", "announce: [100.64.0.0/24, ");
        change.put("topology.yaml", topology.replace("100.64.9.0/24", "100.64.0.0/24"));
        VERIFY_CONTAINS(change.review().all(), "Lost ping for 4 pairs, such as border → isp");
    }

    void cannotWatchAChangeOfWiring()
    {
        const Office office;
        office.commit();
        office.put("topology.yaml", office.edited("topology.yaml", "10.20.255.1/31]}", "10.20.255.1/31], mtu: 9000}"));
        office.put("configs/hq.conf", office.edited("configs/hq.conf", "10.255.0.20", "10.255.0.21"));
        VERIFY_CONTAINS(office.run({"review", "topology.yaml", "--against", "HEAD"}).all(),
                        "What happens while the commands are sent to hq cannot be observed");
    }
};

QTEST_GUILESS_MAIN(WatchTest)
#include "tst_review_watch.moc"
