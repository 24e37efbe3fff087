#include "compliance/reports/ReportFiles.h"
#include "core/system/Files.h"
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
    return recordRun(folder.path(), RunKind::Gate, run, QDateTime::fromSecsSinceEpoch(1'700'000'000 + second, Qt::UTC),
                     {});
}

QStringList rowsOf(const HistoryPane &pane, const QString &name = "runDetails", int first = 0, int second = 1)
{
    const auto *table = pane.findChild<QTreeView *>(name)->model();
    QStringList rows;
    for (int row = 0; row < table->rowCount(); ++row)
        rows << table->index(row, first).data().toString() + ' ' + table->index(row, second).data().toString();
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
        const auto *runs = pane.findChild<QTreeView *>("runList");
        QVERIFY(!runs->isVisible());

        VERIFY_OK(record(folder, 0, {{"a", Passed}, {"b", Failed}, {"c", Passed}, {"d", Failed}, {"e", Passed}}));
        VERIFY_OK(record(folder, 1, {{"a", Passed}, {"b", Passed}, {"c", Error}, {"d", NotRun}, {"f", Passed}}));
        pane.refresh();
        QVERIFY(runs->isVisible());
        QCOMPARE(runs->model()->rowCount(), 2);
        QCOMPARE(rowsOf(pane).first(), "c " + outcomeLabel(Error));

        QString opened;
        connect(&pane, &HistoryPane::runOpened, this,
                [&](const HistoryEntry &, const ResultNode &run) { opened = run.children.back().name; });
        pane.findChild<QPushButton *>("openRun")->click();
        QCOMPARE(opened, "f");

        pane.findChild<QPushButton *>("compareRuns")->click();
        QCOMPARE(rowsOf(pane),
                 (QStringList{"c regressed", "d changed", "f new", "b fixed", "e no longer tested", "a same"}));
    }

    void namesEachKindAndNeverShowsLearningAsAPass()
    {
        const QTemporaryDir folder;
        const ResultNode test{.name = "T", .outcome = Outcome::Passed};
        const ResultNode phase{.role = ResultRole::Step, .name = "pre", .children = {test}};
        const ResultNode scenario{
            .role = ResultRole::Scenario, .name = "s", .outcome = Outcome::Passed, .children = {phase}};
        ResultNode run{.role = ResultRole::Run, .name = "x", .outcome = Outcome::Passed, .children = {scenario}};
        int second = 0;
        for (const RunKind kind :
             {RunKind::Gate, RunKind::Compliance, RunKind::Review, RunKind::Plan, RunKind::Learning})
            VERIFY_OK(recordRun(folder.path(), kind, run, QDateTime::fromSecsSinceEpoch(++second, Qt::UTC)));
        // Version 0.3.0 wrote no kind into the index.
        run.details["plan_mode"] = "learning";
        const auto released =
            recordRun(folder.path(), RunKind::Plan, run, QDateTime::fromSecsSinceEpoch(++second, Qt::UTC));
        const QString index = released->folder + "/entry.json";
        VERIFY_OK(writeFile(index, readFile(index)->replace("\"kind\"", "\"other\"")));

        HistoryPane pane;
        pane.setWorkFolder(folder.path());
        pane.show();
        QCOMPARE(rowsOf(pane, "runList", 1, 3),
                 (QStringList{"Learning Learned · 1 of 1 learned", "Learning Learned · 1 of 1 learned",
                              "Plan Passed · 1 of 1 passed", "Review Passed · 1 of 1 passed",
                              "Compliance Passed · 1 of 1 passed", "Gate Passed · 1 of 1 passed"}));
        QCOMPARE(rowsOf(pane), QStringList{"s / pre / T Learned"});
    }

    void comparesComplianceRunsByDeviceAlsoWithThoseOfTheRelease()
    {
        using namespace compliance;
        const QTemporaryDir folder;
        const auto reportOf = [](int second, Status a, Status b) {
            return Report{
                .source = "backups",
                .started = QDateTime::fromSecsSinceEpoch(second, Qt::UTC),
                .devices = {{.name = "a", .stateChecksum = QString::number(second)},
                            {.name = "b", .stateChecksum = QString::number(second)}},
                .tests = {{"ntp"}},
                .results = {{.test = "ntp", .device = "a", .status = a}, {.test = "ntp", .device = "b", .status = b}}};
        };
        test::putFile(folder.filePath(".labgate/compliance/runs/19700101-000001-000.json"),
                      compactJson(reportToJson(reportOf(1, Status::Passed, Status::Failed))));
        VERIFY_OK(recordReport(
            folder.path(),
            {.source = "backups", .started = QDateTime::fromSecsSinceEpoch(2, Qt::UTC), .isCancelled = true}));
        VERIFY_OK(recordReport(folder.path(), reportOf(3, Status::Failed, Status::Passed)));
        HistoryPane pane;
        pane.setWorkFolder(folder.path());
        pane.show();
        pane.findChild<QPushButton *>("compareRuns")->click();
        QCOMPARE(rowsOf(pane), (QStringList{"ntp on a regressed", "ntp on b fixed"}));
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
