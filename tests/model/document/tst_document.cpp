#include "OpenDocument.h"
#include "document/DocumentSelection.h"
#include "document/Recovery.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QStringEncoder>

using namespace labgate;
using namespace labgate::test;

namespace {

DocumentChange setAsn(int asn, const QString &mergeKey = {})
{
    return {.description = "Set", .edits = {YamlEdit::set({"nodes", 0, "asn"}, asn)}, .mergeKey = mergeKey};
}

QStringList filesIn(const QTemporaryDir &folder)
{
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        names << QDir(folder.path()).relativeFilePath(files.next());
    names.sort();
    return names;
}

} // namespace

class TestDocument : public QObject
{
    Q_OBJECT

private slots:
    void aUtf16FileIsEditedInItsOwnEncoding()
    {
        const auto fileWith = [](int asn) -> QByteArray {
            const QString text =
                QStringLiteral("\uFEFF# Troms\u00F8\r\nname: t\r\nnodes:\r\n"
                               "  - {name: r1, type: frr, asn: %1, router_id: 10.0.0.1}\r\nlinks: []\r\n");
            return QStringEncoder(QStringConverter::Utf16LE)(text.arg(asn));
        };
        OpenDocument open;
        const QString path = open.folder.filePath("windows.yaml");
        putFile(path, fileWith(1));
        VERIFY_OK(open.document.open(path));
        QCOMPARE(open.errors(), QString());
        VERIFY_OK(open.document.apply(setAsn(65002)));
        VERIFY_OK(open.document.save());
        QCOMPARE(contentOf(path), fileWith(65002));
        QVERIFY(!open.document.isChangedOnDisk());
    }

    void openingWritesNothing()
    {
        OpenDocument open;
        QCOMPARE(open.errors(), QString());
        open.document.adoptPositions({{"r1", {1, 2}}});
        open.document.close();
        QCOMPARE(filesIn(open.folder), QStringList{"topology.yaml"});
        QCOMPARE(filesIn(open.state), QStringList());
    }

    void failedOpenKeepsThePresentFile()
    {
        OpenDocument open;
        VERIFY_OK(open.document.apply(setAsn(1)));
        QVERIFY(!open.document.open(open.folder.filePath("absent.yaml")));
        QVERIFY(open.document.isModified());
    }

    void savesOnlyWhatChanged()
    {
        OpenDocument open(forWindows(smallLab));
        VERIFY_OK(open.document.apply(setAsn(7)));
        VERIFY_OK(open.document.save());
        QCOMPARE(contentOf(open.path), forWindows(smallLab).replace("asn: 65001", "asn: 7").toUtf8());
        QVERIFY(!open.document.isModified());
        open.undoAll();
        QVERIFY(open.document.isModified());
    }

    void typingAndFormsShareOneStack()
    {
        OpenDocument open;
        for (const int offset : {2, 3, 4})
            open.document.editText(offset, 0, "x");
        for (const int asn : {6, 65, 650})
            VERIFY_OK(open.document.apply(setAsn(asn, "asn")));
        VERIFY_OK(open.document.apply(setAsn(650)));
        QCOMPARE(open.document.undoStack()->count(), 2);
        open.document.undoStack()->undo();
        QCOMPARE(open.document.text(), QString(smallLab).insert(2, "xxx"));
        open.document.undoStack()->undo();
        QCOMPARE(open.document.text(), smallLab);
        open.document.undoStack()->setIndex(2);
        QCOMPARE(open.document.file().topology.node("r1")->values["asn"].text(), "650");
    }

    void keepsTheLastGoodFileAndTheSelection()
    {
        OpenDocument open;
        open.document.select({.nodes = {"r1"}, .links = {2}});
        QSignalSpy changed(&open.document, &TopologyDocument::changed);
        open.document.editText(0, 0, "[");
        QVERIFY(!open.document.isParsed());
        QVERIFY(changed.wait());
        QCOMPARE(open.document.lastGoodFile().topology.nodes.size(), 4U);
        QCOMPARE(open.document.selection().nodes, QStringList{"r1"});
        QVERIFY(!open.document.apply(setAsn(1)));

        open.undoAll();
        VERIFY_OK(open.document.apply(DocumentChange{"Cut", {YamlEdit::remove({"links", 0})}}));
        QCOMPARE(open.document.selection().links, QList<size_t>{1});
    }

    void findsWhatIsWrittenAtAnOffset()
    {
        OpenDocument open;
        const auto at = [&](const QString &text) {
            return selectionAt(open.document.file(), int(smallLab.indexOf(text)));
        };
        QVERIFY(at("  - name: r2") == DocumentSelection{.nodes = {"r2"}});
        QVERIFY(at("the first router") == DocumentSelection{.nodes = {"r1"}});
        QVERIFY(at("r2:eth2") == DocumentSelection{.links = {2}});
        QVERIFY(at("10.0.0.3") == DocumentSelection{.check = "peer_up"});
        QVERIFY(at("run: reach") == (DocumentSelection{.scenario = "cut", .step = 1}));
        QVERIFY(at("links:") == DocumentSelection());
    }

