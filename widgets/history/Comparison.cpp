#include "Comparison.h"

#include "core/Tr.h"

#include <algorithm>
#include <map>

namespace labgate::history {
namespace {

Difference differenceOf(const ResultNode *before, const ResultNode &after)
{
    if (!before)
        return Difference::Added;
    if (before->outcome == Outcome::Passed && after.isBad())
        return Difference::Broke;
    // A test that no longer runs is not mended.
    if (before->isBad() && after.outcome == Outcome::Passed)
        return Difference::Fixed;
    const bool isSame = before->outcome == after.outcome && (!after.isBad() || before->observed == after.observed);
    return isSame ? Difference::Same : Difference::Changed;
}

} // namespace

std::vector<ComparedResult> compareRuns(const ResultNode &before, const ResultNode &after)
{
    std::map<std::pair<ResultRole, QString>, const ResultNode *> earlier;
    for (const ResultNode &result : before.children)
        earlier[{result.role, result.name}] = &result;

    std::vector<ComparedResult> compared;
    for (const ResultNode &result : after.children) {
        const auto match = earlier.extract({result.role, result.name});
        const ResultNode *old = match ? match.mapped() : nullptr;
        compared.push_back({old, &result, differenceOf(old, result)});
    }
    for (const auto &[key, result] : earlier)
        compared.push_back({result, nullptr, Difference::Removed});
    std::ranges::stable_sort(compared, {}, &ComparedResult::difference);
    return compared;
}

QString differenceLabel(Difference difference)
{
    switch (difference) {
    case Difference::Broke:
        return Tr::tr("Broke");
    case Difference::Changed:
        return Tr::tr("Changed");
    case Difference::Added:
        return Tr::tr("New");
    case Difference::Removed:
        return Tr::tr("Gone");
    case Difference::Fixed:
        return Tr::tr("Fixed");
    case Difference::Same:
        break;
    }
    return Tr::tr("Same");
}

} // namespace labgate::history
