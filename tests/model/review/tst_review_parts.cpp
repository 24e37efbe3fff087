#include "core/yaml/YamlNode.h"
#include "review/compare/TextDiff.h"
#include "review/compare/Versions.h"
#include "review/signoff/Marks.h"
#include "support/TestFiles.h"
#include "topology/Topology.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace labgate;
using namespace labgate::review;
using namespace labgate::test;

namespace {

struct PathTo {
    QString node;
    QString from;
    QString asPath;
    bool isBest = true;
    Values more;
};

/// BGP paths to one prefix, and the routes that the best ones give.
Snapshot snapshotOf(const std::vector<PathTo> &paths, const QString &prefix = "10.9.0.0/24", Snapshot snapshot = {})
{
    for (const PathTo &path : paths) {
        Fact fact{.values = {{attribute::asPath, path.asPath},
                             {attribute::source, "external"},
                             {attribute::localPreference, "100"},
                             {attribute::selected, path.isBest ? QString("yes") : QString("no")}},
                  .peer = path.from,
                  .isBest = path.isBest};
        fact.values.insert(path.more);
        snapshot.facts[{Area::BgpPath, path.node, prefix, path.from}] = fact;
        snapshot.speakers[path.node].asNumber = path.node.mid(1);
        if (path.isBest) {
            snapshot.facts[{Area::Route, path.node, prefix}] = {
                .values = {{attribute::protocol, "bgp"}, {attribute::via, path.from}, {attribute::nextHop, path.from}},
                .hops = {{path.node, path.from}}};
        }
    }
    return snapshot;
}

/// r3 hears of a prefix through r1 and r2, tells both, and tells r4.
std::vector<PathTo> diamond(int chosen, const Values &throughR2 = {}, const Values &onR4 = {})
{
    const QString path = QString("3 %1 9").arg(chosen);
    return {{"r3", "r1", "1 9", chosen == 1},
            {"r3", "r2", "2 9", chosen == 2, throughR2},
            {"r4", "r3", path, true, onR4},
            {QString("r%1").arg(3 - chosen), "r3", path, false}};
}

QStringList summaries(const Snapshot &before, const Snapshot &after)
{
    QStringList all;
    for (const Difference &difference : compareSnapshots(before, after))
        all << difference.summary;
    return all;
}

qsizetype commonLength(const QStringList &one, const QStringList &other)
{
    std::vector<qsizetype> row(size_t(other.size()) + 1);
    for (const QString &line : one) {
        const std::vector<qsizetype> above = row;
        for (size_t i = 1; i < row.size(); ++i)
            row[i] = line == other[qsizetype(i) - 1] ? above[i - 1] + 1 : std::max(above[i], row[i - 1]);
    }
    return row.back();
}

} // namespace

class PartsTest : public QObject
{
    Q_OBJECT

private slots:
    void tieBrokenTheOtherWayIsNoDifference()
    {
        QCOMPARE(summaries(snapshotOf(diamond(1)), snapshotOf(diamond(2))), QStringList());
        const Values tagged{{attribute::communities, "2:2"}};
        QCOMPARE(summaries(snapshotOf(diamond(1, tagged)), snapshotOf(diamond(2, tagged, tagged))), QStringList());
    }

    void tieHidesNothingElse()
    {
        const Snapshot before = snapshotOf(diamond(1));
        QCOMPARE(summaries(before, snapshotOf(diamond(2, {}, {{attribute::communities, "no-export"}}))).size(), 1);
        VERIFY_CONTAINS(summaries(before, snapshotOf(diamond(2, {{attribute::localPreference, "200"}}))).join('\n'),
                        "10.9.0.0/24 on r3 moved from r1 to r2");
        Snapshot byMed = snapshotOf(diamond(2));
        byMed.speakers["r3"].selectionRules = "bgp always-compare-med\n";
        VERIFY_CONTAINS(summaries(before, byMed).join('\n'), "moved from r1 to r2");
    }

    void oneCauseIsOneDifference()
    {
        Snapshot before;
        Snapshot after;
        for (int i = 0; i < 41; ++i) {
            const QString prefix = QString("10.9.%1.0/24").arg(i);
            before = snapshotOf(diamond(1), prefix, before);
            after = snapshotOf(diamond(2, {{attribute::localPreference, "200"}}), prefix, after);
        }
        QCOMPARE(summaries(before, after), QStringList({"41 prefixes on r3 moved from r1 to r2",
                                                        "41 prefixes on r3 from r2: local preference 100 → 200"}));

        // A mark is for the rows that were seen, and not for one more.
        const QString id = compareSnapshots(before, after).front().id;
        QCOMPARE(compareSnapshots(before, after).front().id, id);
        before = snapshotOf(diamond(1), "0.0.0.0/0", before);
        after = snapshotOf(diamond(2, {{attribute::localPreference, "200"}}), "0.0.0.0/0", after);
        QVERIFY(compareSnapshots(before, after).front().id != id);
    }

