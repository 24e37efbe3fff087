#include "Connector.h"

#include "JumpHost.h"
#include "Login.h"

namespace labgate {
namespace {

constexpr Milliseconds retryInterval{500};
constexpr Milliseconds longWait{1000};
constexpr Milliseconds jumpHostRest{5000};
constexpr Milliseconds longestRest{60'000};

QString pathTo(const Route &route, size_t hop)
{
    QString path;
    for (size_t i = 0; i <= hop; ++i)
        path += route[i].user + '@' + route[i].address() + ' ';
    return path;
}

Result<std::unique_ptr<SshSession>> greet(const Endpoint &endpoint, JumpHost *jump, const std::stop_token &stop)
{
    const Deadline deadline{endpoint.timeout("timeout_socket"), stop};
    Result<Descriptor> socket;
    if (jump)
        socket = jump->tunnel(endpoint.host, endpoint.port, deadline);
    else if (endpoint.proxyCommand.isEmpty())
        socket = connectTcp(endpoint.host, endpoint.port, deadline);
    LABGATE_TRY(socket);
    return SshSession::open(endpoint, *std::move(socket), {endpoint.timeout("timeout_transport"), stop});
}

} // namespace

Connector::Connector(Vault &vault) : m_vault(vault), m_hostKeys(vault.prompter()), m_privateKeys(vault) {}

Connector::~Connector() = default;

Result<std::unique_ptr<SshSession>> Connector::connect(const Route &route, const Deadline &patience)
{
    return connectHop(route, route.size() - 1, patience);
}

void Connector::forgetFailures()
{
    const std::scoped_lock lock(m_mutex);
    m_failures.clear();
}

Result<> Connector::checkNoRecentFailure(const Route &route, size_t hop)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_failures.find(pathTo(route, hop));
    if (found == m_failures.end() || Clock::now() > found->second.until ||
        found->second.trustedCount != m_hostKeys.trustedCount())
        return {};
    m_hostKeys.waitLike(found->second.device, route.back().name);
    return found->second.error;
}

void Connector::noteIfSlow(const Route &route, size_t hop, const Error &error, Clock::time_point start)
{
    if (const Milliseconds waited = since(start); waited >= longWait)
        noteFailure(route, hop, error, std::min(2 * waited, longestRest));
}

void Connector::noteFailure(const Route &route, size_t hop, const Error &error, Milliseconds holdFor)
{
    const std::scoped_lock lock(m_mutex);
    Failure &failure = m_failures[pathTo(route, hop)];
    if (error.kind != ErrorKind::Cancelled)
        failure = {error, std::max(failure.until, Clock::now() + holdFor), route.back().name,
                   m_hostKeys.trustedCount()};
}

Result<std::unique_ptr<SshSession>> Connector::connectHop(const Route &route, size_t hop, const Deadline &patience)
{
    const Endpoint &endpoint = route[hop];
    for (bool isFirstTry = true;; isFirstTry = false) {
        auto session = LABGATE_GET(reach(route, hop, patience));
        LABGATE_TRY(m_hostKeys.verify(*session, endpoint, route.back().name));
        Login login(*session, endpoint, m_vault, m_privateKeys, patience.stop);
        const Result<> loggedIn = login.run();
        if (loggedIn)
            return session;
        if (!isFirstTry || !login.waitedTooLong())
            return loggedIn.error().withContext(Tr::tr("Cannot log in to %1").arg(endpoint.address()));
    }
}

Result<std::shared_ptr<JumpHost>> Connector::jumpHost(const Route &route, size_t hop, const std::stop_token &stop)
{
    std::unique_lock all(m_mutex);
    SharedJump &jump = m_jumps[pathTo(route, hop)];
    all.unlock();
    const auto lock = lockUnlessStopped(jump.mutex, stop);
    if (!lock)
        return cancelled();
    if (!jump.host || !jump.host->isOpen()) {
        LABGATE_TRY(checkNoRecentFailure(route, hop));
        auto session = connectHop(route, hop, {Milliseconds(0), stop});
        if (!session) {
            const Error error = session.error().withContext(Tr::tr("Jump host %1").arg(route[hop].name));
            noteFailure(route, hop, error, jumpHostRest);
            return error;
        }
        jump.host = std::make_shared<JumpHost>(*std::move(session));
    }
    return jump.host;
}

Result<std::unique_ptr<SshSession>> Connector::reach(const Route &route, size_t hop, const Deadline &patience)
{
    LABGATE_TRY(checkNoRecentFailure(route, hop));
    for (;;) {
        const auto jump = LABGATE_GET(hop > 0 ? jumpHost(route, hop - 1, patience.stop) : std::shared_ptr<JumpHost>());
        const auto start = Clock::now();
        auto session = greet(route[hop], jump.get(), patience.stop);
        if (session)
            return session;
        const Error error = session.error().withContext(Tr::tr("Cannot connect to %1").arg(route[hop].address()));
        if (error.kind != ErrorKind::Failed)
            return error;
        if (patience.left() <= retryInterval) {
            noteIfSlow(route, hop, error, start);
            return error;
        }
        LABGATE_TRY(pause(retryInterval, patience.stop));
    }
}

} // namespace labgate
