#pragma once

#include "checks/gate/Gate.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStackedWidget;

namespace labgate {

class CheckListModel;
class LabController;
class TopologyDocument;

namespace theme {
class Banner;
}

/// The list of checks and scenarios with their verdicts, above the verdict of the latest run.
class ChecksPane : public QWidget
{
    Q_OBJECT

public:
    struct Actions {
        QAction *newCheck;
        QAction *newScenario;
        QAction *proposeBaseline;
        QAction *runSelected;
        QAction *stepThrough;
        QAction *duplicate;
        QAction *remove;
        QAction *showInYaml;
    };

    explicit ChecksPane(LabController &controller, QWidget *parent = nullptr);

    const Actions &commands() const { return m_actions; }

signals:
    /// The user chose a row, perhaps the one that was selected already.
    void picked();
    void failed(const QString &message);

private:
    void createActions();
    void buildLayout();
    void selectInDocument();
    void followSelection();
    void updateActions();
    void showSummary();
    /// Tests if any are selected, and otherwise scenarios.
    Selection selected() const;
    void showMenu(const QPoint &position);

    LabController &m_controller;
    TopologyDocument &m_document;
    CheckListModel *m_model;
    QListView *m_list;
    QLineEdit *m_filter;
    QStackedWidget *m_pages;
    theme::Banner *m_summary;
    Actions m_actions{};
    bool m_isSyncing = false;
};

} // namespace labgate
