#include "AuditBench.h"
#include "compliance/reports/ReportFiles.h"
#include "evaluate/ConfigData.h"

using namespace labgate;
using namespace labgate::compliance;
using namespace labgate::test;

namespace {

QByteArray rulesOf(const QByteArray &keys)
{
    return "tests: [{name: t, description: d, selectors: all, " + keys + "}]\n";
}

/// The verdict holds the status, and perhaps the start of the message.
void row(const QByteArray &config, const QByteArray &keys, const QString &verdict)
{
    QTest::newRow(keys + " on " + config.simplified().right(40)) << config << keys << verdict;
}

void syntaxRows()
{
    const QByteArray braces =
        "version 21.4R3;\nsystem {\n    services {\n        telnet;\n        inactive: ftp;\n    }\n}\n";
    const QByteArray set = "set version 21.4R3\nset system host-name a\nset system services ftp\n"
                           "set system services telnet\ndeactivate system services ftp\n";
    for (const QByteArray &junos : {braces, set}) {
        row(junos, "within: services, must_not_contain: telnet", "failed Forbidden in line 4");
        row(junos, "within: 'services {', must_not_contain: 'telnet;'", "failed Forbidden in line 4");
        row(junos, "within: system services, must_contain: telnet", "passed");
        row(junos, "must_not_contain: set system services telnet", "failed Forbidden in line 4");
        row(junos, "must_not_contain: set system services ftp", "passed");
        row(junos, "within: services, must_contain: ftp", "failed Missing under");
        row(junos, "must_not_contain: deactivate", "failed");
        row(junos, "match: regex, must_not_contain: '^set system services (?!telnet)'", "passed");
        row(junos, "expression: \"list(device.config.system.services) == ['telnet']\"", "passed");
        row(junos, "expression: \"'set system services telnet' not in device.config\"", "failed");
        row(junos, "expression: \"'snmp {' not in device.config\"", "error");
    }
    const QByteArray routerOs = "/snmp community\nadd name=a write-access=yes\n/ip service\nset telnet disabled=yes\n";
    row(routerOs, "match: regex, within: ^/snmp, must_not_contain: write-access=yes", "failed Forbidden in line 2");
    row(routerOs, "within: /ip service, must_contain: set telnet disabled=yes", "passed");
    row(routerOs, "must_contain: /ip service set telnet", "failed Missing");
    const QByteArray frr = "frr version 8.4.4\nrouter bgp 1\nno bgp ebgp-requires-policy\nlog syslog\n";
    row(frr, "within: router bgp, must_not_contain: no bgp ebgp-requires-policy", "failed Forbidden in line 3");
    row(frr, "expression: \"'log syslog' in device.config and len(device.config['router bgp 1']) == 1\"", "passed");
    row(frr, "within: router bpg, must_not_contain: x", "error No device has a block");
    const QByteArray flat = "version 15.2\nline vty 0 4\ntransport input telnet\n";
    row(flat, "within: line vty, must_not_contain: transport input telnet", "failed Forbidden in line 3");
    row(flat + "cdp run\n", "within: line vty, must_not_contain: cdp run", "error Line 4");
    row(flat + "cdp run\n", "must_contain: cdp run", "passed");
    row("#\n sysname a\n#\ninterface Vlanif1\n shutdown\n#\n telnet server enable\n#\nreturn\n",
        "within: interface, must_not_contain: telnet", "passed");
}

void brokenRows()
{
    for (const QByteArray broken :
         {"ssh: connect to host r9 port 22: Connection timed out\n", "Host key verification failed.\n",
          "no route to host\n", "! Command: show running-config\nhostname a\ninterface Ethernet1\n   descr",
          "version 21.4R3;\nsystem {\n    host-name a;\n", "version 15.2\nhostname a\nSomething went wrong\n",
          ": Saved\nASA Version 9.12(4)\nhostname a\n", "config system global\n    set hostname a\n",
          "sysname a\nConnection to a closed by remote host.\n"}) {
        row(broken, "must_not_contain: ip http server", "error");
        row(broken, "expression: \"'ip http server' not in device.config\"", "error");
    }
    const QByteArray xml = "<?xml version='1.0'?>\n<firewall>\n" + QByteArray(" <rule/>\n").repeated(30);
    row(xml, "must_not_contain: <telnet/>", "error");
    row(xml + "</firewall>\n", "must_not_contain: <telnet/>", "passed");
    row("Welcome\nr1#show run\nBuilding configuration...\nversion 15.2\nend\nr1#exit\nConnection to r1 closed.\n",
        "must_not_contain: ip http server", "passed");
}

void redactedRows()
{
    for (const QByteArray line : {"!snmp-server community <removed> RW", "snmp-server community ******** RW",
                                  "snmp-server community <configuration removed>"}) {
        const QByteArray config = "version 15.2\n" + line + '\n';
        row(config, "must_not_contain: snmp-server community", "failed Forbidden in line 2");
        row(config, "must_not_contain: snmp-server community public", "error The outcome depends");
        row(config, "match: regex, must_not_contain: '[Pp]ublic'", "error The outcome depends");
        row(config, "match: regex, must_not_contain: [ip http server, ^cdp]", "passed");
        row(config, "expression: \"not any('public' in line for line in device.config)\"", "error");
        row(config, "expression: \"'snmp-server community public RW' not in device.config\"", "error");
        row(config, "expression: \"'ip http server' not in device.config\"", "passed");
    }
    const QByteArray readOnly = "match: regex, must_not_contain: '^snmp-server community \\S+ RW'";
    row("version 15.2\n!snmp-server community <removed> RO\n", readOnly, "passed");
    row("version 15.2\n!snmp-server community <removed> RW\n", readOnly, "failed");
    row("version 15.2\nsnmp-server community <configuration removed>\n", readOnly, "error");
}

void pastedRows()
{
    row("hostname a\nip\u00a0http\tserver\u200b\n", "must_not_contain: ip http server", "failed");
    const QByteArray config = "hostname a\nline vty 0\n exec-timeout 0 0\n";
    row(config, "must_not_contain: \u201cexec\u2013timeout\u00a00\u201d", "failed");
    row(config, "match: regex, must_not_contain: '^ exec\u2011timeout  0'", "failed");
    row(config, "expression: \"'hostname\u00a0a' not in device.config\"", "error");
}

QByteArray expression(const QByteArray &text)
{
    return "expression: \"" + text + '"';
}

void partialRows()
{
    const QByteArray routerOs = "# 2024-01-01 10:00:00 by RouterOS 7.12\n/ip address\nadd address=10.0.0.1/24\n";
    const QByteArray ios = "Building configuration...\nversion 15.2\nhostname r\nend\n";
    const QByteArray junos = "set system host-name j\n";
    for (const QByteArray &config :
         QByteArrayList{routerOs + "#error exporting /ip socks\n", routerOs + "#interrupted\n", routerOs + routerOs,
                        ios + "Building configuration...\n", ios + "hostname r\ninterface Gi1\n", ios + ios,
                        junos + "set system login message \"Only\n", junos + "se", junos + "delete system\n",
                        junos + "set apply-groups G\n"}) {
        row(config, "must_not_contain: telnet", "error");
        row(config, expression("'telnet' not in device.config"), "error");
    }
    row(junos + "set system login message \"Two\nlines\"\n", "must_not_contain: telnet", "passed");
}

void junosRows()
{
    for (const QByteArray junos :
         {"system { host-name j; authentication-order [ radius password ]; services { telnet { rate-limit 5; } } }\n"
          "version 1;",
          "set system host-name j\nset system authentication-order radius\nset system authentication-order password\n"
          "set system services telnet rate-limit 5\n"}) {
        const QByteArray config = junos.startsWith("set") ? junos : "version 21.4R3;\n" + junos;
        row(config, expression("'set system services telnet' not in device.config"), "failed");
        row(config, expression("'set system services telnet' in device.config.keys()"), "passed");
        row(config, expression("jq.first('.system.services | length', device.config) == 1"), "passed");
        row(config, expression("device.config.pop('system') and 'set system' in device.config"), "passed");
        row(config, expression("device.config.get('set system services telnet')"), "passed");
        row(config, expression("'set system services tel' in device.config"), "failed");
        row(config, expression("sum('telnet' in line for line in device.config) == 1"), "passed");
        row(config, expression("'set system authentication-order [ radius password ]' in device.config"), "passed");
        row(config, expression("'set system authentication-order [ password radius ]' in device.config"), "failed");
        row(config, "must_not_contain: 'authentication-order [ radius password ]'", "failed");
        row(config, "must_not_contain: 'set system authentication-order [radius password]'", "failed");
        row(config, "must_not_contain: authentication-order password", "failed");
        row(config, "must_contain: 'authentication-order [ password radius ]'", "failed");
        row(config, "must_not_contain: 'host-name \"j\"'", "failed");
    }
}

void groupRows()
{
    const QByteArray braces = R"(version 21.4R3;
groups {
    G {
        system { services { telnet; ssh { root-login allow; rate-limit 9; } } }
        interfaces { <ge-*> { unit <*> { proxy-arp; } } "<et-0/0/[0-3]>" { mtu 9000; } }
        routing-options { static { route <*> { retain; } } }
        protocols { ospf { area <*> { stub; } } }
    }
    idle { system { ntp { server 192.0.2.1; } } }
}
apply-groups G;
system { services { ssh { root-login deny; rate-limit 5; } } }
interfaces {
    ge-0/0/0 { unit 0; }
    ge-0/0/1 { apply-groups-except G; unit 0; }
    et-0/0/2 { unit 0; }
}
routing-options { static { route 0.0.0.0/0 discard; } }
)";
    const QByteArray set = R"(set groups G system services telnet
set groups G system services ssh root-login allow
set groups G system services ssh rate-limit 9
set groups G interfaces <ge-*> unit <*> proxy-arp
set groups G interfaces "<et-0/0/[0-3]>" mtu 9000
set groups G routing-options static route <*> retain
set groups G protocols ospf area <*> stub
set groups idle system ntp server 192.0.2.1
set apply-groups G
set system services ssh root-login deny
set system services ssh rate-limit 5
set interfaces ge-0/0/0 unit 0
set interfaces ge-0/0/1 apply-groups-except G
set interfaces ge-0/0/1 unit 0
set interfaces et-0/0/2 unit 0
set routing-options static route 0.0.0.0/0 discard
)";
    for (const QByteArray &junos : {braces, set}) {
        const auto both = [&](const QByteArray &line, const QString &verdict) {
            row(junos, "must_contain: " + line, verdict);
            row(junos, expression('\'' + line + "' in device.config"), verdict);
        };
        both("set system services telnet", "passed");
        both("set system services ssh root-login allow", "failed");
        both("set system services ssh rate-limit 9", "error");
        both("set interfaces ge-0/0/0 unit 0 proxy-arp", "passed");
        both("set interfaces ge-0/0/1 unit 0 proxy-arp", "failed");
        both("set interfaces et-0/0/2 unit 0 proxy-arp", "failed");
        both("set interfaces et-0/0/2 mtu 9000", "passed");
        both("set routing-options static route 0.0.0.0/0 retain", "passed");
        both("set protocols ospf", "failed");
        both("set groups idle system ntp", "passed");
        row(junos, "must_contain: system ntp server", "failed");
        row(junos, "within: ntp, must_contain: server", "failed");
        row(junos, "within: groups, must_contain: server", "passed");
        row(junos, expression("any('ntp server' in line for line in device.config)"), "failed");
        row(junos, expression("'telnet' in device.config.system.services"), "passed");
    }
    row(set + "deactivate apply-groups\n", "must_not_contain: telnet", "passed");
    row(set + "deactivate groups G\n", "must_not_contain: telnet", "passed");
    row(set + "set system ntp apply-groups idle\n", "must_contain: system ntp server", "passed");
}

