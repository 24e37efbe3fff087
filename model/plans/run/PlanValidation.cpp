#include "PlanRun.h"
#include "Previewer.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "device/testbed/Testbed.h"
#include "evaluate/Evaluator.h"
#include "jobs/DataJob.h"
#include "jobs/parameters/Parameters.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/results/RunFolder.h"

#include <QSet>

#include <set>

namespace labgate {
namespace {

class Validation
{
public:
    Validation(const Plan &plan, const PlanValidationRequest &request, std::stop_token stop)
        : m_request(request), m_stop(std::move(stop)), m_plan(plan), m_store(request.project, request.parametersFolder),
          m_jobs(request.project, request.jobSources)
    {
    }

    JsonObject run()
    {
        for (const QString &message : m_plan.messages(Severity::Error))
            add(Severity::Error, "load_error", message);
        for (const QString &message : m_plan.messages(Severity::Warning))
            add(Severity::Warning, "unknown_key", message);
        const std::vector<PlanDevice> inventory = readInventory();
        if (m_errors.empty()) {
            if (const auto scheduled = schedule(m_plan, inventory, m_request.filters))
                checkSchedule(*scheduled);
            else
                add(Severity::Error, "validation_error", scheduled.error().message);
        }
        return {
            {"version", runFormatVersion}, {"valid", m_errors.empty()},
            {"phase_order", m_order},      {"required_brokers", json(QStringList(m_brokers.begin(), m_brokers.end()))},
            {"test_cases", m_tests},       {"warnings", m_warnings},
            {"errors", m_errors}};
    }

private:
    void add(Severity severity, const QString &code, const QString &message)
    {
        if ((code == u"unknown_key" && !m_request.warnsOfUnknownKeys) || !m_said.insert(message).second)
            return;
        const QString shown = maskSecrets(message);
        const bool isError = severity == Severity::Error;
        (isError ? m_errors : m_warnings).push_back(JsonObject{{"code", json(code)}, {"message", json(shown)}});
        m_request.report(severity, shown);
    }

    void add(Severity severity, const QString &code, const PlanItem &item, const QString &message)
    {
        add(severity, code, Diagnostic{severity, item.span, item.id + ": " + message}.format(item.file));
    }

    std::vector<PlanDevice> readInventory()
    {
        if (!m_request.labNodes)
            add(Severity::Error, "load_error", m_request.labNodes.error().message);
        std::vector<PlanDevice> inventory = m_request.labNodes ? *m_request.labNodes : std::vector<PlanDevice>();
        if (m_request.testbed.isEmpty())
            return inventory;
        const auto testbed = loadTestbed(m_request.testbed);
        if (!testbed) {
            add(Severity::Error, "load_error", testbed.error().message);
            return inventory;
        }
        for (const Diagnostic &problem : testbed->problems.sorted())
            add(Severity::Warning, "unknown_key", problem.format(testbed->path));
        const auto nodes = mapped<QSet<QString>>(inventory, &PlanDevice::name);
        std::ranges::copy_if(planDevices(*testbed), std::back_inserter(inventory),
                             [&](const PlanDevice &device) { return !nodes.contains(device.name); });
        return inventory;
    }

    void checkSchedule(const Schedule &scheduled)
    {
        for (const ScheduledScenario &scenario : scheduled.scenarios) {
            for (const ScheduledPhase &phase : scenario.phases) {
                m_order.push_back(
                    JsonObject{{"scenario", json(scenario.scenario->id)}, {"phase", json(phase.phase->id)}});
                m_twins.clear();
                for (const ScheduledGroup &group : phase.groups) {
                    for (const ScheduledTest &test : group.tests) {
                        checkTest(test, phase);
                        m_tests.push_back(JsonObject{{"scenario", json(scenario.scenario->id)},
                                                     {"phase", json(phase.phase->id)},
                                                     {"group", json(group.group->id)},
                                                     {"test_id", json(test.test->id)},
                                                     {"target_devices", json(test.devices)}});
                    }
                }
            }
        }
        for (const PlanGroup &group : m_plan.groups) {
            for (const QString &id : group.excludeTests) {
                if (!m_plan.test(id))
                    add(Severity::Warning, "unknown_test", group,
                        Tr::tr("It excludes '%1', which is no test.").arg(id));
            }
        }
    }

