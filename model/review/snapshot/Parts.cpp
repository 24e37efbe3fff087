#include "Parts.h"

#include "RouterView.h"
#include "core/Tr.h"
#include "device/ReadingDevice.h"
#include "state/Frr.h"

namespace labgate::review {
namespace {

/// People often save a command's plain form, which says all there is about a router without VRFs.
class PlainForms : public ReadingDevice
{
public:
    PlainForms(Device &device, QString name, bool hasVrfs)
        : ReadingDevice(std::move(name)), m_device(device), m_hasVrfs(hasVrfs)
    {
    }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override
    {
        static const QRegularExpression vrf(" vrf (?:all|default)");
        auto reply = m_device.read(command, context, timeout);
        if (reply || reply.error().kind != ErrorKind::Invalid || m_hasVrfs || !command.contains(vrf))
            return reply;
        auto plain = m_device.read(QString(command).remove(vrf), context, timeout);
        const bool isKeyedByVrf = command.contains("vrf all neighbor") && command.contains("json");
        if (plain && isKeyedByVrf && plain->accepted())
            plain->output = "{\"default\":" + plain->output + '}';
        return plain || plain.error().kind != ErrorKind::Invalid ? plain : reply;
    }

private:
    Device &m_device;
    const bool m_hasVrfs;
};

/// A summary has only each session's state.
Result<> readBgpSummary(NodeReader &reader, bool hasVrfs)
{
    Result<Json> answer = reader.show("show bgp vrf all summary");
    if (!answer && !hasVrfs)
        answer = reader.show("show ip bgp summary");
    LABGATE_TRY(answer);
    const JsonView all(*answer);
    using Instances = decltype(all.members());
    for (const auto &[vrf, summary] :
         all["default"].exists() || hasVrfs ? all.members() : Instances{{QString(), all}}) {
        const auto peers = LABGATE_GET(state::frr::bgpPeers(summary));
        for (const state::BgpPeer &peer : peers) {
            Fact &fact = reader.add(Area::Session, inVrf(peer.neighbor, vrf), "BGP");
            fact.peer = peer.neighbor;
            fact.values[attribute::state] = peer.isEstablished() ? QString("up") : QString("down");
        }
    }
    return {};
}

} // namespace

Part partOf(const FactKey &key)
{
    switch (key.area) {
    case Area::Interface:
        return Part::Interfaces;
    case Area::Route:
        return !key.qualifier.isEmpty() ? Part::None : key.subject.contains(':') ? Part::Ipv6Routes : Part::Ipv4Routes;
    case Area::Session:
        return key.qualifier == u"BGP"              ? Part::BgpSessions
               : key.qualifier.startsWith(u"IS-IS") ? Part::IsisAdjacencies
                                                    : Part::Adjacencies;
    case Area::BgpPath:
        return Part::BgpTables;
    case Area::Advertisement:
        return Part::Sent;
    default:
        return Part::None;
    }
}

QString partLabel(Part part)
{
    return QStringList{{},
                       Tr::tr("interfaces"),
                       Tr::tr("IPv4 routes"),
                       Tr::tr("IPv6 routes"),
                       Tr::tr("adjacencies"),
                       Tr::tr("IS-IS adjacencies"),
                       Tr::tr("BGP sessions"),
                       Tr::tr("what is advertised"),
                       Tr::tr("BGP paths")}
        .at(int(part));
}

RouterReading readRouter(Device &device, const Subject &subject, const std::optional<QSet<QString>> &outside,
                         const RunContext &context)
{
    if (!device.vendorPlatform().isEmpty())
        return readVendorRouter(device, context);
    static const QRegularExpression vrf(R"(\b(?:vrf|view) (?!default\b|mgmt\b))");
    const QString &config = *subject.knownConfig;
    const bool hasVrfs = config.contains(vrf);
    PlainForms forms(device, subject.node, hasVrfs);
    RouterReading reading;
    const auto attempt = [&](Part part, const auto &read) {
        NodeReader reader(forms, context);
        reader.seen = reading.seen;
        if (const Result<> outcome = read(reader))
            reading.seen = std::move(reader.seen);
        else
            reading.failures[part] = outcome.error();
    };
    attempt(Part::Interfaces, readInterfaces);
    attempt(Part::Adjacencies, [&](NodeReader &reader) { return readAdjacencies(reader, config); });
    if (reading.failures.contains(Part::Adjacencies))
        reading.failures[Part::IsisAdjacencies] = reading.failures[Part::Adjacencies];
    attempt(Part::BgpSessions, [&](NodeReader &reader) {
        const Result<> read = readBgpSessions(reader);
        return read || read.error().kind != ErrorKind::Invalid || !readBgpSummary(reader, hasVrfs) ? read : Result<>();
    });
    attempt(Part::Ipv6Routes, [](NodeReader &reader) { return readRoutes(reader, "ipv6"); });
    attempt(Part::Ipv4Routes, [](NodeReader &reader) { return readRoutes(reader, "ip"); });
    attempt(Part::BgpTables, [&](NodeReader &reader) { return readBgp(reader, config, Advertisements::Skipped); });
    attempt(Part::Sent, [&](NodeReader &reader) {
        QSet<QString> neighbors = outside.value_or(QSet<QString>());
        readReceivedFrom(reader, neighbors);
        for (const auto &entry :
             outside ? RouterView::Facts() : RouterView(reader.seen, subject.node).facts(Area::Session))
            neighbors << entry.first.subject;
        return readSentTo(reader, neighbors);
    });
    return reading;
}

} // namespace labgate::review
