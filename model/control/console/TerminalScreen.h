#pragma once

#include <QByteArray>
#include <QPoint>
#include <QString>

#include <deque>
#include <optional>
#include <vector>

struct VTerm;

namespace labgate {

struct TerminalCell {
    /// A colour is the default one, one of the 16 that a scheme chooses, or `rgbColor` plus its red, green and blue.
    static constexpr qint32 defaultColor = -1;
    static constexpr qint32 rgbColor = 1 << 24;

    /// 0 for the right half of a wide character.
    char32_t character = ' ';
    qint32 foreground = defaultColor;
    qint32 background = defaultColor;
    bool isBold = false;
    bool isUnderlined = false;
    bool isReversed = false;

    bool operator==(const TerminalCell &) const = default;
};

struct TerminalLine {
    /// Without the blank ones at its end.
    std::vector<TerminalCell> cells;
    /// It fills the screen's width, and so most likely goes on in the next.
    bool isFull = false;

    QString text(size_t from = 0, size_t to = SIZE_MAX) const;
};

/// What a terminal shows, and the lines that have left its top since the last frame.
struct TerminalFrame {
    static constexpr size_t scrollbackLines = 10'000;

    std::deque<TerminalLine> scrolled;
    std::vector<TerminalLine> screen;
    /// Column and row; nothing while it is hidden.
    std::optional<QPoint> cursor;
};

/// An xterm's screen and keyboard, by libvterm. It is for one thread.
class TerminalScreen
{
public:
    TerminalScreen(int rows, int columns);
    ~TerminalScreen();

    void show(QByteArrayView output);
    void resize(int rows, int columns);
    /// A key that has no character of its own is known by `key`, and any other by `text`.
    void press(int key, Qt::KeyboardModifiers modifiers, const QString &text);
    void paste(const QString &text);
    TerminalFrame takeFrame();

    /// What is to be sent to the program.
    QByteArray input;

private:
    VTerm *m_terminal;
    std::deque<TerminalLine> m_scrolled;
    bool m_showsCursor = true;
};

} // namespace labgate
