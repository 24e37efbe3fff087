#pragma once

#include <QByteArrayList>

namespace labgate {

/// The parts of the text that maskSecrets() would hide, for recognising them once they stand alone.
QByteArrayList secretsIn(const QByteArray &text);

} // namespace labgate
