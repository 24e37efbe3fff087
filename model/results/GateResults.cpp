#include "GateResults.h"

#include "core/Version.h"
#include "core/secrets/MaskedJson.h"
#include "core/system/Files.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr qsizetype maxStateBytes = 8192;

Json verdictOf(const ResultNode &result)
{
    return result.outcome == Outcome::NotRun ? Json("not_executed") : result.isBad() ? Json("fail") : Json("pass");
}

/// Adds the keys of `more`, merging objects that both have.
JsonObject merged(JsonObject base, const JsonObject &more)
{
    for (const auto &[key, value] : more) {
        Json &slot = base[key];
        slot = slot.is_object() && value.is_object() ? Json(merged(slot.get_object(), value.get_object())) : value;
    }
    return base;
}

/// Drops entries from the end of the longest list until the state fits. Returns whether any went.
bool shorten(JsonObject &state)
{
    const auto length = [](const auto &member) {
        return member.value().is_array() ? member.value().get_array().size() : 0;
    };
    bool shortened = false;
    for (qsizetype excess = compactJson(state).size() - maxStateBytes; excess > 0; shortened = true) {
        const auto longest = std::ranges::max_element(state, {}, length);
        if (length(*longest) == 0)
            break;
        excess -= compactJson(longest->value().get_array().back()).size() + 1;
        longest->value().get_array().pop_back();
    }
    return shortened;
}

JsonObject testRecord(const ResultNode &test)
{
    JsonObject evidence;
    if (!test.evidence.empty()) {
        const Evidence &first = test.evidence.front();
        evidence = {{"cmd", json(first.command)}, {"stdout", json(first.output)}, {"stderr", json(first.errors)},
                    {"returncode", first.status}, {"rc", first.status},           {"truncated", first.truncated}};
    }
    const QString error = test.cause.isEmpty() || test.message.contains(test.cause)
                              ? test.message
                              : test.message + " Cause: " + test.cause + '.';
    JsonObject record = merged({{"name", json(test.name)},
                                {"kind", json(test.kind)},
                                {"from", json(test.node)},
                                {"to", ""},
                                {"expected", "pass"},
                                {"observed", verdictOf(test)},
                                {"verdict", verdictOf(test)},
                                {"duration_ms", test.duration.count()},
                                {"error", json(error)},
                                {"evidence", evidence},
                                {"meta", JsonObject()}},
                               test.details);
    if (Json *state = record.if_contains("observed_state"); state && shorten(state->as_object()))
        record["observed_state_truncated"] = true;
    return record;
}

JsonObject scenarioRecord(const ResultNode &scenario, JsonArray &events)
{
    JsonArray steps;
    for (const ResultNode &step : scenario.children) {
        const JsonObject common{{"step", steps.size() + 1},
                                {"verdict", verdictOf(step)},
                                {"duration_ms", step.duration.count()},
                                {"error", json(step.message)}};
        steps.push_back(
            merged(merged(common, {{"type", json(step.kind)}, {"summary", json(step.name)}}), step.details));
        const JsonObject place{{"scenario_id", json(scenario.name)}, {"step", steps.size()}};
        for (const ResultNode &test : step.children)
            events.push_back(merged(merged(testRecord(test), place), {{"type", "scenario_test_run"}}));
        if (const Json *action = step.details.if_contains("action")) {
            const JsonObject meta{{"action", *action}, {"target", json(JsonView(steps.back())["target"].text())}};
            events.push_back(merged(merged(common, place), {{"type", "scenario_fault"}, {"meta", meta}}));
        }
    }
    return merged({{"id", json(scenario.name)},
                   {"verdict", verdictOf(scenario)},
                   {"duration_ms", scenario.duration.count()},
                   {"steps", steps}},
                  scenario.details);
}

void removeEverywhere(Json &value, std::initializer_list<const char *> keys)
{
    if (JsonObject *object = value.if_object()) {
        for (const char *key : keys)
            object->erase(key);
        for (auto &member : *object)
            removeEverywhere(member.value(), keys);
    } else if (JsonArray *array = value.if_array()) {
        for (Json &item : *array)
            removeEverywhere(item, keys);
    }
}

} // namespace

QString resultsChecksum(Json results)
{
    removeEverywhere(results, {"duration_ms", "started_at", "finished_at", "resolved_topology_mtime",
                               "resolved_topology_path", "tamper_check"});
    if (JsonObject *top = results.if_object()) {
        top->erase("timing");
        for (const char *key : {"blast_radius", "authority"}) {
            if (Json *part = top->if_contains(key))
                removeEverywhere(*part, {"path"});
        }
    }
    return sha256(canonicalJson(results));
}

Json gateResults(const ResultNode &run, const QDateTime &started, int exitCode, const JsonObject &extra)
{
    JsonArray tests;
    JsonArray scenarios;
    JsonArray events;
    for (const ResultNode &child : run.children) {
        if (child.role == ResultRole::Scenario)
            scenarios.push_back(scenarioRecord(child, events));
        else
            tests.push_back(testRecord(child));
    }
    const Json verdict = run.outcome == Outcome::Passed ? Json("pass") : Json("fail");
    const double start = double(started.toMSecsSinceEpoch()) / 1000;
    const double finish = double(started.toMSecsSinceEpoch() + run.duration.count()) / 1000;
    const JsonObject named{{"name", json(run.name)}};
    JsonObject results{
        {"results_schema", "results.v1"},
        {"results_schema_version", "1.0.0"},
        {"schema_version", "1"},
        // "tool" names the format, which readers check; "generator" says who wrote the file.
        {"tool", "cassian-gate"},
        {"generator", "labgate"},
        {"command", "test"},
        {"release_version", json(version())},
        {"lab", json(run.name)},
        {"lab_obj", named},
        {"topology", named},
        {"result", verdict},
        {"overall", JsonObject{{"expected", "pass"},
                               {"observed", verdict},
                               {"verdict", verdict},
                               {"exit_code", exitCode},
                               {"phase", "collect"}}},
        {"hard_failure",
         JsonObject{{"occurred", !run.kind.isEmpty()}, {"phase", json(run.kind)}, {"error", json(run.message)}}},
        {"summary", JsonObject{{"total", run.children.size()},
                               {"passed", run.count(Outcome::Passed)},
                               {"failed", run.count(Outcome::Failed) + run.count(Outcome::Error)},
                               {"not_executed", run.count(Outcome::NotRun)},
                               {"started_at", start},
                               {"finished_at", finish},
                               {"duration_ms", run.duration.count()},
                               {"resolved_topology_path", json("labs/clab-" + run.name + "/topology.resolved.yaml")},
                               {"resolved_topology_mtime", finish}}},
        {"timing", JsonObject{{"duration_ms", 0}}}};
    results["tests"] = std::move(tests);
    results["scenarios"] = std::move(scenarios);
    results["events"] = std::move(events);
    results = maskedResult(merged(merged(std::move(results), run.details), extra)).as_object();
    const QString checksum = resultsChecksum(results);
    results["tamper_check"] = JsonObject{
        {"algo", "sha256"}, {"domain", "canonical-filtered"}, {"state", "verified"}, {"digest", json(checksum)}};
    return results;
}

} // namespace labgate
