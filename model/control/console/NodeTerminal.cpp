#include "NodeTerminal.h"

#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/Polling.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace labgate {

/// One run of a program, and the thread that owns its screen.
class NodeTerminal::Session
{
public:
    using Request = std::function<void(TerminalScreen &)>;

    Session(NodeTerminal &owner, Descriptor terminal, Descriptor program)
        : m_owner(owner), m_terminal(std::move(terminal)), m_program(std::move(program)),
          m_thread([this, rows = owner.m_rows, columns = owner.m_columns](const std::stop_token &stop) {
              serve(rows, columns, stop);
          })
    {
    }

    int descriptor() const { return m_terminal.get(); }

    void post(Request request)
    {
        const std::lock_guard lock(m_mutex);
        m_requests.push_back(std::move(request));
        eventfd_write(m_wake.get(), 1);
    }

    /// The frame that waits, if any, and whether it is the last.
    std::pair<std::optional<TerminalFrame>, bool> take()
    {
        const std::lock_guard lock(m_mutex);
        return {std::exchange(m_frame, std::nullopt), m_hasEnded};
    }

private:
    static constexpr Milliseconds frameInterval{33};

    void serve(int rows, int columns, const std::stop_token &stop)
    {
        // However many terminals are flooded, the window's thread must get a core first.
        setpriority(PRIO_PROCESS, id_t(gettid()), 10);
        const std::stop_callback wake(stop, [this] { eventfd_write(m_wake.get(), 1); });
        TerminalScreen screen(rows, columns);
        auto nextFrame = Clock::now();
        bool isBehind = false;
        for (bool isOver = false; !isOver && !stop.stop_requested();) {
            std::array<pollfd, 3> watched{
                {{m_terminal.get(), short(screen.input.isEmpty() ? POLLIN : POLLIN | POLLOUT)},
                 {m_program.get(), POLLIN},
                 {m_wake.get(), POLLIN}}};
            poll(watched.data(), watched.size(), isBehind ? 10 : -1);
            const bool hasOutput = exchange(screen);
            isOver = !hasOutput && (watched[1].revents || watched[0].revents & POLLHUP);
            isBehind |= hasOutput || watched[2].revents;
            if (isOver || (isBehind && Clock::now() >= nextFrame && publish(screen))) {
                nextFrame = Clock::now() + frameInterval;
                isBehind = false;
            }
        }
        const std::lock_guard lock(m_mutex);
        m_hasEnded = true;
        TerminalFrame last = screen.takeFrame();
        if (m_frame)
            last.scrolled.insert(last.scrolled.begin(), m_frame->scrolled.begin(), m_frame->scrolled.end());
        m_frame = std::move(last);
        QMetaObject::invokeMethod(&m_owner, &NodeTerminal::takeFrame, Qt::QueuedConnection);
    }

    /// Returns whether the program has printed anything.
    bool exchange(TerminalScreen &screen)
    {
        eventfd_t ignored = 0;
        eventfd_read(m_wake.get(), &ignored);
        std::unique_lock lock(m_mutex);
        const std::vector<Request> requests = std::exchange(m_requests, {});
        lock.unlock();
        for (const Request &request : requests)
            request(screen);
        if (!screen.input.isEmpty())
            screen.input.remove(0, std::max<ssize_t>(0, write(m_terminal.get(), screen.input.constData(),
                                                              size_t(screen.input.size()))));
        std::array<char, 4096> output; // NOLINT(cppcoreguidelines-pro-type-member-init)
        const ssize_t size = read(m_terminal.get(), output.data(), output.size());
        if (size > 0)
            screen.show({output.data(), size});
        return size > 0;
    }

    /// Returns false while the window has yet to take the last frame.
    bool publish(TerminalScreen &screen)
    {
        if (const std::lock_guard lock(m_mutex); m_frame)
            return false;
        TerminalFrame frame = screen.takeFrame();
        const std::lock_guard lock(m_mutex);
        m_frame = std::move(frame);
        QMetaObject::invokeMethod(&m_owner, &NodeTerminal::takeFrame, Qt::QueuedConnection);
        return true;
    }

