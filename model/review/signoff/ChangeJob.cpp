#include "Marks.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Sealing.h"
#include "core/yaml/YamlWriter.h"
#include "jobs/Job.h"
#include "jobs/archetypes/CheckJob.h"
#include "jobs/parameters/Parameters.h"
#include "plans/files/ChangeFolders.h"
#include "plans/files/ScenarioDraft.h"

#include <ranges>

namespace labgate::review {
namespace {

/// Each line with the lines that it stands under, in no order, without those that say nothing of behaviour or that the
/// lab excludes.
const QString routerLines = R"jq(def lines: reduce (.[] | sub("\\s+$"; "")
  | select(test("^(\\s*(!.*|exit.*|end)?|frr version .*|hostname .*|domainname .*|(no )?service integrated.*|Building conf.*|Current conf.*)$") | not))
  as $line ({above: [], all: []}; ($line | match("^ *").length) as $depth
  | .above = .above[:$depth] + [$line] | .all += [.above]) | .all
  | map(select(any(.[]; ltrimstr(" ") | ltrimstr(" ") | ltrimstr(" ") | IN($saved.excluded[]?)) | not)) | sort;
)jq";
/// The order of rules counts.
const QString firewallLines = R"jq(def lines: map(gsub("^\\s+|\\s+$"; "") | select(. != ""));
)jq";

/// The first lines that a router has gained and lost.
const QString drift = R"jq((.config | lines) as $now | ($saved.before // [] | lines) as $reviewed
  | ($now | config_without($reviewed) | .[:8][] | "+ " + join(" /")), ($reviewed | config_without($now) | .[:8][] | "- " + join(" /")))jq";

/// Devices of one role that are changed one after the other, by one test.
struct Batch {
    QString id;
    Role role = Role::Router;
    std::vector<const DeviceChange *> deviceChanges;
    QStringList names;
};

std::vector<Batch> batchesOf(const Review &review)
{
    std::vector<Batch> batches;
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (deviceChange.commands.isEmpty())
            continue;
        if (batches.empty() || batches.back().role != deviceChange.role) {
            const QString id = deviceChange.role == Role::Router ? QString("routers") : QString("firewalls");
            const size_t number = batches.size() / 2 + 1;
            batches.push_back({number == 1 ? id : id + '-' + QString::number(number), deviceChange.role});
        }
        batches.back().deviceChanges.push_back(&deviceChange);
        batches.back().names << deviceChange.node;
    }
    return batches;
}

/// The key in a device's record of one stage of its commands.
QString stageKey(qsizetype stage)
{
    return stage == 0 ? QString("commands") : "commands_" + QString::number(stage + 1);
}

/// Each device has as many of these as it has stages.
JsonArray applyStepsFor(const Batch &batch)
{
    qsizetype mostStages = 1;
    for (const DeviceChange *deviceChange : batch.deviceChanges)
        mostStages = std::max(mostStages, deviceChange->stages.size());
    JsonArray steps{JsonObject{{"config", "{saved.commands:lines}"}}};
    for (qsizetype stage = 1; stage < mostStages; ++stage) {
        const QString key = stageKey(stage);
        steps.push_back(JsonObject{{"wait", "{pause}"}, {"when", json("$saved." + key + " != null")}});
        steps.push_back(JsonObject{{"config", json("{saved." + key + ":lines}")},
                                   {"when", json("($saved." + key + R"( // "") != "")")}});
    }
    return steps;
}

JsonObject gatherFor(Role role, const char *objects)
{
    return {{"command", json(role == Role::Router ? QString("show running-config") : configCommand(role))},
            {"parse", "text"},
            {"objects", objects}};
}

JsonArray platformsOf(Role role)
{
    return {role == Role::Router ? "frr" : "linux"};
}

QString literal(const QString &key, const QString &text)
{
    return key + ": |\n  " + QString(text).replace('\n', "\n  ") + '\n';
}

QByteArray jobFor(const Batch &batch, const QString &description, std::chrono::seconds pause)
{
    const Role role = batch.role;
    JsonObject knobs{{"timeout", 10}, {"interval", 0.5}};
    const JsonArray apply = applyStepsFor(batch);
    if (apply.size() > 1)
        knobs["pause"] = pause.count();
    const QString &lines = role == Role::Router ? routerLines : firewallLines;
    const JsonObject head{
        {"version", 1},
        {"archetype", "change"},
        {"description", json(description)},
        {"platforms", platformsOf(role)},
        {"gather", gatherFor(role, R"({running: {config: split("\n")}})")},
        {"collection", "configs"},
        {"noun", "config"},
        {"action", "config"},
        {"all_or_nothing", true},
        {"precondition", json(Tr::tr("The running config has not drifted from the one that was reviewed"))},
        {"order", json(batch.names)},
        {"apply", apply},
        {"undo", JsonObject{{"config", "{saved.rollback:lines}"}}},
        {"knobs", knobs}};
    return QString(blockYaml(head) + literal("eligible", lines + "(.config | lines) == ($saved.before // [] | lines)") +
                   (role == Role::Router ? literal("obstacle", lines + drift) : QString()) +
                   literal("confirm", lines + "(.after.config | lines) == ($saved.after | lines)") +
                   literal("restored", lines + "(.after.config | lines) == (.before.config | lines)"))
        .toUtf8();
}

