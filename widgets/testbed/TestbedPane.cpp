#include "TestbedPane.h"

#include "EntryPage.h"
#include "WindowPrompter.h"
#include "control/testbed/Connections.h"
#include "control/testbed/TestbedFile.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QTreeView>

namespace labgate {
namespace {

using State = DeviceTable::State;
using theme::Tone;

} // namespace

TestbedPane::TestbedPane(std::function<const Topology *()> topology, QWidget *parent)
    : QWidget(parent), m_topology(std::move(topology)), m_file(std::make_unique<TestbedFile>()),
      m_connections(std::make_unique<Connections>(
          std::make_shared<WindowPrompter>(this, [this](const QString &text) { emit warned(text); }))),
      m_pages(new QStackedWidget)
{
    // Before the pages, which must find the selection up to date.
    connect(m_file.get(), &TestbedFile::changed, this, &TestbedPane::followFile);
    createActions();
    m_pages->addWidget(createEmptyState());
    m_pages->addWidget(createEditor());
    theme::tightColumn(this, {m_pages});
    connect(undoStack(), &QUndoStack::indexChanged, this, &TestbedPane::showStates);
    connect(m_file.get(), &TestbedFile::failed, this, &TestbedPane::showProblems);
    connect(m_connections.get(), &Connections::testingChanged, this, &TestbedPane::showStates);
    connect(m_connections.get(), &Connections::contacted, &m_table, &DeviceTable::noteContact);
    connect(m_connections.get(), &Connections::connecting, this,
            [this](const QString &device) { m_table.setState(device, State::Connecting); });
    connect(&m_table, &DeviceTable::dataChanged, this, &TestbedPane::showStates);
    followFile();
}

// The pages refer to the members, so they go first; and what they still save concerns nobody else.
TestbedPane::~TestbedPane()
{
    blockSignals(true);
    commit();
    m_file->disconnect();
    undoStack()->disconnect(this);
    delete m_pages;
}

void TestbedPane::createActions()
{
    const auto action = [this](const QString &id, const QString &text, const QString &icon, const auto &triggered) {
        QAction *made = theme::newAction(this, "testbed." + id, text, icon);
        connect(made, &QAction::triggered, this, [this, triggered] {
            commit();
            triggered();
        });
        return made;
    };
    m_testAll = action("test", tr("&Test connections"), "testbed",
                       [this] { m_connections->test(m_file->testbed().deviceNames()); });
    m_testOne = action("testOne", tr("Test this &device"), "run-one", [this] { m_connections->test({m_selected}); });
    m_stop = action("stop", tr("&Stop testing"), "stop", [this] { m_connections->stop(); });
    m_add = action("add", tr("&Add a device"), "add", [this] { addDevice(); });
    m_remove = action("remove", tr("&Remove this device"), "delete", [this] { removeDevice(); });
    m_create = action("create", tr("&Create testbed"), {}, [this] {
        if (const auto created = m_file->create(starterTestbed(m_topology())); !created)
            emit warned(created.error().message);
    });
    m_choose = action("choose", tr("&Use another testbed…"), "open", [this] {
        theme::chooseFile(this, theme::FileChoice::Open, tr("Use a testbed"), QFileInfo(m_file->path()).path(),
                          tr("Testbeds (*.yaml *.yml)"), [this](const QString &path) { open(path); });
    });
    m_chooseSaved = action("chooseSaved", tr("Use saved &output…"), {}, [this] {
        theme::chooseFile(this, theme::FileChoice::Folder, tr("Use a folder of saved output"),
                          QFileInfo(m_file->path()).path(), {}, [this](const QString &path) { open(path); });
    });
}

QWidget *TestbedPane::createEmptyState()
{
    auto *empty =
        new theme::EmptyState("testbed", tr("No testbed yet"),
                              tr("A testbed says how to reach your real devices. The checks that you "
                                 "rehearsed in the lab then run on the devices of the same names, and only read."));
    empty->addButton(m_create);
    empty->addButton(m_choose);
    empty->addButton(m_chooseSaved);
    return empty;
}

QWidget *TestbedPane::createEditor()
{
    m_fileName = theme::heading({});
    m_summary = theme::named(new theme::Label({}, Tone::Muted), "testbedSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction *undo = undoStack()->createUndoAction(this);
    QAction *redo = undoStack()->createRedoAction(this);
    undo->setIcon(theme::icon("undo"));
    redo->setIcon(theme::icon("redo"));
    QBoxLayout *bar = theme::row(
        {.margins = {14, 6, 8, 6}, .spacing = 3},
        {m_fileName, theme::Gap{10}, {m_summary, 1}, theme::actionButton(m_testAll, Qt::ToolButtonTextBesideIcon)});
    for (QAction *action : {m_testOne, m_stop, m_add, m_remove, undo, redo, m_choose}) {
        if (action == m_add || action == undo || action == m_choose)
            bar->addSpacing(10);
        bar->addWidget(theme::actionButton(action));
    }

    m_view = theme::named(new QTreeView, "devices", tr("Devices"));
    m_view->setModel(&m_table);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addActions({m_testOne, m_remove});
    m_view->header()->resizeSection(DeviceTable::Name, 160);
    m_view->header()->resizeSection(DeviceTable::Address, 240);
    connect(m_view, &QTreeView::activated, m_testOne, &QAction::trigger);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                m_selected = m_table.nameAt(current.row());
                showSelected();
            });
    m_problems = theme::named(new theme::Banner, "testbedProblems");
    m_reason = new theme::Banner;
    auto *list = new QWidget;
    list->setBackgroundRole(QPalette::Base);
    list->setAutoFillBackground(true);
    theme::column({.in = list, .margins = {10, 8, 10, 10}}, {m_problems, {m_view, 1}, m_reason});

