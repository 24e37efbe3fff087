#include "FromRecords.h"

#include "core/Lists.h"

namespace labgate::state {
namespace {

/// A session that is down has often negotiated no family, so it may be meant for any.
bool maySpeak(JsonView session, const QString &family)
{
    const QStringList families = session["families"].texts();
    return family.isEmpty() || families.isEmpty() ||
           families.contains(QString(family).remove(' '), Qt::CaseInsensitive);
}

} // namespace

QString neighborName(JsonView session)
{
    return session["neighbor"].text().section('%', -1);
}

QString gatewayOf(JsonView route)
{
    return (route["vtep"].exists() ? route["vtep"] : route["next_hop"]).text();
}

std::vector<BgpPeer> bgpPeersIn(const JsonArray &records, const QString &family)
{
    std::vector<BgpPeer> peers;
    for (const JsonView session : records) {
        if (maySpeak(session, family))
            peers.push_back({neighborName(session), session["state"].text(), maySpeak(session, "ipv4 unicast")});
    }
    return peers;
}

BgpPath bgpPathIn(JsonView record)
{
    static const QRegularExpression gap(R"([^\d.]+)");
    QStringList numbers = record["as_path"].text().split(gap, Qt::SkipEmptyParts);
    for (QString &number : numbers) {
        if (number.contains('.'))
            number =
                QString::number(number.section('.', 0, 0).toLongLong() * 65536 + number.section('.', 1).toLongLong());
    }
    return {.prefix = record["prefix"].text(),
            .peer = record["peer"].text(),
            .isValid = record["valid"].isTrue(),
            .isBest = record["best"].isTrue(),
            .isMultipath = record["multipath"].isTrue(),
            .asPath = record["as_path"].text(),
            .asNumbers = numbers,
            .origin = record["origin"].text(),
            .localPreference = record["local_preference"].integer(),
            .med = record["med"].integer(),
            .weight = record["weight"].integer(),
            .nextHop = record["next_hop"].text(),
            .communityList = record["communities"].texts()};
}

std::vector<OspfNeighbor> ospfNeighborsIn(const JsonArray &records)
{
    return mapped<std::vector<OspfNeighbor>>(records, [](JsonView one) {
        return OspfNeighbor{one["vrf"].text(),     one["router_id"].text(), one["interface"].text(),
                            one["address"].text(), one["state"].text(),     one["role"].text()};
    });
}

} // namespace labgate::state
