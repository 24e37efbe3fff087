#include "support/devices/Site.h"

#include <QProcess>

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr int port = 2201;
constexpr int pamPort = 2202;
constexpr int oldPort = 2203;

QString serversFile(const QString &name)
{
    return qEnvironmentVariable("LABGATE_SERVERS") + '/' + name;
}

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

qsizetype loginsSoFar()
{
    return contentOf(serversFile("sshd.log")).count("Accepted ");
}

} // namespace

class OpenSshTest : public QObject
{
    Q_OBJECT

    std::optional<Site> site;

    void logInAs(const JsonObject &credential, const QString &os = "linux")
    {
        site->credentials["default"] = credential;
        site->add("r1", os, port);
    }

private slots:
    void init() { site.emplace(); }

    void linuxHost()
    {
        site->add("r1", "linux", port);
        const qsizetype before = loginsSoFar();
        // More than the ten sessions that sshd allows a connection at once.
        for (int i = 0; i < 12; ++i)
            QCOMPARE(site->read("ip -j address show dev lo"), outputOf("ip", {"-j", "address", "show", "dev", "lo"}));
        VERIFY_CONTAINS(site->read("ip link show dev nothing"),
                        "rejected: The command was rejected with status 1: Device");
        QCOMPARE(site->apply(Change::Kind::Command, "printf %s \"it's * ~\""), "it's * ~");
        QCOMPARE(site->apply(Change::Kind::Command, "echo 'a b' | tr ' ' -"), "a-b\n");
        VERIFY_CONTAINS(site->apply(Change::Kind::Command, "timeout -s KILL 0.05 sleep 9"),
                        "error: The command was ended");
        QCOMPARE(loginsSoFar(), before + 1);
    }

    void largeOutputArrivesWhole()
    {
        site->add("jump", "linux", port);
        site->add("r1", "linux", port, {{"jump_host", "jump"}});
        const QString expected = outputOf("seq", {"2000000"});
        QVERIFY(site->apply(Change::Kind::Command, "seq 2000000", "jump") == expected);
        QVERIFY(site->apply(Change::Kind::Command, "seq 2000000") == expected);
    }

    void pings()
    {
        site->add("r1", "linux", port);
        QCOMPARE(site->ping("127.0.0.1", "lo"), "1");
        // This network has no route at all.
        QCOMPARE(site->ping("192.0.2.1"), "0");
        VERIFY_CONTAINS(site->ping("127.0.0.1", "nothing"), "error: The ping gave no count");
    }

    void frr_data()
    {
        QTest::addColumn<QString>("user");
        QTest::newRow("Unix shell") << "ops";
        QTest::newRow("vtysh as shell") << "cli";
        QTest::newRow("vtysh forced") << "forced";
    }

    void frr()
    {
        QFETCH(QString, user);
        logInAs({{"username", json(user)}, {"password", "open-sesame-42"}}, "frr");
        QCOMPARE(site->read("vtysh -c \"show running-config\""), outputOf("vtysh", {"-c", "show running-config"}));
        const auto summary = parseJson(site->read("show bgp summary json").toUtf8());
        VERIFY_OK(summary);
        QCOMPARE(JsonView(*summary)["ipv4Unicast"]["as"].integer(), 65001);
        VERIFY_CONTAINS(site->read("show ip prefix-list " + QString(700, 'x') + " nonsense"), "rejected");
        for (const QString &line : QStringList{"show nonsense", "show ip", "show ip route vrf nope",
                                               "show ip ospf neighbor", "show bgp neighbors 10.9.9.9 json"}) {
            VERIFY_CONTAINS(site->read(line), "rejected: ");
            VERIFY_CONTAINS(site->read("vtysh -c \"show version\" -c \"" + line + '"'), "rejected: ");
        }
        VERIFY_CONTAINS(site->read("ip -j link show"),
                        user == "ops" ? QString("LOOPBACK") : QString("error: The login shell is vtysh"));

        QCOMPARE(site->apply(Change::Kind::Config, "interface lo\n description by " + user + '\n'), "");
        VERIFY_CONTAINS(site->read("show interface lo"), "Description: by " + user);
        VERIFY_CONTAINS(site->apply(Change::Kind::Config, "interface lo\n nonsense\n description too far"), "rejected");
        VERIFY_CONTAINS(site->read("show interface lo"), "Description: by " + user);
        QCOMPARE(site->apply(Change::Kind::Command, "clear bgp 10.0.0.2"), "");
    }

