#include "LabHost.h"

#include "Polling.h"

#include <QFileInfo>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace labgate {
namespace {

Result<Descriptor> openSocket(const QString &path, int type, int (*attach)(int, const sockaddr *, socklen_t))
{
    const QFileInfo file(path);
    const Descriptor folder(open(QFile::encodeName(file.path()).constData(), O_PATH | O_CLOEXEC));
    if (!folder)
        return systemError(file.path());
    sockaddr_un address{AF_UNIX};
    const QByteArray shortPath =
        "/proc/self/fd/" + QByteArray::number(folder.get()) + '/' + QFile::encodeName(file.fileName());
    qstrncpy(address.sun_path, shortPath.constData(), sizeof address.sun_path);
    Descriptor made(socket(AF_UNIX, type | SOCK_CLOEXEC, 0));
    if (!made || attach(made.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        return systemError(file.fileName());
    return made;
}

} // namespace

Result<Descriptor> connectUnix(const QString &path, int type)
{
    return openSocket(path, type, connect);
}

Result<Descriptor> listenUnix(const QString &path, int type)
{
    auto made = openSocket(path, type, bind);
    if (made && listen(made->get(), SOMAXCONN) != 0)
        return systemError(path);
    return made;
}

} // namespace labgate
