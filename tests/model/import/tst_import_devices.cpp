#include "import/configs/ConfigImport.h"
#include "import/pyats/Pyats.h"
#include "support/devices/Site.h"

#include <QProcess>

using namespace labgate;
using namespace labgate::test;

/// Against real OpenSSH, FRR and a keyring.
class ImportDevicesTest : public QObject
{
    Q_OBJECT

private slots:
    void fetchesConfigsAndTheAddressesKeptOutside()
    {
        QCOMPARE(
            QProcess::execute(
                "sh", {"-c", "ip link add name uplink up type veth peer name docker0 && ip link set dev docker0 up && "
                             "ip address add 10.0.0.1/30 dev uplink && ip address add 172.17.0.1/16 dev docker0"}),
            0);
        Site site;
        site.add("r1", "frr", 2201);
        site.add("server", "linux", 2201);
        QTRY_VERIFY(site.read("vtysh -c 'show interface brief'").contains("172.17.0.1"));
        const auto source = fetchConfigs(site.devices(), {});
        VERIFY_OK(source);
        const Draft draft = draftFromConfigs(*source, {});
        VERIFY_CONTAINS(draft.report(), "r1:uplink: Linked to as65002:eth1");
        VERIFY_CONTAINS(draft.report(), "r1:docker0: The config makes no use of 172.17.0.1/16");
        VERIFY_CONTAINS(draft.report(), "server: Its os is linux");
        VERIFY_OK(writeDraft(draft, site.path("twin")));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(site.path("twin/configs/r1.conf"))), "password bgp-planted-77");
        QVERIFY(!QFileInfo(site.path("twin/configs/r1.conf")).permission(QFile::ReadOther));
        QVERIFY(!contentOf(site.path("twin/topology.yaml")).contains("bgp-planted-77"));
        VERIFY_OK(tryDraft(draft, nullptr, {}));

        site.add("r2", "frr", 2299);
        site.restart();
        const auto partial = fetchConfigs(site.devices(), {});
        QVERIFY(!partial);
        VERIFY_CONTAINS(partial.error().message, "r2: ");
    }

    void aPyatsPasswordLogsInFromTheKeychain()
    {
        Site site;
        putFile(
            site.path("pyats.yaml"),
            "devices:\n  r1:\n    os: linux\n    credentials: {default: {username: ops, password: open-sesame-42}}\n"
            "    connections: {cli: {protocol: ssh, ip: 127.0.0.1, port: 2201}}\n");
        const auto root = loadPyatsFile(site.path("pyats.yaml"));
        VERIFY_OK(root);
        VERIFY_OK(importPyats(*root, SecretsPlace::Automatic, site.path("new"), {}));
        const QByteArray written = contentOf(site.path("new/testbed.yaml"));
        QVERIFY2(!written.contains("password"), written.constData());

        const auto testbed = loadTestbed(site.path("new/testbed.yaml"));
        VERIFY_OK(testbed);
        site.prompter->trusted << "r1";
        TestbedDevices devices(*testbed, site.prompter);
        const std::vector<Result<>> reached = devices.connect({"r1"}, {});
        VERIFY_OK(reached.front());
        QVERIFY(site.prompter->questions.empty());
    }
};

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QCoreApplication application(argc, argv);
    ImportDevicesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_import_devices.moc"
