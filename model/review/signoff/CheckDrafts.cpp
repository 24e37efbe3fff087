#include "Marks.h"

#include "checks/Suite.h"
#include "device/ReadOnly.h"

#include <QRegularExpression>

namespace labgate::review {
namespace {

/// One row, seen from the side that is to be kept.
class Drafter
{
public:
    Drafter(const Row &row, bool keepsAfter, const Topology &topology)
        : m_row(row), m_key(row.key), m_topology(topology), m_keepsAfter(keepsAfter),
          m_isPresent(keepsAfter ? row.after : row.before),
          m_wanted((keepsAfter ? row.after : row.before).value_or(Fact())),
          m_other((keepsAfter ? row.before : row.after).value_or(Fact()))
    {
    }

    /// Empty if there is none.
    JsonObject test() const
    {
        switch (m_key.area) {
        case Area::Reachability:
            return reachability();
        case Area::Session:
            return session();
        case Area::Route:
            return route();
        case Area::Path:
            return path();
        case Area::BgpPath:
            return bgpPath();
        case Area::Advertisement:
            return advertisement();
        case Area::Firewall:
            return firewall();
        case Area::Interface:
            return interface();
        default:
            return {};
        }
    }

private:
    bool cameOrWent() const { return !m_row.before || !m_row.after; }
    QString subject() const { return m_key.subject.section(" vrf ", 0, 0); }
    QString vrf() const { return m_key.subject.section(" vrf ", 1); }
    QString show(const QString &table, const QString &what) const
    {
        return vtyshCommand("show " + table + (vrf().isEmpty() ? QString() : " vrf " + vrf()) + ' ' + what);
    }
    QString family() const { return m_key.subject.contains(':') ? QString("ipv6") : QString("ip"); }

    JsonObject invariant(const char *type, const JsonObject &fields, bool holds = true) const
    {
        JsonObject test{{"kind", "invariant"}, {"type", type}, {"node", json(m_key.node)}};
        test.insert(fields.begin(), fields.end());
        if (!vrf().isEmpty())
            test["vrf"] = json(vrf());
        if (!holds)
            test["expect"] = "fail";
        return test;
    }

    JsonObject exec(const QString &command, const char *assertion, const QString &text, bool holds = true) const
    {
        JsonObject test{{"kind", "exec"},
                        {"src", json(m_key.node)},
                        {"command", json(command)},
                        {"assertion", JsonObject{{assertion, json(text)}}}};
        if (!holds)
            test["expect"] = "fail";
        return test;
    }

    /// The first item that only one side has, and whether that is the wanted side.
    std::pair<QString, bool> firstOdd(const QString &key, const QString &separator) const
    {
        const QStringList wanted = m_wanted.values[key].split(separator, Qt::SkipEmptyParts);
        const QStringList other = m_other.values[key].split(separator, Qt::SkipEmptyParts);
        for (const QString &item : wanted + other) {
            if (wanted.contains(item) != other.contains(item))
                return {item, wanted.contains(item)};
        }
        return {};
    }

    JsonObject reachability() const
    {
        for (const QString &service : m_row.changed()) {
            const bool isTcp = service.startsWith("tcp ");
            // No check passes on traffic that only some equal-cost branches deliver.
            const QString wanted = m_wanted.values.value(service, "no");
            if ((!isTcp && !service.startsWith("ping")) || (wanted != u"yes" && wanted != u"no"))
                continue;
            const auto [source, target] = (m_wanted.probes.contains(service) ? m_wanted : m_other).probes[service];
            // A node that must not be reached stands for more addresses than the one that was seen.
            const bool isItsFirst =
                m_topology.addressOf(m_key.subject) == IpAddress::parse(target) &&
                (wanted == u"yes" || m_topology.allAddressesOf(*m_topology.node(m_key.subject)).size() == 1);
            JsonObject test{{"kind", json(service.section(' ', 0, 0))},
                            {"src", json(m_key.node)},
                            {"dst", json(isItsFirst ? m_key.subject : target)}};
            if (isTcp)
                test["port"] = service.section(' ', 1, 1).toInt();
            if (!source.isEmpty())
                test["src_ip"] = json(source);
            if (wanted == u"no")
                test["expect"] = "fail";
            return test;
        }
        return {};
    }

    JsonObject session() const
    {
        const QString protocol = m_key.qualifier.section(' ', 0, 0);
        const bool isUp = m_wanted.values[attribute::state] == u"up";
        if (m_row.effect() == Effect::Changed || (protocol != u"BGP" && protocol != u"OSPF"))
            return {};
        if (protocol == u"OSPF")
            return invariant("ospf_neighbor_up", {{"neighbor", json(subject())}}, isUp);
        // A check on the session would be an error once no config names the neighbour.
        if (!m_isPresent)
            return exec(vtyshCommand("show running-config"), "not_contains", "neighbor " + subject() + ' ');
        if (!IpAddress::parse(subject()))
            return exec(show("bgp", "neighbors " + subject()), "contains", "BGP state = Established", isUp);
        return invariant("bgp_session_up", {{"neighbor", json(subject())}}, isUp);
    }

