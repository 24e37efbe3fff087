#include "Masked.h"
#include "RunFolder.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/Html.h"

#include <algorithm>

namespace labgate {
namespace {

using html::Tone;

Html span(const QString &style, const Html &content)
{
    return content.isEmpty() ? content : Html::element("span", content, {{"class", style}});
}

/// What stands between backticks is code.
Html prose(const QString &text)
{
    const QString shown = maskSecrets(text).trimmed();
    const QStringList parts = shown.count('`') % 2 == 0 ? shown.split('`') : QStringList{shown};
    Html content;
    for (qsizetype i = 0; i < parts.size(); ++i)
        content += i % 2 == 0 ? Html(parts[i]) : html::code(parts[i]);
    return content.isEmpty() ? content : Html::element("p", content, {{"class", "prose"}});
}

Html headed(const QString &heading, const Html &content)
{
    return content.isEmpty() ? content : Html::element("h4", heading) + content;
}

QString nameOf(const auto &item)
{
    return item.name.isEmpty() ? item.id : item.name;
}

std::vector<Html> sentRow(const SentLine &line)
{
    const Html state = line.state == LineFate::Confirmed   ? html::badge(Tone::Good, Tr::tr("Confirmed"))
                       : line.state == LineFate::Rejected  ? html::badge(Tone::Bad, Tr::tr("Rejected"))
                       : line.state == LineFate::Discarded ? html::badge(Tone::Info, Tr::tr("Discarded"))
                                                           : html::badge(Tone::Error, Tr::tr("Unknown"));
    return {span("nowrap", line.device), span("prose", html::code(line.text)),
            line.isUndo ? state + " " + span("chip", Tr::tr("undo")) : state};
}

std::vector<Html> checkRow(const PlanCheck &check)
{
    // The device has a column of its own.
    const QString prefix = check.device + ": ";
    const QString message = check.message.startsWith(prefix) ? check.message.sliced(prefix.size()) : check.message;
    const Html values = html::facts(
        {{Tr::tr("Expected"), html::code(check.expected)}, {Tr::tr("Observed"), html::code(check.observed)}});
    return {html::badge(check.status), span("nowrap", check.device), span("prose", message) + values};
}

class PlanPage
{
public:
    explicit PlanPage(const PlanResult &run) : m_run(run) {}

