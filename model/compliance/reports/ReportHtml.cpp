#include "ReportFiles.h"
#include "core/Tr.h"
#include "core/Version.h"
#include "results/Html.h"

#include <algorithm>

namespace labgate::compliance {
namespace {

using html::Tone;
using Rows = std::vector<std::vector<Html>>;

Html badgeOf(const Tally &tally)
{
    return tally.worst() ? html::badge(*tally.worst()) : html::badge(Tone::Neutral, Tr::tr("Not tested"));
}

Html styled(const QString &style, const QString &text)
{
    return text.isEmpty() ? Html() : Html::element("span", text, {{"class", style}});
}

/// Paper has no scroll bar.
Html wrapped(const QString &text)
{
    return Html::element("pre", text, {{"class", "prose"}});
}

Html timeOf(const QDateTime &time)
{
    return styled("nowrap", time.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'"));
}

Html collectionTimes(const Report &report)
{
    std::vector<QDateTime> times;
    for (const ReportedDevice &device : report.devices) {
        if (device.collected.isValid() && device.unreachable.isEmpty())
            times.push_back(device.collected);
    }
    if (times.empty())
        return {};
    const auto [first, last] = std::ranges::minmax(times);
    return first.secsTo(last) == 0 ? timeOf(first) : timeOf(first) + " – " + timeOf(last);
}

Html scopeOf(const Report &report)
{
    const Tally tally = report.tally();
    return html::facts(
        {{Tr::tr("Devices from"), report.source},
         {Tr::tr("Narrowed to"), report.scope.isEmpty() ? Tr::tr("Not narrowed: every enabled test") : report.scope},
         {Tr::tr("Covered"), Tr::tr("Devices: %1, tests: %2, results: %3, passed: %4")
                                 .arg(report.devices.size())
                                 .arg(report.tests.size())
                                 .arg(tally.total())
                                 .arg(tally.share())},
         {Tr::tr("Devices without a test"), report.untested("device").join(", ")},
         {Tr::tr("Tests without a device"), report.untested("test").join(", ")},
         {Tr::tr("Fails on"), Tr::tr("Severity %1 and above").arg(levelKey(report.failOn))},
         {Tr::tr("State collected"), collectionTimes(report)},
         {Tr::tr("Evaluated"), timeOf(report.started) + Tr::tr(", by Labgate %1").arg(version())}});
}

Html warnings(const Report &report)
{
    Rows unreachable;
    for (const ReportedDevice &device : report.devices) {
        if (!device.unreachable.isEmpty())
            unreachable.push_back({styled("nowrap", device.name), timeOf(device.collected), device.unreachable});
    }
    Html boxes;
    if (!unreachable.empty())
        boxes += html::callout(Tone::Error, Tr::tr("Unreachable devices"),
                               html::table({Tr::tr("Device"), Tr::tr("Tried"), Tr::tr("Cause")}, unreachable));
    if (!report.gaps.isEmpty())
        boxes += html::callout(Tone::Error, Tr::tr("Not tested"), html::list(report.gaps));
    if (!report.notes.isEmpty())
        boxes += html::callout(Tone::Info, Tr::tr("Notes"), html::list(report.notes));
    return boxes;
}

Html changes(const Report &report, const Report &earlier)
{
    const std::vector<ChangedResult> differences = compareReports(earlier, report);
    Rows rows;
    for (const auto &[difference, devices] : groupDifferences(differences)) {
        const Tone tone = difference.after ? html::toneOf(difference.after->status) : Tone::Neutral;
        rows.push_back({html::badge(tone, trendLabel(difference.trend)), difference.latest().test, devices.join(", "),
                        styled("nowrap", transitionOf(difference))});
    }
    return html::section(
        Tr::tr("Since the earlier run"),
        Html::element("p",
                      timeOf(earlier.started) + QString(", %1: %2.").arg(earlier.source, trendSummary(differences))) +
            html::table({Tr::tr("Change"), Tr::tr("Test"), Tr::tr("Devices"), Tr::tr("Status")}, rows));
}

Html breakdown(const Report &report)
{
    Rows rows;
    const auto add = [&](const QString &aspect, const QString &name, const Tally &tally) {
        rows.push_back({html::muted(aspect), name.isEmpty() ? html::muted(Tr::tr("none")) : name, badgeOf(tally),
                        tally.summary(), tally.share()});
    };
    const QMap<QString, Tally> bySeverity = report.tallyBy("severity");
    for (const Level level : {Level::High, Level::Middle, Level::Low})
        add(Tr::tr("Severity"), levelLabel(level), bySeverity.value(levelKey(level)));
    for (const QString &key : aspectKeys().first(3)) {
        const QMap<QString, Tally> tallies = report.tallyBy(key);
        for (auto group = tallies.begin(); tallies.size() > 1 && group != tallies.end(); ++group)
            add(aspectLabel(key), group.key(), group.value());
    }
    return html::table({Tr::tr("By"), Tr::tr("Group"), Tr::tr("Status"), Tr::tr("Results"), Tr::tr("Passed")}, rows);
}

Html testBlock(const ReportedTest &test, const std::vector<const RuleResult *> &verdicts)
{
    Tally tally;
    QStringList passed;
    Rows rows;
    for (const RuleResult *verdict : verdicts) {
        tally.add(verdict->status);
        if (verdict->status == Status::Passed && verdict->steps.empty())
            passed << verdict->place();
        else
            rows.push_back(
                {styled("nowrap", verdict->place()), html::badge(verdict->status), wrapped(verdict->explanation())});
    }
    const Html summary = badgeOf(tally) + Html::element("strong", test.name) +
                         styled("chip", levelLabel(test.severity)) + styled("aside muted", tally.summary());
    return html::details(
        summary,
        Html::element("p", test.description, {{"class", "prose"}}) + wrapped(test.definition) +
            html::table({Tr::tr("Device"), Tr::tr("Status"), Tr::tr("Explanation")}, rows) +
            html::facts({{Tr::tr("Passed on"), passed.join(", ")}, {"SHA-256", html::code(test.checksum)}}),
        true);
}

/// What needs attention comes first, the most severe at the top.
Html testBlocks(const Report &report, bool areFindings)
{
    QHash<QString, std::vector<const RuleResult *>> verdicts;
    for (const RuleResult &verdict : report.results)
        verdicts[verdict.test].push_back(&verdict);
    Html blocks;
    for (const Level level : {Level::High, Level::Middle, Level::Low}) {
        for (const ReportedTest &test : report.tests) {
            if (test.severity == level && std::ranges::any_of(verdicts[test.name], &RuleResult::isBad) == areFindings)
                blocks += testBlock(test, verdicts[test.name]);
        }
    }
    return blocks;
}

Html deviceTable(const Report &report)
{
    const QMap<QString, Tally> tallies = report.tallyBy("device");
    Rows rows;
    for (const ReportedDevice &device : report.devices) {
        const Tally tally = tallies[device.name];
        rows.push_back({styled("nowrap", device.name), badgeOf(tally), tally.summary(), device.aspects["site"],
                        device.aspects["role"], device.aspects["platform"],
                        !device.unreachable.isEmpty() ? html::muted(Tr::tr("unreachable"))
                        : device.collected.isValid()  ? timeOf(device.collected)
                                                      : html::muted(Tr::tr("nothing"))});
    }
    return html::table({Tr::tr("Device"), Tr::tr("Status"), Tr::tr("Results"), aspectLabel("site"), aspectLabel("role"),
                        aspectLabel("platform"), Tr::tr("Collected")},
                       rows);
}

Html waiverTable(const Report &report)
{
    Rows rows;
    for (const ReportedWaiver &waiver : report.waivers) {
        rows.push_back({waiver.test, waiver.devices.join(", "), waiver.reason,
                        styled("nowrap", waiver.until.toString(Qt::ISODate)),
                        report.hasExpired(waiver) ? html::badge(Tone::Bad, Tr::tr("Ended"))
                        : waiver.uses > 0         ? html::badge(Tone::Info, Tr::tr("Applied to %1").arg(waiver.uses))
                                                  : html::badge(Tone::Neutral, Tr::tr("Not applied"))});
    }
    return rows.empty()
               ? Html::element("p", html::muted(Tr::tr("There are none.")))
               : html::table({Tr::tr("Test"), Tr::tr("Devices"), Tr::tr("Reason"), Tr::tr("Last day"), Tr::tr("State")},
                             rows);
}

Html checksumTable(const Report &report)
{
    Rows rows;
    for (const auto &[path, checksum] : report.ruleFiles.asKeyValueRange())
        rows.push_back({path, html::code(checksum)});
    return html::table({Tr::tr("File"), "SHA-256"}, rows);
}

} // namespace

QByteArray reportHtml(const Report &report, const Report *earlier)
{
    std::vector<html::Figure> figures;
    const Tally tally = report.tally();
    for (const Status status : {Status::Passed, Status::Failed, Status::Error, Status::Rejected, Status::Waived})
        figures.push_back({statusLabel(status), tally.count(status), html::toneOf(status)});
    const Html body =
        html::figures(figures) + warnings(report) + html::section(Tr::tr("Scope"), scopeOf(report)) +
        (earlier ? changes(report, *earlier) : Html()) + html::section(Tr::tr("Summary"), breakdown(report)) +
        html::section(Tr::tr("Findings"), testBlocks(report, true)) +
        html::section(Tr::tr("Waivers"), waiverTable(report)) + html::section(Tr::tr("Devices"), deviceTable(report)) +
        html::section(Tr::tr("Tests without findings"), testBlocks(report, false)) +
        html::section(Tr::tr("Rule files"), checksumTable(report));
    return html::page(Tr::tr("Compliance report"), report.project,
                      html::badge(html::toneOf(report.outcome()), report.headline()), body);
}

} // namespace labgate::compliance
