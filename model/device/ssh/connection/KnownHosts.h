#pragma once

#include "Route.h"

namespace labgate {

/// What the known_hosts files say about one server. libssh's own reader is not safe across threads, passes over
/// `@revoked`, and takes a host on a line that it cannot parse, as one ending in CRLF, for unknown.
struct KnownHost {
    struct Key {
        QByteArray type;
        QByteArray encoded;
    };

    /// As the files spell it: "host", or "[host]:port".
    QByteArray name;
    std::vector<Key> keys;
    /// Encoded keys.
    QByteArrayList revoked;

    /// Whether the server can prove one of the keys with this algorithm.
    bool hasKeyFor(const QString &algorithm) const;
};

/// From the endpoint's file and the system's. A file that exists but cannot be read is an error.
Result<KnownHost> findKnownHost(const Endpoint &endpoint);

Result<> recordKnownHost(const QString &path, const QByteArray &line);

} // namespace labgate