    void groupingLosesNoRow()
    {
        QRandomGenerator random(7);
        const auto randomSnapshot = [&] {
            Snapshot snapshot;
            for (int i = 0; i < 60; ++i) {
                const auto node = [&] { return QString("r%1").arg(random.bounded(4)); };
                const Area area =
                    std::array{Area::Session, Area::Route, Area::BgpPath, Area::Advertisement}[random.bounded(4)];
                const QString peer = node();
                const QString key =
                    QStringList{attribute::state, attribute::nextHop, attribute::asPath}[random.bounded(3)];
                snapshot.facts[{area, node(), QString::number(random.bounded(3)),
                                area == Area::Route ? QString() : peer}] = {
                    .values = {{key, random.bounded(2) == 0 ? QString("up") : node()}},
                    .peer = peer,
                    .isBest = area == Area::BgpPath};
            }
            return snapshot;
        };
        for (int round = 0; round < 200; ++round) {
            const Snapshot before = randomSnapshot();
            const Snapshot after = randomSnapshot();
            size_t expected = 0;
            for (const auto &[key, fact] : before.facts)
                expected += !after.find(key) || after.find(key)->values != fact.values ? 1 : 0;
            for (const auto &[key, fact] : after.facts)
                expected += before.find(key) ? 0 : 1;
            size_t rows = 0;
            for (const Difference &difference : compareSnapshots(before, after))
                rows += difference.rows.size();
            QCOMPARE(rows, expected);
            QVERIFY(compareSnapshots(after, after).empty());
        }
    }

    void aDiffHidesASecretThatOnlyItsBlockGivesAway()
    {
        const QString text = "snmp:\n  community: %1\npassword: |\n  %1\nroute-map AUTH-KEY deny %2\n";
        QCOMPARE(unifiedDiff(text.arg(u"first", u"10"), text.arg(u"second", u"20")).count("********"), 4);
        VERIFY_CONTAINS(unifiedDiff(text.arg(u"first", u"10"), text.arg(u"first", u"20")),
                        "   ********\n-route-map AUTH-KEY deny 10\n+route-map AUTH-KEY deny 20\n");
    }

