#include "JobTexts.h"
#include "engine/AllKinds.h"
#include "jobs/parameters/Parameters.h"
#include "jobs/python/PythonSettings.h"
#include "support/cli/Project.h"
#include "support/devices/IosXeNetwork.h"

#include <csignal>

using namespace labgate;
using namespace labgate::test;

/// Python jobs from the command line, against scripted IOS XE routers; and what is decided before any of them runs.
class PythonVerbsTest : public QObject
{
    Q_OBJECT

    using Router = IosXeNetwork::Router;

    std::optional<IosXeNetwork> network;
    std::optional<Project> project;

    /// One phase on R1. A test's ID is its place in the list.
    void plan(const QStringList &jobs)
    {
        QString text = "test_cases:\n";
        QStringList ids;
        for (const QString &job : jobs) {
            ids << 'T' + QString::number(ids.size());
            text += QString("  %1: {title: t, job: '%2', target: {devices: [R1]}}\n").arg(ids.last(), job);
        }
        text += "test_case_groups: {g: {tests: [" + ids.join(", ") +
                "]}}\nscenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n";
        project->put("test_plan", text.toUtf8());
        QProcess::execute("chmod", {"-R", "a+rwX", project->path({})});
    }

    Finished run(const QString &options) { return project->run(QString("plan run " + options).split(' ')); }

    /// The reference job, learned, with its parsers in a virtual environment.
    void learnTheReferenceJob()
    {
        project->copy(sourcePath("tests/fixtures/python-jobs/jobs"));
        QProcess::execute("/usr/bin/python3", {"-m", "venv", "--without-pip", project->path(".venv")});
        const QString library = QDir(project->path(".venv/lib")).entryInfoList({"python*"}).at(0).filePath();
        QProcess::execute(
            "cp", {"-r", sourcePath("tests/fixtures/python-jobs/environment/muninn"), library + "/site-packages"});
        plan({"jobs/iosxe/change_clear_bgp_peer.py", "jobs/iosxe/version/verify_hostname.py"});
        VERIFY_EXIT(run("-m learning --python .venv"), 0);
        QCOMPARE(network->changesSentTo("R1"), QByteArrayList());
    }

    void keepOnly(const char *peer)
    {
        const ParameterStore store(project->path({}), project->path("parameters"));
        Json parameters = *store.load("T0");
        Json &peers = parameters.at("devices").at("R1").at("neighbors");
        QCOMPARE(peers.as_object().size(), 3);
        peers = JsonObject{{peer, peers.at(peer)}};
        VERIFY_OK(store.save("T0", parameters));
    }

    /// A run whose job has written the file `ids`.
    std::unique_ptr<QProcess> startAndAwaitIds()
    {
        plan({"job.py"});
        auto process = project->start({"plan", "run", "-m", "testing", "--apply"});
        while (QFileInfo(project->path("ids")).size() == 0 && process->state() == QProcess::Running)
            process->waitForFinished(20);
        return process;
    }

private slots:
    void init()
    {
        network.emplace();
        project.emplace();
        qputenv("HOME", QFile::encodeName(project->path({})));
        qputenv("PATH", "/usr/bin:/bin:/usr/sbin");
        qunsetenv("XDG_STATE_HOME");
        qunsetenv("LABGATE_PYTHON");
        project->put("testbed.yaml", network->testbed());
    }

