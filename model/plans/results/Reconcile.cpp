#include "PlanDraft.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QDir>

#include <algorithm>

namespace labgate {
namespace {

/// Narrows a list by another, where an empty list selects everything. False if nothing is left.
bool intersect(QStringList &list, const QStringList &other)
{
    if (list.isEmpty() || other.isEmpty()) {
        list += other;
        return true;
    }
    list.removeIf([&](const QString &name) { return !other.contains(name); });
    return !list.isEmpty();
}

/// One block that selects what all of these do together, if there is such a block.
std::optional<PlanTarget> combined(PlanTarget target, const std::vector<PlanTarget> &others)
{
    for (const PlanTarget &other : others) {
        // A device may be in several groups, so two lists of them are one only if one holds the other.
        const qsizetype shorter = std::min(target.groups.size(), other.groups.size());
        if (!intersect(target.devices, other.devices) || !intersect(target.os, other.os) ||
            !intersect(target.groups, other.groups) || target.groups.size() < shorter)
            return std::nullopt;
        target.excludeDevices += other.excludeDevices;
        target.isOptional |= other.isOptional;
    }
    target.excludeDevices.removeDuplicates();
    const bool isMixed = !target.devices.isEmpty() && !(target.groups.isEmpty() && target.os.isEmpty());
    return isMixed ? std::nullopt : std::optional(target);
}

void setIfAny(JsonObject &object, const char *key, const QStringList &names)
{
    if (!names.isEmpty())
        object[key] = json(names);
}

void setTarget(JsonObject &item, const PlanTarget &target)
{
    JsonObject block;
    setIfAny(block, "devices", target.devices);
    setIfAny(block, "groups", target.groups);
    setIfAny(block, "os", target.os);
    setIfAny(block, "exclude_devices", target.excludeDevices);
    if (target.isOptional)
        block["optional"] = true;
    if (!block.empty())
        item["target"] = std::move(block);
}

using Copies = std::vector<std::pair<QString, QString>>;

class Reconciler
{
public:
    Reconciler(const Plan &plan, const PlanScenario &scenario, const PlanPhase &phase)
        : m_plan(plan), m_scenario(scenario), m_phase(phase), m_suffix(scenario.id + '-' + phase.id),
          m_file(plan.isDirectory ? QDir(plan.path).filePath("reconciled-" + safeFileName(phase.id) + ".yaml")
                                  : plan.path),
          m_phaseGroups(phase.groups), m_draft(plan)
    {
    }

    Result<Amendment> run(const PlanPhaseResult &result)
    {
        for (const PlanGroupResult &group : result.groups)
            LABGATE_TRY(reconcileGroup(group));
        if (m_phaseGroups != m_phase.groups)
            m_draft.setList(m_phase, {"scenarios", m_scenario.id, "phases", m_phase.id}, "test_case_groups",
                            m_phaseGroups);
        return m_draft.finish(m_amendment);
    }

private:
    bool isOwn(const QString &id) const { return id == m_suffix || id.endsWith('-' + m_suffix); }

    Result<> reconcileGroup(const PlanGroupResult &result)
    {
        const QString ownId = isOwn(result.id)          ? result.id
                              : result.id == m_phase.id ? m_suffix
                                                        : result.id + '-' + m_suffix;
        const PlanGroup *group = m_plan.group(m_phase.groups.contains(result.id) ? result.id : ownId);
        if (!group || !m_phase.groups.contains(group->id)) {
            if (result.tally().bad() > 0)
                m_amendment.warnings << Tr::tr("The phase no longer runs the group '%1'.").arg(result.id);
            return {};
        }
        QHash<QString, const GroupMember *> members;
        for (const GroupMember &member : group->members)
            members.insert(m_plan.tests[size_t(member.test)].id, &member);
        Copies copies;
        for (const PlanTestResult &test : result.tests) {
            if ((test.status != Status::Failed && test.status != Status::Error) || !members.contains(test.id))
                continue;
            if (isOwn(test.id)) {
                m_amendment.warnings
                    << Tr::tr("'%1' already belongs to this phase. Learn it again instead.").arg(test.id);
                continue;
            }
            const auto copy = LABGATE_GET(copyTest(*members[test.id], test, result.id));
            copies.emplace_back(test.id, copy);
        }
        if (copies.empty())
            return {};
        if (const PlanGroup *own = m_plan.group(ownId))
            extendGroup(*own, copies);
        else
            addGroup(ownId, *group, copies);
        m_phaseGroups[m_phaseGroups.indexOf(group->id)] = ownId;
        m_phaseGroups.removeDuplicates();
        return {};
    }

