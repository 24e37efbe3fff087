#include "plans/files/Plan.h"
#include "support/window/Photograph.h"
#include "support/window/PlanBench.h"
#include "widgets/graph/GraphPane.h"

#include <QAccessible>
#include <QAction>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray cases = R"(# What is checked.
test_cases:
  STATE:
    title: Sessions are up   # always
    job: frr/bgp/verify_neighbor_state
  CLEAR: {title: Clear, job: frr/bgp/change_clear_peer}
)";
const QByteArray flow = R"(test_case_groups:
  steady: {tests: [STATE]}   # before and after
  act: {tests: [CLEAR]}
scenarios:
  main:
    phases:
      before: {test_case_groups: [steady]}
      change: {test_case_groups: [act], depends_on: [before]}
      after: {test_case_groups: [steady], depends_on: [change]}
)";
const QByteArray peers = R"({
  "note": "ticket 7",
  "devices": {
    "r1": {
      "neighbors": {
        "10.0.0.1": {
          "remote_as": 65002,
          "bgp_state": "Established"
        },
        "10.0.0.9": {
          "remote_as": 65009,
          "bgp_state": "Established"
        }
      }
    }
  }
})";

struct Project : PlanBench {
    Project()
    {
        openProject({{"topology.yaml", twoRouters},
                     {"test_plan/cases.yaml", cases},
                     {"test_plan/flow.yaml", flow},
                     {"parameters/CLEAR.json", peers}});
    }

    QByteArray saved(const QString &file)
    {
        trigger("file.save");
        return contentOf(path(file));
    }
};

QStringList filesBelow(const QString &folder)
{
    QStringList files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();)
        files << file.next();
    files.sort();
    return files;
}

} // namespace

class PlanEditingTest : public QObject
{
    Q_OBJECT

private slots:
    void buildsAPlanFromNothing()
    {
        PlanBench bench;
        bench.openProject({{"topology.yaml", twoRouters}});
        bench.trigger("plan.create");
        photograph(bench.widget("jobs")->window(), "picker");
        bench.clickButton("Cancel");
        bench.pickJob("plan.create", "bgp/verify_neighbor_state");
        bench.pickJob("plan.addTest", "routes/verify_existence");
        bench.pickJob("plan.addPhase", "bgp/change_peer_shutdown");
        bench.pickJob("plan.addPhase", "undo Take back");
        bench.pickJob("plan.addPhase", "check The group");
        bench.trigger("file.save");
        const Plan plan = loadPlan(bench.path("test_plan"));
        QCOMPARE(plan.messages(Severity::Error) + plan.messages(Severity::Warning), QStringList());
        const std::vector<PlanPhase> &phases = plan.scenarios.at(0).phases;
        QCOMPARE(phases.size(), 4);
        QCOMPARE(plan.group("check")->tests.size(), 2);
        QVERIFY(phases[2].isAlways);
        QCOMPARE(phases[3].groups, {"check"});
        for (size_t i = 1; i < phases.size(); ++i)
            QCOMPARE(phases[i].dependsOn, {phases[i - 1].id});
    }

    void formsPatchOnlyTheirSpan()
    {
        Project bench;
        bench.clickInOutline("STATE");
        bench.enter("title", "All: up");
        QCOMPARE(bench.saved("test_plan/cases.yaml"), QByteArray(cases).replace("Sessions are up", "\"All: up\""));
        bench.click("phase:change");
        bench.type("hold", "Call the NOC");
        photograph(&bench.window(), "phase-form");
        bench.clickInOutline("after");
        QCOMPARE(bench.saved("test_plan/flow.yaml"),
                 QByteArray(flow).replace("[before]}", "[before], hold: Call the NOC}"));
        bench.trigger("edit.undo");
        bench.trigger("edit.undo");
        QCOMPARE(bench.saved("test_plan/flow.yaml"), flow);
        QCOMPARE(bench.saved("test_plan/cases.yaml"), cases);
    }

    void aRenameSpansFilesAndKeepsTheParameters()
    {
        Project bench;
        bench.clickInOutline("CLEAR");
        bench.enter("id", "STATE");
        VERIFY_CONTAINS(bench.textOf("itemNotice"), "is taken");
        bench.enter("id", "../RESET");
        VERIFY_CONTAINS(bench.textOf("itemNotice"), "out of the parameter folder");
        putFile(bench.path("parameters/OLD.json"), "{}");
        bench.enter("id", "OLD");
        VERIFY_CONTAINS(bench.textOf("itemNotice"), "other parameters");
        bench.enter("id", "RESET");
        QTRY_COMPARE(bench.candidates().size(), 2);
        QCOMPARE(bench.saved("test_plan/flow.yaml"), QByteArray(flow).replace("CLEAR", "RESET"));
        QCOMPARE(contentOf(bench.path("parameters/RESET.json")), peers);
        bench.trigger("edit.undo");
        QCOMPARE(bench.saved("test_plan/flow.yaml"), flow);
        QCOMPARE(bench.saved("test_plan/cases.yaml"), cases);
    }

