#include "JobTexts.h"
#include "PythonBench.h"

#include <QTcpServer>

using namespace labgate;
using namespace labgate::test;

/// How the processes of Python jobs start, fail and end.
class PythonProcessesTest : public QObject
{
    Q_OBJECT

    PythonBench bench;

private slots:
    void init() { bench.resetForPython(); }

    void aJobThatWillNotStopIsEnded()
    {
        bench.put("swallows.py",
                  jobText({"while True:", "    try: await asyncio.sleep(1000)", "    except BaseException: pass"},
                          {"open('cleaned', 'w')"}));
        bench.put("lingers.py", jobText({"passed()"}, {"await asyncio.sleep(1000)"}));
        bench.put("deaf.py",
                  jobText({"import signal", "signal.signal(signal.SIGUSR1, signal.SIG_IGN)", "time.sleep(1000)"}));
        bench.options.pythonTimeLimit = std::chrono::seconds(3);
        bench.plan({"A=swallows.py B=lingers.py C=deaf.py"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "A:errored B:errored C:errored");
        QVERIFY(QFile::exists(bench.path("cleaned")));
        VERIFY_CONTAINS(resultOf(run, "B").error, QString("lingers.py:%1").arg(linesBeforeTest + 4));
        VERIFY_CONTAINS(messages(run), "was killed");
    }

    void troubleIsThatTestsError_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("error");
        QTest::newRow("exception") << QByteArray("{}['key']") << "KeyError: 'key'";
        QTest::newRow("import") << QByteArray("import no_such_module") << "the interpreter is /";
        QTest::newRow("exit") << QByteArray("sys.exit(0)") << "SystemExit: 0";
        QTest::newRow("cancel") << QByteArray("raise asyncio.CancelledError") << "CancelledError";
        QTest::newRow("crash") << QByteArray("import ctypes; ctypes.string_at(0)") << "SIGSEGV";
        QTest::newRow("device") << QByteArray("await c.broker.execute('wset', 'show version')") << "west";
        QTest::newRow("netconf") << QByteArray("await c.broker.get(device, 'x', broker=BrokerType.NETCONF)")
                                 << "NETCONF";
        QTest::newRow("not JSON") << QByteArray("await c.parameters.save({'a': {1}})") << "cannot be stored";
        QTest::newRow("awaits") << QByteArray("await asyncio.Event().wait()") << "time limit of 500 ms";
        QTest::newRow("blocks") << QByteArray("time.sleep(1000)") << "time limit";
        QTest::newRow("spins") << QByteArray("while True: pass") << "time limit";
        QTest::newRow("thread") << QByteArray("await asyncio.to_thread(time.sleep, 1000)") << "time limit";
    }

