#include "jobs/Catalogue.h"
#include "jobs/Job.h"
#include "plans/results/RunFolder.h"
#include "support/cli/Project.h"
#include "support/devices/IosXeNetwork.h"

#include <QDir>

using namespace labgate;
using namespace labgate::test;

namespace {

using Router = IosXeNetwork::Router;

/// A project whose testbed is the scripted routers.
class IosXeProject : public Project
{
public:
    IosXeProject()
    {
        qputenv("HOME", QFile::encodeName(path(".")));
        put("testbed.yaml", network.testbed());
    }

    /// One phase for each list of jobs, which do not depend on each other. A test's ID is its job's file name.
    void plan(const QList<QStringList> &phases, const QString &device = "R1") const
    {
        QMap<QString, QString> tests;
        QString groups = "test_case_groups:\n";
        QString scenario = "scenarios:\n  s:\n    phases:\n";
        for (qsizetype i = 0; i < phases.size(); ++i) {
            QStringList ids;
            for (const QString &job : phases[i]) {
                ids << job.section('/', -1);
                tests[ids.back()] = QString("  %1: {title: t, job: jobs/%2.py}\n").arg(ids.back(), job);
            }
            groups += QString("  g%1: {tests: [%2]}\n").arg(i).arg(ids.join(", "));
            scenario += QString("      p%1: {test_case_groups: [g%1], target: {devices: [%2]}}\n").arg(i).arg(device);
        }
        put("test_plan", QString("test_cases:\n" + tests.values().join("") + groups + scenario).toUtf8());
    }

    void choose(const QString &test, const QByteArray &objects, const QByteArray &timeout = "0.3") const
    {
        put("parameters/" + test + ".json",
            "{\"timeout\": " + timeout + ", \"interval\": 0.05, \"devices\": {\"R1\": " + objects + "}}");
    }

    Finished runPlan(const QString &options)
    {
        QProcess::execute("chmod", {"-R", "a+rwX", path(".")});
        const Finished finished = run(QStringList{"plan", "run"} + options.split(' '));
        results.clear();
        if (const auto result =
                readNewestRun(path("results"), options.contains("learning") ? PlanMode::Learning : PlanMode::Testing))
            result->forEachTest(
                [&](auto &, auto &phase, auto &, auto &test) { results[phase.id + ' ' + test.id] = test; });
        return finished;
    }

    /// The tests of the last run that have this status, each as "phase ID".
    QString having(Status status) const
    {
        QStringList names;
        for (const auto &[name, test] : results.asKeyValueRange()) {
            if (test.status == status)
                names << name;
        }
        return names.join(", ");
    }

    /// What learning stored for R1.
    QString learned(const QString &test) const
    {
        const Json parameters = *parseJson(contentOf(path("parameters/" + test + ".json")));
        return JsonView(parameters)["devices"]["R1"].text().remove('"');
    }

    void answer(const QByteArray &command, const QByteArray &output)
    {
        network.change("R1", [&](Router &router) { router.answers[command] = output; });
    }

    IosXeNetwork network;
    QMap<QString, PlanTestResult> results;
};

QStringList jobsNamed(const QString &pattern)
{
    return platformEntries().filter(QRegularExpression("^iosxe/.*" + pattern));
}

QStringList staticJobs()
{
    return jobsNamed("verify_(?!uptime)");
}

const QString shutJob = "iosxe/interfaces/change_interface_admin_down";
const QString unshutJob = "iosxe/interfaces/change_interface_admin_up";
const QString clearJob = "iosxe/bgp/change_clear_peer";

} // namespace

class IosXeTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsOnlyValidJobs()
    {
        const Project project;

        QCOMPARE(jobsNamed({}).size(), 22);
        for (const QString &job : jobsNamed({})) {
            project.put("copy.yaml", catalogueText(job)->toUtf8());
            VERIFY_EXIT(project.run({"validate", "--kind", "job", "copy.yaml"}), 0);
        }
    }

    void failsEachStaticJobOnItsOwnFault()
    {
        IosXeProject project;
        project.plan({staticJobs()});
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        VERIFY_EXIT(project.runPlan("-m testing"), 0);
        QCOMPARE(project.having(Status::Passed).count("verify"), 14);

        const auto failing = [&](const QByteArray &name, const std::function<void(Router &)> &fault) {
            const Router healthy = project.network.router(name);
            project.network.change(name, fault);
            const int exitCode = project.runPlan("-m testing").exitCode;
            project.network.change(name, [&](Router &router) { router = healthy; });
            return exitCode == 1 ? project.having(Status::Failed).remove("p0 verify_") : QString("no failure");
        };
        QCOMPARE(failing("R1", [](Router &r) { r.hostname = "other"; }), "hostname");
        QCOMPARE(failing("R1", [](Router &r) { r.version = "17.09.05"; }), "ios_version");
        QCOMPARE(failing("R1", [](Router &r) { r.platform = "C8300-1N1S-6T"; }), "platform");
        QCOMPARE(failing("R1", [](Router &r) { r.serial = "OTHER"; }), "serial_number");
        QCOMPARE(failing("R1", [](Router &r) { r.interfaces["Loopback0"].hasCarrier = false; }),
                 "ip_interface_brief_status");
        QCOMPARE(failing("R1", [](Router &r) { r.interfaces["Loopback9"] = {}; }), "ip_interface_brief_status");
        QCOMPARE(failing("R2", [](Router &r) { r.interfaces["GigabitEthernet2"].ospfState = "INIT"; }),
                 "neighbor_state");
        QCOMPARE(failing("R2", [](Router &r) { r.interfaces["GigabitEthernet2"].ospfPriority = 0; }),
                 "neighbor_priority");
        QCOMPARE(failing("R2", [](Router &r) { r.interfaces["GigabitEthernet2"].address = "10.0.12.9"; }),
                 "neighbor_address");
        QCOMPARE(failing("R1", [](Router &r) { r.answers["show ip ospf neighbor"] = {}; }),
                 "neighbor_address, neighbor_existence, neighbor_priority, neighbor_state");
        QCOMPARE(failing("R1", [](Router &r) { r.routerId = "192.0.2.99"; }), "summary_router_id");
        QCOMPARE(failing("R1", [](Router &r) { r.sessions["192.0.2.2"].remoteAs = "65009"; }),
                 "summary_neighbor_remote_as");
        QCOMPARE(failing("R1", [](Router &r) { r.sessions["192.0.2.2"].downState = "Idle (Admin)"; }),
                 "summary_neighbor_prefixes_rcvd, summary_neighbor_state");
        QCOMPARE(failing("R1", [](Router &r) { r.sessions.remove("192.0.2.2"); }).count("summary_neighbor"), 4);
        project.answer("show ip bgp summary", "% BGP not active\n");
        VERIFY_EXIT(project.runPlan("-m testing"), 1);
        QCOMPARE(project.having(Status::LostApplicability).count("summary"), 5);
    }

    void errsOnOutputThatItCannotRead()
    {
        IosXeProject project;
        project.plan({staticJobs() + jobsNamed("(uptime|gate_)")});
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        for (const QString &gate : jobsNamed("gate_")) {
            const QString file = "parameters/" + gate.section('/', -1) + ".json";
            Json parameters = *parseJson(contentOf(project.path(file)));
            parameters.as_object()["timeout"] = 0.1;
            project.put(file, compactJson(parameters));
        }
        for (const QByteArray command : {"version", "ip interface brief", "ip ospf neighbor", "ip bgp summary"})
            project.answer("show " + command, "Something else altogether\n");
        VERIFY_EXIT(project.runPlan("-m testing"), 1);
        QCOMPARE(project.having(Status::Error).count("p0"), 19);
    }

    void readsTheVariantsOfEachOutput()
    {
        IosXeProject project;
        project.answer(
            "show version",
            "Cisco IOS Software, C2960X Software (C2960X-UNIVERSALK9-M), Version 15.2(7)E4, RELEASE SOFTWARE (fc2)\n"
            "BOOTLDR: C2960X Boot Loader (C2960X-HBOOT-M) Version 15.2(6r)E, RELEASE SOFTWARE (fc1)\n"
            "sw-1.north uptime is 2 years, 1 week, 5 minutes\n"
            "cisco WS-C2960X-48TS-L (APM86XXX) processor (revision A0) with 524288K bytes of memory.\n"
            "Processor board ID FOC0000X000\n");
        project.answer("show ip interface brief",
                       "Any interface listed with OK? value \"NO\" does not have a valid configuration\n\n"
                       "Interface              IP-Address      OK? Method Status                Protocol\n"
                       "GigabitEthernet0/0/1.10 10.0.0.1       YES manual deleted               down    \n"
                       "Te1/1/1                unassigned      NO  unset  administratively down down\n");
        project.answer("show ip ospf neighbor",
                       "\nNeighbor ID     Pri   State           Dead Time   Address         Interface\n"
                       "192.0.2.2         0   FULL/  -        00:00:36    10.0.0.2        Tunnel0\n"
                       "192.0.2.3         1   2WAY/DROTHER    912 msec    10.0.1.3        Vlan10\n"
                       "192.0.2.4       255   EXCHANGE/DROTHER00:00:31    10.0.1.4        Vlan10\n"
                       "192.0.2.5         0   FULL/  -           -        10.0.2.5        OSPF_VL0\n");
        project.answer("show ip bgp summary",
                       "BGP router identifier 192.0.2.1, local AS number 1.10\n\n"
                       "Neighbor        V           AS MsgRcvd MsgSent   TblVer  InQ OutQ Up/Down  State/PfxRcd\n"
                       "10.0.0.2        4         1.20       0       0        1    0    0 never    Idle (Admin)\n"
                       "*10.0.0.3       4   4200000001 123456789 11327     2527    0    0 1w0d          519\n"
                       "2001:DB8:AAAA:BBBB::2\n                4        65002      15      15        3    0    0 "
                       "00:10:12        0\n"
                       "* Dynamically created based on a listen range command\nDynamically created neighbors: 1, "
                       "Subnet ranges: 1\n");
        project.answer(
            "show ip bgp neighbors",
            "BGP neighbor is 10.0.0.2,  remote AS 1.20, external link\n  BGP state = Established, up for 1w0d\n"
            "BGP neighbor is 10.0.0.3,  remote AS 65003, external link\n  BGP state = Idle\n"
            "BGP neighbor is 10.0.0.4,  vrf BLUE,  remote AS 65004, external link\n  BGP state = Established, up for "
            "1d02h\n");
        project.plan({staticJobs() + jobsNamed("(gate_ospf|clear)")});
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        QCOMPARE(project.learned("verify_hostname"), "{value:sw-1.north}");
        QCOMPARE(project.learned("verify_ios_version"), "{value:15.2(7)E4}");
        QCOMPARE(project.learned("verify_platform"), "{value:WS-C2960X-48TS-L}");
        QCOMPARE(project.learned("verify_serial_number"), "{value:FOC0000X000}");
        QCOMPARE(project.learned("verify_ip_interface_brief_status"),
                 "{status:{GigabitEthernet0/0/1.10:deleted,Te1/1/1:administratively down}}");
        QCOMPARE(project.learned("gate_ospf_neighbor_adjacency"),
                 "{neighbors:{OSPF_VL0:{192.0.2.5:FULL/-},Tunnel0:{192.0.2.2:FULL/-},"
                 "Vlan10:{192.0.2.3:2WAY/DROTHER,192.0.2.4:EXCHANGE/DROTHER}}}");
        QCOMPARE(project.learned("gate_ospf_neighbor_absent"),
                 "{absent:{OSPF_VL0:[192.0.2.5],Tunnel0:[192.0.2.2],Vlan10:[192.0.2.3,192.0.2.4]}}");
        QCOMPARE(project.learned("verify_summary_neighbor_state"),
                 "{values:{10.0.0.2:Idle (Admin),10.0.0.3:519,2001:DB8:AAAA:BBBB::2:0}}");
        QCOMPARE(project.learned("verify_summary_neighbor_remote_as"),
                 "{values:{10.0.0.2:1.20,10.0.0.3:4200000001,2001:DB8:AAAA:BBBB::2:65002}}");
        VERIFY_CONTAINS(project.learned("change_clear_peer"),
                        "{neighbors:{10.0.0.2:{remote_as:65556,bgp_state:Established,description:");
        QCOMPARE(project.learned("change_clear_peer").count("remote_as"), 1);
    }

    void noticesARestart()
    {
        IosXeProject project;
        const QStringList uptime = jobsNamed("uptime");
        project.plan({uptime, uptime});
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        VERIFY_EXIT(project.runPlan("-m testing"), 0);
        project.network.change("R1", [](Router &router) { router.laterUptimes = {"1 year, 2 minutes", "0 minutes"}; });
        VERIFY_EXIT(project.runPlan("-m testing"), 1);
        QCOMPARE(project.having(Status::Failed), "p1 verify_uptime_increased");
    }

    void opensAndClosesEachGate()
    {
        IosXeProject project;
        project.plan({jobsNamed("gate_")});
        const auto await = [&](const QByteArray &peer, const QByteArray &state, const QByteArray &gone,
                               const QByteArray &status) {
            project.choose("gate_bgp_peering_status", "{\"neighbors\": {\"192.0.2.2\": \"" + peer + "\"}}");
            project.choose("gate_ospf_neighbor_adjacency",
                           "{\"neighbors\": {\"GigabitEthernet2\": {\"192.0.2.2\": \"" + state + "\"}}}");
            project.choose("gate_ospf_neighbor_absent", "{\"absent\": {\"GigabitEthernet2\": [\"" + gone + "\"]}}");
            project.choose("gate_interface_status", "{\"status\": {\"GigabitEthernet4\": \"" + status + "\"}}");
            project.runPlan("-m testing");
            return QString("%1 passed, %2 failed")
                .arg(project.having(Status::Passed).count("p0"))
                .arg(project.having(Status::Failed).count("p0"));
        };
        // A neighbour that was there when the gate was learned.
        project.answer("show ip ospf neighbor",
                       "Neighbor ID     Pri   State           Dead Time   Address         Interface\n"
                       "192.0.2.3         1   FULL/DR         00:00:31    10.0.1.3        GigabitEthernet2\n");
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        project.network.change("R1", [](Router &router) { router.answers.clear(); });
        QCOMPARE(await("77", "FULL", "192.0.2.4", "administratively down"), "3 passed, 0 failed");
        QCOMPARE(await("77", "FULL", "192.0.2.3", "administratively down"), "4 passed, 0 failed");
        QCOMPARE(await("Idle", "FULL/BDR", "192.0.2.2", "down"), "0 passed, 4 failed");
        project.network.change("R1", [](Router &router) { router.sessions["192.0.2.2"].downState = "Idle"; });
        QCOMPARE(await("Idle", "FULL/DR", "192.0.2.3", "administratively down"), "4 passed, 0 failed");
        QCOMPARE(await("1", "FUL", "192.0.2.2", "up"), "0 passed, 4 failed");
    }

    void changes_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QByteArray>("chosen");
        QTest::addColumn<QByteArray>("ineligible");
        QTest::addColumn<QByteArray>("sent");
        const auto row = [](const QString &job, const QByteArray &key, const QByteArray &chosen,
                            const QByteArray &ineligible, const QByteArray &sent) {
            const auto listing = [&](const QByteArray &id) -> QByteArray {
                return "{\"" + key + "\": {\"" + id + "\": {}}}";
            };
            QTest::addRow("%s", qPrintable(job)) << job << listing(chosen) << listing(ineligible) << sent;
        };
        row(shutJob, "interfaces", "GigabitEthernet2", "GigabitEthernet4", "interface GigabitEthernet2;shutdown");
        row(unshutJob, "interfaces", "GigabitEthernet4", "GigabitEthernet2", "interface GigabitEthernet4;no shutdown");
        row(clearJob, "neighbors", "192.0.2.2", "192.0.2.4", "clear ip bgp 192.0.2.2");
    }

    void changes()
    {
        QFETCH(QString, job);
        QFETCH(QByteArray, chosen);
        QFETCH(QByteArray, ineligible);
        QFETCH(QByteArray, sent);
        IosXeProject project;
        project.network.change("R1", [](Router &router) {
            router.sessions["192.0.2.4"].downState = "Active";
            router.reconnectTime = std::chrono::hours(1);
        });
        const Router untouched = project.network.router("R1");
        const QString id = job.section('/', -1);
        const auto families = [&] {
            QStringList found;
            for (const PlanCheck &check : project.results["p0 " + id].checks)
                found << check.family;
            return found.join(' ');
        };
        project.plan({{job}});

        project.choose(id, ineligible);
        VERIFY_EXIT(project.runPlan("-m testing --apply"), 1);
        VERIFY_CONTAINS(families(), "PRECONDITION_FAILED");
        QCOMPARE(project.network.changesSentTo("R1"), QByteArrayList());

        project.choose(id, chosen);
        VERIFY_EXIT(project.runPlan("-m testing --apply"), 0);
        VERIFY_CONTAINS(families(), "_CONFIRMED");
        QCOMPARE(project.network.changesSentTo("R1").join(';'), sent);

        project.network.change("R1", [&](Router &router) { (router = untouched).ignoresChanges = true; });
        VERIFY_EXIT(project.runPlan("-m testing --apply"), 1);
        QVERIFY2(families().contains(QRegularExpression("(CLEAR|SHUTDOWN|ENABLE)_FAILED")), qPrintable(families()));

        project.network.change("R1", [&](Router &router) { (router = untouched).refusesChanges = true; });
        VERIFY_EXIT(project.runPlan("-m testing --apply"), 1);
        QCOMPARE(project.results["p0 " + id].sent.at(0).state, LineFate::Rejected);
    }

    void undoesBothInterfaceChanges()
    {
        IosXeProject project;
        project.plan({{shutJob}, {unshutJob}, {"undo"}});
        project.put("test_plan", contentOf(project.path("test_plan")).replace("jobs/undo.py", "undo"));
        project.choose("change_interface_admin_down", "{\"interfaces\": {\"GigabitEthernet2\": {}}}");
        project.choose("change_interface_admin_up", "{\"interfaces\": {\"GigabitEthernet4\": {}}}");
        VERIFY_EXIT(project.runPlan("-m testing --apply"), 0);
        QCOMPARE(project.network.changesSentTo("R1").mid(4).join(';'),
                 "interface GigabitEthernet4;shutdown;interface GigabitEthernet2;no shutdown");
    }

    void savesOnlyWhenThePlanSaysSo()
    {
        IosXeProject project;
        const auto savedShutdowns = [&] { return project.network.router("R1").startupConfig.count(" shutdown"); };
        const auto shut = [&](const QByteArray &interface) {
            project.choose("change_interface_admin_down", "{\"interfaces\": {\"" + interface + "\": {}}}");
            return project.runPlan("-m testing --apply");
        };
        project.plan({{shutJob}});
        VERIFY_CONTAINS(shut("GigabitEthernet2").all(), "not saved");
        QCOMPARE(savedShutdowns(), 0);

        project.plan({{shutJob}, {"save"}});
        project.put("test_plan", contentOf(project.path("test_plan")).replace("jobs/save.py", "save"));
        const Finished saved = shut("GigabitEthernet3");
        VERIFY_EXIT(saved, 0);
        QVERIFY2(!saved.all().contains("not saved"), qPrintable(saved.all()));
        QCOMPARE(savedShutdowns(), 3);

        project.answer("write memory", "Building configuration...\nstartup-config file open failed (No space)\n");
        const Finished unsaved = shut("Loopback0");
        VERIFY_EXIT(unsaved, 1);
        QCOMPARE(project.having(Status::Failed), "p1 save");
        VERIFY_CONTAINS(unsaved.all(), "not saved");
    }

    void prunesWhatLearningFoundNotApplicable()
    {
        IosXeProject project;
        project.answer("show ip bgp summary", "% BGP not active\n");
        project.plan({{"iosxe/bgp/verify_summary_router_id"}}, "R1, R2");
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        VERIFY_EXIT(project.run({"plan", "prune"}), 0);
        VERIFY_EXIT(project.runPlan("-m testing"), 0);
        QCOMPARE(project.results["p0 verify_summary_router_id"].devices, {"R2"});
    }

    void sendsNothingBehindAMisspelling()
    {
        IosXeProject project;
        project.plan({{"iosxe/version/verify_hostname"}, {shutJob}});
        project.choose("change_interface_admin_down", "{\"interfaces\": {\"GigabitEthernet2\": {}}}");
        project.put("parameters/verify_hostname.json", "{\"devices\": {\"R1\": {\"value\": \"R1\"}}}");
        const QByteArray plain = contentOf(project.path("test_plan"));
        const auto runWith = [&](const QByteArray &key, const QByteArray &target, const QString &filter) {
            project.put("test_plan",
                        QByteArray(plain)
                            .replace("p1: {", QByteArray("p1: {" + key + ": [p0], "))
                            .replace("[g0], target: {devices: [R1]}", QByteArray("[g0], target: " + target)));
            return project.runPlan("-m testing --apply" + filter);
        };
        VERIFY_CONTAINS(runWith("depend_on", "{devices: [R1]}", {}).all(), "Did you mean 'depends_on'?");
        VERIFY_CONTAINS(runWith("depends_on", "{groups: [router]}", {}).all(), "Did you mean 'routers'?");
        VERIFY_EXIT(runWith("depends_on", "{devices: [R1]}", " --scenario s --phase p1"), 1);
        VERIFY_EXIT(runWith("depends_on", "{devices: [R1]}", " --tags absent"), 2);
        QCOMPARE(project.network.changesSentTo("R1"), QByteArrayList());
        VERIFY_EXIT(runWith("depends_on", "{devices: [R1]}", {}), 0);
        QCOMPARE(project.network.changesSentTo("R1").size(), 2);
    }

    void goesOnWithoutAnUnreachableDevice()
    {
        IosXeProject project;
        project.plan({{"iosxe/version/verify_hostname"}}, "R1, R2");
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        project.put("testbed.yaml",
                    project.network.testbed().replace(
                        "  R2:\n", "  R2:\n    credentials: {default: {username: ops, password: not-the-one}}\n"));
        VERIFY_EXIT(project.runPlan("-m testing"), 1);
        std::vector<PlanCheck> checks = project.results["p0 verify_hostname"].checks;
        std::erase_if(checks, [](const PlanCheck &check) { return check.status == Status::Info; });
        QCOMPARE(checks.size(), 2u);
        QCOMPARE(checks[0].status, Status::Passed);
        QCOMPARE(checks[1].status, Status::Error);
    }

    void learnsCandidatesWithoutActing()
    {
        IosXeProject project;
        project.plan({{shutJob, unshutJob, clearJob}});
        VERIFY_EXIT(project.runPlan("-m learning"), 0);
        VERIFY_CONTAINS(project.learned("change_interface_admin_down"),
                        "GigabitEthernet2:{description:R1 to R2,status:up,protocol:up}");
        VERIFY_CONTAINS(project.learned("change_interface_admin_up"), "{interfaces:{GigabitEthernet4:{");
        QCOMPARE(project.learned("change_clear_peer").count("remote_as:65000,bgp_state:Established,description:to "),
                 3);
        QCOMPARE(project.network.changesSentTo("R1"), QByteArrayList());
    }

    /// The published plan expects the port that it shuts to stay "up", so on a true network it needs reconciling once.
    void runsThePublishedProject()
    {
        NEED_CORPUS();
        IosXeProject project;
        project.copy(corpusPath("huginn/demo/virtual-cml-testbed/test_plan"));
        project.copy(corpusPath("huginn/demo/virtual-cml-testbed/parameters"));
        const auto isShut = [&] { return project.network.router("R1").interfaces["GigabitEthernet2"].isShut; };
        const auto setShut = [&](bool value) {
            project.network.change("R1", [&](Router &router) { router.interfaces["GigabitEthernet2"].isShut = value; });
        };
        VERIFY_EXIT(project.runPlan("-m testing"), 1);
        QCOMPARE(project.network.changesSentTo("R1"), QByteArrayList());

        VERIFY_EXIT(project.runPlan("-m testing --apply"), 1);
        QCOMPARE(project.having(Status::Failed),
                 "post-shutdown INTERFACE-ADMIN-STATUS, post-shutdown INTERFACE-EXISTENCE, "
                 "post-shutdown INTERFACE-OPER-STATUS");
        QCOMPARE(project.having(Status::Error), "");
        const Finished reconciled = project.run({"plan", "reconcile", "--phase", "post-shutdown"});
        VERIFY_EXIT(reconciled, 0);
        setShut(true);
        VERIFY_EXIT(project.runPlan(reconciled.output.section("labgate plan run ", 1).trimmed()), 0);
        setShut(false);

        const qsizetype sentBefore = project.network.changesSentTo("R1").size();
        const Finished finished = project.runPlan("-m testing --apply");
        VERIFY_EXIT(finished, 0);
        VERIFY_CONTAINS(finished.output, "Summary: total=55 passed=54 failed=0 errored=0 not_applicable=1 ");
        QCOMPARE(project.network.changesSentTo("R1").mid(sentBefore).join(';'),
                 "interface GigabitEthernet2;shutdown;interface GigabitEthernet2;no shutdown");
        QVERIFY(!isShut());
    }
};

QTEST_GUILESS_MAIN(IosXeTest)
#include "tst_iosxe.moc"
