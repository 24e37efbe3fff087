#include "Shaping.h"

#include "Boot.h"
#include "Lab.h"
#include "LabHost.h"
#include "core/Tr.h"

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

/// Packets are dropped where they arrive. Dropped on the way out, the sender would be told and try again.
Result<Removal> applyLoss(Lab &lab, const Link &link, const Port &port, int percent)
{
    const Port &far = link.ports[&port == link.ports.data() ? link.ports.size() - 1 : 0];
    const QString node = link.segment.isEmpty() ? far.node : QString();
    const QString interface = link.segment.isEmpty() ? far.interface : switchPortName(link, port);
    const QString table = QString("table netdev labgate_loss_%1_%2").arg(link.index).arg(&port - link.ports.data());
    const QString chance = percent < 100 ? QString("numgen random mod 100 < %1 ").arg(percent) : QString();
    const QString rules = table + " {\nchain ingress {\ntype filter hook ingress device \"" + interface +
                          "\" priority 0\n" + chance + "drop\n}\n}\n";
    if (const auto added = lab.host().mustRun(node, {"nft", "-f", "-"}, rules.toUtf8(), {}); !added)
        return added.error().withContext(Tr::tr("Packet loss needs nftables with netdev ingress hooks and numgen"));
    // Declaring the table first makes this work after a "flush ruleset" too.
    return removalBy(lab.host(), node, {"nft", "-f", "-"}, (table + "\ndelete " + table + '\n').toUtf8());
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
