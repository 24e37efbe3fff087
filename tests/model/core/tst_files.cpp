#include "core/json/JsonFile.h"
#include "core/system/Files.h"
#include "support/TestFiles.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace labgate;
using namespace labgate::test;

namespace {

const QString sample = QStringLiteral("\uFEFF{\"site\": \"Troms\u00F8 \U0001F310\"}\r\n");

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aMarkedFileReadsAndSavesLikeItsTwin_data()
    {
        QTest::addColumn<int>("encoding");
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QTest::newRow(QStringConverter::nameForEncoding(encoding)) << int(encoding);
    }

    void aMarkedFileReadsAndSavesLikeItsTwin()
    {
        QFETCH(int, encoding);
        const auto encoded = [&](const QString &text) -> QByteArray {
            return QStringEncoder(QStringConverter::Encoding(encoding))(text);
        };
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        putFile(path, encoded(sample));
        VERIFY_OK(readText(path));
        QCOMPARE(*readText(path), sample);
        QCOMPARE(*readFile(path), sample.toUtf8());
        QCOMPARE(compactJson(*readJsonFile(path)), compactJson(*parseJson(sample.mid(1).toUtf8())));

        const QString changed = QString(sample).replace("site", "place");
        VERIFY_OK(writeFile(path, changed.toUtf8()));
        QCOMPARE(contentOf(path), encoded(changed));
        VERIFY_OK(writeFile(path, "new"));
        QCOMPARE(contentOf(path), "new");
    }

    void halfACharacterIsAnError()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        for (const QByteArray &bytes : {QByteArray::fromHex("fffe610062"), QByteArray::fromHex("fffe3cd86100")}) {
            putFile(path, bytes);
            QVERIFY(!readText(path));
            VERIFY_CONTAINS(readText(path).error().message, "cut short or damaged");
        }
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "tst_files.moc"
