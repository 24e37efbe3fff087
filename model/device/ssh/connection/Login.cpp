#include "Login.h"

#include <QFile>
#include <QRegularExpression>

#include <libssh/libssh.h>

namespace labgate {
namespace {

constexpr int mostRounds = 10;

/// Servers word the request for the password in many ways, so it is the other requests that are recognised.
bool asksForOneTimeCode(const QString &prompt)
{
    static const QRegularExpression words(R"((?i)verification|one.time|\botp\b|token|\bnew\b|option)");
    return prompt.contains(words);
}

} // namespace

Login::Login(SshSession &session, const Endpoint &endpoint, Vault &vault, PrivateKeys &keys, std::stop_token stop)
    : m_session(session), m_endpoint(endpoint), m_vault(vault), m_keys(keys), m_stop(std::move(stop))
{
}

Result<int> Login::call(const std::function<int()> &method)
{
    auto result = m_session.complete(method, SSH_AUTH_AGAIN, {m_endpoint.timeout("timeout_transport"), m_stop});
    if (result && *result == SSH_AUTH_ERROR)
        return m_session.lastError();
    return result;
}

bool Login::offers(int method) const
{
    return (ssh_userauth_list(m_session.handle(), nullptr) & method) != 0;
}

Result<> Login::run()
{
    auto result = call([this] { return ssh_userauth_none(m_session.handle(), nullptr); });
    if (result && *result != SSH_AUTH_SUCCESS && offers(SSH_AUTH_METHOD_PUBLICKEY))
        result = tryKeys();
    LABGATE_TRY(result);
    if (*result == SSH_AUTH_SUCCESS)
        return {};
    const bool keyWasTheWay = !m_endpoint.privateKey.isEmpty() && !m_endpoint.credential.secret("password");
    if (keyWasTheWay && *result != SSH_AUTH_PARTIAL && offers(SSH_AUTH_METHOD_PUBLICKEY))
        return refused();
    return answerQuestions();
}

Result<int> Login::tryKeys()
{
    if (!m_endpoint.privateKey.isEmpty())
        return tryKeyFile(m_endpoint.privateKey);
    // Each key that is offered uses up one of the few tries that a server allows.
    if (m_endpoint.credential.secret("password") && offers(SSH_AUTH_METHOD_PASSWORD | SSH_AUTH_METHOD_INTERACTIVE))
        return int(SSH_AUTH_DENIED);
    Result<int> result = int(SSH_AUTH_DENIED);
    if (m_endpoint.usesAgent)
        result = call([this] { return ssh_userauth_agent(m_session.handle(), nullptr); });
    for (const QString &path : m_endpoint.identityFiles) {
        if (result && *result == SSH_AUTH_DENIED && QFile::exists(path))
            result = tryKeyFile(path);
    }
    return result;
}

Result<int> Login::tryKeyFile(const QString &path)
{
    // Nobody is asked for the passphrase of a key that the server does not want.
    if (const SshKey offer = path == m_endpoint.privateKey ? nullptr : PrivateKeys::publicHalf(path)) {
        auto wanted = call([&] { return ssh_userauth_try_publickey(m_session.handle(), nullptr, offer.get()); });
        if (!wanted || *wanted != SSH_AUTH_SUCCESS)
            return wanted;
    }
    const auto key = m_keys.load(path, m_endpoint.name, m_endpoint.credential.secret("passphrase"), m_stop);
    if (!key) {
        m_keyProblem = key.error();
        return int(SSH_AUTH_DENIED);
    }
    if ((m_waitedTooLong = !m_session.isOpen()))
        return connectionLost();
    return call([&] { return ssh_userauth_publickey(m_session.handle(), nullptr, key->get()); });
}

Result<> Login::answerQuestions()
{
    if (offers(SSH_AUTH_METHOD_INTERACTIVE)) {
        const auto result = LABGATE_GET(converse(std::nullopt));
        if (result == SSH_AUTH_SUCCESS)
            return {};
        m_usesQuestions = m_isAsked;
    }
    if (!m_usesQuestions && !offers(SSH_AUTH_METHOD_PASSWORD))
        return refused();
    const Credential &credential = m_endpoint.credential;
    const auto need =
        SecretNeed::password(m_endpoint.user, credential.id, m_endpoint.name, credential.secret("password"));
    LABGATE_TRY(m_vault.use(need, [this](const QString &password) { return sendPassword(password); }, m_stop));
    if (!m_needsMore)
        return {};
    const auto result = LABGATE_GET(offers(SSH_AUTH_METHOD_INTERACTIVE) ? converse(std::nullopt) : tryKeys());
    return result == SSH_AUTH_SUCCESS ? Result<>() : refused();
}

Result<bool> Login::sendPassword(const QString &password)
{
    if ((m_waitedTooLong = !m_session.isOpen()))
        return connectionLost();
    const QByteArray bytes = password.toUtf8();
    const auto result = m_usesQuestions
                            ? converse(password)
                            : call([&] { return ssh_userauth_password(m_session.handle(), nullptr, bytes.data()); });
    // Some servers say no by hanging up.
    if (!result && !m_session.isOpen())
        return false;
    LABGATE_TRY(result);
    m_needsMore = *result == SSH_AUTH_PARTIAL;
    return *result == SSH_AUTH_SUCCESS || m_needsMore;
}

Result<int> Login::converse(std::optional<QString> password)
{
    ssh_session session = m_session.handle();
    QString passwordPrompt;
    for (int round = 0; round < mostRounds; ++round) {
        if (!std::exchange(m_isAsked, false)) {
            auto result = call([&] { return ssh_userauth_kbdint(session, nullptr, nullptr); });
            if (!result || *result != SSH_AUTH_INFO)
                return result;
        }
        for (int i = 0; i < ssh_userauth_kbdint_getnprompts(session); ++i) {
            char isShown = 0;
            const QString prompt =
                QString::fromUtf8(ssh_userauth_kbdint_getprompt(session, uint(i), &isShown)).simplified();
            QString answer;
            if (isShown && prompt.contains(QRegularExpression("(?i)user|login"))) {
                answer = m_endpoint.user;
            } else if (passwordPrompt.isNull() ? !asksForOneTimeCode(prompt) && !m_needsMore
                                               : prompt == passwordPrompt) {
                if ((m_isAsked = !password))
                    return int(SSH_AUTH_INFO);
                answer = *std::exchange(password, std::nullopt);
                passwordPrompt = prompt;
            } else if (const auto code = m_vault.prompter().askSecret(
                           {prompt.section(':', 0, 0), m_endpoint.name, false, false}, m_stop)) {
                answer = code->secret;
            } else {
                return Error{Tr::tr("The server asks '%1', and nobody answered.").arg(prompt)};
            }
            ssh_userauth_kbdint_setanswer(session, uint(i), qUtf8Printable(answer));
        }
    }
    return Error{Tr::tr("The server does not stop asking questions.")};
}

Error Login::refused() const
{
    if (!m_keyProblem)
        return m_keyProblem.error();
    return {Tr::tr("The server accepted no key or other proof for the user %1.").arg(m_endpoint.user)};
}

} // namespace labgate
