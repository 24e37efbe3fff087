#include "core/yaml/YamlNode.h"
#include "support/TestFiles.h"
#include "topology/Topology.h"
#include "topology/configs/ConfigPaths.h"
#include "topology/configs/FrrConfigScan.h"
#include "topology/configs/NodeConfigs.h"

using namespace labgate;

namespace {

struct Read {
    Topology topology;
    QString problems;
};

Read read(const QString &nodes, const QString &links, const QString &more = {})
{
    Diagnostics problems;
    const YamlNode root = parseYaml("name: t\nnodes: [" + nodes + "]\nlinks: [" + links + "]\n" + more, problems);
    Topology topology = readTopology(root, "t.yaml", problems);
    return {std::move(topology), problems.format("t.yaml")};
}

QString addressesOf(const Topology &topology)
{
    QStringList addresses;
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports)
            addresses << (port.ipv4 ? port.ipv4->toString() : QString("-"));
    }
    return addresses.join(' ');
}

const QString routers = "{name: a, type: frr}, {name: b, type: frr}";

} // namespace

class TopologyTest : public QObject
{
    Q_OBJECT

private slots:
    void takesTheFirstAddressRuleThatFits()
    {
        const Read lab =
            read(routers + ", {name: h, type: host, ip: 192.168.1.9/24, gw: 192.168.1.77},"
                           "{name: fw, type: nft-fw, interfaces: {e1: 192.168.1.1/24, e2: 9.9.9.9/24}}",
                 "{endpoints: ['a:e1', 'b:e1']}, {endpoints: ['fw:e2', 'b:e2'], ipv4: [10.9.0.1/30, 10.9.0.2/30]},"
                 "{endpoints: ['fw:e1', 'h:e1']}, {endpoints: ['b:e3', 'a:e2']}");
        QCOMPARE(lab.problems, "");
        QCOMPARE(
            addressesOf(lab.topology),
            "10.0.0.0/31 10.0.0.1/31 10.9.0.1/30 10.9.0.2/30 192.168.1.1/24 192.168.1.9/24 10.0.0.2/31 10.0.0.3/31");
        QCOMPARE(lab.topology.addressOf("b")->toString(), "10.0.0.1");
        VERIFY_CONTAINS(setupCommands(*lab.topology.node("h"), lab.topology),
                        "route replace default via 192.168.1.1 dev e1");
    }

    void automaticAddressesCarryIntoTheNextOctet()
    {
        QStringList links;
        for (int i = 0; i < 129; ++i)
            links << QString("{endpoints: ['a:e%1', 'b:e%1']}").arg(i);
        QVERIFY(addressesOf(read(routers, links.join(',')).topology).endsWith("10.0.0.255/31 10.0.1.0/31 10.0.1.1/31"));
    }

    void anEvpnHostMayBeEitherEndOfItsLink()
    {
        const Read lab =
            read("{name: s, type: frr, role: spine, evpn_rr: true, router_id: 1.1.1.1}, {name: l, type: frr, role: "
                 "leaf, router_id: 2.2.2.2},"
                 "{name: h, type: host, attach: l, vlan: 10, mac: 00:11:22:33:44:55, ip: 10.10.0.9/16, gw: 10.10.0.1}",
                 "{endpoints: ['l:e7', 'h:e3']}, {endpoints: ['s:e1', 'l:e1']}",
                 "fabric: {evpn: {mode: vlan-aware, asn: 65100}}\nvlans: {10: {vni: 100}}\n");
        QCOMPARE(lab.problems, "");
        QCOMPARE(addressesOf(lab.topology), "10.10.0.1/16 10.10.0.9/16 10.0.0.0/31 10.0.0.1/31");
    }

    void generatesBgpFromTheFields()
    {
        const Read lab = read("{name: a, type: frr, asn: 1.10, router_id: 1.1.1.1, networks: [1.1.1.1/32], bgp: {"
                              "neighbors: [{peer: b, remote_as: '2', ipv4_unicast: {route_map_in: IN}}],"
                              "route_maps: [{name: IN, entries: [{seq: 5, action: permit, set: {med: 7, community: "
                              "[65000:10, NO-EXPORT]}}]}]}},"
                              "{name: b, type: frr}",
                              "{endpoints: ['a:e1', 'b:e1']}");
        const QString config = configOf(*lab.topology.node("a"), lab.topology).text;
        for (const QString &line : QStringList{
                 "router bgp 65546\n", " neighbor 10.0.0.1 remote-as 2\n", "  neighbor 10.0.0.1 route-map IN in\n",
                 "route-map IN permit 5\n set metric 7\n set community 65000:10 no-export\n", "  network 1.1.1.1/32\n"})
            QVERIFY2(config.contains(line), qPrintable(config));
        QVERIFY(!configOf(*lab.topology.node("b"), lab.topology).text.contains("bgp"));
    }

