#include "support/TestFiles.h"
#include "widgets/output/JsonTree.h"
#include "widgets/output/StreamView.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>

using namespace labgate;
using Direction = theme::FindBar::Direction;

class OutputViewsTest : public QObject
{
    Q_OBJECT

private slots:
    void outputStaysText()
    {
        StreamView view(StreamView::Follow::End);
        view.addOutput("<b>one</b>\r\n\r\ntwo");
        view.addOutput("three\n");
        view.show();
        QTRY_VERIFY(view.isCaughtUp());
        QCOMPARE(view.toPlainText(), "<b>one</b>\n\ntwo\nthree");
    }

    void aLongLineIsBrokenBetweenCharacters()
    {
        const QString line = 'x' + QString("é€").repeated(3000);
        StreamView view(StreamView::Follow::End);
        view.addLine(line);
        view.show();
        QTRY_VERIFY(view.isCaughtUp());
        QVERIFY(view.blockCount() > 5);
        QCOMPARE(view.toPlainText().remove('\n'), line);
    }

    void aFloodKeepsItsEndAndSaysWhatIsMissing()
    {
        StreamView view(StreamView::Follow::End);
        const QByteArray chunk = (QByteArray(999, 'x') + '\n').repeated(100);
        for (int i = 0; i < 500; ++i)
            view.addOutput(chunk);
        view.addLine("the end");
        QVERIFY(view.content().size() < 2 * StreamView::scrollbackBytes);
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(view.isCaughtUp(), 60'000);
        VERIFY_CONTAINS(view.toPlainText().section('\n', 0, 0), "left out");
        QVERIFY(view.toPlainText().endsWith("the end"));
    }

    void theViewFollowsOnlyFromTheEnd()
    {
        StreamView view(StreamView::Follow::End);
        view.show();
        const QScrollBar *bar = view.verticalScrollBar();
        view.addOutput(QByteArray("line\n").repeated(500));
        QTRY_VERIFY(view.isCaughtUp());
        QVERIFY(bar->value() > 0 && bar->value() == bar->maximum());
        view.verticalScrollBar()->setValue(10);
        view.addOutput(QByteArray("line\n").repeated(500));
        QTRY_VERIFY(view.isCaughtUp());
        QCOMPARE(bar->value(), 10);
    }

    void theTreeFindsValuesAndGivesTheirPaths()
    {
        JsonTree tree;
        const QAbstractItemModelTester tester(tree.model());
        tree.setJson(std::make_shared<const Json>(*parseJson(R"({"a": {"10": [null, {"state": "Up"}]}, "b": "up"})")));
        QByteArrayList picked;
        connect(&tree, &JsonTree::valuePicked, this,
                [&](const JsonArray &path, const Json &value) { picked << compactJson(path) + compactJson(value); });
        for (const Direction direction :
             {Direction::Here, Direction::Here, Direction::Next, Direction::Next, Direction::Previous}) {
            QVERIFY(tree.find("UP", direction));
            QTest::keyClick(&tree, Qt::Key_Return);
        }
        const QByteArray deep = R"(["a","10",1,"state"]"Up")";
        const QByteArray shallow = R"(["b"]"up")";
        QCOMPARE(picked, QByteArrayList({deep, deep, shallow, deep, shallow}));
        QVERIFY(!tree.find("down", Direction::Next));

        QVERIFY(tree.find("null", Direction::Next));
        QTest::keyClick(&tree, Qt::Key_Return);
        QCOMPARE(picked.size(), 5);
    }
};

QTEST_MAIN(OutputViewsTest)
#include "tst_output_views.moc"
