#include "DescribingJob.h"
#include "support/plans/PlanBench.h"

using namespace labgate;
using namespace labgate::test;

namespace {

const QString drain = "D=frr/ospf/change_drain_link@west,east";
const QString shut = "S=frr/interfaces/change_interface_admin_down";
const QString costs = "COST=frr/ospf/verify_interface_cost";

} // namespace

/// How a run goes through phases, and what it does when something goes wrong, on a live lab.
class PlanRunsTest : public QObject
{
    Q_OBJECT

    PlanBench bench;
    QString original;

    void useJob(const QByteArray &text) { putFile(bench.path("job.yaml"), text); }

    void stopAfter(const QString &line)
    {
        bench.listener = [this, line](const Event &event) {
            if (const auto *sent = std::get_if<event::CommandSent>(&event); sent && sent->command.contains(line))
                bench.stop.request_stop();
        };
    }

private slots:
    void initTestCase() { original = bench.configs(); }
    void init() { bench.reset(); }
    void cleanup() { QCOMPARE(bench.configs(), original); }

    void learningSendsNothingAndLearnsNoBaselineOfAnUnchangedNetwork()
    {
        bench.plan({costs, drain, "COST AFTER=frr/ospf/verify_interface_cost"});
        const PlanResult run = bench.learn();
        VERIFY_STATUSES(run, "COST:passed D:passed COST:passed AFTER:blocked");
        QCOMPARE(run.exitCode(), 0);
        QCOMPARE(sentLines(run), QStringList());
        QVERIFY(!QFile::exists(bench.path("parameters/AFTER.json")));
    }

    void aRehearsalLearnsTheChangedNetwork()
    {
        bench.plan({drain, "AFTER=frr/ospf/verify_interface_cost", "U=undo | always: true", costs});
        bench.options.applies = true;
        QCOMPARE(sentLines(bench.learn()), QStringList());
        // Still as learned.
        QCOMPARE(sentLines(bench.learn()), QStringList());
        bench.choose("D", {"west:eth1"});
        PlanResult run = bench.learn();
        VERIFY_STATUSES(run, "D:passed AFTER:passed U:passed COST:passed");
        QCOMPARE(bench.parameters("AFTER").at_pointer("/devices/west/values/eth1"), Json("65535"));
        QCOMPARE(bench.parameters("COST").at_pointer("/devices/west/values/eth1"), Json("10"));
        run = bench.run();
        VERIFY_STATUSES(run, "D:passed AFTER:passed U:passed COST:passed");
    }

    void aGateLearnsWhatARehearsedChangeAlters()
    {
        bench.plan({shut, "G=frr/gates/gate_route_paths@west", "A=frr/gates/gate_ospf_neighbor_absent@west",
                    "U=undo | always: true"});
        VERIFY_STATUSES(bench.learn(), "S:passed G:blocked A:passed U:not_applicable");
        QVERIFY(!QFile::exists(bench.path("parameters/G.json")));
        bench.choose("S", {"west:eth1"});
        bench.options.applies = true;
        VERIFY_STATUSES(bench.learn(), "S:passed G:passed A:passed U:passed");
        const QString routes = QString::fromUtf8(compactJson(bench.parameters("G")));
        QVERIFY2(routes.contains(R"("10.255.0.2/32":"ospf via eth2")") && !routes.contains("10.255.0.3/32"),
                 qPrintable(routes));
        const QString gone = QString::fromUtf8(compactJson(bench.parameters("A")));
        QVERIFY2(gone.contains("eth1") && !gone.contains("eth2"), qPrintable(gone));
        VERIFY_STATUSES(bench.run(), "S:passed G:passed A:passed U:passed");
    }

    void aGateDoesNotLearnANetworkThatHasNotRecovered()
    {
        bench.plan({drain, "U=undo | always: true, hold: true", "BACK=frr/gates/gate_route_paths@west"});
        bench.options.skipsHolds = true;
        bench.learn();
        bench.choose("D", {"west:eth1"});
        bench.options.applies = bench.person.says = true;
        bench.options.skipsHolds = false;
        bench.person.whileHolding = [this] { bench.configure("north", "interface eth1\n shutdown"); };
        const PlanResult broken = bench.learn();
        bench.configure("north", "interface eth1\n no shutdown");
        bench.settle();
        VERIFY_CONTAINS(messages(broken), "is not as it was before the change");
        bench.person.whileHolding = {};
        VERIFY_STATUSES(bench.learn(), "D:passed U:passed BACK:passed");
    }