    /// Returns the copy's ID.
    Result<QString> copyTest(const GroupMember &member, const PlanTestResult &result, const QString &group)
    {
        const PlanTest &test = m_plan.tests[size_t(member.test)];
        QStringList tags = test.tags;
        std::optional<PlanTarget> target = combined(test.target, member.routes->front().targets);
        for (const GroupRoute &route : *member.routes) {
            tags += route.tags;
            target = target == combined(test.target, route.targets) ? target : std::nullopt;
        }
        tags.removeDuplicates();
        if (!target && result.devices.isEmpty()) {
            return Error{Tr::tr("No one target selects the devices of '%1', and the run does not list them. "
                                "Run the plan again first.")
                             .arg(test.id)};
        }
        if (!target)
            target = PlanTarget{result.devices};

        QString id = test.id + '-' + m_suffix;
        // Two groups of the phase may run one test on different devices.
        if (m_made.value(id, *target) != *target)
            id = test.id + '-' + group + '-' + m_suffix;
        if (m_made.contains(id))
            return id;
        m_made.insert(id, *target);
        m_amendment.copies.emplace_back(test.id, id);
        if (m_plan.test(id))
            return id;
        JsonObject copy{{"title", json(test.name + " (" + m_scenario.id + ' ' + m_phase.id + ')')},
                        {"job", json(test.job)}};
        setIfAny(copy, "tags", tags);
        setTarget(copy, *target);
        m_draft.edit(m_file, YamlEdit::set({"test_cases", id}, copy));
        m_amendment.changes << Tr::tr("Copied the test '%1' as '%2'.").arg(test.id, id);
        return id;
    }

    /// Puts each copy in the place of its original, or else excludes that and adds the copy.
    static void substitute(const Copies &copies, QStringList &tests, QStringList &excluded, bool inherits)
    {
        const QHash<QString, QString> copyOf(copies.begin(), copies.end());
        for (QString &test : tests)
            test = copyOf.value(test, test);
        for (const auto &[original, copy] : copies) {
            tests << copy;
            if (inherits)
                excluded << original;
        }
        tests.removeDuplicates();
        excluded.removeDuplicates();
    }

    void extendGroup(const PlanGroup &group, const Copies &copies)
    {
        QStringList tests = group.tests;
        QStringList excluded = group.excludeTests;
        substitute(copies, tests, excluded, !group.groups.isEmpty());
        m_draft.setList(group, {"test_case_groups", group.id}, "tests", tests);
        m_draft.setList(group, {"test_case_groups", group.id}, "exclude_tests", excluded);
        m_amendment.changes << Tr::tr("The group '%1' runs the copies.").arg(group.id);
    }

    void addGroup(const QString &id, const PlanGroup &original, const Copies &copies)
    {
        // A group's own tests run before those it includes, which would upset a stated order.
        const bool isSerial = original.strategy.kind == Strategy::Kind::Serial;
        const bool listsAll = isSerial && original.groups.isEmpty();
        QStringList tests = listsAll ? original.tests : QStringList();
        QStringList excluded;
        substitute(copies, tests, excluded, !listsAll);
        JsonObject group;
        setIfAny(group, "groups", listsAll ? QStringList() : QStringList{original.id});
        setIfAny(group, "exclude_tests", excluded);
        setIfAny(group, "tests", tests);
        if (listsAll) {
            setIfAny(group, "tags", original.tags);
            setTarget(group, original.target);
        } else if (isSerial) {
            m_amendment.warnings << Tr::tr("In '%1' the copies run first. Check that this order suits.").arg(id);
        }
        if (original.strategy.kind != Strategy::Kind::Unstated)
            group["strategy"] = original.written.anyCase("strategy").toJson();
        m_draft.edit(m_file, YamlEdit::set({"test_case_groups", id}, group));
        m_amendment.changes << Tr::tr("The phase runs the new group '%1' in place of '%2'.").arg(id, original.id);
    }

    const Plan &m_plan;
    const PlanScenario &m_scenario;
    const PlanPhase &m_phase;
    const QString m_suffix;
    const QString m_file;
    QStringList m_phaseGroups;
    QHash<QString, PlanTarget> m_made;
    PlanDraft m_draft;
    Amendment m_amendment;
};

} // namespace

Result<Amendment> reconcile(const Plan &plan, const PlanResult &run, const QString &scenario, const QString &phase)
{
    QStringList scenarios;
    QStringList phases;
    const PlanPhaseResult *result = nullptr;
    for (const PlanScenarioResult &each : run.scenarios) {
        for (const PlanPhaseResult &candidate : each.phases) {
            phases << candidate.id;
            if (candidate.id == phase && (scenario.isEmpty() || each.id == scenario)) {
                scenarios << each.id;
                result = &candidate;
            }
        }
    }
    if (!result && phases.contains(phase))
        return Error{Tr::tr("In the run, no scenario '%1' has the phase '%2'.").arg(scenario, phase)};
    if (!result)
        return Error{Tr::tr("The run has no phase '%1'.").arg(phase) + didYouMean(phase, phases)};
    if (scenarios.size() > 1)
        return Error{
            Tr::tr("Several scenarios have the phase '%1'. Choose one of: %2.").arg(phase, scenarios.join(", "))};
    const PlanScenario *planned = plan.scenario(scenarios.front());
    if (!planned || !planned->phase(phase))
        return Error{Tr::tr("The plan no longer has the phase '%1' in '%2'.").arg(phase, scenarios.front())};
    return Reconciler(plan, *planned, *planned->phase(phase)).run(*result);
}

} // namespace labgate
