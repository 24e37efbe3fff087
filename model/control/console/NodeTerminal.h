#pragma once

#include "TerminalScreen.h"
#include "core/Result.h"

#include <QObject>

namespace labgate {

class Lab;

/// `vtysh` on a router of the lab, or a shell on any other node, on a terminal of its own. A thread reads the output,
/// and the window gets a frame of it at most 30 times a second, however much there is.
class NodeTerminal : public QObject
{
    Q_OBJECT

public:
    NodeTerminal();
    /// Ends the program.
    ~NodeTerminal() override;

    /// What the last program showed stays in the scrollback. The terminal does not keep the lab alive.
    Result<> start(Lab &lab, const QString &node);
    void end();
    bool isRunning() const { return m_session != nullptr; }

    /// While the program is about to start, what is typed waits for it.
    void setOpening(bool isOpening);
    bool isOpening() const { return m_isOpening; }

    void resize(int rows, int columns);
    void press(int key, Qt::KeyboardModifiers modifiers, const QString &text);
    void paste(const QString &text);

    /// A line keeps its number as the scrollback moves on.
    qint64 firstLine() const { return m_dropped; }
    qint64 topOfScreen() const { return m_dropped + qint64(m_shown.scrolled.size()); }
    qint64 endLine() const { return topOfScreen() + qint64(m_shown.screen.size()); }
    /// An empty one for a number that is not there.
    const TerminalLine &line(qint64 number) const;
    const std::optional<QPoint> &cursor() const { return m_shown.cursor; }

signals:
    void changed();
    /// The user has sent a line, which may have done anything.
    void lineSent();

private:
    class Session;

    void send(std::function<void(TerminalScreen &)> input);
    void takeFrame();
    void keep(std::deque<TerminalLine> lines);

    TerminalFrame m_shown;
    qint64 m_dropped = 0;
    int m_rows = 24;
    int m_columns = 80;
    bool m_isOpening = false;
    std::vector<std::function<void(TerminalScreen &)>> m_typedAhead;
    std::unique_ptr<Session> m_session;
};

} // namespace labgate
