#include "TestbedFile.h"

#include "core/system/Files.h"

#include <QFileInfo>

namespace labgate {

/// Exchanges the file's text for the other one, which is its own inverse.
class TestbedFile::Step : public QUndoCommand
{
public:
    Step(TestbedFile &file, const QString &description, QString former)
        : QUndoCommand(description), m_file(file), m_other(std::move(former))
    {
    }

    void redo() override
    {
        if (std::exchange(m_isPushed, true))
            undo();
    }

    void undo() override
    {
        if (const auto saved = m_file.save(std::exchange(m_other, m_file.m_text)); !saved) {
            QMetaObject::invokeMethod(&m_file.m_undoStack, &QUndoStack::clear, Qt::QueuedConnection);
            emit m_file.failed(saved.error().message);
        }
    }

private:
    TestbedFile &m_file;
    QString m_other;
    bool m_isPushed = false;
};

TestbedFile::TestbedFile(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &TestbedFile::followDisk);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &TestbedFile::followDisk);
}

TestbedFile::~TestbedFile() = default;

void TestbedFile::open(const QString &path)
{
    for (const QString &watched : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(watched);
    m_path = path;
    if (!path.isEmpty())
        m_watcher.addPath(QFileInfo(path).absolutePath());
    m_undoStack.clear();
    adopt(path.isEmpty() ? QString() : readText(path));
}

void TestbedFile::adopt(const Result<QString> &text)
{
    m_exists = QFileInfo::exists(m_path);
    m_text = text ? *text : QString();
    m_testbed = text ? readTestbed(m_text, m_path) : Testbed{.path = m_path};
    if (!text)
        m_testbed.problems.error({}, text.error().message);
    if (m_exists)
        m_watcher.addPath(m_path);
    emit changed();
}

bool TestbedFile::followDisk()
{
    const auto text = readText(m_path);
    if (QFileInfo::exists(m_path) == m_exists && (text ? *text : QString()) == m_text) {
        // A file that was replaced is no longer watched.
        if (m_exists)
            m_watcher.addPath(m_path);
        return false;
    }
    QMetaObject::invokeMethod(&m_undoStack, &QUndoStack::clear, Qt::QueuedConnection);
    adopt(text);
    return true;
}

Result<> TestbedFile::save(const QString &text)
{
    if (followDisk())
        return Error{tr("Another program has changed the file. This is its new content; make your edit again.")};
    LABGATE_TRY(writeFile(m_path, text.toUtf8()));
    adopt(text);
    return {};
}

Result<> TestbedFile::create(const QString &text)
{
    return m_exists ? Result<>() : save(text);
}

Result<> TestbedFile::apply(const QString &description, const YamlEdits &edits)
{
    const auto patched = patchYaml(m_text, m_testbed.root, edits);
    LABGATE_TRY(patched);
    const QString former = m_text;
    if (patched->text != former) {
        LABGATE_TRY(save(patched->text));
        m_undoStack.push(new Step(*this, description, former));
    }
    return {};
}

} // namespace labgate
