#include "JobTexts.h"
#include "PythonBench.h"
#include "core/system/Files.h"
#include "jobs/Job.h"

using namespace labgate;
using namespace labgate::test;

namespace {

const QString gate = "G=jobs/frr/gate_description_absent.py@west";
const QByteArray passing = "context.results.add_result(ResultStatus.PASSED, 'fine')";
const QStringList jobNames{"gate_it.py", "wait_it.py", "verify_it.py"};

/// It gathers the descriptions in a reply that also names the interfaces, and passes if `isGood`.
QByteArray waiterText(const QByteArray &isGood, const QByteArray &imports = "copy", const QByteArray &first = "pass")
{
    return "import json, " + imports +
           "\nfrom huginn import *\nclass Job(LearningTestCase):\n"
           "    DESCRIPTION = 'For {{ parameters.devices.west.ticket }}'\n"
           "    async def gather_state(self, c):\n        " +
           first +
           "\n        found = json.loads((await c.broker.execute(c.targets[0], 'show interface json')).output)\n"
           "        texts = [each['description'] for each in found.values() if 'description' in each]\n"
           "        return {'devices': {'west': {'texts': texts}}}\n"
           "    async def compare_state(self, *, expected, current, context):\n"
           "        want, texts = expected['devices']['west'], current['devices']['west']['texts']\n"
           "        context.results.add_result(ResultStatus.PASSED if " +
           isGood + " else ResultStatus.FAILED, 'west')\n";
}

const QByteArray noneIsLeft = "not any(text in want['gone'] for text in texts)";

} // namespace

/// A Python job's pass counts only if it could have seen what its file lists.
class PythonAbsencesTest : public QObject
{
    Q_OBJECT

    PythonBench bench;

    PlanResult await(const QByteArray &devices, const QByteArray &command = "show interface json")
    {
        bench.setParameters("G", "{'timeout': 0, 'command': '" + command + "', 'devices': {" + devices + "}}");
        return bench.run();
    }

    /// Before the gate, a change takes away the description "link 12" of eth1.
    void planWithChange(const QString &gateTest)
    {
        bench.configure("west", "interface eth1\n description link 12");
        bench.put("change_it.py",
                  jobText({"await c.broker.edit(device, 'interface eth1\\n no description')", "passed()"}));
        bench.plan({"C=change_it.py@west", gateTest});
    }

private slots:
    void init() { bench.resetForPython(); }

    void whatAChangeTakesAwayWasSeenBeforeIt()
    {
        planWithChange(gate);
        const QByteArray right = "'west': {'absent': {'eth1': ['link 12']}}";
        VERIFY_STATUSES(await(right), "C:passed G:passed");
        bench.plan({gate});
        VERIFY_STATUSES(await(right), "G:passed");
        QDir(bench.path(".labgate")).removeRecursively();
        VERIFY_STATUSES(await(right), "G:errored");
    }

