#pragma once

#include "control/console/NodeTerminal.h"
#include "core/system/Delay.h"
#include "widgets/theme/FindBar.h"

#include <QAbstractScrollArea>

namespace labgate {

/// Shows a terminal with its scrollback, and gives it the keys. Ctrl+Shift+C, V and F copy, paste and find.
class TerminalView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    TerminalView();

    NodeTerminal &terminal() { return m_terminal; }
    /// Stands below the text while no program runs.
    void setNotice(const QString &text);
    bool find(const QString &text, theme::FindBar::Direction direction);
    QString selectedText() const { return textBetween(std::min(m_anchor, m_head), std::max(m_anchor, m_head)); }
    QString text() const { return textBetween({m_terminal.firstLine(), 0}, {m_terminal.endLine(), 0}).trimmed(); }

signals:
    /// Enter was pressed while no program runs.
    void startRequested();
    void findRequested();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// A line's number, and a column.
    using Place = std::pair<qint64, size_t>;

    QSizeF cellSize() const;
    qint64 topLine() const;
    Place placeAt(const QPointF &point) const;
    QString textBetween(Place from, Place to) const;
    void select(Place anchor, Place head);
    void followTerminal();
    void paintLine(QPainter &painter, qint64 number, double top) const;
    void copy() const;
    void paste(const QString &text);
    void fitTerminal();

    NodeTerminal m_terminal;
    QString m_notice;
    Delay m_fitting{50, [this] { fitTerminal(); }};
    /// The line that the scroll bar's 0 stands for.
    qint64 m_firstLine = 0;
    Place m_anchor;
    Place m_head;
};

} // namespace labgate
