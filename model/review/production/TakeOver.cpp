#include "Comparison.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "review/snapshot/NodeState.h"
#include "topology/Stub.h"
#include "topology/configs/Exclusions.h"

#include <QDir>

#include <algorithm>

namespace labgate::review {
namespace {

bool isUp(const std::optional<Fact> &side)
{
    return side && side->values[attribute::state] == u"up";
}

/// The set-up commands that keep the row's subject down. There are none for an adjacency.
QStringList keepingDown(const FactKey &key)
{
    if (key.area == Area::Interface)
        return {"ip link set dev " + key.subject + " down"};
    if (key.area != Area::Session || key.qualifier != u"BGP")
        return {};
    const QString neighbor = key.subject.section(' ', 0, 0);
    const auto address = IpAddress::parse(neighbor);
    const QString rule = QString(address && !address->isIpv6() ? QString("ip") : QString("ip -6")) + " rule add " +
                         (address ? QString("to ") : QString("oif ")) + neighbor + " ipproto tcp %1 179 prohibit";
    return {rule.arg("dport"), rule.arg("sport")};
}

void addStates(const Topology &topology, const std::vector<Row> &rows, std::vector<TakeOver> &found)
{
    QSet<QString> withPortsDown;
    for (const Area area : {Area::Interface, Area::Session}) {
        for (const Row &row : rows) {
            const QStringList commands = keepingDown(row.key);
            if (row.key.area != area || commands.isEmpty() || !row.before || !row.after ||
                isUp(row.before) == isUp(row.after))
                continue;
            const QString subject = area == Area::Interface
                                        ? row.key.node + ':' + row.key.subject
                                        : Tr::tr("the BGP session of %1 with %2").arg(row.key.node, row.key.subject);
            const bool isKeptDown = topology.node(row.key.node)->values["setup"].texts().contains(commands.front());
            if (isKeptDown && isUp(row.after)) {
                found.push_back({Tr::tr("Let %1 come up again").arg(subject), row.key.node, {}, commands});
            } else if (!isKeptDown && !isUp(row.after) &&
                       (area == Area::Interface || !withPortsDown.contains(row.key.node))) {
                // A port that is down may explain its router's sessions. The next comparison shows what is left.
                found.push_back({Tr::tr("Keep %1 down").arg(subject), row.key.node, commands});
                if (area == Area::Interface)
                    withPortsDown << row.key.node;
            }
        }
    }
}

/// Takes out of a path what the router's inbound route maps add, since the twin's will add it again.
class InboundAdditions
{
public:
    explicit InboundAdditions(const QString &config)
    {
        const std::vector<ConfigLine> lines = configLines(config);
        QSet<QString> inbound;
        for (const ConfigLine &line : lines) {
            if (line.words.value(2) == u"route-map" && line.words.value(4) == u"in")
                inbound << line.words[3];
        }
        bool isInbound = false;
        for (const ConfigLine &line : lines) {
            const QString text = line.words.join(' ');
            if (line.words.front() == u"route-map")
                isInbound = inbound.contains(line.words.value(1));
            else if (isInbound && text.startsWith("set as-path prepend "))
                m_prepends << line.words.mid(3).join(' ') + ' ';
            else if (isInbound && (text.startsWith("set community ") || text.startsWith("set large-community ")))
                m_communities += setOf(line.words.mid(2));
        }
        std::ranges::sort(m_prepends, std::greater(), &QString::size);
    }

