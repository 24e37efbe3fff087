#include "compliance/rules/Completion.h"
#include "control/lab/LabController.h"
#include "support/devices/ScriptedRouter.h"
#include "support/window/Bench.h"
#include "support/window/Photograph.h"
#include "widgets/graph/GraphMarks.h"
#include "widgets/graph/GraphPane.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBlock>
#include <QTextEdit>
#include <QTreeView>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray offlineRules = R"(version: 1
# Saved every night.
data_sources:
  - {name: backups, path: configs}
devices:
  - {name: sw1-a, site: Oslo}
  - {name: sw1-b, site: Oslo}
selectors:
  - {name: all}
tests:
  - name: ntp   # keep this comment
    description: There is an NTP server.
    selectors: all
    expression: "'ntp server 192.0.2.1' in device.config"
)";

/// A project of saved configs, in Compliance mode.
struct Offline : Bench {
    explicit Offline(const QByteArray &rules = offlineRules)
    {
        const QByteArray config = "version 17.9\nntp server 192.0.2.1\nsnmp-server community planted-word RO\n"
                                  "interface Gi1\n mtu 9000\n";
        putFile(path("configs/sw1-a.cfg"), config);
        putFile(path("configs/sw1-b.cfg"), QByteArray(config).replace("9000", "1500"));
        putFile(path("configs/<b>edge.cfg"), "version 17.9\nhostname edge\n");
        putFile(path("compliance/rules.yaml"), rules);
        window().setGeometry(0, 0, 1500, 900);
        window().open(path({}));
    }

    QString path(const QString &relative) const { return home() + "/project/" + relative; }
    QString saved()
    {
        trigger("file.save");
        return QString::fromUtf8(contentOf(path("compliance/rules.yaml")));
    }
};

