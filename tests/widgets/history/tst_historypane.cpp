#include "support/TestFiles.h"
#include "widgets/history/HistoryPane.h"

#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace labgate;

namespace {

Result<HistoryEntry> record(const QTemporaryDir &folder, int second, const QMap<QString, Outcome> &outcomes)
{
    ResultNode run{.role = ResultRole::Run, .name = "lab"};
    for (const auto &[name, outcome] : outcomes.asKeyValueRange())
        run.children.push_back({.name = name, .outcome = outcome});
    run.outcome = run.outcomeOfChildren();
    return recordRun(folder.path(), run, QDateTime::fromSecsSinceEpoch(1'700'000'000 + second, Qt::UTC), {});
}

QStringList rowsOf(const HistoryPane &pane)
{
    const auto *table = pane.findChild<QTreeWidget *>("runDetails");
    QStringList rows;
    for (int row = 0; row < table->topLevelItemCount(); ++row)
        rows << table->topLevelItem(row)->text(0) + ' ' + table->topLevelItem(row)->text(1);
    return rows;
}

} // namespace

class TestHistoryPane : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void listsOpensAndCompares()
    {
        using enum Outcome;
        const QTemporaryDir folder;
        HistoryPane pane;
        pane.setWorkFolder(folder.path());
        pane.show();
        const auto *runs = pane.findChild<QTreeWidget *>("runList");
        QVERIFY(!runs->isVisible());

        VERIFY_OK(record(folder, 0, {{"a", Passed}, {"b", Failed}, {"c", Passed}, {"d", Failed}, {"e", Passed}}));
        VERIFY_OK(record(folder, 1, {{"a", Passed}, {"b", Passed}, {"c", Error}, {"d", NotRun}, {"f", Passed}}));
        pane.refresh();
        QVERIFY(runs->isVisible());
        QCOMPARE(runs->topLevelItemCount(), 2);
        QCOMPARE(rowsOf(pane).first(), "c " + outcomeLabel(Error));

        QString opened;
        connect(&pane, &HistoryPane::runOpened, this,
                [&](const HistoryEntry &, const ResultNode &run) { opened = run.children.back().name; });
        pane.findChild<QPushButton *>("openRun")->click();
        QCOMPARE(opened, "f");

        pane.findChild<QPushButton *>("compareRuns")->click();
        QCOMPARE(rowsOf(pane), (QStringList{"c Broke", "d Changed", "f New", "e Gone", "b Fixed", "a Same"}));
    }

    void saysWhyARunCannotBeRead()
    {
        const QTemporaryDir folder;
        VERIFY_OK(record(folder, 0, {{"a", Outcome::Passed}}));
        const auto entry = record(folder, 1, {{"a", Outcome::Passed}});
        HistoryPane pane;
        pane.setWorkFolder(folder.path());
        pane.show();
        QDir(entry->folder).removeRecursively();
        pane.findChild<QPushButton *>("compareRuns")->click();
        VERIFY_CONTAINS(pane.findChild<QLabel *>("runSummary")->text(), entry->folder);
        QCOMPARE(rowsOf(pane), QStringList());
    }
};

QTEST_MAIN(TestHistoryPane)
#include "tst_historypane.moc"
