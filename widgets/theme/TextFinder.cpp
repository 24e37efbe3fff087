#include "TextFinder.h"

#include <QPlainTextEdit>

namespace labgate::theme {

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
