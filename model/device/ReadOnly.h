#pragma once

#include "Change.h"
#include "core/Result.h"

#include <QStringList>

namespace labgate {

/// Which programs a Linux machine may be read with. `ip` and `ss` are allowed on all.
struct ReadTools {
    bool vtysh = false;
    bool nft = false;
    /// `ping` and `traceroute`. A topology's checks have a kind of their own for that.
    bool probes = false;
};

/// Splits by POSIX shell quoting. Refuses control characters and everything a shell would act on, also in quotes.
Result<QStringList> splitCommand(const QString &command);

/// The command's words, if the whole of it only reads.
Result<QStringList> readOnlyWords(const QString &command, ReadTools tools);

/// Whether the command sends packets to see what answers, so that its result is never reused.
bool isProbe(const QString &command);

/// `vtysh -c "<line>"`
QString vtyshCommand(const QString &line);

/// FRR reports some mistakes with status 0 and a line of text. Returns that line, or nothing for a real answer.
/// With `wasWarning`, the daemon itself has marked the output as one.
QString frrComplaint(const QByteArray &output, bool wasWarning = false);

/// Whether the change is a command that saves the config and does nothing else.
bool isOnlyASave(const Change &change);

/// How a change has FRR write its config.
enum class FrrWrite {
    None,
    AsConfigured, ///< `write memory` writes frr.conf or a file for each daemon, whichever the router is set up for.
    Integrated,   ///< `vtysh -w` always writes frr.conf, and does not ask watchfrr.
};

/// Also finds a save among other lines or shell commands. It errs towards finding one.
FrrWrite frrWriteIn(const Change &change);

} // namespace labgate
