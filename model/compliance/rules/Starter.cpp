
#include "Rules.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlWriter.h"

#include <QDir>

namespace labgate::compliance {

QStringList starterPlatforms()
{
    return {"eos", "frr", "ios"};
}

Result<QStringList> addStarterRules(const QString &projectFolder, const QStringList &platforms)
{
    QStringList names{"bgp.yaml", "bgp.py"};
    for (const QString &platform : platforms) {
        if (!starterPlatforms().contains(platform.toLower()))
            return badInput(
                Tr::tr("There are starter rules for %1, not for '%2'.").arg(starterPlatforms().join(", "), platform));
        names << platform.toLower() + ".yaml";
    }
    QStringList written;
    for (const QString &name : std::as_const(names)) {
        const QString path = rulesFolder(projectFolder) + "/starter/" + name;
        if (QFile::exists(path))
            continue;
        const auto content = LABGATE_GET(readFile(":/compliance/" + name));
        LABGATE_TRY(writeFile(path, content));
        written << path;
    }
    return written;
}

JsonObject dataSourceFor(const QString &configsFolder, const QString &projectFolder)
{
    const QString relative = QDir(projectFolder).relativeFilePath(configsFolder);
    return {{"name", "backups"}, {"path", json(relative.startsWith(u"..") ? configsFolder : relative)}};
}

Result<> startProject(const QString &projectFolder, const QString &configsFolder)
{
    const JsonObject rules{{"version", 1}, {"data_sources", JsonArray(1, dataSourceFor(configsFolder, projectFolder))}};
    LABGATE_TRY(writeFile(rulesFolder(projectFolder) + "/rules.yaml", blockYaml(rules).toUtf8()));
    LABGATE_TRY(addStarterRules(projectFolder, starterPlatforms()));
    return {};
}

} // namespace labgate::compliance
