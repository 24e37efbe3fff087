#include "Office.h"
#include "engine/AllKinds.h"
#include "review/Review.h"
#include "review/signoff/Marks.h"

#include <QDir>
#include <QTest>

using namespace labgate;
using namespace labgate::test;

namespace {

const QStringList reviewNew{"review", "topology.yaml", "--candidate-config", "new"};
const QByteArray preferB = "route-map FROM-B permit 10\n set local-preference 500\n";

/// Two rows of routers in which each is linked to both of the next row, so that ties and equal costs abound.
QByteArray ladder(int rungs)
{
    QString nodes = "  - {name: h0, type: host}\n  - {name: h1, type: host}\n";
    QString links =
        "  - {endpoints: ['h0:eth1', 'r0:eth9'], ipv4: [10.1.0.2/24, 10.1.0.1/24]}\n" +
        QString("  - {endpoints: ['h1:eth1', 'r%1:eth9'], ipv4: [10.2.0.2/24, 10.2.0.1/24]}\n").arg(2 * rungs - 1);
    for (int i = 0; i < 2 * rungs; ++i) {
        QString config = QString("router bgp %1\\n no bgp ebgp-requires-policy\\n coalesce-time 0\\n").arg(65000 + i);
        if (i % 2 == 0)
            config += " bgp bestpath as-path multipath-relax\\n";
        for (int port = i < 2 ? 2 : 0; port < (i / 2 == rungs - 1 ? 2 : 4); ++port) {
            const int low = port < 2 ? i / 2 * 2 - 2 + port : i;
            const int side = port < 2 ? i % 2 : port - 2;
            config += QString(" neighbor 10.0.%1.%2 remote-as external\\n").arg(low).arg(2 * side + (port < 2 ? 0 : 1));
            if (port >= 2)
                links += QString("  - {endpoints: ['r%1:eth%2', 'r%3:eth%4'], ipv4: [10.0.%1.%5/31, 10.0.%1.%6/31]}\n")
                             .arg(i)
                             .arg(port)
                             .arg(i / 2 * 2 + 2 + side)
                             .arg(i % 2)
                             .arg(2 * side)
                             .arg(2 * side + 1);
        }
        nodes +=
            QString("  - {name: r%1, type: frr, router_id: 10.255.0.%2, config: \"%3 address-family ipv4 unicast\\n"
                    "  redistribute connected\\n\"}\n")
                .arg(i)
                .arg(i + 1)
                .arg(config);
    }
    return QString("name: ladder\nnodes:\n" + nodes + "links:\n" + links).toUtf8();
}

const QByteArray triangle = R"(name: triangle
nodes:
  - {name: a, type: frr, asn: 1, router_id: 10.255.0.1, networks: [10.255.0.1/32],
     bgp: {neighbors: [{peer: b, remote_as: 2}, {peer: c, remote_as: 3}]}}
  - {name: b, type: frr, asn: 2, router_id: 10.255.0.2, networks: [10.255.0.2/32],
     bgp: {neighbors: [{peer: a, remote_as: 1}, {peer: c, remote_as: 3}]}}
  - {name: c, type: frr, asn: 3, router_id: 10.255.0.3, networks: [10.255.0.3/32],
     bgp: {neighbors: [{peer: a, remote_as: 1}, {peer: b, remote_as: 2}]}}
links:
  - endpoints: ['a:eth1', 'b:eth1']
  - endpoints: ['a:eth2', 'c:eth1']
  - endpoints: ['b:eth2', 'c:eth2']
tests:
  - {name: direct, kind: invariant, type: path, node: a, dst: 10.255.0.3, avoid: b}
)";

} // namespace

