#include "ChecksPane.h"

#include "BaselineDialog.h"
#include "CheckListModel.h"
#include "CheckRowDelegate.h"
#include "VerdictLook.h"
#include "control/SuiteEdits.h"
#include "control/lab/LabController.h"
#include "control/lab/VerdictBook.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QToolButton>

namespace labgate {
namespace {

enum Page { List, Empty, NoMatch };

} // namespace

ChecksPane::ChecksPane(LabController &controller, QWidget *parent)
    : QWidget(parent), m_controller(controller), m_document(controller.document()),
      m_model(new CheckListModel(controller, this)), m_list(new QListView), m_filter(new QLineEdit),
      m_pages(new QStackedWidget), m_summary(new theme::Banner)
{
    createActions();
    buildLayout();
    connect(m_filter, &QLineEdit::textChanged, m_model, &CheckListModel::setFilter);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ChecksPane::selectInDocument);
    connect(m_list, &QListView::clicked, this, &ChecksPane::selectInDocument);
    connect(m_list, &QListView::activated, m_actions.runSelected, &QAction::trigger);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ChecksPane::showMenu);
    connect(m_model, &QAbstractItemModel::modelReset, this, &ChecksPane::followSelection);
    connect(&m_document, &TopologyDocument::selectionChanged, this, &ChecksPane::followSelection);
    connect(&m_document, &TopologyDocument::opened, m_filter, &QLineEdit::clear);
    connect(&controller, &LabController::stateChanged, this, &ChecksPane::updateActions);
    connect(&controller.verdicts(), &VerdictBook::changed, this, &ChecksPane::showSummary);
    updateActions();
}

