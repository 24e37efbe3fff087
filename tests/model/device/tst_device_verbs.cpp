#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"

#include <QDirIterator>
#include <QProcess>

#include <pty.h>
#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr int port = 2201;

const QByteArray topology = R"(name: site
nodes:
  - {name: r1, type: frr, asn: 65001, router_id: 10.0.0.1}
  - {name: r2, type: frr, asn: 65002, router_id: 10.0.0.2}
links:
  - endpoints: ["r1:eth1", "r2:eth1"]
tests:
  - {name: config, kind: exec, src: r1, command: 'vtysh -c "show running-config"', assertion: {contains: router bgp}}
  - {name: ping, kind: ping, src: r1, dst: 127.0.0.1, count: 1}
  - {name: route, kind: route_prefix, src: r1, prefix: 192.0.2.0/24, expect: fail}
  - {name: other, kind: exec, src: r2, command: 'vtysh -c "show version"', assertion: {contains: FRRouting}}
scenarios:
  - id: cut
    steps:
      - fault: {link_down: {a: r1, b: r2}}
      - run: config
)";

QString labgatePath()
{
    return QCoreApplication::applicationDirPath() + "/labgate";
}

} // namespace

class DeviceVerbsTest : public QObject
{
    Q_OBJECT

    std::optional<Site> site;
    QString out;
    QString err;

    /// The words are split like a shell's, with double quotes. Nobody is there to be asked.
    int run(const QString &words)
    {
        site->save();
        QProcess process;
        process.setWorkingDirectory(site->path({}));
        process.start(labgatePath(), QProcess::splitCommand(words));
        process.waitForFinished();
        out = QString::fromUtf8(process.readAllStandardOutput());
        err = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit && process.state() == QProcess::NotRunning
                   ? process.exitCode()
                   : -1;
    }

    Json results() const { return *parseJson(contentOf(site->path("labs/clab-site/results.json"))); }

private slots:
    void init()
    {
        site.emplace();
        site->add("r1", "frr", port);
        site->add("r2", "frr", port, {{"credential", "cli"}, {"jump_host", "r1"}});
        site->credentials["cli"] = {{"username", "cli"}, {"password", "open-sesame-42"}};
        putFile(site->path("topology.yaml"), topology);
    }

    void validatesWithoutConnecting()
    {
        QCOMPARE(run("validate --kind testbed testbed.yaml"), 0);
        VERIFY_CONTAINS(out, "devices: 2");
        site->add("r3", "frr", 70000);
        QCOMPARE(run("validate --kind testbed testbed.yaml"), 2);
        VERIFY_CONTAINS(err, QRegularExpression(R"(testbed.yaml:\d+:\d+: .*70000)"));
        QVERIFY(!QFile::exists(site->path(".ssh")));
    }

    void gateRunsOnTheDevicesOfTheSameNames()
    {
        QVERIFY2(run("test topology.yaml --testbed testbed.yaml") == 0, qPrintable(out + err));
        VERIFY_CONTAINS(out, "4 passed");
        QCOMPARE(results().at("testbed"), "testbed.yaml");
    }

    void unreachableDeviceIsItsOwnErrorAndNeverAPass()
    {
        site->add("r2", "frr", 2299);
        putFile(site->path("topology.yaml"), QByteArray(topology).replace("FRRouting}", "FRRouting}, expect: fail"));
        QCOMPARE(run("test topology.yaml --testbed testbed.yaml --keep-going"), 1);
        VERIFY_CONTAINS(out, "3 passed, 1 error");
        VERIFY_CONTAINS(out, "Connection refused");
    }

    void faultsAreRefusedBeforeConnecting()
    {
        QCOMPARE(run("test topology.yaml --testbed testbed.yaml --scenario cut"), 2);
        VERIFY_CONTAINS(err, "cannot run on real devices");
        QCOMPARE(run("test topology.yaml --testbed="), 2);
        QVERIFY(!QFile::exists(site->path(".ssh")));
    }

