#include "Common.h"
#include "Reach.h"
#include "checks/PathTrace.h"
#include "lab/LabClock.h"

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

Field targetField()
{
    return Field("dst", FieldType::NodeOrAddress, Tr::tr("Target"),
                 Tr::tr("A node is reached at its address on its first link. One that must not be reached is tried "
                        "over IPv4 and IPv6."))
        .required()
        .alias({"to", "to_ip"});
}

std::vector<Field> sourceFields(int secondsEach)
{
    return {Field("src_ip", FieldType::Address, Tr::tr("Source address")).advanced(),
            Field("src_if", FieldType::Interface, Tr::tr("Source interface")).advanced(), vrfField(),
            Field("per_attempt_timeout_s", FieldType::Number, Tr::tr("Wait for an answer (s)"))
                .within(0.01, 600)
                .byDefault(secondsEach)
                .advanced()};
}

/// The format refuses retries on a negative ping, but only ignores them on a negative connection.
Validator probeValidator(Severity pointlessRetries)
{
    return [pointlessRetries](const YamlNode &values, const Validation &validation) {
        if (values["src_ip"].exists() && values["src_if"].exists())
            validation.problems.error(values["src_if"].span(), Tr::tr("Give only one of 'src_ip' and 'src_if'."));
        if (values["vrf"].exists() && values["src_if"].exists())
            validation.problems.error(values["src_if"].span(), Tr::tr("Give only one of 'vrf' and 'src_if'."));
        for (const QString &key : QStringList{"timeout_s", "retry_interval_s"}) {
            if (values[key].exists() && values["expect"].text() == u"fail")
                validation.problems.add(
                    pointlessRetries, values[key].span(),
                    Tr::tr("A probe that is expected to fail is tried once, so '%1' does not apply.").arg(key));
        }
    };
}

Reach reachOf(const YamlNode &values, const Observer &observer)
{
    return {.probe = {.node = values["src"].text(),
                      .sourceAddress = IpAddress::parse(values["src_ip"].text()),
                      .sourceInterface = observer.vrf.isEmpty() ? values["src_if"].text() : observer.vrf,
                      .timeout = fromSeconds(values["per_attempt_timeout_s"].number()),
                      .repeatedUntil = observer.repeatedUntil},
            .target = values["dst"].text(),
            .claim = observer.expectsPass ? Reach::Claim::Reaches : Reach::Claim::Cannot,
            .port = quint16(values["port"].integer()),
            .listens = values["listener"].boolean(),
            .count = int(values["count"].integer())};
}

/// Where the forwarding tables give up, if they do. Otherwise the packet was filtered or its answer lost.
QString deadEndOf(const Probe &probe, const IpAddress &target, const Observer &observer)
{
    Observer aside = observer.aside();
    const auto paths = tracePaths(aside, probe.node, target.toString());
    if (!paths || paths->empty())
        return {};
    QStringList firewalls;
    for (const ForwardingPath &path : *paths) {
        if (!path.deadEnd.isEmpty())
            return path.deadEnd;
        for (const QString &node : path.nodes.mid(1, path.nodes.size() - 2)) {
            if (observer.topology().node(node)->type == NodeType::Firewall && !firewalls.contains(node))
                firewalls << node;
        }
    }
    // The answer starts in the VRF that has the target's address. A node's name says nothing of its address in a VRF.
    const Node &far = *observer.topology().node(paths->front().nodes.back());
    const auto devices = devicesMadeBy(setupOf(far));
    aside.vrf.clear();
    for (const auto &[interface, address] : ownAddresses(far))
        aside.vrf = address.address == target ? state::vrfOf(devices, interface) : aside.vrf;
    const auto back =
        !probe.sourceAddress && !observer.vrf.isEmpty()
            ? Error{}
            : tracePaths(aside, far.name, probe.sourceAddress ? probe.sourceAddress->toString() : probe.node);
    if (back && !back->empty() && !back->front().deadEnd.isEmpty())
        return Tr::tr("on the way back, %1").arg(back->front().deadEnd);
    return firewalls.isEmpty() ? QString()
                               : Tr::tr("the route is complete and crosses the firewall %1").arg(firewalls.join(", "));
}

