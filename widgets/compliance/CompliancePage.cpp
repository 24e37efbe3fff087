#include "CompliancePage.h"

#include "ComplianceLook.h"
#include "OriginBox.h"
#include "PreviewPanes.h"
#include "ResultsPane.h"
#include "RuleInspector.h"
#include "RuleList.h"
#include "TestPane.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/output/OutputDock.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"
#include "widgets/yaml/DocumentView.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace labgate::compliance {
namespace {

using theme::Tone;

constexpr int waiverDays = 90;

} // namespace

CompliancePage::CompliancePage(Workspace &workspace, QString projectsFolder)
    : Mode(workspace, "comply", tr("Comply")), m_projectsFolder(std::move(projectsFolder)),
      m_auditor(m_project, workspace.controller()), m_previews(m_project, m_auditor, workspace.controller().workers())
{
    createActions();
    setUndoStack(m_project.undoStack());
    setGraphMarks({});
    buildLayout();
    connectPanes();
    updateActions();
}

// The panes refer to the members.
CompliancePage::~CompliancePage()
{
    m_project.disconnect();
    m_auditor.disconnect();
    for (QWidget *pane : findChildren<RulePane *>())
        pane->disconnect(this);
    delete m_pages;
}

void CompliancePage::buildLayout()
{
    const Desk desk{*this, m_project, m_auditor, m_previews, m_collect};
    m_list = new RuleList(desk, m_adding + QList{m_starter}, {m_runSelected, m_remove});
    m_results = new ResultsPane(desk, m_run);
    m_inspector = new RuleInspector(desk);
    m_inspector->setMinimumWidth(300);
    m_text = new DocumentView;
    m_editors = new QStackedWidget;
    for (RulePane *pane : std::initializer_list<RulePane *>{new TestPane(desk), new DevicesPane(desk),
                                                            new NameSetPane(desk), new ParsingPane(desk)})
        m_editors->addWidget(pane);
    auto *views = new QStackedWidget;
    views->addWidget(m_results);
    views->addWidget(m_editors);
    views->addWidget(m_text);
    views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs = theme::tabBar(tr("What to show"), {tr("Results"), tr("Editor"), tr("YAML")});
    connect(m_tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    m_origins = new OriginBox(m_auditor);

    auto *middle = new QWidget;
    middle->setMinimumSize(460, 280);
    QBoxLayout *top = theme::row({.margins = {0, 0, 8, 0}, .spacing = 8},
                                 {m_tabs, theme::Gap{}, new theme::Label(tr("State from"), Tone::Muted), m_origins});
    theme::tightColumn(middle, {top, theme::rule(), {views, 1}});
    m_graphSlot = workspace().newGraphSlot();
    QSplitter *beside = split("complyListSplit", Qt::Horizontal, m_list, middle, 1, {235, 850});
    QSplitter *above = split("complyOutputSplit", Qt::Vertical, beside, workspace().newOutputSlot(), 0, {700, 120});
    QSplitter *side = split("complyGraphSplit", Qt::Vertical, m_graphSlot, m_inspector, 1, {300, 500});

    auto *empty =
        new theme::EmptyState("comply", tr("No compliance rules yet"),
                              tr("Rules say what must be true of every device's config and state.\nThe starter "
                                 "rules cover NTP, AAA, logging, SNMP and BGP on FRR, IOS and EOS."));
    empty->addButton(m_starter);
    empty->addButton(m_checkFolder);
    empty->addButton(m_adding.front());
    m_pages = new QStackedWidget;
    m_pages->addWidget(split("complySideSplit", Qt::Horizontal, above, side, 0, {1090, 340}));
    m_pages->addWidget(empty);
    theme::tightColumn(this, {m_pages});
}

void CompliancePage::connectPanes()
{
    Workspace &shared = workspace();
    NoticeArea *notices = &shared.notices();
    connect(&m_project, &RuleProject::documentOpened, &shared, &Workspace::track);
    connect(&m_project, &RuleProject::changed, this, &CompliancePage::refresh);
    connect(&m_auditor, &Auditor::fleetChanged, this, &CompliancePage::refresh, Qt::QueuedConnection);
    connect(&m_auditor, &Auditor::reportChanged, this, &CompliancePage::refresh, Qt::QueuedConnection);
    connect(&m_auditor, &Auditor::failed, notices, &NoticeArea::postError);
    connect(&m_auditor, &Auditor::refused, this, [=, this] {
        const auto rules = m_project.rules();
        notices->postError(rules->files.empty()
                               ? tr("There are no rules yet.")
                               : tr("The rules have mistakes, so nothing ran. %1")
                                     .arg(rules->problems().section('\n', 0, 0).remove(rules->projectFolder + '/')));
    });
    connect(&m_auditor, &Auditor::stateSaved, this, [=, this](const QString &folder) {
        notices->post("state", Tone::Accent,
                      tr("Saved in %1. The files hold the devices' secrets; git ignores them.").arg(folder));
        listOrigins();
    });
    connect(&workspace().output(), &OutputDock::testRequested, this, [this](RunKind kind, const QString &name) {
        const Rule *test = kind == RunKind::Compliance ? m_project.rules()->find(Section::Tests, name) : nullptr;
        if (!test)
            return;
        const RulePlace place = RulePlace::of(*test);
        bringForward();
        choose(place);
    });
    connect(&m_auditor, &Auditor::ran, this,
            [this](bool isWhole) { m_tabs->setCurrentIndex(isWhole ? Results : m_tabs->currentIndex()); });
    connect(&shared, &Workspace::testbedChanged, this, &CompliancePage::followTarget);
    connect(&shared.topology(), &TextDocument::changed, this, &CompliancePage::followTarget);
    connect(&shared.controller(), &LabController::stateChanged, this, &CompliancePage::followTarget);
    connect(&shared.topology(), &TopologyDocument::selectionChanged, this, [this] {
        if (const QStringList nodes = workspace().topology().selection().nodes; isVisible() && nodes.size() == 1) {
            paneFor(Section::Tests)->chooseDevice(nodes.front());
            m_results->goTo({}, nodes.front());
        }
    });
    for (RulePane *pane : findChildren<RulePane *>())
        connect(pane, &RulePane::refused, notices, &NoticeArea::postError);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        commit();
        refresh();
    });
    connect(m_list, &RuleList::chosen, this, [this](const RulePlace &place) {
        if (m_tabs->currentIndex() == Results && (place.section != Section::Tests || !m_auditor.report()))
            m_tabs->setCurrentIndex(Editor);
        choose(place);
        if (const Rule *test = place.section == Section::Tests ? place.in(*m_project.rules()) : nullptr)
            m_results->goTo(test->name, {});
    });
    connect(m_results, &ResultsPane::verdictChosen, this, [this](const QString &test, const QString &device) {
        paneFor(Section::Tests)->chooseDevice(device);
        chooseTest(test);
    });
    connect(m_results, &ResultsPane::editWanted, this, [this](const QString &test, const QString &device) {
        paneFor(Section::Tests)->chooseDevice(device);
        chooseTest(test);
        m_tabs->setCurrentIndex(Editor);
    });
    connect(m_results, &ResultsPane::waiverWanted, this, [this](const QString &test, const QString &device) {
        add(Section::Waivers, {{"test", json(test)},
                               {"devices", json(device)},
                               {"until", json(QDate::currentDate().addDays(waiverDays).toString(Qt::ISODate))}});
    });
    m_checking.setSingleShot(true);
    m_checking.setInterval(400);
    m_checking.callOnTimeout(this, [this] {
        m_previews.checkPrograms([this, asked = m_project.rules()](const Rules &checked) {
            if (asked == m_project.rules())
                showProblems(checked);
        });
    });
}

