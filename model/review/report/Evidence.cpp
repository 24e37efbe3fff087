#include "Evidence.h"

#include "Drawing.h"
#include "core/Tr.h"
#include "core/Version.h"
#include "core/json/Json.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "review/compare/TextDiff.h"
#include "review/production/Comparison.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace labgate::review {
namespace {

using html::Tone;
using Rows = std::vector<std::vector<Html>>;

/// A page stays readable; review.json has them all.
constexpr size_t rowsOnPage = 300;

Html paragraph(const Html &content)
{
    return Html::element("p", content);
}

Html prose(const QString &text)
{
    return Html::element("span", text, {{"class", "prose"}});
}

/// Empty unless there are several devices.
QString orderText(const Review &review)
{
    QStringList nodes = mapped(review.timeline.change, [](const Frame &frame) { return frame.step.node; });
    nodes.removeDuplicates();
    return nodes.size() < 2 ? QString() : QString(nodes.join(", ") + ". " + review.timeline.orderNote).trimmed();
}

Html intentBadge(Intent intent)
{
    return html::badge(intent == Intent::Intended   ? Tone::Good
                       : intent == Intent::Unmarked ? Tone::Neutral
                                                    : Tone::Bad,
                       intentLabel(intent));
}

Html rowsTable(const Difference &difference)
{
    Rows rows;
    for (const Row &row : std::span(difference.rows).first(std::min(difference.rows.size(), rowsOnPage))) {
        const auto side = [&](Version version) {
            return Html::element("code", row.describe(version), {{"class", "prose"}});
        };
        rows.push_back({row.key.node, row.follows ? html::muted("↳ " + row.what()) : Html(row.what()),
                        side(Version::Before), side(Version::After)});
    }
    Html table = html::table({Tr::tr("Node"), Tr::tr("What"), Tr::tr("Before"), Tr::tr("After")}, rows);
    if (difference.rows.size() > rowsOnPage)
        table += paragraph(html::muted(Tr::tr("The JSON file has %1 more.").arg(difference.rows.size() - rowsOnPage)));
    return table;
}

Html graphSection(const Review &review)
{
    const std::vector<const Difference *> all = everyDifference(&review);
    const auto picture = [&](const GateFile &file, Side side) {
        return drawTopology(file.topology, highlightsOf(all, file.topology, side));
    };
    const Proposal &proposal = review.proposal;
    Html content = Html::element("div", picture(proposal.changed, Side::Both), {{"class", "table"}});
    if (all.empty())
        return content;
    return content + paragraph(html::muted(Tr::tr("+ gained, − lost, → rerouted, ~ changed"))) +
           html::details(Tr::tr("Before"), picture(proposal.baseline, Side::Before)) +
           html::details(Tr::tr("After"), picture(proposal.changed, Side::After));
}

Html verdictsSection(const Review &review)
{
    Rows changed;
    Rows steady;
    for (const VerdictPair &verdict : review.verdicts) {
        const auto badge = [](Outcome outcome) {
            return outcome == Outcome::NotRun ? html::muted("—") : html::badge(outcome);
        };
        const bool isSteady = verdict.before == Outcome::Passed && verdict.after == Outcome::Passed;
        (isSteady ? steady : changed)
            .push_back({verdict.name, verdict.isCompliance ? Tr::tr("Compliance") : Tr::tr("Check"),
                        badge(verdict.before), badge(verdict.after), prose(verdict.message)});
    }
    const QStringList headings{Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Why")};
    Html content = html::table(headings, changed);
    if (!steady.empty())
        content +=
            html::details(Tr::tr("Passed before and after: %1").arg(steady.size()), html::table(headings, steady));
    return content;
}

Html sweepSection(const Sweep &sweep)
{
    constexpr qsizetype shown = 12;
    Rows rows;
    QStringList harmless;
    for (const Failure &failure : sweep.failures) {
        const auto isHarmless = [](const auto &damage) { return !damage || damage->empty(); };
        if (isHarmless(failure.before) && isHarmless(failure.after))
            harmless << failure.name;
        else
            rows.push_back(
                {Html::element("code", failure.name, {{"class", "nowrap"}}), damageText(failure.before, shown),
                 failure.before == failure.after ? html::muted(Tr::tr("the same"))
                                                 : Html::element("strong", damageText(failure.after, shown))});
    }
    Html content = html::table({Tr::tr("Failure"), Tr::tr("Breaks before"), Tr::tr("Breaks after")}, rows);
    if (!harmless.isEmpty())
        content += html::details(Tr::tr("Failures that break nothing: %1").arg(harmless.size()), html::list(harmless));
    return content;
}

Html configSection(const Review &review)
{
    Html content;
    for (const TextChange &text : review.proposal.texts)
        content += html::details(html::code(text.title), html::diff(text.diff.chopped(1)), true);
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (const QString diff = unifiedDiff(deviceChange.before, deviceChange.after);
            !diff.isEmpty() && !review.failure)
            content +=
                html::details(Tr::tr("Running config of %1").arg(deviceChange.node), html::diff(diff.chopped(1)));
    }
    return content;
}

Html commandsSection(const Review &review)
{
    Rows rows;
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (!deviceChange.commands.isEmpty())
            rows.push_back({Html::element("strong", deviceChange.node, {{"class", "nowrap"}}),
                            html::pre(shownCommands(deviceChange, review.timeline.pause).trimmed()) +
                                (deviceChange.moves().isEmpty() ? Html() : html::list(deviceChange.moves())),
                            html::pre(deviceChange.rollback.trimmed())});
    }
    return html::table({Tr::tr("Node"), Tr::tr("Commands"), Tr::tr("Rollback")}, rows);
}

