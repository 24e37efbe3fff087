#include "config/ConfigBlock.h"
#include "evaluate/Evaluator.h"
#include "jobs/Catalogue.h"
#include "jobs/JobPrograms.h"
#include "support/cli/Project.h"
#include "support/devices/ReplayRouter.h"

using namespace labgate;
using namespace labgate::test;

namespace {

struct Platform {
    QByteArray os;
    QString lab;
    QString node;
    QByteArray neighbor;
    QByteArray prefix;
    QByteArray interface;
    /// What a session that is up prints, and what one that is down does.
    QByteArray up;
    QByteArray down;
};

const std::vector<Platform> platforms{
    {"ios", "ios_ibgp_split_horizon", "D1", "192.168.123.2", "172.16.0.2/32", "Gi0/1", "Established, up for",
     "Idle, down for"},
    {"nxos", "nxos_n9kv_ebgp", "r1", "10.0.0.1", "2.2.2.2/32", "Eth1/1", "Established, up for", "Idle, down for"},
    {"eos", "eos_ceos_ebgp", "r1", "10.0.0.1", "2.2.2.2/32", "Et1", R"("state": "Established")", R"("state": "Idle")"},
    {"iosxr", "iosxr_ibgp_rr_over_ospf", "RR", "10.188.62.3", "172.16.0.0/16", "Bundle-Ether45", "Established, up for",
     "Idle, down for"},
    {"junos", "junos_l3vpn", "pe1", "10.255.0.2", "10.255.0.2/32", "ge-0/0/0", R"("data" : "Established")",
     R"("data" : "Active")"},
};

/// A project whose testbed has a device of each platform, named after it.
struct MixedProject : Project {
    MixedProject()
    {
        qputenv("HOME", QFile::encodeName(path(".")));
        QByteArray testbed = ReplayRouter::credentials + "devices:\n";
        for (const Platform &one : platforms)
            testbed += routers.try_emplace(one.os, one.lab, one.node).first->second.testbedEntry(one.os);
        put("testbed.yaml", testbed);
    }

    void plan(const QStringList &jobs, const QString &target = {}) const
    {
        QString tests = "test_cases:\n";
        QStringList ids;
        for (const QString &job : jobs) {
            ids << QString(job).replace('/', '-');
            tests += QString("  %1: {title: t, job: %2%3}\n")
                         .arg(ids.back(), job, target.isEmpty() ? QString() : ", target: {devices: [" + target + "]}");
        }
        put("test_plan", QString(tests + "test_case_groups:\n  g: {tests: [" + ids.join(", ") +
                                 "]}\nscenarios:\n  s:\n    phases:\n      p: {test_case_groups: [g]}\n")
                             .toUtf8());
    }

    /// A topology of the five, with a test for each item of `tests`.
    void checks(const QByteArrayList &tests) const
    {
        QByteArray text = "name: mixed\nnodes:\n";
        for (const Platform &one : platforms)
            text += "  - {name: " + one.os + ", type: external}\n";
        text += "links: []\ntests:\n";
        for (qsizetype i = 0; i < tests.size(); ++i)
            text += "  - {name: t" + QByteArray::number(i) + ", " + tests[i] + "}\n";
        put("topology.yaml", text);
    }

    Finished labgate(const QString &line) const
    {
        QProcess::execute("chmod", {"-R", "a+rwX", path(".")});
        return run(QProcess::splitCommand(line));
    }

    /// The verdict of each test: "pass fail error".
    QString verdicts(const QString &testbed = "testbed.yaml") const
    {
        labgate("test topology.yaml --keep-going --testbed " + testbed);
        const Json all = results("mixed");
        return mapped(JsonView(all)["tests"].items(),
                      [](JsonView test) {
                          return test["evidence"]["read_unusable"].exists() ? QString("error") : test["verdict"].text();
                      })
            .join(' ');
    }

    std::map<QByteArray, ReplayRouter> routers;
};

QByteArray invariant(const QByteArray &type, const QByteArray &node, const QByteArray &more)
{
    return "kind: invariant, type: " + type + ", node: " + node + ", " + more;
}

const QStringList verifyJobs{"bgp/verify_neighbor_state", "bgp/verify_neighbor_remote_as", "routes/verify_paths",
                             "interfaces/verify_status",  "interfaces/verify_addresses",   "version/verify_version",
                             "ospf/verify_neighbor_state"};

} // namespace

