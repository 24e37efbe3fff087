#include "Routes.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "state/Frr.h"
#include "topology/configs/FrrOutline.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace labgate {
namespace {

const QMap<QString, QString> &wellKnown()
{
    static const QMap<QString, QString> names{{"0:0", "internet"},
                                              {"65535:0", "graceful-shutdown"},
                                              {"65535:1", "accept-own"},
                                              {"65535:2", "route-filter-translated-v4"},
                                              {"65535:3", "route-filter-v4"},
                                              {"65535:4", "route-filter-translated-v6"},
                                              {"65535:5", "route-filter-v6"},
                                              {"65535:6", "llgr-stale"},
                                              {"65535:7", "no-llgr"},
                                              {"65535:8", "accept-own-nexthop"},
                                              {"65535:666", "blackhole"},
                                              {"65535:65281", "no-export"},
                                              {"65535:65282", "no-advertise"},
                                              {"65535:65283", "local-as"},
                                              {"65535:65284", "no-peer"}};
    return names;
}

std::optional<quint32> firstNumber(JsonView path, const QStringList &keys)
{
    for (const QString &key : keys) {
        if (const auto number = path[key].integer())
            return quint32(*number);
        bool isNumber = false;
        if (const quint32 quoted = path[key].text().toUInt(&isNumber); isNumber)
            return quoted;
    }
    return std::nullopt;
}

/// FRR names an attribute differently in a table, in a route's details and in a neighbour's routes.
Result<RouteAttributes> attributesOf(JsonView path)
{
    RouteAttributes attributes{.med = firstNumber(path, {"metric", "med"}),
                               .localPreference = firstNumber(path, {"locPrf", "localpref"})};
    const JsonView detailed = path["aspath"]["string"];
    const QString asPath = (detailed.exists()       ? detailed
                            : path["path"].exists() ? path["path"]
                                                    : path["aspath"])
                               .text();
    LABGATE_TRY(attributes.setAsPath(asPath == u"Local" ? QString() : asPath));
    LABGATE_TRY(attributes.addCommunities(path["community"]["string"].text()));
    LABGATE_TRY(attributes.addCommunities(path["largeCommunity"]["string"].text()));
    attributes.origin =
        quint8(QStringList{"IGP", "EGP", "incomplete"}.indexOf(state::frr::bgpOrigin(path).value_or("IGP")));
    return attributes;
}

class TableReader
{
public:
    explicit TableReader(const std::vector<IpAddress> &peer)
    {
        for (const IpAddress &address : peer)
            m_peer << address.toString();
    }

    /// Tables stand under address families and VRFs, as the command that printed them had it.
    void search(JsonView value)
    {
        if (value["paths"].isArray() && value["prefix"].exists())
            return addPrefix(value["prefix"].text(), value);
        for (const auto &[key, member] : value.members()) {
            if (key == u"routes" || key == u"receivedRoutes" || key == u"advertisedRoutes") {
                for (const auto &[prefix, entry] : member.members())
                    addPrefix(prefix, entry);
            } else if (!key.contains("multicast", Qt::CaseInsensitive)) {
                search(member);
            }
        }
    }

    Result<SavedRoutes> routes() const
    {
        SavedRoutes saved{.isFromPeer = !m_fromPeer.empty()};
        for (const auto &[prefix, path] : saved.isFromPeer ? m_fromPeer : m_best) {
            auto attributes = attributesOf(path);
            if (!attributes)
                return attributes.error().withContext(prefix.toString());
            saved.routes.emplace(prefix, *std::move(attributes));
        }
        if (saved.routes.empty())
            return badInput(
                Tr::tr("It holds no unicast routes. Save the output of 'show bgp ipv4 unicast json detail'."));
        return saved;
    }

private:
    void addPrefix(const QString &written, JsonView entry)
    {
        const auto prefix = IpPrefix::parse(written);
        if (!prefix)
            return;
        std::vector<JsonView> paths = entry.isArray()           ? entry.items()
                                      : entry["paths"].exists() ? entry["paths"].items()
                                                                : std::vector{entry};
        std::erase_if(paths, [](JsonView path) { return !path["path"].exists() && !path["aspath"].exists(); });
        for (const JsonView path : paths) {
            if (m_peer.contains((path["peerId"].exists() ? path["peerId"] : path["peer"]["peerId"]).text()))
                m_fromPeer.emplace_back(prefix->network(), path);
        }
        const auto best = std::ranges::find_if(
            paths, [](JsonView path) { return path["bestpath"].isTrue() || path["bestpath"]["overall"].isTrue(); });
        if (!paths.empty())
            m_best.emplace_back(prefix->network(), best == paths.end() ? paths.front() : *best);
    }

