#include "PlanEdits.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

using Level = PlanPlace::Level;

template <typename IsTaken>
QString freeId(const QString &stem, const IsTaken &isTaken)
{
    QString id = stem;
    for (int number = 2; isTaken(id); ++number)
        id = stem + '-' + QString::number(number);
    return id;
}

/// The lists by which a plan's parts name each other. They are changed here, and what differs becomes edits.
class References
{
public:
    explicit References(const Plan &plan) : groups(plan.groups), scenarios(plan.scenarios), m_plan(plan) {}

    PlanGroup *group(const QString &id)
    {
        return m_plan.groupIndex.contains(id) ? &groups[size_t(m_plan.groupIndex[id])] : nullptr;
    }

    void eachPhase(const std::function<void(const PlanPlace &, PlanPhase &)> &visit)
    {
        for (PlanScenario &scenario : scenarios) {
            for (PlanPhase &phase : scenario.phases)
                visit({scenario.id, phase.id}, phase);
        }
    }

    /// Deletes the definition.
    void drop(const PlanPlace &place)
    {
        if (place.itemIn(m_plan) && !isDropped(place))
            m_dropped << place;
    }

    bool isDropped(const PlanPlace &place) const
    {
        const YamlPath path = place.path();
        return std::ranges::any_of(
            m_dropped, [&](const PlanPlace &gone) { return path.mid(0, gone.path().size()) == gone.path(); });
    }

    qsizetype droppedCount() const { return m_dropped.size(); }

    void addEditsTo(PlanChange &change)
    {
        const auto compare = [&](const PlanPlace &place, const QString &key, const QStringList &was,
                                 const QStringList &is) {
            if (was != is && !isDropped(place)) {
                const YamlPath path = place.path() + YamlPath{key};
                change.edits[place.itemIn(m_plan)->file].push_back(is.isEmpty() ? YamlEdit::remove(path)
                                                                                : YamlEdit::set(path, json(is)));
            }
        };
        for (size_t i = 0; i < groups.size(); ++i) {
            const PlanPlace place{.groups = {groups[i].id}};
            compare(place, "tests", m_plan.groups[i].tests, groups[i].tests);
            compare(place, "groups", m_plan.groups[i].groups, groups[i].groups);
            compare(place, "exclude_tests", m_plan.groups[i].excludeTests, groups[i].excludeTests);
        }
        eachPhase([&](const PlanPlace &place, const PlanPhase &phase) {
            const auto *former = static_cast<const PlanPhase *>(place.itemIn(m_plan));
            compare(place, "test_case_groups", former->groups, phase.groups);
            compare(place, "depends_on", former->dependsOn, phase.dependsOn);
        });
        for (const PlanPlace &place : std::as_const(m_dropped)) {
            if (place.level() != Level::Phase || !isDropped(place.parent()))
                change.edits[place.itemIn(m_plan)->file].push_back(YamlEdit::remove(place.path()));
        }
    }

    std::vector<PlanGroup> groups;
    std::vector<PlanScenario> scenarios;

private:
    const Plan &m_plan;
    QList<PlanPlace> m_dropped;
};

/// Makes the parts of something new, from the inside out.
class Builder
{
public:
    Builder(const Plan &plan, const PlanFilling &filling) : m_plan(plan), m_filling(filling), m_references(plan) {}

    PlanChange addTest(const PlanPlace &group)
    {
        m_change.selection = group;
        PlanGroup &holder = *m_references.group(group.groups.last());
        if (m_filling.kind == PlanFilling::Kind::Group) {
            holder.groups << m_filling.name;
            m_change.selection.groups << m_filling.name;
        } else {
            holder.tests << test();
        }
        holder.groups.removeDuplicates();
        holder.tests.removeDuplicates();
        return finish();
    }

    PlanChange addGroup(const PlanPlace &phase)
    {
        m_change.selection = phase;
        const QString added = group();
        m_references.eachPhase([&](const PlanPlace &place, PlanPhase &holder) {
            if (place == phase && !holder.groups.contains(added))
                holder.groups << added;
        });
        return finish();
    }

    PlanChange addPhase(const PlanScenario &scenario, const QString &after)
    {
        const QString id = freeId(purpose(), [&](const QString &name) { return scenario.phase(name) != nullptr; });
        m_change.selection = {scenario.id, id};
        const YamlPath path = m_change.selection.path();
        const JsonObject written = phase(after);
        m_change.edits[scenario.file].push_back(YamlEdit::set(path, written));
        m_references.eachPhase([&](const PlanPlace &place, PlanPhase &other) {
            if (place.scenario == scenario.id)
                std::ranges::replace(other.dependsOn, after, id);
        });
        return finish();
    }

