#include "review/snapshot/Forwarding.h"
#include "review/steps/DeviceOrder.h"
#include "review/steps/HarmText.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace labgate;
using namespace labgate::review;

namespace {

FactKey routeTo(int number)
{
    return {Area::Route, "r1", QString("10.0.%1.0/24").arg(number)};
}

Presence routesIn(quint32 bits)
{
    Presence presence;
    for (int number = 0; number < 8; ++number) {
        if (bits & (1U << number))
            presence[routeTo(number)].values[attribute::protocol] = "ospf";
    }
    return presence;
}

Step stepOn(const QString &node, const QString &line)
{
    return {node, {{.line = line}}, line + '\n'};
}

/// A step after which another router has gained or lost a route.
Frame frameThat(Effect effect, const QString &node, const QString &line)
{
    Row row{{Area::Route, "far", "10.0.0.0/24"}};
    (effect == Effect::Gained ? row.after : row.before) = Fact();
    return {.step = stepOn(node, line), .moved = {differenceOf({row})}, .took = Milliseconds(9000)};
}

} // namespace

class HarmTest : public QObject
{
    Q_OBJECT

private slots:
    void findsExactlyWhatNeitherVersionDoes()
    {
        QRandomGenerator random(19);
        for (int round = 0; round < 300; ++round) {
            std::vector<quint32> states(size_t(random.bounded(2, 7)));
            std::ranges::generate(states, [&] { return random.bounded(256U); });
            const quint32 agreed = ~(states.front() ^ states.back());
            std::vector<Frame> frames;
            std::set<std::pair<size_t, QString>> expected;
            for (size_t i = 1; i < states.size(); ++i) {
                frames.push_back({.step = stepOn("r1", QString::number(i)),
                                  .toggled = toggledBetween(routesIn(states[i - 1]), routesIn(states[i]))});
                for (const auto &item : routesIn(agreed & (states[i] ^ states.front()) & (states[i] ^ states[i - 1])))
                    expected.emplace(i - 1, item.first.subject);
            }
            std::set<std::pair<size_t, QString>> found;
            const Agreement agreement(routesIn(states.front()), routesIn(states.back()));
            for (const Difference &harm : findHarm(frames, agreement, Direction::Change)) {
                for (const Row &row : harm.rows)
                    found.emplace(harm.cause->step, row.key.subject);
            }
            QCOMPARE(found, expected);
            QCOMPARE(weighHarm(frames, agreement), qint64(expected.size()));
        }
    }

    void anIdDoesNotDependOnWhatWasTimed()
    {
        const FactKey session{Area::Session, "r1", "10.0.0.2", "BGP"};
        Presence both = routesIn(3);
        both[session].values[attribute::state] = "up";
        const auto harmWith = [&](bool resets, const std::vector<Spell> &spells) {
            Frame frame{.step = stepOn("r1", "x"), .spells = spells};
            if (resets)
                frame.resets.push_back({session, both[session], Fact{{{attribute::state, "reset"}}}});
            return findHarm({frame}, Agreement(both, both), Direction::Change);
        };
        const auto missing = [](int number, int length) {
            return Spell{Spell::Kind::RouteMissing, "r1", routeTo(number).subject, Milliseconds(length)};
        };
        QCOMPARE(harmWith(true, {missing(0, 30)}).at(0).id, harmWith(true, {}).at(0).id);
        QCOMPARE(harmWith(false, {missing(0, 5000)}).at(0).id, harmWith(false, {missing(1, 7000)}).at(0).id);
        QVERIFY(harmWith(false, {missing(0, 5000)}).at(0).summary.contains("no route to 10.0.0.0/24 on r1, for 5.0 s"));
        QVERIFY(harmWith(false, {missing(0, 30), missing(5, 9000)}).empty());
    }

