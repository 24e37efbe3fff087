#include "Faults.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/boot/Boot.h"

namespace labgate {
namespace {

using Removal = std::function<Result<>()>;

Removal removalBy(LabHost &host, const QString &node, const QStringList &words, const QByteArray &input = {})
{
    return [&host, node, words, input]() -> Result<> {
        LABGATE_TRY(host.mustRun(node, words, input, {}));
        return {};
    };
}

/// Drops a share of what matches at one hook of an interface, in a table of its own.
Result<Removal> dropAt(LabHost &host, const QString &node, const QString &interface, const QString &hook,
                       const QString &match, int percent)
{
    const QString table = QString("table netdev labgate_loss_%1_%2").arg(hook, interface);
    const QString chance = percent < 100 ? QString("numgen random mod 100 < %1").arg(percent) : QString();
    const QString rules =
        QString("%1 {\nchain loss {\ntype filter hook %2 device \"%3\" priority 0\n%4 %5 drop\n}\n}\n")
            .arg(table, hook, interface, match, chance);
    if (const auto added = host.mustRun(node, {"nft", "-f", "-"}, rules.toUtf8(), {}); !added)
        return added.error().withContext(
            Tr::tr("Packet loss needs nftables with netdev %1 hooks and numgen").arg(hook));
    // Declaring the table first makes this work after a "flush ruleset" too.
    return removalBy(host, node, {"nft", "-f", "-"}, (table + "\ndelete " + table + '\n').toUtf8());
}

/// Packets are dropped where they arrive. Dropped on the way out, the sender would be told and try again.
Result<Removal> applyLoss(Lab &lab, const Link &link, const Port &port, int percent)
{
    if (!link.segment.isEmpty())
        return dropAt(lab.host(), {}, switchPortName(link, port), "ingress", {}, percent);
    const auto daemons = LABGATE_GET(lab.host().daemons(port.node));
    // IS-IS reads its frames before any ingress hook sees them. They have a length where others have a type.
    Result<Removal> frames = Removal([] { return Result<>(); });
    if (daemons.contains("isisd") || daemons.contains("fabricd"))
        LABGATE_TRY(frames = dropAt(lab.host(), port.node, port.interface, "egress", "@ll,96,16 <= 1500", percent));
    const Port &far = link.ports[&port == link.ports.data() ? 1 : 0];
    const auto packets = LABGATE_GET(dropAt(lab.host(), far.node, far.interface, "ingress", {}, percent));
    return Removal([frames = *frames, packets]() -> Result<> {
        LABGATE_TRY(frames());
        return packets();
    });
}

} // namespace

Result<Removal> applyShaping(Lab &lab, const Port &port, Shaping shaping, int amount)
{
    const Port *own = lab.topology().port(port.node, port.interface);
    if (!own)
        return Error{Tr::tr("%1 is on no link of the running lab.").arg(port.endpoint())};
    if (shaping == Shaping::Loss)
        return applyLoss(lab, *lab.topology().linkAt(port.node, port.interface), *own, amount);

    const QString number = QString::number(amount);
    const QStringList queue = shaping == Shaping::Latency
                                  ? QStringList{"netem", "delay", number + "ms"}
                                  : QStringList{"tbf", "rate", number + "mbit", "burst", "32kbit", "latency", "400ms"};
    const auto added = lab.host().mustRun(
        port.node, QStringList{"tc", "qdisc", "replace", "dev", port.interface, "root"} + queue, {}, {});
    if (!added && added.error().message.contains("kind is unknown"))
        return Error{
            Tr::tr("This kernel lacks the %1 queue (module sch_%1), which this fault needs.").arg(queue.front())};
    LABGATE_TRY(added);
    return removalBy(lab.host(), port.node, {"tc", "qdisc", "del", "dev", port.interface, "root"});
}

} // namespace labgate
