#pragma once

#include <QString>

#include <vector>

namespace labgate {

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
