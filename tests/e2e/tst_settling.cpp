#include "BusyCores.h"
#include "Project.h"

using namespace labgate;
using namespace labgate::test;

class SettlingTest : public QObject
{
    Q_OBJECT

private slots:
    void aRouteOnItsWayIsNeverAbsent_data()
    {
        QTest::addColumn<bool>("busy");
        QTest::newRow("quiet") << false;
        QTest::newRow("every core busy") << true;
    }

    // LABGATE_SOAK_ROUNDS makes this a soak test.
    void aRouteOnItsWayIsNeverAbsent()
    {
        QFETCH(bool, busy);
        const auto spinners = busy ? occupyCores() : std::vector<std::jthread>();
        const Project project;
        const auto absent = [](const QByteArray &name, const QByteArray &prefix) {
            return QByteArray(
                "- {name: " + name +
                ", kind: exec, src: r9, command: 'vtysh -c \"show ip route json\"', assertion: {not_contains: " +
                prefix + "}}\n");
        };
        project.put("t.yaml",
                    routerChain(10) + absent("travelling", "192.0.2.1/32") + absent("unannounced", "198.51.100.0/24"));
        for (int round = std::max(2, qEnvironmentVariableIntValue("LABGATE_SOAK_ROUNDS")); round > 0; --round) {
            VERIFY_EXIT(project.run({"test", "t.yaml", "--keep-going"}), 1);
            const Json results = project.results("chain");
            QCOMPARE(testNamed(results, "travelling")["verdict"].text(), "fail");
            VERIFY_CONTAINS(testNamed(results, "travelling")["evidence"]["stdout"].text(), "192.0.2.1/32");
            QCOMPARE(testNamed(results, "unannounced")["verdict"].text(), "pass");
            QVERIFY(!testNamed(results, "precheck:bgp").exists());
        }
    }
};

QTEST_GUILESS_MAIN(SettlingTest)
#include "tst_settling.moc"
