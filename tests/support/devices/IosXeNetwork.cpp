#include "IosXeNetwork.h"

#include <QTime>

namespace labgate::test {
namespace {

using Router = IosXeNetwork::Router;
using Interface = IosXeNetwork::Interface;
using Session = IosXeNetwork::Session;

IosXeNetwork::Time now()
{
    return std::chrono::steady_clock::now();
}

bool isUp(const Interface &interface)
{
    return !interface.isShut && interface.hasCarrier;
}

QByteArray protocolOf(const Interface &interface)
{
    return isUp(interface) ? QByteArray("up") : QByteArray("down");
}

QByteArray statusOf(const Interface &interface)
{
    return interface.isShut ? "administratively down" : protocolOf(interface);
}

/// Empty if it is established.
QByteArray downStateOf(const Session &session)
{
    return session.downState.isEmpty() && session.upSince > now() ? "Idle" : session.downState;
}

QByteArray ageOf(const Session &session)
{
    const int seconds = int(std::chrono::duration_cast<std::chrono::seconds>(now() - session.upSince).count());
    if (seconds < 86400)
        return QTime(0, 0).addSecs(std::max(seconds, 0)).toString("HH:mm:ss").toLatin1();
    return QByteArray::number(seconds / 86400) + 'd' + QByteArray::number(seconds / 3600 % 24).rightJustified(2, '0') +
           'h';
}

QByteArray version(const Router &router)
{
    return "Cisco IOS XE Software, Version " + router.version +
           "\nCisco IOS Software [IOSXE], Virtual XE Software (X86_64_LINUX_IOSD-UNIVERSALK9-M), Version " +
           QByteArray(router.version).replace(".0", ".") + ", RELEASE SOFTWARE (fc1)\n\nROM: IOS-XE ROMMON\n\n" +
           router.hostname + " uptime is " + router.uptime + "\nUptime for this control processor is " + router.uptime +
           "\nSystem returned to ROM by reload\n\ncisco " + router.platform +
           " (VXE) processor (revision VXE) with 1655530K/3075K bytes of memory.\nProcessor board ID " + router.serial +
           "\nRouter operating mode: Autonomous\n4 Gigabit Ethernet interfaces\n\nConfiguration register is 0x2102\n\n";
}

QByteArray interfaceTable(const Router &router)
{
    QByteArray text = "Interface              IP-Address      OK? Method Status                Protocol\n";
    for (const auto &[name, interface] : router.interfaces.asKeyValueRange()) {
        text += name.leftJustified(22) + ' ' + interface.address.leftJustified(15) + " YES NVRAM  " +
                statusOf(interface).leftJustified(21) + ' ' + protocolOf(interface).leftJustified(8) + '\n';
    }
    return text;
}

QByteArray interfaceDetails(const Router &router)
{
    QByteArray text;
    for (const auto &[name, interface] : router.interfaces.asKeyValueRange()) {
        text += name + " is " + statusOf(interface) + ", line protocol is " + protocolOf(interface) +
                " \n  Hardware is vNIC, address is 5254.0000.0001 (bia 5254.0000.0001)\n";
        if (!interface.description.isEmpty())
            text += "  Description: " + interface.description + '\n';
        if (interface.address != "unassigned")
            text += "  Internet address is " + interface.address + (name.startsWith("Loop") ? "/32" : "/24") + '\n';
        text += "  MTU 1500 bytes, BW 1000000 Kbit/sec, DLY 10 usec, \n  Encapsulation ARPA, loopback not set\n";
    }
    return text;
}

QByteArray bgpSummary(const Router &router)
{
    QByteArray text = "BGP router identifier " + router.routerId +
                      ", local AS number 65000\nBGP table version is 5, main routing table version 5\n"
                      "4 network entries using 992 bytes of memory\n"
                      "BGP activity 4/0 prefixes, 4/0 paths, scan interval 60 secs\n\n"
                      "Neighbor        V           AS MsgRcvd MsgSent   TblVer  InQ OutQ Up/Down  State/PfxRcd\n";
    for (const auto &[peer, session] : router.sessions.asKeyValueRange()) {
        const QByteArray down = downStateOf(session);
        text += peer.leftJustified(15) + " 4 " + session.remoteAs.rightJustified(12) +
                "     212     214        5    0    0 " + ageOf(session).leftJustified(8) + ' ' +
                (down.isEmpty() ? QByteArray::number(session.prefixes).rightJustified(8) : down) + '\n';
    }
    return text;
}

QByteArray bgpNeighbors(const Router &router)
{
    QByteArray text;
    for (const auto &[peer, session] : router.sessions.asKeyValueRange()) {
        const QByteArray down = downStateOf(session);
        text += "BGP neighbor is " + peer + ",  remote AS " + session.remoteAs + ", internal link\n Description: to " +
                peer + "\n  BGP version 4, remote router ID " + peer +
                "\n  BGP state = " + (down.isEmpty() ? "Established, up" : down.split(' ').front() + ", down") +
                " for " + ageOf(session) +
                "\n  Last read 00:00:04, last write 00:00:31, hold time is 180, keepalive interval is 60 seconds\n\n"
                " For address family: IPv4 Unicast\n  Session: " +
                peer + "\n\n  Connections established " + QByteArray::number(session.drops + (down.isEmpty() ? 1 : 0)) +
                "; dropped " + QByteArray::number(session.drops) + "\n\n";
    }
    return text;
}

QByteArray runningConfig(const Router &router)
{
    QByteArray text = "!\nversion 17.15\nhostname " + router.hostname + "\n!\n";
    for (const auto &[name, interface] : router.interfaces.asKeyValueRange()) {
        text += "interface " + name + '\n';
        if (!interface.description.isEmpty())
            text += " description " + interface.description + '\n';
        if (interface.address == "unassigned")
            text += " no ip address\n";
        else
            text += " ip address " + interface.address + " 255.255.255.0\n";
        if (interface.isShut)
            text += " shutdown\n";
        text += "!\n";
    }
    text += "router ospf 1\n network 10.0.0.0 0.0.255.255 area 0\n!\nrouter bgp 65000\n bgp router-id " +
            router.routerId + '\n';
    for (const auto &[peer, session] : router.sessions.asKeyValueRange())
        text += " neighbor " + peer + " remote-as " + session.remoteAs + '\n';
    return "Building configuration...\n\nCurrent configuration : " + QByteArray::number(text.size()) + " bytes\n" +
           text + "!\nend\n\n";
}

} // namespace

IosXeNetwork::IosXeNetwork()
{
    const QByteArrayList numbers{"1", "2", "3", "4"};
    for (const QByteArray &number : numbers) {
        const QByteArray name = 'R' + number;
        Router &router = m_routers[name] = {name, "192.0.2." + number, "SERIAL0000" + number};
        router.interfaces["GigabitEthernet1"] = {"198.51.100." + number, "management"};
        router.interfaces["GigabitEthernet4"] = {.isShut = true};
        router.interfaces["Loopback0"] = {router.routerId};
        for (const QByteArray &peer : numbers) {
            if (peer != number)
                router.sessions["192.0.2." + peer] = {.upSince = now() - std::chrono::hours(26)};
        }
        ScriptedRouter &server = m_servers[name];
        server.firstPrompt = name + '#';
        server.interpret = std::bind_front(&IosXeNetwork::interpret, this, name);
    }
    for (const QByteArray link : {"122", "133", "243", "342"}) {
        for (const int end : {0, 1}) {
            const QByteArray near = 'R' + link.mid(end, 1);
            const QByteArray far = 'R' + link.mid(1 - end, 1);
            m_routers[near].interfaces["GigabitEthernet" + link.right(1)] = {.address = "10.0." + link.left(2) + '.' +
                                                                                        QByteArray::number(end + 1),
                                                                             .description = near + " to " + far,
                                                                             .neighbor = far};
        }
    }
}

QByteArray IosXeNetwork::testbed() const
{
    QByteArray text = "credentials:\n  default: {username: ops, password: open-sesame-42}\ndevices:\n";
    for (const auto &[name, scripted] : m_servers) {
        text += "  " + name + ":\n    os: iosxe\n    groups: [routers]\n    connections:\n" +
                "      ssh: {protocol: ssh, host: 127.0.0.1, auth_strict_key: false, port: " +
                QByteArray::number(scripted.server.port()) + "}\n";
    }
    return text;
}

IosXeNetwork::Router IosXeNetwork::router(const QByteArray &name) const
{
    const std::scoped_lock lock(m_mutex);
    return m_routers[name];
}

void IosXeNetwork::change(const QByteArray &name, const std::function<void(Router &)> &edit)
{
    const std::scoped_lock lock(m_mutex);
    edit(m_routers[name]);
}

QByteArrayList IosXeNetwork::changesSentTo(const QByteArray &name) const
{
    const std::scoped_lock lock(m_mutex);
    return m_changes[name];
}

QByteArray IosXeNetwork::ospfNeighbors(const Router &router) const
{
    QByteArray rows;
    for (const auto &[name, interface] : router.interfaces.asKeyValueRange()) {
        const Router far = m_routers[interface.neighbor];
        const Interface end = far.interfaces[name];
        if (interface.neighbor.isEmpty() || !isUp(interface) || !isUp(end))
            continue;
        const QByteArray role = far.routerId > router.routerId ? QByteArray("DR") : QByteArray("BDR");
        rows.prepend(far.routerId.leftJustified(15) + QByteArray::number(end.ospfPriority).rightJustified(4) + "   " +
                     (end.ospfState + '/' + role).leftJustified(16) + "00:00:35    " + end.address.leftJustified(16) +
                     name + '\n');
    }
    return rows.isEmpty() ? rows
                          : "\nNeighbor ID     Pri   State           Dead Time   Address         Interface\n" + rows;
}

std::optional<QByteArray> IosXeNetwork::show(const QByteArray &name, const QByteArray &command)
{
    static const QHash<QByteArray, QByteArray (*)(const Router &)> shows{{"show version", version},
                                                                         {"show ip interface brief", interfaceTable},
                                                                         {"show interfaces", interfaceDetails},
                                                                         {"show running-config", runningConfig},
                                                                         {"show ip bgp summary", bgpSummary},
                                                                         {"show ip bgp neighbors", bgpNeighbors}};
    Router &router = m_routers[name];
    if (command == "show version" && !router.laterUptimes.isEmpty())
        router.uptime = router.laterUptimes.takeFirst();
    if (router.answers.contains(command))
        return router.answers[command];
    if (command == "write memory") {
        router.startupConfig = runningConfig(router);
        return "Building configuration...\n[OK]\n";
    }
    if (command == "show ip ospf neighbor")
        return ospfNeighbors(router);
    return shows.contains(command) ? std::optional(shows[command](router)) : std::nullopt;
}

std::optional<QByteArray> IosXeNetwork::act(const QByteArray &name, const QByteArray &line, QByteArray &prompt)
{
    // Each connection has a thread of its own.
    thread_local QByteArray interface;
    Router &router = m_routers[name];
    const QByteArray last = line.split(' ').back();
    m_changes[name] << line;
    if (router.refusesChanges)
        return "Command authorization failed.\n\n";
    if (!prompt.contains('(') && line == "clear ip bgp " + last) {
        if (!router.sessions.contains(last))
            return "%BGP: Unknown neighbor - \"" + last + "\"\n";
        for (Router &each : m_routers) {
            const auto session = each.sessions.find(&each == &router ? last : router.routerId);
            if (!router.ignoresChanges && (&each == &router || each.routerId == last) &&
                session != each.sessions.end()) {
                ++session->drops;
                session->upSince = now() + router.reconnectTime;
            }
        }
    } else if (prompt.contains('(') && line == "interface " + last && router.interfaces.contains(last)) {
        interface = last;
        prompt = name + "(config-if)#";
    } else if (prompt.contains("config-if") && (line == "shutdown" || line == "no shutdown")) {
        if (!router.ignoresChanges)
            router.interfaces[interface].isShut = line == "shutdown";
    } else if (prompt.contains("config-if") && (line.startsWith("description ") || line.startsWith("no description"))) {
        if (!router.ignoresChanges)
            router.interfaces[interface].description =
                line.startsWith("no ") ? QByteArray() : line.mid(line.indexOf(' ') + 1);
    } else {
        return std::nullopt;
    }
    return QByteArray();
}

bool IosXeNetwork::interpret(const QByteArray &name, const QByteArray &line, Terminal &terminal, QByteArray &prompt)
{
    std::optional<QByteArray> answer;
    if (line == "configure terminal") {
        answer = "Enter configuration commands, one per line.  End with CNTL/Z.\n";
        prompt = name + "(config)#";
    } else if (line == "exit" && prompt.contains("config-if")) {
        answer = QByteArray();
        prompt = name + "(config)#";
    } else if (line == "end" || line == "exit") {
        answer = QByteArray();
        prompt = name + '#';
    } else if (line.startsWith("do ") && prompt.contains('(')) {
        const std::scoped_lock lock(m_mutex);
        answer = show(name, line.mid(3));
    } else if (!line.isEmpty()) {
        const std::scoped_lock lock(m_mutex);
        answer = prompt.contains('(') || line.startsWith("clear ") ? act(name, line, prompt) : show(name, line);
    }
    if (answer && !answer->isEmpty())
        terminal.send(*answer);
    return answer.has_value();
}

} // namespace labgate::test