    m_tabs = theme::tabBar(tr("What to edit"), {tr("Device"), tr("Credentials")});
    m_devicePage = new EntryPage(*m_file);
    m_credentialPage = new EntryPage(*m_file);
    m_credentialPage->setOwner(YamlPath());
    auto *forms = new QStackedWidget;
    for (EntryPage *page : {m_devicePage, m_credentialPage}) {
        forms->addWidget(page);
        connect(page, &EntryPage::failed, this, &TestbedPane::showProblems);
    }
    connect(m_tabs, &QTabBar::currentChanged, forms, &QStackedWidget::setCurrentIndex);
    connect(m_devicePage, &EntryPage::deviceRenaming, this, [this](const QString &name) { m_selected = name; });
    auto *side = new QWidget;
    side->setMinimumWidth(340);
    theme::tightColumn(side, {m_tabs, theme::rule(), {forms, 1}});

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list);
    splitter->addWidget(side);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({800, 420});
    return theme::pane({bar, theme::rule(), {splitter, 1}});
}

void TestbedPane::open(const QString &path)
{
    commit();
    m_file->open(path);
}

void TestbedPane::commit()
{
    m_devicePage->commit();
    m_credentialPage->commit();
}

std::shared_ptr<DeviceSet> TestbedPane::devices() const
{
    return m_connections->devices();
}

const Testbed *TestbedPane::usableTestbed() const
{
    return m_file->isUsable() ? &m_file->testbed() : nullptr;
}

std::shared_ptr<Prompter> TestbedPane::prompter() const
{
    return m_connections->prompter();
}

QUndoStack *TestbedPane::undoStack() const
{
    return m_file->undoStack();
}

QList<QAction *> TestbedPane::commands() const
{
    return {m_testAll, m_testOne, m_stop, m_add, m_remove, m_create, m_choose, m_chooseSaved};
}

