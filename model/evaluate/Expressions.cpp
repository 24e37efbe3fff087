#include "Expressions.h"

#include "ExplanationText.h"
#include "InventoryFile.h"
#include "SandboxProcess.h"

#include "core/Tr.h"
#include "core/json/JsonFile.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Secrets.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

namespace labgate {
namespace {

Json toJson(const std::optional<QString> &pair)
{
    return pair ? json(*pair) : Json();
}

JsonArray toJson(const Expression &expression)
{
    return {json(expression.text), json(expression.nameSets)};
}

Json explainedOutcomes(Explain explain)
{
    if (explain == Explain::Nothing)
        return JsonArray();
    return explain == Explain::Failures ? JsonArray{"fail", "error"} : JsonArray{"pass", "fail", "error"};
}

Result<std::optional<SourceProblem>> problemIn(const Result<Json> &reply)
{
    LABGATE_TRY(reply);
    return reply->is_null() ? std::nullopt : std::optional(readProblem(*reply));
}

struct Batch {
    const std::vector<Expression> &expressions;
    const std::vector<EvaluationCase> &cases;
    Explain explain;
    const std::function<void(size_t, Evaluation)> &done;
};

} // namespace

class Expressions::Session
{
public:
    Session(const std::vector<Subject> &subjects, const std::vector<NameSet> &nameSets, const SandboxLimits &limits)
        : m_inventory(subjects), m_limits(limits)
    {
        for (const NameSet &set : nameSets)
            m_nameSets.push_back(JsonArray{json(set.name), json(set.source), set.global});
    }

    Result<> checkDevice(const QString &name) const
    {
        if (!m_inventory.places().contains(name.toStdString()))
            return badInput(Tr::tr("There is no device named \"%1\".").arg(name));
        return {};
    }

    Result<Json> ask(const char *function, const JsonArray &arguments, const std::stop_token &stop)
    {
        const std::scoped_lock turn(m_mutex);
        LABGATE_TRY(start(stop));
        return valueOf(exchange(function, arguments, stop), m_limits);
    }

    Result<> evaluate(const Batch &batch, const std::vector<size_t> &order, const std::stop_token &stop)
    {
        const std::scoped_lock turn(m_mutex);
        return evaluateAll(batch, order, stop);
    }

private:
    Result<> start(const std::stop_token &stop)
    {
        if (stop.stop_requested())
            return cancelled();
        if (m_process && m_process->isRunning())
            return {};
        const auto inventory = LABGATE_GET(m_inventory.descriptor());
        m_process = LABGATE_GET(SandboxProcess::start(m_limits, inventory, stop));
        const auto loaded =
            valueOf(exchange("load", {m_inventory.places(), m_inventory.serializers(), m_nameSets}, stop), m_limits);
        if (loaded)
            return {};
        m_process.reset();
        return loaded.error();
    }

    Result<JsonObject> exchange(const char *function, const JsonArray &arguments, const std::stop_token &stop)
    {
        m_process->wire().queueJson(JsonObject{{"do", function}, {"with", arguments}});
        return m_process->receive(stop);
    }

    /// If the supervisor itself goes down, a new one takes the rest. If that gets nowhere, each expression is tried
    /// alone, so that only the one at fault ends in errors.
    Result<> evaluateAll(const Batch &batch, std::vector<size_t> pending, const std::stop_token &stop)
    {
        while (!pending.empty()) {
            LABGATE_TRY(start(stop));
            const size_t before = pending.size();
            const auto ending = attempt(batch, pending, stop);
            if (!pending.empty() && stop.stop_requested())
                return cancelled();
            if (pending.size() < before)
                continue;
            std::map<size_t, std::vector<size_t>> byExpression;
            for (const size_t index : pending)
                byExpression[batch.cases[index].expression].push_back(index);
            if (byExpression.size() == 1) {
                for (const size_t index : pending)
                    batch.done(index, {Status::Error, ending ? QString() : ending.error().message});
                break;
            }
            for (const auto &[expression, indexes] : byExpression)
                LABGATE_TRY(evaluateAll(batch, indexes, stop));
            break;
        }
        return {};
    }

    /// Takes the cases that end out of `pending`.
    Result<Json> attempt(const Batch &batch, std::vector<size_t> &pending, const std::stop_token &stop)
    {
        JsonArray expressions;
        JsonArray cases;
        std::map<size_t, size_t> numbers;
        for (const size_t index : pending) {
            const EvaluationCase &entry = batch.cases[index];
            const auto [number, isNew] = numbers.try_emplace(entry.expression, expressions.size());
            if (isNew)
                expressions.push_back(toJson(batch.expressions.at(entry.expression)));
            cases.push_back(JsonArray{index, number->second, json(entry.device), toJson(entry.pair)});
        }
        std::vector<bool> ended(batch.cases.size());
        auto reply =
            exchange("evaluate", {std::move(expressions), std::move(cases), explainedOutcomes(batch.explain)}, stop);
        for (; reply && reply->contains("case"); reply = m_process->receive(stop)) {
            const Json result = *std::move(reply);
            const auto index = result.at("case").to_number<size_t>();
            ended.at(index) = true;
            batch.done(index, readEvaluation(result, secretsOf(result), m_limits));
        }
        std::erase_if(pending, [&ended](size_t index) { return ended[index]; });
        return valueOf(std::move(reply), m_limits);
    }

