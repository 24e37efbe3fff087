#include "Stepper.h"

#include "config/prediction/Prediction.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "lab/probes/ForwardingWatch.h"
#include "topology/configs/FrrConfigScan.h"

#include <algorithm>
#include <ranges>

namespace labgate::review {
namespace {

auto factsOf(const Facts &facts, Area area)
{
    return std::ranges::subrange(facts.lower_bound({area}), facts.lower_bound({Area(int(area) + 1)}));
}

bool forwardsAlike(const Snapshot &one, const Snapshot &other)
{
    return std::ranges::all_of(std::array{Area::Route, Area::Interface}, [&](Area area) {
        return std::ranges::equal(factsOf(one.facts, area), factsOf(other.facts, area), [](auto &left, auto &right) {
            return left.first == right.first && left.second.values == right.second.values;
        });
    });
}

std::vector<ForwardingWatch::Stream> streamsIn(const Snapshot &state)
{
    std::vector<ForwardingWatch::Stream> streams;
    for (const auto &[key, fact] : factsOf(state.facts, Area::Reachability)) {
        QStringList targets;
        for (const auto &[service, addresses] : fact.probes.asKeyValueRange()) {
            if (fact.values[service] == u"yes" && !targets.contains(addresses.second))
                targets << addresses.second;
        }
        for (const QString &target : targets)
            streams.push_back({key.node, key.subject, *IpAddress::parse(target)});
    }
    return streams;
}

} // namespace

Stepper::Stepper(Lab &lab, const std::vector<DeviceChange> &deviceChanges, const TrafficPlan &plan,
                 const Facts &baseline, std::optional<Milliseconds> settleTimeout, const RunContext &context)
    : m_lab(lab), m_plan(plan), m_baseline(baseline), m_timeout(settleTimeout), m_context(context),
      m_subjects(labSubjectsOf(lab.topology())), m_ties(lab, settleTimeout)
{
    // A snapshot needs a config only to know which daemons to ask.
    for (Subject &subject : m_subjects) {
        const auto changed = std::ranges::find(deviceChanges, subject.node, &DeviceChange::node);
        if (changed != deviceChanges.end())
            subject.knownConfig = changed->before + '\n' + changed->after;
        m_hasIsis |= subject.knownConfig->contains("router isis");
    }
}

Result<> Stepper::begin(const Snapshot &state)
{
    // A real router needs its daemons before the change too, and each look asks all that either version has.
    for (const Subject &subject : m_subjects) {
        if (subject.role == Role::Router)
            LABGATE_TRY((*m_lab.node(subject.node))->addDaemons(daemonsNeededBy(*subject.knownConfig), m_context.stop));
    }
    LABGATE_TRY(m_ties.hold(m_context));
    m_now = LABGATE_GET(withSessions(state));
    return {};
}

Result<> Stepper::walk(const DeviceChange &deviceChange, Direction direction, std::vector<Frame> &frames)
{
    const auto steps = LABGATE_GET(stepsOf(deviceChange, direction));
    std::optional<ConfigTree> config;
    if (deviceChange.role == Role::Router)
        config = *parseRunningConfig(direction == Direction::Change ? deviceChange.before : deviceChange.after,
                                     ConfigSyntax::Frr);
    for (const Step &step : steps) {
        auto frame = take(step, config);
        if (!frame)
            return frame.error().withContext(step.node);
        frames.push_back(*std::move(frame));
        if (config)
            config = predictedConfig(*std::move(config), step.script);
    }
    return {};
}

Result<> Stepper::jump(const std::vector<std::pair<const DeviceChange *, Direction>> &moves)
{
    if (moves.empty())
        return {};
    LABGATE_TRY(m_ties.letGo(m_context));
    for (const auto &[deviceChange, direction] : moves) {
        const QString &lines = direction == Direction::Change ? deviceChange->commands : deviceChange->rollback;
        LABGATE_TRY(sendConfig(m_lab, deviceChange->node, lines, m_context));
    }
    LABGATE_TRY(m_ties.hold(m_context));
    LABGATE_TRY(settle(Settling::Quiet));
    m_now = LABGATE_GET(look(Probing::Always));
    m_hasJustMoved = true;
    return {};
}

/// OSPF and IS-IS hold back news that comes soon after other news, which a slow operator would not meet.
Result<> Stepper::letTimersRest()
{
    if (!std::exchange(m_hasJustMoved, false))
        return {};
    return m_lab.clock().skip(std::chrono::seconds(m_hasIsis ? 35 : 6), m_context.stop);
}

/// A BGP session that is down may only be waiting for an old connection to time out, which a slow operator would see.
Result<std::optional<QString>> Stepper::settle(Settling settling)
{
    auto unsettled = m_lab.trySettle(m_context, m_timeout, settling);
    if (!unsettled || *unsettled || settling == Settling::Stays || m_bgpSessions.empty())
        return unsettled;
    const auto sessions = LABGATE_GET(m_lab.upSessions(m_context));
    std::set<FactKey> down = m_bgpSessions;
    for (const UpSession &one : sessions)
        down.erase(keyOf(one.session));
    return down.empty() ? unsettled : m_lab.trySettle(m_context, m_timeout, Settling::Stays);
}

Result<Frame> Stepper::take(const Step &step, std::optional<ConfigTree> config)
{
    LABGATE_TRY(letTimersRest());
    LABGATE_TRY(step.touchesTieBreak() ? m_ties.letGo(m_context) : Result<>());
    const auto watch = LABGATE_GET(ForwardingWatch::start(m_lab, streamsIn(m_now.state)));
    const Clock::time_point start = m_lab.clock().now();
    LABGATE_TRY(sendConfig(m_lab, step.node, step.script, m_context, std::move(config)));
    LABGATE_TRY(step.touchesTieBreak() ? m_ties.hold(m_context) : Result<>());
    const auto unsettled = LABGATE_GET(settle(step.touchesTimers() ? Settling::Stays : Settling::Quiet));
    // Probes steer packets with routes of their own, which the watch must not see.
    auto record = LABGATE_GET(watch->finish());
    m_hasJustMoved = record.movedFor.has_value();
    if (unsettled)
        return Frame{.step = step, .unsettled = *unsettled};

    auto next = LABGATE_GET(look(step.mayFilterTraffic() ? Probing::Always : Probing::IfNeeded));
    Frame frame{.step = step,
                .moved = compareSnapshots(m_now.state, next.state),
                .toggled = toggledBetween(m_now.presence, next.presence),
                .spells = std::move(record.spells),
                .took = record.movedFor.value_or(Milliseconds(0))};
    for (const auto &[key, since] : next.upSince) {
        const auto earlier = m_now.upSince.find(key);
        if (earlier != m_now.upSince.end() && earlier->second == since)
            continue;
        frame.took = std::max(frame.took, std::chrono::ceil<Milliseconds>(since - start));
        if (earlier != m_now.upSince.end())
            frame.resets.push_back(
                {key, m_now.presence[key], Fact{{{attribute::state, "reset"}}, next.presence[key].peer}});
    }
    m_now = std::move(next);
    return frame;
}

Result<Stepper::Look> Stepper::look(Probing probing)
{
    auto state = LABGATE_GET(takeLabSnapshot(m_lab, m_subjects, m_context));
    const auto earlier = factsOf(m_now.state.facts, Area::Reachability);
    Result<Facts> traffic = Facts(earlier.begin(), earlier.end());
    if (probing == Probing::Always || !forwardsAlike(m_now.state, state)) {
        for (const auto &[key, fact] : factsOf(m_baseline, Area::Reachability)) {
            for (const QString &service : fact.values.keys("yes"))
                (*traffic)[key].values[service] = "yes";
        }
        LABGATE_TRY(traffic = probeTraffic(m_lab, m_plan, state, *traffic, m_context));
    }
    state.facts.merge(*traffic);
    LABGATE_TRY(tracePaths(state, m_lab, m_plan, m_context));
    return withSessions(std::move(state));
}

Result<Stepper::Look> Stepper::withSessions(Snapshot state)
{
    const auto sessions = LABGATE_GET(m_lab.upSessions(m_context));
    Look look{.presence = presenceOf(state, sessions)};
    look.state = std::move(state);
    for (const auto &[session, since] : sessions) {
        Clock::time_point &latest = look.upSince[keyOf(session)];
        latest = std::max(latest, since);
        if (session.protocol == u"bgp")
            m_bgpSessions.insert(keyOf(session));
    }
    return look;
}

} // namespace labgate::review