class VerbTest : public QObject
{
    Q_OBJECT

private slots:
    void unchangedLabWithEqualCostPathsShowsNoDifference()
    {
        Office office;
        office.put("topology.yaml", ladder(3));
        office.commit();
        office.put("new/frr/r2.conf", "interface eth0\n description west\n");
        const int rounds = std::max(1, qEnvironmentVariableIntValue("LABGATE_SOAK_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            const auto applied = office.start(reviewNew + QStringList{"--out", "applied", "--details"});
            VERIFY_EXIT(office.run({"review", "topology.yaml", "--against", "HEAD", "--details"}), 0);
            VERIFY_EXIT(Project::finish(*applied), 0);
        }
        // The same lab does show the loss of one equal-cost path.
        office.put("new/frr/r2.conf", "router bgp 65002\n no bgp bestpath as-path multipath-relax\n");
        VERIFY_EXIT(office.run(reviewNew), 1);
        VERIFY_CONTAINS(summariesIn(office.report("ladder")).join('\n'), "on r2 moved from r0, r1, r4, r5 to r0");
    }

    void marksSignOffAndShipping()
    {
        // The unprivileged user has no home in which to make a key.
        qputenv("LABGATE_PARAMETERS_KEY", "ours");
        Office office;
        office.put("new/frr/edge.conf",
                   preferB + "router bgp 65010\n neighbor SPARE peer-group\n neighbor SPARE password tulip-43\n");
        office.put("new/frr/isp-a.conf", "interface eth1\n description <img src=x>\n");
        office.put("new/nft/fw.nft", "add rule inet filter forward tcp dport 22 accept\n");
        const Finished refused = office.run(reviewNew + QStringList{"--sign-off", "ops"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.errors, "cannot be signed off");
        QVERIFY(!QFile::exists(office.path("changes")));

        const QStringList marking{
            "--intended", idsIn(office.report()), "--note", "<script>alert(1)</script> @all", "--sign-off", "ops"};
        VERIFY_EXIT(office.run(reviewNew + marking), 0);
        const QString page = QString::fromUtf8(contentOf(office.path("labs/clab-office/review/review.html")));
        QVERIFY(page.contains("&lt;script&gt;alert(1)"));
        QVERIFY(page.contains("set local-preference 500"));
        QVERIFY(page.contains("description &lt;img src=x&gt;"));
        QVERIFY(!page.contains("<script") && !page.contains("<img") && !page.contains("tulip"));
        for (const char *name : {"review.md", "review.json"})
            QVERIFY(!contentOf(office.path("labs/clab-office/review/") + QLatin1String(name)).contains("tulip"));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(office.path("labs/clab-office/review/review.md"))), "\\<script\\>");

        // The file of marks names the change.
        const auto again = office.start({"review", "topology.yaml", "--require-sign-off"});
        VERIFY_EXIT(office.run({"up", "topology.yaml"}), 0);
        VERIFY_EXIT(Project::finish(*again), 0);
        const QString folder = "changes/" + QDir(office.path("changes")).entryList({"office-*"}).value(0);
        QCOMPARE(QProcess::execute("grep", {"-r", "tulip", office.path(folder)}), 1);
        const QStringList ship{"plan",
                               "run",
                               "--plan",
                               folder + "/plan.yaml",
                               "--parameters-dir",
                               folder + "/parameters",
                               "--lab",
                               "office",
                               "--mode",
                               "testing",
                               "--apply"};
        const auto configure = [&](const QString &node, const QString &line) {
            return office.run({"exec", "office", node, "vtysh", "-c", "configure", "-c", line});
        };
        const auto isShipped = [&] {
            return office.run({"vty", "office", "edge", "show running-config"}).output.contains("local-preference 500");
        };

        VERIFY_EXIT(configure("isp-a", "ip prefix-list DRIFT seq 5 permit 10.0.0.0/8"), 0);
        const Finished drifted = office.run(ship);
        QVERIFY2(drifted.exitCode != 0, qPrintable(drifted.all()));
        VERIFY_CONTAINS(drifted.all(), "drifted");
        VERIFY_CONTAINS(drifted.all(), "+ ip prefix-list DRIFT seq 5 permit 10.0.0.0/8");
        QVERIFY(!isShipped());
        VERIFY_EXIT(configure("isp-a", "no ip prefix-list DRIFT"), 0);

        VERIFY_EXIT(office.run({"exec", "office", "fw", "nft", "add", "table", "ip", "drift"}), 0);
        QVERIFY(office.run(ship).exitCode != 0);
        QVERIFY(!isShipped());
        VERIFY_EXIT(office.run({"exec", "office", "fw", "nft", "delete", "table", "ip", "drift"}), 0);

        const Finished shipped = office.run(ship + QStringList{"--review"});
        VERIFY_EXIT(shipped, 0);
        QVERIFY(isShipped());
        VERIFY_CONTAINS(shipped.output, "10.20.0.0/24 on edge moved from isp-a to isp-b");
        VERIFY_CONTAINS(shipped.output, "added 'tcp dport 22 accept'");
        QVERIFY(!shipped.all().contains("tulip"));

        office.put("new/nft/fw.nft", "# For the operators.\nadd rule inet filter forward tcp dport 22 accept\n");
        const Finished stale = office.run({"review", "topology.yaml", "--require-sign-off"});
        VERIFY_EXIT(stale, 1);
        VERIFY_CONTAINS(stale.output, "void: its inputs have changed");
        VERIFY_CONTAINS(stale.output, "Every difference in behaviour is marked as intended");
    }