void spellingRows()
{
    const QByteArray routerOs = "# 2024-01-01 10:00:00 by RouterOS 7.12\n/snmp community\nadd addresses=::/0 "
                                "name=public\nset [ find default=yes ] name=other\n/ip socks\nset enabled=yes\n";
    for (const QByteArray line :
         {"/snmp community add name=public", "add name=public addresses=::/0", "/ip/socks/set enabled=yes",
          "/ip socks set enabled=\"yes\"", "name=public", "set [find default=yes] name=other"})
        row(routerOs, "must_not_contain: '" + line + '\'', "failed");
    row(routerOs, "must_not_contain: /snmp community add name=other", "passed");
    row(routerOs, "match: line, must_contain: add name=public", "failed");
    row(routerOs, "match: line, must_contain: 'add name=public addresses=::/0'", "passed");
    row(routerOs, expression("'/ip socks set enabled=yes' not in device.config"), "error");
    row(routerOs, expression("'enabled=yes' not in device.config.ip.socks.properties"), "error");
    const QByteArray ios = "version 15.2\ninterface Gi1\n ip proxy-arp\n";
    for (const QByteArray text : {"' ip proxy-arp' not in device.config['interface Gi1']",
                                  "not device.config['interface Gi1'].get('ip proxy-arp ')",
                                  "all(line not in device.config['interface Gi1'] for line in [' ip proxy-arp'])",
                                  "not any(line.startswith(' ip proxy') for line in device.config['interface Gi1'])",
                                  "'description Cafe\u0301' not in device.config['interface Gi1']"})
        row(ios, expression(text), "error");
    row(ios, expression("any(' proxy' in line for line in device.config['interface Gi1'])"), "passed");
    row(ios, "match: regex, must_contain: 'proxy[^\\n]*(\\n|$)'", "passed");
    row(ios + " description Cafe\u0301\n", "must_not_contain: description Caf\u00e9", "failed");
    row(ios + " description Caf\u00e9\n", "must_not_contain: description Cafe\u0301", "failed");
    row("frr version 8.4.4\ninterface eth0\nospf cost 90\nrouter ospf\n",
        "within: interface, must_contain: [ospf cost, ip ospf cost]", "passed");
}

