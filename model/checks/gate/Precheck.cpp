#include "Gate.h"

#include "core/Tr.h"
#include "lab/settle/SessionMap.h"

#include <algorithm>
#include <ranges>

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

/// The sessions that tests expect down, each by one of its ends.
std::vector<Session> expectedDown(const GateFile &file, const std::vector<Session> &sessions)
{
    const SessionMap map(file.topology);
    std::vector<Session> down;
    for (const Check &check : file.checks | std::views::transform(&Check::parts) | std::views::join) {
        const QString node = check.node();
        if (!check.flaw.isEmpty() || !check.kind->sessionExpectedDown || !file.topology.node(node))
            continue;
        const QString neighbor = check.kind->sessionExpectedDown(check.values, check.expectsPass());
        if (neighbor.isEmpty())
            continue;
        std::ranges::copy_if(sessions, std::back_inserter(down), [&](const Session &session) {
            return (session.node == node && (session.neighbor == neighbor || session.peerNode == neighbor)) ||
                   (session.node == neighbor && session.peerNode == node);
        });
        // The node may no longer have the neighbour, while the other end still waits for it.
        SampledSession named;
        named.node = node;
        named.protocol = "bgp";
        named.neighbor = neighbor;
        map.locate(named);
        down.push_back(named);
    }
    return down;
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
    QSet<QString> exempt;
    QSet<QString> speakers;
    for (const Session &session : expectedDown(file, sessions)) {
        exempt << pairKey(session, file.topology);
        // Either end may have lost its only neighbour with it.
        speakers << session.node << session.peerNode;
    }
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
