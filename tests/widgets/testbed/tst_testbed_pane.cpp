#include "support/devices/ScriptedRouter.h"
#include "support/devices/Site.h"
#include "support/window/Photograph.h"
#include "widgets/testbed/PromptDialogs.h"
#include "widgets/testbed/TestbedPane.h"
#include "widgets/theme/Parts.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>
#include <QUndoStack>

using namespace labgate;
using namespace labgate::test;

namespace {

const QByteArray written =
    "# Harbour site\r\n"
    "credentials:\r\n"
    "  default: {username: ops, password: plain-in-file}\r\n"
    "devices:\r\n"
    "  edge:  # upstairs\r\n"
    "    os: iosxe\r\n"
    "    connections:\r\n"
    "      cli: {protocol: ssh, host: 192.0.2.1, jump_host: gate, options: {timeout_ops: 45}}\r\n"
    "  gate:\r\n"
    "    os: linux\r\n"
    "    connections:\r\n"
    "      cli: {protocol: ssh, host: 192.0.2.2, port: \"${GATE_PORT:-22}\"}\r\n";

} // namespace

class TestbedPaneTest : public QObject
{
    Q_OBJECT

    std::optional<Site> site;
    std::optional<TestbedPane> pane;

    QString path() const { return site->path("testbed.yaml"); }
    void trigger(const QString &id) { pane->findChild<QAction *>("testbed." + id)->trigger(); }
    QAbstractItemModel &table() { return *pane->findChild<QTreeView *>("devices")->model(); }
    QString stateOf(int row) { return table().index(row, 3).data().toString(); }
    QString summary() { return pane->findChild<QLabel *>("testbedSummary")->text(); }
    QString problems() { return static_cast<theme::Banner *>(pane->findChild<QWidget *>("testbedProblems"))->text(); }
    void select(int row) { pane->findChild<QTreeView *>("devices")->setCurrentIndex(table().index(row, 0)); }

    QLineEdit *input(const QString &entry, const QString &key)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return pane->findChild<QWidget *>(entry)->findChild<QLineEdit *>(key);
    }

    void type(const QString &entry, const QString &key, const QString &text)
    {
        QLineEdit *edit = input(entry, key);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        emit edit->editingFinished();
    }

