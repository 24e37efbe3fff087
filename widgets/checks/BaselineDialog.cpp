#include "BaselineDialog.h"

#include "control/SuiteEdits.h"
#include "control/lab/LabController.h"
#include "core/yaml/YamlWriter.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace labgate {

using theme::Tone;

BaselineDialog::BaselineDialog(LabController &controller, QWidget *parent)
    : QDialog(parent), m_controller(controller), m_status(new theme::Banner), m_tree(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Propose checks from the lab"));
    resize(680, 540);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setAccessibleName(tr("Proposed checks"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = theme::named(buttons->addButton(QString(), QDialogButtonBox::AcceptRole), "baseline.add");

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_status);
    column->addWidget(m_tree, 1);
    column->addWidget(buttons);
    m_add->setDefault(true);
    m_status->setMessage(Tone::Accent, theme::icon("history", Tone::Accent), tr("Reading the lab…"));
    updateButton();

    // Ticking a group changes each of its rows.
    auto *recount = new QTimer(this);
    recount->setSingleShot(true);
    connect(recount, &QTimer::timeout, this, &BaselineDialog::updateButton);
    connect(m_tree, &QTreeWidget::itemChanged, recount, qOverload<>(&QTimer::start));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    controller.withTarget(LabController::Need::CurrentLab,
                          [this, alive = QPointer(this)](const Result<LiveTarget> &live) {
                              if (!alive)
                                  return;
                              if (!live)
                                  return showProposals(live.error());
                              const TopologyDocument &document = m_controller.document();
                              m_controller.workers().start(
                                  Lane::Reads,
                                  [live, file = document.snapshot(), &kinds = document.kinds(), source = m_stop] {
                                      const std::stop_callback labEnds(live->stop, [source] { source.request_stop(); });
                                      return proposeBaseline(*file, *live->lab, kinds, {source.get_token()});
                                  },
                                  this, [this](const auto &proposals) { showProposals(proposals); });
                          });
}

BaselineDialog::~BaselineDialog()
{
    m_stop.request_stop();
}

void BaselineDialog::showProposals(const Result<std::vector<ProposedCheck>> &proposals)
{
    if (!proposals)
        return m_status->setMessage(Tone::Failed, theme::outcomeIcon(Outcome::Failed), proposals.error().message);
    m_proposals = *proposals;
    const Tone tone = m_controller.isExploratory() ? Tone::Exploratory : Tone::Accent;
    m_status->setMessage(
        tone, theme::icon("info", tone),
        m_proposals.empty() ? tr("The lab shows nothing that the file does not check already.")
        : m_controller.isExploratory()
            ? tr("These hold now, but the lab has been edited or faulted: they may not hold in the gate.")
            : tr("These hold on the lab now. Tick those that must stay true."));
    QHash<QString, QTreeWidgetItem *> groups;
    for (size_t i = 0; i < m_proposals.size(); ++i) {
        const ProposedCheck &proposal = m_proposals[i];
        QTreeWidgetItem *&group = groups[proposal.group];
        if (!group) {
            group = new QTreeWidgetItem(m_tree, {proposal.group});
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
            group->setFont(0, theme::scaledFont(1, QFont::DemiBold));
        }
        auto *item = new QTreeWidgetItem({proposal.summary});
        item->setCheckState(0, Qt::Unchecked);
        item->setData(0, Qt::UserRole, qulonglong(i));
        item->setToolTip(0, theme::plainToolTip(blockYaml(proposal.test).trimmed()));
        group->addChild(item);
    }
    m_tree->expandAll();
}

std::vector<JsonObject> BaselineDialog::ticked() const
{
    std::vector<JsonObject> tests;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren | QTreeWidgetItemIterator::Checked);
         *item; ++item)
        tests.push_back(m_proposals[(*item)->data(0, Qt::UserRole).toULongLong()].test);
    return tests;
}

void BaselineDialog::updateButton()
{
    const size_t count = ticked().size();
    m_add->setEnabled(count > 0);
    m_add->setText(count == 0 ? tr("Add checks") : count == 1 ? tr("Add 1 check") : tr("Add %1 checks").arg(count));
}

void BaselineDialog::accept()
{
    const std::vector<JsonObject> tests = ticked();
    if (tests.empty())
        return;
    if (const auto added = m_controller.document().apply(addChecks(tests)); !added)
        return m_status->setMessage(Tone::Failed, theme::outcomeIcon(Outcome::Failed), added.error().message);
    QDialog::accept();
}

} // namespace labgate
