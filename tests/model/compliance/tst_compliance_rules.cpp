#include "AuditBench.h"
#include "compliance/rules/Rules.h"
#include "core/yaml/YamlNode.h"

#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::compliance;
using namespace labgate::test;

namespace {

Fleet fleetFrom(const QString &yaml)
{
    Diagnostics problems;
    const Json devices = parseYaml(yaml, problems).toJson();
    Fleet fleet;
    for (const auto &[name, facts] : JsonView(devices).members())
        fleet.devices.emplace_back(Member{name}).describe(facts.value());
    fleet.sort();
    return fleet;
}

/// "a>b c", where a is paired with b, and c with nothing.
QString picked(const QByteArray &filters, const Fleet &fleet)
{
    const AuditBench audit;
    audit.setRules("selectors: [{name: s, " + filters + "}]");
    QStringList all;
    for (const Pick &pick : AuditBench::valueOf(select(*audit.rules().find(Section::Selectors, "s"), fleet)))
        all << pick.device->name + (pick.pair.isEmpty() ? QString() : '>' + pick.pair) +
                   (pick.rival.isEmpty() ? QString() : "?");
    return all.join(' ');
}

const QByteArray goodBgp = R"(router bgp 65000
 neighbor UP peer-group
 neighbor UP remote-as 64500
 neighbor UP password s3cret-of-bgp
 neighbor 192.0.2.1 peer-group UP
 neighbor 10.0.0.2 remote-as 65000
 address-family ipv4
  neighbor UP route-map IN in
  neighbor UP prefix-list OUT out
  neighbor UP maximum-prefix 100
)";

