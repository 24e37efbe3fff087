#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr auto Command = Change::Kind::Command;
constexpr auto Config = Change::Kind::Config;
const QByteArray saveQuestion = "System configuration has been modified. Save? [yes/no]: ";
const QByteArray reloadQuestion = "Proceed with reload? [confirm]";
const QByteArray twoPorts = "hostname r1\ninterface Gi2\n ip address 10.1.0.1 255.255.255.0\ninterface Gi3\nend\n";

Change configAfter(const QByteArray &before, const QString &lines)
{
    return {.kind = Config, .text = lines, .before = *parseRunningConfig(QString::fromUtf8(before), ConfigSyntax::Ios)};
}

} // namespace

/// What a change does with each answer and question of a vendor's command line.
class ChangeAnswersTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedRouter> router;
    std::optional<Site> site;

    void use(const QString &os) { site->add("r1", os, router->server.port()); }

    void take(const QByteArrayList &lines)
    {
        for (const QByteArray &line : lines)
            router->answer(line, "");
    }

    void useJunos()
    {
        use("junos");
        router->firstPrompt = "\nops@r1> ";
        router->promptAfter("configure private", "\n[edit]\nops@r1# ");
        router->promptAfter("exit configuration-mode", router->firstPrompt);
        take({"set a", "set b", "top"});
        router->answer("rollback 0", "load complete\n");
        router->answer("commit", "commit complete\n");
    }

    void useIosXr()
    {
        use("iosxr");
        router->firstPrompt = "RP/0/RP0/CPU0:r1#";
        router->promptAfter("configure terminal", "RP/0/RP0/CPU0:r1(config)#");
        router->promptAfter("end", router->firstPrompt);
        router->promptAfter("abort", router->firstPrompt);
        take({"set a", "set b"});
        router->answer("commit", "Sat Jan  2 10:00:00.123 UTC\n");
    }

    QString sent() const { return router->transcript().section("; ", 1); }

