#include "support/cli/Project.h"
#include "support/devices/Site.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace labgate;
using namespace labgate::test;

/// A twin that was imported from three FRR routers behind OpenSSH, and is then compared with them.
class CompareTest : public QObject
{
    Q_OBJECT

    Site m_site;

    Finished run(const QString &words)
    {
        QProcess process;
        process.setWorkingDirectory(m_site.path({}));
        process.start(QCoreApplication::applicationDirPath() + "/labgate", words.split(' '));
        process.closeWriteChannel();
        return Project::finish(process);
    }

    Finished compare(const QString &more = {})
    {
        return run("compare twin/topology.yaml --testbed testbed.yaml" + more);
    }

    void configure(const QString &router, const QString &lines)
    {
        const QString answer = m_site.apply(Change::Kind::Config, lines, router);
        QVERIFY2(!answer.startsWith("error") && !answer.startsWith("rejected"), qPrintable(answer));
    }

    QString routesOf(const QString &router) { return m_site.read("show ip route", router); }

private slots:
    void initTestCase()
    {
        for (const auto &[name, host] : {std::pair(QString("west"), 11), {"east", 12}, {"north", 13}})
            m_site.add(name, "frr", 22, {{"host", json(QString("192.168.77.%1").arg(host))}});
        m_site.save();
        for (const QString &router : QStringList{"west", "east", "north"})
            QTRY_COMPARE_WITH_TIMEOUT(routesOf(router).count("B>"), 2, 90'000);
        VERIFY_EXIT(run("import configs testbed.yaml --out twin"), 0);
    }

    void aTrueTwinAgreesLiveAndFromSavedOutput()
    {
        const Finished live = compare(" --save saved");
        VERIFY_EXIT(live, 0);
        static const QRegularExpression all(R"((\d\d) of \1 routes agree, and 12 of 12 session ends)");
        QVERIFY2(live.output.contains(all), qPrintable(live.output));
        VERIFY_CONTAINS(live.output, "no management network");
        VERIFY_CONTAINS(run("compare twin/topology.yaml --captures saved").output, all.match(live.output).captured());
        VERIFY_CONTAINS(compare(" --save saved").errors, "saved is not empty");
    }

    void savedOutputMayComeFromATerminal()
    {
        const QString path = m_site.path("saved/west/show_ip_route_vrf_all.json.txt");
        const QByteArray table = contentOf(path);
        QVERIFY(QFile::remove(path));
        const Finished missing = run("compare twin/topology.yaml --captures saved");
        VERIFY_EXIT(missing, 1);
        VERIFY_CONTAINS(missing.output, "but not all could be read");
        const QString copied = m_site.path("saved/west/Show IP route.json");
        putFile(copied,
                "\xef\xbb\xbfwest# show ip route json\r\n" + QByteArray(table).replace("\n", "\r\n") + "west# ");
        VERIFY_EXIT(run("compare twin/topology.yaml --captures saved"), 0);
        for (const QString &damaged : {copied, m_site.path("saved/west/show_interface_vrf_all.json.txt"),
                                       m_site.path("saved/west/show_bgp_vrf_default_ipv4_unicast_detail.json.txt")}) {
            const QByteArray whole = contentOf(damaged);
            for (const qsizetype size : {whole.size() / 2, qsizetype(0)}) {
                putFile(damaged, whole.left(size));
                VERIFY_CONTAINS(run("compare twin/topology.yaml --captures saved").output, "but not all could be read");
            }
            putFile(damaged, whole);
        }
        putFile(m_site.path("saved/west/show_ip_route.txt"), "{}");
        VERIFY_CONTAINS(run("compare twin/topology.yaml --captures saved").output, "differ. Keep one");
    }

    void findsAPlantedRouteAndCarriesItIntoAReview()
    {
        configure("east", "ip route 203.0.113.0/24 blackhole");
        const Finished found = compare(" --json");
        VERIFY_EXIT(found, 1);
        const Json report = *parseJson(found.output.toUtf8());
        const std::vector<JsonView> rows = JsonView(report)["differences"].items();
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0]["node"].text() + ' ' + rows[0]["subject"].text(), "east 203.0.113.0/24");
        QCOMPARE(*JsonView(report)["routes"]["all"].integer() - *JsonView(report)["routes"]["agreeing"].integer(), 1);
        configure("east", "no ip route 203.0.113.0/24 blackhole");

