#include "Archetypes.h"
#include "core/Tr.h"
#include "core/yaml/YamlNode.h"

namespace labgate {
namespace {

/// Long, so that 64-bit counters stay apart.
std::optional<long double> numberIn(JsonView value)
{
    const YamlNode plain = YamlNode::scalar(value.text(), YamlNode::Style::Plain);
    if (const auto whole = plain.toInteger())
        return *whole;
    return plain.toNumber();
}

Result<bool> holds(const QString &comparison, long double current, long double previous)
{
    const qsizetype which = QStringList{"gte", "gt", "lt", "lte", "any"}.indexOf(comparison.trimmed().toLower());
    if (which < 0)
        return Error{Tr::tr("The operator '%1' is none of gte, gt, lt, lte and any.").arg(comparison)};
    return std::array{current >= previous, current > previous, current < previous, current <= previous, true}.at(which);
}

Result<> observe(const JobWork &work, const QString &device, JsonView readings)
{
    const QString comparison = work.entry(device)["operator"].text();
    LABGATE_TRY(holds(comparison, 0, 0));
    const auto latest = LABGATE_GET(work.test.latestObservations(work.job.series, device));
    const Json earlier = latest;
    int compared = 0;
    int failed = 0;
    for (const auto &[key, reading] : readings.members()) {
        if (reading.value().is_null())
            continue;
        const auto current = numberIn(reading);
        if (!current)
            return Error{Tr::tr("The series %1 is not a number: %2").arg(key, briefly(reading))};
        LABGATE_TRY(work.test.observe(work.job.series, device, key,
                                      {{"value", reading.value()}, {"raw", json(reading.text())}}));
        const JsonView before = JsonView(earlier)[key]["value"];
        const auto previous = numberIn(before);
        compared += previous.has_value();
        if (previous && !*holds(comparison, *current, *previous)) {
            ++failed;
            work.test.check({Status::Failed,
                             Tr::tr("%1: %2 went from %3 to %4, against '%5'.")
                                 .arg(device, key, before.text(), reading.text(), comparison),
                             device, "VALUE_MISMATCH", comparison + ' ' + before.text(), reading.text()});
        }
    }
    for (const auto &[key, record] : JsonView(earlier).members()) {
        if (readings[key].value().is_null() && comparison.compare(u"any", Qt::CaseInsensitive) != 0) {
            ++failed;
            work.test.check(Status::Failed, device, work.family("MISSING_"),
                            Tr::tr("The series %1 has disappeared.").arg(key));
        }
    }
    if (failed > 0)
        return {};
    if (compared > 0)
        work.test.check(Status::Passed, device, "VALUES_MATCH",
                        Tr::tr("Every series holds '%1' (%2).").arg(comparison).arg(compared));
    else
        work.test.check(Status::NotApplicable, device, {}, Tr::tr("First reading: there is nothing to compare yet."));
    return {};
}

bool hasReadings(const Json &objects)
{
    return std::ranges::any_of(objects.get_object(), [](const auto &series) { return !series.value().is_null(); });
}

} // namespace

Result<> runVolatile(const JobWork &work)
{
    if (work.test.mode() == PlanMode::Learning) {
        return work.learn([&](const QString &, const Json &objects) -> Result<Json> {
            return hasReadings(objects) ? Json(JsonObject{{"operator", json(work.job.defaultOperator)}}) : Json();
        });
    }
    work.reportUnknownDevices();
    for (const JobWork::Sample &sample : work.sample(work.test.targets(), CacheUse::Bypass)) {
        const QString &device = sample.device;
        const Json *objects = work.take(sample);
        if (!objects)
            continue;
        const bool isListed = work.entry(device).exists();
        if (!isListed && !hasReadings(*objects)) {
            work.notApplicable(device, {}, Tr::tr("There is nothing to read"));
        } else if (!isListed) {
            work.test.check(Status::Failed, device, "MISSING_LEARNED_BASELINE",
                            Tr::tr("The parameter file has no operator for it."));
        } else if (!hasReadings(*objects)) {
            work.test.check(Status::Failed, device, "MISSING_CURRENT_STATE", Tr::tr("It gave no reading."));
        } else if (const auto observed = observe(work, device, *objects); !observed) {
            work.test.check(Status::Error, device, {}, observed.error().message);
        }
    }
    return {};
}

} // namespace labgate
