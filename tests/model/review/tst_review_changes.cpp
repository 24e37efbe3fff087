#include "Office.h"

#include <QTest>

using namespace labgate;
using namespace labgate::test;

namespace {

enum class Way { Merged, MergedCopy, Replaced, Committed };

struct Case {
    const char *name;
    Way way;
    /// A node's config, or the topology.
    QString file;
    /// Ignored for lines that are merged in.
    QByteArray old;
    QByteArray now;
    /// Part of the summary that must show it; empty for a harmless change.
    QString shown;
};

const std::vector<Case> &cases()
{
    using enum Way;
    static const std::vector<Case> all{
        {"route leak",
         Merged,
         "edge.conf",
         {},
         "route-map EXPORT permit 20",
         "Now advertised by edge to isp-a and isp-b"},
        {"wrong local preference",
         Merged,
         "edge.conf",
         {},
         "route-map FROM-B permit 10\n set local-preference 500",
         "10.20.0.0/24 on edge moved from isp-a to isp-b"},
        {"lost default route", Replaced, "isp-a.conf", "  neighbor 198.51.100.1 default-originate\n", "",
         "edge lost the route to 0.0.0.0/0"},
        {"shadowed firewall rule", Replaced, "fw.nft", "\t\ttcp dport 443",
         "\t\ttcp dport 1-1024 drop\n\t\ttcp dport 443", "Lost tcp 443 for pc → server"},
        {"firewall rule moved out of reach", Replaced, "fw.nft",
         "\t\tip saddr 10.66.0.0/16 drop\n\t\tip protocol icmp accept\n",
         "\t\tip protocol icmp accept\n\t\tip saddr 10.66.0.0/16 drop\n", "the rules are in another order"},
        {"firewall opened", Committed, "fw.nft", "policy drop", "policy accept", "Opened tcp 9999"},
        {"name service blocked", Committed, "fw.nft", "udp dport 53", "udp dport 35", "udp 53 yes → no"},
        {"lost redundancy",
         Merged,
         "edge.conf",
         {},
         "router bgp 65010\n neighbor 203.0.113.0 shutdown",
         "The BGP session between edge and isp-b is down"},
        {"backup filtered", Replaced, "edge.conf", "route-map FROM-B permit 10", "route-map FROM-B deny 10",
         "No longer learned by edge from isp-b: 10.20.0.0/24"},
        {"floating static route removed",
         Merged,
         "hq.conf",
         {},
         "no ip route 10.10.0.0/24 203.0.113.2 250",
         "hq lost the route to 10.10.0.0/24 (standby)"},
        {"MTU mismatch", Committed, "topology.yaml", "10.20.255.1/31]}", "10.20.255.1/31], mtu: [1500, 1400]}",
         "Lost full-size ping"},
        {"misspelt prefix list", Replaced, "edge.conf", "address prefix-list OWN", "address prefix-list 0WN",
         "lost the route to 10.10.0.0/24"},
        {"wrong prefix length", Committed, "hq.conf", "permit 10.20.0.0/24", "permit 10.20.0.0/25",
         "lost the route to 10.20.0.0/24"},
        {"bogon filter removed",
         Merged,
         "edge.conf",
         {},
         "no route-map FROM-A deny 5",
         "edge gained a route to 192.168.7.0/24"},
        {"wrong remote AS", Replaced, "hq.conf", "remote-as 64502", "remote-as 64520",
         "The BGP session between hq and isp-b is down"},
        {"black hole", Merged, "hq.conf", {}, "ip route 10.20.0.80/32 blackhole", "Lost ping"},
        {"forwarding loop", Merged, "isp-a.conf", {}, "ip route 10.20.0.0/24 198.51.100.1", "it loops"},
        {"hijack",
         Merged,
         "isp-b.conf",
         {},
         "router bgp 64502\n no bgp network import-check\n address-family ipv4 unicast\n  network 10.20.0.0/25",
         "gained a route to 10.20.0.0/25"},
        {"no-export added",
         Merged,
         "edge.conf",
         {},
         "route-map EXPORT permit 10\n set community no-export",
         "communities none → no-export"},
        {"prepending",
         Merged,
         "edge.conf",
         {},
         "route-map EXPORT permit 10\n set as-path prepend 65010 65010",
         "AS path"},
        {"interface shut", Merged, "edge.conf", {}, "interface eth3\n shutdown", "edge:eth3 has state up → down"},
        {"prefix limit too low",
         Merged,
         "edge.conf",
         {},
         "router bgp 65010\n address-family ipv4 unicast\n  neighbor 198.51.100.0 maximum-prefix 2",
         "The BGP session between edge and isp-a is down"},
        {"forwarding switched off", Merged, "hq.conf", {}, "no ip forwarding", "Lost ping"},
        {"link removed", Committed, "topology.yaml",
         "  - {endpoints: [\"isp-b:eth2\", \"hq:eth2\"], ipv4: [203.0.113.2/31, 203.0.113.3/31]}\n", "",
         "The interface hq:eth2 is gone"},
        {"harm that waits for a restart", Replaced, "isp-b.conf", " no bgp ebgp-requires-policy\n", "", "isp-b"},
        {"entry repeated to move it",
         Merged,
         "edge.conf",
         {},
         "ip prefix-list OWN seq 5 permit 10.10.0.0/24",
         "FRR on edge discards an entry that repeats another of its list: ip prefix-list OWN seq 5"},
        {"entry repeated in a whole config", Replaced, "edge.conf", "route-map FROM-A deny 5",
         "ip prefix-list OWN seq 5 permit 10.10.0.0/24\nroute-map FROM-A deny 5", "FRR on edge discards an entry"},

        {"harmless value changed in a copy that is merged", MergedCopy, "edge.conf", "delay-timer 1", "delay-timer 2"},
        {"entry restated without a number", Merged, "edge.conf", {}, "ip prefix-list OWN permit 10.10.0.0/24"},
        {"comments", Committed, "edge.conf", "!\n", "! Reviewed.\n"},
        {"comments and layout in the topology", Committed, "topology.yaml", "links:\n", "\n# The cables.\nlinks:\n"},
        {"reordered neighbours", Replaced, "hq.conf",
         " neighbor 198.51.100.2 remote-as 64501\n neighbor 203.0.113.2 remote-as 64502\n",
         " neighbor 203.0.113.2 remote-as 64502\n neighbor 198.51.100.2 remote-as 64501\n"},
        {"renamed route map", Committed, "edge.conf", "EXPORT", "TO-PROVIDERS"},
        {"renamed prefix list", Replaced, "hq.conf", "SENT", "HEADQUARTERS"},
        {"renumbered clause", Replaced, "edge.conf", "FROM-A permit 10", "FROM-A permit 100"},
        {"descriptions",
         Merged,
         "edge.conf",
         {},
         "interface eth2\n description uplink\nrouter bgp 65010\n neighbor 203.0.113.0 description backup"},
        {"logging", Merged, "hq.conf", {}, "log timestamp precision 3\nrouter bgp 65020\n bgp log-neighbor-changes"},
        {"unused prefix list", Merged, "hq.conf", {}, "ip prefix-list LATER seq 5 permit 10.30.0.0/16"},
        {"reordered firewall rules", Replaced, "fw.nft", "\t\ttcp dport 443 accept\n\t\tudp dport 53 accept\n",
         "\t\tudp dport 53 accept\n\t\ttcp dport 443 accept\n"},
        {"firewall counters and comments", Committed, "fw.nft", "443 accept", "443 counter accept comment \"web\""},
    };
    return all;
}

std::unique_ptr<QProcess> startReview(const Office &office, const Case &change)
{
    const QString own = change.file == u"topology.yaml" ? change.file : "configs/" + change.file;
    const QString candidate = (change.file.endsWith(".nft") ? QString("new/nft/") : QString("new/frr/")) + change.file;
    QStringList words{"review", "topology.yaml", "--details"};
    if (change.way == Way::Committed) {
        office.commit();
        office.put(own, office.edited(own, change.old, change.now));
        return office.start(words << "--against"
                                  << "HEAD");
    }
    office.put(candidate, change.way == Way::Merged ? change.now + '\n' : office.edited(own, change.old, change.now));
    if (change.way == Way::Replaced)
        words << "--candidate-replace";
    return office.start(words << "--candidate-config"
                              << "new");
}

} // namespace

