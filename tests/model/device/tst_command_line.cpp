#include "device/ssh/Screen.h"
#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"

#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::test;

namespace {

constexpr auto Command = Change::Kind::Command;
constexpr auto Config = Change::Kind::Config;
const QString clockAnswer = "12:00:00 UTC\n";
const QByteArray logLine = "*Mar  1 00:01:02.345: %LINK-3-UPDOWN: Interface Gi1, changed state to down\n";

void sendPackets(Terminal &terminal, const QByteArrayList &packets)
{
    for (const QByteArray &packet : packets) {
        terminal.send(packet);
        Terminal::endPacket();
    }
}

void sendBytewise(Terminal &terminal, const QByteArray &text)
{
    for (const char byte : text)
        sendPackets(terminal, {QByteArray(1, byte)});
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedRouter> router;
    std::optional<Site> site;

    void answerInPackets(const QByteArray &command, const QByteArrayList &packets)
    {
        router->commands[command] = [packets](Terminal &terminal, QByteArray &) { sendPackets(terminal, packets); };
    }

    void demandEnable()
    {
        router->firstPrompt = "r1>";
        router->commands["enable"] = [](Terminal &terminal, QByteArray &prompt) {
            terminal.send("Password: ");
            const bool isRight = terminal.readLine() == "go-higher";
            terminal.send(QByteArray(isRight ? "\n" : "\n% Access denied\n\n"));
            prompt = isRight ? "r1#" : "r1>";
        };
    }

    QByteArrayList receivedAfterSetUp() const { return router->received().mid(3); }

private slots:
    void init()
    {
        site.emplace();
        router.emplace();
        site->add("r1", "iosxe", router->server.port());
    }

    void reusesOneConnection()
    {
        QCOMPARE(site->read("show clock"), clockAnswer);
        VERIFY_CONTAINS(site->read("show nothing"), "rejected: The command was rejected: % Invalid input");
        VERIFY_CONTAINS(site->read("reload"), "error: 'reload' is not on the list");
        QCOMPARE(site->read("show clock"), clockAnswer);
        QCOMPARE(router->server.logins, 1);
        QCOMPARE(receivedAfterSetUp(), QByteArrayList({"show clock", "show nothing", "show clock"}));
    }

    void takesChecksThatWereWrittenForTheLab()
    {
        QCOMPARE(site->read("vtysh -c \"show clock\""), clockAnswer);
        for (const QString &command :
             QStringList{"vtysh -c reload", "vtysh -c \"show clock\" -c reload", "ip -j route show"})
            VERIFY_CONTAINS(site->read(command), "is not on the list of read-only commands");
        QCOMPARE(receivedAfterSetUp(), QByteArrayList{"show clock"});
    }

    void bannerOfHashes()
    {
        router->greet = [](Terminal &terminal) {
            sendPackets(terminal, {"##########", "\n#", " Keep out #", "\nWARNING#", "\nr9>", "\n##########\n"});
        };
        QCOMPARE(site->read("show clock"), clockAnswer);
        QVERIFY(!router->received().contains("enable"));
    }

    void deviceThatWaitsForReturn()
    {
        router->greet = [](Terminal &terminal) {
            terminal.send("Press RETURN to get started.\n");
            terminal.readLine();
        };
        QCOMPARE(site->read("show clock"), clockAnswer);
    }

    void promptChangesAfterEnableAndConfigure()
    {
        demandEnable();
        site->add("r1", "ios", router->server.port(), {{"auth_secondary", "go-higher"}});
        router->promptAfter("interface Gi1", "r1(config-if)#");
        router->promptAfter("hostname core", "core(config)#");
        router->promptAfter("end", "core#");
        QCOMPARE(site->apply(Config, " interface Gi1\r\n\r\nhostname core"), "");
        QCOMPARE(site->read("show clock"), clockAnswer);
        QCOMPARE(router->received().mid(4),
                 QByteArrayList({"configure terminal", "interface Gi1", "hostname core", "end", "show clock"}));
    }

    void pagingIsTurnedOffOnlyAfterEnable()
    {
        demandEnable();
        site->prompter->answers = {{"wrong"}, {"go-higher"}};
        QCOMPARE(site->read("show clock"), clockAnswer);
        QCOMPARE(router->received().mid(0, 3), QByteArrayList({"enable", "enable", "terminal length 0"}));
    }

    void wrongEnablePasswordIsAnError()
    {
        demandEnable();
        site->credentials["default"].as_object()["enable_password"] = "stale-one";
        VERIFY_CONTAINS(site->read("show clock"), "error: The enable password of ops (default) was rejected");
    }

    void pagesAreTurnedWherePagingStaysOn()
    {
        router->firstPrompt = "r1>";
        router->answer("terminal length 0", "% Invalid input detected at '^' marker.\n");
        router->commands["show pages"] = [](Terminal &terminal, QByteArray &) {
            const QByteArray wipe = QByteArray(10, '\b') + QByteArray(10, ' ') + QByteArray(10, '\b');
            sendPackets(terminal, {"one\n --Mo", "re-- "});
            terminal.readKey();
            terminal.send(wipe + " two\n\x1b[7m--More--\x1b[m");
            terminal.readKey();
            terminal.send("\r\x1b[Kthree\n");
        };
        site->add("r1", "ios", router->server.port(), {{"enable", false}});
        QCOMPARE(site->read("show pages"), "one\n two\nthree\n");
    }

    void longCommandIsEchoedCutShort_data()
    {
        QTest::addColumn<QByteArray>("echo");
        QTest::newRow("cut") << QByteArray("show ip bgp neighbors 19");
        QTest::newRow("scrolled") << "show ip bgp neighbors " + QByteArray(22, '\b') + "$.2.1 advertised-routes";
        QTest::newRow("wrapped") << QByteArray("show ip bgp neigh\nbors 192.0.2.1 adv\nertised-routes");
        QTest::newRow("redrawn") << QByteArray("show ip bgp neighbors 192.0. \r2.1 advertised-routes");
        QTest::newRow("logged over") << "sho\n" + logLine + "w ip bgp neighbors 192.0.2.1 advertised-routes";
    }

    void longCommandIsEchoedCutShort()
    {
        QFETCH(QByteArray, echo);
        const QByteArray command = "show ip bgp neighbors 192.0.2.1 advertised-routes";
        router->echo = [=](const QByteArray &line) { return line == command ? echo : line; };
        router->answer(command, "first\nsecond\n");
        QCOMPARE(site->read(QString::fromUtf8(command)), "first\nsecond\n");
    }

    void promptAndCharacterSplitAcrossPackets()
    {
        router->showPrompt = sendBytewise;
        router->commands["show site"] = [](Terminal &terminal, QByteArray &) {
            sendBytewise(terminal, "Zürich 東京\n");
        };
        QCOMPARE(site->read("show site"), "Zürich 東京\n");
    }

    void outputThatLooksLikeThePrompt()
    {
        answerInPackets("show running-config", {"banner exec ^\nr1#", "\n^\nend\n"});
        answerInPackets("show other", {"a\nr2#", "\nb\n"});
        QCOMPARE(site->read("show running-config"), "banner exec ^\nr1#\n^\nend\n");
        QCOMPARE(site->read("show other"), "a\nr2#\nb\n");
        QCOMPARE(site->read("show clock"), clockAnswer);
    }

    void logMessageInMidOutput()
    {
        answerInPackets("show always", {"one\n", logLine, "tw" + logLine + "o\n"});
        router->commands["show once"] = [first = std::make_shared<bool>(true)](Terminal &terminal, QByteArray &) {
            terminal.send(std::exchange(*first, false) ? "Estab\n" + logLine + "lished\n"
                                                       : QByteArray("Established\n"));
        };
        router->answer("show logging", logLine);
        QCOMPARE(site->read("show always"), "one\ntwo\n");
        QCOMPARE(site->read("show once"), "Established\n");
        QCOMPARE(site->read("show logging"), QString::fromUtf8(logLine));
    }

    void logMessageAfterThePrompt()
    {
        router->showPrompt = [](Terminal &terminal, const QByteArray &prompt) {
            terminal.send(prompt + '\n' + logLine);
        };
        QCOMPARE(site->read("show clock"), clockAnswer);
        QCOMPARE(site->read("show clock"), clockAnswer);
    }

    void warningBeforeJson()
    {
        router->answer("show vlan", "% Warning: this command is deprecated\n\n{\"vlans\": [1]}\n");
        const auto reply = (*site->devices().device("r1"))->read("show vlan", {});
        VERIFY_OK(reply);
        VERIFY_OK(reply->accepted());
        QCOMPARE(reply->output, "{\"vlans\": [1]}\n");
        QVERIFY(reply->errors.startsWith("% Warning"));
    }

    void connectionLostInMidAnswer()
    {
        router->commands["show half"] = [](Terminal &terminal, QByteArray &) {
            sendPackets(terminal, {"the first half\n"});
            terminal.hangUp();
        };
        QCOMPARE(site->read("show clock"), clockAnswer);
        VERIFY_CONTAINS(site->read("show half"), "error: The connection was lost");
        QCOMPARE(site->read("show clock"), clockAnswer);
    }

    void lateAnswerIsNotTakenForTheNext()
    {
        router->commands["show slow"] = [](Terminal &terminal, QByteArray &) {
            terminal.readKey();
            terminal.send("late\n");
        };
        VERIFY_CONTAINS(site->read("show slow", "r1", Milliseconds(100)), "error: No complete answer within 100 ms");
        QCOMPARE(site->read("show clock"), clockAnswer);
    }

    void stopEndsTheWait()
    {
        std::stop_source stop;
        site->context.stop = stop.get_token();
        router->commands["show slow"] = [stop](Terminal &terminal, QByteArray &) {
            std::stop_source(stop).request_stop();
            terminal.readKey();
        };
        QCOMPARE(site->read("show slow", "r1", std::chrono::hours(1)), "error: Stopped.");
    }

    void rejectedLineEndsTheConfig()
    {
        router->answer("good", "");
        VERIFY_CONTAINS(site->apply(Config, "good\nbad\ngood"),
                        "rejected: The command was rejected: bad: % Invalid input");
        VERIFY_CONTAINS(site->apply(Config, "good\nbanner motd ^\nhello\n^"), "error: Nothing was sent");
        QCOMPARE(receivedAfterSetUp(), QByteArrayList({"configure terminal", "good", "bad", "end"}));
    }

    void questionIsAnsweredOnlyByTheChange()
    {
        const auto confirmed = std::make_shared<std::atomic<int>>(0);
        router->commands["clear counters"] = [confirmed](Terminal &terminal, QByteArray &) {
            terminal.send("Clear counters on all interfaces [confirm]");
            *confirmed += terminal.readKey() == '\n';
            terminal.send("\n");
        };
        VERIFY_CONTAINS(site->apply(Command, "clear counters\n"), "error: The device asked 'Clear counters on all");
        QCOMPARE(*confirmed, 0);
        QCOMPARE(site->apply(Command, "clear counters\n\n"), "");
        QCOMPARE(*confirmed, 1);
    }

    void iosxrCommitsOrAborts()
    {
        const QByteArray stamp = "Sat Jan  2 10:00:00.123 UTC\n";
        router->firstPrompt = "RP/0/RP0/CPU0:r1#";
        router->promptAfter("configure terminal", "RP/0/RP0/CPU0:r1(config)#");
        router->promptAfter("end", router->firstPrompt);
        router->promptAfter("abort", router->firstPrompt);
        router->answer("show json", '\n' + stamp + "{\"a\": 1}\n");
        router->answer("good", "");
        router->answer("commit", stamp);
        site->add("r1", "iosxr", router->server.port());
        QCOMPARE(site->read("show json"), "{\"a\": 1}\n");
        QCOMPARE(site->apply(Config, "good"), "");
        VERIFY_CONTAINS(site->apply(Config, "good\nbad"), "rejected");
        QCOMPARE(receivedAfterSetUp().join(','),
                 "show json,configure terminal,good,commit,end,configure terminal,good,bad,abort");
    }

    void junosRollsBackAFailedCommit()
    {
        router->firstPrompt = "\n{master:0}\nops@r1> ";
        router->promptAfter("configure private", "\n{master:0}[edit]\nops@r1# ");
        router->promptAfter("exit configuration-mode", router->firstPrompt);
        for (const char *command : {"set x", "top", "rollback 0"})
            router->answer(command, "");
        router->answer("commit", "[edit protocols]\n  'bgp'\nerror: configuration check-out failed\n");
        router->answer("show x", "             ^\nsyntax error, expecting <command>.\n");
        site->add("r1", "junos", router->server.port());
        QCOMPARE(site->read("show clock"), clockAnswer);
        VERIFY_CONTAINS(site->read("show x"), "rejected");
        VERIFY_CONTAINS(site->apply(Config, "set x"), "rejected: The command was rejected: commit: error:");
        QVERIFY(router->received().join(',').endsWith("set x,top,commit,top,rollback 0,exit configuration-mode"));
    }

    void pingsInEachDialect_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArray>("prompt");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QByteArray>("summary");
        const auto row = [](const char *os, const QByteArray &prompt, const QByteArray &options,
                            const QByteArray &summary) {
            QTest::newRow(os) << os << prompt << "ping 192.0.2.1 " + options << summary;
        };
        row("ios", "r1#", "repeat 1 timeout 1 source lo0", "!\nSuccess rate is 100 percent (1/1)\n");
        row("nxos", "r1# ", "count 1 timeout 1 source-interface lo0", "1 packets transmitted, 1 packets received\n");
        row("eos", "r1#", "repeat 1 timeout 1 source lo0", "1 packets transmitted, 1 received, 0% packet loss\n");
        row("junos", "ops@r1> ", "count 1 wait 1 rapid interface lo0", "1 packets transmitted, 1 packets received\n");
    }

