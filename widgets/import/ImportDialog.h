#pragma once

#include "control/Workers.h"
#include "import/Draft.h"

#include <QDialog>

class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace labgate {

namespace theme {
class Banner;
class Label;
} // namespace theme

class GraphPreview;
class LimitList;
class NoteView;
class QuestionList;

/// One import or export. Its functions are called on worker threads.
struct ImportJob {

    QString title;
    /// What is read, and where to write unless the user says otherwise.
    QString source;
    QString folder;
    /// The text of the button that writes.
    QString verb;
    std::function<Result<Drafter>(const RunContext &)> load;
    /// Returns what it wrote. Without it, the draft is written as it is.
    std::function<Result<Draft>(const ImportChoices &, const QString &folder, const RunContext &)> write;
    /// The draft holds a topology.
    bool makesLab = false;
    /// Merely opening a file runs nothing, so there the lab is tried only when asked for.
    bool triesAtOnce = true;
};

/// Shows what would be written, with every guess, asks what cannot be known, and writes it.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(ImportJob job, QWidget *parent);
    ~ImportDialog() override;

signals:
    void written(const QString &folder, const labgate::Draft &draft, bool boots);

private:
    struct Preview;

    QWidget *buildTabs();
    QWidget *buildLimitsPage();
    QLayout *buildFooter();
    void redraft();
    void showDraft(const Preview &preview);
    void tryLab();
    void answer(const QString &id, const QString &text);
    void showLoosePorts(const Draft &draft);
    void link(const QString &from, const QString &to);
    void showLimitState();
    void write(bool boots);
    void setTab(int index, const QString &title, qsizetype count, bool needsAttention = false);
    void setProblem(const QString &text);
    void updateButtons();
    /// Ends the earlier work of that sort.
    RunContext restart(std::stop_source &stop);

    const ImportJob m_job;
    Drafter m_drafter;
    /// The questions that a drawn link can answer.
    std::vector<ImportQuestion> m_loosePorts;
    ImportChoices m_choices;
    bool m_isDrafted = false;
    bool m_isWriting = false;
    bool m_triesLab = false;
    bool m_isTrying = false;
    bool m_hasChosenTab = false;
    std::stop_source m_drafting;
    std::stop_source m_trying;

    theme::Label *m_summary;
    GraphPreview *m_graph;
    QTabBar *m_tabs = nullptr;
    QStackedWidget *m_pages = nullptr;
    QuestionList *m_questions;
    NoteView *m_guesses;
    NoteView *m_leftOut;
    LimitList *m_limits;
    theme::Label *m_limitState;
    QPushButton *m_try = nullptr;

    QLineEdit *m_folder;
    theme::Banner *m_problem;
    QPushButton *m_write = nullptr;
    QPushButton *m_writeAndBoot = nullptr;
    Workers m_workers;
};

} // namespace labgate
