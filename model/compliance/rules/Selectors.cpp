#include "Selectors.h"

#include "core/Regex.h"
#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace labgate::compliance {
namespace {

/// The outcome of each filter that is set, but for the name's.
std::vector<bool> filterOutcomes(const YamlNode &selector, const Member &device)
{
    static const std::vector<std::pair<QString, QString>> filters{
        {"tag_filter", "tags"},          {"manufacturer_filter", "manufacturer"},
        {"type_filter", "device_type"},  {"role_filter", "role"},
        {"platform_filter", "platform"}, {"location_filter", "location"},
        {"site_filter", "site"},         {"tenant_filter", "tenant"}};
    std::vector<bool> outcomes;
    for (const auto &[key, aspect] : filters) {
        if (const QStringList wanted = selector[key].texts(); !wanted.isEmpty())
            outcomes.push_back(std::ranges::any_of(
                wanted, [&device, &aspect = aspect](const QString &one) { return device.has(aspect, one); }));
    }
    if (const YamlNode &status = selector["status_filter"]; status.exists())
        outcomes.push_back(JsonView(device.facts)["status"].text().toLower() == status.text());
    return outcomes;
}

/// Devices that share a key are candidates for each other.
QStringList pairKeys(const YamlNode &selector, const QRegularExpression &nameFilter, const Member &device)
{
    QStringList keys;
    if (selector["dynamic_pairs"].text() == u"TAG") {
        for (const JsonView tag : JsonView(device.facts)["tags"].items()) {
            if (tag["slug"].text().startsWith(selector["dp_tag_prefix"].text(), Qt::CaseInsensitive))
                keys << tag["slug"].text();
        }
    } else if (const auto match = nameFilter.match(device.name); match.hasCaptured(1)) {
        keys << device.name.left(match.capturedStart(1)) + '\n' + device.name.mid(match.capturedEnd(1));
    }
    return keys;
}

void findPairs(const YamlNode &selector, std::vector<Pick> &picks)
{
    const QRegularExpression nameFilter(selector["name_filter"].text());
    // The first three of a group hold the first two candidates of any of its members.
    QHash<QString, QStringList> groups;
    for (const Pick &pick : picks) {
        for (const QString &key : pairKeys(selector, nameFilter, *pick.device)) {
            if (QStringList &group = groups[key]; group.size() < 3)
                group << pick.device->name;
        }
    }
    for (Pick &pick : picks) {
        QStringList candidates;
        for (const QString &key : pairKeys(selector, nameFilter, *pick.device))
            candidates += groups[key];
        candidates.removeAll(pick.device->name);
        candidates.removeDuplicates();
        candidates.sort();
        pick.pair = candidates.value(0);
        pick.rival = candidates.value(1);
    }
}

Result<> checkScope(const Rules &rules, const Fleet &fleet, const Scope &scope)
{
    QStringList tags;
    for (const Rule &test : rules[Section::Tests])
        tags += test.values["tags"].texts();
    LABGATE_TRY(checkKnown(scope.tests, rules.names(Section::Tests), Tr::tr("There is no compliance test '%1'.")));
    LABGATE_TRY(checkKnown(scope.selectors, rules.names(Section::Selectors), Tr::tr("There is no selector '%1'.")));
    LABGATE_TRY(checkKnown(scope.devices, fleet.names(), Tr::tr("There is no device '%1'.")));
    return checkKnown(scope.tags, tags, Tr::tr("No test has the tag '%1'."));
}

/// The devices without a platform that the selector would pick if they had one of its platforms.
QStringList platformless(const Rule &selector, const Fleet &fleet)
{
    const QStringList platforms = selector.values["platform_filter"].texts();
    Fleet supposed;
    for (const Member &device : fleet.devices) {
        if (!platforms.isEmpty() && device.aspect("platform").isEmpty())
            supposed.devices.emplace_back(device).describe(JsonObject{{"platform", json(platforms.front())}});
    }
    const auto picks = select(selector, supposed);
    return mapped(picks ? *picks : std::vector<Pick>(), [](const Pick &pick) { return pick.device->name; });
}

bool admits(const QStringList &wanted, const QStringList &names)
{
    return wanted.isEmpty() || std::ranges::any_of(names, [&](const QString &name) { return wanted.contains(name); });
}

} // namespace

