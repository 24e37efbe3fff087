#include "Coverage.h"
#include "Gate.h"
#include "core/Masking.h"
#include "core/YamlWriter.h"
#include "results/GateResults.h"

#include <QFileInfo>

#include <algorithm>

namespace labgate {
namespace {

bool holdsSecret(const Node &node)
{
    return node.type == NodeType::Frr && node.config && maskSecrets(node.config->text) != node.config->text;
}

bool isInFile(const ConfigText &config, const GateFile &file)
{
    return config.file != file.path && QFileInfo::exists(config.file);
}

/// Result folders get uploaded and passed around, so a config that holds a secret is named or masked, not copied.
QByteArray resolvedYaml(const GateFile &file)
{
    JsonObject resolved = file.resolved();
    for (size_t i = 0; i < file.topology.nodes.size(); ++i) {
        const Node &node = file.topology.nodes[i];
        JsonObject &entry = resolved["nodes"].as_array()[i].as_object();
        entry.erase("config_file");
        if (holdsSecret(node))
            entry["config"] = json(isInFile(*node.config, file) ? QFileInfo(node.config->file).absoluteFilePath()
                                                                : maskSecrets(node.config->text));
    }
    return blockYaml(resolved).toUtf8();
}

} // namespace

FileSet topologyFiles(const GateFile &file)
{
    const QByteArray resolved = resolvedYaml(file);
    const bool spellsOutSecret = std::ranges::any_of(file.topology.nodes, [&](const Node &node) {
        return holdsSecret(node) && (node.values["config_file"].exists() || !isInFile(*node.config, file));
    });
    return {{"topology.yaml", spellsOutSecret ? resolved : file.text.toUtf8()}, {"topology.resolved.yaml", resolved}};
}

FileSet resultFiles(const GateFile &file, const GateReport &report)
{
    const QString blastRadiusPath = "artifacts/blast-radius/blast_radius.json";
    const JsonObject blastRadius = blastRadiusReport(file);
    FileSet files = report.artifacts;
    files["artifacts/coverage/coverage.json"] = canonicalJson(coverageReport(file, *file.kinds));
    files[blastRadiusPath] = canonicalJson(blastRadius);

    JsonArray supporting;
    int captured = 0;
    for (auto artifact = files.keyBegin(); artifact != files.keyEnd(); ++artifact) {
        if (artifact->startsWith("artifacts/state_capture/"))
            ++captured;
        else
            supporting.push_back(JsonObject{{"type", json(artifact->section('/', 1, 1))}, {"path", json(*artifact)}});
    }
    JsonObject extra{
        {"authority", JsonObject{{"verdict_source", "tests"}, {"supporting_evidence", supporting}}},
        {"blast_radius", JsonObject{{"path", json(blastRadiusPath)}, {"counts", blastRadius.at("counts")}}},
        {"state_capture",
         JsonObject{{"enabled", captured > 0}, {"files", captured}, {"path", "artifacts/state_capture"}}}};
    for (const QString &key : QStringList{"intent", "exclusions"}) {
        if (file.topology.values[key].exists())
            extra[key.toStdString()] = file.topology.values[key].toJson();
    }
    const Json results = gateResults(report.run, report.started, report.exitCode(), extra);
    files["results.json"] = canonicalJson(results);
    files["results.summary.txt"] = gateSummary(results).toUtf8();
    files.insert(topologyFiles(file));
    return files;
}

Result<HistoryEntry> saveGateReport(const QString &workFolder, const GateReport &report, const FileSet &files)
{
    // Either may fail alone, and the other still keeps the run.
    auto entry = recordRun(workFolder, report.run, report.started, files);
    LABGATE_TRY(publishResults(resultFolder(workFolder, report.run.name), files));
    return entry;
}

} // namespace labgate
