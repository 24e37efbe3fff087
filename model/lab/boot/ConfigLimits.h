#pragma once

#include "topology/Topology.h"

#include <QString>
#include <stop_token>
#include <vector>

namespace labgate {

class FrrInstallation;
class LabHost;

/// The installed modules that bgpd must be started with for this config.
QStringList bgpModulesFor(const QString &config, const FrrInstallation &frr);

/// The reason by line number, for lines that FRR would accept but that would mean nothing, or something else, on this
/// node.
Result<std::map<int, QString>> linesWithoutEffect(LabHost &host, const QString &node, const QString &config,
                                                  const std::stop_token &stop);

/// Something that only some configs need of the kernel.
struct KernelFeature {
    /// Also the name by which `exclude` leaves out the lines that need it.
    QString name;
    /// A shell script that succeeds inside a node, whose loopback is up, if the kernel has the feature.
    QString trial;
    QString purpose;
    QString modules;
};

/// The trial also switches the feature on for the node's interfaces, which a real router does outside its config.
std::vector<KernelFeature> routingFeatures();

} // namespace labgate
