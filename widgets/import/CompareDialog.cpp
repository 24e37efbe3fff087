#include "CompareDialog.h"

#include "GraphPreview.h"
#include "device/remote/TestbedDevices.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"

#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Workspace.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace labgate {
namespace {

using review::Comparison;
using review::Row;
using theme::Tone;

/// The stored comparison has them all.
constexpr size_t mostRows = 2000;

Result<Comparison> compare(const GateFile &file, const QString &source, const std::shared_ptr<Prompter> &prompter,
                           const RunContext &context)
{
    TestbedDevices production(LABGATE_GET(loadTestbed(source)), prompter);
    const auto lab = LABGATE_GET(Lab::boot(file.topology, context));
    auto comparison =
        LABGATE_GET(review::compareWithProduction(*lab, production, QFileInfo(source).fileName(), context));
    if (const auto stored = review::storeComparison(comparison, file); !stored)
        comparison.remarks << stored.error().message;
    return comparison;
}

void addMark(const Row &row, const Topology &topology, GraphMarks &marks)
{
    GraphMark &mark = marks.nodes[row.key.node];
    mark = {.tone = Tone::Failed,
            .label = !mark.details.isEmpty()                 ? mark.label
                     : row.key.area == review::Area::Session ? row.key.qualifier + ' ' + row.fact().peer
                                                             : row.key.subject,
            .verdict = Outcome::Failed,
            .count = mark.count + 1,
            .details = mark.details.mid(0, 8) << row.what()};
    for (const Port *port : topology.ports(*topology.node(row.key.node))) {
        const auto neighbor = IpAddress::parse(row.key.subject.section(' ', 0, 0));
        const bool facesNeighbor = neighbor && ((port->ipv4 && port->ipv4->contains(*neighbor)) ||
                                                (port->ipv6 && port->ipv6->contains(*neighbor)));
        if (port->interface == row.key.subject || facesNeighbor)
            marks.links[port->endpoint()] = {.tone = Tone::Failed, .isDashed = true, .details = {row.what()}};
    }
}

} // namespace

CompareDialog::CompareDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_file(workspace.topology().snapshot()), m_verdict(new theme::Banner),
      m_graph(new GraphPreview), m_rows(theme::named(new QTreeWidget, "compareRows", tr("Differences"))),
      m_takeOvers(theme::named(new QListWidget, "takeOvers", tr("What the twin can take over"))),
      m_testbed(theme::named(new QPushButton(tr("Compare with the &testbed")), "compareTestbed")),
      m_captures(new QPushButton(tr("Compare with &saved output…"))),
      m_takeOver(theme::named(new QPushButton(tr("Take &over and compare again")), "takeOver"))
{
    setObjectName("compareDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Compare with production"));
    m_verdict->setObjectName("compareVerdict");
    m_verdict->setMessage(Tone::Accent,
                          tr("A lab of its own is booted, and its sessions and routes are set beside those of "
                             "the real routers. They are sent only 'show' commands."));
    m_graph->setAccessibleName(tr("The twin"));
    m_graph->showFile(*m_file);
    m_rows->setHeaderLabels({tr("Router"), tr("What"), tr("Twin"), tr("Production")});
    m_rows->setRootIsDecorated(false);
    m_rows->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_takeOvers->hide();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_takeOver, QDialogButtonBox::ActionRole);
    QBoxLayout *lists = theme::column({.spacing = 10}, {{m_rows, 4}, {m_takeOvers, 1}});
    theme::column({.in = this, .margins = {18, 16, 18, 16}, .spacing = 12},
                  {m_verdict,
                   {theme::row({.spacing = 16}, {{m_graph, 2}, {lists, 3}}), 1},
                   theme::row({.spacing = 8}, {m_testbed, m_captures, {buttons, 1}})});
    resize(QSize(1240, 700).boundedTo(screen()->availableSize()));
    setBusy(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_rows, &QTreeWidget::itemSelectionChanged, this, &CompareDialog::showSelection);
    connect(m_takeOver, &QPushButton::clicked, this, &CompareDialog::takeOver);
    connect(m_testbed, &QPushButton::clicked, this, [this] {
        if (const Testbed *testbed = m_workspace.testbed())
            compareWith(testbed->path);
    });
    connect(m_captures, &QPushButton::clicked, this, [this] {
        theme::chooseFile(this, theme::FileChoice::Folder, tr("Saved output"), m_workspace.folder(), {},
                          [this](const QString &folder) { compareWith(folder); });
    });
}

