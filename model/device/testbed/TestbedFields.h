#pragma once

#include "core/fields/Field.h"

namespace labgate {

/// The keys of a credential whose values are secret.
const QStringList &secretCredentialKeys();

std::vector<Field> credentialFields();

/// The keys that mean something for this protocol; for any other text, those that every connection has.
std::vector<Field> connectionFields(const QString &protocol);

/// Each connection is left as written, since its keys depend on its protocol.
std::vector<Field> deviceFields();

std::vector<Field> testbedFields();

} // namespace labgate
