#include "Git.h"

#include "Waiting.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

namespace labgate {
namespace {

constexpr std::chrono::minutes patience{10};
constexpr int pollMilliseconds = 50;
constexpr int graceMilliseconds = 2000;

/// A hook gets GIT_DIR, GIT_INDEX_FILE and more, which would point every command at the hook's repository. So of
/// git's variables only those stay that say how to run and how to connect.
QProcessEnvironment gitEnvironment()
{
    static const QRegularExpression ofOneRepository(
        R"(\AGIT_(?!SSH|SSL_|HTTP_|PROXY_|CURL_|LFS_|CONFIG_|TRACE|ASKPASS|EXEC_PATH|DISCOVERY_|CEILING_))");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys().filter(ofOneRepository))
        environment.remove(name);
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    // Other transports run programs that the URL names.
    environment.insert("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh");
    return environment;
}

/// Asked to end, git removes its lock files and ends its own children.
void end(QProcess &process)
{
    process.terminate();
    if (!process.waitForFinished(graceMilliseconds)) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace

Result<QString> runGit(const QString &folder, const QStringList &arguments, const std::stop_token &stop,
                       const QString &indexFile)
{
    QProcessEnvironment environment = gitEnvironment();
    if (!indexFile.isEmpty())
        environment.insert("GIT_INDEX_FILE", indexFile);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("git", QStringList{"-C", folder} + arguments);
    if (!process.waitForStarted())
        return Error{Tr::tr("Cannot start git: %1").arg(process.errorString())};
    for (const QDeadlineTimer deadline(patience); process.state() != QProcess::NotRunning;) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            end(process);
            return stop.stop_requested() ? cancelled() : Error{Tr::tr("git did not finish in time.")};
        }
        process.waitForFinished(pollMilliseconds);
    }
    // Ctrl-C reaches git too, which is no refusal.
    LABGATE_TRY(pause({}, stop));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return Error{"git: " + maskSecrets(QString::fromUtf8(process.readAllStandardError())).simplified()};
    const QString output = QString::fromUtf8(process.readAllStandardOutput());
    return output.endsWith('\n') ? output.chopped(1) : output;
}

} // namespace labgate
