#include "ChangeWatch.h"

#include "DeviceOrder.h"
#include "HarmText.h"
#include "Stepper.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "lab/boot/Boot.h"

#include <algorithm>
#include <ranges>

namespace labgate::review {
namespace {

/// The change and its rollback, made once.
struct Pass {
    std::vector<DeviceChange> deviceChanges;
    Timeline timeline;
    /// What the network was after each device's turn.
    std::vector<Presence> afterTurns;
    std::vector<Difference> leftBehind;
    std::optional<Agreement> agreement;

    qint64 harm() const
    {
        qint64 weight = weighHarm(timeline.change, *agreement);
        for (const Presence &state : afterTurns)
            weight += agreement->harmIn(state);
        return weight;
    }

    /// Only then can the lab be used for another try.
    bool isUndone() const
    {
        return leftBehind.empty() &&
               std::ranges::all_of(deviceChanges, &QString::isEmpty, &DeviceChange::rollbackLeaves);
    }
};

class Watcher
{
public:
    Watcher(const WatchSetting &setting, const std::vector<DeviceChange> &deviceChanges, const RunContext &context)
        : m_setting(setting), m_context(context),
          m_stepper(setting.lab, deviceChanges, setting.plan, setting.baseline.facts, setting.settleTimeout, context)
    {
    }

    Result<Pass> bestPass(std::vector<DeviceChange> deviceChanges)
    {
        m_setting.beginPhase(Tr::tr("Applying the commands to the baseline, step by step"));
        auto best = LABGATE_GET(makePass(std::move(deviceChanges)));
        LABGATE_TRY(tryDerivedCommands(best));
        LABGATE_TRY(tryOtherOrders(best));
        return best;
    }

    QStringList limits;

private:
    Result<Pass> makePass(std::vector<DeviceChange> deviceChanges)
    {
        Pass pass{std::move(deviceChanges)};
        LABGATE_TRY(m_stepper.begin(m_setting.baseline));
        Presence before = m_stepper.now().presence;
        std::vector<Frame> &frames = pass.timeline.change;
        for (const DeviceChange &deviceChange : pass.deviceChanges) {
            LABGATE_TRY(m_stepper.walk(deviceChange, Direction::Change, frames));
            pass.afterTurns.push_back(m_stepper.now().presence);
        }
        if (!frames.empty() && !frames.back().unsettled.isEmpty())
            return Error{frames.back().unsettled};
        LABGATE_TRY(m_stepper.end());
        const auto changed = LABGATE_GET(m_setting.observeChanged());
        for (DeviceChange &deviceChange : pass.deviceChanges)
            LABGATE_TRY(confirmReached(deviceChange, changed.configs[deviceChange.node]));
        LABGATE_TRY(m_stepper.begin(changed));
        pass.agreement.emplace(std::move(before), m_stepper.now().presence);
        LABGATE_TRY(rollBack(pass));
        return pass;
    }

    static Result<> confirmReached(DeviceChange &deviceChange, const QString &reached)
    {
        const auto missing = LABGATE_GET(remainingCommands(deviceChange.role, reached, deviceChange.after));
        if (!missing.isEmpty())
            return Error{Tr::tr("A running %1 cannot be brought to its new config. FRR does not take:\n%2")
                             .arg(deviceChange.node, maskSecrets(missing.trimmed()))};
        deviceChange.after = reached;
        return {};
    }

