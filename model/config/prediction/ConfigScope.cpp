#include "ConfigScope.h"

#include "Grammar.h"

namespace labgate {
namespace {

const QSet<QString> genericWords{"no",        "default", "ip",        "ipv6",   "router",
                                 "interface", "vrf",     "route-map", "permit", "deny"};

QString headOf(const QString &line)
{
    const QString positive = line.startsWith(u"no ") || line.startsWith(u"default ") ? line.section(' ', 1) : line;
    const QString first = positive.section(' ', 0, 0);
    return genericWords.contains(first) || abbreviates(first, "interface") ? positive.section(' ', 0, 1) : first;
}

QSet<QString> namesIn(const QString &line)
{
    return setOf(line.split(' ')) - genericWords;
}

bool mentions(const ConfigNode &node, const QSet<QString> &names)
{
    return namesIn(node.line).intersects(names) ||
           std::ranges::any_of(node.children, [&](const ConfigNode &child) { return mentions(child, names); });
}

} // namespace

ConfigScope::ConfigScope(const QString &lines, const ConfigTree &config)
    : m_isWhole(config.syntax != ConfigSyntax::Frr && config.syntax != ConfigSyntax::Ios)
{
    for (const TypedLine &typed : m_isWhole ? std::vector<TypedLine>() : placeTypedLines(lines, config.syntax)) {
        m_isWhole |= typed.role == TypedLine::Role::Command;
        if (typed.role != TypedLine::Role::Statement && typed.role != TypedLine::Role::Opener)
            continue;
        const QString head = headOf(typed.context.value(0, typed.line));
        // A range, or a spelling that is not known, may stand for any interface.
        const bool isNew = !m_heads.contains(head);
        if (isNew && head.startsWith(u"interface ") && std::ranges::none_of(config.nodes, [&](const ConfigNode &node) {
                return abbreviates(head, headOf(node.line));
            }))
            m_heads << "interface";
        m_heads << head;
        // FRR prints `passive-interface` of `router ospf` under the interface.
        if (!typed.line.startsWith(u"description "))
            m_names += namesIn(typed.line);
        if (typed.context.isEmpty() && typed.line.startsWith(u"no "))
            m_removedNames += namesIn(typed.line.section(' ', 0, 3));
    }
}

bool ConfigScope::covers(const ConfigNode &node) const
{
    const QString head = headOf(node.line);
    const auto isTyped = [&](const QString &typed) {
        return typed == head.section(' ', 0, 0) || abbreviates(typed, head);
    };
    return m_isWhole || m_heads.contains(head) || std::ranges::any_of(m_heads, isTyped) ||
           (node.kind == ConfigNode::Kind::Section && namesIn(node.line).intersects(m_names)) ||
           (!m_removedNames.isEmpty() && mentions(node, m_removedNames));
}

ConfigTree ConfigScope::partOf(ConfigTree config) const
{
    config.nodes.removeIf([this](const ConfigNode &node) { return !covers(node); });
    return config;
}

std::pair<ConfigChange, ConfigChange> ConfigScope::split(const ConfigChange &change) const
{
    QSet<QString> covered;
    for (const ConfigNode &node : change.before + change.after) {
        if (covers(node))
            covered << node.line;
    }
    std::pair parts{change, change};
    for (ConfigNodes *nodes : {&parts.first.before, &parts.first.after})
        nodes->removeIf([&](const ConfigNode &node) { return !covered.contains(node.line); });
    for (ConfigNodes *nodes : {&parts.second.before, &parts.second.after})
        nodes->removeIf([&](const ConfigNode &node) { return covered.contains(node.line); });
    return parts;
}

} // namespace labgate