void clickRow(QAbstractItemView *view, const QString &text, int role = Qt::DisplayRole)
{
    QModelIndex index;
    const auto isThere = [&] {
        for (int column = 0; column < view->model()->columnCount() && !index.isValid(); ++column)
            index =
                view->model()
                    ->match(view->model()->index(0, column), role, text, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
                    .value(0);
        return index.isValid();
    };
    QVERIFY2(QTest::qWaitFor(isThere, 30'000), qPrintable(text));
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void clickRule(Bench &bench, const QString &name)
{
    clickRow(bench.widget<QListWidget>("ruleList"), name);
}

void clickCell(Bench &bench, const QString &summary)
{
    clickRow(bench.widget<QTableView>("matrix"), summary, Qt::AccessibleTextRole);
}

QString rowNames(Bench &bench)
{
    const QAbstractItemModel *model = bench.widget<QTableView>("matrix")->model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row)
        names << model->headerData(row, Qt::Vertical).toString();
    return names.join(' ');
}

QString allText(const QAbstractItemModel *model, const QModelIndex &parent = {})
{
    QStringList texts;
    for (int row = 0; row < model->rowCount(parent); ++row) {
        for (int column = 0; column < model->columnCount(parent); ++column)
            texts << model->index(row, column, parent).data().toString();
        texts << allText(model, model->index(row, 0, parent));
    }
    return texts.join(' ').simplified();
}

QString treeText(Bench &bench, const QString &name)
{
    return allText(bench.widget<QTreeView>(name)->model());
}

QString offered()
{
    const auto *popup = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
    QStringList texts;
    for (int row = 0; popup && row < popup->model()->rowCount(); ++row)
        texts << popup->model()->index(row, 0).data().toString();
    return texts.join('|');
}

QString stepsOf(Bench &bench, const QString &name)
{
    return bench.widget<QTextEdit>(name)->toPlainText();
}

void photographBoth(Bench &bench, const QString &name)
{
    if (qEnvironmentVariableIsEmpty("LABGATE_SCREENSHOTS"))
        return;
    for (const QString &scheme : QStringList{"dark", "light"}) {
        bench.trigger("view." + scheme);
        photograph(&bench.window(), name + '-' + scheme);
    }
}

} // namespace

class ComplianceModeTest : public QObject
{
    Q_OBJECT

private slots:
    void completionFindsWhatIsBeingTyped();
    void theLabsResultsShowInTheMatrixAndOnTheGraph();
    void anExpressionIsWrittenAgainstRealState();
    void linesAreRequiredWithoutPython();
    void selectorsAndSerializersHaveLivePreviews();
    void runsAreComparedAndFailuresWaived();
    void aRunThatBreaksOffLeavesNoOlderReport();
    void renamingAndDeletingFollowReferences();
    void theTestbedIsPolledAndAnUnreachableDeviceNamed();
    void aProjectStartsWithTheStarterRules();
    void aFolderOfBackupsIsCheckedFromTheWelcomePage();
    void aNewDataSourceIsReadNext();
};

void ComplianceModeTest::completionFindsWhatIsBeingTyped()
{
    using namespace compliance;
    const auto site = [](QString text) {
        const qsizetype cursor = text.indexOf('@');
        const CompletionSite found = completionSite(text.remove('@'), cursor);
        return QString("%1 %2 %3").arg(int(found.kind)).arg(found.owner, found.typed);
    };
    QCOMPARE(site("len(dev@"), "1  dev");
    QCOMPARE(site("x == device.config['a.(b'].ke@"), "2 device.config['a.(b'] ke");
    QCOMPARE(site("config(a.b)[\"interface e@"), "3 config(a.b) interface e");
    QCOMPARE(site("all(f.@ for i in device.interfaces if i.mtu for f in i.connected_endpoints)"),
             "2 next(iter(next(iter(device.interfaces)).connected_endpoints)) ");
    QCOMPARE(site("[v.a@ for k, v in d.items()]"), "2 next(iter(d.items()))[1] a");
    for (const QString &quiet : QStringList{"'device.@'", "1.@", "x # device.@", "['a@"})
        QCOMPARE(site(quiet), "0  ");
    const Json tree = maskedTree(*parseJson(R"({"device.config": {"it's": [{"password": "planted", "a b": true}]}})"));
    QCOMPARE(keysIn(tree, "config(far.device)[\"it's\"][0]"), QStringList({"password", "a b"}));
    QCOMPARE(expressionFor(tree, {"device.config", "it's", 0, "a b"}), "'a b' in device.config['it\\'s'][0]");
    QVERIFY(!compactJson(tree).contains("planted"));
}

void ComplianceModeTest::theLabsResultsShowInTheMatrixAndOnTheGraph()
{
    Bench bench;
    bench.window().setGeometry(0, 0, 1500, 900);
    bench.click("example:twin-core");
    bench.trigger("mode.comply");
    photographBoth(bench, "before");
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "Not compliant: 13 passed, 1 waived, 2 failed");
    const QAbstractItemModelTester tester(bench.widget<QTableView>("matrix")->model());
    QCOMPARE(bench.textOf("verdictTitle"), "twins-filter-alike on core1-a (pair core1-b): failed");
    VERIFY_CONTAINS(stepsOf(bench, "verdictSteps"), "− only on the left: 'ip prefix-list FROM-TRANSIT seq 10");
    const auto markOf = [&](const QString &node) { return bench.graph().modeMarks()->nodes.value(node); };
    QCOMPARE(markOf("core1-b").verdict, Outcome::Failed);
    QCOMPARE(markOf("transit").label, "1 waived");
    clickCell(bench, "twins-filter-alike on core1-b");
    QCOMPARE(bench.textOf("ruleName"), "twins-filter-alike");
    photographBoth(bench, "results");
    bench.choose("grouping", "site");
    QCOMPARE(rowNames(bench), "Bergen core1-b Oslo core1-a transit");
    photographBoth(bench, "by-site");
    bench.choose("grouping", "role");
    bench.choose("matrixFilter", "Findings");
    QCOMPARE(rowNames(bench), "core core1-a core1-b");

    bench.clickButton("Open in the editor");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Failed on core1-b");
    photographBoth(bench, "editor");
    clickRule(bench, "link-bandwidths-agree");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Passed on core1-b");
    QCOMPARE(markOf("core1-b").verdict, Outcome::Passed);
    bench.type("expression",
               "all(far.device.name == 'core1-a' for near in device.interfaces for far in near.connected_endpoints)");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Item that broke all(...)");
    photographBoth(bench, "culprit");
    clickRule(bench, "bgp-summary");
    TRY_CONTAINS(treeText(bench, "parsedTree"), "Established");
    photographBoth(bench, "command");
    clickRule(bench, "config-helpers");
    photographBoth(bench, "name-set");

    QVERIFY(bench.run("comply.saveState"));
    bench.choose("origin", "The saved poll");
    bench.trigger("lab.shutDown");
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "saved poll of lab twin-core");
    QVERIFY(!bench.controller().isLabUp());
}

void ComplianceModeTest::anExpressionIsWrittenAgainstRealState()
{
    Offline bench;
    clickRule(bench, "ntp");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Collect the state");
    QVERIFY(!QFile::exists(bench.path(".labgate/compliance")));
    QVERIFY(bench.run("comply.collect"));
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Failed on <b>edge");
    bench.choose("trialDevice", "sw1-a");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Passed on sw1-a");
    TRY_CONTAINS(treeText(bench, "stateTree"), "snmp-server community ******** RO");

    auto *editor = bench.widget<QPlainTextEdit>("expression");
    bench.type("expression", "device._x");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Rejected");
    TRY_CONTAINS(bench.textOf("ruleNotice"), "_x");
    bench.type("expression", {});
    QTest::keyClicks(editor, "device.site.sl");
    QTRY_COMPARE_WITH_TIMEOUT(offered(), "slug", 30'000);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    QTest::keyClicks(editor, " and device.config['int");
    QTRY_COMPARE(offered(), "interface Gi1");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
    QTest::keyClicks(editor, "'] and ");
    clickRow(bench.widget<QTreeView>("stateTree"), "mtu 9000");
    const QString written =
        "device.site.slug and device.config['interface Gi1'] and 'mtu 9000' in device.config['interface Gi1']";
    QCOMPARE(editor->toPlainText(), written);
    QVERIFY(editor->document()->firstBlock().layout()->formats().size() > 5);
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Passed on sw1-a");
    bench.choose("trialDevice", "sw1-b");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Failed on sw1-b");
    VERIFY_CONTAINS(stepsOf(bench, "trialSteps"), "{'mtu 1500': True}");
    QCOMPARE(bench.saved(),
             QString::fromUtf8(offlineRules).replace("'ntp server 192.0.2.1' in device.config", written));
}

void ComplianceModeTest::linesAreRequiredWithoutPython()
{
    Offline bench;
    QVERIFY(bench.run("comply.collect"));
    bench.trigger("comply.newLineTest");
    bench.enter("ruleName", "jumbo");
    bench.choose("trialDevice", "sw1-a");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Add a line");
    clickRow(bench.widget<QTreeView>("stateTree"), "mtu 9000");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Passed on sw1-a");
    bench.click("must_not_contain:add");
    bench.enter("must_not_contain", "snmp-server community");
    TRY_CONTAINS(bench.textOf("trialVerdict"), "Forbidden in line 3: snmp-server community ******** RO");
    photographBoth(bench, "lines");
    QVERIFY(bench.run("comply.runSelected"));
    bench.clickTab("Results");
    QCOMPARE(rowNames(bench), "Middle jumbo");
    VERIFY_CONTAINS(bench.saved(), "mtu 9000");
}

void ComplianceModeTest::selectorsAndSerializersHaveLivePreviews()
{
    Offline bench;
    QVERIFY(bench.run("comply.collect"));
    bench.trigger("comply.newSelector");
    TRY_CONTAINS(bench.textOf("deviceSummary"), "Picks 3 of the 3");
    bench.type("name_filter", "sw1-([ab])");
    TRY_CONTAINS(bench.textOf("deviceSummary"), "Picks 2 of the 3");
    bench.choose("dynamic_pairs", "NAME");
    TRY_CONTAINS(treeText(bench, "deviceRows"), "sw1-a sw1-b ios");
    photographBoth(bench, "selector");

    bench.trigger("comply.newSerializer");
    bench.choose("sample", "sw1-b: config");
    TRY_CONTAINS(treeText(bench, "parsedTree"), "mtu 1500");
    QVERIFY(!(bench.textOf("sampleText") + treeText(bench, "parsedTree")).contains("planted-word"));
    bench.choose("extraction_method", "JSON");
    TRY_CONTAINS(bench.textOf("parseProblem"), "line 1");
    bench.choose("extraction_method", "TEXTFSM");
    bench.widget<QPlainTextEdit>("template")->insertPlainText("Value MTU (\\d+)\n\nStart\n  ^ mtu ${MTU} -> Record");
    TRY_CONTAINS(treeText(bench, "parsedTree"), "MTU \"1500\"");
    photographBoth(bench, "serializer");
    VERIFY_CONTAINS(bench.saved(), "Record");
}

void ComplianceModeTest::runsAreComparedAndFailuresWaived()
{
    Offline bench;
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "2 passed, 1 failed");
    QVERIFY(QFile::exists(bench.path("reports/compliance/report.html")));
    putFile(bench.path("configs/sw1-b.cfg"), "hostname sw1-b\n");
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "1 regressed");
    photographBoth(bench, "compared");
    bench.choose("matrixFilter", "Changes");
    QCOMPARE(bench.textOf("verdictTitle"), "ntp on sw1-b: failed (was passed)");
    bench.choose("matrixFilter", "Everything");

    bench.clickButton("Waive");
    // Without its reason it is no waiver.
    QVERIFY(bench.run("comply.run"));
    VERIFY_CONTAINS(bench.textOf("complianceSummary"), "1 regressed");
    bench.type("reason", "It is being replaced.");
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "1 passed, 1 waived, 1 failed");
    bench.saved();

    bench.restart();
    bench.window().open(bench.path({}));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "Hollow marks may be out of date");
    auto *runs = bench.widget<QComboBox>("earlierRun");
    QCOMPARE(runs->count(), 3);
    runs->setCurrentIndex(2);
    TRY_CONTAINS(bench.textOf("complianceSummary"), "1 changed");
}

