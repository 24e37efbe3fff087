#include "Observer.h"

#include "SettledReads.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/Lab.h"
#include "state/FromRecords.h"
#include "state/Frr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr qsizetype keptCharacters = 4096;
constexpr size_t keptCommands = 50;

QString excerpt(const QByteArray &output, qsizetype focus, bool &truncated)
{
    constexpr qsizetype lead = 512;
    qsizetype start = 0;
    if (focus + lead > keptCharacters && output.size() > keptCharacters) {
        const qsizetype lineStart = output.lastIndexOf('\n', focus - lead) + 1;
        start = std::max(lineStart, focus - 2 * lead);
    }
    // Masking comes before the cut, which could otherwise part a secret from its keyword.
    const QByteArray window = output.mid(start, 5 * keptCharacters);
    const QString text = QString::fromUtf8(maskSecrets(window));
    truncated |= window.size() < output.size() || text.size() > keptCharacters;
    return text.left(keptCharacters);
}

/// Asked for JSON about a name that it does not know, FRR prints `{}` or nothing. Asked for text, it says so.
QString hiddenComplaint(Device &device, QString command, const QByteArray &output, const RunContext &context)
{
    static const QRegularExpression asksForJson(R"(\A\s*vtysh\s+-c\s+.[^"']*\K\s+json(?=\s*["']\s*\z))");
    static const QRegularExpression emptyJson(R"(\A\s*(\{\s*\})?\s*\z)");
    // A protocol that is not configured has no state, which is an answer.
    static const QRegularExpression unconfigured("instance not found|not enabled|No BGP process");
    if (output.size() > 16 || !QString::fromUtf8(output).contains(emptyJson) || !command.contains(asksForJson))
        return {};
    const auto asText = device.read(command.remove(asksForJson), context.silent());
    if (asText && !asText->complaint.isEmpty() &&
        (command.contains(" vrf ") || !asText->complaint.contains(unconfigured)))
        return asText->complaint;
    return output.trimmed().isEmpty() ? Tr::tr("it printed nothing instead of JSON") : QString();
}

Result<Json> jsonIn(const Reply &reply)
{
    LABGATE_TRY(reply.accepted());
    return state::frr::parseAnswer(reply.output);
}

} // namespace

Observer Observer::aside() const
{
    Observer other(m_target, m_context.silent());
    other.vrf = vrf;
    return other;
}

Result<Lab *> Observer::lab() const
{
    if (!m_target.lab)
        return Error{Tr::tr("This check sends packets from inside a lab node, so it cannot run on real devices.")};
    return m_target.lab;
}

Result<Reply> Observer::read(const QString &node, const QString &command)
{
    return readOnce(node, command, m_target.lab ? m_target.reads : nullptr);
}

Result<Reply> Observer::readOnce(const QString &node, const QString &command, SettledReads *reads)
{
    const auto device = LABGATE_GET(m_target.devices.device(node));
    const Reply *known = reads ? reads->find(node, command) : nullptr;
    auto reply = known ? *known : device->read(command, m_context);
    if (!known && reply && reply->accepted())
        reply->complaint = hiddenComplaint(*device, command, reply->output, m_context);
    if (!known && reply && reads)
        reads->keep(node, command, *reply);
    if (m_exchanges.size() < keptCommands)
        m_exchanges.push_back({node, command, reply ? *reply : Reply{.status = -1}});
    return reply;
}

Result<> Observer::requireFrr(const QString &node) const
{
    if (const QString vendor = vendorOf(node); !vendor.isEmpty())
        return Error{
            Tr::tr("This check reads what only FRR shows, and %1 runs %2. Use an 'exec' check.").arg(node, vendor)};
    return {};
}

Result<Json> Observer::readJson(const QString &node, const QString &command)
{
    const auto reply = LABGATE_GET(read(node, command));
    return jsonIn(reply);
}