    void aHoldSaysThatAPhaseHasFailed()
    {
        bench.plan({costs, drain, "COST", "U=undo | always: true, hold: Go on"});
        bench.person.says = true;
        bench.learn();
        bench.choose("D", {"west:eth1"});
        QVERIFY(bench.person.asked.filter("FAILED").isEmpty());
        VERIFY_STATUSES(bench.run(), "COST:passed D:passed COST:failed U:passed");
        VERIFY_CONTAINS(bench.person.asked.join('\n'), "An earlier phase has FAILED");
    }

    void aPhaseForFailuresRunsOnlyAfterOne()
    {
        bench.plan({costs, drain, "COST", "U=undo | if_failed: true"});
        bench.learn();
        bench.choose("D", {"west:eth1"});
        VERIFY_STATUSES(bench.run(), "COST:passed D:passed COST:failed U:passed");
        QCOMPARE(bench.configs(), original);
        bench.plan({drain, "U=undo | if_failed: true", "LAST=undo"});
        VERIFY_STATUSES(bench.run(), "D:passed U:not_applicable LAST:passed");
        bench.plan({costs, drain, "U=undo | if_failed: true", "COST"});
        VERIFY_STATUSES(bench.run(), "COST:passed D:passed U:passed COST:failed");
        QCOMPARE(bench.configs(), original);
        bench.plan({costs, drain, "COST", "U=undo | if_faild: true"});
        VERIFY_CONTAINS(messages(bench.run()), "may not run");
        QCOMPARE(bench.configs(), original);
    }

    void aFailedPreconditionSkipsOnlyThatDevice()
    {
        useJob(describing(setX));
        bench.plan({"C=job.yaml", "U=undo | always: true"});
        bench.learn();
        bench.choose("C", {"west:eth1", "west:eth2", "east:eth1"});
        bench.configure("west", "interface eth2\n description x");
        const PlanResult run = bench.run();
        bench.configure("west", "interface eth2\n description to north");
        VERIFY_STATUSES(run, "C:failed U:passed");
        VERIFY_CONTAINS(messages(run), "PRECONDITION_FAILED west: The precondition does not hold for eth2");
        QCOMPARE(sentLines(run), QStringList({"east: interface eth1", "east: description x", "east: interface eth1",
                                              "east: description to west"}));
    }

    void allOrNothing()
    {
        bench.plan({drain});
        bench.setParameters(
            "D", "{'devices': {'west': {'interfaces': {'eth1': {}}}, 'east': {'interfaces': {'eth9': {}}}}}");
        PlanResult run = bench.run();
        VERIFY_STATUSES(run, "D:failed");
        VERIFY_CONTAINS(messages(run), "MISSING_INTERFACE east: eth9");
        QCOMPARE(sentLines(run), QStringList());

        useJob(describing("[{when: '$device == \"east\"', exec: clear nonsense}, " + setX + ']',
                          "all_or_nothing: true\n"));
        bench.plan({"C=job.yaml"});
        bench.learn();
        bench.choose("C", {"west:eth1", "east:eth1", "north:eth1"});
        run = bench.run();
        VERIFY_STATUSES(run, "C:failed");
        QCOMPARE(sentLines(run),
                 QStringList({"west: interface eth1", "west: description x", "east: clear nonsense [rejected]",
                              "west: interface eth1", "west: description to east"}));
        QVERIFY(run.notRestored.empty());
    }

