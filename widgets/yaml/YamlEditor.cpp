#include "YamlEditor.h"

#include "core/yaml/YamlSource.h"
#include "document/DocumentSelection.h"
#include "document/TopologyDocument.h"
#include "document/UndoStep.h"
#include "widgets/theme/Parts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTimer>
#include <QUndoStack>

#include <algorithm>

namespace labgate {

YamlEditor::YamlEditor(TextDocument &document, QWidget *parent)
    : CodeView(parent), m_document(document), m_topology(qobject_cast<TopologyDocument *>(&document))
{
    theme::named(this, "yamlEditor", tr("YAML text"));
    setAccessibleDescription(tr("Tab indents. Ctrl+Tab leaves the editor."));
    setUndoRedoEnabled(false);

    connect(this, &QPlainTextEdit::textChanged, this, &YamlEditor::giveText);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        // A keystroke moves the cursor before its text arrives.
        if (!m_isSyncing)
            QTimer::singleShot(0, this, &YamlEditor::giveSelection);
    });
    connect(&document, &TextDocument::opened, this, [this] {
        const QScopedValueRollback syncing(m_isSyncing, true);
        clear();
        m_shown = {};
        m_isTyping = false;
        m_isBehind = true;
    });
    connect(&document, &TextDocument::textEdited, this, [this] {
        m_isBehind = !m_isSyncing;
        catchUp();
    });
    connect(&document, &TextDocument::problemsChanged, this, &YamlEditor::takeProblems);
    if (m_topology)
        connect(m_topology, &TopologyDocument::selectionChanged, this, &YamlEditor::takeSelection);
    connect(&document, &TextDocument::changed, this, [this] {
        catchUp();
        takeProblems();
        takeSelection();
        // The other views have yet to hear of the change.
        if (std::exchange(m_isTyping, false))
            QTimer::singleShot(0, this, &YamlEditor::giveSelection);
    });
}

void YamlEditor::catchUp()
{
    if (m_isBehind && isVisible())
        takeText();
}

void YamlEditor::showEvent(QShowEvent *event)
{
    CodeView::showEvent(event);
    catchUp();
    takeProblems();
    takeSelection();
}

void YamlEditor::takeText()
{
    m_isBehind = false;
    setReadOnly(!m_document.isOpen());
    const QScopedValueRollback syncing(m_isSyncing, true);
    const yaml::ShownText before = std::exchange(m_shown, yaml::ShownText(m_document.text()));
    if (before.text().isEmpty()) {
        setPlainText(m_shown.text());
        return;
    }
    const TextChange change = TextChange::between(before.text(), m_shown.text());
    QTextCursor cursor(document());
    cursor.setPosition(change.begin);
    cursor.setPosition(change.begin + int(change.removed.size()), QTextCursor::KeepAnchor);
    cursor.insertText(change.added);
}

void YamlEditor::giveText()
{
    if (m_isSyncing)
        return;
    // toPlainText() would also turn no-break spaces into spaces.
    TextChange change =
        TextChange::between(m_shown.text(), document()->toRawText().replace(QChar::ParagraphSeparator, '\n'));
    if (change.isEmpty())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const int begin = m_shown.toFile(change.begin);
    const int end = m_shown.toFile(change.begin + int(change.removed.size()));
    m_isTyping = true;
    m_document.editText(begin, end - begin, change.added.replace('\n', YamlSource(m_document.text()).lineBreak()));
    m_shown = yaml::ShownText(m_document.text());
}

SourceSpan YamlEditor::toShown(const SourceSpan &span) const
{
    return {m_shown.toShown(span.begin), m_shown.toShown(span.end)};
}

void YamlEditor::takeProblems()
{
    if (m_isBehind)
        return;
    std::vector<Diagnostic> problems = m_document.problems();
    for (Diagnostic &problem : problems)
        problem.span = toShown(problem.span);
    setProblems(problems);
}

void YamlEditor::takeSelection()
{
    if (m_isBehind || !isVisible() || !m_topology || !m_topology->isParsed())
        return;
    std::vector<SourceSpan> spans = spansOf(m_topology->file(), m_topology->selection());
    for (SourceSpan &span : spans)
        span = toShown(span);
    setEmphasis(spans);
    if (!spans.empty() && !m_isSyncing && !m_isTyping &&
        selectionAt(m_topology->file(), m_shown.toFile(textCursor().position())) != m_topology->selection())
        moveTo(spans.back().begin);
}

void YamlEditor::giveSelection()
{
    if (m_isTyping || m_isBehind || !m_topology || !m_topology->isParsed())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_topology->select(selectionAt(m_topology->file(), m_shown.toFile(textCursor().position())));
}

void YamlEditor::moveTo(int offset)
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    QTextCursor cursor(document());
    cursor.setPosition(offset);
    const bool isInView =
        viewport()->rect().adjusted(0, 0, 0, -3 * fontMetrics().height()).contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!isInView)
        centerCursor();
}

void YamlEditor::goTo(int line, int column)
{
    if (m_isBehind)
        takeText();
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    moveTo(block.position() + std::clamp(column, 1, block.length()) - 1);
    giveSelection();
    setFocus();
}

void YamlEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isUndo = event->matches(QKeySequence::Undo);
    if (isUndo || event->matches(QKeySequence::Redo)) {
        const QString before = m_shown.text();
        isUndo ? m_document.undoStack()->undo() : m_document.undoStack()->redo();
        if (const TextChange change = TextChange::between(before, m_shown.text()); !change.isEmpty())
            moveTo(change.begin + int(change.added.size()));
    } else if (event->modifiers() & Qt::ControlModifier &&
               (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab); // NOLINT(bugprone-parent-virtual-call)
    } else {
        CodeView::keyPressEvent(event);
    }
}

void YamlEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *action : menu->actions()) {
        const bool isUndo = action->objectName() == u"edit-undo";
        if (isUndo || action->objectName() == u"edit-redo") {
            const QUndoStack *stack = m_document.undoStack();
            menu->insertAction(action, isUndo ? stack->createUndoAction(menu) : stack->createRedoAction(menu));
            menu->removeAction(action);
        }
    }
    menu->popup(event->globalPos());
}

} // namespace labgate