    void shellThatRunsNothingIsAnError()
    {
        logInAs({{"username", "barred"}, {"password", "open-sesame-42"}}, "frr");
        VERIFY_CONTAINS(site->read("show version"), "error: The login shell does not run commands");
    }

    void keyboardInteractive()
    {
        site->add("r1", "linux", pamPort);
        QCOMPARE(site->read("uname"), "Linux\n");
    }

    void keyWithPassphrase()
    {
        const Json key = json(serversFile("locked-key"));
        logInAs({{"username", "ops"}, {"private_key", key}, {"passphrase", "passphrase-of-key"}});
        QCOMPARE(site->read("uname"), "Linux\n");
        logInAs({{"username", "ops"}, {"private_key", key}});
        VERIFY_CONTAINS(site->read("uname"), "The passphrase of");
        site->add("r2", "linux", port);
        site->prompter->answers = {{"wrong"}, {"wrong again"}, {"passphrase-of-key"}};
        QCOMPARE(site->read("uname"), "Linux\n");
        QCOMPARE(site->read("uname", "r2"), "Linux\n");
    }

    void keyThatIsNotAuthorized()
    {
        logInAs({{"username", "ops"}, {"private_key", json(serversFile("host-key"))}});
        VERIFY_CONTAINS(site->read("uname"), "accepted no key");
        logInAs({{"username", "ops"}, {"private_key", json(serversFile("key.pub"))}});
        VERIFY_CONTAINS(site->read("uname"), "is not a private key");
    }

    void hostKeyOnRecordIsAskedFor()
    {
        site->add("r1", "linux", port, {{"auth_strict_key", true}});
        const QByteArray key = contentOf(serversFile("host-key-rsa.pub"));
        putFile(site->path(".ssh/known_hosts"), "![127.0.0.1]:2201,[127.*]:2201 " + key + "#[127.0.0.1]:2201 " + key);
        VERIFY_CONTAINS(site->read("uname"), "was not trusted");
        putFile(site->path(".ssh/known_hosts"), "\xef\xbb\xbf[127.0.0.?]:2201,other\t" + key);
        QCOMPARE(site->read("uname"), "Linux\n");
    }

    void eachOldAlgorithmNeedsItsException()
    {
        site->add("r1", "linux", oldPort);
        VERIFY_CONTAINS(site->read("uname"), "The device offers diffie-hellman-group1-sha1");
        VERIFY_CONTAINS(site->read("uname"), "Labgate offers curve25519-sha256");
        JsonArray allowed;
        for (const QString &name : QStringList{"diffie-hellman-group1-sha1", "ssh-rsa", "aes128-cbc", "hmac-sha1"}) {
            site->add("r1", "linux", oldPort, {{"legacy_algorithms", allowed}});
            VERIFY_CONTAINS(site->read("uname"), "add " + name + " to the connection's legacy_algorithms");
            allowed.push_back(json(name));
        }
        site->add("r1", "linux", oldPort, {{"legacy_algorithms", allowed}});
        QCOMPARE(site->read("uname"), "Linux\n");
    }

    void agent()
    {
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", site->path("agent")});
        QVERIFY(agent.waitForReadyRead());
        qputenv("SSH_AUTH_SOCK", QFile::encodeName(site->path("agent")));
        QCOMPARE(QProcess::execute("ssh-add", {"-q", serversFile("key")}), 0);
        logInAs({{"username", "ops"}});
        QCOMPARE(site->read("uname"), "Linux\n");
        agent.terminate();
        agent.waitForFinished();
    }

