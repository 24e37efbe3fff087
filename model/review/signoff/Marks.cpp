#include "Marks.h"

#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"

#include <QCryptographicHash>

#include <algorithm>

namespace labgate::review {
namespace {

constexpr int formatVersion = 1;

const std::vector<Field> &marksFields()
{
    static const std::vector<Field> fields{
        Field("version", FieldType::Integer).required().within(formatVersion, formatVersion),
        Field("change", FieldType::Record)
            .of({Field("candidate_config", FieldType::Text), Field("replace", FieldType::Boolean),
                 Field("merge", FieldType::Boolean), Field("against", FieldType::Text)}),
        Field("baseline", FieldType::Name),
        Field("sweep", FieldType::Boolean),
        Field("marks", FieldType::Table)
            .of({Field("id", FieldType::Name),
                 Field("mark", FieldType::Record)
                     .of({Field("is", FieldType::Choice).required().among({"intended", "unintended", "unmarked"}),
                          Field("summary", FieldType::LongText), Field("note", FieldType::LongText)})}),
        Field("sign_off", FieldType::Record)
            .of({Field("by", FieldType::Text).required(), Field("at", FieldType::Text).required(),
                 Field("inputs", FieldType::Name).required()})};
    return fields;
}

Result<QString> textOrNothing(const QString &path)
{
    return QFileInfo::exists(path) ? readText(path) : QString();
}

QString verdictText(const Review &review, const Standing &standing)
{
    if (review.failure)
        return Tr::tr("The review broke off, so it shows nothing to be unchanged.");
    QStringList faults;
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (!deviceChange.rollbackLeaves.isEmpty())
            faults << Tr::tr("the rollback does not restore %1 (still missing: %2)")
                          .arg(deviceChange.node,
                               deviceChange.rollbackLeaves.section('\n', 0, 5).replace('\n', " / ").simplified());
    }
    if (standing.blockingChecks > 0)
        faults << Tr::tr("checks that newly fail or cannot be observed: %1").arg(standing.blockingChecks);
    if (standing.unintended > 0)
        faults << Tr::tr("differences marked as not intended: %1").arg(standing.unintended);
    if (standing.unmarked > 0)
        faults << Tr::tr("differences not yet marked: %1").arg(standing.unmarked);
    if (!faults.isEmpty()) {
        const QString text = faults.join("; ") + '.';
        return text.front().toUpper() + text.mid(1);
    }
    return standing.intended > 0 ? Tr::tr("Every difference in behaviour is marked as intended.")
                                 : Tr::tr("No change in behaviour.");
}

} // namespace

QString intentKey(Intent intent)
{
    return QStringList{"unmarked", "intended", "unintended"}.at(int(intent));
}

QString intentLabel(Intent intent)
{
    return QStringList{Tr::tr("Not marked"), Tr::tr("Intended"), Tr::tr("Not intended")}.at(int(intent));
}

QString marksPath(const QString &topologyPath)
{
    const QFileInfo file(topologyPath);
    return QDir::cleanPath(file.dir().filePath(file.completeBaseName() + ".review.yaml"));
}

Marks readMarks(const YamlNode &root, const QString &path, Diagnostics &problems)
{
    Marks marks;
    if (root.isNull())
        return marks;
    const YamlNode values = readRecord(root, marksFields(), UnknownKeys::Refuse, {}, problems);
    const YamlNode &change = values["change"];
    marks.baseline = values["baseline"].text().toLower();
    marks.sweeps = values["sweep"].boolean();
    marks.source = {.revision = change["against"].text()};
    if (change["replace"].boolean() && change["merge"].boolean())
        problems.error(change.span(), Tr::tr("A change has either 'replace' or 'merge'."));
    if (change["replace"].boolean() || change["merge"].boolean())
        marks.source.mode = change["replace"].boolean() ? CandidateMode::Replace : CandidateMode::Merge;
    if (const YamlNode &folder = change["candidate_config"]; folder.exists())
        marks.source.candidateFolder = QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(folder.text()));
    if (change["candidate_config"].exists() && change["against"].exists())
        problems.error(change.span(), Tr::tr("A change has either 'candidate_config' or 'against'."));
    for (const YamlEntry &entry : values["marks"].entries()) {
        Mark &mark = marks.marks[entry.key.text().toLower()];
        mark.note = entry.value["note"].text();
        for (const Intent intent : {Intent::Intended, Intent::Unintended})
            mark.intent = entry.value["is"].text() == intentKey(intent) ? intent : mark.intent;
    }
    if (const YamlNode &signOff = values["sign_off"]; signOff.exists())
        marks.signOff = {signOff["by"].text(), signOff["at"].text(), signOff["inputs"].text().toLower()};
    return marks;
}

Result<Marks> loadMarks(const QString &path)
{
    const auto text = LABGATE_GET(textOrNothing(path));
    Diagnostics problems;
    Marks marks = readMarks(parseYaml(text, problems), path, problems);
    if (problems.hasErrors())
        return badInput(problems.format(path));
    return marks;
}

