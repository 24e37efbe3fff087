#include "Prediction.h"

#include "core/Address.h"

#include <QRegularExpression>

#include <bit>

namespace labgate {

QString withFrrAddresses(const QString &line)
{
    static const QRegularExpression masked(
        R"(\A((?:no )?(?:ip route|network|aggregate-address) [\d.]+) (?:mask )?((?:255|254|252|248|240|224|192|128|0)(?:\.\d+){3})(?= |\z))");
    if (const auto match = masked.match(line); match.hasMatch()) {
        int length = 0;
        for (const QString &part : match.captured(2).split('.'))
            length += std::popcount(part.toUInt());
        return match.captured(1) + '/' + QString::number(length) + line.mid(match.capturedEnd());
    }
    if (!line.contains(':') || line.contains(u"description ") || line.contains(u"password "))
        return line;
    QStringList words = line.split(' ');
    for (QString &word : words) {
        const QString address = word.section('/', 0, 0);
        if (const auto parsed = address.contains(':') ? IpAddress::parse(address) : std::nullopt)
            word = parsed->toString() + word.mid(address.size());
    }
    return words.join(' ');
}

std::vector<bool> repeatsListEntry(const std::vector<TypedLine> &lines, const ConfigTree &before)
{
    static const QRegularExpression pattern(
        R"(\A(?<no>no )?(?<list>(?:ip(?:v6)? prefix-list|(?:ipv6 |mac )?access-list|bgp as-path access-list|bgp \S*community-list(?: standard| expanded)?) \S+))"
        R"((?: seq (?<number>\d+))?(?: (?<entry>(?:permit|deny) .*))?\z)");
    struct List {
        QHash<QString, QString> numberOfEntry;
        QHash<QString, QString> entryOfNumber;
    };
    QHash<QString, List> lists;
    const auto type = [&](const QString &line) {
        const auto match = line.contains(u"-list ") ? pattern.match(line) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        List &list = lists[match.captured(u"list")];
        const QString entry = match.captured(u"entry");
        const QString known = list.numberOfEntry.value(entry);
        const QString number = match.hasCaptured(u"number") ? match.captured(u"number") : known;
        const bool isRemoval = match.hasCaptured(u"no");
        if (!isRemoval && !known.isEmpty())
            return known != number;
        if (number.isEmpty() && entry.isEmpty())
            list = {};
        list.numberOfEntry.remove(list.entryOfNumber.take(number));
        if (!isRemoval && !number.isEmpty()) {
            list.numberOfEntry[entry] = number;
            list.entryOfNumber[number] = entry;
        }
        return false;
    };
    for (const ConfigNode &node : before.nodes)
        type(node.line);
    return mapped<std::vector<bool>>(lines, [&](const TypedLine &typed) { return type(typed.line); });
}

} // namespace labgate
