#include "ComplianceLook.h"

#include "core/Tr.h"

#include <QSet>

namespace labgate::compliance {

theme::Tone toneOf(Status status)
{
    return status == Status::Waived ? theme::Tone::Exploratory : theme::toneOf(outcomeOf(status));
}

QIcon iconOf(Status status, bool isStale)
{
    return theme::statusIcon(status, isStale ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid);
}

QIcon iconOf(Section section)
{
    static const QStringList names{"comply", "search", "code", "tree", "console", "open", "waiver", "testbed"};
    return theme::icon(names[int(section)], theme::Tone::Muted);
}

QString singularOf(Section section)
{
    return QStringList{Tr::tr("Test"),    Tr::tr("Selector"),    Tr::tr("Name set"), Tr::tr("Serializer"),
                       Tr::tr("Command"), Tr::tr("Data source"), Tr::tr("Waiver"),   Tr::tr("Device facts")}
        .at(int(section));
}

GraphMarks marksOf(const Report &report, const QString &test, const QSet<QString> &staleTests)
{
    constexpr qsizetype mostDetails = 8;
    QHash<QString, Tally> tallies;
    QHash<QString, QStringList> details;
    for (const RuleResult &verdict : report.results) {
        if (!test.isEmpty() && verdict.test != test)
            continue;
        tallies[verdict.device].add(verdict.status);
        if (verdict.status != Status::Passed && details[verdict.device].size() < mostDetails)
            details[verdict.device] << statusLabel(verdict.status) + ": " + verdict.test;
    }
    GraphMarks marks{.legend = !test.isEmpty() ? test : Tr::tr("All tests, on %1").arg(report.source)};
    if (test.isEmpty() ? !staleTests.isEmpty() : staleTests.contains(test))
        marks.legend = Tr::tr("%1 (may be out of date)").arg(marks.legend);
    for (const auto &[device, tally] : tallies.asKeyValueRange()) {
        const Status worst = *tally.worst();
        const Outcome outcome =
            worst == Status::Waived && tally.count(Status::Passed) > 0 ? Outcome::Passed : outcomeOf(worst);
        GraphMark &mark = marks.nodes[device] =
            GraphMark::ofVerdict(outcome, tally.bad(), QStringList{tally.summary()} + details[device]);
        if (worst == Status::Waived) {
            mark.tone = toneOf(worst);
            mark.label = Tr::tr("%1 waived").arg(tally.count(worst));
        }
    }
    return marks;
}

} // namespace labgate::compliance
