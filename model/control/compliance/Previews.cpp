#include "Previews.h"

#include "compliance/Run.h"
#include "compliance/rules/Completion.h"
#include "compliance/rules/LineTest.h"
#include "control/Workers.h"
#include "core/secrets/Masking.h"

namespace labgate::compliance {

struct Previews::Sandbox {
    QByteArray version;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Fleet> fleet;
    std::once_flag once;
    std::unique_ptr<Expressions> made;

    /// Packing a large fleet takes time, so it is left to a worker.
    Expressions &expressions()
    {
        std::call_once(once, [this] { made = expressionsOver(*rules, *fleet); });
        return *made;
    }
};

Previews::Previews(RuleProject &project, Auditor &auditor, Workers &workers)
    : m_project(project), m_auditor(auditor), m_workers(workers)
{
    connect(&auditor, &Auditor::fleetChanged, this, [this] {
        ++m_collection;
        m_sandbox.reset();
    });
}

Previews::~Previews()
{
    for (const std::stop_source &stop : m_stops)
        stop.request_stop();
}

QByteArray Previews::stateVersion()
{
    using enum Section;
    const auto rules = m_project.rules();
    JsonArray parts{m_collection};
    for (const Section section : {NameSets, Serializers, Commands, Devices}) {
        for (const Rule &rule : (*rules)[section])
            parts.push_back(JsonArray{rule.values.toJson(), json(rule.text)});
    }
    return compactJson(parts);
}

std::shared_ptr<Previews::Sandbox> Previews::sandbox()
{
    if (const QByteArray version = stateVersion(); !m_sandbox || m_sandbox->version != version) {
        m_sandbox = std::make_shared<Sandbox>();
        m_sandbox->version = version;
        m_sandbox->rules = m_project.rules();
        m_sandbox->fleet = m_auditor.fleet();
    }
    return m_sandbox;
}

template <typename T, typename Work>
void Previews::ask(Question question, const Work &work, const Answer<T> &answer)
{
    std::exchange(m_stops[question], {}).request_stop();
    const std::stop_token stop = m_stops[question].get_token();
    m_workers.start(
        Lane::Reads, [work, stop]() -> T { return work(stop); }, this,
        [answer, stop](const T &result) {
            if (!stop.stop_requested())
                answer(result);
        });
}

void Previews::tryTest(const Rule &test, const QString &device, const QString &pair,
                       const Answer<Result<RuleResult>> &answer)
{
    const auto work = [=, box = sandbox(), rules = m_project.rules(),
                       expression =
                           expressionOf(*m_project.rules(), test)](const std::stop_token &stop) -> Result<RuleResult> {
        const Case one{&test, box->fleet->find(device), pair};
        if (!one.device)
            return Error{tr("There is no device '%1'.").arg(device)};
        if (test.isLineTest()) {
            LineTest lines(test, *rules, *box->fleet);
            return verdictOf(one, lines.evaluate(linesOf(*rules, *one.device, lines.label())));
        }
        auto evaluation = LABGATE_GET(box->expressions().evaluate(expression, device, pair, stop));
        return verdictOf(one, std::move(evaluation));
    };
    ask(Test, work, answer);
}

void Previews::members(const Rule &test, const QString &owner, const QString &device, const QString &pair,
                       const Answer<Result<QStringList>> &answer)
{
    const Expression expression{owner, expressionOf(*m_project.rules(), test).nameSets};
    ask(
        Members,
        [=, box = sandbox()](const std::stop_token &stop) {
            return box->expressions().members(expression, device, pair, stop);
        },
        answer);
}

void Previews::stateTree(const QString &device, const Answer<std::shared_ptr<const Json>> &answer)
{
    const auto work = [=, box = sandbox()](const std::stop_token &stop) {
        JsonObject tree;
        if (const Member *member = box->fleet->find(device)) {
            for (const QString &label : QStringList{"config"} + commandsFor(*box->rules, *member).keys()) {
                const auto value = box->expressions().state(device, label, stop);
                tree[(label == u"config" ? QString("device.config") : "device.state." + label).toStdString()] =
                    value ? maskedTree(*value) : json(maskSecrets(value.error().message));
            }
            for (const auto &[key, expression] :
                 {std::pair(QString("custom_field_data"), "device.cf"),
                  std::pair(QString("config_context"), "device.get_config_context()")}) {
                if (const JsonView facts = JsonView(member->facts)[key]; facts.exists())
                    tree[expression] = maskedTree(facts.value());
            }
        }
        return std::make_shared<const Json>(std::move(tree));
    };
    ask(State, work, answer);
}

void Previews::serialize(const QString &text, const Serializer &serializer, const Answer<Result<Json>> &answer)
{
    const auto work = [=, evaluator = m_evaluator](const std::stop_token &stop) -> Result<Json> {
        const auto value = evaluator->serialize(text, serializer, stop);
        if (!value)
            return Error{maskSecrets(value.error().message)};
        return maskedTree(*value);
    };
    ask(Serializing, work, answer);
}

void Previews::checkPrograms(const Answer<Rules> &answer)
{
    const auto work = [unchecked = m_project.rules()](const std::stop_token &stop) {
        Rules rules = *unchecked;
        // Where there can be no sandbox, a run says so.
        (void)compliance::checkPrograms(rules, stop);
        return rules;
    };
    ask(Checking, work, answer);
}

} // namespace labgate::compliance
