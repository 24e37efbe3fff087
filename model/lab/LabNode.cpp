#include "LabNode.h"

#include "Lab.h"
#include "LabHost.h"
#include "Polling.h"
#include "core/Tr.h"
#include "device/VtyshConfig.h"
#include "lab/boot/ConfigLimits.h"
#include "lab/boot/ConfigLoader.h"
#include "lab/faults/Faults.h"
#include "topology/configs/Exclusions.h"
#include "topology/devices/Devices.h"

#include <QRegularExpression>

#include <net/if.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

namespace labgate {
namespace {

constexpr Milliseconds startTimeout{60'000};
constexpr Milliseconds pollInterval{2};

/// The one daemon whose answer is all that vtysh would print, or nothing if vtysh has to be asked.
QString soleAnswerer(const QString &line)
{
    static const QRegularExpression owners(
        R"(\Ashow (?:(?<bgpd>(?:ip )?bgp)|(?<zebra>(?:ip|ipv6) route|interface|evpn))"
        R"(|(?<ospfd>ip ospf)|(?<ospf6d>ipv6 ospf6)|(?<isisd>isis)|(?<bfdd>bfd))(?: |\z))");
    const auto match = owners.match(line);
    return match.hasMatch() ? owners.namedCaptureGroups().at(match.lastCapturedIndex()) : QString();
}

/// The daemon that takes a top-level line of a generated config; `any` for those that all take.
QString ownerOfBlock(const QString &line, const QString &any)
{
    if (line.startsWith("router "))
        return line.section(' ', 1, 1) + 'd';
    if (line.startsWith("interface ") || line.endsWith(" forwarding"))
        return "zebra";
    return line.startsWith("frr ") || line.startsWith("hostname ") ? any : QString();
}

Result<> refused(const Result<LabLimits> &loaded)
{
    return loaded ? refuseLimits(*loaded) : loaded.error();
}

} // namespace

QString LabNode::logFile() const
{
    return m_lab.host().path(name() + "/daemons.log");
}

Result<Vty> LabNode::vty(const QString &daemon, const std::stop_token &stop)
{
    return Vty::open(m_lab.host().path(name() + '/' + daemon + ".vty"), stop);
}

Result<> LabNode::ip(const QString &commands, const std::stop_token &stop)
{
    if (commands.isEmpty())
        return {};
    const auto reply = LABGATE_GET(m_lab.host().run(name(), {"ip", "-batch", "-"}, commands.toUtf8(), stop));
    if (reply.status == 0)
        return {};
    static const QRegularExpression failedLine(R"(Command failed -:(\d+))");
    QString message = QString::fromUtf8(reply.errors);
    const int line = failedLine.match(message).captured(1).toInt() - 1;
    return Error{message.remove(failedLine).simplified()}.withContext(name() + ": ip " +
                                                                      commands.section('\n', line, line));
}

Result<> LabNode::awaitCarrier(const QString &interface, bool wanted, const std::stop_token &stop)
{
    const auto socket = LABGATE_GET(m_lab.host().socket(name(), AF_INET, SOCK_DGRAM, 0));
    for (const auto start = Clock::now(); since(start) < startTimeout;) {
        ifreq request{};
        qstrncpy(request.ifr_name, interface.toLatin1().constData(), IFNAMSIZ);
        if (ioctl(socket.get(), SIOCGIFFLAGS, &request) != 0)
            return systemError(name() + ':' + interface);
        // Whoever shut the interface meant it to stay down.
        if (bool(request.ifr_flags & IFF_RUNNING) == wanted || !(request.ifr_flags & IFF_UP))
            return {};
        LABGATE_TRY(pause(pollInterval, stop));
    }
    return Error{Tr::tr("The kernel did not change the state of %1.").arg(name() + ':' + interface)};
}

Result<> LabNode::startDaemon(const QString &daemon)
{
    const auto program = LABGATE_GET(m_lab.frr().launcher(daemon));
    QStringList words{program, "--vty_port", "0", "--log", "stdout", "--log-level", "informational"};
    // The config follows through vtysh; without this, each daemon logs that its own file is missing.
    if (!m_lab.frr().hasManager())
        words << "--config_file" << "/dev/null";
    for (const QString &module : daemon == u"bgpd" && m_node.config
                                     ? bgpModulesFor(labConfigOf(m_node, m_lab.topology()).text, m_lab.frr())
                                     : QStringList())
        words << "-M" << module;
    return m_lab.host().startDaemon(name(), words, logFile());
}

Result<> LabNode::awaitDaemon(const QString &daemon, const std::stop_token &stop)
{
    for (const auto start = Clock::now(); !vty(daemon, stop);) {
        LABGATE_TRY(m_lab.checkAlive());
        LABGATE_TRY(pause(pollInterval, stop));
        if (since(start) > startTimeout)
            return timedOut(startTimeout).withContext(name() + ": " + daemon);
    }
    const auto paced = clock().speed() > 1 ? m_lab.host().checkPaced(name(), daemon) : Result<>();
    return paced ? paced : m_lab.clock().fallBackToRealTime(paced.error());
}

Result<QStringList> LabNode::daemons()
{
    const std::lock_guard lock(m_daemonMutex);
    return m_lab.host().daemons(name());
}

Result<> LabNode::startDaemons(const QStringList &daemons, const std::stop_token &stop)
{
    const std::lock_guard lock(m_daemonMutex);
    const auto running = LABGATE_GET(m_lab.host().daemons(name()));
    LABGATE_TRY(m_lab.frr().program("zebra"));
    // Loading a config names the lines of a daemon that is not installed.
    QStringList missing = daemons.contains("mgmtd") ? daemons : QStringList{"mgmtd"} + daemons;
    missing.removeIf([&](const QString &daemon) { return running.contains(daemon) || !m_lab.frr().program(daemon); });
    // A daemon that finds no zebra or mgmtd tries again only a second later.
    for (const QString &first : QStringList{"mgmtd", "zebra"}) {
        if (missing.removeOne(first)) {
            LABGATE_TRY(startDaemon(first));
            LABGATE_TRY(awaitDaemon(first, stop));
        }
    }
    for (const QString &daemon : missing)
        LABGATE_TRY(startDaemon(daemon));
    for (const QString &daemon : missing)
        LABGATE_TRY(awaitDaemon(daemon, stop));
    return {};
}

Result<ConfigText> LabNode::runningConfig(const std::stop_token &stop)
{
    const auto listing = LABGATE_GET(m_lab.host().mustRun(name(), {"vtysh", "-c", "show running-config"}, {}, stop));
    return ConfigText{QString::fromUtf8(listing), Tr::tr("running config")};
}

/// A daemon that joins late has missed the route maps, lists and interfaces that the others were given.
Result<> LabNode::addDaemons(const QStringList &daemons, const std::stop_token &stop)
{
    const std::lock_guard lock(m_daemonMutex);
    const auto before = LABGATE_GET(m_lab.host().daemons(name()));
    QStringList late = daemons;
    late.removeIf([&](const QString &daemon) { return before.contains(daemon) || !m_lab.frr().program(daemon); });
    if (late.isEmpty() || before.isEmpty())
        return startDaemons(late, stop);
    const auto config = LABGATE_GET(runningConfig(stop));
    LABGATE_TRY(startDaemons(late, stop));
    for (const QString &daemon : late)
        LABGATE_TRY(refused(loadFrrConfig(m_lab.host(), name(), config, daemon, stop)));
    return {};
}

Result<> LabNode::addSpareDaemons(const std::stop_token &stop)
{
    if (!node().runsFrr())
        return {};
    // One that the config needs and that does not run was stopped on purpose.
    const QStringList needed = daemonsNeededBy(labConfigOf(node(), m_lab.topology()).text);
    QStringList spare{"staticd", "ospfd", "ospf6d", "isisd", "ripd", "ripngd", "bfdd"};
    spare.removeIf([&](const QString &daemon) { return needed.contains(daemon); });
    return addDaemons(spare, stop);
}

/// Starting vtysh costs as much as starting a router's daemons, and each block of a generated config has one owner.
Result<> LabNode::sendGenerated(const ConfigText &config, const QStringList &daemons, const std::stop_token &stop)
{
    const QStringList lines = config.text.split('\n');
    for (const QString &daemon : daemons) {
        auto connection = LABGATE_GET(vty(daemon, stop));
        LABGATE_TRY(connection.text("configure terminal"));
        QString owner;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString &line = lines[i];
            if (!line.startsWith(' ') && line != u"exit")
                owner = ownerOfBlock(line, daemon);
            if (owner != daemon)
                continue;
            if (const auto sent = connection.text(line); !sent)
                return sent.error().withContext(name() + ": " + config.place(int(i) + 1));
        }
        LABGATE_TRY(connection.text("end"));
    }
    return {};
}

Result<> LabNode::loadConfig(const ConfigText &config, const std::stop_token &stop, const QString &onlyDaemon)
{
    const auto disturb = qScopeGuard([this] { m_lab.noteChange(); });
    if (!m_node.runsFrr())
        return refused(loadRuleset(m_lab.host(), name(), config, stop));
    if (onlyDaemon.isEmpty())
        LABGATE_TRY(addDaemons(daemonsNeededBy(config.text), stop));
    return refused(loadFrrConfig(m_lab.host(), name(), config, onlyDaemon, stop));
}

Result<LabLimits> LabNode::loadFirstConfig(const ConfigText &config, const QStringList &daemons,
                                           const std::stop_token &stop)
{
    const auto disturb = qScopeGuard([this] { m_lab.noteChange(); });
    if (!m_node.runsFrr())
        return loadRuleset(m_lab.host(), name(), config, stop);
    // Only vtysh knows which daemons take which line of a route map, and what goes through mgmtd. MPLS has to be
    // switched on in the kernel first.
    if (!config.file.isEmpty() || m_node.values["mpls"].exists() || config.text.contains("route-map") ||
        m_lab.frr().hasManager())
        return loadFrrConfig(m_lab.host(), name(), config, {}, stop);
    LABGATE_TRY(sendGenerated(config, daemons, stop));
    return LabLimits();
}

Result<> LabNode::checkRunnable() const
{
    if (m_node.type == NodeType::External)
        return Error{
            Tr::tr("%1 is an external device, which the lab does not run. Reach it through a testbed.").arg(name())};
    return m_lab.faults().checkRunning(name());
}

Result<> LabNode::listen(quint16 port, bool isIpv6)
{
    for (const auto &[name, device] : devicesMadeBy(setupOf(m_node))) {
        if (device.kind == state::KernelDevice::Kind::Vrf)
            LABGATE_TRY(listenIn(name, port, isIpv6));
    }
    return listenIn({}, port, isIpv6);
}

Result<> LabNode::listenIn(const QString &vrf, quint16 port, bool isIpv6)
{
    const std::lock_guard lock(m_listenerMutex);
    if (const auto open = m_listeners.find({port, isIpv6, vrf}); open != m_listeners.end()) {
        // Earlier probes would fill the backlog.
        while (Descriptor(accept4(open->second.get(), nullptr, nullptr, SOCK_CLOEXEC))) {
        }
        return {};
    }
    auto socket = LABGATE_GET(m_lab.host().socket(name(), isIpv6 ? AF_INET6 : AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0));
    const int yes = 1;
    setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    // Listeners for several VRFs can share a port only with this.
    setsockopt(socket.get(), SOL_SOCKET, SO_REUSEPORT, &yes, sizeof yes);
    // The lab may have excluded the VRF.
    if (!vrf.isEmpty() &&
        setsockopt(socket.get(), SOL_SOCKET, SO_BINDTODEVICE, qPrintable(vrf), socklen_t(vrf.size())) != 0)
        return {};
    if (isIpv6)
        setsockopt(socket.get(), IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);
    // Apart from the family, "any address" is laid out alike in both.
    const sockaddr_in6 any{sa_family_t(isIpv6 ? AF_INET6 : AF_INET), htons(port)};
    if (bind(socket.get(), reinterpret_cast<const sockaddr *>(&any), sizeof any) != 0 ||
        ::listen(socket.get(), SOMAXCONN) != 0)
        return errno == EADDRINUSE ? Result<>() : systemError(Tr::tr("Cannot listen on %1").arg(name()));
    m_listeners[{port, isIpv6, vrf}] = std::move(socket);
    return {};
}

void LabNode::closeListeners()
{
    const std::lock_guard lock(m_listenerMutex);
    m_listeners.clear();
}

ConfigAccess LabNode::configAccess() const
{
    if (m_node.runsFrr())
        return {ConfigSyntax::Frr, vtyshCommand("show running-config")};
    return m_node.readTools().nft ? ConfigAccess{ConfigSyntax::Nftables, "nft -s list ruleset"} : ConfigAccess();
}

Result<QStringList> LabNode::wordsToRead(const QString &command) const
{
    ReadTools tools = m_node.readTools();
    tools.probes = true;
    return readOnlyWords(command, tools);
}

Result<> LabNode::checkReadOnly(const QString &command) const
{
    LABGATE_TRY(wordsToRead(command));
    return {};
}

Result<Reply> LabNode::runProgram(const QStringList &words, const std::stop_token &stop, Milliseconds timeout)
{
    auto reply = m_lab.host().run(name(), words, {}, stop, timeout);
    if (reply && reply->status == 0 && words.front() == u"vtysh")
        reply->complaint = frrComplaint(reply->output);
    return reply;
}

Result<Reply> LabNode::show(const QString &line, const std::stop_token &stop, Milliseconds timeout)
{
    if (const QString daemon = soleAnswerer(line); !daemon.isEmpty()) {
        auto connection = LABGATE_GET(vty(daemon, stop));
        const auto answer = LABGATE_GET(connection.send(line, timeout));
        // Status 1 is a warning, which vtysh passes on as success. Past that, vtysh words the refusal or knows
        // another daemon to ask.
        if (answer.status <= 1)
            return Reply{.output = answer.output, .complaint = frrComplaint(answer.output, answer.status == 1)};
    }
    return runProgram({"vtysh", "-c", line}, stop, timeout);
}

Result<Reply> LabNode::sendRead(const QString &command, const RunContext &context, Milliseconds timeout)
{
    LABGATE_TRY(checkRunnable());
    const QStringList words = *wordsToRead(command);
    if (words.front() != u"vtysh")
        return runProgram(words, context.stop, timeout);

    // Each -c is sent by itself, so that a complaint cannot hide behind an earlier answer.
    Reply whole;
    for (qsizetype i = 2; i < words.size() && whole.status == 0; i += 2) {
        const QString line = words[i].simplified().replace(0, 4, "show");
        const auto part = LABGATE_GET(show(line, context.stop, timeout));
        whole.output += part.output;
        whole.errors += part.errors;
        whole.status = part.status;
        if (whole.complaint.isEmpty())
            whole.complaint = part.complaint;
    }
    return whole;
}

Result<Reply> LabNode::configureFrr(const Change &change, const std::stop_token &stop, Milliseconds timeout)
{
    const auto disturb = qScopeGuard([this] { m_lab.noteChange(); });
    LABGATE_TRY(addDaemons(daemonsNeededBy(change.text), stop));
    const QStringList lines = change.lines();
    const auto beyondLab = LABGATE_GET(linesWithoutEffect(m_lab.host(), name(), lines.join('\n'), stop));
    if (!beyondLab.empty()) {
        const auto &[number, reason] = *beyondLab.begin();
        Reply refusal{.complaint = lines[number - 1].trimmed() + ": " + reason,
                      .fates = std::vector(size_t(lines.size()), LineFate::Unsent)};
        refusal.fates[size_t(number - 1)] = LineFate::Rejected;
        return refusal;
    }
    return sendToVtysh(change, {[&](const QStringList &arguments) {
                           return m_lab.host().run(name(), QStringList{"vtysh"} + arguments, {}, stop, timeout);
                       }});
}

Result<Reply> LabNode::sendChange(const Change &change, const RunContext &context, Milliseconds timeout)
{
    LABGATE_TRY(checkRunnable());
    if (change.kind == Change::Kind::Config && m_node.runsFrr())
        return configureFrr(change, context.stop, timeout);
    if (change.kind == Change::Kind::Config) {
        const auto loaded = loadConfig({change.text + '\n', Tr::tr("change")}, context.stop);
        if (!loaded && loaded.error().kind != ErrorKind::Invalid)
            return loaded.error();
        return loaded ? Reply() : Reply{.errors = loaded.error().message.toUtf8(), .status = 1};
    }
    const auto disturb = qScopeGuard([this] { m_lab.noteChange(); });
    const auto words = splitCommand(change.text);
    if (words && words->front() == u"vtysh" && m_node.runsFrr())
        LABGATE_TRY(addDaemons(daemonsNeededBy(words->join('\n')).mid(2), context.stop));
    return runProgram(words ? *words : shellWordsFor(change.text), context.stop, timeout);
}

const LabClock &LabNode::clock() const
{
    return m_lab.clock();
}

} // namespace labgate
