#include "PlanNetwork.h"

#include "core/Address.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "device/remote/TestbedDevices.h"
#include "device/testbed/Profile.h"
#include "device/testbed/Testbed.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/faults/Faults.h"
#include "topology/TopologyFields.h"

#include <QFile>

#include <QHostInfo>
#include <QRegularExpression>
#include <sys/stat.h>

namespace labgate {
namespace {

/// A lab's router as a real one is over SSH.
class LabRouter : public Device
{
public:
    LabRouter(Lab &lab, Device &node) : Device(node.name()), m_lab(lab), m_node(node) {}

    Result<> checkReadOnly(const QString &command) const override { return m_node.checkReadOnly(program(command)); }
    ConfigAccess configAccess() const override { return m_node.configAccess(); }
    Result<LateChange> settleLateChange(const QString &ticket, const RunContext &context) override
    {
        return m_node.settleLateChange(ticket, context);
    }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override
    {
        auto reply = m_node.read(program(command), context.silent(), timeout);
        // Routes go when a daemon dies anywhere, which must not open a gate that waits for their absence.
        LABGATE_TRY(m_lab.checkAlive());
        if (reply || reply.error().kind == ErrorKind::Invalid || reply.error().kind == ErrorKind::Cancelled ||
            !isVtyshLine(command) || !m_lab.faults().checkRunning(name()))
            return reply;
        // The daemon may be one that this router never needed; vtysh then says so.
        auto words = m_lab.host().run(name(), {"vtysh", "-c", command}, {}, context.stop, timeout);
        return words && words->status != 0 ? words : reply;
    }

    Result<Reply> sendChange(const Change &change, const RunContext &context, Milliseconds timeout) override
    {
        if (change.kind == Change::Kind::Config)
            return m_node.apply(change, context.silent(), timeout);
        if (change.text.simplified() != u"systemctl restart frr")
            return m_node.apply({change.kind, program(change.text)}, context.silent(), timeout);
        LABGATE_TRY(m_lab.faults().stopNode(name(), context));
        LABGATE_TRY(m_lab.faults().startNode(name(), context));
        return Reply();
    }

private:
    static QString program(const QString &command)
    {
        return isVtyshLine(command) && !command.contains('"') ? vtyshCommand(command.trimmed()) : command;
    }

    Lab &m_lab;
    Device &m_node;
};

QString endpointOf(const TestbedDevice &device)
{
    QStringList ways;
    for (const YamlNode &connection : {device.sshConnection(), device.httpConnection()}) {
        if (!connection.exists())
            continue;
        const QString port = connection["port"].exists() ? ':' + connection["port"].text() : QString();
        const QString url = connection["base_url"].text();
        ways << (url.isEmpty() ? connection["protocol"].text() + ' ' + connection["host"].text() + port : url);
        if (connection["jump_host"].exists())
            ways.last() += " via " + connection["jump_host"].text();
    }
    return ways.join(", ");
}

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
    return mapped(peers, [&](const QString &peer) { return device.match(ask("ip route get " + peer)).captured(1); });
}

} // namespace

std::vector<PlanDevice> planDevices(const Topology &topology)
{
    std::vector<PlanDevice> devices;
    for (const Node &node : topology.nodes)
        devices.push_back({node.name, node.type == NodeType::Frr ? QString("frr") : QString("linux"), groupsOf(node)});
    return devices;
}

PlanNetwork::PlanNetwork(Lab *lab, TestbedDevices *testbed) : m_lab(lab), m_testbed(testbed)
{
    if (lab)
        m_inventory = planDevices(lab->topology());
    for (const PlanDevice &node : m_inventory) {
        m_systems[node.name] = node.os;
        if (node.os == u"frr")
            m_routers[node.name] = std::make_unique<LabRouter>(*lab, **lab->device(node.name));
    }
    if (!testbed)
        return;
    const std::vector<PlanDevice> real = planDevices(testbed->testbed());
    QHash<QString, qsizetype> positions;
    for (qsizetype i = 0; i < qsizetype(m_inventory.size()); ++i)
        positions[m_inventory[i].name] = i;
    for (size_t i = 0; i < real.size(); ++i) {
        const TestbedDevice &device = testbed->testbed().devices[i];
        if (const auto twin = positions.constFind(device.name); twin != positions.cend()) {
            m_inventory[*twin].groups += real[i].groups;
        } else if (!lab || !testbed->testbed().takesCommands(device.name)) {
            m_inventory.push_back(real[i]);
            m_systems[device.name] = device.os();
            m_realEndpoints[device.name] =
                testbed->testbed().isSavedOutput ? QString("saved output") : endpointOf(device);
        }
    }
}

PlanNetwork::~PlanNetwork() = default;

const LabClock &PlanNetwork::clock() const
{
    return m_lab && m_realEndpoints.isEmpty() ? m_lab->clock() : LabClock::realTime();
}

QString PlanNetwork::label() const
{
    return m_lab ? "lab " + m_lab->topology().name : m_testbed ? m_testbed->testbed().path : QString();
}

QString PlanNetwork::endpoint(const QString &name) const
{
    return m_realEndpoints.value(name, m_lab && m_systems.contains(name) ? label() : QString());
}

QString PlanNetwork::identity(const QString &name) const
{
    if (struct stat folder{};
        m_lab && !isReal(name) && stat(QFile::encodeName(m_lab->host().path(name)).constData(), &folder) == 0)
        return QString("lab %1:%2").arg(folder.st_dev).arg(folder.st_ino);
    QStringList hops;
    for (const auto &[host, port] : isReal(name) ? m_testbed->hopsTo(name) : std::vector<std::pair<QString, int>>()) {
        // A name behind a jump host is the jump host's to look up.
        hops << (hops.isEmpty() ? addressesOf(host).front() : host.toLower()) + ':' + QString::number(port);
    }
    return hops.isEmpty() ? endpoint(name) + (isReal(name) ? QString() : name) : hops.join(' ');
}

QStringList PlanNetwork::managementInterfaces(const QString &name, const RunContext &context)
{
    const auto reached = device(name);
    std::unique_lock lock(m_mutex);
    if (!reached || !isReal(name) || m_managementInterfaces.contains(name))
        return m_managementInterfaces.value(name);
    lock.unlock();
    const QStringList interfaces = readManagementInterfaces(**reached, *m_testbed->testbed().device(name), context);
    lock.lock();
    return m_managementInterfaces[name] = interfaces;
}

Result<> PlanNetwork::pause(Milliseconds duration, const std::stop_token &stop) const
{
    return clock().pauseAsWritten(duration, stop);
}

Result<Device *> PlanNetwork::device(const QString &name)
{
    if (!m_systems.contains(name)) {
        return badInput(Tr::tr("%1 has no device '%2'.").arg(label(), name) + didYouMean(name, m_systems.keys()));
    }
    if (const auto router = m_routers.find(name); router != m_routers.end())
        return router->second.get();
    return isReal(name) ? m_testbed->device(name) : m_lab->device(name);
}

void PlanNetwork::prepare(const QStringList &names, const RunContext &context)
{
    QStringList real = names;
    real.removeIf([this](const QString &name) { return !isReal(name); });
    if (!real.isEmpty())
        m_testbed->prepare(real, context);
}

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
    return distinct(interfaces);
}

} // namespace labgate
