
#include "Run.h"
#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/TestRun.h"
#include "lab/Lab.h"

namespace labgate::compliance {
namespace {

constexpr QStringView prefix = u"compliance:";

/// A lab's nodes, and the real devices beside them.
Fleet fleetOf(const PlanNetwork &network)
{
    Fleet fleet = network.lab() ? compliance::fleetOf(network.lab()->topology()) : Fleet();
    Fleet real = network.testbed() ? compliance::fleetOf(network.testbed()->testbed()) : Fleet();
    for (Member &device : real.devices) {
        if (network.isReal(device.name))
            fleet.devices.push_back(std::move(device));
    }
    fleet.sort();
    return fleet;
}

/// It has nothing to learn, so it tests in both modes.
class ComplianceJob : public Job
{
public:
    ComplianceJob(Rules rules, QString name) : m_rules(std::move(rules)), m_name(std::move(name)) {}

    Archetype archetype() const override { return Archetype::Static; }
    bool learns() const override { return false; }

    Result<> run(TestRun &test) const override
    {
        const auto report = LABGATE_GET(reportOn(test));
        if (report.isCancelled)
            return cancelled();
        if (report.results.empty())
            return Error{Tr::tr("The compliance test '%1' is disabled or selects none of the targets.").arg(m_name)};
        constexpr std::array statuses{Status::Passed, Status::Passed, Status::Failed, Status::Error, Status::Error};
        for (const RuleResult &verdict : report.results) {
            const QString words = verdict.status == Status::Passed   ? Tr::tr("'%1' holds.").arg(m_name)
                                  : verdict.status == Status::Waived ? verdict.waiver
                                                                     : verdict.message;
            test.check(statuses[size_t(verdict.status)], verdict.device,
                       "COMPLIANCE_" + statusKey(verdict.status).toUpper(), verdict.place() + ": " + words);
            if (!verdict.steps.empty())
                test.edit([&](PlanTestResult &result) {
                    result.sections.push_back({verdict.place(), verdict.explanation()});
                });
        }
        for (const auto &[device, tally] : report.tallyBy("device").asKeyValueRange()) {
            if (tally.total() == 0)
                test.check(Status::Info, device, {}, Tr::tr("The test's selectors leave out %1.").arg(device));
        }
        return {};
    }

private:
    Result<Report> reportOn(TestRun &test) const
    {
        const RunContext context = test.context().silent();
        const Scope scope{.tests = {m_name}, .devices = test.targets()};
        Fleet fleet = fleetOf(test.network());
        const auto names = LABGATE_GET(prepareFor(m_rules, fleet, scope));
        test.network().prepare(names, context);
        const auto read = [&](const QString &device, const QString &command) -> Result<Reply> {
            const auto answer = LABGATE_GET(test.read(device, command));
            return answer.reply;
        };
        LABGATE_TRY(poll(m_rules, fleet, names, read, context));
        return judge(m_rules, fleet, {scope}, context);
    }

    Rules m_rules;
    QString m_name;
};

} // namespace

JobSource complianceJobs()
{
    return [](const QString &reference, const QString &project) -> Result<std::shared_ptr<const Job>> {
        if (!reference.startsWith(prefix, Qt::CaseInsensitive))
            return {};
        auto rules = LABGATE_GET(loadRules(project));
        const QString name = reference.mid(prefix.size()).trimmed();
        LABGATE_TRY(assign(rules, {}, {.tests = {name}}));
        return std::shared_ptr<const Job>(std::make_shared<ComplianceJob>(std::move(rules), name));
    };
}

} // namespace labgate::compliance
