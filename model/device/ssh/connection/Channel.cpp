#include "Channel.h"

#include "device/Device.h"

#include <libssh/callbacks.h>

namespace labgate {

Channel::Channel(SshSession &session)
    : m_session(session), m_channel(ssh_channel_new(session.handle())),
      m_callbacks(std::make_unique<ssh_channel_callbacks_struct>())
{
    ssh_callbacks_init(m_callbacks.get());
    m_callbacks->userdata = this;
    m_callbacks->channel_data_function = [](ssh_session, ssh_channel, void *data, uint32_t size, int isError,
                                            void *self) {
        auto *channel = static_cast<Channel *>(self);
        (isError ? channel->errors : channel->output).append(static_cast<const char *>(data), size);
        return int(size);
    };
    m_callbacks->channel_eof_function = [](ssh_session, ssh_channel, void *self) {
        static_cast<Channel *>(self)->hasEnded = true;
    };
    m_callbacks->channel_close_function = [](ssh_session, ssh_channel, void *self) {
        static_cast<Channel *>(self)->hasEnded = true;
        static_cast<Channel *>(self)->m_isClosed = true;
    };
    m_callbacks->channel_exit_status_function = [](ssh_session, ssh_channel, int status, void *self) {
        static_cast<Channel *>(self)->m_status = status;
    };
    ssh_set_channel_callbacks(m_channel, m_callbacks.get());
}

Channel::~Channel()
{
    // libssh keeps the channel, callbacks and all, until the server has closed it too.
    ssh_remove_channel_callbacks(m_channel, m_callbacks.get());
    ssh_channel_free(m_channel);
}

Result<> Channel::request(const std::function<int()> &call, const Deadline &deadline)
{
    const auto result = LABGATE_GET(m_session.complete(call, SSH_AGAIN, deadline));
    if (result != SSH_OK)
        return m_session.isOpen() ? m_session.lastError() : connectionLost();
    return {};
}

Result<> Channel::open(const Deadline &deadline)
{
    return request([this] { return ssh_channel_open_session(m_channel); }, deadline);
}

Result<int> Channel::execute(const QString &command, const QByteArray &input, const Deadline &deadline)
{
    const QByteArray line = command.toUtf8();
    LABGATE_TRY(request([&] { return ssh_channel_request_exec(m_channel, line.data()); }, deadline));
    // A command may end without reading its input, and its status then says why.
    if (!input.isEmpty())
        std::ignore = write(input, deadline);
    ssh_channel_send_eof(m_channel);
    const auto fits = [this] { return checkOutputSize(output.size() + errors.size()); };
    LABGATE_TRY(m_session.until([&] { return m_isClosed || (hasEnded && m_status) || !fits(); }, deadline));
    LABGATE_TRY(fits());
    if (!m_status)
        return Error{Tr::tr("The command was ended before its answer was complete.")};
    return *m_status;
}

Result<> Channel::startTerminal(const Deadline &deadline)
{
    // The widest that every platform takes.
    constexpr int columns = 511;
    constexpr int rows = 24;
    LABGATE_TRY(request([&] { return ssh_channel_request_pty_size(m_channel, "vt100", columns, rows); }, deadline));
    return request([this] { return ssh_channel_request_shell(m_channel); }, deadline);
}

Result<> Channel::write(QByteArrayView bytes, const Deadline &deadline)
{
    const auto send = [&] {
        const int sent = ssh_channel_write(m_channel, bytes.data(), uint32_t(bytes.size()));
        if (sent < 0)
            return SSH_ERROR;
        bytes = bytes.sliced(sent);
        return bytes.isEmpty() ? SSH_OK : SSH_AGAIN;
    };
    return request(send, deadline);
}

} // namespace labgate
