#pragma once

#include <QString>

namespace labgate {

/// Replaces with `********` the passwords, keys and SNMP communities that device configs and JSON hold, and every
/// registered secret. BGP communities stay. Give it whole lines, before any escaping for JSON or HTML.
QByteArray maskSecrets(const QByteArray &text);
QString maskSecrets(const QString &text);

/// From now on this value is masked wherever it stands; one under 8 bytes only where it is a whole word.
void registerSecret(const QString &secret);

} // namespace labgate
