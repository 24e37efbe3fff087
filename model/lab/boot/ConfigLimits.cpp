#include "ConfigLimits.h"

#include "FrrInstallation.h"
#include "LabLimit.h"
#include "core/Tr.h"
#include "lab/LabHost.h"
#include "topology/configs/Exclusions.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// Without its module, "match rpki" is taken as short for "match rpki-extcommunity".
const QRegularExpression &moduleLine()
{
    static const QRegularExpression line(R"(^[ \t]*(?:match )?(rpki|bmp)(?: |$))", QRegularExpression::MultilineOption);
    return line;
}

/// Those of the features that the kernel does not have. The others are switched on for the node.
Result<QStringList> lackedByKernel(LabHost &host, const QString &node, const QStringList &features,
                                   const std::stop_token &stop)
{
    QStringList lacked;
    for (const KernelFeature &feature : routingFeatures()) {
        if (!features.contains(feature.name))
            continue;
        const auto tried = LABGATE_GET(host.run(node, {"sh", "-c", feature.trial}, {}, stop));
        if (tried.status != 0)
            lacked << feature.name;
    }
    return lacked;
}

} // namespace

QString LabLimit::format() const
{
    return place.isEmpty() ? node + ": " + reason : QString("%1: %2: %3: %4").arg(node, place, reason, text);
}

QStringList exclusionNames(const LabLimits &limits)
{
    QStringList names = distinct(mapped(limits, &LabLimit::name));
    names.removeAll({});
    return names;
}

Result<> refuseLimits(const LabLimits &limits)
{
    if (limits.empty())
        return {};
    const QStringList lines = mapped(limits, &LabLimit::format);
    return badInput(lines.join('\n'));
}

QStringList bgpModulesFor(const QString &config, const FrrInstallation &frr)
{
    QStringList modules;
    for (const auto &match : moduleLine().globalMatch(config))
        modules << match.captured(1);
    modules.removeDuplicates();
    modules.removeIf([&](const QString &module) { return !frr.hasModule("bgpd_" + module); });
    return modules;
}

Result<std::map<int, QString>> linesWithoutEffect(LabHost &host, const QString &node, const QString &config,
                                                  const std::stop_token &stop)
{
    const FrrInstallation frr = FrrInstallation::of(host);
    Result<QByteArray> vrfs;
    Result<QByteArray> modules;
    if (config.contains("vrf "))
        LABGATE_TRY(vrfs = host.mustRun(node, {"ip", "-o", "link", "show", "type", "vrf"}, {}, stop));
    if (config.contains(moduleLine()))
        LABGATE_TRY(modules = host.mustRun(node, {"vtysh", "-d", "bgpd", "-c", "show modules"}, {}, stop));
    QStringList absent = daemonsNeededBy(config);
    absent.removeIf([&](const QString &daemon) { return bool(frr.program(daemon)); });

    const std::vector<ConfigLine> lines = configLines(config);
    QStringList features = mapped(lines, [&](const ConfigLine &line) { return featureOf(line); });
    const auto lacked = LABGATE_GET(lackedByKernel(host, node, features, stop));

    std::map<int, QString> reasons;
    for (const ConfigLine &line : lines) {
        const QString &feature = features[&line - lines.data()];
        const QString vrf = line.words.contains("nexthop-vrf") ? line.after("nexthop-vrf") : line.after("vrf");
        // `import vrf route-map NAME` names no VRF.
        if (feature == u"vrf" && vrf != u"route-map" && !vrfs->contains(' ' + vrf.toUtf8() + ':')) {
            reasons[line.number] = Tr::tr("The node has no VRF device of this name, so this would have no effect");
        } else if ((feature == u"rpki" || feature == u"bmp") && !modules->contains("bgpd_" + feature.toUtf8())) {
            reasons[line.number] =
                frr.hasModule("bgpd_" + feature)
                    ? Tr::tr("bgpd loads its %1 module only if the node's own config needs it").arg(feature)
                    : Tr::tr("FRR's %1 module is not installed; on Debian, RPKI is in frr-rpki-rtrlib").arg(feature);
        } else if (lacked.contains(feature) && line.words.front() != u"no") {
            reasons[line.number] = Tr::tr("This kernel cannot forward by %1; see 'labgate doctor'")
                                       .arg(feature == u"mpls" ? "MPLS" : "SRv6");
        } else if (feature == u"agentx") {
            reasons[line.number] = Tr::tr("The lab runs no SNMP agent");
        } else if (feature == u"ospf-instance") {
            reasons[line.number] = Tr::tr("The lab runs one ospfd on a node, without an instance number");
        }
        for (const QString &daemon : absent.isEmpty() ? QStringList() : daemonsOf(line)) {
            if (absent.contains(daemon))
                reasons[line.number] = Tr::tr("This FRR has no %1").arg(daemon);
        }
    }
    return reasons;
}

std::vector<KernelFeature> routingFeatures()
{
    // zebra pays no heed to a route with its own protocol number.
    const QString route = "for verb in add del; do ip route $verb 100::/128 encap %1 dev lo table "
                          "4000000000 proto 11 || exit; done && ";
    const QString switchOn = "for setting in /proc/sys/net/%1; do echo 1 >$setting || exit; done";
    return {{"mpls",
             route.arg("mpls 16") + "echo 1048575 >/proc/sys/net/mpls/platform_labels && " +
                 switchOn.arg("mpls/conf/*/input"),
             Tr::tr("configs with LDP, labels or segment routing"), "mpls_router mpls_iptunnel"},
            {"srv6",
             route.arg("seg6local action End") + switchOn.arg("ipv6/conf/*/seg6_enabled"),
             Tr::tr("configs with SRv6"),
             {}}};
}

} // namespace labgate
