#include "support/cli/BusyCores.h"
#include "support/cli/Project.h"

#include <QElapsedTimer>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Two routers with one BGP session, each with these lines for its neighbour. `steady` passes if it has never dropped.
QByteArray pairWith(const QStringList &lines, const QString &more = {})
{
    QString text = "name: pair\nnodes:\n";
    for (const int own : {0, 1}) {
        text += QString("- name: r%1\n  type: frr\n  config: |\n    router bgp 6500%1\n").arg(own);
        for (const QString &line : QStringList{"remote-as external"} + lines)
            text += QString("     neighbor 10.0.0.%1 %2\n").arg(1 - own).arg(line);
    }
    return QString(text + "links:\n- {endpoints: ['r0:eth1', 'r1:eth1'], ipv4: [10.0.0.0/31, 10.0.0.1/31]}\ntests:\n" +
                   "- {name: steady, kind: exec, src: r0, command: 'vtysh -c \"show bgp neighbors json\"', assertion: "
                   "{field: {path: [10.0.0.1, connectionsDropped], op: '==', value: 0}}}\n" +
                   more)
        .toUtf8();
}

QByteArray pairDoing(const QStringList &lines, const QStringList &steps)
{
    return pairWith(lines, "scenarios:\n- id: s\n  steps:\n  - " + steps.join("\n  - ") + '\n');
}

qint64 sessionCounter(const Project &project, const QString &key)
{
    const Json answer = *parseJson(project.run({"vty", "pair", "r0", "show bgp neighbors json"}).output.toUtf8());
    return JsonView(answer)["10.0.0.1"][key].integer().value();
}

JsonView step(const Json &results, size_t index)
{
    return JsonView(results)["scenarios"].items().front()["steps"].items().at(index);
}

} // namespace

class FastForwardTest : public QObject
{
    Q_OBJECT

private slots:
    void labgatesOwnWaitsAreFastForwardedByDefault()
    {
        const Project project;
        project.put("t.yaml", contentOf(sourcePath("tests/fixtures/hold-timer.yaml")));
        QElapsedTimer real;
        real.start();
        const Finished run = project.run({"test", "t.yaml", "--all-scenarios"});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.all(), "fast-forwarded while Labgate waited");
        const Json results = project.results("hold-timer");
        const qint64 waited = *step(results, 2)["time_to_success_ms"].integer();
        QVERIFY(waited > 120'000 && real.elapsed() < waited);
        QCOMPARE(JsonView(results)["speed_chosen"].value(), Json(false));

        VERIFY_EXIT(project.run({"replay", "labs/clab-hold-timer", "--verify-results"}), 0);
        const Json replayed = project.results("hold-timer");
        QCOMPARE(JsonView(replayed)["speed_chosen"].value(), Json(false));
    }