/// Changes to a lab that has no checks: each harmful one must show, and no harmless one may.
class ChangesTest : public QObject
{
    Q_OBJECT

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
        const size_t ahead = QCoreApplication::arguments().size() > 1 ? 1 : 4;
        for (size_t i = index; i < std::min(index + ahead, cases().size()); ++i) {
            if (Run &run = m_runs[i]; !run.process)
                run.process = startReview(run.office, cases()[i]);
        }
        const auto run = m_runs.extract(index);
        const Finished finished = Project::finish(*run.mapped().process);
        if (qEnvironmentVariableIsSet("LABGATE_SHOW_OUTPUT"))
            qInfo().noquote() << finished.all();
        const QString shown = cases()[index].shown;
        VERIFY_EXIT(finished, shown.isEmpty() ? 0 : 1);
        const Json report = run.mapped().office.report();
        QVERIFY2(JsonView(report)["error"].value().is_null(), qPrintable(finished.all()));
        QVERIFY(!JsonView(report)["files"].items().empty());
        if (shown.isEmpty())
            QCOMPARE(summariesIn(report), QStringList());
        else
            VERIFY_CONTAINS(summariesIn(report).join('\n'), shown);
        QVERIFY2(!finished.all().contains("does not restore"), qPrintable(finished.all()));
        QVERIFY(!finished.all().contains("tulip"));
    }

    void setsAsideATieThatANewRouterIdBreaksTheOtherWay()
    {
        const Office office;
        VERIFY_EXIT(
            Project::finish(*startReview(office, {{}, Way::Committed, "isp-a.conf", "10.255.0.1\n", "10.255.0.3\n"})),
            1);
        const QStringList summaries = summariesIn(office.report());
        QCOMPARE(summaries.size(), 2);
        QCOMPARE(summaries.filter("sessions reset: BGP edge – isp-a"), summaries);
    }

private:
    struct Run {
        Office office;
        std::unique_ptr<QProcess> process;
    };
    std::map<size_t, Run> m_runs;
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "tst_review_changes.moc"
