#include "PrefixRange.h"

#include <QRegularExpression>

namespace labgate::config {

std::optional<PrefixRange> PrefixRange::of(const QString &list, const QString &condition)
{
    static const QRegularExpression form(R"(\A(?:any|(\S+/\d+)(?: ge (\d+)| le (\d+)| (exact-match))*)\z)");
    const QRegularExpressionMatch parts = form.match(condition);
    const bool isAny = !parts.hasCaptured(1);
    const QString everything = list.startsWith(u"ipv6 ") ? QString("::/0") : QString("0.0.0.0/0");
    const auto prefix = IpPrefix::parse(isAny ? everything : parts.captured(1));
    if (!parts.hasMatch() || !prefix)
        return {};
    const bool isOpen = list.contains(u" access-list ") ? !parts.hasCaptured(4) : isAny || parts.hasCaptured(2);
    const int unbounded = isOpen ? prefix->address.bits() : prefix->length;
    return PrefixRange{prefix->network(), std::max(prefix->length, parts.capturedView(2).toInt()),
                       parts.hasCaptured(3) ? parts.capturedView(3).toInt() : unbounded};
}

bool PrefixRange::matches(const IpPrefix &prefix) const
{
    return prefix.length >= shortest && prefix.length <= longest && network.contains(prefix.address);
}

bool PrefixRange::covers(const PrefixRange &other) const
{
    return shortest <= other.shortest && other.longest <= longest && network.length <= other.network.length &&
           network.contains(other.network.address);
}

bool PrefixRange::overlaps(const PrefixRange &other) const
{
    return (network.contains(other.network.address) || other.network.contains(network.address)) &&
           shortest <= other.longest && other.shortest <= longest;
}

} // namespace labgate::config
