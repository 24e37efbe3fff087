#include "Baseline.h"

#include "Observer.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "state/Frr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr int routesPerRouter = 20;
constexpr qsizetype hostsInMatrix = 30;

class Proposer
{
public:
    Proposer(const GateFile &file, Lab &lab, const Kinds &kinds, const RunContext &context)
        : m_file(file), m_target(Target::of(lab)), m_kinds(kinds), m_context(context.silent())
    {
        for (const Check &check : file.checks) {
            m_names << check.name;
            for (const Check &part : check.parts())
                m_known << essence(part);
        }
    }

    void addSessions(const std::vector<Session> &sessions)
    {
        for (const Session &session : sessions) {
            const QString peer = session.peerNode.isEmpty() ? session.neighbor : session.peerNode;
            JsonObject fields{{"node", json(session.node)}, {"neighbor", json(session.neighbor)}};
            if (!session.vrf.isEmpty() && session.vrf != u"default")
                fields["vrf"] = json(session.vrf);
            if (session.protocol == u"bgp")
                propose(Tr::tr("BGP sessions"), Tr::tr("%1 peers with %2").arg(session.node, peer),
                        session.node + "_peers_with_" + peer, "bgp_session_up", fields);
            else if (session.protocol == u"ospf")
                propose(Tr::tr("OSPF neighbours"), Tr::tr("%1 is adjacent to %2").arg(session.node, peer),
                        session.node + "_adjacent_to_" + peer, "ospf_neighbor_up", fields);
        }
    }

    Result<> addRoutes(const Node &router)
    {
        int count = 0;
        for (const QString &family : QStringList{"ip", "ipv6"}) {
            const Reply reply =
                LABGATE_GET(Observer(m_target, m_context)
                                .read(router.name, vtyshCommand("show " + family + " route vrf all json")));
            const Json tables = LABGATE_GET(state::frr::parseRouteTables(reply.output));
            for (const JsonView route : state::frr::routesIn(tables)) {
                const QString protocol = route["protocol"].text();
                if (!route["selected"].isTrue() || protocol == u"connected" || protocol == u"local" ||
                    ++count > routesPerRouter)
                    continue;
                JsonObject fields{{"node", json(router.name)}, {"prefix", route["prefix"].value()}};
                QString subject = route["prefix"].text();
                if (route["vrfName"].text() != u"default") {
                    fields["vrf"] = route["vrfName"].value();
                    subject += " vrf " + route["vrfName"].text();
                }
                propose(Tr::tr("Routes"), Tr::tr("%1 has %2 (%3)").arg(router.name, subject, protocol),
                        router.name + "_has_" + subject, "route_present", fields);
            }
        }
        return {};
    }

    void addStub(const Node &stub)
    {
        constexpr qint64 mostPrefixes = 100;
        JsonObject fields{{"node", json(stub.name)}};
        const Json seen =
            observeOnce(checkOf(draft("received_only", "draft", fields)), m_target, m_context).details["meta"];
        const JsonView received = JsonView(seen)["received"];
        if (!received.exists() || received.items().size() > mostPrefixes)
            return;
        fields["prefixes"] = received.value();
        propose(Tr::tr("Stub peers"),
                Tr::tr("%1 is sent only what it is now (prefixes: %2)").arg(stub.name).arg(received.items().size()),
                stub.name + "_receives_only", "received_only", fields);
    }

    void addFirewall(const Node &firewall)
    {
        propose(Tr::tr("Firewalls"), Tr::tr("%1 drops by default").arg(firewall.name),
                firewall.name + "_drops_by_default", "exec",
                {{"src", json(firewall.name)},
                 {"command", "nft list ruleset"},
                 {"assertion", JsonObject{{"matches", "hook forward .*policy drop"}}}});
    }

    void addReachability(const QStringList &hosts)
    {
        if (hosts.size() < 2 || hosts.size() > hostsInMatrix)
            return;
        JsonObject fields{{"hosts", json(hosts)}};
        const Json seen =
            observeOnce(checkOf(draft("reachability", "draft", fields)), m_target, m_context).details["meta"];
        if (!JsonView(seen)["reached"].exists())
            return;
        fields["reach"] = JsonView(seen)["reached"].value();
        propose(Tr::tr("Reachability"), Tr::tr("the %1 hosts reach each other as they do now").arg(hosts.size()),
                "host_reachability", "reachability", fields);
    }

    std::vector<ProposedCheck> proposals;

private:
    /// What a check asks, whatever it is called.
    static QByteArray essence(const Check &check)
    {
        JsonObject fields = check.resolved();
        for (const char *key : {"name", "tags", "timeout_s", "retry_interval_s"})
            fields.erase(key);
        return canonicalJson(fields);
    }

    JsonObject draft(const QString &kind, const QString &name, const JsonObject &fields) const
    {
        JsonObject test{{"name", json(name)}};
        for (const JsonObject &part : {m_kinds.check(kind)->identity(), fields})
            test.insert(part.begin(), part.end());
        return test;
    }

    Check checkOf(const JsonObject &test) const
    {
        Diagnostics problems;
        return readCheck(YamlNode::fromJson(test), m_file.topology, m_kinds, problems);
    }

    void propose(const QString &group, const QString &summary, QString stem, const QString &kind,
                 const JsonObject &fields)
    {
        static const QRegularExpression punctuation("[^A-Za-z0-9]+");
        QString name = stem.replace(punctuation, "_");
        for (int suffix = 2; m_names.contains(name); ++suffix)
            name = stem + '_' + QString::number(suffix);
        const JsonObject test = draft(kind, name, fields);
        const Check check = checkOf(test);
        if (m_known.contains(essence(check)) || observeOnce(check, m_target, m_context).outcome != Outcome::Passed)
            return;
        m_names << name;
        m_known << essence(check);
        proposals.push_back({group, summary, test});
    }

    const GateFile &m_file;
    const Target m_target;
    const Kinds &m_kinds;
    const RunContext m_context;
    QSet<QString> m_names;
    QSet<QByteArray> m_known;
};

} // namespace

Result<std::vector<ProposedCheck>> proposeBaseline(const GateFile &file, Lab &lab, const Kinds &kinds,
                                                   const RunContext &context)
{
    const auto sessions = LABGATE_GET(lab.settle(context));
    Proposer proposer(file, lab, kinds, context);
    proposer.addSessions(sessions);
    QStringList hosts;
    for (const Node &node : lab.topology().nodes) {
        if (node.type == NodeType::Frr)
            LABGATE_TRY(proposer.addRoutes(node));
        else if (node.type == NodeType::Stub)
            proposer.addStub(node);
        else if (node.type == NodeType::Firewall)
            proposer.addFirewall(node);
        else if (node.type == NodeType::Host && lab.topology().addressOf(node.name))
            hosts << node.name;
    }
    proposer.addReachability(hosts);
    if (context.stop.stop_requested())
        return cancelled();
    return std::move(proposer.proposals);
}

} // namespace labgate
