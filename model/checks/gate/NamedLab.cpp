#include "NamedLab.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlWriter.h"
#include "lab/LabHost.h"

#include <QCryptographicHash>
#include <QDir>

#include <sys/stat.h>

namespace labgate {
namespace {

/// No node's name starts with a dot.
const QString fileInLab = ".topology.yaml";
const QString folderInLab = "project-folder";

/// The start of each socket's path. Its folder is closed to other users.
Result<QString> socketPrefix(const QString &workFolder)
{
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    const bool usable = QFileInfo(runtime).isDir() && QFileInfo(runtime).ownerId() == geteuid();
    const QString folder = usable ? runtime + "/labgate" : QString("/tmp/labgate-%1").arg(geteuid());
    const QByteArray encoded = QFile::encodeName(folder);
    mkdir(encoded.constData(), S_IRWXU);
    struct stat facts{};
    if (lstat(encoded.constData(), &facts) != 0 || !S_ISDIR(facts.st_mode) || facts.st_uid != geteuid() ||
        (facts.st_mode & (S_IRWXG | S_IRWXO)))
        return Error{Tr::tr("%1 must be a folder that only you can open.").arg(folder)};
    const QByteArray place =
        QCryptographicHash::hash(QDir(workFolder).canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return folder + '/' + QString::fromLatin1(place.toHex().left(12)) + '-';
}

Result<std::unique_ptr<LabHost>> connectTo(const QString &name, const QString &workFolder)
{
    const auto prefix = LABGATE_GET(socketPrefix(workFolder));
    auto host = LabHost::connectTo(prefix + name);
    if (!host)
        return badInput(Tr::tr("No lab '%1' is up in this folder. Start one with 'labgate up FILE'.").arg(name));
    return host;
}

/// The configs stand in it as they were loaded, each with the name of its file for results to refer to.
QByteArray textInLab(const GateFile &file)
{
    JsonObject resolved = file.resolved();
    for (size_t i = 0; i < file.topology.nodes.size(); ++i) {
        const Node &node = file.topology.nodes[i];
        if (node.type == NodeType::Frr && node.config && node.config->file != file.path &&
            QFileInfo::exists(node.config->file))
            resolved["nodes"].as_array()[i].as_object()["config_file"] =
                json(QFileInfo(node.config->file).absoluteFilePath());
    }
    return blockYaml(resolved).toUtf8();
}

} // namespace

Result<std::unique_ptr<Lab>> bringUp(const GateFile &file, const QString &workFolder, const RunContext &context,
                                     int speed)
{
    const QString &name = file.topology.name;
    const auto prefix = LABGATE_GET(socketPrefix(workFolder));
    if (isUp(name, workFolder))
        return badInput(Tr::tr("The lab '%1' is already up. Use --reconfigure to boot it anew.").arg(name));
    auto lab = Lab::boot(file.topology, context, speed);
    if (!lab)
        return Error{lab.error().message};
    LABGATE_TRY(writeFile((*lab)->host().path(fileInLab), textInLab(file)));
    LABGATE_TRY(writeFile((*lab)->host().path(folderInLab), file.topology.folder.toUtf8()));
    LABGATE_TRY((*lab)->host().persist(prefix + name));
    return lab;
}

Result<NamedLab> attachTo(const QString &name, const QString &workFolder, const Kinds &kinds)
{
    auto host = LABGATE_GET(connectTo(name, workFolder));
    auto file = LABGATE_GET(loadGateFile(host->path(fileInLab), kinds));
    file.path = name;
    const auto folder = readText(host->path(folderInLab));
    file.topology.folder = folder ? *folder : workFolder;
    auto lab = LABGATE_GET(Lab::attach(std::move(host), file.topology));
    return NamedLab{std::move(file), std::move(lab)};
}

bool isUp(const QString &name, const QString &workFolder)
{
    return bool(connectTo(name, workFolder));
}

bool takeDown(const QString &name, const QString &workFolder)
{
    const auto host = connectTo(name, workFolder);
    if (host)
        (*host)->quit();
    if (const auto prefix = socketPrefix(workFolder))
        QFile::remove(*prefix + name);
    return bool(host);
}

QStringList knownLabs(const QString &workFolder)
{
    QStringList names;
    const auto addAfter = [&](const QFileInfo &prefix, QDir::Filters filters) {
        for (const QString &entry : prefix.dir().entryList({prefix.fileName() + '*'}, filters))
            names << entry.mid(prefix.fileName().size());
    };
    addAfter(QFileInfo(QDir(workFolder).filePath("labs/clab-")), QDir::Dirs);
    if (const auto prefix = socketPrefix(workFolder))
        addAfter(QFileInfo(*prefix), QDir::System);
    names.sort();
    return distinct(names);
}

} // namespace labgate
