#include "MergedChange.h"

#include <QTest>

using namespace labgate;
using namespace labgate::test;

namespace {

Change onBorder(const QByteArray &lines)
{
    return {"unseen", {{"border", lines}}};
}

} // namespace

/// What a review says of lines that none of the network's own routes and packets meets.
class GapsTest : public QObject
{
    Q_OBJECT

private slots:
    void triesAClauseWithRoutesOfItsOwn_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("fate");
        const auto row = [](const char *name, const QByteArray &lines, const QString &fate) {
            QTest::newRow(name) << lines << fate;
        };
        row("community", "route-map FROM-ISP permit 20\n set local-preference 70", "local preference 80 → 70");
        row("AS path", "bgp as-path access-list PATHS seq 15 deny _64777_",
            "border and core lost the route to 44.128.");
        row("access list", "access-list SMALL seq 20 permit 100.64.10.0/24", "lost the route to 100.64.10.0/24");
        row("IPv6", "ipv6 prefix-list BOGONS6 seq 20 permit 2001:2::/48 le 128",
            "border lost the route to 2001:2::/48");
        row("outbound", "ip prefix-list OWN seq 20 permit 10.61.0.0/24", "advertised by border to isp: 10.61.0.0/24");
        row("new clause", "route-map TO-CORE permit 5\n match community CHEAP\n set metric 5", "MED 0 → 5");
    }

    void triesAClauseWithRoutesOfItsOwn()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, fate);
        const MergedChange change(onBorder(lines));
        VERIFY_EXIT(change.review(), 1);
        const QStringList tried = summariesAt(change.report(), "with_trial_routes");
        VERIFY_CONTAINS(tried.join('\n'), fate);
        QCOMPARE(summariesIn(change.report()), tried);
    }

    void saysWhatItCouldNotObserve_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QByteArray &lines, const QString &reason) {
            QTest::newRow(name) << lines << reason;
        };
        row("filter of a peer that is down", "route-map FROM-PEER permit 10\n set local-preference 160",
            "the session is not up");
        row("setting of that peer", "router bgp 65000\n neighbor 192.0.2.9 timers 10 30", "the session is not up");
        row("route target", "router bgp 65000\n address-family l2vpn evpn\n  vni 100\n   route-target import 65000:200",
            "no device has the VNI");
        row("unknown line", "router bgp 65000\n bgp dampening", "nothing that a review compares depends on it");
        row("undefined list", "route-map TO-CORE deny 5\n match ip address prefix-list NOSUCH",
            "nothing of that name is defined");
    }

    void saysWhatItCouldNotObserve()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, reason);
        const MergedChange change(onBorder(lines));
        VERIFY_EXIT(change.review(), 1);
        const QStringList summaries = summariesIn(change.report());
        QCOMPARE(summaries.filter("Not observed on border"), summaries);
        VERIFY_CONTAINS(summaries.join('\n'), reason);
    }

    void passesOnceTheGapIsMarked()
    {
        const MergedChange change(onBorder("ip prefix-list STATICS seq 20 permit 10.51.0.0/24"));
        VERIFY_EXIT(change.review(), 1);
        const Json report = change.report();
        QCOMPARE(JsonView(report)["untested"].items().at(0)["clause"].text(),
                 "ip prefix-list STATICS seq 20 permit 10.51.0.0/24");
        VERIFY_EXIT(change.review({"--intended", idsIn(change.report())}), 0);
    }

    void needsNoRouteForAMapThatNothingUses()
    {
        VERIFY_EXIT(MergedChange(onBorder("route-map SPARE permit 5\n set metric 5")).review(), 0);
    }

    void countsWhichFirewallRulesTheProbesMet()
    {
        const MergedChange change({"walls",
                                   {{"inner", "flush ruleset\ntable inet filter { chain forward {\n"
                                              "type filter hook forward priority 0;\n"
                                              "tcp dport {22, 25} reject;\nip saddr 192.0.2.0/24 drop; }; }"}}});
        VERIFY_EXIT(change.review(), 1);
        const QStringList unobserved = summariesIn(change.report()).filter("Not observed on inner");
        VERIFY_CONTAINS(unobserved.join('\n'), "'ip saddr 192.0.2.0/24 drop' (no probe was seen to match it)");
        QCOMPARE(unobserved.filter("dport"), QStringList());
    }

    void makesNoNoise_data()
    {
        QTest::addColumn<QString>("lab");
        QTest::addColumn<QString>("router");
        QTest::newRow("no router ids") << "router-ids" << "north";
        QTest::newRow("router advertisements") << "advertisements" << "server";
    }

    void makesNoNoise()
    {
        QFETCH(QString, lab);
        QFETCH(QString, router);
        const MergedChange change({lab, {{router, "interface eth1\n description reviewed"}}}, "noise");
        for (int round = 0; round < 2; ++round)
            VERIFY_EXIT(change.review(), 0);
    }
};

QTEST_GUILESS_MAIN(GapsTest)
#include "tst_review_gaps.moc"
