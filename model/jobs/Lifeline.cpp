#include "Lifeline.h"

#include "PlanNetwork.h"
#include "core/Address.h"
#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"

#include <QHostInfo>
#include <QRegularExpression>

namespace labgate {
namespace {

using Ask = std::function<QString(const QString &command)>;

/// The first word of each line that holds one of the addresses.
QStringList owners(const QString &table, const QStringList &addresses)
{
    static const QRegularExpression separator(R"([\s/]+)");
    QStringList interfaces;
    QString interface;
    for (const QString &line : table.split('\n')) {
        // Further addresses stand on indented lines.
        if (!line.isEmpty() && !line.front().isSpace())
            interface = line.section(' ', 0, 0).section('@', 0, 0);
        const QStringList words = line.split(separator);
        if (std::ranges::any_of(addresses, [&](const QString &address) { return words.contains(address); }))
            interfaces << interface;
    }
    return interfaces;
}

/// The interfaces by which answers leave for those who are logged in, which matters where the address is a loopback's.
QStringList waysOut(const Ask &ask, const QString &port, QStringList &ownAddresses)
{
    static const QRegularExpression connection(
        R"(\[?(?:::ffff:)?([\da-f.:]+)\]?(?:%\S+)?:(\d+)\s+\[?(?:::ffff:)?([\da-f.:]+)\]?(?:%\S+)?:\d+)");
    static const QRegularExpression device(R"(\bdev (\S+))");
    QStringList peers;
    for (const QRegularExpressionMatch &match : connection.globalMatch(ask("ss -H -t -n"))) {
        if (match.captured(2) == port || match.captured(2) == u"22") {
            ownAddresses << match.captured(1);
            peers << match.captured(3);
        }
    }
    peers.removeDuplicates();
    QStringList interfaces;
    for (const QString &peer : peers)
        interfaces << device.match(ask("ip route get " + peer)).captured(1);
    return interfaces;
}

} // namespace

QStringList lifelineInterfaces(PlanNetwork &network, const QString &device, const RunContext &context)
{
    const auto reached = network.device(device);
    const YamlNode connection =
        reached && network.isReal(device) ? network.testbed()->testbed().device(device)->sshConnection() : YamlNode();
    if (!connection.exists())
        return {};
    const Ask ask = [&](const QString &command) {
        const auto reply = (*reached)->read(command, context.silent());
        return reply && reply->accepted() ? QString::fromUtf8(reply->output) : QString();
    };

    QStringList addresses{connection["host"].text()};
    if (!IpAddress::parse(addresses.front())) {
        for (const QHostAddress &address : QHostInfo::fromName(addresses.front()).addresses())
            addresses << address.toString();
    }
    QStringList interfaces;
    const QString os = network.os(device).toLower();
    if (os == u"frr" || os == u"linux") {
        interfaces = waysOut(ask, connection["port"].text(), addresses);
        // Where the login shell is vtysh, there is no `ip`.
        const QString table = ask("ip -brief address show");
        interfaces += owners(table.isEmpty() ? ask("show interface brief") : table, addresses);
    } else {
        const QString command = os == u"junos"  ? QString("show interfaces terse")
                                : os == u"nxos" ? QString("show ip interface brief vrf all")
                                                : QString("show ip interface brief");
        interfaces = owners(ask(command), addresses);
    }
    interfaces.removeAll({});
    interfaces.removeDuplicates();
    return interfaces;
}

void warnOfLifeline(PlannedAction &action, const QStringList &interfaces)
{
    static const QRegularExpression separator(R"([\s"']+)");
    const QStringList words = (action.object + ' ' + stepLines(action.steps, action.device).join(' ')).split(separator);
    for (const QString &interface : interfaces) {
        // Shutting a port takes its subinterfaces with it.
        if (words.contains(interface, Qt::CaseInsensitive) ||
            words.contains(interface.section('.', 0, 0), Qt::CaseInsensitive)) {
            action.warnings << Tr::tr(
                                   "The connection to %1 uses %2. This may cut Labgate off, and then it cannot undo.")
                                   .arg(action.device, interface);
        }
    }
}

} // namespace labgate
