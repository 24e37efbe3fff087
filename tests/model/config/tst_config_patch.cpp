#include "config/ConfigPatch.h"
#include "config/RulesetPatch.h"
#include "config/prediction/Grammar.h"
#include "config/prediction/Prediction.h"
#include "support/TestFiles.h"

#include <random>

using namespace labgate;

namespace {

ConfigTree running(const QString &text)
{
    return *parseRunningConfig(text, ConfigSyntax::Frr);
}

const QString written = "! The west site.\n"
                        "hostname r1\n"
                        "ip prefix-list OWN seq 5 permit 10.1.0.0/24\n"
                        "\n"
                        "router bgp 1\n"
                        "    ! To the east.\n"
                        "    neighbor 10.0.0.1 remote-as 2\n"
                        "    neighbor 10.0.0.1 description old\n"
                        "    network 10.1.0.0/24\n"
                        "end\n";

const QString printed =
    "hostname r1\nip prefix-list OWN seq 5 permit 10.1.0.0/24\nrouter bgp 1\n neighbor 10.0.0.1 remote-as 2\n"
    " neighbor 10.0.0.1 description old\n address-family ipv4 unicast\n  network 10.1.0.0/24\n "
    "exit-address-family\nexit\n";

QStringList pathsOf(const ConfigNodes &nodes, const QString &parent = {})
{
    QStringList paths;
    for (const ConfigNode &node : nodes)
        paths += node.children.isEmpty() ? QStringList{parent + node.line}
                                         : pathsOf(node.children, parent + node.line + " > ");
    paths.sort();
    return paths;
}

} // namespace

class ConfigPatchTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatChangedIsWritten_data()
    {
        QTest::addColumn<QString>("printedWas");
        QTest::addColumn<QString>("printedIs");
        QTest::addColumn<QString>("writtenWas");
        QTest::addColumn<QString>("writtenIs");
        QTest::newRow("a new value keeps its place") << "old" << "new" << "old" << "new";
        QTest::newRow("a line outside its family goes")
            << " address-family ipv4 unicast\n  network 10.1.0.0/24\n exit-address-family\n"
            << "" << "    network 10.1.0.0/24\n"
            << "";
        QTest::newRow("an entry joins its list")
            << "router bgp" << "ip prefix-list OWN seq 9 deny any\nrouter bgp" << "/24\n\n"
            << "/24\nip prefix-list OWN seq 9 deny any\n\n";
        QTest::newRow("a section comes before the end") << "\nexit\n"
                                                        << "\nexit\nrouter ospf\n network 10.0.0.0/8 area 0\nexit\n"
                                                        << "end\n"
                                                        << "router ospf\n network 10.0.0.0/8 area 0\nexit\nend\n";
    }

    void onlyWhatChangedIsWritten()
    {
        QFETCH(QString, printedWas);
        QFETCH(QString, printedIs);
        QFETCH(QString, writtenWas);
        QFETCH(QString, writtenIs);
        const ConfigTree after = running(QString(printed).replace(printedWas, printedIs));
        const QString expected = QString(written).replace(writtenWas, writtenIs);
        QCOMPARE(withChangesOf(written, running(printed), after), expected);
        const auto asOnWindows = [](QString text) -> QString {
            return QChar::ByteOrderMark + text.replace('\n', "\r\n");
        };
        QCOMPARE(withChangesOf(asOnWindows(written), running(printed), after), asOnWindows(expected));
    }

    void whatGoesLeavesNothingBehind()
    {
        const QString bgp = "router bgp 1\n neighbor 10.0.0.1 remote-as 2\n";
        const QString lists = "ip prefix-list L seq 5 deny 10.0.0.0/8\nip prefix-list L seq 10 permit any\n";
        QCOMPARE(withChangesOf("route-map M deny 5\n match tag 4\nexit\nip route 192.0.2.0 255.255.255.0 Null0\n"
                               "ip prefix-list L deny 10.0.0.0/8\nip prefix-list L permit any\n" +
                                   bgp +
                                   " neighbor 10.0.0.2 remote-as 3\n address-family ipv4 unicast\n"
                                   "  neighbor 10.0.0.2 activate\n exit-address-family\nexit\n",
                               running("route-map M deny 5\n match tag 4\nexit\nip route 192.0.2.0/24 Null0\n" + lists +
                                       bgp + " neighbor 10.0.0.2 remote-as 3\nexit\n"),
                               running(lists.section('\n', 1) + bgp + "exit\n")),
                 lists.section('\n', 1) + bgp + " address-family ipv4 unicast\n exit-address-family\nexit\n");
    }

    void aRulesetTakesTheRulesOfSeveralLabs()
    {
        const auto ruleset = [](const QString &rules) -> QString {
            return "table inet f {\n\tchain c {\n" + rules + "\t}\n}\n";
        };
        const QString first = "\t\ttcp dport 22 accept\n";
        RulesetPatch patch{"# Ours.\n" + ruleset(first)};
        patch.add(ruleset(first), ruleset(first + "\t\ttcp dport 1111 accept\n"));
        patch.add(ruleset(first), ruleset("\t\ttcp dport 2222 accept\n"));
        QCOMPARE(patch.text, "# Ours.\n" + ruleset("\t\ttcp dport 1111 accept\n\t\ttcp dport 2222 accept\n"));
        QVERIFY(patch.isExact);
        for (const QString &after : QStringList{"drop\n" + first, QString()}) {
            RulesetPatch worded{ruleset("tcp dport ssh accept\n")};
            worded.add(ruleset(first), ruleset(after));
            QVERIFY(!worded.isExact);
        }
        RulesetPatch turned{ruleset(first + "drop\n")};
        turned.add(turned.text, ruleset("drop\n" + first));
        QVERIFY(!turned.isExact);

        const QString set = "set s {\n\ttype ipv4_addr\n\tflags %1\n\ttimeout 1m%2\n}\n";
        const QString elements = "\n\telements = { 10.0.0.1,\n\t 10.0.0.2 }";
        QCOMPARE(withoutLearnedElements(set.arg(u"dynamic", u"") + set.arg(u"interval", elements) +
                                        set.arg(u"dynamic", elements)),
                 set.arg(u"dynamic", u"") + set.arg(u"interval", elements) + set.arg(u"dynamic", u""));
    }

    void aPatchedConfigLoadsAsTheRunningOneAndKeepsItsComments()
    {
        const QStringList pieces{"ip route 10.%1.0.0/16 blackhole",
                                 "ip prefix-list L seq 1%1 permit 10.%1.0.0/16",
                                 "interface eth%1\n description d%2",
                                 "interface eth%1\n ip ospf cost 1%2",
                                 "router bgp 1\n neighbor 10.0.0.%1 remote-as 6%2",
                                 "router bgp 1\n address-family ipv4 unicast\n  network 10.%1.0.0/16",
                                 "router bgp 1\n address-family ipv6 unicast\n  network 2001:db8:1%1::/48",
                                 "route-map M permit 1%1\n set metric 1%2",
                                 "router ospf\n network 10.%1.0.0/16 area 0",
                                 "vrf v%1\n ip route 10.%2.0.0/16 blackhole"};
        std::mt19937 random(21); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        const auto anyConfig = [&] {
            ConfigTree config;
            for (int i = 0; i < 12; ++i)
                config = predictedConfig(config, QString(pieces[qsizetype(random() % size_t(pieces.size()))])
                                                     .replace("%1", QString::number(random() % 3))
                                                     .replace("%2", QString::number(random() % 2)));
            return config;
        };
        for (int round = 0; round < 400; ++round) {
            const ConfigTree before = anyConfig();
            const ConfigTree after = anyConfig();
            QString text = withChangesOf({}, {}, before).replace('\n', "\n! a comment\n");
            if (round % 2)
                text.remove(QRegularExpression("^ *exit.*\n", QRegularExpression::MultilineOption));
            const QString patched = withChangesOf(text, before, after);
            QCOMPARE(pathsOf(predictedConfig({}, patched).nodes), pathsOf(after.nodes));
            // An exit with no section to leave ends the configuration.
            bool isInSection = false;
            for (const TypedLine &line : placeTypedLines(patched, ConfigSyntax::Frr)) {
                QVERIFY2(isInSection || line.role != TypedLine::Role::Exit, qPrintable(patched));
                if (line.role != TypedLine::Role::Comment)
                    isInSection = line.role == TypedLine::Role::Opener || !line.context.isEmpty();
            }
            QCOMPARE(patched.count("! a comment"), text.count("! a comment"));
        }
    }
};

QTEST_GUILESS_MAIN(ConfigPatchTest)
#include "tst_config_patch.moc"
