#include "rig/Bench.h"
#include "rig/ScriptedRouter.h"

#include <QDir>

#include <unistd.h>

using namespace labgate;
using namespace labgate::test;

namespace {

const QString clockAnswer = "12:00:00 UTC\n";

/// Routers r1, r2 and so on.
struct Fleet {
    std::list<ScriptedRouter> routers;
    QStringList names;

    Fleet(Bench &bench, int count, const JsonObject &options = {})
    {
        for (int i = 1; i <= count; ++i) {
            names << QString("r%1").arg(i);
            bench.add(names.last(), "ios", routers.emplace_back().server.port(), options);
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
        Bench bench;
        ScriptedRouter router({.questions = {{"Enter PASSCODE: ", "open-sesame-42"}}});
        bench.add("r1", "ios", router.server.port());
        QCOMPARE(bench.read("show clock"), clockAnswer);
        QVERIFY(bench.prompter->questions.empty());
    }

    void secondFactorIsAskedAndNeverStored()
    {
        Bench bench;
        ScriptedRouter router({.questions = {{"Password: ", "open-sesame-42"}, {"Passcode: ", "123456"}}});
        bench.add("r1", "ios", router.server.port());
        VERIFY_CONTAINS(bench.read("show clock"), "The server asks 'Passcode:', and nobody answered");
        bench.prompter->answers = {{"123456"}};
        QCOMPARE(bench.read("show clock"), clockAnswer);
        QVERIFY(!bench.prompter->questions.back().canBeStored);
        QCOMPARE(router.server.rejections, 0);
    }

    void stalePasswordHaltsTheRun()
    {
        Bench bench;
        const Fleet fleet(bench, 12);
        bench.credentials["default"] = {{"username", "ops"}, {"password", "last-years-one"}};
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 0);
        for (const QString &name : fleet.names)
            VERIFY_CONTAINS(bench.read("show clock", name), "error: Halted so that no account is locked");
        QCOMPARE(fleet.sum(&ScriptedServer::rejections), 2);
    }

    void oneDeviceWithAnotherPasswordFailsAlone()
    {
        Bench bench;
        Fleet fleet(bench, 4);
        ScriptedRouter odd({.password = "different"});
        bench.add("odd", "ios", odd.server.port());
        for (int i = 0; i < 3; ++i)
            VERIFY_CONTAINS(bench.read("show clock", "odd"), "The password of ops (default) was rejected");
        QCOMPARE(odd.server.rejections, 1);
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 4);
    }

