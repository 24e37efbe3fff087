#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/import/CompareDialog.h"
#include "widgets/import/GraphPreview.h"
#include "widgets/import/ImportActions.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QTreeWidget>

#include <QMenu>
#include <QUndoStack>

using namespace labgate;
using namespace labgate::test;

namespace {

QString fixture(const QString &name)
{
    return sourcePath("tests/fixtures/import/" + name);
}

ImportActions &importsOf(Bench &bench)
{
    return *bench.window().findChild<ImportActions *>();
}

} // namespace

class ImportWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void fromTheWelcomePageToARunningLab()
    {
        Bench bench;
        const QString folder = bench.home() + "/fabric";
        const auto router = [](const QByteArray &asn, const QByteArrayList &ports) {
            return "frr version 9.1\nfrr defaults datacenter\nrouter bgp " + asn + "\n bgp router-id 10.0.0." + asn +
                   "\n neighbor " + ports.join(" interface remote-as external\n neighbor ") +
                   " interface remote-as external\n";
        };
        putFile(folder + "/spine.conf",
                router("1", {"swp1", "swp2"}) +
                    " neighbor 192.0.2.1 remote-as 64500\nexit\ninterface eth0\n ip address 192.0.2.2/30\n");
        putFile(folder + "/leaf1.conf", "agentx\n" + router("2", {"swp51"}));
        putFile(folder + "/leaf2.conf", "agentx\n" + router("3", {"swp51"}) + " bgp newer-than-this <b>5</b>\n");
        photograph(&bench.window(), "welcome");
        bench.click("card:import.configs");
        QTRY_VERIFY(bench.window().findChild<QFileDialog *>());
        auto *chooser = bench.window().findChild<QFileDialog *>();
        chooser->setDirectory(folder);
        static_cast<QDialog *>(chooser)->accept();

        TRY_CONTAINS(bench.textOf("importSummary"), "Questions without an answer: 4");
        QWidget *dialog = bench.widget("importDialog");
        photograph(dialog, "questions");
        bench.enter("answer:leaf1:swp51", "spin:swp1");
        TRY_CONTAINS(bench.textOf("hint:leaf1:swp51"), "Did you mean 'spine'?");
        QVERIFY(!bench.widget("importWrite")->isEnabled());
        bench.enter("answer:leaf1:swp51", "");
        QTRY_VERIFY(!bench.textOf("hint:leaf1:swp51").contains("Did you mean"));
        auto *graph = bench.widget<GraphPreview>("importGraph");
        const auto placeOf = [&](const QString &node) {
            return graph->toView(graph->scene().vertex(node)->centre).toPoint();
        };
        QTest::mousePress(graph, Qt::LeftButton, {}, placeOf("leaf1"));
        QTest::mouseRelease(graph, Qt::LeftButton, {}, placeOf("spine"));
        auto *cables = dialog->findChild<QMenu *>("cableMenu");
        QVERIFY(cables);
        QCOMPARE(mapped(cables->actions(), &QAction::text),
                 QStringList({"leaf1:swp51 – spine:swp1", "leaf1:swp51 – spine:swp2"}));
        cables->actions().front()->trigger();
        cables->close();
        QCOMPARE(bench.textOf("answer:leaf1:swp51"), "spine:swp1");
        // What remains can only be paired one way.
        TRY_CONTAINS(bench.textOf("importSummary"), "Routers: 3, stub peers: 1, links: 3");
        bench.enter("answer:as64500", "0.0.0.0/0");

        QTRY_VERIFY_WITH_TIMEOUT(bench.widget("importBoot")->isEnabled(), 60'000);
        bench.clickTab("Lab limits");
        photograph(dialog, "limits");

        const QString project = bench.textOf("importFolder").replace(0, 1, bench.home());
        QVERIFY(!QFileInfo::exists(project));
        QTRY_VERIFY(bench.widget("importBoot")->isEnabled());
        bench.click("importBoot");

        QTRY_COMPARE_WITH_TIMEOUT(bench.document().path(), project + "/topology.yaml", 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(bench.controller().isBusy() || bench.controller().isLabUp(), 30'000);
        QVERIFY(bench.waitUntilIdle());
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf("leaf2_peers_with_spine"), "passed");
        QCOMPARE(bench.verdictOf("spine_peers_with_as64500"), "passed");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project + "/topology.yaml")), "announce: [0.0.0.0/0]");
        TRY_CONTAINS(bench.textOf("runOutput"), "Excluded from the lab: 'agentx' on leaf1, leaf2");
        bench.document().select({.nodes = {"as64500"}});
        photograph(&bench.window(), "imported");
    }

    void listsEveryGuessAndOverwritesNothing()
    {
        Bench bench;
        QVERIFY(QFile::link(fixture("provider"), bench.home() + "/provider"));
        importsOf(bench).importConfigs(bench.home() + "/provider");
        TRY_CONTAINS(bench.textOf("importSummary"), "Routers: 10, stub peers: 2");
        photograph(bench.widget("importDialog"), "import");
        bench.clickTab("Guesses");
        photograph(bench.widget("importDialog"), "guesses");
        putFile(bench.home() + "/taken/topology.yaml", "mine");
        bench.type("importFolder", bench.home() + "/taken");
        QTRY_VERIFY_WITH_TIMEOUT(bench.widget("importWrite")->isEnabled(), 120'000);
        bench.click("importWrite");
        TRY_CONTAINS(bench.textOf("importProblem"), "already has topology.yaml");
        QCOMPARE(contentOf(bench.home() + "/taken/topology.yaml"), "mine");
    }

    void openingAContainerlabFileShowsItAndExportWritesOne()
    {
        Bench bench;
        bench.window().open(fixture("containerlab/vendors.clab.yml"));
        TRY_CONTAINS(bench.textOf("importSummary"), "external devices: 4");
        QCOMPARE(bench.widget<GraphPreview>("importGraph")->scene().nodeNames().size(), 5);
        const QString project = bench.textOf("importFolder").replace(0, 1, bench.home());
        QVERIFY(!QFileInfo::exists(project));
        QVERIFY(descendantsOf().isEmpty());
        photograph(bench.widget("importDialog"), "containerlab");
        bench.click("importWrite");
        QTRY_COMPARE_WITH_TIMEOUT(bench.document().path(), project + "/topology.yaml", 30'000);

        bench.trigger("export.containerlab");
        TRY_CONTAINS(bench.textOf("importSummary"), "Containers: 6");
        bench.enter("answer:routers", "registry.example.net/frr:9");
        photograph(bench.widget("importDialog"), "export");
        bench.click("importWrite");
        QTRY_VERIFY(!bench.shown("importDialog"));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project + "/containerlab/vendors.clab.yml")),
                        "registry.example.net/frr:9");
    }

    void aComparisonIsShownAndTakenOver()
    {
        Bench bench(R"(name: t
nodes:
  - {name: r1, type: frr, asn: 65001, router_id: 10.255.0.1, bgp: {neighbors: [{peer: r2, remote_as: 65002}]}}
  - {name: r2, type: frr, asn: 65002, router_id: 10.255.0.2, bgp: {neighbors: [{peer: r1, remote_as: 65001}]},
     vxlans: [{name: v, vni: 7, local: 10.0.0.2}]}
links: [{endpoints: ['r1:e1', 'r2:e1'], ipv4: [10.0.0.1/30, 10.0.0.2/30]}]
)");
        const QString saved = bench.home() + "/saved";
        for (const auto &[node, peer] : {std::pair(QString("r1"), "10.0.0.2"), {"r2", "10.0.0.1"}}) {
            putFile(saved + '/' + node + "/show ip route json",
                    R"({"10.0.0.0/30": [{"prefix": "10.0.0.0/30", "protocol": "connected", "selected": true, )"
                    R"("installed": true, "nexthops": [{"active": true, "interfaceName": "e1"}]}]})");
            putFile(saved + '/' + node + "/show_bgp_summary.json",
                    QByteArray(R"({"ipv4Unicast": {"peers": {"PEER": {"state": "Active"}}}})").replace("PEER", peer));
        }
        bench.trigger("lab.compare");
        auto *dialog = bench.widget<CompareDialog>("compareDialog");
        QVERIFY(!bench.widget("compareTestbed")->isEnabled());
        dialog->compareWith(saved);
        TRY_CONTAINS(bench.textOf("compareVerdict"), "and 0 of 2 session ends");
        photograph(dialog, "compare");
        bench.click("takeOver");
        TRY_CONTAINS(bench.textOf("compareVerdict"), "and 2 of 2 session ends");
        VERIFY_CONTAINS(bench.document().text(), "ip rule add to 10.0.0.2 ipproto tcp dport 179 prohibit");
        bench.document().undoStack()->undo();
        QVERIFY(!bench.document().text().contains("prohibit"));
    }

    void devicesShowOnTheGraph()
    {
        Bench bench(contentOf(sourcePath("tests/fixtures/kernel/overlay.yaml")));
        const graph::Scene scene(bench.document().file());
        QCOMPARE(scene.vertex("leaf1")->detail, "LAG VRF VXLAN");
        QVERIFY(scene.vertex("leaf1")->overlayPeers.contains("leaf2"));
        VERIFY_CONTAINS(scene.vertex("leaf1")->devices.join('\n'), "vlan10: VLAN 10 on br0, in the VRF red");
        bench.document().select({.nodes = {"leaf1"}});
        photograph(&bench.window(), "devices");
    }

    void aPyatsTestbedOpens()
    {
        Bench bench;
        importsOf(bench).importPyats(fixture("pyats/testbed.yaml"));
        TRY_CONTAINS(bench.textOf("importSummary"), "Devices: 4");
        bench.enter("answer:passwords", "variables");
        photograph(bench.widget("importDialog"), "pyats");
        const QString project = bench.textOf("importFolder").replace(0, 1, bench.home());
        bench.click("importWrite");
        QTRY_COMPARE_WITH_TIMEOUT(bench.window().workspace().folder(), project, 30'000);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project + "/testbed.yaml")), "${TESTBED_PASSWORD}");
    }

    void aStubIsDrawnPeeredAndProposed()
    {
        Bench bench("name: t\nnodes: [{name: r1, type: frr}]\nlinks: []\n");
        bench.trigger("graph.add.stub");
        QVERIFY(bench.document().file().topology.node("peer1"));
        bench.document().select({.nodes = {"r1", "peer1"}});
        bench.trigger("graph.link");
        bench.document().select({.nodes = {"r1", "peer1"}});
        bench.trigger("graph.ebgp");
        QVERIFY(!bench.document().file().problems.hasErrors());
        bench.trigger("checks.baseline");
        const auto *tree = QApplication::activeModalWidget()->findChild<QTreeWidget *>();
        QTRY_VERIFY_WITH_TIMEOUT(
            !tree->findItems("peer1 is sent only what it is now (prefixes: 1)", Qt::MatchContains | Qt::MatchRecursive)
                 .isEmpty(),
            60'000);
    }
};

QTEST_MAIN(ImportWindowTest)
#include "tst_import_window.moc"
