#pragma once

#include "core/Result.h"

#include <QByteArray>
#include <QDir>

namespace labgate {

/// The file as asUtf8() gives it. Refuses a file over limits::fileBytes.
Result<QByteArray> readFile(const QString &path);

/// A byte order mark and the line ends stay, so writing its `toUtf8()` gives the same file back.
Result<QString> readText(const QString &path);

/// Replaces the file atomically, creating its folder if needed. Text with a byte order mark keeps the file's encoding.
Result<> writeFile(const QString &path, const QByteArray &content);

/// Text for a program that knows neither byte order marks nor CRLF, ending in a newline.
QString unixText(QString text);

/// The user's text as part of a file name: everything but letters, digits, '-' and '_' becomes '_'.
QString safeFileName(const QString &text);

/// As writeFile(), but only the owner can read the file, at any moment.
Result<> writePrivateFile(const QString &path, const QByteArray &content);

/// `$XDG_STATE_HOME/labgate`: what belongs to this user, and must not travel with a project.
inline QString userStateFolder()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::homePath() + "/.local/state" : state) + "/labgate";
}

/// A file's bytes as UTF-8, whichever encoding its byte order mark names. The mark stays.
Result<QByteArray> asUtf8(const QByteArray &bytes);

/// The reverse: UTF-8 in the encoding of a file that begins with these bytes.
QByteArray encodedLike(QByteArrayView fileStart, const QByteArray &utf8);

/// SHA-256, in hex digits.
QString sha256(const QByteArray &content);

} // namespace labgate
