#include "Common.h"
#include "checks/scenarios/ScenarioRun.h"
#include "lab/LabClock.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr double day = 86400;

enum class Until {
    True,      ///< Passes when the condition first holds.
    False,     ///< Passes when it first does not.
    NeverTrue, ///< Passes only if it does not hold during the whole time.
};

Field timeoutField()
{
    return Field("timeout", FieldType::Integer, Tr::tr("Time-out (s)")).within(1, day);
}

/// A check kind's fields as a wait spells them.
std::vector<Field> conditionFields(const CheckKind &kind)
{
    std::vector<Field> fields = kind.fields;
    for (Field &field : fields) {
        field.isDeferred = false;
        if (field.key == u"count")
            field.defaultValue = 1;
        else if (field.key == u"listener")
            field.defaultValue = nullptr;
        else if (field.key == u"per_attempt_timeout_s")
            field.defaultValue = 1;
    }
    if (kind.id == u"route_prefix") {
        // Here `from` is required, but `src` may name another node as the one to read.
        fields.front() = Field("from", FieldType::Node, Tr::tr("Node")).required().alias({"node"});
        fields.push_back(Field("src", FieldType::Node).alias({"on"}).ignored());
    } else if (fields.front().aliases.contains("from")) {
        fields.front() = nodeField("from", fields.front().choices);
    }
    if (!findField(fields, "per_attempt_timeout_s"))
        fields.push_back(Field("per_attempt_timeout_s", FieldType::Number).within(0.01, 600).ignored());
    return fields;
}

Field describeWait(const QString &key, const YamlNode &written, const Kinds &kinds, const std::vector<Field> &own)
{
    QStringList types = mapped(kinds.checks, &CheckKind::id);
    const CheckKind *kind = kinds.check(written.anyCase("type").text().trimmed().toLower());
    const std::vector<Field> type{Field("type", FieldType::Choice, Tr::tr("Condition")).required().among(types)};
    if (kind)
        return Field(key, FieldType::Record).of(type + conditionFields(*kind) + own);
    // Without a type, a key is wrong only if no type has it.
    std::vector<Field> fields = type + own;
    for (const CheckKind &other : kinds.checks) {
        for (const Field &field : other.fields) {
            for (const QString &name : field.aliases + QStringList{field.key}) {
                if (!findField(fields, name))
                    fields.push_back(Field(name, FieldType::Any).ignored());
            }
        }
    }
    return Field(key, FieldType::Record).of(std::move(fields));
}

Check conditionOf(const YamlNode &values, const Kinds &kinds, bool expectsPass)
{
    const CheckKind *kind = kinds.check(values["type"].text());
    YamlNode fields = values.with("expect", YamlNode::fromJson(expectsPass ? Json("pass") : Json("fail")));
    if (const QString &nodeKey = kind->fields.front().key; values["from"].exists() && !values[nodeKey].exists())
        fields = fields.with(nodeKey, values["from"]);
    // Without a listener no connection could open, whatever the network lets through.
    if (findField(kind->fields, "listener") && !values["listener"].exists())
        fields = fields.with("listener", YamlNode::fromJson(Json(!expectsPass)));
    return {.name = kind->id, .kind = kind, .values = fields};
}

void validateCondition(const YamlNode &values, const Validation &validation)
{
    if (const Check check = conditionOf(values, validation.kinds, true); check.kind->validate)
        check.kind->validate(check.values, validation);
}

struct Watch {
    ResultNode last;
    int attempts = 0;
    std::optional<Milliseconds> decidedAfter;
};

/// Looks until `decides` says so or the time is over.
Result<Watch> watch(const Check &check, ScenarioRun &run, Milliseconds timeout, Milliseconds interval,
                    const std::function<bool(const ResultNode &)> &decides)
{
    const LabClock &clock = run.target().clock();
    Watch watched;
    for (const auto start = clock.now();;) {
        const auto attemptStart = clock.now();
        watched.last = observeOnce(check, run.target(), run.context(), start + timeout);
        ++watched.attempts;
        if (watched.last.outcome == Outcome::NotRun)
            return cancelled();
        if (decides(watched.last))
            watched.decidedAfter = clock.since(start);
        if (watched.decidedAfter || clock.since(start) >= timeout)
            return watched;
        LABGATE_TRY(clock.pause(std::min(interval - clock.since(attemptStart), timeout - clock.since(start)),
                                run.context().stop));
    }
}

Result<> runWait(const YamlNode &values, ScenarioRun &run, ResultNode &result, Until until)
{
    const Check check = conditionOf(values, *run.file().kinds, until == Until::True);
    const Milliseconds timeout = fromSeconds(values["timeout"].number());
    const auto watched =
        watch(check, run, timeout, fromSeconds(values["interval_s"].number()), [until](const ResultNode &look) {
            // A look that failed to observe cannot vouch for "never".
            return until == Until::NeverTrue ? look.isBad() : look.outcome == Outcome::Passed;
        });
    LABGATE_TRY(watched);
    adoptVerdict(result, watched->last);
    if (result.isBad() && until != Until::NeverTrue)
        result.message = Tr::tr("After %1: %2").arg(formatDuration(timeout), result.message);
    const JsonObject &record = watched->last.details;
    const Json decided = watched->decidedAfter ? Json(watched->decidedAfter->count()) : Json();
    result.details = {{"wait_type", json(check.kind->id)},
                      {"expected", record.at("expected")},
                      {"observed", record.at("observed")},
                      {"attempts", watched->attempts},
                      {"timeout_s", values["timeout"].toJson()},
                      {"interval_s", values["interval_s"].toJson()},
                      {"succeeded", !result.isBad()},
                      {"time_to_success_ms", until == Until::NeverTrue ? Json() : decided},
                      {"time_to_first_success_ms", until == Until::False ? Json() : decided},
                      {"meta", record.at("meta")},
                      {"wait_for", values.toJson()}};
    return {};
}