const QMap<QString, QByteArray> goodConfigs{
    {"frr",
     "frr version 8.4.4\nlog syslog informational\npassword 8 Xb3kQ9\nagentx\nline vty\n exec-timeout 5 0\n" + goodBgp},
    {"ios", R"(version 17.9
service timestamps log datetime msec
enable secret 9 $9$abcdefghijk
username ops privilege 15 secret 9 $9$abcdefghijk
aaa new-model
aaa authentication login default group tacacs+ local
logging host 192.0.2.50
snmp-server community n0t-public RO 10
ntp authenticate
ntp trusted-key 1
ntp server 192.0.2.10 key 1
ntp server vrf mgmt 192.0.2.11 key 1
line vty 0 4
 transport input ssh
line vty 5 15
 transport input none
)" + goodBgp},
    {"eos", R"(! device: leaf1 (DCS-7050, EOS-4.30.1F)
username ops privilege 15 role network-admin secret sha512 $6$abcdefghijk
aaa authentication login default group tacacs+ local
logging vrf mgmt host 192.0.2.50
snmp-server community n0t-public ro
ntp server 192.0.2.10 prefer
ntp server 192.0.2.11
management telnet
   shutdown
router bgp 65000
   neighbor UP peer group
   neighbor UP remote-as 64500
   neighbor UP password 7 c2VjcmV0
   neighbor UP route-map IN in
   neighbor UP route-map OUT out
   neighbor UP maximum-routes 100
   neighbor 192.0.2.1 peer group UP
   vrf blue
      neighbor 192.0.2.9 peer group UP
)"}};

struct Drift {
    QString platform;
    QString test;
    QByteArray from;
    QByteArray to;
};

const std::vector<Drift> drifts{
    {"frr", "frr-aaa-passwords-encrypted", "password 8 Xb3kQ9", "enable password zebra-in-clear"},
    {"frr", "frr-aaa-vty-login", " exec-timeout 5 0", " no login"},
    {"frr", "frr-logging-syslog", "log syslog informational", "log stdout"},
    {"frr", "frr-logging-no-debug", "agentx", "debug bgp updates"},
    {"frr", "frr-snmp-no-smux", "agentx", "smux peer 1.3.6.1.4.1.3317.1.2.2"},
    {"frr", "frr-bgp-requires-policy", " neighbor UP peer-group",
     " no bgp ebgp-requires-policy\n neighbor UP peer-group"},
    {"frr", "frr-bgp-requires-policy", "agentx", "frr defaults datacenter"},
    {"frr", "bgp-peers-authenticated", " neighbor UP password s3cret-of-bgp\n", ""},
    {"frr", "bgp-peers-filtered", "  neighbor UP prefix-list OUT out\n", ""},
    {"frr", "bgp-peers-limited", "  neighbor UP maximum-prefix 100\n", ""},
    {"ios", "ios-ntp-two-servers", "ntp server 192.0.2.10 key 1\n", ""},
    {"ios", "ios-ntp-authenticated", "ntp authenticate", "no ntp authenticate"},
    {"ios", "ios-aaa-login", "aaa new-model", "no aaa new-model"},
    {"ios", "ios-aaa-secrets-hashed", "15 secret 9", "15 password 7"},
    {"ios", "ios-aaa-vty-ssh-only", "input none", "input ssh telnet"},
    {"ios", "ios-logging-remote", "logging host 192.0.2.50", "logging buffered 8192"},
    {"ios", "ios-logging-timestamps", "datetime msec", "uptime"},
    {"ios", "ios-snmp-no-default-community", "n0t-public", "Public"},
    {"ios", "ios-snmp-read-only", "RO 10", "view all RW 10"},
    {"ios", "ios-bgp-logs-neighbors", " address-family", " no bgp log-neighbor-changes\n address-family"},
    {"ios", "bgp-peers-filtered", "  neighbor UP route-map IN in\n", ""},
    {"eos", "eos-ntp-two-servers", "ntp server 192.0.2.11\n", ""},
    {"eos", "eos-aaa-login", "group tacacs+ local", "local"},
    {"eos", "eos-aaa-no-open-accounts", "secret sha512 $6$abcdefghijk", "nopassword"},
    {"eos", "eos-aaa-no-telnet", "   shutdown", "   no shutdown"},
    {"eos", "eos-logging-remote", "logging vrf mgmt host 192.0.2.50\n", ""},
    {"eos", "eos-snmp-no-default-community", "n0t-public", "private"},
    {"eos", "eos-snmp-read-only", "public ro", "public rw"},
    {"eos", "eos-bgp-logs-neighbors", "   vrf blue", "   no bgp log-neighbor-changes\n   vrf blue"},
    {"eos", "bgp-peers-limited", "maximum-routes 100", "maximum-routes 0"}};

} // namespace

class ComplianceRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void mistakesAreNamedWithTheirPlace_data();
    void mistakesAreNamedWithTheirPlace();
    void filesAreFoundAndKeptInTheProject();
    void programsAreCheckedWithoutRunning();
    void selectorsFilter();
    void pairsAreWholeNamesWithinTheSelector();
    void linesMatch_data();
    void linesMatch();
    void starterRulesPassAndFail();
    void starterRulesFindEveryKindOfPeer();
    void damagedRuleFilesNeverCrash();
};

