#include "Samples.h"
#include "config/ConfigChange.h"
#include "config/commands/ConfigCommands.h"
#include "config/prediction/Prediction.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace labgate;
using namespace labgate::test;
using enum ConfigSyntax;

namespace {

/// Removes, renumbers, copies or moves one line somewhere below these nodes.
void editAtRandom(ConfigNodes &nodes, QRandomGenerator &random)
{
    static const QRegularExpression lastNumber(R"(\d+(?=\D*\z))");
    if (nodes.isEmpty())
        return;
    const qsizetype position = random.bounded(nodes.size());
    ConfigNode &node = nodes[position];
    const bool isText = node.kind == ConfigNode::Kind::Text;
    if (!node.children.isEmpty() && !isText && (node.kind == ConfigNode::Kind::List || random.bounded(5) > 0))
        return editAtRandom(node.children, random);
    const int way = random.bounded(4);
    if (way == 0) {
        nodes.remove(position);
    } else if (way == 1) {
        nodes.move(position, random.bounded(nodes.size()));
    } else if (isText && node.children.size() > 1) {
        node.children.prepend({QString::number(random.bounded(100))});
    } else if (node.line.contains(lastNumber)) {
        ConfigNode other = node;
        other.line.replace(lastNumber, QString::number(random.bounded(50, 100)));
        if (way == 2)
            nodes.remove(position);
        nodes.insert(position, other);
    }
}

/// The config as its device would hold it after a few edits.
ConfigTree edited(const ConfigTree &config, QRandomGenerator &random)
{
    ConfigTree other = config;
    for (int i = random.bounded(1, 5); i > 0; --i)
        editAtRandom(other.nodes, random);
    const QString script = scriptOf(commandsBetween({other.syntax}, other));
    if (other.syntax == RouterOs || other.syntax == Nftables)
        return treeOf(script, other.syntax);
    return predictedConfig({other.syntax}, script);
}

/// What a prediction cannot know: whether a device prints a default, or a section with nothing in it.
void dropUnknowable(ConfigNodes &nodes)
{
    for (ConfigNode &node : nodes)
        dropUnknowable(node.children);
    nodes.removeIf([](const ConfigNode &node) {
        return node.children.isEmpty() && (node.line.startsWith(u"interface ") || node.line.startsWith(u"line "));
    });
}

void checkRandomEdits(const Sample &sample, int rounds)
{
    QRandomGenerator random(17);
    const ConfigTree start = treeOf(sample.text, sample.syntax);
    QVERIFY(commandsBetween(start, start).empty());
    for (int round = 0; round < rounds; ++round) {
        const ConfigTree a = edited(start, random);
        ConfigTree b = edited(a, random);
        const ConfigChange change = changeBetween(a, b);
        const QString script = scriptOf(commandsBetween(a, b));
        const auto differences = [&](const ConfigTree &wanted, const ConfigTree &got) {
            return QString("%1, round %2\n%3\nby\n%4\nleaves\n%5")
                .arg(sample.name, QString::number(round), change.lines().join('\n'), script,
                     changeBetween(wanted, got).lines().join('\n'));
        };
        QVERIFY2(change.isEmpty() == isSameConfig(a, b), qPrintable(differences(a, b)));
        const Json stored = configChangeToJson(change);
        const auto loaded = configChangeFromJson(stored);
        QVERIFY(loaded);
        for (const LaterEdits laterEdits : {LaterEdits::Keep, LaterEdits::Overwrite}) {
            for (const ConfigTree &now : {b, a}) {
                const ConfigTree undone = withoutChange(now, *loaded, laterEdits);
                QVERIFY2(isSameConfig(undone, a), qPrintable(differences(a, undone)));
            }
        }
        const ConfigTree limited = withoutChange(b, changeBetween(a, b, &change), LaterEdits::Overwrite);
        QVERIFY2(isSameConfig(limited, a), qPrintable(differences(a, limited)));
        if (sample.syntax == RouterOs || sample.syntax == Nftables)
            continue;
        ConfigTree predicted = predictedConfig(a, script);
        if (sample.syntax == Ios) {
            dropUnknowable(predicted.nodes);
            dropUnknowable(b.nodes);
        }
        // A `no` line that leaves is undone by its opposite, which a device may or may not print.
        if (change.lines().filter(QRegularExpression("\\A[+-] +no ")).isEmpty())
            QVERIFY2(isSameConfig(predicted, b), qPrintable(differences(b, predicted)));
    }
}

} // namespace

