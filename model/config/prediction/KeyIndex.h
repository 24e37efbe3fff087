#pragma once

#include "config/commands/Pairing.h"

namespace labgate::config {

/// The positions of a section's children by their lines and by their settings' keys. The section must outlive it.
class KeyIndex
{
public:
    KeyIndex(ConfigSyntax syntax, const ConfigNode &section);

    /// -1 if the section lacks the setting. The `bystanders` may share its key, but are known not to be its value.
    qsizetype find(const Pairing &pairing, const QSet<QString> &bystanders = {});
    QList<qsizetype> withKeyOf(const Pairing &pairing);
    /// The children of all nodes with this line.
    ConfigNodes below(const QString &line) const;
    bool has(const QString &line) const { return m_byLine.contains(line); }

private:
    ConfigSyntax m_syntax;
    const ConfigNode &m_section;
    QMultiHash<QString, qsizetype> m_byLine;
    /// By their first word, until a key with that word is asked for.
    QHash<QString, QList<qsizetype>> m_unkeyed;
    QHash<QString, QList<qsizetype>> m_byKey;
};

} // namespace labgate::config
