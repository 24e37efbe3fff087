#pragma once

#include "review/report/Drawing.h"
#include "review/signoff/Marks.h"
#include "widgets/graph/GraphMarks.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QStackedWidget;
class QTabBar;

namespace labgate {

class Mode;
class ReviewSession;

namespace theme {
class Label;
class Table;
} // namespace theme

/// The differences as a list, on the graph, and row by row side by side; and the place to mark them.
class DifferencesPage : public QWidget
{
    Q_OBJECT

public:
    DifferencesPage(ReviewSession &session, Mode &mode);

    /// For the mode's menu.
    QList<QAction *> markActions() const { return {m_intended, m_unintended, m_unmark, m_makeCheck}; }
    /// Puts the note that is being typed into the file.
    void commit();

    /// Selects one of the review's differences.
    void choose(const review::Difference &difference);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeGraph();
    QWidget *makeDetails();
    std::vector<const review::Difference *> selected() const;
    void showReview();
    void showSelection();
    void showMarks();
    void showOnGraph();
    void mark(review::Intent intent);

    ReviewSession &m_session;
    Mode &m_mode;
    QAction *m_intended;
    QAction *m_unintended;
    QAction *m_unmark;
    QAction *m_makeCheck;
    QStackedWidget *m_listPages;
    QListWidget *m_list;
    QTabBar *m_side;
    QWidget *m_details;
    theme::Label *m_summary;
    QLineEdit *m_note;
    theme::Table *m_rows;
    /// Whose note is in the input.
    const review::Difference *m_noted = nullptr;
};

GraphMarks graphMarksOf(const review::Highlights &highlights);

} // namespace labgate
