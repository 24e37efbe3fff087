#include "checks/gate/Gate.h"
#include "engine/AllKinds.h"
#include "support/TestFiles.h"

#include <QDir>

using namespace labgate;

namespace {

const QString topology = R"(name: cycles
nodes:
  - {name: r1, type: frr, asn: 1, router_id: 192.0.2.1, networks: [192.0.2.1/32],
     bgp: {neighbors: [{peer: r2, remote_as: 2}]}}
  - {name: r2, type: frr, asn: 2, router_id: 192.0.2.2, bgp: {neighbors: [{peer: r1, remote_as: 1}]}}
links: [{endpoints: ['r1:eth1', 'r2:eth1']}]
tests:
  - {name: learned, kind: invariant, type: route_present, node: r2, prefix: 192.0.2.1/32}
  - {name: reached, kind: ping, src: r2, dst: 192.0.2.1, count: 1}
  - {name: wrong on purpose, kind: invariant, type: route_absent, node: r2, prefix: 192.0.2.1/32}
)";

qsizetype entriesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size();
}

QString holdings()
{
    return QString("%1 descriptors, %2 threads, children: %3")
        .arg(entriesIn("/proc/self/fd"))
        .arg(entriesIn("/proc/self/task"))
        .arg(QString::fromLatin1(test::contentOf("/proc/thread-self/children")));
}

} // namespace

/// Labs come and go inside one process, as they do in the window. `soak` runs this with many more cycles.
class CyclesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachLabGivesBackAllItTook()
    {
        const GateFile file = readGateFile(topology, "topology.yaml", allKinds());
        QVERIFY(!file.problems.hasErrors());
        const QString before = holdings();
        const int cycles = std::max(2, qEnvironmentVariableIntValue("LABGATE_SOAK_CYCLES"));
        for (int cycle = 0; cycle < cycles; ++cycle) {
            const GateReport report = runGate(file, {.keepGoing = true}, {});
            QStringList verdicts;
            for (const ResultNode &check : report.run.children)
                verdicts << outcomeKey(check.outcome);
            QCOMPARE(verdicts.join(' '), "passed passed failed");
            // The kernel lists a thread for a moment after it has been joined.
            QTRY_COMPARE(holdings(), before);
        }
        qInfo("%d cycles, and still %s", cycles, qPrintable(before));
    }
};

QTEST_GUILESS_MAIN(CyclesTest)
#include "tst_cycles.moc"
