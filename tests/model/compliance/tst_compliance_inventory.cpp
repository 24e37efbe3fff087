#include "AuditBench.h"
#include "compliance/inventory/Fleet.h"
#include "compliance/inventory/NetBox.h"
#include "core/yaml/YamlNode.h"
#include "support/devices/ScriptedRouter.h"
#include "support/devices/SelfSigned.h"
#include "support/devices/Site.h"

#include <QDirIterator>
#include <QTcpSocket>
#include <QUrlQuery>

#include <future>

using namespace labgate;
using namespace labgate::compliance;
using namespace labgate::test;

namespace {

const QString token = "0123456789abcdef0123456789abcdef01234567";

/// In the shape of NetBox 4's answers, without the keys that are not read.
const QString netBoxRecords = R"(
dcim/devices:
- {id: 1, name: r1, status: {value: active, label: Active}, serial: "0042", asset_tag: null, description: "costs ${HOME}",
   site: {id: 1, name: Oslo 1, slug: oslo-1}, location: null, tenant: null, role: {id: 1, name: Edge, slug: edge},
   platform: {id: 1, name: FRRouting, slug: frrouting}, tags: [{id: 1, name: PCI, slug: pci}],
   device_type: {id: 1, model: AX-48, slug: ax-48, manufacturer: {id: 1, name: Acme, slug: acme}},
   primary_ip: {address: 127.0.0.1/32}, primary_ip4: {address: 127.0.0.1/32}, primary_ip6: null,
   custom_fields: {asn: 65001, owner: null}, config_context: {ntp: [192.0.2.10], flag: "no"}}
- {id: 2, name: sw, site: {name: Oslo 1, slug: oslo-1}, platform: {name: Cisco IOS-XE, slug: cisco-ios-xe}, primary_ip: null}
- {id: 3, name: sw, site: {name: Bergen, slug: bergen}, platform: null, primary_ip: null}
- {id: 4, name: null}
- {id: 5, name: last, platform: {name: Arista EOS, slug: arista_eos}, primary_ip: null}
dcim/interfaces:
- {id: 11, device: {id: 1, name: r1}, name: eth1, type: {value: 1000base-t}, enabled: true, mtu: 9000, lag: {id: 12, name: bond0},
   mode: {value: tagged}, tagged_vlans: [{id: 1, vid: 10, name: users}], connected_endpoints_type: dcim.interface,
   connected_endpoints: [{id: 21, name: Gi1, device: {id: 2, name: sw}}]}
- {id: 12, device: {id: 1, name: r1}, name: bond0, type: {value: lag}, enabled: false, mode: null, connected_endpoints: null}
- {id: 21, device: {id: 2, name: sw}, name: Gi1, type: {value: 1000base-t}, enabled: true, mtu: 1500,
   connected_endpoints: [{id: 11, name: eth1, device: {id: 1, name: r1}}]}
ipam/ip-addresses:
- {id: 1, address: 192.0.2.1/31, assigned_object_type: dcim.interface, assigned_object_id: 11}
)";

/// As in NetBox, an unknown filter keeps every record, and so does a truth value that is none.
bool passes(JsonView record, const std::pair<QString, QString> &filter)
{
    const auto &[key, value] = filter;
    if (key == u"site")
        return record["site"]["slug"].text() == value;
    if (key == u"name" || key == u"name__n")
        return (record["name"].text() == value) == (key == u"name");
    if (key == u"q")
        return value == u"a&b";
    return key != u"has_oob_ip" || value != u"true";
}

/// Gives two records a page, whatever limit is asked for, as MAX_PAGE_SIZE does.
struct NetBoxMock {
    std::unique_ptr<QTcpServer> server;
    QStringList requests;
    QString nextOrigin;
    QString redirect;
    int miscount = 0;
    Json records;

