#include "Coverage.h"
#include "Gate.h"
#include "core/Masking.h"
#include "core/YamlWriter.h"
#include "results/GateResults.h"

#include <QFileInfo>

namespace labgate {
namespace {

/// Result folders get uploaded and passed around, so a config file that holds a secret is named, not copied.
QByteArray resolvedYaml(const GateFile &file)
{
    JsonObject resolved = file.resolved();
    for (size_t i = 0; i < file.topology.nodes.size(); ++i) {
        const auto &config = file.topology.nodes[i].config;
        if (config && file.topology.nodes[i].type == NodeType::Frr && config->file != file.path &&
            QFileInfo::exists(config->file) && maskSecrets(config->text) != config->text)
            resolved["nodes"].as_array()[i].as_object()["config"] = json(QFileInfo(config->file).absoluteFilePath());
    }
    return blockYaml(resolved).toUtf8();
}

} // namespace

FileSet topologyFiles(const GateFile &file)
{
    return {{"topology.yaml", file.text.toUtf8()}, {"topology.resolved.yaml", resolvedYaml(file)}};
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
