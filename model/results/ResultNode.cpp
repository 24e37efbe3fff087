#include "ResultNode.h"

#include "core/Tr.h"

#include <QRegularExpression>
#include <algorithm>

namespace labgate {
namespace {

const QStringList roleKeys{"run", "test", "scenario", "step"};

} // namespace

Status ResultNode::status() const
{
    const Json *key = details.if_contains("status");
    const auto named = key ? statusFromKey(JsonView(*key).text()) : std::nullopt;
    return named && outcomeOf(*named) == outcome ? *named : *statusFromKey(outcomeKey(outcome));
}

QString ResultNode::title() const
{
    const Json *place = details.if_contains("place");
    return place ? JsonView(*place).text() + " / " + name : name;
}

Tally ResultNode::tally() const
{
    Tally all;
    for (const ResultNode &child : children)
        all.add(child.status());
    return all;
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
    JsonObject stored{{"role", json(roleKeys[int(result.role)])},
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
    stored["children"] = mapped<JsonArray>(result.children, resultToJson);
    return stored;
}

ResultNode resultFromJson(JsonView stored)
{
    const qsizetype role = roleKeys.indexOf(stored["role"].text());
    ResultNode result{.role = role < 0 ? ResultRole::Test : ResultRole(role),
                      .name = stored["name"].text(),
                      .kind = stored["kind"].text(),
                      .outcome = outcomeOf(statusFromKey(stored["outcome"].text()).value_or(Status::Error)),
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

QString printable(QString text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x{fffe}\x{ffff}])");
    return text.replace(forbidden, QChar(QChar::ReplacementCharacter));
}

QString explanation(const ResultNode &result, int outputLines)
{
    QStringList lines;
    const auto add = [&](const QString &label, QString text) {
        if (!text.isEmpty())
            lines << (label + ':').leftJustified(9) + ' ' + text.replace('\n', '\n' + QString(10, ' '));
    };
    if (result.outcome == Outcome::Failed && !result.expected.isEmpty()) {
        add(Tr::tr("expected"), result.expected);
        add(Tr::tr("observed"), result.observed);
    } else if (result.role != ResultRole::Scenario) {
        add(Tr::tr("reason"), result.message);
    }
    if (!result.observed.contains(result.cause))
        add(Tr::tr("cause"), result.cause);
    if (!result.evidence.empty()) {
        const Evidence &first = result.evidence.front();
        const QStringList output = (first.output + first.errors).trimmed().split('\n');
        add(Tr::tr("command"), first.node + "$ " + first.command);
        add(Tr::tr("output"),
            output.mid(0, outputLines).join('\n') + (output.size() > outputLines ? QString("\n...") : QString()));
    }
    for (const ResultNode &step : result.children) {
        if (step.role == ResultRole::Step && step.isBad())
            lines << step.name << explanation(step, outputLines);
    }
    return printable(lines.join('\n'));
}

} // namespace labgate