void ComplianceRulesTest::mistakesAreNamedWithTheirPlace_data()
{
    QTest::addColumn<QByteArray>("rules");
    QTest::addColumn<QString>("message");
    const auto row = [](const QByteArray &rules, const QString &message) {
        QTest::newRow(qPrintable(message + QString::number(rules.size()))) << rules << message;
    };
    const QByteArray test = "tests: [{name: t, description: d, ";
    const QByteArray command = "commands: [{name: c, serializer: json, ";
    row("data_sources: [{name: d, type: S3, url: x}]", "2:32: S3 is not supported");
    row("data_sources: [{name: d, url: 's3://bucket'}]", "S3 is not supported");
    row("backup_points: []", "2:1: Backups are not supported");
    row("schedule: daily", "Schedules are not supported");
    row("webhooks: []", "Webhooks are not supported");
    row("pollers: [{name: p, public_credentials: {device_type: cisco_ios_telnet}}]", "Telnet is not supported");
    row("pollers: [{name: p, connection_type: scrapli_netconf}]", "NETCONF is not supported");
    row(command + "label: c, type: netconf, parameters: {rpc: x}}]", "NETCONF is not supported");
    row(command + "label: config, parameters: {cli_command: show x}}]", "is not 'config'");
    row(command + "label: c, type: json_api, parameters: {url_path: /x, method: POST}}]", "Polling only reads");
    row(test + "selectors: al, expression: 'True'}]", "There is no selector 'al'. Did you mean 'all'?");
    row(test + "selectors: all}]", "exactly one of");
    row(test + "selectors: all, expression: 'True', must_contain: x}]", "exactly one of");
    row(test + "selectors: all, must_contain: []}]", "would check nothing");
    row(test + "selectors: all, match: regex, must_contain: '('}]", "Not a regular expression");
    row(test + "selectors: all, output: nope, must_contain: x}]", "No command has the label 'nope'");
    row(test + "selectors: all, file: gone.py}]", "Cannot read");
    row("selectors: [{name: all}]", "The name 'all' is already taken");
    row("selectors: [{name: s, name_filter: 'a(?:b)[(]', dynamic_pairs: NAME}]", "with a group");
    row("selectors: [{name: s, dynamic_pairs: TAG}]", "need 'dp_tag_prefix'");
    row("selectors: [{name: s, site: x}]", "Unknown key 'site'");
    row("serializers: [{name: s, extraction_method: ttp}]", "TTP needs exactly one of");
    row("serializers: [{name: a, method: XML, platforms: x}, {name: b, method: XML, platforms: X}]", "already taken");
    row("waivers: [{test: t, devices: r1, reason: r}]", "'until' is missing");
    row("waivers: [{test: t, devices: r1, reason: r, until: 2030-02-30}]", "is not a date");
    row("data_sources: [{name: d, url: 'https://me:pw@git.invalid/x'}]", "Leave the password out");
    row("data_sources: [{name: d, path: x, device_config_path: '{% if x %}'}]", "A path can hold only");
}

void ComplianceRulesTest::mistakesAreNamedWithTheirPlace()
{
    QFETCH(QByteArray, rules);
    QFETCH(QString, message);
    const AuditBench audit;
    audit.setRules(rules);
    const auto loaded = loadRules(audit.path());
    QVERIFY(!loaded);
    VERIFY_CONTAINS(loaded.error().message, "rules.yaml:2:");
    VERIFY_CONTAINS(loaded.error().message, message);
}

void ComplianceRulesTest::filesAreFoundAndKeptInTheProject()
{
    const AuditBench audit;
    audit.setRules("data_sources: [{name: d, path: compliance/saved}]");
    audit.put("compliance/saved/r1.yaml", "hostname: r1\n");
    audit.put("compliance/ntp/more.YML", "\xef\xbb\xbfVersion: 1\r\n\r\nTests:\r\n"
                                         "- {name: t, description: d, selectors: all, severity: high, file: t.py}\r\n");
    audit.put("compliance/ntp/t.py", "\xef\xbb\xbf# why\r\n(device.config.hostname ==\r\n 'r1')\r\n");
    QCOMPARE(statusesOf(audit.run()), "r1 passed");
    QCOMPARE(projectOf(audit.path("compliance/ntp/t.py")), audit.path());

    const AuditBench elsewhere;
    elsewhere.put("private.txt", "True");
    QVERIFY(QFile::remove(audit.path("compliance/ntp/t.py")));
    QVERIFY(QFile::link(elsewhere.path("private.txt"), audit.path("compliance/ntp/t.py")));
    VERIFY_CONTAINS(readRules(audit.path()).problems(), "'t.py' is outside the project");

    audit.put("compliance/rules.yaml", "version: 2\nfuture: true\n");
    VERIFY_CONTAINS(readRules(audit.path()).problems(), "of version 1, not 2");
}