    void theReferenceJobClearsWhatWasChosen()
    {
        learnTheReferenceJob();
        qputenv("LABGATE_PYTHON", ".venv");
        Finished finished = run("-m testing --apply");
        VERIFY_EXIT(finished, 1);
        VERIFY_CONTAINS(finished.all(), "still as they were learned");
        // Huginn leaves no record of what it learned.
        QVERIFY(QDir(project->path(".labgate/learned")).removeRecursively());
        VERIFY_CONTAINS(run("-m testing --apply").all(), "look as they were learned");
        keepOnly("192.0.2.3");
        finished = run("-m testing --apply --python /usr/bin/python3");
        VERIFY_EXIT(finished, 1);
        VERIFY_CONTAINS(finished.all(), "No module named 'muninn' (the interpreter is /usr/bin/python3)");
        VERIFY_CONTAINS(finished.all(), "jobs/iosxe/change_clear_bgp_peer.py:5");
        finished = run("-m testing");
        VERIFY_EXIT(finished, 1);
        VERIFY_CONTAINS(finished.all(), "The changes were not approved");
        finished = run("-m testing --dry-run --apply");
        VERIFY_EXIT(finished, 0);
        VERIFY_CONTAINS(finished.output, "clear ip bgp 192.0.2.3");
        QCOMPARE(network->changesSentTo("R1"), QByteArrayList());

        finished = run("-m testing --apply");
        VERIFY_EXIT(finished, 0);
        QCOMPARE(network->changesSentTo("R1"), {"clear ip bgp 192.0.2.3"});
        VERIFY_CONTAINS(finished.output, "total=2 passed=2");
        const QString path = QRegularExpression("Report: (.*)").match(finished.output).captured(1);
        const QString report = QString::fromUtf8(contentOf(project->path(path)));
        for (const QString &part : QStringList{"CLEAR_CONFIRMED 192.0.2.3, was 93600", "BGP state = Established",
                                               "R1: clear 192.0.2.3 (AS 65000, TO 192.0.2.3)", "Each of 1 devices",
                                               "iosxe/version/verify_hostname"})
            QVERIFY2(report.contains(part), qPrintable(part));
    }

    void theReferenceJobFailsOnARouterThatDoesNotObey()
    {
        learnTheReferenceJob();
        keepOnly("192.0.2.2");
        network->change("R1", [](Router &router) { router.ignoresChanges = true; });
        VERIFY_CONTAINS(run("-m testing --apply --python .venv/bin/python").all(), "CLEAR_FAILED");
        network->change("R1", [](Router &router) { router.refusesChanges = true; });
        VERIFY_CONTAINS(run("-m testing --apply --python .venv").all(), "Command authorization failed");

        // A chosen peer stays chosen, and no other joins it.
        const QByteArray chosen = contentOf(project->path("parameters/T0.json"));
        network->change("R1", [](Router &router) { router.sessions["192.0.2.9"] = {}; });
        VERIFY_EXIT(project->run({"plan", "relearn", "--accept", "--python", ".venv"}), 0);
        QCOMPARE(contentOf(project->path("parameters/T0.json")), chosen);

        network->change("R1", [](Router &router) {
            router.answers["show ip bgp neighbors"] = "% Invalid input detected at '^' marker.\n";
        });
        VERIFY_CONTAINS(run("-m testing --apply --python .venv").output, "lost_applicability=1");
    }

    void noChangeStartsIfItsRestoreWouldBeRefused()
    {
        learnTheReferenceJob();
        project->put("change_a.py", jobText({"await c.broker.execute(device, 'clear ip bgp 192.0.2.2')", "passed()"}));
        project->put("test_plan", "test_cases: {A: {title: t, job: change_a.py}, T0: {title: t, job: "
                                  "jobs/iosxe/change_clear_bgp_peer.py, target: {devices: [R1]}}}\n"
                                  "test_case_groups: {a: {tests: [A]}, b: {tests: [T0]}}\nscenarios: {s: {phases: "
                                  "{p: {test_case_groups: [a]}, q: {test_case_groups: [b], always: true}}}}\n");
        VERIFY_CONTAINS(run("-m testing --apply --python .venv").all(), "still as they were learned");
        QCOMPARE(network->changesSentTo("R1"), QByteArrayList());
    }

    void anInteractiveCommandAnswersQuestionsAndMayDisconnect()
    {
        ScriptedRouter router;
        router.promptAfter("clear counters", "Clear counters on all interfaces? [y/n]");
        router.promptAfter("y", "r1#");
        router.promptAfter("clear line 2", "Passphrase of the line:");
        router.promptAfter("hush-hush-7", "r1#");
        project->put("testbed.yaml", "credentials: {default: {username: ops, password: open-sesame-42}}\n"
                                     "devices: {R1: {os: iosxe, connections: {c: {protocol: ssh, host: 127.0.0.1, "
                                     "auth_strict_key: false, timeout_ops: 2, port: " +
                                         QByteArray::number(router.server.port()) + "}}}}\n");
        router.promptAfter("reload", "going down");
        project->put(
            "job.py",
            jobText({"await c.broker.send_interactive(device, [('clear counters', '[y/n]'), ('y', '#', False)])",
                     "await c.broker.send_interactive(device, [('clear line 2', 'passphrase of the line:'), "
                     "('hush-hush-7\\n', '#', True)])",
                     "try: await c.broker.execute(device, 'reload')",
                     "except BrokerError: await c.broker.send_interactive(device, [('y', '#')]); passed()"}));
        plan({"job.py"});
        VERIFY_EXIT(run("-m testing --apply"), 0);
        VERIFY_CONTAINS(QString::fromUtf8(router.received().join(',')).remove("show running-config,"),
                        "clear counters,y,clear line 2,hush-hush-7,reload");
        QCOMPARE(QProcess::execute("grep", {"-rl", "hush-hush", "--exclude=job.py*", "--exclude=*.pyc",
                                            "--exclude-dir=journal", project->path({})}),
                 1);
    }

