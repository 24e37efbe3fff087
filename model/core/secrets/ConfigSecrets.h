#pragma once

#include "KnownSecrets.h"

namespace labgate {

/// The secrets of some configs, for masking a report that cites parts of them. A mask over every `password` would
/// damage the report and tell the secret, so such a word is masked only after the word that it follows in its config.
class ConfigSecrets
{
public:
    /// The plain words of `rulesText` are treated like keywords.
    explicit ConfigSecrets(const QString &rulesText) : m_rulesText(rulesText.toUtf8()) {}

    void read(const QByteArray &config);
    /// Masks these secrets and all that maskSecrets() does.
    QString masked(const QString &text) const;

private:
    bool isEverydayWord(const QByteArray &word) const;

    const QByteArray m_rulesText;
    KnownSecrets m_anywhere;
    /// Each is a secret with the word before it, and the hash tells where in it the secret starts.
    KnownSecrets m_phrases;
    QHash<QByteArray, qsizetype> m_secretStarts;
};

} // namespace labgate
