#include "TerminalScreen.h"

#include <QHash>

#include <span>
#include <utility>
#include <vterm.h>

namespace labgate {
namespace {

qint32 colorOf(VTermColor color, const VTermScreen *screen)
{
    constexpr int schemeColors = 16;
    if (color.type & VTERM_COLOR_DEFAULT_MASK)
        return TerminalCell::defaultColor;
    if (VTERM_COLOR_IS_INDEXED(&color) && color.indexed.idx < schemeColors)
        return color.indexed.idx;
    vterm_screen_convert_color_to_rgb(screen, &color);
    return TerminalCell::rgbColor | color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue;
}

TerminalLine lineOf(std::span<const VTermScreenCell> cells, const VTermScreen *screen)
{
    TerminalLine line{.isFull = cells.back().chars[0] != 0};
    while (!cells.empty() && cells.back().chars[0] == 0 && VTERM_COLOR_IS_DEFAULT_BG(&cells.back().bg) &&
           !cells.back().attrs.reverse)
        cells = cells.first(cells.size() - 1);
    line.cells.reserve(cells.size());
    for (const VTermScreenCell &cell : cells) {
        const char32_t character = cell.chars[0] == 0            ? U' '
                                   : cell.chars[0] == UINT32_MAX ? U'\0'
                                                                 : char32_t(cell.chars[0]);
        line.cells.push_back({character, colorOf(cell.fg, screen), colorOf(cell.bg, screen), cell.attrs.bold != 0,
                              cell.attrs.underline != 0, cell.attrs.reverse != 0});
    }
    return line;
}

VTermKey specialKey(int key)
{
    static const QHash<int, VTermKey> keys{{Qt::Key_Return, VTERM_KEY_ENTER},
                                           {Qt::Key_Enter, VTERM_KEY_ENTER},
                                           {Qt::Key_Tab, VTERM_KEY_TAB},
                                           {Qt::Key_Backtab, VTERM_KEY_TAB},
                                           {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
                                           {Qt::Key_Escape, VTERM_KEY_ESCAPE},
                                           {Qt::Key_Up, VTERM_KEY_UP},
                                           {Qt::Key_Down, VTERM_KEY_DOWN},
                                           {Qt::Key_Left, VTERM_KEY_LEFT},
                                           {Qt::Key_Right, VTERM_KEY_RIGHT},
                                           {Qt::Key_Insert, VTERM_KEY_INS},
                                           {Qt::Key_Delete, VTERM_KEY_DEL},
                                           {Qt::Key_Home, VTERM_KEY_HOME},
                                           {Qt::Key_End, VTERM_KEY_END},
                                           {Qt::Key_PageUp, VTERM_KEY_PAGEUP},
                                           {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    return keys.value(key, VTERM_KEY_NONE);
}

} // namespace

QString TerminalLine::text(size_t from, size_t to) const
{
    std::u32string characters;
    for (size_t i = from; i < std::min(to, cells.size()); ++i) {
        if (cells[i].character != 0)
            characters += cells[i].character;
    }
    return QString::fromStdU32String(characters);
}

TerminalScreen::TerminalScreen(int rows, int columns) : m_terminal(vterm_new(rows, columns))
{
    static constexpr VTermScreenCallbacks callbacks{
        .settermprop =
            [](VTermProp property, VTermValue *value, void *self) {
                if (property == VTERM_PROP_CURSORVISIBLE)
                    static_cast<TerminalScreen *>(self)->m_showsCursor = value->boolean;
                return 1;
            },
        .sb_pushline =
            [](int count, const VTermScreenCell *cells, void *self) {
                auto &screen = *static_cast<TerminalScreen *>(self);
                screen.m_scrolled.push_back(lineOf({cells, size_t(count)}, vterm_obtain_screen(screen.m_terminal)));
                if (screen.m_scrolled.size() > TerminalFrame::scrollbackLines)
                    screen.m_scrolled.pop_front();
                return 1;
            }};
    vterm_set_utf8(m_terminal, 1);
    vterm_output_set_callback(
        m_terminal,
        [](const char *bytes, size_t size, void *self) {
            static_cast<TerminalScreen *>(self)->input.append(bytes, qsizetype(size));
        },
        this);
    VTermScreen *screen = vterm_obtain_screen(m_terminal);
    vterm_screen_set_callbacks(screen, &callbacks, this);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

TerminalScreen::~TerminalScreen()
{
    vterm_free(m_terminal);
}

void TerminalScreen::show(QByteArrayView output)
{
    vterm_input_write(m_terminal, output.data(), size_t(output.size()));
}

void TerminalScreen::resize(int rows, int columns)
{
    vterm_set_size(m_terminal, rows, columns);
}

void TerminalScreen::press(int key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    const int alt = modifiers & Qt::AltModifier ? VTERM_MOD_ALT : 0;
    const int control = modifiers & Qt::ControlModifier ? VTERM_MOD_CTRL : 0;
    // With Shift, libvterm sends a sequence for Enter and Backspace that readline does not know.
    const int shift = key == Qt::Key_Backtab ? VTERM_MOD_SHIFT : 0;
    if (const VTermKey special = specialKey(key); special != VTERM_KEY_NONE)
        vterm_keyboard_key(m_terminal, special, VTermModifier(alt | shift | (text.isEmpty() ? control : 0)));
    else if (control && key >= Qt::Key_A && key <= Qt::Key_Underscore)
        input += char(key - Qt::Key_At);
    else if (!text.isEmpty())
        input += QByteArray(alt ? 1 : 0, '\x1b') + text.toUtf8();
}

void TerminalScreen::paste(const QString &text)
{
    // It is not bracketed, since vtysh would take a bracketed config as one long command.
    QString plain = QString(text).replace("\r\n", "\n");
    plain.removeIf([](QChar one) { return one.category() == QChar::Other_Control && one != u'\n' && one != u'\t'; });
    input += plain.replace('\t', ' ').replace('\n', '\r').toUtf8();
}

TerminalFrame TerminalScreen::takeFrame()
{
    TerminalFrame frame{std::exchange(m_scrolled, {})};
    const VTermScreen *screen = vterm_obtain_screen(m_terminal);
    VTermPos size{};
    vterm_get_size(m_terminal, &size.row, &size.col);
    std::vector<VTermScreenCell> cells(size_t(size.col));
    for (int row = 0; row < size.row; ++row) {
        for (int column = 0; column < size.col; ++column)
            vterm_screen_get_cell(screen, {row, column}, &cells[size_t(column)]);
        frame.screen.push_back(lineOf(cells, screen));
    }
    VTermPos cursor{};
    vterm_state_get_cursorpos(vterm_obtain_state(m_terminal), &cursor);
    if (m_showsCursor)
        frame.cursor = QPoint(cursor.col, cursor.row);
    return frame;
}

} // namespace labgate
