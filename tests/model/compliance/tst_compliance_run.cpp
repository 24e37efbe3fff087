#include "AuditBench.h"
#include "compliance/reports/ReportFiles.h"

#include <QProcess>
#include <QXmlStreamReader>

using namespace labgate;
using namespace labgate::compliance;
using namespace labgate::test;

namespace {

QByteArray testOf(const QByteArray &name, const QByteArray &keys)
{
    return "- {name: " + name + ", description: d, selectors: all, " + keys + "}\n";
}

const QByteArray ntpTest = "tests:\n" + testOf("ntp", "must_contain: ntp server");

} // namespace

class ComplianceRunTest : public QObject
{
    Q_OBJECT

private slots:
    void routerOsWithCrlfParsesLikeLf();
    void aParseFailureShowsItsCause();
    void zeroResultsAreNeverAllPassed();
    void severitiesDecideTheOutcome();
    void waiversCoverFailuresUntilTheirLastDay();
    void foldersAreReadByConventionOrTemplate();
    void validitysFailedPollsAreErrors();
    void aBrokenBackupIsNoPass();
    void whatEscapedItsTestsIsNoPass();
    void platformsAreToldWithoutAHeading();
    void theClosestSerializerAndCommandWin();
    void gitSourcesAreFetchedAfresh();
    void reportsKeepTextAsTextAndSecretsOut();
    void runsAreCompared();
    void theLastRunIsTheLastLikeThisOne();
    void aStoppedRunIsNoPass();
};

void ComplianceRunTest::routerOsWithCrlfParsesLikeLf()
{
    const QByteArray exported =
        "# 2027-01-02 by RouterOS 7.15\n/ip service\nset telnet \\\n    disabled=yes\n/snmp\nset enabled=no\n";
    const AuditBench audit;
    audit.put("configs/mt-a.txt", exported);
    audit.put("configs/mt-b.txt", QByteArray(exported).replace("\n", "\r\n"));
    audit.setRules(
        "selectors: [{name: p, name_filter: 'mt-(.)', dynamic_pairs: NAME}]\ntests:\n"
        "- {name: t, description: d, selectors: p, expression: \"device.config == device.dynamic_pair.config and "
        "device.config.ip.service['values'] == [{'name': 'telnet', 'disabled': True}]\"}");
    QCOMPARE(statusesOf(audit.run()), "mt-a (pair mt-b) passed, mt-b (pair mt-a) passed");
    audit.setRules("tests:\n" + testOf("t", "must_not_contain: set telnet disabled=yes"));
    QCOMPARE(statusesOf(audit.run()), "mt-a failed, mt-b failed");
}

void ComplianceRunTest::aParseFailureShowsItsCause()
{
    const AuditBench audit;
    audit.put("configs/bad.rsc", "/snmp\nset enabled=no\nexplode now\n");
    audit.put("configs/good.rsc", "/snmp\nset enabled=no\n");
    audit.setRules("tests:\n" + testOf("reads", "expression: not device.config.snmp.properties.enabled") +
                   testOf("facts", "expression: device.status == 'active'"));
    const Report report = audit.run();
    QCOMPARE(statusesOf(report), "bad error, good passed, bad passed, good passed");
    VERIFY_CONTAINS(report.results[0].message.toLower(), "line 3");
    QCOMPARE(report.outcome(), Outcome::Error);
}

void ComplianceRunTest::zeroResultsAreNeverAllPassed()
{
    const AuditBench audit;
    audit.put("configs/r1.conf", "hostname r1\n");
    audit.setRules("selectors: [{name: none, name_filter: zzz}]\ntests:\n" +
                   testOf("off", "enabled: false, expression: 'True'") +
                   "- {name: t, description: d, selectors: none, expression: 'True'}");
    const Report report = audit.run();
    QCOMPARE(report.outcome(), Outcome::NotRun);
    const FileSet files = reportFiles(report);
    const QString page = QString::fromUtf8(files["report.html"]).section("</style>", 1);
    QVERIFY(page.contains("Nothing was tested"));
    QVERIFY(!page.contains("100%"));
    VERIFY_CONTAINS(QString::fromUtf8(files["junit.xml"]), "errors=\"1\"");
    const Json stored = reportToJson(report);
    QCOMPARE(JsonView(stored)["totals"]["percentage"].text(), "null");
    QCOMPARE(JsonView(stored)["groups"]["device"]["r1"]["percentage"].text(), "null");
    QCOMPARE((Tally{{999, 0, 1}}).share(), "99%");
}

