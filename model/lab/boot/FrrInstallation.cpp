#include "FrrInstallation.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/system/Process.h"
#include "lab/LabHost.h"
#include "topology/configs/FrrConfigScan.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace labgate {
namespace {

QSettings settings()
{
    return QSettings("labgate", "labgate");
}

/// In the lab's folder. No node's name starts with a dot.
QString inLab(const QString &name)
{
    return QString::fromLatin1(host::launcherFolder) + '/' + name;
}

} // namespace

Result<FrrInstallation> FrrInstallation::below(const QString &folder)
{
    FrrInstallation installation;
    if (folder.isEmpty())
        return installation;
    installation.m_folder = QDir(folder).canonicalPath();
    if (installation.m_folder.isEmpty())
        return badInput(Tr::tr("The FRR installation %1 does not exist.").arg(folder));
    for (const QString &hidden : QStringList{"/tmp/", "/run/", "/var/tmp/", "/var/log/"}) {
        if (QString(installation.m_folder + '/').startsWith(hidden))
            return badInput(
                Tr::tr("A lab has its own %1, so it cannot see the FRR in %2.").arg(hidden.chopped(1), folder));
    }
    for (const QString &name : QStringList{"zebra", "bgpd", "vtysh"})
        LABGATE_TRY(installation.program(name));
    return installation;
}

QString FrrInstallation::chosenFolder()
{
    return qEnvironmentVariable("LABGATE_FRR", settings().value("frr").toString());
}

Result<FrrInstallation> FrrInstallation::chosen()
{
    return below(chosenFolder());
}

Result<> FrrInstallation::choose() const
{
    QSettings stored = settings();
    stored.setValue("frr", m_folder);
    stored.sync();
    if (stored.status() != QSettings::NoError)
        return Error{Tr::tr("Cannot write %1.").arg(stored.fileName())};
    return {};
}

FrrInstallation FrrInstallation::of(LabHost &host)
{
    FrrInstallation installation;
    if (const auto folder = readText(host.path(inLab("installation"))))
        installation.m_folder = *folder;
    return installation;
}

Result<QString> FrrInstallation::program(const QString &name) const
{
    QStringList places{"/usr/lib/frr", "/usr/libexec/frr"};
    if (!m_folder.isEmpty()) {
        places = {m_folder};
        for (const QString &place : QStringList{"/lib/frr", "/libexec/frr", "/sbin", "/bin"})
            places << m_folder + place << m_folder + "/usr" + place;
    }
    const QString program = QStandardPaths::findExecutable(name, places);
    if (!program.isEmpty())
        return program;
    if (m_folder.isEmpty())
        return Error{Tr::tr("FRR's %1 is not installed. 'labgate doctor' says what is missing.").arg(name)};
    return badInput(Tr::tr("The FRR installation %1 has no %2.").arg(m_folder, name));
}

QStringList FrrInstallation::libraryFolders() const
{
    QStringList folders;
    for (const QString &prefix : QStringList{m_folder + "/usr", m_folder}) {
        QStringList roots{prefix + "/lib", prefix + "/lib64"};
        for (const QFileInfo &platform : QDir(prefix + "/lib").entryInfoList({"*-linux-*"}, QDir::Dirs))
            roots << platform.filePath();
        for (const QString &root : roots)
            folders << root + "/frr" << root;
    }
    folders.removeIf([](const QString &folder) { return !QFileInfo::exists(folder); });
    return folders;
}

bool FrrInstallation::hasModule(const QString &name) const
{
    return std::ranges::any_of(libraryFolders(), [&](const QString &folder) {
        return QFileInfo::exists(folder + "/modules/" + name + ".so");
    });
}

Result<> FrrInstallation::installIn(LabHost &host) const
{
    if (m_folder.isEmpty())
        return {};
    LABGATE_TRY(writeFile(host.path(inLab("installation")), m_folder.toUtf8()));
    const QStringList libraries = libraryFolders();
    const auto withModules =
        std::ranges::find_if(libraries, [](const QString &folder) { return QFileInfo::exists(folder + "/modules"); });
    for (const QString &name : frrDaemons() + QStringList{"mgmtd", "vtysh"}) {
        const auto path = program(name);
        if (!path)
            continue;
        // It may have been built to keep its sockets below its own folder, which is read-only here.
        QStringList words{"LD_LIBRARY_PATH=" + shellWord(libraries.join(':')), "exec", shellWord(*path),
                          "--vty_socket /run/frr"};
        words << (name == u"vtysh" ? QString("--config_dir /etc/frr") : "--pid_file /run/frr/" + name + ".pid");
        if (name != u"vtysh" && name != u"mgmtd")
            words << "--socket /run/frr/zserv.api";
        if (name != u"vtysh" && withModules != libraries.end())
            words << "--moduledir " + shellWord(*withModules + "/modules");
        const QString script = host.path(inLab(name));
        LABGATE_TRY(writeFile(script, QString("#!/bin/sh\n" + words.join(' ') + " \"$@\"\n").toUtf8()));
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    }
    return {};
}

Result<QString> FrrInstallation::launcher(const QString &name) const
{
    auto path = program(name);
    if (!path || m_folder.isEmpty())
        return path;
    return QString(QString::fromLatin1(host::labFolder) + '/' + inLab(name));
}

} // namespace labgate
