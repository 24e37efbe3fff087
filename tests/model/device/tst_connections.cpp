#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"

#include "core/system/Descriptor.h"

#include <QDataStream>
#include <QDir>

#include <sys/socket.h>
#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

namespace {

const QString clockAnswer = "12:00:00 UTC\n";

/// Routers r1, r2 and so on.
struct Fleet {
    std::list<ScriptedRouter> routers;
    QStringList names;

    Fleet(Site &site, int count, const JsonObject &options = {})
    {
        for (int i = 1; i <= count; ++i) {
            names << QString("r%1").arg(i);
            site.add(names.last(), "ios", routers.emplace_back().server.port(), options);
        }
    }

    int sum(std::atomic<int> ScriptedServer::*counter) const
    {
        int total = 0;
        for (const ScriptedRouter &router : routers)
            total += router.server.*counter;
        return total;
    }
};

qsizetype successes(const std::vector<Result<>> &outcomes)
{
    return std::ranges::count_if(outcomes, [](const Result<> &outcome) { return bool(outcome); });
}

} // namespace

class ConnectionsTest : public QObject
{
    Q_OBJECT

private slots:
    void serverAsksForAPasscode()
    {
        Site site;
        ScriptedRouter router({.questions = {{"Enter PASSCODE: ", "open-sesame-42"}}});
        site.add("r1", "ios", router.server.port());
        QCOMPARE(site.read("show clock"), clockAnswer);
        QVERIFY(site.prompter->questions.empty());
    }

    void secondFactorIsAskedAndNeverStored()
    {
        Site site;
        ScriptedRouter router({.questions = {{"Password: ", "open-sesame-42"}, {"Passcode: ", "123456"}}});
        site.add("r1", "ios", router.server.port());
        VERIFY_CONTAINS(site.read("show clock"), "The server asks 'Passcode:', and nobody answered");
        site.prompter->answers = {{"123456"}};
        QCOMPARE(site.read("show clock"), clockAnswer);
        QVERIFY(!site.prompter->questions.back().canBeStored);
        QCOMPARE(router.server.rejections, 0);
    }