YamlEdits sourceEdits(const QString &path, const Source &source)
{
    JsonObject change;
    if (source.revision.isEmpty()) {
        const QString folder = QFileInfo(source.candidateFolder).absoluteFilePath();
        change["candidate_config"] = json(QFileInfo(path).absoluteDir().relativeFilePath(folder));
        change["replace"] = source.replaces();
        if (source.mode == CandidateMode::Merge)
            change["merge"] = true;
    } else {
        change["against"] = json(source.revision);
    }
    return {YamlEdit::set({"version"}, Json(formatVersion)), YamlEdit::set({"change"}, Json(change))};
}

QString baselineOf(const Review &review)
{
    const Topology &topology = review.proposal.baseline.topology;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Node &node : topology.nodes)
        hash.addData(compactJson(node.values.toJson()) + unixText(node.config.value_or(ConfigText()).text).toUtf8());
    for (const Link &link : topology.links)
        hash.addData(compactJson(link.values.toJson()));
    return QString::fromLatin1(hash.result().toHex().left(12));
}

void tieIdsToBaseline(Review &review)
{
    const QString baseline = baselineOf(review);
    for (Difference &difference : review.differences) {
        const QByteArray digest =
            QCryptographicHash::hash(QString(baseline + difference.id).toUtf8(), QCryptographicHash::Sha256);
        difference.id = QString::fromLatin1(digest.toHex().left(difference.id.size()));
    }
}

YamlEdits baselineEdits(const Review &review, const Marks &marks)
{
    const QString baseline = baselineOf(review);
    YamlEdits edits{YamlEdit::set({"baseline"}, json(baseline))};
    if (review.sweep)
        edits.push_back(YamlEdit::set({"sweep"}, Json(true)));
    else if (marks.sweeps && marks.baseline != baseline)
        edits.push_back(YamlEdit::remove({"sweep"}));
    const auto present = mapped<QSet<QString>>(review.differences, &Difference::id);
    for (const QString &id : marks.baseline == baseline ? QStringList() : marks.marks.keys()) {
        if (!present.contains(id))
            edits.push_back(YamlEdit::remove({"marks", id}));
    }
    return edits;
}

YamlEdit markEdit(const Difference &difference, const Mark &mark)
{
    if (mark.intent == Intent::Unmarked && mark.note.isEmpty())
        return YamlEdit::remove({"marks", difference.id});
    JsonObject entry{{"is", json(intentKey(mark.intent))}, {"summary", json(difference.summary)}};
    if (!mark.note.isEmpty())
        entry["note"] = json(mark.note);
    return YamlEdit::set({"marks", difference.id}, Json(entry));
}

YamlEdits signOffEdits(const Review &review, const QString &name)
{
    const JsonObject entry{{"by", json(maskSecrets(name.simplified()))},
                           {"at", json(QDateTime::currentDateTimeUtc().toString(Qt::ISODate))},
                           {"inputs", json(review.proposal.digest.left(32))}};
    return {YamlEdit::set({"sign_off"}, Json(entry))};
}

Result<> editMarks(const QString &path, const YamlEdits &edits)
{
    const auto text = LABGATE_GET(textOrNothing(path));
    Diagnostics problems;
    const bool isBlank = parseYaml(text, problems).isNull() && !problems.hasErrors();
    const QString start = (text.isEmpty() ? QString() : unixText(text)) + QString("version: %1\n").arg(formatVersion);
    const auto patched = LABGATE_GET(patchYaml(isBlank ? start : text, edits));
    return writeFile(path, patched.text.toUtf8());
}

Standing standingOf(const Review &review, const Marks &marks)
{
    Standing standing;
    for (const Difference &difference : review.differences) {
        const Intent intent = marks.marks[difference.id].intent;
        ++(intent == Intent::Intended   ? standing.intended
           : intent == Intent::Unmarked ? standing.unmarked
                                        : standing.unintended);
    }
    standing.blockingChecks = int(std::ranges::count_if(review.verdicts, &VerdictPair::blocks));
    standing.rollsBack = std::ranges::all_of(review.deviceChanges, &QString::isEmpty, &DeviceChange::rollbackLeaves);
    const bool passes = standing.rollsBack && standing.blockingChecks + standing.unmarked + standing.unintended == 0;
    if (!review.failure && std::ranges::count(review.verdicts, Outcome::Error, &VerdictPair::after) == 0)
        standing.outcome = passes ? Outcome::Passed : Outcome::Failed;
    standing.text = verdictText(review, standing);
    if (standing.outcome == Outcome::Passed && marks.sweeps && !review.sweep && marks.baseline == baselineOf(review)) {
        standing.outcome = Outcome::Failed;
        standing.text = Tr::tr("This change was marked with a failure sweep, so its review needs one too.");
    }
    if (!marks.signOff)
        return standing;
    const bool sameInputs = marks.signOff->inputs == review.proposal.digest.left(32);
    const bool holds = sameInputs && standing.outcome == Outcome::Passed;
    standing.signature = holds ? Standing::Signature::Valid : Standing::Signature::Void;
    standing.signatureText = (holds        ? Tr::tr("Signed off by %1 at %2.")
                              : sameInputs ? Tr::tr("The sign-off by %1 at %2 is void: the review does not pass.")
                                           : Tr::tr("The sign-off by %1 at %2 is void: its inputs have changed."))
                                 .arg(maskSecrets(marks.signOff->by), marks.signOff->at);
    return standing;
}

} // namespace labgate::review
