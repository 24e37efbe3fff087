#include "StubFeed.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/Polling.h"
#include "lab/probes/SocketAddress.h"
#include "topology/Stub.h"

#include <QtEndian>

#include <sys/socket.h>

namespace labgate {
namespace {

/// For each step; bgpd reads some 100,000 routes a second.
constexpr Milliseconds patience{120'000};
constexpr qsizetype messageBytes = 4096;

/// The addresses of a feed, all on the node's loopback.
struct Ends {
    const char *own;
    const char *feed;
    const char *own6;
    const char *feed6;
    /// How long bgpd may take to accept the session.
    Milliseconds opening;
};

constexpr Ends stubEnds{stubOwnAddress, stubFeedAddress, stubOwnAddress6, stubFeedAddress6, patience};
/// A router's own config may refuse this session for ever.
constexpr Ends laterEnds{"192.0.0.5", laterFeedAddress, "100::5", "100::6", Milliseconds(20'000)};

IpAddress addressOf(const char *text)
{
    return *IpAddress::parse(QString::fromLatin1(text));
}

template <typename Number>
QByteArray bytes(Number number)
{
    const Number ordered = qToBigEndian(number);
    return {reinterpret_cast<const char *>(&ordered), sizeof ordered};
}

enum class MessageType : char { Open = 1, Update = 2, Keepalive = 4 };

QByteArray message(MessageType type, const QByteArray &body)
{
    return QByteArray(16, '\xff') + bytes(quint16(19 + body.size())) + char(type) + body;
}

/// With a hold time of 0, so that the session lasts without anybody tending it.
QByteArray greeting(const Ends &ends, quint32 asn)
{
    constexpr quint16 transitionAs = 23456;
    // IPv4 and IPv6 unicast, then four-byte AS numbers.
    const QByteArray capabilities = QByteArray::fromHex("010400010001 010400020001 4104") + bytes(asn);
    return message(MessageType::Open, '\4' + bytes(asn > 0xffff ? transitionAs : quint16(asn)) + bytes(quint16(0)) +
                                          addressOf(ends.feed).bytes().toByteArray() + char(capabilities.size() + 2) +
                                          '\2' + char(capabilities.size()) + capabilities) +
           message(MessageType::Keepalive, {});
}

/// The flags in the high byte, and the type code.
enum class Attribute : quint16 {
    Origin = 0x4001,
    AsPath = 0x4002,
    NextHop = 0x4003,
    Med = 0x8004,
    LocalPreference = 0x4005,
    Communities = 0xc008,
    Reachable = 0x800e,
    LargeCommunities = 0xc020,
};

QByteArray attribute(Attribute kind, const QByteArray &value)
{
    constexpr quint16 extendedLength = 0x1000;
    return bytes(quint16(quint16(kind) | extendedLength)) + bytes(quint16(value.size())) + value;
}

QByteArray encoded(const RouteAttributes &attributes)
{
    QByteArray path;
    for (const AsSegment &segment : attributes.asPath) {
        path.append(segment.isSet ? '\1' : '\2').append(char(segment.numbers.size()));
        for (const quint32 number : segment.numbers)
            path += bytes(number);
    }
    QByteArray communities;
    for (const quint32 community : attributes.communities)
        communities += bytes(community);
    QByteArray large;
    for (const auto &[first, second, third] : attributes.largeCommunities)
        large += bytes(first) + bytes(second) + bytes(third);
    return attribute(Attribute::Origin, bytes(attributes.origin)) + attribute(Attribute::AsPath, path) +
           (attributes.med ? attribute(Attribute::Med, bytes(*attributes.med)) : QByteArray()) +
           attribute(Attribute::LocalPreference, bytes(attributes.localPreference.value_or(100))) +
           (communities.isEmpty() ? QByteArray() : attribute(Attribute::Communities, communities)) +
           (large.isEmpty() ? QByteArray() : attribute(Attribute::LargeCommunities, large));
}

QByteArray update(const Ends &ends, QByteArray attributes, bool isIpv6, const QByteArray &prefixes)
{
    attributes +=
        isIpv6 ? attribute(Attribute::Reachable, QByteArray::fromHex("0002 01 10") +
                                                     addressOf(ends.feed6).bytes().toByteArray() + '\0' + prefixes)
               : attribute(Attribute::NextHop, addressOf(ends.feed).bytes().toByteArray());
    return message(MessageType::Update, bytes(quint16(0)) + bytes(quint16(attributes.size())) + attributes +
                                            (isIpv6 ? QByteArray() : prefixes));
}

/// Prefixes with equal attributes share messages.
QByteArrayList updatesFor(const Ends &ends, const Routes &routes)
{
    constexpr qsizetype framing = 80;
    QByteArrayList updates;
    std::map<std::pair<QByteArray, bool>, QByteArray> open;
    for (const auto &[prefix, attributes] : routes) {
        const std::pair key(encoded(attributes), prefix.address.isIpv6());
        QByteArray &prefixes = open[key];
        if (key.first.size() + prefixes.size() + framing > messageBytes)
            updates << update(ends, key.first, key.second, std::exchange(prefixes, {}));
        prefixes.append(char(prefix.length)).append(prefix.address.bytes().first((prefix.length + 7) / 8));
    }
    for (const auto &[key, prefixes] : open)
        updates << update(ends, key.first, key.second, prefixes);
    return updates;
}

Result<> sendAll(const Descriptor &socket, QByteArrayView data, const std::stop_token &stop)
{
    while (!data.isEmpty()) {
        const auto ready = LABGATE_GET(awaitEvent(socket.get(), POLLOUT, Clock::now() + patience, stop));
        if (!ready)
            return timedOut(patience);
        const ssize_t sent = send(socket.get(), data.data(), size_t(data.size()), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN && errno != EINTR)
            return systemError("bgpd");
        data = data.sliced(std::max<ssize_t>(sent, 0));
    }
    return {};
}

/// Asks until the answer is wanted.
Result<Json> awaitAnswer(Vty &bgpd, const QString &command, const std::function<bool(JsonView)> &wanted,
                         const std::stop_token &stop)
{
    for (const auto start = Clock::now(); since(start) < patience;) {
        auto answer = bgpd.json(command);
        if (!answer || wanted(*answer))
            return answer;
        LABGATE_TRY(pause(Milliseconds(5), stop));
    }
    return timedOut(patience);
}

Result<Descriptor> connectFeed(Lab &lab, const QString &node, const Ends &ends, const std::stop_token &stop)
{
    const SocketAddress from(addressOf(ends.feed), 0);
    const SocketAddress to(addressOf(ends.own), 179);
    for (const auto start = Clock::now();;) {
        auto socket = lab.host().socket(node, AF_INET, SOCK_STREAM, 0);
        LABGATE_TRY(socket);
        if (bind(socket->get(), from.get(), from.size()) == 0 && connect(socket->get(), to.get(), to.size()) == 0)
            return socket;
        if (errno != ECONNREFUSED || since(start) > ends.opening)
            return systemError("bgpd");
        LABGATE_TRY(pause(Milliseconds(5), stop));
    }
}

struct Feed {
    Descriptor socket;
    /// How many of the routes bgpd took.
    qint64 accepted = 0;
};

Result<Feed> feed(Lab &lab, LabNode &node, Vty &bgpd, const Ends &ends, qint64 asn, const Routes &routes,
                  const std::stop_token &stop)
{
    const QString peer = QString::fromLatin1(ends.feed);
    const QString command = "show bgp neighbors " + peer + " json";
    const auto isUp = [&](JsonView answer) { return answer[peer]["bgpState"].text() == u"Established"; };
    // bgpd hangs up until zebra has told it of the loopback's address.
    Result<Descriptor> socket;
    Result<Json> answer;
    for (const auto start = Clock::now(); !isUp(*answer);) {
        if (since(start) > ends.opening)
            return timedOut(ends.opening);
        LABGATE_TRY(pause(Milliseconds(*socket ? 20 : 0), stop));
        LABGATE_TRY(socket = connectFeed(lab, node.name(), ends, stop));
        const auto hasHungUp = [&] { return *awaitEvent(socket->get(), POLLRDHUP, Clock::now(), {}); };
        if (sendAll(*socket, greeting(ends, quint32(asn)), stop))
            LABGATE_TRY(answer =
                            awaitAnswer(bgpd, command, [&](JsonView now) { return isUp(now) || hasHungUp(); }, stop));
    }
    const QByteArrayList updates = updatesFor(ends, routes);
    LABGATE_TRY(sendAll(*socket, updates.join(), stop));
    // Once its queue was full, FRR 10 leaves the last messages unread until another one arrives.
    const auto hasRead = [&](JsonView now) {
        return !isUp(now) || now[peer]["messageStats"]["updatesRecv"].integer() >= updates.size() ||
               !sendAll(*socket, message(MessageType::Keepalive, {}), stop);
    };
    LABGATE_TRY(answer = awaitAnswer(bgpd, command, hasRead, stop));
    qint64 accepted = 0;
    for (const auto &[name, family] : JsonView(*answer)[peer]["addressFamilyInfo"].members())
        accepted += family["acceptedPrefixCounter"].integer().value_or(0);
    return Feed{*std::move(socket), accepted};
}

/// Sent through vtysh, a config holds its sessions down for seconds.
Result<> configure(Vty &bgpd, const QString &config)
{
    for (const QString &line : QString("configure terminal\n" + config + "end").split('\n')) {
        if (const auto sent = line.startsWith('!') ? Result<QString>() : bgpd.text(line); !sent)
            return Error{maskSecrets(sent.error().message), sent.error().kind};
    }
    return {};
}

Result<> addAddresses(LabNode &node, const Ends &ends, const std::stop_token &stop)
{
    return node.ip(QString("address replace %1/30 dev lo\naddress replace %2/126 dev lo\n")
                       .arg(QLatin1String(ends.own), QLatin1String(ends.own6)),
                   stop);
}

/// Without `allow-outbound-policy`, a route map would set nothing in a route that is reflected to an iBGP neighbour.
QString laterFeedConfig(const QString &asNumber)
{
    QStringList lines{"route-map LABGATE-FEED deny 1",    "exit",
                      "router bgp " + asNumber,           "bgp route-reflector allow-outbound-policy",
                      "neighbor LABGATE-FEED peer-group", "neighbor LABGATE-FEED remote-as internal"};
    for (const QString &family : QStringList{"ipv4", "ipv6"}) {
        lines << "address-family " + family + " unicast";
        for (const QString &setting : QStringList{"activate", "route-reflector-client", "weight 65535", "allowas-in 10",
                                                  "route-map LABGATE-FEED out"})
            lines << "neighbor LABGATE-FEED " + setting;
        lines << "exit-address-family";
    }
    lines << QString("bgp listen range %1/32 peer-group LABGATE-FEED").arg(QLatin1String(laterEnds.feed));
    return lines.join('\n') + '\n';
}

Result<> load(Lab &lab, LabNode &node, const std::stop_token &stop)
{
    const Stub &stub = *node.node().stub;
    const auto routes = LABGATE_GET(loadStubRoutes(stub));
    auto bgpd = LABGATE_GET(node.vty("bgpd", stop));
    LABGATE_TRY(configure(bgpd, fedStubConfig(stub)));
    if (routes.empty())
        return {};
    const auto fed = LABGATE_GET(feed(lab, node, bgpd, stubEnds, stub.asn, routes, stop));
    if (fed.accepted != qint64(routes.size()))
        return Error{Tr::tr("FRR took only %L1 of its %L2 routes.").arg(fed.accepted).arg(routes.size())};
    return lab.host().keep(node.name(), fed.socket);
}

} // namespace

Result<> loadStub(Lab &lab, LabNode &node, const std::stop_token &stop)
{
    if (node.node().stub->asn == 0)
        return badInput(Tr::tr("The stub %1 needs an 'asn'.").arg(node.name()));
    LABGATE_TRY(addAddresses(node, stubEnds, stop));
    const auto loaded = load(lab, node, stop);
    return loaded || loaded.error().kind == ErrorKind::Cancelled ? loaded : loaded.error().withContext(node.name());
}

Result<Descriptor> announceFrom(Lab &lab, LabNode &node, const QString &asNumber, Routes routes,
                                const std::stop_token &stop)
{
    if (node.node().stub) {
        for (auto &[prefix, attributes] : routes)
            useStandIns(attributes);
    }
    LABGATE_TRY(addAddresses(node, laterEnds, stop));
    auto bgpd = LABGATE_GET(node.vty("bgpd", stop));
    LABGATE_TRY(configure(bgpd, laterFeedConfig(asNumber)));
    auto fed = LABGATE_GET(feed(lab, node, bgpd, laterEnds, asNumberOf(asNumber), routes, stop));
    lab.noteChange();
    return std::move(fed.socket);
}

} // namespace labgate
