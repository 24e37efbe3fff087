#include "support/window/Bench.h"

#include <QProcess>
#include <QScopeGuard>

using namespace labgate;
using namespace labgate::test;

namespace {

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(60'000);
    return QString::fromUtf8(process.readAll()).trimmed();
}

/// "(bgpd) S", or nothing once the process is gone.
QString statusOf(const QString &process)
{
    QFile status("/proc/" + process + "/stat");
    return status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()).section(' ', 1, 2) : QString();
}

} // namespace

class ProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void killingItInMidRunLeavesNoDaemon()
    {
        const QTemporaryDir home;
        putFile(home.filePath("topology.yaml"),
                QByteArray(twoRouters).replace("dst: h2, timeout_s: 1", "dst: 192.0.2.1, timeout_s: 600"));
        QProcess workbench;
        workbench.start("env", {"-u", "XDG_CONFIG_HOME", "-u", "XDG_STATE_HOME", "HOME=" + home.path(),
                                QCoreApplication::applicationDirPath() + "/labgate-workbench", home.path()});
        const auto end = qScopeGuard([&] {
            workbench.kill();
            workbench.waitForFinished();
        });
        QVERIFY(workbench.waitForStarted());
        const QString id = QString::number(workbench.processId());
        QCOMPARE(outputOf("xdotool",
                          {"search", "--sync", "--onlyvisible", "--name", "topology.yaml", "windowfocus", "--sync"}),
                 "");

        QStringList lab;
        const auto isRunning = [&] {
            lab = descendantsOf(id);
            if (lab.isEmpty())
                outputOf("xdotool", {"key", "F5"});
            return std::ranges::count_if(
                       lab, [](const QString &process) { return statusOf(process).startsWith("(bgpd)"); }) >= 2;
        };
        QVERIFY(QTest::qWaitFor(isRunning, 60'000));
        workbench.kill();
        for (const QString &process : std::as_const(lab))
            QTRY_VERIFY2(statusOf(process).isEmpty() || statusOf(process).endsWith('Z'), qPrintable(statusOf(process)));
    }

    void aMachineThatCannotBootALabIsToldWhatItLacks()
    {
        // The test starts itself again in a user namespace of its own, which allows no further ones.
        if (!qEnvironmentVariableIsSet("LABGATE_TEST_CONFINED")) {
            const QString script =
                R"(echo 0 > /proc/sys/user/max_user_namespaces && LABGATE_TEST_CONFINED=1 exec "$@")";
            VERIFY_CONTAINS(
                outputOf("unshare", {"-Ur", "sh", "-c", script, "sh", QCoreApplication::applicationFilePath(),
                                     QString::fromLatin1(QTest::currentTestFunction())}),
                "3 passed, 0 failed");
            return;
        }
        Bench bench(twoRouters);
        for (const QString &action : QStringList{"run.gate", "lab.boot"}) {
            QVERIFY(bench.run(action));
            VERIFY_CONTAINS(bench.textOf("notice:error"), "Missing: User namespaces");
        }
        QCOMPARE(bench.verdictOf("named"), "not run");
    }
};

QTEST_MAIN(ProgramTest)
#include "tst_program.moc"
