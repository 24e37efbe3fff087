#include "PlanSite.h"

#include "app/cli/GateVerbs.h"
#include "app/cli/SpeedOption.h"
#include "app/cli/Terminal.h"
#include "checks/gate/NamedLab.h"
#include "engine/AllJobSources.h"
#include "engine/AllKinds.h"

#include <QFileInfo>

namespace labgate::cli {

Result<Site> openSite(const CommandLine &parser, const PlanSettings &settings, Terminal &terminal)
{
    const auto speed = speedOf(parser);
    LABGATE_TRY(speed);
    if (settings.lab.isEmpty())
        LABGATE_TRY(checkSpeedOn(nullptr, parser));
    Site site;
    if (!settings.testbed.isEmpty()) {
        auto testbed = openTestbed(settings, terminal);
        LABGATE_TRY(testbed);
        site.testbed = std::make_unique<TestbedDevices>(*std::move(testbed), terminalPrompter(terminal));
    }
    site.isLabPrivate = QFileInfo(settings.lab).isFile();
    if (site.isLabPrivate) {
        const auto file = loadWithWarnings(settings.lab, terminal);
        if (!file)
            return Error{file.error().message};
        auto lab = Lab::boot(file->topology, terminal.context(), *speed);
        LABGATE_TRY(lab);
        site.lab = *std::move(lab);
    } else if (!settings.lab.isEmpty()) {
        auto running = attachTo(settings.lab, ".", allKinds());
        LABGATE_TRY(running);
        site.lab = std::move(running->lab);
        LABGATE_TRY(checkSpeedOn(site.lab.get(), parser));
    }
    if (site.lab)
        LABGATE_TRY(site.lab->settle(terminal.context()));
    return site;
}

PlanRunOptions optionsFrom(const PlanSettings &settings, TerminalOperator &person)
{
    return {.parametersFolder = settings.parametersFolder,
            .jobSources = allJobSources(),
            .onPreview = [&person](const Preview &preview) { person.show(preview); }};
}

} // namespace labgate::cli
