#include "TerminalView.h"

#include "widgets/theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace labgate {
namespace {

using theme::Tone;

constexpr int margin = 8;

/// The 16 colours come from the scheme, so that each can be read on its ground.
QColor colorOf(qint32 color, const QColor &usual)
{
    if (color == TerminalCell::defaultColor || color >= TerminalCell::rgbColor)
        return color < 0 ? usual : QColor::fromRgb(QRgb(color));
    constexpr std::array tones{Tone::Muted,  Tone::Failed,      Tone::Passed, Tone::Error,
                               Tone::Accent, Tone::Exploratory, Tone::Accent, Tone::Text};
    const QColor plain = theme::color(tones[size_t(color % 8)]);
    return color % 8 == 6 ? theme::mix(plain, theme::color(Tone::Passed), 0.5) : plain;
}

/// Function keys, and what the window does with Ctrl+Shift, Ctrl+Tab or Ctrl and a digit, work here too.
bool isForWindow(const QKeyEvent &event)
{
    const int key = event.key();
    if (key >= Qt::Key_F1 && key <= Qt::Key_F35)
        return true;
    if (!(event.modifiers() & Qt::ControlModifier))
        return false;
    if (event.modifiers() & Qt::ShiftModifier)
        return key != Qt::Key_C && key != Qt::Key_V && key != Qt::Key_F;
    return (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Tab || key == Qt::Key_QuoteLeft ||
           key == Qt::Key_S || key == Qt::Key_Q;
}

} // namespace

TerminalView::TerminalView()
{
    setFont(theme::monospaceFont());
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    // A bar that came and went would change the width, and so cut the lines.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(&m_terminal, &NodeTerminal::changed, this, &TerminalView::followTerminal);
}

void TerminalView::setNotice(const QString &text)
{
    m_notice = text;
    setAccessibleDescription(text);
    viewport()->update();
}

QSizeF TerminalView::cellSize() const
{
    return {QFontMetricsF(font()).horizontalAdvance('0'), double(fontMetrics().lineSpacing())};
}

qint64 TerminalView::topLine() const
{
    return m_firstLine + verticalScrollBar()->value();
}

void TerminalView::followTerminal()
{
    QScrollBar *bar = verticalScrollBar();
    const qint64 top = bar->value() == bar->maximum() ? m_terminal.topOfScreen() : topLine();
    m_firstLine = m_terminal.firstLine();
    bar->setRange(0, int(m_terminal.topOfScreen() - m_firstLine));
    bar->setValue(int(std::max<qint64>(0, top - m_firstLine)));
    viewport()->update();
}

// A layout passes through sizes that do not last, and each would cut the lines on the screen.
void TerminalView::resizeEvent(QResizeEvent *)
{
    if (m_terminal.isRunning())
        m_fitting.start();
    else
        fitTerminal();
}

void TerminalView::fitTerminal()
{
    const int rows = int((viewport()->height() - margin / 2.0) / cellSize().height());
    verticalScrollBar()->setPageStep(rows);
    m_terminal.resize(rows, int((viewport()->width() - margin) / cellSize().width()));
}

void TerminalView::paintLine(QPainter &painter, qint64 number, double top) const
{
    const QSizeF cell = cellSize();
    const TerminalLine &line = m_terminal.line(number);
    const auto [first, last] = std::minmax(m_anchor, m_head);
    const auto lookAt = [&, from = first, to = last](size_t column) {
        TerminalCell look = line.cells[column];
        // Only the characters of ASCII are sure to be one cell wide.
        look.character = look.character > 0 && look.character < 127 ? 0 : char32_t(column + 1);
        return std::pair(look, from <= Place(number, column) && Place(number, column) < to);
    };
    for (size_t from = 0, to = 0; from < line.cells.size(); from = to) {
        const auto run = lookAt(from);
        while (to < line.cells.size() && lookAt(to) == run)
            ++to;
        const auto &[look, isSelected] = run;
        QColor ink = colorOf(look.foreground, theme::color(Tone::Text));
        QColor ground = colorOf(look.background, palette().color(QPalette::Base));
        if (std::abs(ink.lightness() - ground.lightness()) < 64)
            ink = ground.lightness() < 150 ? Qt::white : Qt::black;
        if (look.isReversed)
            std::swap(ink, ground);
        const QRectF box(margin + double(from) * cell.width(), top, double(to - from) * cell.width(), cell.height());
        if (isSelected || ground != palette().color(QPalette::Base))
            painter.fillRect(box, isSelected ? theme::mix(ground, theme::color(Tone::Accent), 0.3) : ground);
        QFont face = font();
        face.setBold(look.isBold);
        face.setUnderline(look.isUnderlined);
        painter.setFont(face);
        painter.setPen(ink);
        painter.drawText(QPointF(box.left(), top + fontMetrics().ascent()), line.text(from, to));
    }
}

void TerminalView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const QSizeF cell = cellSize();
    const auto topOf = [&](qint64 number) { return margin / 2.0 + double(number - topLine()) * cell.height(); };
    for (qint64 number = topLine(); topOf(number) < viewport()->height(); ++number)
        paintLine(painter, number, topOf(number));
    if (const auto &cursor = m_terminal.cursor()) {
        const QRectF box(QPointF(margin + cursor->x() * cell.width(), topOf(m_terminal.topOfScreen() + cursor->y())),
                         cell);
        QColor color = theme::color(Tone::Accent);
        color.setAlphaF(hasFocus() ? 0.55F : 0.2F);
        painter.fillRect(box, color);
    }
    if (m_terminal.isRunning() || m_notice.isEmpty())
        return;
    const QRect strip(0, viewport()->height() - 28, viewport()->width(), 28);
    const bool isBlank = m_terminal.endLine() == 0;
    if (!isBlank)
        painter.fillRect(strip, theme::tint(Tone::Accent));
    painter.setFont(theme::scaledFont(1));
    painter.setPen(theme::color(Tone::Muted));
    painter.drawText(isBlank ? viewport()->rect() : strip, Qt::AlignCenter | Qt::TextWordWrap, m_notice);
}

