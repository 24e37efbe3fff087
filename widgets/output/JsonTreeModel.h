#pragma once

#include "core/json/Json.h"

#include <QAbstractItemModel>

namespace labgate {

/// The members of a JSON value, as a key column and a value column.
class JsonTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setJson(std::shared_ptr<const Json> json);
    const Json &valueAt(const QModelIndex &index) const;
    JsonArray pathOf(const QModelIndex &index) const;
    /// The rows that lead to each key or value that holds the text, in any letter case. In document order.
    std::vector<std::vector<int>> matches(const QString &text) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 2; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    /// An object or list whose rows have been asked for. An index points at the branch that holds it.
    struct Branch {
        const Json *value = nullptr;
        Branch *parent = nullptr;
        int row = 0;
    };

    Branch *branchAt(const QModelIndex &index) const;

    std::shared_ptr<const Json> m_json = std::make_shared<const Json>();
    mutable std::unordered_map<const Json *, Branch> m_branches;
};

} // namespace labgate