    void differencesBecomeChecksThatNoMarkExcuses()
    {
        Office office;
        office.put("new/frr/edge.conf", preferB + "no route-map FROM-A deny 5\nroute-map EXPORT permit 20\n"
                                                  "route-map EXPORT permit 10\n set community 1:2\n");
        office.put("new/frr/hq.conf",
                   "no ip route 10.10.0.0/24 203.0.113.2 250\ninterface lo\n ip address 10.7.7.7/32\n");
        office.put("new/nft/fw.nft", "insert rule inet filter forward tcp dport 443 counter drop\n");
        const QString path = office.path("topology.yaml");
        const review::Review found =
            review::runReview(*review::readProposal(path, {office.path("new")}, allKinds()), {}, {});
        QVERIFY2(!found.failure, qPrintable(found.failure.value_or(Error()).message));

        QString text = found.proposal.changed.text;
        for (const bool keepsAfter : {false, true}) {
            for (const review::Difference &difference : found.differences) {
                const YamlEdits edits = review::checksFor(difference, keepsAfter, readGateFile(text, path, allKinds()));
                QVERIFY2(!edits.empty(), qPrintable(difference.summary));
                text = patchYaml(text, edits)->text;
            }
        }
        office.put("topology.yaml", text.toUtf8());
        QStringList ids;
        for (const review::Difference &difference : found.differences)
            ids << difference.id;
        const Finished finished = office.run(reviewNew + QStringList{"--intended", ids.join(',')});
        VERIFY_EXIT(finished, 1);
        VERIFY_CONTAINS(finished.output, "Checks that newly fail");
        QVERIFY(!finished.output.contains("not yet marked"));
        const Json report = office.report();
        for (const JsonView verdict : JsonView(report)["verdicts"].items()) {
            const QString both = verdict["before"].text() + ' ' + verdict["after"].text();
            QVERIFY2(both == u"passed failed" || both == u"failed passed", qPrintable(verdict.text() + text));
        }
    }

    void aCheckThatIsRewrittenOrRemovedIsADifference()
    {
        Office office;
        const QByteArray lab = contentOf(office.path("topology.yaml")) + "tests:\n";
        const auto check = [](const QByteArray &name, const QByteArray &prefix) {
            return "  - {name: " + name + ", kind: route_prefix, src: edge, prefix: " + prefix + "}\n";
        };
        const QByteArray kept = check("kept", "10.20.0.0/24");
        office.put("topology.yaml", lab + kept + check("eased", "10.20.0.0/24") + check("gone", "10.20.0.0/24"));
        office.commit();
        office.put("topology.yaml", lab + kept + check("eased", "10.10.0.0/24"));
        // A hook of another repository must not lead the review away from this one.
        qputenv("GIT_DIR", QFile::encodeName(office.path("elsewhere/.git")));
        const Finished inHook = office.run({"review", "topology.yaml", "--against", "HEAD"});
        qunsetenv("GIT_DIR");
        VERIFY_EXIT(inHook, 1);
        const Json report = office.report();
        QCOMPARE(summariesIn(report), QStringList({"No longer checked: gone", "No longer checked as before: eased"}));
    }

