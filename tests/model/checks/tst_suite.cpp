#include "checks/Coverage.h"
#include "checks/gate/Candidates.h"
#include "checks/gate/Gate.h"
#include "core/yaml/YamlWriter.h"
#include "engine/AllKinds.h"
#include "support/TestFiles.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace labgate;

namespace {

const QString network =
    "name: t\nnodes: [{name: a, type: frr}, {name: b, type: frr}, {name: fw, type: nft-fw}, {name: h, type: host}]\n"
    "links: [{endpoints: ['a:e1', 'b:e1']}, {endpoints: ['b:e2', 'fw:e1']}, {endpoints: ['h:e1', 'a:e2']}]\n";

GateFile fileWith(const QString &more, const QString &path = "t.yaml")
{
    return readGateFile(network + more, path, allKinds());
}

QStringList ownTopologies()
{
    return {test::sourcePath("resources/examples/branch-office/topology.yaml"),
            test::sourcePath("tests/fixtures/protocols/topology.yaml"),
            test::sourcePath("tests/fixtures/scenarios.yaml"), test::sourcePath("tests/fixtures/invariants.yaml")};
}

} // namespace

class SuiteTest : public QObject
{
    Q_OBJECT

private slots:
    void reports_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto test = [](const char *fields, const char *message) {
            QTest::newRow(fields) << QString("tests: [{name: t, %1}]").arg(QLatin1String(fields)) << message;
        };
        const auto step = [](const char *written, const char *message) {
            QTest::newRow(written) << QString("scenarios: [{id: s, steps: [%1]}]").arg(QLatin1String(written))
                                   << message;
        };
        test(R"(kind: exec, src: a, command: 'vtysh -c "show version" -c "write"', assertion: {contains: x})",
             "'write' is not read-only");
        test(R"(kind: exec, src: a, command: "vtysh -c 'show version\nwrite'", assertion: {contains: x})",
             "line break");
        test("kind: exec, src: fw, command: nft list ruleset ; flush ruleset, assertion: {contains: x}",
             "must not hold ';'");
        test("kind: exec, src: h, command: nft list ruleset, assertion: {contains: x}",
             "not a read-only command for this node");
        test("kind: exec, src: a, command: show ip route, assertion: {contains: x}",
             "Write: vtysh -c \"show ip route\"");
        test("kind: exec, src: a, command: ip route, assertion: {contains: x}, expct: fail",
             "Unknown key 'expct'. Did you mean 'expect'?");
        test("kind: ping, src: a, dst: b, expect: maybe", "is not one of: pass, fail");
        test("kind: ping, type: ping, src: a, dst: b", "only one of the two");
        test("kind: ping, src: a, from: b, dst: b", "their values differ");
        test("kind: ping, src: a, dst: b, tags: [Big]", "A tag is made of");
        test("kind: invariant, type: route_presnt, node: a", "Did you mean 'route_present'?");
        test("kind: invariant, type: bgp_community, node: a, prefix: 1.0.0.0/8, expected: [1:1]", "needs 'match");
        test("kind: invariant, type: interface_state, node: a, interface: e9", "a has no interface e9");
        test("kind: invariant, type: path, node: a, dst: b", "needs 'through' or 'avoid'");
        test("kind: invariant, type: reachability, hosts: [a, b], reach: {a: h}", "h is not among");
        step("{wait: 3}", "must be a mapping");
        step("{run: nothing}", "There is no test 'nothing'");
        step("{fault: {link_down: {a: a, b: fw}}}", "No link joins");
        step("{fault: {link_down: {a: a, b: b, a_if: e1}}}", "both or neither");
        step("{fault: {packet_loss: {a: a, b: b, node: a, if: e1, loss: 5}}}", "Name one target");
        step("{fault: {packet_loss: {a: a, b: b, loss: 101}}}", "between 0 and 100");
        step("{fault: {daemon_stop: {node: a, daemon: zebra}}}", "is not one of");
        step("{wait_for: {type: tcp, from: a, to: b, expect: pass, timeout: 1, interval_s: 1}}", "'port' is missing");
        step("{wait_for_bgp: {node: h}}", "needs type frr");
        step("{pcap_start: {target: {node: a, iface: e1}, filter: prot icmp}}", "Not a capture filter");
    }

    void reports()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const GateFile file = fileWith(text);
        QVERIFY(file.problems.hasErrors());
        VERIFY_CONTAINS(file.problems.format("t"), message);
    }

    void someMistakesWarnAndLeaveAFlawedTest()
    {
        const GateFile file = fileWith(
            "tests:\n- {name: t1, src: a}\n- {name: t2, kind: pong, src: a}\n- {name: t3, kind: tcp, src: a, dst: b, "
            "port: web}\n"
            "- {name: t4, kind: tcp, src: a, port: 1}\n- {name: t5, kind: bgp_neighbor, src: a, neighbor: [b]}\n");
        QVERIFY(!file.problems.hasErrors());
        QCOMPARE(file.problems.sorted().size(), 5U);
        for (const Check &check : file.checks)
            QVERIFY2(!check.flaw.isEmpty(), qPrintable(check.name));
    }

    void acceptsEverySpellingThatTheFormatsDocsShow()
    {
        const GateFile file = fileWith("tests:\n- {name: t1, kind: BGP_Neighbor, node: a, to: 10.0.0.1, expect: "
                                       "down}\n- {name: t2, type: tcp, on: a, to_ip: 10.0.0.1, port: '80'}\n"
                                       "- {Name: t3, Kind: ping, from: h, to: fw, expect: pass}\n"
                                       "scenarios: [{id: s, steps: [{fault: {link_down: {endpoints: ['b:e1', "
                                       "'a:e1']}}}, {run: {include: all}}, {pcap_stop: }]}]");
        QCOMPARE(file.problems.format("t"), "");
        QCOMPARE(file.checks[1].node(), "a");
        QVERIFY(!file.checks[0].expectsPass());
        QCOMPARE(file.scenarios[0].steps.size(), 5U);
    }

    void packsComeFirstAndNameTheirOwnLines()
    {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("packs/edge.yaml"),
                      "name: edge\ntests:\n- {name: packed, kind: ping, src: a, dst: b}\n");
        test::putFile(folder.filePath("bad.yaml"), "tests:\n- {name: wrong, kind: ping, src: z, dst: b}\n");
        const GateFile file =
            fileWith("packs: [edge]\ntests: [{name: own, kind: ping, src: a, dst: b}]", folder.filePath("t.yaml"));
        QCOMPARE(file.problems.format("t"), "");
        QCOMPARE(file.checks.front().name, "packed");
        VERIFY_CONTAINS(fileWith("packs: [bad.yaml]", folder.filePath("t.yaml")).problems.format("t"),
                        "bad.yaml:2:34: src: There is no node 'z'");
    }

    void coverageListsWhatNothingNames()
    {
        const GateFile file = fileWith("tests: [{name: t, kind: bgp_neighbor, src: a, neighbor: 10.0.0.1}]");
        const Json report = coverageReport(file, allKinds());
        QCOMPARE(JsonView(report)["untouched_nodes"].texts(), QStringList({"fw", "h"}));
        QCOMPARE(JsonView(report)["untouched_links"].texts(), QStringList({"b:e2<->fw:e1", "h:e1<->a:e2"}));
    }

    void candidateFoldersHoldNothingElse()
    {
        const Topology topology = fileWith({}).topology;
        const auto refusalOf = [&](const QStringList &files, const QByteArray &content = "!\n") {
            const QTemporaryDir folder;
            for (const QString &file : files)
                test::putFile(folder.filePath(file), content);
            const auto candidates = readCandidates(folder.path(), topology);
            return candidates ? QString("accepted") : candidates.error().message;
        };
        QCOMPARE(refusalOf({"frr/a.conf", "nft/fw.ruleset"}), "accepted");
        VERIFY_CONTAINS(refusalOf({}), "missing or empty");
        VERIFY_CONTAINS(refusalOf({"frr/a.conf", "README"}), "only frr/<node>.conf");
        VERIFY_CONTAINS(refusalOf({"frr/a.txt"}), "Only <node>.conf");
        VERIFY_CONTAINS(refusalOf({"frr/fw.conf"}), "needs type frr");
        VERIFY_CONTAINS(refusalOf({"frr/a.conf"}, "\n"), "is empty");
        VERIFY_CONTAINS(refusalOf({"nft/fw.nft", "nft/fw.ruleset"}), "already a file");

        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("frr") && QFile::link("/etc/passwd", folder.filePath("frr/a.conf")));
        VERIFY_CONTAINS(readCandidates(folder.path(), topology).error().message, "leads outside");
    }

    void aFileMeansTheSameHoweverItWasSaved()
    {
        for (const QString &path : ownTopologies()) {
            const QString text = QString::fromUtf8(test::contentOf(path));
            const GateFile clean = readGateFile(text, path, allKinds());
            QVERIFY2(!clean.problems.hasErrors(), qPrintable(clean.problems.format(path)));
            for (const QString &variant :
                 {QString(text).replace("\n", "\r\n"), QString(QChar(QChar::ByteOrderMark) + text),
                  QString("---\n\n" + text + "\n\n...\n"), blockYaml(clean.resolved())})
                QCOMPARE(canonicalJson(readGateFile(variant, path, allKinds()).resolved()),
                         canonicalJson(clean.resolved()));
        }
    }

    void damagedFilesGiveProblemsOrAFileThatResolves()
    {
        QRandomGenerator random(11);
        const QStringList junk{"", "[]", "{}", "null", "x", "-1", "a", "'r1:eth1'", "{a: b}", "[[1]]"};
        static const QRegularExpression word(R"([\w./]+)");
        int valid = 0;
        for (const QString &path : ownTopologies()) {
            const QString text = QString::fromUtf8(test::contentOf(path));
            for (int round = 0; round < 300; ++round) {
                const auto hit = word.match(text, random.bounded(int(text.size())));
                const GateFile file = readGateFile(QString(text).replace(hit.capturedStart(), hit.capturedLength(),
                                                                         junk[random.bounded(int(junk.size()))]),
                                                   path, allKinds());
                const QString resolved = blockYaml(file.resolved());
                coverageOf(file);
                if (file.problems.hasErrors())
                    continue;
                ++valid;
                const GateFile again = readGateFile(resolved, path, allKinds());
                QVERIFY2(!again.problems.hasErrors(), qPrintable(again.problems.format(path)));
            }
        }
        QVERIFY(valid > 100);
    }

    void testsWhoseNamesAreMaskedAlikeAreStillCompared()
    {
        const auto results = [](const char *first, const char *second, const char *verdict) {
            return Json(JsonObject{{"tests", JsonArray{JsonObject{{"name", first}, {"verdict", verdict}},
                                                       JsonObject{{"name", second}, {"verdict", "pass"}}}}});
        };
        const Json older = results("password one", "password two", "fail");
        const Json same = results("password ********", "password ********", "fail");
        const Json mended = results("password ********", "password ********", "pass");
        QCOMPARE(verdictDifferences(older, same), QStringList());
        QCOMPARE(verdictDifferences(same, mended), QStringList{"test password ********: fail -> pass"});
    }
};

QTEST_GUILESS_MAIN(SuiteTest)
#include "tst_suite.moc"
