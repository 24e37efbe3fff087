#include "PythonSettings.h"

#include "JobName.h"
#include "core/Tr.h"
#include "core/json/Json.h"
#include "core/system/Files.h"

#include <QSet>
#include <QStandardPaths>

namespace labgate::python {
namespace {

constexpr int recordVersion = 1;

QString recordPath(const QString &project)
{
    return userStateFolder() + "/python/" + sha256(QDir(project).canonicalPath().toUtf8()) + ".json";
}

Json recordOf(const QString &project)
{
    const auto text = readFile(recordPath(project));
    const auto record = text ? parseJson(*text) : text.error();
    return record && JsonView(*record)["version"].integer() == recordVersion ? *record : Json(JsonObject());
}

Result<> store(const QString &project, const char *key, Json value)
{
    JsonObject record = recordOf(project).get_object();
    record["version"] = recordVersion;
    record["project"] = json(QDir(project).canonicalPath());
    record[key] = std::move(value);
    return writeFile(recordPath(project), canonicalJson(record));
}

void listSources(const QDir &folder, QSet<QString> &visited, QStringList &paths)
{
    const QString real = folder.canonicalPath();
    if (visited.contains(real))
        return;
    visited << real;
    for (const QFileInfo &entry : folder.entryInfoList({"*.py"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        const QString path = entry.filePath();
        if (!entry.isDir())
            paths << path;
        else if (!QFile::exists(path + "/pyvenv.cfg") && !QFile::exists(path + "/conda-meta") &&
                 !(folder.dirName() == u"results" && QFile::exists(path + "/run.json")))
            listSources(path, visited, paths);
    }
}

/// Modules and packages only, since the folder may be as wide as the user's home.
void listImportable(const QDir &folder, QSet<QString> &visited, QStringList &paths)
{
    if (visited.contains(folder.canonicalPath()))
        return;
    for (const QFileInfo &entry : folder.entryInfoList({"*.py"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        const QString path = QDir::cleanPath(entry.absoluteFilePath());
        if (!entry.isDir())
            paths << path;
        else if (QFile::exists(path + "/__init__.py"))
            listSources(path, visited, paths);
    }
}

} // namespace

QString interpreterSetting(const QString &project)
{
    const Json record = recordOf(project);
    return JsonView(record)["interpreter"].text();
}

Result<> setInterpreterSetting(const QString &project, const QString &interpreter)
{
    return store(project, "interpreter", json(interpreter.trimmed()));
}

Result<QString> findInterpreter(const QString &project, const QString &chosen)
{
    QStringList candidates{chosen, qEnvironmentVariable("LABGATE_PYTHON"), interpreterSetting(project), "python3"};
    candidates.removeAll(QString());
    const QString &name = candidates.front();
    // Links stay as they are: a virtual environment's python is one.
    const QString path = name.startsWith(u"~/") ? QDir::homePath() + name.mid(1) : QDir(project).absoluteFilePath(name);
    QString program = name.contains('/') ? QStandardPaths::findExecutable(path) : QStandardPaths::findExecutable(name);
    for (const QString &inside : QStringList{"/bin/python3", "/bin/python"}) {
        if (program.isEmpty())
            program = QStandardPaths::findExecutable(path + inside);
    }
    if (program.isEmpty())
        return badInput(Tr::tr("'%1' is neither a Python interpreter nor a virtual environment.").arg(name));
    return program;
}

ProjectCode::ProjectCode(const QString &project, const QStringList &jobs) : m_project(project)
{
    const QDir folder(QDir(project).absolutePath());
    QSet<QString> visited;
    QStringList paths;
    listSources(folder, visited, paths);
    for (const QString &reference : setOf(jobs)) {
        if (const auto name = JobName::find(reference, project); name && name->file.isEmpty()) {
            m_digests[name->module] = "installed";
        } else if (name) {
            paths << name->file;
            // It may lie outside the project, and imports what lies beside it.
            listImportable(QFileInfo(name->file).dir(), visited, paths);
        }
    }
    paths.removeDuplicates();
    for (const QString &path : std::as_const(paths)) {
        const auto content = readFile(path);
        m_digests[folder.relativeFilePath(path)] = content ? sha256(*content) : QString("unreadable");
    }
}

bool ProjectCode::wasEverTrusted() const
{
    return recordOf(m_project).get_object().contains("trusted");
}

QStringList ProjectCode::untrusted() const
{
    const Json record = recordOf(m_project);
    QStringList names = m_digests.keys();
    names.removeIf([&](const QString &name) { return JsonView(record)["trusted"][name].text() == m_digests[name]; });
    return names;
}

Result<> ProjectCode::trust() const
{
    // Another plan of the project may name other installed modules.
    const Json record = recordOf(m_project);
    const JsonView earlier = JsonView(record)["trusted"];
    JsonObject trusted = earlier.isObject() ? earlier.value().get_object() : JsonObject();
    for (const auto &[name, digest] : m_digests.asKeyValueRange())
        trusted[name.toStdString()] = json(digest);
    return store(m_project, "trusted", std::move(trusted));
}

} // namespace labgate::python
