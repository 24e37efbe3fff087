#include "KeyIndex.h"

namespace labgate::config {
namespace {

/// The first word, which all values of a setting share.
QString commandOf(const QString &line)
{
    const qsizetype start = line.startsWith(u"no ") ? 3 : 0;
    return line.mid(start, line.indexOf(' ', start) - start);
}

} // namespace

KeyIndex::KeyIndex(ConfigSyntax syntax, const ConfigNode &section) : m_syntax(syntax), m_section(section)
{
    for (qsizetype i = 0; i < section.children.size(); ++i) {
        m_byLine.insert(section.children[i].line, i);
        m_unkeyed[commandOf(section.children[i].line)] << i;
    }
}

qsizetype KeyIndex::find(const Pairing &pairing, const QSet<QString> &bystanders)
{
    for (const ConfigNode *side : {pairing.to, pairing.from}) {
        if (const qsizetype same = side ? m_byLine.value(side->line, -1) : -1; same >= 0)
            return same;
    }
    for (const qsizetype position : withKeyOf(pairing)) {
        if (!bystanders.contains(m_section.children[position].line))
            return position;
    }
    return -1;
}

QList<qsizetype> KeyIndex::withKeyOf(const Pairing &pairing)
{
    // Looking up a setting is costly, so it is done only for lines that could have this key.
    for (const qsizetype i : m_unkeyed.take(commandOf((pairing.to ? pairing.to : pairing.from)->line)))
        m_byKey[settingOf(m_syntax, m_section.line, m_section.children[i].line).key] << i;
    return m_byKey.value(pairing.setting.key);
}

ConfigNodes KeyIndex::below(const QString &line) const
{
    ConfigNodes nodes;
    for (const qsizetype position : m_byLine.values(line))
        nodes += m_section.children[position].children;
    return nodes;
}

} // namespace labgate::config
