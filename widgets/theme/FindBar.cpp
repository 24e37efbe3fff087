#include "FindBar.h"

#include "Icons.h"
#include "Layouts.h"
#include "Parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QToolButton>

namespace labgate::theme {

FindBar::FindBar(QWidget *view, Finder finder)
    : m_view(view), m_finder(std::move(finder)), m_edit(new QLineEdit), m_notice(new Label({}, Tone::Failed))
{
    m_edit->setObjectName("findEdit");
    m_edit->setPlaceholderText(tr("Find"));
    m_edit->setAccessibleName(tr("Find"));
    m_edit->setMaximumWidth(320);
    m_edit->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    QToolButton *previous = iconButton("up", tr("Previous match"));
    QToolButton *next = iconButton("down", tr("Next match"));
    QToolButton *close = iconButton("close", tr("Close find"));

    row({.in = this, .margins = {8, 4, 4, 4}, .spacing = 4}, {{m_edit, 2}, previous, next, {m_notice, 1}, close});
    hide();

    connect(m_edit, &QLineEdit::textEdited, this, [this] { find(Direction::Here); });
    connect(previous, &QToolButton::clicked, this, [this] { find(Direction::Previous); });
    connect(next, &QToolButton::clicked, this, [this] { find(Direction::Next); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    for (QWidget *scope : {view, static_cast<QWidget *>(this)}) {
        const auto bind = [&](QKeySequence::StandardKey key, auto action) {
            new QShortcut(key, scope, this, action, Qt::WidgetWithChildrenShortcut);
        };
        bind(QKeySequence::Find, [this] { open(); });
        bind(QKeySequence::FindNext, [this] { find(Direction::Next); });
        bind(QKeySequence::FindPrevious, [this] { find(Direction::Previous); });
    }
}

void FindBar::open()
{
    show();
    m_edit->selectAll();
    m_edit->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Previous : Direction::Next);
    else
        QWidget::keyPressEvent(event);
}

void FindBar::find(Direction direction)
{
    m_notice->setText(m_edit->text().isEmpty() || m_finder(m_edit->text(), direction) ? QString() : tr("No match"));
}

void FindBar::dismiss()
{
    hide();
    m_view->setFocus();
}

FindBar::Finder textFinder(QPlainTextEdit *editor)
{
    return [editor](const QString &text, FindBar::Direction direction) {
        const QTextDocument *document = editor->document();
        const QTextCursor cursor = editor->textCursor();
        const bool backwards = direction == FindBar::Direction::Previous;
        const auto flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
        QTextCursor match = direction == FindBar::Direction::Here ? document->find(text, cursor.selectionStart())
                                                                  : document->find(text, cursor, flags);
        if (match.isNull())
            match = document->find(text, backwards ? document->characterCount() - 1 : 0, flags);
        if (!match.isNull())
            editor->setTextCursor(match);
        return !match.isNull();
    };
}

} // namespace labgate::theme