    void lineDiffIsShortestAndKeepsBothTexts()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 2000; ++round) {
            std::array<QStringList, 2> texts;
            for (QStringList &lines : texts) {
                for (int count = random.bounded(12); count > 0; --count)
                    lines << QString::number(random.bounded(4));
            }
            std::array<QStringList, 2> rebuilt;
            qsizetype kept = 0;
            for (const DiffLine &line : diffLines(texts[0].join('\n'), texts[1].join("\r\n"))) {
                if (line.sign != '+')
                    rebuilt[0] << line.text;
                if (line.sign != '-')
                    rebuilt[1] << line.text;
                kept += line.sign == ' ' ? 1 : 0;
            }
            QVERIFY(rebuilt == texts);
            QCOMPARE(kept, commonLength(texts[0], texts[1]));
        }
    }

    void lineDiffKeepsBothTextsWhenTheyHaveLittleInCommon()
    {
        QRandomGenerator random(12);
        for (const auto &sizes : {std::array{9000, 12'000}, std::array{12'000, 9000}}) {
            std::array<QStringList, 2> texts;
            std::array<QStringList, 2> rebuilt;
            for (size_t side = 0; side < texts.size(); ++side) {
                while (texts[side].size() < sizes[side])
                    texts[side] << QString::number(random.bounded(3000));
            }
            for (const DiffLine &line : diffLines(texts[0].join('\n'), texts[1].join('\n'))) {
                if (line.sign != '+')
                    rebuilt[0] << line.text;
                if (line.sign != '-')
                    rebuilt[1] << line.text;
            }
            QVERIFY(rebuilt == texts);
        }
    }

    void changedSecretShowsAsAChangedLine()
    {
        QCOMPARE(unifiedDiff(" neighbor x password one-secret\n", " neighbor x password other-secret\n"),
                 QString("- neighbor x password ********\n+ neighbor x password ********\n"));
    }

    void marksSurviveEditsAndKeepComments()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("topology.review.yaml");
        putFile(path, "# Ticket 12\n");
        const QStringList ids{"000123456789", "12e345678901", "abcdefabcdef"};
        const QStringList notes{{}, "plain", "a: b # c", "two\nlines", "'\"<b>&", "yes", "äß→"};
        QHash<QString, Mark> expected;
        QRandomGenerator random(3);
        for (int round = 0; round < 150; ++round) {
            const Difference difference{.id = ids[random.bounded(ids.size())], .summary = "pc → server: [x]"};
            const Mark mark{Intent(random.bounded(3)), notes[random.bounded(notes.size())]};
            expected[difference.id] = mark;
            YamlEdits edits = sourceEdits(path, {folder.filePath("new"), CandidateMode::Replace});
            edits.push_back(markEdit(difference, mark));
            VERIFY_OK(editMarks(path, edits));
            const auto marks = loadMarks(path);
            VERIFY_OK(marks);
            QCOMPARE(marks->source.candidateFolder, folder.filePath("new"));
            for (const QString &id : ids) {
                QCOMPARE(marks->marks[id].intent, expected[id].intent);
                QCOMPARE(marks->marks[id].note, expected[id].note);
            }
        }
        QVERIFY(contentOf(path).startsWith("# Ticket 12\nversion: 1\n"));
    }

    void marksOfAnEarlierChangeGoWithItsBaseline()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("m.yaml");
        Review review;
        const auto markOnly = [&](const QString &id) {
            review.differences = {{.id = id}};
            YamlEdits edits = baselineEdits(review, *loadMarks(path));
            edits.push_back(markEdit(review.differences.front(), {Intent::Intended}));
            QStringList ids = editMarks(path, edits) ? loadMarks(path)->marks.keys() : QStringList();
            ids.sort();
            return ids.join(' ');
        };
        QCOMPARE(markOnly("a"), QString("a"));
        QCOMPARE(markOnly("b"), QString("a b"));
        review.proposal.baseline.topology.nodes.push_back({.config = ConfigText{"shipped"}});
        QCOMPARE(markOnly("c"), QString("c"));
    }

    void aMarkExcusesNothingOnAnotherBaselineOrWithoutItsSweep()
    {
        const auto reviewOf = [](const QString &config) {
            Review review;
            review.proposal.baseline.topology.nodes.push_back({.config = ConfigText{config}});
            review.differences = {{.id = "0123456789ab"}};
            tieIdsToBaseline(review);
            return review;
        };
        const Review first = reviewOf("one");
        Marks marks{.baseline = baselineOf(first), .marks = {{first.differences.front().id, {Intent::Intended}}}};
        QCOMPARE(standingOf(reviewOf("one"), marks).outcome, Outcome::Passed);
        QCOMPARE(standingOf(reviewOf("two"), marks).outcome, Outcome::Failed);
        marks.sweeps = true;
        QCOMPARE(standingOf(first, marks).outcome, Outcome::Failed);
    }

    void whatNoSnapshotHoldsMustBeMarked()
    {
        const auto topologyOf = [](const QString &config, const QString &setup = {}) {
            Diagnostics problems;
            const QString text = "{name: t, links: [], exclude: [vrf, ip pim], nodes: [{name: r, type: frr, setup: [" +
                                 setup + "], config: \"" + config + "\"}]}";
            return readTopology(parseYaml(text, problems), "t.yaml", problems);
        };
        const QString ports = "interface eth1\\n%1\\ninterface eth2\\n%2\\n";
        const Topology before = topologyOf(ports.arg(u" ip pim", u""));
        QCOMPARE(unobservedChanges(before, before, {}).size(), 0u);
        QCOMPARE(unobservedChanges(before, topologyOf(ports.arg(u"", u" ip pim")), {}).size(), 1u);
        QCOMPARE(unobservedChanges(before, topologyOf(ports.arg(u" ip pim", u""), "ip rule add table 9"), {}).size(),
                 1u);

        const QString set = "\tset s {\n\t\tflags dynamic\n\t\telements = { %1 }\n\t}\n";
        const DeviceChange firewall{
            .node = "fw", .role = Role::Firewall, .before = set.arg("192.0.2.1"), .after = set.arg("192.0.2.2")};
        QCOMPARE(unobservedChanges(before, before, {firewall}).size(), 1u);

        const Topology vrf =
            topologyOf("router bgp 1 vrf red\\n address-family ipv4 unicast\\n  redistribute static\\n");
        QCOMPARE(excludedLinesOf(vrf.nodes.front(), vrf, ExcludedForm::Heads), QStringList{"router bgp 1 vrf red"});
    }

    void badMarksAreRefusedByPlace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("m.yaml");
        putFile(path, "version: 1\nmarks:\n  abc: {is: intendid}\n");
        VERIFY_CONTAINS(loadMarks(path).error().message, "m.yaml:3:13");
        putFile(path, "version: 2\n");
        QVERIFY(!loadMarks(path));
    }

    void whatCouldNotBeObservedNeverPasses()
    {
        Review review;
        QCOMPARE(standingOf(review, {}).outcome, Outcome::Passed);
        review.verdicts = {{.before = Outcome::Failed, .after = Outcome::Failed}};
        QCOMPARE(standingOf(review, {}).outcome, Outcome::Passed);
        review.verdicts = {{.before = Outcome::NotRun, .after = Outcome::Failed}};
        QCOMPARE(standingOf(review, {}).outcome, Outcome::Failed);
        review.verdicts = {{.before = Outcome::Error, .after = Outcome::Error}};
        QCOMPARE(standingOf(review, {}).outcome, Outcome::Error);
        QCOMPARE(standingOf({.failure = Error{"no"}}, {}).outcome, Outcome::Error);
    }
};

QTEST_GUILESS_MAIN(PartsTest)
#include "tst_review_parts.moc"