    void stalePasswordHaltsTheRun()
    {
        Site site;
        const Fleet fleet(site, 12);
        site.credentials["default"] = {{"username", "ops"}, {"password", "last-years-one"}};
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 0);
        for (const QString &name : fleet.names)
            VERIFY_CONTAINS(site.read("show clock", name), "error: Halted so that no account is locked");
        QCOMPARE(fleet.sum(&ScriptedServer::rejections), 2);
    }

    void oneDeviceWithAnotherPasswordFailsAlone()
    {
        Site site;
        Fleet fleet(site, 4);
        ScriptedRouter odd({.password = "different"});
        site.add("odd", "ios", odd.server.port());
        for (int i = 0; i < 3; ++i)
            VERIFY_CONTAINS(site.read("show clock", "odd"), "The password of ops (default) was rejected");
        QCOMPARE(odd.server.rejections, 1);
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 4);
    }

    void passwordIsAskedOnceForAll()
    {
        Site site;
        const Fleet fleet(site, 8);
        site.credentials["default"] = {{"username", "ops"}};
        site.prompter->answers = {{"a-typo", true}, {"open-sesame-42", true}};
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 8);
        QCOMPARE(site.prompter->questions.size(), 2);
        QVERIFY(site.prompter->questions.back().wasRejected);
        // There is no keychain here, and nothing takes its place.
        VERIFY_CONTAINS(site.prompter->warnings.join(' '), "The keychain did not take");
        site.restart();
        VERIFY_CONTAINS(site.read("show clock"), "is not in the keychain, and nobody gave it");
    }

    void newRunAsksAgainButKeepsTheHalt()
    {
        Site site;
        const Fleet fleet(site, 3);
        site.credentials["default"] = {{"username", "ops"}};
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 0);
        QCOMPARE(site.prompter->questions.size(), 1);
        site.prompter->answers = {{"wrong"}};
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 0);
        site.prompter->answers = {{"open-sesame-42"}};
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 0);
        QCOMPARE(fleet.sum(&ScriptedServer::rejections), 2);
        site.devices().forgetRejections();
        QCOMPARE(successes(site.devices().connect(fleet.names, {})), 3);
    }

    void unknownHostKeysAreReviewedTogether()
    {
        Site site;
        const Fleet fleet(site, 3, {{"auth_strict_key", true}});
        putFile(site.path(".ssh/known_hosts"), "# no final newline");
        site.prompter->trusted = {"r1", "r3"};
        const auto outcomes = site.devices().connect(fleet.names, {});
        QVERIFY(outcomes[0] && !outcomes[1] && outcomes[2]);
        VERIFY_CONTAINS(site.read("show clock", "r2"), "is not in " + site.path(".ssh/known_hosts"));
        QCOMPARE(site.prompter->reviews.size(), 1);
        QCOMPARE(site.prompter->reviews[0].size(), 3);
        QCOMPARE(site.prompter->reviews[0][0].fingerprint, fleet.routers.front().server.fingerprint());
        QCOMPARE(fleet.sum(&ScriptedServer::logins), 2);

        site.restart();
        site.prompter->trusted = {"r2"};
        QCOMPARE(site.read("show clock", "r1"), clockAnswer);
        QCOMPARE(site.read("show clock", "r2"), clockAnswer);
        QCOMPARE(site.prompter->reviews.size(), 2);
    }

    void changedOrRevokedKeyIsAlwaysRefused()
    {
        Site site;
        ScriptedRouter router;
        site.add("r1", "ios", router.server.port(), {{"ssh_known_hosts_file", "100%/keys"}});
        site.prompter->trusted = {"r1"};
        QCOMPARE(site.read("show clock"), clockAnswer);
        const QByteArray entry = contentOf(site.path("100%/keys"));

        site.restart();
        putFile(site.path("100%/keys"), entry + "@revoked " + entry);
        VERIFY_CONTAINS(site.read("show clock"), "is revoked");

        putFile(site.path("100%/keys"), QByteArray(entry).replace("\n", "\r\n"));
        router.server.replaceHostKey();
        VERIFY_CONTAINS(site.read("show clock"), "has changed");
        QCOMPARE(router.server.logins, 1);
        QVERIFY(site.prompter->reviews.empty());
    }

    void unreachableDevicesFailAlone()
    {
        Site site;
        const Fleet fleet(site, 2);
        int silentPort = 0;
        int closedPort = 0;
        const int silent = listenOnLoopback(silentPort);
        close(listenOnLoopback(closedPort));
        site.add("silent", "ios", silentPort, {{"timeout_transport", 0.2}});
        site.add("closed", "ios", closedPort);
        site.add("netconf", "ios", closedPort, {{"protocol", "netconf"}});
        site.add("alien", "nonesuch", closedPort);
        const auto outcomes = site.devices().connect({"silent", "closed", "netconf", "alien", "r3", "r1", "r2"}, {});
        close(silent);
        QCOMPARE(successes(outcomes), 2);
        VERIFY_CONTAINS(outcomes[0].error().message, "within 200 ms");
        VERIFY_CONTAINS(outcomes[1].error().message, "Connection refused");
        VERIFY_CONTAINS(outcomes[2].error().message, "NETCONF is not supported");
        VERIFY_CONTAINS(outcomes[3].error().message, "no platform profile 'nonesuch'");
        VERIFY_CONTAINS(outcomes[4].error().message, "no device 'r3'");
    }

    void oldAlgorithmIsNamedIfTheDeviceOffersFirst()
    {
        // The key exchange message of RFC 4253, section 7.1.
        QByteArray offer;
        QDataStream fields(&offer, QIODevice::WriteOnly);
        fields << quint8(20) << quint64(0) << quint64(0);
        for (const char *names : {"diffie-hellman-group1-sha1", "ssh-rsa", "aes128-cbc", "aes128-cbc", "hmac-sha1",
                                  "hmac-sha1", "none", "none", "", ""})
            fields << QByteArray(names);
        fields << false << quint32(0);
        const char padding = char(16 - (offer.size() + 5) % 8);
        QByteArray packet;
        QDataStream frame(&packet, QIODevice::WriteOnly);
        frame << QByteArray(padding + offer + QByteArray(padding, 0));

        int port = 0;
        const Descriptor listener(listenOnLoopback(port));
        Site site;
        // Whose packet comes first is a race.
        for (int round = 0; round < 100; ++round) {
            Descriptor connection;
            const std::jthread device([&] {
                connection = Descriptor(accept(listener.get(), nullptr, nullptr));
                const QByteArray greeting = "SSH-2.0-Old\r\n" + packet;
                send(connection.get(), greeting.constData(), size_t(greeting.size()), MSG_NOSIGNAL);
            });
            site.add("r1", "ios", port);
            VERIFY_CONTAINS(site.read("show clock"), "add diffie-hellman-group1-sha1 to the connection's");
        }
    }

    void deviceOfAnotherPlatformIsWaitedForOnce()
    {
        Site site;
        ScriptedRouter router;
        router.firstPrompt = "[admin@other] $ ";
        site.add("r1", "ios", router.server.port(), {{"timeout_transport", 1.1}});
        for (int i = 0; i < 3; ++i)
            VERIFY_CONTAINS(site.read("show clock"), "No prompt of the platform ios came, only '[admin@other] $'");
        QCOMPARE(router.server.logins, 1);
    }

    void reloadIsSentOnceAndWaitedFor()
    {
        Site site;
        ScriptedRouter router;
        router.commands["reload"] = [&](Terminal &terminal, QByteArray &) {
            router.server.isReloading = true;
            terminal.hangUp();
        };
        site.add("r1", "ios", router.server.port());
        VERIFY_CONTAINS(site.apply(Change::Kind::Command, "reload"), "may have been applied");
        const std::jthread boot([&] {
            std::this_thread::sleep_for(Milliseconds(300));
            router.server.isReloading = false;
        });
        QCOMPARE(site.read("show clock"), clockAnswer);
        QCOMPARE(router.received().count("reload"), 1);
    }

    void idleConnectionThatWasDroppedIsMadeAgain()
    {
        Site site;
        ScriptedRouter router;
        router.answer("clear arp", "");
        site.add("r1", "ios", router.server.port());
        QCOMPARE(site.read("show clock"), clockAnswer);
        router.server.dropConnections();
        QCOMPARE(site.read("show clock"), clockAnswer);
        router.server.dropConnections();
        QCOMPARE(site.apply(Change::Kind::Command, "clear arp"), "");
        QCOMPARE(router.received().count("clear arp"), 1);
    }

    void hundredsOfDevicesStayUnderTheLimit()
    {
        constexpr int count = 300;
        Site site;
        ScriptedRouter router;
        for (int i = 0; i < count; ++i)
            site.add(QString::number(i).prepend('r'), "ios", router.server.port());
        const auto descriptors = [] { return QDir("/proc/self/fd").count(); };
        const auto before = descriptors();
        site.options.connectionLimit = 40;
        site.devices();
        std::atomic<int> answered = 0;
        VERIFY_OK(forEachParallel(count, 100, [&](size_t i) {
            answered += site.read("show clock", QString::number(i).prepend('r')) == clockAnswer;
            return Result<>();
        }));
        QCOMPARE(answered, count);
        QTRY_COMPARE(router.server.openSessions, 40);
        site.restart();
        QTRY_COMPARE(descriptors(), before);
    }
};

QTEST_GUILESS_MAIN(ConnectionsTest)
#include "tst_connections.moc"
