#include "Exchange.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/Device.h"
#include "device/secrets/ServiceThread.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace labgate {
namespace {

/// When a server hangs up without an answer, Qt sends the request again unless its body cannot be rewound.
class OneWayBody : public QIODevice
{
public:
    OneWayBody(QByteArray bytes, QObject *parent) : QIODevice(parent), m_left(std::move(bytes)) { open(ReadOnly); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_left.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        const qint64 size = std::min<qint64>(room, m_left.size());
        std::copy_n(m_left.constData(), size, data);
        m_left.remove(0, size);
        return size > 0 ? size : -1;
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_left;
};

Result<QNetworkRequest> prepared(const Exchange &exchange, const QUrl &url)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    for (const auto &[name, value] : exchange.headers.asKeyValueRange()) {
        if (const QByteArray both = name + value; both.contains('\n') || both.contains('\r'))
            return badInput(Tr::tr("A header must not hold a line break."));
        request.setRawHeader(name, value);
    }
    if (!exchange.request.onlyReads()) {
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        request.setHeader(QNetworkRequest::ContentLengthHeader, exchange.request.body.size());
    }
    if (url.scheme() != u"https")
        return request;
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (!exchange.verifiesCertificate)
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    if (!exchange.trustedFile.isEmpty()) {
        const auto certificates = LABGATE_GET(readFile(exchange.trustedFile));
        tls.setCaCertificates(QSslCertificate::fromData(certificates));
    }
    request.setSslConfiguration(tls);
    return request;
}

Result<HttpResponse> responseOf(QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::SslHandshakeFailedError) {
        return Error{
            reply.errorString() + ". " +
            Tr::tr("For a private certificate set ca_file or --ca-file; for a server without TLS, 'scheme: http'.")};
    }
    if (reply.error() == QNetworkReply::ContentReSendError)
        return Error{
            Tr::tr("The server hung up without an answer. The change may have been applied; it was not sent again.")};
    // An error beside a good status is a body that was cut short.
    if (reply.error() != QNetworkReply::NoError && status < 400)
        return Error{reply.errorString()};
    return HttpResponse{status, reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString(),
                        reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl(), reply.readAll()};
}

} // namespace

Result<HttpResponse> Exchange::run(const QUrl &url, Milliseconds timeout, const std::stop_token &stop) const
{
    const auto networkRequest = LABGATE_GET(prepared(*this, url));
    std::optional<Result<HttpResponse>> outcome;
    const auto work = [&](QObject *owner, const std::function<void()> &finish) {
        const auto end = [&outcome, finish](Result<HttpResponse> result) {
            if (!outcome)
                outcome = std::move(result);
            finish();
        };
        // A manager of its own shares no cookie or connection with another device's requests.
        auto *manager = new QNetworkAccessManager(owner);
        QNetworkReply *reply = manager->sendCustomRequest(
            networkRequest, request.method, request.onlyReads() ? nullptr : new OneWayBody(request.body, owner));
        auto *connecting = new QTimer(owner);
        if (connectTimeout.count() > 0)
            connecting->start(connectTimeout);
        QObject::connect(connecting, &QTimer::timeout, owner, [this, end] {
            end(Error{Tr::tr("No connection within %1.").arg(formatDuration(connectTimeout))});
        });
        QObject::connect(reply, &QNetworkReply::requestSent, connecting, &QTimer::stop);
        QObject::connect(reply, &QNetworkReply::metaDataChanged, connecting, &QTimer::stop);
        QObject::connect(reply, &QNetworkReply::readyRead, owner, [reply, end] {
            if (const auto fits = checkOutputSize(reply->bytesAvailable()); !fits)
                end(fits.error());
        });
        QObject::connect(reply, &QNetworkReply::finished, owner, [reply, end] { end(responseOf(*reply)); });
    };
    LABGATE_TRY(runOnServiceThread(work, timeout, stop));
    return *std::move(outcome);
}

} // namespace labgate
