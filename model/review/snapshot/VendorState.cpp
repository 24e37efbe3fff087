#include "Parts.h"
#include "core/Tr.h"
#include "device/Device.h"
#include "state/DeviceState.h"
#include "state/FromRecords.h"

namespace labgate::review {
namespace {

/// Takes the values that the record has, by their names in a fact.
void copyValues(Values &values, JsonView record, const std::vector<std::pair<QString, QString>> &fields)
{
    for (const auto &[name, field] : fields) {
        if (const JsonView value = record[field]; value.exists())
            values[name] = value.isArray() ? sortedList(value.texts()) : value.text();
    }
}

/// Without the lines that change by themselves, such as the time at which the config was shown.
QString withoutStamps(QString config)
{
    static const QRegularExpression stamps(
        R"((?m)^(!.*|##.*|Building configuration.*|Current configuration ?:.*|ntp clock-period .*|\h*)(\n|\z))");
    return config.remove('\r').remove(stamps).trimmed() + '\n';
}

void addInterfaces(NodeReader &reader, const JsonArray &records)
{
    for (const JsonView one : records)
        addInterface(reader, one["interface"].text(), one["enabled"].isTrue() && one["up"].isTrue(), one["mtu"].text(),
                     one["addresses"].texts(), one["vrf"].text());
}

void addRoutes(NodeReader &reader, const JsonArray &records)
{
    std::map<QString, std::vector<JsonView>> routes;
    for (const JsonView hop : records) {
        if (hop["selected"].isTrue() && hop["protocol"].text() != u"local" && !isLinkLocal(hop["prefix"].text()))
            routes[inVrf(hop["prefix"].text(), hop["vrf"].text())].push_back(hop);
    }
    for (const auto &[subject, ways] : routes) {
        Fact &fact = reader.add(Area::Route, subject);
        copyValues(fact.values, ways.front(),
                   {{attribute::protocol, "protocol"}, {"distance", "distance"}, {"type", "type"}});
        if (fact.values[attribute::protocol] != u"bgp")
            copyValues(fact.values, ways.front(), {{"metric", "metric"}});
        if (ways.front()["installed"].exists() && !ways.front()["installed"].isTrue())
            fact.values["installed"] = "no";
        std::vector<NextHop> hops;
        for (const JsonView hop : ways) {
            if (!hop["discards"].isTrue())
                hops.push_back({state::gatewayOf(hop), hop["interface"].text()});
        }
        setNextHops(fact, reader.name(), hops);
    }
}

void addOspfNeighbors(NodeReader &reader, const JsonArray &records)
{
    for (const state::OspfNeighbor &one : state::ospfNeighborsIn(records))
        addAdjacency(reader, "OSPF", one.routerId, one.interface, one.address, one.state, one.isUp());
}

void addIsisNeighbors(NodeReader &reader, const JsonArray &records)
{
    for (const JsonView one : records)
        addAdjacency(reader, "IS-IS", one["system"].text(), one["interface"].text() + " L" + one["level"].text(), {},
                     one["state"].text(), one["state"].text() == u"Up");
}

void addSessions(NodeReader &reader, const JsonArray &records)
{
    for (const JsonView session : records) {
        Fact &fact = reader.add(Area::Session, inVrf(state::neighborName(session), session["vrf"].text()), "BGP");
        const bool isUp = session["state"].text() == u"Established";
        fact.peer = (session["address"].exists() ? session["address"] : session["neighbor"]).text();
        fact.values[attribute::state] = isUp ? QString("up") : QString("down");
        if (isUp)
            copyValues(fact.values, session,
                       {{"remote AS", "remote_as"}, {"families", "families"}, {"hold time", "hold_time"}});
        else
            fact.remark = session["shut_down"].isTrue() ? Tr::tr("shut down") : session["last_failure"].text();
    }
}

void addPaths(NodeReader &reader, const JsonArray &records)
{
    std::map<std::pair<QString, QString>, std::vector<Fact>> paths;
    for (const JsonView path : records) {
        Fact fact{.peer = (path["peer"].exists() ? path["peer"] : path["next_hop"]).text(),
                  .isBest = path["best"].isTrue()};
        copyValues(fact.values, path,
                   {{attribute::asPath, "as_path"},
                    {attribute::origin, "origin"},
                    {attribute::nextHop, "next_hop"},
                    {attribute::localPreference, "local_preference"},
                    {attribute::med, "med"},
                    {attribute::weight, "weight"}});
        fact.values[attribute::selected] = path["valid"].exists() && !path["valid"].isTrue() ? QString("invalid")
                                           : fact.isBest || path["multipath"].isTrue()       ? QString("yes")
                                                                                             : QString("no");
        const QString from = fact.peer.isEmpty() ? QString("local") : fact.peer;
        paths[{inVrf(path["prefix"].text(), path["vrf"].text()), from}].push_back(std::move(fact));
    }
    // A table names no neighbour, so paths from two reflectors look alike, and come in the order of their arrival.
    for (auto &[key, alike] : paths) {
        std::ranges::sort(alike, {}, [](const Fact &path) { return path.values.values().join('\n'); });
        for (size_t i = 0; i < alike.size(); ++i)
            reader.add(Area::BgpPath, key.first, i == 0 ? key.second : key.second + " #" + QString::number(i + 1)) =
                alike[i];
    }
}

class VendorReader
{
public:
    VendorReader(Device &device, const RunContext &context)
        : m_device(device), m_context(context), m_ask(state::askingOnce(device, context))
    {
    }

