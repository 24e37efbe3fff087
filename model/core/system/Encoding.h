#pragma once

#include "core/Result.h"

#include <QByteArray>

namespace labgate {

/// A file's bytes as UTF-8, whichever encoding its byte order mark names. The mark stays.
Result<QByteArray> asUtf8(const QByteArray &bytes);

/// The reverse: UTF-8 in the encoding of a file that begins with these bytes.
QByteArray encodedLike(QByteArrayView fileStart, const QByteArray &utf8);

} // namespace labgate
