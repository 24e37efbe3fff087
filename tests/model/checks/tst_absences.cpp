#include "checks/gate/Gate.h"
#include "core/yaml/YamlNode.h"
#include "device/Pinger.h"
#include "engine/AllKinds.h"
#include "lab/Lab.h"
#include "support/TestFiles.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace labgate;
using namespace labgate::test;

namespace {

/// Negative forms of every kind, which pass as they are. `<right|wrong>` marks a name and its misspelling.
const QMultiMap<QString, QString> &negativeForms()
{
    const QString edge = "node: <edge|egde>, ";
    const QString toCore = edge + "peer: <core|cora>, prefix: 9.0.0.0/8";
    const QString attribute = edge + "prefix: <10.1.0.0/24|10.1.1.0/24>, expect: fail, ";
    const QString mac = edge + "vni: <100|101>, mac: '02:00:00:00:00:01'";
    const QString probe = "src: <office|ofice>, expect: fail, ";
    const QString show = "src: <edge|egde>, command: vtysh -c 'show ";
    static const QMultiMap<QString, QString> forms{
        {"exec", show + "ip route vrf <default|defualt>', assertion: {not_contains: 9.0.0.0}"},
        {"exec", show + "evpn vni <100|101>', assertion: {not_contains: 9.0.0.0}"},
        {"exec", show + "ip access-list <GUESTS|GEUSTS>', assertion: {not_contains: deny}"},
        {"exec", show + "interface <spare|spore> json', assertion: {matches: 9.0.0.0}, expect: fail"},
        {"exec",
         show + "bgp summary neighbor <10.0.0.3|10.0.0.5>', assertion: {count: {pattern: x9, op: '==', value: 0}}"},
        {"exec", show + "bgp summary json', assertion: {not_contains: <Connecting|Estabilshed>}"},
        {"exec", show + "bgp summary json', expect: fail, assertion: {field: {op: '==', value: Established, "
                        "path: [<ipv4Unicast|ipv4unicast>, peers, <10.0.0.3|10.0.0.5>, <state|stat>]}}"},
        {"exec", show + "bgp summary json', assertion: {field: {op: '!=', value: <Idle|established>, "
                        "path: [ipv4Unicast, peers, 10.0.0.1, state]}}"},
        {"exec", show + "bgp summary remote-as <3|65020>', assertion: {not_contains: Active}"},
        {"exec", show + "bgp ipv6 summary', assertion: {not_contains: <10.0.0.1|10.0.0.5>}"},
        {"exec", "src: edge, command: ip rule show iif <spare|spore>, assertion: {not_contains: lookup}"},
        {"ping", probe + "dst: <server|sevrer>, src_if: <eth1|eth7>"},
        {"ping", probe + "dst: <10.2.0.10|10.2.0.11>, src_ip: <10.1.0.10|10.1.0.11>"},
        {"tcp", probe + "port: 22, dst: <server|sevrer>, src_if: <eth1|eth7>"},
        {"tcp", probe + "port: 22, listener: false, dst: <10.2.0.10|10.2.0.11>, src_ip: <10.1.0.10|10.1.0.11>"},
        {"bgp_neighbor", "src: <edge|egde>, neighbor: <10.0.0.3|10.0.0.5>, expect: down"},
        // The session is known by its address, so its interface names none.
        {"bgp_session_up", edge + "neighbor: <10.0.0.3|uplink>, expect: fail"},
        {"evpn_bgp_session_up", edge + "peer: <backup|office>, expect: fail"},
        {"route_advertised_to", toCore + ", expect: fail"},
        {"route_not_advertised_to", edge + "peer: <core|office>, prefix: 9.0.0.0/8"},
        {"bgp_localpref_equals", attribute + "expected: 7"},
        {"bgp_med_equals", attribute + "expected: 7"},
        {"bgp_community", attribute + "expected: '1:1'"},
        {"bgp_as_path", attribute + "as_path: _7_"},
        {"route_received", edge + "peer: <backup|office>, prefix: 9.0.0.0/8, expect: fail"},
        {"route_not_received", toCore},
        {"received_only", edge + "peer: <core|office>"},
        {"route_present", edge + "prefix: 9.0.0.0/8, expect: fail"},
        {"route_absent", edge + "prefix: 9.0.0.0/8"},
        {"route_prefix", "src: <edge|egde>, prefix: 9.0.0.0/8, expect: fail"},
        {"ospf_neighbor_up", edge + "neighbor: <10.255.0.3|10.0.0.3>, expect: fail"},
        {"interface_state", edge + "interface: <spare|spore>, state: down"},
        {"interface_state", edge + "interface: <spare|spore>, expect: fail"},
        {"evpn_vni_route_present", edge + "vni: <100|101>, expect: fail"},
        {"evpn_vni_up", edge + "vni: <100|101>, expect: fail"},
        {"vpn_route_present", edge + "prefix: 9.0.0.0/8, expect: fail"},
        {"vpn_route_absent", edge + "prefix: 9.0.0.0/8"},
        {"routes_installed", "node: <edge|egde>"},
        {"evpn_mac_route_present", mac + ", expect: fail"},
        {"evpn_mac_route_valid", mac + ", expect: fail"},
        {"evpn_mac_route_absent", mac},
        {"reachability", "hosts: [<office|ofice>, server], reach: {<server|sevrer>: []}"},
        {"path", "node: <office|ofice>, dst: <10.2.0.10|10.2.0.11>, through: <core|cora>, expect: fail"},
        {"path", "node: office, dst: <edge|egde>, avoid: <backup|bakcup>"},
        {"compliance", edge + "test: <logging|loging>, expect: fail"},
    };
    return forms;
}

const QRegularExpression &markedName()
{
    static const QRegularExpression marked(R"(<([^<>|]+)\|([^<>|]+)>)");
    return marked;
}

/// With the marked name at this position misspelt, or none.
QString spelt(QString form, qsizetype misspelt = -1)
{
    for (qsizetype i = 0; form.contains(markedName()); ++i) {
        const auto match = markedName().match(form);
        form.replace(match.capturedStart(), match.capturedLength(), match.captured(i == misspelt ? 2 : 1));
    }
    return form;
}

YamlNode yaml(const QString &entries)
{
    Diagnostics problems;
    return parseYaml('{' + entries + '}', problems);
}

/// Any other field names something, and so has to be misspelt in a form.
bool holdsOnlyValues(const Field &field)
{
    static const QList<FieldType> types{FieldType::Prefix, FieldType::Mac,   FieldType::Choice,   FieldType::Boolean,
                                        FieldType::Number, FieldType::Regex, FieldType::Community};
    return types.contains(field.type) || QStringList{"port", "count", "expected", "route_target"}.contains(field.key);
}

QString fixture()
{
    return sourcePath("tests/fixtures/absences/topology.yaml");
}

GateFile fixtureWith(const QString &more)
{
    return readGateFile(QString::fromUtf8(contentOf(fixture())) + more, fixture(), allKinds());
}

/// A lab's node as a real device, whose pings all get the same answer, as if a hash had picked their branch.
class LuckyDevice : public Device, public Pinger
{
public:
    LuckyDevice(Device &node, int received) : Device(node.name()), m_node(node), m_received(received) {}

