#include "PlanDraft.h"
#include "core/Tr.h"
#include "plans/files/Schedule.h"

#include <QSet>

#include <algorithm>

namespace labgate {
namespace {

/// What a learning run saw of one test, over all its appearances.
struct Finding {
    QStringList notApplicable;
    QSet<QString> applicable;
    bool mayApply = false;
    /// By group, the targets of the phases in which it applied to no device.
    QHash<QString, std::vector<PlanTarget>> tried;
};

class Pruner
{
public:
    explicit Pruner(const Plan &plan) : m_plan(plan), m_draft(plan) {}

    Result<Amendment> run(const PlanResult &result, bool removesOrphans)
    {
        result.forEachTest([this](const auto &scenario, const auto &phase, const auto &group, const auto &test) {
            note(scenario.id, phase.id, group.id, test);
        });
        spareUntried();
        for (const PlanTest &test : m_plan.tests)
            judge(test);
        for (const PlanGroup &group : m_plan.groups) {
            for (const QString &test : m_groupsInPhases.contains(group.id) ? QStringList() : group.tests)
                m_untouchedListers[test].insert(m_plan.groupIndex[group.id]);
        }
        for (const PlanGroup &group : m_plan.groups)
            dropTests(group);
        LABGATE_TRY(m_draft.apply());
        LABGATE_TRY(dropEmptied());
        LABGATE_TRY(m_draft.apply());
        if (removesOrphans)
            dropOrphans();
        return m_draft.finish(m_amendment);
    }

private:
    void note(const QString &scenarioId, const QString &phaseId, const QString &group, const PlanTestResult &test)
    {
        // Any other status means that the devices were not all asked.
        if (test.status != Status::Passed && test.status != Status::NotApplicable)
            return;
        Finding &finding = m_findings[test.id];
        QSet<QString> others = setOf(test.devices);
        for (const auto &[device, reason] : test.notApplicableDevices) {
            finding.notApplicable << device;
            others.remove(device);
        }
        finding.applicable += others;
        const PlanScenario *scenario = m_plan.scenario(scenarioId);
        const PlanPhase *phase = scenario ? scenario->phase(phaseId) : nullptr;
        if (test.status == Status::Passed || !others.isEmpty())
            finding.mayApply = true;
        else if (phase)
            finding.tried[group].push_back(phase->target);
    }

    /// A filtered run says nothing of the devices that a test has in other phases.
    void spareUntried()
    {
        for (const PlanScenario &scenario : m_plan.scenarios) {
            for (const PlanPhase &phase : scenario.phases) {
                for (const QString &id : phase.groups)
                    spareUntried(*m_plan.group(id), phase.target);
            }
        }
    }

    void spareUntried(const PlanGroup &group, const PlanTarget &target)
    {
        m_groupsInPhases.insert(group.id);
        const auto covers = [&](const PlanTarget &tried) { return tried.isEmpty() || tried == target; };
        for (const GroupMember &member : group.members) {
            Finding &finding = m_findings[m_plan.tests[size_t(member.test)].id];
            finding.mayApply |= std::ranges::none_of(finding.tried.value(group.id), covers);
        }
    }

    void judge(const PlanTest &test)
    {
        const Finding finding = m_findings.value(test.id);
        QStringList devices = distinct(without(finding.notApplicable, finding.applicable));
        if (!finding.mayApply && !devices.isEmpty()) {
            m_droppedTests.insert(test.id);
            return;
        }
        const QStringList &excluded = test.target.excludeDevices;
        devices = without(devices, {excluded.begin(), excluded.end()});
        if (devices.isEmpty())
            return;
        if (const YamlNode &target = test.written["target"]; target.isMap()) {
            m_draft.setList({.file = test.file, .written = target}, {"test_cases", test.id, "target"},
                            "exclude_devices", excluded + devices);
        } else {
            const JsonObject block{{"exclude_devices", json(devices)}};
            m_draft.edit(test.file, YamlEdit::set({"test_cases", test.id, "target"}, block));
        }
        m_amendment.changes << Tr::tr("'%1' now leaves out %2.").arg(test.id, devices.join(", "));
    }

    /// Whether a group that no phase names, and that is therefore left alone, lists the test on one of these routes.
    bool staysInherited(const GroupMember &member, const QString &test) const
    {
        const QSet<int> listers = m_untouchedListers.value(test);
        return std::ranges::any_of(*member.routes, [&](const GroupRoute &route) {
            return std::ranges::any_of(route.groups, [&](int group) { return listers.contains(group); });
        });
    }

