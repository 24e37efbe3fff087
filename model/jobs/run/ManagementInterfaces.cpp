#include "ManagementInterfaces.h"

#include "core/Address.h"
#include "device/testbed/Testbed.h"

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

QStringList addressesOf(const QString &host)
{
    QStringList addresses;
    for (const QHostAddress &address :
         IpAddress::parse(host) ? QList{QHostAddress(host)} : QHostInfo::fromName(host).addresses())
        addresses << address.toString();
    addresses.sort();
    return addresses.isEmpty() ? QStringList{host} : addresses;
}

QStringList readManagementInterfaces(Device &device, const TestbedDevice &description, const RunContext &context)
{
    const YamlNode connection = description.sshConnection();
    if (!connection.exists())
        return {};
    const Ask ask = [&](const QString &command) {
        const auto reply = device.read(command, context.silent());
        return reply && reply->accepted() ? QString::fromUtf8(reply->output) : QString();
    };

    QStringList addresses = addressesOf(connection["host"].text());
    QStringList interfaces;
    const QString os = description.os().toLower();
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

} // namespace labgate
