#include "Reach.h"

#include "Common.h"
#include "checks/PathTrace.h"
#include "device/Pinger.h"
#include "lab/Lab.h"
#include "lab/boot/Boot.h"
#include "lab/faults/Faults.h"
#include "lab/probes/Branches.h"
#include "lab/probes/Hops.h"
#include "topology/configs/FrrOutline.h"

#include <netinet/in.h>

#include <algorithm>

namespace labgate {
namespace {

Result<ReachAnswer> pingFromDevice(const Reach &reach, const Probe &probe, const Observer &observer)
{
    const auto device = LABGATE_GET(observer.target().devices.device(probe.node));
    auto *pinger = dynamic_cast<Pinger *>(device);
    if (!pinger || reach.port != 0)
        return observer.lab().error();
    if (!observer.vrf.isEmpty() && probe.sourceAddress)
        return Error{Tr::tr("A ping from a real device takes only one of 'vrf' and 'src_ip'.")};
    const RunContext context = observer.context().silent();
    const QString source = probe.sourceAddress ? probe.sourceAddress->toString() : probe.sourceInterface;
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(probe.timeout);
    const auto reply =
        LABGATE_GET(pinger->ping({probe.target.toString(), reach.count, int(seconds.count()), source}, context));
    ReachAnswer seen{.address = probe.target,
                     .answer = {reply.received > 0 ? ProbeAnswer::Kind::Answered : ProbeAnswer::Kind::TimedOut},
                     .command = reply.command,
                     .output = QString::fromUtf8(reply.output).trimmed()};
    // Real devices are never steered, so their forwarding tables are all that tells of the other branches.
    Observer aside = observer.aside();
    const auto paths = tracePaths(aside, probe.node, probe.target.toString());
    if (!paths || paths->size() < 2)
        return seen;
    const auto odd = std::ranges::find_if(
        *paths, [&](const ForwardingPath &path) { return path.deadEnd.isEmpty() != seen.reached(); });
    if (odd == paths->end() || seen.reached() != (reach.claim == Reach::Claim::Reaches))
        return seen;
    seen.branch = odd->nodes.join(" > ");
    if (!seen.reached())
        return Error{Tr::tr("The ping may have been lost on an equal-cost branch that ends, while %1 is complete.")
                         .arg(seen.branch)};
    seen.answer = {ProbeAnswer::Kind::Unreachable};
    return seen;
}

} // namespace

QString ReachAnswer::describe() const
{
    return branch.isEmpty() ? answer.describe()
                            : Tr::tr("%1 on the equal-cost branch %2").arg(answer.describe(), branch);
}

Result<std::vector<IpAddress>> TargetAddresses::ownedBy(const QString &name)
{
    if (m_owned.contains(name))
        return m_owned[name];
    const Topology &topology = m_observer.topology();
    std::vector<IpAddress> owned = topology.allAddressesOf(*topology.node(name));
    // A candidate or a router advertisement gives addresses that the file does not name. A stopped node and many real
    // devices cannot list theirs.
    const auto links = m_observer.readJson(name, "ip -j address show scope global");
    if (!links && links.error().kind == ErrorKind::Cancelled)
        return links.error();
    for (const JsonView link : (links ? JsonView(*links) : JsonView()).items()) {
        for (const JsonView entry : link["addr_info"].items()) {
            if (const auto address = IpAddress::parse(entry["local"].text()))
                owned.push_back(*address);
        }
    }
    std::erase_if(owned, isLinkLocal);
    return m_owned[name] = owned;
}

Result<std::vector<IpAddress>> TargetAddresses::of(const Reach &reach)
{
    const auto &source = reach.probe.sourceAddress;
    const AddressFamily family = !source ? reach.family : source->isIpv6() ? AddressFamily::Ipv6 : AddressFamily::Ipv4;
    const auto first = LABGATE_GET(resolveTarget(reach.target, m_observer.topology(), family));
    std::vector<IpAddress> addresses{first};
    const Node *node = m_observer.topology().node(reach.target);
    if (reach.claim == Reach::Claim::Reaches || !node)
        return addresses;
    const auto near = LABGATE_GET(ownedBy(reach.probe.node));
    const auto far = LABGATE_GET(ownedBy(reach.target));
    for (const IpAddress &address : far) {
        const auto inFamily = [&](const std::vector<IpAddress> &some) {
            return std::ranges::count(some, address.isIpv6(), &IpAddress::isIpv6) > 0;
        };
        const bool isShared = address.isIpv6() == first.isIpv6() || (family == AddressFamily::Any && inFamily(near));
        const bool isTaken =
            node->type == NodeType::Host ? std::ranges::count(addresses, address) > 0 : inFamily(addresses);
        if (isShared && !isTaken)
            addresses.push_back(address);
    }
    return addresses;
}

Result<ReachAnswer> tryReach(const Reach &reach, const IpAddress &address, const Observer &observer,
                             const std::shared_ptr<LinkLayer> &layer)
{
    Probe probe = reach.probe;
    probe.target = address;
    Lab *lab = observer.target().lab;
    if (!lab)
        return pingFromDevice(reach, probe, observer);
    if (reach.listens)
        LABGATE_TRY(listenOn(*lab, reach.target, address, reach.port));
    ReachAnswer seen{address};
    const auto send = [&](const Branch &branch) -> Result<bool> {
        probe.sourceAddress = branch.source;
        const std::stop_token &stop = observer.context().stop;
        const auto answer = LABGATE_GET(reach.port != 0 ? connectTcp(*lab, probe, reach.port, stop)
                                                        : ping(*lab, probe, reach.count, stop));
        seen.answer = answer;
        const bool bearsOut = seen.reached() == (reach.claim == Reach::Claim::Reaches);
        seen.branch = bearsOut ? QString() : branch.label;
        return bearsOut;
    };
    const int echo = address.isIpv6() ? int(IPPROTO_ICMPV6) : int(IPPROTO_ICMP);
    const Packet packet{probe.sourceAddress, address, reach.port != 0 ? int(IPPROTO_TCP) : echo, reach.port};
    LABGATE_TRY(
        forEachBranch(*lab, probe.node, packet, send, layer ? layer : linkLayerOf(*lab), probe.sourceInterface));
    return seen;
}

Result<> checkSilenceCounts(const std::vector<IpAddress> &addresses, const Observer &observer)
{
    Lab *lab = observer.target().lab;
    // For a moment after a fault, the kernel rightly rejects routes through what has just gone down.
    if (!lab || addresses.empty() || !lab->faults().active().empty())
        return {};
    const auto rejected = LABGATE_GET(rejectedRoutes(*lab, observer.context().stop));
    for (const RejectedRoute &route : rejected) {
        if (std::ranges::any_of(addresses, [&](const IpAddress &address) { return route.prefix.contains(address); }))
            return Error{Tr::tr("The kernel of %1 rejected its route to %2, so getting no answer proves nothing.")
                             .arg(route.node, route.prefix.toString())};
    }
    return {};
}

std::vector<NamedObject> namedAddress(const QString &target, const Observer &observer)
{
    // A real network has more addresses than its topology names.
    const auto address = observer.target().lab ? IpAddress::parse(target) : std::nullopt;
    if (!address || isLinkLocal(*address))
        return {};
    return {{NamedObject::Kind::Address, {}, address->toString()}};
}

} // namespace labgate
