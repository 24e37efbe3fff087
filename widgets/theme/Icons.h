#pragma once

#include "Theme.h"
#include "results/ResultNode.h"

#include <QIcon>

namespace labgate::theme {

/// resources/icons/<name>.svg with `currentColor` as the tone. It follows the scheme and is sharp at any scale.
QIcon icon(const QString &name, Tone tone = Tone::Text);

Tone toneOf(Outcome outcome);

/// A hollow glyph is a verdict that no longer speaks for the file as it is.
enum class GlyphFill { Solid, Hollow };

/// Passed is a disc with a tick, failed a square with a cross, error a triangle and not run a ring.
void paintOutcome(QPainter &painter, const QRectF &box, Outcome outcome, GlyphFill fill = GlyphFill::Solid);
QIcon outcomeIcon(Outcome outcome, GlyphFill fill = GlyphFill::Solid);
QIcon statusIcon(Status status, GlyphFill fill = GlyphFill::Solid);

} // namespace labgate::theme
