#pragma once

#include "Kinds.h"
#include "core/fields/Field.h"
#include "core/yaml/YamlPatch.h"
#include "topology/Topology.h"

namespace labgate {

/// One entry of `tests`.
struct Check {
    QString name;
    /// Null if the file names no known kind.
    const CheckKind *kind = nullptr;
    /// The test's keys in normal form, with their spans.
    YamlNode values;
    /// Position in the file's `tests`; -1 for a test from a pack.
    int index = -1;
    QString pack;
    /// If not empty, why running it can only be an error.
    QString flaw;
    /// For one that is written for several nodes, the same check on each of them. `values` then lists the nodes.
    std::vector<Check> members;

    /// Where it runs; empty for a check of the whole lab, and for one with members.
    QString node() const;
    /// Its members, or else itself.
    std::span<const Check> parts() const { return members.empty() ? std::span(this, 1) : members; }
    /// Those of its parts.
    QStringList nodes() const;
    bool expectsPass() const;
    /// As it would be written in a file.
    JsonObject resolved() const;
};

struct Step {
    const StepKind *kind = nullptr;
    /// What stands under the step's key, in normal form.
    YamlNode values;
    /// Position in the scenario's written `steps`; those from one `include: all` share it.
    int index = 0;

    /// "link_down r1 r2"
    QString summary() const;
};

struct Scenario {
    QString id;
    QString description;
    std::vector<Step> steps;
    /// Position in the file's `scenarios`.
    int index = 0;
    SourceSpan span;
};

/// A topology file, read whole. After errors it holds what could be read; only a file without errors may be run.
struct GateFile {
    QString path;
    QString text;
    /// As written; missing if the text is not YAML.
    YamlNode root;
    Topology topology;
    std::vector<Check> checks;
    std::vector<Scenario> scenarios;
    Diagnostics problems;
    const Kinds *kinds = nullptr;

    const Check *check(const QString &name) const;
    const Scenario *scenario(const QString &id) const;
    /// The content of `topology.resolved.yaml`, which is a topology file that needs no other file.
    JsonObject resolved() const;
};

/// Reads config and pack files relative to `path`'s folder. Writes nothing and runs nothing.
GateFile readGateFile(const QString &text, const QString &path, const Kinds &kinds);

/// Fails with every problem, formatted, unless the file may be run.
Result<GateFile> loadGateFile(const QString &path, const Kinds &kinds);

/// The nodes that a pattern such as `leaf*`, or `group:NAME`, stands for. Nothing if the text is neither.
std::optional<QStringList> nodesMatching(const QString &text, const Topology &topology);

/// One test by itself, as a form needs it: `readCheck(YamlNode::fromJson(draft), ...)`.
Check readCheck(const YamlNode &written, const Topology &topology, const Kinds &kinds, Diagnostics &problems);

/// One step by itself; `kind` is null if it is wrong. The scope must name the file's tests.
Step readStep(const YamlNode &written, const Validation &validation);

/// As readGateFile(), for text that has just been parsed without problems.
GateFile readGateFile(const PatchedYaml &parsed, const QString &path, const Kinds &kinds);

/// The keys of one scenario. Each step is described by its kind.
std::vector<Field> scenarioFields();

/// The tests of one entry of `packs`: a built-in pack, `packs/<name>.yaml` beside the topology, or a YAML file's path.
/// Problems are reported at the entry.
std::vector<Check> readPack(const YamlNode &entry, const QString &topologyPath, const Validation &validation);

} // namespace labgate
