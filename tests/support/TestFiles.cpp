#include "TestFiles.h"

#include "core/system/Files.h"

#include <QDir>

namespace labgate::test {

QString sourcePath(const QString &relative)
{
    return QDir::cleanPath(QDir(LABGATE_SOURCE_DIR).filePath(relative));
}

QString corpusPath(const QString &relative)
{
    return QDir(qEnvironmentVariable("LABGATE_CORPUS", sourcePath("../shared/corpus"))).filePath(relative);
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s: %s", qPrintable(path), qPrintable(file.errorString()));
    return file.readAll();
}

void putFile(const QString &path, const QByteArray &content)
{
    if (const auto written = writeFile(path, content); !written)
        qFatal("%s", qPrintable(written.error().message));
}

} // namespace labgate::test
