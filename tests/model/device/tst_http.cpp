#include "support/devices/SelfSigned.h"
#include "support/devices/Site.h"

#include <future>

using namespace labgate;
using namespace labgate::test;

namespace {

QByteArray response(const QByteArray &status, const QByteArray &body = {}, const QByteArray &headers = {})
{
    return "HTTP/1.1 " + status + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" + headers + "\r\n" +
           body;
}

/// Sends the prepared bytes for a path, and hangs up. It never answers a path that it does not know.
struct Controller {
    std::unique_ptr<QTcpServer> server;
    QHash<QByteArray, QByteArray> responses{{"/api/state", response("200 OK", "{}")}};
    QStringList requests;

    explicit Controller(std::unique_ptr<QTcpServer> listener = std::make_unique<QTcpServer>())
        : server(std::move(listener))
    {
        server->listen(QHostAddress::LocalHost);
        QObject::connect(server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
            QTcpSocket *socket = server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
        });
    }

    int port() const { return server->serverPort(); }

    void answer(QTcpSocket &socket)
    {
        const QString text = QString::fromUtf8(socket.peek(socket.bytesAvailable()));
        const int bodySize = QRegularExpression("(?i)content-length: (\\d+)").match(text).captured(1).toInt();
        if (!text.contains("\r\n\r\n") || text.section("\r\n\r\n", 1).size() < bodySize)
            return;
        requests << QString::fromUtf8(socket.readAll());
        if (const QByteArray path = text.section(' ', 1, 1).toUtf8(); responses.contains(path)) {
            socket.write(responses[path]);
            socket.disconnectFromHost();
        }
    }
};

/// The servers need this thread's event loop while a call blocks.
QString served(const std::function<QString()> &call)
{
    auto result = std::async(std::launch::async, call);
    while (result.wait_for(Milliseconds(0)) != std::future_status::ready)
        QTest::qWait(2);
    return result.get();
}

} // namespace

class HttpTest : public QObject
{
    Q_OBJECT

    std::optional<Site> site;
    std::optional<Controller> controller;

    QString read(const QString &command)
    {
        return served([&] { return site->read(command); });
    }
    QString apply(const QString &text)
    {
        return served([&] { return site->apply(Change::Kind::Command, text); });
    }

private slots:
    void init()
    {
        site.emplace();
        controller.emplace();
        site->add("r1", "simulator", controller->port(), {{"protocol", "http"}, {"scheme", "http"}, {"timeout", 2}});
    }

    void sendsBasicOrToken()
    {
        QCOMPARE(read("/api/state"), "{}");
        VERIFY_CONTAINS(controller->requests.last(),
                        "Basic " + QString::fromLatin1(QByteArray("ops:open-sesame-42").toBase64()));

        site->credentials["default"] = {{"token", "t0ken"}, {"token_type", "Token"}};
        site->add("r1", "simulator", 1,
                  {{"protocol", "rest"},
                   {"base_url", json(QString("http://127.0.0.1:%1/api").arg(controller->port()))},
                   {"headers", JsonObject{{"Accept", "text/plain"}}}});
        QCOMPARE(read("GET /state"), "{}");
        VERIFY_CONTAINS(controller->requests.last(), "uthorization: Token t0ken");
        VERIFY_CONTAINS(controller->requests.last(), "ccept: text/plain\r");
    }

    void onlyWholeSuccessesAreAnswers()
    {
        controller->responses["/missing"] = response("404 Not Found", "{}");
        controller->responses["/broken"] = response("503 Service Unavailable", "{}");
        controller->responses["/short"] = response("200 OK", "0123456789").chopped(4);
        VERIFY_CONTAINS(read("/missing"), "rejected: The command was rejected: HTTP 404");
        VERIFY_CONTAINS(read("/broken"), "HTTP 503");
        VERIFY_CONTAINS(read("/short"), "error: ");
        VERIFY_CONTAINS(read("/silent"), "No answer within 2.0 s");
    }

    void rejectedPasswordIsNotSentAgain()
    {
        controller->responses["/api/state"] =
            response("401 Unauthorized", "", "WWW-Authenticate: Basic realm=\"x\"\r\n");
        VERIFY_CONTAINS(read("/api/state"), "error: The password of ops (default) was rejected");
        VERIFY_CONTAINS(read("/api/state"), "was rejected");
        QCOMPARE(controller->requests.size(), 1);
    }

    void credentialsStayWithTheirOrigin()
    {
        const Controller other;
        const QByteArray elsewhere = "http://127.0.0.1:" + QByteArray::number(other.port()) + "/api/state";
        controller->responses["/near"] = response("302 Found", "", "Location: /api/state\r\n");
        controller->responses["/far"] = response("307 Temporary Redirect", "", "Location: " + elsewhere + "\r\n");
        controller->responses["/round"] = response("302 Found", "", "Location: /round\r\n");
        QCOMPARE(read("/near"), "{}");
        VERIFY_CONTAINS(read("/far"), "was not followed");
        VERIFY_CONTAINS(read("/round"), "was not followed");
        VERIFY_CONTAINS(apply("POST /near"), "was not followed");
        VERIFY_CONTAINS(read("GET " + QString::fromUtf8(elsewhere)), "is not a path on");
        QCOMPARE(other.requests, QStringList());
    }

    void changesAreSentExactlyOnce()
    {
        VERIFY_CONTAINS(read("POST /api/state"), "Only GET and HEAD");
        QCOMPARE(apply("PUT /api/state\n{\"on\": true}"), "{}");
        QVERIFY(controller->requests.last().startsWith("PUT ") &&
                controller->requests.last().endsWith("\r\n{\"on\": true}"));
        controller->responses["/hang-up"] = "";
        VERIFY_CONTAINS(apply("POST /hang-up\n{}"), "error: ");
        QCOMPARE(controller->requests.size(), 2);
        VERIFY_CONTAINS(apply("DELETE /hang-up"), "error: ");
        QCOMPARE(controller->requests.size(), 3);
    }

    void verifiesCertificates()
    {
        controller.emplace(selfSignedServer(site->path("cert.pem")));

        site->add("r1", "simulator", controller->port(), {{"protocol", "https"}});
        VERIFY_CONTAINS(read("/api/state"), "set ca_file");
        site->add("r1", "simulator", controller->port(),
                  {{"protocol", "https"}, {"host", "localhost"}, {"ca_file", "cert.pem"}});
        VERIFY_CONTAINS(read("/api/state"), "host name");
        QCOMPARE(controller->requests, QStringList());
        site->add("r1", "simulator", controller->port(), {{"protocol", "https"}, {"ca_file", "cert.pem"}});
        QCOMPARE(read("/api/state"), "{}");
        site->add("r1", "simulator", controller->port(), {{"protocol", "https"}, {"verify_ssl", false}});
        QCOMPARE(read("/api/state"), "{}");
    }
};

QTEST_GUILESS_MAIN(HttpTest)
#include "tst_http.moc"