bool CompliancePage::ownsFile(const QString &path, const YamlNode &root) const
{
    if (QFileInfo(path).isDir())
        return QFileInfo(path).fileName() == u"compliance";
    const QString project = projectOf(path);
    return path.startsWith(rulesFolder(project) + '/') && (root.anyCase("version").exists() || path.endsWith(".py"));
}

bool CompliancePage::hasFilesIn(const QString &folder) const
{
    return hasCompliance(folder);
}

void CompliancePage::openProject(const QString &file)
{
    m_place = {};
    m_openedFile = file;
    m_isFresh = true;
    m_text->setDocument(nullptr);
    m_project.open(workspace().folder());
    m_auditor.forget();
    updateActions();
}

void CompliancePage::showEvent(QShowEvent *event)
{
    Mode::showEvent(event);
    followTarget();
    refresh();
}

void CompliancePage::commit()
{
    for (RulePane *pane : findChildren<RulePane *>())
        pane->commit();
}

void CompliancePage::showPlace(const QString &file, int line, int column)
{
    m_tabs->setCurrentIndex(Text);
    choose(RulePlace::at(*m_project.rules(), file, line));
    m_text->goTo(line, column);
}

RulePane *CompliancePage::paneFor(Section section) const
{
    constexpr std::array pages{0, 1, 2, 3, 3, 1, 1, 1};
    return static_cast<RulePane *>(m_editors->widget(pages[size_t(section)]));
}