    void plantedSecretsAppearNowhere()
    {
        // The login password is also planted where only its value gives it away.
        QCOMPARE(site->apply(Change::Kind::Config, "interface lo\n description open-sesame-42"), "");
        qputenv("SITE_PASSWORD", "open-sesame-42");
        site->credentials["default"] = {{"username", "ops"}, {"password", "${SITE_PASSWORD}"}};
        site->credentials["cli"] = {{"username", "cli"}, {"password", "wrong-planted-88"}};
        putFile(site->path("topology.yaml"),
                QByteArray(topology).replace("contains: router bgp", "not_contains: bgp-planted"));

        QCOMPARE(run("test topology.yaml --testbed testbed.yaml --keep-going --verbose --json --junit report.xml "
                     "--state-capture both"),
                 1);
        VERIFY_CONTAINS(err, "2 passed, 1 failed, 1 error");
        VERIFY_CONTAINS(out, "password ********");
        QString everything = out + err;
        for (const QString &option : QStringList{"", "--json"}) {
            QCOMPARE(run("plan execute -t testbed.yaml --device r1 -c \"show running-config\" " + option), 0);
            VERIFY_CONTAINS(out, "description ********");
            everything += out + err;
        }
        QFile::remove(site->path("testbed.yaml"));
        int files = 0;
        for (QDirIterator file(site->path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext(); ++files) {
            const QString path = file.next();
            everything += '\n' + path + '\n' + QString::fromUtf8(contentOf(path));
        }
        QVERIFY(files > 10);
        for (const QString &secret : QStringList{"open-sesame-42", "bgp-planted-77", "wrong-planted-88"})
            QVERIFY2(!everything.contains(secret), qPrintable(everything.left(everything.indexOf(secret)).right(400)));
    }

    void findsThePasswordThatTheWindowStored()
    {
        site->credentials["default"] = {{"username", "ops"}};
        QCOMPARE(run("plan execute -t testbed.yaml --device r1 -c uname"), 1);
        VERIFY_CONTAINS(err, "is not in the keychain");
        site->prompter->answers = {{"open-sesame-42", true}};
        QCOMPARE(site->read("uname"), "Linux\n");
        QCOMPARE(run("plan execute -t testbed.yaml --device r1 -c uname"), 0);
        QCOMPARE(out, "Linux\n");
    }

    void changesNeedApproval()
    {
        ScriptedRouter router;
        router.answer("clear arp", "");
        site->add("r1", "ios", router.server.port());
        putFile(site->path("commands.yaml"),
                "- {device: r1, command: clear arp}\n- {device: r1, command: bad}\n"
                "- {device: r1, command: clear arp}\n- {device: r1, command: show clock}\n");
        QCOMPARE(run("plan execute -t testbed.yaml --commands commands.yaml"), 1);
        VERIFY_CONTAINS(out, "r1# show clock\n12:00:00 UTC\n");
        QCOMPARE(router.received().count("clear arp"), 0);
        QCOMPARE(run("plan execute -t testbed.yaml --commands commands.yaml --allow-changes"), 1);
        QCOMPARE(router.received().count("clear arp"), 1);
    }

    void asksOnATerminal()
    {
        ScriptedRouter router;
        router.answer("clear arp", "cleared\n");
        site->add("r1", "ios", router.server.port(), {{"auth_strict_key", true}});
        site->credentials["default"] = {{"username", "ops"}};
        int person = 0;
        int line = 0;
        QCOMPARE(openpty(&person, &line, nullptr, nullptr, nullptr), 0);
        QProcess process;
        process.setStandardInputFile(QFile::decodeName(ttyname(line)));
        process.start(labgatePath(), {"plan", "execute", "-t", site->save(), "--device", "r1", "-c", "clear arp"});
        QByteArray shown;
        for (const auto &[question, answer] : std::vector<std::pair<QByteArray, QByteArray>>{
                 {"for none: ", "1\n"}, {"Password of ops (r1): ", "open-sesame-42\n"}, {"[y/N] ", "y\n"}}) {
            for (char character = 0; !shown.endsWith(question) && read(person, &character, 1) == 1;)
                shown += character;
            QCOMPARE(write(person, answer.data(), size_t(answer.size())), answer.size());
        }
        QVERIFY(process.waitForFinished());
        close(person);
        close(line);
        QCOMPARE(process.readAllStandardOutput(), "cleared\n");
        VERIFY_CONTAINS(QString::fromUtf8(shown), router.server.fingerprint());
        QVERIFY(shown.contains("clear arp") && !shown.contains("open-sesame-42"));
    }

    void proxyCommandEndsWithTheRun()
    {
        putFile(site->path("config"), "ProxyCommand socat - TCP:%h:%p\n");
        site->add("r1", "linux", port, {{"ssh_config_file", "config"}, {"ssh_known_hosts_file", "keys"}});
        QCOMPARE(run("plan execute -t testbed.yaml --device r1 -c uname"), 0);
    }

    void labIsATestbedToo()
    {
        QVERIFY2(run("plan execute --lab topology.yaml --device r1 -c \"show interface brief\"") == 0, qPrintable(err));
        VERIFY_CONTAINS(out, "eth1");
        QCOMPARE(run("up topology.yaml"), 0);
        QCOMPARE(run("plan execute --lab site --device r1 -c \"ip link set dev eth1 alias kept\" --allow-changes"), 0);
        QCOMPARE(run("plan execute --lab topology.yaml --device r1 -c \"ip link show\""), 0);
        VERIFY_CONTAINS(out, "alias kept");
        QCOMPARE(run("down site"), 0);
    }

    void exitCodesOfExecute()
    {
        for (const QString &words :
             QStringList{"--device r1 -c x", "-t testbed.yaml", "-t testbed.yaml --device r1",
                         "-t testbed.yaml --lab site --device r1 -c x", "-t testbed.yaml --device r1 -c x -b ftp"})
            QVERIFY2(run("plan execute " + words) == 2, qPrintable(words));
        for (const QString &words :
             QStringList{"-t none.yaml --device r1 -c uname", "-t testbed.yaml --device r9 -c uname",
                         "-t testbed.yaml --commands topology.yaml", "-t testbed.yaml --device r1 -c x -b netconf",
                         "-t testbed.yaml --device r2 -c \"show nonsense\""})
            QVERIFY2(run("plan execute " + words) == 1, qPrintable(words));
    }
};

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QCoreApplication application(argc, argv);
    DeviceVerbsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_device_verbs.moc"
