#include "RunComparison.h"

#include "core/Tr.h"

#include <map>

namespace labgate::history {
namespace {

Trend trendOf(const ResultNode *before, const ResultNode &after)
{
    if (!before)
        return Trend::Added;
    if (before->outcome == Outcome::Passed && after.isBad())
        return Trend::Broke;
    // A test that no longer runs is not mended.
    if (before->isBad() && after.outcome == Outcome::Passed)
        return Trend::Fixed;
    const bool isSame = before->outcome == after.outcome && (!after.isBad() || before->observed == after.observed);
    return isSame ? Trend::Same : Trend::Changed;
}

} // namespace

std::vector<ComparedResult> compareRuns(const ResultNode &before, const ResultNode &after)
{
    std::map<std::pair<ResultRole, QString>, const ResultNode *> earlier;
    for (const ResultNode &result : before.children)
        earlier[{result.role, result.name}] = &result;

    std::map<Trend, std::vector<ComparedResult>> groups;
    for (const ResultNode &result : after.children) {
        const auto match = earlier.extract({result.role, result.name});
        const ResultNode *old = match ? match.mapped() : nullptr;
        const Trend trend = trendOf(old, result);
        groups[trend].push_back({old, &result, trend});
    }
    for (const auto &[key, result] : earlier)
        groups[Trend::Removed].push_back({result, nullptr, Trend::Removed});

    std::vector<ComparedResult> compared;
    for (const auto &[trend, group] : groups)
        compared.insert(compared.end(), group.begin(), group.end());
    return compared;
}

QString trendLabel(Trend trend)
{
    switch (trend) {
    case Trend::Broke:
        return Tr::tr("Broke");
    case Trend::Changed:
        return Tr::tr("Changed");
    case Trend::Added:
        return Tr::tr("New");
    case Trend::Removed:
        return Tr::tr("Gone");
    case Trend::Fixed:
        return Tr::tr("Fixed");
    case Trend::Same:
        break;
    }
    return Tr::tr("Same");
}

} // namespace labgate::history
