#pragma once

#include "Report.h"

namespace labgate::compliance {

/// A report as a table of devices and tests. Grouped by "severity", the tests are the rows; by an aspect, the devices.
class Matrix
{
public:
    enum class Filter { Everything, Findings, Changes };

    struct Row {
        QString name;
        bool isHeading = false;
        Tally tally;
    };

    /// Of a device's several pairs, it shows the worst.
    struct Cell {
        /// Null if only the earlier run has it.
        const RuleResult *now = nullptr;
        const RuleResult *before = nullptr;
        bool hasChanged = false;

        const RuleResult &verdict() const { return now ? *now : *before; }
        /// "ntp on r1: failed (was passed)"
        QString summary() const;
    };

    Matrix() = default;
    /// `earlier` may be null.
    Matrix(std::shared_ptr<const Report> report, std::shared_ptr<const Report> earlier, const QString &grouping,
           Filter filter);

    /// Null on a heading, and where nothing was tested.
    const Cell *cell(int row, int column) const;
    /// Row and column of the first finding, or else of the first result. An empty name stands for any.
    std::optional<std::pair<int, int>> find(const QString &test, const QString &device) const;

    QList<Row> rows;
    QStringList columns;

private:
    void fillCells();

    std::shared_ptr<const Report> m_report;
    std::shared_ptr<const Report> m_earlier;
    bool m_hasTestsAsRows = false;
    /// By test and device.
    QHash<std::pair<QString, QString>, Cell> m_cells;
};

} // namespace labgate::compliance