void ComplianceRunTest::severitiesDecideTheOutcome()
{
    const AuditBench audit;
    audit.put("configs/r1.conf", "hostname r1\n");
    audit.setRules("tests:\n" + testOf("low", "severity: LOW, tags: a, expression: 'False'") +
                   testOf("middle", "tags: b, expression: device._x") +
                   testOf("high", "severity: HIGH, expression: 'True'"));
    QCOMPARE(statusesOf(audit.run()), "r1 failed, r1 rejected, r1 passed");
    QCOMPARE(audit.run().outcome(), Outcome::Failed);
    QCOMPARE(audit.run({.failOn = Level::Middle}).outcome(), Outcome::Error);
    const Report lenient = audit.run({.failOn = Level::High});
    QCOMPARE(lenient.outcome(), Outcome::Passed);
    QCOMPARE(lenient.headline(), "No finding of severity HIGH or above");
    QVERIFY(!reportJunit(lenient).contains("<failure"));
    // Nothing at all was observed.
    QCOMPARE(audit.run({.scope = {.tags = {"b"}}, .failOn = Level::High}).outcome(), Outcome::Error);
}

void ComplianceRunTest::waiversCoverFailuresUntilTheirLastDay()
{
    const AuditBench audit;
    for (const QString &name : QStringList{"ended", "today"})
        audit.put("configs/" + name + ".conf", "hostname x\n");
    audit.put("configs/unreadable.conf", "");
    const auto waiver = [](const QByteArray &devices, int days) {
        return "- {test: ntp, reason: Being replaced, devices: [" + devices +
               "], until: " + QDate::currentDate().addDays(days).toString(Qt::ISODate).toUtf8() + "}\n";
    };
    audit.setRules(ntpTest + "waivers:\n" + waiver("today, unreadable", 0) + waiver("ended", -1));
    const Report report = audit.run();
    QCOMPARE(statusesOf(report), "ended failed, today waived, unreadable error");
    VERIFY_CONTAINS(report.results[1].waiver, "Being replaced");
    VERIFY_CONTAINS(report.notes.join(' '), "for ended ended on");
    QCOMPARE(audit.run({{.devices = {"today"}}}).headline(), "Compliant, with waivers");
}

void ComplianceRunTest::foldersAreReadByConventionOrTemplate()
{
    const AuditBench audit;
    const QByteArray command =
        "commands: [{name: v, label: version, serializer: json, parameters: {cli_command: show v}}]\n";
    audit.put("configs/README.md", "Saved every night.");
    audit.put("configs/router.db", "r1;cisco;up\n");
    audit.put("configs/edge/r1.example.net", "ntp server x\n");
    audit.put("configs/r2/config.txt", "ntp server x\n");
    audit.put("configs/r2/version.json", "{\"v\": 9}");
    audit.put("configs/r3.cfg", "ntp server x\n");
    audit.put("configs/old/r3.cfg", "ntp server x\n");
    audit.put("elsewhere.txt", "ntp server x\n");
    QVERIFY(QFile::link(audit.path("elsewhere.txt"), audit.path("configs/r4.cfg")));
    audit.setRules(command + ntpTest + testOf("v", "expression: device.state.version.v == 9"));
    Report report = audit.run();
    QCOMPARE(statusesOf(report, "ntp"), "r1.example.net passed, r2 passed, r3 error, r4 error");
    VERIFY_CONTAINS(report.results[2].message, "old/r3.cfg, r3.cfg");
    VERIFY_CONTAINS(report.results[3].message, "leads out of the data source");
    QCOMPARE(statusesOf(report, "v"), "r1.example.net error, r2 passed, r3 error, r4 error");

    audit.put("main/leaf/l1.conf", "ntp server x\n");
    audit.put("main/out/l1-version", "{\"v\": 9}");
    audit.put("main/leaf/l2.cfg", "hostname l2\n");
    audit.put("retail/shop.conf", "hostname shop\n");
    audit.setRules(command + ntpTest +
                   testOf("v", "expression: device.state.version.v == 9 and device.role.slug == 'leaf'") +
                   "data_sources:\n- {name: m, path: main, default: true, device_config_path: '{{ device.role.slug "
                   "}}/{{device.name}}.conf',\n"
                   "   device_command_path: 'out/{{ device | slugify }}-{{ command.label }}'}\n"
                   "- {name: r, path: retail, tenants: Retail}\n");
    report = audit.run();
    QCOMPARE(statusesOf(report), "l1 passed, shop failed, l1 passed, shop error");
    QCOMPARE(report.devices[1].aspects["tenant"], "Retail");
    VERIFY_CONTAINS(report.notes.join(' '), "were not read (1): leaf/l2.cfg.");
}

