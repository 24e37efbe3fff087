#include "CheckListModel.h"

#include "VerdictLook.h"
#include "control/lab/LabController.h"
#include "control/lab/VerdictBook.h"
#include "document/TopologyDocument.h"
#include "widgets/theme/Parts.h"

namespace labgate {

CheckListModel::CheckListModel(LabController &controller, QObject *parent)
    : QAbstractListModel(parent), m_controller(controller)
{
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(30);
    connect(&m_repaint, &QTimer::timeout, this, [this] {
        if (!m_rows.empty())
            emit dataChanged(index(0), index(rowCount() - 1));
    });
    connect(&controller.verdicts(), &VerdictBook::changed, this, [this] {
        if (!m_repaint.isActive())
            m_repaint.start();
    });
    connect(&controller.document(), &TopologyDocument::changed, this, &CheckListModel::refill);
    refill();
}

void CheckListModel::setFilter(const QString &words)
{
    m_filter = words.split(' ', Qt::SkipEmptyParts);
    refill();
}

void CheckListModel::addGroup(std::vector<Row> &rows, const QString &title, std::vector<Row> members) const
{
    std::erase_if(members, [this](const Row &row) {
        return std::ranges::any_of(m_filter, [&](const QString &word) {
            return !(row.name + ' ' + row.note + ' ' + row.about).contains(word, Qt::CaseInsensitive);
        });
    });
    if (!members.empty())
        rows.push_back({ResultRole::Run, title, QString::number(members.size())});
    rows.insert(rows.end(), members.begin(), members.end());
}

void CheckListModel::refill()
{
    const GateFile &file = m_controller.document().lastGoodFile();
    std::vector<Row> tests;
    for (const Check &check : file.checks) {
        const QString kind = check.kind ? check.kind->title : QString();
        const QStringList about = QStringList(kind) + check.values["tags"].texts();
        tests.push_back({ResultRole::Test, check.name, someOf(check.nodes(), 2), about.join(", ")});
    }
    std::vector<Row> scenarios;
    for (const Scenario &scenario : file.scenarios) {
        const size_t steps = scenario.steps.size();
        scenarios.push_back({ResultRole::Scenario, scenario.id, steps == 1 ? tr("1 step") : tr("%1 steps").arg(steps),
                             scenario.description});
    }
    std::vector<Row> rows;
    addGroup(rows, tr("Checks"), std::move(tests));
    addGroup(rows, tr("Scenarios"), std::move(scenarios));

    // Most edits leave the rows as they are, and then the view keeps its selection and its place.
    if (std::ranges::equal(rows, m_rows,
                           [](const Row &a, const Row &b) { return a.role == b.role && a.name == b.name; })) {
        m_rows = std::move(rows);
        return m_repaint.start();
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QModelIndex CheckListModel::indexOf(ResultRole role, const QString &name) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const Row &row) { return row.role == role && row.name == name; });
    return index(int(found - m_rows.begin()));
}

Qt::ItemFlags CheckListModel::flags(const QModelIndex &index) const
{
    return index.isValid() && rowAt(index).role == ResultRole::Run ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

QVariant CheckListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = rowAt(index);
    const bool isHeading = row.role == ResultRole::Run;
    if (role == Qt::DisplayRole || role == IsHeadingRole)
        return role == Qt::DisplayRole ? QVariant(row.name) : QVariant(isHeading);

    const VerdictBook &verdicts = m_controller.verdicts();
    const Verdict *verdict = isHeading ? nullptr : verdicts.find(row.role, row.name);
    const bool hasRun = verdict && verdict->result.outcome != Outcome::NotRun;
    const bool isStale = hasRun && verdict->isStale();
    const bool isExploratory = hasRun && !isStale && verdict->origin == VerdictOrigin::Exploratory;
    const QString caveat = isStale ? tr("stale") : isExploratory ? tr("exploratory") : QString();
    switch (role) {
    case Qt::DecorationRole: {
        const auto &running = verdicts.running();
        const bool isRunning = running && running->name == row.name &&
                               (running->role == ResultRole::Test) == (row.role == ResultRole::Test);
        return isHeading ? QVariant() : isRunning ? runningIcon() : iconOf(verdict);
    }
    case NoteRole:
        return caveat.isEmpty() ? row.note : caveat;
    case NoteToneRole:
        return int(isStale ? theme::Tone::Error : isExploratory ? theme::Tone::Exploratory : theme::Tone::Muted);
    case Qt::AccessibleDescriptionRole:
        return (outcomeLabel(verdict ? verdict->result.outcome : Outcome::NotRun) + ' ' + caveat).trimmed();
    case Qt::ToolTipRole: {
        QStringList lines{row.name, row.about};
        if (verdict)
            lines << summaryOfVerdict(*verdict) << verdict->result.message << caveatOf(*verdict);
        lines.removeAll(QString());
        return isHeading ? QVariant() : theme::plainToolTip(lines.join('\n'));
    }
    default:
        return {};
    }
}

} // namespace labgate
