#include "BuiltInKinds.h"
#include "checks/Kinds.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/faults/Faults.h"
#include "topology/configs/FrrConfigScan.h"

namespace labgate {
namespace {

/// Acts on one port, and returns how many routes it put back.
using PortAction = std::function<Result<int>(Faults &, const Port &, const YamlNode &, const RunContext &)>;
using NodeAction = std::function<Result<>(Faults &, const QString &, const YamlNode &, const RunContext &)>;

FaultKind portFault(Field field, const PortAction &act)
{
    const auto validate = [](const YamlNode &values, const Validation &validation) {
        if (const auto ports = targetPorts(values, validation.topology); !ports)
            validation.problems.error(values.span(), ports.error().message);
    };
    const bool restores = field.key.endsWith("_up");
    const auto apply = [act, restores](const YamlNode &values, Lab &lab,
                                       const RunContext &context) -> Result<JsonObject> {
        const auto ports = LABGATE_GET(targetPorts(values, lab.topology()));
        QStringList endpoints;
        int restored = 0;
        for (const Port *port : ports) {
            restored += LABGATE_GET(act(lab.faults(), *port, values, context));
            endpoints << port->endpoint();
        }
        JsonObject meta{{"target", json(endpoints.join("<->"))}};
        if (restores)
            meta["restored_routes"] = restored;
        return meta;
    };
    return {std::move(field), validate, apply};
}

FaultKind nodeFault(Field field, const NodeAction &act)
{
    return {
        std::move(field), {}, [act](const YamlNode &values, Lab &lab, const RunContext &context) -> Result<JsonObject> {
            LABGATE_TRY(act(lab.faults(), values["node"].text(), values, context));
            return JsonObject{{"target", json(values["node"].text())}};
        }};
}

Field action(const QString &key, const QString &label, const QString &help, std::vector<Field> fields)
{
    return Field(key, FieldType::Record, label, help).of(std::move(fields));
}

Result<int> takeDown(Faults &faults, const Port &port, const YamlNode &, const RunContext &context)
{
    LABGATE_TRY(faults.setDown(port, context));
    return 0;
}

Result<int> bringUp(Faults &faults, const Port &port, const YamlNode &, const RunContext &context)
{
    return faults.setUp(port, context);
}

FaultKind shapingFault(const QString &key, const QString &label, const QString &help, Shaping shaping,
                       const Field &amount)
{
    return portFault(action(key, label, help, linkTargetFields() + interfaceTargetFields() + std::vector{amount}),
                     [shaping, key = amount.key](Faults &faults, const Port &port, const YamlNode &values,
                                                 const RunContext &context) -> Result<int> {
                         LABGATE_TRY(faults.shape(port, shaping, int(values[key].integer()), context));
                         return 0;
                     });
}

} // namespace

std::vector<FaultKind> builtInFaults()
{
    const Field node = Field("node", FieldType::Node, Tr::tr("Node")).required();
    // Without zebra the other daemons cannot work; that is what stopping the node is for.
    const std::vector<Field> daemon{
        Field(node).among({"frr"}),
        Field("daemon", FieldType::Choice, Tr::tr("Daemon")).required().among(frrDaemons().mid(1))};
    return {
        portFault(action("link_down", Tr::tr("Link down"), Tr::tr("Shuts both ends of a link."), linkTargetFields()),
                  takeDown),
        portFault(action("link_up", Tr::tr("Link up"), Tr::tr("Brings both ends up, with their gateway routes."),
                         linkTargetFields()),
                  bringUp),
        portFault(
            action("interface_down", Tr::tr("Interface down"), Tr::tr("Shuts one interface."), interfaceTargetFields()),
            takeDown),
        portFault(action("interface_up", Tr::tr("Interface up"), Tr::tr("Brings it up, with its gateway routes."),
                         interfaceTargetFields()),
                  bringUp),
        shapingFault(
            "packet_loss", Tr::tr("Packet loss"), Tr::tr("Drops a share of what an interface or link sends."),
            Shaping::Loss,
            Field("loss_percent", FieldType::Integer, Tr::tr("Loss (%)")).required().alias({"loss"}).within(0, 100)),
        shapingFault("latency", Tr::tr("Latency"), Tr::tr("Delays what an interface or link sends."), Shaping::Latency,
                     Field("latency_ms", FieldType::Integer, Tr::tr("Delay (ms)")).required().within(0, 600'000)),
        shapingFault(
            "bandwidth_cap", Tr::tr("Bandwidth cap"), Tr::tr("Limits the rate at which an interface or link sends."),
            Shaping::Bandwidth,
            Field("bandwidth_mbps", FieldType::Integer, Tr::tr("Rate (Mbit/s)")).required().within(1, 1'000'000)),
        nodeFault(action("prefix_blackhole", Tr::tr("Blackhole a prefix"),
                         Tr::tr("The node drops what is sent to the prefix."),
                         {node, Field("prefix", FieldType::Prefix, Tr::tr("Prefix")).required()}),
                  [](Faults &faults, const QString &name, const YamlNode &values, const RunContext &context) {
                      return faults.blackhole(name, IpPrefix::parse(values["prefix"].text()).value_or(IpPrefix()),
                                              context);
                  }),
        nodeFault(action("node_stop", Tr::tr("Stop a node"), Tr::tr("Kills its daemons and takes all its links down."),
                         {node}),
                  [](Faults &faults, const QString &name, const YamlNode &, const RunContext &context) {
                      return faults.stopNode(name, context);
                  }),
        nodeFault(action("node_start", Tr::tr("Start a node"), Tr::tr("Starts it again with the config that it had."),
                         {node}),
                  [](Faults &faults, const QString &name, const YamlNode &, const RunContext &context) {
                      return faults.startNode(name, context);
                  }),
        nodeFault(
            action("daemon_stop", Tr::tr("Stop a daemon"), Tr::tr("Kills one FRR daemon, as a crash would."), daemon),
            [](Faults &faults, const QString &name, const YamlNode &values, const RunContext &context) {
                return faults.stopDaemon(name, values["daemon"].text(), context);
            }),
        nodeFault(action("daemon_start", Tr::tr("Start a daemon"),
                         Tr::tr("Starts it again with the config that it had."), daemon),
                  [](Faults &faults, const QString &name, const YamlNode &values, const RunContext &context) {
                      return faults.startDaemon(name, values["daemon"].text(), context);
                  }),
    };
}

} // namespace labgate