    explicit NetBoxMock(std::unique_ptr<QTcpServer> listener = std::make_unique<QTcpServer>())
        : server(std::move(listener))
    {
        Diagnostics problems;
        records = parseYaml(netBoxRecords, problems).toJson();
        server->listen(QHostAddress::LocalHost);
        nextOrigin = origin();
        QObject::connect(server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
            QTcpSocket *socket = server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(socket->bytesAvailable()).contains("\r\n\r\n")) {
                    socket->write(answer(QString::fromUtf8(socket->readAll())));
                    socket->disconnectFromHost();
                }
            });
        });
    }

    QString origin() const { return "http://127.0.0.1:" + QString::number(server->serverPort()); }

    QByteArray answer(const QString &request)
    {
        requests << request;
        const auto response = [](const QByteArray &head, const Json &body) {
            const QByteArray text = compactJson(body);
            return "HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(text.size()) +
                   "\r\n\r\n" + text;
        };
        if (!redirect.isEmpty())
            return response("302 Found\r\nLocation: " + redirect.toUtf8(), {});
        if (!request.contains("authorization: Token " + token + '\r', Qt::CaseInsensitive))
            return response("403 Forbidden", JsonObject{{"detail", "Invalid token"}});
        const QUrl url(request.section(' ', 1, 1));
        QUrlQuery query(url);
        auto all = JsonView(records)[url.path().section('/', 2, 3)].items();
        for (const auto &filter : query.queryItems(QUrl::FullyDecoded)) {
            if (filter.first == u"status" && filter.second != u"active")
                return response("400 Bad Request", JsonObject{{"status", "Select a valid choice."}});
            std::erase_if(all, [&](JsonView record) { return !passes(record, filter); });
        }
        const size_t offset = query.queryItemValue("offset").toUInt();
        JsonArray page;
        for (size_t i = offset; i < std::min(offset + 2, all.size()); ++i)
            page.push_back(all[i].value());
        query.removeAllQueryItems("offset");
        query.addQueryItem("offset", QString::number(offset + 2));
        const Json next = offset + 2 < all.size() ? json(nextOrigin + url.path() + '?' + query.toString()) : Json();
        return response("200 OK", JsonObject{{"count", int(all.size()) + miscount}, {"next", next}, {"results", page}});
    }
};

/// The mock needs this thread's event loop while the import blocks.
Result<NetBoxImport> imported(const NetBoxRequest &request, Prompter &prompter)
{
    auto result = std::async(std::launch::async, [&] { return importNetBox(request, prompter, {}); });
    while (result.wait_for(Milliseconds(0)) != std::future_status::ready)
        QTest::qWait(2);
    return result.get();
}

Fleet polled(const Rules &rules, TestbedDevices &devices)
{
    Fleet fleet = fleetOf(devices.testbed());
    AuditBench::valueOf(collect(rules, fleet, {}, devices, {}));
    return fleet;
}

} // namespace

class ComplianceInventoryTest : public QObject
{
    Q_OBJECT

private slots:
    void netBoxGivesATestbedThatCanBePolled();
    void platformsGetTheirProfiles();
    void aFilterThatNetBoxIgnoresIsRefused();
    void theTokenGoesToNoOtherHost();
    void theTokenIsKeptInTheKeychainOnceAccepted();
    void netBoxMustProveWhoItIs();
    void gitSourcesAreFetchedOverTheNetwork();
    void aDeviceWithoutConnectionStopsNoOther();
    void savedStateIsPrivateAndKeepsFailures();
};

