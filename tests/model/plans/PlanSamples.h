#pragma once

#include "plans/files/Schedule.h"

namespace labgate::test {

/// A plan of one file that exists only as text.
inline Plan planOf(const QString &text)
{
    return loadPlan("plan.yaml", {{"plan.yaml", text}});
}

inline std::vector<PlanDevice> fourDevices()
{
    return {{"edge-1", "iosxe", {"edge", "north"}},
            {"edge-2", "nxos", {"edge"}},
            {"core-1", "iosxe", {"core", "north"}},
            {"sim", "simulator", {}}};
}

/// "phase: TEST(device device) TEST(...)" for each phase, joined by " | "; or the error.
inline QString outline(const Plan &plan, const Filters &filters = {})
{
    const auto scheduled = schedule(plan, fourDevices(), filters);
    if (!scheduled)
        return scheduled.error().message;
    QStringList phases;
    for (const ScheduledScenario &scenario : scheduled->scenarios) {
        for (const ScheduledPhase &phase : scenario.phases) {
            phases << phase.phase->id + ':';
            for (const ScheduledGroup &group : phase.groups) {
                for (const ScheduledTest &test : group.tests)
                    phases.back() += ' ' + test.test->id + '(' + test.devices.join(' ') + ')';
            }
        }
    }
    return phases.join(" | ");
}

inline const QString drainPlan = R"(name: Drain
test_cases:
  # Must hold throughout.
  STATE: {title: States hold, job: state.yaml, tags: [ospf]}
  PEERS: {title: Peers hold, job: peers.yaml, tags: [bgp]}   # and these
  DRAIN:
    title: Shut the uplink
    job: shut.yaml
    tags: [disruptive]
    target: {devices: [edge-1]}
test_case_groups:
  steady:
    tests:
      - STATE  # first
      - PEERS  # second
    tags: [baseline]
  act: {tests: [DRAIN]}
scenarios:
  drain:
    phases:
      after: {test_case_groups: [steady], depends_on: [change], target: {groups: [edge]}}
      before: {test_case_groups: [steady], target: {groups: [core]}}
      change: {test_case_groups: [act], depends_on: [before]}
)";

inline QString edited(QString text, const QString &before, const QString &after)
{
    if (!text.contains(before))
        qFatal("The sample holds no '%s'", qPrintable(before));
    return text.replace(before, after);
}

} // namespace labgate::test