    void pingsInEachDialect()
    {
        QFETCH(QString, os);
        QFETCH(QByteArray, prompt);
        QFETCH(QByteArray, command);
        QFETCH(QByteArray, summary);
        router->firstPrompt = prompt;
        router->answer(command, summary);
        site->add("r1", os, router->server.port());
        QCOMPARE(site->ping("192.0.2.1", "lo0"), "1");
        VERIFY_CONTAINS(site->ping("192.0.2.2"), "error: The ping gave no count");
        VERIFY_CONTAINS(site->ping("192.0.2.1", "lo0\nreload"), "error: A ping needs");
    }

    void anyAnswerArrivesAsItWasSent()
    {
        QRandomGenerator random(11);
        const QByteArrayList pieces{"show", " ", "\n",     "\n\n", "r1#", "r2>",
                                    "#",    "é", "--More", "\t",   "$",   QByteArray(5000, ' ')};
        std::vector<QByteArray> answers;
        for (int round = 0; round < 30; ++round) {
            QByteArray answer = "begin\n";
            for (int i = 0; i < 30; ++i)
                answer += pieces[random.bounded(pieces.size())];
            // Two prompts in a row at a packet's end cannot be told from the real end by anyone.
            answers.push_back(answer.replace("#\n", "#\n.\n").replace(">\n", ">\n.\n") + "end\n");
            const qsizetype cut = random.bounded(answers.back().size());
            answerInPackets("show banner " + QByteArray::number(round),
                            {answers.back().first(cut), answers.back().sliced(cut)});
        }
        for (size_t round = 0; round < answers.size(); ++round)
            QCOMPARE(site->read(QString("show banner %1").arg(round)), QString::fromUtf8(answers[round]));
    }

    void screenDoesNotDependOnPackets()
    {
        QRandomGenerator random(7);
        const QByteArrayList pieces{"text",   "ü",        " ",         "\r",          "\r\n", "\b",
                                    "\x1b[K", "\x1b[12D", "\x1b[0;1m", "\x1b[?2004h", "\a"};
        for (int round = 0; round < 500; ++round) {
            QByteArray stream;
            for (int i = 0; i < 40; ++i)
                stream += pieces[random.bounded(pieces.size())];
            Screen whole;
            Screen cut;
            whole.feed(stream);
            for (qsizetype at = 0, size = 0; at < stream.size(); at += size)
                cut.feed(stream.mid(at, size = random.bounded(1, 6)));
            QCOMPARE(cut.text(), whole.text());
            QVERIFY(!whole.text().contains('[') && !whole.text().contains('\r'));
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_command_line.moc"