void ComplianceRulesTest::programsAreCheckedWithoutRunning()
{
    const AuditBench audit;
    audit.setRules("tests: [{name: t, description: d, selectors: all, expression: 'True or device._meta'}]\n"
                   "name_sets: [{name: n, description: d, file: n.py}]\n"
                   "serializers: [{name: s, method: JSON, parameters: {jq_expression: '.['}}]\n");
    audit.put("compliance/n.py", "__all__ = []\nimport os\n");
    Rules rules = audit.rules();
    VERIFY_OK(checkPrograms(rules));
    const QStringList problems = rules.problems().split('\n').filter("rules.yaml:");
    QCOMPARE(problems.size(), 3);
    VERIFY_CONTAINS(problems.value(0), "_meta");
    VERIFY_CONTAINS(problems.value(1), "n.py:2:1");
    VERIFY_CONTAINS(problems.value(2), "rules.yaml:4:");
}

void ComplianceRulesTest::selectorsFilter()
{
    const Fleet fleet = fleetFrom(R"(
a: {site: Oslo 1, role: leaf, platform: Cisco IOS-XE, tags: [pci], manufacturer: Acme, device_type: AX-48}
b: {site: Bergen, role: leaf, location: Hall A, tenant: Retail, status: planned}
ab: {site: Oslo 1, role: spine, tags: [Lab Gear]})");
    QCOMPARE(picked("", fleet), "a ab b");
    QCOMPARE(picked("filter_operation: OR", fleet), "a ab b");
    QCOMPARE(picked("name_filter: b", fleet), "ab b");
    QCOMPARE(picked("name_filter: B", fleet), "");
    QCOMPARE(picked("site_filter: oslo-1, role_filter: [LEAF, edge]", fleet), "a");
    QCOMPARE(picked("site_filter: Bergen, role_filter: spine, filter_operation: or", fleet), "ab b");
    QCOMPARE(picked("tag_filter: [pci, lab-gear]", fleet), "a ab");
    QCOMPARE(picked("platform_filter: iosxe, manufacturer_filter: acme, type_filter: ax-48", fleet), "a");
    QCOMPARE(picked("location_filter: hall-a, tenant_filter: retail, status_filter: planned", fleet), "b");
    QCOMPARE(picked("status_filter: active", fleet), "a ab");
}

void ComplianceRulesTest::pairsAreWholeNamesWithinTheSelector()
{
    const Fleet fleet = fleetFrom(R"(
sw1-a: {tags: [mlag-1], site: x}
sw1-b: {tags: [mlag-1, other], site: y}
asw1-b: {tags: [other], site: x}
sw2-a.ams: {tags: [mlag-2], site: x}
sw2-bxams: {tags: [mlag-2], site: x}
sw3-a: {tags: [mlag-2], site: x})");
    const QByteArray byName = "dynamic_pairs: NAME, name_filter: '(?:sw)\\d-([ab])'";
    QCOMPARE(picked(byName, fleet), "asw1-b sw1-a>sw1-b sw1-b>sw1-a sw2-a.ams sw2-bxams sw3-a");
    QCOMPARE(picked(byName + ", site_filter: x", fleet), "asw1-b sw1-a sw2-a.ams sw2-bxams sw3-a");
    QCOMPARE(picked("dynamic_pairs: TAG, dp_tag_prefix: mlag-", fleet),
             "asw1-b sw1-a>sw1-b sw1-b>sw1-a sw2-a.ams>sw2-bxams? sw2-bxams>sw2-a.ams? sw3-a>sw2-a.ams?");

    const AuditBench audit;
    audit.setRules("selectors: [{name: one, name_filter: sw3}, {name: p, dynamic_pairs: TAG, dp_tag_prefix: mlag-2}]\n"
                   "tests: [{name: twice, description: d, selectors: [all, one], expression: 'True'},\n"
                   "        {name: paired, description: d, selectors: p, expression: 'True'}]");
    const Rules rules = audit.rules();
    QCOMPARE(assign(rules, fleet, {.tests = {"twice"}})->cases.size(), fleet.devices.size());
    const auto paired = assign(rules, fleet, {.tests = {"paired"}, .devices = {"sw3-a"}});
    QCOMPARE(paired->notes, {"Selector 'p' pairs sw3-a with sw2-a.ams, but sw2-bxams fits too."});
    QCOMPARE(devicesRead(rules, fleet, *paired), QStringList({"sw2-a.ams", "sw3-a"}));
    VERIFY_CONTAINS(assign(rules, fleet, {.devices = {"sw3-b"}}).error().message, "Did you mean");
}