    void aScenariosOwnWaitIsShortenedOnlyByAChosenSpeed()
    {
        const Project project;
        project.put("t.yaml", pairDoing({}, {"wait: {seconds: 3}", "run: steady"}));
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QElapsedTimer real;
        real.start();
        VERIFY_EXIT(project.run({"test", "pair", "--all-scenarios"}), 0);
        QVERIFY(real.elapsed() >= 3000);

        project.put("t.yaml", pairDoing({}, {"wait: {seconds: 400}", "run: steady"}));
        real.start();
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios", "--speed", "1000"}), 0);
        QVERIFY(real.elapsed() < 400'000);
    }

    void aLabAtTheDefaultSpeedKeepsRealTimeBetweenCommands()
    {
        const Project project;
        project.put("t.yaml", pairWith({}));
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        QElapsedTimer real;
        real.start();
        const qint64 before = sessionCounter(project, "bgpTimerUpMsec");
        QVERIFY(before >= 180'000);
        QTest::qSleep(1000);
        // The round is not repeated on a lab in which nothing has changed.
        VERIFY_EXIT(project.run({"test", "pair"}), 0);
        const qint64 passed = sessionCounter(project, "bgpTimerUpMsec") - before;
        QVERIFY2(passed < real.elapsed() + 10'000, qPrintable(QString::number(passed)));

        const Finished other = project.run({"test", "pair", "--speed", "1"});
        VERIFY_EXIT(other, 2);
        VERIFY_CONTAINS(other.errors, "is up at the default speed");
    }

    void speedOneSkipsNothing()
    {
        const Project project;
        project.put("t.yaml", pairWith({"timers 2 6"}));
        QElapsedTimer real;
        real.start();
        VERIFY_EXIT(project.run({"up", "t.yaml", "--speed", "1"}), 0);
        const qint64 uptime = sessionCounter(project, "bgpTimerUpMsec");
        // FRR counts whole seconds.
        QVERIFY2(uptime >= 6000 && uptime <= real.elapsed() + 1000, qPrintable(QString::number(uptime)));
        const Finished run = project.run({"test", "pair"});
        VERIFY_EXIT(run, 0);
        QVERIFY(!run.all().contains("lab time"));
        const Json results = project.results("pair");
        QCOMPARE(JsonView(results)["speed"].integer(), 1);
        QVERIFY(JsonView(results)["speed_chosen"].isTrue());
    }

    void aStockHoldTimerRunsOutInLabTime()
    {
        const Project project;
        const QByteArray topology = contentOf(sourcePath("tests/fixtures/hold-timer.yaml"));
        project.put("t.yaml", topology);
        QElapsedTimer real;
        real.start();
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios", "--speed", "200"}), 0);
        const Json results = project.results("hold-timer");
        const qint64 waited = *step(results, 2)["time_to_success_ms"].integer();
        QVERIFY2(waited > 120'000 && waited < 183'000, qPrintable(QString::number(waited)));
        QVERIFY(real.elapsed() < waited);
        QCOMPARE(JsonView(results)["speed"].integer(), 200);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("labs/clab-hold-timer/results.summary.txt"))),
                        "up to 200 times real time");

        project.put("t.yaml", QByteArray(topology).replace("timeout: 200", "timeout: 100"));
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios", "--speed", "200"}), 1);
        VERIFY_CONTAINS(step(project.results("hold-timer"), 2)["error"].text(), "After 100.0 s");
    }

    void everyProtocolSettlesOnBusyCores()
    {
        const Project project;
        project.copy(sourcePath("tests/fixtures/protocols"));
        const auto spinners = occupyCores();
        VERIFY_EXIT(project.run({"test", "protocols/topology.yaml", "--keep-going", "--speed", "20"}), 0);
    }

    void aStarvedDaemonLosesNoSession_data()
    {
        QTest::addColumn<QString>("daemon");
        QTest::addColumn<QString>("speed");
        QTest::addColumn<bool>("drops");
        QTest::newRow("bfdd") << "bfdd" << "20" << false;
        QTest::newRow("bgpd") << "bgpd" << "20" << false;
        QTest::newRow("in real time it would") << "bfdd" << "1" << true;
    }

    void aStarvedDaemonLosesNoSession()
    {
        QFETCH(QString, daemon);
        QFETCH(QString, speed);
        QFETCH(bool, drops);
        const Project project;
        project.put("t.yaml", pairWith({"timers 1 3", "bfd"}));
        VERIFY_EXIT(project.run({"up", "t.yaml", "--speed", speed}), 0);
        // FRR may drop it once by itself, when BFD comes up in the same instant as BGP.
        const qint64 before = sessionCounter(project, "connectionsDropped");
        const QString starve = "p=$(cat /run/frr/%1.pid) && kill -STOP $p && sleep 3.5 && kill -CONT $p && sleep 0.3";
        VERIFY_EXIT(project.run({"exec", "pair", "r1", "sh", "-c", starve.arg(daemon)}), 0);
        QCOMPARE(sessionCounter(project, "connectionsDropped") > before, drops);
    }

