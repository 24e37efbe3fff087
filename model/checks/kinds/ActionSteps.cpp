#include "BuiltInKinds.h"
#include "checks/scenarios/ScenarioRun.h"
#include "core/Tr.h"

namespace labgate {
namespace {

Field describeRun(const YamlNode &written, const Kinds &)
{
    if (written.isMap())
        return Field("run", FieldType::Record)
            .of({Field("include", FieldType::Choice, Tr::tr("Include")).required().among({"all"})});
    return Field("run", FieldType::TestName, Tr::tr("Test"), Tr::tr("It runs once the lab has settled.")).required();
}

Result<> runTest(const YamlNode &values, ScenarioRun &run, ResultNode &result)
{
    result.details["ref"] = json(values.text());
    LABGATE_TRY(run.settle());
    result.children.push_back(runCheck(*run.file().check(values.text()), run.target(), run.motion, run.context()));
    adoptVerdict(result, result.children.back());
    return {};
}

Field describeFault(const YamlNode &, const Kinds &kinds)
{
    auto actions = mapped<std::vector<Field>>(kinds.faults, &FaultKind::field);
    return Field("fault", FieldType::OneOf, Tr::tr("Fault")).required().of(std::move(actions));
}

void validateFault(const YamlNode &values, const Validation &validation)
{
    const YamlEntry &fault = values.entries().front();
    if (const Validator &validate = validation.kinds.fault(fault.key.text())->validate)
        validate(fault.value, validation);
}

Result<> runFault(const YamlNode &values, ScenarioRun &run, ResultNode &result)
{
    const YamlEntry &fault = values.entries().front();
    result.details["action"] = json(fault.key.text());
    run.motion = LabMotion::AfterFault;
    const auto lab = run.lab();
    const auto meta =
        lab ? run.file().kinds->fault(fault.key.text())->apply(fault.value, **lab, run.context()) : lab.error();
    run.brokenOff = !meta && meta.error().kind != ErrorKind::Cancelled;
    LABGATE_TRY(meta);
    result.details["target"] = meta->at("target");
    result.details["meta"] = *meta;
    return {};
}

} // namespace

std::vector<StepKind> actionSteps()
{
    return {{.id = "run", .title = Tr::tr("Run a test"), .isCheck = true, .describe = describeRun, .run = runTest},
            {.id = "fault",
             .title = Tr::tr("Fault"),
             .needsLab = true,
             .describe = describeFault,
             .validate = validateFault,
             .run = runFault}};
}

} // namespace labgate
