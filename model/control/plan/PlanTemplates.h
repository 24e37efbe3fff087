#pragma once

#include "plans/files/ScenarioDraft.h"

namespace labgate {

struct GateFile;

enum class PlanTemplate { DrainLink, DrainRouter, ClearPeer };

/// A template applied to one link, router or peer.
struct TemplateUse {
    /// "leaf1:eth1 – spine1:eth1"
    QString subject;
    QStringList nodes;
    ScenarioDraft draft;
};

/// One for each subject in the topology that the template suits, as the routers' configs tell.
std::vector<TemplateUse> usesOf(PlanTemplate kind, const GateFile &file);

} // namespace labgate
