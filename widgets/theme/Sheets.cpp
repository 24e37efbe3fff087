#include "Sheets.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace labgate::theme {

QBoxLayout *tightColumn(QWidget *widget)
{
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QBoxLayout *scrollingColumn(QWidget *widget, int margin)
{
    auto *sheet = new QWidget;
    auto *outer = new QVBoxLayout(sheet);
    auto *column = new QVBoxLayout;
    outer->setContentsMargins(margin, margin, margin, margin);
    outer->addLayout(column);
    outer->addStretch(1);
    column->setSpacing(8);
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    tightColumn(widget)->addWidget(area);
    return column;
}

QWidget *inset(QWidget *view)
{
    auto *ground = new QWidget;
    ground->setBackgroundRole(QPalette::Base);
    ground->setAutoFillBackground(true);
    tightColumn(ground)->addWidget(view);
    ground->layout()->setContentsMargins(8, 2, 0, 0);
    return ground;
}

} // namespace labgate::theme
