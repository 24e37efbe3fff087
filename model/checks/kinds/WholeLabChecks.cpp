#include "Common.h"
#include "Reach.h"
#include "checks/PathTrace.h"
#include "lab/probes/Hops.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr size_t probesAtOnce = 64;

/// One address of one ordered pair of hosts.
struct Attempt {
    Reach reach;
    ReachAnswer seen;
};

QStringList membersOf(const YamlNode &values, const Topology &topology)
{
    QStringList members = values["hosts"].texts();
    for (size_t i = 0; values["hosts"].items().empty() && i < topology.nodes.size(); ++i) {
        if (topology.nodes[i].type == NodeType::Host)
            members << topology.nodes[i].name;
    }
    return distinct(members);
}

void validateMatrix(const YamlNode &values, const Validation &validation)
{
    const QStringList members = membersOf(values, validation.topology);
    if (members.size() < 2)
        validation.problems.error(values.span(), Tr::tr("A reachability matrix needs at least two hosts."));
    for (const YamlEntry &row : values["reach"].entries()) {
        for (const QString &name : row.value.texts() + row.key.texts()) {
            if (!members.contains(name))
                validation.problems.error(row.key.span(), Tr::tr("%1 is not among this test's 'hosts'.").arg(name));
        }
    }
}

bool isListed(const YamlNode &values, const QString &from, const QString &to)
{
    return !values["reach"].exists() || values["reach"][from].texts().contains(to);
}

Result<std::vector<Attempt>> probeMatrix(const YamlNode &values, const QStringList &members, const Observer &observer)
{
    const QString &family = values["family"].text();
    const auto port = quint16(values["port"].integer());
    TargetAddresses targets(observer);
    std::vector<Attempt> attempts;
    for (const QString &from : members) {
        for (const QString &to : members) {
            if (from == to)
                continue;
            const Reach reach{.probe = {.node = from, .timeout = std::chrono::seconds(port != 0 ? 2 : 1)},
                              .target = to,
                              .claim = isListed(values, from, to) == observer.expectsPass ? Reach::Claim::Reaches
                                                                                          : Reach::Claim::Cannot,
                              .family = family.isEmpty()    ? AddressFamily::Any
                                        : family == u"ipv6" ? AddressFamily::Ipv6
                                                            : AddressFamily::Ipv4,
                              .port = port,
                              .listens = port != 0};
            const auto addresses = LABGATE_GET(targets.of(reach));
            for (const IpAddress &address : addresses)
                attempts.push_back({reach, {address}});
        }
    }
    const auto layer = linkLayerOf(*observer.target().lab);
    LABGATE_TRY(forEachParallel(attempts.size(), probesAtOnce, [&](size_t i) -> Result<> {
        const auto seen = LABGATE_GET(tryReach(attempts[i].reach, attempts[i].seen.address, observer, layer));
        attempts[i].seen = seen;
        return {};
    }));
    return attempts;
}

Result<Observation> observeMatrix(const YamlNode &values, Observer &observer)
{
    LABGATE_TRY(observer.lab());
    const QStringList members = membersOf(values, observer.topology());
    const auto attempts = LABGATE_GET(probeMatrix(values, members, observer));

    QMap<QString, QStringList> reached;
    QStringList lines;
    std::vector<IpAddress> silent;
    std::map<std::pair<QString, QString>, ReachAnswer> deciding;
    for (const auto &[reach, seen] : attempts) {
        lines << QString("%1 -> %2 (%3): %4")
                     .arg(reach.probe.node, reach.target, seen.address.toString(), seen.describe());
        if (const auto [entry, isNew] = deciding.try_emplace({reach.probe.node, reach.target}, seen);
            !entry->second.reached() && seen.reached())
            entry->second = seen;
        if (reach.claim == Reach::Claim::Cannot && !seen.reached())
            silent.push_back(seen.address);
    }
    QStringList wrong;
    for (const auto &[pair, seen] : deciding) {
        const auto &[from, to] = pair;
        if (seen.reached())
            reached[from] << to;
        if (seen.reached() == isListed(values, from, to))
            continue;
        QString finding = (seen.reached() ? Tr::tr("%1 reaches %2") : Tr::tr("%1 does not reach %2")).arg(from, to);
        if (seen.address.isIpv6())
            finding = Tr::tr("%1 over IPv6").arg(finding);
        wrong << (seen.branch.isEmpty() ? finding : Tr::tr("%1 on the equal-cost branch %2").arg(finding, seen.branch));
    }
    if (wrong.isEmpty() == observer.expectsPass)
        LABGATE_TRY(checkSilenceCounts(silent, observer));
    JsonObject matrix;
    for (const QString &from : members)
        matrix[from.toStdString()] = json(reached.value(from));
    observer.note(members.front(),
                  values["port"].exists() ? "connect matrix, port " + values["port"].text() : QString("ping matrix"),
                  lines.join('\n'));
    return Observation{.holds = wrong.isEmpty(),
                       .expected = values["reach"].exists() ? Tr::tr("exactly the listed pairs are reachable")
                                                            : Tr::tr("every host reaches every other"),
                       .observed = wrong.isEmpty() ? Tr::tr("all %1 pairs as expected").arg(deciding.size())
                                                   : wrong.mid(0, 20).join("; "),
                       .state = {{"mismatches", json(wrong)}},
                       .meta = {{"reached", matrix}}};
}

