#pragma once

#include "DeviceState.h"

namespace labgate::state {

/// The devices of a testbed and the links between them, as the devices tell.
struct Survey {
    struct Interface {
        /// As a topology can spell it: "Gi0-1" for "GigabitEthernet0/1".
        QString shortName;
        bool isUp = true;
        QStringList addresses;
    };
    struct Device {
        QString name;
        QString os;
        /// By their own names.
        QMap<QString, Interface> interfaces;
        /// Why it could not be read; empty if it could.
        QString failure;
        /// "BGP 10.0.0.1: Active"
        QStringList sessionsDown;
    };
    /// A position in `devices`, and an interface.
    using Port = std::pair<size_t, QString>;

    std::vector<Device> devices;
    /// A link with more than two ports is a shared segment.
    std::vector<std::vector<Port>> links;

    /// "r1:Gi0-1"
    QString endpoint(const Port &port) const;
    /// A topology file with an external node for each device.
    QString topologyText(const QString &name) const;
};

/// Reads the devices, which come with their names and platforms. Ports are linked where LLDP says so, and otherwise
/// where they share a subnet. Management ports are left out.
Result<Survey> survey(DeviceSet &devices, std::vector<Survey::Device> listed, const RunContext &context);

} // namespace labgate::state
