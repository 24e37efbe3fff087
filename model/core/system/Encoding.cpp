#include "Encoding.h"

#include "core/Tr.h"

#include <QStringConverter>

namespace labgate {
namespace {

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

Result<QByteArray> asUtf8(const QByteArray &bytes)
{
    QByteArray utf8 = converted(bytes, encodingOf(bytes), Encoding::Utf8);
    // Qt passes over half a character in silence, and saving the file would then lose it.
    if (encodedLike(bytes, utf8) != bytes)
        return Error{Tr::tr("The text is cut short or damaged."), ErrorKind::Invalid};
    return utf8;
}

QByteArray encodedLike(QByteArrayView fileStart, const QByteArray &utf8)
{
    return converted(utf8, Encoding::Utf8, encodingOf(fileStart));
}

} // namespace labgate