        putFile(m_site.path("new/frr/west.conf"), "interface eth1\n description new\n");
        run("review twin/topology.yaml --candidate-config new --out evidence");
        const QString page = QString::fromUtf8(contentOf(m_site.path("evidence/review.html")));
        QVERIFY(page.contains(JsonView(report)["headline"].text()));
        QVERIFY(page.contains("route to 203.0.113.0/24"));
        QVERIFY(!page.contains("no longer the twin"));
    }

    void takesOverALinkThatIsDownAndGivesItBack()
    {
        const QByteArray before = contentOf(m_site.path("twin/topology.yaml"));
        configure("west", "interface eth1\n shutdown");
        QTRY_VERIFY_WITH_TIMEOUT(!(routesOf("east") + routesOf("west") + routesOf("north")).contains("10.0.12."),
                                 60'000);
        const Finished found = compare(" --take-over");
        VERIFY_EXIT(found, 1);
        VERIFY_CONTAINS(found.output, "Keep west:eth1 down");
        VERIFY_EXIT(compare(), 0);
        configure("west", "interface eth1\n no shutdown");
        QTRY_VERIFY_WITH_TIMEOUT(routesOf("east").contains("10.0.12.0/31 is directly"), 60'000);
        VERIFY_CONTAINS(compare(" --take-over").output, "Let west:eth1 come up again");
        QCOMPARE(contentOf(m_site.path("twin/topology.yaml")), before);
    }

    void takesOverWhatAnOutsidePeerAnnounces()
    {
        const QByteArray policy =
            " address-family ipv4 unicast\n  neighbor 10.0.13.1 route-map IN in\n exit-address-family\nexit\n"
            "route-map IN permit 1\n set as-path prepend 64501\n set community 1:1 additive\n";
        configure("north",
                  "route-map MARK permit 1\n set community 64501:7\nexit\nno router bgp 64500\nrouter bgp 64501\n"
                  " no bgp ebgp-requires-policy\n no bgp network import-check\n neighbor 10.0.13.0 remote-as 64500\n"
                  " address-family ipv4 unicast\n  network 198.51.100.0/24 route-map MARK");
        configure("west", "router bgp 64500\n no bgp ebgp-requires-policy\n neighbor 10.0.13.1 remote-as 64501\n" +
                              QString::fromUtf8(policy));
        QTRY_VERIFY_WITH_TIMEOUT(m_site.read("show bgp ipv4 198.51.100.0/24", "west").contains("1:1 64501:7"), 60'000);
        putFile(m_site.path("edge/west.conf"),
                "interface eth2\n ip address 10.0.13.0/31\nrouter bgp 64500\n no bgp ebgp-requires-policy\n"
                " neighbor 10.0.13.1 remote-as 64501\n" +
                    policy);
        VERIFY_EXIT(run("import configs edge --out small"), 0);
        const QString words = "compare small/topology.yaml --testbed testbed.yaml";
        const Finished found = run(words + " --take-over");
        VERIFY_CONTAINS(found.output, "Have as64501 announce what production has from it (routes: 1, now: 2)");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(m_site.path("small/topology.yaml"))), "64501:7");
        const Finished again = run(words);
        // Only production has this network to announce.
        VERIFY_CONTAINS(again.output, "172.16.1.0/24 sent to as64501");
        QVERIFY2(!again.output.contains("198.51.100.0/24") && !again.output.contains("11.0.0.0/16"),
                 qPrintable(again.output));
    }
};

int main(int argc, char **argv)
{
    enterRouterNetwork(argc, argv);
    const QCoreApplication application(argc, argv);
    CompareTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_compare.moc"
