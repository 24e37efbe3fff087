#include "Snapshot.h"

#include "NodeState.h"
#include "core/Tr.h"
#include "device/Device.h"
#include "device/ReadOnly.h"
#include "lab/boot/Boot.h"
#include "topology/Topology.h"

#include <QRegularExpression>

#include <tuple>

namespace labgate::review {
namespace {

void nameNeighbors(Snapshot &snapshot)
{
    for (auto &[key, fact] : snapshot.facts) {
        fact.peer = snapshot.owners.value(fact.peer, fact.peer);
        QStringList via;
        for (auto &[from, to] : fact.hops) {
            to = snapshot.owners.value(to, to);
            if (!to.isEmpty() && !isLinkLocal(to))
                via << to;
        }
        if (!via.isEmpty())
            fact.values[attribute::via] = sortedList(via);
    }
}

} // namespace

QString areaKey(Area area)
{
    static const QStringList keys{"reachability",  "resilience", "session",   "route", "path",      "bgp_path",
                                  "advertisement", "firewall",   "interface", "check", "unobserved"};
    return keys.at(int(area));
}

QString areaLabel(Area area)
{
    return QStringList{Tr::tr("Reachability"), Tr::tr("Resilience"), Tr::tr("Session"),       Tr::tr("Route"),
                       Tr::tr("Path"),         Tr::tr("BGP path"),   Tr::tr("Advertisement"), Tr::tr("Firewall"),
                       Tr::tr("Interface"),    Tr::tr("Check"),      Tr::tr("Not observed")}
        .at(int(area));
}

bool FactKey::operator<(const FactKey &other) const
{
    return std::tie(area, node, subject, qualifier) < std::tie(other.area, other.node, other.subject, other.qualifier);
}

const Fact *Snapshot::find(const FactKey &key) const
{
    const auto found = facts.find(key);
    return found == facts.end() ? nullptr : &found->second;
}

const QStringList &unobservedDaemons()
{
    static const QStringList daemons{"pbrd", "pimd", "pim6d", "vrrpd", "nhrpd", "pathd"};
    return daemons;
}

std::vector<Subject> subjectsOf(const Topology &topology)
{
    std::vector<Subject> subjects;
    for (const Node &node : topology.nodes) {
        const ReadTools tools = node.readTools();
        if (node.type != NodeType::External)
            subjects.push_back({node.name, tools.vtysh ? Role::Router : tools.nft ? Role::Firewall : Role::Host});
    }
    return subjects;
}

Result<Snapshot> takeSnapshot(DeviceSet &devices, const std::vector<Subject> &subjects, const RunContext &context)
{
    const RunContext quiet = context.silent();
    std::vector<Snapshot> parts(subjects.size());
    LABGATE_TRY(forEachParallel(subjects.size(), labParallelism(), [&](size_t i) -> Result<> {
        const auto device = LABGATE_GET(devices.device(subjects[i].node));
        NodeReader reader(*device, quiet);
        if (const auto read = readNode(reader, *device, subjects[i], quiet); !read)
            return read.error().withContext(subjects[i].node);
        parts[i] = std::move(reader.seen);
        return {};
    }));
    return joined(std::move(parts));
}

Snapshot joined(std::vector<Snapshot> parts)
{
    Snapshot whole;
    for (Snapshot &part : parts) {
        whole.facts.merge(part.facts);
        whole.configs.insert(part.configs);
        whole.speakers.insert(part.speakers);
        whole.versions.insert(part.versions);
        whole.unobserved += part.unobserved;
        // An address that several nodes have names none of them.
        for (const auto &[address, node] : part.owners.asKeyValueRange())
            whole.owners.insert(address, whole.owners.contains(address) ? address : node);
    }
    nameNeighbors(whole);
    return whole;
}

QString configCommand(Role role)
{
    return role == Role::Firewall ? QString("nft -s list ruleset") : vtyshCommand("show running-config");
}

Result<QString> readRunningConfig(Device &device, Role role, const RunContext &context)
{
    const RunContext quiet = context.silent();
    const auto output = LABGATE_GET(NodeReader(device, quiet).text(configCommand(role)));
    QString text = QString::fromUtf8(output).remove('\r');
    if (role == Role::Firewall)
        return text;
    static const QRegularExpression framing(R"(\A[\s\S]{0,80}?Current configuration:\n(!\n)?|(?<=\n)end\s*\z)");
    if (!text.contains("frr version "))
        return NodeReader::missing("frr version");
    return text.remove(framing);
}

} // namespace labgate::review
