#include "Gate.h"
#include "checks/Coverage.h"
#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Sealing.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "results/GateResults.h"

#include <QFileInfo>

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

/// Result folders get uploaded and passed around, so a config file that holds a secret is named instead of copied.
Json resolvedForResults(const GateFile &file)
{
    JsonObject resolved = file.resolved();
    for (size_t i = 0; i < file.topology.nodes.size(); ++i) {
        const Node &node = file.topology.nodes[i];
        JsonObject &entry = resolved["nodes"].as_array()[i].as_object();
        entry.erase("config_file");
        if (holdsSecret(node) && isInFile(*node.config, file))
            entry["config"] = json(QFileInfo(node.config->file).absoluteFilePath());
    }
    return resolved;
}

} // namespace

FileSet topologyFiles(const GateFile &file)
{
    Sealer sealer;
    for (const Node &node : file.topology.nodes)
        sealer.noteReply(node.config ? node.config->text.toUtf8() : QByteArray());
    const Json plain = resolvedForResults(file);
    // Where no key can be made, the results are still worth more than their replay.
    const auto sealed = sealer.sealed(plain);
    const Json stored = sealed ? *sealed : sealer.masked(plain);
    const QByteArray resolved = blockYaml(stored).toUtf8();
    const bool spellsOutSecret = stored != plain || sealer.masked(file.text) != file.text;
    return {{"topology.yaml", spellsOutSecret ? resolved : file.text.toUtf8()}, {"topology.resolved.yaml", resolved}};
}

Result<GateFile> loadRecordedGateFile(const QString &folder, const Kinds &kinds)
{
    const QString path = folder + "/topology.resolved.yaml";
    const auto text = LABGATE_GET(readText(path));
    if (text.contains(" ********"))
        return badInput(Tr::tr("%1 holds masked secrets, so it is not the lab that ran. Test the topology again, with "
                               "LABGATE_PARAMETERS_KEY set if your state folder cannot be written.")
                            .arg(path));
    if (!mayHoldSealed(text.toUtf8()))
        return loadGateFile(path, kinds);
    Diagnostics problems;
    const auto plain = unsealed(parseYaml(text, problems).toJson());
    if (!plain)
        return plain.error().withContext(path);
    GateFile file = readGateFile(problems.hasErrors() ? text : blockYaml(*plain), path, kinds);
    if (file.problems.hasErrors())
        return badInput(file.problems.format(path));
    return file;
}

FileSet resultFiles(const GateFile &file, const GateReport &report)
{
    const QString blastRadiusPath = "artifacts/blast-radius/blast_radius.json";
    const JsonObject blastRadius = blastRadiusReport(file);
    FileSet files = report.artifacts;
    files["artifacts/coverage/coverage.json"] = canonicalJson(maskedResult(coverageReport(file, *file.kinds)));
    files[blastRadiusPath] = canonicalJson(maskedResult(blastRadius));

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
    auto entry = recordRun(workFolder, RunKind::Gate, report.run, report.started, files);
    LABGATE_TRY(publishResults(resultFolder(workFolder, report.run.name), files));
    return entry;
}

} // namespace labgate
