#pragma once

#include "SideFiles.h"
#include "topology/configs/FrrOutline.h"

namespace labgate {

class TestbedDevices;

/// A router or, without a config, a server.
struct SourceRouter {
    QString name;
    /// Below the project: "configs/r1.conf".
    QString path;
    DraftFile file;
    QString text;
    FrrOutline outline;
    /// What a running router has said: the kernel's addresses, and its unnumbered peers' host names by interface.
    InterfaceAddresses liveAddresses;
    QMap<QString, QString> livePeers;
    NodeSystem system;
    /// As the folder or the testbed has it.
    QString writtenName;

    bool runsFrr() const { return !path.isEmpty(); }
};

/// A saved `show bgp ... json` that lies among the configs.
struct SourceTable {
    QString path;
    /// The addresses that its routes were learned from.
    QSet<QString> peers;
};

struct ConfigSource {
    QString name;
    std::vector<SourceRouter> routers;
    std::vector<SourceTable> tables;
    std::vector<Cable> cables;
    /// What was passed over while reading.
    Draft remarks;
};

/// Cables name nodes in any letter case, by their host names, or with a domain. This gives them the lab's names.
void nameCableEnds(ConfigSource &source);

/// Whether the config makes any use of an address that the kernel has.
bool mattersToRouting(const FrrOutline &outline, const QString &interface, const QString &vrf, const IpPrefix &address);

/// A name for the lab of the configs in this folder.
QString networkNameOf(const QString &folder);

/// Reads the configs and the files beside them, and lists each file that it does not read.
Result<ConfigSource> readConfigFolder(const QString &folder);

/// The running configs of a testbed's FRR devices. It only reads, and fails if any of them cannot be read.
Result<ConfigSource> fetchConfigs(TestbedDevices &devices, const RunContext &context);

/// Infers the network. Quick, and contacts nothing; call it again whenever a choice changes.
Draft draftFromConfigs(const ConfigSource &source, const ImportChoices &choices);

/// For a network that is known in full: it adds no address, cable or stub.
JsonArray starterChecksFor(const ConfigSource &source, const ImportChoices &choices);

} // namespace labgate
