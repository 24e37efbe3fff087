#include "Assertion.h"

#include "config/prediction/Grammar.h"
#include "core/Address.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {

QStringList unansweredOperands(const QString &command, const QByteArray &output)
{
    static const QRegularExpression operand(
        R"((?<=[\s"'])(?:(vrf|peer-group|[\w-]+-list|[\w-]+-map)|vni|vlan|int\w*|dev|[io]if|label|master|neigh\w*|peers?)"
        R"(|table|vtep|area|profile|remote-as)\s+(?=([^\s"']+)))");
    // These follow such a keyword without being a name.
    static const QRegularExpression keyword(
        R"(\A(?:all|json|detail|brief|summary|default|main|local|25[345]|s(?:h|ho|how)?|list|get|dev|vrf|vni|name|counters)"
        R"(|description|interfaces?|ipv[46]|statistics|traffic|hardware|nud|proxy)\z)");
    // A line that denies something repeats its name.
    static const QRegularExpression denial(R"(^.*(?:not found|n[o']t exist|no such).*$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression noData(R"(\A(?:\s|[A-Z0-9]+:|[\[\]{}])*+\z)");
    static const QRegularExpression digit(R"(\d)");
    static const QRegularExpression gap(R"([\s,;{}"@()]+|:(?=\s))");
    const QString text = QString::fromUtf8(output.left(1 << 16)).remove(denial);
    QStringList names;
    // What follows a bar only filters the answer.
    const QString question = command.section('|', 0, 0);
    for (const auto &match : operand.globalMatch(question)) {
        const QString word = match.captured(2);
        const auto address = IpAddress::parse(word);
        const QString name = address ? address->toString() : word;
        // After the other keywords, and where there is an answer, a word without a digit may be one of the command's
        // own.
        const bool isName = match.hasCaptured(1) || word.contains(digit) || text.contains(noData);
        if (!isName || word.contains(keyword) || (word.contains('/') && IpPrefix::parse(word)))
            continue;
        if (std::ranges::none_of(text.split(gap), [&](const QString &printed) {
                return printed == name || (name.front().isLetter() && name.contains(digit) &&
                                           abbreviates("interface " + name, "interface " + printed));
            }))
            names << name;
    }
    return names;
}

bool listsNoNeighbor(const QString &command, const QByteArray &output)
{
    static const QRegularExpression summary(R"(\bbgp\b.*\ssum)");
    static const QRegularExpression none(R"(\A\s*(?:(?:% No BGP neighbors found.*\s*)+|\{\s*\}\s*)\z)");
    static const QRegularExpression unmatched(R"(% No matching neighbor|"displayedPeers":\s*0)");
    static const QRegularExpression row(R"re(^Neighbor\s|"remoteAs")re", QRegularExpression::MultilineOption);
    if (!command.contains(summary))
        return false;
    const QString text = QString::fromUtf8(output.left(1 << 16));
    return text.contains(none) || (command.contains(" remote-as ") && text.contains(unmatched) && !text.contains(row));
}

} // namespace labgate
