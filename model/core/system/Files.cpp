#include "Files.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <QCryptographicHash>
#include <QStringConverter>
#include <unistd.h>

namespace labgate {
namespace {

/// Only text that was read from a file has a byte order mark, and it goes back in that file's encoding.
QByteArray encodedFor(const QString &path, const QByteArray &content)
{
    constexpr qint64 longestMark = 4;
    QFile former(path);
    const bool isEdit =
        content.startsWith("\xEF\xBB\xBF") && QFileInfo(path).isFile() && former.open(QIODevice::ReadOnly);
    return isEdit ? encodedLike(former.read(longestMark), content) : content;
}

Result<> replaceFile(const QString &path, const QByteArray &content, QFile::Permissions permissions)
{
    const auto failure = [&](const QString &cause) { return Error{Tr::tr("Cannot write %1: %2").arg(path, cause)}; };
    if (!QDir().mkpath(QFileInfo(path).path()))
        return failure(qt_error_string(errno));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || (permissions && !file.setPermissions(permissions)))
        return failure(file.errorString());
    // commit() overlooks that its own flush and sync fail, and would put a cut file in the place of the whole one.
    if (file.write(content) != content.size() || !file.flush() || (fdatasync(file.handle()) != 0 && errno != EINVAL))
        return failure(qt_error_string(errno));
    if (!file.commit())
        return failure(file.errorString());
    return {};
}

using Encoding = QStringConverter::Encoding;

Encoding encodingOf(QByteArrayView bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(Encoding::Utf8);
}

QByteArray converted(const QByteArray &bytes, Encoding from, Encoding to)
{
    if (from == to)
        return bytes;
    const QString text = QStringDecoder(from, QStringConverter::Flag::ConvertInitialBom)(bytes);
    return QStringEncoder(to)(text);
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badInput(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    // Pipes and devices report no size, so the limit is applied while reading.
    QByteArray content;
    while (content.size() <= limits::fileBytes) {
        const QByteArray chunk = file.read(limits::megabyte);
        if (chunk.isEmpty())
            break;
        content += chunk;
    }
    if (file.error() != QFile::NoError)
        return badInput(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (content.size() > limits::fileBytes) {
        return badInput(Tr::tr("%1 is larger than the limit of %2 MB.")
                            .arg(path, QString::number(limits::fileBytes / limits::megabyte)));
    }
    auto utf8 = asUtf8(content);
    return utf8 ? std::move(utf8) : utf8.error().withContext(path);
}

Result<QString> readText(const QString &path)
{
    const auto content = LABGATE_GET(readFile(path));
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);
    const QString text = decode(content);
    if (decode.hasError()) {
        const qsizetype line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        return badInput(
            Tr::tr("%1:%2: This is not UTF-8 text. Save the file as UTF-8.").arg(path, QString::number(line)));
    }
    return text;
}

Result<> writeFile(const QString &path, const QByteArray &content)
{
    return replaceFile(path, encodedFor(path, content), {});
}

Result<> writePrivateFile(const QString &path, const QByteArray &content)
{
    return replaceFile(path, encodedFor(path, content), QFile::ReadOwner | QFile::WriteOwner);
}

QString unixText(QString text)
{
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text.endsWith('\n') ? text : text + '\n';
}

QString safeFileName(const QString &text)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_-]");
    return text.left(80).replace(unsafe, "_");
}

Result<QByteArray> asUtf8(const QByteArray &bytes)
{
    QByteArray utf8 = converted(bytes, encodingOf(bytes), Encoding::Utf8);
    // Qt passes over half a character in silence, and saving the file would then lose it.
    if (encodedLike(bytes, utf8) != bytes)
        return badInput(Tr::tr("The text is cut short or damaged."));
    return utf8;
}

QByteArray encodedLike(QByteArrayView fileStart, const QByteArray &utf8)
{
    return converted(utf8, Encoding::Utf8, encodingOf(fileStart));
}

QString sha256(const QByteArray &content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

} // namespace labgate
