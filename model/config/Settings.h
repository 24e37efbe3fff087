#pragma once

#include "ConfigTree.h"

#include <QSet>

namespace labgate::config {

/// What is known of a line: what it sets, and how it is changed and removed.
struct Setting {
    enum class Change {
        RemoveFirst, ///< The old line goes before anything is added. It is the safe way for a line that is not known.
        MakeFirst,   ///< A new value replaces the old one by itself, and a line goes only after the additions.
        Renew,       ///< A new value needs the old line gone, but a line that only goes can wait.
    };
    /// Lists are defined before route maps, and those before all that uses them. They are removed in reverse.
    enum class Layer { List, RouteMap, Body };

    /// Lines of one section with the same key are values of one setting.
    QString key;
    /// The command that removes the line. Empty for a section that cannot be removed, only emptied.
    QString removal;
    Change change = Change::RemoveFirst;
    Layer layer = Layer::Body;
    /// The list, route map, profile or neighbour that the line is part of.
    QString name;
    /// A device refuses or drops this line while it has one whose `content` is this line's `clash`: the same entry of a
    /// list under another number, or a black hole beside a nexthop.
    QString content;
    QString clash;
    /// The section means nothing by itself, so its lines are independent of each other.
    bool isContainer = false;
};

/// `parent` is the line of the section, and empty at the top.
Setting settingOf(ConfigSyntax syntax, const QString &parent, const QString &line);

/// Whether the line's position among others like it has a meaning, as that of a rule without a number has.
bool isOrdered(ConfigSyntax syntax, const ConfigNode &parent, const QString &line);

/// Those of the names that stand as a word in some line.
QSet<QString> namesMentioned(const ConfigNodes &nodes, const QSet<QString> &names);

/// `shutdown` for `no shutdown`, and the reverse.
QString negated(const QString &line);

/// The neighbour or peer group that the line creates, or nothing. Removing such a line removes all of that neighbour.
QString neighborCreatedBy(const QString &line);
/// The name after `neighbor`, or nothing.
QString neighborOf(const QString &line);

/// The key is the start of a `set` line, or `add` with the properties that tell the item from the others of its menu.
Setting routerOsSetting(const QString &menu, const QString &line);

/// Whether the line adds a rule to a menu in which the first match wins.
bool isRouterOsOrdered(const QString &menu, const QString &line);

} // namespace labgate::config