Result<Json> Observer::show(const QString &node, const QString &line)
{
    LABGATE_TRY(requireFrr(node));
    static const QRegularExpression perVrf(R"(\Ashow (?:bgp|ip(?:v6)? route|ip ospf)\b\K(?! vrf))");
    const QString asked = vrf.isEmpty() ? line : QString(line).replace(perVrf, " vrf " + vrf);
    const auto reply = LABGATE_GET(read(node, vtyshCommand(asked + " json")));
    // A VRF's name may be misspelt, so there a missing instance is no answer.
    if (vrf.isEmpty() && line.startsWith(u"show bgp") &&
        state::frr::absenceIn(reply.complaint) == state::frr::Absence::Instance)
        return Json(JsonObject());
    return jsonIn(reply);
}

QString Observer::vendorOf(const QString &node) const
{
    const auto device = m_target.devices.device(node);
    return device ? (*device)->vendorPlatform() : QString();
}

Result<std::shared_ptr<const state::Answer>> Observer::answerTo(const QString &node, const state::Query &query)
{
    SettledReads *const reads = m_target.reads;
    const QStringList key{node,         query.topic,   query.vrf, QString::number(int(query.family)),
                          query.prefix, query.neighbor};
    if (reads && reads->states.contains(key)) {
        const SettledReads::State known = reads->states[key];
        for (const QString &command : known.commands)
            std::ignore = readOnce(node, command, reads);
        return known.answer;
    }
    SettledReads::State read;
    const auto ask = [&](const QString &command) {
        read.commands << command;
        return readOnce(node, command, reads);
    };
    read.answer = std::make_shared<const state::Answer>(LABGATE_GET(state::readState(vendorOf(node), query, ask)));
    if (reads)
        reads->states[key] = read;
    return read.answer;
}

Result<std::shared_ptr<const JsonArray>> Observer::readState(const QString &node, state::Query query,
                                                             const std::function<bool(JsonView)> &isEnough)
{
    if (query.vrf == u"all")
        query.vrf.clear();
    else
        query.vrf = vrf.isEmpty() ? QString("default") : vrf;
    const auto found = answerTo(node, query);
    // A reader tries several commands, and a result shows the first of its evidence.
    std::ranges::stable_partition(m_exchanges, [](const Exchange &one) { return bool(one.reply.accepted()); });
    LABGATE_TRY(found);
    const std::shared_ptr<const state::Answer> &answer = *found;
    const std::shared_ptr<const JsonArray> records(answer, &answer->records);
    if (isEnough && std::ranges::any_of(*records, isEnough))
        return records;
    LABGATE_TRY(answer->understood());
    if (!answer->gaps.isEmpty())
        doubt = Error{Tr::tr("Not all could be read, which proves no absence: %1").arg(answer->gaps.join(' '))};
    if (!answer->gaps.isEmpty() && query.topic != u"bgp_neighbors" && query.topic != u"ospf_neighbors")
        return *doubt;
    return records;
}

Result<std::vector<state::BgpPeer>> Observer::bgpPeers(const QString &node, const QString &family)
{
    if (!vendorOf(node).isEmpty())
        return state::bgpPeersIn(*LABGATE_GET(readState(node, {"bgp_neighbors"})), family);
    const auto summary = LABGATE_GET(show(node, QString("show bgp " + family + " summary").simplified()));
    return state::frr::bgpPeers(JsonView(summary));
}

Result<QString> Observer::bgpState(const QString &node, const state::BgpPeer &peer)
{
    if (!peer.isEstablished() || !m_target.lab)
        return peer.state;
    const auto isHalfOpen = LABGATE_GET(m_target.lab->isHalfOpen(node, peer.neighbor, m_context));
    return isHalfOpen ? QString("HalfOpen") : peer.state;
}

void Observer::note(const QString &node, const QString &action, const QString &outcome)
{
    const QByteArray output = outcome.toUtf8() + '\n';
    m_context.report(event::CommandSent{node, action});
    m_context.report(event::OutputArrived{node, output});
    m_exchanges.push_back({node, action, {output}});
}

std::vector<Evidence> Observer::evidence(qsizetype focus) const
{
    std::vector<Evidence> all;
    for (const Exchange &exchange : m_exchanges) {
        Evidence item{.node = exchange.node, .command = exchange.command, .status = exchange.reply.status};
        item.output = excerpt(exchange.reply.output, all.empty() ? focus : 0, item.truncated);
        item.errors = excerpt(exchange.reply.errors, 0, item.truncated);
        all.push_back(std::move(item));
    }
    return all;
}

} // namespace labgate