void ComplianceInventoryTest::netBoxGivesATestbedThatCanBePolled()
{
    const Site site;
    NetBoxMock netBox;
    const auto result = imported({netBox.origin() + "/api/", {"q=a&b"}, token}, *site.prompter);
    VERIFY_OK(result);
    QCOMPARE(result->deviceCount, 4);
    VERIFY_CONTAINS(netBox.requests.join('\n'), "GET /api/dcim/devices/?q=a%26b&limit=1000 ");
    VERIFY_CONTAINS(result->notes.join('\n'), "Device 4 has no name");
    QVERIFY(!result->testbed.contains(token));

    const AuditBench audit;
    audit.put("testbed.yaml",
              QString(result->testbed)
                      .replace("protocol: ssh", "protocol: ssh\n        port: 2201\n        auth_strict_key: false")
                      .toUtf8() +
                  "credentials: {default: {username: ops, password: open-sesame-42}}\n");
    audit.setRules(R"(selectors: [{name: s, site_filter: oslo-1, tag_filter: pci, platform_filter: frr}]
tests:
- {name: polled, description: d, selectors: s, expression: "f'router bgp {device.cf.asn}' in device.config"}
- name: facts
  description: d
  selectors: s
  expression: |
    [device.serial, device.description, device.get_config_context(), device.device_type.manufacturer.slug, [
      (i.lag.name, i.lag.enabled, i.mode, i.tagged_vlans.first().vid, str(i.ip_addresses.first()),
       i.connected_endpoints[0].mtu, i.connected_endpoints[0].device.name) for i in device.interfaces.filter(mtu=9000)]
    ] == ['0042', 'costs ${HOME}', {'ntp': ['192.0.2.10'], 'flag': 'no'}, 'acme',
          [('bond0', False, 'tagged', 10, '192.0.2.1/31', 1500, 'sw#2')]]
)");
    const auto testbed = loadTestbed(audit.path("testbed.yaml"));
    VERIFY_OK(testbed);
    QCOMPARE(testbed->device("sw#2")->os() + ' ' + testbed->device("last")->os(), "iosxe eos");
    TestbedDevices devices(*testbed, site.prompter);
    const Rules rules = audit.rules();
    const Report report = *judge(rules, polled(rules, devices), {}, {});
    QCOMPARE(report.results.size(), 2U);
    for (const RuleResult &verdict : report.results)
        QVERIFY2(verdict.status == Status::Passed, qPrintable(verdict.explanation()));
}

void ComplianceInventoryTest::platformsGetTheirProfiles()
{
    for (const QString &platform : QStringList{"nokia-sr-linux", "Nokia SR Linux", "nokia_srl", "srlinux"})
        QCOMPARE(osOfPlatform(platform), "srlinux");
    for (const QString &platform : QStringList{"huawei-vrp", "huawei_vrpv8", "VRP8"})
        QCOMPARE(osOfPlatform(platform), "vrp");
    for (const QString &platform : QStringList{"mikrotik_routeros", "MikroTik Router OS"})
        QCOMPARE(osOfPlatform(platform), "routeros");
    QCOMPARE(osOfPlatform("debian-linux"), "linux");
    QCOMPARE(osOfPlatform("nokia-sr-os"), QString());
}

void ComplianceInventoryTest::aFilterThatNetBoxIgnoresIsRefused()
{
    Prompter nobody;
    NetBoxMock netBox;
    const auto outcome = [&](const QStringList &filters) {
        const auto result = imported({netBox.origin(), filters, token}, nobody);
        return result ? QString::number(result->deviceCount) : result.error().message;
    };
    QCOMPARE(outcome({"site=oslo-1"}), "2");
    for (const QString &ignored : QStringList{"sites=oslo-1", "sites__n=bergen", "cf_gone=true", "has_oob_ip=yes"}) {
        VERIFY_CONTAINS(outcome({ignored}), "NetBox ignores the filter " + ignored);
        VERIFY_CONTAINS(outcome({"site=oslo-1", ignored}), "NetBox ignores the filter " + ignored);
    }
    VERIFY_CONTAINS(outcome({"site="}), "KEY=VALUE");
    VERIFY_CONTAINS(outcome({"status=actve"}), "Select a valid choice");
    for (const QString &keepsAll : QStringList{"status=active", "name__n=spare", "has_oob_ip=false"})
        QCOMPARE(outcome({keepsAll}), "4");
}

