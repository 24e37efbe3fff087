#include "core/yaml/YamlNode.h"
#include "device/testbed/Testbed.h"
#include "import/configs/ConfigImport.h"
#include "import/containerlab/ClabFile.h"
#include "import/containerlab/Containerlab.h"
#include "import/pyats/Pyats.h"
#include "support/TestFiles.h"
#include "topology/Routes.h"
#include "topology/configs/Exclusions.h"
#include "topology/devices/Devices.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace labgate;
using namespace labgate::test;

namespace {

using Files = QMap<QString, QByteArray>;

QString fixture(const QString &name)
{
    return sourcePath("tests/fixtures/import/" + name);
}

QString textOf(const Draft &draft, const QString &file = "topology.yaml")
{
    return QString::fromUtf8(draft.files[file].content);
}

/// "a:e1 b:e1; a:e2", or the error.
QString wiringOf(const Draft &draft)
{
    const auto file = tryDraft(draft, nullptr, {});
    if (!file)
        return file.error().message;
    QStringList links;
    for (const Link &link : file->topology.links) {
        QStringList ends = link.label().split("<->");
        ends.sort();
        links << ends.join(' ');
    }
    links.sort();
    return links.join("; ");
}

QByteArray port(const QByteArray &name, const QByteArray &address)
{
    return "interface " + name + (address.contains(':') ? "\n ipv6 address " : "\n ip address ") + address + "\nexit\n";
}

QByteArray unnumbered(const QByteArray &asn, const QByteArrayList &neighbors)
{
    QByteArray text = "router bgp " + asn + '\n';
    for (const QByteArray &neighbor : neighbors)
        text += " neighbor " + QByteArray(neighbor).replace(" ", " interface remote-as ") + '\n';
    return text;
}

} // namespace

class ImportersTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> folder;

    Draft draftOf(const Files &files, const ImportChoices &choices = {})
    {
        folder.emplace();
        for (auto file = files.begin(); file != files.end(); ++file)
            putFile(folder->filePath("net/" + file.key()), *file);
        const auto source = readConfigFolder(folder->filePath("net"));
        return source ? draftFromConfigs(*source, choices) : Draft{.summary = source.error().message};
    }

    Result<ClabFile> clab(const QByteArray &text)
    {
        folder.emplace();
        putFile(folder->filePath("t.clab.yml"), text);
        return loadClabFile(folder->filePath("t.clab.yml"));
    }

    Result<YamlNode> pyats(const QByteArray &text)
    {
        folder.emplace();
        putFile(folder->filePath("t.yaml"), text);
        return loadPyatsFile(folder->filePath("t.yaml"));
    }