    void passwordIsAskedOnceForAll()
    {
        Bench bench;
        const Fleet fleet(bench, 8);
        bench.credentials["default"] = {{"username", "ops"}};
        bench.prompter->answers = {{"a-typo", true}, {"open-sesame-42", true}};
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 8);
        QCOMPARE(bench.prompter->questions.size(), 2);
        QVERIFY(bench.prompter->questions.back().wasRejected);
        // There is no keychain here, and nothing takes its place.
        VERIFY_CONTAINS(bench.prompter->warnings.join(' '), "The keychain did not take");
        bench.restart();
        VERIFY_CONTAINS(bench.read("show clock"), "is not in the keychain, and nobody gave it");
    }

    void newRunAsksAgainButKeepsTheHalt()
    {
        Bench bench;
        const Fleet fleet(bench, 3);
        bench.credentials["default"] = {{"username", "ops"}};
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 0);
        QCOMPARE(bench.prompter->questions.size(), 1);
        bench.prompter->answers = {{"wrong"}};
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 0);
        bench.prompter->answers = {{"open-sesame-42"}};
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 0);
        QCOMPARE(fleet.sum(&ScriptedServer::rejections), 2);
        bench.devices().forgetRejections();
        QCOMPARE(successes(bench.devices().connect(fleet.names, {})), 3);
    }

    void unknownHostKeysAreReviewedTogether()
    {
        Bench bench;
        const Fleet fleet(bench, 3, {{"auth_strict_key", true}});
        putFile(bench.path(".ssh/known_hosts"), "# no final newline");
        bench.prompter->trusted = {"r1", "r3"};
        const auto outcomes = bench.devices().connect(fleet.names, {});
        QVERIFY(outcomes[0] && !outcomes[1] && outcomes[2]);
        VERIFY_CONTAINS(bench.read("show clock", "r2"), "is not in " + bench.path(".ssh/known_hosts"));
        QCOMPARE(bench.prompter->reviews.size(), 1);
        QCOMPARE(bench.prompter->reviews[0].size(), 3);
        QCOMPARE(bench.prompter->reviews[0][0].fingerprint, fleet.routers.front().server.fingerprint());
        QCOMPARE(fleet.sum(&ScriptedServer::logins), 2);

        bench.restart();
        bench.prompter->trusted = {"r2"};
        QCOMPARE(bench.read("show clock", "r1"), clockAnswer);
        QCOMPARE(bench.read("show clock", "r2"), clockAnswer);
        QCOMPARE(bench.prompter->reviews.size(), 2);
    }

    void changedOrRevokedKeyIsAlwaysRefused()
    {
        Bench bench;
        ScriptedRouter router;
        bench.add("r1", "ios", router.server.port(), {{"ssh_known_hosts_file", "100%/keys"}});
        bench.prompter->trusted = {"r1"};
        QCOMPARE(bench.read("show clock"), clockAnswer);
        const QByteArray entry = contentOf(bench.path("100%/keys"));

        bench.restart();
        putFile(bench.path("100%/keys"), entry + "@revoked " + entry);
        VERIFY_CONTAINS(bench.read("show clock"), "is revoked");

        putFile(bench.path("100%/keys"), QByteArray(entry).replace("\n", "\r\n"));
        router.server.replaceHostKey();
        VERIFY_CONTAINS(bench.read("show clock"), "has changed");
        QCOMPARE(router.server.logins, 1);
        QVERIFY(bench.prompter->reviews.empty());
    }

    void oldAlgorithmNeedsAnException()
    {
        Bench bench;
        ScriptedRouter router({.keyExchange = "diffie-hellman-group14-sha1"});
        bench.add("r1", "ios", router.server.port());
        const QString refusal = bench.read("show clock");
        VERIFY_CONTAINS(refusal, "The device offers diffie-hellman-group14-sha1");
        VERIFY_CONTAINS(refusal, "Labgate offers curve25519-sha256");
        VERIFY_CONTAINS(refusal, "add diffie-hellman-group14-sha1 to the connection's legacy_algorithms");
        bench.add("r1", "ios", router.server.port(), {{"legacy_algorithms", JsonArray{"diffie-hellman-group14-sha1"}}});
        QCOMPARE(bench.read("show clock"), clockAnswer);
    }

    void unreachableDevicesFailAlone()
    {
        Bench bench;
        const Fleet fleet(bench, 2);
        int silentPort = 0;
        int closedPort = 0;
        const int silent = listenOnLoopback(silentPort);
        close(listenOnLoopback(closedPort));
        bench.add("silent", "ios", silentPort, {{"timeout_transport", 0.2}});
        bench.add("closed", "ios", closedPort);
        bench.add("netconf", "ios", closedPort, {{"protocol", "netconf"}});
        bench.add("alien", "vrp", closedPort);
        const auto outcomes = bench.devices().connect({"silent", "closed", "netconf", "alien", "r3", "r1", "r2"}, {});
        close(silent);
        QCOMPARE(successes(outcomes), 2);
        VERIFY_CONTAINS(outcomes[0].error().message, "within 200 ms");
        VERIFY_CONTAINS(outcomes[1].error().message, "Connection refused");
        VERIFY_CONTAINS(outcomes[2].error().message, "NETCONF is not supported");
        VERIFY_CONTAINS(outcomes[3].error().message, "no platform profile 'vrp'");
        VERIFY_CONTAINS(outcomes[4].error().message, "no device 'r3'");
    }

    void reloadIsSentOnceAndWaitedFor()
    {
        Bench bench;
        ScriptedRouter router;
        router.commands["reload"] = [&](Terminal &terminal, QByteArray &) {
            router.server.isReloading = true;
            terminal.hangUp();
        };
        bench.add("r1", "ios", router.server.port());
        VERIFY_CONTAINS(bench.apply(Change::Kind::Command, "reload"), "may have been applied");
        const std::jthread boot([&] {
            std::this_thread::sleep_for(Milliseconds(300));
            router.server.isReloading = false;
        });
        QCOMPARE(bench.read("show clock"), clockAnswer);
        QCOMPARE(router.received().count("reload"), 1);
    }

    void idleConnectionThatWasDroppedIsMadeAgain()
    {
        Bench bench;
        ScriptedRouter router;
        router.answer("clear arp", "");
        bench.add("r1", "ios", router.server.port());
        QCOMPARE(bench.read("show clock"), clockAnswer);
        router.server.dropConnections();
        QCOMPARE(bench.read("show clock"), clockAnswer);
        router.server.dropConnections();
        QCOMPARE(bench.apply(Change::Kind::Command, "clear arp"), "");
        QCOMPARE(router.received().count("clear arp"), 1);
    }

    void hundredsOfDevicesStayUnderTheLimit()
    {
        constexpr int count = 300;
        Bench bench;
        ScriptedRouter router;
        for (int i = 0; i < count; ++i)
            bench.add(QString::number(i).prepend('r'), "ios", router.server.port());
        const auto descriptors = [] { return QDir("/proc/self/fd").count(); };
        const auto before = descriptors();
        bench.options.connectionLimit = 40;
        bench.devices();
        std::atomic<int> answered = 0;
        VERIFY_OK(forEachParallel(count, 100, [&](size_t i) {
            answered += bench.read("show clock", QString::number(i).prepend('r')) == clockAnswer;
            return Result<>();
        }));
        QCOMPARE(answered, count);
        QTRY_COMPARE(router.server.openSessions, 40);
        bench.restart();
        QTRY_COMPARE(descriptors(), before);
    }
};

QTEST_GUILESS_MAIN(ConnectionsTest)
#include "tst_connections.moc"
