#pragma once

#include <QByteArrayView>

#include <vector>

namespace labgate {

/// The bytes from `from` up to, but not including, `to`.
struct SecretSpan {
    qsizetype from = 0;
    qsizetype to = 0;
    /// What stands in for a number in JSON needs quotes.
    bool isJsonNumber = false;
};
using SecretSpans = std::vector<SecretSpan>;

/// The secrets that the text around them gives away. After a word that can introduce a secret, the value is one unless
/// the form is known to be harmless. The time taken is linear in the size of the text.
SecretSpans findSecretForms(QByteArrayView text);

} // namespace labgate
