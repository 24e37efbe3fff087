#include "Process.h"

#include "Waiting.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QFileInfo>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <array>
#include <csignal>

namespace labgate {
namespace {

Result<Ends> endsFrom(int status, const std::array<int, 2> &numbers)
{
    if (status != 0)
        return Error{qt_error_string(errno)}.withContext(Tr::tr("Cannot open a socket"));
    return Ends{Descriptor(numbers[0]), Descriptor(numbers[1])};
}

/// Words as C wants them.
class WordList
{
public:
    explicit WordList(const QStringList &words)
    {
        for (const QString &word : words)
            m_pointers.push_back(m_words.emplace_back(QFile::encodeName(word)).data());
        m_pointers.push_back(nullptr);
    }

    char *const *get() const { return m_pointers.data(); }

private:
    QByteArrayList m_words;
    std::vector<char *> m_pointers;
};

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

Result<Ends> socketPair(int type)
{
    std::array<int, 2> numbers{};
    return endsFrom(socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, numbers.data()), numbers);
}

Result<Ends> pipeEnds()
{
    std::array<int, 2> numbers{};
    return endsFrom(pipe2(numbers.data(), O_CLOEXEC), numbers);
}

Result<Descriptor> memoryFile(const QByteArray &content)
{
    Descriptor file(memfd_create("labgate", MFD_CLOEXEC));
    if (!file || pwrite(file.get(), content.constData(), size_t(content.size()), 0) != content.size())
        return Error{qt_error_string(errno)}.withContext(Tr::tr("Cannot pass input to a program"));
    return file;
}

Result<pid_t> spawn(const Launch &launch)
{
    const auto failure = [&](int number) {
        return Error{Tr::tr("Cannot start %1: %2").arg(launch.program, qt_error_string(number))};
    };
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    const auto free = qScopeGuard([&] {
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    });

    const int places = int(launch.descriptors.size());
    std::vector<Descriptor> copies;
    for (int place = 0; place < places; ++place) {
        const int source = launch.descriptors[size_t(place)];
        if (source == Launch::nullDevice) {
            posix_spawn_file_actions_addopen(&actions, place, "/dev/null", O_RDWR, 0);
            continue;
        }
        // A source among the places could be overwritten before its turn.
        if (!copies.emplace_back(fcntl(source, F_DUPFD_CLOEXEC, places)))
            return failure(errno);
        posix_spawn_file_actions_adddup2(&actions, copies.back().get(), place);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, places);
    if (!launch.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(launch.folder).constData());

    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK |
                                              (launch.sharesTerminal ? 0 : POSIX_SPAWN_SETSID));

    const WordList words(QStringList{launch.program} + launch.arguments);
    const WordList environment(launch.environment.value_or(QStringList()));
    pid_t process = 0;
    if (const int number = posix_spawn(&process, *words.get(), &actions, &attributes, words.get(),
                                       launch.environment ? environment.get() : environ))
        return failure(number);
    return process;
}

QString helperProgram(const QString &name)
{
    return QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path() + '/' + name;
}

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
