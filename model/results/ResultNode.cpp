#include "ResultNode.h"

#include "core/Tr.h"

#include <algorithm>
#include <array>

namespace labgate {
namespace {

constexpr std::array outcomeKeys{"not_run", "passed", "failed", "error"};
constexpr std::array roleKeys{"run", "test", "scenario", "step"};

template <typename Enum>
Enum fromKey(const auto &keys, const QString &key, Enum fallback)
{
    const auto found =
        std::ranges::find_if(keys, [&](const char *candidate) { return key == QLatin1String(candidate); });
    return found == keys.end() ? fallback : Enum(found - keys.begin());
}

} // namespace

QString outcomeKey(Outcome outcome)
{
    return QString::fromLatin1(outcomeKeys[size_t(outcome)]);
}

QString outcomeLabel(Outcome outcome)
{
    return QStringList{Tr::tr("Not run"), Tr::tr("Passed"), Tr::tr("Failed"), Tr::tr("Error")}.at(int(outcome));
}

int ResultNode::count(Outcome wanted) const
{
    return int(std::ranges::count(children, wanted, &ResultNode::outcome));
}

Outcome ResultNode::outcomeOfChildren() const
{
    for (const Outcome candidate : {Outcome::Failed, Outcome::Error, Outcome::Passed}) {
        if (count(candidate) > 0)
            return candidate;
    }
    return Outcome::NotRun;
}

Json resultToJson(const ResultNode &result)
{
    JsonArray evidence;
    for (const Evidence &item : result.evidence) {
        evidence.push_back(JsonObject{{"node", json(item.node)},
                                      {"command", json(item.command)},
                                      {"output", json(item.output)},
                                      {"errors", json(item.errors)},
                                      {"status", item.status},
                                      {"truncated", item.truncated}});
    }
    JsonArray children;
    for (const ResultNode &child : result.children)
        children.push_back(resultToJson(child));
    JsonObject stored{{"role", roleKeys[size_t(result.role)]},
                      {"name", json(result.name)},
                      {"kind", json(result.kind)},
                      {"outcome", json(outcomeKey(result.outcome))},
                      {"duration_ms", result.duration.count()},
                      {"node", json(result.node)},
                      {"message", json(result.message)},
                      {"expected", json(result.expected)},
                      {"observed", json(result.observed)},
                      {"cause", json(result.cause)},
                      {"line", result.line},
                      {"details", result.details}};
    stored["evidence"] = std::move(evidence);
    stored["children"] = std::move(children);
    return stored;
}

ResultNode resultFromJson(JsonView stored)
{
    ResultNode result{.role = fromKey(roleKeys, stored["role"].text(), ResultRole::Test),
                      .name = stored["name"].text(),
                      .kind = stored["kind"].text(),
                      .outcome = fromKey(outcomeKeys, stored["outcome"].text(), Outcome::Error),
                      .duration = Milliseconds(stored["duration_ms"].integer().value_or(0)),
                      .node = stored["node"].text(),
                      .message = stored["message"].text(),
                      .expected = stored["expected"].text(),
                      .observed = stored["observed"].text(),
                      .cause = stored["cause"].text(),
                      .line = int(stored["line"].integer().value_or(0))};
    if (stored["details"].isObject())
        result.details = stored["details"].value().get_object();
    for (const JsonView item : stored["evidence"].items()) {
        result.evidence.push_back({item["node"].text(), item["command"].text(), item["output"].text(),
                                   item["errors"].text(), int(item["status"].integer().value_or(0)),
                                   item["truncated"].isTrue()});
    }
    for (const JsonView child : stored["children"].items())
        result.children.push_back(resultFromJson(child));
    return result;
}

} // namespace labgate
