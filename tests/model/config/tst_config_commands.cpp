#include "Samples.h"
#include "config/ConfigChange.h"
#include "config/commands/ConfigCommands.h"
#include "config/prediction/Prediction.h"

using namespace labgate;
using namespace labgate::test;
using enum ConfigSyntax;

namespace {

void addColumns()
{
    QTest::addColumn<ConfigSyntax>("syntax");
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("script");
}

void row(const char *name, ConfigSyntax syntax, const QString &from, const QString &to, const QString &script)
{
    QTest::newRow(name) << syntax << from << to << script;
}

/// All three texts start with the same section.
void rowIn(const char *name, ConfigSyntax syntax, const QString &section, const QString &from, const QString &to,
           const QString &script)
{
    row(name, syntax, section + '\n' + from, section + '\n' + to, section + '\n' + script);
}

void addFrrRows()
{
    const QString policy =
        "router bgp 1\n neighbor N remote-as 2\n address-family ipv4 unicast\n  neighbor N route-map %1 in\n"
        "route-map %1 permit 10\n match ip address prefix-list %1\nip prefix-list %1 seq 5 permit any";
    row("FRR: define, use, remove", Frr, policy.arg("OLD"), policy.arg("NEW"),
        "ip prefix-list NEW seq 5 permit any\nroute-map NEW permit 10\n match ip address prefix-list NEW\nexit\n"
        "router bgp 1\n address-family ipv4 unicast\n  neighbor N route-map NEW in\n exit\nexit\n"
        "no route-map OLD permit 10\nno ip prefix-list OLD seq 5 permit any");
    rowIn("FRR: a default for want of a no form", Frr, "bfd\n profile P", "  detect-multiplier 5", "",
          "  detect-multiplier 3");
    row("FRR: an interface is only emptied", Frr, "interface eth0\n ip ospf cost 5", "",
        "interface eth0\n no ip ospf cost");
    rowIn("FRR: a metric changes in place", Frr, "router ospf", " redistribute static metric 10 route-map A",
          " redistribute static metric 20 route-map A", " redistribute static metric 20 route-map A");
    rowIn("FRR: a metric goes only with its line", Frr, "router rip", " redistribute static metric 3",
          " redistribute static", " no redistribute static\n redistribute static");
    row("FRR: a tag changes in place", Frr, "ip route 10.0.0.0/8 192.0.2.1 tag 5",
        "ip route 10.0.0.0/8 192.0.2.1 tag 6", "ip route 10.0.0.0/8 192.0.2.1 tag 6");
    rowIn("FRR: fast hellos replace a dead interval", Frr, "interface eth0", " ip ospf dead-interval 8",
          " ip ospf dead-interval minimal hello-multiplier 4", " ip ospf dead-interval minimal hello-multiplier 4");
    rowIn("FRR: an IS-IS password is removed without its value", Frr, "router isis A", " area-password md5 a", "",
          " no area-password");
    const QString member = " neighbor 10.0.0.2 remote-as 2\n neighbor G peer-group\n%1 address-family ipv6 unicast\n%2";
    rowIn("FRR: a group takes over an activation, after its settings", Frr, "router bgp 1",
          member.arg(u"", u"  neighbor 10.0.0.2 activate"),
          member.arg(u" neighbor 10.0.0.2 peer-group G\n", u"  neighbor G activate\n  neighbor G next-hop-self"),
          " neighbor 10.0.0.2 peer-group G\n address-family ipv6 unicast\n  neighbor G next-hop-self\n  neighbor G "
          "activate");
    rowIn("FRR: a group whose name ends in group", Frr, "router bgp 1", "",
          " neighbor 10.0.0.2 peer-group leaf-group\n neighbor leaf-group peer-group",
          " neighbor leaf-group peer-group\n neighbor 10.0.0.2 peer-group leaf-group");
}

void addIosInterfaceRows()
{
    const QString port = "interface GigabitEthernet1";
    rowIn("IOS: new values", Ios, port, " description a\n ip address 10.0.0.1 255.0.0.0\n mtu 9000\n shutdown",
          " description b\n ip address 10.0.0.2 255.0.0.0",
          " description b\n ip address 10.0.0.2 255.0.0.0\n no shutdown\n no mtu");
    rowIn("IOS: an address is removed by name", Ios, port, " ip address 10.0.0.1 255.0.0.0", "",
          " no ip address 10.0.0.1 255.0.0.0");
    rowIn("IOS: first address", Ios, port, " no ip address", " ip address 10.0.0.1 255.0.0.0",
          " ip address 10.0.0.1 255.0.0.0");
    rowIn("IOS: routed port to switch port", Ios, port, " no switchport\n no ip address", "", " switchport");
    rowIn("IOS: another VRF", Ios, port, " vrf forwarding A\n ip address 10.0.0.1 255.0.0.0",
          " vrf forwarding B\n ip address 10.0.0.1 255.0.0.0",
          " no ip address 10.0.0.1 255.0.0.0\n no vrf forwarding A\n vrf forwarding B\n ip address 10.0.0.1 255.0.0.0");
    rowIn("IOS: trunk", Ios, port, " switchport trunk allowed vlan 10,20\n switchport trunk allowed vlan add 30",
          " switchport trunk allowed vlan 10,21-22\n switchport trunk allowed vlan add 30",
          " switchport trunk allowed vlan add 21-22\n switchport trunk allowed vlan remove 20");
    row("IOS: only a virtual interface can go", Ios, port + "\n mtu 9000\n" + port + ".5\ninterface Loopback1", "",
        "no interface Loopback1\nno " + port + ".5\n" + port + "\n no mtu");
    row("NX-OS: one more VLAN", Ios, "vlan 1,10,30", "vlan 1,10,20\nvlan 20\n  name b",
        "vlan 20\n name b\nexit\nno vlan 30");
    row("NX-OS: a feature comes first", Ios, "interface Vlan1", "interface Vlan1\n  hsrp 1\n  mtu 9000\nfeature hsrp",
        "feature hsrp\ninterface Vlan1\n mtu 9000\n hsrp 1");
}

void addIosRoutingRows()
{
    row("IOS: another nexthop", Ios, "ip route 0.0.0.0 0.0.0.0 10.0.0.1", "ip route 0.0.0.0 0.0.0.0 10.0.0.2",
        "ip route 0.0.0.0 0.0.0.0 10.0.0.2\nno ip route 0.0.0.0 0.0.0.0 10.0.0.1");
    row("IOS: a route's name", Ios, "ip route vrf A 0.0.0.0 0.0.0.0 10.0.0.1 name a",
        "ip route vrf A 0.0.0.0 0.0.0.0 10.0.0.1 name b", "ip route vrf A 0.0.0.0 0.0.0.0 10.0.0.1 name b");
    row("IOS: a server's option", Ios, "ntp server 10.0.0.1 prefer", "ntp server 10.0.0.1",
        "no ntp server 10.0.0.1 prefer\nntp server 10.0.0.1");
    rowIn("IOS: another area", Ios, "router ospf 1", " network 10.0.0.0 0.0.0.3 area 0",
          " network 10.0.0.0 0.0.0.3 area 1", " no network 10.0.0.0 0.0.0.3 area 0\n network 10.0.0.0 0.0.0.3 area 1");
    rowIn("IOS: redistribution ends", Ios, "router ospf 1", " redistribute static route-map A", "",
          " no redistribute static");
    rowIn("IOS: redistribution by another map", Ios, "router ospf 1", " redistribute static route-map A",
          " redistribute static route-map B", " redistribute static route-map B");
    row("NX-OS: redistribution ends", Ios, "feature ospf\nrouter ospf 1\n  redistribute static route-map A",
        "feature ospf\nrouter ospf 1", "router ospf 1\n no redistribute static route-map A");
    const QString vrf = " address-family ipv4 vrf A\n  neighbor 10.0.0.2 remote-as 3";
    rowIn("IOS: a neighbour goes in one line", Ios, "router bgp 1",
          " neighbor 10.0.0.2 remote-as 2\n address-family ipv4\n  neighbor 10.0.0.2 activate\n" + vrf,
          " address-family ipv4\n" + vrf, " no neighbor 10.0.0.2");
    rowIn("EOS: a group and its member go", Ios, "router bgp 1",
          "   neighbor G peer group\n   neighbor G remote-as 2\n   neighbor 10.0.0.2 peer group G", "",
          " no neighbor 10.0.0.2\n no neighbor G peer group");
    rowIn("NX-OS: a session is never without a map", Ios,
          "router bgp 1\n neighbor 10.0.0.2\n  address-family ipv4 unicast", "   route-map A in", "   route-map B in",
          "   route-map B in");
    rowIn("NX-OS: an empty family is left again", Ios, "router bgp 1", "",
          " neighbor 10.0.0.2\n  address-family ipv4 unicast\n neighbor 10.0.0.3\n  remote-as 3",
          " neighbor 10.0.0.2\n  address-family ipv4 unicast\n  exit\n exit\n neighbor 10.0.0.3\n  remote-as 3");
    row("XR: a policy is replaced whole, after its set", Ios, "route-policy P\n  drop\nend-policy",
        "route-policy P\n  if destination in S then\n    pass\n  endif\nend-policy\nprefix-set S\n  "
        "10.0.0.0/8\nend-set",
        "prefix-set S\n10.0.0.0/8\nend-set\nroute-policy P\nif destination in S then\npass\nendif\nend-policy");
    row("IOS: a banner gets a delimiter that can be typed", Ios, "banner motd ^C\nold\n^C", "banner motd ^C\n^_^\n^C",
        "banner motd #\n^_^\n#");
    row("IOS: a banner goes", Ios, "banner motd ^C\nold\n^C", "", "no banner motd");
}

void addIosListRows()
{
    const QString list = "ip access-list extended A";
    const auto renumbered = [&](const QString &lines) {
        return "ip access-list resequence A 10 10\n" + list + '\n' + lines +
               "\nexit\nip access-list resequence A 10 10";
    };
    rowIn("IOS: entry at the end", Ios, list, " permit tcp any any", " permit tcp any any\n deny ip any any",
          " deny ip any any");
    row("IOS: entry in between", Ios, list + "\n permit tcp any any\n deny ip any any",
        list + "\n permit tcp any any\n permit udp any any\n deny ip any any", renumbered(" 11 permit udp any any"));
    row("IOS: only the entry that moves is removed", Ios,
        list + "\n permit tcp any any\n permit udp any any\n deny gre any any",
        list + "\n deny gre any any\n permit tcp any any\n permit udp any any",
        renumbered(" no deny gre any any\n 1 deny gre any any"));
    row("IOS: a numbered list is not deleted with its entry", Ios,
        "access-list 10 deny 10.0.0.1\naccess-list 10 permit any", "access-list 10 permit any",
        "ip access-list standard 10\n no deny 10.0.0.1");
    rowIn("IOS: an IPv6 list cannot be renumbered", Ios, "ipv6 access-list A",
          " permit tcp any any\n deny ipv6 any any", " permit tcp any any\n permit udp any any\n deny ipv6 any any",
          " no deny ipv6 any any\n permit udp any any\n deny ipv6 any any");
    row("IOS: a list changes its type", Ios, "ip access-list standard A\n permit any", list + "\n permit ip any any",
        "no ip access-list standard A\n" + list + "\n permit ip any any");
    rowIn("EOS: an entry gets another number", Ios, "ip access-list A", " 10 permit tcp any any\n 30 deny ip any any",
          " counters per-entry\n 20 permit tcp any any\n 30 deny ip any any",
          " counters per-entry\n no 10\n 20 permit tcp any any");
    rowIn("EOS: prefix list", Ios, "ip prefix-list P", " seq 10 permit 10.0.0.0/8", " seq 20 permit 10.1.0.0/16",
          " seq 20 permit 10.1.0.0/16\n no seq 10");
    row("IOS: a list's description", Ios, "ip prefix-list P description a", "ip prefix-list P description b",
        "ip prefix-list P description b");
}

void addJunosRows()
{
    row("Junos: one value", Junos, "system { host-name a; domain-name x; }", "system { host-name b; }",
        "delete system domain-name\nset system host-name b");
    row("Junos: one of several values", Junos, "set a address 10.0.0.1/24", "set a address 10.0.0.2/24",
        "delete a address 10.0.0.1/24\nset a address 10.0.0.2/24");
    row("Junos: a neighbour goes whole", Junos, "group G { type external; neighbor 10.0.0.2 { peer-as 2; import A; } }",
        "group G { type external; }", "delete group G neighbor 10.0.0.2");
    row("Junos: a line becomes a block", Junos, "term A { then accept; }", "term A { then { metric 5; accept; } }",
        "set term A then metric 5");
    row("Junos: a block becomes a line", Junos, "term A { then { community add C; accept; } }",
        "term A { then accept; }", "delete term A then community add C");
    row("Junos: a service stays without its option", Junos, "set system services ssh root-login allow",
        "set system services ssh", "delete system services ssh root-login\nset system services ssh");
    row("Junos: route filter", Junos, "from { route-filter 10.0.0.0/8 upto /24; protocol bgp; }", "from protocol bgp;",
        "delete from route-filter 10.0.0.0/8 upto /24");
    row("Junos: members", Junos, "community C members [ 1:1 no-export 1:2 ];", "community C members [ 1:1 1:3 ];",
        "delete community C members no-export\ndelete community C members 1:2\nset community C members 1:3");
    row("Junos: chain of policies", Junos, "bgp { import [ A C ]; }", "bgp { import [ A B C ]; }",
        "set bgp import B\ninsert bgp import B before C");
    row("Junos: new term", Junos, "filter F { term Z { then discard; } }",
        "filter F { term A { then accept; } term Z { then discard; } }",
        "set filter F term A then accept\ninsert filter F term A before term Z");
    row("Junos: first term to the end", Junos, "filter F { term A; term B; term C; }",
        "filter F { term B; term C; term A; }", "insert filter F term A after term C");
    row("Junos: inactive", Junos, "static { inactive: route 10.0.0.0/8 discard; route 11.0.0.0/8 discard; }",
        "static { route 10.0.0.0/8 discard; inactive: route 11.0.0.0/8 discard; }",
        "activate static route 10.0.0.0/8\ndeactivate static route 11.0.0.0/8");
    row("Junos: inactive block", Junos, "from { inactive: source-address { 10.0.0.0/8; } }",
        "from { source-address { 10.0.0.0/8; } }", "activate from source-address");
}

void addRouterOsRows()
{
    const auto rowAt = [](const char *name, const QString &menu, const QString &from, const QString &to,
                          QString script) {
        row(name, RouterOs, menu + '\n' + from, menu + '\n' + to, menu + ' ' + script.replace('\n', '\n' + menu + ' '));
    };
    rowAt("RouterOS: built-in item", "/interface ethernet", "set [ find default-name=ether1 ] comment=a disabled=yes",
          "set [ find default-name=ether1 ] mtu=9000",
          "set [ find default-name=ether1 ] mtu=9000 comment=\"\" disabled=no");
    rowAt("RouterOS: a named item is edited", "/interface bridge", "add mtu=1500 name=lan", "add mtu=9000 name=lan",
          "set [ find name=\"lan\" ] mtu=9000");
    rowAt("RouterOS: an address gets a comment", "/ip address", "add address=10.0.0.1/24 interface=lan",
          "add address=10.0.0.1/24 comment=a interface=lan",
          "set [ find address=\"10.0.0.1/24\" interface=\"lan\" ] comment=a");
    rowAt("RouterOS: another gateway", "/ip route", "add gateway=10.0.0.1", "add gateway=10.0.0.2",
          "add gateway=10.0.0.2\nremove [ find gateway=\"10.0.0.1\" ]");
    const QString filter = "/ip firewall filter";
    rowAt("RouterOS: rule in between", filter, "add action=drop", "add action=accept\nadd action=drop",
          "add action=accept place-before=[ find action=\"drop\" ]");
    rowAt("RouterOS: a narrower rule stays", filter, "add action=drop protocol=udp\nadd action=drop",
          "add action=drop protocol=udp", "remove [ find action=\"drop\" !protocol ]");
    rowAt("RouterOS: one of two equal rules", filter, "add action=log\nadd action=drop\nadd action=log",
          "add action=log\nadd action=drop", "remove [ :pick [ find action=\"log\" ] 1 ]");
    rowAt("RouterOS: a rule is disabled in place", filter, "add action=drop", "add action=drop disabled=yes",
          "set [ find action=\"drop\" ] disabled=yes");
    rowAt("RouterOS: a rule moves", filter, "add chain=a\nadd chain=b\nadd chain=c",
          "add chain=c\nadd chain=a\nadd chain=b", "move [ find chain=\"c\" ] destination=[ find chain=\"a\" ]");
    row("RouterOS: stop using, then remove", RouterOs,
        "/interface bridge\nadd name=lan\n/interface bridge port\nadd bridge=lan interface=e1\nadd bridge=x "
        "interface=e2",
        "/interface bridge port\nadd bridge=x interface=e2",
        "/interface bridge port remove [ find interface=\"e1\" ]\n/interface bridge remove [ find name=\"lan\" ]");
}

} // namespace

