#include "Draft.h"

#include "Grammar.h"
#include "config/Settings.h"

namespace labgate::config {
namespace {

/// What no short form takes from a line: the initials of its words, its digits and its punctuation.
QString outlineOf(const QString &line)
{
    QString outline;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (i == 0 || line[i - 1] == ' ' || !(line[i].isLetter() || line[i] == '-'))
            outline += line[i].toLower();
    }
    return outline;
}

} // namespace

ConfigNode Draft::node() const
{
    ConfigNode whole = m_node;
    for (const Draft &child : m_children)
        whole.children << child.node();
    return whole;
}

QList<Draft *> Draft::children()
{
    expand();
    return mapped<QList<Draft *>>(m_children, [](Draft &child) { return &child; });
}

Draft *Draft::find(const QString &line)
{
    expand();
    return m_byLine.value(line);
}

Draft *Draft::findTyped(const QString &line)
{
    if (Draft *same = find(line))
        return same;
    const QList<Draft *> alike = m_byOutline.values(outlineOf(line));
    const auto found =
        std::ranges::find_if(alike, [&](const Draft *child) { return abbreviates(line, child->line()); });
    return found == alike.end() ? nullptr : *found;
}

QList<Draft *> Draft::withKey(const QString &key)
{
    expand();
    if (!m_byKey) {
        m_byKey.emplace();
        for (Draft &child : m_children)
            indexKey(child);
    }
    return m_byKey->values(key);
}

Draft *Draft::after(const Draft *child)
{
    expand();
    const auto next = child ? std::next(child->m_position) : m_children.begin();
    return next == m_children.end() ? nullptr : &*next;
}

Draft &Draft::insert(ConfigNode node, Draft *before)
{
    expand();
    const auto added = m_children.emplace(before ? before->m_position : m_children.end(), m_syntax, std::move(node));
    added->m_position = added;
    m_byLine.insert(added->line(), &*added);
    m_byOutline.insert(outlineOf(added->line()), &*added);
    if (m_byKey)
        indexKey(*added);
    return *added;
}

void Draft::move(Draft *child, Draft *before)
{
    m_children.splice(before ? before->m_position : m_children.end(), m_children, child->m_position);
}

void Draft::erase(Draft *child)
{
    m_byLine.remove(child->line(), child);
    m_byOutline.remove(outlineOf(child->line()), child);
    if (m_byKey)
        m_byKey->remove(child->m_key, child);
    m_children.erase(child->m_position);
}

void Draft::setChildren(const ConfigNodes &nodes)
{
    m_byLine.clear();
    m_byOutline.clear();
    m_byKey.reset();
    m_children.clear();
    m_node.children = nodes;
}

void Draft::expand()
{
    const ConfigNodes nodes = std::exchange(m_node.children, {});
    for (const ConfigNode &child : nodes)
        insert(child);
}

void Draft::indexKey(Draft &child)
{
    child.m_key = settingOf(m_syntax, line(), child.line()).key;
    m_byKey->insert(child.m_key, &child);
}

} // namespace labgate::config
