#include "OpenDocument.h"
#include "document/edits/TopologyEdits.h"

using namespace labgate;
using namespace labgate::test;

namespace {

QString addressAt(const TopologyDocument &document, const QString &node, const QString &interface)
{
    const Port *port = document.file().topology.port(node, interface);
    return port && port->ipv4 ? port->ipv4->toString() : QString();
}

const QString emptyLab = "name: lab\n\nnodes: []\n\nlinks: []\n";

} // namespace

class TestTopologyEdits : public QObject
{
    Q_OBJECT

private slots:
    void drawsAndPeersALab()
    {
        OpenDocument open(emptyLab);
        TopologyDocument &document = open.document;
        for (const NodeType type : {NodeType::Frr, NodeType::Frr, NodeType::Host})
            VERIFY_OK(document.apply(addNode(document, type, {})));
        QVERIFY(!setUpRouting(document, Routing::Ebgp, {"r1", "r2"}));
        VERIFY_OK(document.apply(addLink(document, "r1", "r2")));
        VERIFY_OK(document.apply(addLink(document, "h1", "r1")));
        for (int time = 0; time < 2; ++time)
            VERIFY_OK(document.apply(setUpRouting(document, Routing::Ebgp, {"r1", "r2", "h1"})));
        QCOMPARE(open.errors(), QString());
        QCOMPARE(document.text(), R"(name: lab

nodes:
  - name: r1
    type: frr
    asn: 65001
    router_id: 10.255.0.1
    networks: [10.255.0.1/32, 10.0.0.2/31]
    bgp:
      neighbors:
        - peer: r2
          remote_as: 65002
  - name: r2
    type: frr
    asn: 65002
    router_id: 10.255.0.2
    networks: [10.255.0.2/32]
    bgp:
      neighbors:
        - peer: r1
          remote_as: 65001
  - name: h1
    type: host

links:
  - endpoints: ["r1:eth1", "r2:eth1"]
  - endpoints: ["h1:eth1", "r1:eth2"]
)");
    }

    void peeringRoutesThroughAFirewallWithOneWayOut()
    {
        const QString lab = "name: lab\nnodes:\n  - {name: r1, type: frr}\n  - {name: r2, type: frr}\n"
                            "  - {name: fw, type: nft-fw}\n  - {name: h1, type: host}\nlinks:\n"
                            "  - endpoints: [r1:eth1, r2:eth1]\n  - endpoints: [r2:eth2, fw:eth1]\n"
                            "  - endpoints: [fw:eth2, h1:eth1]\n";
        OpenDocument open(lab);
        for (int time = 0; time < 2; ++time)
            VERIFY_OK(open.document.apply(setUpRouting(open.document, Routing::Ebgp, {"r1", "r2"})));
        QCOMPARE(open.errors(), QString());
        const YamlNode &nodes = open.document.file().root["nodes"];
        QCOMPARE(nodes.items()[1]["setup"].texts(), QStringList{"ip route add 10.0.0.4/31 via 10.0.0.3"});
        QVERIFY(nodes.items()[1]["networks"].texts().contains("10.0.0.4/31"));
        QCOMPARE(nodes.items()[2]["routes"].texts(), QStringList{"0.0.0.0/0 via 10.0.0.2"});

        OpenDocument twoWays(lab + "  - endpoints: [r1:eth2, fw:eth3]\n");
        VERIFY_OK(twoWays.document.apply(setUpRouting(twoWays.document, Routing::Ebgp, {"r1", "r2"})));
        QVERIFY(!twoWays.document.text().contains(" via "));
    }

    void peeringRoutesOnceToWhatTwoFirewallsShare()
    {
        OpenDocument open("name: lab\nnodes:\n  - {name: r1, type: frr}\n  - {name: r2, type: frr}\n"
                          "  - {name: fw1, type: nft-fw}\n  - {name: fw2, type: nft-fw}\nlinks:\n"
                          "  - endpoints: [r1:eth1, r2:eth1]\n  - endpoints: [r2:eth2, fw1:eth1]\n"
                          "  - endpoints: [r2:eth3, fw2:eth1]\n  - endpoints: [fw1:eth2, fw2:eth2]\n");
        VERIFY_OK(open.document.apply(setUpRouting(open.document, Routing::Ebgp, {"r1", "r2"})));
        QCOMPARE(open.document.text().count("ip route add"), 1);
    }

    void setupOtherThanAPlainRouteIsNeverDropped()
    {
        const QStringList setup{"ip route add default nexthop via 10.0.0.1 nexthop via 10.0.0.3",
                                "ip nexthop add id 1 via 10.0.0.1 dev eth1", "ip tunnel add t mode gre local 10.0.0.0"};
        OpenDocument open("name: lab\nnodes:\n  - {name: r1, type: frr, setup: [" + setup.join(", ") +
                          "]}\n  - {name: r2, type: frr}\n"
                          "links:\n  - endpoints: [r1:eth1, r2:eth1]\n  - endpoints: [r1:eth2, r2:eth2]\n");
        for (const QString &command : setup)
            VERIFY_CONTAINS(copyNodes(open.document, {"r1"}), command);
        VERIFY_OK(open.document.apply(planRemoval(open.document, {.links = {0}}).change));
        QCOMPARE(open.document.file().topology.node("r1")->values["setup"].texts(), setup);
    }