void ComplianceRunTest::validitysFailedPollsAreErrors()
{
    const AuditBench audit;
    audit.put("configs/r1/run.txt", "POLLING ERROR\nNetmikoTimeoutException");
    audit.put("configs/r2/run.txt", "hostname stale\n");
    audit.put("configs/r3/run.txt", "hostname r3\n");
    audit.put("configs/polling_info.yaml",
              "polled_at: '2026-05-04T10:00:00Z'\nerrors: [{device: R2, error: No primary IP}]\n");
    audit.setRules(
        "commands: [{name: c, label: run, retrieves_config: true, parameters: {cli_command: show run}}]\ntests:\n" +
        testOf("lines", "must_not_contain: ip http server") +
        testOf("python", "expression: device.config == device.state.run"));
    const Report report = audit.run();
    QCOMPARE(statusesOf(report), "r1 error, r2 error, r3 passed, r1 error, r2 error, r3 passed");
    QCOMPARE(report.devices[1].unreachable, "No primary IP");
    QCOMPARE(report.devices[2].collected.date(), QDate(2026, 5, 4));
}

void ComplianceRunTest::aBrokenBackupIsNoPass()
{
    const AuditBench audit;
    audit.setRules("selectors: [{name: ios, platform_filter: ios}]\n"
                   "tests: [{name: t, description: d, selectors: ios, must_not_contain: ip http server}]\n");
    audit.put("configs/good.cfg", "version 15.2\nbanner motd #\n% Keep out\n#\n");
    audit.put("configs/other.cfg", "Building configuration...\nversion 15.2\nend\nother#");
    QCOMPARE(statusesOf(audit.run()), "good passed, other passed");
    for (const QByteArray broken :
         {"", "show run\n% Authorization failed.\n", "version 15.2\n% Invalid input\n", "POLLING ERROR",
          "r1#show run\nBuilding configuration...\nend\n", "Command authorization failed.\n",
          "r1#terminal length 0\nr1#show run\nSat Jan  2 10:00:00.000 UTC\nBuilding configuration...\nversion 15.2\n",
          "Current configuration : 900 bytes\nversion 15.2\nhostna", "hostname a\n --More-- \b\bip http server\n"}) {
        audit.put("configs/other.cfg", broken);
        QVERIFY2(audit.run().outcome() == Outcome::Error, broken);
    }
    // A template that matches nothing gives empty data, in which nothing is forbidden either.
    audit.setRules("serializers: [{name: s, method: TEXTFSM, devices: other, template: \"Value A (x)\\n\\nStart\\n  "
                   "^${A} -> Record\\n\"}]\n"
                   "tests:\n" +
                   testOf("t", "expression: \"'x' not in device.config\""));
    QCOMPARE(statusesOf(audit.run()), "good passed, other error");
}

void ComplianceRunTest::whatEscapedItsTestsIsNoPass()
{
    const AuditBench audit;
    const QByteArray rules =
        "selectors: [{name: ios, platform_filter: ios, name_filter: ^sw}, {name: typo, name_filter: zz}]\n"
        "tests:\n- {name: t, description: d, selectors: ios, must_not_contain: ip http server}\n"
        "- {name: idle, description: d, selectors: typo, must_contain: hostname}\n";
    audit.setRules(rules);
    audit.put("configs/sw1.cfg", "version 15.2\n");
    audit.put("configs/server.cfg", "hostname server\n");
    QCOMPARE(audit.run().outcome(), Outcome::Passed);
    const Report asked = audit.run({{.tests = {"t", "idle"}}});
    QCOMPARE(asked.outcome(), Outcome::Error);
    QCOMPARE(asked.gaps, QStringList{"Asked for, but run on no device: idle."});

    audit.put("configs/sw2.cfg", "ip http server\n");
    const Report report = audit.run();
    QCOMPARE(report.headline(), "Could not be fully checked");
    for (const QByteArray &file : {reportHtml(report), reportJunit(report)})
        QVERIFY2(file.contains("The platform of sw2 is not known"), file);
    QCOMPARE(loadReport(*recordReport(audit.path(), report))->outcome(), Outcome::Error);
    QCOMPARE(audit.run({{.devices = {"sw1"}}}).outcome(), Outcome::Passed);
    audit.setRules(rules + "devices: [{name: sw2, platform: other}]");
    QCOMPARE(audit.run().outcome(), Outcome::Passed);
}