    Result<PingReply> ping(const PingRequest &, const RunContext &) override
    {
        return PingReply{"ping", {}, m_received};
    }
    Result<> checkReadOnly(const QString &command) const override { return m_node.checkReadOnly(command); }
    ConfigAccess configAccess() const override { return m_node.configAccess(); }
    Result<LateChange> settleLateChange(const QString &, const RunContext &) override { return LateChange::Over; }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds) override
    {
        return m_node.read(command, context);
    }
    Result<Reply> sendChange(const Change &, const RunContext &, Milliseconds) override { return Error{}; }

private:
    Device &m_node;
    int m_received;
};

class LuckyTestbed : public DeviceSet
{
public:
    LuckyTestbed(Lab &lab, int received)
    {
        for (const Node &node : lab.topology().nodes)
            m_devices[node.name] = std::make_unique<LuckyDevice>(**lab.device(node.name), received);
    }

    Result<Device *> device(const QString &name) override { return m_devices.at(name).get(); }

private:
    std::map<QString, std::unique_ptr<Device>> m_devices;
};

} // namespace

class AbsencesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_file = fixtureWith({});
        QVERIFY2(!m_file.problems.hasErrors(), qPrintable(m_file.problems.format(fixture())));
        auto lab = Lab::boot(m_file.topology, {});
        VERIFY_OK(lab);
        m_lab = *std::move(lab);
        VERIFY_OK(m_lab->settle({}));
    }

    void noMisspeltNamePasses_data()
    {
        QTest::addColumn<QString>("id");
        for (const CheckKind &kind : allKinds().checks)
            QTest::newRow(qPrintable(kind.id)) << kind.id;
    }

    void noMisspeltNamePasses()
    {
        QFETCH(QString, id);
        const CheckKind &kind = *allKinds().check(id);
        QVERIFY2(negativeForms().contains(id), "A new kind needs a negative form in this test.");
        QSet<QString> misspeltKeys;
        QStringList forms = negativeForms().values(id);
        if (findField(kind.fields, "vrf"))
            forms << spelt(forms.front()).remove(QRegularExpression(R"(, src_i[fp]: \S+)")) +
                         ", vrf: <default|defualt>";
        for (const QString &form : forms) {
            const ResultNode right = judge(kind, spelt(form));
            QVERIFY2(right.outcome == Outcome::Passed, qPrintable(form + '\n' + right.message));
            qsizetype position = 0;
            for (const auto &name : markedName().globalMatch(form)) {
                const QString written = spelt(form, position++);
                const ResultNode wrong = judge(kind, written);
                QVERIFY2(wrong.outcome == Outcome::Error, qPrintable(written + '\n' + wrong.message));
                VERIFY_CONTAINS(wrong.message, name.captured(2));
                for (const Field &field : kind.fields) {
                    if (yaml(written)[field.key].toJson() != yaml(spelt(form))[field.key].toJson())
                        misspeltKeys << field.key;
                }
            }
        }
        for (const Field &field : kind.fields)
            QVERIFY2(holdsOnlyValues(field) || misspeltKeys.contains(field.key), qPrintable(field.key));
    }

    void theNearestNameIsSuggested()
    {
        VERIFY_CONTAINS(
            judge(*allKinds().check("bgp_neighbor"), "src: edge, neighbor: 10.0.0.33, expect: down").message,
            "Did you mean '10.0.0.3'?");
        VERIFY_CONTAINS(
            judge(*allKinds().check("evpn_vni_route_present"), "node: edge, vni: 1000, expect: fail").message,
            "Did you mean '100'?");
    }

    void anAddressThatNothingHasComesWithARemedy()
    {
        VERIFY_CONTAINS(judge(*allKinds().check("ping"), "src: office, dst: 203.0.113.8, expect: fail").message,
                        "a host or a stub");
    }

    void aSummaryWithoutNeighborsShowsNoState()
    {
        const auto judged = [this](const QString &what, const QString &assertion) {
            return judge(*allKinds().check("exec"),
                         "src: edge, command: vtysh -c 'show bgp " + what + "', assertion: {" + assertion + '}');
        };
        for (const QString &what : QStringList{"ipv6 summary", "ipv6 summary json", "l2vpn evpn summary",
                                               "summary remote-as internal", "summary remote-as internal json"})
            VERIFY_CONTAINS(judged(what, "not_contains: Active").message, "lists no BGP neighbour");
        QCOMPARE(judged("ipv6 summary", "contains: No BGP neighbors found").outcome, Outcome::Passed);
        QCOMPARE(judged("summary remote-as external", "not_contains: Active").outcome, Outcome::Passed);
        QCOMPARE(judged("ipv6", "not_contains: 'fd00::/8'").outcome, Outcome::Passed);
    }

    void aSessionExpectedDownIsExemptAtBothEnds()
    {
        const auto precheck = [](const QString &test, const QString &waitingAt = "e1") {
            const GateFile file = readGateFile(R"(name: t
nodes:
- {name: a, type: frr, asn: 1, router_id: 10.9.0.1}
- {name: b, type: frr, asn: 2, router_id: 10.9.0.2}
links: [{endpoints: ["a:e1", "b:e1"]}, {endpoints: ["a:e2", "b:e2"]}]
tests: [{name: t, )" + test + "}]\n",
                                               "t.yaml", allKinds());
            // Only b still has the session.
            return precheckSessions(file, {{"b", "bgp", "10.0.0.0", "default", "a", waitingAt, "Active"}}).outcome;
        };
        const QString down = "kind: bgp_neighbor, expect: down, ";
        QCOMPARE(precheck(down + "src: a, neighbor: 10.0.0.1"), Outcome::Passed);
        QCOMPARE(precheck(down + "src: a, neighbor: e1"), Outcome::Passed);
        QCOMPARE(precheck(down + "src: a, neighbor: 10.9.0.2", {}), Outcome::Passed);
        QCOMPARE(precheck(down + "src: b, neighbor: 10.0.0.0"), Outcome::Passed);
        QCOMPARE(precheck("kind: invariant, type: evpn_bgp_session_up, node: a, peer: b, expect: fail"),
                 Outcome::Passed);
        QCOMPARE(precheck(down + "src: a, neighbor: 10.0.0.3"), Outcome::Failed);
        QCOMPARE(precheck("kind: bgp_neighbor, src: a, neighbor: 10.0.0.1"), Outcome::Failed);
    }

    void aRouteThatForwardsNothingIsNeitherPresentNorAbsent()
    {
        const GateFile file = readGateFile(R"(name: t
nodes:
- name: a
  type: frr
  config: |
    ip prefix-list DENIED seq 5 permit 10.8.0.0/24
    route-map KERNEL deny 5
     match ip address prefix-list DENIED
    route-map KERNEL permit 10
    ip protocol static route-map KERNEL
    ip route 10.8.0.0/24 10.0.0.1
    ip route 10.7.0.0/24 10.0.0.1 255
    ip route 10.6.0.0/24 10.0.0.1
    ip route 10.6.0.0/24 blackhole 255
- {name: b, type: linux}
links: [{endpoints: ["a:e1", "b:e1"]}]
tests:
- {name: denied, kind: invariant, type: route_present, node: a, prefix: 10.8.0.0/24}
- {name: distant, kind: invariant, type: route_present, node: a, prefix: 10.7.0.0/24}
- {name: not_absent, kind: invariant, type: route_absent, node: a, prefix: 10.8.0.0/24, expect: fail}
- {name: absent, kind: invariant, type: route_absent, node: a, prefix: 10.8.0.0/24}
- {name: not_present, kind: invariant, type: route_present, node: a, prefix: 10.8.0.0/24, expect: fail}
- {name: used, kind: invariant, type: route_present, node: a, prefix: 10.6.0.0/24}
)",
                                           "t.yaml", allKinds());
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        VERIFY_OK((*lab)->settle({}));
        const QStringList causes{"route map", "distance", "route map", "route_prefix", "route_prefix"};
        for (qsizetype i = 0; i < causes.size(); ++i) {
            const ResultNode result = observeOnce(file.checks.at(size_t(i)), Target::of(**lab), {});
            QCOMPARE(result.outcome, Outcome::Failed);
            VERIFY_CONTAINS(result.cause, causes[i]);
        }
        QCOMPARE(observeOnce(file.checks.back(), Target::of(**lab), {}).outcome, Outcome::Passed);
    }

    void aPartOfAConfigIsNotOfferedAsAReplacement()
    {
        const QTemporaryDir folder;
        const auto refusal = [&](const QString &text) {
            putFile(folder.filePath("frr/edge.conf"), text.toUtf8());
            const auto read = readCandidates(folder.path(), m_file.topology, CandidateMode::Unsaid);
            return read ? QString() : read.error().message;
        };
        const QString whole = QString(m_file.topology.node("edge")->config->text).remove("  network 10.1.0.0/24\n");
        VERIFY_CONTAINS(refusal(whole), "--candidate-replace");
        const QString ofPart = refusal(whole.mid(whole.indexOf("router bgp")));
        QVERIFY2(ofPart.contains("keep them: network 10.1.0.0/24. To remove a line, write it with 'no'"),
                 qPrintable(ofPart));
        QVERIFY(!ofPart.contains("--candidate-replace"));
    }

    void aPositiveCheckOnWhatNothingHasJustFails()
    {
        QCOMPARE(judge(*allKinds().check("bgp_neighbor"), "src: edge, neighbor: 10.0.0.5").outcome, Outcome::Failed);
    }

    void waitsNeedKnownNamesAndAListener()
    {
        const auto outcome = [this](const QString &step) {
            const GateFile file = fixtureWith("scenarios: [{id: s, steps: [" + step + "]}]\n");
            return runGateOn(Target::of(*m_lab), file, {}, {}).run.children.at(0).children.at(0).outcome;
        };
        const QString untilDown = "{wait_until_false: {type: bgp_neighbor, from: edge, neighbor: %1, timeout: 1}}";
        QCOMPARE(outcome(untilDown.arg("10.0.0.3")), Outcome::Passed);
        QCOMPARE(outcome(untilDown.arg("10.0.0.5")), Outcome::Error);
        const QString never = "{wait_for: {%1, expect: fail, timeout: 1, interval_s: 1}}";
        QCOMPARE(outcome(never.arg("type: ping, from: office, to: 10.2.0.11")), Outcome::Error);
        QCOMPARE(outcome(never.arg("type: tcp, from: office, to: edge, port: 23, src_ip: 10.1.0.10")), Outcome::Failed);
    }

    void realDevicesPassNeitherByLuckNorByAMisspeltName()
    {
        const GateFile file = readGateFile(R"(name: t
nodes:
- {name: a, type: linux, setup: [ip route add 10.9.0.1/32 nexthop via 10.0.0.1 nexthop via 10.0.0.3]}
- {name: b, type: frr, router_id: 10.9.0.1}
- {name: c, type: linux}
links: [{endpoints: ["a:e1", "b:e1"]}, {endpoints: ["a:e2", "c:e1"]}]
tests:
- {name: reaches, kind: ping, src: a, dst: 10.9.0.1}
- {name: cannot, kind: ping, src: a, dst: 10.9.0.1, expect: fail}
- {name: down, kind: bgp_neighbor, src: b, neighbor: 10.0.0.0, expect: down}
)",
                                           "t.yaml", allKinds());
        const auto lab = Lab::boot(file.topology, {});
        VERIFY_OK(lab);
        LuckyTestbed answering(**lab, 2);
        LuckyTestbed silent(**lab, 0);
        VERIFY_CONTAINS(observeOnce(file.checks.at(0), {file.topology, answering}, {}).message, "branch a > c");
        QCOMPARE(observeOnce(file.checks.at(1), {file.topology, silent}, {}).outcome, Outcome::Error);
        VERIFY_CONTAINS(observeOnce(file.checks.at(2), {file.topology, silent}, {}).message,
                        "no BGP neighbour '10.0.0.0'");
    }

    void whatACandidateRemovesWasThere()
    {
        const GateFile file =
            fixtureWith("tests: [{name: gone, kind: bgp_neighbor, src: edge, neighbor: 10.0.0.3, expect: down}]\n");
        const QTemporaryDir folder;
        QStringList lines = file.topology.node("edge")->config->text.split('\n');
        lines.removeIf([](const QString &line) { return line.contains("10.0.0.3"); });
        putFile(folder.filePath("frr/edge.conf"), lines.join('\n').toUtf8());
        const GateReport report =
            runGate(file, {.candidateFolder = folder.path(), .candidateMode = CandidateMode::Replace}, {});
        QVERIFY2(report.exitCode() == 0, qPrintable(report.run.message + report.run.children.at(0).message));
    }

private:
    ResultNode judge(const CheckKind &kind, const QString &entries)
    {
        const QString identity = kind.isInvariant ? "kind: invariant, type: " + kind.id : "kind: " + kind.id;
        Diagnostics problems;
        const Check check =
            readCheck(yaml("name: t, " + identity + ", " + entries), m_file.topology, allKinds(), problems);
        ResultNode result = observeOnce(check, Target::of(*m_lab), {});
        result.message += problems.format({});
        return result;
    }

    GateFile m_file;
    std::unique_ptr<Lab> m_lab;
};

QTEST_GUILESS_MAIN(AbsencesTest)
#include "tst_absences.moc"