void ComplianceRulesTest::linesMatch_data()
{
    QTest::addColumn<QByteArray>("keys");
    QTest::addColumn<QString>("verdict");
    const auto row = [](const QByteArray &keys, const QString &verdict) { QTest::newRow(keys) << keys << verdict; };
    row("must_contain: 'ntp   server'", "passed");
    row("must_contain: ntp serv", "failed Missing: ntp serv");
    row("must_contain: ntp server, match: line", "failed Missing: ntp server");
    row("must_contain: ip http server", "failed Missing: ip http server");
    row("must_not_contain: ip http server", "passed");
    row("must_contain: logging host", "failed Missing: logging host");
    row("must_contain: aaa new-model", "failed Missing: aaa new-model");
    row("must_not_contain: snmp-server community", "failed Forbidden in line 11: snmp-server community ******** RO");
    row("must_contain: mtu, within: interface", "failed Missing under 'interface e2': mtu");
    row("must_not_contain: shutdown, within: interface e1", "passed");
    row("must_contain: x, within: router bgp", "error No device has a block 'router bgp', so nothing was checked.");
    row("must_contain: x, within: router bgp, if_present: true",
        "error No device has a block 'router bgp', so nothing was checked.");
    row("must_contain: '^mtu 9\\d{,3}$', match: regex", "passed");
    row("must_contain: '^mtu 900 ', match: regex", "failed Missing: ^mtu 900");
    row("must_not_contain: 'e1\\smtu', match: regex", "passed");
}

void ComplianceRulesTest::linesMatch()
{
    QFETCH(QByteArray, keys);
    QFETCH(QString, verdict);
    const QByteArray config =
        "ntp server  192.0.2.1\nno ip http server\n! logging host 192.0.2.5\n"
        "banner motd ^C\naaa new-model is required\n^C\n"
        "interface e1\n mtu 9000\ninterface e2\n shutdown\nsnmp-server community hidden-word RO\n";
    const AuditBench audit;
    audit.setRules("tests: [{name: t, description: d, selectors: all, " + keys + "}]");
    audit.put("configs/clean.cfg", config);
    audit.put("configs/crlf.cfg", "\xef\xbb\xbf" + QByteArray(config).replace("\n", "\r\n"));
    audit.put("configs/empty.cfg", "!\n");
    const Report report = audit.run();
    for (const RuleResult &one : {report.results.at(0), report.results.at(1)})
        QCOMPARE(QString(statusKey(one.status) + ' ' + one.message).trimmed(), verdict);
    QCOMPARE(report.results.at(2).status, Status::Error);
}

