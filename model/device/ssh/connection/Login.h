#pragma once

#include "PrivateKeys.h"
#include "device/ssh/SshSession.h"

namespace labgate {

/// Proves the user to one server, whose own key has been verified. A password is sent by one method only, since a
/// second would count as a second failure.
class Login
{
public:
    Login(SshSession &session, const Endpoint &endpoint, Vault &vault, PrivateKeys &keys, std::stop_token stop);

    Result<> run();

    /// The server hung up while a person or another device had its turn, so a new connection is worth trying.
    bool waitedTooLong() const { return m_waitedTooLong; }

private:
    Result<int> call(const std::function<int()> &method);
    bool offers(int method) const;
    Result<int> tryKeys();
    Result<int> tryKeyFile(const QString &path);
    Result<> answerQuestions();
    Result<bool> sendPassword(const QString &password);
    /// Answers one round after another. Stops, with SSH_AUTH_INFO, at a request for a password that it cannot give.
    Result<int> converse(std::optional<QString> password);
    Error refused() const;

    SshSession &m_session;
    const Endpoint &m_endpoint;
    Vault &m_vault;
    PrivateKeys &m_keys;
    std::stop_token m_stop;
    /// The server's questions are waiting for a password.
    bool m_isAsked = false;
    bool m_usesQuestions = false;
    bool m_needsMore = false;
    bool m_waitedTooLong = false;
    Result<> m_keyProblem;
};

} // namespace labgate