    void noSlipOpensAGate_data()
    {
        QTest::addColumn<QByteArray>("devices");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &devices, const QString &message,
                            const QByteArray &command = "show interface json") {
            QTest::newRow(name) << devices << command << message;
        };
        row("object", "'west': {'absent': {'eth1': ['link 21']}}", "misspelt: eth1 link 21.");
        row("interface", "'west': {'absent': {'eht1': ['link 12']}}", "misspelt: eht1");
        row("letter case", "'west': {'absent': {'Eth1': ['link 12']}}", "misspelt: Eth1");
        row("wrong place", "'west': {'absent': {'eth2': ['link 12']}}", "eth2 link 12");
        row("device", "'wset': {'absent': {'eth1': ['link 12']}}", "wset: The parameter file lists it");
        row("command", "'west': {'absent': {'eth1': ['link 12']}}", "passed without a reading", "show intreface json");
    }

    void noSlipOpensAGate()
    {
        QFETCH(QByteArray, devices);
        QFETCH(QByteArray, command);
        QFETCH(QString, message);
        bench.configure("west", "interface eth1\n description link 12");
        bench.plan({gate});
        VERIFY_STATUSES(await("'west': {'absent': {'eth1': ['link 12']}}"), "G:failed");
        const PlanResult run = await(devices, command);
        VERIFY_STATUSES(run, "G:errored");
        VERIFY_CONTAINS(messages(run), message);
    }

    void aGateThatGathersNothingIsHeldToItsReplies()
    {
        bench.put("gate_plain.py",
                  jobText({"text, = (await c.parameters.load())['devices']['west']['gone']",
                           "while text in (await c.broker.execute(device, 'show interface', use_cache=False)).output:",
                           "    await asyncio.sleep(0.1)", "passed()"}));
        planWithChange("G=gate_plain.py@west");
        VERIFY_STATUSES(await("'west': {'gone': ['link 12']}"), "C:passed G:passed");
        planWithChange("G=gate_plain.py@west");
        VERIFY_STATUSES(await("'west': {'gone': ['link 21']}"), "C:passed G:errored");
    }

    void neitherTheJobsNameNorTheFilesLayoutMatters_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QByteArray>("isGood");
        QTest::addColumn<QByteArray>("file");
        for (const QString &job : jobNames) {
            const auto row = [&](const char *name, const QByteArray &isGood, const QByteArray &file) {
                QTest::addRow("%s %s", qPrintable(job), name) << job << isGood << file;
            };
            row("own key", noneIsLeft, "{'devices': {'west': {'gone': ['NAME']}}}");
            row("mapping", noneIsLeft, "{'devices': {'west': {'gone': {'NAME': true}}}}");
            row("gathered key", "not set(want['texts']) & set(texts)", "{'devices': {'west': {'texts': ['NAME']}}}");
            row("top", "not set(expected['gone']) & set(texts)", "{'gone': ['NAME'], 'devices': {'west': {}}}");
        }
    }

    void neitherTheJobsNameNorTheFilesLayoutMatters()
    {
        QFETCH(QString, job);
        QFETCH(QByteArray, isGood);
        QFETCH(QByteArray, file);
        bench.put(job, waiterText(isGood));
        planWithChange("G=" + job + "@west");
        bench.setParameters("G", QByteArray(file).replace("NAME", "link 12"));
        VERIFY_STATUSES(bench.run(), "C:passed G:passed");
        planWithChange("G=" + job + "@west");
        bench.setParameters("G", QByteArray(file).replace("NAME", "link 21"));
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed G:errored");
        VERIFY_CONTAINS(messages(run), "misspelt: link 21.");
    }

    void noJobPassesForAMisspeltDevice()
    {
        for (const QString &job : jobNames) {
            bench.put(job, waiterText(noneIsLeft));
            bench.plan({"G=" + job + "@west"});
            const PlanResult run = await("'west': {'gone': []}, 'esat': {'gone': ['link 12']}");
            VERIFY_CONTAINS(messages(run), "esat: The parameter file lists it");
        }
    }

    void aJobThatMayActDoesNotLookAhead()
    {
        bench.put("wait_it.py", waiterText(noneIsLeft, "os", "os.mkdir('once')"));
        planWithChange("G=wait_it.py@west");
        const PlanResult run = await("'west': {'gone': ['link 12']}");
        VERIFY_STATUSES(run, "C:passed G:errored");
        VERIFY_CONTAINS(messages(run), "ARCHETYPE = \"gate\"");
    }

    void onlyHarmlessTextLooksAhead()
    {
        const QString job = "\nclass Job(TestCase):\n    pass\n";
        QVERIFY(onlyUsesBroker("import asyncio, json as j\nfrom collections.abc import Mapping" + job));
        QVERIFY(!onlyUsesBroker({}));
        for (const char *line : {"import json, requests", "from . import helper", "from helper import Base",
                                 "    import os", "if x: import os", "import re; import os", "c.broker.edit(d, 'x')",
                                 "open('f', 'w')", "asyncio.create_subprocess_exec('x')", "__import__('os')"})
            QVERIFY2(!onlyUsesBroker(QLatin1String(line) + job), line);
    }

    void aNameMustBeOneThatTheJobCompares()
    {
        bench.configure("west", "interface eth1\n description link 12");
        bench.put("wait_it.py", waiterText(noneIsLeft));
        bench.plan({"G=wait_it.py@west"});
        const PlanResult run = await("'west': {'gone': ['eth1']}");
        VERIFY_STATUSES(run, "G:errored");
        VERIFY_CONTAINS(messages(run), "never in what the job gathers: eth1.");
        bench.put("wait_it.py", waiterText("texts", "copy", "(await c.parameters.load())['devices']['west']['on']"));
        QDir(bench.path("__pycache__")).removeRecursively();
        VERIFY_STATUSES(await("'west': {'on': 'eth1'}"), "G:passed");
    }

    void onlyKeysThatTheJobUsesHoldNames_data()
    {
        QTest::addColumn<QByteArray>("isGood");
        QTest::addColumn<QString>("status");
        const auto row = [](const char *isGood, const QString &status) {
            QTest::newRow(isGood) << QByteArray(isGood) << status;
        };
        row("len(texts) >= want['min']", "passed");
        row("want['p95'] and want.get('max', 5) and expected.get('interval', 1)", "passed");
        row("want['min'] == 0 or want['tags']", "errored");
        row("want['ta' + 'gs']", "errored");
        row("not want.get('gone', [])", "errored");
        row("[each for each in want.values()]", "errored");
        row("{**want}", "errored");
        row("dict.get(want, next(iter(dict(tags=1))))", "errored");
        row("want != current", "errored");
        row("json.dumps(expected)", "errored");
        row("type(copy.deepcopy(want)) is dict", "errored");
    }

    void onlyKeysThatTheJobUsesHoldNames()
    {
        QFETCH(QByteArray, isGood);
        QFETCH(QString, status);
        bench.put("gate_it.py", waiterText(isGood + " and 'p95'"));
        bench.plan({"G=gate_it.py@west"});
        bench.setParameters("G", "{'sites': ['dc2'], 'devices': {'west': "
                                 "{'min': 0, 'p95': 1, 'ticket': 'CHG0012345', 'tags': ['dc1']}}}");
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "G:" + status);
        QCOMPARE(messages(run).contains("dc1"), status == u"errored");
    }

    void savingANameAgainIsNoSighting()
    {
        bench.put("wait_it.py", jobText({"await c.parameters.save(await c.parameters.load())", "passed()"}));
        bench.plan({"G=wait_it.py@west"});
        const PlanResult run = await("'west': {'gone': ['link 21']}");
        VERIFY_CONTAINS(messages(run), "misspelt: link 21.");
    }

    void whatWasSeenIsNotStoredInClear()
    {
        bench.put("state.json", R"({"devices": {"west": {"communities": ["s3cret"]}}})");
        bench.put("verify_it.py", learnerText({passing}));
        bench.plan({"G=verify_it.py@west"});
        VERIFY_STATUSES(bench.learn(), "G:passed");
        const auto stored = readFile(bench.path(".labgate/seen/verify_it.json"));
        QVERIFY(stored && !stored->contains("s3cret"));
    }

    void aRefusalIsNoReading()
    {
        const QByteArray read = "assert 'Idle' not in (await c.broker.execute(device, 'show bpg summary')).output";
        const PlanResult run = bench.runOne(jobText({read, "passed()"}));
        VERIFY_STATUSES(run, "T:errored");
        VERIFY_CONTAINS(messages(run), "west: The job passed without a reading. show bpg summary");
        const QByteArray excuse = "c.results.add_result(ResultStatus.NOT_APPLICABLE, 'west: no BGP')";
        VERIFY_STATUSES(bench.runOne(jobText({read, excuse, "passed()"})), "T:passed");
    }

    void aGateMayWaitForWhatIsNew()
    {
        bench.put("state.json", R"({"devices": {"west": {"peers": {"10.0.0.1": "up"}}}})");
        bench.put("gate_new.py", learnerText({"json.dump(expected, open('state.json', 'w'))", passing}));
        bench.plan({"G=gate_new.py@west"});
        VERIFY_STATUSES(await("'west': {'peers': {'10.0.0.2': 'up'}}"), "G:passed");
    }

    void aCheckMayMissOnlyWhatItHasLearned()
    {
        bench.put("state.json", R"({"devices": {"west": {"peers": ["10.0.0.1", "10.0.0.2"]}}})");
        bench.put("verify_gone.py", learnerText({"expected['devices']['west']['peers']", passing}));
        bench.plan({"G=verify_gone.py@west"});
        VERIFY_STATUSES(bench.learn(), "G:passed");
        bench.put("state.json", R"({"devices": {"west": {"peers": ["10.0.0.1"]}}})");
        VERIFY_STATUSES(await("'west': {'peers': ['10.0.0.2']}"), "G:passed");
        VERIFY_STATUSES(await("'west': {'peers': ['10.0.0.22']}"), "G:errored");
        bench.put("state.json", R"({"devices": {}})");
        VERIFY_STATUSES(await("'west': {'peers': ['10.0.0.1']}"), "G:failed");
    }
};

QTEST_GUILESS_MAIN(PythonAbsencesTest)
#include "tst_python_absences.moc"
