#pragma once

#include "HttpClient.h"

#include <QMap>

namespace labgate {

struct HttpResponse {
    int status = 0;
    QString reason;
    /// Where a redirect leads.
    QUrl location;
    QByteArray body;
};

/// One request and its whole response. It follows no redirect, and sends a change at most once.
struct Exchange {
    HttpRequest request;
    QMap<QByteArray, QByteArray> headers;
    bool verifiesCertificate = true;
    QString trustedFile;
    /// 0 for no limit of its own.
    Milliseconds connectTimeout{0};

    Result<HttpResponse> run(const QUrl &url, Milliseconds timeout, const std::stop_token &stop) const;
};

} // namespace labgate