    void removingAPhasesOnlyTestClosesTheGap()
    {
        Project bench;
        bench.clickInOutline("CLEAR");
        bench.trigger("plan.remove");
        bench.trigger("file.save");
        const Plan plan = loadPlan(bench.path("test_plan"));
        QVERIFY(!plan.hasErrors() && !plan.test("CLEAR") && !plan.group("act"));
        QCOMPARE(plan.scenarios.at(0).phase("after")->dependsOn, {"before"});
        QCOMPARE(contentOf(bench.path("parameters/CLEAR.json")), peers);
    }

    void cellsAndKnobsKeepTheirTypes()
    {
        Project bench;
        bench.clickInOutline("CLEAR");
        const auto edit = [&](const QString &text) {
            bench.clickCandidate("r1 10.0.0.9", "remote_as");
            QTest::keyClick(bench.widget("candidates"), Qt::Key_F2);
            bench.enter("cell", text);
        };
        edit("many");
        VERIFY_CONTAINS(bench.textOf("parameterNotice"), "not a number");
        edit("65010");
        bench.enter("timeout", "12.5");
        QCOMPARE(
            bench.saved("parameters/CLEAR.json"),
            QByteArray(peers).replace("65009", "65010").replace("  \"devices", "  \"timeout\": 12.5,\n  \"devices"));
    }

