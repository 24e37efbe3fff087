#include "Common.h"
#include "checks/PathTrace.h"
#include "lab/Probes.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr size_t probesAtOnce = 64;

struct Pair {
    QString from;
    QString to;
    bool wanted = true;
    ProbeAnswer answer;

    bool reached() const { return answer.kind == ProbeAnswer::Kind::Answered; }
};

QStringList membersOf(const YamlNode &values, const Topology &topology)
{
    QStringList members = values["hosts"].texts();
    for (size_t i = 0; values["hosts"].items().empty() && i < topology.nodes.size(); ++i) {
        if (topology.nodes[i].type == NodeType::Host)
            members << topology.nodes[i].name;
    }
    members.removeDuplicates();
    return members;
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

Result<> probePair(Pair &pair, const YamlNode &values, Lab &lab, const Observer &observer)
{
    const auto family = values["family"].text() == u"ipv6" ? AddressFamily::Ipv6 : AddressFamily::Any;
    const auto address = resolveTarget(pair.to, observer.topology(), family);
    LABGATE_TRY(address);
    const auto port = quint16(values["port"].integer());
    if (port != 0)
        LABGATE_TRY(listenOn(lab, pair.to, *address, port));
    const auto answer =
        port != 0 ? connectTcp(lab, {.node = pair.from, .target = *address, .timeout = std::chrono::seconds(2)}, port,
                               observer.context().stop)
                  : ping(lab, {pair.from, *address}, 2, observer.context().stop);
    LABGATE_TRY(answer);
    pair.answer = *answer;
    return {};
}

Result<Observation> observeMatrix(const YamlNode &values, Observer &observer)
{
    const auto lab = observer.lab();
    LABGATE_TRY(lab);
    const QStringList members = membersOf(values, observer.topology());
    std::vector<Pair> pairs;
    for (const QString &from : members) {
        const QStringList listed = values["reach"][from].texts();
        for (const QString &to : members) {
            if (from != to)
                pairs.push_back({from, to, !values["reach"].exists() || listed.contains(to)});
        }
    }
    LABGATE_TRY(forEachParallel(pairs.size(), probesAtOnce,
                                [&](size_t i) { return probePair(pairs[i], values, **lab, observer); }));

    QMap<QString, QStringList> reached;
    QStringList lines;
    QStringList wrong;
    for (const Pair &pair : pairs) {
        lines << QString("%1 -> %2: %3").arg(pair.from, pair.to, pair.answer.describe());
        if (pair.reached())
            reached[pair.from] << pair.to;
        if (pair.reached() != pair.wanted)
            wrong << (pair.wanted ? Tr::tr("%1 does not reach %2") : Tr::tr("%1 reaches %2")).arg(pair.from, pair.to);
    }
    JsonObject matrix;
    for (const QString &from : members)
        matrix[from.toStdString()] = json(reached.value(from));
    observer.note(members.front(),
                  values["port"].exists() ? "connect matrix, port " + values["port"].text() : QString("ping matrix"),
                  lines.join('\n'));
    return Observation{.holds = wrong.isEmpty(),
                       .expected = values["reach"].exists() ? Tr::tr("exactly the listed pairs are reachable")
                                                            : Tr::tr("every host reaches every other"),
                       .observed = wrong.isEmpty() ? Tr::tr("all %1 pairs as expected").arg(pairs.size())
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
    const auto paths = tracePaths(observer, values["node"].text(), values["dst"].text());
    LABGATE_TRY(paths);
    const QStringList through = values["through"].texts();
    const QStringList avoid = values["avoid"].texts();
    QStringList all;
    QStringList wrong;
    for (const ForwardingPath &path : *paths) {
        const auto isOnPath = [&](const QString &node) { return path.nodes.contains(node); };
        all << path.nodes.join(" > ") + (path.deadEnd.isEmpty() ? QString() : " (" + path.deadEnd + ')');
        if (!path.deadEnd.isEmpty() || !std::ranges::all_of(through, isOnPath) || std::ranges::any_of(avoid, isOnPath))
            wrong << all.back();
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
        .state = {{"paths", json(all)}}};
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
                    Field("family", FieldType::Choice, Tr::tr("Address family")).among({"ipv4", "ipv6"}).advanced()},
         .unknownKeys = UnknownKeys::Refuse,
         // It is not repeated by default: a lost packet would then let a forbidden pair pass.
         .isProbe = true,
         .validate = validateMatrix,
         .observe = observeMatrix},
        {.id = "path",
         .title = Tr::tr("Forwarding path"),
         .help = Tr::tr("Every equal-cost path to a target arrives, passes some nodes and avoids others."),
         .fields = {nodeField("node"),
                    Field("dst", FieldType::NodeOrAddress, Tr::tr("Target")).required().alias({"to"}),
                    Field("through", FieldType::Node, Tr::tr("Through")).oneOrList().alias({"via"}),
                    Field("avoid", FieldType::Node, Tr::tr("Avoiding")).oneOrList().alias({"avoiding"})},
         .unknownKeys = UnknownKeys::Refuse,
         .validate = validatePath,
         .observe = observePath},
    };
}

} // namespace labgate
