#pragma once

#include "control/lab/VerdictBook.h"
#include "widgets/theme/Icons.h"

namespace labgate {

/// Null stands for a check that has not run. A stale verdict is hollow and grey.
inline QIcon iconOf(const Verdict *verdict)
{
    return theme::outcomeIcon(verdict ? verdict->result.outcome : Outcome::NotRun,
                              verdict && verdict->isStale() ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid);
}

inline theme::Tone toneOf(const Verdict &verdict)
{
    return verdict.isStale() ? theme::Tone::Muted : theme::toneOf(verdict.result.outcome);
}

inline QIcon runningIcon()
{
    return theme::icon("run", theme::Tone::Accent);
}

} // namespace labgate
