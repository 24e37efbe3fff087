#include "device/testbed/Testbed.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::test;

namespace {

const QString sample = R"(name: Harbour lab
credentials:
  default: {username: "${LAB_USER:-netops}", password: "${LAB_PASSWORD}"}
  api: {token: abc}
devices:
  edge-1:
    os: iosxe
    groups: [edge]
    metadata: {rack: {row: 4}}
    credentials:
      api: {username: own}
    connections:
      old: {protocol: http, host: a.example.invalid}
      cli: {protocol: SSH, host: 192.0.2.11, port: "${PORT}", options: {timeout_ops: 45, auth_secondary: up}}
      new: {protocol: https, host: b.example.invalid, credential: api}
)";

QProcessEnvironment environment()
{
    QProcessEnvironment variables;
    variables.insert("LAB_PASSWORD", " ${kept} ");
    variables.insert("PORT", "2222");
    variables.insert("EMPTY", "");
    variables.insert("PRIVATE", "not-for-eyes");
    return variables;
}

Testbed parsed(const QString &text)
{
    return readTestbed(text, "testbed.yaml", environment());
}

} // namespace

class TestbedTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryPart()
    {
        for (const QString &text : {sample, QChar(QChar::ByteOrderMark) + QString(sample).replace("\n", "\r\n\r\n")}) {
            const Testbed testbed = parsed(text);
            QCOMPARE(testbed.problems.format("t"), "");
            const TestbedDevice &device = *testbed.device("edge-1");
            QCOMPARE(device.values["metadata"]["rack"]["row"].integer(), 4);
            QCOMPARE(device.sshConnection()["port"].integer(), 2222);
            QCOMPARE(device.sshConnection()["timeout_ops"].integer(), 45);
            QCOMPARE(device.httpConnection()["host"].text(), "b.example.invalid");
            QVERIFY(!device.httpConnection()["port"].exists());

            const Credential login = *testbed.credential(device, device.sshConnection());
            QCOMPARE(login.values["username"].text(), "netops");
            QCOMPARE(login.secret("password"), " ${kept} ");
            QCOMPARE(login.secret("enable_password"), "up");
            const Credential own = *testbed.credential(device, device.httpConnection());
            QCOMPARE(own.id, "edge-1/api");
            QVERIFY(!own.secret("token"));
        }
    }

    void substitutesVariables()
    {
        const auto result = [](const QString &text) {
            const auto value = substituteVariables(text, environment());
            return value ? *value : QString("error");
        };
        QCOMPARE(result("a${PORT}b${EMPTY}c"), "a2222bc");
        QCOMPARE(result("${EMPTY:-x} ${UNSET:-y z} ${PORT:-1} ${UNSET:-}."), "x y z 2222 .");
        QCOMPARE(result("$${PORT} $PORT $1 $$"), "${PORT} $PORT $1 $$");
        for (const QString &bad :
             QStringList{"${UNSET}", "${}", "${9A}", "${A-b}", "${A:=b}", "${A:?b}", "${PORT", "${A:-${B}}"})
            QCOMPARE(result(bad), "error");
    }

    void namesEachMistake_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("unset") << "LAB_PASSWORD" << "UNSET"
                               << "3:56: credentials.default.password: The environment variable UNSET";
        QTest::newRow("bad value") << "${PORT}" << "${PRIVATE}" << "devices.edge-1.connections.cli.port";
        QTest::newRow("number") << "token: abc" << "token: 1234567" << "4:16: This must be text";
        QTest::newRow("list") << "token: abc" << "token: [not-for-eyes]" << "single value";
        QTest::newRow("no os") << "os: iosxe" << "os: ''" << "7:9";
        QTest::newRow("no groups") << "[edge]" << "[]" << "'groups' must not be empty";
        QTest::newRow("misspelt groups") << "groups" << "gruops" << "Did you mean 'groups'?";
        QTest::newRow("protocol") << "SSH" << "shh" << "is not one of";
        QTest::newRow("no host") << "host: 192.0.2.11, " << "" << "'host' is missing";
        QTest::newRow("option twice") << "options:" << "timeout_ops: 1, options:" << "also set outside";
        QTest::newRow("option misplaced") << "timeout_ops: 45" << "credential: x" << "belongs outside";
        QTest::newRow("no devices") << "devices:" << "devices: {}\nother:" << "'devices' must not be empty";
        QTest::newRow("not a mapping") << sample << "- a" << "must be a mapping";
    }

    void namesEachMistake()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const Diagnostics problems = parsed(QString(sample).replace(from, to)).problems;
        VERIFY_CONTAINS(problems.format("t"), message);
        QCOMPARE(problems.errorCount(), 1);
        QVERIFY(!problems.format("t").contains("not-for-eyes") && !problems.format("t").contains("1234567"));
    }

    void onlyWarnsOfUnknownKeys()
    {
        const Diagnostics problems = parsed(QString(sample).replace("groups", "rack")).problems;
        QVERIFY(!problems.hasErrors());
        VERIFY_CONTAINS(problems.format("t"), "Unknown key 'rack' has no effect.");
    }

    void damagedFilesAreRefusedOrComplete()
    {
        QRandomGenerator random(5);
        const QString pieces = ":{}[],-\n \"&*$1";
        for (int round = 0; round < 1500; ++round) {
            QString text = sample;
            text.replace(random.bounded(text.size()), random.bounded(12), pieces[random.bounded(pieces.size())]);
            const Testbed testbed = parsed(text);
            if (testbed.problems.hasErrors())
                continue;
            QVERIFY2(!testbed.devices.empty(), qPrintable(text));
            for (const TestbedDevice &device : testbed.devices) {
                QVERIFY2(!device.os().isEmpty(), qPrintable(text));
                for (const YamlEntry &connection : device.values["connections"].entries())
                    QVERIFY2(!connection.value["host"].text().isEmpty(), qPrintable(text));
            }
        }
    }

    void agreesWithTheCorpus()
    {
        NEED_CORPUS();
        int seen = 0;
        for (const QString &row : QString::fromUtf8(contentOf(corpusPath("huginn/expected.tsv"))).split('\n')) {
            const QString file = row.section('\t', 0, 0);
            if (!file.section('/', -1).startsWith("testbed"))
                continue;
            ++seen;
            QVERIFY2(bool(loadTestbed(corpusPath("huginn/" + file))) == (row.section('\t', 1, 1) == "true"),
                     qPrintable(file));
        }
        QVERIFY(seen > 0);
    }
};

QTEST_GUILESS_MAIN(TestbedTest)
#include "tst_testbed.moc"