void ComplianceRulesTest::starterRulesPassAndFail()
{
    const AuditBench audit;
    QCOMPARE(addStarterRules(audit.path(), starterPlatforms())->size(), 5);
    audit.put("compliance/starter/frr.yaml",
              contentOf(audit.path("compliance/starter/frr.yaml")).replace("    enabled: false\n", ""));
    QVERIFY(addStarterRules(audit.path(), starterPlatforms())->isEmpty());
    const auto add = [&](const QString &name, const QByteArray &config, const QByteArray &port = "323") {
        audit.put("configs/" + name + "/config.txt", config);
        audit.put("configs/" + name + "/udp_sockets.txt", "UNCONN 0      0      127.0.0.1:" + port + "    0.0.0.0:*\n");
    };
    for (const auto &[platform, config] : goodConfigs.asKeyValueRange())
        add(platform, config);
    add("no-ntp", goodConfigs["frr"], "53");
    QStringList expected{"frr-ntp-daemon no-ntp failed"};
    QSet<QString> failing{"frr-ntp-daemon"};
    for (const Drift &drift : drifts) {
        const QString name = "drift" + QString::number(expected.size());
        add(name, QByteArray(goodConfigs[drift.platform]).replace(drift.from, drift.to));
        expected << drift.test + ' ' + name + " failed";
        failing << drift.test;
    }
    const Report report = audit.run();
    // The masking takes the word after "password" or "community" for a secret.
    for (const ReportedTest &test : report.tests)
        QVERIFY2(!QString(test.description + test.definition).contains("****"), qPrintable(test.description));
    QStringList found;
    for (const RuleResult &verdict : report.results) {
        if (verdict.isBad())
            found << verdict.test + ' ' + verdict.device + ' ' + statusKey(verdict.status);
        QVERIFY2(!verdict.explanation().contains("zebra-in-clear") &&
                     !verdict.explanation().contains("s3cret-of-bgp") && !verdict.explanation().contains("n0t-public"),
                 qPrintable(verdict.explanation()));
    }
    found.sort();
    expected.sort();
    QCOMPARE(found, expected);
    for (const auto &[test, tally] : report.tallyBy("test").asKeyValueRange())
        QVERIFY2(tally.count(Status::Passed) > 0 && failing.contains(test), qPrintable(test));
}

void ComplianceRulesTest::starterRulesFindEveryKindOfPeer()
{
    const AuditBench audit;
    VERIFY_OK(addStarterRules(audit.path(), {}));
    audit.setRules(
        "tests: [{name: t, description: d, selectors: all, expression: \"[(p.name, p.has('password')) for p in "
        "ebgp_peers(device)] == [('swp1', False), ('LISTEN', False), ('192.0.2.7', True), "
        "('192.0.2.9 in VRF red', False)]\"}]");
    audit.put("configs/r1.conf", R"(router bgp 1.10
 template peer-session S
  remote-as 64500
  password x
 neighbor swp1 interface remote-as external
 neighbor swp2 interface remote-as internal
 neighbor 10.0.0.1 remote-as 65546
 neighbor LISTEN peer-group
 neighbor LISTEN remote-as external
 neighbor UNUSED peer-group
 neighbor UNUSED remote-as external
 bgp listen range 10.1.0.0/16 peer-group LISTEN
 neighbor 192.0.2.7 inherit peer-session S
 address-family ipv4 vrf red
  neighbor 192.0.2.9 remote-as 64501
)");
    const RuleResult verdict = audit.run({{.tests = {"t"}}}).results.at(0);
    QVERIFY2(verdict.status == Status::Passed, qPrintable(verdict.explanation()));
}

void ComplianceRulesTest::damagedRuleFilesNeverCrash()
{
    const QString project = sourcePath("resources/examples/twin-core");
    const QString path = rulesFolder(project) + "/rules.yaml";
    const QStringList lines = QString::fromUtf8(contentOf(path)).split('\n');
    const Fleet fleet = fleetFrom("{core1-a: {platform: frr}, core1-b: {}}");
    QRandomGenerator random(7);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        QStringList damaged = lines;
        QString &line = damaged[random.bounded(int(lines.size()))];
        line = round % 2 ? line.section(':', 0, 0) + QStringList{": []", ": {}", ":", ": [[x]]"}[random.bounded(4)]
                         : QString();
        const Rules rules = readRules(project, {{path, damaged.join('\n')}});
        refused += rules.hasErrors();
        QVERIFY(!rules.hasErrors() || rules.problems().startsWith(path + ':'));
        QVERIFY(assign(rules, fleet, {}) || rules.hasErrors());
    }
    QVERIFY(refused > 50);
}

QTEST_GUILESS_MAIN(ComplianceRulesTest)
#include "tst_compliance_rules.moc"
