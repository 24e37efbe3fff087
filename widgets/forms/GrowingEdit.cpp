#include "GrowingEdit.h"

#include "widgets/theme/Theme.h"

#include <QScrollBar>
#include <QtMath>

namespace labgate {

GrowingEdit::GrowingEdit(const QString &text, int mostLines, QWidget *parent)
    : QPlainTextEdit(parent), m_mostLines(mostLines)
{
    setFrameStyle(frameStyle()); // The style could not tell a text box while the base class was being made.
    setFont(theme::monospaceFont());
    setLineWrapMode(text.contains('\n') ? NoWrap : WidgetWidth);
    setHorizontalScrollBarPolicy(lineWrapMode() == NoWrap ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(3);
    setPlainText(text);
    fit();
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &GrowingEdit::fit,
            Qt::QueuedConnection);
    for (const QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::rangeChanged, this, &GrowingEdit::fit, Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::textChanged, this, &GrowingEdit::changedByUser);
}

void GrowingEdit::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    emit editingFinished();
}

void GrowingEdit::fit()
{
    const int lines = std::min(document()->lineCount(), m_mostLines) * qCeil(QFontMetricsF(font()).height());
    const int bar = lineWrapMode() == NoWrap && horizontalScrollBar()->maximum() > 0
                        ? horizontalScrollBar()->sizeHint().height()
                        : 0;
    setFixedHeight(lines + bar + 2 * (frameWidth() + qCeil(document()->documentMargin())) + 2);
}

} // namespace labgate
