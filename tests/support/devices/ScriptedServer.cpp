#include "ScriptedServer.h"

#include "core/system/Descriptor.h"

#include <libssh/server.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace labgate::test {
namespace {

ssh_key imported(const QByteArray &text)
{
    ssh_key key = nullptr;
    ssh_pki_import_privkey_base64(text.data(), nullptr, nullptr, nullptr, &key);
    return key;
}

} // namespace

int listenOnLoopback(int &port)
{
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *general = reinterpret_cast<sockaddr *>(&address);
    if (bind(listener, general, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, general, &size) != 0)
        qFatal("Cannot listen on loopback");
    port = ntohs(address.sin_port);
    return listener;
}

void Terminal::send(QByteArray text)
{
    text.replace("\n", "\r\n");
    ssh_channel_write(m_channel, text.data(), uint32_t(text.size()));
}

void Terminal::endPacket()
{
    std::this_thread::sleep_for(std::chrono::milliseconds(15));
}

std::optional<char> Terminal::readKey()
{
    char key = 0;
    return ssh_channel_read_timeout(m_channel, &key, 1, 0, -1) == 1 ? std::optional(key) : std::nullopt;
}

std::optional<QByteArray> Terminal::readLine()
{
    QByteArray line;
    while (const auto key = readKey()) {
        if (*key == '\n')
            return line;
        line += *key;
    }
    return std::nullopt;
}

void Terminal::hangUp()
{
    shutdown(m_socket, SHUT_RDWR);
}

ScriptedServer::ScriptedServer(Script script) : m_script(std::move(script))
{
    m_listener = listenOnLoopback(m_port);
    replaceHostKey();
    m_acceptor = std::jthread([this] { acceptConnections(); });
}

ScriptedServer::~ScriptedServer()
{
    shutdown(m_listener, SHUT_RDWR);
    m_acceptor.join();
    close(m_listener);
    dropConnections();
    m_connections.clear();
}

void ScriptedServer::replaceHostKey()
{
    ssh_key key = nullptr;
    char *text = nullptr;
    ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key);
    ssh_pki_export_privkey_base64(Owned<ssh_key_struct, ssh_key_free>(key).get(), nullptr, nullptr, nullptr, &text);
    const std::scoped_lock lock(m_mutex);
    m_hostKey = Owned<char, ssh_string_free_char>(text).get();
}

QString ScriptedServer::fingerprint() const
{
    const std::scoped_lock lock(m_mutex);
    unsigned char *hash = nullptr;
    size_t size = 0;
    ssh_get_publickey_hash(Owned<ssh_key_struct, ssh_key_free>(imported(m_hostKey)).get(), SSH_PUBLICKEY_HASH_SHA256,
                           &hash, &size);
    const Owned<char, ssh_string_free_char> text(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size));
    ssh_clean_pubkey_hash(&hash);
    return QString::fromLatin1(text.get());
}

void ScriptedServer::dropConnections()
{
    const std::scoped_lock lock(m_mutex);
    for (const int socket : m_sockets)
        shutdown(socket, SHUT_RDWR);
}

void ScriptedServer::acceptConnections()
{
    for (int socket = 0; (socket = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        const int on = 1;
        setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        const std::scoped_lock lock(m_mutex);
        m_sockets.push_back(socket);
        m_connections.emplace_back([this, socket] {
            if (!isReloading)
                serve(socket);
            const std::scoped_lock ending(m_mutex);
            std::erase(m_sockets, socket);
            close(socket);
        });
    }
}

void ScriptedServer::serve(int socket)
{
    const Owned<ssh_bind_struct, ssh_bind_free> bind(ssh_bind_new());
    const Owned<ssh_session_struct, ssh_free> session(ssh_new());
    // libssh can miss the end of a connection during a login, and would then wait for ever.
    const long patience = 60;
    ssh_options_set(session.get(), SSH_OPTIONS_TIMEOUT, &patience);
    const bool readsConfig = false;
    ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_PROCESS_CONFIG, &readsConfig);
    {
        const std::scoped_lock lock(m_mutex);
        ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_IMPORT_KEY, imported(m_hostKey));
    }
    if (ssh_bind_accept_fd(bind.get(), session.get(), dup(socket)) != SSH_OK ||
        ssh_handle_key_exchange(session.get()) != SSH_OK)
        return;
    if (ssh_channel channel = logIn(session.get())) {
        Terminal terminal(channel, socket);
        ++openSessions;
        m_script.session(terminal);
        --openSessions;
    }
}

ssh_channel ScriptedServer::logIn(ssh_session session)
{
    const int methods = m_script.questions.empty() ? SSH_AUTH_METHOD_PASSWORD : SSH_AUTH_METHOD_INTERACTIVE;
    ssh_set_auth_methods(session, methods);
    ssh_channel channel = nullptr;
    size_t round = 0;
    for (;;) {
        const Owned<ssh_message_struct, ssh_message_free> owned(ssh_message_get(session));
        ssh_message message = owned.get();
        if (!message)
            return nullptr;
        const auto is = [&](int type, int subtype) {
            return ssh_message_type(message) == type && ssh_message_subtype(message) == subtype;
        };
        const auto judge = [&](bool isRight) {
            ++(isRight ? logins : rejections);
            isRight ? ssh_message_auth_reply_success(message, 0) : ssh_message_reply_default(message);
        };
        if (is(SSH_REQUEST_AUTH, SSH_AUTH_METHOD_PASSWORD)) {
            QT_IGNORE_DEPRECATIONS(judge(m_script.password == ssh_message_auth_password(message));)
        } else if (is(SSH_REQUEST_AUTH, SSH_AUTH_METHOD_INTERACTIVE)) {
            round = ssh_message_auth_kbdint_is_response(message) ? round + 1 : 0;
            const bool isRight =
                round == 0 || m_script.questions[round - 1].answer == ssh_userauth_kbdint_getanswer(session, 0);
            if (!isRight || round == m_script.questions.size()) {
                judge(isRight);
                continue;
            }
            const char *prompt = m_script.questions[round].prompt.constData();
            char isShown = 0;
            ssh_message_auth_interactive_request(message, "", "", 1, &prompt, &isShown);
        } else if (is(SSH_REQUEST_CHANNEL_OPEN, SSH_CHANNEL_SESSION)) {
            channel = ssh_message_channel_request_open_reply_accept(message);
        } else if (is(SSH_REQUEST_CHANNEL, SSH_CHANNEL_REQUEST_PTY)) {
            ssh_message_channel_request_reply_success(message);
        } else if (is(SSH_REQUEST_CHANNEL, SSH_CHANNEL_REQUEST_SHELL)) {
            ssh_message_channel_request_reply_success(message);
            return channel;
        } else {
            ssh_message_reply_default(message);
        }
    }
}

} // namespace labgate::test
