#include "Alignment.h"
#include "ConfigCommands.h"
#include "Pairing.h"
#include "config/Settings.h"
#include "config/reading/Readers.h"

#include <ranges>
#include <set>

namespace labgate::config {
namespace {

QString nameOf(const QString &property)
{
    return property.section('=', 0, 0);
}

/// An export leaves out what is at its default, so a property that is gone is unset.
QString changedProperties(const QString &oldProperties, const QString &freshProperties)
{
    const QStringList old = quotedWords(oldProperties);
    const QStringList fresh = quotedWords(freshProperties);
    QStringList words = fresh;
    words.removeIf([&](const QString &property) { return old.contains(property); });
    for (const QString &property : old) {
        const QString name = nameOf(property);
        if (name.startsWith('!') || fresh.contains('!' + name) ||
            std::ranges::any_of(fresh, [&](const QString &other) { return nameOf(other) == name; }))
            continue;
        words << (name == u"comment"           ? name + "=\"\""
                  : property.endsWith(u"=yes") ? name + "=no"
                  : property.endsWith(u"=no")  ? name + "=yes"
                                               : '!' + name);
    }
    return words.join(' ');
}

/// The `add` lines of a menu.
struct Items {
    explicit Items(const ConfigNode &menu)
    {
        for (const ConfigNode &child : menu.children) {
            if (child.line.startsWith(u"add ")) {
                lines << child.line;
                keys << routerOsSetting(menu.line, child.line).key;
            }
        }
    }

    QStringList lines;
    QStringList keys;
};

/// Writes the expression that selects exactly one item, while the commands add, move and remove others.
class Finder
{
public:
    /// The position of an old item, and the turn among those that have been put before that item.
    using Place = std::pair<qsizetype, qsizetype>;
    static Place oldPlace(qsizetype position) { return {position, std::numeric_limits<qsizetype>::max()}; }

    explicit Finder(const QStringList &oldKeys)
    {
        for (qsizetype i = 0; i < oldKeys.size(); ++i)
            add(oldKeys[i], oldPlace(i));
    }

    void add(const QString &key, Place place)
    {
        for (const QString &property : m_places.contains(key) ? QStringList() : quotedWords(key).mid(1))
            m_keysByProperty[property] << key;
        m_places[key].insert(place);
    }

    void remove(const QString &key, Place place) { m_places[key].erase(place); }

    QString find(const QString &key, Place place)
    {
        const QStringList properties = quotedWords(key).mid(1);
        QStringList conditions;
        for (const QString &property : properties) {
            // `find` would read a bare address or time as another type than the one that it compares with.
            const QString value = property.section('=', 1);
            const bool isBare = value.isEmpty() || value.startsWith('"') || value == u"yes" || value == u"no";
            conditions << (isBare ? property : nameOf(property) + "=\"" + value + '"');
        }
        const QString all = "[ find " + (conditions + exclusions(properties)).join(' ') + " ]";
        const std::set<Place> &twins = m_places[key];
        return twins.size() < 2
                   ? all
                   : "[ :pick " + all + ' ' + QString::number(std::distance(twins.begin(), twins.find(place))) + " ]";
    }

private:
    /// `find` also returns each item that has these properties and more, as a narrower firewall rule has.
    QStringList exclusions(const QStringList &properties) const
    {
        const auto rarest = std::ranges::min_element(
            properties, {}, [&](const QString &property) { return m_keysByProperty.value(property).size(); });
        QStringList excluded;
        for (const QString &key : rarest == properties.end() ? QStringList() : m_keysByProperty.value(*rarest)) {
            QStringList further = quotedWords(key).mid(1);
            const qsizetype shared = further.removeIf([&](const QString &one) { return properties.contains(one); });
            const auto isExcluded = [&](const QString &one) { return excluded.contains('!' + nameOf(one)); };
            if (shared == properties.size() && !further.isEmpty() && std::ranges::none_of(further, isExcluded))
                excluded << '!' + nameOf(further.front());
        }
        return excluded;
    }

    QHash<QString, std::set<Place>> m_places;
    QHash<QString, QStringList> m_keysByProperty;
};

struct MenuCommands {
    MenuCommands(const ConfigNode &from, const ConfigNode &to) : path(to.line + ' ')
    {
        for (const Pairing &pairing : pairSettings(ConfigSyntax::RouterOs, from, to)) {
            const QString &item = pairing.setting.key;
            const auto properties = [&](const ConfigNode *node) {
                return node ? node->line.mid(item.size()) : QString();
            };
            if (item.startsWith(u"set"))
                set(item, changedProperties(properties(pairing.from), properties(pairing.to)));
            else if (pairing.to && !item.startsWith(u"add "))
                additions << path + pairing.to->line;
        }
        items(Items(from), Items(to), isRouterOsOrdered(to.line, "add "));
    }

    void set(const QString &item, const QString &properties)
    {
        if (!properties.isEmpty())
            additions << path + item + ' ' + properties;
    }

    void items(const Items &old, const Items &fresh, bool isOrdered)
    {
        const Alignment alignment(old.keys, fresh.keys);
        Finder finder(old.keys);
        const auto findOld = [&](qsizetype i) { return finder.find(old.keys[i], Finder::oldPlace(i)); };
        for (qsizetype i = 0; i < fresh.lines.size(); ++i) {
            const qsizetype source = alignment.source[i];
            if (source >= 0 && old.lines[source] != fresh.lines[i])
                set("set " + findOld(source), changedProperties(old.lines[source], fresh.lines[i]));
            if (source >= 0 && (!isOrdered || alignment.stays(i)))
                continue;
            const qsizetype next = isOrdered && alignment.anchor[i] >= 0 ? alignment.source[alignment.anchor[i]] : -1;
            if (source < 0) {
                additions << path + fresh.lines[i] + (next < 0 ? QString() : " place-before=" + findOld(next));
            } else {
                additions << path + "move " + findOld(source) +
                                 (next < 0 ? QString() : " destination=" + findOld(next));
                finder.remove(old.keys[source], Finder::oldPlace(source));
            }
            finder.add(fresh.keys[i], {next < 0 ? old.keys.size() : next, i});
        }
        for (qsizetype i = old.keys.size() - 1; i >= 0; --i) {
            if (alignment.target[i] < 0) {
                removals << path + "remove " + findOld(i);
                finder.remove(old.keys[i], Finder::oldPlace(i));
            }
        }
    }

    QString path;
    QStringList additions;
    QStringList removals;
};

} // namespace

ConfigCommands routerOsCommands(const ConfigTree &from, const ConfigTree &to)
{
    const ConfigNode old = rootOf(from);
    const ConfigNode fresh = rootOf(to);
    QStringList lines;
    QHash<QString, QStringList> removals;
    for (const Pairing &menu : pairSettings(ConfigSyntax::RouterOs, old, fresh)) {
        const MenuCommands own(menu.from ? *menu.from : emptied(*menu.to), menu.to ? *menu.to : emptied(*menu.from));
        lines += own.additions;
        if (menu.from)
            removals.insert(menu.from->line, own.removals);
    }
    // An export defines each item before its use, so the reverse order is the one for removing.
    for (const ConfigNode &menu : from.nodes | std::views::reverse)
        lines += removals.value(menu.line);
    ConfigCommands commands;
    for (const QString &line : std::as_const(lines))
        commands.push_back({{}, line});
    return commands;
}

} // namespace labgate::config
