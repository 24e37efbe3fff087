// Pictures of the window in a real run of the example.
// Usage: xvfb-run -a -s "-screen 0 1920x1080x24" screenshots FOLDER [all | plan]
// Writes workbench.png and plan-mode.png; with `all`, also every pane at two sizes, light and dark; with `plan`, those
// of Plan mode.

#include "support/window/PlanBench.h"

#include "widgets/graph/GraphPane.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>

using namespace labgate;
using namespace labgate::test;

namespace {

void shoot(Bench &bench, const QString &path)
{
    QTest::qWait(400);
    QPixmap picture = bench.window().grab();
    for (QWidget *above : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
        if (!above)
            continue;
        QPainter painter(&picture);
        painter.fillRect(picture.rect(), QColor(0, 0, 0, above->isModal() ? 60 : 0));
        painter.drawPixmap(above->geometry().topLeft() - bench.window().geometry().topLeft(), above->grab());
    }
    if (!picture.save(path + ".png"))
        qFatal("Cannot write %s", qPrintable(path));
}

void run(Bench &bench, const QString &action)
{
    if (!bench.run(action))
        qFatal("%s did not end", qPrintable(action));
}

void arrange(Bench &bench, const QSize &size, const QString &scheme)
{
    bench.trigger("view." + scheme);
    bench.window().setGeometry({{}, size});
    QTest::qWait(200);
}

QString firstRouter(Bench &bench)
{
    const std::vector<Node> &nodes = bench.document().file().topology.nodes;
    return std::ranges::find(nodes, NodeType::Frr, &Node::type)->name;
}

void shootOverview(const QString &folder)
{
    Bench bench;
    arrange(bench, {1500, 900}, "light");
    bench.click("example:branch-office");
    run(bench, "run.gate");
    bench.ask(firstRouter(bench), "show bgp summary json");
    bench.clickValue("state");
    auto *tree = bench.widget<QAbstractItemView>("answerTree");
    tree->scrollTo(tree->currentIndex(), QAbstractItemView::PositionAtCenter);
    shoot(bench, folder + "/workbench");
}

/// Leaves the example's change in the parameter editor, after a run.
void runExamplePlan(PlanBench &bench)
{
    bench.click("example:link-drain");
    bench.trigger("mode.plan");
    run(bench, "plan.run");
    bench.clickInOutline("DRAIN");
    run(bench, "plan.learnSelected");
    run(bench, "plan.run");
    bench.clickTab("Parameters");
}

void shootPlanOverview(const QString &folder)
{
    PlanBench bench;
    arrange(bench, {1500, 900}, "light");
    runExamplePlan(bench);
    shoot(bench, folder + "/plan-mode");
}

void shootPlanPanes(const QString &folder, const QSize &size, const QString &scheme)
{
    PlanBench bench;
    const auto take = [&](const QString &name) {
        shoot(bench, QString("%1/%2-%3-plan-%4").arg(folder).arg(size.width()).arg(scheme, name));
    };
    arrange(bench, size, scheme);
    runExamplePlan(bench);
    take("parameters");
    bench.clickTab("Result");
    take("result");
    bench.clickTab("Job");
    bench.trigger("job.copy");
    bench.trigger("job.try");
    take("job");
    bench.click("phase:restore");
    take("phase");
    run(bench, "plan.preview");
    take("preview");
    bench.clickButton("Cancel");
    bench.trigger("plan.addPhase");
    take("picker");
}

void shootEveryPane(const QString &folder, const QSize &size, const QString &scheme)
{
    Bench bench;
    int number = 0;
    const auto take = [&](const QString &name) {
        shoot(bench, QString("%1/%2-%3-%4-%5")
                         .arg(folder)
                         .arg(size.width())
                         .arg(scheme)
                         .arg(++number, 2, 10, QChar('0'))
                         .arg(name));
    };
    arrange(bench, size, scheme);
    take("welcome");
    bench.trigger("file.new");
    take("new-project");
    bench.clickButton("Create");
    take("empty");
    bench.trigger("file.close");
    bench.click("example:branch-office");
    take("opened");
    const QString router = firstRouter(bench);
    run(bench, "run.gate");
    bench.document().select({.nodes = {router}});
    bench.clickTab(router);
    bench.clickTab("Log");
    take("node");
    bench.ask(router, "show bgp summary json");
    bench.clickValue("state");
    take("composer");
    bench.click("add");
    const GateFile file = bench.document().file();
    for (const size_t link : file.topology.node(router)->links)
        emit bench.graph().linkStateRequested(file.topology.links[link].ports, false);
    run(bench, "run.selected");
    bench.clickTab("Run");
    take("failure");
    bench.trigger("lab.restore");
    bench.clickCheck(file.scenarios.front().id);
    bench.trigger("run.stepThrough");
    bench.trigger("run.nextStep");
    bench.trigger("run.nextStep");
    bench.document().select({.scenario = file.scenarios.front().id, .step = 1});
    take("scenario");
    run(bench, "run.stop");
    bench.trigger("checks.baseline");
    QTest::qWait(3000);
    take("baseline");
    bench.clickButton("Cancel");
    bench.document().select({.links = {0}});
    bench.trigger("view.history");
    bench.trigger("view.palette");
    take("palette");
    QApplication::activePopupWidget()->close();
    bench.document().editText(int(bench.document().text().indexOf("asn:")), 3, "ans");
    bench.document().editText(int(bench.document().text().lastIndexOf("type:")), 4, "tpye");
    bench.trigger("view.yaml");
    run(bench, "run.gate");
    take("problems");
    bench.trigger("mode.testbed");
    take("testbed");
    bench.trigger("testbed.create");
    take("testbed-made");
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1, ".");
    shootOverview(folder);
    shootPlanOverview(folder);
    const QString views = QApplication::arguments().value(2);
    if (views.isEmpty())
        return 0;
    for (const QSize &size : {QSize(1366, 768), QSize(1920, 1080)}) {
        for (const QString &scheme : QStringList{"light", "dark"}) {
            if (views == u"all")
                shootEveryPane(folder, size, scheme);
            shootPlanPanes(folder, size, scheme);
        }
    }
}
