#include "Doctor.h"

#include "ConfigLimits.h"
#include "FrrInstallation.h"
#include "core/Tr.h"
#include "lab/LabHost.h"

namespace labgate {
namespace {

struct Trial {
    QString name;
    bool required;
    QString script;
    QString remedy;
};

std::vector<Trial> trials(const FrrInstallation &frr)
{
    const QString veth = "ip link add name one type veth peer name two";
    const auto install = [](const QString &package) { return Tr::tr("Install it: sudo apt install %1").arg(package); };
    const auto load = [](const QString &purpose, const QString &module) {
        return module.isEmpty() ? Tr::tr("Needed for %1. It takes a kernel that was built with it.").arg(purpose)
                                : Tr::tr("Needed for %1. Load it: sudo modprobe %2")
                                      .arg(purpose, module.contains(' ') ? "-a " + module : module);
    };
    const auto zebra = frr.launcher("zebra");
    std::vector<Trial> all{
        {"iproute2", true, "ip -V", install("iproute2")},
        {"FRR", true, "command -v vtysh >/dev/null && " + (zebra ? *zebra : QString("false")) + " --version",
         frr.folder().isEmpty() ? install("frr") : Tr::tr("The zebra in %1 does not run.").arg(frr.folder())},
        {"nftables", true, "nft --version && nft add table inet trial", install("nftables")},
        {"veth", true, veth, load(Tr::tr("links"), "veth")},
        {"conntrack", false,
         "nft 'add table inet trial; add chain inet trial one; add rule inet trial one ct state new accept'",
         load(Tr::tr("firewalls"), "nft_ct")},
        {"bridge", false, "ip link add name one type bridge", load(Tr::tr("shared segments and EVPN"), "bridge")},
        {"vxlan", false, "ip link add name one type vxlan id 1 dstport 4789", load(Tr::tr("EVPN"), "vxlan")},
        {"vrf", false, "ip link add name one type vrf table 1", load(Tr::tr("configs with VRFs"), "vrf")},
        {"vlan", false, veth + " && ip link add link one name three type vlan id 1",
         load(Tr::tr("VLAN interfaces"), "8021q")},
        {"bond", false, "ip link add name one type bond", load(Tr::tr("bonded interfaces"), "bonding")},
        {"gre", false, "ip link add name one type gre remote 192.0.2.1", load(Tr::tr("GRE tunnels"), "ip_gre")},
        {"macvlan", false, veth + " && ip link add link one name three type macvlan",
         load(Tr::tr("anycast gateways"), "macvlan")},
        {"netem", false, veth + " && tc qdisc add dev one root netem delay 1ms",
         load(Tr::tr("the latency fault"), "sch_netem")},
        {"tbf", false, veth + " && tc qdisc add dev one root tbf rate 1mbit burst 32kbit latency 1s",
         load(Tr::tr("the bandwidth_cap fault"), "sch_tbf")},
    };
    for (const KernelFeature &feature : routingFeatures())
        all.push_back(
            {feature.name, false, "ip link set lo up && " + feature.trial, load(feature.purpose, feature.modules)});
    return all;
}

} // namespace

std::vector<Prerequisite> examinePrerequisites()
{
    const auto host = LabHost::start();
    const QString namespaces = Tr::tr("User namespaces");
    if (!host) {
        return {
            {namespaces, false, true,
             Tr::tr("%1. Labs need Linux 5.12 or later with unprivileged user namespaces. Check the sysctl settings "
                    "user.max_user_namespaces, kernel.unprivileged_userns_clone and "
                    "kernel.apparmor_restrict_unprivileged_userns. A container must allow unshare and mounting /proc.")
                 .arg(host.error().message)}};
    }
    std::vector<Prerequisite> found{{namespaces, true, true}};
    const auto frr = FrrInstallation::chosen();
    const auto installed = frr ? frr->installIn(**host) : frr.error();
    if (!installed || !frr->folder().isEmpty())
        found.push_back(
            {Tr::tr("FRR installation"), bool(installed), true, installed ? frr->folder() : installed.error().message});
    for (const Trial &trial : trials(installed ? *frr : FrrInstallation())) {
        Result<QByteArray> output = Error{};
        if ((*host)->addNode(trial.name, {}))
            output = (*host)->mustRun(trial.name, {"sh", "-c", trial.script}, {}, {});
        found.push_back({trial.name, bool(output), trial.required,
                         output ? QString::fromUtf8(*output).section('\n', 0, 0) : trial.remedy});
    }
    return found;
}

} // namespace labgate
