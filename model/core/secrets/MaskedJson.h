#pragma once

#include "core/json/Json.h"

namespace labgate {

class KnownSecrets;

/// Whether what stands under this key, such as `password`, is a secret.
bool namesSecret(const QByteArray &key);

/// The key by which a member is judged. It is the member's name, but it also tells of SNMP further out.
QByteArray memberKey(const QByteArray &outerKey, const QByteArray &name);

/// In parsed output only the key tells that a value is a secret, and in a configuration the key itself may hold one.
Json maskedData(const Json &value, const QByteArray &key = {}, const KnownSecrets *known = nullptr);

/// Masks every text of a result that is about to be written. Keys, IDs and single words such as a verdict stay even if
/// a password happens to equal one, because the file is read again by them.
Json maskedResult(Json result);

} // namespace labgate
