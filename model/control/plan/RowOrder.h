#pragma once

#include "ParameterTable.h"

namespace labgate {

/// One column of a parameter table.
struct ParameterColumn {
    enum class Kind { Device, Object, Field, Learning, Now };

    Kind kind = Kind::Device;
    QString field;

    bool operator==(const ParameterColumn &) const = default;
};

std::vector<ParameterColumn> columnsOf(const ParameterTable &table);
QString textAt(const ParameterTable &table, const ParameterRow &row, const ParameterColumn &column);

enum class RowKinds { All, Ticked, Unticked, Stale, Relearned };

/// Filters and sorts the rows of one table. What it works out about them is kept for the next keystroke.
class RowOrder
{
public:
    explicit RowOrder(std::shared_ptr<const ParameterTable> table = std::make_shared<ParameterTable>());

    /// The positions of the rows in which every word stands, in any letter case; a word with `-` before it must not.
    std::vector<int> matching(const QString &words, RowKinds kinds);
    /// Numbers within text count by their value: eth2 comes before eth10.
    void sort(std::vector<int> &rows, const ParameterColumn &column, Qt::SortOrder order);

private:
    bool isOfKind(const ParameterRow &row, RowKinds kinds) const;

    std::shared_ptr<const ParameterTable> m_table;
    std::vector<QString> m_haystacks;
    std::optional<ParameterColumn> m_rankedBy;
    std::vector<int> m_ranks;
};

} // namespace labgate