    JsonObject route() const
    {
        const bool isRouter = m_topology.node(m_key.node)->readTools().vtysh;
        if (cameOrWent() && m_key.qualifier.isEmpty() && isRouter)
            return invariant(m_isPresent ? "route_present" : "route_absent", {{"prefix", json(subject())}});
        const auto [hop, isWanted] = firstOdd(attribute::nextHop, ", ");
        if (hop.isEmpty() || hop == u"discard" || !isRouter)
            return {};
        const QString command = show(family() + " route", subject());
        if (!m_key.qualifier.isEmpty())
            return exec(command, "contains", "distance " + m_key.qualifier.section(' ', 1) + ',', m_isPresent);
        // FRR stars the next hops that are in use.
        return exec(command, "matches", R"(\*.*\b)" + QRegularExpression::escape(hop.section(' ', 0, 0)) + R"(\b)",
                    isWanted);
    }

    JsonObject path() const
    {
        const QStringList avoided = m_row.nodesOnlyOn(m_keepsAfter ? Version::Before : Version::After);
        const QStringList passed = m_wanted.values[attribute::path].contains('{')
                                       ? QStringList()
                                       : m_row.nodesOnlyOn(m_keepsAfter ? Version::After : Version::Before);
        if (cameOrWent() || (avoided.isEmpty() && passed.isEmpty()))
            return {};
        JsonObject fields{{"dst", json(m_key.qualifier)}};
        fields[passed.isEmpty() ? "avoid" : "through"] = json(passed.isEmpty() ? avoided : passed);
        return invariant("path", fields);
    }

    JsonObject bgpPath() const
    {
        const QString table = family() == u"ip" ? QString("ipv4") : QString("ipv6");
        // An EVPN or VPN route shows as a route of the VRF that takes it.
        if (!IpPrefix::parse(subject()))
            return {};
        const QString command = show("bgp", table + " unicast " + subject());
        const QString from = m_row.fact().peer.isEmpty() ? QString("sourced") : " from " + m_key.qualifier + ' ';
        if (cameOrWent())
            return exec(command, "contains", from, m_isPresent);
        const QStringList changed = m_row.changed();
        const auto valued = [&](const char *type, const char *key, const Json &value, bool holds = true) {
            return m_wanted.isBest ? invariant(type, {{"prefix", json(subject())}, {key, value}}, holds) : JsonObject();
        };
        if (changed.contains(attribute::localPreference) && !m_wanted.isBest)
            return exec(command, "contains", "localpref " + m_wanted.values[attribute::localPreference] + ',');
        if (changed.contains(attribute::localPreference))
            return valued("bgp_localpref_equals", "expected", m_wanted.values[attribute::localPreference].toUInt());
        if (const auto [community, isWanted] = firstOdd(attribute::communities, " "); !community.isEmpty())
            return valued("bgp_community", "expected", json(community), isWanted);
        if (changed.contains(attribute::asPath))
            return valued(
                "bgp_as_path", "as_path",
                json('^' + QRegularExpression::escape(m_wanted.values[attribute::asPath]).replace("\\ ", " ") + '$'));
        if (changed.contains(attribute::med))
            return valued("bgp_med_equals", "expected", m_wanted.values[attribute::med].toUInt());
        return {};
    }

    JsonObject advertisement() const
    {
        const JsonObject fields{{"peer", json(m_row.fact().peer)}, {"prefix", json(subject())}};
        return cameOrWent() ? invariant(m_isPresent ? "route_advertised_to" : "route_not_advertised_to", fields)
                            : JsonObject();
    }

    JsonObject firewall() const
    {
        const auto [rule, isWanted] = firstOdd(attribute::rules, "\n");
        const QString gap = R"((?: counter)? )";
        return rule.isEmpty() ? JsonObject()
                              : exec("nft -s list ruleset", "matches",
                                     R"(\t)" + QRegularExpression::escape(rule).replace("\\ ", gap), isWanted);
    }

    JsonObject interface() const
    {
        const QStringList changed = cameOrWent() ? QStringList() : m_row.changed();
        if (changed.contains(attribute::state))
            return invariant("interface_state",
                             {{"interface", json(m_key.subject)}, {"state", json(m_wanted.values[attribute::state])}});
        const QString command = "ip address show dev " + m_key.subject;
        if (changed.contains("MTU"))
            return exec(command, "contains", " mtu " + m_wanted.values["MTU"] + ' ');
        const auto [address, isWanted] = firstOdd(attribute::addresses, ", ");
        return changed.isEmpty() ? JsonObject() : exec(command, "contains", ' ' + address + ' ', isWanted);
    }