void CompliancePage::choose(const RulePlace &place)
{
    commit();
    m_place = place;
    showChosen();
    if (const Rule *rule = place.in(*m_project.rules()))
        m_text->reveal(rule->values.span().line);
}

void CompliancePage::chooseTest(const QString &name)
{
    if (const Rule *test = m_project.rules()->find(Section::Tests, name))
        choose(RulePlace::of(*test));
}

void CompliancePage::followTarget()
{
    updateActions();
    if (!isVisible())
        return;
    const Workspace &shared = workspace();
    if (shared.controller().target() == TargetKind::Testbed)
        m_auditor.setInventory(shared.testbed() ? fleetOf(*shared.testbed()) : Fleet());
    else
        m_auditor.setInventory(shared.topology().isOpen() ? fleetOf(shared.topology().lastGoodFile().topology)
                                                          : Fleet());
    m_graphSlot->setVisible(shared.topology().isOpen() && !shared.topology().lastGoodFile().topology.nodes.empty());
    listOrigins();
}

void CompliancePage::refresh()
{
    if (!isVisible())
        return;
    const auto rules = m_project.rules();
    if (std::exchange(m_isFresh, false)) {
        m_auditor.followProject();
        followTarget();
        m_place = RulePlace::first(*rules, QFileInfo(m_openedFile).isFile() ? m_openedFile : QString());
        m_tabs->setCurrentIndex(QFileInfo(m_openedFile).isFile() ? Editor : Results);
    }
    m_pages->setCurrentIndex(rules->files.empty() ? 1 : 0);
    listOrigins();
    if (m_tabs->currentIndex() == Results)
        m_results->present();
    showChosen();
    if (std::exchange(m_checked, rules) != rules) {
        showProblems(*rules);
        m_checking.start();
    }
}

void CompliancePage::showChosen()
{
    m_pages->setCurrentIndex(m_project.rules()->files.empty() ? 1 : 0);
    m_list->present(m_place);
    m_inspector->present(m_place);
    m_editors->setCurrentWidget(paneFor(m_place.section));
    if (m_tabs->currentIndex() == Editor)
        paneFor(m_place.section)->present(m_place);
    const auto document = m_place.file.isEmpty() ? nullptr : m_project.anyFile(m_place.file);
    m_text->setDocument(document ? *document : nullptr);
    showMarks();
    updateActions();
}

void CompliancePage::listOrigins()
{
    m_origins->present(*m_project.rules(), workspace().controller().target() == TargetKind::Lab);
}

void CompliancePage::showProblems(const Rules &rules)
{
    std::vector<ListedProblem> listed;
    for (const RuleFile &file : rules.files) {
        const std::vector<Diagnostic> problems = file.problems.sorted();
        for (const Diagnostic &problem : problems)
            listed.push_back({file.path, problem});
        if (auto *document = qobject_cast<YamlDocument *>(m_text->document());
            document && document->path() == file.path)
            document->setProblems(problems);
    }
    setProblems(std::move(listed));
    m_inspector->showProblems(rules);
}

/// Of the chosen test while it is being edited, and otherwise of all.
void CompliancePage::showMarks()
{
    const auto &report = m_auditor.report();
    if (!report)
        return setGraphMarks({});
    const Rule *only = m_place.section == Section::Tests && m_tabs->currentIndex() == Editor
                           ? m_place.in(*m_project.rules())
                           : nullptr;
    setGraphMarks(marksOf(*report, only ? only->name : QString(), m_auditor.staleTests()));
}

} // namespace labgate::compliance
