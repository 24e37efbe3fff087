#pragma once

#include <QStringList>

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

struct ssh_channel_struct;
struct ssh_session_struct;

namespace labgate::test {

/// The server's end of a terminal.
class Terminal
{
public:
    Terminal(ssh_channel_struct *channel, int socket) : m_channel(channel), m_socket(socket) {}

    /// "\n" goes out as "\r\n".
    void send(QByteArray text);
    /// Long enough for the client to have read what was sent so far.
    static void endPacket();
    /// Nothing once the client has gone.
    std::optional<char> readKey();
    std::optional<QByteArray> readLine();
    void hangUp();

private:
    ssh_channel_struct *m_channel;
    int m_socket;
};

/// An SSH server on loopback that stands in for a vendor's device.
class ScriptedServer
{
public:
    struct Question {
        QByteArray prompt;
        QByteArray answer;
    };
    struct Script {
        std::function<void(Terminal &)> session;
        QByteArray password = "open-sesame-42";
        /// If there are any, the login is keyboard-interactive, with one in each round.
        std::vector<Question> questions;
    };

    explicit ScriptedServer(Script script);
    ~ScriptedServer();

    int port() const { return m_port; }
    QString fingerprint() const;
    void replaceHostKey();
    void dropConnections();

    /// While set, it hangs up on every new connection, as a device does that is starting.
    std::atomic<bool> isReloading = false;
    std::atomic<int> logins = 0;
    std::atomic<int> rejections = 0;
    std::atomic<int> openSessions = 0;

private:
    void acceptConnections();
    void serve(int socket);
    ssh_channel_struct *logIn(ssh_session_struct *session);

    Script m_script;
    int m_listener;
    int m_port = 0;
    mutable std::mutex m_mutex;
    QByteArray m_hostKey;
    std::vector<int> m_sockets;
    std::list<std::jthread> m_connections;
    std::jthread m_acceptor;
};

/// A socket that listens on a free port of 127.0.0.1.
int listenOnLoopback(int &port);

} // namespace labgate::test
