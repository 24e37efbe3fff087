#include "Recovery.h"

#include "core/json/Json.h"
#include "core/system/Files.h"

#include <QCryptographicHash>
#include <QDir>

// An entry is one line of JSON that names the file, followed by the text as it is.

namespace labgate {
namespace {

constexpr int formatVersion = 1;

struct Entry {
    QString path;
    QString text;
};

std::optional<Entry> readEntry(const QString &file)
{
    const auto content = readText(file);
    if (!content)
        return std::nullopt;
    const qsizetype headerEnd = content->indexOf('\n');
    const auto header = parseJson(content->left(headerEnd).toUtf8());
    if (!header || JsonView(*header)["version"].integer() != formatVersion)
        return std::nullopt;
    return Entry{JsonView(*header)["path"].text(), content->mid(headerEnd + 1)};
}

} // namespace

QString defaultRecoveryFolder()
{
    return userStateFolder() + "/recovery";
}

QString Recovery::entryOf(const QString &path) const
{
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return m_folder + '/' + QString::fromLatin1(digest.toHex()) + ".unsaved";
}

Result<> Recovery::keep(const QString &path, const QString &text) const
{
    // Configs in the text may hold passwords.
    QDir().mkpath(m_folder);
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QByteArray header = compactJson(JsonObject{{"version", formatVersion}, {"path", json(path)}});
    return writeFile(entryOf(path), header + '\n' + text.toUtf8());
}

std::optional<QString> Recovery::textOf(const QString &path) const
{
    const auto entry = readEntry(entryOf(path));
    return entry ? std::optional(entry->text) : std::nullopt;
}

void Recovery::discard(const QString &path) const
{
    QFile::remove(entryOf(path));
}

QStringList Recovery::paths() const
{
    QStringList paths;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        if (const auto entry = readEntry(file.filePath()))
            paths << entry->path;
    }
    return paths;
}

} // namespace labgate
