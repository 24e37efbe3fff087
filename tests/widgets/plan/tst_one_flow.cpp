#include "support/devices/Site.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"
#include "topology/configs/NodeConfigs.h"
#include "widgets/graph/Canvas.h"
#include "widgets/graph/GraphPane.h"

#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTreeView>

#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Starts real routers behind OpenSSH with the cables and configs that the project has now.
bool buildRealNetwork(const Topology &topology, const QString &folder)
{
    QStringList words{folder};
    for (const Node &node : topology.nodes)
        putFile(folder + '/' + node.name + ".conf", configOf(node, topology).text.toUtf8());
    for (const Link &link : topology.links)
        words << link.ports.front().endpoint() + ':' + link.ports.back().endpoint();
    // A lab gives a router its id as an address, outside its config.
    const auto prepare = [](const Node &node) {
        return QProcess::execute(
                   "ip", {"-n", node.name, "address", "add", "dev", "lo", node.values["router_id"].text()}) == 0;
    };
    return QProcess::execute(sourcePath("tests/support/plans/start-routers"), words) == 0 &&
           std::ranges::all_of(topology.nodes, prepare);
}

/// Past Labgate.
QString askRealRouter(const QString &name, const QString &command)
{
    QProcess vtysh;
    vtysh.start("vtysh",
                {"--vty_socket", qEnvironmentVariable("LABGATE_SERVERS") + '/' + name + "/run", "-c", command});
    vtysh.waitForFinished();
    return QString::fromUtf8(vtysh.readAllStandardOutput());
}

bool isLearnedByBothSpines()
{
    const QString route = askRealRouter("r3", "show ip route 198.51.100.0/24");
    return route.contains("via eth1") && route.contains("via eth2") &&
           askRealRouter("r1", "show ip route bgp").contains("198.51.100.0/24");
}

void fillIn(Bench &bench, const QString &entry, const QString &key, const QString &text)
{
    auto *edit = bench.widget(entry)->findChild<QLineEdit *>(key);
    edit->setFocus();
    edit->selectAll();
    QTest::keyClicks(edit, text);
    QTest::keyClick(edit, Qt::Key_Return);
    QTest::qWait(1);
}

} // namespace

/// From an empty window to a change on real routers, with nothing but the window.
class OneFlowTest : public QObject
{
    Q_OBJECT

    std::optional<PlanBench> bench;

    void drawFabric()
    {
        bench->trigger("file.new");
        bench->type("name", "fabric");
        bench->clickButton("Create");
        QVERIFY(QTest::qWaitForWindowActive(&bench->window()));
        for (int router = 0; router < 4; ++router)
            bench->trigger("graph.add.frr");
        for (const QString &ends : QStringList{"r1 r3", "r1 r4", "r2 r3", "r2 r4"})
            bench->drawLink(ends.left(2), ends.right(2));
        for (const QString &protocol : QStringList{"ospf", "ibgp"}) {
            bench->trigger("graph.selectAll");
            bench->trigger("graph." + protocol);
        }
        bench->trigger("graph.layout.automatic");
        QVERIFY(bench->run("lab.boot"));
    }

