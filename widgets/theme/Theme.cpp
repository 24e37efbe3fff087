#include "Theme.h"

#include "FlatStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace labgate::theme {
namespace {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor toneColor(Tone tone, bool dark)
{
    static constexpr std::array<QRgb, 10> onLight{0x1d2330, 0x616b7c, 0x2563d9, 0x157f3d, 0xcc2936,
                                                  0xa35c00, 0x7c4dcc, 0xd8dce3, 0xfafbfc, 0xffffff};
    static constexpr std::array<QRgb, 10> onDark{0xe3e6ec, 0x9aa3b2, 0x6ea3ff, 0x4cc97a, 0xff7b7b,
                                                 0xf0b040, 0xb99aff, 0x373c46, 0x17191e, 0xffffff};
    return (dark ? onDark : onLight)[size_t(tone)];
}

QPalette paletteFor(bool dark)
{
    const QColor window(dark ? 0x23262d : 0xf3f4f7);
    const QColor base(dark ? 0x1b1d23 : 0xffffff);
    const QColor button(dark ? 0x2e323b : 0xffffff);
    const QColor text = toneColor(Tone::Text, dark);
    const QColor line = toneColor(Tone::Line, dark);
    QPalette palette(text, button, button, line, line, text, Qt::white, base, window);
    palette.setColor(QPalette::AlternateBase, mix(base, window, 0.6));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x3570dc : 0x2563d9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toneColor(Tone::Accent, dark));
    palette.setColor(QPalette::PlaceholderText, toneColor(Tone::Muted, dark));
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(window, text, 0.38));
    return palette;
}

void installStyle()
{
    QApplication::setStyle(new FlatStyle);
    // Without a desktop that names a font, Qt asks for a generic one.
    if (QFont font = QApplication::font(); font.family() == u"Sans Serif") {
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(9.75);
        QApplication::setFont(font);
    }
}

} // namespace

void apply(Scheme scheme)
{
    // Read once, since afterwards the palette is ours.
    static const bool platformIsDark = isDark(QApplication::palette());
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        installStyle();
    const QPalette palette = paletteFor(scheme == Scheme::Platform ? platformIsDark : scheme == Scheme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark()
{
    return isDark(QGuiApplication::palette());
}

QColor color(Tone tone)
{
    return toneColor(tone, isDark());
}

QColor tint(Tone tone)
{
    return mix(QGuiApplication::palette().color(QPalette::Base), color(tone), isDark() ? 0.18 : 0.11);
}

QColor mix(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QFont monospaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.93);
    return font;
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace labgate::theme