    void troubleIsThatTestsError()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, error);
        // The limit is short only once Python has started.
        bench.put("bad.py", jobText({"passed()", line}));
        bench.put("good.py", jobText({"await asyncio.sleep(0.05)", "passed()"}));
        bench.plan({"WARM=good.py@west", "BAD=bad.py@west GOOD=good.py@west"});
        if (error.contains("time limit"))
            bench.setParameters("BAD", "{'time_limit': 0.5}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "WARM:passed BAD:errored GOOD:passed");
        const PlanTestResult bad = resultOf(run, "BAD");
        VERIFY_CONTAINS(bad.error, error);
        if (bad.checks.empty())
            QSKIP("the machine was too busy to start the job within its limit");
        VERIFY_CONTAINS(bad.error, QString("\nbad.py:%1").arg(linesBeforeTest + 2));
        VERIFY_CONTAINS(bad.traceback,
                        QString("File \"%1\", line %2").arg(bench.path("bad.py")).arg(linesBeforeTest + 2));
        QVERIFY2(!bad.traceback.contains("<huginn"), qPrintable(bad.traceback));
    }

    void aJobThatCannotLoadSaysWhy()
    {
        bench.put("missing.py", "\nimport muninn\n");
        bench.put("syntax.py", "\n\ndef (\n");
        bench.put("empty.py", "from huginn import LearningTestCase\n");
        bench.put("abstract.py", "from huginn import LearningTestCase\nclass Job(LearningTestCase): pass\n");
        bench.put("exits.py", "import os\nos._exit(3)\n");
        bench.put("hangs.py", "import time\ntime.sleep(1000)\n");
        bench.put("silent.py", jobText({"pass"}));
        bench.put("good.py", "\xEF\xBB\xBF" + jobText({"passed()"}).replace('\n', "\r\n"));
        bench.plan({"A=missing.py B=syntax.py C=empty.py D=abstract.py E=exits.py F=hangs.py G=silent.py "
                    "H=not_installed.job I=good.py:Other J=good.py K=missing.py"});
        bench.setParameters("F", "{'time_limit': 1}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "A:errored B:errored C:errored D:errored E:errored F:errored G:errored H:errored "
                             "I:errored J:passed K:errored");
        QCOMPARE(resultOf(run, "A").cause, PlanCause::PlanningError);
        for (const QString &part : QStringList{"missing.py:2", "syntax.py:3", "has no subclass", "compare_state",
                                               "code 3", "time limit", "checked nothing", "'not_installed'", "'Other'"})
            VERIFY_CONTAINS(messages(run), part);

        bench.plan({"J=good.py"});
        bench.put("broken", "#!/bin/sh\necho 'no such version' >&2\nexit 1\n");
        QFile::setPermissions(bench.path("broken"), QFile::Permissions(0x7700));
        bench.options.python = "./broken";
        VERIFY_CONTAINS(messages(bench.run()), "did not run the job. no such version");
        bench.options.python = "nowhere/python";
        VERIFY_CONTAINS(messages(bench.run()), "neither a Python interpreter nor");
    }

    void jobsDoNotDisturbEachOther()
    {
        // It blocks its whole process until the other has run beside it.
        bench.put("blocks.py", jobText({"while not os.path.exists('other'): time.sleep(0.01)", "passed()"}));
        bench.put("other.py", jobText({"open('other', 'w')", "assert sys.stdin.read() == ''", "passed()"}));
        bench.put("prints.py", jobText({"print('{\"op\": \"done\"}')", "os.write(1, b'\\xff' + b'x\\n' * 2000000)",
                                        "os.system('echo from a child >&2')", "passed()"},
                                       {}, "print('imported')"));
        bench.put("patches.py",
                  jobText({"passed()"}, {}, "import textwrap; textwrap.dedent = None; os.environ['X'] = '1'"));
        bench.put("counts.py", jobText({"import textwrap", "seen.append(textwrap.dedent(os.environ.get('X', '0')))",
                                        "assert seen == ['0'], seen", "os.chdir('/')", "passed()"},
                                       {}, "seen = []"));
        bench.put("thread.py", jobText({"assert thread.is_alive()", "log.write('x')", "passed()"}, {},
                                       "import threading; log = open('log', 'a'); thread = threading.Thread("
                                       "target=time.sleep, args=[1000]); thread.start()"));
        bench.plan({"A=patches.py B=blocks.py C=other.py D=prints.py E=counts.py F=counts.py G=thread.py",
                    "A E F G H=thread.py", "A E F D"});
        const PlanResult run = bench.run();
        QVERIFY2(run.tally().count(Status::Passed) == 16, qPrintable(messages(run)));
        QCOMPARE(contentOf(bench.path("log")), "xxx");
        const QString printed = sectionsOf(resultOf(run, "D"));
        QVERIFY(printed.endsWith("x\nfrom a child\n\n") && printed.size() < 70'000);
    }

    void aModuleIsNotImportedForEachTest()
    {
        bench.put("job.py", jobText({"passed()"}, {}, "open('imports', 'a').write('x')"));
        bench.plan({"A=job.py", "B=job.py C=job.py D=job.py", "A B C D"});
        QCOMPARE(bench.run().tally().count(Status::Passed), 8);
        QCOMPARE(contentOf(bench.path("imports")), "xx");
    }

    void nothingOutlivesTheRun()
    {
        VERIFY_STATUSES(
            bench.runOne(jobText(
                {"import subprocess", "child = subprocess.Popen(['sleep', '1000'], start_new_session=True)",
                 "open('ids', 'w').write(f'{child.pid} {os.getpid()} {os.getppid()} {os.getsid(0)}')", "passed()"})),
            "T:passed");
        for (const QByteArray &process : contentOf(bench.path("ids")).split(' '))
            QVERIFY(!isAlive(process));
    }

    void aDryRunStopsBeforeTheJobReachesOut_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("socket") << QByteArray("import socket; socket.create_connection(('127.0.0.1', PORT))");
        QTest::newRow("shell") << QByteArray("os.system('touch reached')");
        QTest::newRow("subprocess") << QByteArray("import subprocess; subprocess.run(['touch', 'reached'])");
        QTest::newRow("fork") << QByteArray("os.fork() or open('reached', 'w') and os._exit(0); os.wait()");
        QTest::newRow("pty") << QByteArray(
            "import pty; pty.fork()[0] or open('reached', 'w') and os._exit(0); os.wait()");
        QTest::newRow("spawn") << QByteArray("os.posix_spawnp('touch', ['touch', 'reached'], os.environ); os.wait()");
    }

    void aDryRunStopsBeforeTheJobReachesOut()
    {
        QFETCH(QByteArray, line);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        line.replace("PORT", QByteArray::number(server.serverPort()));
        const auto wasReached = [&] { return QFile::exists(bench.path("reached")) || server.waitForNewConnection(0); };
        bench.put("in_test.py", jobText({line, "passed()"}));
        bench.put("at_import.py", jobText({"passed()"}, {}, line));
        bench.put("caught.py", jobText({"passed()"}, {}, "try: " + line + "\nexcept BaseException: pass"));
        bench.plan({"A=in_test.py B=at_import.py C=caught.py", "A B C"});
        bench.options.isDryRun = true;
        const PlanResult run = bench.run();
        QVERIFY(!wasReached());
        QVERIFY2(messages(run).count("opens a connection or starts a program") == 6, qPrintable(messages(run)));

        bench.options.isDryRun = false;
        bench.plan({"B=at_import.py"});
        VERIFY_STATUSES(bench.run(), "B:passed");
        QVERIFY(wasReached());
    }
};

QTEST_GUILESS_MAIN(PythonProcessesTest)
#include "tst_python_processes.moc"