    const Row &m_row;
    const FactKey &m_key;
    const Topology &m_topology;
    const bool m_keepsAfter;
    const bool m_isPresent;
    const Fact m_wanted;
    const Fact m_other;
};

QString unusedName(QString stem, QSet<QString> &names)
{
    static const QRegularExpression punctuation("[^A-Za-z0-9]+");
    stem = stem.replace(punctuation, " ").simplified().replace(' ', '_').left(56);
    QString name = stem;
    for (int suffix = 2; names.contains(name); ++suffix)
        name = stem + '_' + QString::number(suffix);
    names << name;
    return name;
}

QByteArray essenceOf(const Check &check)
{
    JsonObject fields = check.resolved();
    fields.erase("name");
    return canonicalJson(fields);
}

Json faultOf(const QString &failure, const Topology &topology)
{
    const QStringList ends = failure.split("<->");
    if (ends.size() == 1)
        return JsonObject{{"node_stop", JsonObject{{"node", json(failure)}}}};
    if (topology.node(ends.back().section(':', 0, 0)) && ends.back().contains(':'))
        return JsonObject{{"link_down", JsonObject{{"endpoints", json(ends)}}}};
    return JsonObject{{"interface_down", JsonObject{{"node", json(ends.front().section(':', 0, 0))},
                                                    {"interface", json(ends.front().section(':', 1))}}}};
}

/// Whichever way the change goes, what is worth keeping is that the failure is survived.
YamlEdits scenarioFor(const Difference &difference, const GateFile &file)
{
    const QString failure = difference.rows.front().key.qualifier;
    JsonArray steps{JsonObject{{"fault", faultOf(failure, file.topology)}}, JsonObject{{"wait_settled", JsonObject()}}};
    for (const Row &row : difference.rows) {
        const QStringList words = row.key.subject.split(' ');
        const Node *from = file.topology.node(words.front());
        if (row.key.qualifier != failure)
            break;
        if (file.check(row.key.subject.section(' ', 1)))
            steps.push_back(JsonObject{{"run", json(row.key.subject.section(' ', 1))}});
        else if (from && from->type == NodeType::Host && words.size() == 3)
            steps.push_back(JsonObject{{"wait_for", JsonObject{{"type", "ping"},
                                                               {"from", json(words.front())},
                                                               {"to", json(words.back())},
                                                               {"expect", "pass"},
                                                               {"timeout", 3},
                                                               {"interval_s", 0.5}}}});
    }
    QSet<QString> names;
    const QString id = unusedName("survives " + failure, names);
    if (steps.size() == 2 || file.scenario(id))
        return {};
    return {YamlEdit::append({"scenarios"}, Json(JsonObject{{"id", json(id)}, {"steps", steps}}))};
}

} // namespace

YamlEdits checksFor(const Difference &difference, bool keepsAfter, const GateFile &file)
{
    constexpr size_t mostChecks = 5;
    // A check judges the changed network, which shows nothing of the way there or back.
    if (difference.cause || difference.moment == Moment::AfterRollback || difference.moment == Moment::WithTrialRoutes)
        return {};
    if (difference.area == Area::Resilience)
        return scenarioFor(difference, file);
    QSet<QString> names;
    QSet<QByteArray> known;
    for (const Check &check : file.checks) {
        names << check.name;
        for (const Check &part : check.parts())
            known << essenceOf(part);
    }
    YamlEdits edits;
    for (const Row &row : difference.rows) {
        // What is sent is best checked where it arrives, unless the question is whether it is sent.
        const bool isReceipt = difference.area == Area::Advertisement && difference.effect == Effect::Changed;
        if (edits.size() == mostChecks || (row.follows && !isReceipt))
            break;
        const JsonObject fields =
            file.topology.node(row.key.node) ? Drafter(row, keepsAfter, file.topology).test() : JsonObject();
        if (fields.empty())
            continue;
        JsonObject test{
            {"name", json(unusedName(row.key.node + ' ' + areaKey(row.key.area) + ' ' + row.key.subject, names))}};
        test.insert(fields.begin(), fields.end());
        Diagnostics problems;
        const Check check = readCheck(YamlNode::fromJson(test), file.topology, *file.kinds, problems);
        if (problems.hasErrors() || known.contains(essenceOf(check)))
            continue;
        known << essenceOf(check);
        edits.push_back(YamlEdit::append({"tests"}, Json(test)));
    }
    return edits;
}

} // namespace labgate::review
