#include "support/window/Bench.h"

#include "support/window/Photograph.h"
#include "widgets/graph/GraphPane.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>

using namespace labgate;
using namespace labgate::test;

namespace {

QStringList blocksOf(const QString &language)
{
    QStringList blocks;
    const QString page = QString::fromUtf8(contentOf(sourcePath("docs/tutorial.md")));
    for (const auto &match : QRegularExpression("(?s)```" + language + "\n(.*?)\n```").globalMatch(page))
        blocks << match.captured(1);
    return blocks;
}

/// Nothing if it passes.
QString complaintOf(const QString &command, const QString &folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.startCommand(QCoreApplication::applicationDirPath() + '/' + command);
    const bool passed = process.waitForFinished(300'000) && process.exitCode() == 0;
    return passed ? QString() : "failed: " + QString::fromUtf8(process.readAll());
}

} // namespace

/// Follows docs/tutorial.md. With LABGATE_SCREENSHOTS=docs/images, it makes that page's pictures.
class TutorialTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAnEmptyWindowToANewBaseline()
    {
        Bench bench;
        bench.trigger("view.light");
        bench.window().resize(1360, 820);
        bench.trigger("file.new");
        bench.type("name", "triangle");
        bench.clickButton("Create");
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        for (const QString &kind : QStringList{"frr", "frr", "frr", "host", "host"})
            bench.trigger("graph.add." + kind);
        for (const QString &ends : QStringList{"r1 r2", "r1 r3", "r3 r2", "h1 r1", "h2 r2"})
            bench.drawLink(ends.left(2), ends.right(2));
        bench.trigger("graph.selectAll");
        bench.trigger("graph.ebgp");
        bench.trigger("graph.layout.automatic");
        bench.document().select({});
        photograph(&bench.window(), "tutorial-1-draw");

        QVERIFY(bench.run("lab.boot"));
        bench.ask("r1", "show bgp summary json");
        bench.clickValue("state");
        TRY_CONTAINS(bench.textOf("preview"), "Holds right now");
        photograph(&bench.window(), "tutorial-2-check");
        bench.click("addAndRun");
        QVERIFY(bench.waitUntilIdle());

        const QString check = "r1_state_established";
        bench.chooseOnGraph(bench.graph().linkCentre(0), "Take link down");
        bench.clickCheck(check);
        QVERIFY(bench.run("run.selected"));
        QCOMPARE(bench.verdictOf(check), "failed exploratory");
        photograph(&bench.window(), "tutorial-3-fail");
        QVERIFY(bench.run("run.gate"));
        QCOMPARE(bench.verdictOf(check), "passed");
        bench.trigger("file.save");
        QCOMPARE(complaintOf(blocksOf("sh").first(), bench.document().folder()), QString());

        bench.trigger("mode.review");
        bench.choose("reviewWay", "Add lines to configs");
        bench.widget<QListWidget>("reviewNodes")->setCurrentRow(0);
        bench.click("reviewBegin");
        bench.widget<QPlainTextEdit>("reviewCandidate")->insertPlainText(blocksOf("text").first());
        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not yet marked");
        auto *differences = bench.widget<QListWidget>("reviewDifferences");
        QVERIFY(!differences->findItems("moved from r2 to r3", Qt::MatchContains).isEmpty());
        photograph(&bench.window(), "tutorial-4-review");
        differences->selectAll();
        bench.trigger("review.intended");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "marked as intended");
        bench.trigger("review.signOff");
        bench.type("reviewSigner", "day shift");
        bench.click("reviewSign");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "Signed off");
        QCOMPARE(complaintOf(blocksOf("sh").last(), bench.document().folder()), QString());

        bench.click("openAsPlan");
        bench.clickButton("Rehearse");
        QVERIFY(bench.waitUntilIdle());
        TRY_CONTAINS(bench.textOf("changes"), "Changed on the lab: r1.");
        VERIFY_CONTAINS(bench.textOf("planGuide"), "testbed");
        photograph(&bench.window(), "tutorial-5-plan");
        bench.trigger("review.baseline");
        bench.clickButton("Make it the baseline");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(bench.document().folder() + "/configs/r1.conf")),
                        "route-map PREFER in");
        QCOMPARE(complaintOf(blocksOf("sh").first(), bench.document().folder()), QString());
    }
};

QTEST_MAIN(TutorialTest)
#include "tst_tutorial.moc"
