#pragma once

#include "TestbedDevices.h"
#include "device/Pinger.h"
#include "device/http/HttpClient.h"
#include "device/ssh/connection/SshClient.h"

namespace labgate {

/// A device of a testbed, behind SSH, HTTP or both. All that it is given must outlive it.
class RemoteDevice : public Device, public Pinger
{
public:
    struct Shared {
        const Testbed &testbed;
        const TestbedOptions &options;
        Connector &connector;
        ConnectionLimit &limit;
    };

    RemoteDevice(const TestbedDevice &description, const Result<Profile> &profile, const Shared &shared);

    Result<> connect(SshClient::Review review, const std::stop_token &stop);
    Result<PingReply> ping(const PingRequest &request, const RunContext &context) override;
    Result<> checkReadOnly(const QString &command) const override;
    ConfigAccess configAccess() const override;
    QString vendorPlatform() const override { return m_description.vendorPlatform(m_profile); }
    Result<LateChange> settleLateChange(const QString &ticket, const RunContext &context) override;

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override;
    Result<Reply> sendChange(const Change &change, const RunContext &context, Milliseconds timeout) override;

private:
    Result<> checkHasSsh() const;
    Result<Reply> sendHttp(const HttpRequest &request, Milliseconds timeout, const std::stop_token &stop);
    Milliseconds sshTimeout(Milliseconds asked) const;
    /// Runs the work unless the run has been halted, and tells how it went.
    Result<Reply> contact(const std::function<Result<Reply>()> &work);

    const TestbedDevice &m_description;
    const Result<Profile> &m_profile;
    Shared m_shared;
    YamlNode m_sshTimeout;
    std::optional<SshClient> m_ssh;
    std::optional<HttpClient> m_http;
};

} // namespace labgate