Result<Observation> observeAllSessions(const YamlNode &values, Observer &observer)
{
    const auto peers = LABGATE_GET(observer.bgpPeers(values["node"].text()));
    QStringList down;
    for (const state::BgpPeer &peer : peers) {
        const auto state = LABGATE_GET(observer.bgpState(values["node"].text(), peer));
        if (state != u"Established")
            down << peer.neighbor + ' ' + state;
        else if (peer.lacksPolicy)
            down << peer.neighbor + " (Policy)";
    }
    down.removeDuplicates();
    return Observation{!peers.empty() && down.isEmpty(), Tr::tr("every BGP session is Established"),
                       peers.empty()    ? Tr::tr("no neighbour")
                       : down.isEmpty() ? Tr::tr("all are")
                                        : down.join(", ")};
}

Result<> runWaitForBgp(const YamlNode &values, ScenarioRun &run, ResultNode &result)
{
    const CheckKind kind{.id = "wait_for_bgp", .fields = {routerField()}, .observe = observeAllSessions};
    result.details["node"] = json(values["node"].text());
    const auto watched =
        watch({.kind = &kind, .values = values}, run, fromSeconds(values["timeout"].number()), Milliseconds(250),
              [](const ResultNode &look) { return look.outcome == Outcome::Passed; });
    LABGATE_TRY(watched);
    adoptVerdict(result, watched->last);
    return {};
}

auto always(const Field &field)
{
    return [field](const YamlNode &, const Kinds &) { return field; };
}

} // namespace

std::vector<StepKind> waitSteps()
{
    const Field interval = Field("interval_s", FieldType::Number, Tr::tr("Look every (s)")).within(0.001, day);
    const std::vector<Field> waitFor{Field("expect", FieldType::Choice, Tr::tr("Expect"),
                                           Tr::tr("With 'fail', it must not hold once during the whole time."))
                                         .required()
                                         .among({"pass", "fail"}),
                                     timeoutField().required(), Field(interval).required()};
    const std::vector<Field> untilFalse{timeoutField().required(), Field(interval).byDefault(0.2)};
    return {
        {.id = "wait_for",
         .title = Tr::tr("Wait for a condition"),
         .isCheck = true,
         .describe = [waitFor](const YamlNode &written,
                               const Kinds &kinds) { return describeWait("wait_for", written, kinds, waitFor); },
         .validate = validateCondition,
         .run =
             [](const YamlNode &values, ScenarioRun &run, ResultNode &result) {
                 return runWait(values, run, result,
                                values["expect"].text() == u"pass" ? Until::True : Until::NeverTrue);
             }},
        {.id = "wait_until_false",
         .title = Tr::tr("Wait until a condition is false"),
         .isCheck = true,
         .describe =
             [untilFalse](const YamlNode &written, const Kinds &kinds) {
                 return describeWait("wait_until_false", written, kinds, untilFalse);
             },
         .validate = validateCondition,
         .run = [](const YamlNode &values, ScenarioRun &run,
                   ResultNode &result) { return runWait(values, run, result, Until::False); }},
        {.id = "wait_for_bgp",
         .title = Tr::tr("Wait for BGP"),
         .isCheck = true,
         .describe = always(Field("wait_for_bgp", FieldType::Record)
                                .of({Field("node", FieldType::Node, Tr::tr("Node")).required().among({"frr"}),
                                     timeoutField().byDefault(30)})),
         .run = runWaitForBgp},
        {.id = "wait_settled",
         .title = Tr::tr("Wait until the lab has settled"),
         .needsLab = true,
         .describe = always(Field("wait_settled", FieldType::Record).of({timeoutField()})),
         .run =
             [](const YamlNode &values, ScenarioRun &run, ResultNode &) {
                 return run.settle(values["timeout"].exists() ? std::optional(fromSeconds(values["timeout"].number()))
                                                              : std::nullopt);
             }},
        {.id = "wait",
         .title = Tr::tr("Wait"),
         .describe =
             always(Field("wait", FieldType::Record)
                        .of({Field("seconds", FieldType::Integer, Tr::tr("Seconds")).required().within(1, day)})),
         .run =
             [](const YamlNode &values, ScenarioRun &run, ResultNode &result) {
                 result.details["seconds"] = values["seconds"].toJson();
                 return run.target().clock().pauseAsWritten(fromSeconds(values["seconds"].number()),
                                                            run.context().stop);
             }},
    };
}

} // namespace labgate
