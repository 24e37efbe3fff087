#pragma once

#include "SecretForms.h"

#include <QByteArrayList>

#include <functional>

namespace labgate {

/// Where maskSecrets() would hide something.
SecretSpans findSecrets(const QByteArray &text);

/// The parts of the text that maskSecrets() would hide, for recognising them once they stand alone.
QByteArrayList secretsIn(const QByteArray &text);

/// The text with each span replaced by what `standIn` gives for it. Spans that touch or overlap count as one.
QByteArray replaceSpans(const QByteArray &text, SecretSpans spans,
                        const std::function<QByteArray(const SecretSpan &)> &standIn);
QByteArray maskSpans(const QByteArray &text, SecretSpans spans);

} // namespace labgate