Html timelineSection(const Review &review, Direction direction)
{
    const std::vector<Frame> &frames = review.timeline.frames(direction);
    Rows rows;
    for (size_t i = 0; i < frames.size(); ++i) {
        Html harm;
        for (const Difference *one : harmAt(review.differences, direction, i))
            harm += Html::element("div", html::badge(Tone::Bad, one->id) + Html(" ") + prose(harmText(*one, i)));
        rows.push_back({QString::number(i + 1), Html::element("strong", frames[i].step.node, {{"class", "nowrap"}}),
                        Html::element("code", frames[i].step.title(), {{"class", "prose"}}),
                        prose(movedText(frames[i])), harm});
    }
    return html::table({Tr::tr("Step"), Tr::tr("Node"), Tr::tr("Command"), Tr::tr("What moves"), Tr::tr("Harm")}, rows);
}

Html productionSection(JsonView comparison)
{
    Rows rows;
    for (const JsonView row : comparison["differences"].items()) {
        if (rows.size() < rowsOnPage)
            rows.push_back({row["node"].text(), row["what"].text(), prose(row["twin"].textOrEmpty()),
                            prose(row["production"].textOrEmpty())});
    }
    const QStringList unread = comparison["unread"].texts();
    return html::table({Tr::tr("Node"), Tr::tr("What"), Tr::tr("Twin"), Tr::tr("Production")}, rows) +
           (unread.isEmpty() ? Html() : html::list(unread));
}

QString methodText(const Review &review)
{
    return review.wasApplied
               ? Tr::tr("The commands were applied to the running baseline one by one, and the result was also "
                        "compared with routers that started from the new configs.")
               : Tr::tr("The baseline and the changed version were each booted.");
}

Html inputsSection(const Review &review)
{
    Rows rows;
    for (const Input &input : review.proposal.inputs)
        rows.push_back({html::code(input.name),
                        input.isOfBaseline ? review.proposal.source.revision : Tr::tr("working tree"),
                        html::code(input.sha256)});
    return html::table({Tr::tr("File"), Tr::tr("From"), "SHA-256"}, rows) +
           html::facts({{Tr::tr("Digest of all inputs"), html::code(review.proposal.digest)},
                        {"Labgate", version()},
                        {"FRR", review.frrVersion},
                        {Tr::tr("Speed"),
                         review.speed > 1 ? Tr::tr("up to %1 times real time").arg(review.speed) : Tr::tr("real time")},
                        {Tr::tr("Kernel"), QSysInfo::kernelVersion()}});
}