void ComplianceModeTest::aRunThatBreaksOffLeavesNoOlderReport()
{
    Offline bench(QByteArray(offlineRules).replace("ntp server 192.0.2.1", "version 17.9"));
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "Compliant");
    QVERIFY(QDir(bench.path("configs")).removeRecursively());
    bench.trigger("comply.run");
    TRY_CONTAINS(bench.textOf("complianceSummary"), "Stopped before the end");
    photographBoth(bench, "broken-off");
    QVERIFY(contentOf(bench.path("reports/compliance/report.html")).contains("Stopped before the end"));
    bench.restart();
    bench.window().open(bench.path({}));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "Stopped before the end");
}

void ComplianceModeTest::renamingAndDeletingFollowReferences()
{
    const QByteArray waiver = "version: 1\nwaivers:\n  - {test: ntp, devices: x, reason: Old, until: 2099-01-01}\n";
    Offline bench;
    putFile(bench.path("compliance/waivers.yaml"), waiver);
    clickRule(bench, "ntp: x");
    clickRule(bench, "all");
    bench.enter("ruleName", "switches");
    clickRule(bench, "ntp");
    bench.enter("ruleName", "time");
    QCOMPARE(bench.saved(),
             QString::fromUtf8(offlineRules).replace(": all", ": switches").replace("name: ntp", "name: time"));
    QVERIFY(contentOf(bench.path("compliance/waivers.yaml")).contains("{test: time,"));
    bench.trigger("comply.delete");
    QVERIFY(!bench.saved().contains("time") && !contentOf(bench.path("compliance/waivers.yaml")).contains("time"));
    for (int step = 0; step < 3; ++step)
        bench.trigger("edit.undo");
    QCOMPARE(bench.saved(), QString::fromUtf8(offlineRules));
    QCOMPARE(contentOf(bench.path("compliance/waivers.yaml")), waiver);
}