    // The keepalive that is lost comes again by the kernel's clock, long after the hold timer if time were skipped.
    void tcpGetsTheTimeToRepeatWhatWasLost()
    {
        const Project project;
        project.put("t.yaml",
                    pairDoing({"timers 4 14"},
                              {"fault: {packet_loss: {a: r0, b: r1, loss: 100}}", "wait: {seconds: 5}",
                               "fault: {packet_loss: {a: r0, b: r1, loss: 0}}", "wait: {seconds: 30}", "run: steady"}));
        VERIFY_EXIT(project.run({"test", "t.yaml", "--all-scenarios", "--speed", "1000"}), 0);
    }

    void whatTheKernelTimesStaysInRealTime_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::newRow("partial loss") << QStringList{"fault: {packet_loss: {a: r0, b: r1, loss: 1}}",
                                                     "wait: {seconds: 2}", "run: steady"};
        QTest::newRow("a probe whose silence decides")
            << QStringList{"fault: {packet_loss: {a: r0, b: r1, loss: 100}}",
                           "wait_until_false: {type: ping, from: r0, to: r1, timeout: 9, per_attempt_timeout_s: 2}"};
    }

    void whatTheKernelTimesStaysInRealTime()
    {
        QFETCH(QStringList, steps);
        const Project project;
        project.put("t.yaml", pairDoing({}, steps));
        VERIFY_EXIT(project.run({"up", "t.yaml", "--speed", "1000"}), 0);
        QElapsedTimer real;
        real.start();
        VERIFY_EXIT(project.run({"test", "pair", "--all-scenarios"}), 0);
        QVERIFY(real.elapsed() >= 2000);
    }

    void aLabThatIsUpRunsOnAtItsSpeed()
    {
        const Project project;
        project.put("t.yaml", pairWith({}));
        VERIFY_EXIT(project.run({"up", "t.yaml", "--speed", "100"}), 0);
        QElapsedTimer real;
        real.start();
        const qint64 settled = sessionCounter(project, "bgpTimerUpMsec");
        QTRY_VERIFY_WITH_TIMEOUT(sessionCounter(project, "bgpTimerUpMsec") > settled + 200'000, 100'000);
        const qint64 labTime = sessionCounter(project, "bgpTimerUpMsec") - settled;
        // FRR counts whole seconds.
        QVERIFY(labTime <= 100 * real.elapsed() + 1000);
        VERIFY_EXIT(project.run({"test", "pair"}), 0);
        const Json results = project.results("pair");
        QCOMPARE(JsonView(results)["speed"].integer(), 100);

        const Finished other = project.run({"test", "pair", "--speed", "20"});
        VERIFY_EXIT(other, 2);
        VERIFY_CONTAINS(other.errors, "is up at speed 100");
    }

    void aSpeedThatCannotBeHadIsRefused()
    {
        const Project project;
        project.put("t.yaml", pairWith({}));
        for (const QString &verb : QStringList{"test", "up", "run"}) {
            for (const QString &speed : QStringList{"0", "-2", "2.5", "1001", "fast", ""}) {
                const Finished refused = project.run({verb, "t.yaml", "--speed", speed});
                VERIFY_EXIT(refused, 2);
                VERIFY_CONTAINS(refused.errors, "--speed");
            }
        }
        const Finished real = project.run({"test", "t.yaml", "--testbed", "none.yaml", "--speed", "20"});
        VERIFY_EXIT(real, 2);
        VERIFY_CONTAINS(real.errors, "Real devices run in real time");
    }

    void anFrrThatKeepsItsOwnTimeRunsInRealTimeOrIsRefused()
    {
        // A lab cannot see /tmp, and another user may not see this folder.
        const QTemporaryDir frr(QCoreApplication::applicationDirPath() + "/frr");
        if (frr.path().startsWith("/tmp/"))
            QSKIP("the build is in /tmp");
        for (const QString &program : QStringList{"/usr/lib/frr/zebra", "/usr/lib/frr/bgpd", "/usr/bin/vtysh"}) {
            const QString script = frr.filePath(program.section('/', -1));
            putFile(script, QString("#!/bin/sh\nLD_PRELOAD= exec %1 \"$@\"\n").arg(program).toUtf8());
            QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        }
        putFile(frr.filePath("t.yaml"), pairWith({"timers 1 3"}));
        const auto run = [&](const QStringList &words) {
            QProcess gate;
            gate.setWorkingDirectory(frr.path());
            gate.start("env", QStringList{"LABGATE_FRR=" + frr.path(), "../labgate"} + words);
            return Project::finish(gate);
        };
        const QString notice = "The lab is in real time, since it cannot be fast-forwarded";
        const Finished chosen = run({"test", "t.yaml", "--speed", "1"});
        VERIFY_EXIT(chosen, 0);
        QVERIFY(!chosen.all().contains(notice));
        for (const QStringList &words : {QStringList{"test", "t.yaml"}, QStringList{"run", "t.yaml", "--no-test"}}) {
            const Finished fallen = run(words);
            VERIFY_EXIT(fallen, 0);
            VERIFY_CONTAINS(fallen.all(), notice);
        }
        const Finished booted = run({"up", "t.yaml"});
        const Finished attached = run({"test", "pair", "--json"});
        run({"down", "pair"});
        VERIFY_CONTAINS(booted.errors, notice);
        const Json results = *parseJson(attached.output.toUtf8());
        QCOMPARE(JsonView(results)["speed"].integer(), 1);
        VERIFY_CONTAINS(JsonView(results)["fidelity"]["statement"].items().back().text(), notice);

        const Finished refused = run({"test", "t.yaml", "--speed", "20"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.errors, "does not follow the lab's clock");
    }

    void equalReadsAreDoneOnceUntilAProbeComesBetween()
    {
        const Project project;
        const auto read = [](int number) {
            return QString("- {name: t%1, kind: exec, src: r0, command: 'vtysh -c \"show bgp summary\"', "
                           "assertion: {contains: 10.0.0.1}}\n")
                .arg(number);
        };
        project.put("t.yaml", pairWith({}, read(1) + read(2) + "- {name: p, kind: ping, src: r0, dst: r1}\n" + read(3) +
                                               read(4)));
        const Finished run = project.run({"test", "t.yaml", "--verbose"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.all().count("show bgp summary"), 2);
        const Json results = project.results("pair");
        VERIFY_CONTAINS(testNamed(results, "t4")["evidence"]["stdout"].text(), "10.0.0.1");
    }

    void aPlanIsRehearsed()
    {
        const Project project;
        for (const QString &part : QStringList{"topology.yaml", "configs", "parameters", "test_plan"})
            project.copy(sourcePath("resources/examples/link-drain/" + part));
        const Finished run = project.run(
            {"plan", "run", "-m", "testing", "--lab", "topology.yaml", "--apply", "--skip-holds", "--speed", "20"});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.all(), "up to 20 times real time");
    }

    void aSweepFindsWhatItDoesInRealTime()
    {
        const Project project;
        // In real time, each settling takes a whole hold time.
        project.put("t.yaml", pairWith({"timers 1 3"}));
        project.put("change/frr/r0.conf", "router bgp 65000\n neighbor 10.0.0.1 shutdown\n");
        std::vector<Json> reviews;
        for (const QString &speed : QStringList{"1", "20"}) {
            const Finished review = project.run(
                {"review", "t.yaml", "--candidate-config", "change", "--sweep", "--json", "--speed", speed});
            VERIFY_EXIT(review, 1);
            reviews.push_back(*parseJson(review.output.toUtf8()));
            QCOMPARE(JsonView(reviews.back())["speed"].text(), speed);
        }
        for (const QString &part : QStringList{"differences", "sweep"}) {
            QVERIFY(compactJson(JsonView(reviews[0])[part].value()).size() > 100);
            QCOMPARE(compactJson(JsonView(reviews[1])[part].value()), compactJson(JsonView(reviews[0])[part].value()));
        }
    }
};

QTEST_GUILESS_MAIN(FastForwardTest)
#include "tst_fast_forward.moc"