class TestConfigChanges : public QObject
{
    Q_OBJECT

private slots:
    void listsTheDifference()
    {
        const ConfigChange change = changeBetween(treeOf("enable secret 0 hush\ninterface Gi1\n mtu 1\n shutdown\nip "
                                                         "access-list standard A\n deny 1\n deny 2\n deny 3",
                                                         Ios),
                                                  treeOf("enable secret 0 hush\ninterface Gi1\n shutdown\n mtu 2\nip "
                                                         "access-list standard A\n deny 3\n deny 1\n deny 2\n deny 4",
                                                         Ios));
        QCOMPARE(change.lines(), (QStringList{"  interface Gi1", "-  mtu 1", "+  mtu 2", "  ip access-list standard A",
                                              "+  deny 4", "-  deny 3", "+  deny 3"}));
        QVERIFY(!compactJson(configChangeToJson(change)).contains("hush"));
    }

    void undoesBesideLaterEdits_data()
    {
        QTest::addColumn<ConfigSyntax>("syntax");
        QTest::addColumn<QStringList>("versions");
        // Before the change, after it, now, undone with Keep, and undone with Overwrite.
        const auto row = [](const char *name, ConfigSyntax syntax, const QString &frame, const QStringList &parts) {
            QStringList versions;
            for (const QString &part : parts)
                versions << frame.arg(part);
            QTest::newRow(name) << syntax << versions;
        };
        const QString port = "interface Ethernet1\n %1";
        row("another setting", Ios, port,
            {"mtu 1", "mtu 2", "mtu 2\n shutdown", "mtu 1\n shutdown", "mtu 1\n shutdown"});
        row("the same setting", Ios, port, {"mtu 1", "mtu 2", "mtu 3", "mtu 3", "mtu 1"});
        row("removed since", Ios, port, {"mtu 1", "mtu 2", "", "", "mtu 1"});
        row("set again since", Frr, port, {"description a", "", "description b", "description b", "description a"});
        row("an empty section stays", Ios, "line con 0\n %1", {"", "length 0", "length 0", "", ""});
        row("two lines with one key", Ios, "router bgp 1\n address-family ipv4\n  maximum-paths 4\n  %1",
            {"maximum-paths eibgp 2", "", "", "maximum-paths eibgp 2", "maximum-paths eibgp 2"});
        row("a new section in use", Ios, "%1",
            {"", "interface Loopback1", "interface Loopback1\n mtu 1", "interface Loopback1\n mtu 1", ""});
        const QString policy =
            "route-map M permit 1\n match ip address prefix-list P\nip prefix-list P seq 5 permit any\n";
        const QString use = "ip protocol bgp route-map M\n";
        const QString otherUse = "ip protocol ospf route-map M\n";
        row("a map in other use keeps its list", Frr, "%1",
            {"", policy + use, policy + use + otherUse, policy + otherUse, otherUse});
        row("a map whose use has moved", Frr, "%1", {"", policy + use, policy + otherUse, policy + otherUse, otherUse});
        const QString list = "ip access-list standard A\n deny 1\n%1 permit any";
        row("another entry", Ios, list,
            {" deny 2\n", " deny 3\n", " deny 3\n deny 4\n", " deny 2\n deny 4\n", " deny 2\n deny 4\n"});
        row("the same entry", Ios, list, {" deny 2\n", " deny 3\n", " deny 4\n", " deny 4\n", " deny 2\n deny 4\n"});
        row("another entry of a new list", Ios, "%1",
            {"", "access-list 1 deny 1", "access-list 1 deny 1\naccess-list 1 deny 2",
             "access-list 1 deny 1\naccess-list 1 deny 2", "access-list 1 deny 2"});
        row("another term", Junos, "filter F { %1 }",
            {"term Z { then accept; }", "term A { then accept; } term Z { then accept; }",
             "term A { then accept; } term Z { then discard; }", "term Z { then discard; }",
             "term Z { then discard; }"});
        row("another action", Junos, "term A { then %1 }",
            {"accept;", "{ metric 1; accept; }", "{ metric 1; tag 2; accept; }", "{ tag 2; accept; }",
             "{ tag 2; accept; }"});
        row("the same Junos value", Junos, "bgp { hold-time %1; }", {"1", "2", "3", "3", "1"});
        row("the same RouterOS item", RouterOs, "/interface bridge\nadd name=lan mtu=%1", {"1", "2", "3", "3", "1"});
        row("another nftables rule", Nftables, "table ip t {\nchain c {\n%1\ndrop\n}\n}",
            {"", "log", "log\ncounter", "counter", "counter"});
        row("the same banner", Ios, "banner motd ^C\n%1\n^C", {"a\n\n b", "b", "b\nc", "b\nc", "a\n\n b"});
    }

