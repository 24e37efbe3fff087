#include "device/ReadOnly.h"
#include "device/testbed/Profile.h"
#include "support/devices/Site.h"

using namespace labgate;
using namespace labgate::test;

class ProfilesTest : public QObject
{
    Q_OBJECT

    Site m_site;

    static void expectReadOnly(const QStringList &names, const QStringList &commands, bool isReadOnly)
    {
        for (const QString &name : names) {
            const auto profile = loadProfile(name);
            VERIFY_OK(profile);
            for (const QString &command : commands)
                QVERIFY2(bool(profile->checkReadOnly(command)) == isReadOnly, qPrintable(name + ": " + command));
        }
    }

private slots:
    void allowReading()
    {
        expectReadOnly({"ios", "IOSXE", "nxos", "iosxr", "eos", "junos", "frr"}, {"show version", " SHOW ip route "},
                       true);
        expectReadOnly({"ios", "nxos", "iosxr", "eos"}, {"sh run | include bgp", "show ip bgp regexp _65001$"}, true);
        expectReadOnly({"ios"}, {"show run | include router|neighbor", "show run | section bgp"}, true);
        expectReadOnly({"nxos"}, {"show run | include \"a|b\" | count", "show vlan | json"}, true);
        expectReadOnly({"junos"}, {"show configuration | display set | match \"a|b\" | no-more"}, true);
        expectReadOnly({"frr"}, {"vtysh -c \"show bgp summary json\"", "ls /etc/frr", "cat /etc/frr/frr.conf"}, true);
        expectReadOnly({"frr", "linux"}, {"ip -j route show", "nft list ruleset", "uname -a"}, true);
    }

    void refuseEverythingElse()
    {
        expectReadOnly(profileNames(),
                       {"", "reload", "configure terminal", "shutdown", "clear ip bgp *", "show version\nreload",
                        "show version\rreload", "show \x15reload", "show ip ?", "show run | redirect flash:x",
                        "show run | red flash:x", "show run|tee flash:x", "show run | append flash:x",
                        "show run | save /tmp/x", "show run | include a | tee flash:x", "show run | file disk0:x",
                        "show version | request message all"},
                       false);
        expectReadOnly({"nxos", "eos", "frr"},
                       {"show run > bootflash:x", "show clock ; reload", "show run | include a|sh"}, false);
        expectReadOnly({"junos"}, {"show configuration | match \"a\" | save x", "show version | match \"a | save x"},
                       false);
        expectReadOnly({"nxos", "iosxr", "junos"},
                       {"show \"x | include \"| tee y\"", "show x | include '\"' | tee y '\"'"}, false);
        expectReadOnly({"frr", "linux"},
                       {"vtysh -c \"show version\" -c \"configure terminal\"", "ip link set lo down",
                        "nft flush ruleset", "cat /etc/shadow", "hostname other", "ss -K", "ping -f 127.0.0.1",
                        "show $(reboot)", "cat /etc/frr/../other.conf", "cat /etc/frr/frr.conf /etc/shadow"},
                       false);
    }

    void showThatWritesAFileIsNoRead()
    {
        expectReadOnly({"ios", "iosxe"},
                       {"show logging process sessmgrd to-file bootflash:trace.txt", "sh log profile wireless TO-F x",
                        "show logging process ios internal to flash:x", "show logging process ios to-file x | i y"},
                       false);
        expectReadOnly({"iosxr"}, {"show logging file disk0:x", "show tech-support"}, false);
        expectReadOnly({"ios", "iosxe"}, {"show logging process ios", "show logging | include to-file"}, true);
    }

    void routerOsOnlyPrintsAndExports()
    {
        expectReadOnly({"routeros"},
                       {"export", "ip export terse", "/ip/address/print", "/system resource print",
                        "/routing bgp session print detail without-paging",
                        "/ip route print where dst-address=192.0.2.0/24 and !disabled",
                        "/log print where message~\"link down\""},
                       true);
        expectReadOnly({"routeros"},
                       {"/export file=x", "/ip address print file=x", "/ip address print where dynamic fi=x",
                        "/interface disable print", "/system script run print", "/system reboot", "/log print follow",
                        "/ip address print; /system reboot", "/ip address print where [/system reboot]",
                        "/log print where message~\"$[/system reboot]\""},
                       false);
    }

