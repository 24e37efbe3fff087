#include "TemplateDialog.h"

#include "document/DocumentSelection.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace labgate {
namespace {

/// The row after those of PlanTemplate.
constexpr int shipRow = 3;

QString stepsOf(const ScenarioDraft &draft)
{
    return mapped(draft.phases, &DraftPhase::title).join(QString(" → "));
}

} // namespace

TemplateDialog::TemplateDialog(const GateFile &file, const DocumentSelection &selection,
                               const QStringList &changeFolders, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Start from a template"));
    QBoxLayout *column = theme::dialogColumn(
        this, windowTitle(), tr("This writes a scenario that you can edit and rehearse. It sends nothing."));
    auto *kinds = theme::named(new QListWidget, "templates", tr("Templates"));
    kinds->addItems({tr("Drain and restore a link"), tr("Drain and restore a router"), tr("Clear a BGP peer"),
                     tr("Ship a reviewed change")});
    auto *subjects = theme::named(new QListWidget, "templateSubjects", tr("What it is for"));
    auto *steps = theme::named(theme::paragraph({}, theme::Tone::Muted), "templateSteps");
    steps->setMinimumHeight(3 * fontMetrics().height());
    steps->setAlignment(Qt::AlignTop);
    column->addLayout(theme::row({.spacing = 8}, {{kinds, 1}, {subjects, 1}}), 1);
    column->addWidget(steps);
    QPushButton *accept = theme::addDialogButtons(this, tr("Choose"));
    accept->setDefault(true);

    const auto showSteps = [=, this] {
        const int row = subjects->currentRow();
        const bool ships = kinds->currentRow() == shipRow;
        accept->setEnabled(row >= 0);
        steps->setText(ships && row < 0 ? tr("No change is signed off yet. Review one, and sign it off.")
                       : ships          ? tr("Its plan has the topology's checks before and after, a gate and an undo.")
                       : row < 0        ? tr("The topology has no FRR routers whose OSPF or BGP suits this.")
                                        : stepsOf(m_uses.at(size_t(row)).draft));
    };
    const QStringList selected = selection.links.isEmpty()
                                     ? selection.nodes
                                     : mapped(file.topology.links.at(selection.links.first()).ports, &Port::node);
    connect(kinds, &QListWidget::currentRowChanged, this, [=, this](int kind) {
        const QSignalBlocker blocker(subjects);
        subjects->clear();
        m_uses = kind == shipRow ? std::vector<TemplateUse>() : usesOf(PlanTemplate(kind), file);
        subjects->addItems(
            kind == shipRow ? mapped(changeFolders, [](const QString &folder) { return QFileInfo(folder).fileName(); })
                            : mapped(m_uses, &TemplateUse::subject));
        const TemplateUse *likely = findBy(m_uses, selected, &TemplateUse::nodes);
        subjects->setCurrentRow(likely ? int(likely - m_uses.data()) : 0);
        showSteps();
    });
    connect(subjects, &QListWidget::currentRowChanged, this, showSteps);
    connect(subjects, &QListWidget::itemDoubleClicked, accept, &QPushButton::click);
    connect(this, &QDialog::accepted, this, [=, this] {
        if (kinds->currentRow() == shipRow)
            emit changeChosen(changeFolders.at(subjects->currentRow()));
        else
            emit drafted(m_uses.at(size_t(subjects->currentRow())).draft);
    });
    kinds->setCurrentRow(int(selection.links.isEmpty() && selection.nodes.size() == 1 ? PlanTemplate::DrainRouter
                                                                                      : PlanTemplate::DrainLink));
    resize(640, 420);
}

} // namespace labgate
