#pragma once

#include <QByteArray>

#include <functional>

namespace labgate {

/// The text with each part that maskSecrets() would hide replaced by what `standIn` gives for that part.
QByteArray replaceSecrets(const QByteArray &text, const std::function<QByteArray(const QByteArray &)> &standIn);

} // namespace labgate
