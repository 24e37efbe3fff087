#include "Samples.h"
#include "config/ConfigChange.h"
#include "config/commands/ConfigCommands.h"
#include "config/prediction/Prediction.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace labgate;
using namespace labgate::test;
using enum ConfigSyntax;

namespace {

void row(const char *name, ConfigSyntax syntax, const char *text, const char *expected)
{
    QTest::newRow(name) << syntax << QString::fromUtf8(text) << QString::fromUtf8(expected);
}

void addColumns()
{
    QTest::addColumn<ConfigSyntax>("syntax");
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

} // namespace

class TestConfigReading : public QObject
{
    Q_OBJECT

private slots:
    void nests_data()
    {
        addColumns();
        row("FRR without indentation", Frr,
            "router bgp 1\nneighbor A peer-group\naddress-family ipv6\nneighbor A activate\nneighbor A remote-as 2\n"
            "route-map M permit 10\nset metric 5\nip route 10.0.0.0/8 Null0",
            "router bgp 1\n neighbor A peer-group\n address-family ipv6 unicast\n  neighbor A activate\n"
            " neighbor A remote-as 2\nroute-map M permit 10\n set metric 5\nip route 10.0.0.0/8 Null0\n");
        row("FRR with misleading indentation", Frr, "interface eth0\nip address 10.0.0.1/24\n  hostname r1",
            "interface eth0\n ip address 10.0.0.1/24\nhostname r1\n");
        row("FRR's IPv4 lines", Frr, "router bgp 1\n network 10.0.0.0/8",
            "router bgp 1\n address-family ipv4 unicast\n  network 10.0.0.0/8\n");
        row("FRR's section entered twice", Frr, "int eth0\n shut\nint eth1\nint eth0\n desc a",
            "interface eth0\n shutdown\n description a\n");
        row("FRR's files joined", Frr, "hostname r1\nend\nrouter ospf\n ospf router-id 1.1.1.1\nend",
            "hostname r1\nrouter ospf\n ospf router-id 1.1.1.1\n");
        row("IOS headings", Ios,
            "Mon Jan  4 10:00:00.123 UTC\nBuilding configuration...\nCurrent configuration : 9 bytes\n!\nhostname "
            "r1\nend",
            "hostname r1\n");
        row("brace in a description", Ios, "interface Gi1\n description {", "interface Gi1\n description {\n");
        row("banner", Ios, "banner motd #\n! Keep out\n\n   interface x\nend #\nhostname r1",
            "banner motd ^C\n ! Keep out\n \n    interface x\n end ^C\nhostname r1\n");
        row("banner on one line", Ios, "banner login ^CKeep  out^C\nhostname r1",
            "banner login ^CKeep  out^C\nhostname r1\n");
        row("EOS banner", Ios, "banner login\n% Keep out\nEOF\nhostname r1",
            "banner login\n % Keep out\n EOF\nhostname r1\n");
        row("certificate", Ios,
            "crypto pki certificate chain A\n certificate ca 01\n  AB CD\n  AB CD\n  \tquit\nip cef",
            "crypto pki certificate chain A\n certificate ca 01\n  AB CD\n  AB CD\n  quit\nip cef\n");
        row("XR policy and set", Ios,
            "prefix-set P\n  # own\n  10.0.0.0/8\nend-set\n!\nroute-policy A($x, $y)\n  if a then\n    pass\n  "
            "endif\nend-policy",
            "prefix-set P\n # own\n 10.0.0.0/8\n end-set\nroute-policy A($x, $y)\n if a then\n pass\n endif\n "
            "end-policy\n");
        row("list of VLANs", Ios, "vlan 1,10-11\nvlan 10\n  name a", "vlan 1\nvlan 10\n name a\nvlan 11\n");
        row("trunk over several lines", Ios,
            "interface Gi1\n switchport trunk allowed vlan 10,11\n switchport trunk allowed vlan add 12,30",
            "interface Gi1\n switchport trunk allowed vlan 10-12,30\n");
        row("Junos braces", Junos,
            "## Last commit: today\nsystem { /* a { */ host-name r1; }\ninactive: snmp {\n contact \"a; } #b\"; ## "
            "SECRET-DATA\n}",
            "system\n host-name r1\nsnmp\n inactive:\n contact \"a; } #b\"\n");
        row("Junos set lines", Junos,
            "set interfaces ge-0/0/0 unit 0 family inet address 10.0.0.1/30\nset interfaces ge-0/0/0 disable\n"
            "deactivate interfaces ge-0/0/0 unit 0",
            "interfaces\n ge-0/0/0\n  unit 0\n   family inet\n    address 10.0.0.1/30\n   inactive:\n  disable\n");
        row("RouterOS continuation", RouterOs,
            "# by RouterOS\n/ip address\nadd address=10.0.0.1/24 comment=\"a\\\n    \\_b\" inter\\\n    face=\\\n    "
            "ether1",
            "/ip address\n add address=10.0.0.1/24 comment=\"a b\" interface=ether1\n");
        row("RouterOS terse", RouterOs, "/ip pool add name=a\n/ip/pool/add name=b\n/ip/pool\nadd name=c",
            "/ip pool\n add name=a\n add name=b\n add name=c\n");
        row("nftables", Nftables,
            "flush ruleset\ntable ip t { # handle 1\n\tchain c {\n\t\tip saddr {\n\t\t1.1.1.1,\n2.2.2.2 }  drop "
            "comment \"# {\" # handle 4\n\t}\n}",
            "table ip t\n chain c\n  ip saddr { 1.1.1.1, 2.2.2.2 } drop comment \"# {\"\n");
    }