void ComplianceInventoryTest::theTokenGoesToNoOtherHost()
{
    Prompter nobody;
    NetBoxMock netBox;
    NetBoxMock other;
    netBox.nextOrigin = other.origin();
    const auto result = imported({netBox.origin(), {}, token}, nobody);
    VERIFY_OK(result);
    QCOMPARE(result->deviceCount, 4);
    netBox.miscount = 1;
    VERIFY_CONTAINS(imported({netBox.origin(), {}, token}, nobody).error().message, "do not add up");
    netBox.redirect = other.origin() + "/api/dcim/devices/";
    VERIFY_CONTAINS(imported({netBox.origin(), {}, token}, nobody).error().message, "redirects to");
    QCOMPARE(other.requests, QStringList());
}

void ComplianceInventoryTest::theTokenIsKeptInTheKeychainOnceAccepted()
{
    NetBoxMock netBox;
    NetBoxMock other;
    ScriptedPrompter prompter;
    prompter.answers = {{"a-wrong-token"}, {token}};
    Prompter nobody;
    VERIFY_CONTAINS(imported({netBox.origin()}, prompter).error().message, "HTTP 403, Invalid token");
    VERIFY_CONTAINS(imported({netBox.origin()}, nobody).error().message, "There is no token");
    VERIFY_OK(imported({netBox.origin()}, prompter));
    VERIFY_OK(imported({netBox.origin()}, nobody));
    VERIFY_CONTAINS(imported({other.origin()}, nobody).error().message, "There is no token");
    QCOMPARE(other.requests, QStringList());
}

void ComplianceInventoryTest::netBoxMustProveWhoItIs()
{
    const AuditBench audit;
    NetBoxMock netBox(selfSignedServer(audit.path("netbox.pem")));
    QVERIFY(selfSignedServer(audit.path("another.pem")));
    // Without a scheme it is HTTPS.
    const QString address = netBox.origin().remove("http://");
    const auto trusting = [&](const QString &place, const QString &file) {
        Prompter nobody;
        return imported({.address = place, .token = token, .trustedFile = file}, nobody);
    };
    VERIFY_CONTAINS(trusting(address, {}).error().message, "--ca-file");
    VERIFY_CONTAINS(trusting(address, audit.path("another.pem")).error().message, "--ca-file");
    VERIFY_CONTAINS(trusting("localhost:" + address.section(':', 1), audit.path("netbox.pem")).error().message,
                    "host name");
    QCOMPARE(netBox.requests, QStringList());
    const auto result = trusting(address, audit.path("netbox.pem"));
    VERIFY_OK(result);
    QCOMPARE(result->deviceCount, 4);
}

