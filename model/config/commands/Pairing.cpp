#include "Pairing.h"

#include <span>

namespace labgate::config {
namespace {

/// Hands out each node once, in the order in which equal texts were added.
class Pool
{
public:
    void add(const QString &text, size_t position) { m_positions[text].append(position); }

    std::optional<size_t> take(const QString &text)
    {
        const auto found = m_positions.find(text);
        return found == m_positions.end() || found->isEmpty() ? std::nullopt : std::optional(found->takeFirst());
    }

private:
    QHash<QString, QList<size_t>> m_positions;
};

} // namespace

std::vector<Pairing> pairSettings(ConfigSyntax syntax, const ConfigNode &from, const ConfigNode &to)
{
    std::span<const ConfigNode> old(from.children.constData(), size_t(from.children.size()));
    std::span<const ConfigNode> fresh(to.children.constData(), size_t(to.children.size()));
    while (!old.empty() && !fresh.empty() && old.front() == fresh.front()) {
        old = old.subspan(1);
        fresh = fresh.subspan(1);
    }
    while (!old.empty() && !fresh.empty() && old.back() == fresh.back()) {
        old = old.first(old.size() - 1);
        fresh = fresh.first(fresh.size() - 1);
    }

    // Equal lines are paired first, because looking up a line's setting costs far more.
    Pool byLine;
    for (size_t i = 0; i < old.size(); ++i)
        byLine.add(old[i].line, i);
    std::vector<bool> isPaired(old.size());
    std::vector<Pairing> pairings;
    for (const ConfigNode &node : fresh) {
        const auto same = byLine.take(node.line);
        if (same)
            isPaired[*same] = true;
        if (!same || old[*same] != node)
            pairings.push_back({same ? &old[*same] : nullptr, &node, settingOf(syntax, from.line, node.line)});
    }
    Pool byKey;
    for (size_t i = 0; i < pairings.size(); ++i) {
        if (!pairings[i].from)
            byKey.add(pairings[i].setting.key, i);
    }
    for (size_t i = 0; i < old.size(); ++i) {
        if (isPaired[i])
            continue;
        Setting setting = settingOf(syntax, from.line, old[i].line);
        if (const auto replacing = byKey.take(setting.key))
            pairings[*replacing] = {&old[i], pairings[*replacing].to, std::move(setting)};
        else
            pairings.push_back({&old[i], nullptr, std::move(setting)});
    }
    return pairings;
}

QStringList orderedLines(ConfigSyntax syntax, const ConfigNode &section)
{
    QStringList lines;
    for (const ConfigNode &child : section.children) {
        if (isOrdered(syntax, section, child.line))
            lines << child.line;
    }
    return lines;
}

ConfigNodes orderedChildren(ConfigSyntax syntax, const ConfigNode &section)
{
    ConfigNodes nodes = section.children;
    nodes.removeIf([&](const ConfigNode &child) { return !isOrdered(syntax, section, child.line); });
    return nodes;
}

bool holdSame(ConfigSyntax syntax, const ConfigNode &one, const ConfigNode &other)
{
    return one.children == other.children ||
           (orderedLines(syntax, one) == orderedLines(syntax, other) &&
            std::ranges::all_of(pairSettings(syntax, one, other), [&](const Pairing &pairing) {
                return pairing.keepsLine() && holdSame(syntax, *pairing.from, *pairing.to);
            }));
}

} // namespace labgate::config
