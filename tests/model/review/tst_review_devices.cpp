#include "review/PhaseReview.h"
#include "support/devices/Site.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace labgate;
using namespace labgate::test;

/// A signed-off change on an FRR router that is reached over OpenSSH.
class DevicesTest : public QObject
{
    Q_OBJECT

    Site m_site;
    QString m_printed;

    int run(const QString &words)
    {
        QProcess process;
        process.setWorkingDirectory(m_site.path({}));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/labgate", words.split(' '));
        process.closeWriteChannel();
        process.waitForFinished(300'000);
        m_printed = QString::fromUtf8(process.readAll());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QString runningConfig() { return m_site.read("show running-config"); }

private slots:
    void initTestCase()
    {
        m_site.add("r1", "frr", 2201);
        m_site.save();
    }

    void shipsRollsBackAndShowsWhatItAltered()
    {
        const QString baseline = runningConfig();
        putFile(m_site.path("r1.conf"), baseline.toUtf8());
        putFile(m_site.path("topology.yaml"),
                "name: site\nnodes: [{name: r1, type: frr, config: r1.conf}]\nlinks: []\n");
        putFile(m_site.path("new/frr/r1.conf"),
                "ip route 192.0.2.0/24 blackhole\nrouter bgp 65001\n no neighbor 10.0.0.2 password\n"
                " address-family ipv4 unicast\n  redistribute static\n");
        QCOMPARE(run("review topology.yaml --candidate-config new"), 1);
        QStringList ids;
        const Json report = *parseJson(contentOf(m_site.path("labs/clab-site/review/review.json")));
        for (const JsonView difference : JsonView(report)["differences"].items())
            ids << difference["id"].text();
        QVERIFY2(run("review topology.yaml --candidate-config new --sign-off ops --intended " + ids.join(',')) == 0,
                 qPrintable(m_printed));
        const QString ship = m_printed.section("with: labgate ", 1).section('\n', 0, 0) + " --apply";

        // A change that cannot be confirmed is rolled back.
        const QString parameters =
            m_site.path(ship.section("--parameters-dir ", 1).section(' ', 0, 0) + "/routers.json");
        const QByteArray signedOff = contentOf(parameters);
        VERIFY_CONTAINS(QString::fromUtf8(signedOff), "password <sealed:");
        QCOMPARE(QProcess::execute("grep", {"-r", "bgp-planted-77", m_site.path("changes")}), 1);
        putFile(parameters, QByteArray(signedOff)
                                .replace("\"after\": [", "\"after\": [\"never\", ")
                                .replace(0, 1, "{\"timeout\": 0.5,"));
        QVERIFY2(run(ship) == 1, qPrintable(m_printed));
        VERIFY_CONTAINS(m_printed, "was not confirmed in time");
        QCOMPARE(runningConfig(), baseline);

        putFile(parameters, signedOff);
        QVERIFY2(run(ship + " --review") == 0, qPrintable(m_printed));
        VERIFY_CONTAINS(m_printed, "r1 gained a route to 192.0.2.0/24");
        QVERIFY2(!m_printed.contains("bgp-planted-77"), qPrintable(m_printed));
        VERIFY_CONTAINS(runningConfig(), "redistribute static");
        QVERIFY2(run(ship) != 0, qPrintable(m_printed));
        VERIFY_CONTAINS(m_printed, "drifted");
    }

    void aRouterThatCannotBeReadIsNotUnchanged()
    {
        m_site.add("gone", "frr", 2209);
        review::PhaseReview watcher(m_site.devices(), {"r1", "gone"});
        watcher.before({});
        VERIFY_CONTAINS(review::PhaseReview::describe(watcher.after("change", {})).join('\n'),
                        "could not be observed: gone");
        QVERIFY(!watcher.isComplete());
    }
};

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QCoreApplication application(argc, argv);
    DevicesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_review_devices.moc"