    void configureAtConsole()
    {
        const QString asNumber = bench->document().file().topology.node("r4")->values["asn"].text();
        bench->typeAtConsole("r4", "conf t\ninterface lo\nip address 198.51.100.1/24\nrouter bgp " + asNumber +
                                       "\naddress-family ipv4 unicast\nnetwork 198.51.100.0/24\nend");
        QTRY_VERIFY_WITH_TIMEOUT(bench->action("config.keep")->isEnabled(), 30'000);
        TRY_CONTAINS((bench->ask("r3", "show ip route bgp"), bench->textOf("answer")), "198.51.100.0/24");
        QTest::qWait(1500);
        bench->trigger("config.keep");
        TRY_CONTAINS(bench->textOf("difference"), "network 198.51.100.0/24");
        bench->clickButton("Keep");

        bench->trigger("checks.new");
        bench->choose("kind", "route_present");
        bench->type("node", "r1, r3");
        bench->type("prefix", "198.51.100.0/24");
        bench->click("addAndRun");
        QVERIFY(bench->waitUntilIdle());
        VERIFY_CONTAINS(bench->verdictOf("r1_r3_route_present_198_51_100_0_24"), "passed");
    }

    void reviewAndSignOff()
    {
        bench->trigger("mode.review");
        bench->choose("reviewWay", "Add lines to configs");
        bench->widget<QListWidget>("reviewNodes")->setCurrentRow(2);
        bench->click("reviewBegin");
        bench->widget<QPlainTextEdit>("reviewCandidate")->insertPlainText("interface eth1\n ip ospf cost 500\n");
        QVERIFY(bench->run("review.run"));
        TRY_CONTAINS(bench->textOf("reviewStanding"), "not yet marked");
        photograph(&bench->window(), "flow-review");
        bench->widget<QListWidget>("reviewDifferences")->selectAll();
        bench->trigger("review.intended");
        bench->trigger("review.signOff");
        bench->type("reviewSigner", "day shift");
        bench->click("reviewSign");
        TRY_CONTAINS(bench->textOf("reviewStanding"), "Signed off");
        photograph(&bench->window(), "flow-signed");
    }

    void describeTestbed()
    {
        bench->trigger("testbed.create");
        auto *devices = bench->widget<QTreeView>("devices");
        for (const auto &[row, host] : {std::pair(0, 11), {1, 14}, {2, 12}, {3, 13}}) {
            devices->setCurrentIndex(devices->model()->index(row, 0));
            fillIn(*bench, QString("devices/r%1/connections/ssh").arg(row + 1), "host",
                   QString("192.168.77.%1").arg(host));
        }
        bench->clickTab("Credentials");
        fillIn(*bench, "credentials/default", "username", "ops");
    }

private slots:
    void fromAnEmptyWindowToANewBaseline()
    {
        bench.emplace();
        bench->window().resize(1280, 720);
        drawFabric();
        configureAtConsole();
        QVERIFY(buildRealNetwork(bench->document().file().topology, bench->home() + "/real"));
        reviewAndSignOff();
        QVERIFY(!QTest::currentTestFailed());

        bench->click("openAsPlan");
        TRY_CONTAINS(bench->textOf("planGuide"), "rehearsal");
        photograph(&bench->window(), "flow-plan");
        bench->click("nextStep");
        QVERIFY(bench->waitUntilIdle());
        const QString folder = bench->document().folder();
        const QString change = folder + "/changes/" + QDir(folder + "/changes").entryList({"fabric-*"}).value(0);
        const QString awaited = QString::fromUtf8(contentOf(change + "/parameters/converged.json"));
        QVERIFY2(awaited.contains("\"198.51.100.0/24\": \"bgp via eth2\"") && !awaited.contains("connected"),
                 qPrintable(awaited));

        const QString candidate = folder + "/candidate/frr/r3.conf";
        const QByteArray signedOff = contentOf(candidate);
        for (const QByteArray &text : {QByteArray(signedOff + "ip route 192.0.2.0/24 blackhole\n"), signedOff}) {
            putFile(candidate, text);
            bench->trigger("mode.lab");
            bench->trigger("mode.plan");
            QCOMPARE(bench->textOf("planGuide").contains("changed since the sign-off"), text != signedOff);
        }

        const auto showsSessions = [this] {
            return std::ranges::any_of(qobject_cast<graph::Canvas *>(bench->graph().view())->marks().wires,
                                       [](const auto &wire) { return !wire.sessions.empty(); });
        };
        QTRY_VERIFY(showsSessions());

        bench->clickButton("Open the testbed");
        describeTestbed();
        // On a broadcast link, OSPF waits 40 s before it makes an adjacency.
        for (int second = 0; second < 200 && !isLearnedByBothSpines(); ++second)
            QTest::qWait(1000);
        bench->trigger("mode.plan");
        bench->clickButton("Run on the testbed…");
        bench->click("accept");
        bench->enter("secret", "open-sesame-42");
        VERIFY_CONTAINS(bench->linesOf("preview"), "ip ospf cost 500");
        QVERIFY(!bench->shown("previewCautions"));
        QVERIFY(!askRealRouter("r3", "show running-config").contains("cost 500"));
        bench->clickButton("Approve and send");
        QVERIFY(bench->waitUntilIdle());
        QVERIFY2(bench->statusOf("Ship the change") == u"4 passed, 1 not applicable",
                 qPrintable(bench->textOf("runOutput").right(900)));
        VERIFY_CONTAINS(askRealRouter("r3", "show running-config"), "ip ospf cost 500");

        QVERIFY(bench->controller().isLabUp() && !showsSessions());
        TRY_CONTAINS(bench->textOf("changes"), "r3 is not saved");
        photograph(&bench->window(), "flow-shipped");
        bench->clickButton("Save…");
        bench->click("accept");
        QVERIFY(bench->waitUntilIdle());
        QTRY_VERIFY(!bench->textOf("changes").contains("not saved"));
        bench->clickButton("Make this the baseline…");
        TRY_CONTAINS(bench->textOf("difference"), "+ ip ospf cost 500");
        bench->clickButton("Make it the baseline");
        TRY_CONTAINS(bench->textOf("planGuide"), "is the baseline now");
        QTRY_VERIFY(!bench->shown("changes"));
        QVERIFY(!QFile::exists(folder + "/candidate"));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(change + "/candidate/frr/r3.conf")), "cost 500");

        bench->controller().setTarget(TargetKind::Lab);
        QVERIFY(bench->run("run.gate"));
        bench->ask("r3", "show running-config");
        VERIFY_CONTAINS(bench->textOf("answer"), "ip ospf cost 500");
    }

    void cleanup() { bench.reset(); }
};

int main(int argc, char **argv)
{
    if (geteuid() != 0) {
        qInfo("SKIP: real routers need root.");
        return 0;
    }
    enterTestNetwork(argv);
    const QApplication application(argc, argv);
    OneFlowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_one_flow.moc"