void ComplianceInventoryTest::gitSourcesAreFetchedOverTheNetwork()
{
    const AuditBench audit;
    audit.put("backups/r1.cfg", "ntp server x\n");
    git(audit.path("backups"), {"init", "-q"});
    commitAll(audit.path("backups"));
    // This network is the test's own, so Git's port is free.
    QProcess daemon;
    daemon.start("git", {"--exec-path"});
    QVERIFY(daemon.waitForFinished());
    daemon.start(QString::fromUtf8(daemon.readAll()).trimmed() + "/git-daemon",
                 {"--listen=127.0.0.1", "--export-all", "--base-path=" + audit.path()});
    const auto ending = qScopeGuard([&daemon] {
        daemon.kill();
        daemon.waitForFinished();
    });
    audit.setRules("tests: [{name: t, description: d, selectors: all, must_contain: ntp server}]\n"
                   "data_sources: [{name: g, url: 'git://127.0.0.1/backups'}]");
    QTRY_VERIFY_WITH_TIMEOUT(bool(readDataSource(audit.rules(), {}, {}, {})), 30'000);
    const Report report = audit.run();
    QCOMPARE(statusesOf(report), "r1 passed");
    VERIFY_CONTAINS(report.source, "Git git://127.0.0.1/backups at ");
    VERIFY_CONTAINS(readDataSource(audit.rules(), "git://127.0.0.1/gone", {}, {}).error().message, "not exported");
}

void ComplianceInventoryTest::aDeviceWithoutConnectionStopsNoOther()
{
    ScriptedRouter router;
    router.answer("show running-config", "hostname good\r\nntp server 192.0.2.1\r\n");
    const Site site;
    const AuditBench audit;
    audit.put("testbed.yaml", QString(R"(credentials: {default: {username: ops, password: open-sesame-42}}
devices:
  bare: {os: ios}
  closed: {os: ios, connections: {ssh: {protocol: ssh, host: 127.0.0.1, port: 1}}}
  good: {os: ios, groups: [edge], metadata: {site: Oslo, rack: 4},
         connections: {ssh: {protocol: ssh, host: 127.0.0.1, port: %1, auth_strict_key: false}}}
)")
                                  .arg(router.server.port())
                                  .toUtf8());
    audit.setRules(R"(commands:
- {name: a, label: a_change, serializer: text, parameters: {cli_command: reload}}
- {name: b, label: b_unknown, serializer: text, parameters: {cli_command: show nonsense}}
tests:
- {name: lines, description: d, selectors: all, must_not_contain: ip http server}
- {name: facts, description: d, selectors: all, expression: "device.cf.get('rack') == 4 and device.tags.first().slug == 'edge'"}
- {name: rejected, description: d, selectors: all, expression: "'bad' not in device.state.b_unknown"}
)");
    TestbedDevices devices(*loadTestbed(audit.path("testbed.yaml")), site.prompter);
    const Rules rules = audit.rules();
    const Report report = *judge(rules, polled(rules, devices), {}, {});
    QCOMPARE(statusesOf(report, "lines"), "bare error, closed error, good passed");
    QCOMPARE(statusesOf(report, "facts"), "bare failed, closed failed, good passed");
    QCOMPARE(statusesOf(report, "rejected"), "bare error, closed error, good error");
    VERIFY_CONTAINS(report.devices[0].unreachable, "has no SSH connection");
    VERIFY_CONTAINS(report.devices[1].unreachable, "refused");
    QCOMPARE(report.devices[2].unreachable, QString());
    QVERIFY(!router.received().contains("reload"));
}

void ComplianceInventoryTest::savedStateIsPrivateAndKeepsFailures()
{
    const AuditBench audit;
    audit.setRules("tests: [{name: t, description: d, selectors: all, must_contain: enable password raw-secret}]");
    const Rules rules = audit.rules();
    Fleet fleet{"test", {{"R.1"}, {"r1"}}};
    for (Member &device : fleet.devices)
        device.describe(JsonObject{{"os", "ios"}});
    const QString folder = savedStateFolder(audit.path());
    const auto pollWith = [&](const QStringList &names, const Result<Reply> &reply) {
        AuditBench::valueOf(poll(rules, fleet, names, [&](const QString &, const QString &) { return reply; }, {}));
        AuditBench::valueOf(saveState(fleet, names, folder));
        return statusesOf(*judge(rules, AuditBench::valueOf(loadState(folder)), {}, {}));
    };
    QCOMPARE(pollWith({"r1"}, Reply{"enable password raw-secret\n"}), "R.1 error, r1 passed");
    QCOMPARE(pollWith({"R.1"}, Reply{"hostname other\n"}), "R.1 failed, r1 passed");
    int files = 0;
    for (QDirIterator all(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); all.hasNext(); ++files)
        QCOMPARE(int(QFile::permissions(all.next())), 0x6600);
    QCOMPARE(files, 5);
    QVERIFY(contentOf(folder + "/.gitignore").endsWith("\n*\n"));
    QCOMPARE(pollWith({"r1"}, Error{"timed out"}), "R.1 failed, r1 error");
    QVERIFY(!QFile::exists(folder + "/r1/config.txt"));
    VERIFY_CONTAINS(saveState(fleet, {}, audit.path()).error().message, "holds other files");
}

int main(int argc, char **argv)
{
    enterTestNetwork(argv);
    const QCoreApplication application(argc, argv);
    ComplianceInventoryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_compliance_inventory.moc"
