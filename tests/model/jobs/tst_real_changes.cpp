#include "support/cli/Project.h"
#include "support/devices/Site.h"

#include <QDir>

#include <csignal>
#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

namespace {

QByteArray testbed(int westHost = 11)
{
    QString text = "credentials: {default: {username: ops, password: open-sesame-42}, api: {token: "
                   "controller-token-9}}\ndevices:\n";
    for (const auto &[name, host] : QList<std::pair<QString, int>>{{"west", westHost}, {"east", 12}, {"north", 13}}) {
        text +=
            QString(
                "  %1: {os: frr, connections: {cli: {protocol: ssh, host: 192.168.77.%2, auth_strict_key: false}}}\n")
                .arg(name)
                .arg(host);
    }
    return (text + "  controller: {os: sim, connections: {api: {protocol: http, scheme: http, host: 127.0.0.1, port: "
                   "8080, credential: api}}}\n")
        .toUtf8();
}

QByteArray onePhase(const QByteArray &job, const QByteArray &device)
{
    return "test_cases: {C: {title: c, job: " + job + ", target: {devices: [" + device +
           "]}}, U: {title: u, job: undo}}\n"
           "test_case_groups: {g: {tests: [C, U]}}\nscenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n";
}

} // namespace

/// The command line against real FRR routers behind OpenSSH, with the files of the bundled example.
class RealChangesTest : public QObject
{
    Q_OBJECT

    std::optional<Project> project;

    Finished plan(const QStringList &words) { return project->run(QStringList{"plan"} + words); }
    Finished test(const QStringList &more = {}) { return plan(QStringList{"run", "-m", "testing"} + more); }

    QString show(const QString &device, const QString &command)
    {
        return plan({"execute", "-t", "testbed.yaml", "--device", device, "-c", command}).output;
    }

    bool isDrained()
    {
        return (show("west", "show running-config") + show("east", "show running-config")).contains("cost 65535");
    }

    QString journal()
    {
        QByteArray all;
        for (const QFileInfo &file : QDir(project->path(".labgate/journal")).entryInfoList({"*.jsonl"}))
            all += contentOf(file.filePath());
        return QString::fromUtf8(all);
    }

    QString approvalCode(const QStringList &more = {})
    {
        return QRegularExpression("--approve (\\w+)").match(test(QStringList{"--dry-run"} + more).output).captured(1);
    }

