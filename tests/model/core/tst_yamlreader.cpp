#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace labgate;

namespace {

QString problemsOf(const QString &text)
{
    Diagnostics problems;
    parseYaml(text, problems);
    return problems.format("f");
}

YamlNode parsed(const QString &text)
{
    Diagnostics problems;
    YamlNode root = parseYaml(text, problems);
    return problems.hasErrors() ? YamlNode() : root;
}

QString randomText(QRandomGenerator &random)
{
    static const QStringList pieces{"a", "on", "No", "null", "~",  "1",    "010",        "1.5", "65000:10", ":",
                                    " ", "#",  "'",  "\"",   "\\", "\n",   "\t",         "-",   "[",        "}",
                                    ",", "*",  "&",  "é",    "😀", "\x01", "10.0.0.1/8", "<<",  "\r"};
    QString text;
    for (int count = random.bounded(4); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

Json randomValue(QRandomGenerator &random, int depth)
{
    const int choice = random.bounded(depth > 3 ? 5 : 8);
    if (choice < 5)
        return std::array{json(randomText(random)), Json(qint64(random.generate64())), Json(depth % 2 == 0), Json(),
                          Json(random.bounded(99) / 8.0)}[size_t(choice)];
    JsonArray array;
    JsonObject object;
    for (int count = random.bounded(4); count > 0; --count) {
        array.push_back(randomValue(random, depth + 1));
        object[randomText(random).toStdString()] = array.back();
    }
    return choice == 5 ? Json(array) : Json(object);
}

} // namespace

class YamlReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsScalarsAsWritten()
    {
        const YamlNode root = parsed("on: 65000:10\nquoted: '1'\nflag: yes\nbig: 9007199254740993\noctal: 010\n");
        QCOMPARE(compactJson(root.toJson()),
                 R"({"on":"65000:10","quoted":"1","flag":true,"big":9007199254740993,"octal":"010"})");
    }

    void spansIndexTheText()
    {
        const QString text = QChar(QChar::ByteOrderMark) + QString("a: 😀é\r\nb:\r\n  - [x, 'y']  # note\r\n");
        const SourceSpan span = parsed(text)["b"].items()[0].items()[1].span();
        QCOMPARE(text.mid(span.begin, span.end - span.begin), "'y'");
        QCOMPARE(span.line, 3);
        QCOMPARE(span.column, 9);
    }

    void mergesWithOwnKeysFirst()
    {
        const YamlNode root = parsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\n");
        QCOMPARE(compactJson(root["c"].toJson()), R"({"x":3,"y":1,"z":2})");
    }

    void namesTheCauseAndPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("repeated key") << "a: 1\nb: 2\na: 3\n" << "f:3:1: The key 'a' is already given in line 1";
        QTest::newRow("tab") << "a:\n\tb: 1\n" << "f:2:1: Not valid YAML: a tab";
        QTest::newRow("no-break space") << "a:\u00a01\nb: 2\n" << "line 1 has a no-break space";
        QTest::newRow("two documents") << "a: 1\n---\nb: 2\n" << "f:3:1: A second YAML document";
        QTest::newRow("alias to itself") << "a: &a [*a]\n" << "f:1:8: No anchor";
        QTest::newRow("control character") << "a: 1\nb: \x01\n" << "f:2:4: Not valid YAML";
        QTest::newRow("deep") << QString("[").repeated(100'000) << "limit of 100 levels";
        QString bomb = "k0: &k0 [x, x, x, x, x, x, x, x, x, x]\n";
        QString chain = "k0: &k0 [x]\n";
        for (int i = 1; i < 120; ++i) {
            bomb += QString("k%1: &k%1 [%2]\n").arg(i).arg(QString("*k%1,").arg(i - 1).repeated(10));
            chain += QString("k%1: &k%1 [*k%2]\n").arg(i).arg(i - 1);
        }
        QTest::newRow("alias bomb") << bomb << "counting what aliases repeat";
        QTest::newRow("deep through aliases") << chain << "limit of 100 levels";
    }

    void namesTheCauseAndPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(problemsOf(text), message);
    }

    void readsBackWhateverIsWritten()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            const Json value = JsonObject{{"root", randomValue(random, 0)}};
            for (const QString &text : {blockYaml(value), flowYaml(value)})
                QVERIFY2(canonicalJson(parsed(text).toJson()) == canonicalJson(value), qPrintable(text));
        }
    }

    void quotesTextThatLooksLikeAnotherType()
    {
        const Json value = json(QStringList{"1", "on", "65000:10", "65000.100", "null", "eth1", "10.0.0.0/8"});
        QCOMPARE(flowYaml(value), R"(["1", "on", "65000:10", "65000.100", "null", eth1, 10.0.0.0/8])");
        QCOMPARE(parsed(blockYaml(value)).toJson(), value);
    }

    void writesBlocksWithListsOfScalarsOnOneLine()
    {
        const Json value =
            *parseJson(R"({"a": [{"b": [1, true, null], "c": {}}, []], "d": {"e": "it's \"ü\"", "f": "x\ny"}})");
        QCOMPARE(blockYaml(value),
                 "a:\n  - b: [1, true, null]\n    c: {}\n  - []\nd:\n  e: 'it''s \"ü\"'\n  f: \"x\\ny\"\n");
    }

    void refusesFilesThatAreNotTextOrTooLarge()
    {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("latin1"), "a: 1\nb: caf\xe9\n");
        VERIFY_CONTAINS(readText(folder.filePath("latin1")).error().message, "latin1:2: This is not UTF-8");
        VERIFY_CONTAINS(readText("/dev/zero").error().message, "limit of 32 MB");
        VERIFY_CONTAINS(readText(folder.path()).error().message, "Cannot read");
    }
};

QTEST_GUILESS_MAIN(YamlReaderTest)
#include "tst_yamlreader.moc"