    Result<> rollBack(Pass &pass)
    {
        std::vector<Frame> &frames = pass.timeline.rollback;
        for (DeviceChange &deviceChange : pass.deviceChanges | std::views::reverse) {
            const Result<> walked = m_stepper.walk(deviceChange, Direction::Rollback, frames);
            if (!walked && walked.error().kind == ErrorKind::Cancelled)
                return walked;
            deviceChange.rollbackLeaves = walked ? QString() : maskSecrets(walked.error().message);
        }
        LABGATE_TRY(m_stepper.end());
        LABGATE_TRY(forEachParallel(pass.deviceChanges.size(), labParallelism(), [&](size_t i) -> Result<> {
            DeviceChange &one = pass.deviceChanges[i];
            const auto restored = LABGATE_GET(readRunningConfig(**m_setting.lab.node(one.node), one.role, m_context));
            const auto left = LABGATE_GET(remainingCommands(one.role, restored, one.before));
            if (one.rollbackLeaves.isEmpty())
                one.rollbackLeaves = maskSecrets(left.trimmed());
            return {};
        }));
        const bool isRestored =
            std::ranges::all_of(pass.deviceChanges, &QString::isEmpty, &DeviceChange::rollbackLeaves);
        if (isRestored && !frames.empty() && !frames.back().unsettled.isEmpty())
            pass.deviceChanges.front().rollbackLeaves = frames.back().unsettled;
        else if (isRestored)
            pass.leftBehind = compareSnapshots(m_setting.baseline, m_stepper.now().state, Moment::AfterRollback);
        return {};
    }

    Result<> tryDerivedCommands(Pass &best)
    {
        std::vector<DeviceChange> deviceChanges = best.deviceChanges;
        bool hasOtherWay = false;
        for (const Difference &harm : findHarm(best.timeline.change, *best.agreement, Direction::Change)) {
            DeviceChange &one = *std::ranges::find(deviceChanges, harm.cause->node, &DeviceChange::node);
            if (one.sent != one.derived) {
                one.setCommands(one.derived);
                hasOtherWay = true;
            }
        }
        if (!hasOtherWay || !best.isUndone())
            return {};
        m_setting.beginPhase(Tr::tr("Trying the commands in another order"));
        auto other = LABGATE_GET(makePass(std::move(deviceChanges)));
        if (other.harm() < best.harm() || !other.isUndone())
            best = std::move(other);
        return {};
    }

    Result<> tryOtherOrders(Pass &best)
    {
        constexpr size_t fewestTries = 40;
        constexpr size_t triesForEachDevice = 4;
        const size_t count = best.deviceChanges.size();
        // A command that resets a session does so whenever it is sent.
        const bool passesBadState = std::ranges::any_of(best.timeline.change, [&](const Frame &frame) {
            return !frame.unsettled.isEmpty() ||
                   std::ranges::any_of(frame.toggled, [&](const Row &row) { return best.agreement->isBrokenBy(row); });
        });
        if (count < 2 || !passesBadState || !best.isUndone())
            return {};
        m_setting.beginPhase(Tr::tr("Trying the devices in other orders"));
        DeviceOrder first{.harm = best.harm()};
        for (size_t i = 0; i < count; ++i)
            first.devices.push_back(i);
        const size_t tries = std::max(fewestTries, triesForEachDevice * count);
        LABGATE_TRY(m_stepper.begin(m_setting.baseline));
        const auto order = findDeviceOrder(first, neighboursAmong(best.deviceChanges), tries,
                                           [&](const auto &done, size_t next) { return tryTurn(best, done, next); });
        LABGATE_TRY(order);
        LABGATE_TRY(jumpTo(best, {}));
        LABGATE_TRY(m_stepper.end());
        if (!order->isBest)
            limits << Tr::tr("Not every order of the devices was tried, so a better one may exist.");
        if (order->devices != first.devices) {
            std::vector<DeviceChange> deviceChanges;
            for (const size_t i : order->devices)
                deviceChanges.push_back(best.deviceChanges[i]);
            best = LABGATE_GET(makePass(std::move(deviceChanges)));
        }
        best.timeline.orderNote = best.harm() == 0 ? Tr::tr("Keep to this order, since another does harm on the way.")
                                  : order->isBest
                                      ? Tr::tr("No order avoids all harm. This one does the least.")
                                      : Tr::tr("Of the orders that were tried, this one does the least harm.");
        return {};
    }

