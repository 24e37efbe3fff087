#include "control/Workers.h"
#include "control/console/CommandGrammar.h"
#include "control/console/Console.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>

#include <atomic>

using namespace labgate;

class ControlTest : public QObject
{
    Q_OBJECT

private slots:
    void theGrammarOffersTheNextWord_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("lastWords");
        QTest::newRow("start") << "sh" << "show";
        QTest::newRow("optional") << "show " << "bgp ip";
        QTest::newRow("after a value") << "show ip route vrf blue " << "json";
        QTest::newRow("choice") << "show bgp neighbors 10.0.0.1 " << "received routes";
        QTest::newRow("not an address") << "show bgp neighbors x " << "";
        QTest::newRow("any order") << "show bgp summary terse " << "failed terse";
        QTest::newRow("unknown") << "show frob " << "";
    }

    void theGrammarOffersTheNextWord()
    {
        QFETCH(QString, typed);
        QFETCH(QString, lastWords);
        const CommandGrammar grammar({"show ip route [vrf NAME$name] [json]$uj",
                                      "show [ip] bgp summary [{failed|terse}]",
                                      "show bgp neighbors <A.B.C.D|X:X::X:X> <routes|received prefix-filter>"});
        QStringList words;
        for (const QString &line : grammar.completions(typed)) {
            QVERIFY(line.startsWith(typed));
            words << line.section(' ', -1);
        }
        QCOMPARE(words.join(' '), lastWords);
    }

    void anyNotationGivesOnlyLinesThatContinueTheTypedOne()
    {
        QRandomGenerator random(7);
        const QStringList pieces{"[", "]", "<", ">", "{", "}", "|", " ", " ", "a", "b", "NAME", "$x", "!"};
        for (int round = 0; round < 2000; ++round) {
            QString command;
            for (int length = random.bounded(16); length > 0; --length)
                command += pieces[random.bounded(pieces.size())];
            for (const QString &line : CommandGrammar({command}).completions("a "))
                QVERIFY2(line.startsWith("a ") && line.size() > 2, qPrintable(command));
        }
    }

    void onlyWhatReadsPassesWithoutObjection()
    {
        const Node router{.type = NodeType::Frr};
        QCOMPARE(consoleCommand(" show ip route ", router).text, R"(vtysh -c "show ip route")");
        for (const QString &reads : QStringList{"show ip route", "SHOW version", "ip -j route"})
            QCOMPARE(consoleCommand(reads, router).objection, "");
        for (const QString &changes : QStringList{"clear bgp *", "ip link del eth1", "ls"})
            QVERIFY2(!consoleCommand(changes, router).objection.isEmpty(), qPrintable(changes));
        const QString quoted = "show version\" -c \"configure terminal";
        QCOMPARE(*splitCommand(consoleCommand(quoted, router).text), QStringList({"vtysh", "-c", quoted}));
    }

    void eventsAndResultsArriveInOrderAndAFloodWaits()
    {
        constexpr int chunks = 100;
        Workers workers;
        std::atomic<int> posted = 0;
        int arrived = 0;
        int mostAhead = 0;
        int arrivedAtEnd = -1;
        connect(&workers.events(), &EventQueue::arrived, this, [&](const Event &event) {
            QCOMPARE(std::get<event::OutputArrived>(event).node.toInt(), arrived++);
            mostAhead = std::max(mostAhead, posted - arrived);
        });
        workers.start(
            Lane::Runs,
            [&, context = workers.context({})] {
                for (; posted < chunks; ++posted)
                    context.report(event::OutputArrived{QString::number(posted), QByteArray(1 << 20, 'x')});
                return true;
            },
            this, [&](bool) { arrivedAtEnd = arrived; });
        QTRY_COMPARE(arrivedAtEnd, chunks);
        QVERIFY(mostAhead <= 10);
    }

    void endingReleasesAWorkerThatWaitsForRoom()
    {
        std::atomic<int> posted = 0;
        {
            Workers workers;
            workers.start(Lane::Runs, [&, context = workers.context({})] {
                for (; posted < 50; ++posted)
                    context.report(event::OutputArrived{{}, QByteArray(1 << 20, 'x')});
            });
        }
        QCOMPARE(posted, 50);
    }

    void aRunWaitsForEarlierChanges()
    {
        std::atomic<bool> isChanged = false;
        std::atomic<bool> sawChange = false;
        {
            Workers workers;
            workers.start(Lane::Changes, [&] {
                QTest::qSleep(50);
                isChanged = true;
            });
            workers.start(Lane::Runs, [&] { sawChange = isChanged.load(); });
        }
        QVERIFY(sawChange);
    }
};

QTEST_GUILESS_MAIN(ControlTest)
#include "tst_control.moc"
