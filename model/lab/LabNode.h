#pragma once

#include "Vty.h"
#include "lab/boot/LabLimit.h"
#include "topology/Topology.h"

#include <mutex>

namespace labgate {

class Lab;
class LabClock;

/// One node of a running lab.
class LabNode : public Device
{
public:
    LabNode(Lab &lab, const Node &node) : Device(node.name), m_lab(lab), m_node(node) {}

    const Node &node() const { return m_node; }
    const LabClock &clock() const;
    QString logFile() const;
    /// Fails for a stopped node and for an external one.
    Result<> checkRunnable() const;

    Result<Vty> vty(const QString &daemon, const std::stop_token &stop);
    /// Runs lines of `ip` commands.
    Result<> ip(const QString &commands, const std::stop_token &stop);
    /// Waits until the kernel shows the interface as carrying traffic, or as not.
    Result<> awaitCarrier(const QString &interface, bool wanted, const std::stop_token &stop);

    /// Those that run. While some are being started, it waits until they answer and have their config.
    Result<QStringList> daemons();
    /// Starts those that are installed and not running yet, and returns once each answers.
    Result<> startDaemons(const QStringList &daemons, const std::stop_token &stop);
    /// Starts those that do not run yet on a router that has its config.
    Result<> addDaemons(const QStringList &daemons, const std::stop_token &stop);
    /// Starts the common daemons that the config does not need, since vtysh takes no line for one that is absent.
    Result<> addSpareDaemons(const std::stop_token &stop);

    Result<ConfigText> runningConfig(const std::stop_token &stop);

    /// Adds FRR config or nftables rules to what the node has, starting the daemons that the config needs.
    /// Fails with the place of every rejected line. With `onlyDaemon`, the others do not see the config.
    Result<> loadConfig(const ConfigText &config, const std::stop_token &stop, const QString &onlyDaemon = {});
    /// The same for the daemons that have just been started for this config, returning what is rejected.
    Result<LabLimits> loadFirstConfig(const ConfigText &config, const QStringList &daemons,
                                      const std::stop_token &stop);

    /// Keeps a TCP port open, in each VRF, until closeListeners().
    Result<> listen(quint16 port, bool isIpv6);
    void closeListeners();

    ConfigAccess configAccess() const override;
    /// A program that runs past its time in a lab is killed.
    Result<LateChange> settleLateChange(const QString &, const RunContext &) override { return LateChange::Over; }

protected:
    Result<> checkReadOnly(const QString &command) const override;
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override;
    Result<Reply> sendChange(const Change &change, const RunContext &context, Milliseconds timeout) override;

private:
    Result<Reply> runProgram(const QStringList &words, const std::stop_token &stop, Milliseconds timeout);
    Result<QStringList> wordsToRead(const QString &command) const;
    Result<Reply> configureFrr(const Change &change, const std::stop_token &stop, Milliseconds timeout);
    Result<Reply> show(const QString &line, const std::stop_token &stop, Milliseconds timeout);
    Result<> sendGenerated(const ConfigText &config, const QStringList &daemons, const std::stop_token &stop);
    Result<> listenIn(const QString &vrf, quint16 port, bool isIpv6);
    Result<> startDaemon(const QString &daemon);
    Result<> awaitDaemon(const QString &daemon, const std::stop_token &stop);

    Lab &m_lab;
    const Node &m_node;
    std::recursive_mutex m_daemonMutex;
    std::mutex m_listenerMutex;
    /// By port, family and VRF.
    std::map<std::tuple<quint16, bool, QString>, Descriptor> m_listeners;
};

} // namespace labgate
