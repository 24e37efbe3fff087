#include "Recorder.h"

#include "core/Tr.h"
#include "jobs/run/RunState.h"

namespace labgate::python {
namespace {

struct Finding {
    Status status;
    QString family;
    /// With a place for each value.
    QString text;
};

const Finding &findingOf(const QString &kind)
{
    using enum Status;
    static const std::map<QString, Finding> findings{
        {"unsupported", {NotApplicable, "NOT_SUPPORTED_REASON", "%1"}},
        {"lost", {LostApplicability, "NOT_SUPPORTED_REASON", "%1"}},
        {"no_device_left", {Info, {}, Tr::tr("The job concerns none of the test's devices.")}},
        {"vanished", {Failed, "MISSING_CURRENT_STATE", Tr::tr("All that was learned of it is gone.")}},
        {"unrendered", {Info, {}, Tr::tr("%1 is shown as it is written, since rendering it failed: %2")}},
        {"no_baseline", {Failed, "MISSING_LEARNED_BASELINE", Tr::tr("The parameter file does not list it.")}},
        {"no_reading", {Failed, "MISSING_CURRENT_STATE", Tr::tr("It gave no reading.")}},
        {"nothing_to_read", {NotApplicable, {}, Tr::tr("There is nothing to read")}},
        {"first_reading", {NotApplicable, {}, Tr::tr("First reading: there is nothing to compare yet.")}},
        {"series_broken", {Failed, "VALUE_MISMATCH", Tr::tr("%1 went from %2 to %3, which is not allowed.")}},
        {"series_gone", {Failed, "MISSING_OBJECT", Tr::tr("The series %1 has disappeared.")}},
        {"series_hold", {Passed, "VALUES_MATCH", Tr::tr("Every series holds (%1).")}}};
    static const Finding unknown{Error, {}, Tr::tr("The job sent a message that Labgate does not know.")};
    const auto found = findings.find(kind);
    return found == findings.end() ? unknown : found->second;
}

/// In one pass, so that a value may hold "%2".
QString filledIn(const QString &text, const QStringList &values)
{
    switch (values.size()) {
    case 0:
        return text;
    case 1:
        return text.arg(values[0]);
    case 2:
        return text.arg(values[0], values[1]);
    default:
        return text.arg(values[0], values[1], values[2]);
    }
}

/// Whether each device holds collections that map identifiers to records, as a change job's file does by convention.
bool listsRecords(JsonView devices)
{
    const auto allAreObjects = [](JsonView parent, const auto &holds) {
        return parent.isObject() &&
               std::ranges::all_of(parent.members(), [&](const auto &member) { return holds(member.second); });
    };
    const auto isCollection = [&](JsonView records) {
        return allAreObjects(records, std::mem_fn(&JsonView::isObject));
    };
    return allAreObjects(devices, [&](JsonView entry) { return allAreObjects(entry, isCollection); });
}

/// How to merge. Only what is surely a baseline may gain objects once a person has edited it.
Archetype mergedAs(Archetype apparent, JsonView state, bool onlyCompares)
{
    if (!state["devices"].isObject())
        return Archetype::Code;
    if (apparent == Archetype::Change)
        return listsRecords(state["devices"]) ? Archetype::Change : Archetype::Gate;
    // Beside `devices`, a baseline would have only knobs, which never follow the network.
    const bool isPlainBaseline = onlyCompares && state.members().size() == 1;
    return apparent != Archetype::Static || isPlainBaseline ? apparent : Archetype::Code;
}

} // namespace

Recorder::Recorder(TestRun &test, Archetype archetype)
    : m_test(test), m_archetype(archetype), m_targets(test.targets().begin(), test.targets().end())
{
}

void Recorder::check(JsonView message)
{
    static const QRegularExpression firstWord(R"(\A[^\s:,']+)");
    const QString text = message["message"].text();
    const QString device = firstWord.match(text).captured();
    m_test.check({statusFromKey(message["status"].text()).value_or(Status::Error), text,
                  m_targets.contains(device) ? device : QString()});
}

void Recorder::finding(JsonView message)
{
    const Finding &finding = findingOf(message["kind"].text());
    const QString device = message["device"].text();
    QString text = filledIn(finding.text, message["values"].texts());
    if (text.isEmpty())
        text = Tr::tr("The job does not support it");
    m_test.check(finding.status, device, finding.family, text);
    if (message["kind"].text() == u"unsupported")
        m_test.edit([&](PlanTestResult &result) { result.notApplicableDevices.emplace_back(device, text); });
}

void Recorder::section(JsonView message)
{
    static const QHash<QString, QString> headings{{"DESCRIPTION", Tr::tr("Description")},
                                                  {"SETUP", Tr::tr("Setup")},
                                                  {"PROCEDURE", Tr::tr("Procedure")},
                                                  {"PASS_FAIL_CRITERIA", Tr::tr("Pass/Fail Criteria")}};
    m_test.edit([&](PlanTestResult &result) {
        result.sections.push_back(
            {headings.value(message["text"].text(), message["heading"].text()), message["content"].text()});
    });
}

void Recorder::leftOut(JsonView message)
{
    m_test.edit([&](PlanTestResult &result) {
        for (const QString &device : message["devices"].texts())
            result.notApplicableDevices.emplace_back(device, Tr::tr("The job gathered nothing from it"));
    });
}

void Recorder::candidates(JsonView message)
{
    const QString &id = m_test.address().test;
    const auto parameters = m_test.run().store.learned(id) ? Error() : m_test.parameters();
    if (!parameters)
        return;
    bool hadChoice = false;
    for (const auto &[device, entry] : message["devices"].members()) {
        for (const auto &[key, collection] : entry.members()) {
            const JsonView chosen = JsonView(*parameters)["devices"][device][key];
            const auto objects = collection.members();
            if (chosen.items().size() < collection.items().size() ||
                std::ranges::any_of(objects, [&](const auto &object) { return !chosen[object.first].exists(); }))
                return;
            hadChoice |= objects.size() + collection.items().size() > 1;
        }
    }
    if (hadChoice)
        m_test.addDoubt(Tr::tr("The parameters of %1 look as they were learned: every candidate is chosen.").arg(id));
}

Status Recorder::status() const
{
    PlanTestResult sofar;
    m_test.edit([&](const PlanTestResult &result) { sofar.checks = result.checks; });
    sofar.conclude();
    // Nothing is wrong yet. If it stays so, the test is errored for having checked nothing.
    return sofar.cause == PlanCause::None ? sofar.status : Status::Passed;
}

Result<> Recorder::store(Archetype archetype, const Json &state)
{
    if (!state.is_object())
        return Error{Tr::tr("The parameters must be a mapping.")};
    bool hasEnded = false;
    m_test.edit([&](const PlanTestResult &result) { hasEnded = result.cause != PlanCause::None; });
    return hasEnded || m_test.run().options.isDryRun ? Result<>() : m_test.learn(archetype, state);
}

Result<Json> Recorder::learn(JsonView message)
{
    Json state = message["state"].value();
    const JsonView devices = JsonView(state)["devices"];
    const bool hasAny = devices.isObject() ? !devices.value().get_object().empty() : status() != Status::NotApplicable;
    const Archetype archetype = mergedAs(m_archetype, state, message["only_compares"].isTrue());
    // To the merge, null says that a device was looked at and had nothing.
    for (const QString &target : devices.isObject() ? m_test.targets() : QStringList())
        state.at("devices").get_object().emplace(target.toStdString(), nullptr);
    LABGATE_TRY(store(archetype, state));
    if (hasAny)
        m_test.check(Status::Passed, {}, {}, Tr::tr("Learned the parameters."));
    else
        m_test.check(Status::NotApplicable, {}, {}, Tr::tr("There is nothing to learn"));
    return Json(m_test.run().previewedParameters.contains(m_test.address().test));
}

Result<Json> Recorder::save(JsonView message)
{
    LABGATE_TRY(store(Archetype::Code, message["state"].value()));
    return Json();
}

Result<Json> Recorder::observe(JsonView message)
{
    const QString prefix = message["prefix"].text();
    const QString device = message["device"].text();
    auto earlier = m_test.latestObservations(prefix, device);
    if (!earlier)
        return earlier.error().withContext("SERIES_PREFIX");
    for (const JsonView observation : message["observations"].items()) {
        if (observation["record"].isObject())
            LABGATE_TRY(
                m_test.observe(prefix, device, observation["key"].text(), observation["record"].value().get_object()));
    }
    return Json(*std::move(earlier));
}

} // namespace labgate::python
