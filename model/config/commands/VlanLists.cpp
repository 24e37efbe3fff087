#include "VlanLists.h"

#include <bitset>
#include <optional>

namespace labgate::config {
namespace {

constexpr size_t highest = 4094;
using Vlans = std::bitset<highest + 1>;

/// The list that follows the keywords, if the line holds nothing else.
std::optional<Vlans> vlansAfter(const QString &keywords, const QString &line)
{
    if (!line.startsWith(keywords + ' '))
        return std::nullopt;
    Vlans vlans;
    for (const QString &range : line.mid(keywords.size() + 1).split(',')) {
        const size_t first = range.section('-', 0, 0).toUInt();
        const size_t last = range.contains('-') ? range.section('-', 1).toUInt() : first;
        if (first == 0 || last < first || last > highest)
            return std::nullopt;
        for (size_t vlan = first; vlan <= last; ++vlan)
            vlans.set(vlan);
    }
    return vlans;
}

QString textOf(const Vlans &vlans)
{
    QStringList ranges;
    for (size_t last = 1; last <= highest; ++last) {
        if (!vlans[last])
            continue;
        const size_t first = last;
        while (last < highest && vlans[last + 1])
            ++last;
        ranges << (first == last ? QString::number(first) : QString("%1-%2").arg(first).arg(last));
    }
    return ranges.isEmpty() ? QString("none") : ranges.join(',');
}

} // namespace

QStringList linePerVlan(const QString &line)
{
    const QString keywords = line.startsWith(u"no ") ? QString("no vlan") : QString("vlan");
    const auto vlans = vlansAfter(keywords, line);
    if (!vlans)
        return {line};
    QStringList lines;
    for (size_t vlan = 1; vlan <= highest; ++vlan) {
        if (vlans->test(vlan))
            lines << keywords + ' ' + QString::number(vlan);
    }
    return lines;
}

QString withAllowedVlans(const QString &printed, const QString &typed)
{
    if (!typed.startsWith(allowedVlans))
        return {};
    const Vlans old = printed.isEmpty() ? ~Vlans() : vlansAfter(allowedVlans, printed).value_or(Vlans());
    auto vlans = vlansAfter(allowedVlans, typed);
    if (const auto added = vlansAfter(allowedVlans + " add", typed))
        vlans = old | *added;
    if (const auto removed = vlansAfter(allowedVlans + " remove", typed))
        vlans = old & ~*removed;
    return vlans ? allowedVlans + ' ' + textOf(*vlans) : QString();
}

QStringList allowedVlanEdits(const QString &from, const QString &to)
{
    const auto old = vlansAfter(allowedVlans, from);
    const auto fresh = vlansAfter(allowedVlans, to);
    QStringList edits;
    if (old && fresh && (*fresh & ~*old).any())
        edits << allowedVlans + " add " + textOf(*fresh & ~*old);
    if (old && fresh && (*old & ~*fresh).any())
        edits << allowedVlans + " remove " + textOf(*old & ~*fresh);
    return edits;
}

} // namespace labgate::config
