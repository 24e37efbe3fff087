#include "Examples.h"

#include "control/Drafts.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace labgate {

std::vector<Example> examples()
{
    std::vector<Example> found;
    for (const QString &name : QDir(":/examples").entryList(QDir::Dirs, QDir::Name)) {
        Diagnostics problems;
        if (const auto text = readText(":/examples/" + name + "/topology.yaml"))
            found.push_back({name, parseYaml(*text, problems)["intent"].text().simplified()});
    }
    return found;
}

QString projectsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Labgate";
}

Result<QString> copyExample(const QString &name)
{
    const QDir source(":/examples/" + name);
    const QStringList taken = QDir(projectsFolder()).entryList();
    const QString copy = projectsFolder() + '/' + freeName(name, taken);
    for (QDirIterator files(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const auto content = LABGATE_GET(readFile(path));
        LABGATE_TRY(writeFile(copy + '/' + source.relativeFilePath(path), content));
    }
    return copy;
}

} // namespace labgate
