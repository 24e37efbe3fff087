#include "support/window/Bench.h"

#include "widgets/forms/Fold.h"
#include "widgets/inspector/Inspector.h"

#include <QDirIterator>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QUndoStack>

using namespace labgate;
using namespace labgate::test;

namespace {

QString changed(const QString &before, const QString &after)
{
    return QString::fromUtf8(twoRouters).replace(before, after);
}

/// The keys at every level. Values of one shape get the same form.
QString shapeOf(const YamlNode &value)
{
    QString shape = value.items().empty() ? QString() : shapeOf(value.items().front());
    for (const YamlEntry &entry : value.entries())
        shape += entry.key.text() + '(' + shapeOf(entry.value) + ')';
    return shape;
}

} // namespace

class EditingInFormsTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditPatchesOnlyItsValueAndUndoesAsOne()
    {
        Bench bench(twoRouters);
        bench.clickCheck("learns_east");
        bench.type("prefix", "10.7.0.0/16");
        QTRY_COMPARE(bench.document().text(), changed("prefix: 10.2.0.0/24", "prefix: 10.7.0.0/16"));
        bench.enter("prefix", "10.8.0.0/16");
        QCOMPARE(bench.document().text(), changed("prefix: 10.2.0.0/24", "prefix: 10.8.0.0/16"));
        bench.trigger("edit.undo");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
        QCOMPARE(bench.textOf("prefix"), "10.2.0.0/24");
    }

    void aWrongValueWaitsButIsNotLost()
    {
        Bench bench(twoRouters);
        bench.clickCheck("learns_east");
        bench.enter("prefix", "10.300");
        VERIFY_CONTAINS(bench.textOf("prefix:problem"), "prefix");
        VERIFY_CONTAINS(bench.textOf("notice"), "Not applied yet");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
        bench.clickCheck("named");
        VERIFY_CONTAINS(bench.document().text(), "10.300");
        QCOMPARE(bench.textOf("title"), "named");
    }

    void savingTakesWhatIsStillBeingTyped()
    {
        Bench bench(twoRouters);
        bench.document().select({.nodes = {"r1"}});
        bench.type("router_id", "9.9.9.9");
        bench.trigger("file.save");
        QCOMPARE(contentOf(bench.document().path()), changed("1.1.1.1", "9.9.9.9").toUtf8());
    }

    void referencesFollowARename()
    {
        Bench bench(twoRouters);
        bench.clickCheck("learns_east");
        bench.enter("name", "named");
        VERIFY_CONTAINS(bench.textOf("notice"), "taken");
        bench.enter("name", "east");
        QCOMPARE(bench.document().text(), changed("learns_east", "east"));
        QCOMPARE(bench.textOf("title"), "east");

        bench.document().select({.nodes = {"h1"}});
        QTRY_COMPARE(bench.textOf("title"), "h1");
        bench.type("name", "pc");
        bench.clickCheck("named");
        QCOMPARE(bench.document().text(), changed("learns_east", "east").replace("h1:", "pc:").replace(": h1", ": pc"));
        QCOMPARE(bench.textOf("title"), "named");
    }

    void anotherKindKeepsWhatItCan()
    {
        Bench bench(twoRouters);
        bench.clickCheck("learns_east");
        bench.choose("kind", "route_absent");
        QCOMPARE(bench.document().text(), changed("route_present", "route_absent"));
        bench.choose("kind", "exec");
        bench.type("command", "ip route");
        bench.choose("assertion", "matches");
        bench.enter("assertion.matches", "via");
        const Check *check = bench.document().file().check("learns_east");
        QCOMPARE(check->kind->id, "exec");
        QCOMPARE(check->node(), "r1");
        QCOMPARE(bench.document().file().problems.format({}), "");
    }

    void routeMapsAndLinksHaveForms()
    {
        Bench bench(twoRouters);
        bench.document().select({.nodes = {"r1"}});
        bench.click("bgp.route_maps:add");
        bench.type("bgp.route_maps.name", "PREFER");
        bench.click("bgp.route_maps.entries:add");
        bench.type("bgp.route_maps.entries.seq", "10");
        bench.click("bgp.route_maps.entries.set");
        bench.enter("bgp.route_maps.entries.set.localpref", "200");
        QCOMPARE(compactJson(bench.document().file().root["nodes"].items()[0]["bgp"]["route_maps"].toJson()),
                 R"([{"name":"PREFER","entries":[{"action":"permit","seq":10,"set":{"localpref":200}}]}])");
        VERIFY_CONTAINS(bench.document().text(), "# the west site");

        bench.document().undoStack()->setIndex(0);
        bench.document().select({.links = {1}});
        bench.enter("ipv4", "10.1.0.9/24");
        QCOMPARE(bench.document().text(), changed("10.1.0.2/24", "10.1.0.9/24"));
    }

    void aScenarioIsBuiltFromSteps()
    {
        Bench bench(twoRouters);
        bench.trigger("checks.newScenario");
        bench.enter("id", "flap");
        bench.trigger("step.add.fault");
        QVERIFY(!bench.widget("step.confirm")->isEnabled());
        bench.choose("fault", "link_down");
        bench.type("fault.link_down.a", "r1");
        bench.type("fault.link_down.b", "h1");
        bench.click("step.confirm");
        bench.click("step.up");
        bench.trigger("step.add.wait");
        bench.type("wait.seconds", "2");
        bench.click("step.confirm");
        bench.enter("wait.seconds", "3");
        const auto written = [&] { return compactJson(bench.document().file().root["scenarios"].items()[1].toJson()); };
        QCOMPARE(written(), R"({"id":"flap","steps":[{"fault":{"link_down":{"a":"r1","b":"h1"}}},)"
                            R"({"wait":{"seconds":3}},{"run":{"include":"all"}}]})");
        bench.click("step.remove");
        QCOMPARE(bench.widget<QListWidget>("steps")->count(), 2);
        QCOMPARE(bench.document().file().problems.format({}), "");
    }

    void deletingACheckAsksAboutTheStepsThatRunIt()
    {
        Bench bench(twoRouters);
        bench.clickCheck("named");
        bench.trigger("checks.duplicate");
        QCOMPARE(bench.textOf("title"), "named_2");
        bench.trigger("checks.delete");
        QCOMPARE(bench.document().text().toUtf8(), twoRouters);
        bench.clickCheck("named");
        bench.trigger("checks.delete");
        bench.clickButton("Delete with the steps");
        QTRY_VERIFY(!bench.document().text().contains("named"));
        QCOMPARE(bench.document().file().problems.format({}), "");
    }

    void lookingAtEverythingChangesNothingAndFitsTheInspector()
    {
        NEED_CORPUS();
        Bench bench;
        const auto *inspector = bench.window().findChild<Inspector *>();
        QStringList paths{sourcePath("resources/examples/branch-office/topology.yaml")};
        for (QDirIterator files(corpusPath("cassian"), {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        QSet<QString> shapes;
        const auto isNew = [&shapes](const YamlNode &values) {
            const qsizetype known = shapes.size();
            shapes << shapeOf(values);
            return shapes.size() > known;
        };
        for (const QString &path : std::as_const(paths)) {
            bench.window().open(path);
            const GateFile file = bench.document().lastGoodFile();
            std::vector<DocumentSelection> selections{{}, {.links = {0}}};
            for (const Node &node : file.topology.nodes) {
                if (isNew(node.values))
                    selections.push_back({.nodes = {node.name}});
            }
            for (const Check &check : file.checks) {
                if (isNew(check.values))
                    selections.push_back({.check = check.name});
            }
            for (const Scenario &scenario : file.scenarios) {
                for (const Step &step : scenario.steps) {
                    if (isNew(step.values))
                        selections.push_back({.scenario = scenario.id, .step = step.index});
                }
            }
            for (const DocumentSelection &selection : selections) {
                bench.document().select(selection);
                for (int depth = 0; depth < 4; ++depth) {
                    QCoreApplication::sendPostedEvents();
                    for (Fold *fold : inspector->currentWidget()->findChildren<Fold *>())
                        fold->setOpen(true);
                }
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                for (const QScrollArea *area : inspector->findChildren<QScrollArea *>())
                    QVERIFY2(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0,
                             qPrintable(path + ' ' + bench.textOf("title")));
            }
            QVERIFY2(bench.document().undoStack()->count() == 0, qPrintable(path));
        }
    }

    void formsRestWhileTheYamlDoesNotParse()
    {
        Bench bench(twoRouters);
        bench.clickCheck("named");
        bench.document().editText(0, 0, "[");
        QTRY_VERIFY(!bench.widget("src")->isEnabled());
        bench.document().editText(0, 1, "");
        QTRY_VERIFY(bench.widget("src")->isEnabled());
    }
};

QTEST_MAIN(EditingInFormsTest)
#include "tst_editing_in_forms.moc"
