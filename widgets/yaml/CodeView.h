#pragma once

#include "core/Diagnostic.h"

#include <QPlainTextEdit>
#include <QTextLayout>

class QTextBlock;

namespace labgate::yaml {

enum class Syntax { Yaml, Config };

/// A text editor that knows nothing of documents: colours, line numbers, indentation and marks.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget *parent = nullptr);

    void setSyntax(Syntax syntax) { m_syntax = syntax; }
    /// Underlines them, and writes the message after the line. Spans are offsets in this editor's text.
    void setProblems(const std::vector<Diagnostic> &problems);
    /// Tints the lines of these stretches.
    void setEmphasis(const std::vector<SourceSpan> &spans);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Cursors, so that they move with the text.
    struct Problem {
        QTextCursor place;
        Severity severity;
        QString message;
    };

    QTextCursor cursorOver(const SourceSpan &span) const;
    void eachVisibleLine(const std::function<void(QTextBlock line, const QRectF &box)> &visit) const;
    /// Errors first.
    std::vector<const Problem *> problemsOn(const QTextBlock &line) const;
    bool isEmphasised(const QTextBlock &line) const;
    void underlineProblems();
    void placeGutter();
    void paintGutter();
    void breakLine();
    void shiftLines(bool inwards);

    QWidget *m_gutter;
    Syntax m_syntax = Syntax::Yaml;
    std::vector<Problem> m_problems;
    std::vector<QTextCursor> m_emphasis;
    /// A line whose user state differs is coloured when it is next painted.
    int m_colouring = 0;
};

/// The colours of one line. It needs no state from the lines above, so only what is in view is ever coloured.
QList<QTextLayout::FormatRange> highlight(const QTextBlock &line, Syntax syntax);

/// How many spaces the line starts with.
int indentOf(const QString &line);

} // namespace labgate::yaml
