#include "GateVerbs.h"
#include "SpeedOption.h"
#include "Terminal.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "engine/AllKinds.h"
#include "review/report/Evidence.h"
#include "review/signoff/Marks.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace labgate::cli {
namespace {

using namespace review;

Result<Source> sourceOf(const CommandLine &parser, const Source &recorded, const QString &marksFile)
{
    const auto mode = LABGATE_GET(candidateModeOf(parser));
    const bool isModeSaid = mode != CandidateMode::Unsaid;
    const Source given{parser.value("candidate-config"), mode, parser.value("against")};
    const int named = int(parser.isSet("candidate-config")) + int(parser.isSet("against"));
    if (named == 0 && !isModeSaid && !recorded.isEmpty())
        return recorded;
    // An unset shell variable must not turn into a review of nothing.
    if (named != 1 || given.isEmpty() || (isModeSaid && given.candidateFolder.isEmpty()))
        return badInput(Tr::tr("Name the change with either --candidate-config DIR or --against GIT_REV."));
    // Merging a whole config would hide every line that it removes.
    if (recorded.replaces() && !isModeSaid && QFileInfo(given.candidateFolder) == QFileInfo(recorded.candidateFolder))
        return badInput(Tr::tr("%1 says that the files in %2 are whole configs. Add --candidate-replace.")
                            .arg(marksFile, given.candidateFolder));
    return given;
}

Result<ReviewOptions> optionsOf(const CommandLine &parser)
{
    const auto speed = LABGATE_GET(speedOf(parser));
    if (parser.isSet("sign-off") && parser.value("sign-off").trimmed().isEmpty())
        return badInput(Tr::tr("--sign-off needs a name."));
    if (parser.isSet("note") && !parser.isSet("intended") && !parser.isSet("unintended"))
        return badInput(Tr::tr("--note goes with --intended or --unintended."));
    const auto settleTimeout = LABGATE_GET(settleTimeoutOf(parser));
    return ReviewOptions{parser.isSet("sweep"), settleTimeout, speed};
}

/// Applies the edits together with the source that they are about.
Result<> record(YamlEdits edits, const Review &review, const QString &path, Marks &marks)
{
    if (edits.empty())
        return {};
    std::ranges::move(baselineEdits(review, marks), std::inserter(edits, edits.begin()));
    std::ranges::move(sourceEdits(path, review.proposal.source), std::inserter(edits, edits.begin()));
    LABGATE_TRY(editMarks(path, edits));
    marks = LABGATE_GET(loadMarks(path));
    return {};
}

Result<> markAsAsked(const CommandLine &parser, const Review &review, const QString &path, Marks &marks)
{
    std::map<const Difference *, Intent> chosen;
    for (const Intent intent : {Intent::Intended, Intent::Unintended}) {
        for (const QString &id : parser.values(intentKey(intent)).join(',').toLower().split(',', Qt::SkipEmptyParts)) {
            const auto found = std::ranges::find(review.differences, id.trimmed(), &Difference::id);
            if (found == review.differences.end())
                return badInput(Tr::tr("This review has no difference '%1', so nothing was marked.").arg(id));
            chosen[&*found] = intent;
        }
    }
    YamlEdits edits;
    for (const auto &[difference, intent] : chosen) {
        const QString note = parser.isSet("note") ? parser.value("note") : marks.marks.value(difference->id).note;
        edits.push_back(markEdit(*difference, {intent, note}));
    }
    return record(edits, review, path, marks);
}

/// Returns the command that ships the change.
Result<QString> signOff(const QString &name, const Review &review, const QString &path, Marks &marks)
{
    LABGATE_TRY(checkSignable(review, marks));
    auto command = LABGATE_GET(writeChangeJob(review, name));
    LABGATE_TRY(record(signOffEdits(review, name), review, path, marks));
    return command;
}

void printBlock(const QString &title, const QStringList &lines, Terminal &terminal)
{
    if (!lines.isEmpty())
        terminal.print('\n' + title + "\n  " +
                       maskSecrets(lines.join('\n')).remove(QRegularExpression(R"(\n+\z)")).replace('\n', "\n  "));
}

void printChange(const Review &review, Terminal &terminal)
{
    for (const TextChange &text : review.proposal.texts)
        printBlock(text.title, {text.diff}, terminal);
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (!deviceChange.commands.isEmpty())
            printBlock(Tr::tr("Commands for %1").arg(deviceChange.node),
                       {shownCommands(deviceChange, review.timeline.pause)}, terminal);
        printBlock(Tr::tr("How they differ from your lines for %1").arg(deviceChange.node), deviceChange.moves(),
                   terminal);
    }
    printBlock(Tr::tr("Watched step by step"), watchedLines(review), terminal);
}