    void reportsEveryProblemAtOnce()
    {
        const Read lab =
            read("{name: a, type: frr, asn: many}, {name: b, type: fr}", "{endpoints: ['a:e1', 'c:e1']}", "test: []\n");
        QCOMPARE(
            lab.problems.split('\n'),
            QStringList(
                {"t.yaml:2:35: asn: 'many' is not an AS number from 1 to 4294967295.",
                 "t.yaml:2:58: type: 'fr' is not one of: frr, nft-fw, host, linux, stub, external. Did you mean 'frr'?",
                 "t.yaml:3:30: endpoints: There is no node 'c'.",
                 "t.yaml:4:1: Unknown key 'test'. Did you mean 'tests'?"}));
    }

    void reports_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("message");
        const QString link = "{endpoints: ['a:e1', 'b:e1']}";
        const QString other = ", {name: b, type: frr}";
        QTest::newRow("misspelt node key")
            << "{name: a, type: frr, routerid: 1.1.1.1}" << ""
            << "warning: Unknown key 'routerid' has no effect. Did you mean 'router_id'?";
        QTest::newRow("an automatic address that a loopback has")
            << "{name: a, type: frr, addresses: {lo: 10.0.0.1/32}}" + other << link
            << "b:e1 gets the address 10.0.0.1, which a:lo has too";
        const QList<std::pair<QString, QString>> devices{
            {"vrfs: [{name: red, interfaces: [e7]}]", "a has no interface e7"},
            {"vrfs: [{name: red, table: 254}]", "The table 254 is already in use"},
            {"vrfs: [{name: e1}]", "a already has an interface e1"},
            {"vrfs: [{name: red, interfaces: [e1]}], bonds: [{name: b, interfaces: [e1]}]", "e1 already belongs to b"},
            {"vlans: [{name: v, parent: e1, id: 5}, {name: w, parent: e1, id: 5}]", "e1 already has VLAN 5"},
            {"bridges: [{name: br, ports: [{interface: e1, tagged: 9-3}]}]", "'9-3' is neither a VLAN"},
            {"vxlans: [{name: x, vni: 5, local: 1.1.1.1, vrf: red}]", "a has no VRF red"},
            {"vxlans: [{name: x, vni: 5, local: 1.1.1.1, remotes: '::1'}]", "must both be IPv4"}};
        for (const auto &[keys, message] : devices)
            QTest::newRow(qPrintable(message)) << "{name: a, type: frr, " + keys + '}' + other << link << message;
        QTest::newRow("BGP without router id")
            << "{name: a, type: frr, asn: 1, networks: [1.0.0.0/8]}" << "" << "warning: a runs no BGP";
        QTest::newRow("peer without link")
            << "{name: a, type: frr, bgp: {neighbors: [{peer: b, remote_as: 2}]}}" + other << ""
            << "warning: This peer has no effect";
        QTest::newRow("ignored host address")
            << "{name: a, type: host, ip: 1.1.1.2/24}" + other << link << "warning: 'ip' has no effect";
        QTest::newRow("address clash") << routers
                                       << link + ", {endpoints: ['a:e2', 'b:e2'], ipv4: [10.0.0.1/30, 10.0.0.2/30]}"
                                       << "warning: b:e1 gets the address 10.0.0.1";
        QTest::newRow("name leaves the folder") << "{name: ../a, type: frr}" << "" << "is not a name";
        QTest::newRow("line in a config")
            << "{name: a, type: frr, bgp: {route_maps: [{name: \"x\\nrouter rip\"}]}}" << "" << "is not a name";
        QTest::newRow("interface twice") << routers << link + ", {endpoints: ['a:e1', 'b:e2']}"
                                         << "a:e1 is already on the link";
        QTest::newRow("three ends") << routers << "{endpoints: ['a:e1', 'b:e1', 'b:e2']}" << "exactly two endpoints";
        QTest::newRow("one address") << routers << "{endpoints: ['a:e1', 'b:e1'], ipv4: [10.0.0.1/30]}"
                                     << "one address for each endpoint";
        QTest::newRow("far gateway") << "{name: a, type: host}" + other
                                     << "{endpoints: ['a:e1', 'b:e1'], ipv4: [10.0.0.1/30, 10.9.0.1/30]}"
                                     << "outside the subnet";
        QTest::newRow("far next hop") << "{name: a, type: nft-fw, routes: [default via 9.9.9.9]}" + other << link
                                      << "on no link of a";
        QTest::newRow("virtual machine") << "{name: a, type: sonic-vm}" << "" << "Export such a lab to containerlab";
        QTest::newRow("image's config") << "{name: a, type: frr, frr_mode: preconfigured}" << ""
                                        << "Export such a lab to containerlab";
        QTest::newRow("missing config") << "{name: a, type: frr, config: none.conf}" << "" << "Cannot read none.conf";
        QTest::newRow("config beside fields")
            << "{name: a, type: frr, config: \"!\\n\", networks: [1.0.0.0/8]}" << "" << "cannot be combined";
        QTest::newRow("too many nodes") << QString("{name: a, type: host},").repeated(1001) << ""
                                        << "A lab can have at most";
    }

    void reports()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, links);
        QFETCH(QString, message);
        VERIFY_CONTAINS(read(nodes, links).problems, message);
    }

    void findsTheDaemonsThatAConfigNeeds()
    {
        const auto extra = [](const QString &config) { return daemonsNeededBy(config).mid(2).join(' '); };
        QCOMPARE(extra("router bgp 1\n neighbor 10.0.0.1 description bfd to router ospf\n! ip route 1.0.0.0/8 Null0\n"),
                 "");
        QCOMPARE(extra("router ospf\n"), "ospfd");
        QCOMPARE(extra("interface e1\n ipv6 ospf6 area 0\n ip router isis A\n"), "ospf6d isisd");
        QCOMPARE(extra("vrf red\n\tip route 1.0.0.0/8 Null0\nrouter bgp 1\n neighbor 10.0.0.1 bfd\n"), "staticd bfdd");
        VERIFY_CONTAINS(extra("ip rou 1.0.0.0/8 Null0\n"), "staticd");
    }

    void onlyACopyOmitsLines()
    {
        const QString bgp = "router bgp 1\n bgp router-id 1.1.1.1\n neighbor a remote-as 2\n neighbor b remote-as 3\n"
                            " neighbor c remote-as 4\n";
        const QString network = " network 10.1.0.0/24\n";
        const QString config = "hostname r1\nip forwarding\n" + bgp + network;
        QCOMPARE(omittedFromCopy(config, "hostname r1\n" + bgp + network), QStringList{"ip forwarding"});
        QCOMPARE(omittedFromCopy(config, bgp + network + " neighbor a description x\n"), QStringList());
        const QString networkPath = "router bgp 1 > address-family ipv4 unicast > network 10.1.0.0/24";
        QCOMPARE(omittedFromCopy(config, bgp + " neighbor a description x\n"), QStringList{networkPath});
        // Neither the indentation nor the share of the lines that are left hides a copy.
        QCOMPARE(omittedFromCopy(config, "hostname r1\n" + QString(bgp + network).replace("\n ", "\n")),
                 QStringList{"ip forwarding"});
        QVERIFY(omittedFromCopy(config, "hostname r1\nip forwarding\n").contains(networkPath));
        QCOMPARE(omittedFromCopy(config, QString(config).replace("1.1.1.1", "2.2.2.2")), QStringList());
        QCOMPARE(omittedFromCopy(config, "hostname r1\nno ip forwarding\n" + bgp + " no" + network), QStringList());
        // A part answers only for its own sections.
        QCOMPARE(omittedFromCopy(config, bgp), QStringList{networkPath});
        const QString entry = "ip prefix-list A seq %1 permit 10.%1.0.0/16";
        QCOMPARE(omittedFromCopy(config + entry.arg(1) + '\n' + entry.arg(2), bgp + network + entry.arg(1)),
                 QStringList{entry.arg(2)});
    }
};

QTEST_GUILESS_MAIN(TopologyTest)
#include "tst_topology.moc"
