#pragma once

#include "Result.h"

#include <QByteArray>

namespace labgate {

/// Refuses a file over limits::fileBytes.
Result<QByteArray> readFile(const QString &path);

/// The file as UTF-8. A byte order mark and the line ends stay, so `toUtf8()` gives the same bytes back.
Result<QString> readText(const QString &path);

/// Replaces the file atomically, creating its folder if needed.
Result<> writeFile(const QString &path, const QByteArray &content);

/// Text for a program that knows neither byte order marks nor CRLF, ending in a newline.
QString unixText(QString text);

/// The user's text as part of a file name: everything but letters, digits, '-' and '_' becomes '_'.
QString safeFileName(const QString &text);

} // namespace labgate