    NodeTerminal &m_owner;
    const Descriptor m_terminal;
    /// Closing it kills the program.
    const Descriptor m_program;
    const Descriptor m_wake{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    std::mutex m_mutex;
    std::vector<Request> m_requests;
    std::optional<TerminalFrame> m_frame;
    bool m_hasEnded = false;
    std::jthread m_thread;
};

NodeTerminal::NodeTerminal() = default;
NodeTerminal::~NodeTerminal() = default;

Result<> NodeTerminal::start(Lab &lab, const QString &node)
{
    const LabNode *running = LABGATE_GET(lab.node(node));
    LABGATE_TRY(running->checkRunnable());
    Descriptor outer(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
    const Descriptor inner(unlockpt(outer.get()) == 0 ? ioctl(outer.get(), TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC)
                                                      : -1);
    const winsize size{ushort(m_rows), ushort(m_columns)};
    if (ioctl(inner.get(), TIOCSWINSZ, &size) != 0)
        return systemError(Tr::tr("Cannot open a terminal"));
    const QStringList setting{"env", "TERM=xterm-256color", "LANG=C.UTF-8", "HOME=/tmp", "PS1=" + node + "$ "};
    const QStringList program = running->node().runsFrr() ? QStringList{"vtysh"} : QStringList{"bash", "--norc"};
    Descriptor started =
        LABGATE_GET(lab.host().startShell(node, setting + program, {inner.get(), inner.get(), inner.get()}));

    while (!m_shown.screen.empty() && m_shown.screen.back().cells.empty())
        m_shown.screen.pop_back();
    keep({m_shown.screen.begin(), m_shown.screen.end()});
    m_shown.screen.clear();
    m_session = std::make_unique<Session>(*this, std::move(outer), std::move(started));
    emit changed();
    return {};
}

void NodeTerminal::end()
{
    if (!m_session)
        return;
    m_session.reset();
    m_shown.cursor.reset();
    emit changed();
}

void NodeTerminal::resize(int rows, int columns)
{
    m_rows = std::max(rows, 2);
    m_columns = std::max(columns, 20);
    if (!m_session)
        return;
    m_session->post([size = winsize{ushort(m_rows), ushort(m_columns)},
                     terminal = m_session->descriptor()](TerminalScreen &screen) {
        screen.resize(size.ws_row, size.ws_col);
        ioctl(terminal, TIOCSWINSZ, &size);
    });
}

void NodeTerminal::setOpening(bool isOpening)
{
    m_isOpening = isOpening;
    for (auto &input : std::exchange(m_typedAhead, {})) {
        send(std::move(input));
        emit lineSent();
    }
}

void NodeTerminal::send(std::function<void(TerminalScreen &)> input)
{
    if (m_session)
        m_session->post(std::move(input));
    else if (m_isOpening)
        m_typedAhead.push_back(std::move(input));
}

void NodeTerminal::press(int key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    send([=](TerminalScreen &screen) { screen.press(key, modifiers, text); });
    if (key == Qt::Key_Return || key == Qt::Key_Enter || modifiers & Qt::ControlModifier)
        emit lineSent();
}

void NodeTerminal::paste(const QString &text)
{
    send([text](TerminalScreen &screen) { screen.paste(text); });
    emit lineSent();
}

const TerminalLine &NodeTerminal::line(qint64 number) const
{
    static const TerminalLine none;
    if (number < firstLine() || number >= endLine())
        return none;
    return number < topOfScreen() ? m_shown.scrolled[size_t(number - m_dropped)]
                                  : m_shown.screen[size_t(number - topOfScreen())];
}

void NodeTerminal::keep(std::deque<TerminalLine> lines)
{
    std::ranges::move(lines, std::back_inserter(m_shown.scrolled));
    for (; m_shown.scrolled.size() > TerminalFrame::scrollbackLines; ++m_dropped)
        m_shown.scrolled.pop_front();
}

void NodeTerminal::takeFrame()
{
    auto [frame, hasEnded] = m_session ? m_session->take() : std::pair(std::optional<TerminalFrame>(), false);
    if (!frame)
        return;
    keep(std::move(frame->scrolled));
    m_shown.screen = std::move(frame->screen);
    m_shown.cursor = hasEnded ? std::nullopt : frame->cursor;
    if (hasEnded)
        m_session.reset();
    emit changed();
}

} // namespace labgate
