#include "PhaseReview.h"

#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "device/ReadOnly.h"
#include "lab/Lab.h"
#include "lab/boot/Boot.h"
#include "review/compare/TextDiff.h"
#include "review/report/Evidence.h"
#include "review/snapshot/Parts.h"
#include "state/readers/Reader.h"

#include <algorithm>
#include <atomic>

namespace labgate::review {
namespace {

/// Longer than a session that was cleared needs to open again.
constexpr Milliseconds shortestStillness{3000};

void compare(const Snapshot &before, const Snapshot &after, PhaseReview::Phase &phase)
{
    phase.differences = compareSnapshots(before, after);
    phase.limits = distinct(before.unobserved + after.unobserved);
    for (const auto &[node, version] : after.versions.asKeyValueRange()) {
        if (const QString former = before.versions.value(node, version); former != version)
            phase.limits.prepend(Tr::tr("%1 ran version %2, and now runs %3.").arg(node, former, version));
    }
    for (const auto &[node, config] : after.configs.asKeyValueRange()) {
        if (const QString diff = unifiedDiff(before.configs.value(node, config), config); !diff.isEmpty())
            phase.configs[node] = diff;
    }
}

RouterReading readParts(Device &device, const RunContext &context)
{
    if (!device.vendorPlatform().isEmpty())
        return readVendorRouter(device, context);
    const Result<QString> config = readRunningConfig(device, Role::Router, context);
    // Without a config, any of the usual protocols may run.
    const Subject subject{device.name(), Role::Router, config ? *config : QString("router ospf\nrouter isis any\n")};
    RouterReading reading = readRouter(device, subject, std::nullopt, context);
    if (config)
        reading.seen.configs[device.name()] = *config;
    return reading;
}

/// Leaves out what was not saved on one side. Fails on any other failure, and if nothing of the routing is left.
Result<> keepSharedParts(const QString &node, RouterReading &first, RouterReading &second)
{
    std::map<Part, Error> failures = first.failures;
    failures.insert(second.failures.begin(), second.failures.end());
    QStringList unsaved;
    for (const RouterReading *side : {&first, &second}) {
        for (const auto &[part, error] : side->failures) {
            if (error.kind != ErrorKind::Invalid)
                return error;
        }
    }
    if (failures.contains(Part::Ipv4Routes) && failures.contains(Part::BgpSessions) &&
        failures.contains(Part::Interfaces))
        return failures[Part::Ipv4Routes];
    for (const auto &entry : failures)
        unsaved << partLabel(entry.first);
    for (RouterReading *side : {&first, &second})
        std::erase_if(side->seen.facts, [&](const auto &entry) { return failures.contains(partOf(entry.first)); });
    if (!unsaved.isEmpty())
        second.seen.unobserved
            << Tr::tr("Not saved on both sides, and so not compared on %1: %2.").arg(node, unsaved.join(", "));
    return {};
}

/// An edited route map takes effect seconds later, and only the list of timers shows that.
Result<bool> isPolicyPending(DeviceSet &devices, const std::vector<Subject> &routers, const RunContext &context)
{
    std::atomic<bool> pending = false;
    LABGATE_TRY(forEachParallel(routers.size(), labParallelism(), [&](size_t i) -> Result<> {
        const auto device = LABGATE_GET(devices.device(routers[i].node));
        if (!device->vendorPlatform().isEmpty())
            return {};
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

Result<Snapshot> PhaseReview::observeDevices(const RunContext &context, Milliseconds stillFor) const
{
    constexpr Milliseconds limit{90'000};
    if (m_subjects.empty())
        return Error{Tr::tr("The testbed has no router whose platform has a reader.")};
    Result<Snapshot> last = takeSnapshot(m_devices, m_subjects, context);
    for (const auto start = Clock::now(); last;) {
        const auto pending = LABGATE_GET(isPolicyPending(m_devices, m_subjects, context));
        LABGATE_TRY(pause(stillFor, context.stop));
        auto now = LABGATE_GET(takeSnapshot(m_devices, m_subjects, context));
        const std::vector<Difference> moving = compareSnapshots(*last, now);
        if (!pending && moving.empty())
            return now;
        // A router with a full table never stands still. Its churn then shows among the differences.
        if (labgate::since(start) > limit) {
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
    m_before = m_lab ? observeLab(context.silent()) : observeDevices(context.silent(), shortestStillness);
}

const PhaseReview::Phase &PhaseReview::after(const QString &name, const RunContext &context)
{
    context.report(event::PhaseBegan{Tr::tr("Taking a snapshot after the change")});
    Phase &phase = m_phases.emplace_back(Phase{name});
    const auto now = !m_before ? m_before
                     : m_lab   ? observeLab(context.silent())
                               : observeDevices(context.silent(), longestSilence());
    if (!now) {
        phase.failure = Error{maskSecrets(now.error().message)};
        return phase;
    }
    compare(*m_before, *now, phase);
    return phase;
}

const PhaseReview::Phase &PhaseReview::since(const QString &name, DeviceSet &earlier, const RunContext &context)
{
    Phase &phase = m_phases.emplace_back(Phase{name});
    std::vector<Snapshot> old(m_subjects.size());
    std::vector<Snapshot> now(m_subjects.size());
    constexpr size_t atOnce = 32;
    const Result<> read = forEachParallel(m_subjects.size(), atOnce, [&](size_t i) -> Result<> {
        const QString &node = m_subjects[i].node;
        RouterReading first = readParts(*LABGATE_GET(earlier.device(node)), context.silent());
        RouterReading second = readParts(*LABGATE_GET(m_devices.device(node)), context.silent());
        if (const Result<> shared = keepSharedParts(node, first, second); !shared)
            return shared.error().withContext(node);
        old[i] = std::move(first.seen);
        now[i] = std::move(second.seen);
        return {};
    });
    if (read)
        compare(joined(std::move(old)), joined(std::move(now)), phase);
    else
        phase.failure = Error{maskSecrets(read.error().message)};
    return phase;
}

Milliseconds PhaseReview::longestSilence() const
{
    // These platforms hold back an update to an external peer for up to 30 s.
    const auto holdsUpdatesBack = [this](const auto &entry) {
        const auto device = entry.first.qualifier == u"BGP" ? m_devices.device(entry.first.node) : Error();
        return device && (*device)->vendorPlatform().startsWith(u"ios");
    };
    return std::ranges::any_of(m_before->facts, holdsUpdatesBack) ? Milliseconds(33'000) : shortestStillness;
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

bool canObserve(const QString &os)
{
    return os != u"linux" && state::hasReader(os);
}

void readAllParts(Device &device, const RunContext &context)
{
    readParts(device, context);
}

} // namespace labgate::review
