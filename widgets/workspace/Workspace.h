#pragma once

#include "core/Result.h"
#include "document/TextDocument.h"

#include <QMap>
#include <QObject>

#include <memory>

namespace labgate {

class Console;
class GraphPane;
class LabActions;
class LabController;
class Mode;
class NodeConfigFiles;
class NoticeArea;
class OutputDock;
class Prompter;
class TestbedPane;
class TopologyDocument;
struct Kinds;
struct Testbed;

/// What the modes of one window share: the project, the target, the graph, the output and the notices.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(const Kinds &kinds);
    /// The modes, and whatever else holds the shared widgets, must have been deleted.
    ~Workspace() override;

    /// Absolute; empty while no project is open. It need not have a topology, or anything else.
    const QString &folder() const { return m_folder; }
    /// What was opened: a file, or else the folder.
    const QString &openedPath() const { return m_openedPath; }
    /// Not open in a project that has none.
    TopologyDocument &topology() const { return *m_topology; }

    /// The warm lab and the chosen target. perform() runs long work with progress and Stop; withTarget() and workers()
    /// are for short reads beside it. The testbed's devices put their questions to the window by themselves.
    LabController &controller() const { return *m_controller; }
    LabActions &labActions() const { return *m_labActions; }
    NodeConfigFiles &configFiles() const { return *m_configFiles; }
    Console &console() const { return *m_console; }
    /// Null while the project has none, or it has errors. The pointer lasts until testbedChanged().
    const Testbed *testbed() const;
    /// Asks in dialogs, from any worker thread.
    std::shared_ptr<Prompter> prompter() const;

    NoticeArea &notices() const { return *m_notices; }
    /// Below the notices, in every mode: a run's questions, and what is changed. It has a column to add to.
    QWidget &runArea() const { return *m_runArea; }
    GraphPane &graph() const { return *m_graph; }
    OutputDock &output() const { return *m_output; }
    TestbedPane &testbedPane() const { return *m_testbedPane; }
    /// A place for the one graph or output dock, which moves there whenever the place is shown.
    /// Put it in the mode's layout, for as long as the mode lives.
    QWidget *newGraphSlot() const;
    QWidget *newOutputSlot() const;

    /// From now until it is deleted, Save saves the document, leaving the project asks about its unsaved text and
    /// closes it, and the user hears of changes on disk and of text left by a crash.
    void track(TextDocument &document);
    QList<TextDocument *> unsaved() const;
    /// Has every mode commit what is being typed, and saves. What goes wrong shows as a notice.
    bool saveAll();
    bool save(TextDocument &document, TextDocument::Overwrite overwrite = TextDocument::Overwrite::Refuse);
    /// Opens a file or folder as the user would, asking first if anything is unsaved.
    void requestOpening(const QString &path) { emit openingRequested(path); }

    // For the shell.
    void addMode(Mode &mode);
    const QList<Mode *> &modes() const { return m_modes; }
    void commit() const;
    /// These drop unsaved text. After an error the project is as it was.
    Result<> open(const QString &path);
    void close();

signals:
    /// Another project is open, or none. The modes have been told.
    void projectChanged();
    /// The window is being deleted, and is about to wait for its workers: no question of theirs will be answered.
    void ending();
    void testbedChanged();
    void unsavedChanged();
    void openingRequested(const QString &path);
    /// Everything has been saved since they were renamed. The new names are by the old ones.
    void nodesRenamed(const QMap<QString, QString> &names);

    // A signed-off change goes from mode to mode by its folder.
    void changePlanRequested(const QString &folder);
    void baselineRequested(const QString &folder);
    void baselineMade(const QString &folder);

private:
    Result<> openFile(const QString &path);
    Result<> enter(const QString &folder, const QString &topology, Mode *mode, const QString &file);
    void followTopology();
    void announceProject(Mode *owner, const QString &file);
    void offerRecovery(TextDocument &document);
    void showConflict(TextDocument &document);
    QString topicOf(const QString &subject, const TextDocument &document) const;

    const std::unique_ptr<TopologyDocument> m_topology;
    const std::unique_ptr<LabController> m_controller;
    const std::unique_ptr<LabActions> m_labActions;
    const std::unique_ptr<Console> m_console;
    const std::unique_ptr<NodeConfigFiles> m_configFiles;
    NoticeArea *const m_notices;
    QWidget *const m_runArea;
    GraphPane *const m_graph;
    OutputDock *const m_output;
    TestbedPane *const m_testbedPane;
    QList<Mode *> m_modes;
    QList<TextDocument *> m_documents;
    QString m_folder;
    QString m_openedPath;
    bool m_isEntering = false;
};

} // namespace labgate
