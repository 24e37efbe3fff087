#include "Report.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate::compliance {
namespace {

const QStringList &levelKeys()
{
    static const QStringList keys{"LOW", "MIDDLE", "HIGH"};
    return keys;
}

template <typename Entry>
QHash<QString, Entry> byName(const std::vector<Entry> &entries)
{
    QHash<QString, Entry> named;
    for (const Entry &entry : entries)
        named.insert(entry.name, entry);
    return named;
}

/// Tells why a verdict differs between two runs.
class Causes
{
public:
    Causes(const Report &before, const Report &after)
        : m_testsBefore(byName(before.tests)), m_testsAfter(byName(after.tests)),
          m_devicesBefore(byName(before.devices)), m_devicesAfter(byName(after.devices)),
          m_areFilesSame(before.ruleFiles == after.ruleFiles)
    {
    }

    Trend operator()(const RuleResult &before, const RuleResult &after) const
    {
        using enum Trend;
        if (before.status == after.status)
            return Same;
        if (after.isBad() && !before.isBad())
            return Regressed;
        if (after.status != Status::Passed)
            return Changed;
        const ReportedDevice old = m_devicesBefore.value(after.device);
        const ReportedDevice now = m_devicesAfter.value(after.device);
        const bool hasChecksums = !old.stateChecksum.isEmpty() && !now.stateChecksum.isEmpty();
        if (m_testsBefore.value(after.test).checksum != m_testsAfter.value(after.test).checksum ||
            (hasChecksums && old.readingChecksum != now.readingChecksum))
            return RuleChanged;
        const bool hasDeviceChanged =
            hasChecksums ? old.stateChecksum != now.stateChecksum
                         : m_areFilesSame && old.collected.toSecsSinceEpoch() != now.collected.toSecsSinceEpoch();
        // After an error, nobody knows whether there was anything to fix.
        return hasDeviceChanged && outcomeOf(before.status) != Outcome::Error ? Fixed : Changed;
    }

private:
    QHash<QString, ReportedTest> m_testsBefore;
    QHash<QString, ReportedTest> m_testsAfter;
    QHash<QString, ReportedDevice> m_devicesBefore;
    QHash<QString, ReportedDevice> m_devicesAfter;
    bool m_areFilesSame;
};

} // namespace

QString levelKey(Level level)
{
    return levelKeys()[int(level)];
}

std::optional<Level> levelFromKey(const QString &key)
{
    const qsizetype index = levelKeys().indexOf(key.toUpper());
    return index < 0 ? std::nullopt : std::optional(Level(index));
}

QString levelLabel(Level level)
{
    return level == Level::High ? Tr::tr("High") : level == Level::Middle ? Tr::tr("Middle") : Tr::tr("Low");
}

std::vector<DiffLine> diffLines(const Json &diff)
{
    std::vector<DiffLine> lines;
    const auto shown = [](JsonView value) { return QString::fromUtf8(compactJson(value.value())); };
    for (const auto &[kind, items] : JsonView(diff).members()) {
        const bool isLeft = kind.endsWith(u"_removed");
        const auto addOneSided = [&](const QString &text) {
            lines.push_back({isLeft ? DiffLine::Kind::OnlyLeft : DiffLine::Kind::OnlyRight,
                             (isLeft ? Tr::tr("only on the left: %1") : Tr::tr("only on the right: %1")).arg(text)});
        };
        // Paths start with "root", and a set's member stands in the last brackets.
        for (const JsonView member : items.items()) {
            const QString path = member.text().mid(4);
            addOneSided(path.count('[') == 1 ? path.mid(1).chopped(1) : path);
        }
        for (const auto &[path, value] : items.members()) {
            if (kind.endsWith(u"_added") || isLeft)
                addOneSided(path.mid(4) + (value.isTrue() ? QString() : " = " + shown(value)));
            else
                lines.push_back(
                    {DiffLine::Kind::Changed, Tr::tr("%1 is %2 on the left and %3 on the right")
                                                  .arg(path.size() > 4 ? path.mid(4) : Tr::tr("the value"),
                                                       shown(value["old_value"]), shown(value["new_value"]))});
        }
    }
    return lines;
}

QString RuleResult::place() const
{
    return pair.isEmpty() ? device : Tr::tr("%1 (pair %2)").arg(device, pair);
}

QString RuleResult::explanation() const
{
    const bool repeatsStep = std::ranges::any_of(steps, [&](const ExplanationStep &step) {
        return !step.value.isEmpty() && message.endsWith(step.value) && message.startsWith(step.source);
    });
    Evaluation shown{.message = repeatsStep ? QString() : message};
    for (const ExplanationStep &step : steps) {
        const std::vector<DiffLine> lines = diffLines(step.diff);
        if (lines.empty())
            shown.steps.push_back(step);
        for (const DiffLine &line : lines)
            shown.steps.push_back({step.kind, step.source, line.text});
    }
    const QString text = explanationText(shown).trimmed();
    return waiver.isEmpty() ? text : text + '\n' + waiver;
}

const QStringList &aspectKeys()
{
    static const QStringList keys{"site", "role", "platform", "location", "tenant", "manufacturer", "device_type"};
    return keys;
}

QString aspectLabel(const QString &key)
{
    return QStringList{Tr::tr("Site"),   Tr::tr("Role"),         Tr::tr("Platform"),   Tr::tr("Location"),
                       Tr::tr("Tenant"), Tr::tr("Manufacturer"), Tr::tr("Device type")}
        .value(aspectKeys().indexOf(key));
}