QByteArray pageOf(const Review &review, const Marks &marks, const Standing &standing)
{
    const bool isSigned = standing.signature == Standing::Signature::Valid;
    const bool hasJob = isSigned && std::ranges::any_of(review.deviceChanges, [](const DeviceChange &one) {
                            return !one.commands.isEmpty();
                        });
    Html body = html::callout(html::toneOf(standing.outcome), standing.text,
                              review.failure ? html::pre(review.failure->message) : Html(standing.signatureText));
    body += html::facts({{Tr::tr("Change"), review.proposal.description},
                         {Tr::tr("During the change"), review.timeline.changeHeadline},
                         {Tr::tr("During the rollback"), review.timeline.rollbackHeadline},
                         {Tr::tr("Order"), orderText(review)},
                         {Tr::tr("Intent"), review.proposal.changed.topology.values["intent"].text()},
                         {Tr::tr("Reviewed"),
                          Tr::tr("%1, in %2").arg(review.started.toString(Qt::ISODate), formatDuration(review.took))},
                         {Tr::tr("Method"), review.failure ? QString() : methodText(review)},
                         {Tr::tr("Compared"), comparedText(review)},
                         {Tr::tr("Twin and production"), storedComparisonText(review.production)},
                         {Tr::tr("Change job"), hasJob ? html::code(changeFolder(review)) : Html()}});
    if (!review.failure)
        body += html::figures({{Tr::tr("Not marked"), standing.unmarked, Tone::Error},
                               {Tr::tr("Not intended"), standing.unintended, Tone::Bad},
                               {Tr::tr("Intended"), standing.intended, Tone::Good},
                               {Tr::tr("Checks newly failing"), standing.blockingChecks, Tone::Bad},
                               {Tr::tr("Untested clauses"), qint64(review.untested.size()), Tone::Error}});
    Rows untested;
    for (const Untested &clause : review.untested)
        untested.push_back({clause.node, html::code(clause.clause), clause.reason});
    body += graphSection(review);
    body += html::section(Tr::tr("Differences in behaviour"), differencesHtml(review.differences, &marks));
    body += html::section(Tr::tr("The change, step by step"), timelineSection(review, Direction::Change));
    body += html::section(Tr::tr("The rollback, step by step"), timelineSection(review, Direction::Rollback));
    body += html::section(Tr::tr("Untested policy"),
                          html::table({Tr::tr("Node"), Tr::tr("Clause"), Tr::tr("Why")}, untested));
    body +=
        html::section(Tr::tr("Limits of this review"), review.limits.isEmpty() ? Html() : html::list(review.limits));
    body += html::section(Tr::tr("Where the twin differs from production"), productionSection(review.production));
    body += html::section(Tr::tr("Verdicts"), verdictsSection(review));
    body += html::section(Tr::tr("Failure sweep"), review.sweep ? sweepSection(*review.sweep) : Html());
    body += html::section(Tr::tr("Config changes"), configSection(review));
    body += html::section(Tr::tr("Commands"), commandsSection(review));
    body += html::section(Tr::tr("Inputs and versions"), inputsSection(review));
    return html::page(Tr::tr("Change review"), review.proposal.changed.topology.name,
                      isSigned ? html::badge(Tone::Good, Tr::tr("Signed off")) : html::badge(standing.outcome), body);
}

/// Text that stays text in Markdown, and on one line. Mentions and references do not come alive either.
QString plain(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~$!]))");
    static const QRegularExpression reference(R"(([@#]|:(?=//)))");
    return maskSecrets(text).simplified().replace(special, R"(\\1)").replace(reference, "\\1&#8203;");
}

QByteArray markdownOf(const Review &review, const Marks &marks, const Standing &standing)
{
    constexpr qsizetype mostLines = 20;
    QStringList lines{
        "## " + Tr::tr("Change review of %1: %2")
                    .arg(plain(review.proposal.changed.topology.name), outcomeLabel(standing.outcome).toLower()),
        {},
        QString("**" + plain(standing.text) + "** " + plain(standing.signatureText)).trimmed(),
        {},
        Tr::tr("Change: %1.").arg(plain(review.proposal.description))};
    const auto addList = [&](const QString &title, const QStringList &items) {
        if (!items.isEmpty())
            lines << QString() << "### " + title << QString();
        for (const QString &item : items.mid(0, mostLines))
            lines << "- " + item;
        if (items.size() > mostLines)
            lines << "- " + Tr::tr("%1 more are in the HTML report.").arg(items.size() - mostLines);
    };
    QStringList open;
    QStringList intended;
    for (const Difference &difference : review.differences) {
        const Mark mark = marks.marks[difference.id];
        (mark.intent == Intent::Intended ? intended : open)
            << QString("**%1:** %2%3")
                   .arg(intentLabel(mark.intent), plain(difference.summary),
                        mark.note.isEmpty() ? QString() : " — " + plain(mark.note));
    }
    QStringList failing;
    for (const VerdictPair &verdict : review.verdicts) {
        if (verdict.blocks())
            failing << "**" + plain(verdict.name) + ":** " + plain(verdict.message);
    }
    QStringList limits;
    for (const Untested &clause : review.untested)
        limits << "**" + plain(clause.node) + ":** " + plain(clause.clause + " (" + clause.reason + ')');
    for (const QString &limit : review.limits)
        limits << plain(limit);
    addList(Tr::tr("Cause"), review.failure ? QStringList{plain(review.failure->message)} : QStringList());
    QStringList watched = watchedLines(review);
    std::ranges::transform(watched, watched.begin(), plain);
    addList(Tr::tr("Watched step by step"), watched);
    addList(Tr::tr("Checks that newly fail"), failing);
    addList(Tr::tr("Differences in behaviour"), open + intended);
    addList(Tr::tr("Twin and production"),
            review.production.is_null() ? QStringList() : QStringList{plain(storedComparisonText(review.production))});
    addList(Tr::tr("Not tested"), limits);
    lines << QString()
          << Tr::tr("Labgate %1, FRR %2, inputs `%3`.")
                 .arg(version(), plain(review.frrVersion), review.proposal.digest.left(12));
    return lines.join('\n').toUtf8() + '\n';
}

