#pragma once

#include "PlanOptions.h"
#include "TerminalOperator.h"
#include "device/remote/TestbedDevices.h"
#include "lab/Lab.h"
#include "plans/run/PlanRun.h"

namespace labgate::cli {

/// What a plan verb runs on.
struct Site {
    std::unique_ptr<Lab> lab;
    std::unique_ptr<TestbedDevices> testbed;
    /// The lab was booted for this verb, and ends with it.
    bool isLabPrivate = false;
};

Result<Site> openSite(const CommandLine &parser, const PlanSettings &settings, Terminal &terminal);

/// On a lab that is booted from a file, the job `checks` runs that file's checks.
std::vector<JobSource> jobSourcesFor(const PlanSettings &settings);

PlanRunOptions optionsFrom(const PlanSettings &settings, TerminalOperator &person);

} // namespace labgate::cli
