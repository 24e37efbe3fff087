#include "Comparison.h"

#include "core/Tr.h"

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

    std::map<Difference, std::vector<ComparedResult>> groups;
    for (const ResultNode &result : after.children) {
        const auto match = earlier.extract({result.role, result.name});
        const ResultNode *old = match ? match.mapped() : nullptr;
        const Difference difference = differenceOf(old, result);
        groups[difference].push_back({old, &result, difference});
    }
    for (const auto &[key, result] : earlier)
        groups[Difference::Removed].push_back({result, nullptr, Difference::Removed});

    std::vector<ComparedResult> compared;
    for (const auto &[difference, group] : groups)
        compared.insert(compared.end(), group.begin(), group.end());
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