    void staticRoutesFollowTheirNextHop()
    {
        OpenDocument open(
            "name: lab\nnodes:\n"
            "  - {name: r1, type: frr, setup: [ip link set lo up, ip route add 10.9.0.0/24 via 10.0.0.1]}\n"
            "  - name: fw\n    type: nft-fw\n"
            "    routes: [0.0.0.0/0 via 10.0.0.0, {prefix: 10.8.0.0/24, via: 10.0.0.0}, 10.9.0.0/24 via 10.0.0.3]\n"
            "  - {name: h1, type: host}\n"
            "links:\n  - endpoints: [r1:eth1, fw:eth1]\n  - endpoints: [fw:eth2, h1:eth1]\n");
        TopologyDocument &document = open.document;
        const auto valuesOf = [&](const QString &node) { return document.file().topology.node(node)->values; };
        QVERIFY(!copyNodes(document, {"r1"}).contains("ip route"));
        VERIFY_OK(document.apply(pasteNodes(document, copyNodes(document, {"r1", "fw"}), {})));
        const Link &pasted = document.file().topology.links.back();
        QCOMPARE(valuesOf(pasted.ports.front().node)["setup"].texts().last(),
                 "ip route add 10.9.0.0/24 via " + pasted.ports.back().ipv4->address.toString());

        open.undoAll();
        QCOMPARE(planRemoval(document, {.links = {0}}).routes,
                 (QStringList{"r1: ip route add 10.9.0.0/24 via 10.0.0.1", "fw: 0.0.0.0/0 via 10.0.0.0",
                              "fw: 10.8.0.0/24 via 10.0.0.0"}));
        VERIFY_OK(document.apply(planRemoval(document, {.links = {0}}).change));
        QCOMPARE(open.errors(), QString());
        QCOMPARE(valuesOf("r1")["setup"].texts(), QStringList{"ip link set lo up"});
        QCOMPARE(valuesOf("fw")["routes"].items().size(), 1U);
        QCOMPARE(valuesOf("fw")["routes"].items()[0]["via"].text(), "10.0.0.3");
    }

    void peeringCorrectsAWrongAsNumber()
    {
        OpenDocument open(QString(smallLab).replace("remote_as: 65002", "remote_as: 9"));
        VERIFY_OK(open.document.apply(setUpRouting(open.document, Routing::Ebgp, {"r1", "r2"})));
        VERIFY_CONTAINS(open.document.text(), "neighbors:\n        - {peer: r2, remote_as: 65002}\n    networks");
    }

    void everyReferenceFollowsARename()
    {
        OpenDocument open;
        VERIFY_OK(open.document.apply(renameNode(open.document, "r1", "core")));
        // The test's name, its assertion and the note merely look like the node's name.
        QCOMPARE(open.document.text(), QString(smallLab)
                                           .replace("r1", "core")
                                           .replace("{name: core, kind", "{name: r1, kind")
                                           .replace("contains: core", "contains: r1")
                                           .replace("inline: core", "inline: r1"));
        QVERIFY(!renameNode(open.document, "core", "r2"));
        QVERIFY(!renameNode(open.document, "core", "two words"));
    }

    void stepsFollowARenamedTest()
    {
        OpenDocument open;
        open.document.select({.check = "reach"});
        VERIFY_OK(open.document.apply(renameTest(open.document, "reach", "across")));
        QCOMPARE(open.document.text(), QString(smallLab).replace("reach", "across"));
        QCOMPARE(open.document.selection().check, "across");
    }

    void keysMayHaveAnyCase()
    {
        OpenDocument open(QString(smallLab).replace("nodes:", "Nodes:").replace("peer:", "PEER:"));
        VERIFY_OK(open.document.apply(renameNode(open.document, "r2", "edge")));
        VERIFY_OK(open.document.apply(addNode(open.document, NodeType::Frr, {})));
        QCOMPARE(open.errors(), QString());
        VERIFY_CONTAINS(open.document.text(), "PEER: edge");
        QCOMPARE(open.document.file().topology.nodes.size(), 5U);
    }

    void deletingSaysWhatItAffects()
    {
        OpenDocument open;
        const Removal ofLink = planRemoval(open.document, {.links = {1}});
        QCOMPARE(ofLink.tests, QStringList{"peer_up"});
        QCOMPARE(ofLink.scenarios, QStringList{"cut"});
        QCOMPARE(planRemoval(open.document, {.check = "reach"}).scenarios, QStringList{"cut"});
        QVERIFY(planRemoval(open.document, {.check = "peer_up"}).scenarios.isEmpty());

        const Removal ofNode = planRemoval(open.document, {.nodes = {"r2"}});
        QCOMPARE(ofNode.tests, (QStringList{"peer_up", "r1"}));
        VERIFY_OK(open.document.apply(ofNode.withDependents));
        QCOMPARE(open.errors(), QString());
        QVERIFY(!open.document.text().contains("r2"));
        QCOMPARE(open.document.file().scenarios.at(0).steps.size(), 1U);
    }