    void devicesShareOneJumpHost()
    {
        site->add("jump", "linux", port, {{"auth_strict_key", true}});
        QStringList names;
        for (int i = 2; i < 10; ++i) {
            names << QString("r%1").arg(i);
            site->add(names.last(), "frr", port,
                      {{"host", json(QString("127.0.0.%1").arg(i))}, {"jump_host", "jump"}, {"auth_strict_key", true}});
        }
        site->add("closed", "linux", 2299, {{"jump_host", "jump"}});
        site->add("loop", "linux", port, {{"jump_host", "loop"}});
        site->prompter->trusted = names;
        const qsizetype before = loginsSoFar();
        for (const Result<> &outcome : site->devices().connect(names, {}))
            VERIFY_OK(outcome);
        QCOMPARE(site->prompter->reviews.size(), 2);
        VERIFY_CONTAINS(site->read("uname", "closed"), "The jump host cannot reach it");
        VERIFY_CONTAINS(site->read("uname", "loop"), "form a loop");
        VERIFY_CONTAINS(site->read("show version", "r5"), "FRRouting");
        QCOMPARE(loginsSoFar(), before + 1 + names.size());
        // Each device sees a connection that sshd made, not this program.
        QCOMPARE(outputOf("ss", {"-Htnp", "dport = 2201"}).count("\"sshd\""), names.size());
    }

    void jumpHostThatRefusesIsNotTriedForEachDevice()
    {
        logInAs({{"username", "ops"}, {"private_key", json(serversFile("host-key"))}});
        const QStringList names{"a", "b", "c", "d"};
        for (const QString &name : names)
            site->add(name, "linux", port, {{"jump_host", "r1"}});
        const auto refusals = [] { return contentOf(serversFile("sshd.log")).count("by authenticating user"); };
        const qsizetype before = refusals();
        for (const Result<> &outcome : site->devices().connect(names, {}))
            VERIFY_CONTAINS(outcome.error().message, "Jump host r1: Cannot log in");
        QTRY_COMPARE(refusals(), before + 1);
    }

    void sshConfig()
    {
        putFile(site->path(".ssh/config"),
                QString("Host edge\n HostName 127.0.0.4\n ProxyJump first,second\n"
                        "Host broken\n ProxyCommand false\n"
                        "Host first\n HostName 127.0.0.2\n"
                        "Host second\n HostName 127.0.0.3\n"
                        "Host piped\n HostName 127.0.0.5\n ProxyCommand socat - TCP:%h:%p\n"
                        "Host *\n User ops\n Port 2201\n IdentityFile %1\n UserKnownHostsFile %2\n")
                    .arg(serversFile("key"), site->path("keys"))
                    .toUtf8());
        site->credentials.clear();
        site->add("r1", "linux", port, {{"host", "edge"}, {"port", nullptr}});
        site->add("r2", "linux", port, {{"host", "piped"}});
        site->add("r3", "linux", port, {{"host", "broken"}});
        VERIFY_CONTAINS(site->read("uname", "r3"), "error: Cannot connect to broken:2201");
        VERIFY_CONTAINS(site->apply(Change::Kind::Command, "printenv SSH_CONNECTION"), " 127.0.0.4 2201");
        QCOMPARE(site->read("uname", "r2"), "Linux\n");
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(site->path("keys"))),
                        QRegularExpression(R"((?s)\.2\].*\.3\].*\.4\].*\.5\])"));
        // OpenSSH reads what was recorded, and what it has hashed is still known.
        outputOf("ssh-keygen", {"-H", "-f", site->path("keys")});
        QVERIFY(contentOf(site->path("keys")).startsWith("|1|"));
        site->add("r1", "linux", port, {{"host", "edge"}, {"auth_strict_key", true}});
        QCOMPARE(site->read("uname"), "Linux\n");
    }

    void keychainKeepsAcceptedPasswords()
    {
        const auto stored = [] { return outputOf("secret-tool", {"search", "--all", "server", "Labgate"}); };
        logInAs({{"username", "ops"}});
        site->prompter->answers = {{"a-typo", true}, {"open-sesame-42", true}};
        QCOMPARE(site->read("uname"), "Linux\n");
        QCOMPARE(site->prompter->warnings, QStringList());
        VERIFY_CONTAINS(stored(), "secret = open-sesame-42");
        QVERIFY(!stored().contains("a-typo"));

        site->restart();
        QCOMPARE(site->read("uname"), "Linux\n");
        QCOMPARE(site->prompter->questions.size(), 2);

        Site otherTestbed;
        otherTestbed.credentials = site->credentials;
        otherTestbed.add("r1", "linux", port);
        VERIFY_CONTAINS(otherTestbed.read("uname"), "is not in the keychain");
    }
};

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QCoreApplication application(argc, argv);
    OpenSshTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_openssh.moc"
