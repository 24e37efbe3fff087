#include "core/secrets/Masking.h"
#include "results/GateResults.h"
#include "results/History.h"
#include "results/Junit.h"
#include "support/TestFiles.h"

#include <QDir>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace labgate;

namespace {

ResultNode mixedRun()
{
    ResultNode failed{.name = "a \"b\" <c>",
                      .kind = "ping",
                      .outcome = Outcome::Failed,
                      .node = "r1",
                      .message = "one\nverdict: PASS",
                      .expected = "up",
                      .observed = "down\x01"};
    failed.evidence.push_back({"r1", "show", "]]> & \x1b[31m"});
    failed.details["observed_state"] = JsonObject{{"routes", json(QStringList(2000, "10.0.0.0/8"))}, {"prefix", "p"}};
    return {.role = ResultRole::Run,
            .name = "lab",
            .outcome = Outcome::Failed,
            .children = {{.name = "ok", .outcome = Outcome::Passed},
                         failed,
                         {.name = "broken", .outcome = Outcome::Error},
                         {.name = "skipped"}}};
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void countsErrorsAsFailedAndBoundsTheState()
    {
        const Json results = gateResults(mixedRun(), QDateTime::currentDateTimeUtc(), 1, {});
        const JsonView summary = JsonView(results)["summary"];
        QCOMPARE(QStringList({summary["total"].text(), summary["passed"].text(), summary["failed"].text(),
                              summary["not_executed"].text()}),
                 QStringList({"4", "1", "2", "1"}));
        const JsonView failed = JsonView(results)["tests"].items()[1];
        QVERIFY(failed["observed_state_truncated"].isTrue());
        const qsizetype size = compactJson(failed["observed_state"].value()).size();
        QVERIFY(size <= 8192 && size > 8100);
    }

    void theChecksumCoversVerdictsButNotTimes()
    {
        ResultNode run = mixedRun();
        const auto checksum = [&](qint64 start) {
            const Json stored =
                *parseJson(canonicalJson(gateResults(run, QDateTime::fromMSecsSinceEpoch(start), 1, {})));
            return JsonView(stored)["tamper_check"]["digest"].text() == resultsChecksum(stored)
                       ? resultsChecksum(stored)
                       : QString();
        };
        const QString first = checksum(1);
        QCOMPARE(first.size(), 64);
        run.children[0].duration = Milliseconds(99);
        QCOMPARE(checksum(5000), first);
        run.children[1].outcome = Outcome::Passed;
        QVERIFY(checksum(1) != first);
    }

    void theSummaryKeepsItsLayoutWhateverAMessageHolds()
    {
        const Json results = gateResults(mixedRun(), QDateTime::currentDateTimeUtc(), 1, {});
        const QStringList lines = gateSummary(results).split('\n');
        QCOMPARE(lines.mid(0, 10),
                 QStringList({"=== CI SUMMARY ===", "verdict: FAIL", "failed_tests: [\"a \\\"b\\\" <c>\", \"broken\"]",
                              "failed_scenarios: []", "artifact_root: labs/clab-lab/", "",
                              "=== AUTHORITATIVE TEST VERDICT ===", "verdict: FAIL",
                              "scope: topology=lab tests=all scenarios=none", ""}));
        QVERIFY(!lines.contains("verdict: PASS"));
    }

    void junitIsWellFormedAndKeepsOutcomesApart()
    {
        ResultNode run = mixedRun();
        run.kind = "settle";
        QXmlStreamReader xml(junitReport(run, QDateTime::currentDateTimeUtc()));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(elements.join(' '),
                 "testsuites testsuite testcase testcase failure testcase error testcase skipped testcase error");
    }

    void theHistoryGivesBackWhatItWasGiven()
    {
        const QTemporaryDir folder;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        VERIFY_OK(recordRun(folder.path(), RunKind::Gate, {.name = "older"}, now.addSecs(-5), {}));
        VERIFY_OK(recordRun(folder.path(), RunKind::Gate, mixedRun(), now, {{"artifacts/a.txt", "a"}}));
        const auto entries = listHistory(folder.path());
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(loadRun(entries[0])->tally().bad(), 2);
        QCOMPARE(test::contentOf(entries[0].folder + "/artifacts/a.txt"), "a");
        QVERIFY(resultToJson(*loadRun(entries[0])) == resultToJson(mixedRun()));
    }

    void publishingReplacesARunAndKeepsTheUsersFiles()
    {
        const QTemporaryDir work;
        const QString folder = resultFolder(work.path(), "lab");
        VERIFY_OK(publishResults(folder, {{"results.json", "1"}, {"artifacts/old", "1"}}));
        test::putFile(folder + "/notes.txt", "mine");
        VERIFY_OK(publishResults(folder, {{"results.json", "2"}}));
        QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"notes.txt", "results.json"}));
        QCOMPARE(test::contentOf(folder + "/results.json"), "2");
        QCOMPARE(QDir(work.filePath("labs")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"clab-lab"});
    }

    void noFieldOfAResultEscapesMasking()
    {
        const QString url = "See https://bob:hunter2@wiki.invalid/";
        const QDateTime now = QDateTime::currentDateTimeUtc();
        ResultNode run = mixedRun();
        run.name = url;
        run.details["new_field"] = JsonArray{"snmp-server community hunter2 RO"};
        const Json results = gateResults(run, now, 1, {{"intent", json(url)}});
        QVERIFY(!compactJson(results).contains("hunter2"));
        QCOMPARE(JsonView(results)["tamper_check"]["digest"].text(), resultsChecksum(results));

        const QTemporaryDir folder;
        const auto entry = recordRun(folder.path(), RunKind::Gate, run, now, {});
        VERIFY_OK(entry);
        QVERIFY(!entry->folder.contains("hunter2") &&
                !test::contentOf(entry->folder + "/entry.json").contains("hunter2"));
        QVERIFY(!test::contentOf(entry->folder + "/run.json").contains("hunter2"));
    }

    void whatIsReadAgainSurvivesMasking()
    {
        registerSecret("fail");
        registerSecret("failed");
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const JsonObject selection{{"summary", JsonObject{{"filtered_by_name", "bgp password set"}}}};
        const Json results = gateResults(mixedRun(), now, 1, selection);
        QCOMPARE(JsonView(results)["result"].text(), "fail");
        QCOMPARE(JsonView(results)["summary"]["filtered_by_name"].text(), "bgp password set");
        const QTemporaryDir folder;
        QCOMPARE(loadRun(*recordRun(folder.path(), RunKind::Gate, mixedRun(), now, {}))->outcome, Outcome::Failed);
    }
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "tst_results.moc"