    std::vector<std::set<size_t>> neighboursAmong(const std::vector<DeviceChange> &deviceChanges) const
    {
        std::vector<std::set<size_t>> neighbours(deviceChanges.size());
        for (size_t i = 0; i < deviceChanges.size(); ++i) {
            for (size_t j = 0; j < deviceChanges.size(); ++j) {
                if (i != j &&
                    !m_setting.lab.topology().linksBetween(deviceChanges[i].node, deviceChanges[j].node).empty())
                    neighbours[i].insert(j);
            }
        }
        return neighbours;
    }

    Result<qint64> tryTurn(const Pass &pass, const std::set<size_t> &done, size_t next)
    {
        LABGATE_TRY(jumpTo(pass, done));
        std::vector<Frame> frames;
        LABGATE_TRY(m_stepper.walk(pass.deviceChanges[next], Direction::Change, frames));
        m_changed.insert(next);
        return weighHarm(frames, *pass.agreement) + pass.agreement->harmIn(m_stepper.now().presence);
    }

    Result<> jumpTo(const Pass &pass, const std::set<size_t> &changed)
    {
        std::vector<std::pair<const DeviceChange *, Direction>> moves;
        for (size_t i = 0; i < pass.deviceChanges.size(); ++i) {
            if (changed.contains(i) != m_changed.contains(i))
                moves.emplace_back(&pass.deviceChanges[i],
                                   changed.contains(i) ? Direction::Change : Direction::Rollback);
        }
        m_changed = changed;
        return m_stepper.jump(moves);
    }

    const WatchSetting &m_setting;
    const RunContext &m_context;
    Stepper m_stepper;
    /// While orders are tried, the positions of the device changes that the lab has.
    std::set<size_t> m_changed;
};

} // namespace

Result<WatchedChange> watchChange(const WatchSetting &setting, std::vector<DeviceChange> &deviceChanges,
                                  const RunContext &context)
{
    std::ranges::stable_sort(deviceChanges, {},
                             [](const DeviceChange &one) { return std::pair(one.commands.isEmpty(), one.role); });
    const auto idle = std::ranges::find_if(deviceChanges, &QString::isEmpty, &DeviceChange::commands);
    Watcher watcher(setting, deviceChanges, context);
    auto pass = LABGATE_GET(watcher.bestPass({deviceChanges.begin(), idle}));
    std::ranges::move(pass.deviceChanges, deviceChanges.begin());

    WatchedChange watched{std::move(pass.timeline), std::move(pass.leftBehind), watcher.limits};
    Timeline &timeline = watched.timeline;
    for (const Direction direction : {Direction::Change, Direction::Rollback}) {
        const std::vector<Frame> &frames = timeline.frames(direction);
        if (frames.empty())
            continue;
        const std::vector<Difference> harm = findHarm(frames, *pass.agreement, direction);
        (direction == Direction::Change ? timeline.changeHeadline : timeline.rollbackHeadline) =
            headlineOf(frames, harm, *pass.agreement, direction);
        if (direction == Direction::Change)
            timeline.pause = planStages(deviceChanges, frames, harm);
        std::ranges::copy(harm, std::back_inserter(watched.differences));
    }
    for (const Frame &frame : timeline.change) {
        if (frame.step.isBulk)
            watched.limits << Tr::tr("A run of %1 routes or networks on %2 was watched as one step.")
                                  .arg(QString::number(frame.step.commands.size()), frame.step.node);
    }
    return watched;
}

std::vector<Difference> unwatchedCommands(const std::vector<DeviceChange> &deviceChanges)
{
    std::vector<Difference> differences;
    for (const DeviceChange &deviceChange : deviceChanges) {
        if (!deviceChange.commands.isEmpty())
            differences.push_back(
                differenceOf({{.key = {Area::Unobserved, deviceChange.node, unwatchedSubject},
                               .after = Fact{{{attribute::rules, deviceChange.commands.trimmed()}}}}}));
    }
    return differences;
}

} // namespace labgate::review
