#include "GateResults.h"

#include <algorithm>

namespace labgate {
namespace {

/// A line break in a user's or a device's text must not start what looks like a line of the summary.
QString oneLine(const QString &text)
{
    constexpr qsizetype shown = 600;
    return QString(text.size() > shown ? text.left(shown) + "..." : text).replace('\n', "\\n").replace('\r', "\\r");
}

QString failedNames(JsonView records, const QString &key)
{
    QStringList names;
    for (const JsonView record : records.items()) {
        if (record["verdict"].text() == u"fail")
            names << QString::fromUtf8(compactJson(record[key].value()));
    }
    return '[' + names.join(", ") + ']';
}

QString scope(JsonView results)
{
    const JsonView summary = results["summary"];
    QStringList filters;
    for (const QString &filter : QStringList{"name", "kind", "tag"}) {
        const JsonView value = summary["filtered_by_" + filter];
        if (const QString text = value.isArray() ? value.texts().join(',') : value.text(); !text.isEmpty())
            filters << filter + ':' + text;
    }
    const QString scenarios = summary["all_scenarios"].isTrue() ? QString("all") : summary["scenario"].text();
    const QString tests = !scenarios.isEmpty() ? QString("none")
                          : filters.isEmpty()  ? QString("all")
                                               : "filtered:" + filters.join(',');
    return oneLine(QString("scope: topology=%1 tests=%2 scenarios=%3")
                       .arg(results["lab"].text(), tests, scenarios.isEmpty() ? QString("none") : scenarios));
}

QStringList observedLines(JsonView state)
{
    constexpr size_t shown = 5;
    auto members = state.members();
    std::ranges::sort(members, {}, [](const auto &member) { return member.first; });
    QStringList lines{"    observed:"};
    for (const auto &[key, value] : members) {
        const auto items = value.items();
        lines << "      " + key + ':' + (items.empty() ? ' ' + oneLine(value.text()) : QString());
        for (size_t i = 0; i < std::min(shown, items.size()); ++i)
            lines << "        - " + oneLine(items[i].text());
        if (items.size() > shown)
            lines << QString("        (+%1 more)").arg(items.size() - shown);
    }
    return lines;
}

QStringList testLines(JsonView tests)
{
    QStringList failures;
    int passed = 0;
    int failed = 0;
    for (const JsonView test : tests.items()) {
        passed += test["verdict"].text() == u"pass" ? 1 : 0;
        if (test["verdict"].text() != u"fail")
            continue;
        ++failed;
        failures << oneLine(QString(" - %1 (%2) %3->%4 : %5")
                                .arg(test["name"].text(), test["kind"].text(), test["from"].text(), test["to"].text(),
                                     test["error"].text()));
        if (const JsonView exec = test["meta"]["exec"]; exec.exists()) {
            failures << "    exec:" << "      command: " + exec["command"].text()
                     << "      assertion: " + exec["assertion"].text() << "      expected: " + test["expected"].text();
        }
        if (test["observed_state"].exists())
            failures << observedLines(test["observed_state"]);
    }
    const QString counts =
        QString("tests: total=%1 passed=%2 failed=%3").arg(tests.items().size()).arg(passed).arg(failed);
    return QStringList{counts, failed > 0 ? QString("failed_tests:") : QString("failed_tests: (none)")} + failures;
}

QStringList scenarioLines(JsonView scenarios)
{
    QStringList lines;
    for (const JsonView scenario : scenarios.items()) {
        lines << QString()
              << QString("scenario %1: %2").arg(scenario["id"].text(), scenario["verdict"].text().toUpper());
        for (const JsonView step : scenario["steps"].items()) {
            const QString error = step["error"].text().isEmpty() ? QString() : " : " + step["error"].text();
            lines << oneLine(QString("  %1. %2: %3")
                                 .arg(step["step"].text(), step["summary"].text(), step["verdict"].text().toUpper()) +
                             error);
        }
    }
    return lines;
}

} // namespace

QString gateSummary(JsonView results)
{
    const QString verdict = "verdict: " + results["result"].text().toUpper();
    QStringList lines{"=== CI SUMMARY ===",
                      verdict,
                      "failed_tests: " + failedNames(results["tests"], "name"),
                      "failed_scenarios: " + failedNames(results["scenarios"], "id"),
                      "artifact_root: labs/clab-" + results["lab"].text() + '/',
                      QString(),
                      "=== AUTHORITATIVE TEST VERDICT ===",
                      verdict,
                      scope(results),
                      QString(),
                      "lab: " + results["lab"].text(),
                      "result: " + results["result"].text()};
    if (const JsonView failure = results["hard_failure"]; failure["occurred"].isTrue())
        lines << "hard_failure: " + failure["phase"].text() + ": " + oneLine(failure["error"].text());
    lines << testLines(results["tests"]) << scenarioLines(results["scenarios"]);
    if (const QStringList leftOut = results["summary"]["scenarios_not_selected"].texts(); !leftOut.isEmpty())
        lines << QString() << "scenarios not run: " + leftOut.join(", ");
    if (const QStringList statement = results["fidelity"]["statement"].texts(); !statement.isEmpty())
        lines << QString() << statement;
    lines << QString() << "A pass means that each selected check was observed and held on this target."
          << "It says nothing about what no check names, or about other software and hardware.";
    return lines.join('\n') + '\n';
}

} // namespace labgate
