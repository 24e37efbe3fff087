#include "PhaseReview.h"

#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "device/ReadOnly.h"
#include "lab/Lab.h"
#include "lab/boot/Boot.h"
#include "review/compare/TextDiff.h"
#include "review/report/Evidence.h"

#include <algorithm>
#include <atomic>

namespace labgate::review {
namespace {

/// An edited route map takes effect seconds later, and only the list of timers shows that.
Result<bool> isPolicyPending(DeviceSet &devices, const std::vector<Subject> &routers, const RunContext &context)
{
    std::atomic<bool> pending = false;
    LABGATE_TRY(forEachParallel(routers.size(), labParallelism(), [&](size_t i) -> Result<> {
        const auto device = LABGATE_GET(devices.device(routers[i].node));
        auto timers = device->read(vtyshCommand("show thread timers"), context);
        // FRR 9 renamed them.
        if (timers && !timers->accepted())
            timers = device->read(vtyshCommand("show event timers"), context);
        LABGATE_TRY(timers);
        LABGATE_TRY(timers->accepted());
        if (timers->output.contains("route_map_update_timer"))
            pending = true;
        return {};
    }));
    return pending.load();
}

} // namespace

PhaseReview::PhaseReview(Lab &lab) : m_devices(lab), m_lab(&lab), m_subjects(subjectsOf(lab.topology())) {}

PhaseReview::PhaseReview(DeviceSet &devices, const QStringList &routers) : m_devices(devices)
{
    for (const QString &router : routers)
        m_subjects.push_back({router});
}

Result<Snapshot> PhaseReview::observeLab(const RunContext &context) const
{
    LABGATE_TRY(m_lab->settle(context));
    auto state = LABGATE_GET(takeSnapshot(m_devices, m_subjects, context));
    const TrafficPlan plan = planTraffic(m_lab->topology(), m_lab->topology());
    auto traffic = LABGATE_GET(probeTraffic(*m_lab, plan, state, m_before ? m_before->facts : Facts(), context));
    state.facts.merge(traffic);
    LABGATE_TRY(tracePaths(state, *m_lab, plan, context));
    return state;
}

Result<Snapshot> PhaseReview::observeDevices(const RunContext &context) const
{
    // Longer than a session that was cleared needs to open again.
    constexpr Milliseconds stillFor{3000};
    constexpr Milliseconds limit{90'000};
    if (m_subjects.empty())
        return Error{Tr::tr("The testbed has no FRR device to compare.")};
    Result<Snapshot> last = takeSnapshot(m_devices, m_subjects, context);
    for (const auto start = Clock::now(); last;) {
        const auto pending = LABGATE_GET(isPolicyPending(m_devices, m_subjects, context));
        LABGATE_TRY(pause(stillFor, context.stop));
        auto now = LABGATE_GET(takeSnapshot(m_devices, m_subjects, context));
        const std::vector<Difference> moving = compareSnapshots(*last, now);
        if (!pending && moving.empty())
            return now;
        // A router with a full table never stands still. Its churn then shows among the differences.
        if (since(start) > limit) {
            now.unobserved << Tr::tr("Routing was still moving after %1.").arg(formatDuration(limit));
            return now;
        }
        last = std::move(now);
    }
    return last;
}

void PhaseReview::before(const RunContext &context)
{
    context.report(event::PhaseBegan{Tr::tr("Taking a snapshot before the change")});
    m_before = Snapshot();
    m_before = m_lab ? observeLab(context.silent()) : observeDevices(context.silent());
}

const PhaseReview::Phase &PhaseReview::after(const QString &name, const RunContext &context)
{
    context.report(event::PhaseBegan{Tr::tr("Taking a snapshot after the change")});
    Phase &phase = m_phases.emplace_back(Phase{name});
    const auto now = !m_before ? m_before : m_lab ? observeLab(context.silent()) : observeDevices(context.silent());
    if (!now) {
        phase.failure = Error{maskSecrets(now.error().message)};
        return phase;
    }
    phase.differences = compareSnapshots(*m_before, *now);
    phase.limits = m_before->unobserved + now->unobserved;
    phase.limits.removeDuplicates();
    for (const auto &[node, config] : now->configs.asKeyValueRange()) {
        if (const QString diff = unifiedDiff(m_before->configs.value(node), config); !diff.isEmpty())
            phase.configs[node] = diff;
    }
    return phase;
}

bool PhaseReview::isComplete() const
{
    return std::ranges::none_of(m_phases, [](const Phase &phase) { return phase.failure.has_value(); });
}

QStringList PhaseReview::describe(const Phase &phase)
{
    if (phase.failure)
        return {Tr::tr("What %1 altered could not be observed: %2").arg(phase.name, phase.failure->message)};
    QStringList lines{
        (phase.differences.empty() ? Tr::tr("%1 changed no behaviour.") : Tr::tr("What %1 altered:")).arg(phase.name)};
    for (const Difference &difference : phase.differences)
        lines << "  " + difference.summary;
    return lines + phase.limits;
}

FileSet PhaseReview::files(const QString &title) const
{
    Html body;
    JsonArray list;
    for (const Phase &phase : m_phases) {
        Html content = phase.differences.empty() ? Html::element("p", describe(phase).front())
                                                 : differencesHtml(phase.differences, nullptr);
        if (!phase.limits.isEmpty())
            content += html::list(phase.limits);
        JsonObject configs;
        for (const auto &[node, diff] : phase.configs.asKeyValueRange()) {
            content += html::details(Tr::tr("Running config of %1").arg(node), html::diff(diff), true);
            configs[node.toStdString()] = json(diff);
        }
        body += html::section(phase.name, content);
        JsonArray differences;
        for (const Difference &difference : phase.differences)
            differences.push_back(differenceToJson(difference));
        list.push_back(JsonObject{{"name", json(phase.name)},
                                  {"error", phase.failure ? json(phase.failure->message) : Json()},
                                  {"differences", differences},
                                  {"configs", configs},
                                  {"limits", json(phase.limits)}});
    }
    if (m_phases.empty())
        body = Html::element("p", Tr::tr("No change phase ran."));
    const Html verdict = isComplete() ? Html() : html::badge(Outcome::Error);
    return {{"review.html", html::page(Tr::tr("What the plan altered"), title, verdict, body)},
            {"review.json", canonicalJson(maskedResult(JsonObject{{"version", 1}, {"phases", list}}))}};
}

} // namespace labgate::review
