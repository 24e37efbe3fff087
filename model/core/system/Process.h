#pragma once

#include "Descriptor.h"
#include "core/Result.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace labgate {

/// Both ends of a socket or a pipe: the one that Labgate keeps, and the one that it hands on.
struct Ends {
    Descriptor near;
    Descriptor far;
};

Result<Ends> socketPair(int type);
/// Labgate's end reads.
Result<Ends> pipeEnds();
/// A file that never reaches a disk, and is read from its start.
Result<Descriptor> memoryFile(const QByteArray &content);

/// What QProcess cannot do: a child with further descriptors, started and waited for without an event loop.
struct Launch {
    static constexpr int nullDevice = -1;

    QString program;
    QStringList arguments;
    /// The child's descriptors from 0 on. It inherits no others.
    std::vector<int> descriptors;
    /// "NAME=value" each; otherwise Labgate's own.
    std::optional<QStringList> environment;
    QString folder;
    /// Otherwise it gets a session of its own, so that Ctrl-C reaches only Labgate, which then stops in good order.
    bool sharesTerminal = false;
};

Result<pid_t> spawn(const Launch &launch);

/// The path of one of the private programs, which lie beside the running one.
QString helperProgram(const QString &name);

} // namespace labgate