void ComplianceModeTest::theTestbedIsPolledAndAnUnreachableDeviceNamed()
{
    ScriptedRouter router;
    router.answer("show running-config", "ntp server 192.0.2.1\r\n");
    Bench bench;
    const QString project = bench.home() + "/project";
    putFile(project + "/compliance/rules.yaml",
            QByteArray(offlineRules).replace("data_sources:\n  - {name: backups, path: configs}\n", ""));
    putFile(project + "/testbed.yaml", QString(R"(credentials: {default: {username: ops, password: open-sesame-42}}
devices:
  bare: {os: ios}
  real: {os: ios, connections: {ssh: {protocol: ssh, host: 127.0.0.1, port: %1, auth_strict_key: false}}}
)")
                                           .arg(router.server.port())
                                           .toUtf8());
    bench.window().open(project);
    bench.trigger("mode.comply");
    clickRule(bench, "all");
    TRY_CONTAINS(bench.textOf("deviceSummary"), "Picks 2 of the 2");
    QCOMPARE(bench.textOf("origin"), "The testbed");
    QVERIFY(router.received().isEmpty());
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "1 passed, 1 error");
    VERIFY_CONTAINS(bench.textOf("complianceSummary"), "Unreachable (1): bare");
}

void ComplianceModeTest::aProjectStartsWithTheStarterRules()
{
    Bench bench(twoRouters);
    bench.window().setGeometry(0, 0, 1500, 900);
    bench.trigger("mode.comply");
    photographBoth(bench, "empty");
    bench.trigger("comply.newTest");
    bench.type("expression", "device.name");
    QVERIFY(!QFile::exists(bench.home() + "/project/compliance"));
    bench.trigger("comply.starter");
    QVERIFY(bench.run("comply.run"));
    clickCell(bench, "bgp-peers-authenticated on r1: failed");
    clickCell(bench, "new-test on h1: passed");
    photographBoth(bench, "starter");
}