    void aCopyThatLacksLinesIsRefusedUntilItsUseIsSaid()
    {
        Office office;
        office.put("topology.yaml", contentOf(office.path("topology.yaml")) +
                                        "tests: [{name: far, kind: route_prefix, src: edge, prefix: 10.20.0.0/24}]\n");
        office.put("new/frr/edge.conf", office.edited("configs/edge.conf", "  network 10.10.0.0/24\n", ""));
        for (const QString &verb : QStringList{"test", "review"}) {
            const QStringList words{verb, "topology.yaml", "--candidate-config", "new"};
            const Finished refused = office.run(words);
            VERIFY_EXIT(refused, 2);
            VERIFY_CONTAINS(refused.errors, "would keep them: network 10.10.0.0/24.");
            VERIFY_EXIT(office.run(words + QStringList{"--candidate-merge", "--candidate-replace"}), 2);
            VERIFY_EXIT(office.run(words + QStringList{"--candidate-merge"}), 0);
        }
        VERIFY_EXIT(office.run({"test", "topology.yaml", "--candidate-config", "new", "--candidate-merge"}), 0);
        VERIFY_EXIT(office.run({"replay", "labs/clab-office", "--verify-results"}), 0);

        office.put("secret/frr/edge.conf",
                   office.edited("configs/edge.conf", " neighbor 198.51.100.0 password tulip-42-secret\n", ""));
        const Finished masked = office.run({"test", "topology.yaml", "--candidate-config", "secret"});
        VERIFY_CONTAINS(masked.errors, "neighbor 198.51.100.0 password");
        QVERIFY(!masked.all().contains("tulip"));
        office.put("rule/nft/fw.nft", office.edited("configs/fw.nft", "\t\tudp dport 53 accept\n", ""));
        VERIFY_CONTAINS(office.run({"review", "topology.yaml", "--candidate-config", "rule"}).errors,
                        "udp dport 53 accept");
    }

    void complianceVerdictsAreCompared()
    {
        Office office;
        office.put("compliance/rules.yaml",
                   "version: 1\nselectors: [{name: frr, platform_filter: frr}]\ntests: "
                   "[{name: quiet, description: No command log, selectors: frr, must_not_contain: log commands}]\n");
        office.put("new/frr/hq.conf", "log commands\n");
        VERIFY_EXIT(office.run(reviewNew), 1);
        const Json report = office.report();
        QStringList blocking;
        for (const JsonView verdict : JsonView(report)["verdicts"].items()) {
            if (verdict["blocks"].isTrue())
                blocking << verdict["name"].text() + ' ' + verdict["before"].text();
        }
        QCOMPARE(blocking, QStringList{"quiet @ hq passed"});
        QCOMPARE(summariesIn(report), QStringList());
    }

