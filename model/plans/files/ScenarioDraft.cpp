#include "ScenarioDraft.h"

namespace labgate {

JsonObject ScenarioDraft::sections() const
{
    JsonObject tests;
    JsonObject groups;
    JsonObject written;
    for (const DraftPhase &phase : phases) {
        const QString testId = prefix + phase.id;
        JsonObject test{{"title", json(phase.title)}, {"job", json(phase.job)}};
        if (!phase.devices.isEmpty())
            test["target"] = JsonObject{{"devices", json(phase.devices)}};
        tests[testId.toStdString()] = std::move(test);
        groups[testId.toStdString()] = JsonObject{{"tests", json(QStringList{testId})}};
        JsonObject own{{"name", json(phase.title)}, {"test_case_groups", json(QStringList{testId})}};
        if (&phase != phases.data())
            own["depends_on"] = json(QStringList{std::prev(&phase)->id});
        own.insert(phase.keys.begin(), phase.keys.end());
        written[phase.id.toStdString()] = std::move(own);
    }
    JsonObject scenario;
    if (!name.isEmpty())
        scenario["name"] = json(name);
    scenario["phases"] = std::move(written);
    return {
        {"test_cases", tests}, {"test_case_groups", groups}, {"scenarios", JsonObject{{id.toStdString(), scenario}}}};
}

JsonObject ScenarioDraft::asPlan(const QString &planName, const QString &description) const
{
    JsonObject plan{{"name", json(planName)}};
    if (!description.isEmpty())
        plan["description"] = json(description);
    const JsonObject rest = sections();
    plan.insert(rest.begin(), rest.end());
    return plan;
}

} // namespace labgate
