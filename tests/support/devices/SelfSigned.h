#pragma once

#include "support/TestFiles.h"

#include <QProcess>
#include <QSslKey>
#include <QSslServer>

namespace labgate::test {

/// A TLS server with a new certificate for 127.0.0.1, which is written to that path.
inline std::unique_ptr<QSslServer> selfSignedServer(const QString &certificate)
{
    QProcess openssl;
    openssl.start(
        "openssl",
        QString("req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1").split(' ')
            << "-keyout" << certificate + ".key" << "-out" << certificate);
    openssl.waitForFinished(-1);
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(contentOf(certificate)));
    tls.setPrivateKey(QSslKey(contentOf(certificate + ".key"), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto server = std::make_unique<QSslServer>();
    server->setSslConfiguration(tls);
    return server;
}

} // namespace labgate::test
