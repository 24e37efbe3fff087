#pragma once

#include "control/plan/RowOrder.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace labgate {

class ParameterDocument;

/// The rows of a parameter document that pass a filter. A row stays where it is while it is ticked and edited.
class ParameterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// The values to choose from in a cell's editor, if there are few.
    static constexpr int ChoicesRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setDocument(ParameterDocument *document);
    void setFilter(const QString &words, RowKinds kinds);
    /// Positions in the document's table, in the order shown.
    const std::vector<int> &shownRows() const { return m_shown; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void refused(const QString &message);

private:
    const ParameterRow &rowAt(const QModelIndex &index) const;
    Standing standingAt(const QModelIndex &index) const;
    void followDocument();
    void arrange();

    QPointer<ParameterDocument> m_document;
    std::shared_ptr<const ParameterTable> m_table = std::make_shared<ParameterTable>();
    std::vector<ParameterColumn> m_columns;
    RowOrder m_order;
    std::vector<int> m_shown;
    QString m_words;
    RowKinds m_kinds = RowKinds::All;
    std::optional<ParameterColumn> m_sortedBy;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
};

} // namespace labgate
