#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QLineEdit;

class QPlainTextEdit;

namespace labgate::theme {

class Label;

/// Find for one view. It is hidden until Ctrl+F is pressed in that view, and Escape hides it again.
class FindBar : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(labgate::theme::FindBar)

public:
    /// `Here` comes with typing: the present match may stay.
    enum class Direction { Here, Next, Previous };
    /// Shows a match, wrapping round, and says whether there was one.
    using Finder = std::function<bool(const QString &text, Direction direction)>;

    FindBar(QWidget *view, Finder finder);
    void open();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void find(Direction direction);
    void dismiss();

    QWidget *m_view;
    Finder m_finder;
    QLineEdit *m_edit;
    Label *m_notice;
};

/// Finds in an editor, in any letter case.
FindBar::Finder textFinder(QPlainTextEdit *editor);

} // namespace labgate::theme