void TestbedPane::followFile()
{
    const int formerRow = m_view->currentIndex().row();
    m_table.setTestbed(m_file->testbed());
    m_connections->setTestbed(m_file->testbed(), m_file->isUsable());
    m_pages->setCurrentIndex(m_file->exists() ? 1 : 0);
    m_fileName->setText(QFileInfo(m_file->path()).fileName());
    m_fileName->setToolTip(theme::plainToolTip(tr("%1\nEach edit is saved at once.").arg(m_file->path())));
    select(m_table.rowOf(m_selected) >= 0 ? m_selected
                                          : m_table.nameAt(std::min(std::max(formerRow, 0), m_table.rowCount() - 1)));
    showProblems();
    emit devicesChanged();
}

void TestbedPane::select(const QString &device)
{
    m_view->setCurrentIndex(m_table.index(m_table.rowOf(device), 0));
    m_selected = m_table.nameAt(m_view->currentIndex().row());
    showSelected();
}

void TestbedPane::showSelected()
{
    m_devicePage->setOwner(m_selected.isEmpty() || m_file->testbed().isSavedOutput
                               ? std::nullopt
                               : std::optional(YamlPath{"devices", m_selected}));
    showStates();
}

void TestbedPane::showStates()
{
    QStringList parts{m_table.rowCount() == 1 ? tr("1 device") : tr("%1 devices").arg(m_table.rowCount())};
    for (const auto &[state, words] :
         {std::pair{State::Reached, tr("%1 reached")}, std::pair{State::Failed, tr("%1 not reached")},
          std::pair{State::Connecting, tr("%1 connecting")}}) {
        if (const int count = m_table.count(state); count > 0)
            parts << words.arg(count);
    }
    if (m_file->testbed().isSavedOutput)
        parts << tr("saved output, which answers in their place");
    if (undoStack()->count() > 0)
        parts << tr("saved");
    m_summary->setText(parts.join(" · "));
    m_reason->setMessage(Tone::Error, theme::outcomeIcon(Outcome::Error), m_table.reasonAt(m_table.rowOf(m_selected)));

    const bool canTest = m_file->isUsable() && !m_file->testbed().isSavedOutput && !m_connections->isTesting();
    m_testAll->setEnabled(canTest);
    m_testOne->setEnabled(canTest);
    m_stop->setEnabled(m_connections->isTesting());
    m_add->setEnabled(m_file->exists() && m_file->testbed().root.isMap());
    m_remove->setEnabled(!m_selected.isEmpty() && !m_file->testbed().isSavedOutput);
    m_create->setEnabled(!m_file->exists() && !m_file->path().isEmpty());
    m_choose->setEnabled(!m_file->path().isEmpty());
    m_chooseSaved->setEnabled(m_choose->isEnabled());
}

void TestbedPane::showProblems(const QString &failure)
{
    const Diagnostics &problems = m_file->testbed().problems;
    const QStringList lines = (failure + '\n' + problems.format(m_fileName->text())).split('\n', Qt::SkipEmptyParts);
    const Tone tone = problems.hasErrors() ? Tone::Failed : Tone::Error;
    m_problems->setMessage(tone, capped(lines, 5).join('\n'));
}

void TestbedPane::addDevice()
{
    const Testbed &testbed = m_file->testbed();
    const QString name = unusedKey(testbed.root["devices"], "device");
    const TestbedDevice *like = testbed.device(m_selected);
    const JsonObject device = starterDevice(name, like && !like->os().isEmpty() ? like->os() : QString("frr"));
    if (const auto added = m_file->apply(tr("Add a device"), {YamlEdit::set({"devices", name}, device)}); !added)
        return showProblems(added.error().message);
    select(name);
    m_tabs->setCurrentIndex(0);
    m_devicePage->focusName();
}

void TestbedPane::removeDevice()
{
    if (const auto removed =
            m_file->apply(tr("Remove %1").arg(m_selected), {YamlEdit::remove({"devices", m_selected})});
        !removed)
        showProblems(removed.error().message);
}

} // namespace labgate