    void vrpAndSrLinuxWriteNoFiles()
    {
        expectReadOnly({"vrp"}, {"display version", "dis cu | include bgp", "display ip routing-table | count"}, true);
        expectReadOnly({"vrp"},
                       {"display version > x.txt", "display diagnostic-information x.txt", "dis dia x.txt",
                        "display clock | refresh 1", "system-view", "save", "reset bgp all"},
                       false);
        expectReadOnly({"srlinux"}, {"show version | as json", "info from state interface * | grep oper", "info flat"},
                       true);
        expectReadOnly({"srlinux"},
                       {"info > x", "show version; tools platform chassis reboot", "info | bash tee x",
                        "enter candidate", "bash ls", "save startup"},
                       false);
    }

    void routerOsVrpAndSrLinuxAreKnownByTheirWords()
    {
        const QStringList rows[] = {{"routeros", "[ops@Core 1] > ", "bad command name x (line 1 column 2)\n",
                                     "    sent=3 received=2 packet-loss=33%\n"},
                                    {"vrp", "HRP_M<fw-1>",
                                     "    ^\nError: Unrecognized command found at '^' position.\n",
                                     "    3 packet(s) transmitted\n    2 packet(s) received\n"},
                                    {"srlinux", "A:ops@leaf1# ", "Parsing error: Unknown token 'x'.\n",
                                     "3 packets transmitted, 2 received, 33% packet loss\n"}};
        for (const QStringList &row : rows) {
            const auto profile = loadProfile(row[0]);
            VERIFY_OK(profile);
            QVERIFY(row[1].contains(profile->prompt));
            QVERIFY(!profile->judged({.output = row[2].toUtf8()}).accepted());
            QCOMPARE(profile->pingAnswers(row[3].toUtf8()).value_or(-1), 2);
            QVERIFY(profile->configure.enter.isEmpty());
        }
    }

    void pingAndTracerouteAreReads()
    {
        expectReadOnly(without(profileNames(), {"routeros", "vrp"}), {"traceroute 192.0.2.1"}, true);
        expectReadOnly({"routeros"}, {"/ping 192.0.2.1 count=3", "/tool traceroute 192.0.2.1 count=1"}, true);
        expectReadOnly({"vrp"}, {"ping -c 3 192.0.2.1", "tracert 192.0.2.1"}, true);
        expectReadOnly({"srlinux"}, {"ping 192.0.2.1 network-instance default -c 3"}, true);
        expectReadOnly({"ios", "iosxe", "nxos", "iosxr", "eos"}, {"ping 192.0.2.1", "ping vrf RED 192.0.2.1"}, true);
        expectReadOnly({"junos"}, {"ping 192.0.2.1 count 3"}, true);
        expectReadOnly({"frr", "linux"}, {"ping -c 2 -I lo 192.0.2.1", "traceroute -n 192.0.2.1"}, true);
        // These ask questions, never end, or flood.
        expectReadOnly({"ios", "iosxe"}, {"ping", "ping ipv6", "traceroute vrf RED"}, false);
        expectReadOnly({"junos"}, {"ping 192.0.2.1", "traceroute monitor 192.0.2.1"}, false);
        expectReadOnly({"routeros", "srlinux"}, {"ping 192.0.2.1", "/ping 192.0.2.1", "/ping 192.0.2.1 count=0"},
                       false);
        expectReadOnly({"frr", "linux"}, {"ping -i 0.001 192.0.2.1", "ping -l 900 192.0.2.1"}, false);
        expectReadOnly(profileNames(), {"ping 192.0.2.1 count 1 | redirect flash:x"}, false);
        QCOMPARE(*loadProfile("linux")->programWords("ping 192.0.2.1"), QStringList({"ping", "-c5", "192.0.2.1"}));
    }

    void knowHowAConfigIsSaved()
    {
        const auto savesWith = [](const QString &name, const QString &answer) {
            const ConfigAccess access = loadProfile(name)->access;
            const QRegularExpression saved(access.savedAnswer);
            return !access.savesByCommit && answer.contains(saved) && !QString().contains(saved) ? access.saveCommand
                                                                                                 : QString();
        };
        QCOMPARE(savesWith("iosxe", "Building configuration...\n[OK]\n"), "write memory");
        QCOMPARE(savesWith("eos", "Copy completed successfully.\n"), "write memory");
        QCOMPARE(savesWith("nxos", "[####] 100%\nCopy complete.\n"), "copy running-config startup-config");
        QVERIFY(loadProfile("junos")->access.savesByCommit);
        QVERIFY(loadProfile("iosxr")->access.savesByCommit);
    }

