#include "Gate.h"

#include "StateCapture.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/RunComparison.h"

#include <QCryptographicHash>

namespace labgate {
namespace {

/// Pairs the records of two lists by a key, in the order of the second and then the first.
std::vector<std::pair<JsonView, JsonView>> paired(JsonView before, JsonView after, const QString &key)
{
    const std::array lists{before.items(), after.items()};
    std::vector<std::pair<JsonView, JsonView>> pairs;
    // An earlier version did not mask the names.
    for (const auto &pair : pairResults(lists[0], lists[1], [&](JsonView one) { return maskSecrets(one[key].text()); }))
        pairs.emplace_back(pair.before ? *pair.before : JsonView(), pair.after ? *pair.after : JsonView());
    return pairs;
}

JsonArray listDifferences(JsonView before, JsonView after, const QString &key, const QStringList &fields)
{
    JsonArray differences;
    for (const auto &[old, now] : paired(before, after, key)) {
        JsonObject changes;
        for (const QString &field : fields) {
            if (old[field].value() != now[field].value())
                changes[field.toStdString()] =
                    JsonObject{{"baseline", old[field].value()}, {"change", now[field].value()}};
        }
        JsonObject difference{{key.toStdString(), (now.exists() ? now : old)[key].value()}};
        if (JsonArray steps = listDifferences(old["steps"], now["steps"], "step", fields); !steps.empty())
            changes["steps"] = std::move(steps);
        difference["changes"] = changes;
        if (!changes.empty())
            differences.push_back(std::move(difference));
    }
    return differences;
}

JsonObject comparison(const GateFile &file, JsonView baseline, JsonView change, const QStringList &errors,
                      const QStringList &extraFields)
{
    const std::string hash =
        QCryptographicHash::hash(canonicalJson(file.resolved()), QCryptographicHash::Sha256).toHex().toStdString();
    const QStringList fields = QStringList{"expected", "observed", "verdict"} + extraFields;
    const auto side = [&](JsonView results) {
        return JsonObject{{"overall", results["result"].value()}, {"topo_hash", hash}};
    };
    return {
        {"schema_version", "1"},
        {"two_run",
         JsonObject{{"base_lab", json(file.topology.name)}, {"baseline", side(baseline)}, {"change", side(change)}}},
        {"comparability", JsonObject{{"ok", errors.isEmpty()}, {"errors", json(errors)}}},
        {"diffs",
         JsonObject{{"tests", listDifferences(baseline["tests"], change["tests"], "name", fields)},
                    {"scenarios", listDifferences(baseline["scenarios"], change["scenarios"], "id", fields)}}}};
}

FileSet filesAs(const QString &suffix, const GateFile &file, GateReport report)
{
    report.run.name += suffix;
    return resultFiles(file, report);
}

Json resultsIn(const FileSet &files)
{
    return *parseJson(files["results.json"]);
}

} // namespace

QStringList verdictDifferences(JsonView before, JsonView after)
{
    QStringList lines;
    const auto compare = [&](const QString &label, JsonView old, JsonView now) {
        if (old.text() != now.text())
            lines
                << QString("%1: %2 -> %3").arg(label, old.exists() ? old.text() : "-", now.exists() ? now.text() : "-");
    };
    for (const auto &[old, now] : paired(before["tests"], after["tests"], "name"))
        compare("test " + (now.exists() ? now : old)["name"].text(), old["verdict"], now["verdict"]);
    for (const auto &[old, now] : paired(before["scenarios"], after["scenarios"], "id"))
        compare("scenario " + (now.exists() ? now : old)["id"].text(), old["verdict"], now["verdict"]);
    compare("result", before["result"], after["result"]);
    return lines;
}

TwoRunReport runTwice(const GateFile &file, const GateOptions &options, const RunContext &context)
{
    GateOptions unchanged = options;
    unchanged.candidateFolder.clear();
    unchanged.candidateMode = CandidateMode::Unsaid;
    TwoRunReport report;
    context.report(event::PhaseBegan{Tr::tr("Baseline run")});
    report.baseline = runGate(file, unchanged, context);
    context.report(event::PhaseBegan{Tr::tr("Change run")});
    report.change = runGate(file, options, context);

    QStringList errors;
    if (!report.baseline.run.kind.isEmpty())
        errors << Tr::tr("The baseline run broke off: %1").arg(report.baseline.run.message);
    report.comparable = errors.isEmpty();
    const FileSet baselineFiles = filesAs("-baseline", file, report.baseline);
    const Json baseline = resultsIn(baselineFiles);
    const Json change = resultsIn(resultFiles(file, report.change));
    report.change.run.details["baseline_diff"] = comparison(file, baseline, change, errors, {});

    const QStringList differences = errors + verdictDifferences(baseline, change);
    report.differences = (differences.isEmpty() ? Tr::tr("No verdict differs.") : differences.join('\n')) + '\n';
    report.files = resultFiles(file, report.change);
    report.files.insert(below("two_run/baseline", baselineFiles));
    report.files.insert(below("two_run/change", filesAs("-change", file, report.change)));
    report.files["two_run/diff/summary.json"] =
        canonicalJson(comparison(file, baseline, change, errors, {"duration_ms"}));
    report.files["two_run/diff/summary.txt"] = report.differences.toUtf8();
    return report;
}

} // namespace labgate
