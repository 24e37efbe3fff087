#pragma once

#include "SecretForms.h"

#include <QByteArrayList>
#include <QHash>
#include <QSet>

#include <bitset>

namespace labgate {

/// Secrets that are recognised by their value, wherever they stand. One under 8 bytes counts only as a whole word.
class KnownSecrets
{
public:
    void add(const QByteArray &secret);
    /// Adds what secretsIn() found, and its telling words, to be known still once they are cut out of their line.
    void addFound(const QByteArrayList &secrets);

    bool isEmpty() const { return m_secrets.isEmpty(); }
    /// Whether the whole text is a secret, however short.
    bool contains(const QByteArray &text) const { return m_secrets.contains(text); }
    SecretSpans find(QByteArrayView text) const;
    /// Masks these secrets and all that maskSecrets() does.
    QString masked(const QString &text) const;

private:
    QSet<QByteArray> m_secrets;
    /// By their first two bytes, so that one pass finds any number of secrets.
    std::bitset<65536> m_starts;
    QHash<quint16, QSet<qsizetype>> m_sizes;
};

} // namespace labgate
