#pragma once

#include "changes/RecordedRuns.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace labgate {

class ChangeList;
class LabController;
class RunWatch;

namespace theme {
class Banner;
class Table;
} // namespace theme

/// One line that says what is changed right now, and that opens into a list of it by device.
class ChangesPanel : public QWidget
{
    Q_OBJECT

public:
    ChangesPanel(ChangeList &list, LabController &controller, RunWatch &watch);

    /// Opens the list, with the changes that were accepted too.
    void showAll();

signals:
    /// Each run has just those `changesByTest` that are meant. All are of one target.
    void undoWanted(const std::vector<labgate::RecordedRun> &runs);
    void saveWanted(const labgate::RecordedRun &run);

private:
    enum class View { Line, List, ListWithAccepted };

    struct Entry {
        const RecordedRun *run;
        const StillChanged *change;
    };

    void refresh();
    void showLine();
    void enable();
    bool canUndo(const RecordedRun &run) const;
    /// Those of the window's target or, if it has none, those of the other.
    std::vector<RecordedRun> runsToUndo() const;
    const RecordedRun *unsavedRun() const;
    const Entry *current() const;

    ChangeList &m_list;
    LabController &m_controller;
    RunWatch &m_watch;
    View m_view = View::Line;
    std::vector<Entry> m_entries;
    theme::Banner *m_line;
    theme::Table *m_table;
    QPlainTextEdit *m_lines;
    QWidget *m_details;
    QPushButton *m_save;
    QPushButton *m_undoAll;
    QPushButton *m_toggle;
    QPushButton *m_undo;
    QPushButton *m_keep;
};

} // namespace labgate