CompareDialog::~CompareDialog()
{
    m_rows->disconnect(this);
    m_stop.request_stop();
    m_workers.close();
}

void CompareDialog::setBusy(bool isBusy)
{
    m_testbed->setEnabled(!isBusy && m_workspace.testbed());
    m_testbed->setToolTip(m_workspace.testbed() ? QString() : tr("This project has no testbed."));
    m_captures->setEnabled(!isBusy);
    m_takeOver->setEnabled(!isBusy && m_takeOvers->count() > 0);
}

void CompareDialog::compareWith(const QString &source)
{
    m_source = source;
    m_file = m_workspace.topology().snapshot();
    showComparison({});
    if (m_file->problems.hasErrors())
        return m_verdict->setMessage(Tone::Failed, tr("Correct the topology's errors first."));
    m_verdict->setMessage(Tone::Accent, tr("Booting the twin and reading production…"));
    setBusy(true);
    const auto work = [file = m_file, source, prompter = m_workspace.prompter(), stop = m_stop.get_token()] {
        return compare(*file, source, prompter, {stop, {}});
    };
    m_workers.start(Lane::Runs, work, this, [this](const Result<Comparison> &comparison) {
        if (comparison)
            showComparison(*comparison);
        const QStringList lines = comparison
                                      ? QStringList{comparison->headline()} + comparison->unread + comparison->remarks
                                      : comparison.error().message.split('\n');
        m_verdict->setMessage(theme::toneOf(comparison ? comparison->outcome() : Outcome::Error),
                              capped(lines, 6).join('\n'));
        setBusy(false);
    });
}

void CompareDialog::showComparison(const Comparison &comparison)
{
    m_rows->clear();
    m_takeOvers->clear();
    m_comparison = comparison;
    for (const Row &row : std::span(comparison.rows).first(std::min(comparison.rows.size(), mostRows))) {
        auto *item = new QTreeWidgetItem(m_rows, {row.key.node, row.what(), row.describe(review::Version::Before),
                                                  row.describe(review::Version::After)});
        for (int column = 0; column < item->columnCount(); ++column)
            item->setToolTip(column, theme::plainToolTip(item->text(column)));
    }
    for (int column = 0; column + 1 < m_rows->columnCount(); ++column) {
        m_rows->resizeColumnToContents(column);
        m_rows->setColumnWidth(column, std::min(m_rows->columnWidth(column) + 20, 280));
    }
    for (const review::TakeOver &one : comparison.takeOvers)
        (new QListWidgetItem(one.text, m_takeOvers))->setCheckState(Qt::Checked);
    m_takeOvers->setVisible(m_takeOvers->count() > 0);
    showSelection();
}

void CompareDialog::showSelection()
{
    GraphMarks marks;
    const QModelIndexList chosen = m_rows->selectionModel()->selectedRows();
    for (const QModelIndex &index : chosen)
        addMark(m_comparison.rows[size_t(index.row())], m_file->topology, marks);
    for (size_t i = 0; chosen.isEmpty() && i < m_comparison.rows.size(); ++i)
        addMark(m_comparison.rows[i], m_file->topology, marks);
    m_graph->showMarks(marks);
}

void CompareDialog::takeOver()
{
    std::vector<review::TakeOver> ticked;
    for (int i = 0; i < m_takeOvers->count(); ++i) {
        if (m_takeOvers->item(i)->checkState() == Qt::Checked)
            ticked.push_back(m_comparison.takeOvers[size_t(i)]);
    }
    TopologyDocument &document = m_workspace.topology();
    const auto edits = review::prepareTakeOvers(document.file(), ticked);
    if (const Result<> applied =
            edits ? document.apply(DocumentChange{tr("Take over from production"), *edits}) : edits.error();
        !applied)
        return m_verdict->setMessage(Tone::Failed, applied.error().message);
    compareWith(m_source);
}

} // namespace labgate
