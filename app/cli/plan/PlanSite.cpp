#include "PlanSite.h"

#include "app/cli/GateVerbs.h"
#include "app/cli/SpeedOption.h"
#include "app/cli/Terminal.h"
#include "checks/gate/NamedLab.h"
#include "engine/AllKinds.h"

#include <QFileInfo>

namespace labgate::cli {

Result<Site> openSite(const CommandLine &parser, const PlanSettings &settings, Terminal &terminal)
{
    const auto speed = LABGATE_GET(speedOf(parser));
    if (settings.lab.isEmpty())
        LABGATE_TRY(checkSpeedOn(nullptr, parser));
    Site site;
    if (!settings.testbed.isEmpty()) {
        auto testbed = LABGATE_GET(openTestbed(settings, terminal));
        site.testbed = std::make_unique<TestbedDevices>(std::move(testbed), terminalPrompter(terminal));
    }
    site.isLabPrivate = QFileInfo(settings.lab).isFile();
    if (site.isLabPrivate) {
        const auto file = loadWithWarnings(settings.lab, terminal);
        if (!file)
            return Error{file.error().message};
        site.lab = LABGATE_GET(bootPrivateLab(file->topology, terminal, speed));
    } else if (!settings.lab.isEmpty()) {
        auto running = LABGATE_GET(attachTo(settings.lab, ".", allKinds()));
        site.lab = std::move(running.lab);
        LABGATE_TRY(checkSpeedOn(site.lab.get(), parser));
    }
    if (site.lab)
        LABGATE_TRY(site.lab->settle(terminal.context()));
    return site;
}

std::vector<JobSource> jobSourcesFor(const PlanSettings &settings)
{
    return allJobSources(QFileInfo(settings.lab).isFile() ? settings.lab : QString());
}

PlanRunOptions optionsFrom(const PlanSettings &settings, TerminalOperator &person)
{
    return {.parametersFolder = settings.parametersFolder,
            .jobSources = jobSourcesFor(settings),
            .onPreview = [&person](const Preview &preview) { person.show(preview); }};
}

} // namespace labgate::cli