    PlanChange addScenario()
    {
        const QString id = freeId(m_plan.scenarios.empty() ? QString("main") : QString("scenario"),
                                  [this](const QString &name) { return m_plan.scenario(name) != nullptr; });
        m_change.selection = {id, purpose()};
        const JsonObject phases{{purpose().toStdString(), phase({})}};
        define(m_plan.scenarios, {id}, {{"phases", phases}});
        return finish();
    }

private:
    bool isUndo() const { return m_filling.kind == PlanFilling::Kind::Job && m_filling.name == u"undo"; }

    QString purpose() const
    {
        if (isUndo())
            return "restore";
        const bool acts = m_filling.archetype == Archetype::Change || m_filling.archetype == Archetype::Gate;
        return acts ? archetypeKey(m_filling.archetype) : QString("check");
    }

    /// Beside the last of its kind.
    void define(const auto &siblings, const PlanPlace &place, const JsonObject &written)
    {
        const QString file = siblings.empty() ? m_plan.files.front().path : siblings.back().file;
        m_change.edits[file].push_back(YamlEdit::set(place.path(), written));
    }

    QString test()
    {
        static const QRegularExpression unusual("[^A-Z0-9]+");
        if (m_filling.kind == PlanFilling::Kind::Test)
            return m_change.selection.test = m_filling.name;
        const QString file = m_filling.name.section('/', -1).section('#', -1).section('.', 0, 0);
        const QString stem = (m_filling.name.section('/', -2, -2) + ' ' + file).toUpper().replace(unusual, " ");
        QStringList words = stem.split(' ', Qt::SkipEmptyParts);
        words.removeIf([](const QString &word) {
            return word == u"JOBS" || word == u"CHANGE" || word == u"VERIFY" || word == u"GATES";
        });
        words.removeDuplicates();
        const QString id = freeId(words.isEmpty() ? QString("TEST") : words.join('-'),
                                  [this](const QString &name) { return m_plan.test(name) != nullptr; });
        define(m_plan.tests, {.test = id},
               {{"title", json(m_filling.title.isEmpty() ? id : m_filling.title)}, {"job", json(m_filling.name)}});
        return m_change.selection.test = id;
    }

    QString group()
    {
        QString id = m_filling.name;
        if (m_filling.kind != PlanFilling::Kind::Group) {
            const QString member = test();
            id = freeId(purpose(), [this](const QString &name) { return m_plan.group(name) != nullptr; });
            define(m_plan.groups, {.groups = {id}}, {{"tests", json(QStringList(member))}});
        }
        m_change.selection.groups = QStringList(id);
        return id;
    }

    JsonObject phase(const QString &after)
    {
        JsonObject written{{"test_case_groups", json(QStringList(group()))}};
        if (!after.isEmpty())
            written["depends_on"] = json(QStringList(after));
        if (isUndo())
            written["always"] = true;
        return written;
    }

    PlanChange finish()
    {
        m_change.description = Tr::tr("Add %1").arg(m_change.selection.id());
        m_references.addEditsTo(m_change);
        return m_change;
    }

    const Plan &m_plan;
    const PlanFilling &m_filling;
    References m_references;
    PlanChange m_change;
};

/// One round of taking out what has become empty, and the names of what is gone.
void sweep(References &references, const Plan &plan)
{
    const auto isGone = [&](const QString &id) { return references.isDropped({.groups = {id}}); };
    for (PlanGroup &group : references.groups) {
        group.groups.removeIf(isGone);
        const PlanGroup &former = *plan.group(group.id);
        if (group.groups.isEmpty() && !former.groups.isEmpty())
            group.excludeTests.clear();
        if (group.groups.isEmpty() && group.tests.isEmpty() && !(former.groups + former.tests).isEmpty())
            references.drop({.groups = {group.id}});
    }
    references.eachPhase([&](const PlanPlace &place, PlanPhase &phase) {
        phase.groups.removeIf(isGone);
        if (phase.groups.isEmpty() && !static_cast<const PlanPhase *>(place.itemIn(plan))->groups.isEmpty())
            references.drop(place);
    });
    for (const PlanScenario &scenario : references.scenarios) {
        const auto isDropped = [&](const PlanPhase &phase) { return references.isDropped({scenario.id, phase.id}); };
        if (!scenario.phases.empty() && std::ranges::all_of(scenario.phases, isDropped))
            references.drop({scenario.id});
    }
}