    /// A run that has drained the link and waits at a gate that never opens.
    std::unique_ptr<QProcess> startAndDrain()
    {
        project->put("parameters/TRAFFIC-MOVED.json",
                     "{\"timeout\": 600, \"devices\": {\"west\": {\"values\": {\"never\": \"x\"}}}}");
        auto process = project->start({"plan", "run", "-m", "testing", "--apply"});
        QByteArray seen;
        while (!seen.contains(" DRAIN: ")) {
            if (!process->waitForReadyRead(120'000))
                qFatal("The run did not report the drain:\n%s", seen.constData());
            seen += process->readAllStandardOutput();
        }
        return process;
    }

    /// Runs at a terminal, and answers each question that ends in "[y/N]".
    QString atTerminal(const QString &arguments, const QByteArray &answer)
    {
        QProcess script;
        script.setWorkingDirectory(project->path({}));
        script.start("script", {"-qec", QCoreApplication::applicationDirPath() + "/labgate " + arguments, "/dev/null"});
        QByteArray seen;
        for (qsizetype answered = 0; script.waitForReadyRead(120'000);) {
            seen += script.readAll();
            for (; answered < seen.count("[y/N]"); ++answered)
                script.write(answer + '\n');
        }
        QProcess::execute("chmod", {"-R", "a+rwX", project->path({})});
        return QString::fromUtf8(seen + script.readAll());
    }

private slots:
    void init()
    {
        project.emplace();
        qputenv("HOME", QFile::encodeName(project->path({})));
        for (const QFileInfo &entry : QDir(sourcePath("resources/examples/link-drain")).entryInfoList({"[a-z]*"}))
            project->copy(entry.filePath());
        QProcess::execute("chmod", {"-R", "a+rwX", project->path({})});
        project->put("testbed.yaml", testbed());
        project->put(
            "settled.yaml",
            "test_cases: {TRAFFIC-BACK: {title: t, job: frr/gates/gate_route_paths}}\n"
            "test_case_groups: {g: {tests: [TRAFFIC-BACK]}}\nscenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n");
        VERIFY_EXIT(test({"-p", "settled.yaml"}), 0);
    }

    void theExamplePassesOnTheLabAndOverSsh()
    {
        VERIFY_EXIT(test({"--lab", "topology.yaml"}), 0);
        const Finished run = test({"--apply"});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.all(), "Summary: total=18 passed=17 failed=0");
        QCOMPARE(journal().count("\"states\":[\"confirmed\",\"confirmed\"]"), 8);
        QVERIFY(!isDrained());
    }

    void nothingIsSentWithoutApproval()
    {
        const Finished dry = test({"--dry-run"});
        VERIFY_EXIT(dry, 0);
        for (const QString &part : QStringList{"west (ssh 192.168.77.11", "The cost is below 65535 (holds now)",
                                               "ip ospf cost 65535", "Undo:", "ip ospf cost 10"})
            QVERIFY2(dry.output.contains(part), qPrintable(dry.output));
        QVERIFY(!dry.output.contains("WARNING"));
        VERIFY_EXIT(test(), 1);
        VERIFY_EXIT(plan({"run", "-m", "learning", "--apply"}), 0);
        VERIFY_CONTAINS(atTerminal("plan run -m testing", "n"), "not approved");
        const Finished filtered = test({"--apply", "--test-id", "DRAIN"});
        VERIFY_CONTAINS(filtered.all(), "--skip-prechecks");
        QCOMPARE(journal(), QString());
    }

    void anApprovalHoldsForThoseHostsAndCommandsOnly()
    {
        const QString code = approvalCode();
        const QByteArray file = contentOf(project->path("parameters/DRAIN.json"));
        project->put("parameters/DRAIN.json", QByteArray(file).replace("65535", "5000"));
        VERIFY_CONTAINS(test({"--approve", code, "--apply"}).all(), "other hosts or commands");
        project->put("parameters/DRAIN.json", file);
        project->put("testbed.yaml", testbed(13));
        VERIFY_CONTAINS(test({"--approve", code}).all(), "other hosts or commands");
        QCOMPARE(journal(), QString());
        project->put("testbed.yaml", testbed());
        VERIFY_EXIT(test({"--approve", code}), 0);
    }

    void applyAloneApprovesNeitherAnUncuratedNorAForeignFile()
    {
        project->put("one.yaml", onePhase("frr/interfaces/change_interface_admin_down", "west"));
        VERIFY_EXIT(plan({"run", "-m", "learning", "-p", "one.yaml"}), 0);
        Finished run = test({"-p", "one.yaml", "--apply"});
        VERIFY_CONTAINS(run.all(), "still as they were learned");
        QCOMPARE(run.output.count("WARNING: The connection to west uses mgmt"), 1);
        QDir(project->path(".labgate/learned")).removeRecursively();
        VERIFY_CONTAINS(test({"-p", "one.yaml", "--apply"}).all(), "look as they were learned");
        // With one candidate on each device there is nothing to cut, but every router would still be drained.
        project->put("all.yaml", onePhase("frr/bgp/change_drain", "west, east, north"));
        QFile::remove(project->path("parameters/C.json"));
        VERIFY_EXIT(plan({"run", "-m", "learning", "-p", "all.yaml"}), 0);
        QDir(project->path(".labgate/learned")).removeRecursively();
        VERIFY_CONTAINS(test({"-p", "all.yaml", "--apply"}).all(), "look as they were learned");

        VERIFY_EXIT(plan({"run", "-m", "learning", "--lab", "topology.yaml", "--test-id", "DRAIN"}), 0);
        VERIFY_CONTAINS(test({"--apply"}).all(), "learned on another target: lab link-drain");
        QCOMPARE(journal(), QString());
        VERIFY_CONTAINS(atTerminal("plan run -m testing", "y"), "passed=17");
        VERIFY_EXIT(test({"--apply"}), 0);
    }

    void cancellingStillRestoresTheLink()
    {
        const auto process = startAndDrain();
        QVERIFY(isDrained());
        kill(pid_t(process->processId()), SIGINT);
        const Finished run = Project::finish(*process);
        VERIFY_EXIT(run, 1);
        QVERIFY2(!isDrained() && !run.all().contains("NOT RESTORED"), qPrintable(run.all()));
        VERIFY_CONTAINS(plan({"undo"}).all(), "No run has left changes");
    }

    void afterACrashTheUndoIsOffered()
    {
        const auto process = startAndDrain();
        VERIFY_CONTAINS(plan({"undo"}).all(), "is still going");
        process->kill();
        process->waitForFinished();
        VERIFY_CONTAINS(test({"--apply", "-p", "settled.yaml", "--dry-run"}).all() +
                            plan({"run", "-m", "learning", "-p", "settled.yaml", "--apply"}).all(),
                        "labgate plan undo");
        const Finished unasked = plan({"undo"});
        VERIFY_EXIT(unasked, 1);
        VERIFY_CONTAINS(unasked.all(), "NOT RESTORED: east");
        project->put("moved.yaml", testbed(13));
        VERIFY_CONTAINS(plan({"undo", "--apply", "-t", "moved.yaml"}).all(), "which is not where");
        QVERIFY(isDrained());
        VERIFY_EXIT(plan({"undo", "--apply"}), 0);
        QVERIFY(!isDrained());
        VERIFY_CONTAINS(plan({"undo"}).all(), "No run has left changes");
    }

    void aLinkChangeThroughAController()
    {
        project->put("one.yaml", onePhase("controller/change_link_state", "controller"));
        VERIFY_EXIT(plan({"run", "-m", "learning", "-p", "one.yaml"}), 0);
        const QByteArray chosen = "\"devices\": {\"controller\": {\"links\": {\"east-north\": {}}}}}";
        project->put("parameters/C.json", "{\"state\": \"sideways\", " + chosen);
        VERIFY_CONTAINS(test({"-p", "one.yaml", "--apply"}).all(), "HTTP 400");
        project->put("parameters/C.json", '{' + chosen);
        VERIFY_EXIT(test({"-p", "one.yaml", "--apply"}), 0);
        const Json interfaces = *parseJson(show("north", "show interface json").toUtf8());
        QVERIFY(JsonView(interfaces)["eth2"]["linkDowns"].integer() >
                JsonView(interfaces)["eth1"]["linkDowns"].integer());
        QCOMPARE(JsonView(interfaces)["eth2"]["administrativeStatus"].text(), "up");
    }
};

int main(int argc, char **argv)
{
    if (geteuid() != 0) {
        qInfo("SKIP: real routers need root.");
        return 0;
    }
    enterRouterNetwork(argc, argv);
    const QCoreApplication application(argc, argv);
    RealChangesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_real_changes.moc"
