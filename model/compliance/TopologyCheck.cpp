
#include "Run.h"
#include "checks/Observer.h"
#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"

namespace labgate::compliance {
namespace {

constexpr qsizetype namedDevices = 5;

/// Only a warning, since the rules are other files and may change before the run.
void validate(const YamlNode &values, const Validation &validation)
{
    if (validation.topology.folder.isEmpty())
        return;
    const QStringList known = readRules(validation.topology.folder).names(Section::Tests);
    if (const QString name = values["test"].text(); !known.contains(name))
        validation.problems.warn(values["test"].span(),
                                 Tr::tr("There is no compliance test '%1'.").arg(name) + didYouMean(name, known));
}

Result<Report> reportOn(const YamlNode &values, const Observer &observer)
{
    const auto rules = LABGATE_GET(loadRules(observer.topology().folder));
    DeviceSet &devices = observer.target().devices;
    const auto *real = dynamic_cast<const TestbedDevices *>(&devices);
    Fleet fleet = fleetOf(observer.topology());
    if (real)
        fleet = withCables(fleetOf(real->testbed()), fleet);
    const Scope scope{.tests = {values["test"].text()}, .devices = values["node"].texts()};
    const RunContext context = observer.context().silent();
    LABGATE_TRY(collect(rules, fleet, scope, devices, context));
    return judge(rules, fleet, {scope}, context);
}

Result<Observation> observe(const YamlNode &values, Observer &observer)
{
    const auto report = LABGATE_GET(reportOn(values, observer));
    if (report.isCancelled)
        return cancelled();
    const QString name = values["test"].text();
    if (report.results.empty())
        return Error{Tr::tr("The compliance test '%1' is disabled or selects no device here.").arg(name)};
    Observation seen{.expected = Tr::tr("'%1' holds").arg(name), .observed = report.tally().summary()};
    QStringList failing;
    for (const RuleResult &verdict : report.results) {
        if (verdict.status != Status::Passed)
            observer.note(verdict.device, Tr::tr("compliance test %1").arg(name), verdict.explanation());
        if (outcomeOf(verdict.status) == Outcome::Error)
            return Error{verdict.place() + ": " + verdict.message};
        if (verdict.status != Status::Failed)
            continue;
        if (failing.isEmpty())
            seen.cause = verdict.place() + ": " + verdict.message;
        failing << verdict.device;
    }
    seen.holds = failing.isEmpty();
    if (!seen.holds)
        seen.observed = Tr::tr("it fails on %1").arg(someOf(failing, namedDevices));
    seen.meta = {{"compliance_test", json(name)}, {"results", report.results.size()}};
    seen.state = {{"failing_devices", json(failing)}};
    return seen;
}

} // namespace

CheckKind complianceCheck()
{
    return {
        .id = "compliance",
        .isInvariant = false,
        .title = Tr::tr("Compliance test"),
        .help = Tr::tr("Runs a test of the project's compliance/ folder on the devices that it selects."),
        .fields = {Field("node", FieldType::Node, Tr::tr("Only on"), Tr::tr("All that the test selects, if left out.")),
                   Field("test", FieldType::Text, Tr::tr("Compliance test")).required()},
        .unknownKeys = UnknownKeys::Refuse,
        .validate = validate,
        .observe = observe};
}

} // namespace labgate::compliance
