#include "KernelFeatures.h"

#include "core/Tr.h"

namespace labgate {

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