/// A test changes none of its devices if one has drifted. Those of later tests must be looked at before the first.
QByteArray driftGateFor(Role role)
{
    const JsonObject head{{"version", 1},
                          {"archetype", "gate"},
                          {"description", json(Tr::tr("The config has not drifted from the one that was reviewed."))},
                          {"platforms", platformsOf(role)},
                          {"gather", gatherFor(role, R"({config: ("\n" + .)})")},
                          {"knobs", JsonObject{{"timeout", 0}}}};
    // The first line of what is expected lists the excluded lines, if there are any.
    const QString saved =
        R"jq((.expected | split("\n")[0] | {excluded: (if . == "" then [] else fromjson end)}) as $saved |
)jq";
    return QString(blockYaml(head) +
                   literal("matches", (role == Role::Router ? saved + routerLines : firewallLines) +
                                          R"([.expected, .current | split("\n")[1:] | lines] | .[0] == .[1])"))
        .toUtf8();
}

JsonObject expectedOf(const DeviceChange &deviceChange)
{
    const QByteArray excluded =
        deviceChange.excluded.isEmpty() ? QByteArray() : compactJson(json(deviceChange.excluded));
    return {{"values", JsonObject{{"config", json(QString::fromUtf8(excluded) + '\n' + deviceChange.before)}}}};
}

JsonObject changeOf(const DeviceChange &deviceChange)
{
    const auto lines = [](const QString &text) { return json(text.split('\n', Qt::SkipEmptyParts)); };
    JsonObject record{{"commands", json(deviceChange.commands.trimmed())},
                      {"rollback", json(deviceChange.rollback.trimmed())},
                      {"before", lines(deviceChange.before)},
                      {"after", lines(deviceChange.after)},
                      {"excluded", json(deviceChange.excluded)}};
    for (qsizetype stage = 0; stage < deviceChange.stages.size(); ++stage)
        record[stageKey(stage).toStdString()] = json(deviceChange.stages[stage].trimmed());
    return {{"configs", JsonObject{{"running", record}}}};
}

/// The job for the checks that pass in one version, or nothing if there are none.
QString passingChecks(const Review &review, Outcome VerdictPair::*version)
{
    const GateFile &file = review.proposal.changed;
    QStringList names;
    for (const VerdictPair &verdict : review.verdicts) {
        const Check *check = verdict.isCompliance ? nullptr : file.check(verdict.name);
        // The job reads the changed file, in which a check may ask something else under the same name.
        const Check *judged = version == &VerdictPair::before ? review.proposal.baseline.check(verdict.name) : check;
        if (verdict.*version == Outcome::Passed && check && judged && check->resolved() == judged->resolved())
            names << verdict.name;
    }
    // Named one by one, so that a check which is deleted after the sign-off is missed.
    return names.isEmpty() ? QString() : checksReference(file, names);
}

/// The same tests between the topology's checks, with a gate after them and an undo for a failure.
JsonObject guardedPlan(const Review &review, const QString &description, const std::vector<DraftPhase> &changes)
{
    const QString folder = changeFolder(review);
    ScenarioDraft draft{.id = shippingScenario(folder), .name = Tr::tr("Ship the change")};
    if (const QString job = passingChecks(review, &VerdictPair::before); !job.isEmpty())
        draft.phases.push_back({"before", Tr::tr("Check before"), job});
    draft.phases.insert(draft.phases.end(), changes.begin(), changes.end());
    QStringList routers;
    for (const Batch &batch : batchesOf(review))
        routers += batch.role == Role::Router ? batch.names : QStringList();
    if (!routers.isEmpty())
        draft.phases.push_back({"converged", Tr::tr("Wait for the routes"), "gates/gate_route_paths", routers});
    if (const QString job = passingChecks(review, &VerdictPair::after); !job.isEmpty())
        draft.phases.push_back({"after", Tr::tr("Check after"), job});
    draft.phases.push_back(
        {.id = "undo", .title = Tr::tr("Take it back"), .job = "undo", .keys = {{"if_failed", true}}});
    return draft.asPlan(QFileInfo(folder).fileName(), description);
}

} // namespace

