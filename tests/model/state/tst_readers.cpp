#include "device/remote/TestbedDevices.h"
#include "device/testbed/SavedOutput.h"
#include "state/DeviceState.h"
#include "support/TestFiles.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace labgate;
using namespace labgate::state;
using namespace labgate::test;

namespace {

const QByteArray ownReader = R"(version: 1
interface_names: {Gi: GigabitEthernet}
topics:
  vrfs:
    - command: show vrf
      lines: [{record: 'VRF (?<vrf>\S+)'}]
  routes:
    - command: show routes
      vrfs: default
      nothing: No routes
      ends: 'Total.*'
      words: {protocol: {S: static, B: bgp}}
      lines: &routes
        - ignore: ['Codes: .*', 'Total: (?<total>\d+)']
        - record: '(?<protocol>\w) +(?<prefix>\S+) via (?<next_hop>\S+), (?<interface>\S+)'
        - another: ' +via (?<next_hop>\S+), (?<interface>\S+)'
    - command: show routes vrf {vrf}
      nothing: No routes
      words: {protocol: {S: static, B: bgp}}
      lines: *routes
  bgp_neighbors:
    - command: show peers json
      json:
        each: 'vrfs/{vrf}'
        needs: peers
        alone: false
        then: {each: 'peers/{neighbor}', take: {state: state, remote_as: as, uptime: up}}
)";

Ask answering(const QHash<QString, QByteArray> &outputs)
{
    return [outputs](const QString &command) -> Result<Reply> {
        if (outputs.contains(command))
            return Reply{.output = outputs[command]};
        return Reply{.output = "% Invalid input", .complaint = "% Invalid input"};
    };
}

QString summaryOf(const Result<Answer> &answer)
{
    if (!answer)
        return "no answer: " + answer.error().message;
    if (!answer->unplaced.isEmpty())
        return "not understood: " + answer->unplaced.join('\n');
    return answer->records.empty() ? QString("nothing") : JsonView(answer->records.front()).text();
}

Result<Answer> routesIn(const QByteArray &output)
{
    return readState("own", {"routes", "default", AddressFamily::Ipv4}, answering({{"show routes", output}}));
}

struct Sample {
    QString platform;
    QString path;
    Json expected;

    QString command() const { return JsonView(expected)["command"].text(); }
    /// By topic. What is not understood stands in the records' place.
    JsonObject read(const QByteArray &output) const
    {
        JsonObject found;
        const Reply reply = loadProfile(platform)->judged({.output = output});
        const auto ways = waysForCommand(platform, command());
        for (const Way *way : ways ? *ways : std::vector<const Way *>()) {
            const auto answer = readReply(*way, reply, command());
            found[way->topic->name.toStdString()] =
                answer && answer->understood() ? Json(answer->records) : json(summaryOf(answer));
        }
        return found;
    }
};

