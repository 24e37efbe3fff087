#include "core/Regex.h"
#include "support/TestFiles.h"

using namespace labgate;

class RegexTest : public QObject
{
    Q_OBJECT

private slots:
    // The counts are those of Python's re.findall.
    void countsAsPythonDoes_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QByteArray>("subject");
        QTest::addColumn<int>("count");
        QTest::newRow("no overlap") << "aa" << QByteArray("aaaaa") << 2;
        QTest::newRow("anchors mean the whole text") << "^a" << QByteArray("a\na\n") << 1;
        QTest::newRow("inline flag") << "(?m)^a" << QByteArray("a\na\n") << 2;
        QTest::newRow("dot stops at a newline") << "a.b" << QByteArray("a\nb") << 0;
        QTest::newRow("empty matches") << "x*" << QByteArray("axb") << 4;
        QTest::newRow("\\Z is the very end") << "a\\Z" << QByteArray("a\n") << 0;
        QTest::newRow("open lower bound") << "ba{,2}c" << QByteArray("bc baac baaac") << 2;
        QTest::newRow("characters, not bytes") << "." << QByteArray("é").repeated(1000) << 1000;
        QTest::newRow("far apart") << "\\bneedle\\b"
                                   << QByteArray(QByteArray(255, ' ') + "needle" + QByteArray("é").repeated(300) + " ")
                                          .repeated(50)
                                          .replace("needle", "needle ")
                                   << 50;
        QTest::newRow("a word's middle is no start")
            << "\\bb|^b" << QByteArray("aé").repeated(500).replace("a", "ab") << 0;
        QTest::newRow("a hard stretch between easy ones")
            << "(a+)+b" << QByteArray(QByteArray(300, '.') + QByteArray(19, 'a') + "!ab.ab") << 2;
        QTest::newRow("a deep stack") << "(?:a|bc)+$" << QByteArray("abc").repeated(200'000) << 1;
        QTest::newRow("empty text") << "^$" << QByteArray() << 1;
    }

    void countsAsPythonDoes()
    {
        QFETCH(QString, pattern);
        QFETCH(QByteArray, subject);
        QFETCH(int, count);
        const auto found = findMatches(pattern, subject, 1'000'000);
        VERIFY_OK(found);
        QCOMPARE(found->count, count);
    }

    void givingUpIsAnErrorAndNotNoMatch()
    {
        const auto found = findMatches("^(a+)+$", QByteArray(60, 'a').append('!'), 1);
        QVERIFY(!found);
        VERIFY_CONTAINS(found.error().message, "gave up");
    }

    void manySlowPositionsAreAnErrorToo()
    {
        const auto found = findMatches("(a+)+$", QByteArray(21, 'a').append('!').repeated(5000), 1);
        QVERIFY(!found);
        VERIFY_CONTAINS(found.error().message, "did not finish");
    }
};

QTEST_GUILESS_MAIN(RegexTest)
#include "tst_regex.moc"