    void sweepTellsWhichWeaknessesTheChangeAdds()
    {
        Office office;
        office.put("topology.yaml", triangle);
        // b stops passing routes between a and c, which matters only when their own link fails.
        office.put("new/frr/b.conf", "ip prefix-list OWN seq 5 permit 10.255.0.2/32\nrouter bgp 2\n"
                                     " address-family ipv4 unicast\n  neighbor 10.0.0.0 prefix-list OWN out\n");
        VERIFY_EXIT(office.run(reviewNew + QStringList{"--sweep"}), 1);
        const Json report = office.report("triangle");
        QCOMPARE(JsonView(report)["sweep"].items().size(), 6);
        for (const JsonView failure : JsonView(report)["sweep"].items()) {
            const bool isDirect = failure["failure"].text() == u"a:eth2<->c:eth1";
            const QStringList old =
                isDirect || failure["failure"].text() == u"c" ? QStringList{"check direct"} : QStringList();
            QCOMPARE(failure["before"].texts(), old);
            QCOMPARE(failure["after"].texts(), isDirect ? QStringList({"a → c", "c → a"}) + old : old);
        }
        VERIFY_CONTAINS(summariesIn(report).join('\n'),
                        "New weakness: a failure of a:eth2<->c:eth1 now affects a → c and c → a");
    }

    void aWeaknessBecomesAScenario()
    {
        Office office;
        const auto weak = [](const char *item) {
            return review::Row{{review::Area::Resilience, {}, QString::fromUtf8(item), "edge:eth2<->isp-a:eth1"},
                               review::Fact(),
                               review::Fact{{{"state", "affected"}}}};
        };
        const GateFile file = *loadGateFile(office.path("topology.yaml"), allKinds());
        const YamlEdits edits = review::checksFor(review::differenceOf({weak("pc → server")}), false, file);
        office.put("topology.yaml", patchYaml(file.text, edits)->text.toUtf8());
        office.put("new/frr/edge.conf", "router bgp 65010\n neighbor 203.0.113.0 shutdown\n");
        const auto weakened = office.start({"test", "topology.yaml", "--candidate-config", "new"});
        VERIFY_EXIT(office.run({"test", "topology.yaml"}), 0);
        VERIFY_EXIT(Project::finish(*weakened), 1);
    }

    void igpAndIpv6()
    {
        Office office;
        const QString port =
            "interface eth%1\\n ip ospf area 0\\n ip ospf network point-to-point\\n ip ospf hello-interval 1\\n"
            " ip ospf dead-interval 3\\n";
        const QString ospf = port.arg(1) + port.arg(2) +
                             "interface lo\\n ip ospf area 0\\nrouter ospf\\n"
                             " timers throttle lsa all 0\\n timers lsa min-arrival 0\\n";
        office.put("topology.yaml", QString(R"(name: igp
nodes:
  - {name: a, type: frr, router_id: 10.255.0.1, config: "%1ipv6 route 2001:db8:2::/64 2001:db8:1::2\n"}
  - {name: b, type: frr, router_id: 10.255.0.2, config: "%1"}
links:
  - {endpoints: ['a:eth1', 'b:eth1'], ipv6: ['2001:db8:1::1/64', '2001:db8:1::2/64']}
  - endpoints: ['a:eth2', 'b:eth2']
)")
                                        .arg(ospf)
                                        .toUtf8());
        office.put("new/frr/a.conf", "no ipv6 route 2001:db8:2::/64 2001:db8:1::2\ninterface eth2\n ip ospf passive\n");
        VERIFY_EXIT(office.run(reviewNew), 1);
        const QStringList summaries = summariesIn(office.report("igp"));
        VERIFY_CONTAINS(summaries.join('\n'), "The OSPF session between a and b is down");
        VERIFY_CONTAINS(summaries.join('\n'), "a lost the route to 2001:db8:2::/64");
        QCOMPARE(summaries.filter("After a restart"), QStringList());
    }