private slots:
    void infersLinks_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("wiring");
        QTest::newRow("IPv6 only") << Files{{"a.conf", port("x", "2001:db8::1/64")},
                                            {"b/frr.conf", port("y", "2001:DB8:0::2/64")}}
                                   << "a:x b:y";
        QTest::newRow("secondary") << Files{{"a.conf", port("x", "10.0.0.1/24") + port("x", "10.0.1.1/24")},
                                            {"b.conf", port("x", "10.0.0.2/24")},
                                            {"c.conf", port("x", "10.0.1.2/24")}}
                                   << "a:x b:x c:x";
        QTest::newRow("masks differ") << Files{{"a.conf", port("x", "10.0.0.1/30")},
                                               {"b.conf", port("x", "10.0.0.2/24")}}
                                      << "a:x b:x";
        QTest::newRow("anycast") << Files{{"a.conf", port("x", "10.0.0.1/24")}, {"b.conf", port("x", "10.0.0.1/24")}}
                                 << "a:x; b:x";
        QTest::newRow("link-local and loopbacks")
            << Files{{"a.conf", port("x", "fe80::1/64") + port("lo", "10.0.0.1/24")},
                     {"b.conf", port("x", "fe80::2/64") + port("lo", "10.0.0.2/24")}}
            << "a:x; b:x";
        QTest::newRow("peer address") << Files{{"a.conf", port("x", "10.0.0.1 peer 10.9.0.2/32")},
                                               {"b.conf", port("y", "10.9.0.2 peer 10.0.0.1/32")}}
                                      << "a:x b:y";
        QTest::newRow("one subnet in two VRFs")
            << Files{{"a.conf", port("x vrf red", "10.0.0.1/30") + port("y vrf blue", "10.0.0.1/30")},
                     {"b.conf", port("x vrf blue", "10.0.0.2/30") + port("y vrf red", "10.0.0.2/30")}}
            << "a:x b:y; a:y b:x";
        QTest::newRow("an exchange") << Files{{"a.conf",
                                               port("x", "10.0.0.1/24") + port("x", "2001:db8::1/64") +
                                                   "router bgp 1\nneighbor 10.0.0.2 remote-as 2\nneighbor 10.0.0.3 "
                                                   "remote-as 1.3\nneighbor 2001:db8::2 remote-as 2\n"}}
                                     << "a:x as2:eth1 as65539:eth1";
        QTest::newRow("unnumbered by AS") << Files{{"s.conf", unnumbered("1", {"p1 3", "p2 2"})},
                                                   {"l2.conf", unnumbered("2", {"up 1"})},
                                                   {"l3.conf", unnumbered("3", {"up external"})}}
                                          << "l2:up s:p2; l3:up s:p1";
        QTest::newRow("unnumbered, unknown") << Files{{"s.conf", unnumbered("1", {"p1 external", "p2 external"})},
                                                      {"l2.conf", unnumbered("2", {"up external"})},
                                                      {"l3.conf", unnumbered("3", {"up external"})}}
                                             << "l2:up; l3:up; s:p1; s:p2";
        QTest::newRow("unnumbered by description")
            << Files{{"s.conf", "interface p1\n description to-l3\ninterface p2\n description l2 up\n" +
                                    unnumbered("1", {"p1 external", "p2 external"})},
                     {"l2.conf", unnumbered("2", {"up external"})},
                     {"l3.conf", unnumbered("3", {"up external"})}}
            << "l2:up s:p2; l3:up s:p1";
        QTest::newRow("no addresses at all")
            << Files{{"a.conf", "router bgp 1\n neighbor 10.0.0.2 remote-as 2\n neighbor 10.0.0.6 remote-as 3\n"},
                     {"b.conf", "router bgp 2\n neighbor 10.0.0.1 remote-as 1\n"},
                     {"c.conf", "router bgp 3\n neighbor 10.0.0.5 remote-as 1\n"}}
            << "a:eth1 b:eth1; a:eth2 c:eth1";
        const QByteArray left = port("x", "10.0.0.1/30");
        const QByteArray right = port("y", "10.0.0.2/30");
        QTest::newRow("other names") << Files{{"a/Quagga.conf", left},
                                              {"b.CFG", right},
                                              {"c/etc.frr/frr.conf", "int z\n ip address 10.1.0.1/30\n"}}
                                     << "a:x b:y; c:z";
        QTest::newRow("per daemon") << Files{{"a/zebra.conf", left + "end\n"},
                                             {"a/bgpd.conf", "router bgp 1\n neighbor 10.0.0.2 remote-as 2\n"},
                                             {"b-zebra.conf", right}}
                                    << "a:x b:y";
        QTest::newRow("a terminal's log")
            << Files{{"a.conf", "a# show run\nBuilding configuration...\n" + left + "end\na# \n"}, {"b.conf", right}}
            << "a:x b:y";
        QTest::newRow("interfaces files")
            << Files{{"a/frr.conf", "hostname a\n"},
                     {"a/interfaces", "auto e1\niface e1 inet static\n address 10.0.0.1\n netmask 255.255.255.0 # "
                                      "LAN\niface e0\n address 10.0.0.9/24\n vrf mgmt\n"},
                     {"pc/etc/network/interfaces", "iface e2:1\n address 10.0.0.2/24\n gateway 10.0.0.1\n"}}
            << "a:e1 pc:e2";
        QTest::newRow("a cabling plan beats subnets")
            << Files{{"a.conf", left + unnumbered("1", {"p.7 external"})},
                     {"b.conf", right + unnumbered("2", {"q.7 external"})},
                     {"c.conf", port("z", "10.0.0.2/30") + unnumbered("3", {"r.7 external"})},
                     {"plan.dot", "graph g { // a:x -- b:y\n A:x -- \"c\":\"z\" [label=\"a -- b\"]; \"a:p\"--b:q }\n"}}
            << "a:p.7 b:q.7; a:x c:z; b:y; c:r.7";
        QTest::newRow("Kathará")
            << Files{{"lab.conf", "a[0]=A\na[image]=\"x\"\npc[0]=\"A/02:00:00:00:00:01\"\nb[1]=B\n"},
                     {"a/etc/frr/frr.conf", "hostname a\n"},
                     {"b/etc/frr/frr.conf", port("eth1", "10.0.0.3/24")},
                     {"a.startup", "ip addr add 10.0.0.1/24 dev eth0\nsystemctl start frr\n"},
                     {"pc.startup", "ifconfig eth0 10.0.0.2 netmask 255.255.255.0 up\nroute add default gw 10.0.0.1\n"}}
            << "a:eth0 pc:eth0; b:eth1";
        QTest::newRow("one subnet, told apart by AS")
            << Files{{"a.conf", left + "router bgp 1\n neighbor 10.0.0.2 remote-as 4\n"},
                     {"b.conf", left + "router bgp 2\n neighbor 10.0.0.2 remote-as 3\n"},
                     {"c.conf", right + "router bgp 3\n neighbor 10.0.0.1 remote-as 2\n"},
                     {"d.conf", right + "router bgp 4\n neighbor 10.0.0.1 remote-as 1\n"}}
            << "a:x d:y; b:x c:y";
        QTest::newRow("one end's address")
            << Files{{"a.conf", "router bgp 1\n neighbor 10.0.0.2 remote-as 2\n"},
                     {"b.conf", port("x", "10.0.0.2/24") + "router bgp 2\n neighbor 10.0.0.77 remote-as 1\n"}}
            << "a:eth1 b:x";
    }

    void infersLinks()
    {
        QFETCH(Files, files);
        QFETCH(QString, wiring);
        QCOMPARE(wiringOf(draftOf(files)), wiring);
        const QString clean = textOf(draftOf(files));
        for (QByteArray &text : files)
            text = "\xef\xbb\xbf" + text.replace("\n", "\r\n\r\n");
        QCOMPARE(textOf(draftOf(files)), clean);
    }

    void answersSettleWhatIsNotKnown()
    {
        const Files files{{"s.conf", unnumbered("1", {"p1 external", "p2 external", "p3 external"})},
                          {"l2.conf", unnumbered("2", {"up external"})},
                          {"l3.conf", unnumbered("3", {"up external"}) + "interface lan\n ip ospf area 0\n"}};
        QCOMPARE(std::ranges::count_if(draftOf(files).questions, &ImportQuestion::isOpen), 6);
        const Draft answered = draftOf(files, {{{"s:p1", "l3:up"},
                                                {"l2:up", "s:p2"},
                                                {"s:p3", "AS64500"},
                                                {"l3:lan", "10.0.0.1/24"},
                                                {"as64500", "0.0.0.0/0, 11.1.2.3/8"}}});
        QCOMPARE(wiringOf(answered), "as64500:eth1 s:p3; l2:up s:p2; l3:lan; l3:up s:p1");
        QVERIFY(std::ranges::none_of(answered.questions, &ImportQuestion::isOpen));
        VERIFY_CONTAINS(textOf(answered), "announce: [0.0.0.0/0, 11.0.0.0/8]");
        const Draft wrong = draftOf(files, {{{"l2:up", "ss:p1"}}});
        VERIFY_CONTAINS(wrong.questions.front().problem, "There is no node 'ss'");
    }

    void findsSavedTablesAndRefusesBadFolders()
    {
        const QByteArray config = port("x", "10.0.0.1/30") + "router bgp 1\n neighbor 10.0.0.2 remote-as 2\n";
        const Draft draft =
            draftOf({{"a.conf", config},
                     {"tables/rib.json", R"({"routes": {"11.0.0.0/8": [{"peerId": "10.0.0.2", "path": "2"}]}})"}});
        VERIFY_CONTAINS(textOf(draft), "table: tables/rib.json");
        VERIFY_CONTAINS(draftOf({{"a.conf", config}, {"a/frr.conf", config}}).summary, "a second config for a");
        VERIFY_CONTAINS(draftOf({{"a.txt", config}}).summary, "holds no FRR config");
        VERIFY_CONTAINS(draftOf({{"a.conf", "hostname \xff\n"}}).summary, "a.conf:1: This is not UTF-8");
    }

    void namesWhatItDoesNotRead()
    {
        const Draft draft = draftOf({{"a/frr.conf", "hostname a\n"},
                                     {"a/bgpd.conf", "router bgp 1\n"},
                                     {"a/notes.txt", "x"},
                                     {"a/old/frr.conf", "x"},
                                     {"a/interfaces", "iface b0\n bond-slaves e1 e2\n post-up ethtool -K b0 tso off\n"},
                                     {"ios.cfg", "version 15.2\ninterface Gi0\n ip address 10.0.0.1 255.0.0.0\n"},
                                     {"picture.dot", "graph {\n a -- b }"}});
        VERIFY_CONTAINS(draft.summary, "Routers: 1,");
        for (const QString &listed :
             QStringList{"a/bgpd.conf", "a/notes.txt", "a/old/", "ethtool …", "ios.cfg", "picture.dot:2: This edge"})
            VERIFY_CONTAINS(draft.report(), listed);
        VERIFY_CONTAINS(draftOf({{"a.conf", "hostname a\n"},
                                 {"a-interfaces", "iface e1\n\n address 10.0.0.1\n netmask 255.0.255.0\n"}})
                            .summary,
                        "a-interfaces:3: '10.0.0.1' is no address");
    }

    void readsCablesFromListsAndLldp_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("endpoints") << "cables.txt" << QByteArray("# Rack 4\na:swp1 b:swp2\n\na:swp2  b:swp1\n");
        QTest::newRow("a spreadsheet")
            << "links.csv"
            << QByteArray("\xef\xbb\xbfsep=,\r\nRack "
                          "4\r\nnode,port,node,port,colour\r\nA,swp1,b,swp2,blue\r\na,swp2,B,swp1\r\n");
        QTest::newRow("LLDP")
            << "a/lldp.txt"
            << QByteArray("lldp.swp1.via=LLDP\nlldp.swp1.chassis.name=b.example.net\nlldp.swp1.port.ifname=swp2\n"
                          "lldp.swp2.via=LLDP\nlldp.swp2.chassis.name=b.example.net\nlldp.swp2.port.ifname=swp1\n");
    }

    void readsCablesFromListsAndLldp()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, text);
        const Draft draft = draftOf({{"a/frr.conf", unnumbered("1", {"swp1 external", "swp2 external"})},
                                     {"b/frr.conf", unnumbered("2", {"swp1 external", "swp2 external"})},
                                     {path, text}});
        QCOMPARE(wiringOf(draft), "a:swp1 b:swp2; a:swp2 b:swp1");
        QVERIFY(draft.questions.empty());
    }

    void readsAScriptInARoutersFolder()
    {
        const Draft draft = draftOf(
            {{"a/frr.conf", "hostname a\n"},
             {"a/a.sh", "set -e\nip link add br0 type bridge\nip link add v type vxlan id 5\nip link set v master br0\n"
                        "bridge link set dev v learning off\nsysctl -w net.ipv4.fib_multipath_hash_policy=1\n"}});
        QCOMPARE(draft.report(), QString());
        VERIFY_CONTAINS(textOf(draft), "bridge link set dev v learning off");
        VERIFY_CONTAINS(textOf(draft), "sysctl -w net.ipv4.fib_multipath_hash_policy=1");
    }

    void expectsARipNeighborOnlyWhereBothEndsRunRip()
    {
        const auto hasCheck = [this](const QByteArray &network) {
            return textOf(draftOf({{"a.conf", port("e1", "10.0.0.1/30") + "router rip\n network 10.0.0.0/8\n"},
                                   {"b.conf", port("e1", "10.0.0.2/30") + "router rip\n network " + network}}))
                .contains("a_learns_by_rip");
        };
        QVERIFY(hasCheck("e1\n") && hasCheck("10.0.0.0/30\n"));
        QVERIFY(!hasCheck("11.0.0.0/8\n"));
    }

    void followsWhatOlderInterfacesFilesSay()
    {
        const QByteArray text =
            "iface e1 inet static\n address 10.0.0.@\n netmask 255.255.255.255\n pointopoint 10.0.0.#\n"
            " post-up ip link set dev e1 mtu 140@\niface d0\n address 10.7.0.@/24\n pre-up ip link add d0 type dummy\n"
            "iface blue\n pre-up ip link add blue type vrf table 20\n";
        const Draft draft = draftOf({{"a/frr.conf", "hostname a\n"},
                                     {"b/frr.conf", "hostname b\n"},
                                     {"a/interfaces", QByteArray(text).replace('@', '1').replace('#', '2')},
                                     {"b/interfaces", QByteArray(text).replace('@', '2').replace('#', '1')}});
        QCOMPARE(wiringOf(draft), "a:d0; a:e1 b:e1; b:d0");
        VERIFY_CONTAINS(textOf(draft), "mtu: [1401, 1402]");
        QVERIFY2(!draft.report().contains("goes without"), qPrintable(draft.report()));
    }

    void asksWhereASubnetIsUsedTwiceAlike()
    {
        const QByteArray near = port("e1", "10.0.0.1/30") + "router bgp 1\n neighbor 10.0.0.2 remote-as 2\n";
        const QByteArray far = port("e1", "10.0.0.2/30") + "router bgp 2\n neighbor 10.0.0.1 remote-as 1\n";
        const Files files{{"a.conf", near}, {"b.conf", far}, {"c.conf", near}, {"d.conf", far}};
        QCOMPARE(wiringOf(draftOf(files)), "a:e1 b:e1; c:e1 d:e1");
        QCOMPARE(wiringOf(draftOf(files, {{{"a:e1", "d:e1"}, {"b:e1", "c:e1"}}})), "a:e1 d:e1; b:e1 c:e1");
    }

    void makesTheDevicesOfAnInterfacesFile()
    {
        const Draft draft =
            draftOf({{"a/frr.conf", "hostname a\n"},
                     {"a/interfaces",
                      "iface lo\n address 10.0.0.1/32\niface red\n vrf-table auto\niface b0\n bond-slaves e1 e2\n"
                      " bridge-vids 10\niface v10\n vxlan-id 100\n vxlan-local-tunnelip 10.0.0.1\n bridge-access 10\n"
                      "iface br\n bridge-vlan-aware yes\n bridge-ports b0 v10\n bridge-vids 10\n"
                      "iface vlan10\n vlan-id 10\n vlan-raw-device br\n vrf red\n address 10.1.0.2/24\n"}});
        const auto file = tryDraft(draft, nullptr, {});
        VERIFY_OK(file);
        const state::KernelDevices devices = devicesMadeBy(setupOf(file->topology.nodes.front()));
        QCOMPARE(mapped(devices, [](const auto &entry) { return entry.first + '<' + entry.second.master; }).join(' '),
                 "b0<br br< e1<b0 e2<b0 red< v10<br vlan10<red");
        QVERIFY(devices.at("b0").isTagged(10));
        QCOMPARE(devices.at("v10").untagged, 10);
        QCOMPARE(devices.at("v10").id, 100);
    }

    /// However the stanzas refer to each other, the topology is valid and makes each device before it is used.
    void anyInterfacesFileGivesAValidTopology()
    {
        QRandomGenerator random(22);
        const QByteArrayList names{"e1", "e2", "e1.10", "b0", "br", "br.20", "red", "vx", "vlan10", "gre1"};
        const QByteArrayList options{"bond-slaves @ @",
                                     "bridge-ports @ @",
                                     "bridge-vlan-aware yes",
                                     "bridge-vids 10 20-22",
                                     "bridge-access 10",
                                     "vrf @",
                                     "vrf-table auto",
                                     "vlan-raw-device @",
                                     "vlan-id 10",
                                     "vxlan-id 5\n vxlan-local-tunnelip 10.9.9.9",
                                     "mtu 9000",
                                     "address 10.#.0.1/24",
                                     "address-virtual 02:00:00:00:00:01 10.#.0.254/24",
                                     "tunnel-mode gre\n tunnel-local 10.9.9.9\n tunnel-endpoint 10.8.8.8"};
        const auto any = [&](const QByteArrayList &list) { return list[random.bounded(int(list.size()))]; };
        for (int round = 0; round < 300; ++round) {
            QByteArray text;
            for (const QByteArray &name : names) {
                text += "iface " + name + '\n';
                for (int count = random.bounded(3); count > 0; --count)
                    text += ' ' + any(options).replace('#', QByteArray::number(random.bounded(200))) + '\n';
            }
            while (text.contains('@'))
                text.replace(text.indexOf('@'), 1, any(names));
            const auto file = tryDraft(draftOf({{"a/frr.conf", "hostname a\n"}, {"a/interfaces", text}}), nullptr, {});
            QVERIFY2(file, qPrintable(QString::fromUtf8(text) + (file ? QString() : file.error().message)));
            const QStringList commands = deviceCommands(file->topology.nodes.front().values);
            QSet<QString> made;
            for (const SetupCommand &command : setupOf(file->topology.nodes.front())) {
                for (const QString &needed : {command.after("master"), command.after("link")})
                    QVERIFY2(needed.isEmpty() || made.contains(needed) || file->topology.port("a", needed),
                             qPrintable(QString::fromUtf8(text) + commands.join('\n')));
                made << command.createdInterface();
            }
        }
    }

    void keepsWhatTheFilesMean()
    {
        const QByteArray policy =
            "route-map M permit 1\n match ip address prefix-list P\nip prefix-list P seq 5 permit ";
        const Draft joined =
            draftOf({{"bgpd-a.conf", policy + "10.1.0.0/24\n"},
                     {"ospfd-a.conf", "router ospf\n redistribute static route-map M\n" + policy + "10.2.0.0/24\n"}});
        for (const QString &line :
             QStringList{"prefix-list P seq 5 permit 10.1.", "prefix-list P-ospfd-a seq 5 permit 10.2.",
                         "static route-map M-ospfd-a\n", "address prefix-list P-ospfd-a\n"})
            VERIFY_CONTAINS(textOf(joined, "configs/a.frr"), line);
        VERIFY_CONTAINS(textOf(draftOf({{"a/etc/quagga/bgpd.conf", "router bgp 1\n"}}), "configs/a.frr"),
                        "no bgp ebgp-requires-policy");

        const Draft booted = draftOf(
            {{"a/frr.conf", "interface up\n ip ospf area 0\nrouter ospf\n"},
             {"a/interfaces", "source interfaces.d/*.intf\nauto e1 up\niface e1\n address 10.1.0.1/24\n link-down "
                              "yes\niface e2\n address 10.2.0.1/24\niface up\n address 10.9.0.1/32\n"},
             {"a/interfaces.d/new.intf", "iface e3\n address 10.3.0.1/24\n"},
             {"a/interfaces.d/old.bak", "iface e4\n address 10.4.0.1/24\n"},
             {"a.startup", "ifconfig e5 172.16.0.1 up\necho root:S3cret | chpasswd\nmysql -pS3cret\n"}});
        QCOMPARE(wiringOf(booted), "a:e3; a:e5; a:up");
        VERIFY_CONTAINS(textOf(booted), "172.16.0.1/16");
        VERIFY_CONTAINS(textOf(booted), "name: a_ospf_on_up");
        VERIFY_CONTAINS(booted.report(), "The command mysql …");
        QVERIFY(!booted.report().contains("S3cret"));
    }

    void joinedConfigsDoNotShareAFile()
    {
        const Draft draft = draftOf({{"a b/zebra.conf", "hostname first\n"},
                                     {"a b/bgpd.conf", "!\n"},
                                     {"a+b/zebra.conf", "hostname second\n"},
                                     {"a+b/bgpd.conf", "!\n"}});
        VERIFY_CONTAINS(textOf(draft, "configs/a-b.frr"), "hostname first");
        VERIFY_CONTAINS(textOf(draft, "configs/a-b-2.frr"), "hostname second");
    }

    void guessesASubnetThatHoldsEveryNeighbour()
    {
        QRandomGenerator random(22);
        for (int round = 0; round < 40; ++round) {
            QByteArray config = "router bgp 1\n";
            for (int i = 0; i < 3; ++i)
                config += " neighbor 10.0.0." + QByteArray::number(1 + random.bounded(12)) + " remote-as 2\n";
            const auto file = tryDraft(draftOf({{"a.conf", config}}), nullptr, {});
            VERIFY_OK(file);
            QSet<QString> seen;
            for (const Node &node : file->topology.nodes) {
                for (const auto &[interface, address] : listedAddresses(node)) {
                    const int hosts = 1 << (32 - address.length);
                    const int position = uchar(address.address.bytes().back()) % hosts;
                    QVERIFY2(hosts == 2 || (position > 0 && position < hosts - 1), config);
                    QVERIFY2(!seen.contains(address.address.toString()), config);
                    seen << address.address.toString();
                }
            }
        }
    }

    void anyMixOfSideFileLinesGivesATopologyOrAnError()
    {
        const QByteArrayList lines{"iface e1",
                                   "iface",
                                   "iface e2 inet dhcp",
                                   "auto e1",
                                   " address 10.0.0.1/24",
                                   " address 10.0.1.1",
                                   " netmask 24",
                                   " gateway 10.0.0.9",
                                   " mtu 9000",
                                   " mtu 1",
                                   " vrf red",
                                   " vrf a/b",
                                   " vrf-table auto",
                                   " up ip",
                                   " up ip a a 10.2.0.1/24 dev e3",
                                   "ip addr add",
                                   "\\",
                                   "ip link add b type bridge",
                                   "ip a a 10.3.0.1/24 dev b",
                                   "ifconfig e1 10.4.0.1/24",
                                   "route add",
                                   "a:e1 -- b:e1",
                                   "a:e1 -- a:e1",
                                   "a:e2 -- b:e1 -- c:e9",
                                   "[",
                                   "\""};
        QRandomGenerator random(23);
        for (int round = 0; round < 150; ++round) {
            Files files{{"a.conf", "hostname a\n"}};
            for (const QString &name : QStringList{"a/interfaces", "b/interfaces", "a.startup", "t.dot"}) {
                for (int i = 0; i < 12; ++i)
                    files[name] += lines[random.bounded(int(lines.size()))] + '\n';
            }
            const Draft draft = draftOf(files);
            if (draft.files.isEmpty())
                VERIFY_CONTAINS(draft.summary, "interfaces:");
            else
                VERIFY_OK(tryDraft(draft, nullptr, {}));
        }
    }

    void configsThatAreInPlaceStayThere()
    {
        folder.emplace();
        putFile(folder->filePath("configs/a.conf"), "hostname a\n");
        const Draft draft = draftFromConfigs(*readConfigFolder(folder->filePath("configs")), {});
        VERIFY_OK(writeDraft(draft, folder->path()));
        QCOMPARE(contentOf(folder->filePath("configs/a.conf")), "hostname a\n");
        QVERIFY(!writeDraft(draft, folder->path()));
    }

    void anyMixOfConfigLinesGivesAValidTopology()
    {
        QByteArrayList lines{"interface lo",
                             "interface a/b",
                             "interface x vrf red",
                             "vrf red",
                             "exit",
                             " ip address 10.0.0.1/8",
                             " neighbor x interface",
                             " neighbor",
                             " neighbor 10.9.9.9 remote-as internal",
                             " neighbor 10.9.9.9 update-source x",
                             "router bgp",
                             "ip route 0.0.0.0/0 10.0.0.9",
                             " bgp listen range 10.0.0.0/8 peer-group IBGP",
                             " neighbor 192.0.2.1 description {a: \"b",
                             "route-map",
                             "ip prefix-list"};
        const QByteArrayList real = contentOf(fixture("provider/edge1.conf")).split('\n') +
                                    contentOf(fixture("provider/agg2.conf")).split('\n');
        QRandomGenerator random(9);
        for (int round = 0; round < 40; ++round) {
            Files files;
            for (const QString &name : QStringList{"a.conf", "b c.conf", "c/frr.conf"}) {
                for (const QByteArray &line : real) {
                    const int dice = random.bounded(10);
                    files[name] += (dice < 6   ? line
                                    : dice < 9 ? QByteArray()
                                               : lines[random.bounded(int(lines.size()))]) +
                                   '\n';
                }
            }
            const Draft draft = draftOf(files, {{}, {"vrf", "match"}});
            VERIFY_OK(tryDraft(draft, nullptr, {}));
        }
    }

    void excludes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("config");
        // A line that starts with '-' is to go.
        QTest::newRow("VRFs")
            << "vrf"
            << "-vrf red\n- ip route 1.0.0.0/8 blackhole\n-exit-vrf\nvrf default\nexit-vrf\n-router bgp 1 vrf red\n- "
               "neighbor x\n-exit\nrouter bgp 1\n-  import vrf red\ninterface x\n description vrf red";
        QTest::newRow("not indented") << "vrf"
                                      << "-interface x vrf red\n-ip address 10.0.0.1/24\ninterface y\n-router ospf vrf "
                                         "red\n-network 10.0.0.0/8 area 0\nip route 1.0.0.0/8 blackhole";
        QTest::newRow("a condition takes its entry")
            << "rpki"
            << "-route-map IN deny 1\n- set tag 1\n- match rpki invalid\n-exit\nroute-map IN permit 2\n- match rpki "
               "notfound\n set tag 2\nexit";
        QTest::newRow("words")
            << "neighbor * dampening"
            << "router bgp 1\n- neighbor 10.0.0.1 dampening 5\n neighbor 10.0.0.1 description dampening";
        QTest::newRow("a nested block")
            << "address-family link-state"
            << "router bgp 1\n- address-family link-state\n-  neighbor x activate\n- exit-address-family\nexit";
        QTest::newRow("a daemon") << "pimd"
                                  << "interface x\n- ip pim\n ip address 10.0.0.1/24";
    }

    void excludes()
    {
        QFETCH(QString, name);
        QFETCH(QString, config);
        QStringList written;
        QStringList expected;
        for (const QString &line : config.split('\n')) {
            written << (line.startsWith('-') ? line.mid(1) : line);
            expected << (line.startsWith('-') ? QString("!") : line);
        }
        QCOMPARE(withoutExcluded(written.join('\n'), NodeType::Frr, {name}), expected.join('\n'));
    }

    void readsEachShapeOfTable_data()
    {
        QTest::addColumn<QByteArray>("table");
        const QByteArray detail =
            "{'aspath': {'string': '2 3'}, 'origin': 'incomplete', 'peer': {'peerId': '10.0.0.2'}}";
        QTest::newRow("brief") << QByteArray(
            "{'routes': {'11.0.0.0/8': [{'bestpath': true, 'peerId': '10.0.0.9', 'path': '9'}, {'peerId': '10.0.0.2', "
            "'path': '2 3', 'origin': 'incomplete'}], '12.0.0.0/8': [{'path': '9'}]}}");
        QTest::newRow("detail") << QByteArray("{'ipv4Unicast': {'routes': {'11.0.0.0/8': [{'prefix': '11.0.0.0/8'}, " +
                                              detail + "]}}}");
        QTest::newRow("newer detail") << QByteArray("{'default': {'routes': {'11.0.0.0/8': {'paths': [" + detail +
                                                    "]}}}}");
        QTest::newRow("one prefix") << QByteArray("{'prefix': '11.0.0.0/8', 'paths': [" + detail + "]}");
        QTest::newRow("received") << QByteArray(
            "{'receivedRoutes': {'11.0.0.0/8': {'path': '(65001) 2 3', 'bgpOriginCode': '?'}}}");
    }

    void readsEachShapeOfTable()
    {
        QFETCH(QByteArray, table);
        const Json parsed = *parseJson(table.replace('\'', '"'));
        const auto saved = routesInTable(parsed, {*IpAddress::parse("10.0.0.2")});
        VERIFY_OK(saved);
        QVERIFY(saved->routes ==
                Routes({{*IpPrefix::parse("11.0.0.0/8"), {.asPath = {{false, {2, 3}}}, .origin = 2}}}));
    }

    void anyContainerlabFileGivesAGraphAndATestbed()
    {
        const auto file = loadClabFile(fixture("containerlab/vendors.clab.yml"));
        VERIFY_OK(file);
        const Draft draft = draftFromContainerlab(*file, {});
        QCOMPARE(wiringOf(draft), "csr1:Gi2 eos1:eth2; csr1:Gi3 frr1:eth1; eos1:Ethernet1-1 "
                                  "srl1:ethernet-1-2; frr1:eth2 srl2:e1-2; "
                                  "srl1:ethernet-1-1 srl2:e1-1; srl2:e1-9");
        const Testbed testbed = readTestbed(textOf(draft, "testbed.yaml"), "t");
        QVERIFY2(!testbed.problems.hasErrors(), qPrintable(testbed.problems.format("t")));
        QCOMPARE(testbed.device("eos1")->os(), "eos");
        QCOMPARE(testbed.device("srl1")->sshConnection()["host"].text(), "vendors-srl1");

        folder.emplace();
        VERIFY_OK(writeDraft(draft, folder->path()));
        const auto exported = draftForContainerlab(
            *loadGateFile(folder->filePath("topology.yaml"), *tryDraft(draft, nullptr, {})->kinds), {});
        VERIFY_OK(exported);
        Diagnostics problems;
        const YamlNode lab = parseYaml(textOf(*exported, "vendors.clab.yml"), problems)["topology"];
        QCOMPARE(lab["nodes"]["srl1"]["image"].text(), "ghcr.io/nokia/srlinux");
        QVERIFY(exported->files.contains(lab["nodes"]["srl2"]["startup-config"].text()));
        QCOMPARE(lab["links"].items()[1]["endpoints"].texts(), QStringList({"srl1:ethernet-1/2", "eos1:Ethernet1/1"}));
    }

    void aSetUpScriptBesideAContainerlabFileIsRead()
    {
        const auto file = clab("name: t\ntopology: {nodes: {a: {kind: linux}, ab: {kind: linux}}}\n");
        putFile(folder->filePath("Setup.sh"), "sudo docker exec -it clab-t-a ip link add red type vrf table 1\n"
                                              "docker exec clab-t-ab ip link add blue type vrf table 2\n");
        putFile(folder->filePath("break.sh"), "docker exec clab-t-a ip link del red\n");
        const QString text = textOf(draftFromContainerlab(*file, {}));
        QCOMPARE(text.count("ip link add red") + text.count("ip link add blue"), 2);
        QVERIFY(!text.contains("link del"));
    }

    void containerlabNodesInherit()
    {
        qputenv("LABGATE_TEST_TAG", "7");
        const auto file =
            clab("name: t\nprefix: ''\ntopology:\n  defaults: {kind: a, image: d, exec: [one], env: {x: 1}}\n"
                 "  kinds: {a: {image: 'a:${LABGATE_TEST_TAG:-1}'}, b: {image: b, exec: [two]}}\n  groups: {g: {kind: "
                 "b, env: {y: 2}}}\n"
                 "  nodes:\n    bare:\n    grouped: {group: g, exec: ['$$three __clabNodeName__ $NOT_SET_HERE']}\n");
        VERIFY_OK(file);
        QCOMPARE(file->containerPrefix, QString());
        QCOMPARE(file->nodes[0].values["image"].text(), "a:7");
        QCOMPARE(file->nodes[1].values["image"].text(), "b");
        QCOMPARE(file->nodes[1].values["env"].entries().size(), 2U);
        QCOMPARE(file->nodes[1].values["exec"].texts(), QStringList({"one", "two", "$three grouped $NOT_SET_HERE"}));
        QCOMPARE(file->unsetVariables, QStringList{"NOT_SET_HERE"});
    }

    void containerlabSecretsStayOutOfTheImport()
    {
        qputenv("LABGATE_TEST_TOKEN", "orchid-17");
        qputenv("LABGATE_TEST_API_KEY", "orchid-28");
        const auto file = clab("topology:\n  nodes:\n    h:\n      kind: linux\n      env: {DB_PASSWORD: orchid-39}\n"
                               "      exec: ['enrol ${LABGATE_TEST_TOKEN} $LABGATE_TEST_API_KEY']\n");
        VERIFY_OK(file);
        const Draft draft = draftFromContainerlab(*file, {});
        VERIFY_CONTAINS(draft.report(), "h: The command enrol");
        QVERIFY2(!draft.report().contains("orchid"), qPrintable(draft.report()));
        const QDir out(folder->filePath("out"));
        VERIFY_OK(writeDraft(draft, out.path()));
        QVERIFY(out.exists("import-notes.txt"));
        for (const QString &name : out.entryList(QDir::Files))
            QVERIFY2(!contentOf(out.filePath(name)).contains("orchid"), qPrintable(name));
    }

    void refusesWhatIsNoContainerlabFile()
    {
        VERIFY_CONTAINS(clab("name: t\nnodes: []\n").error().message, "under 'topology' and 'nodes'");
        VERIFY_CONTAINS(clab("topology:\n  nodes:\n{{- range $i := seq 1 2 }}\n    n{{$i}}:\n").error().message,
                        "Go template");
        const auto both =
            clab("topology:\n  nodes: {r1: }\n  links:\n  - endpoints: [r1:e1, r2:e1]\n  - endpoints: [r1:e2]\n");
        VERIFY_CONTAINS(both.error().message, "t.clab.yml:4:24: There is no node 'r2'");
        VERIFY_CONTAINS(both.error().message, "t.clab.yml:5:5: A link has two");
    }

    void aScriptWithConditionsIsNotFollowed()
    {
        const auto file = clab("topology:\n  nodes:\n    h:\n      kind: linux\n      exec: [\"sh -c 'if false; then "
                               "true; ip link set eth1 down; fi'\"]\n");
        VERIFY_OK(file);
        const Draft draft = draftFromContainerlab(*file, {});
        QVERIFY(!textOf(draft).contains("setup"));
        VERIFY_CONTAINS(draft.report(), "h: The command sh …");
    }

    void pyatsPasswordsLeaveTheFile()
    {
        const auto root = loadPyatsFile(fixture("pyats/testbed.yaml"));
        VERIFY_OK(root);
        for (const SecretsPlace place : {SecretsPlace::Keychain, SecretsPlace::Variables}) {
            const auto converted = draftFromPyats(*root, place);
            VERIFY_OK(converted);
            const QString text = textOf(converted->draft, "testbed.yaml");
            for (const QString &secret : QStringList{"Pa55word", "12345678", "w6DDms"})
                QVERIFY2(!QString(text + converted->draft.report()).contains(secret), qPrintable(text));
            QCOMPARE(text.contains("${TESTBED_PASSWORD}"), place == SecretsPlace::Variables);
            QCOMPARE(converted->secrets.value("password of api (core-1/rest-login)"),
                     place == SecretsPlace::Keychain ? QString("12345678") : QString());
            VERIFY_CONTAINS(converted->draft.report(), "core-1.a: Labgate connects over SSH and HTTP only");
            VERIFY_CONTAINS(converted->draft.report(), "nexus/default password: Only pyATS can decode it");
        }
        QProcessEnvironment environment;
        for (const QString &name : QStringList{"BASTION_USER", "BASTION_PASSWORD"})
            environment.insert(name, "set");
        const Testbed testbed =
            readTestbed(textOf(draftFromPyats(*root, SecretsPlace::Keychain)->draft, "testbed.yaml"), "t", environment);
        QCOMPARE(testbed.problems.format("t"), QString());
        QCOMPARE(testbed.name, "campus");
        const TestbedDevice &core = *testbed.device("core-1");
        QCOMPARE(core.sshConnection()["host"].text(), "192.0.2.11");
        QCOMPARE(core.sshConnection()["jump_host"].text(), "bastion");
        QCOMPARE(core.httpConnection()["host"].text(), "192.0.2.11");
        QCOMPARE(core.values["metadata"]["alias"].text(), "core-1-uut");
        QCOMPARE(testbed.credential(core, core.sshConnection())->values["username"].text(), "netops");
        QCOMPARE(testbed.credential(core, core.httpConnection())->id, "core-1/rest-login");
        QCOMPARE(testbed.device("old")->os(), "ios");
    }

    void pyatsPlatformsGetTheirProfiles()
    {
        const auto root = pyats("devices: {a: {os: hvrp}, b: {os: srl}, c: {os: RouterOS}, d: {os: apic}}\n");
        VERIFY_OK(root);
        const auto converted = draftFromPyats(*root, SecretsPlace::Keychain);
        VERIFY_OK(converted);
        for (const QString &os : QStringList{"vrp", "srlinux", "routeros", "aci"})
            VERIFY_CONTAINS(textOf(converted->draft, "testbed.yaml"), "os: " + os);
        QVERIFY(!converted->draft.report().contains("no profile"));
    }

    void pyatsOldFormsAndCircles()
    {
        const auto old = pyats("testbed: {tacacs: {username: lab}, passwords: {tacacs: one, enable: two}}\n"
                               "devices: {r: {os: ios, passwords: {enable: three}, connections: {vty: {protocol: ssh, "
                               "ip: 192.0.2.1}}}}\n");
        VERIFY_OK(old);
        QCOMPARE(draftFromPyats(*old, SecretsPlace::Keychain)->secrets,
                 (QMap<QString, QString>{{"password of lab (default)", "one"},
                                         {"enable password of lab (default)", "two"},
                                         {"password of lab (r/default)", "one"},
                                         {"enable password of lab (r/default)", "three"}}));
        VERIFY_CONTAINS(pyats("extends: t.yaml\ndevices: {r: {}}\n").error().message, "circle");
        VERIFY_CONTAINS(pyats("devices: {r: {os: '%{self.type}', type: '%{self.os}%{self.os}'}}\n").error().message,
                        "circle");
        VERIFY_CONTAINS(pyats("- a\n").error().message, "a mapping with 'devices'");
    }
};

QTEST_GUILESS_MAIN(ImportersTest)
#include "tst_importers.moc"
