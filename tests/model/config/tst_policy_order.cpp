#include "ModelRouter.h"
#include "Samples.h"
#include "config/ConfigChange.h"
#include "config/commands/CommandOrder.h"
#include "config/prediction/Prediction.h"

using namespace labgate;
using namespace labgate::test;
using enum ConfigSyntax;

namespace {

int rounds()
{
    return qEnvironmentVariableIsSet("LABGATE_ROUNDS") ? qEnvironmentVariableIntValue("LABGATE_ROUNDS") : 200;
}

std::pair<ConfigTree, ConfigTree> versionsFor(int round)
{
    RandomPolicy policy{quint32(round)};
    const ConfigTree from = treeOf(policy.text(), Frr);
    policy.edit(1 + round % 4 * (round % 3));
    return {from, treeOf(policy.text(), Frr)};
}

/// The first command after which a route has a verdict that neither version gives it, or nothing.
QString firstHarm(const ConfigTree &from, const ConfigTree &to, const ConfigCommands &commands)
{
    for (const bool requiresPolicy : {false, true}) {
        ModelRouter router(requiresPolicy);
        ModelRouter goal(requiresPolicy);
        router.load(from.nodes);
        goal.load(to.nodes);
        const QList<bool> old = router.verdicts();
        const QList<bool> fresh = goal.verdicts();
        for (const ConfigCommand &command : commands) {
            router.type(command);
            const QList<bool> now = router.verdicts();
            for (qsizetype i = 0; i < now.size(); ++i) {
                if (now[i] != old[i] && now[i] != fresh[i])
                    return QString("'%1' for place %2").arg(command.line).arg(i * 5 / now.size());
            }
        }
        if (router.verdicts() != fresh)
            return "the end";
    }
    return {};
}

QByteArray explained(int round, const QString &trouble, const ConfigTree &from, const ConfigCommands &commands)
{
    std::fprintf(stderr, "%s\n--- commands ---\n%s\n", qPrintable(from.text()), qPrintable(scriptOf(commands)));
    return QString("round %1: %2").arg(round).arg(trouble).toUtf8();
}

QString bgpWith(const QString &lines)
{
    return "router bgp 1\n neighbor N remote-as 2\n address-family ipv4 unicast\n  " + lines + "\n exit\nexit\n";
}

/// As bgpWith, for a script.
QString inFamily(const QString &lines)
{
    return "router bgp 1\n address-family ipv4 unicast\n  " + lines + "\n exit\nexit\n";
}

} // namespace

/// No step between two configs permits what both deny, or denies what both permit.
class PolicyOrderTest : public QObject
{
    Q_OBJECT

private slots:
    void randomEditsAndTheirRollbacksAreSafe()
    {
        for (int round = 0; round < rounds(); ++round) {
            const auto [one, other] = versionsFor(round);
            for (const auto &[from, to] : {std::pair(one, other), std::pair(other, one)}) {
                const ConfigCommands commands = commandsBetween(from, to);
                if (const QString harm = firstHarm(from, to, commands); !harm.isEmpty())
                    QFAIL(explained(round, harm, from, commands));
                if (const ConfigChange left = changeBetween(to, predictedConfig(from, scriptOf(commands)));
                    !left.isEmpty())
                    QFAIL(explained(round, left.lines().join('\n'), from, commands));
            }
        }
    }

    void findsEveryHarmfulOrder()
    {
        int kept = 0;
        int harmful = 0;
        for (int round = 0; round < rounds(); ++round) {
            const auto [from, to] = versionsFor(round);
            const ConfigCommands commands = config::stagedCommands(from, to).all();
            const QString harm = firstHarm(from, to, commands);
            const bool keeps = keepsPolicy(from, to, commands);
            if (keeps && !harm.isEmpty())
                QFAIL(explained(round, harm, from, commands));
            kept += keeps && commands.size() > 1 ? 1 : 0;
            harmful += harm.isEmpty() ? 0 : 1;
        }
        QVERIFY2(kept > rounds() / 10 && harmful > rounds() / 10, qPrintable(QString("%1, %2").arg(kept).arg(harmful)));
    }

    void commandsThatBrokeOffLeaveNoTemporaryPolicy()
    {
        for (int round = 0; round < rounds() / 3; ++round) {
            const auto [from, to] = versionsFor(round);
            ConfigCommands commands = commandsBetween(from, to);
            commands.resize(commands.size() * size_t(round % 7) / 7);
            const ConfigTree broken = predictedConfig(from, scriptOf(commands));
            QVERIFY(!withoutTemporaryPolicies(broken).text().contains("LABGATE"));
            const ConfigCommands rest = commandsBetween(broken, to);
            if (const ConfigChange left = changeBetween(to, predictedConfig(broken, scriptOf(rest))); !left.isEmpty())
                QFAIL(explained(round, left.lines().join('\n'), broken, rest));
        }
    }