    void aStubDoesNotFollowTheChange()
    {
        Office office;
        office.put("topology.yaml", R"(name: edge
exclude: [agentx]
nodes:
  - {name: pc, type: host}
  - {name: r1, type: frr, config: r1.conf}
  - {name: isp, type: stub, asn: 64500, announce: [198.51.100.0/24]}
links:
  - {endpoints: ['pc:eth1', 'r1:eth1'], ipv4: [10.1.0.2/24, 10.1.0.1/24]}
  - {endpoints: ['r1:eth2', 'isp:eth1'], ipv4: [192.0.2.0/31, 192.0.2.1/31]}
)");
        office.put("r1.conf",
                   "agentx\nrouter bgp 65001\n no bgp ebgp-requires-policy\n neighbor 192.0.2.1 remote-as 64500\n"
                   " neighbor 192.0.2.1 password right-one\n address-family ipv4 unicast\n  network 10.1.0.0/24\n");
        office.commit();
        const QStringList review{"review", "topology.yaml", "--against", "HEAD", "--details"};
        office.put("r1.conf", office.edited("r1.conf", "agentx\n", "agentx\n! A comment.\n"));
        VERIFY_EXIT(office.run(review), 0);
        office.put(
            "r1.conf",
            office.edited("r1.conf", "right-one", "wrong-one").replace("agentx\n", "pbr table range 10000 20000\n"));
        VERIFY_EXIT(office.run(review), 1);
        const QStringList summaries = summariesIn(office.report("edge"));
        VERIFY_CONTAINS(summaries.join('\n'), "The BGP session between isp and r1 is down");
        VERIFY_CONTAINS(summaries.join('\n'), "Lost ping for 4 pairs, such as isp → pc");
        VERIFY_CONTAINS(summaries.join('\n'), "change to excluded lines on r1 cannot be observed");
        VERIFY_CONTAINS(summaries.join('\n'), "Not observed on r1, other protocols: 'pbr table range");
        QCOMPARE(summaries.filter("After a restart"), QStringList());
    }

    void overlay()
    {
        Office office;
        office.put("topology.yaml", contentOf(sourcePath("resources/examples/evpn-fabric/topology.yaml")));
        office.put("new/frr/leaf1.conf", "interface eth1\n description uplink\n");
        VERIFY_EXIT(office.run(reviewNew + QStringList{"--details"}), 0);
        office.put("new/frr/leaf1.conf", "router bgp 65100\n address-family l2vpn evpn\n  no advertise-all-vni\n");
        VERIFY_EXIT(office.run(reviewNew), 1);
        VERIFY_CONTAINS(summariesIn(office.report("evpn-fabric")).join('\n'), "Lost ping");
    }

    void aReviewThatCannotObserveFails()
    {
        Office office;
        office.put("new/frr/edge.conf", "route-map FROM-B permit 10\n set local-preferense 5\n");
        const Finished rejected = office.run(reviewNew);
        VERIFY_EXIT(rejected, 1);
        VERIFY_CONTAINS(rejected.errors, "new/frr/edge.conf:2");
        office.put("new/frr/edge.conf", "log timestamp precision 3\n");
        const Finished unsettled = office.run(reviewNew + QStringList{"--settle-timeout", "0.05", "--json"});
        VERIFY_EXIT(unsettled, 1);
        const Json printed = *parseJson(unsettled.output.toUtf8());
        QCOMPARE(JsonView(printed)["outcome"].text(), QString("error"));
        VERIFY_CONTAINS(JsonView(printed)["error"].text(), "did not settle");
    }

    void badUsage()
    {
        Office office;
        office.commit();
        office.put("new/frr/edge.conf", preferB);
        VERIFY_EXIT(office.run({"review", "topology.yaml"}), 2);
        VERIFY_EXIT(office.run({"review", "topology.yaml", "--against", ""}), 2);
        VERIFY_EXIT(office.run({"review", "topology.yaml", "--against", "--help-me"}), 2);
        VERIFY_EXIT(office.run(reviewNew + QStringList{"--against", "HEAD"}), 2);
        VERIFY_EXIT(office.run({"review", "topology.yaml", "--candidate-config", "nowhere"}), 2);
        office.put("topology.review.yaml", "version: 1\nchange: {candidate_config: new, replace: true}\n");
        VERIFY_CONTAINS(office.run(reviewNew).errors, "Add --candidate-replace");
    }
};

QTEST_GUILESS_MAIN(VerbTest)
#include "tst_review_verb.moc"