std::vector<Sample> samples()
{
    std::vector<Sample> all;
    for (QDirIterator files(sourcePath("tests/model/state/samples"), {"*.expected.json"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        all.push_back(
            {path.section('/', -2, -2), QString(path).replace(".expected.json", ".txt"), *parseJson(contentOf(path))});
    }
    std::ranges::sort(all, {}, &Sample::path);
    return all;
}

} // namespace

class ReadersTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_config;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_config.path()));
        putFile(userReaderFolder() + "/own.yaml", ownReader);
        putFile(userReaderFolder() + "/broken.yaml",
                "version: 1\ntopics:\n  routes:\n    - command: x\n      lines: [{record: '(?<prefx>.*)'}]\n");
    }

    void everyVendorHasEveryTopic()
    {
        for (const QString &platform : QStringList{"ios", "iosxe", "iosxr", "nxos", "eos", "junos"}) {
            for (const Topic &topic : topics()) {
                const auto &ways = waysOf(platform, topic);
                QCOMPARE(ways ? QString() : ways.error().message, QString());
                QVERIFY2(!ways->empty(), qPrintable(platform + ' ' + topic.name));
                for (const Way &way : *ways)
                    QVERIFY2(loadProfile(platform)->checkReadOnly(way.command), qPrintable(way.command));
            }
        }
    }

    void samplesGiveTheirRecords()
    {
        QVERIFY(samples().size() > 20);
        for (const Sample &sample : samples()) {
            const QByteArray output = contentOf(sample.path);
            for (const QByteArray &saved : {output, QByteArray(output).replace("\n", "\r\n")}) {
                const Json found = sample.read(saved);
                for (const auto &[topic, records] : JsonView(sample.expected)["topics"].members())
                    QVERIFY2(JsonView(found)[topic].value() == records.value(),
                             qPrintable(sample.path + ": " + JsonView(found)[topic].text()));
            }
        }
    }

    void aStrangeAnswerIsNeverNothing()
    {
        for (const QString &platform : readerNames()) {
            for (const QString &topic : platform == u"broken" ? QStringList() : wholeTopicNames()) {
                for (const QByteArray &output :
                     QByteArrayList{"", "The supervisor is busy, try later\n", "{\"vrfs\": {\"default\""}) {
                    const auto answer =
                        readState(platform, {topic}, [&](const QString &) { return Reply{.output = output}; });
                    // Some devices print nothing where there is nothing.
                    QVERIFY2(!answer || !answer->understood() || (output.isEmpty() && answer->records.empty()),
                             qPrintable(platform + ' ' + topic + ' ' + QString::fromUtf8(output)));
                }
            }
        }
    }

    void damagedOutputGivesOnlyWholeRecords()
    {
        QRandomGenerator random(23);
        for (const Sample &sample : samples()) {
            for (int round = 0; round < 20; ++round) {
                QByteArray output = contentOf(sample.path);
                output.remove(random.bounded(output.size()), random.bounded(60));
                output.insert(random.bounded(output.size() + 1), char(random.bounded(256)));
                const Json found = sample.read(output);
                for (const auto &[topic, records] : JsonView(found).members()) {
                    for (const JsonView record : records.items()) {
                        for (const QString &field : (*topicNamed(topic))->required)
                            QVERIFY2(record[field].exists(), output.constData());
                    }
                }
            }
        }
    }

    void keepsTheThreeResultsApart()
    {
        const QByteArray table =
            "Codes: S static\nS 10.0.0.0/8 via 192.0.2.1, Gi0/1\n   via 192.0.2.5, Gi0/2\nTotal: 1\n";
        QCOMPARE(routesIn(table)->records.size(), 2);
        VERIFY_CONTAINS(summaryOf(routesIn(table)), "\"interface\":\"GigabitEthernet0/1\"");
        QCOMPARE(summaryOf(routesIn("No routes\n")), "nothing");
        VERIFY_CONTAINS(summaryOf(routesIn("")), "no answer");
        VERIFY_CONTAINS(summaryOf(routesIn("O 10.1.0.0/16 is odd\n" + table)), "not understood: show routes, line 1");
        VERIFY_CONTAINS(summaryOf(routesIn(QByteArray(table).replace("S 10", "Q 10"))), "'Q' is no value for protocol");
        VERIFY_CONTAINS(summaryOf(routesIn(QByteArray(table).replace("l: 1", "l: 2"))), "a total of 2, but lists 1");
        VERIFY_CONTAINS(summaryOf(routesIn("Codes: S static\n")), "cut short");
        QCOMPARE(readState("own", {"routes"}, answering({})).error().kind, ErrorKind::Absent);
    }

    void readsJsonOnlyInItsShape()
    {
        const auto peersIn = [](const QByteArray &output) {
            return summaryOf(readState("own", {"bgp_neighbors"}, answering({{"show peers json", output}})));
        };
        const QString peer =
            peersIn(R"({"vrfs": {"red": {"peers": {"2001:DB8::1": {"state": "idle", "as": "1.10", "up": "1d02h"}}}}})");
        for (const QString &part : QStringList{"\"2001:db8::1\"", "\"Idle\"", "65546", "93600", "\"red\""})
            QVERIFY2(peer.contains(part), qPrintable(peer));
        QCOMPARE(peersIn(R"({"vrfs": {"red": {"peers": {}}}})"), "nothing");
        VERIFY_CONTAINS(peersIn(R"({"vrfs": {"red": {"peerList": []}}})"), "not understood");
        VERIFY_CONTAINS(peersIn(R"({"tables": {}})"), "not understood");
    }

    void knowsAMisspeltVrfFromAnEmptyOne()
    {
        const Ask ask = answering(
            {{"show vrf", "VRF blue\n"}, {"show routes vrf blue", "No routes"}, {"show routes vrf bleu", "No routes"}});
        QCOMPARE(summaryOf(readState("own", {"routes", "blue", AddressFamily::Ipv4}, ask)), "nothing");
        VERIFY_CONTAINS(summaryOf(readState("own", {"routes", "bleu", AddressFamily::Ipv4}, ask)), "has no VRF 'bleu'");
        VERIFY_CONTAINS(summaryOf(readState("own", {"routes", "a | b", AddressFamily::Ipv4}, ask)), "one plain word");
    }

    void namesTheFaultOfAReader()
    {
        VERIFY_CONTAINS(summaryOf(readState("broken", {"routes"}, answering({}))), "broken.yaml:5:24");
    }

    void readsDurations()
    {
        const std::pair<QString, qint64> cases[] = {{"3d04h", 273'600},
                                                    {"00:02:10", 130},
                                                    {"1 year, 2 hours", 31'543'200},
                                                    {"P1DT2H", 93'600},
                                                    {"1w2d 03:04", 788'640}};
        for (const auto &[text, seconds] : cases)
            QCOMPARE(durationSeconds(text), seconds);
        QVERIFY(!durationSeconds("3 fortnights"));
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "tst_readers.moc"
