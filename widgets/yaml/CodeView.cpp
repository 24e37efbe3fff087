#include "CodeView.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>

namespace labgate::yaml {
namespace {

using theme::Tone;

constexpr int indentStep = 2;
constexpr int glyphSide = 13;
/// Every cursor is adjusted at every keystroke.
constexpr size_t mostMarks = 1000;

Outcome glyphOf(Severity severity)
{
    return severity == Severity::Error ? Outcome::Failed : Outcome::Error;
}

} // namespace

CodeView::CodeView(QWidget *parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setFont(theme::monospaceFont());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        ++m_colouring;
        viewport()->update();
    });
    placeGutter();
}

QTextCursor CodeView::cursorOver(const SourceSpan &span) const
{
    QTextCursor cursor(document());
    cursor.setPosition(span.begin);
    cursor.setPosition(span.end, QTextCursor::KeepAnchor);
    return cursor;
}

void CodeView::setProblems(const std::vector<Diagnostic> &problems)
{
    m_problems.clear();
    for (size_t i = 0; i < std::min(problems.size(), mostMarks); ++i) {
        // One line is enough to show where; and an empty span would show nothing.
        SourceSpan span = problems[i].span;
        const QTextBlock line = document()->findBlock(span.begin);
        const int lineEnd = line.position() + line.length() - 1;
        span.end = std::min(std::max(span.end, span.begin + 1), lineEnd);
        span.begin = std::max(line.position(), std::min(span.begin, span.end - 1));
        m_problems.push_back({cursorOver(span), problems[i].severity, problems[i].message});
    }
    underlineProblems();
}

void CodeView::underlineProblems()
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Problem &problem : m_problems) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(theme::color(theme::toneOf(glyphOf(problem.severity))));
        underlines.append({problem.place, format});
    }
    setExtraSelections(underlines);
    viewport()->update();
}

void CodeView::setEmphasis(const std::vector<SourceSpan> &spans)
{
    m_emphasis.clear();
    for (size_t i = 0; i < std::min(spans.size(), mostMarks); ++i)
        m_emphasis.push_back(cursorOver(spans[i]));
    viewport()->update();
    m_gutter->update();
}

void CodeView::eachVisibleLine(const std::function<void(QTextBlock, const QRectF &)> &visit) const
{
    QTextBlock line = firstVisibleBlock();
    for (double top = blockBoundingGeometry(line).top() + contentOffset().y();
         line.isValid() && top < viewport()->height(); line = line.next()) {
        const double height = blockBoundingRect(line).height();
        visit(line, {0, top, double(viewport()->width()), line.layout()->boundingRect().height()});
        top += height;
    }
}

std::vector<const CodeView::Problem *> CodeView::problemsOn(const QTextBlock &line) const
{
    std::vector<const Problem *> found;
    for (const Problem &problem : m_problems) {
        if (line.contains(problem.place.selectionStart()))
            found.insert(problem.severity == Severity::Error ? found.begin() : found.end(), &problem);
    }
    return found;
}

bool CodeView::isEmphasised(const QTextBlock &line) const
{
    return std::ranges::any_of(m_emphasis, [&](const QTextCursor &stretch) {
        return stretch.selectionStart() < line.position() + line.length() && stretch.selectionEnd() > line.position();
    });
}

void CodeView::paintEvent(QPaintEvent *event)
{
    {
        QPainter below(viewport());
        const QColor tint = theme::mix(palette().color(QPalette::Base), theme::tint(Tone::Accent), 0.6);
        eachVisibleLine([&](QTextBlock line, const QRectF &box) {
            if (line.userState() != m_colouring) {
                line.layout()->setFormats(highlight(line, m_syntax));
                line.setUserState(m_colouring);
            }
            if (isEmphasised(line))
                below.fillRect(box, tint);
        });
    }
    QPlainTextEdit::paintEvent(event);

    QPainter above(viewport());
    above.setFont(theme::scaledFont(0.93));
    eachVisibleLine([&](const QTextBlock &line, QRectF box) {
        const auto problems = problemsOn(line);
        if (problems.empty())
            return;
        box.setLeft(contentOffset().x() + line.layout()->lineAt(0).naturalTextRect().right() + 24);
        above.setPen(theme::color(theme::toneOf(glyphOf(problems.front()->severity))));
        above.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                       above.fontMetrics().elidedText(problems.front()->message, Qt::ElideRight, int(box.width()) - 6));
    });
}

void CodeView::placeGutter()
{
    const int digits = std::max(2, int(QString::number(blockCount()).size()));
    const int width = glyphSide + 18 + digits * fontMetrics().horizontalAdvance('9');
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    eachVisibleLine([&](const QTextBlock &line, QRectF box) {
        box.setWidth(m_gutter->width());
        painter.setPen(theme::color(line == textCursor().block() ? Tone::Text : Tone::Muted));
        painter.drawText(box.adjusted(0, 0, -10, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line.blockNumber() + 1));
        if (isEmphasised(line))
            painter.fillRect(box.adjusted(box.width() - 2, 0, 0, 0), theme::color(Tone::Accent));
        if (const auto problems = problemsOn(line); !problems.empty()) {
            theme::paintOutcome(painter, {4, box.center().y() - glyphSide / 2.0, glyphSide, glyphSide},
                                glyphOf(problems.front()->severity));
        }
    });
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    else if (watched == m_gutter && event->type() == QEvent::ToolTip)
        return viewportEvent(event);
    return QPlainTextEdit::eventFilter(watched, event);
}

bool CodeView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QStringList messages = mapped(problemsOn(cursorForPosition(help->pos()).block()), &Problem::message);
    QToolTip::showText(help->globalPos(), messages.isEmpty() ? QString() : theme::plainToolTip(messages.join('\n')),
                       this);
    return true;
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        ++m_colouring;
        underlineProblems();
    }
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeView::breakLine()
{
    static const QRegularExpression lead(R"(\A *(- +)*)");
    static const QRegularExpression opensBlock(R"(:( +[|>][-+]?)? *\z)");
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    // A list of one-line values goes on with another dash; a mapping in a list goes on under its first key.
    const bool isInMapping = before.contains(u": ") || before.endsWith(':');
    const bool isOneLine = before.trimmed().endsWith('}');
    const qsizetype indent = isInMapping && !isOneLine ? lead.match(before).capturedLength() : indentOf(before);
    static const QRegularExpression opensSection(R"(\A *(router|interface|route-map|address-family|vrf|vni) |\{ *\z)");
    const qsizetype width = m_syntax == Syntax::Config ? indentOf(before) + (before.contains(opensSection) ? 1 : 0)
                                                       : indent + (before.contains(opensBlock) ? indentStep : 0);
    cursor.insertText('\n' + QString(width, ' '));
    setTextCursor(cursor);
}

void CodeView::shiftLines(bool inwards)
{
    QTextCursor cursor = textCursor();
    if (inwards && !cursor.hasSelection()) {
        cursor.insertText(QString(indentStep - cursor.positionInBlock() % indentStep, ' '));
        return;
    }
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    const QTextBlock end = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).next();
    cursor.beginEditBlock();
    for (QTextBlock line = first; line != end; line = line.next()) {
        const int removed = inwards ? 0 : std::min(indentStep, indentOf(line.text()));
        cursorOver({line.position(), line.position() + removed})
            .insertText(QString(inwards && line.length() > 1 ? indentStep : 0, ' '));
    }
    cursor.endEditBlock();
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    const int key = isReadOnly() ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        breakLine();
    else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !(event->modifiers() & Qt::ControlModifier))
        shiftLines(key == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace labgate::yaml
