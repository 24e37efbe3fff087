#include "Layouts.h"

#include <QScrollArea>

namespace labgate::theme {
namespace {

QBoxLayout *filled(QBoxLayout *layout, const Box &box, std::initializer_list<Part> parts)
{
    layout->setContentsMargins(box.margins);
    layout->setSpacing(box.spacing);
    for (const Part &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.gap.stretch, part.alignment);
        else if (part.layout)
            layout->addLayout(part.layout, part.gap.stretch);
        else if (part.gap.pixels > 0)
            layout->addSpacing(part.gap.pixels);
        else
            layout->addStretch(part.gap.stretch);
    }
    return layout;
}

} // namespace

QBoxLayout *row(const Box &box, std::initializer_list<Part> parts)
{
    return filled(new QHBoxLayout(box.in), box, parts);
}

QBoxLayout *column(const Box &box, std::initializer_list<Part> parts)
{
    return filled(new QVBoxLayout(box.in), box, parts);
}

QBoxLayout *tightColumn(QWidget *widget, std::initializer_list<Part> parts)
{
    return column({.in = widget, .spacing = 0}, parts);
}

QWidget *pane(std::initializer_list<Part> parts)
{
    return tightColumn(new QWidget, parts)->parentWidget();
}

QBoxLayout *scrollingColumn(QWidget *widget, int margin)
{
    auto *sheet = new QWidget;
    QBoxLayout *content = column({.spacing = 8});
    column({.in = sheet, .margins = {margin, margin, margin, margin}}, {content, spring});
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    tightColumn(widget, {area});
    return content;
}

QWidget *inset(QWidget *view)
{
    auto *ground = new QWidget;
    ground->setBackgroundRole(QPalette::Base);
    ground->setAutoFillBackground(true);
    column({.in = ground, .margins = {8, 2, 0, 0}}, {view});
    return ground;
}

} // namespace labgate::theme
