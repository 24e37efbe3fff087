#include "CheckRowDelegate.h"

#include "CheckListModel.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace labgate {

void CheckRowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QStyle *style = option.widget->style();
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    style->drawPrimitive(QStyle::PE_FrameFocusRect, &option, painter, option.widget);
    const bool isHeading = index.data(CheckListModel::IsHeadingRole).toBool();
    QRect room = option.rect.adjusted(10, isHeading ? 4 : 0, -10, 0);
    painter->save();

    painter->setFont(theme::scaledFont(0.9));
    painter->setPen(theme::color(theme::Tone(index.data(CheckListModel::NoteToneRole).toInt())));
    const QString note = painter->fontMetrics().elidedText(index.data(CheckListModel::NoteRole).toString(),
                                                           Qt::ElideRight, room.width() * 2 / 5);
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, note);
    room.setRight(room.right() - painter->fontMetrics().horizontalAdvance(note) - 8);

    if (!isHeading) {
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, room.left(), room.center().y() - 7, 16, 16);
        room.setLeft(room.left() + 24);
    }
    painter->setFont(isHeading ? theme::scaledFont(0.9, QFont::DemiBold) : option.font);
    painter->setPen(theme::color(isHeading ? theme::Tone::Muted : theme::Tone::Text));
    painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
    painter->restore();
}

QSize CheckRowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {100, option.fontMetrics.height() + 10};
}

} // namespace labgate
