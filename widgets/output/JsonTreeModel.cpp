#include "JsonTreeModel.h"

#include "widgets/theme/Theme.h"

namespace labgate {
namespace {

constexpr size_t mostMatches = 100'000;

int sizeOf(const Json &value)
{
    return int(value.is_object() ? value.get_object().size() : value.is_array() ? value.get_array().size() : 0);
}

const Json &childOf(const Json &value, int row)
{
    return value.is_object() ? value.get_object().begin()[row].value() : value.get_array()[size_t(row)];
}

Json keyOf(const Json &value, int row)
{
    return value.is_object() ? Json(value.get_object().begin()[row].key()) : Json(row);
}

void collect(const Json &value, const QString &text, std::vector<int> &rows, std::vector<std::vector<int>> &found)
{
    const auto holds = [&text](const Json &part) { return JsonView(part).text().contains(text, Qt::CaseInsensitive); };
    for (int row = 0; row < sizeOf(value) && found.size() < mostMatches; ++row) {
        const Json &child = childOf(value, row);
        rows.push_back(row);
        if ((value.is_object() && holds(keyOf(value, row))) || (child.is_primitive() && holds(child)))
            found.push_back(rows);
        collect(child, text, rows, found);
        rows.pop_back();
    }
}

} // namespace

void JsonTreeModel::setJson(std::shared_ptr<const Json> json)
{
    beginResetModel();
    m_branches.clear();
    m_json = json ? std::move(json) : std::make_shared<const Json>();
    endResetModel();
}

const Json &JsonTreeModel::valueAt(const QModelIndex &index) const
{
    return index.isValid() ? childOf(*static_cast<Branch *>(index.internalPointer())->value, index.row()) : *m_json;
}

JsonTreeModel::Branch *JsonTreeModel::branchAt(const QModelIndex &index) const
{
    const Json *value = &valueAt(index);
    return &m_branches.try_emplace(value, Branch{value, static_cast<Branch *>(index.internalPointer()), index.row()})
                .first->second;
}

JsonArray JsonTreeModel::pathOf(const QModelIndex &index) const
{
    JsonArray path;
    for (QModelIndex step = index; step.isValid(); step = step.parent())
        path.insert(path.begin(), keyOf(valueAt(step.parent()), step.row()));
    return path;
}

std::vector<std::vector<int>> JsonTreeModel::matches(const QString &text) const
{
    std::vector<std::vector<int>> found;
    std::vector<int> rows;
    collect(*m_json, text, rows, found);
    return found;
}

QModelIndex JsonTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, branchAt(parent)) : QModelIndex();
}

QModelIndex JsonTreeModel::parent(const QModelIndex &index) const
{
    const auto *branch = static_cast<Branch *>(index.internalPointer());
    return branch && branch->parent ? createIndex(branch->row, 0, branch->parent) : QModelIndex();
}

int JsonTreeModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : sizeOf(valueAt(parent));
}

QVariant JsonTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Json &value = valueAt(index);
    const bool canBePicked = value.is_primitive() && !value.is_null();
    if (role == Qt::ForegroundRole && index.column() == 1)
        return theme::color(canBePicked ? theme::Tone::Accent : theme::Tone::Muted);
    if (role == Qt::ToolTipRole && canBePicked)
        return tr("Click to make a check of this value");
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == 0) {
        const Json key = keyOf(valueAt(index.parent()), index.row());
        return JsonView(key).text();
    }
    if (value.is_primitive())
        return QString::fromUtf8(compactJson(value).left(1000));
    return QString::fromLatin1(value.is_object() ? "{%1}" : "[%1]").arg(sizeOf(value));
}

} // namespace labgate
