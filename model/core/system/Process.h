#pragma once

#include "Descriptor.h"
#include "core/Result.h"

#include <QStringList>

#include <QString>
#include <optional>
#include <stop_token>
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

/// Quoted, so that a Unix shell takes it as one word and expands nothing in it.
inline QString shellWord(QString word)
{
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// Runs git on the repository that holds `folder`, also inside a hook of any repository, and gives what it printed
/// without the last line end. `indexFile` stands in for the repository's index.
Result<QString> runGit(const QString &folder, const QStringList &arguments, const std::stop_token &stop,
                       const QString &indexFile = {});

} // namespace labgate
