#pragma once

#include "core/fields/Field.h"

#include <QStringList>

namespace labgate {

/// The keys of a credential whose values are secret.
const QStringList &secretCredentialKeys();

std::vector<Field> credentialFields();

/// The keys that mean something for this protocol; for any other text, those that every connection has.
std::vector<Field> connectionFields(const QString &protocol);

/// Each connection is left as written, since its keys depend on its protocol.
std::vector<Field> deviceFields();

std::vector<Field> testbedFields();

/// The SSH algorithms of one purpose, best first. An old one is offered only where a connection names it.
struct AlgorithmFamily {
    QStringList current;
    QStringList old;
};

struct Algorithms {
    AlgorithmFamily keyExchange;
    AlgorithmFamily signature;
    AlgorithmFamily cipher;
    AlgorithmFamily mac;

    QStringList allOld() const { return keyExchange.old + signature.old + cipher.old + mac.old; }
};

const Algorithms &sshAlgorithms();

} // namespace labgate