    RouterReading read()
    {
        const QString showConfig = m_device.configAccess().showCommand;
        if (const auto reply = showConfig.isEmpty() ? Error() : m_ask(showConfig); reply && reply->accepted())
            m_reading.seen.configs[m_device.name()] = m_config = withoutStamps(QString::fromUtf8(reply->output));
        if (const auto version = state::readState(m_device.vendorPlatform(), {"version"}, m_ask);
            version && !version->records.empty())
            m_reading.seen.versions[m_device.name()] = JsonView(version->records.front())["version"].text();
        readPart(Part::Interfaces, {"interfaces"}, {}, addInterfaces);
        readPart(Part::Ipv4Routes, {"routes", {}, AddressFamily::Ipv4}, {}, addRoutes);
        readPart(Part::Ipv6Routes, {"routes", {}, AddressFamily::Ipv6}, "inet6|ipv6 (address|enable)", addRoutes);
        readPart(Part::Adjacencies, {"ospf_neighbors"}, "ospf", addOspfNeighbors);
        readPart(Part::IsisAdjacencies, {"isis_neighbors"}, "isis", addIsisNeighbors);
        readPart(Part::BgpSessions, {"bgp_neighbors"}, "bgp",
                 [this](NodeReader &reader, const JsonArray &records) { addSessions(reader, m_sessions = records); });
        readPart(Part::BgpTables, {"bgp_paths"}, "bgp", addPaths);
        if (m_reading.failures.contains(Part::BgpTables))
            addPrefixCounts();
        attempt(Part::Sent, [this](NodeReader &reader) { return readSent(reader); });
        noteWhatNoReaderShows();
        return std::move(m_reading);
    }

private:
    /// Whether the config, if it is known, has a line with these words.
    bool mayUse(const QString &words) const
    {
        return m_config.isEmpty() ||
               m_config.contains(QRegularExpression("(?m)^(?![ \\t]*(no |!|#|description )).*\\b(" + words + ")\\b"));
    }

    /// `configWords` are those without which the device has nothing of the kind. Empty if it always has.
    Result<JsonArray> records(NodeReader &reader, const state::Query &query, const QString &configWords)
    {
        auto answer = state::readState(m_device.vendorPlatform(), query, m_ask);
        const bool isUnavailable =
            !answer && (answer.error().kind == ErrorKind::Absent || answer.error().kind == ErrorKind::Invalid);
        if (isUnavailable && !configWords.isEmpty() && !mayUse(configWords))
            return JsonArray();
        if (!answer && !configWords.isEmpty() && answer.error().kind == ErrorKind::Absent)
            answer = state::Answer{.gaps = {answer.error().message}};
        LABGATE_TRY(answer);
        LABGATE_TRY(answer->understood());
        for (const QString &gap : std::as_const(answer->gaps))
            reader.seen.unobserved << Tr::tr("Not read on %1: %2").arg(reader.name(), gap);
        return std::move(answer->records);
    }

