#pragma once

#include <QStyledItemDelegate>

namespace labgate {

/// Draws a row of CheckListModel: glyph, name and a note at the far end.
class CheckRowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace labgate