    void dropTests(const PlanGroup &group)
    {
        if (!m_groupsInPhases.contains(group.id))
            return;
        QStringList excluded = group.excludeTests;
        const qsizetype changesBefore = m_amendment.changes.size();
        for (const GroupMember &member : group.members) {
            const QString &id = m_plan.tests[size_t(member.test)].id;
            if (!m_droppedTests.contains(id))
                continue;
            if (staysInherited(member, id))
                excluded << id;
            m_amendment.changes << Tr::tr("'%1' applies to no device, and leaves the group '%2'.").arg(id, group.id);
        }
        if (m_amendment.changes.size() == changesBefore)
            return;
        m_draft.setList(group, {"test_case_groups", group.id}, "tests", without(group.tests, m_droppedTests));
        m_draft.setList(group, {"test_case_groups", group.id}, "exclude_tests", excluded);
    }

    Result<> dropEmptied()
    {
        QSet<QString> emptied;
        for (const PlanGroup &group : m_draft.plan().groups) {
            if (group.members.empty() && !m_plan.group(group.id)->members.empty())
                emptied.insert(group.id);
        }
        if (emptied.isEmpty())
            return {};
        for (const PlanGroup &group : m_draft.plan().groups) {
            const YamlPath path{"test_case_groups", group.id};
            const QStringList children = without(group.groups, emptied);
            if (emptied.contains(group.id)) {
                m_draft.edit(group.file, YamlEdit::remove(path));
                m_amendment.changes << Tr::tr("The group '%1' is empty, and goes.").arg(group.id);
            } else if (children != group.groups) {
                m_draft.setList(group, path, "groups", children);
                if (children.isEmpty())
                    m_draft.setList(group, path, "exclude_tests", {});
            }
        }
        for (const PlanScenario &scenario : m_draft.plan().scenarios)
            LABGATE_TRY(dropEmptiedPhases(scenario, emptied));
        return {};
    }

    Result<> dropEmptiedPhases(const PlanScenario &scenario, const QSet<QString> &emptied)
    {
        const auto isEmptied = [&](const PlanPhase &phase) { return without(phase.groups, emptied).isEmpty(); };
        if (std::ranges::all_of(scenario.phases, isEmptied)) {
            m_draft.edit(scenario.file, YamlEdit::remove({"scenarios", scenario.id}));
            m_amendment.changes << Tr::tr("The scenario '%1' is empty, and goes.").arg(scenario.id);
            return {};
        }
        const auto order = LABGATE_GET(phaseOrder(scenario));
        // What depended on a phase that goes now depends on what that one did.
        QHash<QString, QStringList> standIns;
        for (const int index : order) {
            const PlanPhase &phase = scenario.phases[size_t(index)];
            const YamlPath path{"scenarios", scenario.id, "phases", phase.id};
            QStringList dependencies;
            for (const QString &id : phase.dependsOn)
                dependencies += standIns.value(id, {id});
            dependencies.removeDuplicates();
            if (isEmptied(phase)) {
                standIns.insert(phase.id, dependencies);
                m_draft.edit(phase.file, YamlEdit::remove(path));
                m_amendment.changes << Tr::tr("The phase '%1' of '%2' is empty, and goes.").arg(phase.id, scenario.id);
                continue;
            }
            if (dependencies.isEmpty() && !phase.dependsOn.isEmpty())
                m_amendment.warnings
                    << Tr::tr("The phase '%1' of '%2' no longer depends on any.").arg(phase.id, scenario.id);
            m_draft.setList(phase, path, "depends_on", dependencies);
            m_draft.setList(phase, path, "test_case_groups", without(phase.groups, emptied));
        }
        return {};
    }

    void dropOrphans()
    {
        QSet<QString> listed;
        for (const PlanGroup &group : m_draft.plan().groups)
            listed += setOf(group.tests);
        for (const PlanTest &test : m_draft.plan().tests) {
            if (!listed.contains(test.id)) {
                m_draft.edit(test.file, YamlEdit::remove({"test_cases", test.id}));
                m_amendment.changes << Tr::tr("No group lists the test '%1', so it goes.").arg(test.id);
            }
        }
    }

    const Plan &m_plan;
    PlanDraft m_draft;
    QHash<QString, Finding> m_findings;
    QSet<QString> m_groupsInPhases;
    /// By test, the other groups that list it.
    QHash<QString, QSet<int>> m_untouchedListers;
    QSet<QString> m_droppedTests;
    Amendment m_amendment;
};

} // namespace

Result<Amendment> prune(const Plan &plan, const PlanResult &run, bool removesOrphans)
{
    return Pruner(plan).run(run, removesOrphans);
}

} // namespace labgate
