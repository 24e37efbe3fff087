#include "checks/JsonPath.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>

using namespace labgate;

class JsonPathsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPathSurvivesBeingOneLine()
    {
        QRandomGenerator random(21);
        const QStringList pieces{"a", "7", ".", "\"", "\\", "[", "]", " ", "-", "ä", ":", "/", "true", "\n"};
        for (int round = 0; round < 2000; ++round) {
            JsonArray steps;
            for (int left = random.bounded(1, 5); left > 0; --left) {
                QString key;
                for (int length = random.bounded(4); length > 0; --length)
                    key += pieces[random.bounded(int(pieces.size()))];
                steps.push_back(random.bounded(4) == 0 ? Json(random.bounded(-3, 30)) : json(key));
            }
            const QString line = jsonPathText(YamlNode::fromJson(steps));
            const auto read = parseJsonPath(line);
            QVERIFY2(read && read->toJson() == Json(steps), qPrintable(line));
        }
    }

    void aPathThatBreaksOffIsRefused()
    {
        for (const QString &line : QStringList{"a.", "a..b", "a.\"b", "a[", "a[x]", "a[0]b", "\"\\q\""})
            QVERIFY2(!parseJsonPath(line), qPrintable(line));
    }

    void completesOneStepAtATime()
    {
        const Json output =
            *parseJson(R"({"peers": {"10.0.0.1": {"state": "Up", "hops": [{"ip": 1}, 2]}}, "peerCount": 1, "as": 2})");
        const auto offers = [&](const QString &typed) { return jsonPathCompletions(output, typed).join(' '); };
        QCOMPARE(offers(""), "peers peerCount as");
        QCOMPARE(offers("PEER"), "peers peerCount");
        QCOMPARE(offers("peers"), "peers.\"10.0.0.1\"");
        QCOMPARE(offers("peers.10.0"), "peers.\"10.0.0.1\"");
        QCOMPARE(offers("peers.\"10.0.0.1\".st"), "peers.\"10.0.0.1\".state");
        QCOMPARE(offers("peers.\"10.0.0.1\".hops["), "peers.\"10.0.0.1\".hops[0] peers.\"10.0.0.1\".hops[1]");
        QCOMPARE(offers("nothing."), "");
    }
};

QTEST_GUILESS_MAIN(JsonPathsTest)
#include "tst_json_paths.moc"
