#include "Differences.h"

#include "core/Address.h"

#include <algorithm>

namespace labgate::review {
namespace {

/// A router that prefers another of two equal paths than it did.
struct Flip {
    FactKey from;
    FactKey to;
    /// The best path on each side.
    const Values &before;
    const Values &after;
};

QStringList wordsOf(const Values &values, const QString &key)
{
    return values[key].split(' ', Qt::SkipEmptyParts);
}

bool areTied(const Fact *one, const Fact *other, const QString &selectionRules)
{
    if (!one || !other || selectionRules.contains("compare-routerid"))
        return false;
    const auto same = [&](const QString &key) { return one->values[key] == other->values[key]; };
    const QStringList path = wordsOf(one->values, attribute::asPath);
    const QStringList otherPath = wordsOf(other->values, attribute::asPath);
    const bool comparesMed = path.value(0) == otherPath.value(0) || selectionRules.contains("always-compare-med");
    const auto isUsable = [](const Fact *fact) {
        return fact->values[attribute::source] == u"external" && fact->values[attribute::selected] != u"invalid";
    };
    return isUsable(one) && isUsable(other) && same(attribute::weight) && same(attribute::localPreference) &&
           same(attribute::origin) && path.size() == otherPath.size() && one->igpMetric == other->igpMetric &&
           (!comparesMed || one->values[attribute::med].toUInt() == other->values[attribute::med].toUInt());
}

std::multimap<QString, Flip> flipsByPrefix(const Snapshot &before, const Snapshot &after)
{
    std::multimap<QString, Flip> flips;
    for (const auto &[key, fact] : before.facts) {
        const Fact *now = key.area == Area::BgpPath && fact.isBest ? after.find(key) : nullptr;
        const QString rules = now ? before.speakers[key.node].selectionRules : QString();
        if (!now || now->isBest || rules != after.speakers[key.node].selectionRules)
            continue;
        for (auto rival = after.facts.lower_bound({key.area, key.node, key.subject});
             rival != after.facts.end() && rival->first.subject == key.subject && rival->first.node == key.node;
             ++rival) {
            if (rival->second.isBest && areTied(now, &rival->second, rules) &&
                areTied(&fact, before.find(rival->first), rules))
                flips.emplace(key.subject, Flip{key, rival->first, fact.values, rival->second.values});
        }
    }
    return flips;
}

/// What an AS path has in front of another, if it ends with that one.
std::optional<QStringList> headOf(const Values &values, const Values &tail)
{
    const QStringList path = wordsOf(values, attribute::asPath);
    const QStringList end = wordsOf(tail, attribute::asPath);
    if (path.size() < end.size() || path.last(end.size()) != end)
        return {};
    return path.first(path.size() - end.size());
}

QSet<QString> exchanged(const Values &before, const Values &after, const QString &key)
{
    const QStringList oldWords = wordsOf(before, key);
    const QStringList newWords = wordsOf(after, key);
    const QSet<QString> old = setOf(oldWords);
    const QSet<QString> now = setOf(newWords);
    return (old - now) + (now - old);
}

/// Whether one value of a row changed exactly as the flipped router's best path did.
bool passesOn(const Flip &flip, const Values &before, const Values &after, const QString &key)
{
    const auto head = headOf(before, flip.before);
    if (!head || head != headOf(after, flip.after))
        return false;
    if (key.endsWith(attribute::communities))
        return exchanged(flip.before, flip.after, key).contains(exchanged(before, after, key));
    return key == attribute::asPath || ((key == attribute::nextHop || key == attribute::med) &&
                                        before[key] == flip.before[key] && after[key] == flip.after[key]);
}

bool explains(const Flip &flip, const Row &row, const QString &key)
{
    if (row.key.area == Area::Route)
        return row.key.node == flip.from.node && row.key.qualifier.isEmpty() &&
               row.after->values[attribute::protocol] == u"bgp" &&
               !row.before->values[attribute::nextHop].contains(',') &&
               !row.after->values[attribute::nextHop].contains(',') &&
               (key == attribute::via || key == attribute::nextHop);
    // The same route may have come through several neighbours, and is then chosen or left with all of them.
    const QString &nextHop = row.after->values[attribute::nextHop];
    if (key == attribute::selected)
        return row.key == flip.from || row.key == flip.to ||
               (row.key.node == flip.from.node && row.key.qualifier.endsWith(' ' + nextHop) &&
                (nextHop == flip.before[attribute::nextHop] || nextHop == flip.after[attribute::nextHop]));
    return passesOn(flip, row.before->values, row.after->values, key);
}

/// A router discards a path that holds its own AS, so a flip nearby gives or takes one that it does not use.
bool explainsLoop(const Flip &flip, const Row &row, const QString &ownAs)
{
    return row.key.area == Area::BgpPath && row.fact().values[attribute::selected] == u"no" &&
           headOf(row.fact().values, row.after ? flip.after : flip.before) &&
           wordsOf(row.after ? flip.before : flip.after, attribute::asPath).contains(ownAs);
}

/// Traffic takes another way, and each node that decides otherwise has flipped for a prefix that holds the target.
bool explainsPath(const std::multimap<QString, Flip> &flips, const Row &row)
{
    const auto target = IpAddress::parse(row.key.qualifier);
    if (!target || !row.before || !row.after || row.changed() != QStringList{attribute::path})
        return false;
    QSet<QString> flipped;
    for (int length = 0; length <= target->bits(); ++length) {
        // The subject may go on with a VRF.
        const QString prefix = IpPrefix{target->masked(length), length}.toString();
        for (auto flip = flips.lower_bound(prefix); flip != flips.end() && flip->first.section(' ', 0, 0) == prefix;
             ++flip)
            flipped << flip->second.from.node;
    }
    const auto decidesAlike = [&](const Fact &one, const Fact &other) {
        return std::ranges::all_of(one.hops, [&](const auto &hop) {
            const bool isOnBoth = std::ranges::count(other.hops, hop.first, &std::pair<QString, QString>::first) > 0;
            return !isOnBoth || other.hops.contains(hop) || flipped.contains(hop.first);
        });
    };
    return !flipped.isEmpty() && decidesAlike(*row.before, *row.after) && decidesAlike(*row.after, *row.before);
}

} // namespace

void removeTies(std::vector<Row> &rows, const Snapshot &before, const Snapshot &after)
{
    const std::multimap<QString, Flip> flips = flipsByPrefix(before, after);
    std::erase_if(rows, [&](const Row &row) {
        if (row.key.area == Area::Path)
            return explainsPath(flips, row);
        const auto range = flips.equal_range(row.key.subject);
        const auto anyFlip = [&](const auto &test) {
            return std::any_of(range.first, range.second, [&](const auto &entry) { return test(entry.second); });
        };
        if (!row.before || !row.after)
            return anyFlip([&](const Flip &flip) {
                return explainsLoop(flip, row, (row.after ? after : before).speakers[row.key.node].asNumber);
            });
        return std::ranges::all_of(row.changed(), [&](const QString &key) {
            return anyFlip([&](const Flip &flip) { return explains(flip, row, key); });
        });
    });
}

} // namespace labgate::review
