#include "model/document/OpenDocument.h"
#include "widgets/theme/Theme.h"
#include "widgets/yaml/CodeView.h"
#include "widgets/yaml/ShownText.h"
#include "widgets/yaml/YamlPane.h"

#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTextBlock>

using namespace labgate;
using namespace labgate::test;

namespace {

struct OpenEditor : OpenDocument {
    YamlPane pane{document};
    QPlainTextEdit *editor = pane.findChild<QPlainTextEdit *>();

    explicit OpenEditor(const QString &text = smallLab) : OpenDocument(text)
    {
        pane.resize(700, 300);
        pane.show();
    }
};

/// A letter for the tone of each character of the last line.
QString tonesOf(const QString &text)
{
    using enum theme::Tone;
    const QMap<QRgb, QChar> letters{{color(Accent).rgb(), 'k'},
                                    {color(Muted).rgb(), '.'},
                                    {color(Passed).rgb(), 's'},
                                    {color(Error).rgb(), 'n'},
                                    {color(Exploratory).rgb(), 'a'}};
    const QTextDocument document(text);
    QString tones(document.lastBlock().text().size(), ' ');
    for (const auto &[start, length, format] : yaml::highlight(document.lastBlock(), yaml::Syntax::Yaml))
        tones.replace(start, length, QString(length, letters[format.foreground().color().rgb()]));
    return tones;
}

} // namespace

class TestYamlPane : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void initTestCase() { theme::apply(theme::Scheme::Dark); }

    void typingKeepsEveryOtherByte()
    {
        const QString text = forWindows(QString(smallLab).replace("A small", "A\u00a0small 😀"));
        OpenEditor open(text);
        open.pane.goTo(1);
        QTest::keyClicks(open.editor, "#\r");
        open.pane.goTo(8, 99);
        QTest::keyClicks(open.editor, "9\rimage: x");
        const QString typed = QString(text).insert(1, "#\r\n").replace("asn: 65001", "asn: 650019\r\n    image: x");
        QCOMPARE(open.document.text(), typed);
        while (open.document.undoStack()->canUndo())
            QTest::keySequence(open.editor, QKeySequence::Undo);
        QCOMPARE(open.document.text(), text);
        QVERIFY(!open.editor->toPlainText().contains("image"));
    }

    void randomTypingKeepsBothSidesEqual()
    {
        OpenEditor open(forWindows(smallLab));
        QRandomGenerator random(1);
        const QList<Qt::Key> keys{Qt::Key_A,      Qt::Key_Return, Qt::Key_Backspace,
                                  Qt::Key_Delete, Qt::Key_Tab,    Qt::Key_Backtab};
        for (int round = 0; round < 300; ++round) {
            open.pane.goTo(random.bounded(50), random.bounded(30));
            if (random.bounded(5) == 0)
                QTest::keyClick(open.editor, Qt::Key_Down, Qt::ShiftModifier);
            QTest::keyClick(open.editor, keys[random.bounded(int(keys.size()))]);
            if (random.bounded(4) == 0)
                open.document.undoStack()->undo();
            QCOMPARE(open.document.text(), forWindows(open.editor->toPlainText()));
        }
        open.undoAll();
        QCOMPARE(open.editor->toPlainText(), smallLab);
    }

    void offsetsMapBothWays()
    {
        const yaml::ShownText shown(forWindows("a\n\nb\n") + "c\nd\re");
        QCOMPARE(shown.text(), "a\n\nb\nc\nd\ne");
        for (int offset = 0; offset <= shown.text().size(); ++offset)
            QCOMPARE(shown.toShown(shown.toFile(offset)), offset);
    }

    void showsEditsMadeWhileHidden()
    {
        OpenEditor open;
        open.pane.hide();
        VERIFY_OK(open.document.apply(DocumentChange{"Set", {YamlEdit::set({"name"}, "other")}}));
        open.pane.show();
        QCOMPARE(open.editor->toPlainText(), open.document.text());
        open.document.close();
        QVERIFY(open.editor->isReadOnly() && open.editor->toPlainText().isEmpty());
    }

    void selectionGoesBothWays()
    {
        OpenEditor open(forWindows(smallLab));
        open.document.select({.check = "reach"});
        VERIFY_CONTAINS(open.editor->textCursor().block().text(), "name: reach");
        QVERIFY(open.editor->viewport()->rect().contains(open.editor->cursorRect()));
        QTest::keyClick(open.editor, Qt::Key_Up);
        QTRY_COMPARE(open.document.selection().check, "peer_up");
    }

    void underlinesAProblem()
    {
        OpenEditor open(forWindows(smallLab));
        open.pane.goTo(7, 99);
        QTest::keyClicks(open.editor, "x");
        const auto underlined = [&] {
            QStringList texts;
            for (const QTextEdit::ExtraSelection &selection : open.editor->extraSelections())
                texts << selection.cursor.selectedText();
            return texts;
        };
        QTRY_VERIFY(underlined().contains("65001x"));
        QTRY_COMPARE(open.document.selection().nodes, QStringList{"r1"});
    }

    void colours()
    {
        QCOMPARE(tonesOf("- a: 1 # b: c"), ". k. n ......");
        QCOMPARE(tonesOf("a: [r1:e, '#', *x]"), "k. .    . sss. aa.");
        QCOMPARE(tonesOf("a: x#y 2"), "k.      ");
        QCOMPARE(tonesOf("- a: |\n    b: c"), "ssssssss");
        QCOMPARE(tonesOf("- a: |\n    b\n  c: d"), "  k.  ");
    }
};

QTEST_MAIN(TestYamlPane)
#include "tst_yamlpane.moc"