bool TerminalView::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    auto *key = isKey ? static_cast<QKeyEvent *>(event) : nullptr;
    if (key && key->key() == Qt::Key_Tab && key->modifiers() == Qt::ControlModifier &&
        event->type() == QEvent::KeyPress)
        return focusNextChild();
    if (!key || isForWindow(*key) ||
        (!m_terminal.isRunning() && (key->key() == Qt::Key_Tab || key->modifiers() == Qt::ControlModifier)))
        return QAbstractScrollArea::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        keyPressEvent(key);
    return true;
}

void TerminalView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isOwn = event->modifiers() == (Qt::ControlModifier | Qt::ShiftModifier);
    const bool isShifted = event->modifiers() == Qt::ShiftModifier;
    if (isForWindow(*event))
        return event->ignore();
    if (isOwn && key == Qt::Key_C)
        return copy();
    if (isOwn && key == Qt::Key_F)
        return emit findRequested();
    if ((isOwn && key == Qt::Key_V) || (isShifted && key == Qt::Key_Insert))
        return paste(QGuiApplication::clipboard()->text());
    if (isShifted && (key == Qt::Key_PageUp || key == Qt::Key_PageDown))
        return verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                        : QScrollBar::SliderPageStepAdd);
    if (!m_terminal.isRunning() && !m_terminal.isOpening() && (key == Qt::Key_Return || key == Qt::Key_Enter))
        return emit startRequested();
    if (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
        return;
    select({}, {});
    verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    m_terminal.press(key, event->modifiers(), event->text());
}

void TerminalView::inputMethodEvent(QInputMethodEvent *event)
{
    m_terminal.press(0, {}, event->commitString());
}

