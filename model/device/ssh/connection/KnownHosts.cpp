#include "KnownHosts.h"

#include "core/Tr.h"
#include "core/system/Files.h"

#include <QDir>
#include <QMessageAuthenticationCode>

#include <fnmatch.h>

#include <algorithm>
#include <cstring>

namespace labgate {
namespace {

/// A quick look that passes over most lines, since the file is read for each of hundreds of devices.
bool mayConcern(const QByteArray &line, const QByteArray &name)
{
    return std::strpbrk(line.data(), "@|*?") || strcasestr(line.data(), name.data());
}

bool namesHost(const QByteArray &patterns, const QByteArray &name)
{
    if (patterns.startsWith("|1|")) {
        const QByteArrayList parts = patterns.split('|');
        return QMessageAuthenticationCode::hash(name, QByteArray::fromBase64(parts.value(2)),
                                                QCryptographicHash::Sha1) == QByteArray::fromBase64(parts.value(3));
    }
    bool isNamed = false;
    for (QByteArray pattern : patterns.toLower().split(',')) {
        const bool excludes = pattern.startsWith('!');
        if (fnmatch(pattern.replace('[', "\\[").constData() + (excludes ? 1 : 0), name.data(), 0) != 0)
            continue;
        if (excludes)
            return false;
        isNamed = true;
    }
    return isNamed;
}

} // namespace

bool KnownHost::hasKeyFor(const QString &algorithm) const
{
    return std::ranges::count(keys, algorithm.startsWith(u"rsa-") ? "ssh-rsa" : algorithm.toLatin1(), &Key::type) > 0;
}

Result<KnownHost> findKnownHost(const Endpoint &endpoint)
{
    QString name = endpoint.hostKeyAlias;
    if (name.isEmpty())
        name =
            endpoint.port == 22 ? endpoint.host : QString("[%1]:%2").arg(endpoint.host, QString::number(endpoint.port));
    KnownHost host{name.toLower().toUtf8()};
    for (const QString &path : {endpoint.knownHostsFile, QString("/etc/ssh/ssh_known_hosts")}) {
        const auto content = LABGATE_GET(QFile::exists(path) ? readFile(path) : QByteArray());
        const QByteArray byteOrderMark = "\xef\xbb\xbf";
        for (const QByteArray &line :
             content.mid(content.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).split('\n')) {
            if (!mayConcern(line, host.name))
                continue;
            const QByteArrayList words = line.simplified().split(' ');
            if (words.front() == "@revoked")
                host.revoked << words.value(3);
            else if (namesHost(words.front(), host.name))
                host.keys.push_back({words.value(1), words.value(2)});
        }
    }
    return host;
}

Result<> recordKnownHost(const QString &path, const QByteArray &line)
{
    QDir().mkdir(QFileInfo(path).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QFile file(path);
    if (file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        const bool endsInMidLine = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
        const QByteArray added = (endsInMidLine ? '\n' + line : line) + '\n';
        if (file.write(added) == added.size())
            return {};
    }
    return Error{Tr::tr("Cannot record the host key in %1: %2").arg(path, file.errorString())};
}

} // namespace labgate