void ChecksPane::createActions()
{
    using theme::newAction;
    m_actions = {
        .newCheck = newAction(this, "checks.new", tr("New &check"), "add", Qt::CTRL | Qt::Key_T),
        .newScenario = newAction(this, "checks.newScenario", tr("New &scenario"), "scenario"),
        .proposeBaseline = newAction(this, "checks.baseline", tr("&Propose checks from the lab…"), "baseline"),
        .runSelected = newAction(this, "run.selected", tr("Run &selected"), "run-one", Qt::CTRL | Qt::Key_R),
        .stepThrough = newAction(this, "run.stepThrough", tr("Step &through the scenario"), "step"),
        .duplicate =
            newAction(this, "checks.duplicate", tr("D&uplicate check or scenario"), "copy", Qt::CTRL | Qt::Key_D),
        .remove = newAction(this, "checks.delete", tr("&Delete check or scenario"), "delete", QKeySequence::Delete),
        .showInYaml = newAction(this, "checks.showInYaml", tr("Show in &YAML"), "code"),
    };
    for (QAction *action : {m_actions.duplicate, m_actions.remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
    }
    const auto apply = [this](const DocumentChange &change) {
        if (const auto applied = m_document.apply(change); !applied)
            emit failed(applied.error().message);
    };
    connect(m_actions.newScenario, &QAction::triggered, this, [=, this] { apply(addScenario(m_document.file())); });
    connect(m_actions.proposeBaseline, &QAction::triggered, this,
            [this] { (new BaselineDialog(m_controller, this))->open(); });
    connect(m_actions.runSelected, &QAction::triggered, this, [this] {
        emit m_controller.aboutToRead(); // A pending rename changes what is selected.
        m_controller.run(selected());
    });
    connect(m_actions.stepThrough, &QAction::triggered, this,
            [this] { m_controller.run(selected(), Pace::StepByStep); });
    connect(m_actions.duplicate, &QAction::triggered, this,
            [=, this] { apply(duplicate(m_document.file(), selected())); });
    connect(m_actions.remove, &QAction::triggered, this, [=, this] {
        const SuiteRemoval removal = planSuiteRemoval(m_document.file(), selected());
        if (removal.scenarios.isEmpty())
            return apply(removal.change);
        theme::ask(this, tr("Delete the steps that run it too?"),
                   tr("These scenarios run it: %1.").arg(removal.scenarios.join(", ")),
                   {{tr("Delete with the steps"),
                     [=, this, chosen = selected()] { apply(planSuiteRemoval(m_document.file(), chosen).change); }}});
    });
}

void ChecksPane::buildLayout()
{
    theme::named(m_list, "checkList", tr("Checks and scenarios"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new CheckRowDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_filter->setObjectName("checkFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter checks by name, node, kind or tag"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(theme::icon("search", theme::Tone::Muted), QLineEdit::LeadingPosition);
    m_summary->setObjectName("runSummary");

    auto *empty =
        new theme::EmptyState("checks", tr("No checks yet"), tr("A check states what must be true of the network."));
    empty->addButton(m_actions.newCheck);
    empty->addButton(m_actions.proposeBaseline);
    m_pages->addWidget(m_list);
    m_pages->addWidget(empty);
    m_pages->addWidget(
        new theme::EmptyState("search", tr("No match"), tr("The filter looks at names, nodes, kinds and tags.")));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout *row = theme::row({.margins = {8, 3, 4, 3}, .spacing = 2}, {{m_filter, 1}});
    for (QAction *action : {m_actions.newCheck, m_actions.newScenario, m_actions.proposeBaseline})
        row->addWidget(theme::actionButton(action));
    QBoxLayout *summaryRow = theme::row({.margins = {6, 6, 6, 6}}, {m_summary});
    QBoxLayout *column = theme::tightColumn(this, {row, theme::rule()});
    auto *body = new QWidget;
    body->setBackgroundRole(QPalette::Base);
    body->setAutoFillBackground(true);
    theme::tightColumn(body, {{m_pages, 1}, summaryRow});
    column->addWidget(body, 1);
    setFocusProxy(m_list);
}

Selection ChecksPane::selected() const
{
    Selection selection;
    for (const QModelIndex &index : m_list->selectionModel()->selectedIndexes()) {
        const CheckListModel::Row &row = m_model->rowAt(index);
        (row.role == ResultRole::Test ? selection.names : selection.scenarios) << row.name;
    }
    // The filter may hide what the document has selected.
    const DocumentSelection &shown = m_document.selection();
    if (selection.names.isEmpty() && !shown.check.isEmpty())
        selection.names << shown.check;
    if (selection.scenarios.isEmpty() && !shown.scenario.isEmpty())
        selection.scenarios << shown.scenario;
    if (!selection.names.isEmpty())
        selection.scenarios.clear();
    return selection;
}

void ChecksPane::selectInDocument()
{
    const QModelIndexList indexes = m_list->selectionModel()->selectedIndexes();
    if (m_isSyncing || indexes.isEmpty())
        return;
    const CheckListModel::Row row =
        m_model->rowAt(indexes.contains(m_list->currentIndex()) ? m_list->currentIndex() : indexes.first());
    m_document.select(row.role == ResultRole::Test ? DocumentSelection{.check = row.name}
                                                   : DocumentSelection{.scenario = row.name});
    updateActions();
    emit picked();
}

void ChecksPane::followSelection()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    const DocumentSelection &selection = m_document.selection();
    const QModelIndex index = selection.check.isEmpty() ? m_model->indexOf(ResultRole::Scenario, selection.scenario)
                                                        : m_model->indexOf(ResultRole::Test, selection.check);
    if (!index.isValid())
        m_list->clearSelection();
    else if (!m_list->selectionModel()->isSelected(index))
        m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    updateActions();
}

void ChecksPane::updateActions()
{
    const Selection selection = selected();
    const bool hasSelection = !selection.names.isEmpty() || !selection.scenarios.isEmpty();
    const bool canEdit = m_document.isOpen() && m_document.isParsed();
    const bool canRun = m_document.isOpen() && !m_controller.isBusy();
    const bool hasNodes = !m_document.lastGoodFile().topology.nodes.empty();
    const bool onLab = m_controller.target() == TargetKind::Lab;
    m_actions.newCheck->setEnabled(canEdit && hasNodes);
    m_actions.newScenario->setEnabled(canEdit && hasNodes);
    m_actions.proposeBaseline->setEnabled(canEdit && canRun && hasNodes);
    m_actions.runSelected->setEnabled(canRun && (onLab ? hasSelection : !selection.names.isEmpty()));
    m_actions.stepThrough->setEnabled(canRun && onLab && selection.scenarios.size() == 1);
    m_actions.duplicate->setEnabled(canEdit && hasSelection);
    m_actions.remove->setEnabled(canEdit && hasSelection);
    m_actions.showInYaml->setEnabled(hasSelection);
    m_pages->setCurrentIndex(m_model->rowCount() > 0 ? List : m_filter->text().isEmpty() ? Empty : NoMatch);
}

void ChecksPane::showSummary()
{
    const Verdict *run = m_controller.verdicts().lastRun();
    if (!run)
        return m_summary->hide();
    QStringList lines = summaryOfRun(*run) << run->result.message.section('\n', 0, 0).left(140) << caveatOf(*run);
    lines.removeAll(QString());
    m_summary->setMessage(toneOf(*run), iconOf(run), lines.join('\n'));
    m_summary->setToolTip(
        theme::plainToolTip(run->findings.empty() ? run->result.message : run->findings.front().message));
}

void ChecksPane::showMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({m_actions.runSelected, m_actions.stepThrough, m_actions.showInYaml});
    menu->addSeparator();
    menu->addActions({m_actions.newCheck, m_actions.newScenario, m_actions.duplicate, m_actions.remove});
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

} // namespace labgate
