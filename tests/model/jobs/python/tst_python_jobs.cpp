#include "JobTexts.h"
#include "PythonBench.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Takes north's links down and up in the lab, for the right token.
class LinkController
{
public:
    explicit LinkController(PlanBench &bench) : m_bench(bench)
    {
        std::promise<quint16> listening;
        m_thread = std::jthread([&](const std::stop_token &stop) {
            QTcpServer server;
            server.listen(QHostAddress::LocalHost);
            listening.set_value(server.serverPort());
            while (!stop.stop_requested()) {
                if (server.waitForNewConnection(20))
                    serve(*server.nextPendingConnection());
            }
        });
        const QByteArray port = QByteArray::number(listening.get_future().get());
        putFile(bench.path("testbed.yaml"),
                "credentials: {api: {token: '0042424242'}}\ndevices:\n"
                "  west: {os: frr, metadata: {rack: [4]}, connections: {cli: {protocol: ssh, host: 127.0.0.1, port: " +
                    port +
                    "}}}\n"
                    "  controller: {os: sim, connections: {api: {protocol: http, scheme: http, host: 127.0.0.1, "
                    "credential: api, port: " +
                    port + "}}}\n");
    }

    QByteArray stateOf(const QString &link) const
    {
        const Json shown = *parseJson(m_bench.show("north", "show interface json").toUtf8());
        return JsonView(shown)[link]["administrativeStatus"].text().toUtf8();
    }

private:
    void serve(QTcpSocket &socket)
    {
        QByteArray request;
        while (!request.endsWith(request.startsWith("PUT") ? "}" : "\r\n\r\n") && socket.waitForReadyRead())
            request += socket.readAll();
        const QByteArray path = request.split(' ').value(1);
        const bool isRight = request.contains("Bearer 0042424242") && path.startsWith("/links");
        if (isRight && request.startsWith("PUT"))
            m_bench.configure("north", "interface " + QString::fromUtf8(path.mid(7)) + '\n' +
                                           (request.contains("down") ? QString("shutdown") : QString("no shutdown")));
        socket.write(isRight ? "HTTP/1.0 200 OK\r\n\r\n{\"eth1\": \"" + stateOf("eth1") + "\", \"eth2\": \"" +
                                   stateOf("eth2") + "\"}"
                             : QByteArray("HTTP/1.0 404 Not Found\r\n\r\n"));
        socket.waitForBytesWritten();
        socket.disconnectFromHost();
    }

    PlanBench &m_bench;
    std::jthread m_thread;
};

const QByteArray shut = "await c.broker.edit(device, 'interface eth2\\n description changed')";
const QByteArray restore = "await c.broker.edit(device, 'interface eth2\\n description to north')";

} // namespace

/// Python jobs in the plan engine, on a live lab.
class PythonJobsTest : public QObject
{
    Q_OBJECT

    PythonBench bench;

    void setState(const QByteArray &json) { bench.put("state.json", QByteArray(json).replace('\'', '"')); }
    QString stored(const QString &id) { return QString::fromUtf8(compactJson(bench.parameters(id))).remove('"'); }

    qint64 drops(const QString &peer)
    {
        const Json peers = *parseJson(bench.show("west", "show bgp neighbors json").toUtf8());
        return *JsonView(peers)[peer]["connectionsDropped"].integer();
    }

    /// Stops the run when a job prints "now".
    void stopOnCue()
    {
        bench.listener = [this](const Event &event) {
            if (const auto *printed = std::get_if<event::OutputArrived>(&event); printed && printed->output == "now\n")
                bench.stop.request_stop();
        };
    }

private slots:
    void init() { bench.resetForPython(); }

