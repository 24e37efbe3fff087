#include "StreamView.h"

#include <QDeadlineTimer>
#include <QScrollBar>
#include <QTextBlock>

namespace labgate {
namespace {

using theme::Tone;

/// Laying out a line takes time that grows with its length, so longer ones are broken.
constexpr qsizetype lineBytes = 2000;
constexpr qsizetype costOfPiece = 100;
constexpr int feedMilliseconds = 6;
constexpr int linesPerEdit = 40;
constexpr int toneProperty = QTextFormat::UserProperty;

bool continuesCharacter(char byte)
{
    return (uchar(byte) & 0xc0) == 0x80;
}

/// The line at `offset`, which moves past it.
QByteArrayView takeLine(const QByteArray &text, qsizetype &offset)
{
    const QByteArrayView rest = QByteArrayView(text).sliced(offset);
    qsizetype length = std::min(rest.size(), lineBytes);
    if (const qsizetype end = rest.first(length).indexOf('\n'); end >= 0) {
        offset += end + 1;
        return rest.first(end > 0 && rest[end - 1] == '\r' ? end - 1 : end);
    }
    while (length < rest.size() && length > lineBytes - 3 && continuesCharacter(rest[length]))
        --length;
    offset += length;
    return rest.first(length);
}

} // namespace

QByteArray headOf(const QByteArray &output, int lines, qsizetype bytes)
{
    qsizetype end = 0;
    for (int line = 0; line < lines && end < std::min(output.size(), bytes); ++line)
        takeLine(output, end);
    return output.first(end > 0 && output[end - 1] == '\n' ? end - 1 : end);
}

StreamView::StreamView(Follow follow, QWidget *parent) : QPlainTextEdit(parent), m_follow(follow)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setFont(theme::monospaceFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
    setMaximumBlockCount(scrollbackLines + 10);
    document()->setDocumentMargin(8);
    viewport()->setMouseTracking(true);
    m_timer.setInterval(4);
    connect(&m_timer, &QTimer::timeout, this, &StreamView::feed);
}

void StreamView::addOutput(const QByteArray &output, Tone tone, const QString &link)
{
    if (output.isEmpty())
        return;
    m_pending.push_back({output.right(scrollbackBytes), tone, link});
    m_skippedBytes += output.size() - m_pending.back().text.size();
    m_pendingBytes += m_pending.back().text.size() + costOfPiece;
    // The newest piece, and a scrollback's worth before it, stay.
    while (m_pendingBytes - m_pending.front().text.size() - costOfPiece > scrollbackBytes) {
        m_skippedBytes += m_pending.front().text.size() - m_pending.front().shown;
        m_pendingBytes -= m_pending.front().text.size() + costOfPiece;
        m_pending.pop_front();
    }
    if (isVisible() && !m_timer.isActive())
        m_timer.start();
}

void StreamView::addLine(const QString &line, Tone tone, const QString &link)
{
    addOutput(line.toUtf8() + '\n', tone, link);
}

void StreamView::reset()
{
    m_pending.clear();
    m_pendingBytes = m_skippedBytes = 0;
    clear();
}

QByteArray StreamView::content() const
{
    QByteArray text = document()->isEmpty() ? QByteArray() : toPlainText().toUtf8() + '\n';
    for (const Piece &piece : m_pending) {
        text += piece.text.sliced(piece.shown);
        if (!text.endsWith('\n'))
            text += '\n';
    }
    return text;
}

QString StreamView::selectedText() const
{
    return textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n');
}

void StreamView::insert(QTextCursor &cursor, const QString &text, Tone tone, const QString &link)
{
    QTextCharFormat format;
    if (tone != Tone::Text) {
        format.setForeground(theme::color(tone));
        format.setProperty(toneProperty, int(tone));
    }
    if (!link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(link);
    }
    if (!cursor.atStart())
        cursor.insertBlock();
    cursor.insertText(text, format);
}

void StreamView::feed()
{
    QScrollBar *bar = verticalScrollBar();
    const bool follows = m_follow == Follow::End && bar->value() == bar->maximum();
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (m_skippedBytes > 0)
        insert(cursor, tr("… %1 left out").arg(locale().formattedDataSize(std::exchange(m_skippedBytes, 0))),
               Tone::Muted, {});
    for (const QDeadlineTimer deadline(feedMilliseconds); !m_pending.empty() && !deadline.hasExpired();) {
        cursor.beginEditBlock();
        for (int line = 0; line < linesPerEdit && !m_pending.empty(); ++line) {
            Piece &piece = m_pending.front();
            insert(cursor, QString::fromUtf8(takeLine(piece.text, piece.shown)), piece.tone, piece.link);
            if (piece.shown == piece.text.size()) {
                m_pendingBytes -= piece.text.size() + costOfPiece;
                m_pending.pop_front();
            }
        }
        cursor.endEditBlock();
    }
    if (follows)
        bar->setValue(bar->maximum());
    if (m_pending.empty() || !isVisible())
        m_timer.stop();
}

void StreamView::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    m_timer.start();
}

// A view that is at its end stays there when a notice takes some of its room.
void StreamView::resizeEvent(QResizeEvent *event)
{
    QScrollBar *bar = verticalScrollBar();
    const bool wasAtEnd = m_follow == Follow::End && bar->value() == bar->maximum();
    QPlainTextEdit::resizeEvent(event);
    if (wasAtEnd)
        bar->setValue(bar->maximum());
}

void StreamView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        if (QTextCharFormat format = cursor.charFormat(); format.hasProperty(toneProperty)) {
            format.setForeground(theme::color(Tone(format.intProperty(toneProperty))));
            cursor.setCharFormat(format);
        }
    }
    cursor.endEditBlock();
}

void StreamView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(anchorAt(event->pos()).isEmpty() ? Qt::IBeamCursor : Qt::PointingHandCursor);
}

void StreamView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        activate(anchorAt(event->pos()));
}

void StreamView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        activate(textCursor().charFormat().anchorHref());
    else
        QPlainTextEdit::keyPressEvent(event);
}

void StreamView::activate(const QString &link)
{
    if (textCursor().hasSelection())
        emit textPicked(selectedText());
    else if (!link.isEmpty())
        emit linkActivated(link);
}

} // namespace labgate
