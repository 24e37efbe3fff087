#pragma once

#include "config/ConfigTree.h"

#include <QHash>

#include <list>

namespace labgate::config {

/// A node that typed lines edit one by one. Its children are indexed when they are first needed, so that the cost of a
/// line does not grow with its section. A pointer to a child holds until that child is erased.
class Draft
{
public:
    Draft(ConfigSyntax syntax, ConfigNode node) : m_syntax(syntax), m_node(std::move(node)) {}
    Q_DISABLE_COPY_MOVE(Draft)

    const QString &line() const { return m_node.line; }
    ConfigNode::Kind kind() const { return m_node.kind; }
    ConfigNode node() const;

    QList<Draft *> children();
    Draft *find(const QString &line);
    /// The child that has this line, either as typed or with its keywords spelt out.
    Draft *findTyped(const QString &line);
    /// The children that are values of the setting with this key.
    QList<Draft *> withKey(const QString &key);
    /// The child that follows this one. Null stands both for the place before the first and for that after the last.
    Draft *after(const Draft *child);

    /// Without `before`, the node goes to the end.
    Draft &insert(ConfigNode node, Draft *before = nullptr);
    void move(Draft *child, Draft *before);
    void erase(Draft *child);
    void setChildren(const ConfigNodes &nodes);

private:
    void expand();
    void indexKey(Draft &child);

    ConfigSyntax m_syntax;
    /// Its children move to `m_children` when it is expanded.
    ConfigNode m_node;
    QString m_key;
    std::list<Draft> m_children;
    std::list<Draft>::iterator m_position;
    QMultiHash<QString, Draft *> m_byLine;
    QMultiHash<QString, Draft *> m_byOutline;
    std::optional<QMultiHash<QString, Draft *>> m_byKey;
};

} // namespace labgate::config
