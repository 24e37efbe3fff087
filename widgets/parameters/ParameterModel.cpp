#include "ParameterModel.h"

#include "control/plan/ParameterDocument.h"
#include "core/secrets/Masking.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

namespace labgate {
namespace {

using Kind = ParameterColumn::Kind;
using theme::Tone;

Tone toneOf(const Standing &standing)
{
    return standing.isStale ? Tone::Error : standing.kind == Standing::Kind::New ? Tone::Passed : Tone::Muted;
}

QIcon iconOf(const Standing &standing)
{
    if (standing.isStale)
        return theme::icon("warning", Tone::Error);
    switch (standing.kind) {
    case Standing::Kind::New:
        return theme::icon("add", Tone::Passed);
    case Standing::Kind::Gone:
        return theme::icon("remove", Tone::Failed);
    default:
        return {};
    }
}

} // namespace

void ParameterModel::setDocument(ParameterDocument *document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (document)
        connect(document, &ParameterDocument::tableChanged, this, &ParameterModel::followDocument);
    m_sortedBy.reset();
    m_columns.clear();
    followDocument();
}

void ParameterModel::followDocument()
{
    const auto table = m_document ? m_document->table() : std::make_shared<const ParameterTable>();
    const std::vector<ParameterColumn> columns = columnsOf(*table);
    const bool staysPut = columns == m_columns && std::ranges::equal(table->rows(), m_table->rows(), {},
                                                                     &ParameterRow::path, &ParameterRow::path);
    if (!staysPut)
        beginResetModel();
    m_table = table;
    m_columns = columns;
    m_order = RowOrder(table);
    if (!staysPut) {
        arrange();
        endResetModel();
    } else if (!m_shown.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void ParameterModel::arrange()
{
    m_shown = m_order.matching(m_words, m_kinds);
    if (m_sortedBy)
        m_order.sort(m_shown, *m_sortedBy, m_direction);
}

void ParameterModel::setFilter(const QString &words, RowKinds kinds)
{
    beginResetModel();
    m_words = words;
    m_kinds = kinds;
    arrange();
    endResetModel();
}

void ParameterModel::sort(int column, Qt::SortOrder order)
{
    m_sortedBy = column >= 0 && column < columnCount() ? std::optional(m_columns[size_t(column)]) : std::nullopt;
    m_direction = order;
    setFilter(m_words, m_kinds);
}

int ParameterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int ParameterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

const ParameterRow &ParameterModel::rowAt(const QModelIndex &index) const
{
    return m_table->rows()[size_t(m_shown[size_t(index.row())])];
}

Standing ParameterModel::standingAt(const QModelIndex &index) const
{
    switch (m_columns[size_t(index.column())].kind) {
    case Kind::Learning:
        return m_table->lastLearning(rowAt(index));
    case Kind::Now:
    case Kind::Object:
        return m_table->now(rowAt(index));
    default:
        return {};
    }
}

QVariant ParameterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ParameterRow &row = rowAt(index);
    const ParameterColumn &column = m_columns[size_t(index.column())];
    const bool isRemark = column.kind == Kind::Learning || column.kind == Kind::Now;
    const Json *value = column.kind == Kind::Field ? ParameterTable::cell(row, column.field) : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        if (value && *value == "__exists__")
            return tr("exists");
        return isRemark ? maskSecrets(textAt(*m_table, row, column)) : textAt(*m_table, row, column);
    case Qt::EditRole:
        return textAt(*m_table, row, column);
    case Qt::ToolTipRole:
        return theme::plainToolTip(column.kind == Kind::Object ? maskSecrets(standingAt(index).text)
                                                               : data(index, Qt::DisplayRole).toString());
    case Qt::CheckStateRole:
        return column.kind == Kind::Device ? QVariant(row.inFile ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ForegroundRole:
        return theme::color(isRemark ? toneOf(standingAt(index)) : row.inFile ? Tone::Text : Tone::Muted);
    case Qt::DecorationRole: {
        // The warning stands by the name, which is in view however wide the table is.
        const Standing standing = standingAt(index);
        const bool hasIcon = column.kind == Kind::Object ? standing.isStale : column.kind == Kind::Learning;
        return hasIcon && !iconOf(standing).isNull() ? QVariant(iconOf(standing)) : QVariant();
    }
    case ChoicesRole:
        if (value && (row.path.last() == u"operator" || column.field == u"operator"))
            return QStringList{"gte", "gt", "lt", "lte", "any"};
        return value && value->is_bool() ? QStringList{"true", "false"} : QStringList();
    default:
        return {};
    }
}

QVariant ParameterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const ParameterColumn &column = m_columns[size_t(section)];
    switch (column.kind) {
    case Kind::Device:
        return tr("Device");
    case Kind::Object:
        return tr("Object");
    case Kind::Learning:
        return tr("Last learning");
    case Kind::Now:
        return tr("Now");
    case Kind::Field:
        break;
    }
    return column.field.isEmpty() ? tr("Value") : column.field;
}

Qt::ItemFlags ParameterModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid())
        return flags;
    const ParameterColumn &column = m_columns[size_t(index.column())];
    const ParameterRow &row = rowAt(index);
    const bool hasCell = row.value().is_object() != column.field.isEmpty() && !row.isItem;
    flags.setFlag(Qt::ItemIsUserCheckable, column.kind == Kind::Device);
    flags.setFlag(Qt::ItemIsEditable, column.kind == Kind::Field && row.inFile && hasCell);
    return flags;
}

bool ParameterModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!m_document || !index.isValid() || (role != Qt::CheckStateRole && value == data(index, Qt::EditRole)))
        return false;
    const int row = m_shown[size_t(index.row())];
    const Result<> done =
        role == Qt::CheckStateRole
            ? m_document->setTicked({row}, value.toInt() == Qt::Checked)
            : m_document->setCell(row, QString(m_columns[size_t(index.column())].field), value.toString());
    if (!done)
        emit refused(done.error().message);
    return bool(done);
}

} // namespace labgate
