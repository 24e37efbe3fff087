#include "GateVerbs.h"
#include "SpeedOption.h"
#include "Terminal.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"
#include "device/testbed/SavedOutput.h"
#include "lab/Lab.h"
#include "plan/PlanOptions.h"
#include "review/production/Comparison.h"

#include <QDir>

namespace labgate::cli {
namespace {

using namespace review;

Result<Testbed> openProduction(const CommandLine &parser, Terminal &terminal)
{
    if (parser.value("testbed").isEmpty() == parser.value("captures").isEmpty())
        return badInput(Tr::tr("Name production with either --testbed FILE or --captures DIR."));
    if (parser.isSet("save") && (parser.value("save").isEmpty() || parser.value("testbed").isEmpty()))
        return badInput(Tr::tr("--save needs a folder, and goes with --testbed."));
    if (parser.isSet("captures") && !QFileInfo(parser.value("captures")).isDir())
        return badInput(Tr::tr("%1 is not a folder.").arg(parser.value("captures")));
    const auto testbed = openTestbed({.testbed = parser.value("testbed") + parser.value("captures")}, terminal);
    return testbed ? testbed : badInput(testbed.error().message);
}

void print(const Comparison &comparison, Terminal &terminal)
{
    constexpr qsizetype mostLines = 100;
    const auto block = [&](const QString &title, const QStringList &lines) {
        if (!lines.isEmpty())
            terminal.print(title + "\n  " + printable(capped(lines, mostLines).join('\n')).replace('\n', "\n  ") +
                           '\n');
    };
    block(Tr::tr("Differences"), mapped(comparison.rows, [](const Row &row) {
              const auto side = [&](Version version) { return row.describe(version).replace('\n', "; "); };
              return Tr::tr("%1, %2\n    twin:       %3\n    production: %4")
                  .arg(row.key.node, row.what(), side(Version::Before), side(Version::After));
          }));
    block(Tr::tr("Could not be read"), comparison.unread);
    block(Tr::tr("Good to know"), comparison.remarks);
    block(Tr::tr("The twin can take over"), mapped(comparison.takeOvers, &TakeOver::text));
}

Result<> takeOver(const GateFile &file, const Comparison &comparison)
{
    // The file may have been edited while the lab ran.
    if (LABGATE_GET(readText(file.path)) != file.text)
        return Error{Tr::tr("%1 has changed meanwhile, so nothing was taken over.").arg(file.path)};
    const auto edits = LABGATE_GET(prepareTakeOvers(file, comparison.takeOvers));
    const auto patched = LABGATE_GET(patchYaml(file.text, edits));
    return writeFile(file.path, patched.text.toUtf8());
}

Result<int> compare(const CommandLine &parser, Terminal &terminal)
{
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    const int speed = LABGATE_GET(speedOf(parser));
    TestbedDevices production(LABGATE_GET(openProduction(parser, terminal)), terminalPrompter(terminal));
    std::unique_ptr<DeviceSet> recorder;
    if (parser.isSet("save"))
        recorder = LABGATE_GET(OutputRecorder::start(production, production.testbed(), parser.value("save")));
    const auto lab = LABGATE_GET(bootPrivateLab(file.topology, terminal, speed));
    const auto comparison =
        LABGATE_GET(compareWithProduction(*lab, recorder ? *recorder : production,
                                          parser.value("testbed") + parser.value("captures"), terminal.context()));
    print(comparison, terminal);
    const Outcome outcome = comparison.outcome();
    terminal.print(
        QString("%1 %2 %3: %4")
            .arg(terminal.mark(outcome), outcomeLabel(outcome).toUpper(), file.topology.name, comparison.headline()));
    if (parser.isSet("json"))
        terminal.printData(canonicalJson(comparisonToJson(comparison, file.topology)));
    const QString stored = LABGATE_GET(storeComparison(comparison, file));
    terminal.print(Tr::tr("Results: %1").arg(stored));
    if (!comparison.takeOvers.empty() && parser.isSet("take-over")) {
        LABGATE_TRY(takeOver(file, comparison));
        terminal.print(Tr::tr("Wrote that into %1. Compare again to see what is left.").arg(file.path));
    } else if (!comparison.takeOvers.empty()) {
        terminal.print(Tr::tr("With --take-over, the topology is changed as listed."));
    }
    return outcome == Outcome::Passed ? 0 : 1;
}

} // namespace

std::vector<Verb> compareVerbs()
{
    return {{"compare",
             "FILE",
             Tr::tr("Set a twin's sessions and routes beside production's."),
             {{"testbed", Tr::tr("Production: the devices that have the routers' names."), "FILE"},
              {"captures", Tr::tr("Production: saved output, in a folder for each router."), "DIR"},
              {"save", Tr::tr("Save what the testbed's routers answer, for --captures."), "DIR"},
              {"take-over", Tr::tr("Write into the topology what is down, and what outside peers announce.")},
              speedOption(),
              {"json", Tr::tr("Print the comparison as JSON, and nothing else on standard output.")}},
             compare}};
}

} // namespace labgate::cli