private slots:
    void init()
    {
        theme::apply(theme::Scheme::Light);
        site.emplace();
        pane.emplace([] { return nullptr; });
        new QAbstractItemModelTester(&table(), &*pane);
        pane->resize(1280, 760);
        pane->show();
    }

    void cleanup() { pane.reset(); }

    void createsATestbedOnlyWhenAsked()
    {
        pane->open(path());
        photograph(&*pane, "empty");
        QVERIFY(!pane->devices() && !QFile::exists(path()));
        trigger("create");
        trigger("add");
        type("devices/device", "name", "r2");
        type("devices/r2/connections/ssh", "host", "192.0.2.9");
        const auto testbed = loadTestbed(path());
        VERIFY_OK(testbed);
        QCOMPARE(testbed->device("r2")->sshConnection()["host"].text(), "192.0.2.9");
        VERIFY_OK(pane->devices()->device("r2"));
        trigger("remove");
        QCOMPARE(loadTestbed(path())->deviceNames(), QStringList{"r1"});
    }

    void editsPatchOnlyTheirOwnTextAndUndo()
    {
        putFile(path(), written);
        pane->open(path());
        type("devices/edge/connections/cli", "timeout_ops", "60");
        select(1);
        type("devices/gate/connections/cli", "host", "192.0.2.3");
        type("devices/gate", "name", "bastion");
        const QByteArray edited =
            QByteArray(written).replace("45", "60").replace("2.2,", "2.3,").replace("gate", "bastion");
        QCOMPARE(contentOf(path()), edited);
        QCOMPARE(input("devices/bastion", "name")->text(), "bastion");

        type("devices/bastion/connections/cli", "port", "70000");
        type("devices/bastion", "name", "edge");
        photograph(&*pane, "refused");
        QCOMPARE(contentOf(path()), edited);

        pane->undoStack()->setIndex(0);
        QCOMPARE(contentOf(path()), written);
        pane->undoStack()->setIndex(3);
        QCOMPARE(contentOf(path()), edited);
    }

    void renamedCredentialKeepsItsUsers()
    {
        putFile(path(), written);
        pane->open(path());
        type("credentials/default", "name", "tacacs");
        const Testbed testbed = *loadTestbed(path());
        for (const TestbedDevice &device : testbed.devices)
            QCOMPARE(testbed.credential(device, device.sshConnection())->values["username"].text(), "ops");
    }

    void secretsAreNeitherShownNorWritten()
    {
        putFile(path(), written);
        pane->open(path());
        pane->findChild<QTabBar *>()->setCurrentIndex(1);
        photograph(&*pane, "credentials");
        QVERIFY(!input("credentials/default", "password"));
        pane->findChild<QWidget *>("credentials/default")->findChild<QPushButton *>("removeSecrets")->click();
        type("credentials/default", "password", "typed-in-the-form");
        QCOMPARE(contentOf(path()), QByteArray(written).replace(", password: plain-in-file", ""));
        type("credentials/default", "password", "${SITE_PASSWORD}");
        QVERIFY(contentOf(path()).contains("${SITE_PASSWORD}"));
        VERIFY_CONTAINS(problems(), "SITE_PASSWORD is not set");
        photograph(&*pane, "problems");
        QVERIFY(!pane->devices());
    }

    void neverOverwritesAnotherProgramsEdit()
    {
        putFile(path(), written);
        pane->open(path());
        type("devices/edge", "os", "nxos");
        putFile(path(), written + "# theirs\n");
        pane->undoStack()->undo();
        VERIFY_CONTAINS(problems(), "Another program has changed the file");
        putFile(path(), QByteArray(written).replace("iosxe", "eos"));
        type("devices/edge/connections/cli", "host", "192.0.2.7");
        QCOMPARE(contentOf(path()), QByteArray(written).replace("iosxe", "eos"));
        putFile(path(), QByteArray(written).replace("iosxe", "junos"));
        QTRY_COMPARE(input("devices/edge", "os")->text(), "junos");
    }

    void testsConnectionsWithOneQuestionOfEachKind()
    {
        std::array<ScriptedRouter, 4> routers;
        for (int i = 0; i < 4; ++i)
            site->add(QString("edge-%1").arg(i + 1), "iosxe", routers[i].server.port(), {{"auth_strict_key", true}});
        site->credentials["default"] = {{"username", "ops"}};
        pane->open(site->save());
        trigger("test");

        QTRY_VERIFY(pane->findChild<HostKeyDialog *>());
        auto *keys = pane->findChild<HostKeyDialog *>()->findChild<QTreeWidget *>();
        QCOMPARE(keys->topLevelItemCount(), 4);
        QCOMPARE(keys->topLevelItem(2)->text(3), routers[2].server.fingerprint());
        keys->topLevelItem(2)->setCheckState(0, Qt::Unchecked);
        photograph(keys->window(), "keys");
        keys->window()->findChild<QPushButton *>("accept")->click();

        QStringList warnings;
        connect(&*pane, &TestbedPane::warned, this, [&](const QString &text) { warnings << text; });
        QTRY_VERIFY(pane->findChild<SecretDialog *>());
        auto *secret = pane->findChild<QLineEdit *>("secret");
        QTest::keyClicks(secret, "open-sesame-42");
        photograph(secret->window(), "password");
        QTest::keyClick(secret, Qt::Key_Return);

        QTRY_COMPARE(summary(), "4 devices · 3 reached · 1 not reached");
        VERIFY_CONTAINS(stateOf(2), "was not trusted");
        QCOMPARE(routers[2].server.logins, 0);
        VERIFY_CONTAINS(warnings.join(' '), "The keychain did not take");
        select(2);
        photograph(&*pane, "tested");
        theme::apply(theme::Scheme::Dark);
        photograph(&*pane, "dark");
    }

    void stopAndClosingEndAnOpenQuestion()
    {
        ScriptedRouter router;
        site->add("r1", "ios", router.server.port(), {{"auth_strict_key", true}});
        pane->open(site->save());
        trigger("test");
        QTRY_VERIFY(pane->findChild<HostKeyDialog *>());
        trigger("stop");
        QTRY_VERIFY(!pane->findChild<HostKeyDialog *>() && pane->findChild<QAction *>("testbed.test")->isEnabled());
        trigger("test");
        QTRY_VERIFY(pane->findChild<HostKeyDialog *>());
        pane.reset();
        QVERIFY(!QDir(site->path(".ssh")).exists());
    }
};

QTEST_MAIN(TestbedPaneTest)
#include "tst_testbed_pane.moc"
