#include "HttpClient.h"

#include "Exchange.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr int mostRedirects = 5;
constexpr int unauthorized = 401;

bool isSameOrigin(const QUrl &a, const QUrl &b)
{
    const int usualPort = a.scheme() == u"https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

} // namespace

std::optional<HttpRequest> HttpRequest::parse(const QString &text)
{
    static const QRegularExpression form(R"(\A\s*(?:(GET|HEAD|POST|PUT|PATCH|DELETE) +|(?=/))(.*)\n?)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return HttpRequest{match.hasCaptured(1) ? match.captured(1).toLatin1() : QByteArray("GET"),
                       match.captured(2).trimmed(), text.sliced(match.capturedEnd()).toUtf8()};
}

HttpClient::HttpClient(const Testbed &testbed, const TestbedDevice &device, Vault &vault)
    : m_testbed(testbed), m_device(device), m_vault(vault), m_connection(device.httpConnection())
{
}

Result<QUrl> HttpClient::urlOf(const QString &path) const
{
    QUrl base(m_connection["base_url"].text());
    if (!m_connection["base_url"].exists()) {
        base.setScheme(m_connection["scheme"].text());
        base.setHost(m_connection["host"].text());
        base.setPort(int(m_connection["port"].integer(-1)));
    }
    if (!base.isValid() || base.host().isEmpty() || !base.userInfo().isEmpty() ||
        !QStringList{"http", "https"}.contains(base.scheme()))
        return badInput(Tr::tr("The connection needs an http or https address without a user in it."));
    if (!base.path().endsWith('/'))
        base.setPath(base.path() + '/');
    const bool isWhole = path.startsWith(u"http://") || path.startsWith(u"https://");
    const QUrl url = base.resolved(QUrl(isWhole ? path : "./" + path.mid(path.startsWith('/') ? 1 : 0)));
    if (!url.isValid() || !isSameOrigin(base, url))
        return badInput(Tr::tr("'%1' is not a path on %2.").arg(path, base.toString()));
    return url;
}

Result<Reply> HttpClient::send(const HttpRequest &request, Milliseconds timeout, const std::stop_token &stop)
{
    const auto url = LABGATE_GET(urlOf(request.path));
    const auto credential = LABGATE_GET(m_testbed.credential(m_device, m_connection));
    const QString user = credential.values["username"].text();
    const QString tokenType = credential.values["token_type"].text();
    const bool isBasic = !user.isEmpty() && (credential.secret("password") || !credential.secret("token"));
    if (!isBasic && !credential.secret("token") && tokenType.isEmpty())
        return follow(request, url, {}, timeout, stop);

    const SecretNeed need =
        isBasic ? SecretNeed::password(user, credential.id, m_device.name, credential.secret("password"))
                : SecretNeed{QString("token (%1)").arg(credential.id), Tr::tr("Token"), m_device.name,
                             credential.secret("token")};
    Result<Reply> reply;
    const auto attempt = [&](const QString &secret) -> Result<bool> {
        const QString proof =
            isBasic ? QString::fromLatin1((user + ':' + secret).toUtf8().toBase64()) : secret.trimmed();
        const QString scheme = isBasic ? QString("Basic") : tokenType.isEmpty() ? QString("Bearer") : tokenType;
        registerSecret(proof);
        reply = follow(request, url, (scheme + ' ' + proof).toUtf8(), timeout, stop);
        LABGATE_TRY(reply);
        return reply->status != unauthorized;
    };
    LABGATE_TRY(m_vault.use(need, attempt, stop));
    return reply;
}

Result<Reply> HttpClient::follow(const HttpRequest &request, QUrl url, const QByteArray &authorization,
                                 Milliseconds timeout, const std::stop_token &stop) const
{
    const YamlNode &trusted = m_connection["ca_file"];
    Exchange exchange{.request = request,
                      .headers = {{"accept", "application/json"}, {"content-type", "application/json"}},
                      .verifiesCertificate = m_connection["verify_ssl"].boolean(true),
                      .trustedFile = trusted.exists() ? m_testbed.filePath(trusted.text()) : QString(),
                      .connectTimeout = fromSeconds(m_connection["timeout_connect"].number())};
    for (const YamlEntry &header : m_connection["headers"].entries())
        exchange.headers[header.key.text().toLower().toUtf8()] = header.value.text().toUtf8();
    if (!authorization.isEmpty())
        exchange.headers["authorization"] = authorization;
    for (int redirects = 0;; ++redirects) {
        const auto response = exchange.run(url, timeout, stop);
        if (!response)
            return response.error().withContext(url.toString(QUrl::RemovePath | QUrl::RemoveQuery));
        Reply reply{.output = response->body};
        if (response->status / 100 == 2)
            return reply;
        reply.status = response->status;
        reply.complaint = QString("HTTP %1 %2").arg(QString::number(response->status), response->reason).trimmed();
        if (response->location.isEmpty())
            return reply;
        const QUrl next = url.resolved(response->location);
        if (!request.onlyReads() || !isSameOrigin(url, next) || redirects == mostRedirects) {
            reply.complaint += ". " + Tr::tr("The redirect to %1 was not followed.")
                                          .arg(next.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
            return reply;
        }
        url = next;
    }
}

} // namespace labgate
