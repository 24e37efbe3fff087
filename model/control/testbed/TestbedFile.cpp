#include "TestbedFile.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlWriter.h"
#include "topology/Topology.h"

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
    if (QFileInfo(path).isDir())
        return adoptSavedOutput();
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

void TestbedFile::adoptSavedOutput()
{
    const Result<Testbed> saved = loadTestbed(m_path);
    m_exists = true;
    m_text.clear();
    m_testbed = saved ? *saved : Testbed{.path = m_path, .isSavedOutput = true};
    if (!saved)
        m_testbed.problems.error({}, saved.error().message);
    emit changed();
}

bool TestbedFile::followDisk()
{
    if (m_testbed.isSavedOutput)
        return false;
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
    if (m_testbed.isSavedOutput)
        return Error{Tr::tr("Saved output cannot be changed.")};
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
    const auto patched = LABGATE_GET(patchYaml(m_text, m_testbed.root, edits));
    const QString former = m_text;
    if (patched.text != former) {
        LABGATE_TRY(save(patched.text));
        m_undoStack.push(new Step(*this, description, former));
    }
    return {};
}

JsonObject starterDevice(const QString &host, const QString &os)
{
    const JsonObject ssh{{"protocol", "ssh"}, {"host", json(host)}};
    return {{"os", json(os)}, {"connections", JsonObject{{"ssh", ssh}}}};
}

QString starterTestbed(const Topology *topology)
{
    JsonObject devices;
    for (const Node &node : topology ? topology->nodes : std::vector<Node>())
        devices[node.name.toStdString()] =
            starterDevice(node.name, node.type == NodeType::Frr ? QString("frr") : QString("linux"));
    if (devices.empty())
        devices["r1"] = starterDevice("r1", "frr");
    const JsonObject login{{"username", "${USER:-admin}"}};
    return blockYaml(JsonObject{{"credentials", JsonObject{{"default", login}}}, {"devices", devices}});
}

QString unusedKey(const YamlNode &mapping, const QString &wanted)
{
    QString key = wanted;
    for (int number = 2; mapping[key].exists(); ++number)
        key = wanted + '-' + QString::number(number);
    return key;
}

YamlPath pathOfKey(const YamlNode &root, const YamlPath &mapping, const QString &key)
{
    const YamlPath option = mapping + YamlPath{"options", key};
    return yamlAt(root, option).exists() ? option : mapping + YamlPath{key};
}

Result<YamlEdits> renameEntry(const YamlNode &root, const YamlPath &path, const QString &name)
{
    const YamlPath parent = path.first(path.size() - 1);
    const QString former = path.last().key;
    if (name.isEmpty() || yamlAt(root, parent)[name].exists())
        return Error{name.isEmpty() ? Tr::tr("It needs a name.") : Tr::tr("The name '%1' is taken.").arg(name)};
    YamlEdits edits{YamlEdit::renameKey(path, name)};
    const bool isDevice = parent == YamlPath{"devices"};
    const bool isCredential = !isDevice && parent.last().key == u"credentials";
    for (const YamlEntry &device : root["devices"].entries()) {
        const YamlPath devicePath{"devices", device.key.text()};
        const bool hasOwn = device.value["credentials"][former].exists();
        const bool isAffected = isCredential && parent == (hasOwn ? devicePath : YamlPath()) + YamlPath{"credentials"};
        for (const YamlEntry &connection : device.value["connections"].entries()) {
            const YamlPath connectionPath = devicePath + YamlPath{"connections", connection.key.text()};
            const YamlNode &credential = connection.value["credential"];
            if (isAffected && (credential.isNull() ? QString("default") : credential.text()) == former)
                edits.push_back(YamlEdit::set(connectionPath + YamlPath{"credential"}, json(name)));
            const YamlPath jumpPath = pathOfKey(root, connectionPath, "jump_host");
            QStringList jumps =
                isDevice ? QString(yamlAt(root, jumpPath).text()).remove(' ').split(',') : QStringList();
            if (const qsizetype hop = jumps.indexOf(former); hop >= 0) {
                jumps[hop] = name;
                edits.push_back(YamlEdit::set(jumpPath, json(jumps.join(','))));
            }
        }
    }
    return edits;
}

} // namespace labgate
