#pragma once

#include "core/yaml/YamlPatch.h"
#include "device/testbed/Testbed.h"

#include <QFileSystemWatcher>
#include <QUndoStack>

namespace labgate {

struct Topology;

/// The open testbed. Every edit, undo and redo is saved at once and atomically, so the window, the command line and
/// the file never disagree about which devices a run will reach.
class TestbedFile : public QObject
{
    Q_OBJECT

public:
    explicit TestbedFile(QObject *parent = nullptr);
    ~TestbedFile() override;

    /// The file need not exist; an empty path stands for none, and a folder for saved output. Writes nothing.
    void open(const QString &path);
    /// Never replaces a file.
    Result<> create(const QString &text);

    const QString &path() const { return m_path; }
    bool exists() const { return m_exists; }
    const Testbed &testbed() const { return m_testbed; }
    bool isUsable() const { return m_exists && !m_testbed.problems.hasErrors(); }
    QUndoStack *undoStack() { return &m_undoStack; }

    Result<> apply(const QString &description, const YamlEdits &edits);

signals:
    void changed();
    /// An undo or redo could not be saved, and has not happened.
    void failed(const QString &message);

private:
    class Step;

    /// Says whether someone else had changed the file. Undoing would then wipe out their work, so the history goes.
    bool followDisk();
    Result<> save(const QString &text);
    void adopt(const Result<QString> &text);
    void adoptSavedOutput();

    QString m_path;
    bool m_exists = false;
    QString m_text;
    Testbed m_testbed;
    QUndoStack m_undoStack;
    QFileSystemWatcher m_watcher;
};

/// A testbed with a device for each of the topology's nodes, under the same name.
QString starterTestbed(const Topology *topology);

JsonObject starterDevice(const QString &host, const QString &os);

/// `wanted`, or that with a number, which is no key of the mapping yet.
QString unusedKey(const YamlNode &mapping, const QString &wanted);

/// Renames the device, connection or credential at the path, and with it whatever refers to it.
Result<YamlEdits> renameEntry(const YamlNode &root, const YamlPath &path, const QString &name);

/// A connection's key may stand in the connection or under its `options`.
YamlPath pathOfKey(const YamlNode &root, const YamlPath &mapping, const QString &key);

} // namespace labgate
