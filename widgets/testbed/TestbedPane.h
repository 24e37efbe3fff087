#pragma once

#include "DeviceTable.h"

#include <QWidget>

#include <functional>
#include <memory>

class QStackedWidget;
class QTabBar;
class QTreeView;
class QUndoStack;

namespace labgate {

class Connections;
class DeviceSet;
class EntryPage;
class Prompter;
class TestbedFile;
struct Testbed;
struct Topology;

namespace theme {
class Banner;
class Label;
} // namespace theme

/// Edits a testbed, tests its connections, and supplies its devices to the rest of the window.
/// It saves each edit at once, so it never holds unsaved work. Its questions appear over the window even while the
/// pane is hidden.
class TestbedPane : public QWidget
{
    Q_OBJECT

public:
    /// A new testbed gets a device for each node of the topology, which may be null.
    explicit TestbedPane(std::function<const Topology *()> topology, QWidget *parent = nullptr);
    ~TestbedPane() override;

    /// The file need not exist yet; an empty path stands for no project. Writes nothing and contacts nothing.
    void open(const QString &path);
    /// Saves what is being typed.
    void commit();

    /// Null while there is no testbed, or it has errors.
    std::shared_ptr<DeviceSet> devices() const;
    const Testbed *usableTestbed() const;
    std::shared_ptr<Prompter> prompter() const;
    QUndoStack *undoStack() const;
    /// For a menu.
    QList<QAction *> commands() const;

signals:
    void devicesChanged();
    /// Something that the user should hear of wherever they are, such as a keychain that took no password.
    void warned(const QString &message);

private:
    void createActions();
    QWidget *createEditor();
    QWidget *createEmptyState();
    void followFile();
    void showSelected();
    void showStates();
    void showProblems(const QString &failure = {});
    void select(const QString &device);
    void addDevice();
    void removeDevice();

    std::function<const Topology *()> m_topology;
    std::unique_ptr<TestbedFile> m_file;
    std::unique_ptr<Connections> m_connections;
    DeviceTable m_table;
    QString m_selected;

    QAction *m_testAll = nullptr;
    QAction *m_testOne = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_add = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_create = nullptr;
    QAction *m_choose = nullptr;
    QAction *m_chooseSaved = nullptr;
    QStackedWidget *m_pages;
    theme::Label *m_fileName = nullptr;
    theme::Label *m_summary = nullptr;
    theme::Banner *m_problems = nullptr;
    theme::Banner *m_reason = nullptr;
    QTreeView *m_view = nullptr;
    QTabBar *m_tabs = nullptr;
    EntryPage *m_devicePage = nullptr;
    EntryPage *m_credentialPage = nullptr;
};

} // namespace labgate
