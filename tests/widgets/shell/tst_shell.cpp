#include "support/window/Bench.h"
#include "widgets/shell/TopBar.h"

#include "document/Recovery.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/graph/GraphView.h"
#include "widgets/theme/Theme.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QSplitter>
#include <QToolButton>

using namespace labgate;
using namespace labgate::test;

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void openingWritesNothingAndIsRemembered()
    {
        Bench bench(twoRouters);
        QCOMPARE(QDir(bench.document().folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"topology.yaml"});
        bench.trigger("file.close");
        bench.click("recent:project");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
        bench.window().open(bench.home() + "/<b>missing</b>.yaml");
        VERIFY_CONTAINS(bench.textOf("notice:error"), "<b>missing</b>.yaml");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
    }

    void eachModeKeepsItsOwnViewOfTheGraph()
    {
        Bench bench;
        bench.click("example:link-drain");
        bench.trigger("mode.lab");
        auto *view = qobject_cast<graph::Canvas *>(bench.graph().view());
        view->zoomTo(2, {});
        bench.trigger("mode.plan");
        QTRY_VERIFY(view->isVisible() && view->isFitted());
        bench.trigger("mode.lab");
        QTRY_COMPARE(view->zoom(), 2.0);
    }

    void aSecondCopyOfAnExampleLeavesTheFirstAlone()
    {
        Bench bench;
        bench.click("example:branch-office");
        const QString first = bench.document().path();
        bench.trigger("file.close");
        putFile(first, "name: mine\n");
        bench.click("example:branch-office");
        QVERIFY(bench.document().path() != first);
        QCOMPARE(contentOf(first), "name: mine\n");
    }

    void closingAsksAboutUnsavedWork()
    {
        Bench bench(twoRouters);
        const QString path = bench.document().path();
        bench.document().editText(0, 0, "# mine\n");
        QVERIFY(bench.window().isWindowModified());
        QVERIFY(!bench.window().close());
        bench.clickButton("Cancel");
        QVERIFY(bench.document().isModified());
        QVERIFY(!bench.window().close());
        bench.clickButton("Save");
        QTRY_VERIFY(!bench.window().isVisible());
        QVERIFY(contentOf(path).startsWith("# mine\n"));
    }

    void aFileChangedByAnotherIsNotOverwrittenUnasked()
    {
        Bench bench(twoRouters);
        bench.document().editText(0, 0, "# mine\n");
        putFile(bench.document().path(), "# theirs\n");
        bench.trigger("file.save");
        QCOMPARE(contentOf(bench.document().path()), "# theirs\n");
        bench.clickButton("Save mine over it");
        QVERIFY(contentOf(bench.document().path()).startsWith("# mine\n"));
    }

    void unsavedWorkSurvivesACrash()
    {
        Bench bench(twoRouters);
        bench.document().editText(0, 0, "# mine\n");
        QTRY_COMPARE(Recovery(defaultRecoveryFolder()).paths().size(), 1);
        bench.restart();
        bench.click("recent:project");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
        bench.clickButton("Bring them back");
        QVERIFY(bench.document().text().startsWith("# mine\n"));
    }

    void thePaletteRunsCommandsAndFindsChecks()
    {
        Bench bench(twoRouters);
        const auto typeInPalette = [&](const QString &text) {
            QTest::keyClick(&bench.window(), Qt::Key_K, Qt::ControlModifier);
            auto *query = QApplication::activePopupWidget()->findChild<QLineEdit *>();
            QTest::keyClicks(query, text);
            QTest::keyClick(query, Qt::Key_Return);
        };
        typeInPalette("hosts");
        QTRY_COMPARE(bench.textOf("title"), "hosts_talk");
        typeInPalette("appearance dark");
        QTRY_VERIFY(theme::isDark());
    }

    void theLayoutAndTheSchemeAreRemembered()
    {
        Bench bench(twoRouters);
        QVERIFY(!theme::isDark());
        bench.trigger("view.dark");
        bench.window().resize(1200, 700);
        QTRY_COMPARE(bench.window().centralWidget()->width(), 1200);
        bench.widget<QSplitter>("checksSplit")->setSizes({400, 400});
        const QList<int> sizes = bench.widget<QSplitter>("checksSplit")->sizes();
        QVERIFY(bench.window().close());
        theme::apply(theme::Scheme::Light);
        bench.restart();
        bench.click("recent:project");
        QVERIFY(theme::isDark());
        QCOMPARE(bench.window().size(), QSize(1200, 700));
        QCOMPARE(bench.widget<QSplitter>("checksSplit")->sizes(), sizes);
    }

    void theFilterLooksAtNamesNodesAndKinds()
    {
        Bench bench(twoRouters);
        const QAbstractItemModel *model = bench.widget<QListView>("checkList")->model();
        for (const QString &words : QStringList{"TALK", "h1", "ping host"}) {
            bench.type("checkFilter", words);
            QCOMPARE(model->rowCount(), 2);
            QCOMPARE(model->index(1, 0).data().toString(), "hosts_talk");
        }
    }

    void noTwoWindowWideActionsShareAShortcut()
    {
        Bench bench(twoRouters);
        QSet<QString> taken;
        for (const QAction *action : bench.window().findChildren<QAction *>()) {
            for (const QKeySequence &keys :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!taken.contains(keys.toString()), qPrintable(keys.toString()));
                taken << keys.toString();
            }
        }
        QVERIFY(taken.contains("F5"));
    }

    void labelsInTheTopBarGiveWayInANarrowWindow()
    {
        Bench bench(twoRouters);
        const auto labels = [&] {
            return std::ranges::count(bench.window().findChild<TopBar *>()->findChildren<QToolButton *>(),
                                      Qt::ToolButtonTextBesideIcon, &QToolButton::toolButtonStyle);
        };
        bench.window().resize(1800, 700);
        QTest::keyClick(&bench.window(), Qt::Key_5, Qt::AltModifier);
        QTRY_VERIFY(bench.window().findChild<TopBar *>()->width() == 1800);
        const auto inWideWindow = labels();
        bench.window().resize(1000, 700);
        QTRY_VERIFY(labels() < inWideWindow);
        QCOMPARE(bench.window().width(), 1000);
        bench.window().resize(1800, 700);
        QTRY_COMPARE(labels(), inWideWindow);
    }

    void whateverTakesTheFocusHasANameAndFitsASmallScreen()
    {
        Bench bench(twoRouters);
        bench.clickTab("r1");
        for (const DocumentSelection &selection : {DocumentSelection{},
                                                   {.nodes = {"r1"}},
                                                   {.links = {0}},
                                                   {.check = "named"},
                                                   {.scenario = "cut", .step = 1}}) {
            bench.document().select(selection);
            QTest::qWait(1);
            for (QWidget *widget : bench.window().findChildren<QWidget *>()) {
                if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty() || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
            }
            QVERIFY(bench.window().minimumSizeHint().width() <= 1280 &&
                    bench.window().minimumSizeHint().height() <= 680);
        }
    }
};

QTEST_MAIN(ShellTest)
#include "tst_shell.moc"