    void aRejectedLineStopsEveryLaterChange()
    {
        useJob(describing("{config: \"interface {id}\\n description x\\n no such line\"}"));
        bench.plan({"C=job.yaml " + drain});
        bench.learn();
        bench.choose("C", {"west:eth1", "east:eth1"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:failed D:blocked");
        QCOMPARE(sentLines(run),
                 QStringList({"west: interface eth1", "west: description x", "west: no such line [rejected]",
                              "west: interface eth1", "west: description to east"}));
    }

    void nothingChosenIsNoPass_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray("{'devices': {'west': {'interfaces': {}}}}") << "lists nothing to change";
        QTest::newRow("second command")
            << QByteArray("{'devices': {'west': {'interfaces': {'eth1': {}, 'eth2\\nhostname x': {}}}}}")
            << "must be one word";
        QTest::newRow("misspelt knob") << QByteArray(
                                              "{'timeuot': 1, 'devices': {'west': {'interfaces': {'eth1': {}}}}}")
                                       << "Did you mean 'timeout'";
        QTest::newRow("wrong collection")
            << QByteArray("{'devices': {'west': {'neighbors': {'eth1': {}}}}}") << "west.interfaces must be a mapping";
    }

    void nothingChosenIsNoPass()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        // The fault must not go in while its cure is unusable.
        bench.plan({drain, shut + "@west | always: true"});
        bench.setParameters("D", "{'devices': {'west': {'interfaces': {'eth1': {}}}, 'east': {}}}");
        bench.setParameters("S", file);
        PlanResult run = bench.run();
        QCOMPARE(run.exitCode(), 1);
        QCOMPARE(sentLines(run), QStringList());
        bench.plan({shut + "@west"});
        run = bench.run();
        QCOMPARE(run.exitCode(), 1);
        QCOMPARE(sentLines(run), QStringList());
        QVERIFY2(messages(run).contains(message), qPrintable(messages(run)));
    }

