#pragma once

#include "GraphMarks.h"
#include "Scene.h"
#include "checks/Coverage.h"
#include "checks/PathTrace.h"

namespace labgate::graph {

/// Everything that the graph shows beyond the file.
struct Overlay {
    bool isLabRunning = false;
    QHash<QString, NodeState> nodeStates;
    std::vector<Session> sessions;
    std::vector<ActiveFault> faults;
    QStringList captures;
    /// By check or, for one on several nodes, also by check and node with a line break between them.
    QHash<QString, Outcome> verdicts;
    std::vector<ForwardingPath> paths;
    /// What the selected test names.
    Coverage named;
    /// While what no test covers is shaded.
    std::optional<Coverage> coverage;
    /// While another mode than Lab shows the graph.
    std::optional<GraphMarks> modeMarks;
    /// What runs have changed on the target. It shows in every mode.
    GraphMarks changes;
    /// Another mode than Lab then shows nothing of the lab's state, which would be taken for the real network's.
    bool isTargetReal = false;
};

/// Whether the fault takes an interface down, and does not merely degrade it.
inline bool isOutage(const ActiveFault &fault)
{
    return fault.action.endsWith(u"down");
}

struct Emphasis {
    bool isSelected = false;
    /// On a traced path, or named by the selected test.
    bool isHighlighted = false;
    bool isUncovered = false;
    GraphMark given{.isLit = false};
};

struct VertexMarks : Emphasis {
    NodeState state = NodeState::Off;
    Outcome verdict = Outcome::NotRun;
    int passed = 0;
    int bad = 0;
    bool isDeadEnd = false;
    QStringList faults;
    std::vector<Session> sessions;
};

struct WireMarks : Emphasis {
    bool isDown = false;
    bool isCaptured = false;
    QStringList faults;
    std::vector<Session> sessions;

    /// Passed if every session that is not shut down is up; not run if there is none.
    Outcome health() const;
    bool isTroubled() const { return !faults.isEmpty() || health() == Outcome::Failed; }
};

/// The overlay and the selection, sorted out for each shape of a scene.
struct Marks {
    std::vector<VertexMarks> vertices;
    std::vector<WireMarks> wires;
    /// Sessions that follow no one wire.
    std::vector<Session> farSessions;

    Marks() = default;
    Marks(const Scene &scene, const Overlay &overlay, const DocumentSelection &selection);
};

/// Everything known of what was hit, as plain lines for tool tips and screen readers. The first is its name.
QStringList describe(const Scene &scene, const Marks &marks, const Hit &hit);

} // namespace labgate::graph