Result<> checkSignable(const Review &review, const Marks &marks)
{
    if (const Standing standing = standingOf(review, marks); standing.outcome != Outcome::Passed)
        return Error{Tr::tr("The change cannot be signed off. %1").arg(standing.text)};
    const Proposal &read = review.proposal;
    const auto now = readProposal(read.changed.path, read.source, *read.changed.kinds);
    if (!now || now->digest != read.digest)
        return Error{Tr::tr("The change cannot be signed off: its files have changed since the review.")};
    // Its job would replace the whole ruleset with the lab's.
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (deviceChange.role == Role::Firewall && !deviceChange.commands.isEmpty() && !deviceChange.excluded.isEmpty())
            return Error{
                Tr::tr("The change cannot be signed off: the lab excludes lines of %1.").arg(deviceChange.node)};
    }
    return {};
}

QString changeFolder(const Review &review)
{
    return changeFolderFor(review.proposal.changed.topology.name, review.proposal.digest);
}

Result<QString> writeChangeJob(const Review &review, const QString &signer)
{
    const QString folder = changeFolder(review);
    const QString description = Tr::tr("The reviewed change to %1.").arg(review.proposal.changed.topology.name);
    FileSet files;
    ScenarioDraft draft{.id = "ship"};
    Sealer sealer;
    for (const DeviceChange &deviceChange : review.deviceChanges)
        sealer.noteReply(QString(deviceChange.before + '\n' + deviceChange.after).toUtf8());
    const auto addTest = [&](const QString &id, const QString &title, const QByteArray &job, const Batch &batch,
                             JsonObject (*entryOf)(const DeviceChange &)) -> Result<> {
        JsonObject devices;
        for (const DeviceChange *deviceChange : batch.deviceChanges)
            devices[deviceChange->node.toStdString()] = entryOf(*deviceChange);
        const auto parameters = LABGATE_GET(sealer.sealed(JsonObject{{"devices", devices}}));
        files["jobs/" + id + ".yaml"] = job;
        files["parameters/" + id + ".json"] = canonicalJson(parameters);
        draft.phases.push_back({id, title.arg(fewOf(batch.names)), folder + "/jobs/" + id + ".yaml", batch.names});
        return {};
    };
    const std::vector<Batch> batches = batchesOf(review);
    for (const Batch &batch : batches | std::views::drop(1))
        LABGATE_TRY(
            addTest(batch.id + "-unchanged", Tr::tr("No drift on %1"), driftGateFor(batch.role), batch, expectedOf));
    for (const Batch &batch : batches)
        LABGATE_TRY(
            addTest(batch.id, Tr::tr("Change %1"), jobFor(batch, description, review.timeline.pause), batch, changeOf));
    if (draft.phases.empty())
        return QString();
    const QString signature = description + ' ' + Tr::tr("Signed off by %1.").arg(maskSecrets(signer.simplified()));
    const QString path = QFileInfo(review.proposal.changed.path).dir().filePath(folder);
    files["plan.yaml"] = blockYaml(draft.asPlan(QFileInfo(folder).fileName(), signature)).toUtf8();
    // This one is the user's to edit.
    if (!QFileInfo::exists(guardedPlanIn(path)))
        files[QFileInfo(guardedPlanIn(path)).fileName()] =
            blockYaml(guardedPlan(review, signature, draft.phases)).toUtf8();
    LABGATE_TRY(writeFileSet(path, files));
    return QString("labgate plan run --mode testing --plan %1/plan.yaml --parameters-dir %1/parameters --testbed "
                   "testbed.yaml")
        .arg(folder);
}

Result<std::vector<DeviceChange>> readSignedChanges(const QString &project, const QString &folder)
{
    const ParameterStore store(project, folder + "/parameters");
    std::vector<DeviceChange> changes;
    for (const QFileInfo &job : QDir(folder + "/jobs").entryInfoList({"routers*.yaml", "firewalls*.yaml"})) {
        const Json parameters = LABGATE_GET(store.load(job.completeBaseName()));
        for (const auto &[node, entry] : JsonView(parameters)["devices"].members()) {
            if (const JsonView record = entry["configs"]["running"]; record.exists())
                changes.push_back({.node = node,
                                   .before = record["before"].texts().join('\n') + '\n',
                                   .after = record["after"].texts().join('\n') + '\n'});
        }
    }
    if (changes.empty())
        return badInput(Tr::tr("%1 holds no change.").arg(folder));
    return changes;
}

} // namespace labgate::review