Json damageToJson(const std::optional<std::vector<Damage>> &damage)
{
    JsonArray list;
    for (const Damage &one : damage.value_or(std::vector<Damage>()))
        list.push_back(json(one.text()));
    return damage ? Json(list) : Json();
}

Json timelineToJson(const Review &review, Direction direction)
{
    const Timeline &timeline = review.timeline;
    JsonArray steps;
    for (const Frame &frame : timeline.frames(direction)) {
        const std::vector<const Difference *> harm = harmAt(review.differences, direction, steps.size());
        steps.push_back(JsonObject{
            {"node", json(frame.step.node)},
            {"commands", json(maskSecrets(frame.step.script))},
            {"moves", mapped<JsonArray>(frame.moved, [](const Difference &one) { return json(one.summary); })},
            {"harm", mapped<JsonArray>(harm, [](const Difference *one) { return json(one->id); })}});
    }
    return steps.empty()
               ? Json()
               : Json(JsonObject{{"headline", json(timeline.headline(direction))}, {"steps", std::move(steps)}});
}

QByteArray jsonOf(const Review &review, const Marks &marks, const Standing &standing)
{
    const auto masked = [](const QString &text) { return json(maskSecrets(text)); };
    const auto difference = [&](const Difference &one) {
        Json entry = differenceToJson(one);
        entry.as_object()["mark"] = json(intentKey(marks.marks[one.id].intent));
        entry.as_object()["note"] = masked(marks.marks[one.id].note);
        return entry;
    };
    const auto verdict = [&](const VerdictPair &one) {
        return JsonObject{{"name", json(one.name)},
                          {"compliance", one.isCompliance},
                          {"before", json(outcomeKey(one.before))},
                          {"after", json(outcomeKey(one.after))},
                          {"blocks", one.blocks()},
                          {"message", masked(one.message)}};
    };
    const auto deviceChange = [&](const DeviceChange &one) {
        return JsonObject{{"node", json(one.node)},
                          {"diff", json(unifiedDiff(one.before, one.after))},
                          {"commands", masked(one.commands)},
                          {"rollback", masked(one.rollback)},
                          {"stages", mapped<JsonArray>(one.stages, masked)},
                          {"moves", json(one.moves())},
                          {"rollback_leaves", json(one.rollbackLeaves)}};
    };
    const auto untested = [](const Untested &one) {
        return JsonObject{{"node", json(one.node)}, {"clause", json(one.clause)}, {"reason", json(one.reason)}};
    };
    const auto failure = [](const Failure &one) {
        return JsonObject{
            {"failure", json(one.name)}, {"before", damageToJson(one.before)}, {"after", damageToJson(one.after)}};
    };
    const auto input = [](const Input &one) {
        return JsonObject{{"name", json(one.name)}, {"sha256", json(one.sha256)}, {"baseline", one.isOfBaseline}};
    };
    const auto text = [](const TextChange &one) {
        return JsonObject{{"name", json(one.title)}, {"diff", json(one.diff)}};
    };
    return canonicalJson(maskedResult(
        JsonObject{{"version", 1},
                   {"lab", json(review.proposal.changed.topology.name)},
                   {"change", json(review.proposal.description)},
                   {"outcome", json(outcomeKey(standing.outcome))},
                   {"error", review.failure ? masked(review.failure->message) : Json()},
                   {"sign_off", json(QStringList{"none", "valid", "void"}.at(int(standing.signature)))},
                   {"started", json(review.started.toString(Qt::ISODate))},
                   {"duration_ms", review.took.count()},
                   {"applied_to_baseline", review.wasApplied},
                   {"differences", mapped<JsonArray>(review.differences, difference)},
                   {"change_timeline", timelineToJson(review, Direction::Change)},
                   {"rollback_timeline", timelineToJson(review, Direction::Rollback)},
                   {"pause_s", review.timeline.pause.count()},
                   {"verdicts", mapped<JsonArray>(review.verdicts, verdict)},
                   {"untested", mapped<JsonArray>(review.untested, untested)},
                   {"limits", json(review.limits)},
                   {"production", review.production},
                   {"speed", review.speed},
                   {"sweep", review.sweep ? Json(mapped<JsonArray>(review.sweep->failures, failure)) : Json()},
                   {"files", mapped<JsonArray>(review.proposal.texts, text)},
                   {"devices", review.failure ? JsonArray() : mapped<JsonArray>(review.deviceChanges, deviceChange)},
                   {"inputs", mapped<JsonArray>(review.proposal.inputs, input)},
                   {"digest", json(review.proposal.digest)},
                   {"versions", JsonObject{{"labgate", json(version())}, {"frr", json(review.frrVersion)}}}}));
}

} // namespace