    void aChangeDropsTheCache()
    {
        useJob(describing(setX));
        putFile(bench.path("read.yaml"),
                "archetype: static\ngather: {command: show interface json, objects: .eth1.description}\n");
        bench.plan({"A=read.yaml@west B=read.yaml@west C=job.yaml@west X=read.yaml@west U=undo"});
        for (const QString &id : QStringList{"A", "B"})
            bench.setParameters(id, "{'devices': {'west': {'values': 'to east'}}}");
        bench.setParameters("X", "{'devices': {'west': {'values': 'x'}}}");
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "A:passed B:passed C:passed X:passed U:passed");
        QVERIFY(run.scenarios[0].phases[0].groups[0].tests[1].commands[0].isCached);
    }

    void aFailureBlocksButTheRestoreRuns()
    {
        bench.plan({drain, costs, "LATER=frr/version/verify_version", "U=undo | always: true", "LATER"});
        bench.learn();
        bench.plan({costs, "LATER=frr/version/verify_version"});
        bench.learn();
        bench.plan({drain, costs, "LATER=frr/version/verify_version", "U=undo | always: true", "LATER"});
        bench.choose("D", {"west:eth1", "east:eth1"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "D:passed COST:failed LATER:blocked U:passed LATER:blocked");
        VERIFY_CONTAINS(messages(run), "Blocked because phase 'p1' failed");
        QCOMPARE(sentLines(run).mid(4), QStringList({"east: interface eth1", "east: ip ospf cost 10",
                                                     "west: interface eth1", "west: ip ospf cost 10"}));
    }

    void aRestoreLeavesAloneWhatTheRunDidNotChange()
    {
        bench.plan({shut + "@west", "UP=frr/interfaces/change_interface_admin_up@west | always: true"});
        for (const QString &id : QStringList{"S", "UP"})
            bench.setParameters(id, "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        bench.configure("west", "interface eth1\n shutdown");
        PlanResult run = bench.run();
        bench.configure("west", "interface eth1\n no shutdown");
        VERIFY_STATUSES(run, "S:failed UP:not_applicable");
        QCOMPARE(sentLines(run), QStringList());

        stopAfter(" shutdown");
        run = bench.run();
        VERIFY_STATUSES(run, "S:blocked UP:passed");
        QVERIFY(run.isCancelled && run.notRestored.empty());
    }

    void aRestoreLeavesAloneADeviceThatTheChangeSkipped()
    {
        bench.plan({shut + "@west,north", "UP=frr/interfaces/change_interface_admin_up@west,north | always: true"});
        for (const QString &id : QStringList{"S", "UP"})
            bench.setParameters(
                id, "{'devices': {'west': {'interfaces': {'eth1': {}}}, 'north': {'interfaces': {'eth2': {}}}}}");
        bench.configure("north", "interface eth2\n shutdown");
        const PlanResult run = bench.run();
        bench.configure("north", "interface eth2\n no shutdown");
        VERIFY_STATUSES(run, "S:failed UP:passed");
        QCOMPARE(sentLines(run).filter("north"), QStringList());
        QVERIFY(run.notRestored.empty());
    }

    void noChangeStartsWhoseRestoreWouldNotCome()
    {
        useJob(describing(setX));
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        for (const QString &restore : QStringList{"U=undo@east", "U=undo | always: true, target: {groups: [frrr]}"}) {
            bench.plan({"C=job.yaml@west", restore});
            const PlanResult run = bench.run();
            VERIFY_CONTAINS(messages(run), "The targets of the undo leave out west");
            QCOMPARE(sentLines(run), QStringList());
            QCOMPARE(run.exitCode(), 1);
        }
        bench.plan({"C=job.yaml@west", "E=undo@east", "U=undo@west"});
        PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed E:not_applicable U:passed");

        bench.filters.testIds = QStringList{"C", "U"};
        run = bench.run();
        VERIFY_CONTAINS(messages(run), "The filters leave out the restore E");
        QCOMPARE(sentLines(run), QStringList());
        bench.options.skipsPrechecks = true;
        run = bench.run();
        VERIFY_STATUSES(run, "C:passed U:passed");
    }

    void aSecretUnderItsKeyStaysOutOfMessages()
    {
        for (const QByteArray &archetype : QByteArrayList{"static", "gate"}) {
            useJob("archetype: " + archetype +
                   "\ngather: {command: show version, parse: text, objects: '{peer: {password: \"second-one\"}}'}\n");
            bench.plan({"T=job.yaml@west"});
            bench.setParameters("T",
                                "{'timeout': 0, 'devices': {'west': {'values': {'peer': {'password': 11223344}}}}}");
            const QString all = messages(bench.run()) + messages(bench.learn());
            QVERIFY2(all.count("********") == 4 && !all.contains("second-one") && !all.contains("11223344"),
                     qPrintable(all));
        }
    }

    void anUnknownGroupIsAnErrorUnlessItIsOptional()
    {
        bench.plan({costs, "OTHER=frr/version/verify_hostname"});
        VERIFY_CONTAINS(messages(bench.learn()), "Wrote parameters/COST.json.");
        bench.plan({costs, "OTHER=frr/version/verify_hostname | target: {groups: [border]}"});
        VERIFY_STATUSES(bench.run(), "COST:passed OTHER:errored");
        bench.plan({costs, "OTHER=frr/version/verify_hostname | target: {groups: [border], optional: true}"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "COST:passed OTHER:skipped");
        QCOMPARE(run.exitCode(), 0);
    }

    void aChangeAndItsReverseLeaveNothingToUndo()
    {
        bench.plan({shut + "@west", "UP=frr/interfaces/change_interface_admin_up@west", costs});
        for (const QString &id : QStringList{"S", "UP"})
            bench.setParameters(id, "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "S:passed UP:passed COST:errored");
        QVERIFY(run.notRestored.empty());
        QCOMPARE(bench.person.asked, QStringList());
    }

    void aStopInsideAFlapBringsTheLinkBack()
    {
        bench.settle();
        bench.plan({"F=frr/interfaces/change_link_flap@west"});
        bench.setParameters("F", "{'hold_down_seconds': 600, 'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        stopAfter(" shutdown");
        QCOMPARE(sentLines(bench.run()).last(), "west: no shutdown");
    }

    void theReadingsUndoAConfigChangeWhateverTheJobSays()
    {
        useJob(describing(setX, "undo: {config: \"interface {id}\\n describe {before.description:text}\"}\n"));
        bench.plan({"C=job.yaml@west", "U=undo | always: true"});
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        const QString before = bench.configs();
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed U:passed");
        QCOMPARE(sentLines(run).last(), "west: description to east");
        QCOMPARE(bench.configs(), before);
    }

    void aFailedGateOffersRetryHoldAndRestore()
    {
        using enum Operator::GateChoice;
        useJob(describing(setX));
        bench.plan({"C=job.yaml@west", "G=frr/gates/gate_interface_status", "U=undo | always: true"});
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        bench.setParameters("G", "{'timeout': 0, 'devices': {'north': {'status': {'eth2': 'administratively down'}}}}");
        bench.person.choices = {Retry, Hold};
        bench.person.says = true;
        bench.person.whileHolding = [this] {
            bench.configure("north", "interface eth2\n shutdown");
            bench.settle();
        };
        PlanResult run = bench.run();
        bench.configure("north", "interface eth2\n no shutdown");
        bench.settle();
        VERIFY_STATUSES(run, "C:passed G:passed U:passed");
        QCOMPARE(bench.person.asked.filter("north: eth2 is up").size(), 2);

        bench.plan({"C=job.yaml@west", "G=frr/gates/gate_interface_status"});
        bench.person = {};
        bench.person.choices = {Restore};
        run = bench.run();
        VERIFY_STATUSES(run, "C:passed G:failed");
        QVERIFY(run.notRestored.empty());
    }

    void whatIsSentIsWhatWasPreviewed()
    {
        useJob(describing(setX));
        bench.plan({"C=job.yaml@west | hold: Look first.", "U=undo"});
        bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth1': {}}}}}");
        PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:blocked U:blocked");
        bench.person.says = true;
        bench.person.whileHolding = [this] {
            bench.setParameters("C", "{'devices': {'west': {'interfaces': {'eth2': {}}}}}");
        };
        run = bench.run();
        QCOMPARE(sentLines(run).first(), "west: interface eth1");
    }

    void staticJobsIgnoreOnlyWhatAPersonRemoved()
    {
        bench.plan({"N=frr/bgp/verify_neighbor_remote_as@west"});
        bench.learn();
        bench.choose("N", {"west:10.255.0.2"});
        PlanResult run = bench.run();
        VERIFY_STATUSES(run, "N:passed");
        bench.configure("west", "router bgp 64500\n neighbor 192.0.2.9 remote-as 9");
        run = bench.run();
        VERIFY_CONTAINS(messages(run), "UNEXPECTED_NEIGHBOR west: 192.0.2.9");

        const Json curated = bench.parameters("N");
        bench.options.learning = PlanRunOptions::Learning::Ask;
        run = bench.learn();
        VERIFY_STATUSES(run, "N:blocked");
        QCOMPARE(bench.parameters("N"), curated);
        bench.person.says = true;
        bench.learn();
        bench.configure("west", "router bgp 64500\n no neighbor 192.0.2.9");
        QCOMPARE(compactJson(bench.parameters("N").at_pointer("/devices/west/values")).replace('"', ""),
                 "{10.255.0.2:64500,192.0.2.9:9}");
        VERIFY_CONTAINS(messages(bench.run()), "MISSING_NEIGHBOR west: 192.0.2.9");
    }

    void whatCannotBeObservedNeverPasses_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("status");
        const auto row = [](const char *name, const QByteArray &head, const QByteArray &gather, const QByteArray &entry,
                            const QString &status) {
            QTest::newRow(name) << "archetype: " + head + "\ngather: {" + gather + "}\n"
                                << "{'timeout': 0, 'devices': {" + entry + "}}" << status;
        };
        const QByteArray listed = "'west': {'values': {'a': '1'}}";
        row("no daemon", "static", "command: show isis neighbor json", listed, "lost_applicability");
        row("never had it", "static", "command: show isis neighbor json", "", "not_applicable");
        row("data vanished", "static", "command: show interface json, objects: '{}'", listed, "failed");
        row("not learned", "static", "command: show interface json", "", "failed");
        row("not JSON", "static", "command: show version", listed, "errored");
        row("jq fails", "static", "command: show interface json, objects: 'error(\"x\")'", listed, "errored");
        row("not read-only", "static", "command: clear bgp 10.255.0.2", listed, "errored");
        row("absent but unreadable", "gate\nawait: absent", "command: show isis neighbor json", listed,
            "lost_applicability");
        row("nothing awaited", "gate", "command: show interface json", "'west': {'values': {}}", "failed");
        row("no operator", "volatile\nseries: s", "command: show interface json, objects: '{a: 1}'", "", "failed");
        row("odd operator", "volatile\nseries: s", "command: show interface json, objects: '{a: 1}'",
            "'west': {'operator': 'more'}", "errored");
        row("only a first reading", "volatile\nseries: s", "command: show interface json, objects: '{a: 1}'",
            "'west': {'operator': 'gte'}", "not_applicable");
        row("no reading", "volatile\nseries: s", "command: show interface json, objects: '{}'",
            "'west': {'operator': 'gte'}", "failed");
    }

    void whatCannotBeObservedNeverPasses()
    {
        QFETCH(QByteArray, job);
        QFETCH(QByteArray, file);
        QFETCH(QString, status);
        useJob(job);
        bench.plan({"T=job.yaml@west"});
        bench.setParameters("T", file);
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "T:" + status);
        QCOMPARE(run.exitCode(), 1);
    }
};

QTEST_GUILESS_MAIN(PlanRunsTest)
#include "tst_plan_runs.moc"