    void removeFrom(Values &path) const
    {
        const auto head = std::ranges::find_if(
            m_prepends, [&](const QString &one) { return path[attribute::asPath].startsWith(one); });
        path[attribute::asPath].remove(0, head == m_prepends.end() ? 0 : head->size());
        for (const QString &key : {attribute::communities, attribute::largeCommunities})
            path[key] = without(path[key].split(' '), m_communities).join(' ');
    }

private:
    QStringList m_prepends;
    QSet<QString> m_communities;
};

/// The unicast paths that the stub's routers hold from it, by prefix.
std::map<QString, Values> pathsFrom(const std::vector<StubSession> &sessions, const Snapshot &state,
                                    const Topology &topology)
{
    std::map<QString, Values> paths;
    for (const StubSession &session : sessions) {
        const InboundAdditions additions(labConfigOf(*topology.node(session.router), topology).text);
        for (auto fact = state.facts.lower_bound({Area::BgpPath, session.router});
             fact != state.facts.end() && fact->first.area == Area::BgpPath && fact->first.node == session.router;
             ++fact) {
            const QString prefix = fact->first.subject.section(' ', 0, 0);
            const QString neighbor = session.far.address ? session.far.address->toString() : session.far.name;
            if (fact->first.qualifier.section(' ', 0, 0) != neighbor || !IpPrefix::parse(prefix) ||
                fact->first.subject != inVrf(prefix, session.far.vrf))
                continue;
            // A list of received routes has no communities, so it adds only the routes that were rejected.
            const bool isReceived = fact->first.qualifier.endsWith(" received");
            if (isReceived && paths.contains(prefix))
                continue;
            Values &kept = paths[prefix];
            for (const QString &key : {attribute::asPath, attribute::origin, attribute::med, attribute::communities,
                                       attribute::largeCommunities})
                kept[key] = fact->second.values[key];
            if (session.far.isInternal)
                kept[attribute::localPreference] = fact->second.values[attribute::localPreference];
            if (!isReceived)
                additions.removeFrom(kept);
        }
    }
    return paths;
}

JsonObject numbersOf(const Values &path, const char *localPreferenceKey)
{
    JsonObject numbers;
    if (!path[attribute::med].isEmpty())
        numbers["med"] = path[attribute::med].toLongLong();
    if (!path[attribute::localPreference].isEmpty())
        numbers[localPreferenceKey] = path[attribute::localPreference].toLongLong();
    return numbers;
}

JsonArray announcements(const std::map<QString, Values> &paths)
{
    JsonArray listed;
    for (const auto &[prefix, path] : paths) {
        JsonObject route{{"prefix", json(prefix)}};
        if (!path[attribute::asPath].isEmpty())
            route["as_path"] = json(path[attribute::asPath]);
        if (const QString all = path[attribute::communities] + ' ' + path[attribute::largeCommunities]; all.size() > 1)
            route["communities"] = json(all.split(' ', Qt::SkipEmptyParts));
        for (const auto &number : numbersOf(path, "localpref"))
            route.insert(number);
        listed.push_back(std::move(route));
    }
    return listed;
}

QByteArray tableOf(const std::map<QString, Values> &paths)
{
    JsonObject routes;
    for (const auto &[prefix, path] : paths) {
        JsonObject route = numbersOf(path, "locPrf");
        route["path"] = json(path[attribute::asPath]);
        route["origin"] = json(path[attribute::origin]);
        route["community"] = JsonObject{{"string", json(path[attribute::communities])}};
        route["largeCommunity"] = JsonObject{{"string", json(path[attribute::largeCommunities])}};
        routes[prefix.toStdString()] = std::move(route);
    }
    return canonicalJson(JsonObject{{"routes", std::move(routes)}});
}

void addRoutes(const Node &stub, const Topology &topology, const Snapshot &production, const Snapshot &twin,
               std::vector<TakeOver> &found)
{
    std::vector<StubSession> sessions = stub.stub->sessions;
    // A session that is down, or whose table was not read, says nothing about what the peer announces.
    std::erase_if(sessions, [&](const StubSession &session) {
        const Fact *state =
            production.find({Area::Session, session.router, inVrf(session.far.name, session.far.vrf), "BGP"});
        return !state || !isUp(*state) || !production.speakers.contains(session.router);
    });
    const std::map<QString, Values> real = pathsFrom(sessions, production, topology);
    std::map<QString, Values> own = pathsFrom(sessions, twin, topology);
    // What the stub announces and the twin rejects is a difference in policy, which no stub can mend.
    for (const auto &[prefix, attributes] : stub.stub->listed) {
        if (const auto same = real.find(prefix.toString()); same != real.end())
            own.insert(*same);
    }
    if (real == own)
        return;
    constexpr size_t mostListed = 200;
    TakeOver takeOver{Tr::tr("Have %1 announce what production has from it (routes: %L2, now: %L3)")
                          .arg(stub.name)
                          .arg(real.size())
                          .arg(own.size()),
                      stub.name};
    // Only a table can say that a route has another origin.
    const auto fitsList = [](const auto &entry) { return entry.second[attribute::origin] == u"IGP"; };
    if (real.size() <= mostListed && std::ranges::all_of(real, fitsList))
        takeOver.announce = announcements(real);
    else
        takeOver.table = tableOf(real);
    found.push_back(std::move(takeOver));
}

} // namespace

std::vector<TakeOver> findTakeOvers(const Topology &topology, const std::vector<Row> &rows, const Snapshot &production,
                                    const Snapshot &twin)
{
    std::vector<TakeOver> found;
    addStates(topology, rows, found);
    for (const Node &node : topology.nodes) {
        if (node.stub)
            addRoutes(node, topology, production, twin, found);
    }
    return found;
}

Result<YamlEdits> prepareTakeOvers(const GateFile &file, const std::vector<TakeOver> &takeOvers)
{
    YamlEdits edits;
    const auto &written = file.root["nodes"].items();
    for (int i = 0; i < std::ssize(written); ++i) {
        const YamlNode node = written[size_t(i)];
        const auto put = [&](const QString &key, const Json &value, bool isEmpty) {
            edits.push_back(isEmpty ? YamlEdit::remove({"nodes", i, key}) : YamlEdit::set({"nodes", i, key}, value));
        };
        QStringList setup = node["setup"].texts();
        for (const TakeOver &one : takeOvers) {
            if (one.node != node["name"].text())
                continue;
            setup = without(setup, setOf(one.removedSetup + one.addedSetup)) + one.addedSetup;
            if (!one.announce && one.table.isEmpty())
                continue;
            // The checksum keeps it from replacing another table.
            const QString table = QString("tables/%1-%2.json").arg(one.node, sha256(one.table).left(8));
            if (!one.table.isEmpty())
                LABGATE_TRY(writeFile(QFileInfo(file.path).dir().filePath(table), one.table));
            put("table", json(table), one.table.isEmpty());
            put("announce", one.announce.value_or(JsonArray()), !one.announce || one.announce->empty());
        }
        if (setup != node["setup"].texts())
            put("setup", json(setup), setup.isEmpty());
    }
    return edits;
}

} // namespace labgate::review
