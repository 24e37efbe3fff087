#include "review/signoff/Marks.h"
#include "support/TestFiles.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/theme/Table.h"
#include "widgets/theme/Theme.h"

#include <QAbstractSlider>
#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Review mode on the lab of tests/fixtures/review.
class ReviewBench : public Bench
{
public:
    ReviewBench()
    {
        const QDir fixture(sourcePath("tests/fixtures/review"));
        putFile(path("topology.yaml"), contentOf(fixture.filePath("topology.yaml")));
        for (const QString &name : QDir(fixture.filePath("configs")).entryList(QDir::Files))
            putFile(path("configs/" + name), contentOf(fixture.filePath("configs/" + name)));
        openInReviewMode();
    }

    void openInReviewMode()
    {
        window().resize(1280, 720);
        window().open(path({}));
        trigger("mode.review");
    }

    QString path(const QString &relative) const { return home() + "/project/" + relative; }

    void pick(const QString &list, const QString &text)
    {
        auto *view = widget<QListWidget>(list);
        const QListWidgetItem *item = view->findItems(text, Qt::MatchContains).value(0);
        QVERIFY2(item, qPrintable(text));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualItemRect(item).center());
    }

    void retype(const QString &old, const QString &now)
    {
        auto *editor = widget<QPlainTextEdit>("reviewCandidate");
        editor->setFocus();
        editor->moveCursor(QTextCursor::Start);
        QVERIFY(editor->find(old));
        QTest::keyClicks(editor, now);
    }

    QString cells(const QString &table) const { return rowsOf(*widget<QTreeView>(table)->model(), "|").join('|'); }

    QStringList litLinks()
    {
        QStringList links = graph().modeMarks()->links.keys();
        links.sort();
        return links;
    }

    void shoot(const QString &name)
    {
        if (!qEnvironmentVariableIsSet("LABGATE_SCREENSHOTS"))
            return;
        theme::apply(theme::Scheme::Dark);
        photograph(&window(), "review-" + name + "-dark");
        theme::apply(theme::Scheme::Light);
        photograph(&window(), "review-" + name);
    }
};

} // namespace

