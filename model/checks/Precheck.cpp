#include "Precheck.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate {
namespace {

/// Both ends of one session get the same key.
QString pairKey(const Session &session, const Topology &topology)
{
    const Link *link = topology.linkAt(session.node, session.interface);
    const QString peer = session.peerNode.isEmpty() ? session.neighbor : session.peerNode;
    return std::min(session.node, peer) + ' ' + std::max(session.node, peer) + ' ' +
           QString::number(link ? link->index : -1) + (session.neighbor.contains(':') ? QString(" IPv6") : QString());
}

QSet<QString> pairsExpectedDown(const GateFile &file, const std::vector<Session> &sessions)
{
    QSet<QString> named;
    for (const Check &check : file.checks) {
        if (check.flaw.isEmpty() && check.kind->sessionExpectedDown) {
            if (const QString neighbor = check.kind->sessionExpectedDown(check.values, check.expectsPass());
                !neighbor.isEmpty())
                named << check.node() + ' ' + neighbor;
        }
    }
    QSet<QString> pairs;
    for (const Session &session : sessions) {
        if (named.contains(session.node + ' ' + session.neighbor) ||
            named.contains(session.node + ' ' + session.peerNode))
            pairs << pairKey(session, file.topology);
    }
    return pairs;
}

bool isLinkedToRouter(const Node &node, const Topology &topology)
{
    return std::ranges::any_of(node.links, [&](size_t position) {
        return std::ranges::any_of(topology.links[position].ports, [&](const Port &port) {
            return port.node != node.name && topology.node(port.node)->type == NodeType::Frr;
        });
    });
}

} // namespace

ResultNode precheckSessions(const GateFile &file, const std::vector<Session> &sessions)
{
    const QSet<QString> exempt = pairsExpectedDown(file, sessions);
    QSet<QString> speakers;
    QStringList findings;
    JsonArray failed;
    ResultNode result{.name = "precheck:bgp", .kind = "precheck", .outcome = Outcome::Passed};
    const auto blame = [&](const QString &node, const QString &finding, const QString &cause) {
        findings << finding;
        if (result.node.isEmpty()) {
            result.node = node;
            result.line = file.topology.node(node) ? file.topology.node(node)->values.span().line : 0;
            result.cause = cause;
        }
    };
    for (const Session &session : sessions) {
        if (session.protocol != u"bgp")
            continue;
        speakers << session.node;
        // The format counts "(Policy)" as down among the nodes that it gives an `asn`.
        const Node *far = file.topology.node(session.peerNode);
        const bool discardsAll = !session.reason.isEmpty() && far && !far->stub && far->values["asn"].exists();
        if ((session.up && !discardsAll) || session.shutDown || exempt.contains(pairKey(session, file.topology)))
            continue;
        const QString peer =
            session.peerNode.isEmpty() ? session.neighbor : QString("%1 (%2)").arg(session.peerNode, session.neighbor);
        blame(session.node, Tr::tr("%1 to %2 is %3: %4").arg(session.node, peer, session.state, session.reason),
              session.reason);
        failed.push_back(JsonObject{{"node", json(session.node)},
                                    {"neighbor", json(session.neighbor)},
                                    {"peer", json(session.peerNode)},
                                    {"state", json(session.state)},
                                    {"reason", json(session.reason)}});
    }
    for (const Node &node : file.topology.nodes) {
        if (node.values["asn"].exists() && !speakers.contains(node.name) && isLinkedToRouter(node, file.topology))
            blame(node.name, Tr::tr("%1 has an 'asn' but no BGP neighbour").arg(node.name), {});
    }
    if (findings.isEmpty())
        return result;
    result.outcome = Outcome::Failed;
    result.expected = Tr::tr("every declared BGP session is Established");
    result.observed = findings.join('\n');
    result.message = Tr::tr("BGP did not come up: %1.").arg(findings.mid(0, 10).join("; "));
    result.details["observed_state"] = JsonObject{{"sessions", failed}};
    return result;
}

} // namespace labgate