void bridgeDependencies(References &references, const Plan &plan)
{
    references.eachPhase([&](const PlanPlace &place, PlanPhase &phase) {
        QStringList reached = phase.dependsOn;
        const auto isGone = [&](const QString &id) { return references.isDropped({place.scenario, id}); };
        for (qsizetype i = 0; i < reached.size(); ++i) {
            const PlanPhase *earlier = plan.scenario(place.scenario)->phase(reached[i]);
            if (earlier && isGone(earlier->id)) {
                reached += earlier->dependsOn;
                reached.removeDuplicates();
            }
        }
        reached.removeIf(isGone);
        phase.dependsOn = reached;
    });
}

} // namespace

PlanChange addToPlan(const Plan &plan, const PlanPlace &near, Level level, const PlanFilling &filling)
{
    Builder builder(plan, filling);
    const PlanScenario *scenario = plan.scenario(near.scenario);
    const PlanPhase *phase = scenario ? scenario->phase(near.phase) : nullptr;
    const PlanPlace group{near.scenario, near.phase,
                          near.groups.isEmpty() && phase ? phase->groups.mid(0, 1) : near.groups};
    if (level == Level::Test && group.level() == Level::Group && group.itemIn(plan))
        return builder.addTest(group);
    if (level >= Level::Group && phase)
        return builder.addGroup({near.scenario, near.phase});
    if (level == Level::Scenario || plan.scenarios.empty())
        return builder.addScenario();
    scenario = scenario ? scenario : &plan.scenarios.back();
    const std::vector<PlanPlace> phases = placesBelow(plan, {scenario->id});
    return builder.addPhase(*scenario, phase ? phase->id : phases.empty() ? QString() : phases.back().phase);
}

PlanChange removeFromPlan(const Plan &plan, const PlanPlace &place)
{
    References references(plan);
    const PlanPlace holder = place.parent();
    PlanGroup *group = holder.level() == Level::Group ? references.group(holder.id()) : nullptr;
    if (group) {
        (place.level() == Level::Test ? group->tests : group->groups).removeAll(place.id());
    } else if (holder.level() == Level::Phase) {
        references.eachPhase([&](const PlanPlace &at, PlanPhase &phase) {
            if (at == holder)
                phase.groups.removeAll(place.id());
        });
    } else {
        references.drop(place);
    }
    const auto namesIt = [&](const PlanGroup &any) { return any.tests.contains(place.test); };
    if (place.level() == Level::Test && std::ranges::none_of(references.groups, namesIt))
        references.drop(place);
    for (qsizetype before = -1; std::exchange(before, references.droppedCount()) != references.droppedCount();)
        sweep(references, plan);
    bridgeDependencies(references, plan);

    PlanChange change{.description = Tr::tr("Remove %1").arg(place.id()), .selection = holder};
    while (change.selection.level() != Level::Plan && references.isDropped(change.selection))
        change.selection = change.selection.parent();
    references.addEditsTo(change);
    return change;
}

Result<PlanChange> renameInPlan(const Plan &plan, const PlanPlace &place, const QString &id)
{
    const PlanItem *item = place.itemIn(plan);
    if (!item || id.isEmpty())
        return badInput(Tr::tr("It needs an ID."));
    if (place.withId(id).itemIn(plan))
        return badInput(Tr::tr("The ID '%1' is taken.").arg(id));
    References references(plan);
    const auto follow = [&](Level level, QStringList &names) {
        if (level == place.level())
            std::ranges::replace(names, place.id(), id);
    };
    for (PlanGroup &group : references.groups) {
        follow(Level::Test, group.tests);
        follow(Level::Test, group.excludeTests);
        follow(Level::Group, group.groups);
    }
    references.eachPhase([&](const PlanPlace &at, PlanPhase &phase) {
        follow(Level::Group, phase.groups);
        if (at.scenario == place.scenario)
            follow(Level::Phase, phase.dependsOn);
    });
    PlanChange change{.description = Tr::tr("Rename %1").arg(place.id()), .selection = place.withId(id)};
    references.addEditsTo(change);
    change.edits[item->file].push_back(YamlEdit::renameKey(place.path(), id));
    return change;
}

} // namespace labgate
