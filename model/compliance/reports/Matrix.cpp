#include "Matrix.h"

#include "core/Tr.h"

#include <QSet>

#include <algorithm>

namespace labgate::compliance {
namespace {

struct Entry {
    QString name;
    int rank = 0;
    QString group;
    size_t position = 0;
};

/// Those of the report, and those that only the earlier one has.
std::vector<Entry> axisOf(const std::vector<const Report *> &reports, bool isOfTests, const QString &aspect,
                          const std::function<bool(const QString &name, bool isEarlier)> &keeps)
{
    std::vector<Entry> entries;
    QSet<QString> seen;
    for (const Report *report : reports) {
        const auto add = [&](const Entry &entry) {
            if (!seen.contains(entry.name) && keeps(entry.name, report != reports.front()))
                entries.push_back({entry.name, entry.rank, entry.group, entries.size()});
            seen << entry.name;
        };
        if (isOfTests) {
            for (const ReportedTest &test : report->tests)
                add({test.name, -int(test.severity), levelLabel(test.severity)});
        } else {
            for (const ReportedDevice &device : report->devices)
                add({device.name, device.aspects.value(aspect).isEmpty(), device.aspects.value(aspect)});
        }
    }
    std::ranges::sort(entries, {},
                      [](const Entry &entry) { return std::tie(entry.rank, entry.group, entry.position); });
    return entries;
}

} // namespace

QString Matrix::Cell::summary() const
{
    const auto word = [](const RuleResult *one) {
        return one ? statusLabel(one->status).toLower() : Tr::tr("not tested");
    };
    const QString text = Tr::tr("%1 on %2: %3").arg(verdict().test, verdict().place(), word(now));
    return hasChanged ? Tr::tr("%1 (was %2)").arg(text, word(before)) : text;
}

Matrix::Matrix(std::shared_ptr<const Report> report, std::shared_ptr<const Report> earlier, const QString &grouping,
               Filter filter)
    : m_report(std::move(report)), m_earlier(std::move(earlier)), m_hasTestsAsRows(grouping == u"severity")
{
    fillCells();
    // The tests, then the devices, that have a cell which the filter lets through.
    std::array<QSet<QString>, 2> wanted;
    for (const auto &[place, cell] : m_cells.asKeyValueRange()) {
        if (filter == Filter::Everything ||
            (filter == Filter::Changes ? cell.hasChanged : cell.now && cell.now->isBad())) {
            wanted[0] << place.first;
            wanted[1] << place.second;
        }
    }
    std::vector<const Report *> reports{m_report.get()};
    if (m_earlier)
        reports.push_back(m_earlier.get());
    const auto axis = [&](bool isOfTests, const QString &aspect) {
        return axisOf(reports, isOfTests, aspect, [&](const QString &name, bool isEarlier) {
            // A device without results is worth seeing, and a test for other platforms is not.
            return (filter == Filter::Everything && !isEarlier && !isOfTests) ||
                   wanted[isOfTests ? 0 : 1].contains(name);
        });
    };
    for (const Entry &entry : axis(!m_hasTestsAsRows, {}))
        columns << entry.name;
    const QMap<QString, Tally> ofRows = m_report->tallyBy(m_hasTestsAsRows ? QString("test") : QString("device"));
    const QMap<QString, Tally> ofGroups = m_report->tallyBy(grouping);
    std::optional<QString> group;
    for (const Entry &entry : axis(m_hasTestsAsRows, grouping)) {
        if (std::exchange(group, entry.group) != entry.group) {
            rows << Row{entry.group.isEmpty() ? Tr::tr("None") : entry.group, true,
                        ofGroups.value(m_hasTestsAsRows ? levelKey(Level(-entry.rank)) : entry.group)};
        }
        rows << Row{entry.name, false, ofRows.value(entry.name)};
    }
}

void Matrix::fillCells()
{
    for (const RuleResult &verdict : m_report->results) {
        Cell &cell = m_cells[{verdict.test, verdict.device}];
        if (!cell.now || verdict.status > cell.now->status)
            cell.now = &verdict;
    }
    for (const ChangedResult &difference :
         m_earlier ? compareReports(*m_earlier, *m_report) : std::vector<ChangedResult>()) {
        Cell &cell = m_cells[{difference.latest().test, difference.latest().device}];
        if (!std::exchange(cell.hasChanged, true) || !cell.before)
            cell.before = difference.before;
    }
}

const Matrix::Cell *Matrix::cell(int row, int column) const
{
    const QString &name = rows[row].name;
    const auto found =
        m_cells.constFind(m_hasTestsAsRows ? std::pair(name, columns[column]) : std::pair(columns[column], name));
    return rows[row].isHeading || found == m_cells.constEnd() ? nullptr : &*found;
}

std::optional<std::pair<int, int>> Matrix::find(const QString &test, const QString &device) const
{
    const QString &rowName = m_hasTestsAsRows ? test : device;
    const QString &columnName = m_hasTestsAsRows ? device : test;
    std::optional<std::pair<int, int>> first;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; (rowName.isEmpty() || rows[row].name == rowName) && column < columns.size(); ++column) {
            const Cell *found = columnName.isEmpty() || columns[column] == columnName ? cell(row, column) : nullptr;
            if (found && found->now && found->now->isBad())
                return std::pair(row, column);
            if (found && !first)
                first = {row, column};
        }
    }
    return first;
}

} // namespace labgate::compliance