    void undoesBesideLaterEdits()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QStringList, versions);
        const auto version = [&](int position) { return treeOf(versions[position], syntax); };
        const ConfigChange change = changeBetween(version(0), version(1));
        QCOMPARE(changeBetween(version(3), withoutChange(version(2), change, LaterEdits::Keep)).lines(), QStringList());
        QCOMPARE(changeBetween(version(4), withoutChange(version(2), change, LaterEdits::Overwrite)).lines(),
                 QStringList());
    }

    void comparesOnlyWhatAChangeTouches()
    {
        const QString frame = "hostname %1\ninterface Gi1\n mtu %2\nip access-list standard A\n%3 permit any";
        const ConfigTree first = treeOf(frame.arg(u"a", u"1", u""), Ios);
        const ConfigChange own = changeBetween(first, treeOf(frame.arg(u"a", u"2", u""), Ios));
        QCOMPARE(changeBetween(first, treeOf(frame.arg(u"b", u"3", u" deny 1\n"), Ios), &own).lines(),
                 (QStringList{"  interface Gi1", "-  mtu 1", "+  mtu 3"}));
    }

    void survivesStorage()
    {
        for (const Sample &sample : samples()) {
            const ConfigTree tree = treeOf(sample.text, sample.syntax);
            const ConfigChange change = changeBetween({sample.syntax}, tree);
            const auto stored = parseJson(canonicalJson(configChangeToJson(change)));
            VERIFY_OK(stored);
            const auto loaded = configChangeFromJson(*stored);
            QVERIFY(loaded);
            QCOMPARE(loaded->newNames, change.newNames);
            QCOMPARE(scriptOf(commandsBetween({sample.syntax}, {loaded->syntax, loaded->after})),
                     scriptOf(commandsBetween({sample.syntax}, tree)));
        }
    }

    void refusesDamagedStorage()
    {
        for (const char *text :
             {R"([])", R"({"syntax": "vyos", "before": [], "after": []})", R"({"syntax": "frr", "before": []})",
              R"({"syntax": "frr", "before": [7], "after": []})",
              R"({"syntax": "frr", "before": [], "after": [["a", 9, []]]})"}) {
            const auto stored = parseJson(text);
            VERIFY_OK(stored);
            QVERIFY2(!configChangeFromJson(*stored), text);
        }
    }

    void makesAndUndoesRandomEdits()
    {
        for (const Sample &sample : samples())
            checkRandomEdits(sample, 300);
    }

    void makesAndUndoesRandomEditsOfTheCorpus()
    {
        NEED_CORPUS();
        for (const Sample &sample : corpusSamples())
            checkRandomEdits(sample, 5);
    }
};

QTEST_APPLESS_MAIN(TestConfigChanges)
#include "tst_config_changes.moc"
