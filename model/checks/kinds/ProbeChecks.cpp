#include "Common.h"
#include "checks/PathTrace.h"
#include "device/Pinger.h"
#include "lab/LabClock.h"
#include "lab/Probes.h"

namespace labgate {
namespace {

using std::chrono::seconds;

Field targetField()
{
    return Field("dst", FieldType::NodeOrAddress, Tr::tr("Target"),
                 Tr::tr("A node stands for its address on its first link."))
        .required()
        .alias({"to", "to_ip"});
}

std::vector<Field> sourceFields(int secondsEach)
{
    return {Field("src_ip", FieldType::Address, Tr::tr("Source address")).advanced(),
            Field("src_if", FieldType::Interface, Tr::tr("Source interface")).advanced(),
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
        for (const QString &key : QStringList{"timeout_s", "retry_interval_s"}) {
            if (values[key].exists() && values["expect"].text() == u"fail")
                validation.problems.add(
                    pointlessRetries, values[key].span(),
                    Tr::tr("A probe that is expected to fail is tried once, so '%1' does not apply.").arg(key));
        }
    };
}

Result<Probe> probeOf(const YamlNode &values, const Observer &observer)
{
    const auto source = IpAddress::parse(values["src_ip"].text());
    const auto target = resolveTarget(values["dst"].text(), observer.topology(),
                                      source && source->isIpv6() ? AddressFamily::Ipv6 : AddressFamily::Any);
    LABGATE_TRY(target);
    return Probe{values["src"].text(),
                 *target,
                 source,
                 values["src_if"].text(),
                 fromSeconds(values["per_attempt_timeout_s"].number()),
                 observer.repeatedUntil};
}

/// Where the forwarding tables give up, if they do. Otherwise the packet was filtered or its answer lost.
QString deadEndOf(const Probe &probe, const Observer &observer)
{
    const auto paths = tracePaths(observer.target(), probe.node, probe.target.toString(), observer.context().silent());
    if (!paths)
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
    const auto back =
        tracePaths(observer.target(), paths->front().nodes.back(),
                   probe.sourceAddress ? probe.sourceAddress->toString() : probe.node, observer.context().silent());
    if (back && !back->front().deadEnd.isEmpty())
        return Tr::tr("on the way back, %1").arg(back->front().deadEnd);
    return firewalls.isEmpty() ? QString()
                               : Tr::tr("the route is complete and crosses the firewall %1").arg(firewalls.join(", "));
}

Observation judged(const ProbeAnswer &answer, const Probe &probe, const QString &expected, const YamlNode &values,
                   const Observer &observer)
{
    const bool answered = answer.kind == ProbeAnswer::Kind::Answered;
    const JsonObject facts{{"probe_result", json(answer.key())}, {"address", json(probe.target.toString())}};
    const bool surprising =
        !answered && answer.kind != ProbeAnswer::Kind::Refused && values["expect"].text() != u"fail";
    // Tracing takes longer than the probe, and only the last look is reported.
    const bool isLast = observer.target().clock().now() + seconds(1) >= probe.repeatedUntil;
    return {answered, expected, answer.describe(), surprising && isLast ? deadEndOf(probe, observer) : QString(),
            facts,    facts};
}

Result<ProbeAnswer> pingFromDevice(const Probe &probe, int count, Observer &observer)
{
    const auto device = observer.target().devices.device(probe.node);
    LABGATE_TRY(device);
    auto *pinger = dynamic_cast<Pinger *>(*device);
    if (!pinger)
        return observer.lab().error();
    const QString source = probe.sourceAddress ? probe.sourceAddress->toString() : probe.sourceInterface;
    const auto reply =
        pinger->ping({probe.target.toString(), count, int(std::chrono::ceil<seconds>(probe.timeout).count()), source},
                     observer.context().silent());
    LABGATE_TRY(reply);
    observer.note(probe.node, reply->command, QString::fromUtf8(reply->output).trimmed());
    return ProbeAnswer{reply->received > 0 ? ProbeAnswer::Kind::Answered : ProbeAnswer::Kind::TimedOut};
}

Result<Observation> observePing(const YamlNode &values, Observer &observer)
{
    const auto probe = probeOf(values, observer);
    LABGATE_TRY(probe);
    Lab *lab = observer.target().lab;
    const int count = int(values["count"].integer());
    const auto answer =
        lab ? ping(*lab, *probe, count, observer.context().stop) : pingFromDevice(*probe, count, observer);
    LABGATE_TRY(answer);
    if (lab)
        observer.note(probe->node, "ping " + probe->target.toString(), answer->describe());
    return judged(*answer, *probe, Tr::tr("%1 answers a ping").arg(values["dst"].text()), values, observer);
}

Result<Observation> observeTcp(const YamlNode &values, Observer &observer)
{
    const auto lab = observer.lab();
    const auto probe = probeOf(values, observer);
    LABGATE_TRY(lab);
    LABGATE_TRY(probe);
    const auto port = quint16(values["port"].integer());
    if (values["listener"].boolean())
        LABGATE_TRY(listenOn(**lab, values["dst"].text(), probe->target, port));
    const auto answer = connectTcp(**lab, *probe, port, observer.context().stop);
    LABGATE_TRY(answer);
    observer.note(probe->node, QString("connect %1 %2").arg(probe->target.toString()).arg(port), answer->describe());
    return judged(*answer, *probe, Tr::tr("a connection to %1 port %2 opens").arg(values["dst"].text()).arg(port),
                  values, observer);
}

} // namespace

std::vector<CheckKind> probeChecks()
{
    return {
        {.id = "ping",
         .isInvariant = false,
         .title = Tr::tr("Ping"),
         .help = Tr::tr("At least one echo request is answered."),
         .fields =
             std::vector{
                 nodeField("src"), targetField(),
                 Field("count", FieldType::Integer, Tr::tr("Requests")).within(1, 1000).byDefault(2).advanced()} +
             sourceFields(1),
         .isProbe = true,
         .retryFor = seconds(15),
         .validate = probeValidator(Severity::Error),
         .observe = observePing},
        {.id = "tcp",
         .isInvariant = false,
         .title = Tr::tr("TCP connection"),
         .help = Tr::tr("A connection to the port opens."),
         .fields = std::vector{nodeField("src"), targetField().deferred(),
                               Field("port", FieldType::Integer, Tr::tr("Port")).required().deferred().within(1, 65535),
                               Field("listener", FieldType::Boolean, Tr::tr("Start a listener"),
                                     Tr::tr("Opens the port on the target first."))
                                   .byDefault(true)} +
                   sourceFields(2),
         .isProbe = true,
         .retryFor = seconds(10),
         .validate = probeValidator(Severity::Warning),
         .observe = observeTcp}};
}

} // namespace labgate
