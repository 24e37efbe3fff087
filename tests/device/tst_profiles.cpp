#include "device/testbed/ProfileReader.h"
#include "rig/Site.h"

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
        expectReadOnly({"frr"}, {"vtysh -c \"show bgp summary json\""}, true);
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
                        "show $(reboot)"},
                       false);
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
        VERIFY_CONTAINS(loadProfile("vrp").error().message, "junos");
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "tst_profiles.moc"