    void nests()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, text);
        const auto tree = parseConfig(text, syntax);
        VERIFY_OK(tree);
        QTEST(tree->text(), "expected");
    }

    void ignoresLayout()
    {
        static const QRegularExpression banner(R"((?s)banner motd \^C.*\^C\n)");
        static const QRegularExpression indentation(R"((?m)(?:^|\G) )");
        for (Sample &sample : samples()) {
            // In a banner, blank lines and indentation are text.
            const QString clean = sample.text.remove(banner);
            for (const QString &text : {QString(clean).replace('\n', "\r\n"), QChar(QChar::ByteOrderMark) + clean,
                                        QString(clean).replace(indentation, "\t"), clean.chopped(1),
                                        QString(clean).replace('\n', " \n\n\t\n")})
                QCOMPARE(treeOf(text, sample.syntax).text(), treeOf(clean, sample.syntax).text());
        }
    }

    void junosFormsAgree_data()
    {
        addColumns();
        row("one line", Junos, "routing-options { static { route 0.0.0.0/0 next-hop 10.0.0.2; } }",
            "set routing-options static route 0.0.0.0/0 next-hop 10.0.0.2");
        row("list", Junos, "protocols { bgp { export [ a B ]; } }",
            "set protocols bgp export a\nset protocols bgp export B");
        row("needless quotes", Junos, "system { host-name r1; }", "set system host-name \"r1\"");
        row("inactive route", Junos, "static { inactive: route 10.0.0.0/8 discard; }",
            "set static route 10.0.0.0/8 discard\ndeactivate static route 10.0.0.0/8");
        row("inactive block", Junos, "from { inactive: source-address { 10.0.0.0/8; } }",
            "set from source-address 10.0.0.0/8\ndeactivate from source-address");
    }

    void junosFormsAgree()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const ConfigTree braces = treeOf(text, Junos);
        const ConfigTree lines = treeOf(expected, Junos);
        QVERIFY(isSameConfig(braces, lines));
        QCOMPARE(changeBetween(braces, lines).lines(), QStringList());
        QCOMPARE(scriptOf(commandsBetween({Junos}, braces)), scriptOf(commandsBetween({Junos}, lines)));
    }

    void namesTheFaultyLine_data()
    {
        addColumns();
        for (const ConfigSyntax syntax : {Frr, Ios, Junos, RouterOs, Nftables}) {
            for (const char *text : {"\n% Invalid input detected", "\n<html>", "\nPermission denied",
                                     "\nbash: vtysh: command not found", "\n{\"error\": 1}"})
                QTest::addRow("%s: %s", qPrintable(configSyntaxKeys().at(int(syntax))), text + 1)
                    << syntax << QString::fromUtf8(text) << "Line 2:";
        }
        row("Junos as FRR", Frr, "!\nsystem {\n host-name a;\n}", "Line 2:");
        row("Junos as IOS", Ios, "version 1;\nsystem {\n host-name a;\n}", "Line 2:");
        row("RouterOS as IOS", Ios, "# export\n/ip address", "Line 2:");
        row("IOS as Junos", Junos, "hostname r1\ninterface Gi1\n", "Line 2:");
        row("prompt", Ios, "hostname r1\r\n\r\nr1#", "Line 3:");
        row("open banner", Ios, "hostname r1\nbanner motd ^C\ntext", "Line 2: No ^C");
        row("open policy", Ios, "route-policy A\n  pass", "Line 1: No end-policy");
        row("surplus brace", Junos, "a {\r b;\r}\r}", "Line 4:");
        row("cut block", Junos, "a {\n b;\n", "Line 2:");
        row("open quote", Junos, "a {\n b \"c;\n}", "Line 2:");
        row("open quote in a set line", Junos, "set a b\nset c \"d", "Line 2:");
        row("command among set lines", Junos, "set a b\nshow c", "Line 2:");
        row("cut continuation", RouterOs, "/ip pool\nadd name=\\", "Line 2:");
        row("open quote in RouterOS", RouterOs, "/ip pool\nadd name=\"a", "Line 2:");
        row("cut table", Nftables, "table ip t {\n chain c {\n }", "Line 3:");
    }

    void namesTheFaultyLine()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto tree = parseConfig(text, syntax);
        QVERIFY(!tree);
        VERIFY_CONTAINS(tree.error().message, expected);
    }

    void wantsARunningConfigToHoldOne()
    {
        for (const ConfigSyntax syntax : {Frr, Ios, Junos, RouterOs}) {
            QVERIFY(!parseRunningConfig("\n", syntax));
            QVERIFY(!parseRunningConfig("connection refused\n", syntax));
        }
        VERIFY_OK(parseRunningConfig({}, Nftables));
    }

    void leavesOutWhatChangesByItself()
    {
        QCOMPARE(parseRunningConfig("frr version 8.4\nhostname a\n", Frr)->text(), "hostname a\n");
        QCOMPARE(parseRunningConfig("! Last change\nhostname a\nntp clock-period 17\n", Ios)->text(), "hostname a\n");
    }

    void readsTheCorpus()
    {
        NEED_CORPUS();
        const std::vector<Sample> all = corpusSamples();
        QVERIFY(all.size() > 100);
        for (const Sample &sample : all) {
            const auto tree = (sample.syntax == Frr ? parseConfig : parseRunningConfig)(sample.text, sample.syntax);
            QVERIFY2(tree, qPrintable(tree ? QString() : sample.name + ": " + tree.error().message));
            // The commands that build a config from nothing hold all of it. FRR's files also spell out defaults.
            const ConfigTree built =
                sample.syntax == Frr
                    ? treeOf(scriptOf(commandsBetween({Frr}, *tree)), Frr)
                    : predictedConfig({sample.syntax}, scriptOf(commandsBetween({sample.syntax}, *tree)));
            // An empty section need not be entered, and a `no` line may or may not be printed.
            static const QRegularExpression needed(R"(\A[+-] +(?!no |interface |line )\S)");
            const QStringList missing = changeBetween(built, *tree).lines().filter(needed);
            QVERIFY2(missing.isEmpty(), qPrintable(sample.name + '\n' + missing.join('\n')));
        }
    }

    void copesWithDamagedText()
    {
        const QStringList pieces{"\n", " ",  "{",   "}",        ";", "\"", "[", "]",
                                 "\\", "^C", "no ", "\nexit\n", "=", "-",  "/"};
        QRandomGenerator random(17);
        for (const Sample &sample : samples()) {
            const ConfigTree whole = treeOf(sample.text, sample.syntax);
            const QString script = scriptOf(commandsBetween({sample.syntax}, whole));
            const auto damaged = [&](QString text) {
                for (int i = random.bounded(1, 5); i > 0; --i)
                    text.replace(random.bounded(text.size()), random.bounded(12),
                                 pieces[random.bounded(pieces.size())]);
                return text;
            };
            for (int round = 0; round < 300; ++round) {
                const ConfigTree predicted = predictedConfig(whole, damaged(script));
                QVERIFY(commandsBetween(predicted, predicted).empty());
                const QString text = damaged(sample.text);
                const auto tree = parseConfig(text, sample.syntax);
                if (!tree) {
                    VERIFY_CONTAINS(tree.error().message, u"Line ");
                    continue;
                }
                const bool isSame = isSameConfig(whole, *tree);
                QVERIFY2(changeBetween(whole, *tree).lines().isEmpty() == isSame, qPrintable(text));
                QVERIFY2(commandsBetween(whole, *tree).empty() || !isSame, qPrintable(text));
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestConfigReading)
#include "tst_config_reading.moc"