    QStringList m_peer;
    std::vector<std::pair<IpPrefix, JsonView>> m_fromPeer;
    std::vector<std::pair<IpPrefix, JsonView>> m_best;
};

} // namespace

Result<> RouteAttributes::setAsPath(const QString &text)
{
    // Longer paths than this would not fit one BGP message with the other attributes.
    constexpr qsizetype mostNumbers = 500;
    QString spaced = text;
    for (const QChar mark : QString("{}()[]"))
        spaced.replace(mark, QString(' ') + mark + ' ');
    const QStringList words = spaced.replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    if (words.size() > mostNumbers)
        return badInput(Tr::tr("An AS path can have at most %1 numbers.").arg(mostNumbers));
    asPath.clear();
    QChar inside = ' ';
    for (const QString &word : words) {
        if (QString("{}()[]").contains(word)) {
            inside = QString("{([").contains(word) ? word.front() : QChar(' ');
            continue;
        }
        const qint64 number = asNumberOf(word);
        if (number == 0)
            return badInput(Tr::tr("'%1' is not an AS number.").arg(word.left(80)));
        if (inside == '(' || inside == '[')
            continue;
        if (asPath.empty() || asPath.back().isSet != (inside == '{') || asPath.back().numbers.size() == 255)
            asPath.push_back({inside == '{'});
        asPath.back().numbers.push_back(quint32(number));
    }
    return {};
}

Result<> RouteAttributes::addCommunities(const QString &text)
{
    constexpr size_t mostBytes = 1800;
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        std::vector<quint32> parts;
        bool valid = true;
        for (const QString &part : (word.contains(':') ? word : wellKnown().key(canonicalCommunity(word))).split(':'))
            parts.push_back(valid ? part.toUInt(&valid) : 0);
        if (valid && parts.size() == 3)
            largeCommunities.push_back({parts[0], parts[1], parts[2]});
        else if (valid && parts.size() == 2 && std::max(parts[0], parts[1]) <= 0xffff)
            communities.push_back(parts[0] << 16 | parts[1]);
        else
            return badInput(
                Tr::tr("'%1' is not a community such as 65000:100, 65000:1:2 or no-export.").arg(word.left(80)));
    }
    if (communities.size() * 4 + largeCommunities.size() * 12 > mostBytes)
        return badInput(Tr::tr("The communities do not fit one BGP message."));
    return {};
}

QString canonicalCommunity(const QString &community)
{
    const QString letters = community.toLower().remove('-');
    const auto named = std::ranges::find(wellKnown(), letters, [](QString name) { return name.remove('-'); });
    return named != wellKnown().end() ? *named : wellKnown().value(community, community);
}

QString communityText(quint32 community)
{
    return QString("%1:%2").arg(community >> 16).arg(community & 0xffff);
}

Result<SavedRoutes> routesInTable(JsonView table, const std::vector<IpAddress> &peer)
{
    TableReader reader(peer);
    reader.search(table);
    return reader.routes();
}

Result<Json> loadTable(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return badInput(Tr::tr("Cannot read the file %1.").arg(path));
    if (file.size() > limits::outputBytes)
        return badInput(Tr::tr("%1 is larger than the limit of %2 MB.")
                            .arg(path, QString::number(limits::outputBytes / limits::megabyte)));
    const auto content = asUtf8(file.readAll());
    auto table = content ? parseJson(QByteArrayView(*content).sliced(content->startsWith("\xef\xbb\xbf") ? 3 : 0))
                         : content.error();
    if (!table)
        return badInput(Tr::tr("%1 is not JSON: %2").arg(path, table.error().message));
    return table;
}

} // namespace labgate
