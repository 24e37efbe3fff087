#pragma once

#include "ScriptedServer.h"

#include <QHash>

namespace labgate::test {

/// A scripted server with a command line in the manner of IOS. Set its members before anything connects.
class ScriptedRouter
{
public:
    /// It sends the answer, and may change the prompt that follows.
    using Command = std::function<void(Terminal &, QByteArray &prompt)>;

    explicit ScriptedRouter(ScriptedServer::Script login = {});

    void answer(const QByteArray &command, const QByteArray &output);
    void promptAfter(const QByteArray &command, const QByteArray &prompt);
    /// The command asks these questions in turn, and takes any answer.
    void ask(const QByteArray &command, const QByteArrayList &questions);
    /// Every line that was typed, but blank ones.
    QByteArrayList received() const;
    /// What was typed apart from setting up the terminal, such as "login 1; reload; <yes>; login 2; in 1; end".
    /// An answer stands in angle brackets, and "in" marks the return to an earlier login.
    QString transcript() const;

    QByteArray firstPrompt = "r1#";
    std::function<void(Terminal &)> greet;
    /// Called when a client has gone.
    std::function<void()> onLogout;
    std::function<QByteArray(const QByteArray &line)> echo;
    std::function<void(Terminal &, const QByteArray &prompt)> showPrompt;
    /// A command that is not here is accepted in silence if it sets up the terminal, and otherwise rejected.
    QHash<QByteArray, Command> commands;
    /// Is offered each line first, and returns whether it took it.
    std::function<bool(const QByteArray &line, Terminal &, QByteArray &prompt)> interpret;

private:
    void run(Terminal &terminal);
    int noteLogin();
    void noteLine(int login, const QByteArray &line);

    mutable std::mutex m_mutex;
    QByteArrayList m_received;
    QByteArrayList m_transcript;
    int m_loginCount = 0;
    int m_lastLogin = 0;

public:
    /// Last, so that its threads end before the rest goes.
    ScriptedServer server;
};

} // namespace labgate::test
