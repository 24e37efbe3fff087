#pragma once

#include <QStringList>

namespace labgate {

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