    void theFourArchetypesLearnAndTest()
    {
        bench.options.outputFolder = bench.path("out");
        bench.plan(
            {"STATE=jobs/frr/verify_bgp_state.py DROPS=jobs.frr.verify_bgp_drops DATA=frr/bgp/verify_neighbor_state",
             "CLEAR=jobs/frr/change_clear_peer.py:ChangeClearPeer@west", "BACK=jobs/frr/gate_bgp_state.py",
             "STATE QUIET=jobs/frr/verify_bgp_drops.py@north"});
        const qint64 before = drops("10.255.0.2");
        const qint64 others = drops("10.255.0.3");
        // What follows a change that learning did not make is no baseline.
        const PlanResult learned = bench.learn();
        VERIFY_STATUSES(learned,
                        "STATE:passed DROPS:passed DATA:passed CLEAR:passed BACK:passed STATE:passed QUIET:passed");
        QCOMPARE(sentLines(learned), QStringList());
        QCOMPARE(stored("QUIET"), "{devices:{north:{operator:lte}}}");
        QCOMPARE(stored("CLEAR"),
                 "{devices:{west:{neighbors:{10.255.0.2:{remote_as:64500},10.255.0.3:{remote_as:64500}}}}}");

        bench.choose("CLEAR", {"west:10.255.0.2"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(
            run, "STATE:passed DROPS:not_applicable DATA:passed CLEAR:passed BACK:passed STATE:passed QUIET:passed");
        QCOMPARE(sentLines(run), {"west: clear bgp 10.255.0.2"});
        QVERIFY(drops("10.255.0.2") > before);
        QCOMPARE(drops("10.255.0.3"), others);
        QCOMPARE(resultOf(run, "CLEAR").archetype, "change");
        VERIFY_CONTAINS(sectionsOf(resultOf(run, "STATE")), "Procedure: - east: 10.255.0.1, 10.255.0.3\n- north:");
        VERIFY_CONTAINS(sectionsOf(resultOf(run, "BACK")), "Description: Wait up to 60 s");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(bench.path("out/bgp-drops.jsonl"))),
                        R"({"state":"Established","value":0,"raw":"0","series":"north::10.255.0.1")");
        const QFileInfo journal = QDir(bench.path(".labgate/journal")).entryInfoList({"*.jsonl"}).value(0);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(journal.filePath())), "clear bgp 10.255.0.2");

        // The log is shared by the runs, so the clear shows.
        bench.plan({"DROPS=jobs/frr/verify_bgp_drops.py"});
        VERIFY_CONTAINS(messages(bench.run()), QString("VALUE_MISMATCH west: 10.255.0.2 went from %1 to").arg(before));
    }

    void eachArchetypeCanFail()
    {
        bench.plan({"STATE=jobs/frr/verify_bgp_state.py@west CLEAR=jobs/frr/change_clear_peer.py@west "
                    "BACK=jobs/frr/gate_bgp_state.py@west"});
        bench.learn();
        bench.choose("BACK", {"west:10.255.0.2"}, {{"timeout", 0.2}});
        bench.configure("west", "router bgp 64500\nneighbor 10.255.0.2 shutdown");
        const PlanResult run = bench.run();
        bench.configure("west", "router bgp 64500\nno neighbor 10.255.0.2 shutdown");
        VERIFY_STATUSES(run, "STATE:failed CLEAR:failed BACK:failed");
        VERIFY_CONTAINS(messages(run), "PRECONDITION_FAILED: 10.255.0.2");
        QCOMPARE(sentLines(run), QStringList());
    }

    void aBaselineAfterAChangeIsLearnedOnlyInARehearsal()
    {
        bench.plan({"CLEAR=jobs/frr/change_clear_peer.py@west", "STATE=jobs/frr/verify_bgp_state.py"});
        bench.options.applies = true;
        VERIFY_STATUSES(bench.learn(), "CLEAR:passed STATE:blocked");
        VERIFY_STATUSES(bench.learn(), "CLEAR:passed STATE:blocked");
        bench.choose("CLEAR", {"west:10.255.0.3"});
        const PlanResult rehearsed = bench.learn();
        VERIFY_STATUSES(rehearsed, "CLEAR:passed STATE:passed");
        QCOMPARE(sentLines(rehearsed), {"west: clear bgp 10.255.0.3"});
    }

    void aChangeMadeWithoutTheBrokerIsRestored()
    {
        bench.put("change_a.py", jobText({"os.system('true')", "1 / 0"}));
        bench.put("change_b.py", jobText({restore, "passed()"}));
        bench.put("change_c.py", jobText({"c.results.add_result(ResultStatus.FAILED, 'PRECONDITION_FAILED')"}));
        bench.plan({"A=change_a.py@west", "B=change_b.py@west | always: true"});
        VERIFY_STATUSES(bench.run(), "A:errored B:passed");
        bench.plan({"C=change_c.py@west", "B=change_b.py@west | always: true"});
        VERIFY_STATUSES(bench.run(), "C:failed B:not_applicable");
    }

    void waitingForAPersonIsNotCounted()
    {
        const LinkController controller(bench);
        bench.options.pythonTimeLimit = std::chrono::seconds(4);
        bench.person.says = true;
        bench.options.onPreview = [](const Preview &preview) {
            if (preview.purpose == Preview::Purpose::Command)
                std::this_thread::sleep_for(Milliseconds(4200));
        };
        VERIFY_STATUSES(bench.runOne(jobText(
                            {"await c.broker.edit('controller', {'state': 'up'}, path='/links/eth2', method='PUT')",
                             "await asyncio.sleep(0.2)", "passed()"})),
                        "T:passed");
    }

    void theContextHasWhatAJobUses()
    {
        bench.put("helper.py", "VALUE = 7");
        bench.put("selectors.py", "raise SystemExit('not the standard library')");
        bench.put("model/a.yaml", "sites: [{name: x}]");
        bench.plan({"T=jobs/whole_context.py@west"});
        bench.put("plan.yaml", contentOf(bench.path("plan.yaml")) + "data_model: {path: model}\n");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "T:passed");
        const PlanTestResult test = resultOf(run, "T");
        QCOMPARE(sectionsOf(test), "Own: text\nPrinted by the job: careful peer=1\n\n");
        QCOMPARE(test.checks.front().device, "west");
        QCOMPARE(test.commands.size(), 3);
        VERIFY_STATUSES(bench.learn(), "T:skipped");
    }

    void theSharedFunctions()
    {
        bench.plan({"T=jobs/shared_functions.py"});
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "T:passed");
    }

    void aStoppedJobRestores_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::newRow("awaiting") << jobText({shut, "print('now')", "await asyncio.sleep(1000)"}, {restore});
        QTest::newRow("blocked") << jobText({shut, "print('now')", "time.sleep(1000)"}, {restore});
        QTest::newRow("polling") << jobText({shut, "print('now')", "while True:",
                                             "    try: await c.broker.execute(device, 'show version', use_cache=False)",
                                             "    except Exception: pass"},
                                            {"await c.broker.execute(device, 'show version')", restore});
        QTest::newRow("swallowing") << jobText(
            {shut, "try: print('now'); await asyncio.sleep(1000)", "except BaseException: pass", shut}, {restore});
        QTest::newRow("finally") << jobText(
            {shut, "try: print('now'); time.sleep(1000)", "finally: await asyncio.sleep(0.6); " + restore});
        QTest::newRow("gathered") << jobText({"async def flap():", "    " + shut,
                                              "    try: print('now'); await asyncio.sleep(1000)",
                                              "    finally: await c.broker.execute(device, 'show version'); " + restore,
                                              "await asyncio.gather(asyncio.sleep(1000), flap())"});
    }

    void aStoppedJobRestores()
    {
        QFETCH(QByteArray, job);
        stopOnCue();
        const PlanResult run = bench.runOne(job);
        QCOMPARE(resultOf(run, "T").cause, PlanCause::Cancelled);
        QCOMPARE(sentLines(run).filter("description"),
                 QStringList({"west: description changed", "west: description to north"}));
        QVERIFY(run.notRestored.empty());
    }

    void aStoppedJobThatSentNothingRestoresNothing()
    {
        stopOnCue();
        const PlanResult run =
            bench.runOne(jobText({"print('now')", "await asyncio.sleep(1000)"}, {"open('cleaned', 'w')", restore}));
        VERIFY_STATUSES(run, "T:blocked");
        QVERIFY(QFile::exists(bench.path("cleaned")));
        QCOMPARE(sentLines(run), QStringList());
        QVERIFY(run.notRestored.empty());
    }

    void aRestoreThatFailsIsReported()
    {
        PlanResult run = bench.runOne(jobText({shut, "passed()"}, {"await c.broker.edit(device, 'no such line')"}));
        VERIFY_STATUSES(run, "T:failed");
        QCOMPARE(run.notRestored.at(0).commands,
                 QStringList({"configure terminal", "interface eth2", " description to north", "end"}));
        bench.configure("west", "interface eth2\ndescription to north");
        run = bench.runOne(jobText({shut, "os._exit(1)"}, {restore}));
        VERIFY_CONTAINS(run.notRestored.at(0).reason, "cleanup did not finish");
        bench.configure("west", "interface eth2\ndescription to north");
        run = bench.runOne(jobText({shut, "1 / 0"}, {restore}));
        VERIFY_STATUSES(run, "T:errored");
        QVERIFY(run.notRestored.empty());

        bench.put("change_a.py", jobText({shut, "passed()"}));
        bench.put("change_b.py", "import muninn");
        bench.plan({"A=change_a.py@west", "B=change_b.py@west | always: true"});
        VERIFY_CONTAINS(bench.run().notRestored.at(0).reason, "muninn");
        bench.configure("west", "interface eth2\ndescription to north");
    }

    void catchingMakesNoPass()
    {
        const auto catching = [](const QByteArray &line) {
            return QByteArrayList{"try: " + line, "except BaseException: pass"};
        };
        PlanResult run = bench.runOne(jobText(catching("await c.broker.edit(device, 'no such line')") + catching(shut) +
                                              QByteArrayList{"passed()"}));
        VERIFY_STATUSES(run, "T:failed");
        QCOMPARE(sentLines(run), {"west: no such line [rejected]"});

        run = bench.runOne(jobText(catching("await c.broker.execute(device, 'clear bgp 10.255.0.9\\nclear bgp *')") +
                                   QByteArrayList{"passed()"}));
        VERIFY_STATUSES(run, "T:errored");
        QCOMPARE(sentLines(run), QStringList());

        bench.setParameters("T", "{'devices': {'west': {'interfaces': {'eth1\\nshutdown': {}}}}}");
        run = bench.runOne(jobText({"for name in (await c.parameters.load())['devices']['west']['interfaces']:",
                                    "    await c.broker.edit(device, f'interface {name}\\n description x')"}));
        VERIFY_CONTAINS(messages(run), "spans lines");
        QCOMPARE(sentLines(run), QStringList());

        setState("{'devices': {'west': {'value': 1}}}");
        bench.put("learner.py",
                  learnerText({"pass"}, catching("await c.broker.execute('west', 'clear bgp *')").join("\n        ")));
        bench.plan({"L=learner.py@west"});
        run = bench.learn();
        VERIFY_STATUSES(run, "L:errored");
        VERIFY_CONTAINS(messages(run), "Learning changes nothing");
        QCOMPARE(sentLines(run), QStringList());
        QVERIFY(!QFile::exists(bench.path("parameters/L.json")));
    }

    void learningKeepsWhatWasChosen_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("compare");
        QTest::addColumn<bool>("isBaseline");
        QTest::newRow("static") << "verify_x.py" << QByteArray("pass") << true;
        QTest::newRow("change") << "change_x.py" << QByteArray("pass") << false;
        QTest::newRow("gate") << "gate_x.py" << QByteArray("pass") << false;
        QTest::newRow("unnamed") << "x.py" << QByteArray("pass") << false;
        QTest::newRow("misnamed") << "verify_x.py" << QByteArray("await context.broker.execute('west', 'clear bgp *')")
                                  << false;
    }

    void learningKeepsWhatWasChosen()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, compare);
        QFETCH(bool, isBaseline);
        bench.put(file, learnerText({compare}));
        bench.plan({"T=" + file + "@west,east"});
        setState("{'devices': {'west': {'peers': {'a': {}, 'b': {}, 'c': {}}}, 'east': {'peers': ['x', 'y']}}}");
        VERIFY_STATUSES(bench.learn(), "T:passed");
        bench.setParameters("T", "{'devices': {'west': {'peers': {'a': {}, 'c': {}}}, 'east': {'peers': ['x']}}}");
        setState("{'devices': {'west': {'peers': {'a': {}, 'b': {}, 'd': {}}}, 'east': {'peers': ['x', 'y', 'z']}}}");
        bench.options.learning = PlanRunOptions::Learning::TakeCurrent;
        VERIFY_CONTAINS(messages(bench.learn()), "west peers d");
        QCOMPARE(stored("T"), isBaseline ? QString("{devices:{west:{peers:{a:{},d:{}}},east:{peers:[x,y,z]}}}")
                                         : QString("{devices:{west:{peers:{a:{},c:{}}},east:{peers:[x]}}}"));
    }

    void aDeviceThatLostItsDataOrItsCommandIsNoPass()
    {
        const QByteArray job =
            learnerText({"for d in context.targets: context.results.add_result(ResultStatus.PASSED, d.name)"},
                        "c.targets = [d for d in c.targets if d.name in state['devices']]");
        bench.put("verify_x.py", job);
        bench.put("verify_y.py", job + "    command = 'show nonsense'\n");
        bench.plan({"X=verify_x.py Y=verify_y.py"});
        setState("{'devices': {'west': {'value': 1}, 'east': {'value': 1}}}");
        const PlanResult learned = bench.learn();
        VERIFY_STATUSES(learned, "X:passed Y:not_applicable");
        QCOMPARE(resultOf(learned, "X").notApplicableDevices.at(0).first, "north");
        QCOMPARE(resultOf(learned, "Y").notApplicableDevices.size(), 3);
        VERIFY_STATUSES(bench.run(), "X:passed Y:not_applicable");

        setState("{'devices': {'west': {'value': 1}}}");
        bench.setParameters("Y", "{'devices': {'east': {}}}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "X:failed Y:lost_applicability");
        VERIFY_CONTAINS(messages(run), "MISSING_CURRENT_STATE east");
        // Also if the job just passes over it, and names it in another device's check.
        bench.put("verify_x.py",
                  learnerText({"context.results.add_result(ResultStatus.PASSED, 'west sees east')"}, "pass"));
        VERIFY_CONTAINS(messages(bench.run()), "MISSING_CURRENT_STATE east");
        bench.setParameters("X", "{");
        VERIFY_STATUSES(bench.run(), "X:errored Y:lost_applicability");
    }

    void aVolatileJobMissesNothing()
    {
        bench.put("job.py", "import json\nfrom huginn import *\nclass Job(VolatileLearningTestCase[dict]):\n"
                            "    SERIES_PREFIX = 'own'\n"
                            "    async def gather_state(self, context): return {'step': 5, 'devices': {'west': {}}}\n"
                            "    async def gather_observations(self, context):\n"
                            "        return [Observation(*each, raw='') for each in json.load(open('state.json'))]\n"
                            "    def passes_comparison(self, *, parameters, observation, prior, context):\n"
                            "        return prior.value <= observation.value <= prior['value'] + parameters['step']\n");
        bench.options.outputFolder = bench.path("out");
        bench.plan({"T=job.py@west,east"});
        bench.learn();
        const QList<std::pair<QByteArray, QString>> readings{
            {"[['west', 'a', 1], ['west', 'b', 1]]", "T:not_applicable"},
            {"[['west', 'a', 6], ['west', 'b', 1]]", "T:passed"},
            {"[['west', 'a', 12], ['west', 'b', 1]]", "VALUE_MISMATCH west: a went from 6 to 12"},
            {"[['west', 'a', 12], ['west', 'b', null]]", "The series b has disappeared"},
            {"[]", "MISSING_CURRENT_STATE west"},
            {"[['east', 'a', 1]]", "MISSING_LEARNED_BASELINE east"}};
        for (const auto &[state, outcome] : readings) {
            setState(state);
            const PlanResult run = bench.run();
            VERIFY_CONTAINS(statuses(run) + messages(run), outcome);
        }
    }

    /// Last, since the lab takes long to settle after it.
    void aJobCallsAControllerWithTheTestbedsCredential()
    {
        const LinkController controller(bench);
        bench.plan({"DOWN=jobs/change_link_down.py@controller"});
        VERIFY_STATUSES(bench.learn(), "DOWN:passed");
        bench.choose("DOWN", {"controller:eth2"});

        bench.options.isDryRun = true;
        VERIFY_CONTAINS(messages(bench.run()), "opens a connection");
        QCOMPARE(controller.stateOf("eth2"), "up");
        bench.options.isDryRun = false;
        VERIFY_STATUSES(bench.run(), "DOWN:blocked");
        QCOMPARE(controller.stateOf("eth2"), "up");
        bench.person.says = true;
        VERIFY_STATUSES(bench.run(), "DOWN:passed");
        bench.person.says = false;
        QCOMPARE(controller.stateOf("eth1") + ' ' + controller.stateOf("eth2"), "up down");

        // Through the broker, the same call needs approval, which does not count against the time limit.
        const QByteArray up = jobText(
            {"assert (device.metadata, device.connections) == ({'rack': [4]}, {})",
             "api, controller = c.broker.for_protocol('https'), c.testbed.devices['controller']",
             "try: await api.get(controller, '/nothing', params={'a': 'b c'})",
             "except BrokerError as error: passed(error)",
             "passed((await api.edit(controller, {'state': 'up'}, path='/links/eth2', method='PUT')).structured)"});
        VERIFY_STATUSES(bench.runOne(up), "T:blocked");
        QCOMPARE(controller.stateOf("eth2"), "down");
        bench.person.says = true;
        const PlanResult run = bench.runOne(up);
        VERIFY_STATUSES(run, "T:passed");
        VERIFY_CONTAINS(messages(run), "GET /nothing?a=b+c: The command was rejected: HTTP 404");
        VERIFY_CONTAINS(bench.person.asked.last(), "PUT /links/eth2");
        QCOMPARE(controller.stateOf("eth2"), "up");
    }
};

QTEST_GUILESS_MAIN(PythonJobsTest)
#include "tst_python_jobs.moc"
