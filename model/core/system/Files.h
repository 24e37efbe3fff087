#pragma once

#include "core/Result.h"

#include <QByteArray>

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

} // namespace labgate
