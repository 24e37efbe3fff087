#pragma once

#include "control/console/Console.h"
#include "control/lab/LabActions.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/workspace/Workspace.h"

#include <QList>
#include <QMainWindow>

class QStackedWidget;

namespace labgate {

class Mode;
class Workspace;
class LabPage;
class ModeRail;
class ProjectActions;
class RunActions;
class TopBar;

/// The workbench: one workspace, and the menus over the modes that share it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Kinds &kinds);
    ~MainWindow() override;

    /// A file or a project folder. What goes wrong shows in the window.
    void open(const QString &path);
    Workspace &workspace() { return m_workspace; }
    TopologyDocument &document() { return m_workspace.topology(); }
    LabController &controller() { return m_workspace.controller(); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addModes();
    void addMode(Mode *mode);
    void showMode();
    void buildMenus();
    void buildFileMenu();
    void buildViewMenu();
    void showPalette();
    void showProject();
    void showTitle();

    Workspace m_workspace;
    ProjectActions *m_project;
    RunActions *m_run;
    QAction *m_palette;
    LabPage *m_lab;
    ModeRail *m_rail;
    TopBar *m_topBar;
    QStackedWidget *m_pages;
};

/// The modes that follow Lab and Testbed on the rail, in order.
QList<Mode *> newModes(Workspace &workspace);

} // namespace labgate
