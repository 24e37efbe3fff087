#include "ComplianceVerbs.h"
#include "GateVerbs.h"
#include "Terminal.h"
#include "TestbedVerbs.h"
#include "checks/Coverage.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "engine/AllKinds.h"
#include "lab/boot/Doctor.h"
#include "topology/Stub.h"
#include "topology/configs/NodeConfigs.h"

namespace labgate::cli {
namespace {

/// Checks a file's text, and returns a few words on what it holds.
using FileValidator = std::function<QString(const QString &text, const QString &path, Diagnostics &problems)>;

QString validateTopology(const QString &text, const QString &path, Diagnostics &problems)
{
    const GateFile file = readGateFile(text, path, allKinds());
    problems = file.problems;
    for (const Node &node : file.topology.nodes) {
        if (const auto routes = node.stub && !problems.hasErrors() ? loadStubRoutes(*node.stub) : Routes(); !routes)
            problems.error(node.values["table"].span(), routes.error().message);
    }
    return Tr::tr("nodes: %1, links: %2, tests: %3, scenarios: %4")
        .arg(file.topology.nodes.size())
        .arg(file.topology.links.size())
        .arg(file.checks.size())
        .arg(file.scenarios.size());
}

QMap<QString, FileValidator> validators()
{
    return {{"topology", validateTopology},
            {"testbed", validateTestbed},
            {"job", validateJob},
            {"parameters", validateParameters}};
}

QStringList kindNames()
{
    QStringList names = validators().keys() << "plan" << "compliance";
    names.sort();
    return names;
}

Result<QString> validateInput(const QString &kind, const QString &path, FileProblems &problems)
{
    if (kind == u"plan")
        return validatePlan(path, problems);
    if (kind == u"compliance")
        return validateCompliance(path, problems);
    const auto text = LABGATE_GET(readText(path));
    return validators().value(kind)(text, path, problems.emplace_back(path, Diagnostics()).second);
}

Result<int> validate(const CommandLine &parser, Terminal &terminal)
{
    const QString path = parser.positionalArguments().front();
    if (!kindNames().contains(parser.value("kind")))
        return badInput(Tr::tr("--kind must be one of: %1.").arg(kindNames().join(", ")));
    FileProblems problems;
    const auto content = validateInput(parser.value("kind"), path, problems);
    bool valid = bool(content);
    QStringList lines = content ? QStringList() : QStringList{content.error().message};
    JsonArray list;
    for (const auto &[file, found] : problems) {
        valid &= !found.hasErrors();
        for (const Diagnostic &problem : found.sorted()) {
            lines << problem.format(file);
            list.push_back(
                JsonObject{{"file", json(file)},
                           {"line", problem.span.line},
                           {"column", problem.span.column},
                           {"message", json(problem.message)},
                           {"severity", problem.severity == Severity::Error ? Json("error") : Json("warning")}});
        }
    }
    const QString messages = lines.join('\n');
    if (!messages.isEmpty())
        terminal.complain(messages);
    if (parser.isSet("json")) {
        terminal.printData(canonicalJson(JsonObject{{"command", "validate"},
                                                    {"schema_version", "1"},
                                                    {"topology", json(path)},
                                                    {"problems", list},
                                                    {"result", valid ? Json("pass") : Json("fail")},
                                                    {"error", json(valid ? QString() : messages)}}));
    } else if (valid) {
        terminal.print(Tr::tr("%1 %2 is valid (%3)").arg(terminal.mark(Outcome::Passed), path, *content));
    }
    return valid ? 0 : 2;
}

Result<int> generate(const CommandLine &parser, Terminal &terminal)
{
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    FileSet files{{"topology.resolved.yaml", topologyFiles(file)["topology.resolved.yaml"]}};
    for (const Node &node : file.topology.nodes) {
        files[node.name + "/setup.ip"] = setupCommands(node, file.topology).toUtf8();
        if (const QString config = configOf(node, file.topology).text; !config.isEmpty())
            files[node.name + (node.runsFrr() ? QString("/frr.conf") : QString("/ruleset.nft"))] =
                maskSecrets(config).toUtf8();
    }
    const QString folder = resultFolder(".", file.topology.name) + "/generated";
    LABGATE_TRY(writeFileSet(folder, files));
    terminal.print(Tr::tr("Wrote %1/").arg(folder));
    return 0;
}

Result<int> preflight(const CommandLine &parser, Terminal &terminal)
{
    const QString format = parser.value("format");
    if (format != u"json" && format != u"text")
        return badInput(Tr::tr("--format must be json or text."));
    if (parser.isSet("adapter"))
        return badInput(
            Tr::tr("--adapter reads the output of Cassian Gate's verb 'adapt', which Labgate does not have."));
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    const Json report = coverageReport(file, allKinds());
    const auto listed = [&](const QString &key) {
        const QStringList items = JsonView(report)[key].texts();
        return items.isEmpty() ? Tr::tr("none") : items.join(", ");
    };
    const QByteArray output =
        format == u"json"
            ? canonicalJson(report)
            : Tr::tr("Nodes that nothing tests: %1\nLinks that nothing tests: %2\nFaults that no scenario uses: %3\n")
                  .arg(listed("untouched_nodes"), listed("untouched_links"), listed("unused_fault_kinds"))
                  .toUtf8();
    if (parser.isSet("out"))
        LABGATE_TRY(writeFile(parser.value("out"), output));
    else
        terminal.printData(output);
    return 0;
}

JsonObject catalogueEntry(const QString &id, const QString &help, const std::vector<Field> &fields)
{
    JsonArray described;
    for (const Field &field : fields) {
        if (!field.isIgnored)
            described.push_back(describeField(field));
    }
    return {{"id", json(id)}, {"help", json(help)}, {"fields", described}};
}

Result<int> listChecks(const CommandLine &parser, Terminal &terminal)
{
    JsonObject groups{{"checks", JsonArray()}, {"faults", JsonArray()}, {"steps", JsonArray()}};
    for (const CheckKind &kind : allKinds().checks) {
        JsonObject entry = catalogueEntry(kind.id, kind.help, kind.allFields());
        entry["kind"] = kind.identity()["kind"];
        groups["checks"].as_array().push_back(entry);
    }
    for (const FaultKind &kind : allKinds().faults)
        groups["faults"].as_array().push_back(catalogueEntry(kind.field.key, kind.field.help, kind.field.children));
    for (const StepKind &kind : allKinds().steps)
        groups["steps"].as_array().push_back(
            catalogueEntry(kind.id, kind.title, kind.describe({}, allKinds()).children));
    if (parser.isSet("json")) {
        groups["schema_version"] = "1";
        terminal.printData(canonicalJson(groups));
        return 0;
    }
    const Json catalogue = groups;
    const QStringList common{"name", "expect", "tags", "timeout_s", "retry_interval_s"};
    for (const auto &[group, entries] : JsonView(catalogue).members()) {
        terminal.print(group + ':');
        for (const JsonView entry : entries.items()) {
            QStringList keys;
            for (const JsonView field : entry["fields"].items()) {
                if (group != u"checks" || !common.contains(field["key"].text()))
                    keys << (field["required"].isTrue() ? field["key"].text() : '[' + field["key"].text() + ']');
            }
            const QString form = entry["kind"].text() == u"invariant" ? Tr::tr(" (invariant)") : QString();
            terminal.print("  " + entry["id"].text() + form + ": " + entry["help"].text() +
                           (keys.isEmpty() ? QString() : "\n      " + keys.join(' ')));
        }
    }
    terminal.print(Tr::tr("Every check also has: %1").arg(common.join(' ')));
    return 0;
}

Result<int> doctor(const CommandLine &, Terminal &terminal)
{
    bool ready = true;
    for (const Prerequisite &item : examinePrerequisites()) {
        const Outcome outcome = item.present ? Outcome::Passed : item.required ? Outcome::Failed : Outcome::NotRun;
        terminal.print(
            QString(terminal.mark(outcome) + ' ' + item.name.leftJustified(16) + ' ' + item.detail).trimmed());
        ready &= outcome != Outcome::Failed;
    }
    terminal.print('\n' + (ready ? Tr::tr("Labs can run here.") : Tr::tr("Labs cannot run here yet.")));
    return ready ? 0 : 1;
}

} // namespace

std::vector<Verb> fileVerbs()
{
    const QCommandLineOption asJson("json", Tr::tr("Print JSON."));
    return {
        {"validate",
         "FILE",
         Tr::tr("Check a file, reporting every problem. Contacts nothing."),
         {{"kind", Tr::tr("What the file is: %1.").arg(kindNames().join(", ")), "KIND", "topology"}, asJson},
         validate},
        {"preflight",
         "FILE",
         Tr::tr("List the nodes, links and faults that nothing tests."),
         {{"format", Tr::tr("json or text."), "FORMAT", "text"},
          {"out", Tr::tr("Write the list to a file."), "FILE"},
          {"adapter", Tr::tr("Not supported."), "FILE"}},
         preflight},
        {"gen", "FILE", Tr::tr("Write the nodes' configs without booting."), {}, generate},
        {"checks", {}, Tr::tr("List every kind of check, fault and step with its fields."), {asJson}, listChecks},
        {"doctor", {}, Tr::tr("Say what a lab needs, what is missing and how to get it."), {}, doctor},
    };
}

} // namespace labgate::cli
