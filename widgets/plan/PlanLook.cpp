#include "PlanLook.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "topology/Topology.h"
#include "widgets/theme/Icons.h"

namespace labgate {
namespace {

using theme::Tone;

constexpr qsizetype mostDetails = 8;

/// Nothing passes while a test of it has yet to run.
Outcome outcomeOfAll(const PlanStanding &standing)
{
    const Outcome outcome = standing.tally.total() == 0 ? Outcome::NotRun : outcomeOf(rolledUp(standing.tally));
    return outcome == Outcome::Passed && standing.tally.total() < standing.tests ? Outcome::NotRun : outcome;
}

/// The port of the device that the object names: by its interface, or by the address of the neighbour on it.
const Port *portNamed(const Topology &topology, const Node &node, const QString &object)
{
    for (const size_t link : node.links) {
        const std::vector<Port> &ports = topology.links[link].ports;
        const auto own = std::ranges::find(ports, node.name, &Port::node);
        const auto hasAddress = [&](const Port &port) {
            const auto isIt = [&](const auto &address) {
                return address && address->toString().section('/', 0, 0) == object;
            };
            return port.node != node.name && (isIt(port.ipv4) || isIt(port.ipv6));
        };
        if (own->interface == object || std::ranges::any_of(ports, hasAddress))
            return &*own;
    }
    return nullptr;
}

} // namespace

QIcon iconOf(const PlanStanding &standing)
{
    const Outcome outcome = outcomeOfAll(standing);
    if (standing.isRunning)
        return theme::icon("history", Tone::Accent);
    if (outcome == Outcome::Passed && standing.wasLearned)
        return theme::icon("learn", Tone::Accent);
    if (outcome == Outcome::NotRun && standing.tally.total() == standing.tests && standing.tests > 0)
        return theme::icon("remove", Tone::Muted);
    return theme::outcomeIcon(outcome, standing.isStale ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid);
}

Tone toneOf(const PlanStanding &standing)
{
    const Outcome outcome = outcomeOfAll(standing);
    if (standing.isRunning || (outcome == Outcome::Passed && standing.wasLearned))
        return Tone::Accent;
    return standing.isStale ? Tone::Muted : theme::toneOf(outcome);
}

QString summaryOf(const PlanStanding &standing)
{
    using enum Status;
    const auto wordFor = [&](Status status) {
        return statusLabel(status == Passed && standing.wasLearned ? Learned : status);
    };
    if (standing.tally.total() == 0)
        return standing.isRunning ? Tr::tr("Running") : Tr::tr("Not run");
    QStringList parts;
    for (const Status status : {Error, Failed, LostApplicability, Blocked, Passed, NotApplicable, Skipped}) {
        if (const int count = standing.tally.count(status); count > 0)
            parts << (standing.tests == 1 ? wordFor(status)
                                          : QString("%1 %2").arg(count).arg(wordFor(status).toLower()));
    }
    if (const int left = standing.tests - standing.tally.total(); left > 0)
        parts << (standing.isRunning ? Tr::tr("%1 to go") : Tr::tr("%1 not run")).arg(left);
    if (standing.isStale)
        parts << Tr::tr("stale");
    return parts.join(", ");
}

QIcon iconOf(Archetype archetype)
{
    static const QStringList names{"checks", "history", "gate", "change", "code"};
    return theme::icon(names[int(archetype)], archetype == Archetype::Change ? Tone::Error : Tone::Muted);
}

QString labelOf(Archetype archetype)
{
    return QStringList{Tr::tr("check"), Tr::tr("counter"), Tr::tr("gate"), Tr::tr("change"), Tr::tr("Python")}.at(
        int(archetype));
}

QString labelOf(PlanPlace::Level level)
{
    return QStringList{Tr::tr("Plan"), Tr::tr("Scenario"), Tr::tr("Phase"), Tr::tr("Group"), Tr::tr("Test case")}.at(
        int(level));
}

GraphMarks chosenMarks(const ParameterTable &table, const QStringList &targets, const Topology &topology)
{
    const QSet<QString> reached = setOf(targets);
    GraphMarks marks;
    QHash<QString, int> counts;
    for (const ParameterRow &row : table.rows()) {
        const Node *node = row.inFile && reached.contains(row.device()) ? topology.node(row.device()) : nullptr;
        if (!node)
            continue;
        const int count = ++counts[node->name];
        if (count <= mostDetails)
            marks.nodes[node->name].details << table.object(row);
        if (const Port *port = portNamed(topology, *node, row.path.last()))
            marks.links[port->endpoint()] = {.details = {Tr::tr("Chosen on %1").arg(node->name)}};
    }
    for (const auto &[name, mark] : marks.nodes.asKeyValueRange())
        mark.label = counts[name] == 1 ? mark.details.first() : Tr::tr("%L1 chosen").arg(counts[name]);
    return marks;
}

GraphMarks changedMarks(const std::vector<StillChanged> &changes, const Topology &topology)
{
    GraphMarks marks;
    for (const StillChanged &change : changes) {
        const Node *node = topology.node(change.device);
        if (!node || change.entries.isEmpty())
            continue;
        const GraphMark mark{.tone = Tone::Error,
                             .isDashed = true,
                             .label = Tr::tr("changed"),
                             .details = capped(maskSecrets(change.lines.join('\n')).split('\n'), mostDetails)};
        marks.nodes[node->name] = mark;
        marks.nodes[node->name].isDashed = false;
        for (const QString &line : change.lines) {
            const QStringList words = line.mid(2).split(' ', Qt::SkipEmptyParts);
            const bool namesPort = words.value(0) == u"interface" || words.value(0) == u"neighbor";
            if (const Port *port = namesPort ? portNamed(topology, *node, words.value(1)) : nullptr)
                marks.links[port->endpoint()] = mark;
        }
    }
    return marks;
}

GraphMarks targetMarks(const QStringList &targets, const std::vector<TestStanding> &standings)
{
    GraphMarks marks;
    for (const QString &target : targets)
        marks.nodes[target] = {};
    for (const TestStanding &standing : standings) {
        if (!standing.result || standing.isStale || standing.mode == PlanMode::Learning)
            continue;
        for (const PlanCheck &check : standing.result->checks) {
            const Outcome outcome = outcomeOf(check.status);
            if (outcome == Outcome::NotRun || check.device.isEmpty())
                continue;
            GraphMark &mark = marks.nodes.contains(check.device) ? marks.nodes[check.device]
                                                                 : marks.nodes[check.device] = {.isLit = false};
            mark.verdict = mark.verdict == Outcome::Failed ? mark.verdict
                           : outcome == Outcome::Failed    ? outcome
                                                           : std::max(mark.verdict, outcome);
            if (outcome != Outcome::Passed && ++mark.count <= mostDetails)
                mark.details << standing.result->id;
        }
    }
    return marks;
}

} // namespace labgate