class TestConfigCommands : public QObject
{
    Q_OBJECT

private slots:
    void writes_data()
    {
        addColumns();
        addFrrRows();
        addIosInterfaceRows();
        addIosRoutingRows();
        addIosListRows();
        addJunosRows();
        addRouterOsRows();
        const QString table = "table ip %1 {\nchain c {\n%2\n}\n}";
        row("nftables: only the table that differs", Nftables,
            table.arg(u"a", u"drop") + '\n' + table.arg(u"b", u"drop"),
            table.arg(u"a", u"drop") + '\n' + table.arg(u"b", u"accept"),
            "delete table ip b\n" + table.arg(u"b", u"accept"));
    }

    void writes()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QTEST(scriptOf(commandsBetween(treeOf(from, syntax), treeOf(to, syntax))), "script");
    }

    void namesTheOwnerOfEachLine()
    {
        std::vector<size_t> owners;
        QCOMPARE(scriptOf({{{"a", "b"}, "x"}, {{"a"}, "y"}, {{}, "z"}}, &owners), "a\n b\n  x\n exit\n y\nexit\nz");
        QCOMPARE(owners, (std::vector<size_t>{0, 0, 0, 1, 1, 2, 2}));
    }

    void predicts_data()
    {
        addColumns();
        const QString port = "interface GigabitEthernet2";
        row("short forms", Ios, port + "\n description a\n shutdown", port + "\n description b",
            "conf t\nint gi 2\ndesc b\nno shut\nend\nwrite memory");
        rowIn("needless no shutdown", Ios, port, "", "", "no shutdown");
        rowIn("on by default", Ios, port, " no ip unreachables", " no switchport\n no ip redirects",
              "no switchport\nno ip redirects\nip unreachables");
        rowIn("all addresses", Ios, port, " ip address 10.0.0.1 255.0.0.0\n ip address 11.0.0.1 255.0.0.0 secondary",
              "", "no ip address");
        row("default interface", Ios, port + "\n mtu 9000", port, "default interface Gi2");
        row("a numbered list goes with its entry", Ios, "access-list 1 deny 10.0.0.1\naccess-list 1 permit any", "",
            "no access-list 1 deny 10.0.0.1");
        rowIn("entry by its number", Ios, "ip access-list standard A", " deny 10.0.0.1\n permit any",
              " deny 10.0.0.2\n permit any", "15 deny 10.0.0.2\nno 10");
        row("a banner holds no commands", Ios, "hostname a", "hostname c\nbanner motd ^C\nhostname b\nend\n^C",
            "banner motd #\nhostname b\nend\n#\nhostname c");
        rowIn("address is a keyword", Ios, "crypto keyring K", "", " address 10.0.0.1", " address 10.0.0.1");
        rowIn("a longer keyword is another setting", Frr, "route-map M permit 10", " set metric-type 1",
              " set metric-type 1\n set metric 1", "set metric 1");
        rowIn("only the setting that is named", Frr, "router bgp 1\n neighbor N remote-as 2",
              " neighbor N timers 3 9\n neighbor N timers connect 5", " neighbor N timers connect 5",
              "no neighbor N timers");
        row("a neighbour goes whole", Frr, "router bgp 1\n neighbor N remote-as 2\n neighbor N route-map M in",
            "router bgp 1", "router bgp\nno neighbor N");
        row("entry without its number", Frr, "ip prefix-list P seq 5 deny any\nip prefix-list P seq 9 permit any",
            "ip prefix-list P seq 9 permit any", "no ip prefix-list P deny any");
        row("Junos levels", Junos, "bgp { group G { peer-as 1; } }",
            "bgp { group G { peer-as 2; } mtu-discovery; } snmp;",
            "edit bgp group G\nset peer-as 2\nup\nset mtu-discovery\ntop set snmp\ncommit");
        row("Junos replaces a verdict", Junos, "then { log; reject; }", "then { log; accept; }", "set then accept");
        row("Junos adds a further value", Junos, "from protocol bgp;", "from protocol [ bgp static ];",
            "set from protocol static");
        row("Junos deletes all values", Junos, "a { address 10.0.0.1/8; address 11.0.0.1/8; mtu 1; }", "a { mtu 1; }",
            "delete a address");
    }

    void predicts()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, script);
        QCOMPARE(changeBetween(treeOf(to, syntax), predictedConfig(treeOf(from, syntax), script)).lines(),
                 QStringList());
    }

    void seesAnEffect_data()
    {
        addColumns();
        QTest::addColumn<bool>("expected");
        const auto add = [](const char *name, ConfigSyntax syntax, const QString &section, const QString &from,
                            const QString &to, const QString &line, bool expected) {
            QTest::newRow(name) << syntax << section + from << section + to << section + line << expected;
        };
        const QString port = "interface Ethernet1\n ";
        add("printed", Ios, port, "", "ip ospf cost 5", "ip os cost 5", true);
        add("another value", Ios, port, "mtu 1500", "mtu 1500", "mtu 9000", false);
        add("another section", Ios, port, "", "\ninterface Ethernet2\n mtu 9000", "mtu 9000", false);
        add("removed", Ios, port, "shutdown", "", "no shut", true);
        add("not removed", Ios, port, "shutdown", "shutdown", "no shutdown", false);
        add("nothing to remove", Ios, port, "", "", "no nonsense", false);
        add("back to a default", Ios, port, "mtu 9000", "", "mtu 1500", true);
        add("added to a trunk", Ios, port, "", "switchport trunk allowed vlan 5-9",
            "switchport trunk allowed vlan add 6", true);
        add("not added to a trunk", Ios, port, "", "switchport trunk allowed vlan 5",
            "switchport trunk allowed vlan add 6", false);
        add("entry of a numbered list", Ios, {}, "", "access-list 1 permit any", "access-list 1 permit any", true);
        const QString bgp = "router bgp 1\n ";
        add("printed in the family", Frr, bgp, "", "network 10.0.0.0/8", "network 10.0.0.0/8", true);
        add("a longer keyword", Frr, bgp, "", "neighbor N maximum-prefix-out 5", "neighbor N maximum-prefix 5", false);
        add("a longer name", Frr, bgp, "", "neighbor N update-source lo-a", "neighbor N update-source lo", false);
    }

    void seesAnEffect()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, script);
        const ConfigTree before = treeOf(from, syntax);
        QTEST(tookEffect(placeTypedLines(script, syntax).back(), &before, treeOf(to, syntax)), "expected");
    }

    void seesNoRemovalWithoutAnEarlierReading()
    {
        QVERIFY(!tookEffect(placeTypedLines("no hostname", Ios).back(), nullptr, treeOf("ip cef", Ios)));
    }
};

QTEST_APPLESS_MAIN(TestConfigCommands)
#include "tst_config_commands.moc"