void TerminalView::copy() const
{
    if (m_anchor != m_head)
        QGuiApplication::clipboard()->setText(selectedText());
}

void TerminalView::paste(const QString &text)
{
    verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    m_terminal.paste(text);
}

TerminalView::Place TerminalView::placeAt(const QPointF &point) const
{
    return {topLine() + qFloor((point.y() - margin / 2.0) / cellSize().height()),
            size_t(std::max(0, qRound((point.x() - margin) / cellSize().width())))};
}

void TerminalView::select(Place anchor, Place head)
{
    m_anchor = anchor;
    m_head = head;
    viewport()->update();
}

QString TerminalView::textBetween(Place from, Place to) const
{
    QString text;
    for (qint64 number = std::max(from.first, m_terminal.firstLine());
         number <= std::min(to.first, m_terminal.endLine()); ++number) {
        const TerminalLine &line = m_terminal.line(number);
        text += line.text(number == from.first ? from.second : 0, number == to.first ? to.second : SIZE_MAX);
        if (number < to.first && !line.isFull)
            text += '\n';
    }
    return text;
}

void TerminalView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        select(placeAt(event->position()), placeAt(event->position()));
    else if (event->button() == Qt::MiddleButton)
        paste(m_anchor != m_head ? selectedText() : QGuiApplication::clipboard()->text(QClipboard::Selection));
}

void TerminalView::mouseMoveEvent(QMouseEvent *event)
{
    if (!(event->buttons() & Qt::LeftButton))
        return;
    const double y = event->position().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (y < 0 ? -1 : y > viewport()->height() ? 1 : 0));
    select(m_anchor, placeAt(event->position()));
}

void TerminalView::mouseDoubleClickEvent(QMouseEvent *event)
{
    auto [number, from] = placeAt(event->position() - QPointF(cellSize().width() / 2, 0));
    const auto isInWord = [&cells = m_terminal.line(number).cells](size_t column) {
        return column < cells.size() &&
               std::u32string_view(U" ,\"()[]").find(cells[column].character) == std::u32string_view::npos;
    };
    size_t to = from;
    while (isInWord(to))
        ++to;
    while (from > 0 && isInWord(from - 1))
        --from;
    select({number, from}, {number, to});
}

void TerminalView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, &TerminalView::copy)
        ->setEnabled(m_anchor != m_head);
    menu->addAction(tr("Paste"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                    [this] { paste(QGuiApplication::clipboard()->text()); });
    menu->addAction(tr("Find"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, &TerminalView::findRequested);
    menu->popup(event->globalPos());
}

bool TerminalView::find(const QString &text, theme::FindBar::Direction direction)
{
    using Direction = theme::FindBar::Direction;
    std::vector<Place> matches;
    for (qint64 number = m_terminal.firstLine(); !text.isEmpty() && number < m_terminal.endLine(); ++number) {
        // One character for each cell, so that a position is a column.
        QString shown;
        for (const TerminalCell &cell : m_terminal.line(number).cells)
            shown += QChar(char16_t(cell.character));
        for (qsizetype at = -1; (at = shown.indexOf(text, at + 1, Qt::CaseInsensitive)) >= 0;)
            matches.emplace_back(number, size_t(at));
    }
    if (matches.empty())
        return false;
    // A search begins with the newest output.
    const Place here = m_anchor == m_head ? matches.back() : std::min(m_anchor, m_head);
    const auto later = direction == Direction::Next ? std::ranges::upper_bound(matches, here)
                                                    : std::ranges::lower_bound(matches, here);
    const Place found =
        matches[(size_t(later - matches.begin()) + (direction == Direction::Previous ? matches.size() - 1 : 0)) %
                matches.size()];
    select(found, {found.first, found.second + size_t(text.size())});
    verticalScrollBar()->setValue(int(found.first - m_firstLine) - verticalScrollBar()->pageStep() / 2);
    return true;
}

} // namespace labgate