    void aDeniedReadIsAnErrorAndSecretsAreMasked()
    {
        network->change("R1",
                        [](Router &router) { router.answers["show version"] = "Command authorization failed.\n"; });
        project->put("a.py", jobText({"await c.broker.execute(device, 'show version')", "passed()"}));
        project->put("b.py", jobText({"print(device.credentials)", "passed(c.testbed.credentials)",
                                      "raise ValueError(device.credentials['default']['password'])"}));
        plan({"a.py", "b.py"});
        const Finished finished = run("-m testing --debug");
        VERIFY_CONTAINS(finished.output, "errored=2");
        VERIFY_CONTAINS(finished.output, "ValueError: ********");
        QCOMPARE(QProcess::execute("grep", {"-rl", "open-sesame", "--exclude=testbed.yaml", project->path({})}), 1);
    }

    void printsHideASecretThatWasCutOut()
    {
        network->change("R1", [](Router &router) { router.answers["show version"] = "enable secret 0 Cut-0ut\n"; });
        project->put("a.py", jobText({"reply = await c.broker.execute(device, 'show version')",
                                      "print('It is', reply.output.split()[-1])", "passed()"}));
        plan({"a.py"});
        const Finished finished = run("-m testing --debug --show-logs");
        VERIFY_CONTAINS(finished.all(), "It is ********");
        QVERIFY2(!finished.all().contains("Cut-0ut"), qPrintable(finished.all()));
        QCOMPARE(QProcess::execute("grep", {"-rl", "Cut-0ut", project->path({})}), 1);
    }

    void controlCRunsTheCleanup()
    {
        project->put("job.py", jobText({"await c.broker.edit(device, 'interface GigabitEthernet2\\n shutdown')",
                                        "open('ids', 'w').write('x')", "await asyncio.sleep(1000)"},
                                       {"await c.broker.edit(device, 'interface GigabitEthernet2\\n no shutdown')"}));
        const auto process = startAndAwaitIds();
        QVERIFY(network->router("R1").interfaces["GigabitEthernet2"].isShut);
        kill(pid_t(process->processId()), SIGINT);
        VERIFY_EXIT(Project::finish(*process), 1);
        QVERIFY(!network->router("R1").interfaces["GigabitEthernet2"].isShut);
    }

    void nothingOutlivesAKill()
    {
        project->put(
            "job.py",
            jobText({"import subprocess", "child = subprocess.Popen(['sleep', '1000'], start_new_session=True)",
                     "open('ids', 'w').write(f'{child.pid} {os.getpid()} {os.getppid()} {os.getsid(0)}')",
                     "time.sleep(1000)"}));
        const auto process = startAndAwaitIds();
        const QByteArrayList processes = contentOf(project->path("ids")).split(' ');
        QVERIFY(std::ranges::all_of(processes, isAlive));
        process->kill();
        process->waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(processes, isAlive), 60'000);
    }

    void theOptionsAreChecked()
    {
        project->put("job.py", jobText({"time.sleep(1000)"}));
        plan({"job.py"});
        VERIFY_EXIT(run("-m testing --python nowhere"), 2);
        VERIFY_EXIT(run("-m testing --python-time-limit soon"), 2);
        VERIFY_CONTAINS(run("-m testing --python-time-limit 0.3").output, "time limit of 300 ms");
    }