    void writes_data()
    {
        QTest::addColumn<ConfigSyntax>("syntax");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("script");
        const auto row = [](const char *name, ConfigSyntax syntax, const QString &both, const QString &from,
                            const QString &to, const QString &script) {
            QTest::newRow(name) << syntax << both + from << both + to << script;
        };
        const QString entry = "ip prefix-list P seq %1 permit 10.%2.0.0/16\n";
        const QString first = entry.arg(5).arg(1);
        const QString direct = bgpWith("neighbor N prefix-list P out");
        row("an entry is added in place", Frr, direct + first, {}, entry.arg(3).arg(2), entry.arg(3).arg(2).trimmed());
        row("unrelated entries are replaced in place", Frr, direct, first + entry.arg(6).arg(2),
            entry.arg(5).arg(3) + entry.arg(6).arg(4), entry.arg(5).arg(3) + entry.arg(6).arg(4).trimmed());
        const QString copy = "ip prefix-list P-LABGATE seq 9 permit 10.1.0.0/16\n";
        const QString renumbering = "no " + first + entry.arg(9).arg(1);
        row("a list is renumbered by way of a copy", Frr, direct, first, entry.arg(9).arg(1),
            copy + inFamily("neighbor N prefix-list P-LABGATE out") + renumbering +
                inFamily("neighbor N prefix-list P out") + "no ip prefix-list P-LABGATE");
        const QString clause = "route-map M permit 10\n match ip address prefix-list %1\nexit\n";
        const QString mapped = bgpWith("neighbor N route-map M out") + clause.arg("P");
        row("a route map is pointed at the copy", Frr, mapped, first, entry.arg(9).arg(1),
            copy + clause.arg("P-LABGATE") + renumbering + clause.arg("P") + "no ip prefix-list P-LABGATE");
        row("actions are set in place", Frr, mapped + first, {}, "route-map M permit 10\n set metric 5\n set weight 7",
            "route-map M permit 10\n set metric 5\n set weight 7");
        row("what narrows comes before what widens", Frr,
            bgpWith("neighbor N prefix-list P in\n  neighbor N prefix-list Q out") + first +
                "ip prefix-list Q seq 9 permit any\n",
            {}, entry.arg(6).arg(2) + "ip prefix-list Q seq 5 deny 10.2.0.0/16",
            "ip prefix-list Q seq 5 deny 10.2.0.0/16\n" + entry.arg(6).arg(2).trimmed());
        row("a redistribution is never without routes", Frr, "route-map M permit 10\nexit\n",
            bgpWith("redistribute static"), bgpWith("redistribute static route-map M"),
            "router bgp 1\n address-family ipv4 unicast\n  redistribute static route-map M");
        row("a new neighbour waits for its filter", Frr, first, "router bgp 1", direct,
            "router bgp 1\n bgp default shutdown\n neighbor N remote-as 2\n no bgp default shutdown\n"
            " address-family ipv4 unicast\n  neighbor N prefix-list P out\n exit\n no neighbor N shutdown");
        row("a numbered community list", Frr,
            bgpWith("neighbor N route-map M in") + "route-map M permit 10\n match community 7\nexit\n",
            "bgp community-list 7 seq 5 permit 1:1", "bgp community-list 7 seq 6 permit 1:1",
            "bgp community-list standard 7-LABGATE seq 6 permit 1:1\nroute-map M permit 10\n match community "
            "7-LABGATE\n"
            "exit\nno bgp community-list 7 seq 5 permit 1:1\nbgp community-list 7 seq 6 permit 1:1\n"
            "route-map M permit 10\n match community 7\nexit\nno bgp community-list standard 7-LABGATE");
        const QString port = "interface Gi1\n ipv6 traffic-filter %1 in\nexit\n";
        const QString rules = " permit tcp any any\n permit udp any any\n deny ipv6 any any\n";
        row("IOS: a packet filter is rewritten while a copy stands in", Ios, port.arg("A") + "ipv6 access-list A\n",
            " permit udp any any\n deny ipv6 any any", rules,
            "ipv6 access-list A-LABGATE\n" + rules + "exit\n" + port.arg("A-LABGATE") +
                "ipv6 access-list A\n no deny ipv6 any any\n no permit udp any any\n" + rules + "exit\n" +
                port.arg("A") + "no ipv6 access-list A-LABGATE");
    }

    void writes()
    {
        QFETCH(ConfigSyntax, syntax);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QTEST(scriptOf(commandsBetween(treeOf(from, syntax), treeOf(to, syntax))), "script");
    }

    void saysHowWrittenLinesWereChanged()
    {
        const ConfigTree from = treeOf(bgpWith("network 10.0.0.0/8"), Frr);
        const QString lines = inFamily("neighbor N route-map M out") + "route-map M permit 10";
        const ConfigTree to = predictedConfig(from, lines);
        const ConfigCommands written = writtenCommands(from, lines);
        QVERIFY(!keepsPolicy(from, to, written));
        const QStringList moves = describeMoves(written, commandsBetween(from, to));
        QCOMPARE(moves.size(), 1);
        QVERIFY2(moves[0].startsWith("Moved") && moves[0].contains("route-map M"), qPrintable(moves[0]));
    }
};

QTEST_APPLESS_MAIN(PolicyOrderTest)
#include "tst_policy_order.moc"