    /// Adds what `read` finds, or else notes its failure and keeps none of it.
    void attempt(Part part, const std::function<Result<>(NodeReader &)> &read)
    {
        NodeReader reader(m_device, m_context);
        if (const Result<> outcome = read(reader); !outcome) {
            m_reading.failures[part] = outcome.error();
            return;
        }
        m_reading.seen.facts.merge(reader.seen.facts);
        m_reading.seen.owners.insert(reader.seen.owners);
        m_reading.seen.unobserved += reader.seen.unobserved;
    }

    void readPart(Part part, const state::Query &query, const QString &configWords, const auto &add)
    {
        attempt(part, [&](NodeReader &reader) -> Result<> {
            add(reader, LABGATE_GET(records(reader, query, configWords)));
            return {};
        });
    }

    /// Without the BGP table, these are all that shows of what a neighbour sends.
    void addPrefixCounts()
    {
        for (const JsonView session : m_sessions) {
            const FactKey key{Area::Session, m_device.name(),
                              inVrf(state::neighborName(session), session["vrf"].text()), "BGP"};
            for (const auto &[family, count] : session["prefixes"].members()) {
                if (session["state"].text() == u"Established")
                    m_reading.seen.facts[key].values["prefixes received for " + family] = count.text();
            }
        }
    }

    Result<> readSent(NodeReader &reader)
    {
        for (const JsonView session : m_sessions) {
            const QString vrf = session["vrf"].text();
            const QString neighbor = state::neighborName(session);
            for (const AddressFamily family : {AddressFamily::Ipv4, AddressFamily::Ipv6}) {
                const bool isIpv6 = family == AddressFamily::Ipv6;
                const QStringList families = session["families"].texts();
                const bool speaks = families.isEmpty() ? session["neighbor"].text().contains(':') == isIpv6
                                                       : families.contains(isIpv6 ? u"ipv6Unicast" : u"ipv4Unicast");
                if (!speaks || session["state"].text() != u"Established")
                    continue;
                const state::Query query{"bgp_advertised", vrf, family, {}, session["neighbor"].text()};
                const JsonArray sent = LABGATE_GET(records(reader, query, "bgp"));
                for (const JsonView route : sent)
                    reader.add(Area::Advertisement, inVrf(route["prefix"].text(), vrf), neighbor).peer = neighbor;
            }
        }
        return {};
    }

    void noteWhatNoReaderShows()
    {
        QStringList unseen;
        for (const JsonView session : m_sessions)
            unseen += without(session["families"].texts(), {"ipv4Unicast", "ipv6Unicast"});
        unseen = mapped(distinct(unseen), [](const QString &family) { return "BGP " + family; });
        if (!m_sessions.empty())
            unseen << Tr::tr("communities");
        const std::pair<QString, QString> features[] = {{"EIGRP", "router eigrp"},
                                                        {"OSPFv3", "ospfv?3|ipv6 ospf"},
                                                        {"LDP", "ldp|mpls ip"},
                                                        {"BFD", "bfd"},
                                                        {"PIM", "pim"},
                                                        {"HSRP", "hsrp|standby \\d+"},
                                                        {"VRRP", "vrrp"},
                                                        {"ACLs", "access-group|filter (input|output)"},
                                                        {"NAT", "ip nat"}};
        for (const auto &[feature, words] : features) {
            if (!m_config.isEmpty() && mayUse(words))
                unseen << feature;
        }
        if (!unseen.isEmpty())
            m_reading.seen.unobserved << Tr::tr("Not compared on %1: %2.").arg(m_device.name(), unseen.join(", "));
    }

    Device &m_device;
    const RunContext &m_context;
    const state::Ask m_ask;
    RouterReading m_reading;
    QString m_config;
    JsonArray m_sessions;
};

} // namespace

RouterReading readVendorRouter(Device &device, const RunContext &context)
{
    return VendorReader(device, context).read();
}

} // namespace labgate::review
