#include "StateCapture.h"

#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "device/Device.h"

#include <QRegularExpression>

namespace labgate {
namespace {

const QMap<QString, QStringList> &profiles()
{
    static const auto all = [] {
        const auto show = [](QStringList lines) {
            for (QString &line : lines)
                line = vtyshCommand("show " + line);
            return lines;
        };
        QMap<QString, QStringList> commands{
            {"frr-config", show({"running-config"})},
            {"frr-routing-basic", show({"ip route", "ipv6 route"})},
            {"frr-bgp-basic", show({"bgp summary", "bgp ipv4 unicast", "bgp ipv6 unicast"})},
            {"frr-ospf-basic", show({"ip ospf neighbor", "ip ospf database"})},
            {"frr-interfaces-basic", show({"interface brief"})},
            {"linux-net-basic", {"ip -br link show", "ip -br address show", "ip route show", "ip -6 route show"}},
            {"linux-sockets-basic", {"ss -Hlntu"}},
            {"linux-forwarding-basic", {"ip netconf show", "ip rule show"}},
            {"nft-ruleset-basic", {"nft list ruleset"}},
        };
        commands["frr-comprehensive"] = commands["frr-config"] + commands["frr-routing-basic"] +
                                        commands["frr-bgp-basic"] + commands["frr-ospf-basic"] +
                                        commands["frr-interfaces-basic"];
        return commands;
    }();
    return all;
}

QStringList steadyLines(const QByteArray &content)
{
    static const QRegularExpression uptime(R"(,? \d\d:\d\d:\d\d\b)");
    return QString::fromUtf8(content).remove(uptime).split('\n', Qt::SkipEmptyParts);
}

QByteArray outputOf(const Target &target, const QString &node, const QString &command, const RunContext &context)
{
    const auto device = target.devices.device(node);
    const auto reply = device ? (*device)->read(command, context.silent()) : device.error();
    return maskSecrets(reply ? QByteArray(reply->output + reply->errors) : reply.error().message.toUtf8().append('\n'));
}

} // namespace

QStringList stateProfileNames()
{
    return profiles().keys();
}

FileSet captureState(const Target &target, const QStringList &profileNames, const RunContext &context)
{
    QStringList commands;
    for (const QString &profile : profileNames.isEmpty() ? stateProfileNames() : profileNames)
        commands << profiles().value(profile);
    commands.removeDuplicates();
    FileSet files;
    for (const Node &node : target.topology.nodes) {
        for (const QString &command : commands) {
            if (!context.stop.stop_requested() && readOnlyWords(command, node.readTools())) {
                const QString name = safeFileName(QString(command).remove("vtysh -c ").remove('"'));
                files[node.name + '/' + name + ".txt"] = outputOf(target, node.name, command, context);
            }
        }
    }
    return files;
}

JsonObject stateDifference(const FileSet &before, const FileSet &after)
{
    JsonArray changes;
    for (auto file = after.begin(); file != after.end(); ++file) {
        const QStringList old = steadyLines(before.value(file.key()));
        const QStringList now = steadyLines(file.value());
        const QStringList added = without(now, setOf(old));
        const QStringList removed = without(old, setOf(now));
        if (!added.isEmpty() || !removed.isEmpty())
            changes.push_back(
                JsonObject{{"file", json(file.key())}, {"added", json(added)}, {"removed", json(removed)}});
    }
    return {{"schema_version", "1"}, {"compared", after.size()}, {"changes", changes}};
}

FileSet below(const QString &folder, const FileSet &files)
{
    FileSet moved;
    for (auto file = files.begin(); file != files.end(); ++file)
        moved[folder + '/' + file.key()] = file.value();
    return moved;
}

} // namespace labgate
