#include "DescribingJob.h"
#include "support/plans/PlanBench.h"

using namespace labgate;
using namespace labgate::test;

/// Gates that wait for something to disappear, on a live lab.
class AbsenceGatesTest : public QObject
{
    Q_OBJECT

    PlanBench bench;
    QString original;

    void useJob(const QByteArray &text) { putFile(bench.path("job.yaml"), text); }

private slots:
    void initTestCase() { original = bench.configs(); }
    void init() { bench.reset(); }
    void cleanup() { QCOMPARE(bench.configs(), original); }

    void aMisspeltNameOpensNoAbsenceGate()
    {
        const auto await = [&](const QByteArray &gone, const QByteArray &knobs = {}) {
            bench.setParameters("G", "{'timeout': 30, " + knobs + "'devices': {'west': {'values': " + gone + "}}}");
            return bench.run();
        };
        useJob(describing(setX));
        putFile(bench.path("gone.yaml"), "archetype: gate\nawait: absent\ngather: {command: show interface json, "
                                         "objects: 'map_values([.description // empty])'}\n");
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        bench.plan({"C=job.yaml@west", "G=gone.yaml", "U=undo | always: true"});
        VERIFY_STATUSES(await("{'eth1': ['to east']}"), "C:passed G:passed U:passed");
        for (const QByteArray &slip : QByteArrayList{"{'eth1': ['to esat']}", "{'eht1': ['to east']}", "['eth9']",
                                                     "{'eth1': ['to east', 'to north']}"}) {
            const PlanResult run = await(slip);
            VERIFY_STATUSES(run, "C:passed G:errored U:passed");
            VERIFY_CONTAINS(messages(run), "Never seen here");
        }
        // A file of 0.3.0 still opens with this key, which no longer excuses a name.
        const PlanResult excused = await("['eth9']", "'allow_unseen': true, ");
        VERIFY_STATUSES(excused, "C:passed G:errored U:passed");
        VERIFY_CONTAINS(messages(excused), "Never seen here");

        // What the change itself brings is seen before the restore, and is remembered for a gate that runs alone.
        QDir(bench.path(".labgate")).removeRecursively();
        bench.plan({"C=job.yaml@west", "U=undo | always: true", "G=gone.yaml"});
        VERIFY_STATUSES(await("{'eth1': ['x']}"), "C:passed U:passed G:passed");
        bench.plan({"G=gone.yaml"});
        VERIFY_STATUSES(bench.run(), "G:passed");
        QDir(bench.path(".labgate")).removeRecursively();
        VERIFY_STATUSES(bench.run(), "G:errored");
    }

    void whatWasSeenInOneWayIsUnseenInAnother()
    {
        putFile(bench.path("gone.yaml"),
                "archetype: gate\nawait: absent\nknobs: {state: up}\ngather: {command: show "
                "interface json, objects: 'map_values(select(.operationalStatus == $knobs.state) | 1)'}\n");
        bench.plan({"G=gone.yaml@west"});
        const auto await = [&](const QByteArray &state) {
            bench.setParameters("G",
                                "{'timeout': 0, 'state': '" + state + "', 'devices': {'west': {'values': ['eth1']}}}");
            return bench.run();
        };
        VERIFY_STATUSES(await("up"), "G:failed");
        VERIFY_STATUSES(await("upp"), "G:errored");
        putFile(bench.path("gone.yaml"), contentOf(bench.path("gone.yaml")).replace("operational", "operatoinal"));
        VERIFY_STATUSES(await("up"), "G:errored");
    }

    void aNameBesideRightOnesIsNotPassedOver_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QByteArray>("devices");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QString &job, const QByteArray &devices, const QString &message) {
            QTest::newRow(name) << job << devices << message;
        };
        row("gate, empty value", "gates/gate_interface_status", "'west': {'status': {'eth1': 'up', 'eht2': null}}",
            "eht2 is missing");
        row("gate, other device", "gates/gate_interface_status",
            "'west': {'status': {'eth1': 'up'}}, 'east': {'status': {'eht2': ''}}", "eht2 is missing");
        row("static, empty value", "bgp/verify_neighbor_state",
            "'west': {'values': {'10.255.0.2': 'Established', '10.255.0.33': null}}", "Never seen here");
        row("static, no device", "bgp/verify_neighbor_state",
            "'west': {'values': {'10.255.0.2': 'Established'}}, 'eats': {'values': {'10.255.0.1': 'Idle'}}",
            "eats: The parameter file lists it, but there is no such device");
        row("volatile, no device", "bgp/verify_sessions_stable",
            "'west': {'operator': 'lte'}, 'eats': {'operator': 'lte'}", "there is no such device");
    }

    void aNameBesideRightOnesIsNotPassedOver()
    {
        QFETCH(QString, job);
        QFETCH(QByteArray, devices);
        QFETCH(QString, message);
        bench.plan({"T=frr/" + job + "@west"});
        bench.setParameters("T", "{'timeout': 0, 'allow_new': true, 'devices': {" + devices + "}}");
        const PlanResult run = bench.run();
        QCOMPARE(run.tally().bad(), 1);
        VERIFY_CONTAINS(messages(run), message);
    }

    void noChangeStartsWhoseGateCannotOpen()
    {
        useJob(describing(setX));
        bench.plan({"C=job.yaml@west", "G=frr/gates/gate_interface_status", "U=undo | always: true"});
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        QCOMPARE(sentLines(bench.run()), QStringList());
        bench.setParameters("G", "{'devices': {'West': {'status': {'eth1': 'up'}}}}");
        PlanResult run = bench.run();
        QCOMPARE(sentLines(run), QStringList());
        VERIFY_CONTAINS(messages(run), "Did you mean 'west'?");
        bench.setParameters("G", "{'devices': {'west': {'status': {'eth1': 'up'}}}}");
        run = bench.run();
        VERIFY_STATUSES(run, "C:passed G:passed U:passed");
        VERIFY_CONTAINS(messages(run), "eth1 is confirmed: description went from to east to x.");
    }
};

QTEST_GUILESS_MAIN(AbsenceGatesTest)
#include "tst_absence_gates.moc"
