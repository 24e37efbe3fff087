#include "device/testbed/Profile.h"
#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"

#include <future>

using namespace labgate;
using namespace labgate::test;
using namespace std::chrono_literals;

namespace {

const QString ticket = "labgate7";
const QByteArray iosConfig = "hostname r1\nend\n";
const QByteArray pendingNote = "\n# commit confirmed will be rolled back in 2 minutes";

Change timed(const QString &lines, std::chrono::seconds after = 90s)
{
    return {.kind = Change::Kind::Config, .text = lines, .timer = {after, ticket}};
}

Change withReading(Change change)
{
    change.before = *parseRunningConfig(QString::fromUtf8(iosConfig), ConfigSyntax::Ios);
    return change;
}

/// Answers as the platform does when all goes well. `commands` and `answer` override that.
class Platform : public ScriptedRouter
{
public:
    explicit Platform(const QString &os)
    {
        const auto dialect = os == u"junos"   ? &Platform::junos
                             : os == u"iosxr" ? &Platform::iosXr
                             : os == u"eos"   ? &Platform::eos
                                              : &Platform::iosXe;
        interpret = [this, dialect](const QByteArray &line, Terminal &terminal, QByteArray &prompt) {
            const auto said = commands.contains(line) ? std::nullopt : (this->*dialect)(line, prompt);
            if (said && !said->isEmpty())
                terminal.send(*said);
            return said.has_value();
        };
        if (os == u"junos") {
            commands.remove("end");
            firstPrompt = "ops@r1> ";
            showPrompt = [this](Terminal &terminal, const QByteArray &prompt) {
                terminal.send((m_isPending ? pendingNote : QByteArray()) + '\n' + prompt);
            };
        }
        answer("set a", "");
        answer("set b", "");
        answer("show running-config", iosConfig);
    }

    /// The timer's start also ends all new logins, as a bad filter would.
    bool locksOut = false;

private:
    using Answer = std::optional<QByteArray>;

    void startTimer()
    {
        m_isPending = true;
        server.isReloading = locksOut;
    }

    Answer junos(const QByteArray &line, QByteArray &prompt)
    {
        if (line == "configure exclusive") {
            prompt = "[edit]\nops@r1# ";
            return "warning: uncommitted changes will be discarded on exit\nEntering configuration mode\n";
        }
        if (line == "exit configuration-mode") {
            prompt = firstPrompt;
            return "Exiting configuration mode\n";
        }
        if (line.startsWith("commit confirmed ")) {
            startTimer();
            return "commit confirmed will be automatically rolled back in 2 minutes unless confirmed\n"
                   "commit complete\n";
        }
        if (line == "commit") {
            m_isPending = false;
            return "commit complete\n";
        }
        return line == "top" || line == "rollback 0" ? Answer("") : std::nullopt;
    }

    Answer iosXr(const QByteArray &line, QByteArray &prompt)
    {
        const QByteArray stamp = "Sat Jan  2 10:00:00.123 UTC\n";
        if (line == "commit")
            return stamp + "\n% Confirming commit for trial session.\n";
        if (line.startsWith("commit confirmed "))
            startTimer();
        else if (line == "abort")
            prompt = firstPrompt;
        else
            return std::nullopt;
        return stamp;
    }

    Answer eos(const QByteArray &line, QByteArray &prompt)
    {
        if (line.startsWith("commit timer "))
            startTimer();
        if (line.startsWith("commit timer ") || line == "abort" || line.endsWith(" commit"))
            prompt = firstPrompt;
        else if (line.startsWith("configure session "))
            prompt = "r1(config-s-labgat)#";
        else
            return std::nullopt;
        return "";
    }

    Answer iosXe(const QByteArray &line, QByteArray &prompt)
    {
        if (!line.startsWith("configure terminal revert timer "))
            return line == "configure confirm" ? Answer("") : std::nullopt;
        startTimer();
        prompt = "r1(config)#";
        return "Rollback Confirmed Change: Backing up current running config to flash:archive-3\n\n"
               "Enter configuration commands, one per line.  End with CNTL/Z.\n";
    }

    std::atomic<bool> m_isPending = false;
};

} // namespace

/// The timers of Junos, IOS XR, EOS and IOS XE.
class TimedRollbackTest : public QObject
{
    Q_OBJECT

    std::map<QString, Platform> routers;
    std::optional<Site> site;

    Platform &use(const QString &os, const QString &name = "r1")
    {
        Platform &router = routers.try_emplace(name, os).first->second;
        site->add(name, os, router.server.port());
        return router;
    }

    /// A test that lets a timer run out would otherwise wait for a whole minute.
    static void countInSeconds(const QString &os)
    {
        putFile(userProfileFolder() + '/' + os + ".yaml",
                contentOf(":/profiles/" + os + ".yaml").replace("{minutes}", "{clock}"));
    }

