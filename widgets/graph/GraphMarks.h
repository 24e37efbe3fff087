#pragma once

#include "results/ResultNode.h"
#include "widgets/theme/Theme.h"

#include <QHash>

namespace labgate {

/// What a mode says about one node or link.
struct GraphMark {
    theme::Tone tone = theme::Tone::Accent;
    /// A glow in the tone.
    bool isLit = true;
    /// For what is gone or switched off.
    bool isDashed = false;
    /// A word or two, in a chip above the node or on the link.
    QString label;
    /// A badge on a node, with `count` beside it if that is above 1; a glyph in a link's chip.
    Outcome verdict = Outcome::NotRun;
    int count = 0;
    /// Lines for the tool tip and for screen readers.
    QStringList details;

    static GraphMark ofVerdict(Outcome outcome, int count = 0, const QStringList &details = {})
    {
        return {.isLit = false, .verdict = outcome, .count = count, .details = details};
    }
    // Their signs tell them apart without colour.
    static GraphMark gained(const QString &text) { return {.tone = theme::Tone::Passed, .label = "+ " + text}; }
    static GraphMark lost(const QString &text)
    {
        return {.tone = theme::Tone::Failed, .isDashed = true, .label = "− " + text};
    }
    static GraphMark rerouted(const QString &text) { return {.tone = theme::Tone::Exploratory, .label = "→ " + text}; }
};

/// Shown in place of the verdicts of the lab's checks. What the topology does not have is left out.
struct GraphMarks {
    QHash<QString, GraphMark> nodes;
    /// By either end: "r1:eth1".
    QHash<QString, GraphMark> links;
    /// One line above the drawing.
    QString legend;
};

} // namespace labgate
