#pragma once

#include "Parts.h"

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace labgate::theme {

/// Text in which headings stand out and, in a diff, so do the lines that come and go.
class Listing : public QPlainTextEdit
{
public:
    static inline const QString heading = "▸ ";

    Listing(const QString &name, const QString &title) : m_colours(new Colours(document()))
    {
        named(this, name, title);
        setReadOnly(true);
        setFrameShape(QFrame::NoFrame);
        setFont(monospaceFont());
        setLineWrapMode(NoWrap);
        setTabStopDistance(fontMetrics().horizontalAdvance("    "));
        document()->setDocumentMargin(12);
    }

protected:
    void changeEvent(QEvent *event) override
    {
        QPlainTextEdit::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            m_colours->rehighlight();
    }

private:
    struct Colours : QSyntaxHighlighter {
        using QSyntaxHighlighter::QSyntaxHighlighter;
        void highlightBlock(const QString &line) override
        {
            QTextCharFormat format;
            if (line.startsWith(heading))
                format.setFontWeight(QFont::Bold);
            else if (line.startsWith('+') || line.startsWith('-'))
                format.setForeground(color(line.startsWith('+') ? Tone::Passed : Tone::Failed));
            setFormat(0, int(line.size()), format);
        }
    };
    Colours *m_colours;
};

} // namespace labgate::theme
