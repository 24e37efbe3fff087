#pragma once

#include "import/Draft.h"

namespace labgate {

struct ClabFile;

/// A topology, the nodes' configs, and a testbed for the containers. Nothing from the file is run.
Draft draftFromContainerlab(const ClabFile &file, const ImportChoices &choices);

struct ExportOptions {
    /// This flavour of FRR's image runs an SSH server.
    QString frrImage = "quay.io/frrouting/frr:containerlab-10.7.1";
    /// It must have iproute2 and nftables.
    QString linuxImage = "nicolaka/netshoot:latest";
};

/// `<name>.clab.yml` with the configs, a testbed, and the tests and scenarios in `<name>.checks.yaml`.
Result<Draft> draftForContainerlab(const GateFile &file, const ExportOptions &options);

/// A testbed's entry for a container of this kind, reached at this host; adds a note if no profile fits.
JsonObject containerDevice(const QString &name, const QString &kind, const QString &host, Draft &draft);

/// The labels by which an exported file says what containerlab has no word for.
constexpr auto segmentLabel = "labgate.segment";
constexpr auto asnLabel = "labgate.asn";

} // namespace labgate
