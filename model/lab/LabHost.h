#pragma once

#include "core/Result.h"
#include "core/system/Descriptor.h"
#include "device/Device.h"
#include "lab/host/Message.h"

#include <array>

namespace labgate {

/// The connection to one lab host: the helper program that owns the lab's namespaces and processes.
/// Safe to use from several threads.
class LabHost
{
public:
    static Result<std::unique_ptr<LabHost>> start();
    static Result<std::unique_ptr<LabHost>> connectTo(const QString &socketPath);
    /// Ends a lab that this object started, unless it persists, and waits until all its processes are gone.
    ~LabHost();

    /// Lets the lab outlive this process, reachable through the socket.
    Result<> persist(const QString &socketPath);
    void quit();

    /// Returns the path under which programs in the lab find the node's network namespace.
    Result<QString> addNode(const QString &node, const QStringList &sysctls);
    /// How this process reaches a file in the lab's folder, such as "r1/frr.conf".
    QString path(const QString &relative) const;
    /// Writes such a file, and gives the path by which programs in the lab reach it.
    Result<QString> putFile(const QString &relative, const QString &text) const;

    /// Runs a program inside a node, or with an empty name among the switches, and collects its output.
    Result<Reply> run(const QString &node, const QStringList &words, const QByteArray &input,
                      const std::stop_token &stop, Milliseconds timeout = Device::defaultTimeout);
    /// The same, failing with the program's own words unless it succeeds.
    Result<QByteArray> mustRun(const QString &node, const QStringList &words, const QByteArray &input,
                               const std::stop_token &stop);
    /// Starts a program on the given standard streams. Closing the returned socket kills it.
    Result<Descriptor> startShell(const QString &node, const QStringList &words, const std::array<int, 3> &streams);
    /// Reads the exit status, once that socket is readable.
    Result<int> exitStatus(const Descriptor &started);

    Result<Descriptor> socket(const QString &node, int domain, int type, int protocol);
    /// Holds a socket open for as long as the lab lives, in place of the node's last one.
    Result<> keep(const QString &node, const Descriptor &socket);

    Result<> startDaemon(const QString &node, const QStringList &words, const QString &logFile);
    Result<> killDaemon(const QString &node, const QString &daemon);
    Result<QStringList> daemons(const QString &node);
    /// "node daemon status" for each that ended without being killed.
    Result<QStringList> deadDaemons();
    /// Those of the given "node/daemon", or of all, that are running or waiting for a core.
    Result<QStringList> busyDaemons(const QStringList &among = {});

    /// Before any daemon starts.
    Result<> fastForward(int speed);
    /// For LabClock: sends one of the clock's requests, and returns its socket.
    Result<Descriptor> claimClock(const QStringList &words, std::vector<int> descriptors = {});
    /// Fails unless the daemon, which must have answered a command, keeps the fast-forwarded time.
    Result<> checkPaced(const QString &node, const QString &daemon);
    /// The "node/daemon" that the clock stands still for.
    QString laggard();

private:
    explicit LabHost(Descriptor control, pid_t process = 0);
    static Result<std::unique_ptr<LabHost>> greet(std::unique_ptr<LabHost> host);

    Result<Descriptor> post(const QStringList &words, std::vector<int> descriptors = {});
    Result<host::Message> call(const QStringList &words, std::vector<int> descriptors = {});
    Result<QStringList> list(const QStringList &words);

    Descriptor m_control;
    Descriptor m_folder;
    pid_t m_process;
};

/// Both work for paths of any length, although a socket address holds only 108 bytes.
Result<Descriptor> connectUnix(const QString &path, int type);
Result<Descriptor> listenUnix(const QString &path, int type);

} // namespace labgate
