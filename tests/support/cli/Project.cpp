#include "Project.h"

#include <QDir>

#include <unistd.h>

namespace labgate::test {
namespace {

constexpr QFile::Permissions forEveryone{0x7777};

/// The build folder may be closed to other users, so the programs run from a copy.
QString program()
{
    static const QTemporaryDir folder;
    for (const QString &name : QStringList{"labgate", "labgate-labhost", "labgate-evaluator"})
        QFile::copy(QCoreApplication::applicationDirPath() + '/' + name, folder.filePath(name));
    QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
    return folder.filePath("labgate");
}

} // namespace

Project::Project()
{
    QFile::setPermissions(m_folder.path(), forEveryone);
}

Project::~Project()
{
    run({"cleanup", "--all", "--yes"});
}

void Project::put(const QString &relative, const QByteArray &content) const
{
    putFile(path(relative), content);
}

void Project::copy(const QString &source) const
{
    if (QProcess::execute("cp", {"-r", "--no-preserve=mode", source, m_folder.path()}) != 0)
        qFatal("cannot copy %s", qPrintable(source));
}

std::unique_ptr<QProcess> Project::start(const QStringList &arguments) const
{
    QStringList words = QStringList{program()} + arguments;
    if (geteuid() == 0)
        words = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + words;
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(m_folder.path());
    process->start(words.front(), words.mid(1));
    process->waitForStarted();
    process->closeWriteChannel();
    return process;
}

Finished Project::finish(QProcess &process)
{
    process.waitForFinished(600'000);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Json Project::results(const QString &lab, const QString &file) const
{
    return *parseJson(contentOf(path("labs/clab-" + lab + '/' + file)));
}

JsonView testNamed(const Json &results, const QString &name)
{
    for (const JsonView test : JsonView(results)["tests"].items()) {
        if (test["name"].text() == name)
            return test;
    }
    return {};
}

QByteArray routerChain(int length)
{
    QString nodes;
    QString links;
    for (int i = 0; i < length; ++i) {
        QStringList peers;
        for (const int peer : {i - 1, i + 1}) {
            if (peer >= 0 && peer < length)
                peers << QString("{peer: r%1, remote_as: %2}").arg(peer).arg(65000 + peer);
        }
        nodes += QString("- {name: r%1, type: frr, asn: %2, router_id: 192.0.2.%3, networks: [192.0.2.1/32], bgp: "
                         "{neighbors: [%4]}}\n")
                     .arg(i)
                     .arg(65000 + i)
                     .arg(i + 1)
                     .arg(peers.join(", "));
        if (i > 0)
            links += QString("- {endpoints: ['r%1:eth2', 'r%2:eth1']}\n").arg(i - 1).arg(i);
    }
    return QString("name: chain\nnodes:\n" + nodes + "links:\n" + links + "tests:\n").toUtf8();
}

} // namespace labgate::test
