#pragma once

#include "Theme.h"

#include <QTreeView>

namespace labgate::theme {

/// Plain text, which may have several lines and is also its own tool tip.
struct Cell {
    Cell(QString shown = {}, QIcon mark = {}, std::optional<QFont> face = {})
        : text(std::move(shown)), icon(std::move(mark)), font(std::move(face))
    {
    }

    QString text;
    QIcon icon;
    std::optional<QFont> font;
};

/// A row of one cell spans the table.
struct TableRow {
    std::vector<Cell> cells;
    Tone tone = Tone::Text;
};

/// The read-only view in which every mode lists results.
class Table : public QTreeView
{
    Q_OBJECT

public:
    /// The first `narrow` columns fit their content, and the others share the rest.
    Table(const QString &name, const QString &title, const QStringList &headings = {}, int narrow = 0);

    void setHeadings(const QStringList &headings, int narrow);
    /// With as many rows as before, the selection and the place stay.
    void setRows(std::vector<TableRow> rows);
    /// -1 for none.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentIndex(model()->index(row, 0)); }

signals:
    void currentRowChanged(int row);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;

    void fitColumns();

    Model *m_model;
    int m_narrow = 0;
};

} // namespace labgate::theme