    /// Each of these waits for its own timer, so they run side by side. Returns the outcomes by device.
    QMap<QString, QString> applyAll(const QMap<QString, Change> &changes)
    {
        site->devices();
        std::map<QString, std::future<QString>> running;
        for (const QString &name : changes.keys())
            running[name] = std::async(std::launch::async, [&, name] { return site->apply(changes[name], name); });
        QMap<QString, QString> outcomes;
        for (auto &[name, outcome] : running)
            outcomes[name] = outcome.get();
        return outcomes;
    }

private slots:
    void init() { site.emplace(); }

    void cleanup()
    {
        site.reset();
        // A server's threads use the members of its Platform, which go first.
        for (const auto &[name, router] : routers)
            QTRY_COMPARE(router.server.openSessions, 0);
        routers.clear();
    }

    void confirmsOnlyAfterAFreshLogin_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QString>("transcript");
        QTest::newRow("Junos") << "junos"
                               << "login 1; configure exclusive; set a; top; commit confirmed 2; "
                                  "exit configuration-mode; login 2; configure exclusive; commit; "
                                  "exit configuration-mode";
        QTest::newRow("IOS XR") << "iosxr"
                                << "login 1; configure terminal; set a; commit confirmed minutes 2; login 2; in 1; "
                                   "commit; end";
        QTest::newRow("EOS") << "eos"
                             << "login 1; configure session labgate7n1; set a; commit timer 00:01:30; login 2; "
                                "configure session labgate7n1 commit";
        QTest::newRow("IOS XE") << "iosxe"
                                << "login 1; configure terminal revert timer 2; set a; end; login 2; configure confirm";
    }

    void confirmsOnlyAfterAFreshLogin()
    {
        QFETCH(QString, os);
        QFETCH(QString, transcript);
        const Platform &router = use(os);
        QCOMPARE(site->apply(timed("set a")), "confirmed");
        QCOMPARE(router.transcript(), transcript);
        QCOMPARE(site->read("show clock"), "12:00:00 UTC\n");
    }

    void doesNotConfirmWhenTheFreshLoginFails()
    {
        QMap<QString, Change> changes;
        for (const QString &os : QStringList{"junos", "iosxr", "eos", "iosxe"}) {
            countInSeconds(os);
            use(os, os).locksOut = true;
            changes[os] = timed("set a", 9s);
        }
        // IOS XR rolls back when the session with the timer ends. The others are still read over that session.
        Platform &iosXr = routers.at("iosxr");
        iosXr.onLogout = [&iosXr] { iosXr.server.isReloading = false; };
        for (const QString &outcome : applyAll(changes))
            VERIFY_CONTAINS(outcome, "discarded, rolled back: Labgate could not log in after the change");
        QCOMPARE(routers.at("junos").transcript().section("; ", -2),
                 "commit confirmed 00:00:09; exit configuration-mode");
        QCOMPARE(iosXr.transcript().section("; ", -2), "commit confirmed minutes 00:00:09; login 2");
        QCOMPARE(routers.at("eos").transcript().section("; ", -1), "commit timer 00:00:09");
        QCOMPARE(routers.at("iosxe").transcript().section("; ", -2), "set a; end");
        for (const QString &os : changes.keys())
            QCOMPARE(site->read("show clock", os), "12:00:00 UTC\n");
    }

    void doesNotConfirmWhatItDidNotSeeThrough()
    {
        countInSeconds("iosxe");
        use("iosxe", "cut").commands["set a"] = [](Terminal &terminal, QByteArray &) { terminal.hangUp(); };
        use("iosxe", "slow");
        use("eos", "odd").answer("commit timer 00:00:09", "The agent is restarting\n");
        // This one still shows the change when its time is up.
        Platform &late = use("eos", "late");
        late.commands["show running-config"] = [&late](Terminal &terminal, QByteArray &) {
            terminal.send(late.received().count("show running-config") == 1 ? "set a\n" + iosConfig : iosConfig);
        };
        const auto outcomes = applyAll({{"cut", timed("set a\nset b", 9s)},
                                        {"slow", timed("set a", 1s)},
                                        {"odd", timed("set a", 9s)},
                                        {"late", withReading(timed("set a", 1s))}});
        VERIFY_CONTAINS(outcomes["cut"],
                        QRegularExpression("^discarded discarded, rolled back: .*connection was lost"));
        QCOMPARE(routers.at("cut").transcript().section("; ", -2), "set a; login 2");
        VERIFY_CONTAINS(outcomes["slow"], QRegularExpression("^unsent, rolled back: .*takes longer than"));
        QCOMPARE(routers.at("slow").transcript().section("; ", -2), "end; login 2");
        VERIFY_CONTAINS(outcomes["odd"], QRegularExpression("^discarded, rolled back: .*agent is restarting"));
        QCOMPARE(routers.at("odd").transcript().section("; ", -2), "abort; login 2");
        VERIFY_CONTAINS(outcomes["late"], "discarded, rolled back: ");
        QCOMPARE(late.transcript().section("; ", -3), "login 2; show running-config; show running-config");
    }

    void confirmationThatFindsNoTimerIsNoSuccess_data()
    {
        QTest::addColumn<QString>("os");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QByteArray>("answer");
        const auto row = [](const char *os, const QByteArray &command, const QByteArray &answer) {
            QTest::newRow(os) << os << command << answer;
        };
        row("iosxe", "configure confirm", "%No Rollback Confirmed Change pending");
        row("iosxr", "commit", "No configuration changes to commit.");
        row("eos", "configure session labgate7n1 commit", "The session is gone");
    }

    void confirmationThatFindsNoTimerIsNoSuccess()
    {
        QFETCH(QString, os);
        QFETCH(QByteArray, command);
        QFETCH(QByteArray, answer);
        use(os).answer(command, answer + '\n');
        const QString outcome = site->apply(withReading(timed("set a")));
        QCOMPARE(outcome.section(": ", 0, 0), "discarded, rolled back");
        QVERIFY2(outcome.endsWith(QString::fromUtf8(answer)), qPrintable(outcome));
    }

    void iosXeSendsNothingWithoutItsTimer_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<bool>("entersAnyway");
        const QByteArray noArchive = "%Turn config archive on before using Rollback Confirmed Change\n";
        QTest::newRow("no archive") << noArchive << false;
        QTest::newRow("no archive, in configuration mode") << noArchive << true;
        QTest::newRow("somebody else's timer")
            << QByteArray("%Rollback Confirmed Change is already activated\n") << true;
        QTest::newRow("silent") << QByteArray() << true;
    }

    void iosXeSendsNothingWithoutItsTimer()
    {
        QFETCH(QByteArray, answer);
        QFETCH(bool, entersAnyway);
        Platform &router = use("iosxe");
        router.commands["configure terminal revert timer 2"] = [=](Terminal &terminal, QByteArray &prompt) {
            terminal.send(answer);
            if (entersAnyway)
                prompt = "r1(config)#";
        };
        VERIFY_CONTAINS(site->apply(timed("set a")), "unsent, rejected: The device did not start its rollback timer");
        QCOMPARE(router.transcript(),
                 "login 1; configure terminal revert timer 2" + (entersAnyway ? QString("; end") : QString()));
    }

    void iosXeCountsAWholeMinuteAndWarnsOfIt()
    {
        Platform &router = use("iosxe");
        router.answer("set a", "Rollback Confirmed Change: Rollback will begin in one minute.\n"
                               "Enter \"configure confirm\" if you wish to keep what you've configured\n");
        QCOMPARE(site->apply(timed("set a", 1s)), "confirmed");
        QCOMPARE(router.transcript(),
                 "login 1; configure terminal revert timer 1; set a; end; login 2; configure confirm");
    }

    void remarkIsReadBackUnderATimerToo()
    {
        for (const auto &[os, readBack] :
             {std::pair<QString, QByteArray>{"iosxe", "do show running-config"}, {"eos", "show session-config"}}) {
            Platform &router = use(os, os);
            router.answer("set a", "! This takes effect after a restart\n");
            router.answer(readBack, "set a\n" + iosConfig);
            QCOMPARE(site->apply(withReading(timed("set a")), os), "confirmed");
        }
    }

    void refusedLineStartsNoTimer()
    {
        for (const QString &os : QStringList{"junos", "iosxr", "eos"}) {
            const Platform &router = use(os, os);
            VERIFY_CONTAINS(site->apply(timed("set a\nnonsense\nset b"), os), "discarded rejected unsent, rejected: ");
            QVERIFY2(!router.transcript().contains("commit"), qPrintable(router.transcript()));
            QCOMPARE(router.server.logins, 1);
        }
    }

    void emptyCommitLeavesNothingToConfirm()
    {
        Platform &router = use("iosxr");
        router.answer("commit confirmed minutes 2", "No configuration changes to commit.\n");
        QCOMPARE(site->apply(timed("set a")), "confirmed");
        QCOMPARE(router.transcript(), "login 1; configure terminal; set a; commit confirmed minutes 2; end");
    }

    void ownCommitDoesNotEscapeTheTimer()
    {
        const Platform &router = use("iosxr");
        VERIFY_CONTAINS(site->apply(timed("set a\ncommit\nset b")), "error: Nothing was sent");
        QCOMPARE(site->apply(timed("set a\ncommit\nend")), "confirmed confirmed confirmed");
        VERIFY_CONTAINS(router.transcript(), "login 1; configure terminal; set a; commit confirmed minutes 2; login 2");
    }

    void eosGetsANewSessionForEachStep()
    {
        const Platform &router = use("eos");
        QCOMPARE(site->apply(timed("set a")), "confirmed");
        QCOMPARE(site->apply(timed("set b")), "confirmed");
        VERIFY_CONTAINS(router.transcript(), "configure session labgate7n2; set b");
    }
};

QTEST_GUILESS_MAIN(TimedRollbackTest)
#include "tst_timed_rollback.moc"