/// Vendors' devices, as servers that replay what the real software printed.
class VendorsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { NEED_CORPUS(); }

    void onePlanCatchesADownedSessionOnEachPlatform()
    {
        MixedProject project;
        project.plan(verifyJobs);
        VERIFY_EXIT(project.labgate("plan run -m learning"), 0);
        VERIFY_EXIT(project.labgate("plan run -m testing"), 0);
        for (const Platform &one : platforms) {
            project.routers.at(one.os).replace(one.up, one.down);
            const Finished tested = project.labgate("plan run -m testing");
            VERIFY_EXIT(tested, 1);
            QVERIFY2(tested.all().contains(
                         QRegularExpression(QString::fromUtf8(one.os + ": .*" + one.neighbor + ".*Established"))),
                     qPrintable(tested.all()));
            project.routers.at(one.os).restore();
        }
    }

    void builtInChecksPassAndFailOnEachPlatform()
    {
        MixedProject project;
        for (const Platform &one : platforms) {
            project.checks({"kind: bgp_neighbor, src: " + one.os + ", timeout_s: 0.1, neighbor: " + one.neighbor,
                            invariant("route_present", one.os, "prefix: " + one.prefix),
                            invariant("route_absent", one.os, "prefix: 203.0.113.0/24"),
                            invariant("interface_state", one.os, "interface: " + one.interface),
                            invariant("route_absent", one.os, "prefix: " + one.prefix),
                            invariant("interface_state", one.os, "state: down, interface: " + one.interface),
                            invariant("interface_state", one.os, "state: down, interface: Ethernet9/99"),
                            invariant("route_absent", one.os, "prefix: 203.0.113.0/24, vrf: misspelt"),
                            "kind: bgp_neighbor, expect: down, neighbor: 203.0.113.9, src: " + one.os});
            QCOMPARE(one.os + ' ' + project.verdicts().toUtf8(),
                     one.os + " pass pass pass pass fail fail error error error");
            project.routers.at(one.os).replace(one.up, one.down);
            VERIFY_CONTAINS(project.verdicts(), "fail pass pass pass fail");
        }
    }

    void aLineThatIsNotPlacedProvesNoAbsence()
    {
        MixedProject project;
        project.checks({invariant("route_present", "ios", "prefix: 192.168.123.2/32"),
                        invariant("route_absent", "ios", "prefix: 172.16.0.2/32")});
        project.routers.at("ios").replace("172.16.0.2 [200/0] via", "172.16.0.2 <200/0> through");
        project.routers.at("ios").replace("172.16.0.2/32 [200/0] via", "172.16.0.2/32 <200/0> through");
        QCOMPARE(project.verdicts(), "pass error");
    }

    void checksPathsAndFieldsOfText()
    {
        MixedProject project;
        const QByteArray field = "kind: exec, src: ios, command: show ip bgp all neighbors, assertion: {field: {op: "
                                 "'==', path: [bgp_neighbors, 192.168.123.2, state], value: ";
        project.checks({field + "Established}}", field + "Idle}}",
                        invariant("ospf_neighbor_up", "ios", "neighbor: 192.168.123.2"),
                        invariant("bgp_localpref_equals", "ios", "prefix: 172.16.0.2/32, expected: 100"),
                        invariant("bgp_localpref_equals", "ios", "prefix: 172.16.0.2/32, expected: 200"),
                        "kind: invariant, type: routes_installed, node: ios"});
        QDir().mkpath(project.path("saved"));
        QProcess::execute("cp",
                          {"-r", corpusPath("vendors/ios_ibgp_split_horizon/show/D1"), project.path("saved/ios")});
        QCOMPARE(project.verdicts("saved"), "pass fail pass pass fail error");
    }

    void savedOutputStandsInForTheTestbed()
    {
        MixedProject project;
        project.plan(verifyJobs);
        VERIFY_EXIT(project.labgate("plan run -m learning"), 0);
        VERIFY_EXIT(project.labgate("state testbed.yaml --save before"), 0);
        VERIFY_EXIT(project.labgate("state testbed.yaml --save before"), 2);
        VERIFY_EXIT(project.labgate("state testbed.yaml --save other --command reload"), 2);
        VERIFY_EXIT(project.labgate("state testbed.yaml --since before"), 0);
        for (const Platform &one : platforms)
            project.routers.at(one.os).replace(one.up, one.down);
        VERIFY_EXIT(project.labgate("state testbed.yaml --save after"), 0);
        project.routers.clear();

        VERIFY_EXIT(project.labgate("plan run -m testing -t before"), 0);
        VERIFY_EXIT(project.labgate("plan run -m testing -t after"), 1);
        const Finished compared = project.labgate("state after --since before --json");
        VERIFY_EXIT(compared, 1);
        for (const Platform &one : platforms)
            VERIFY_CONTAINS(compared.output, QString::fromUtf8("\"node\": \"" + one.os + '"'));
        project.put("compliance/rules.yaml",
                    "version: 1\nselectors: [{name: all, platform_filter: [ios, nxos, eos, iosxr]}]\n"
                    "tests: [{name: ntp, description: d, selectors: all, must_contain: ntp server 192.0.2.1}]\n");
        VERIFY_CONTAINS(project.labgate("compliance run --testbed before").all(), "4 failed");

        QDir(project.path("after/eos")).removeRecursively();
        VERIFY_CONTAINS(project.labgate("state after --since before").all(), "no folder for 'eos'");
    }

    void reviewsAChangeOnAVendorsDevice()
    {
        MixedProject project;
        ReplayRouter &eos = project.routers.at("eos");
        project.put("testbed.yaml", ReplayRouter::credentials + "devices:\n" + eos.testbedEntry("eos"));
        eos.onConfig = [&](const QByteArray &line) {
            if (line != "neighbor 10.0.0.1 shutdown")
                return;
            eos.replace(R"("state": "Established")", R"("state": "Idle", "idleReason": "Administratively shut down")");
            eos.replace("router bgp 65001\n", "router bgp 65001\n   neighbor 10.0.0.1 shutdown\n");
        };
        project.plan({"bgp/change_peer_shutdown"});
        project.put("parameters/bgp-change_peer_shutdown.json",
                    R"({"timeout": 2, "devices": {"eos": {"neighbors": {"10.0.0.1": {"router_as": 65001}}}}})");
        const Finished changed = project.labgate("plan run -m testing --apply --review");
        VERIFY_CONTAINS(changed.all(), "What s/p altered:");
        VERIFY_CONTAINS(changed.all().section("altered:", 1), "10.0.0.1");
        VERIFY_CONTAINS(eos.router.transcript(), "configure terminal; router bgp 65001");
    }

    void savedOutputMustBeWhatItsNameSays()
    {
        const MixedProject project;
        project.checks({invariant("route_absent", "ios", "prefix: 203.0.113.0/24")});
        project.put("saved/platforms.tsv", "ios ios\n");
        const QByteArray table = contentOf(corpusPath("vendors/ios_ibgp_split_horizon/show/D1/show_ip_route.txt"));
        const auto verdictOn = [&](const QByteArray &output) {
            project.put("saved/ios/show_ip_route.txt", output);
            return project.verdicts("saved");
        };
        QCOMPARE(verdictOn("R1(config)#do sh ip ro\r\n" + table + "\nR1(config)#"), "pass");
        QCOMPARE(verdictOn(QByteArray(table).replace("\nO ", "\n --More-- \b\b\b   \b\b\bO ")), "pass");
        QCOMPARE(verdictOn("R1#show ip route connected\n" + table), "error");
        QCOMPARE(verdictOn("R1#show ip route | exclude ^B\n" + table), "error");
        QCOMPARE(verdictOn("Routing Table: RED\n" + table), "error");
    }

    void aBlockIsRemovedAndNothingElse()
    {
        const auto removal = [](ConfigSyntax syntax, const QString &config, const QString &block) {
            const Result<QString> commands = removalOfBlock(*parseConfig(config, syntax), block);
            return commands ? commands->simplified() : commands.error().message;
        };
        const QString entry = "access-list 101 permit ip any host 192.0.2.1\n";
        VERIFY_CONTAINS(removal(ConfigSyntax::Ios, entry + "access-list 101 deny ip any any\n", entry),
                        "ip access-list extended 101 no permit ip any host 192.0.2.1");
        const QString first = "route-map OUT permit 1\n match tag 5\n";
        QCOMPARE(removal(ConfigSyntax::Ios, first + "route-map OUT deny 2\n", first), "no route-map OUT permit 1");
        const QString set = "prefix-set PS\n  10.1.0.0/16,\n  10.2.0.0/16\nend-set\n";
        QCOMPARE(removal(ConfigSyntax::Ios, set, set), "no prefix-set PS");
        VERIFY_CONTAINS(removal(ConfigSyntax::Ios, set, "prefix-set PS\n  10.2.0.0/16\nend-set\n"), "whole");
        const QString group = "router bgp 1\n neighbor G peer-group\n";
        const QString member = " neighbor 192.0.2.1 peer-group G\n";
        VERIFY_CONTAINS(removal(ConfigSyntax::Ios, group + member, group), "'neighbor G' can only be removed");
        VERIFY_CONTAINS(removal(ConfigSyntax::Ios, group + member, group + member), "no neighbor G");
        const QString unit = "set interfaces ge-0/0/0 unit 0 family inet address 192.0.2.1/24\n";
        const QString off = "set interfaces ge-0/0/0 unit 0 disable\n";
        QCOMPARE(removal(ConfigSyntax::Junos, unit + off, off), "delete interfaces ge-0/0/0 unit 0 disable");
        QCOMPARE(effectOfBlock(*parseConfig(unit + off, ConfigSyntax::Junos), "set interfaces ge-0/0/0.0 disable"),
                 QStringList());
        const ConfigTree trunk =
            *parseConfig("interface Gi1\n switchport trunk allowed vlan 10,30\n", ConfigSyntax::Ios);
        QVERIFY(effectOfBlock(trunk, "interface Gi1\n switchport trunk allowed vlan add 30").isEmpty());
        QVERIFY(!effectOfBlock(trunk, "interface Gi1\n switchport trunk allowed vlan add 40").isEmpty());
    }

    void aTimeStampIsNoDifferenceButARoutesTypeIs()
    {
        const Project project;
        for (const QString &side : QStringList{"before", "after"}) {
            const QByteArray table = contentOf(corpusPath("vendors/ios_ibgp_split_horizon/show/D1/show_ip_route.txt"));
            project.put(side + "/platforms.tsv", "r1 ios\n");
            project.put(side + "/configs/r1.cfg", "!Time: " + side.toUtf8() + "\nhostname r1\n");
            project.put(side + "/r1/show_ip_route.txt",
                        side == u"before" ? table : QByteArray(table).replace("\nO     ", "\nO E2  "));
        }
        const Finished compared = project.run({"state", "after", "--since", "before"});
        VERIFY_EXIT(compared, 1);
        VERIFY_CONTAINS(compared.output, "E2");
        QVERIFY(!compared.output.contains("config differs"));
    }

    void changeJobsHaveEachPlatformsCommands_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("os");
        QTest::addColumn<QString>("vrf");
        QTest::addColumn<QString>("lines");
        const QStringList rows[] = {
            {"bgp/change_clear_peer", "ios", "red", "clear ip bgp vrf red X"},
            {"bgp/change_clear_peer", "nxos", "default", "clear ip bgp X vrf default"},
            {"bgp/change_clear_peer", "iosxr", "default", "clear bgp X"},
            {"bgp/change_clear_peer", "junos", "red", "clear bgp neighbor X instance red"},
            {"bgp/change_peer_shutdown", "iosxe", "red",
             "router bgp 1 address-family ipv4 vrf red neighbor X shutdown"},
            {"bgp/change_peer_shutdown", "nxos", "default", "router bgp 1 neighbor X shutdown"},

            {"bgp/change_peer_unshut", "iosxr", "red", "router bgp 1 vrf red neighbor X no shutdown"},
            {"bgp/change_peer_unshut", "junos", "default", "delete protocols bgp group G neighbor X shutdown"},
            {"interfaces/change_mtu", "eos", "default", "interface X mtu 9000"},
            {"interfaces/change_mtu", "frr", "default", "ip link set dev X mtu 9000"},
            {"interfaces/change_interface_admin_down", "junos", "default", "set interfaces X disable"},
            {"ospf/change_drain_link", "iosxr", "default", "router ospf 7 area 0 interface X cost 65535"},
            {"ospf/change_undrain_link", "junos", "default", "delete protocols ospf area 0 interface X metric"},
            {"system/change_reload", "nxos", "default", "reload y"},
        };
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[0] + ' ' + row[1])) << row[0] << row[1] << row[2] << row[3];
    }

    void changeJobsHaveEachPlatformsCommands()
    {
        QFETCH(QString, entry);
        QFETCH(QString, os);
        QFETCH(QString, vrf);
        const DataJob job = readJob(*catalogueText(entry), cataloguePath(entry));
        JsonObject knobs = job.knobs;
        knobs["vrf"] = json(vrf);
        const Json model;
        const Json saved = JsonObject{{"router_as", 1}, {"group", "G"}, {"process", "7"}, {"area", "0"}};
        const auto steps = JobPrograms(job, m_evaluator, "r1", os, knobs, model, {}).applySteps({{"X", saved}});
        QCOMPARE(steps ? QString() : steps.error().message, QString());
        QTEST(mapped(steps->front(), [](const ChangeStep &step) { return step.change.text; }).join(' ').simplified(),
              "lines");
        // Another platform's way back would be nonsense here.
        QVERIFY(&job.on(os) == &job || os == u"frr" || job.on(os).undo.empty());
    }

private:
    Evaluator m_evaluator;
};

QTEST_GUILESS_MAIN(VendorsTest)
#include "tst_vendors.moc"