    void checkTest(const ScheduledTest &scheduled, const ScheduledPhase &phase)
    {
        const PlanTest &test = *scheduled.test;
        if (scheduled.isMistargeted())
            add(Severity::Error, "validation_error", test, scheduled.message);
        else if (scheduled.problem != ScheduledTest::Problem::None)
            add(Severity::Warning, "no_matching_targets", test, scheduled.message);
        const auto &loaded = m_jobs.load(test.job);
        if (!loaded) {
            add(Severity::Error, "planning_error", test, loaded.error().message);
            return;
        }
        const Job &job = *loaded->job;
        if (job.archetype() == Archetype::Change) {
            for (const QString &reason : objectionsTo(phase, scheduled, {}))
                add(Severity::Warning, "change_refused", test, Tr::tr("A run will refuse this change. %1").arg(reason));
        }
        if (!job.data()) {
            m_brokers.insert("ssh");
            return;
        }
        if (m_checkedJobs.insert(&job).second)
            checkJob(*job.data());
        if (!m_parameters.contains(test.id))
            m_parameters.insert(test.id, checkParameters(test, *job.data()));
        // Changes and gates differ by what a person will put into their files.
        const QByteArray parameters = m_parameters.value(test.id);
        if (scheduled.devices.isEmpty() || job.archetype() == Archetype::Change ||
            (parameters.isEmpty() && job.archetype() == Archetype::Gate))
            return;
        const QString &twin = m_twins.try_emplace({&job, parameters, scheduled.devices}, test.id).first->second;
        if (twin != test.id) {
            add(Severity::Warning, "redundant_test_case", test,
                Tr::tr("It has the job, devices and parameters of '%1', and so always the same result.").arg(twin));
        }
    }

    void checkJob(DataJob job)
    {
        for (const Reading &reading : job.readings)
            m_brokers.insert(reading.command.startsWith('/') ? QString("http") : QString("ssh"));
        for (const StepTemplate &step : job.apply) {
            if (step.kind != StepTemplate::Kind::Wait)
                m_brokers.insert(step.kind == StepTemplate::Kind::Http ? QString("http") : QString("ssh"));
        }
        // The catalogue's own tests have compiled its programs.
        if (!job.path.startsWith(':'))
            checkPrograms(job, m_evaluator, m_stop);
        for (const Diagnostic &problem : job.problems.sorted())
            add(problem.severity, "planning_error", problem.format(job.path));
    }

    /// Returns the parameters in a form that can be compared; empty if there are none.
    QByteArray checkParameters(const PlanTest &test, const DataJob &job)
    {
        if (!m_store.exists(test.id))
            return {};
        const auto parameters = m_store.load(test.id);
        const auto knobs = parameters ? job.knobsFrom(*parameters) : parameters.error();
        if (knobs)
            return canonicalJson(*parameters);
        add(Severity::Error, "parameters_error", test, knobs.error().message);
        return test.id.toUtf8();
    }

    const PlanValidationRequest &m_request;
    const std::stop_token m_stop;
    const Plan &m_plan;
    const ParameterStore m_store;
    JobLibrary m_jobs;
    Evaluator m_evaluator;
    std::set<const Job *> m_checkedJobs;
    QHash<QString, QByteArray> m_parameters;
    /// In the present phase, the first test with each job, parameters and devices.
    std::map<std::tuple<const Job *, QByteArray, QStringList>, QString> m_twins;
    std::set<QString> m_said;
    std::set<QString> m_brokers;
    JsonArray m_order;
    JsonArray m_tests;
    JsonArray m_warnings;
    JsonArray m_errors;
};

} // namespace

JsonObject validateRun(const Plan &plan, const PlanValidationRequest &request, const std::stop_token &stop)
{
    return Validation(plan, request, stop).run();
}

} // namespace labgate