    void findsALoopThatALessSpecificRouteCloses()
    {
        Snapshot snapshot;
        snapshot.facts[{Area::Route, "b", "10.1.0.0/24"}].hops = {{"b", "c"}, {"b", "a"}};
        snapshot.facts[{Area::Route, "c", "10.1.0.0/24"}].hops = {{"c", {}}};
        QVERIFY(findLoops(snapshot).empty());
        snapshot.facts[{Area::Route, "a", "0.0.0.0/0"}].hops = {{"a", "b"}};
        const auto loops = findLoops(snapshot);
        QCOMPARE(loops.size(), 1U);
        QCOMPARE(loops.begin()->first.subject, "10.1.0.0/24");
        QCOMPARE(loops.begin()->second.values[attribute::path], "a > b > a");
    }

    void findsTheOrderOfLeastHarm()
    {
        QRandomGenerator random(23);
        for (int round = 0; round < 200; ++round) {
            std::vector<size_t> order(size_t(random.bounded(2, 6)));
            std::iota(order.begin(), order.end(), 0);
            std::map<std::pair<std::set<size_t>, size_t>, qint64> table;
            const HarmOfTurn harmOf = [&](const std::set<size_t> &done, size_t device) -> Result<qint64> {
                return table.try_emplace({done, device}, std::max(0, random.bounded(-2, 4))).first->second;
            };
            const auto total = [&](const std::vector<size_t> &devices) {
                qint64 sum = 0;
                for (auto next = devices.begin(); next != devices.end(); ++next)
                    sum += *harmOf({devices.begin(), next}, *next);
                return sum;
            };
            const auto found =
                findDeviceOrder({order, total(order)}, std::vector<std::set<size_t>>(order.size()), 80, harmOf);
            qint64 least = total(order);
            while (std::ranges::next_permutation(order).found)
                least = std::min(least, total(order));
            QVERIFY(found->isBest && std::ranges::is_permutation(found->devices, order));
            QCOMPARE(total(found->devices), least);
        }
    }

    void followsALongChainWithinItsTries()
    {
        constexpr size_t count = 40;
        DeviceOrder forward{.harm = 1000};
        std::vector<std::set<size_t>> neighbours;
        for (size_t i = 0; i < count; ++i) {
            forward.devices.push_back(i);
            neighbours.push_back({i - 1, i + 1});
        }
        const HarmOfTurn onlyBackward = [](const std::set<size_t> &done, size_t device) -> Result<qint64> {
            return device == count - 1 - done.size() ? 0 : 1;
        };
        QCOMPARE(findDeviceOrder(forward, neighbours, 2 * count, onlyBackward)->harm, 0);
        const auto cutShort = findDeviceOrder(forward, neighbours, 10, onlyBackward);
        QVERIFY(!cutShort->isBest && cutShort->devices == forward.devices);
    }

    void waitsBetweenMakingAndBreaking()
    {
        std::vector<DeviceChange> deviceChanges{{"r1"}, {"r2"}};
        const std::vector<Frame> frames{frameThat(Effect::Gained, "r1", "one"), frameThat(Effect::Gained, "r1", "two"),
                                        frameThat(Effect::Lost, "r1", "three"), frameThat(Effect::Lost, "r1", "four"),
                                        frameThat(Effect::Lost, "r2", "five")};
        QCOMPARE(planStages(deviceChanges, frames, {}).count(), 15);
        QCOMPARE(deviceChanges[0].stages, (QStringList{"one\ntwo\n", "three\nfour\n", {}}));
        QCOMPARE(deviceChanges[1].stages, QStringList{"five\n"});

        // An outage is not drawn out.
        planStages(deviceChanges, frames, {{.cause = Cause{.step = 3, .lastStep = 4}}});
        QCOMPARE(deviceChanges[0].stages, (QStringList{"one\ntwo\n", "three\nfour\n"}));
    }
};

QTEST_GUILESS_MAIN(HarmTest)
#include "tst_review_harm.moc"
