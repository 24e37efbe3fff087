#include "RunComparison.h"

namespace labgate {

QString trendLabel(Trend trend)
{
    return QStringList{Tr::tr("regressed"), Tr::tr("changed"), Tr::tr("changed with the rule"),
                       Tr::tr("new"),       Tr::tr("fixed"),   Tr::tr("no longer tested"),
                       Tr::tr("same")}
        .at(int(trend));
}

std::vector<Compared<ResultNode>> compareRuns(const ResultNode &before, const ResultNode &after)
{
    const auto keyOf = [](const ResultNode &result) -> QString {
        return QString::number(int(result.role)) + result.title();
    };
    return compareResults(before.children, after.children, keyOf, [](const ResultNode &old, const ResultNode &now) {
        if (old.outcome == Outcome::Passed && now.isBad())
            return Trend::Regressed;
        // A test that no longer runs is not mended.
        if (old.isBad() && now.outcome == Outcome::Passed)
            return Trend::Fixed;
        return old.status() == now.status() && (!now.isBad() || old.observed == now.observed) ? Trend::Same
                                                                                              : Trend::Changed;
    });
}

} // namespace labgate
