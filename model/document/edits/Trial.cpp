#include "TopologyEdits.h"

#include "Written.h"
#include "core/yaml/YamlDraft.h"
#include "topology/Topology.h"

namespace labgate {

Trial::Trial(const GateFile &file, const YamlEdits &edits)
{
    // Edits that have no place in the file are refused when they are applied.
    const auto draft = draftOf(file.root, respelled(file.root, edits));
    topology = readTopology(draft ? *draft : file.root, file.path, problems);
}

} // namespace labgate