    void aTestOnSeveralNodesLosesOnlyTheDeletedOne()
    {
        OpenDocument open("name: lab\nnodes: [{name: a, type: frr}, {name: b, type: frr}, {name: c, type: frr}]\n"
                          "links: [{endpoints: [a:eth1, b:eth1]}]\n"
                          "tests: [{name: t, kind: ping, src: [a, b, c], dst: 192.0.2.1}]\n");
        const Removal removal = planRemoval(open.document, {.nodes = {"b"}});
        QCOMPARE(removal.tests, QStringList());
        VERIFY_OK(open.document.apply(removal.change));
        VERIFY_OK(open.document.apply(renameNode(open.document, "c", "d")));
        QCOMPARE(open.document.file().checks.front().nodes(), QStringList({"a", "d"}));
        QCOMPARE(planRemoval(open.document, {.nodes = {"a", "d"}}).tests, QStringList{"t"});
    }

    void deletingALinkRenumbersNoOther()
    {
        OpenDocument open;
        TopologyDocument &document = open.document;
        const Removal removal = planRemoval(document, {.links = {0}});
        QCOMPARE(removal.pinnedLinks, 2);
        VERIFY_OK(document.apply(removal.change));
        QCOMPARE(addressAt(document, "r2", "eth1"), "10.0.0.3/31");

        // The first new link gets the free automatic subnet; the second would get r1's and r2's.
        VERIFY_OK(document.apply(addLink(document, "h1", "r1")));
        VERIFY_OK(document.apply(addLink(document, "r1", "r2")));
        QCOMPARE(addressAt(document, "h1", "eth1"), "10.0.0.0/31");
        QCOMPARE(addressAt(document, "r2", "eth3"), "10.0.0.7/31");
        VERIFY_CONTAINS(document.text(), "{link_down: {a: r1, b: r2, a_if: eth2, b_if: eth1}}");
        QCOMPARE(open.errors(), QString());
    }

    void aHostKeepsItsOwnAddress()
    {
        OpenDocument open("name: x\nlinks: []\nnodes:\n- {name: f, type: nft-fw}\n"
                          "- {name: h, type: host, ip: 192.0.2.9/24, gw: 192.0.2.1}\n");
        for (int time = 0; time < 2; ++time)
            VERIFY_OK(open.document.apply(addLink(open.document, "f", "h")));
        QCOMPARE(addressAt(open.document, "f", "eth1"), "192.0.2.1/24");
        QCOMPARE(open.errors(), QString());
    }

    void segmentsGrowAndShrink()
    {
        OpenDocument open;
        TopologyDocument &document = open.document;
        VERIFY_OK(document.apply(addSegment(document, {"h1", "r1", "r2"})));
        const QString before = addressAt(document, "r2", "eth3");
        VERIFY_OK(document.apply(planRemoval(document, {.nodes = {"h1"}}).withDependents));
        QCOMPARE(addressAt(document, "r2", "eth3"), before);
        VERIFY_OK(document.apply(joinSegment(document, 2, "h2")));
        QCOMPARE(addressAt(document, "h2", "eth2"), "10.128.0.4/22");
        QVERIFY(!joinSegment(document, 2, "h2"));
        QCOMPARE(open.errors(), QString());
    }

    void aPastedCopyClashesWithNothing()
    {
        OpenDocument open;
        TopologyDocument &document = open.document;
        document.adoptPositions({{"r1", {0, 0}}, {"r2", {200, 0}}});
        VERIFY_OK(document.apply(pasteNodes(document, copyNodes(document, {"r1", "r2"}), {100, 300})));
        QCOMPARE(open.errors(), QString());
        QCOMPARE(document.selection().nodes, (QStringList{"r3", "r4"}));
        QCOMPARE(document.positions()["r4"], QPointF(200, 300));
        QCOMPARE(addressAt(document, "r4", "eth1"), "10.0.0.7/31");
        const YamlNode &copy = document.file().topology.node("r4")->values;
        QCOMPARE(copy["networks"].texts(), QStringList{"2.2.2.3/32"});
        QCOMPARE(copy["asn"].text(), "65004");
        QCOMPARE(compactJson(copy["bgp"]["neighbors"].toJson()), R"([{"peer":"r3","remote_as":65003}])");
    }

    void aCopyLosesPeersThatStayBehind()
    {
        const OpenDocument source;
        OpenDocument open(emptyLab);
        VERIFY_OK(open.document.apply(pasteNodes(open.document, copyNodes(source.document, {"r2", "h2"}), {})));
        QCOMPARE(open.errors(), QString());
        QVERIFY(!open.document.text().contains("r1"));
        QCOMPARE(addressAt(open.document, "h2", "eth1"), "10.0.0.5/31");
        for (const QString &junk : QStringList{"", "words", "nodes: [1]", "nodes: {"})
            QVERIFY(!pasteNodes(open.document, junk, {}));
    }
};

QTEST_GUILESS_MAIN(TestTopologyEdits)
#include "tst_topologyedits.moc"