class ReviewModeTest : public QObject
{
    Q_OBJECT

private slots:
    void fromEditingACandidateToSignOff()
    {
        ReviewBench bench;
        bench.pick("reviewNodes", "edge");
        bench.shoot("start");
        QVERIFY(!QFile::exists(bench.path("topology.review.yaml")));
        bench.click("reviewBegin");
        QCOMPARE(bench.textOf("reviewCandidate"), bench.textOf("reviewCurrent"));
        bench.retype("preference 50", "preference 500");
        bench.retype("192.168.0.0/16", "172.16.0.0/12");
        QTRY_VERIFY(bench.window().isWindowModified());
        bench.shoot("edit");

        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not yet marked: 5");
        QVERIFY(!bench.action("review.signOff")->isEnabled());
        bench.shoot("all");
        bench.pick("reviewDifferences", "moved from isp-a to isp-b");
        VERIFY_CONTAINS(bench.cells("reviewRows"), "edge|route to 10.20.0.0/24|next hop: 198.51.100.0 eth2");
        QCOMPARE(bench.litLinks(), QStringList({"edge:eth2", "edge:eth3"}));
        bench.clickTab("Before");
        QCOMPARE(bench.litLinks(), QStringList{"edge:eth2"});
        bench.clickTab("After");
        QCOMPARE(bench.litLinks(), QStringList{"edge:eth3"});
        bench.clickTab("Both");
        bench.clickButton("Intended");
        bench.enter("reviewNote", "<b>isp-a</b> is being drained");

        // The bogon was not meant, and shall never come back.
        bench.pick("reviewDifferences", "192.168.7.0/24");
        bench.clickButton("Not intended");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not intended: 1");
        bench.pick("reviewDifferences", "moved from isp-a to isp-b");
        QCOMPARE(bench.textOf("reviewNote"), QString("<b>isp-a</b> is being drained"));
        bench.enter("reviewNote", "isp-a is being drained");
        bench.shoot("marked");
        bench.pick("reviewDifferences", "192.168.7.0/24");
        bench.clickButton("Make a check");
        VERIFY_CONTAINS(bench.document().text(), "route_absent");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "changed since this review");
        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "newly fail or cannot be observed: 1");
        bench.clickTab("Checks");
        VERIFY_CONTAINS(bench.cells("reviewVerdicts"), "|Passed|Failed|");
        VERIFY_CONTAINS(bench.cells("reviewUntested"), "No changed policy clause went unexercised");
        bench.shoot("checks");

        bench.clickTab("Change");
        bench.retype("172.16.0.0/12", "192.168.0.0/16");
        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not yet marked: 2");
        bench.widget<QListWidget>("reviewDifferences")->selectAll();
        bench.trigger("review.intended");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "Every difference in behaviour is marked as intended");
        bench.clickTab("Commands");
        VERIFY_CONTAINS(bench.textOf("reviewCommands"), "permit 10\n set local-preference 500");
        VERIFY_CONTAINS(bench.textOf("reviewRollback"), "permit 10\n set local-preference 50");
        bench.shoot("commands");

        bench.trigger("review.signOff");
        bench.type("reviewSigner", "night shift");
        photograph(QApplication::activeModalWidget(), "review-sign");
        bench.click("reviewSign");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "Signed off by night shift");
        const auto marks = review::loadMarks(bench.path("topology.review.yaml"));
        VERIFY_OK(marks);
        QVERIFY(marks->source.replaces());
        const auto proposal =
            review::readProposal(bench.path("topology.yaml"), marks->source, bench.document().kinds());
        VERIFY_OK(proposal);
        QVERIFY(marks->signOff && proposal->digest.startsWith(marks->signOff->inputs));
        QVERIFY(contentOf(bench.path("changes/office-" + proposal->digest.left(8) + "/parameters/routers.json"))
                    .contains("set local-preference 500"));
        bench.trigger("review.copySummary");
        TRY_CONTAINS(QGuiApplication::clipboard()->text(), "Signed off by night shift");
        bench.clickTab("Differences");
        bench.shoot("signed");

        bench.clickTab("Change");
        bench.retype("preference 500", "preference 501");
        TRY_CONTAINS(bench.textOf("reviewStanding"), "the sign-off is void");
        QVERIFY(!bench.action("review.signOff")->isEnabled());
    }

    void theTimelinePlaysAChangeCommandByCommand()
    {
        ReviewBench bench;
        putFile(bench.path("candidate/frr/edge.conf"), "router bgp 65010\n neighbor 198.51.100.0 password tulip-43\n");
        putFile(bench.path("candidate/frr/isp-a.conf"), "router bgp 64501\n neighbor 198.51.100.1 password tulip-43\n"
                                                        " neighbor 198.51.100.1 description office\n");
        bench.restart();
        bench.openInReviewMode();
        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not yet marked: 2");
        bench.clickTab("Timeline");
        VERIFY_CONTAINS(bench.textOf("reviewHeadline"), "Sessions that reset: 1");
        VERIFY_CONTAINS(bench.cells("reviewSteps"), "Sessions are down: BGP edge – isp-a");
        QVERIFY(!bench.cells("reviewSteps").contains("tulip"));

        // It opens on the first harm.
        const auto labelOfLink = [&] { return bench.graph().modeMarks()->links.value("edge:eth2").label; };
        QCOMPARE(labelOfLink(), QString("− session"));
        bench.shoot("timeline");
        auto *track = bench.widget<QAbstractSlider>("reviewTrack");
        QTest::keyClick(track, Qt::Key_Home);
        QCOMPARE(bench.litLinks(), QStringList());
        bench.clickButton("Play");
        QTRY_COMPARE_WITH_TIMEOUT(track->value(), track->maximum(), 30'000);
        auto *steps = bench.widget<theme::Table>("reviewSteps");
        steps->setCurrentIndex(
            steps->model()
                ->match(steps->model()->index(0, 2), Qt::DisplayRole, "password", 2, Qt::MatchContains)
                .value(1));
        QCOMPARE(labelOfLink(), QString("+ session"));

        bench.clickTab("Rollback");
        QCOMPARE(steps->model()->index(0, 1).data().toString(), QString("isp-a"));
        QTest::keyClick(steps, Qt::Key_Return);
        VERIFY_CONTAINS(bench.textOf("reviewSummary"), "During the rollback: sessions are down");
        QVERIFY(!bench.action("review.makeCheck")->isEnabled());
        bench.shoot("harm");
    }

    void aRejectedLineIsNamedAndACandidateCanBeDiscarded()
    {
        ReviewBench bench;
        bench.choose("reviewWay", "Add lines to configs");
        bench.pick("reviewNodes", "hq");
        bench.click("reviewBegin");
        QTest::keyClicks(bench.widget("reviewCandidate"), "ip rout3 10.0.0.0/8 blackhole");
        QVERIFY(bench.run("review.run"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "hq.conf:2");
        QVERIFY(!bench.action("review.signOff")->isEnabled());
        bench.shoot("rejected");

        bench.restart();
        bench.openInReviewMode();
        QCOMPARE(bench.textOf("reviewWay"), QString("Add lines to configs"));
        VERIFY_CONTAINS(bench.textOf("reviewCandidate"), "ip rout3");
        bench.click("reviewDiscard");
        bench.clickButton("Discard");
        QTRY_VERIFY(!QFile::exists(bench.path("candidate/frr/hq.conf")));
        QVERIFY(bench.shown("reviewBegin"));
    }

    void aWholeConfigIsNotMergedUnasked()
    {
        ReviewBench bench;
        putFile(bench.path("candidate/frr/edge.conf"),
                contentOf(bench.path("configs/edge.conf")).replace("  network 10.10.0.0/24\n", ""));
        bench.restart();
        bench.openInReviewMode();
        QCOMPARE(bench.textOf("reviewWay"), QString("Add lines to configs"));
        bench.trigger("review.run");
        bench.shoot("merge-or-replace");
        bench.clickButton("Replace the config");
        QCOMPARE(bench.textOf("reviewWay"), QString("Edit whole configs"));
        TRY_CONTAINS(bench.textOf("reviewStanding"), "not yet marked");
    }

    void aSweepShowsTheWeaknessOnTheGraph()
    {
        const QString router = "  - {name: %1, type: frr, asn: %2, router_id: 10.255.0.%2, networks: [10.255.0.%2/32], "
                               "bgp: {neighbors: [{peer: %3, remote_as: %4}]}}\n";
        Bench bench(QString("name: pair\nnodes:\n" + router.arg('a').arg(1).arg('b').arg(2) +
                            router.arg('b').arg(2).arg('a').arg(1) +
                            "links:\n  - endpoints: ['a:eth1', 'b:eth1']\n  - endpoints: ['a:eth2', 'b:eth2']\n")
                        .toUtf8());
        putFile(bench.home() + "/project/candidate/frr/a.conf", "router bgp 1\n neighbor 10.0.0.3 remote-as 2\n");
        putFile(bench.home() + "/project/candidate/frr/b.conf", "router bgp 2\n neighbor 10.0.0.2 remote-as 1\n");
        bench.restart();
        bench.window().open(bench.home() + "/project");
        bench.trigger("mode.review");
        QVERIFY(bench.run("review.sweep"));
        auto *list = bench.widget<QListWidget>("reviewDifferences");
        list->setCurrentItem(
            list->findItems("Weakness removed: a failure of a:eth1<->b:eth1", Qt::MatchStartsWith).value(0));
        QCOMPARE(bench.graph().modeMarks()->links.keys(), QStringList{"a:eth1"});
        bench.clickTab("Failures");
        QCOMPARE(rowsOf(*bench.widget<QTreeView>("reviewFailures")->model(), "|").value(0).section('|', 1),
                 QString("a → b and b → a|nothing"));
        photograph(&bench.window(), "review-sweep");
    }
};

QTEST_MAIN(ReviewModeTest)
#include "tst_review_mode.moc"