FileSet evidenceFiles(const Review &review, const Marks &marks)
{
    const Standing standing = standingOf(review, marks);
    return {{"review.html", pageOf(review, marks, standing)},
            {"review.md", markdownOf(review, marks, standing)},
            {"review.json", jsonOf(review, marks, standing)}};
}

QString evidenceFolder(const QString &workFolder, const QString &lab)
{
    return QDir::cleanPath(resultFolder(workFolder, lab) + "/review");
}

Html differencesHtml(const std::vector<Difference> &differences, const Marks *marks)
{
    Html content;
    for (const Difference &difference : differences) {
        const Mark mark = marks ? marks->marks[difference.id] : Mark();
        const Html note = mark.note.isEmpty() ? Html() : Html::element("div", html::muted(mark.note));
        const Html summary = (marks ? intentBadge(mark.intent) : Html()) +
                             Html::element("span", areaLabel(difference.area), {{"class", "chip"}}) +
                             Html::element("div", difference.summary + note) +
                             Html::element("code", difference.id, {{"class", "aside"}});
        content += html::details(summary, rowsTable(difference), mark.intent == Intent::Unintended);
    }
    return content;
}

QStringList watchedLines(const Review &review)
{
    QStringList lines;
    const auto add = [&](const QString &title, const QString &text) {
        if (!text.isEmpty())
            lines << title + ": " + text;
    };
    add(Tr::tr("During the change"), review.timeline.changeHeadline);
    add(Tr::tr("During the rollback"), review.timeline.rollbackHeadline);
    add(Tr::tr("Order"), orderText(review));
    return lines;
}

QString comparedText(const Review &review)
{
    const QStringList nouns{Tr::tr("pairs of ends: %1"),  {},
                            Tr::tr("session ends: %1"),   Tr::tr("routes: %1"),
                            Tr::tr("paths: %1"),          Tr::tr("BGP paths: %1"),
                            Tr::tr("advertisements: %1"), Tr::tr("firewall chains and sets: %1"),
                            Tr::tr("interfaces: %1")};
    QStringList parts;
    for (const auto &[area, count] : review.compared)
        parts << nouns.at(int(area)).arg(count);
    return parts.join(", ");
}

QString damageText(const std::optional<std::vector<Damage>> &damage, qsizetype shown)
{
    QStringList items = mapped(damage.value_or(std::vector<Damage>()), &Damage::text);
    return !damage ? Tr::tr("not in this version") : items.isEmpty() ? Tr::tr("nothing") : fewOf(items, shown);
}

Result<HistoryEntry> recordReview(const QString &workFolder, const Review &review, const Marks &marks,
                                  const FileSet &evidence)
{
    const Standing standing = standingOf(review, marks);
    ResultNode run{.role = ResultRole::Run,
                   .name = review.proposal.changed.topology.name,
                   .outcome = standing.outcome,
                   .duration = review.took,
                   .message = standing.text};
    for (const Difference &one : review.differences) {
        const Intent intent = marks.marks[one.id].intent;
        run.children.push_back({.role = ResultRole::Step,
                                .name = one.summary,
                                .outcome = intent == Intent::Intended ? Outcome::Passed : Outcome::Failed,
                                .observed = intentLabel(intent)});
    }
    for (const VerdictPair &one : review.verdicts) {
        const QString remark = one.after == Outcome::Failed && !one.blocks()
                                   ? Tr::tr("It failed before the change too.") + ' '
                                   : QString();
        run.children.push_back({.name = one.name, .outcome = one.after, .message = remark + one.message});
    }
    return recordRun(workFolder, RunKind::Review, run, review.started, evidence);
}

} // namespace labgate::review
