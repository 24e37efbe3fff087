#include "Inference.h"

#include "core/Tr.h"

namespace labgate::inference {
namespace {

/// The interfaces that have a part in the lab.
QSet<QString> interfacesInUse(const Router &router)
{
    auto names = mapped<QSet<QString>>(router.addresses, &InterfaceAddresses::value_type::first);
    for (const auto &[name, interface] : router.outline().interfaces) {
        if (!interface.protocols.isEmpty())
            names << name;
    }
    for (const OutlinedNeighbor &neighbor : router.outline().neighbors)
        names << neighbor.name;
    for (const QString &command : router.setup)
        names += setOf(command.split(' '));
    for (const auto &[name, device] : router.devices)
        names += setOf(router.isStacked(name) ? router.portsUnder(name) : QStringList());
    names.removeIf(
        [&](const QString &name) { return name == u"lo" || usableName(name, 15) != name || router.isStacked(name); });
    return names;
}

} // namespace

void layKnownCables(Network &network)
{
    // By port: "" if it is in use itself, and ".10" for each of its VLANs that is.
    QHash<QString, QStringList> uses;
    for (const Router &router : network.routers) {
        for (const QString &name : interfacesInUse(router)) {
            uses[router.name() + ':' + name] << QString();
            if (const qsizetype dot = name.lastIndexOf('.'); dot > 0)
                uses[router.name() + ':' + name.left(dot)] << name.mid(dot);
        }
    }
    std::set<Cable> seen;
    for (const Cable &cable : network.source.cables) {
        // LLDP tells of each cable at both ends.
        Cable sorted = cable;
        sorted.sort();
        if (!seen.insert(sorted).second)
            continue;
        QMap<QString, std::vector<End>> layers;
        for (const QString &port : cable) {
            for (const QString &vlan : uses.value(port))
                layers[vlan].push_back({port.section(':', 0, 0), port.section(':', 1) + vlan});
        }
        bool isLaid = false;
        for (const std::vector<End> &ends : std::as_const(layers)) {
            // Its far end may be a switch that the folder lacks, and then the subnet tells more.
            if (ends.size() < 2 && cable.size() > 1)
                continue;
            for (const End &end : ends) {
                network.cables.emplace_back(ends.front(), end);
                network.cabled << end.endpoint();
            }
            isLaid = true;
        }
        if (!isLaid)
            network.draft.leaveOut(cable.join(" -- "),
                                   Tr::tr("The cable has no two ends with an address or a protocol."));
    }
}

} // namespace labgate::inference