void ComplianceModeTest::aFolderOfBackupsIsCheckedFromTheWelcomePage()
{
    Bench bench;
    const QString folder = bench.home() + "/nightly: all";
    putFile(folder + "/r1.conf", "frr version 8.4\n");
    bench.trigger("comply.checkFolder");
    QTRY_VERIFY(bench.window().findChild<QFileDialog *>());
    auto *chooser = bench.window().findChild<QFileDialog *>();
    chooser->setDirectory(folder);
    static_cast<QDialog *>(chooser)->accept();
    QCOMPARE(bench.widget<QComboBox>("origin")->currentText(), "backups");
    QVERIFY(bench.run("comply.run"));
    TRY_CONTAINS(bench.textOf("complianceSummary"), "8 passed, 1 failed");
    QVERIFY(!rowNames(bench).contains("eos-"));
    QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList{"r1.conf"});
}

void ComplianceModeTest::aNewDataSourceIsReadNext()
{
    Bench bench(twoRouters);
    putFile(bench.home() + "/project/configs/saved.conf", "hostname saved\n");
    bench.trigger("mode.comply");
    bench.trigger("comply.newDataSource");
    QVERIFY(bench.run("comply.collect"));
    TRY_CONTAINS(bench.textOf("deviceSummary"), "Devices of folder configs: 1");
    QCOMPARE(bench.textOf("origin"), "new-source");
}

QTEST_MAIN(ComplianceModeTest)
#include "tst_compliance_mode.moc"
