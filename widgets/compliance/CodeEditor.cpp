#include "CodeEditor.h"

#include "widgets/theme/Theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace labgate::compliance {
namespace {

using theme::Tone;

class PythonHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    /// A block's state is the quote character of a triple-quoted string that it leaves open.
    void highlightBlock(const QString &text) override
    {
        static const QRegularExpression token(
            R"re((#.*))re"
            R"re(|((?:\b[rbfRBF]{1,2})?(?:'''|"""|'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?)))re"
            R"re(|(?<![.\w])(and|or|not|in|is|if|else|elif|for|while|lambda|def|class|return|yield|from|import|as|raise|try)re"
            R"re(|except|finally|with|pass|break|continue|del|assert)\b)re"
            R"re(|(?<![.\w])(True|False|None|\d[\w.]*)\b)re"
            R"re(|(?<![.\w])(device\b|jq\b|[A-Za-z_]\w*(?=\()))re");
        static const std::array tones{Tone::Muted, Tone::Passed, Tone::Exploratory, Tone::Error, Tone::Accent};
        setCurrentBlockState(0);
        qsizetype done = previousBlockState() > 0 ? finishLongString(text, 0, QChar(previousBlockState())) : 0;
        for (auto match = token.match(text, done); match.hasMatch(); match = token.match(text, done)) {
            const int group = match.lastCapturedIndex();
            setFormat(int(match.capturedStart()), int(match.capturedLength()), theme::color(tones[size_t(group) - 1]));
            done = match.capturedEnd();
            if (group == 2 && (match.capturedView().endsWith(u"'''") || match.capturedView().endsWith(u"\"\"\"")))
                done = finishLongString(text, done, text[done - 1]);
        }
    }

private:
    qsizetype finishLongString(const QString &text, qsizetype from, QChar quote)
    {
        const qsizetype closing = text.indexOf(QString(3, quote), from);
        const qsizetype end = closing < 0 ? text.size() : closing + 3;
        setFormat(int(from), int(end - from), theme::color(Tone::Passed));
        setCurrentBlockState(closing < 0 ? quote.unicode() : 0);
        return end;
    }
};

} // namespace

CodeEditor::CodeEditor(RuleProject &project, const QString &name, Syntax syntax)
    : m_project(project), m_offers(new QStringListModel(this)), m_completer(new QCompleter(m_offers, this))
{
    setObjectName(name);
    setFont(theme::monospaceFont());
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(12);
    if (syntax == Syntax::Python)
        m_highlighter = new PythonHighlighter(document());
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->setFont(font());
    m_completer->popup()->setObjectName("completions");
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &CodeEditor::complete);
    // Colouring counts as a change too.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_lastSeen, toPlainText()) == toPlainText())
            return;
        m_isPending = true;
        m_pause.start();
        emit typed();
    });
}

void CodeEditor::bind(const std::optional<RulePlace> &place)
{
    if (place != m_place)
        flush();
    const auto rules = m_project.rules();
    const Rule *rule = place ? place->in(*rules) : nullptr;
    const QString text = rule ? rule->text : QString();
    setReadOnly(!rule);
    if (std::exchange(m_place, place) == place && text == m_agreed)
        return;
    m_isPending = false;
    m_agreed = text;
    m_lastSeen = text.endsWith('\n') ? text.chopped(1) : text;
    const QSignalBlocker quiet(this);
    setPlainText(m_lastSeen);
    m_lastSeen = toPlainText();
    moveCursor(document()->blockCount() > 5 ? QTextCursor::Start : QTextCursor::End);
}

void CodeEditor::flush()
{
    m_pause.stop();
    if (!std::exchange(m_isPending, false))
        return;
    // Another edit may have put another rule in its place.
    const auto rules = m_project.rules();
    if (const Rule *rule = m_place ? m_place->in(*rules) : nullptr; !rule || rule->text != m_agreed)
        return;
    const QString text = toPlainText();
    if (const auto stored = m_project.setText(*m_place, text.contains('\n') ? text + '\n' : text); !stored)
        return emit refused(stored.error().message);
    if (const Rule *rule = m_place->in(*m_project.rules()))
        m_agreed = rule->text;
}

void CodeEditor::offer(const QStringList &completions, const QString &typed)
{
    QAbstractItemView *popup = m_completer->popup();
    m_offers->setStringList(completions);
    m_completer->setCompletionPrefix(typed);
    if (!hasFocus() || m_completer->completionCount() == 0 || m_completer->currentCompletion() == typed)
        return popup->hide();
    QRect place = cursorRect().translated(-fontMetrics().horizontalAdvance(typed) - 4, 4);
    place.setWidth(
        std::clamp(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 16, 180, 640));
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeEditor::complete(const QString &completion)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, int(m_completer->completionPrefix().size()));
    cursor.insertText(completion);
    setTextCursor(cursor);
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isOffering = m_completer->popup()->isVisible();
    if (isOffering && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return event->ignore();
    // What is on offer is for the text as it was.
    if (key != Qt::Key_Shift)
        m_completer->popup()->hide();
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        return emit completionWanted();
    if (isEnter && !isReadOnly()) {
        static const QRegularExpression indent(R"(\A *)");
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        return insertPlainText('\n' + indent.match(line).captured() +
                               QString(line.endsWith(':') && m_highlighter ? 4 : 0, ' '));
    }
    QPlainTextEdit::keyPressEvent(event);
    const QChar last = event->text().isEmpty() ? QChar() : event->text().back();
    if (last.isLetter() || QStringView(u"._'\"").contains(last) ||
        (isOffering && (last.isPrint() || key == Qt::Key_Backspace)))
        emit completionWanted();
}

bool CodeEditor::focusNextPrevChild(bool next)
{
    return !m_completer->popup()->isVisible() && QPlainTextEdit::focusNextPrevChild(next);
}

void CodeEditor::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        flush();
}

void CodeEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_highlighter)
        m_highlighter->rehighlight();
}

} // namespace labgate::compliance
