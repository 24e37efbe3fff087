#include "ConfigChange.h"

#include "JunosStatements.h"
#include "config/commands/Alignment.h"
#include "config/prediction/KeyIndex.h"

namespace labgate {

using namespace config;

namespace {

/// What differs between two versions of a section. `within` holds both sides of the limiting change.
struct Pruned {
    Pruned(ConfigSyntax syntax, const ConfigNode &from, const ConfigNode &to, const ConfigNode *within)
        : before(emptied(from)), after(emptied(to))
    {
        std::optional<KeyIndex> touched;
        if (within)
            touched.emplace(syntax, *within);
        const auto listed = [&](const ConfigNode &section) {
            QStringList lines = orderedLines(syntax, section);
            lines.removeIf([&](const QString &line) { return touched && !touched->has(line); });
            return lines;
        };
        const bool isReordered = listed(from) != listed(to);
        std::vector<Pairing> replaced;
        for (const Pairing &pairing : pairSettings(syntax, from, to)) {
            const ConfigNode &either = pairing.to ? *pairing.to : *pairing.from;
            const bool isListed = isOrdered(syntax, to, either.line);
            if ((isListed && !pairing.keepsLine()) || (touched && touched->find(pairing) < 0))
                continue;
            const bool isEntered = pairing.keepsLine()
                                       ? either.kind != ConfigNode::Kind::Text
                                       : within && pairing.setting.isContainer && !either.children.isEmpty();
            if (!isEntered) {
                add(pairing.from, pairing.to);
                replaced.push_back(pairing);
                continue;
            }
            const ConfigNode none = emptied(either);
            const ConfigNode limit{none.line, none.kind, touched ? touched->below(none.line) : ConfigNodes()};
            const Pruned inner(syntax, pairing.from ? *pairing.from : none, pairing.to ? *pairing.to : none,
                               within ? &limit : nullptr);
            if (!inner.before.children.isEmpty() || !inner.after.children.isEmpty())
                add(pairing.from ? &inner.before : nullptr, pairing.to ? &inner.after : nullptr);
        }
        if (!replaced.empty())
            addBystanders(syntax, from, to, replaced);
        if (isReordered) {
            listInOrder(syntax, from, listed(from), listed(to), before);
            listInOrder(syntax, to, listed(to), listed(from), after);
        }
    }

    void add(const ConfigNode *from, const ConfigNode *to)
    {
        if (from)
            before.children << *from;
        if (to)
            after.children << *to;
    }

    /// An unchanged line with the key of a changed one is noted, so that an undo does not take it for a later edit.
    void addBystanders(ConfigSyntax syntax, const ConfigNode &from, const ConfigNode &to,
                       const std::vector<Pairing> &replaced)
    {
        KeyIndex old(syntax, from);
        const KeyIndex fresh(syntax, to);
        const auto noted = mapped<QSet<QString>>(before.children + after.children, &ConfigNode::line);
        QSet<QString> keys;
        for (const Pairing &pairing : replaced) {
            for (const qsizetype i : keys.contains(pairing.setting.key) ? QList<qsizetype>() : old.withKeyOf(pairing)) {
                const ConfigNode other = emptied(from.children[i]);
                if (fresh.has(other.line) && !noted.contains(other.line) && !isOrdered(syntax, from, other.line))
                    add(&other, &other);
            }
            keys << pairing.setting.key;
        }
    }

    /// A position means something only beside all the others. An entry of both lists keeps only what differs below it.
    static void listInOrder(ConfigSyntax syntax, const ConfigNode &section, const QStringList &own,
                            const QStringList &others, ConfigNode &side)
    {
        QHash<QString, ConfigNode> edited;
        for (const ConfigNode &entry : orderedChildren(syntax, side))
            edited.insert(entry.line, entry);
        side.children.removeIf([&](const ConfigNode &child) { return edited.contains(child.line); });
        const QSet<QString> listed = setOf(own);
        const QSet<QString> shared = setOf(others);
        for (const ConfigNode &entry : section.children) {
            if (listed.contains(entry.line))
                side.children << (shared.contains(entry.line) ? edited.value(entry.line, emptied(entry)) : entry);
        }
    }

