#include "support/cli/BusyCores.h"
#include "support/cli/Project.h"

#include <deque>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Most of a run is waiting for protocol timers, so several go at once.
constexpr size_t runsAtOnce = 6;

std::vector<QStringList> rowsOf(const QString &table)
{
    std::vector<QStringList> rows;
    for (const QString &line :
         QString::fromUtf8(contentOf(corpusPath("cassian/" + table))).split('\n', Qt::SkipEmptyParts).mid(1))
        rows.push_back(line.split('\t'));
    return rows;
}

struct Expectation {
    QStringList arguments;
    int exitCode;
    std::unique_ptr<QProcess> process;
};

} // namespace

class CorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        NEED_CORPUS();
        for (const QString &folder : QStringList{"run", "invalid", "candidates"})
            m_project.copy(corpusPath("cassian/" + folder));
    }

    void everyRowGivesItsExitCode_data()
    {
        // Real time takes minutes for each row, so tests/soak/fast-forward compares with it.
        QTest::addColumn<QStringList>("speed");
        QTest::newRow("the default speed") << QStringList();
        QTest::newRow("a chosen speed on busy cores") << QStringList{"--speed", "20"};
    }

    void everyRowGivesItsExitCode()
    {
        QFETCH(QStringList, speed);
        const auto spinners = speed.isEmpty() ? std::vector<std::jthread>() : occupyCores();
        std::deque<Expectation> waiting;
        for (const QStringList &row : rowsOf("expected-with-flags.tsv"))
            waiting.push_back({QStringList{"test", row[0]} + speed + row[1].split(' '), row[2].toInt()});
        for (const QStringList &row : rowsOf("expected.tsv")) {
            waiting.push_back({{"validate", row[0]}, row[1].toInt()});
            waiting.push_back({QStringList{"test", row[0]} + speed, row[2].toInt()});
        }
        QVERIFY(waiting.size() > 100);

        QStringList wrong;
        std::vector<Expectation> running;
        while (!waiting.empty() || !running.empty()) {
            for (; !waiting.empty() && running.size() < runsAtOnce; waiting.pop_front()) {
                waiting.front().process = m_project.start(waiting.front().arguments);
                running.push_back(std::move(waiting.front()));
            }
            std::erase_if(running, [&](const Expectation &run) {
                if (!run.process->waitForFinished(5) && run.process->state() != QProcess::NotRunning)
                    return false;
                // A lab that fails to boot or settle exits with 1 too, but is not what any row expects.
                const Finished finished = Project::finish(*run.process);
                if (finished.exitCode != run.exitCode || finished.errors.contains("The lab "))
                    wrong << run.arguments.join(' ') + ": " + finished.all();
                return true;
            });
        }
        QCOMPARE(wrong.join('\n'), "");
    }

    void negativeTestsPassAndFailAsNamed()
    {
        int seen = 0;
        for (const QStringList &row : rowsOf("expected.tsv")) {
            if (!row[0].endsWith("_expect_fail.yaml"))
                continue;
            const Json results = *parseJson(m_project.run({"test", row[0], "--keep-going", "--json"}).output.toUtf8());
            for (const JsonView test : JsonView(results)["tests"].items()) {
                // Cassian Gate passes this one, although nothing in its lab has the neighbour.
                const bool namesNothing = test["name"].text().contains("unconfigured_peer");
                QCOMPARE(test["verdict"].text(),
                         test["name"].text().startsWith("q3_") && !namesNothing ? QString("pass") : QString("fail"));
                QCOMPARE(test["observed_state"]["eval_error"].exists(), namesNothing);
                ++seen;
            }
        }
        QVERIFY(seen >= 10);
    }

    void theSpecsWorkedExamplePasses()
    {
        const QString spec = QString::fromUtf8(contentOf(corpusPath("../spec/topology.md")));
        m_project.put("worked.yaml", spec.section("## 15.", 1).section("```yaml\n", 1).section("```", 0, 0).toUtf8());
        VERIFY_EXIT(m_project.run({"test", "worked.yaml"}), 0);
        const bool hasNetem = m_project.run({"doctor"}).output.contains("✔ netem");
        const Finished scenario = m_project.run({"test", "worked.yaml", "--all-scenarios"});
        VERIFY_EXIT(scenario, hasNetem ? 0 : 2);
        QCOMPARE(scenario.errors.contains("Step 7 (latency edge core 20): This kernel lacks the netem queue"),
                 !hasNetem);
    }

private:
    Project m_project;
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "tst_corpus.moc"