void ComplianceRunTest::platformsAreToldWithoutAHeading()
{
    const AuditBench audit;
    audit.setRules(ntpTest);
    audit.put("configs/eos", "no aaa root\n");
    audit.put("configs/frr", "hostname a\nservice integrated-vtysh-config\n");
    audit.put("configs/ios", QByteArray("interface Gi1\r\n").repeated(9000) + "line con 0\r\n");
    audit.put("configs/junos", "version 21.4R3.15;\n");
    const Report report = audit.run();
    QCOMPARE(report.devices.size(), 4U);
    for (const ReportedDevice &device : report.devices)
        QCOMPARE(device.aspects["platform"], device.name);
}

void ComplianceRunTest::theClosestSerializerAndCommandWin()
{
    const AuditBench audit;
    QByteArray rules = "tests:\n" + testOf("t", "expression: device.config == device.name") + "serializers:\n";
    for (const QByteArray binding : {"manufacturers: acme", "devices: devices", "platforms: p", "device_types: t"}) {
        const QByteArray name = binding.split(':').front();
        audit.put("configs/" + QString::fromUtf8(name) + ".txt", "{}");
        rules +=
            "- {name: " + name + ", method: JSON, parameters: {jq_expression: '\"" + name + "\"'}, " + binding + "}\n";
    }
    audit.setRules(
        rules +
        "devices:\n- {name: manufacturers, manufacturer: Acme}\n- {name: platforms, manufacturer: Acme, platform: P}\n"
        "- {name: device_types, platform: P, device_type: T}\n- {name: devices, device_type: T}\n"
        "commands:\n- {name: any, label: v, serializer: text, parameters: {cli_command: a}}\n"
        "- {name: own, label: v, serializer: text, platforms: p, parameters: {cli_command: b}}\n");
    QCOMPARE(audit.run().tally().summary(), "4 passed");
    Member device{"x"};
    const Rules loaded = audit.rules();
    QCOMPARE(commandsFor(loaded, device)["v"]->name, "any");
    device.describe(JsonObject{{"platform", "p"}});
    QCOMPARE(commandsFor(loaded, device)["v"]->name, "own");
}

void ComplianceRunTest::gitSourcesAreFetchedAfresh()
{
    const AuditBench audit;
    const QString repository = audit.path("backups");
    const auto commit = [&](const QByteArray &config) {
        audit.put("backups/net/r1.cfg", config);
        commitAll(repository);
    };
    git(audit.path(), {"init", "-q", "-b", "main", "backups"});
    commit("hostname r1\n");
    git(repository, {"tag", "first"});
    const QByteArray source = "data_sources: [{name: g, path: net, url: 'file://" + repository.toUtf8() + "'";
    audit.setRules(ntpTest + source + "}]");
    QCOMPARE(statusesOf(audit.run()), "r1 failed");
    commit("ntp server x\n");
    const Report report = audit.run();
    QCOMPARE(statusesOf(report), "r1 passed");
    VERIFY_CONTAINS(report.source, QString::fromUtf8(contentOf(repository + "/.git/refs/heads/main")).trimmed());
    audit.setRules(ntpTest + source + ", branch: first}]");
    QCOMPARE(statusesOf(audit.run()), "r1 failed");
    audit.setRules(ntpTest + source + ", branch: gone}]");
    VERIFY_CONTAINS(readDataSource(audit.rules(), "g", {}, {}).error().message, "Cannot fetch");
}