void forgottenRows()
{
    for (const QByteArray text :
         {"(line == 'x' for line in device.config)", "filter(len, device.config)", "device.name.isdigit",
          "device.name.isdigit and True", "all(line.isdigit for line in device.config)", "bool(map(len, []))",
          "[line for line in device.config if line.isdigit]", "any([device.name.isdigit])",
          "any((x for x in []) for line in device.config)"})
        row("hostname a\n", expression(text), "error TypeError");
}

} // namespace

class ComplianceBackupsTest : public QObject
{
    Q_OBJECT

private slots:
    void yamlWhoseKeysAreConfigLinesIsAConfigAndAMessageIsNot()
    {
        const auto isTaken = [](const QByteArray &text) {
            return bool(sandboxInputOf({text, {.method = Serializer::Method::Yaml}, true, {}}));
        };
        QVERIFY(
            isTaken("hostname a: true\naaa new-model: true\nvlan 10:\n  name desks: true\nip ssh version 2: true\n"));
        QVERIFY(!isTaken("connection to a: closed by remote host\nlost connection: try again\n"));
    }

    void backupsAreJudged_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("verdict");
        syntaxRows();
        brokenRows();
        redactedRows();
        pastedRows();
        partialRows();
        junosRows();
        groupRows();
        spellingRows();
        forgottenRows();
    }

    void backupsAreJudged()
    {
        QFETCH(QByteArray, config);
        QFETCH(QByteArray, keys);
        QFETCH(QString, verdict);
        const AuditBench audit;
        audit.put("configs/a.txt", config);
        audit.setRules(rulesOf(keys));
        const RuleResult found = audit.run().results.at(0);
        const QString text = statusKey(found.status) + ' ' + found.message;
        QVERIFY2(text.startsWith(verdict), qPrintable(text));
    }

    void aBlockOnOneDeviceMayBeAbsentOnAnother()
    {
        const AuditBench audit;
        audit.put("configs/a", "hostname a\n");
        audit.put("configs/b", "hostname b\nrouter bgp 1\n bgp router-id 192.0.2.1\n");
        audit.setRules(rulesOf("within: router bgp, must_contain: bgp router-id, if_present: true"));
        QCOMPARE(statusesOf(audit.run()), "a passed, b passed");
        QCOMPARE(statusesOf(audit.run({{.devices = {"a"}}})), "a passed");
        audit.setRules(rulesOf("within: router bgp, must_contain: bgp router-id"));
        QCOMPARE(statusesOf(audit.run()), "a failed, b passed");
    }

    void aCommunityThatOnlyItsSectionRevealsIsMasked()
    {
        const AuditBench audit;
        audit.put("configs/a", "/snmp community\nadd name=planted-a write-access=yes\n");
        audit.put("configs/b", "version 21.4R3;\nsnmp {\n    community planted-b {\n        clients x;\n    }\n}\n");
        for (const QByteArray keys : {"must_not_contain: [add, community]", "expression: device.config == dict()"}) {
            audit.setRules(rulesOf(keys));
            const Report report = audit.run();
            QCOMPARE(statusesOf(report), "a failed, b failed");
            for (const QByteArray &content : reportFiles(report))
                QVERIFY2(!content.contains("planted-"), content);
        }
    }

    void aPatternThatCanMatchNothingIsRefused()
    {
        const AuditBench audit;
        for (const QByteArray pattern :
             {"\"a\\nb\"", "\u2013 a", "'! a'", R"('a\n b', match: regex)", R"('a[\s\S]*b', match: regex)"}) {
            audit.setRules(rulesOf("must_not_contain: " + pattern));
            QVERIFY2(!loadRules(audit.path()), pattern);
        }
    }

    void theFileOfAnFrrDaemonTellsItsPlatform()
    {
        const AuditBench audit;
        audit.put("configs/a-bgpd.conf", "router bgp 1\n");
        audit.put("configs/b-bgpd.conf", "AS 1\nlog updates\n");
        audit.setRules(rulesOf("must_contain: router bgp"));
        const Report report = audit.run();
        QCOMPARE(report.devices.at(0).aspects.value("platform"), "frr");
        QVERIFY(report.devices.at(1).aspects.value("platform") != u"frr");
    }

    void onlyADeviceThatChangedIsFixed()
    {
        const AuditBench audit;
        audit.put("configs/a", "hostname a\n");
        audit.setRules(rulesOf("must_contain: ntp server"));
        const Report first = audit.run();
        audit.put("configs/a", "hostname a\nntp server 192.0.2.1\n");
        QCOMPARE(trendSummary(compareReports(first, audit.run())), "1 fixed");
        audit.setRules(rulesOf("must_contain: hostname"));
        QCOMPARE(trendSummary(compareReports(first, audit.run())), "1 changed with the rule");
    }

    void theFilesOfVersion030Open()
    {
        const AuditBench audit;
        audit.put("old/report.json", R"({"format": "labgate-compliance-report", "version": 1, "labgate": "0.3.0",
            "cancelled": false, "fail_on": "LOW", "scope": null, "started": "2027-01-02T18:19:35.850Z",
            "devices": [{"name": "a", "collected": "2027-01-02T18:19:35Z", "platform": "frr", "unreachable": null}],
            "tests": [{"name": "t", "severity": "MIDDLE", "sha256": "8c49"}],
            "results": [{"test": "t", "device": "a", "dynamic_pair": null, "severity": "MIDDLE", "status": "failed",
                         "message": "Missing: log syslog", "explanation": [], "waiver": null}]})");
        audit.put("state/polling_info.yaml", "version: 1\nsource: lab x\nerrors: []\ndevices:\n  a:\n    folder: a\n"
                                             "    polled_at: \"2027-01-02T18:19:35Z\"\n    outputs:\n"
                                             "      config:\n        command: show running-config\n");
        audit.put("state/devices.json", R"({"a":{"id":1,"os":"frr","platform":{"name":"frr","slug":"frr"}}})");
        audit.put("state/a/config.txt", "Building configuration...\n\nCurrent configuration:\n!\nhostname a\n!\nend\n");
        audit.setRules(rulesOf("must_contain: hostname a"));
        const Report old = AuditBench::valueOf(loadReport(audit.path("old")));
        QCOMPARE(statusesOf(old), "a failed");
        const Report now =
            AuditBench::valueOf(judge(audit.rules(), AuditBench::valueOf(loadState(audit.path("state"))), {}, {}));
        QCOMPARE(statusesOf(now), "a passed");
        QCOMPARE(trendSummary(compareReports(old, now)), "1 changed with the rule");
    }
};

QTEST_GUILESS_MAIN(ComplianceBackupsTest)
#include "tst_compliance_backups.moc"