    void reloadsAFileThatChangedOnDisk()
    {
        OpenDocument open;
        for (const QString &name : QStringList{"first", "second"}) {
            QFile::remove(open.path);
            putFile(open.path, QString(smallLab).replace("name: small", "name: " + name).toUtf8());
            QTRY_COMPARE(open.document.file().topology.name, name);
            QVERIFY(!open.document.isModified());
        }
    }

    void neverOverwritesSomeoneElsesChangeUnasked()
    {
        OpenDocument open;
        QSignalSpy noticed(&open.document, &TopologyDocument::changedOnDisk);
        VERIFY_OK(open.document.apply(setAsn(7)));
        const QString mine = open.document.text();
        putFile(open.path, "name: theirs\n");
        QVERIFY(!open.document.save());
        QVERIFY(noticed.wait());
        QCOMPARE(contentOf(open.path), "name: theirs\n");

        VERIFY_OK(open.document.reload());
        open.document.undoStack()->undo();
        QCOMPARE(open.document.text(), mine);
        putFile(open.path, "name: again\n");
        VERIFY_OK(open.document.save(TopologyDocument::Overwrite::Allow));
        QCOMPARE(contentOf(open.path), mine.toUtf8());
    }

    void aRemovedFileCountsAsUnsaved()
    {
        OpenDocument open;
        QFile::remove(open.path);
        QTRY_VERIFY(open.document.isModified());
        VERIFY_OK(open.document.save());
        QCOMPARE(contentOf(open.path), smallLab.toUtf8());
    }

    void followsAConfigFile()
    {
        OpenDocument open("name: x\nnodes: [{name: r1, type: frr, config: r1.conf}]\nlinks: []\n");
        QVERIFY(!open.errors().isEmpty());
        putFile(open.folder.filePath("r1.conf"), "hostname one\n");
        QTRY_COMPARE(open.errors(), QString());
        putFile(open.folder.filePath("r1.conf"), "hostname two\n");
        QTRY_VERIFY(open.document.file().topology.nodes[0].config->text.contains("two"));
    }

    void unsavedTextSurvivesACrash()
    {
        OpenDocument open(forWindows(smallLab));
        VERIFY_OK(open.document.apply(setAsn(7)));
        QTRY_COMPARE(Recovery(open.state.path()).paths(), QStringList{open.path});

        // The first document is still open, as it would be at a crash.
        TopologyDocument next(allKinds(), open.state.path());
        for (int time = 0; time < 2; ++time) {
            next.close();
            VERIFY_OK(next.open(open.folder.path()));
            QVERIFY(next.hasRecovery());
        }
        next.recover();
        QCOMPARE(next.text(), open.document.text());
        VERIFY_OK(next.save());
        QCOMPARE(filesIn(open.state), QStringList());
    }

    void closingDropsUnsavedText()
    {
        OpenDocument open;
        VERIFY_OK(open.document.apply(setAsn(7)));
        QTRY_COMPARE(filesIn(open.state).size(), 1);
        open.document.close();
        QCOMPARE(filesIn(open.state), QStringList());
    }

    void positionsAreUndoneAndKept()
    {
        OpenDocument open;
        open.document.adoptPositions({{"r1", {0, 0}}, {"r2", {5, 5}}, {"gone", {1, 1}}});
        VERIFY_OK(open.document.apply(DocumentChange{"Move", {}, {{"r1", {10, -20}}}}));
        QVERIFY(!open.document.isModified());
        open.undoAll();
        QCOMPARE(open.document.positions()["r1"], QPointF(0, 0));
        open.document.undoStack()->redo();
        VERIFY_OK(open.document.open(open.path));
        QCOMPARE(open.document.positions(), (NodePositions{{"r1", {10, -20}}, {"r2", {5, 5}}}));
    }

    void leavesPositionsOfALaterVersionAlone()
    {
        OpenDocument open;
        const QString store = open.folder.filePath(".labgate/positions/topology.yaml.json");
        putFile(store, R"({"version": 2})");
        QSignalSpy warned(&open.document, &TopologyDocument::warned);
        VERIFY_OK(open.document.open(open.path));
        VERIFY_OK(open.document.apply(DocumentChange{"Move", {}, {{"r1", {10, 20}}}}));
        open.document.close();
        QCOMPARE(warned.size(), 1);
        QCOMPARE(contentOf(store), R"({"version": 2})");
    }

    void createsAProjectButNeverOverOne()
    {
        OpenDocument open;
        QVERIFY(!open.document.createProject(open.folder.path()));
        VERIFY_OK(open.document.createProject(open.folder.filePath("my lab")));
        QCOMPARE(open.document.file().topology.name, "my_lab");
    }
};

QTEST_GUILESS_MAIN(TestDocument)
#include "tst_document.moc"
