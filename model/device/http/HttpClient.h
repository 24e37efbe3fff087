#pragma once

#include "device/Device.h"
#include "device/secrets/Vault.h"
#include "device/testbed/Testbed.h"

#include <QUrl>

namespace labgate {

/// A request as a Device takes it: `/path`, or `METHOD path` with a body on the following lines.
struct HttpRequest {
    QByteArray method;
    QString path;
    QByteArray body;

    /// Nothing if the text is some other command.
    static std::optional<HttpRequest> parse(const QString &text);

    bool onlyReads() const { return (method == "GET" || method == "HEAD") && body.isEmpty(); }
};

/// One controller's HTTP connection. All that it is given must outlive it.
class HttpClient
{
public:
    HttpClient(const Testbed &testbed, const TestbedDevice &device, Vault &vault);

    /// Any status but 2xx is a rejection, with that status. Only a read follows redirects, and only within the origin.
    Result<Reply> send(const HttpRequest &request, Milliseconds timeout, const std::stop_token &stop);

private:
    Result<QUrl> urlOf(const QString &path) const;
    Result<Reply> follow(const HttpRequest &request, QUrl url, const QByteArray &authorization, Milliseconds timeout,
                         const std::stop_token &stop) const;

    const Testbed &m_testbed;
    const TestbedDevice &m_device;
    Vault &m_vault;
    YamlNode m_connection;
};

} // namespace labgate
