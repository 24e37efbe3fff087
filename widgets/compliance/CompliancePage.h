#pragma once

#include "RulePane.h"
#include "widgets/workspace/Mode.h"

class QStackedWidget;
class QTabBar;

namespace labgate {
class DocumentView;
}

namespace labgate::compliance {

class OriginBox;
class ResultsPane;
class RuleInspector;
class RuleList;

/// Compliance mode: the rules, their editors, and the results as a matrix and on the graph.
class CompliancePage : public Mode
{
    Q_OBJECT

public:
    /// A project that the page starts is made in `projectsFolder`.
    CompliancePage(Workspace &workspace, QString projectsFolder);
    ~CompliancePage() override;

    bool ownsFile(const QString &path, const YamlNode &root) const override;
    bool hasFilesIn(const QString &folder) const override;
    void openProject(const QString &file) override;
    void commit() override;
    void showPlace(const QString &file, int line, int column) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Results, Editor, Text };

    void createActions();
    void createAddingActions();
    void buildLayout();
    void connectPanes();
    RulePane *paneFor(Section section) const;
    void choose(const RulePlace &place);
    void chooseTest(const QString &name);
    void add(Section section, const JsonObject &values);
    void checkFolder(const QString &folder);
    void followTarget();
    void refresh();
    void showChosen();
    void listOrigins();
    void updateActions();
    void showProblems(const Rules &rules);
    void showMarks();

    const QString m_projectsFolder;
    RuleProject m_project;
    Auditor m_auditor;
    Previews m_previews;
    RulePlace m_place;
    QString m_openedFile;
    bool m_isFresh = false;
    /// The rules whose problems show.
    std::shared_ptr<const Rules> m_checked;
    QTimer m_checking;

    QAction *m_run = nullptr;
    QAction *m_runSelected = nullptr;
    QAction *m_collect = nullptr;
    QAction *m_saveState = nullptr;
    QAction *m_report = nullptr;
    QAction *m_starter = nullptr;
    QAction *m_checkFolder = nullptr;
    QAction *m_remove = nullptr;
    QList<QAction *> m_adding;

    QStackedWidget *m_pages = nullptr;
    QTabBar *m_tabs = nullptr;
    OriginBox *m_origins = nullptr;
    RuleList *m_list = nullptr;
    ResultsPane *m_results = nullptr;
    QStackedWidget *m_editors = nullptr;
    DocumentView *m_text = nullptr;
    RuleInspector *m_inspector = nullptr;
    QWidget *m_graphSlot = nullptr;
};

} // namespace labgate::compliance
