#pragma once

#include "device/secrets/Prompter.h"
#include "device/ssh/SshSession.h"

#include <QSet>

namespace labgate {

/// Checks servers against known_hosts. Unknown keys are gathered, so that a person reviews them together while no
/// connection waits.
class HostKeys
{
public:
    explicit HostKeys(Prompter &prompter) : m_prompter(prompter) {}

    /// Fails unless the key is known, or is a first key that the connection accepts unasked.
    /// `device` is the one that is being connected to, at or behind the endpoint.
    Result<> verify(SshSession &session, const Endpoint &endpoint, const QString &device);

    /// Asks about the keys gathered so far and records those that are trusted.
    void review(const std::stop_token &stop);
    /// A key that was declined is otherwise not asked about again.
    void askAgain();

    /// Has a device wait for the same unknown key as another, if there is one.
    void waitLike(const QString &other, const QString &device);
    /// Grows whenever a key is trusted.
    int trustedCount() const;
    bool isAwaitingReview(const QString &device) const;
    /// True once, after the key that held up this device has been trusted.
    bool takeCleared(const QString &device);

private:
    struct Unknown {
        UnknownHostKey key;
        /// The line for known_hosts.
        QByteArray entry;
    };

    void gather(Unknown unknown, const QString &device);

    Prompter &m_prompter;
    std::timed_mutex m_reviewing;
    mutable std::mutex m_mutex;
    std::vector<Unknown> m_unknown;
    QSet<QByteArray> m_declined;
    QSet<QString> m_cleared;
    int m_trustedCount = 0;
};

} // namespace labgate
