#pragma once

#include "Tr.h"

#include <QStringList>

#include <QSet>
#include <functional>

namespace labgate {

/// What `convert`, which may be a pointer to a member, makes of each item.
template <typename List = QStringList>
List mapped(auto &&items, const auto &convert)
{
    List list;
    for (auto &&item : items) {
        if constexpr (requires { list.push_back(std::invoke(convert, item)); })
            list.push_back(std::invoke(convert, item));
        else
            list << std::invoke(convert, item);
    }
    return list;
}

/// The first of each text, in their order.
inline QStringList distinct(QStringList texts)
{
    texts.removeDuplicates();
    return texts;
}

/// The first item for which `key` gives the wanted value, or null.
auto *findBy(auto &items, const auto &wanted, const auto &key)
{
    const auto found = std::ranges::find(items, wanted, key);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

inline QSet<QString> setOf(const QStringList &texts)
{
    return {texts.begin(), texts.end()};
}

inline QStringList without(QStringList texts, const QSet<QString> &unwanted)
{
    texts.removeIf([&](const QString &text) { return unwanted.contains(text); });
    return texts;
}

/// The first few lines, and one that says how many more there are.
inline QStringList capped(const QStringList &lines, qsizetype most)
{
    return lines.size() > most ? lines.first(most) << Tr::tr("and %1 more").arg(lines.size() - most) : lines;
}

/// The first few names, and how many more there are.
inline QString someOf(const QStringList &names, qsizetype most = 5)
{
    if (names.size() <= most)
        return names.join(", ");
    return Tr::tr("%1 and %2 more").arg(names.first(most).join(", "), QString::number(names.size() - most));
}

} // namespace labgate