Result<std::vector<Pick>> select(const Rule &selector, const Fleet &fleet)
{
    const YamlNode &values = selector.values;
    const auto nameFilter = LABGATE_GET(Regex::compile(values["name_filter"].text()));
    const bool needsOne = values["filter_operation"].text() == u"OR";
    std::vector<Pick> picks;
    for (const Member &device : fleet.devices) {
        std::vector<bool> outcomes = filterOutcomes(values, device);
        if (values["name_filter"].exists()) {
            const auto found = LABGATE_GET(nameFilter.find(device.name.toUtf8()));
            outcomes.push_back(found.count > 0);
        }
        const auto held = size_t(std::count(outcomes.begin(), outcomes.end(), true));
        if (held == outcomes.size() || (needsOne && held > 0))
            picks.push_back({&device});
    }
    if (values["dynamic_pairs"].text() != u"NO")
        findPairs(values, picks);
    return picks;
}

QString Scope::label() const
{
    QStringList parts;
    for (const auto &[names, form] :
         {std::pair(tests, Tr::tr("tests %1")), std::pair(tags, Tr::tr("tags %1")),
          std::pair(selectors, Tr::tr("selectors %1")), std::pair(devices, Tr::tr("devices %1"))}) {
        if (!names.isEmpty())
            parts << form.arg(names.join(", "));
    }
    return parts.join("; ");
}

Result<Assignment> assign(const Rules &rules, const Fleet &fleet, const Scope &scope)
{
    LABGATE_TRY(checkScope(rules, fleet, scope));
    const QSet<QString> devices = setOf(scope.devices);
    Assignment assignment;
    QHash<QString, std::vector<Pick>> picked;
    QHash<QString, QStringList> missed;
    for (const Rule &test : rules[Section::Tests]) {
        const QStringList selectors = test.values["selectors"].texts();
        if (!test.values["enabled"].boolean(true) || !admits(scope.tests, {test.name}) ||
            !admits(scope.tags, test.values["tags"].texts()) || !admits(scope.selectors, selectors))
            continue;
        assignment.tests.push_back(&test);
        std::set<std::pair<const Member *, QString>> places;
        QSet<QString> escaped;
        for (const QString &name : selectors) {
            const Rule *selector = rules.find(Section::Selectors, name);
            if (!selector || !admits(scope.selectors, {name}))
                continue;
            if (!picked.contains(name)) {
                const auto picks = select(*selector, fleet);
                if (!picks)
                    return picks.error().withContext(Tr::tr("Selector '%1'").arg(name));
                picked[name] = *picks;
                missed[name] = platformless(*selector, fleet);
            }
            escaped += QSet(missed[name].cbegin(), missed[name].cend());
            for (const Pick &pick : picked[name]) {
                if (!devices.isEmpty() && !devices.contains(pick.device->name))
                    continue;
                places.emplace(pick.device, test.isLineTest() ? QString() : pick.pair);
                if (!pick.rival.isEmpty() && !test.isLineTest())
                    assignment.notes << Tr::tr("Selector '%1' pairs %2 with %3, but %4 fits too.")
                                            .arg(name, pick.device->name, pick.pair, pick.rival);
            }
        }
        for (const auto &[device, pair] : places) {
            assignment.cases.push_back({&test, device, pair});
            escaped.remove(device->name);
        }
        assignment.escaped += escaped;
    }
    assignment.notes.removeDuplicates();
    return assignment;
}

QStringList devicesRead(const Rules &rules, const Fleet &fleet, const Assignment &assignment)
{
    QSet<QString> names;
    QSet<const Rule *> tests;
    for (const Case &one : assignment.cases) {
        names << one.device->name << one.pair;
        tests << one.test;
    }
    // A cable is the only other way to a device, and any number of them may be followed.
    const auto followsCables = [](const Rule *rule) { return rule->text.contains("connected_endpoints"); };
    for (const Rule *test : std::as_const(tests)) {
        if (!test->isLineTest() && (followsCables(test) || std::ranges::any_of(rules.nameSetsOf(*test), followsCables)))
            return fleet.names();
    }
    QStringList ordered = fleet.names();
    ordered.removeIf([&](const QString &name) { return !names.contains(name); });
    return ordered;
}

} // namespace labgate::compliance