private slots:
    void init()
    {
        site.emplace();
        router.emplace();
        use("iosxe");
    }

    void anyUnknownAnswerStopsTheBlock_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArray>("answer");
        const auto row = [](const char *name, const char *os, const QByteArray &answer) {
            QTest::newRow(name) << os << answer;
        };
        row("own wording", "iosxe", "% VRF RED not configured.");
        row("no percent sign", "ios", "BGP is already running; AS is 64512");
        row("several lines", "iosxe",
            "\n% Configuring IP routing on a LAN subinterface is only allowed if that\n"
            "subinterface is already configured as part of an IEEE 802.10, IEEE 802.1Q,\nor ISL vLAN.\n");
        row("NX-OS", "nxos", "Duplicate sequence number");
        row("EOS", "eos", "% Duplicate sequence number");
        row("never seen before", "eos", "The fan disagrees");
    }

    void anyUnknownAnswerStopsTheBlock()
    {
        QFETCH(QString, os);
        QFETCH(QByteArray, answer);
        use(os);
        take({"interface Gi2", "shutdown"});
        router->answer("mtu 9000", answer + '\n');
        router->answer("show running-config", twoPorts);
        router->answer("do show running-config", twoPorts);
        QCOMPARE(site->apply(configAfter(twoPorts, "interface Gi2\nmtu 9000\nshutdown")),
                 "confirmed rejected unsent, rejected: mtu 9000: " + QString::fromUtf8(answer).simplified());
        QVERIFY2(sent().endsWith("show running-config; end"), qPrintable(sent()));
    }

    void remarkIsNoRefusalIfTheLineTookEffect()
    {
        take({"interface Gi2", "shutdown"});
        router->answer("vrf forwarding RED",
                       "% Interface Gi2 IPv4 disabled and address(es) removed due to enabling VRF RED\n");
        router->answer("no ip address", "Routes by this address are withdrawn\n");
        router->answer("do show running-config", "hostname r1\ninterface Gi2\n vrf forwarding RED\ninterface Gi3\n");
        QCOMPARE(site->apply(configAfter(twoPorts, "interface Gi2\nno ip address\nvrf forwarding RED\nshutdown")),
                 "confirmed confirmed confirmed confirmed");
    }

    void lineElsewhereInTheConfigProvesNothing()
    {
        take({"interface Gi3"});
        router->answer("ip address 10.1.0.1 255.255.255.0", "That subnet is taken\n");
        router->answer("do show running-config", twoPorts);
        VERIFY_CONTAINS(site->apply(configAfter(twoPorts, "interface Gi3\nip address 10.1.0.1 255.255.255.0")),
                        "confirmed rejected, ");
    }

    void readBackThatIsRefusedProvesNothing()
    {
        take({"interface Gi2"});
        router->answer("no ip address", "The address is in use\n");
        VERIFY_CONTAINS(site->apply(configAfter(twoPorts, "interface Gi2\nno ip address")), "confirmed rejected, ");
    }

    void onlyANewSectionShowsThatItWasEntered()
    {
        take({"interface Gi2", "shutdown"});
        router->answer("interface Gi3", "The port belongs to a controller\n");
        router->answer("interface Tunnel7", "The tunnel stays down until it has a source\n");
        router->answer("do show running-config", "interface Tunnel7\n" + twoPorts);
        VERIFY_CONTAINS(site->apply(configAfter(twoPorts, "interface Gi2\ninterface Gi3\nshutdown")),
                        "confirmed rejected unsent, ");
        QCOMPARE(site->apply(configAfter(twoPorts, "interface Tunnel7\nshutdown")), "confirmed confirmed");
    }

    void logMessageIsNoAnswer()
    {
        router->answer("shutdown", "*Mar  1 00:01:02.345: %LINK-5-CHANGED: Interface Gi2, changed state to down\n");
        QCOMPARE(site->apply({Config, "shutdown"}), "confirmed");
    }

    void complaintAboutACommandIsARefusal()
    {
        take({"set a"});
        router->answer("clear ip bgp 192.0.2.9", "%BGP: Unknown neighbor - \"192.0.2.9\"\n");
        router->answer("do clear ip ospf 7", "%OSPF: No router process 7\n");
        VERIFY_CONTAINS(site->apply({Command, "clear ip bgp 192.0.2.9"}), "rejected, rejected: ");
        VERIFY_CONTAINS(site->apply({Config, "do clear ip ospf 7\nset a"}), "rejected unsent, ");
    }

    void nothingIsSentOutsideConfigurationMode()
    {
        router->answer("configure terminal", "Configuration mode is locked by process '12' user 'eve'\n");
        VERIFY_CONTAINS(site->apply({Config, "set a"}), QRegularExpression("^unsent, .*did not enter.*locked by"));
        QCOMPARE(sent(), "configure terminal");
    }

    void junosCommitsOnlyIfEveryLineWasTaken()
    {
        useJunos();
        router->answer("set mtu 99999", "Value 99999 is not within range (256..9216)\n");
        VERIFY_CONTAINS(site->apply({Config, "set a\nset mtu 99999\nset b\ncommit"}),
                        "discarded rejected unsent unsent, ");
        QCOMPARE(sent(), "configure private; set a; set mtu 99999; top; rollback 0; exit configuration-mode");
    }

    void iosXrCommitsOnlyIfEveryLineWasTaken()
    {
        useIosXr();
        router->answer("set c", "The feature needs a licence\n");
        VERIFY_CONTAINS(site->apply({Config, "set a\nset c\nset b"}), "discarded rejected unsent, ");
        QCOMPARE(sent(), "configure terminal; set a; set c; abort");
    }

    void commitNeedsItsConfirmation_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("fates");
        const auto row = [](const char *name, const char *os, const QByteArray &answer, const char *fates) {
            QTest::newRow(name) << os << answer << fates;
        };
        row("Junos", "junos", "warning: requires a reboot\ncommit complete\n", "confirmed");
        row("Junos, silent", "junos", "", "unknown");
        row("Junos, only checked", "junos", "configuration check succeeds\n", "unknown");
        row("Junos, one engine", "junos", "re1:\ncommit complete\nre0:\nerror: commit failed\n", "discarded");
        row("IOS XR", "iosxr", "", "confirmed");
        row("IOS XR, no difference", "iosxr", "No configuration changes to commit.\n", "confirmed");
        row("IOS XR, failed", "iosxr", "\n% Failed to commit one or more configuration items\n", "discarded");
        row("IOS XR, other words", "iosxr", "The standby is busy\n", "unknown");
    }

    void commitNeedsItsConfirmation()
    {
        QFETCH(QString, os);
        QFETCH(QByteArray, answer);
        QFETCH(QString, fates);
        os == u"junos" ? useJunos() : useIosXr();
        router->answer("commit", answer);
        const QString outcome = site->apply({Config, "set a"});
        QCOMPARE(outcome.section(", rejected: commit: ", 0, 0), fates);
    }

    void ownCommitAtTheEndIsSentOnce()
    {
        useJunos();
        QCOMPARE(site->apply({Config, "set a\ncommit and-quit"}), "confirmed confirmed");
        QCOMPARE(sent(), "configure private; set a; top; commit; exit configuration-mode");
    }

    void linesBeforeAnOwnCommitStayInForce()
    {
        useJunos();
        router->answer("commit check", "configuration check succeeds\n");
        router->answer("set c", "syntax error.\n");
        VERIFY_CONTAINS(site->apply({Config, "set a\ncommit\nset b\ncommit check\nset c"}),
                        "confirmed confirmed discarded discarded rejected, ");
    }

    void ownTrialCommitIsNotConfirmedByAccident()
    {
        useJunos();
        VERIFY_CONTAINS(site->apply({Config, "set a\ncommit confirmed 5"}), "error: Nothing was sent");
        QCOMPARE(sent(), "");
    }

    void iosXrMayReplaceAPolicy()
    {
        useIosXr();
        router->answer("route-policy OUT", "% WARNING: Policy object route-policy OUT exists! Reconfiguring it via CLI "
                                           "will replace current definition. Use abort to cancel.\n");
        QCOMPARE(site->apply({Config, "route-policy OUT\nset a"}), "confirmed confirmed");
    }

    void onlyTheExpectedQuestionIsAnswered_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArrayList>("asked");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QStringList>("questions");
        QTest::addColumn<QString>("heard");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const char *os, const QByteArrayList &asked, const char *answers,
                            const QStringList &questions, const char *heard, const char *outcome) {
            QTest::newRow(name) << os << asked << answers << questions << heard << outcome;
        };
        const char *unanswered = "error: The device asked";
        const QStringList both{"Save\\?", "Proceed"};
        row("both come", "ios", {saveQuestion, reloadQuestion}, "no\n\n", {}, "; <no>; <>", "confirmed confirmed conf");
        row("nothing to save", "ios", {reloadQuestion}, "no\n\n", {}, "", unanswered);
        row("Enter is no choice", "ios", {saveQuestion}, "\n", {}, "", unanswered);
        row("none comes", "ios", {}, "yes\n", {}, "", "confirmed unsent, rejected: The device did not ask");
        row("named, both come", "ios", {saveQuestion, reloadQuestion}, "no\ny\n", both, "; <no>; <>",
            "confirmed confirmed confirmed");
        row("named, nothing to save", "ios", {reloadQuestion}, "no\n\n", both, "; <>", "confirmed unsent confirmed");
        row("named, another comes", "ios", {"Erase the flash? [confirm]"}, "no\n\n", both, "", unanswered);
        row("named, in words that no profile knows", "ios", {"Proceed at what time: "}, "no\n23:00\n",
            {"Save\\?", "what time:"}, "; <23:00>", "confirmed unsent confirmed");
        row("only yes confirms", "ios", {reloadQuestion}, "cancel\n", {"Proceed"}, "; <n>", "confirmed confirmed");
        row("meant for a later command", "ios", {reloadQuestion}, "clear counters\ny\n", {"", "confirm"}, "",
            unanswered);
        row("EOS", "eos", {"System configuration has been modified. Save? [yes/no/cancel/diff]:", reloadQuestion},
            "no\n\n", {}, "; <no>; <>", "confirmed confirmed confirmed");
        row("IOS XR", "iosxr", {"Reload hardware module ? [no,yes] "}, "yes\n", {}, "; <yes>", "confirmed confirmed");
        row("NX-OS", "nxos", {"This command will reboot the system. (y/n)?  [n] "}, "y\n", {}, "; <y>",
            "confirmed confirmed");
        row("Junos", "junos", {"Reboot the system ? [yes,no] (no) "}, "yes\n", {}, "; <yes>", "confirmed confirmed");
    }

    void onlyTheExpectedQuestionIsAnswered()
    {
        QFETCH(QString, os);
        QFETCH(QByteArrayList, asked);
        QFETCH(QString, answers);
        QFETCH(QStringList, questions);
        QFETCH(QString, heard);
        QFETCH(QString, outcome);
        use(os);
        if (os == u"junos")
            router->firstPrompt = "ops@r1> ";
        router->ask("reload", asked);
        QCOMPARE(site->apply({Command, "reload\n" + answers, questions}).left(outcome.size()), outcome);
        QCOMPARE(sent(), "reload" + heard);
    }

    void wordsInTheOutputAreNoQuestion()
    {
        router->answer("reload in 9", "Reload scheduled; there is nothing to confirm\n");
        QCOMPARE(site->apply({Command, "reload in 9\nyes", {"confirm"}, true}), "confirmed unsent");
        VERIFY_CONTAINS(site->apply({Command, "reload in 9\nyes", {"confirm ("}}), "error: Nothing was sent");
        QCOMPARE(sent(), "reload in 9");
    }

    void promptMayBeWhatIsExpected()
    {
        take({"set a"});
        QCOMPARE(site->apply({Command, "configure terminal\nset a\nend", {R"(\(config\)#)", ""}}),
                 "confirmed confirmed confirmed");
    }

    void configLineNeverAnswersAQuestion()
    {
        router->ask("no username ops", {"Do you want to continue? [confirm]"});
        VERIFY_CONTAINS(site->apply({Config, "no username ops\nyes"}), "error: The device asked 'Do you want");
        QCOMPARE(sent(), "configure terminal; no username ops");
    }

    void promptsOfRealSystems_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArray>("host");
        QTest::addColumn<QByteArray>("mode");
        const auto row = [](const char *name, const char *os, const QByteArray &host, const QByteArray &mode) {
            QTest::newRow(name) << os << host << mode;
        };
        row("two supervisors", "eos", "spine(s2)", "(config-if-Et3/1)");
        row("port list", "eos", "leaf", "(config-if-Et2,5-7,9/1)");
        row("IOS XE in maintenance", "iosxe", "core(maint-mode)", "(config-if)");
        row("NX-OS in maintenance", "nxos", "core(maint-mode)", "(config-if)");
    }

    void promptsOfRealSystems()
    {
        QFETCH(QString, os);
        QFETCH(QByteArray, host);
        QFETCH(QByteArray, mode);
        use(os);
        router->firstPrompt = host + '#';
        router->promptAfter("configure terminal", host + "(config)#");
        router->promptAfter("interface X", host + mode + '#');
        router->promptAfter("end", router->firstPrompt);
        take({"shutdown", "clear arp"});
        QCOMPARE(site->apply({Config, "interface X\nshutdown"}), "confirmed confirmed");
        QCOMPARE(site->apply({Command, "clear arp"}), "confirmed");
        QCOMPARE(sent(), "configure terminal; interface X; shutdown; end; clear arp");
    }

    void junosRootLeavesItsShell_data()
    {
        QTest::addColumn<QByteArray>("shell");
        for (const char *shell : {"root@r1:RE:0% ", "root@r1% ", "root@:~ # ", "[vrf:none] root@re0:~# "})
            QTest::newRow(shell) << QByteArray(shell);
    }

    void junosRootLeavesItsShell()
    {
        QFETCH(QByteArray, shell);
        useJunos();
        router->promptAfter("cli", std::exchange(router->firstPrompt, shell));
        QCOMPARE(site->apply({Config, "set a"}), "confirmed");
        QCOMPARE(router->received().first(), "cli");
        QCOMPARE(sent(), "cli; configure private; set a; top; commit; exit configuration-mode");
    }

    void changeOfAnyLengthArrivesWhole()
    {
        QByteArrayList lines;
        for (int i = 1; i <= 3000; ++i)
            lines << "ip as-path access-list 7 permit ^64500_" + QByteArray::number(4'200'000'000LL + i) + '$';
        take(lines);
        QCOMPARE(site->apply({Config, QString::fromUtf8(lines.join('\n'))}).split(' '),
                 QStringList(lines.size(), "confirmed"));
        QCOMPARE(router->received().mid(4, lines.size()), lines);
    }
};

QTEST_GUILESS_MAIN(ChangeAnswersTest)
#include "tst_change_answers.moc"
