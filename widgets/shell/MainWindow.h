#pragma once

#include "control/Console.h"
#include "control/LabActions.h"
#include "control/LabController.h"
#include "document/TopologyDocument.h"

#include <QMainWindow>

class QStackedWidget;

namespace labgate {

class LabPage;
class ModeRail;
class NoticeArea;
class ProjectActions;
class RunActions;
class TestbedPane;
class TopBar;

/// The workbench: one document and one warm lab, and the menus over the pages that work on them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Kinds &kinds);
    ~MainWindow() override;

    /// A file or a project folder. What goes wrong shows in the window.
    void open(const QString &path);
    TopologyDocument &document() { return m_document; }
    LabController &controller() { return m_controller; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addModes();
    void buildMenus();
    void buildFileMenu();
    void buildViewMenu();
    void showPalette();
    void showProject();
    void showTitle();

    TopologyDocument m_document;
    LabController m_controller;
    LabActions m_labActions;
    Console m_console;
    NoticeArea *m_notices;
    ProjectActions *m_project;
    RunActions *m_run;
    QAction *m_palette;
    LabPage *m_lab;
    TestbedPane *m_testbed;
    ModeRail *m_rail;
    TopBar *m_topBar;
    QStackedWidget *m_pages;
};

} // namespace labgate
