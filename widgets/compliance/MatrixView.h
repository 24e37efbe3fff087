#pragma once

#include "compliance/reports/Matrix.h"

#include <QTableView>

namespace labgate::compliance {

class MatrixModel;

/// Devices by tests, as glyphs. A verdict that has changed since the earlier run has a mark in its corner.
class MatrixView : public QTableView
{
    Q_OBJECT

public:
    MatrixView();

    /// The current cell stays the same test and device, if it is still there.
    void setMatrix(std::shared_ptr<const Matrix> matrix, const QSet<QString> &staleTests);
    /// Null on a heading, or where nothing was tested.
    const Matrix::Cell *currentCell() const;
    /// Prefers a cell that needs attention. An empty name stands for any.
    void goTo(const QString &test, const QString &device);

signals:
    void cellChanged();

protected:
    void updateGeometries() override;
    void paintEvent(QPaintEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    MatrixModel *m_model;
    int m_namesHeight = 0;
};

} // namespace labgate::compliance