    void recogniseASaveHoweverItIsSpelt()
    {
        const auto command = [](const QString &text) { return Change{Change::Kind::Command, text}; };
        for (const QString &text : QStringList{"write", "wr", "wr m", "write file", "do write", "copy run start",
                                               "cop r s", "vtysh -c w", "sudo vtysh -c 'write memory'"}) {
            QVERIFY2(isOnlyASave(command(text)), qPrintable(text));
            QVERIFY2(frrWriteIn(command(text)) == FrrWrite::AsConfigured, qPrintable(text));
        }
        for (const QString &text :
             QStringList{"vtysh -c 'clear bgp *' -c write", "true; /usr/bin/vtysh -Ec wr 2>&1", "vtysh --command=write",
                         "vtysh -c write\\ memory -E", "printf 'enable\\nwrite\\n' | vtysh", "vtysh <<E\nwr\nE"}) {
            QVERIFY2(!isOnlyASave(command(text)), qPrintable(text));
            QVERIFY2(frrWriteIn(command(text)) == FrrWrite::AsConfigured, qPrintable(text));
        }
        for (const QString &text : QStringList{"vtysh -w", "sudo vtysh --writeconfig", "sh -c 'vtysh -nw'"})
            QVERIFY2(frrWriteIn(command(text)) == FrrWrite::Integrated, qPrintable(text));
        for (const QString &text : QStringList{"w", "write terminal", "write erase", "copy running-config scp:",
                                               "vtysh -c 'wr t'", "vtysh -c 'show version' | grep -w FRRouting"}) {
            QVERIFY2(!isOnlyASave(command(text)), qPrintable(text));
            QVERIFY2(frrWriteIn(command(text)) == FrrWrite::None, qPrintable(text));
        }
        QVERIFY(frrWriteIn({Change::Kind::Config, "interface eth1\n do w"}) == FrrWrite::AsConfigured);
        QVERIFY(frrWriteIn({Change::Kind::Config, "interface eth1\n description write"}) == FrrWrite::None);
    }

    void tellAnswersFromComplaints()
    {
        const Profile ios = *loadProfile("ios");
        const auto isAnswer = [&](const QByteArray &output) { return bool(ios.judged({.output = output}).accepted()); };
        QVERIFY(isAnswer("% Network not in table\n"));
        QVERIFY(isAnswer("% Subnet not in table\n"));
        QVERIFY(isAnswer(QByteArray("line\n").repeated(9) + "% Invalid input, quoted from a log\n"));
        QVERIFY(!isAnswer("% BGP not active\n"));
        QVERIFY(!isAnswer("Command authorization failed.\n"));
        QVERIFY(!isAnswer("% Invalid input\n{\"a\": 1}\n"));
        QVERIFY(!isAnswer("% No VRF blue\n{ }\n"));
    }

    void usersAddTheirOwn()
    {
        putFile(userProfileFolder() + "/acme.yaml", "version: 1\nextends: ios\nread_only: 'display .+'\n");
        putFile(userProfileFolder() + "/eos.yaml", "version: 1\nextends: eos\nenable: enable 7\n");
        expectReadOnly({"acme"}, {"display version"}, true);
        expectReadOnly({"acme"}, {"show version", "display x | tee y"}, false);
        QCOMPARE(loadProfile("eos")->enable, "enable 7");
        QVERIFY(loadProfile("eos")->setUp.contains("terminal width 32767"));
    }

    void mistakesInThemAreNamed()
    {
        putFile(userProfileFolder() + "/broken.yaml", "version: 2\npromt: x\npager: '('\n");
        putFile(userProfileFolder() + "/loop.yaml", "version: 1\nextends: loop\n");
        for (const QString &part : QStringList{"broken.yaml:1:10", "Did you mean 'prompt'?", "broken.yaml:3:8"})
            VERIFY_CONTAINS(loadProfile("broken").error().message, part);
        QVERIFY(!loadProfile("loop"));
        VERIFY_CONTAINS(loadProfile("unheard").error().message, "junos");
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "tst_profiles.moc"