    SecretWords secretsOf(JsonView result)
    {
        QByteArrayList named;
        for (const QString &secret : result["secrets"].texts())
            named << secret.toUtf8();
        SecretWords all = wordsOf(named);
        for (const QString &device : result["read"].texts()) {
            if (!m_secrets.contains(device))
                m_secrets.insert(device, wordsOf(secretsIn(m_inventory.textOf(device))));
            all = all.isEmpty() ? m_secrets[device] : all.unite(m_secrets[device]);
        }
        return all;
    }

    const InventoryFile m_inventory;
    QHash<QString, SecretWords> m_secrets;
    const SandboxLimits m_limits;
    JsonArray m_nameSets;
    std::mutex m_mutex;
    std::unique_ptr<SandboxProcess> m_process;
};

Result<std::vector<Subject>> readSubjects(const QByteArray &text)
{
    const auto parsed = LABGATE_GET(parseJsonFile(text));
    const Json &devices = parsed;
    if (!devices.is_object())
        return badInput("1:1: " + Tr::tr("Expected a map from device name to device."));
    std::vector<Subject> subjects;
    for (const auto &[name, device] : JsonView(devices).members()) {
        const JsonView state = device["state"];
        if (!device.isObject() || !(state.isObject() || state.value().is_null()))
            return badInput("1:1: " + Tr::tr("The device \"%1\" and its state must be maps.").arg(name));
        Subject &subject = subjects.emplace_back(Subject{name, device.value().get_object()});
        subject.facts.erase("state");
        for (const auto &[label, data] : state.members())
            subject.state.push_back({label, data.value()});
    }
    return subjects;
}

Expressions::Expressions(const std::vector<Subject> &subjects, const std::vector<NameSet> &nameSets,
                         const SandboxLimits &limits)
    : m_session(std::make_unique<Session>(subjects, nameSets, limits))
{
}

Expressions::~Expressions() = default;

Result<std::optional<SourceProblem>> Expressions::check(const Expression &expression, const std::stop_token &stop)
{
    return problemIn(m_session->ask("check", toJson(expression), stop));
}

Result<std::optional<SourceProblem>> Expressions::check(const NameSet &nameSet, const std::stop_token &stop)
{
    return problemIn(m_session->ask("check_name_set", JsonArray(1, json(nameSet.source)), stop));
}

Result<> Expressions::evaluate(const std::vector<Expression> &expressions, const std::vector<EvaluationCase> &cases,
                               Explain explain, const std::function<void(size_t, Evaluation)> &done,
                               const std::stop_token &stop)
{
    QHash<QString, size_t> firstCase;
    std::vector<size_t> rank;
    for (const EvaluationCase &entry : cases) {
        if (!firstCase.contains(entry.device)) {
            LABGATE_TRY(m_session->checkDevice(entry.device));
            firstCase.insert(entry.device, rank.size());
        }
        rank.push_back(firstCase.value(entry.device));
    }
    std::vector<size_t> order(cases.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&rank](size_t index) { return std::pair(rank[index], index); });
    return m_session->evaluate({expressions, cases, explain, done}, order, stop);
}

Result<Evaluation> Expressions::evaluate(const Expression &expression, const QString &device,
                                         const std::optional<QString> &pair, const std::stop_token &stop)
{
    Evaluation only;
    const auto keep = [&only](size_t, Evaluation evaluation) { only = std::move(evaluation); };
    LABGATE_TRY(evaluate({expression}, {{0, device, pair}}, Explain::Everything, keep, stop));
    return only;
}

Result<Json> Expressions::state(const QString &device, const QString &label, const std::stop_token &stop)
{
    LABGATE_TRY(m_session->checkDevice(device));
    const auto item = m_session->ask("state", {json(device), json(label)}, stop);
    if (!item)
        return Error{maskSecrets(item.error().message), item.error().kind};
    return JsonView(*item)["data"].value();
}

Result<QStringList> Expressions::members(const Expression &expression, const QString &device,
                                         const std::optional<QString> &pair, const std::stop_token &stop)
{
    LABGATE_TRY(m_session->checkDevice(device));
    const auto names = LABGATE_GET(m_session->ask(
        "members", {json(expression.text), json(expression.nameSets), json(device), toJson(pair)}, stop));
    return JsonView(names).texts();
}

} // namespace labgate
