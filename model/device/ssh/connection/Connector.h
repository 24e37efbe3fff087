#pragma once

#include "HostKeys.h"
#include "PrivateKeys.h"

namespace labgate {

class JumpHost;

/// Makes the logged-in sessions of one testbed, and holds what they share. It must outlive them.
class Connector
{
public:
    explicit Connector(Vault &vault);
    ~Connector();

    Vault &vault() { return m_vault; }
    HostKeys &hostKeys() { return m_hostKeys; }

    /// A device that does not answer is tried again for as long as `patience` lasts.
    Result<std::unique_ptr<SshSession>> connect(const Route &route, const Deadline &patience);

    /// For a while, an address that kept a caller waiting in vain fails at once, so that a run does not wait anew
    /// for each check; and so does a jump host that failed, so that its devices do not all knock. This ends that.
    void forgetFailures();
    void noteIfSlow(const Route &route, size_t hop, const Error &error, Clock::time_point start);

private:
    struct SharedJump {
        std::timed_mutex mutex;
        std::shared_ptr<JumpHost> host;
    };
    struct Failure {
        Error error;
        Clock::time_point until;
        QString device;
        /// Trusting a host key may have removed the cause.
        int trustedCount = 0;
    };

    Result<std::unique_ptr<SshSession>> connectHop(const Route &route, size_t hop, const Deadline &patience);
    Result<std::shared_ptr<JumpHost>> jumpHost(const Route &route, size_t hop, const std::stop_token &stop);
    Result<std::unique_ptr<SshSession>> reach(const Route &route, size_t hop, const Deadline &patience);

    Result<> checkNoRecentFailure(const Route &route, size_t hop);
    void noteFailure(const Route &route, size_t hop, const Error &error, Milliseconds holdFor);

    Vault &m_vault;
    HostKeys m_hostKeys;
    PrivateKeys m_privateKeys;
    std::mutex m_mutex;
    std::map<QString, SharedJump> m_jumps;
    std::map<QString, Failure> m_failures;
};

} // namespace labgate