    ConfigNode before;
    ConfigNode after;
};

void addDefinedNames(ConfigSyntax syntax, const ConfigNode &section, QSet<QString> &names)
{
    for (const ConfigNode &child : section.children) {
        names << settingOf(syntax, section.line, child.line).name;
        addDefinedNames(syntax, child, names);
    }
}

void listWhole(const ConfigNode &node, const QString &margin, QStringList &lines)
{
    const bool isPrinted = node.kind != ConfigNode::Kind::List;
    if (isPrinted)
        lines << margin + node.line;
    for (const ConfigNode &child : node.children)
        listWhole(child, isPrinted ? margin + ' ' : margin, lines);
}

void listDifferences(ConfigSyntax syntax, const ConfigNode &from, const ConfigNode &to, const QString &indent,
                     QStringList &lines)
{
    for (const Pairing &pairing : pairSettings(syntax, from, to)) {
        const ConfigNode none = emptied(pairing.to ? *pairing.to : *pairing.from);
        if (pairing.keepsLine() ||
            (pairing.setting.removal.isEmpty() && !(pairing.to ? pairing.to : pairing.from)->children.isEmpty())) {
            lines << "  " + indent + none.line;
            listDifferences(syntax, pairing.from ? *pairing.from : none, pairing.to ? *pairing.to : none, indent + ' ',
                            lines);
            continue;
        }
        if (pairing.from)
            listWhole(*pairing.from, "- " + indent, lines);
        if (pairing.to)
            listWhole(*pairing.to, "+ " + indent, lines);
    }
    // An entry that has only moved is shown as leaving and coming.
    const QStringList fresh = orderedLines(syntax, to);
    const Alignment alignment(orderedLines(syntax, from), fresh);
    for (qsizetype i = 0; i < fresh.size(); ++i) {
        if (alignment.moves(i))
            lines << "- " + indent + fresh[i] << "+ " + indent + fresh[i];
    }
}

} // namespace

QStringList ConfigChange::lines() const
{
    QStringList listed;
    listDifferences(syntax, rootOf({syntax, before}), rootOf({syntax, after}), {}, listed);
    return listed;
}

ConfigChange changeBetween(const ConfigTree &before, const ConfigTree &after, const ConfigChange *within)
{
    const ConfigNode limit = within ? rootOf({after.syntax, within->before + within->after}) : ConfigNode();
    const Pruned pruned(after.syntax, rootOf(inNormalForm(before)), rootOf(inNormalForm(after)),
                        within ? &limit : nullptr);
    ConfigChange change{after.syntax, pruned.before.children, pruned.after.children};

    QSet<QString> defined;
    addDefinedNames(after.syntax, pruned.after, defined);
    defined.remove({});
    defined -= namesMentioned(before.nodes, defined);
    change.newNames = defined.values();
    change.newNames.sort();
    return change;
}

bool isSameConfig(const ConfigTree &one, const ConfigTree &other)
{
    return holdSame(one.syntax, rootOf(inNormalForm(one)), rootOf(inNormalForm(other)));
}

Json configChangeToJson(const ConfigChange &change)
{
    return JsonObject{{"syntax", json(configSyntaxKeys().at(int(change.syntax)))},
                      {"before", configNodesToJson(change.before)},
                      {"after", configNodesToJson(change.after)},
                      {"new_names", json(change.newNames)}};
}

std::optional<ConfigChange> configChangeFromJson(JsonView stored)
{
    const auto syntax = configSyntaxFromKey(stored["syntax"].text());
    if (!syntax || !stored["before"].isArray() || !stored["after"].isArray())
        return std::nullopt;
    const ConfigChange change{*syntax, configNodesFromJson(stored["before"]), configNodesFromJson(stored["after"]),
                              stored["new_names"].texts()};
    // Whatever was not understood comes out differently, and an undo must not be built on a guess.
    const bool isUnderstood = configNodesToJson(change.before) == stored["before"].value() &&
                              configNodesToJson(change.after) == stored["after"].value();
    return isUnderstood ? std::optional(change) : std::nullopt;
}

} // namespace labgate