void validatePath(const YamlNode &values, const Validation &validation)
{
    if (values["through"].texts().isEmpty() && values["avoid"].texts().isEmpty())
        validation.problems.error(values.span(), Tr::tr("A path needs 'through' or 'avoid'."));
}

Result<Observation> observePath(const YamlNode &values, Observer &observer)
{
    const auto addresses = LABGATE_GET(TargetAddresses(observer).of(
        {.probe = {values["node"].text()}, .target = values["dst"].text(), .claim = Reach::Claim::Cannot}));
    const QStringList through = values["through"].texts();
    const QStringList avoid = values["avoid"].texts();
    QStringList all;
    QStringList wrong;
    for (const IpAddress &address : addresses) {
        const auto paths = LABGATE_GET(tracePaths(observer, values["node"].text(), address.toString()));
        const bool isFirst = address == addresses.front();
        if (isFirst && paths.empty())
            return Error{Tr::tr("The path to %1 cannot be followed to its end.").arg(address.toString())};
        for (const ForwardingPath &path : paths) {
            // The target need not be reachable at its other addresses, but they must not offer a way round.
            if (!isFirst && !path.deadEnd.isEmpty())
                continue;
            const auto isOnPath = [&](const QString &node) { return path.nodes.contains(node); };
            const QString remark = isFirst ? path.deadEnd : address.toString();
            all << path.nodes.join(" > ") + (remark.isEmpty() ? QString() : " (" + remark + ')');
            if (!path.deadEnd.isEmpty() || !std::ranges::all_of(through, isOnPath) ||
                std::ranges::any_of(avoid, isOnPath))
                wrong << all.back();
        }
    }
    QStringList demands;
    if (!through.isEmpty())
        demands << Tr::tr("passes %1").arg(through.join(", "));
    if (!avoid.isEmpty())
        demands << Tr::tr("avoids %1").arg(avoid.join(", "));
    return Observation{
        .holds = wrong.isEmpty(),
        .expected = Tr::tr("every path to %1 arrives and %2").arg(values["dst"].text(), demands.join(Tr::tr(" and "))),
        .observed = (wrong.isEmpty() ? all : wrong).mid(0, 8).join("; "),
        .state = {{"paths", json(all)}},
        .missing = wrong.isEmpty() ? std::vector<NamedObject>() : namedAddress(values["dst"].text(), observer)};
}

} // namespace

std::vector<CheckKind> wholeLabChecks()
{
    return {
        {.id = "reachability",
         .title = Tr::tr("Reachability matrix"),
         .help = Tr::tr("Which hosts reach which. A pair that is not listed must not be reachable."),
         .fields = {Field("hosts", FieldType::Node, Tr::tr("Hosts"), Tr::tr("Every host, if left out.")).list(),
                    Field("reach", FieldType::Table, Tr::tr("Reach"),
                          Tr::tr("For each host, those that it reaches. If left out, all reach all."))
                        .of({Field("from", FieldType::Node, Tr::tr("From")),
                             Field("to", FieldType::Node, Tr::tr("To")).oneOrList()}),
                    Field("port", FieldType::Integer, Tr::tr("TCP port"),
                          Tr::tr("Connect to this port instead of pinging."))
                        .within(1, 65535),
                    Field("family", FieldType::Choice, Tr::tr("Address family"), Tr::tr("Only this one is probed."))
                        .among({"ipv4", "ipv6"})
                        .advanced()},
         .unknownKeys = UnknownKeys::Refuse,
         // It is not repeated by default: a lost packet would then let a forbidden pair pass.
         .isProbe = true,
         .needsLab = true,
         .validate = validateMatrix,
         .observe = observeMatrix},
        {.id = "path",
         .title = Tr::tr("Forwarding path"),
         .help = Tr::tr("Every equal-cost path to a target arrives, passes some nodes and avoids others."),
         .fields = {nodeField("node"),
                    Field("dst", FieldType::NodeOrAddress, Tr::tr("Target")).required().alias({"to"}),
                    Field("through", FieldType::Node, Tr::tr("Through")).oneOrList().alias({"via"}),
                    Field("avoid", FieldType::Node, Tr::tr("Avoiding")).oneOrList().alias({"avoiding"}), vrfField()},
         .unknownKeys = UnknownKeys::Refuse,
         .validate = validatePath,
         .observe = observePath},
    };
}

} // namespace labgate
