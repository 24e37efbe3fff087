#include "Fold.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QStyleOption>
#include <QStylePainter>

namespace labgate {

class FoldHeader : public QAbstractButton
{
public:
    FoldHeader()
    {
        setCheckable(true);
        setFont(theme::scaledFont(1, QFont::Medium));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {80, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QStylePainter painter(this);
        theme::icon(isChecked() ? QString("down") : QString("right"), theme::Tone::Muted)
            .paint(&painter, -2, (height() - 14) / 2, 14, 14);
        const QRect label = rect().adjusted(15, 0, 0, 0);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, label.width()));
        QStyleOptionFocusRect focus;
        focus.initFrom(this);
        painter.drawPrimitive(QStyle::PE_FrameFocusRect, focus);
    }
};

Fold::Fold(const QString &title, Indent indent, QWidget *parent)
    : QWidget(parent), m_indent(indent), m_header(new FoldHeader), m_row(new QHBoxLayout), m_body(new QWidget)
{
    theme::column({.in = this, .spacing = 2}, {m_row, m_body});
    m_row->addWidget(m_header, 1);
    (new QVBoxLayout(m_body))->setContentsMargins(indent == Indent::Ruled ? 14 : 0, 0, 0, 2);
    m_body->hide();
    setTitle(title);
    setFocusProxy(m_header);
    connect(m_header, &QAbstractButton::toggled, this, [this](bool open) {
        if (open)
            emit opening();
        m_body->setVisible(open);
    });
}

void Fold::setTitle(const QString &title)
{
    m_header->setAccessibleName(title);
    m_header->update();
}

void Fold::setOpen(bool open)
{
    m_header->setChecked(open);
}

QBoxLayout *Fold::body() const
{
    return static_cast<QBoxLayout *>(m_body->layout());
}

void Fold::addButton(QWidget *button)
{
    m_row->addWidget(button);
}

void Fold::paintEvent(QPaintEvent *)
{
    if (m_indent == Indent::Ruled && m_body->isVisible())
        QPainter(this).fillRect(4, m_body->y(), 1, m_body->height(), theme::color(theme::Tone::Line));
}

} // namespace labgate
