#pragma once

#include "Snapshot.h"
#include "device/Device.h"

namespace labgate::review {

/// Reads one node into a snapshot of its own, in which other nodes are still named by their addresses.
class NodeReader
{
public:
    NodeReader(Device &device, const RunContext &context) : m_device(device), m_context(context) {}

    const QString &name() const { return m_device.name(); }
    Result<QByteArray> text(const QString &command);
    Result<Json> json(const QString &command);
    /// An FRR `show` command as JSON. A protocol that does not run has no state: `{}`.
    Result<Json> show(const QString &line);
    Result<QByteArray> showText(const QString &line);
    /// For output that lacks what the comparison rests on.
    static Error missing(const QString &field);

    Fact &add(Area area, const QString &subject, const QString &qualifier = {});

    Snapshot seen;

private:
    Device &m_device;
    const RunContext &m_context;
};

/// "10.0.0.0/8", or "10.0.0.0/8 vrf blue".
QString inVrf(const QString &subject, const QString &vrf);
/// The subject of the fact about a VNI that has a device.
QString vniSubject(const QString &vni);
/// Such an address is made from a MAC address, so it is no part of any value.
bool isLinkLocal(const QString &address);
/// Each once, so that the order in which they were seen makes no difference.
QString sortedList(QStringList items);

struct NextHop {
    QString gateway;
    QString interface;
    QString weight;
    /// Only how many, since LDP and BGP number them in the order in which routes arrive.
    size_t labels = 0;
};

void setNextHops(Fact &route, const QString &node, const std::vector<NextHop> &hops);
void addInterface(NodeReader &reader, const QString &name, bool up, const QString &mtu, QStringList addresses,
                  const QString &vrf = {});
void addAdjacency(NodeReader &reader, const QString &protocol, const QString &neighbor, const QString &interface,
                  const QString &address, const QString &state, bool isUp);

/// All that a snapshot holds of a node in its role.
Result<> readNode(NodeReader &reader, Device &device, const Subject &subject, const RunContext &context);

/// The parts of a router's state, for a reader that can do without some of them.
Result<> readInterfaces(NodeReader &reader);
/// `family` is "ip" or "ipv6".
Result<> readRoutes(NodeReader &reader, const QString &family);
Result<> readAdjacencies(NodeReader &reader, const QString &config);
/// Each session also gets how many prefixes it has been sent.
Result<> readBgpSessions(NodeReader &reader);
/// What these neighbours are sent. Each is written as the subject of its session's fact.
Result<> readSentTo(NodeReader &reader, const QSet<QString> &neighbors);
/// What they have sent, where the router keeps that, as paths whose qualifier is the neighbour and "received".
void readReceivedFrom(NodeReader &reader, const QSet<QString> &neighbors);

enum class Advertisements { Read, Skipped };

/// Sessions, the paths of each table, and what is advertised to each neighbour.
Result<> readBgp(NodeReader &reader, const QString &config, Advertisements advertisements = Advertisements::Read);

/// One fact for each chain, set and other object of `nft -s list ruleset`. Comments and counters are left out, and
/// rules whose order cannot matter are sorted.
void readRuleset(NodeReader &reader, const QString &listing);

} // namespace labgate::review
