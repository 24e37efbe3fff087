#include "RowOrder.h"

#include <QStringMatcher>

#include <numeric>

namespace labgate {
namespace {

using Kind = ParameterColumn::Kind;

/// Each run of digits has its length before it.
QString naturalKey(const QString &text)
{
    QString key;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && text[end].isDigit())
            ++end;
        if (end > at)
            key.append('0').append(QChar(char16_t(end - at))).append(QStringView(text).sliced(at, end - at));
        else
            key += text[end++].toLower();
        at = end;
    }
    return key;
}

} // namespace

std::vector<ParameterColumn> columnsOf(const ParameterTable &table)
{
    std::vector<ParameterColumn> columns{{Kind::Device}, {Kind::Object}};
    if (table.sources().earlier)
        columns.push_back({Kind::Learning});
    for (const QString &field : table.fields())
        columns.push_back({Kind::Field, field});
    if (table.sources().current)
        columns.push_back({Kind::Now});
    return columns;
}

QString textAt(const ParameterTable &table, const ParameterRow &row, const ParameterColumn &column)
{
    switch (column.kind) {
    case Kind::Device:
        return row.device();
    case Kind::Object:
        return table.object(row);
    case Kind::Learning:
        return table.lastLearning(row).text;
    case Kind::Now:
        return table.now(row).text;
    case Kind::Field:
        break;
    }
    const Json *value = ParameterTable::cell(row, column.field);
    return value ? JsonView(*value).text() : QString();
}

RowOrder::RowOrder(std::shared_ptr<const ParameterTable> table) : m_table(std::move(table)) {}

bool RowOrder::isOfKind(const ParameterRow &row, RowKinds kinds) const
{
    switch (kinds) {
    case RowKinds::Ticked:
        return row.inFile != nullptr;
    case RowKinds::Unticked:
        return row.inFile == nullptr;
    case RowKinds::Stale:
        return m_table->now(row).isStale;
    case RowKinds::Relearned:
        return !m_table->lastLearning(row).text.isEmpty();
    case RowKinds::All:
        break;
    }
    return true;
}

std::vector<int> RowOrder::matching(const QString &words, RowKinds kinds)
{
    const std::vector<ParameterRow> &rows = m_table->rows();
    std::vector<std::pair<QStringMatcher, bool>> wanted;
    for (const QString &word : words.toLower().split(' ', Qt::SkipEmptyParts)) {
        const bool isNegated = word.size() > 1 && word.startsWith('-');
        wanted.emplace_back(QStringMatcher(word.sliced(isNegated ? 1 : 0)), !isNegated);
    }
    if (!wanted.empty() && m_haystacks.empty()) {
        const std::vector<ParameterColumn> columns = columnsOf(*m_table);
        for (const ParameterRow &row : rows) {
            QString &haystack = m_haystacks.emplace_back();
            for (const ParameterColumn &column : columns)
                haystack.append(textAt(*m_table, row, column)).append(' ');
            haystack = std::move(haystack).toLower();
        }
    }
    std::vector<int> found;
    for (size_t i = 0; i < rows.size(); ++i) {
        const auto fits = [&](const auto &word) { return (word.first.indexIn(m_haystacks[i]) >= 0) == word.second; };
        if (std::ranges::all_of(wanted, fits) && isOfKind(rows[i], kinds))
            found.push_back(int(i));
    }
    return found;
}

void RowOrder::sort(std::vector<int> &rows, const ParameterColumn &column, Qt::SortOrder order)
{
    if (std::exchange(m_rankedBy, column) != column) {
        std::vector<QString> keys;
        keys.reserve(m_table->rows().size());
        for (const ParameterRow &row : m_table->rows())
            keys.push_back(naturalKey(textAt(*m_table, row, column)));
        std::vector<size_t> sorted(keys.size());
        std::iota(sorted.begin(), sorted.end(), 0);
        std::ranges::sort(sorted, [&](size_t one, size_t other) {
            const int difference = keys[one].compare(keys[other]);
            return difference == 0 ? one < other : difference < 0;
        });
        m_ranks.resize(keys.size());
        for (size_t rank = 0; rank < sorted.size(); ++rank)
            m_ranks[sorted[rank]] = int(rank);
    }
    std::ranges::sort(rows, {}, [&](int row) { return m_ranks[size_t(row)] * (order == Qt::AscendingOrder ? 1 : -1); });
}

} // namespace labgate