    void filtersBulkSelectsAndUndoes()
    {
        Project bench;
        bench.clickInOutline("CLEAR");
        bench.type("candidateFilter", "65009");
        bench.trigger("parameters.untickAll");
        bench.type("candidateFilter", "");
        QCOMPARE(bench.candidates(true), {"r1 10.0.0.1"});
        bench.clickCandidate("r1 10.0.0.9");
        QTest::keyClick(bench.widget("candidates"), Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(bench.candidates(true), {"r1 10.0.0.9"});
        QVERIFY(bench.window().isWindowModified());

        // The undo brings its test back into view.
        bench.clickInOutline("STATE");
        bench.trigger("edit.undo");
        QCOMPARE(bench.candidates(true), {"r1 10.0.0.1"});
        bench.trigger("file.close");
        bench.clickButton("Save");
        QTRY_VERIFY(!contentOf(bench.path("parameters/CLEAR.json")).contains("10.0.0.9"));

        bench.window().open(bench.path("parameters/CLEAR.json"));
        bench.clickTick("r1 10.0.0.9");
        QCOMPARE(bench.saved("parameters/CLEAR.json"), peers);
    }

    void anIdentifierCannotSmuggleACommand()
    {
        Project bench;
        putFile(bench.path("parameters/CLEAR.json"), QByteArray(peers).replace("10.0.0.9", "10.0.0.9\\nreload"));
        bench.clickInOutline("CLEAR");
        TRY_CONTAINS(bench.textOf("commands"), "r1 gets nothing");
        QCOMPARE(bench.textOf("commandCount"), "Nothing will be sent");
    }

    void problemsLeadToTheirLine()
    {
        Project bench;
        putFile(bench.path("test_plan/flow.yaml"), QByteArray(flow).replace("[before]", "[befor]"));
        bench.clickTab("Problems");
        auto *problems = bench.widget<QListWidget>("problems");
        VERIFY_CONTAINS(problems->item(0)->text(), "flow.yaml, line 8");
        emit problems->itemActivated(problems->item(0));
        QCOMPARE(bench.widget<QPlainTextEdit>("yamlEditor")->textCursor().blockNumber(), 7);
        photograph(&bench.window(), "problems");
        bench.trigger("plan.run");
        VERIFY_CONTAINS(bench.textOf("notice:error"), "the plan has errors");
        QVERIFY(!bench.controller().isBusy());

        QPlainTextEdit *editor = bench.widget<QPlainTextEdit>("yamlEditor");
        editor->setFocus();
        QVERIFY(editor->find("]"));
        QTest::keyClicks(editor, "e]");
        QTRY_COMPARE(problems->count(), 0);
        QCOMPARE(bench.saved("test_plan/flow.yaml"), flow);
    }

    void brokenJsonShowsAsText()
    {
        Project bench;
        putFile(bench.path("parameters/STATE.json"), "{\n  \"devices\": {,}\n}");
        bench.clickInOutline("STATE");
        VERIFY_CONTAINS(bench.textOf("parameterNotice"), "Line 2");
        QCOMPARE(bench.textOf("yamlEditor"), "{\n  \"devices\": {,}\n}");
    }

    void anyFileOpensAlone()
    {
        PlanBench bench;
        const QString folder = bench.home() + "/loose/";
        putFile(folder + "p.json", peers);
        putFile(folder + "whole.yaml", cases + flow);
        putFile(folder + "j.yaml", "archetype: static\ngather: {command: show version}\n");
        putFile(folder + "site.yaml", "devices:\n  a: {os: frr, connections: {c: {protocol: ssh, host: 127.0.0.1}}}\n");
        const QStringList before = filesBelow(folder);
        bench.window().open(folder + "p.json");
        QCOMPARE(bench.candidates(), QStringList({"r1 10.0.0.1", "r1 10.0.0.9"}));
        photograph(&bench.window(), "lone-parameters");
        bench.window().open(folder + "whole.yaml");
        QCOMPARE(bench.statusOf("CLEAR"), "Not run");
        bench.window().open(folder + "j.yaml");
        QCOMPARE(bench.widget<QLineEdit>("gather.command")->text(), "show version");
        bench.window().open(folder + "site.yaml");
        VERIFY_CONTAINS(bench.textOf("testbedSummary"), "1 device");
        QCOMPARE(filesBelow(folder), before);
        bench.trigger("mode.lab");
        bench.clickButton("Draw a lab");
        QVERIFY(bench.document().isOpen());
        bench.window().open(bench.home() + "/.config");
        VERIFY_CONTAINS(bench.textOf("notice:error"), ".config");
    }

    void unsavedTicksSurviveACrash()
    {
        Project bench;
        bench.clickInOutline("CLEAR");
        bench.clickTick("r1 10.0.0.9");
        bench.restart();
        bench.click("recent:project");
        bench.clickButton("Bring them back");
        bench.trigger("mode.plan");
        bench.clickInOutline("CLEAR");
        QCOMPARE(bench.candidates(true), {"r1 10.0.0.1"});
    }

    void theModesShareTheGraphAndTheKeys()
    {
        Project bench;
        QVERIFY(bench.graph().isVisible());
        QCOMPARE(bench.action("plan.run")->shortcut(), QKeySequence(Qt::Key_F5));
        QVERIFY(bench.action("run.gate")->shortcut().isEmpty());
        QVERIFY(!bench.action("graph.add.frr")->isEnabled());
        bench.clickInOutline("CLEAR");
        for (const QString &tab : QStringList{"Parameters", "Result", "Job", "YAML"}) {
            bench.clickTab(tab);
            for (QWidget *widget : bench.window().findChildren<QWidget *>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                    const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!(name + widget->accessibleName()).isEmpty(), widget->metaObject()->className());
                }
            }
            QVERIFY(bench.window().minimumSizeHint().width() <= 1280 &&
                    bench.window().minimumSizeHint().height() <= 680);
        }
        bench.trigger("mode.lab");
        QVERIFY(bench.graph().isVisible() && !bench.graph().modeMarks());
        QVERIFY(bench.action("graph.add.frr")->isEnabled());
        QCOMPARE(bench.action("run.gate")->shortcut(), QKeySequence(Qt::Key_F5));
    }

    void theCorpusProjectsOpenAndEveryRowShows()
    {
        NEED_CORPUS();
        for (const QString &name : QStringList{"physical-testbed", "virtual-cml-testbed"}) {
            // Without its testbed, so that no host of it can be reached.
            const QDir source(corpusPath("huginn/demo/" + name));
            QMap<QString, QByteArray> files;
            for (const QString &file : filesBelow(source.path()))
                files[source.relativeFilePath(file)] = contentOf(file);
            files.remove("testbed.yaml");
            PlanBench bench;
            bench.openProject(files);
            const Plan plan = loadPlan(bench.path("test_plan"));
            for (const PlanTest &test : plan.tests) {
                if (files.contains("parameters/" + test.id + ".json")) {
                    bench.window().open(bench.path("parameters/" + test.id + ".json"));
                    QCOMPARE(bench.textOf("id"), test.id);
                    QCOMPARE(bench.candidates(true), bench.candidates());
                }
            }
            QVERIFY(!bench.window().isWindowModified());
            photograph(&bench.window(), name);
        }
    }
};

QTEST_MAIN(PlanEditingTest)
#include "tst_plan_editing.moc"
