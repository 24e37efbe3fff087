#include "support/cli/Project.h"

#include <QDir>

#include <algorithm>
#include <csignal>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray routeTest =
    "- {name: learned, kind: invariant, type: route_present, node: r1, prefix: 192.0.2.1/32}\n";
const QByteArray endlessTest =
    "- {name: endless, kind: route_prefix, src: r1, prefix: 9.0.0.0/8, timeout_s: 600, retry_interval_s: 0.05}\n";

QByteArray procFile(qint64 process, const QString &name)
{
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Parents before their children.
QList<qint64> descendantsOf(qint64 process)
{
    QList<qint64> found;
    for (const QString &thread :
         QDir(QString("/proc/%1/task").arg(process)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QByteArray &child : procFile(process, "task/" + thread + "/children").split(' ')) {
            if (!child.isEmpty())
                found << child.toLongLong() << descendantsOf(child.toLongLong());
        }
    }
    return found;
}

bool anyAlive(const QList<qint64> &processes)
{
    // A process that has ended but was not yet reaped has no command line, and holds no namespace.
    return std::ranges::any_of(processes, [](qint64 process) { return !procFile(process, "cmdline").isEmpty(); });
}

/// Returns once the run has reached its endless test.
std::unique_ptr<QProcess> startEndless(const Project &project)
{
    project.put("t.yaml", routerChain(2) + routeTest + endlessTest);
    auto process = project.start({"test", "t.yaml"});
    process->waitForReadyRead(120'000);
    return process;
}

} // namespace

class LifeCycleTest : public QObject
{
    Q_OBJECT

private slots:
    void aLabStaysUpBetweenCommands()
    {
        const Project project;
        project.put("t.yaml", routerChain(2) + routeTest);
        VERIFY_EXIT(project.run({"status", "chain"}), 2);
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 2);
        VERIFY_EXIT(Project().run({"status", "chain"}), 2);
        VERIFY_CONTAINS(project.run({"status", "chain", "--bgp", "--routes"}).output, "bgp 10.0.0.1 r1 Established");
        VERIFY_CONTAINS(project.run({"vty", "chain", "r1", "show ip route"}).output, "B>* 192.0.2.1/32");
        QCOMPARE(project.run({"exec", "chain", "r1", "sh", "-c", "uname -n; ls /sys/class/net"}).output,
                 "r1\neth1\nlo\n");
        VERIFY_EXIT(project.run({"exec", "chain", "r1", "--", "sh", "-c", "exit 7"}), 7);
        VERIFY_EXIT(project.run({"test", "chain"}), 0);
        VERIFY_EXIT(project.run({"collect", "chain"}), 0);
        VERIFY_CONTAINS(
            QString::fromUtf8(contentOf(project.path("labs/clab-chain/collected/r0/show_running-config.txt"))),
            "router bgp 65000");

        VERIFY_EXIT(project.run({"exec", "chain", "r0", "ip", "link", "set", "dev", "eth2", "down"}), 0);
        VERIFY_EXIT(project.run({"test", "chain"}), 1);
        VERIFY_EXIT(project.run({"status", "chain", "--strict"}), 1);
        VERIFY_EXIT(project.run({"test", "t.yaml"}), 0);
        VERIFY_EXIT(project.run({"up", "t.yaml", "--reconfigure"}), 0);
        VERIFY_EXIT(project.run({"status", "chain", "--strict"}), 0);

        VERIFY_CONTAINS(project.run({"cleanup", "--all"}).output, "chain: up");
        VERIFY_EXIT(project.run({"down", "chain", "--strict"}), 0);
        VERIFY_EXIT(project.run({"down", "chain", "--strict"}), 2);
        VERIFY_EXIT(project.run({"destroy", "..", "--purge-artifacts"}), 2);
        VERIFY_EXIT(project.run({"destroy", "chain", "--purge-artifacts"}), 0);
        QVERIFY(!QFile::exists(project.path("labs/clab-chain")));
    }

    void runKeepsOnlyAFailedLab()
    {
        const Project project;
        project.put("t.yaml", routerChain(2) + routeTest);
        VERIFY_EXIT(project.run({"run", "t.yaml", "--no-collect"}), 0);
        VERIFY_EXIT(project.run({"status", "chain"}), 2);
        project.put("t.yaml", routerChain(2) + QByteArray(routeTest).replace("present", "absent"));
        VERIFY_EXIT(project.run({"run", "t.yaml", "--no-collect"}), 1);
        VERIFY_EXIT(project.run({"status", "chain"}), 0);
    }

    void aDaemonLeftStoppedByAKilledRunCountsAsDead()
    {
        const Project project;
        project.put("t.yaml", routerChain(2) + "scenarios: [{id: s, steps: [{fault: {daemon_stop: {node: r0, daemon: "
                                               "bgpd}}}, {wait: {seconds: 600}}]}]\n");
        VERIFY_EXIT(project.run({"up", "t.yaml"}), 0);
        const auto process = project.start({"test", "chain", "--scenario-verbose"});
        QVERIFY(process->waitForReadyRead(120'000));
        process->kill();
        process->waitForFinished();
        VERIFY_CONTAINS(project.run({"status", "chain"}).output, "bgpd on r0 has died");
    }

    void theOfflineVerbsAnswer()
    {
        const Project project;
        project.put("t.yaml", routerChain(3) + routeTest);
        VERIFY_EXIT(project.run({"gen", "t.yaml"}), 0);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("labs/clab-chain/generated/r2/frr.conf"))),
                        "neighbor 10.0.0.2 remote-as 65001");
        VERIFY_CONTAINS(project.run({"preflight", "t.yaml"}).output, "Nodes that nothing tests: r0, r2");
        const Json catalogue = *parseJson(project.run({"checks", "--json"}).output.toUtf8());
        QCOMPARE(JsonView(catalogue)["checks"].items().size(), 31U);
        const Json verdict = *parseJson(project.run({"validate", "--json", "absent.yaml"}).output.toUtf8());
        QCOMPARE(JsonView(verdict)["result"].text(), "fail");
        VERIFY_CONTAINS(project.run({"tset"}).errors, "Did you mean 'test'?");
        VERIFY_EXIT(project.run({"test", "t.yaml", "--no-such-flag"}), 2);
        VERIFY_EXIT(project.run({"doctor"}), 0);
    }

    void killingLeavesNothing_data()
    {
        QTest::addColumn<int>("victim");
        QTest::newRow("labgate") << 0;
        QTest::newRow("the lab host") << 1;
        QTest::newRow("the lab host inside the lab") << 2;
    }

    void killingLeavesNothing()
    {
        QFETCH(int, victim);
        const Project project;
        const auto process = startEndless(project);
        const QList<qint64> all = QList{process->processId()} + descendantsOf(process->processId());
        QVERIFY(all.size() >= 7);
        QCOMPARE(kill(pid_t(all[victim]), SIGKILL), 0);
        QCOMPARE(Project::finish(*process).exitCode, victim == 0 ? -1 : 1);
        QTRY_VERIFY_WITH_TIMEOUT(!anyAlive(all), 30'000);
    }

    void controlCStillWritesTheResultsSoFar()
    {
        const Project project;
        const auto process = startEndless(project);
        QCOMPARE(kill(pid_t(process->processId()), SIGINT), 0);
        VERIFY_EXIT(Project::finish(*process), 1);
        const Json results = project.results("chain");
        QCOMPARE(JsonView(results)["hard_failure"]["phase"].text(), "interrupted");
        QCOMPARE(testNamed(results, "learned")["verdict"].text(), "pass");
        QCOMPARE(testNamed(results, "endless")["verdict"].text(), "not_executed");
    }

    void runsAtTheSameTimeKeepTheirOwnHistory()
    {
        const Project project;
        const auto slow = startEndless(project);
        const auto first = project.start({"test", "t.yaml", "--name", "learned"});
        const auto second = project.start({"test", "t.yaml", "--name", "learned"});
        VERIFY_EXIT(Project::finish(*first), 0);
        VERIFY_EXIT(Project::finish(*second), 0);
        slow->terminate();
        VERIFY_EXIT(Project::finish(*slow), 1);
        QCOMPARE(QDir(project.path(".labgate/history"))
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                     .size(),
                 3);
        const Json results = project.results("chain");
        QCOMPARE(JsonView(results)["result"].text(), "fail");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(project.path("labs/clab-chain/results.summary.txt"))),
                        "verdict: FAIL");
    }
};

QTEST_GUILESS_MAIN(LifeCycleTest)
#include "tst_lifecycle.moc"