Tally Report::tally() const
{
    Tally all;
    for (const RuleResult &verdict : results)
        all.add(verdict.status);
    return all;
}

QMap<QString, Tally> Report::tallyBy(const QString &key) const
{
    const bool isOfTest = key == u"test" || key == u"severity";
    QHash<QString, QString> groups;
    if (isOfTest) {
        for (const ReportedTest &test : tests)
            groups[test.name] = key == u"test" ? test.name : levelKey(test.severity);
    } else {
        for (const ReportedDevice &device : devices)
            groups[device.name] = key == u"device" ? device.name : device.aspects.value(key);
    }
    QMap<QString, Tally> tallies;
    for (const QString &group : std::as_const(groups))
        tallies.insert(group, {});
    for (const RuleResult &verdict : results)
        tallies[groups.value(isOfTest ? verdict.test : verdict.device)].add(verdict.status);
    return tallies;
}

QStringList Report::untested(const QString &key) const
{
    QStringList names;
    for (const auto &[name, tally] : tallyBy(key).asKeyValueRange()) {
        if (tally.total() == 0)
            names << name;
    }
    return names;
}

Outcome Report::outcome() const
{
    Tally counted;
    for (const RuleResult &verdict : results) {
        if (verdict.severity >= failOn)
            counted.add(verdict.status);
    }
    const Tally all = tally();
    if (counted.count(Status::Failed) > 0)
        return Outcome::Failed;
    if (all.total() == 0 && !isCancelled)
        return Outcome::NotRun;
    const bool hasObserved = all.count(Status::Error) + all.count(Status::Rejected) < all.total();
    const bool hasUnknownDevice = std::ranges::any_of(devices, [](const ReportedDevice &device) {
        return !device.unreachable.isEmpty() && device.aspects.value("platform").isEmpty();
    });
    const bool isComplete = !isCancelled && hasObserved && !hasUnknownDevice && gaps.isEmpty();
    return isComplete && counted.bad() == 0 ? Outcome::Passed : Outcome::Error;
}

QString Report::headline() const
{
    if (isCancelled)
        return Tr::tr("Stopped before the end");
    switch (outcome()) {
    case Outcome::NotRun:
        return Tr::tr("Nothing was tested");
    case Outcome::Failed:
        return Tr::tr("Not compliant");
    case Outcome::Error:
        return Tr::tr("Could not be fully checked");
    case Outcome::Passed:
        break;
    }
    if (tally().bad() > 0)
        return Tr::tr("No finding of severity %1 or above").arg(levelKey(failOn));
    return tally().count(Status::Waived) > 0 ? Tr::tr("Compliant, with waivers") : Tr::tr("Compliant");
}

ResultNode Report::toResultNode() const
{
    constexpr size_t mostDevices = 100;
    ResultNode run{.role = ResultRole::Run,
                   .name = scope.isEmpty() ? source : source + " (" + scope + ')',
                   .outcome = outcome(),
                   .duration = duration};
    if (run.outcome != Outcome::Passed)
        run.message = (QStringList{headline()} + (isCancelled ? notes : gaps)).join('\n');
    QHash<QString, std::vector<ResultNode>> findings;
    for (const RuleResult &one : results) {
        if (one.status != Status::Passed && findings[one.test].size() < mostDevices)
            findings[one.test].push_back({.role = ResultRole::Step,
                                          .name = one.place(),
                                          .outcome = outcomeOf(one.status),
                                          .node = one.device,
                                          .message = one.message});
    }
    for (const auto &[name, counted] : tallyBy("test").asKeyValueRange()) {
        const Status worst = counted.worst().value_or(Status::NotRun);
        run.children.push_back({.name = name,
                                .outcome = outcomeOf(worst),
                                .observed = counted.summary(),
                                .details = {{"status", json(statusKey(worst))}},
                                .children = findings.take(name)});
    }
    return run;
}

QString transitionOf(const ChangedResult &changed)
{
    const auto side = [](const RuleResult *one) {
        // Not statusLabel() in lower case, since other languages keep some capitals.
        const QStringList words{Tr::tr("passed"), Tr::tr("waived"), Tr::tr("failed"), Tr::tr("error"),
                                Tr::tr("rejected")};
        return one ? words[int(one->status)] : Tr::tr("not tested");
    };
    return side(changed.before) + " → " + side(changed.after);
}

std::vector<ChangedResult> compareReports(const Report &before, const Report &after)
{
    auto differences = compareResults(before.results, after.results, &RuleResult::key, Causes(before, after));
    // What a narrowed run left out on purpose has not gone.
    std::erase_if(differences, [&](const ChangedResult &one) {
        return one.trend == Trend::Same || (!one.after && !after.scope.isEmpty());
    });
    return differences;
}

std::vector<std::pair<ChangedResult, QStringList>> groupDifferences(const std::vector<ChangedResult> &differences)
{
    std::vector<std::pair<ChangedResult, QStringList>> groups;
    QHash<QString, size_t> positions;
    for (const ChangedResult &difference : differences) {
        const QString key = difference.latest().test + '\n' + transitionOf(difference) + trendLabel(difference.trend);
        if (!positions.contains(key)) {
            positions[key] = groups.size();
            groups.push_back({difference, {}});
        }
        groups[positions[key]].second << difference.latest().place();
    }
    return groups;
}

} // namespace labgate::compliance
