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
    /// Every line that was typed, but blank ones.
    QByteArrayList received() const;

    QByteArray firstPrompt = "r1#";
    std::function<void(Terminal &)> greet;
    std::function<QByteArray(const QByteArray &line)> echo;
    std::function<void(Terminal &, const QByteArray &prompt)> showPrompt;
    /// A command that is not here is accepted in silence if it sets up the terminal, and otherwise rejected.
    QHash<QByteArray, Command> commands;
    /// Is offered each line first, and returns whether it took it.
    std::function<bool(const QByteArray &line, Terminal &, QByteArray &prompt)> interpret;

private:
    void run(Terminal &terminal);

    mutable std::mutex m_mutex;
    QByteArrayList m_received;

public:
    /// Last, so that its threads end before the rest goes.
    ScriptedServer server;
};

} // namespace labgate::test
