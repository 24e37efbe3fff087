#pragma once

#include "device/ssh/SshSession.h"

struct ssh_channel_struct;
struct ssh_channel_callbacks_struct;

namespace labgate {

/// A channel of a session, which must outlive it. What arrives while the session waits is collected here.
class Channel
{
public:
    explicit Channel(SshSession &session);
    ~Channel();

    ssh_channel_struct *handle() const { return m_channel; }

    Result<> open(const Deadline &deadline);
    /// These two follow open(). The first returns when the command has ended, with its status.
    Result<int> execute(const QString &command, const QByteArray &input, const Deadline &deadline);
    Result<> startTerminal(const Deadline &deadline);

    Result<> write(QByteArrayView bytes, const Deadline &deadline);

    QByteArray output;
    QByteArray errors;
    /// Nothing more will arrive.
    bool hasEnded = false;

private:
    Result<> request(const std::function<int()> &call, const Deadline &deadline);

    SshSession &m_session;
    ssh_channel_struct *m_channel;
    std::unique_ptr<ssh_channel_callbacks_struct> m_callbacks;
    std::optional<int> m_status;
    bool m_isClosed = false;
};

} // namespace labgate