void ComplianceRunTest::reportsKeepTextAsTextAndSecretsOut()
{
    const AuditBench audit;
    audit.put("configs/=1+1.conf", "hostname <script>x</script>\nsnmp-server community planted-community RO\n"
                                   "router bgp 1\n neighbor 10.0.0.1 password planted-password\n");
    audit.setRules(
        "tests:\n" + testOf("'@SUM(\"<b>\")'", "expression: device.config == dict()") +
        testOf("lines", "must_not_contain: [hostname, snmp-server, neighbor]") +
        testOf("words", "expression: 'all(line.split()[2] == \"x\" for line in device.config if \"snmp\" in line)'"));
    const Report report = audit.run({.explain = Explain::Everything});
    QCOMPARE(report.tally().summary(), "3 failed");
    const FileSet files = reportFiles(report);
    for (const QByteArray &content : files)
        QVERIFY2(!content.contains("planted-"), content);
    QVERIFY(!files["report.html"].contains("<script>") && files["report.html"].contains("&lt;script&gt;"));
    VERIFY_CONTAINS(QString::fromUtf8(files["results.csv"]), "\"'@SUM(\"\"<b>\"\")\",\"MIDDLE\",\"'=1+1\"");
    QXmlStreamReader junit(files["junit.xml"]);
    while (!junit.atEnd())
        junit.readNext();
    QVERIFY(!junit.hasError());
    QProcess sum;
    sum.start("sha256sum", {audit.path("compliance/rules.yaml")});
    QVERIFY(sum.waitForFinished());
    QVERIFY(files["report.html"].contains(sum.readAll().left(64)));
}

void ComplianceRunTest::runsAreCompared()
{
    const AuditBench audit;
    audit.setRules(ntpTest);
    const auto save = [&](const QMap<QString, QByteArray> &configs) {
        QDir(audit.path("configs")).removeRecursively();
        for (const auto &[name, config] : configs.asKeyValueRange())
            audit.put("configs/" + name, config);
        return audit.run();
    };
    const Report first =
        save({{"same", "ntp server x"}, {"worse", "ntp server x"}, {"better", "hostname x"}, {"gone", "hostname x"}});
    VERIFY_OK(recordReport(audit.path(), first));
    const Report second =
        save({{"same", "ntp server x"}, {"worse", "hostname x"}, {"better", "ntp server x"}, {"new", "hostname x"}});
    const auto recorded = recordedReports(audit.path());
    QCOMPARE(recorded.at(0).started, first.started);
    // Version 0.3.0 kept its runs in a folder of their own.
    audit.put(".labgate/compliance/runs/20200101-120000-000.json", contentOf(recorded[0].path));
    QCOMPARE(recordedReports(audit.path()).at(1).started, QDateTime({2020, 1, 1}, {12, 0}, Qt::UTC));
    const HistoryEntry entry = listHistory(audit.path()).at(0);
    QCOMPARE(std::pair(entry.kind, entry.status), std::pair(RunKind::Compliance, Status::Failed));
    QCOMPARE(loadRun(entry)->children.at(0).observed, "2 passed, 2 failed");
    const auto loaded = loadReport(recorded[0].path);
    VERIFY_OK(loaded);
    QCOMPARE(reportFiles(*loaded), reportFiles(first));
    const auto differences = compareReports(*loaded, second);
    QCOMPARE(trendSummary(differences), "1 regressed, 1 new, 1 fixed, 1 no longer tested");
    QCOMPARE(differences[0].latest().device, "worse");
    QVERIFY(!loadReport(audit.path("compliance/rules.yaml")));
}

void ComplianceRunTest::theLastRunIsTheLastLikeThisOne()
{
    const AuditBench audit;
    audit.setRules(ntpTest);
    audit.put("configs/r1", "ntp server x");
    const Report whole = audit.run();
    QVERIFY(!lastRunLike(audit.path(), whole)->has_value());
    std::array<Report, 4> runs{whole, whole, whole, whole};
    runs[1].scope = "tests ntp";
    runs[2].isCancelled = true;
    runs[3].devices = {{"elsewhere"}};
    for (int later = 0; Report & run : runs) {
        run.started = whole.started.addSecs(later++);
        VERIFY_OK(recordReport(audit.path(), run));
    }
    QCOMPARE(lastRunLike(audit.path(), whole)->value().started, whole.started);
    QCOMPARE(lastRunLike(audit.path(), runs[1])->value().started, runs[1].started);
}

void ComplianceRunTest::aStoppedRunIsNoPass()
{
    const AuditBench audit;
    audit.put("configs/r1", "ntp server x");
    audit.setRules(ntpTest);
    const Rules rules = audit.rules();
    const std::stop_source stop;
    stop.request_stop();
    const auto report = judge(rules, *readDataSource(rules, audit.path("configs"), {}, {}), {}, {stop.get_token()});
    QCOMPARE(report->outcome(), Outcome::Error);
    QVERIFY(reportJunit(*report).contains("Stopped before the end"));
}

QTEST_GUILESS_MAIN(ComplianceRunTest)
#include "tst_compliance_run.moc"