    QByteArray write()
    {
        Html scenarios;
        for (const PlanScenarioResult &scenario : m_run.scenarios)
            scenarios += scenarioHtml(scenario);
        const Html body =
            overview() + alerts() +
            html::section(
                Tr::tr("What went wrong"),
                html::table({Tr::tr("Status"), Tr::tr("Phase"), Tr::tr("Test"), Tr::tr("Reason")}, m_faults)) +
            html::section(Tr::tr("What was sent to change devices"),
                          html::table({Tr::tr("Test"), Tr::tr("Device"), Tr::tr("Sent"), Tr::tr("State")}, m_sent)) +
            scenarios;
        const Html verdict =
            m_run.isCancelled ? html::badge(Tone::Error, Tr::tr("Cancelled")) : html::badge(m_run.status());
        return html::page(m_run.mode == PlanMode::Learning ? Tr::tr("Learning run") : Tr::tr("Testing run"), m_run.plan,
                          verdict, body);
    }

private:
    Html overview() const
    {
        const Tally tally = m_run.tally();
        std::vector<html::Figure> figures{{Tr::tr("Tests"), tally.total()}};
        for (const Status status : planStatuses) {
            if (status <= Status::Error || tally.count(status) > 0)
                figures.push_back({statusLabel(status), tally.count(status), html::toneOf(status)});
        }
        return html::facts({{Tr::tr("Target"), m_run.target},
                            {Tr::tr("Started"), m_run.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss t")},
                            {Tr::tr("Took"), formatDuration(m_run.elapsed)}}) +
               html::figures(figures);
    }

    Html alerts() const
    {
        Html content;
        for (const NotRestored &each : m_run.notRestored) {
            const NotRestored left = masked(each);
            content += html::callout(Tone::Bad, Tr::tr("NOT RESTORED: %1").arg(left.device),
                                     prose(left.reason) +
                                         (left.commands.isEmpty()
                                              ? Html()
                                              : headed(Tr::tr("To restore it, paste this %1").arg(left.prompt),
                                                       html::pre(left.commands.join('\n')))));
        }
        for (const StillChanged &left : m_run.stillChanged) {
            content += html::callout(left.needsSaving ? Tone::Error : Tone::Info, left.summary,
                                     left.lines.isEmpty() ? Html() : html::pre(maskSecrets(left.lines.join('\n'))));
        }
        if (!m_run.error.isEmpty() || (m_run.notRestored.empty() && !m_run.reason().isEmpty())) {
            content += html::callout(Tone::Error, Tr::tr("The run did not pass"),
                                     prose(m_run.error.isEmpty() ? m_run.reason() : m_run.error));
        }
        constexpr qsizetype notesUnfolded = 4;
        if (m_run.notes.size() > notesUnfolded)
            content += html::details(html::badge(Tone::Info, Tr::tr("Notes: %1").arg(m_run.notes.size())),
                                     html::list(m_run.notes));
        else if (!m_run.notes.isEmpty())
            content += html::callout(Tone::Info, Tr::tr("Notes"), html::list(m_run.notes));
        return content;
    }

    Html scenarioHtml(const PlanScenarioResult &scenario)
    {
        Html content = prose(scenario.description);
        for (const PlanPhaseResult &phase : scenario.phases) {
            const QString place = m_run.scenarios.size() > 1 ? nameOf(scenario) + " / " + nameOf(phase) : nameOf(phase);
            Html groups = prose(phase.description);
            for (const PlanGroupResult &group : phase.groups) {
                groups += Html::element("h4", nameOf(group)) + prose(group.description);
                for (const PlanTestResult &test : group.tests)
                    groups += testHtml(masked(test), place);
            }
            const Tally tally = phase.tally();
            const Html summary =
                html::badge(rolledUp(tally)) + Html::element("strong", nameOf(phase)) + span("aside", tally.summary());
            content += html::details(summary, groups,
                                     html::toneOf(rolledUp(tally)) != Tone::Good && rolledUp(tally) != Status::Blocked);
        }
        return html::section(Html(nameOf(scenario)) + html::badge(rolledUp(scenario.tally())), content);
    }

    /// Those that decided the test come first.
    static Html checksHtml(const PlanTestResult &test)
    {
        constexpr size_t checksShown = 500;
        std::vector<std::vector<Html>> rows;
        for (const bool isDeciding : {true, false}) {
            for (const PlanCheck &check : test.checks) {
                if ((check.status == test.status) == isDeciding && rows.size() < checksShown)
                    rows.push_back(checkRow(check));
            }
        }
        const int left = int(test.checks.size() - rows.size());
        return html::table({Tr::tr("Status"), Tr::tr("Device"), Tr::tr("Finding")}, rows) +
               (left > 0 ? html::muted(Tr::tr("%n more are in its result.json.", nullptr, left)) : Html());
    }

    /// A browser cannot open a page with all that thousands of devices said. What went wrong has room of its own.
    Html commandsHtml(const PlanTestResult &test)
    {
        constexpr qsizetype longestOutput = 20'000;
        constexpr qsizetype frameSize = 200;
        qsizetype &room = test.isBad() ? m_roomForFaults : m_roomForOthers;
        Html content;
        for (const CommandExecution &command : test.commands) {
            if (room <= 0)
                return content + html::muted(Tr::tr("Further output is in its result.json."));
            const QString output = command.output.left(longestOutput);
            room -= output.size() + frameSize;
            const Html summary = span("nowrap", command.device) + html::code(command.command) +
                                 span("aside", command.isCached ? Tr::tr("cached") : formatDuration(command.elapsed));
            const bool isCut = output.size() < command.output.size();
            content += html::details(
                summary, html::pre(output) + (isCut ? html::muted(Tr::tr("The rest is in its result.json.")) : Html()));
        }
        return content;
    }

    Html testHtml(const PlanTestResult &test, const QString &place)
    {
        const QString anchor = "test-" + QString::number(++m_testCount);
        const Html link = span("nowrap", html::link(anchor, test.id));
        if (test.isBad() && test.status != Status::Blocked)
            m_faults.push_back({html::badge(test.status), place, link, test.reason()});
        for (const SentLine &line : test.sent) {
            m_sent.push_back(sentRow(line));
            m_sent.back().insert(m_sent.back().begin(), link);
        }
        std::vector<std::vector<Html>> sent;
        std::ranges::transform(test.sent, std::back_inserter(sent), sentRow);
        Html texts;
        for (const MetadataSection &section : test.sections)
            texts += headed(section.heading, prose(section.content));
        const Html facts = html::facts({{Tr::tr("Job"), html::code(test.job)},
                                        {Tr::tr("Devices"), test.devices.join(", ")},
                                        {statusLabel(test.status), span("prose", test.error)}});
        // A link to something inside a folded block unfolds it.
        const Html content =
            Html::element("div", facts, {{"id", anchor}}) +
            (test.traceback.isEmpty() ? Html() : html::pre(test.traceback)) + checksHtml(test) +
            headed(Tr::tr("Sent"), html::table({Tr::tr("Device"), Tr::tr("Sent"), Tr::tr("State")}, sent)) + texts +
            headed(Tr::tr("Commands"), commandsHtml(test));
        const Html summary = html::mark(html::toneOf(test.status), statusLabel(test.status)) +
                             Html::element("span", Html(test.title + ' ') + html::muted(test.id)) +
                             span("chip", test.archetype) +
                             span("aside", outcomeOf(test.status) == Outcome::NotRun ? statusLabel(test.status)
                                                                                     : formatDuration(test.elapsed));
        constexpr size_t faultsUnfolded = 3;
        return html::details(summary, content,
                             test.isBad() && test.status != Status::Blocked && m_faults.size() <= faultsUnfolded);
    }

    const PlanResult &m_run;
    std::vector<std::vector<Html>> m_faults;
    std::vector<std::vector<Html>> m_sent;
    int m_testCount = 0;
    qsizetype m_roomForFaults = 8'000'000;
    qsizetype m_roomForOthers = 4'000'000;
};

} // namespace

QByteArray planHtmlReport(const PlanResult &run)
{
    return PlanPage(run).write();
}

} // namespace labgate
