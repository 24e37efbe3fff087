#include "ComplianceLook.h"
#include "CompliancePage.h"
#include "RuleInspector.h"
#include "compliance/rules/Rules.h"
#include "control/Drafts.h"
#include "control/lab/LabController.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QTabBar>
#include <QUrl>

namespace labgate::compliance {

using theme::newAction;

void CompliancePage::createActions()
{
    m_run = newAction(this, "comply.run", tr("&Run tests"), "run");
    m_runSelected = newAction(this, "comply.runSelected", tr("Run the &selected test"), "run-one");
    m_collect = newAction(this, "comply.collect", tr("&Collect state"), "learn");
    m_saveState = newAction(this, "comply.saveState", tr("Poll and save for &offline runs"), "save");
    m_report = newAction(this, "comply.report", tr("Re&port"), "report");
    m_starter = newAction(this, "comply.starter", tr("Add the starter rules"), "baseline");
    m_checkFolder = newAction(this, "comply.checkFolder", tr("Check saved confi&gs…"), "comply");
    m_remove = newAction(this, "comply.delete", tr("&Delete rule"), "delete", QKeySequence::Delete);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    createAddingActions();
    const auto tell = [this](const auto &result) {
        if (!result)
            workspace().notices().postError(result.error().message);
        return bool(result);
    };
    connect(m_run, &QAction::triggered, this, [this] { m_auditor.run({}); });
    connect(m_runSelected, &QAction::triggered, this, [this] {
        commit();
        const auto rules = m_project.rules();
        if (const Rule *test = m_place.in(*rules))
            m_auditor.run({.tests = {test->name}});
    });
    connect(m_collect, &QAction::triggered, this, [this] { m_auditor.collect(Auditor::Keeping::InMemory); });
    connect(m_saveState, &QAction::triggered, this, [this] { m_auditor.collect(Auditor::Keeping::OnDisk); });
    connect(m_report, &QAction::triggered, this, [=, this] {
        if (const auto page = m_auditor.publish(); tell(page) && !QDesktopServices::openUrl(QUrl::fromLocalFile(*page)))
            workspace().notices().post("report", theme::Tone::Accent, tr("The report is in %1.").arg(*page));
    });
    connect(m_starter, &QAction::triggered, this, [=, this] { tell(m_project.addStarterRules()); });
    connect(m_checkFolder, &QAction::triggered, this, [this] {
        theme::chooseFile(window(), theme::FileChoice::Folder, tr("Choose the folder of configs"),
                          m_project.folder().isEmpty() ? QDir::homePath() : m_project.folder(), {},
                          [this](const QString &folder) { checkFolder(folder); });
    });
    connect(m_remove, &QAction::triggered, this, [=, this] {
        commit();
        tell(m_project.remove(m_place));
    });
    setCommands({.run = m_run,
                 .runSelected = m_runSelected,
                 .tools = {m_collect, m_report},
                 .menu = {{m_run, m_runSelected},
                          {m_checkFolder, m_collect, m_saveState},
                          m_adding,
                          {m_starter, m_remove},
                          {m_report}}});
}

void CompliancePage::createAddingActions()
{
    using enum Section;
    const auto offer = [this](const QString &id, const QString &text, Section section,
                              const std::function<JsonObject()> &values) {
        QAction *action = newAction(this, "comply." + id, text);
        action->setIcon(iconOf(section));
        connect(action, &QAction::triggered, this, [=, this] { add(section, values()); });
        m_adding << action;
    };
    const auto fixed = [](const JsonObject &values) { return [values] { return values; }; };
    const auto test = [](const char *key, const Json &value) {
        return JsonObject{
            {"name", "new-test"}, {"description", "What must be true."}, {"selectors", nullptr}, {key, value}};
    };
    offer("newLineTest", tr("New test: &must or must not contain"), Tests, fixed(test("must_contain", JsonArray())));
    offer("newTest", tr("New test: &expression"), Tests, fixed(test("expression", "")));
    offer("newSelector", tr("New se&lector"), Selectors, fixed({{"name", "new-selector"}}));
    offer("newCommand", tr("New comm&and"), Commands, [this] {
        QStringList labels;
        for (const Rule &command : (*m_project.rules())[Commands])
            labels << command.values["label"].text();
        return JsonObject{{"name", "new-command"},
                          {"label", json(freeName("output", labels))},
                          {"parameters", JsonObject{{"cli_command", "show version"}}},
                          {"serializer", "text"}};
    });
    offer("newSerializer", tr("New seriali&zer"), Serializers,
          fixed({{"name", "new-serializer"}, {"extraction_method", "INDENTED"}}));
    offer("newNameSet", tr("New &name set"), NameSets,
          fixed({{"name", "new-name-set"},
                 {"description", "Functions for tests."},
                 {"global", true},
                 {"definitions", "__all__ = [\"lines\"]\n\ndef lines(block, start):\n"
                                 "    return [line for line in block if line.startswith(start)]\n"}}));
    offer("newDataSource", tr("New data so&urce"), DataSources, fixed({{"name", "new-source"}, {"path", "configs"}}));
    offer("newFacts", tr("New device &facts"), Devices, [this] {
        QStringList names = m_auditor.fleet()->names();
        names.removeIf([this](const QString &name) { return m_project.rules()->find(Devices, name); });
        return JsonObject{{"name", json(names.value(0, "new-device"))}};
    });
}

void CompliancePage::add(Section section, const JsonObject &values)
{
    commit();
    const auto place = m_project.add(section, values);
    if (!place)
        return workspace().notices().postError(place.error().message);
    if (section != Section::Waivers)
        m_tabs->setCurrentIndex(Editor);
    // Whoever adds a source means to read it next, and not the lab or the real devices.
    if (const auto rules = m_project.rules(); section == Section::DataSources && place->in(*rules))
        m_auditor.setOrigin(Origin::of(*place->in(*rules), *rules));
    choose(*place);
    m_inspector->focusFirstInput();
}

void CompliancePage::checkFolder(const QString &folder)
{
    if (!m_project.folder().isEmpty()) {
        add(Section::DataSources, dataSourceFor(folder, m_project.folder()));
        return m_auditor.collect(Auditor::Keeping::InMemory);
    }
    const QString name = freeName(QDir(folder).dirName() + "-compliance", QDir(m_projectsFolder).entryList());
    const QString project = m_projectsFolder + '/' + name;
    if (const Result<> started = startProject(project, folder); !started)
        return workspace().notices().postError(started.error().message);
    workspace().requestOpening(project);
}

void CompliancePage::updateActions()
{
    const bool isOpen = !m_project.folder().isEmpty();
    const bool isIdle = isOpen && !workspace().controller().isBusy();
    // The rules are read only once the mode has been shown.
    const bool hasRule = isVisible() && m_place.in(*m_project.rules());
    for (QAction *action : {m_run, m_collect, m_saveState})
        action->setEnabled(isIdle);
    for (QAction *action : m_adding + QList{m_starter})
        action->setEnabled(isOpen);
    m_checkFolder->setEnabled(!workspace().controller().isBusy());
    m_runSelected->setEnabled(isIdle && hasRule && m_place.section == Section::Tests);
    m_remove->setEnabled(hasRule);
    m_report->setEnabled(m_auditor.report() != nullptr);
}

} // namespace labgate::compliance