    void validatingImportsNothing()
    {
        project->put("jobs/x.py", "open('imported', 'w')\n");
        plan({"jobs/x.py", "jobs.x"});
        VERIFY_EXIT(project->run({"plan", "validate", "-p", "test_plan", "-t", "testbed.yaml"}), 0);
        for (const QString &job : QStringList{"jobs/y.py", "jobs.y", "jobs/x.py:Nothing", "x"}) {
            plan({job});
            VERIFY_EXIT(project->run({"plan", "validate", "-p", "test_plan", "-t", "testbed.yaml"}), 3);
        }
        QVERIFY(!QFile::exists(project->path("imported")));
    }

    void namesSuggestTheArchetype()
    {
        const QByteArray two = "class VerifyA(LearningTestCase):\n    pass\n\nclass ChangeB(TestCase):\n    x.edit(y)\n"
                               "class C(OperatorVolatileLearningTestCase):\n    pass\n"
                               "class VerifyD(VerifyA):\r\n    ARCHETYPE: str = 'gate'\r\n";
        project->put("many.py", two);
        project->put("src/pack/gate_up.py", "");
        project->put("gateway.py", "class Gateways(LearningTestCase[dict]): pass");
        project->put("clear.py", "class Peer(TypedDict): pass\nclass ChangeClear(\n    LearningTestCase[Peer]): pass");
        project->put("verify_edit.py", "await context.broker.edit(device, lines)");
        JobLibrary jobs(project->path({}), allJobSources());
        const QMap<QString, QString> expected{
            {"many.py:VerifyA", "static"}, {"many:ChangeB", "change"}, {"many.py:C", "volatile"},
            {"many.py:VerifyD", "gate"},   {"pack.gate_up", "gate"},   {"gateway.py", ""},
            {"clear.py", "change"},        {"verify_edit.py", ""},     {"installed.change_x", "change"}};
        for (const auto &[name, archetype] : expected.asKeyValueRange()) {
            VERIFY_OK(jobs.load(name));
            QCOMPARE(jobs.load(name)->job->archetype(), Archetype::Code);
            QCOMPARE(name + ' ' + archetypeKey(jobs.load(name)->job->apparentArchetype()), name + ' ' + archetype);
        }
        for (const QString &twin : QStringList{"jobs/iosxe/version/verify_hostname.py",
                                               "jobs.iosxe.version.verify_hostname", "iosxe.version.verify_hostname"})
            QVERIFY(jobs.load(twin)->job->data());
    }

    void trustHoldsForOneFolderAndItsContent()
    {
        const QString folder = project->path("project");
        const QStringList jobs{"jobs/a.py", "../outside.py", "installed.job", "frr/bgp/change_clear_peer"};
        for (const QString &file : QStringList{"project/jobs/a.py", "project/helper.py", "outside.py",
                                               "project/env/pyvenv.cfg", "project/env/x.py"})
            project->put(file, "pass");
        QFile::link(folder, folder + "/jobs/loop");
        const python::ProjectCode code(folder, jobs);
        QCOMPARE(code.untrusted(), QStringList({"../outside.py", "helper.py", "installed.job", "jobs/a.py"}));
        QVERIFY(!code.wasEverTrusted());
        VERIFY_OK(python::setInterpreterSetting(folder, "/usr"));
        VERIFY_OK(code.trust());
        QCOMPARE(python::ProjectCode(folder + "/.", jobs).untrusted(), QStringList());
        QCOMPARE(*python::findInterpreter(folder), "/usr/bin/python3");
        QCOMPARE(*python::findInterpreter(folder, "sh"), "/usr/bin/sh");

        QProcess::execute("cp", {"-r", folder, project->path("clone")});
        QVERIFY(python::ProjectCode(project->path("clone"), jobs).untrusted().contains("jobs/a.py"));
        QCOMPARE(python::interpreterSetting(project->path("clone")), "");
        project->put("project/helper.py", "fail");
        QCOMPARE(python::ProjectCode(folder, jobs).untrusted(), {"helper.py"});
        QVERIFY(code.wasEverTrusted());
        for (const QString &file : QStringList{"beside.py", "project/more/run.json", "project/more/b.py"})
            project->put(file, "pass");
        QCOMPARE(python::ProjectCode(folder, jobs).untrusted(),
                 QStringList({"../beside.py", "helper.py", "more/b.py"}));
    }
};

QTEST_GUILESS_MAIN(PythonVerbsTest)
#include "tst_python_verbs.moc"