void printFindings(const Review &review, const Marks &marks, bool showsRows, Terminal &terminal)
{
    QStringList lines;
    for (const Failure &failure : review.sweep ? review.sweep->failures : std::vector<Failure>()) {
        if (failure.after && !failure.after->empty())
            lines << failure.name + ": " + damageText(failure.after, 4);
    }
    if (review.sweep)
        printBlock(
            Tr::tr("What a single failure breaks after the change (%1 tried)").arg(review.sweep->failures.size()),
            lines.isEmpty() ? QStringList{Tr::tr("nothing")} : lines, terminal);
    lines.clear();
    for (const Difference &difference : review.differences) {
        const Mark mark = marks.marks[difference.id];
        lines << QString("%1 %2  %3").arg(terminal.mark(outcomeOf(mark.intent)), difference.id, difference.summary) +
                     (mark.note.isEmpty() ? QString() : " — " + mark.note.simplified());
        for (const Row &row : showsRows ? difference.rows : std::vector<Row>())
            lines << QString("    %1 %2: %3  ⇒  %4")
                         .arg(row.key.node, row.what(), row.describe(Version::Before), row.describe(Version::After))
                         .replace('\n', "; ");
    }
    printBlock(Tr::tr("Differences in behaviour"), std::exchange(lines, {}), terminal);
    for (const VerdictPair &verdict : review.verdicts) {
        if (verdict.after != Outcome::NotRun && (verdict.before != verdict.after || verdict.after != Outcome::Passed))
            lines << Tr::tr("%1 %2 (before: %3) %4")
                         .arg(terminal.mark(verdict.after), verdict.name, outcomeLabel(verdict.before).toLower(),
                              verdict.message);
    }
    printBlock(Tr::tr("Checks"), std::exchange(lines, {}), terminal);
    for (const Untested &clause : review.untested)
        lines << clause.node + ": " + clause.clause + " (" + clause.reason + ')';
    printBlock(Tr::tr("Untested"), lines + review.limits, terminal);
}

Result<int> reviewChange(const CommandLine &parser, Terminal &terminal)
{
    const QString file = parser.positionalArguments().front();
    const QString path = parser.isSet("marks") ? parser.value("marks") : marksPath(file);
    auto marks = LABGATE_GET(loadMarks(path));
    const auto source = LABGATE_GET(sourceOf(parser, marks.source, path));
    auto options = LABGATE_GET(optionsOf(parser));
    options.sweeps |= marks.sweeps;
    auto proposal = LABGATE_GET(readProposal(file, source, allKinds(), terminal.context().stop));
    if (const QString warnings = proposal.changed.problems.format(file); !warnings.isEmpty())
        terminal.complain(warnings);

    const Review review = runReview(std::move(proposal), options, terminal.context());
    const Result<> marked = review.failure ? Result<>() : markAsAsked(parser, review, path, marks);
    const Result<QString> command =
        marked && parser.isSet("sign-off") ? signOff(parser.value("sign-off"), review, path, marks) : QString();
    const QString &lab = review.proposal.changed.topology.name;
    const QString folder = parser.isSet("out") ? parser.value("out") : evidenceFolder(".", lab);
    const FileSet files = evidenceFiles(review, marks);
    const Result<> written = writeFileSet(folder, files);
    if (const auto recorded = recordReview(".", review, marks, files); !recorded)
        terminal.complain(recorded.error().message);

    terminal.print(Tr::tr("Review of %1: %2").arg(lab, review.proposal.description));
    printChange(review, terminal);
    printFindings(review, marks, parser.isSet("details"), terminal);
    if (review.failure)
        terminal.complain(review.failure->message);
    const Standing standing = standingOf(review, marks);
    terminal.print('\n' + QString("%1 %2 %3: %4 (%5)")
                              .arg(terminal.mark(standing.outcome), outcomeLabel(standing.outcome).toUpper(), lab,
                                   standing.text, formatDuration(review.took)));
    if (!standing.signatureText.isEmpty())
        terminal.print(standing.signatureText);
    if (standing.unmarked > 0)
        terminal.print(Tr::tr("Mark differences in the workbench, or with --intended ID."));
    if (command && !command->isEmpty())
        terminal.print(Tr::tr("Ship it from the topology's folder with: %1").arg(*command));
    if (parser.isSet("json"))
        terminal.printData(files["review.json"]);
    LABGATE_TRY(written);
    terminal.print(Tr::tr("Evidence: %1").arg(folder + "/review.html"));
    LABGATE_TRY(marked);
    LABGATE_TRY(command);
    if (parser.isSet("require-sign-off") && standing.signature != Standing::Signature::Valid)
        return Error{Tr::tr("The change has no valid sign-off.")};
    return standing.outcome == Outcome::Passed ? 0 : 1;
}

} // namespace

std::vector<Verb> reviewVerbs()
{
    return {{"review",
             "FILE",
             Tr::tr("Show what a change really alters, and what a single failure would break."),
             {{"candidate-config", Tr::tr("The change: the configs in DIR/frr and DIR/nft, merged in."), "DIR"},
              {"candidate-replace", Tr::tr("The candidates are whole configs, in place of the nodes' own.")},
              candidateMergeOption(),
              {"against", Tr::tr("The change: the files as they are now, against this git revision."), "GIT_REV"},
              {"sweep", Tr::tr("Also take each link and router down in turn, before and after.")},
              {"intended", Tr::tr("Mark these differences as intended. Can be repeated."), "ID,..."},
              {"unintended", Tr::tr("Mark these differences as not intended. Can be repeated."), "ID,..."},
              {"note", Tr::tr("The note for those marks."), "TEXT"},
              {"sign-off", Tr::tr("If the review passes, sign it off and write its change job."), "NAME"},
              {"require-sign-off", Tr::tr("Exit with 1 unless a sign-off holds for these inputs.")},
              {"marks", Tr::tr("The file of marks. The default is <topology>.review.yaml."), "FILE"},
              {"out", Tr::tr("Write the evidence here instead of labs/clab-<name>/review."), "DIR"},
              {"details", Tr::tr("List every row of each difference.")},
              speedOption(),
              {"settle-timeout", Tr::tr("Give up if a lab has not settled after this many seconds."), "SECONDS"},
              {"json", Tr::tr("Print review.json, and nothing else on standard output.")}},
             reviewChange}};
}

} // namespace labgate::cli
