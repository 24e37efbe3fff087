#pragma once

#include <QColor>
#include <QFont>

namespace labgate::theme {

enum class Scheme { Platform, Light, Dark };

/// Sets the application's style and palette. Widgets notice as QEvent::PaletteChange.
void apply(Scheme scheme);
bool isDark();

/// Every tone before Line is readable as text on the palette's Window and Base.
enum class Tone {
    Text,
    Muted,
    Accent,
    Passed,
    Failed,
    Error, ///< Could not be observed; also warnings and faults.
    Exploratory,
    Line,     ///< Borders and separators.
    Canvas,   ///< Behind the graph.
    OnAccent, ///< On a default button.
};

/// Ask when painting: the answer changes with the scheme.
QColor color(Tone tone);
/// The tone as a faint, opaque background.
QColor tint(Tone tone);
QColor mix(const QColor &from, const QColor &to, double share);

QFont monospaceFont();
/// The application's font, scaled.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);

} // namespace labgate::theme