void noteAnswer(const Reach &reach, const ReachAnswer &seen, Observer &observer)
{
    const QString address = seen.address.toString();
    if (!seen.command.isEmpty())
        observer.note(reach.probe.node, seen.command, seen.output);
    else
        observer.note(reach.probe.node,
                      reach.port != 0 ? QString("connect %1 %2").arg(address).arg(reach.port) : "ping " + address,
                      seen.describe());
}

Result<Observation> observeProbe(const YamlNode &values, Observer &observer)
{
    const Reach reach = reachOf(values, observer);
    const auto addresses = LABGATE_GET(TargetAddresses(observer).of(reach));
    // Most of the time is waiting for silence.
    std::vector<ReachAnswer> answers(addresses.size());
    LABGATE_TRY(forEachParallel(answers.size(), observer.target().lab ? answers.size() : 1, [&](size_t i) -> Result<> {
        const auto answer = LABGATE_GET(tryReach(reach, addresses.at(i), observer));
        answers[i] = answer;
        return {};
    }));
    // A report shows the first piece of evidence, so the answer that decides comes first.
    std::ranges::stable_partition(answers, &ReachAnswer::reached);
    for (const ReachAnswer &answer : answers)
        noteAnswer(reach, answer, observer);

    const ReachAnswer &deciding = answers.front();
    const JsonObject facts{{"probe_result", json(deciding.answer.key())},
                           {"address", json(deciding.address.toString())}};
    Observation seen{.holds = deciding.reached(),
                     .expected = reach.port != 0
                                     ? Tr::tr("a connection to %1 port %2 opens").arg(reach.target).arg(reach.port)
                                     : Tr::tr("%1 answers a ping").arg(reach.target),
                     .observed = deciding.describe(),
                     .state = facts,
                     .meta = facts};
    if (seen.holds && answers.size() > 1)
        seen.observed = Tr::tr("%1 over %2, at %3")
                            .arg(seen.observed, deciding.address.isIpv6() ? QString("IPv6") : QString("IPv4"),
                                 deciding.address.toString());
    (seen.holds ? seen.present : seen.missing) = namedAddress(reach.target, observer);
    if (seen.holds || deciding.answer.kind == ProbeAnswer::Kind::Refused)
        return seen;
    if (!observer.expectsPass)
        LABGATE_TRY(checkSilenceCounts(addresses, observer));
    // Tracing takes longer than the probe, and only the last look is reported.
    if (observer.expectsPass && observer.target().clock().now() + seconds(1) >= observer.repeatedUntil)
        seen.cause = deadEndOf(reach.probe, deciding.address, observer);
    return seen;
}

} // namespace

std::vector<CheckKind> probeChecks()
{
    return {
        {.id = "ping",
         .isInvariant = false,
         .title = Tr::tr("Ping"),
         .help = Tr::tr("An echo request is answered, on every equal-cost branch."),
         .fields =
             std::vector{
                 nodeField("src"), targetField(),
                 Field("count", FieldType::Integer, Tr::tr("Requests")).within(1, 1000).byDefault(2).advanced()} +
             sourceFields(1),
         .isProbe = true,
         .retryFor = seconds(15),
         .validate = probeValidator(Severity::Error),
         .observe = observeProbe},
        {.id = "tcp",
         .isInvariant = false,
         .title = Tr::tr("TCP connection"),
         .help = Tr::tr("A connection to the port opens, on every equal-cost branch."),
         .fields = std::vector{nodeField("src"), targetField().deferred(),
                               Field("port", FieldType::Integer, Tr::tr("Port")).required().deferred().within(1, 65535),
                               Field("listener", FieldType::Boolean, Tr::tr("Start a listener"),
                                     Tr::tr("Opens the port on the target first."))
                                   .byDefault(true)} +
                   sourceFields(2),
         .isProbe = true,
         .needsLab = true,
         .retryFor = seconds(10),
         .validate = probeValidator(Severity::Warning),
         .observe = observeProbe}};
}

} // namespace labgate
