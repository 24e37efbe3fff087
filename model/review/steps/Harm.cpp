
#include "HarmText.h"
#include "core/Tr.h"

#include <algorithm>
#include <set>

namespace labgate::review {
namespace {

/// Routing that merely converges is over much sooner, even on a busy machine. What lasts longer waits for a timer.
constexpr Milliseconds longestConvergence{2000};

Fact traffic(const QString &to, const QString &service, const QString &arrives)
{
    return {.values = {{service, arrives}}, .peer = to};
}

/// Nothing if it is part of getting from one version to the other.
std::optional<Row> rowOf(const Spell &spell, const Agreement &agreement)
{
    Row row{.key = {Area::Route, spell.node, spell.subject},
            .lasting = Tr::tr("for %1").arg(formatDuration(spell.length)),
            .isTimed = true};
    if (spell.kind == Spell::Kind::TrafficLost) {
        row.key.area = Area::Reachability;
        row.before = traffic(spell.subject, "packets", "yes");
        row.after = traffic(spell.subject, "packets", "no");
        return agreement.bothCarry(spell.node, spell.subject) ? std::optional(row) : std::nullopt;
    }
    const bool isMissing = spell.kind == Spell::Kind::RouteMissing;
    (isMissing ? row.before : row.after) = Fact();
    const FactKey discard{Area::Route, spell.node, spell.subject, discardQualifier};
    const bool isHarm =
        isMissing ? agreement.bothHave(row.key) : agreement.neitherHas(row.key) && agreement.neitherHas(discard);
    return isHarm ? std::optional(row) : std::nullopt;
}

/// The services between two ends become one row, as in other differences.
void joinServices(std::vector<Row> &rows)
{
    std::map<std::tuple<FactKey, bool, QString>, Row> pairs;
    std::erase_if(rows, [&](const Row &row) {
        if (row.key.area != Area::Reachability || row.isTimed)
            return false;
        const FactKey key{Area::Reachability, row.key.node, row.key.subject};
        const Fact side{.peer = row.fact().peer, .hops = row.fact().hops};
        Row &pair = pairs.try_emplace({key, bool(row.before), row.lasting}, Row{key, side, side, false, row.lasting})
                        .first->second;
        const QString service = row.fact().values.firstKey();
        pair.before->values[service] = row.before ? QString("yes") : QString("no");
        pair.after->values[service] = row.before ? QString("no") : QString("yes");
        return true;
    });
    for (auto &[key, row] : pairs)
        rows.push_back(std::move(row));
}

/// What one router sends and the next takes is one event, and so is all that a lost session takes with it.
void markEchoes(std::vector<Row> &rows)
{
    std::set<std::tuple<QString, QString, QString, Effect>> causes;
    for (const Row &row : rows) {
        if (row.key.area == Area::Advertisement)
            causes.insert({row.key.node, row.fact().peer, row.key.subject, row.effect()});
        else if (row.key.area == Area::Session && row.effect() != Effect::Changed)
            causes.insert({row.key.node, row.fact().peer, {}, row.effect()});
    }
    for (Row &row : rows) {
        const bool isBgp = row.key.area == Area::BgpPath || row.key.area == Area::Advertisement;
        row.follows = (isBgp && !row.after && causes.contains({row.key.node, row.fact().peer, {}, row.effect()})) ||
                      (row.key.area == Area::BgpPath &&
                       causes.contains({row.fact().peer, row.key.node, row.key.subject, row.effect()}));
    }
}

class HarmFinder
{
public:
    HarmFinder(const std::vector<Frame> &frames, const Agreement &agreement)
        : m_frames(frames), m_agreement(agreement), m_rows(frames.size()), m_lastSteps(frames.size())
    {
        for (size_t step = 0; step < frames.size(); ++step) {
            m_lastSteps[step] = step;
            addPassingStates(step);
            addWhatHappensWithin(step);
        }
    }

    std::vector<Difference> differences(Direction direction)
    {
        std::vector<Difference> found;
        for (size_t step = 0; step < m_frames.size(); ++step) {
            std::vector<Row> &rows = m_rows[step];
            if (rows.empty())
                continue;
            joinServices(rows);
            markEchoes(rows);
            std::ranges::stable_sort(rows, {},
                                     [](const Row &row) { return std::tie(row.follows, row.isTimed, row.key); });
            const Step &typed = m_frames[step].step;
            const Cause cause{typed.node, typed.title(), step, m_lastSteps[step], describeHarm(rows)};
            found.push_back(passingDifference(std::move(rows), momentOf(direction), cause));
        }
        return found;
    }

private:
    /// What never ends is not passing. It shows when the state at the end is compared.
    void addPassingStates(size_t step)
    {
        for (const Row &row : m_frames[step].toggled) {
            if (auto begun = m_open.extract(row.key)) {
                auto &[first, harm] = begun.mapped();
                harm.lasting = Tr::tr("from step %1 until step %2").arg(first + 1).arg(step + 1);
                m_rows[first].push_back(std::move(harm));
                m_lastSteps[first] = step;
            } else if (m_agreement.isBrokenBy(row)) {
                m_open[row.key] = {step, row};
            }
        }
    }

    void addWhatHappensWithin(size_t step)
    {
        const Frame &frame = m_frames[step];
        std::vector<Row> &rows = m_rows[step];
        if (!frame.unsettled.isEmpty()) {
            rows.push_back({.key = {Area::Session, frame.step.node, unsettledSubject},
                            .after = Fact{.values = {{attribute::state, "moving"}}, .remark = frame.unsettled}});
        }
        std::ranges::copy_if(frame.resets, std::back_inserter(rows),
                             [this](const Row &row) { return m_agreement.bothHave(row.key); });
        const bool hasResets = !rows.empty();
        for (const Spell &spell : frame.spells) {
            const auto row = hasResets || spell.length >= longestConvergence ? rowOf(spell, m_agreement) : std::nullopt;
            if (row)
                rows.push_back(*row);
        }
    }

    const std::vector<Frame> &m_frames;
    const Agreement &m_agreement;
    /// By the step that causes them.
    std::vector<std::vector<Row>> m_rows;
    std::vector<size_t> m_lastSteps;
    std::map<FactKey, std::pair<size_t, Row>> m_open;
};

} // namespace

std::vector<Difference> findHarm(const std::vector<Frame> &frames, const Agreement &agreement, Direction direction)
{
    return HarmFinder(frames, agreement).differences(direction);
}

qint64 weighHarm(const std::vector<Frame> &frames, const Agreement &agreement)
{
    qint64 weight = 0;
    for (const Frame &frame : frames) {
        weight += std::ranges::count_if(frame.toggled, [&](const Row &row) { return agreement.isBrokenBy(row); });
        weight += std::ranges::count_if(frame.resets, [&](const Row &row) { return agreement.bothHave(row.key); });
        weight += frame.unsettled.isEmpty() ? 0 : 1;
    }
    return weight;
}

} // namespace labgate::review
