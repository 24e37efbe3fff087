#include "checks/Assertion.h"
#include "core/fields/FieldReader.h"
#include "core/yaml/YamlNode.h"
#include "support/TestFiles.h"

using namespace labgate;

namespace {

/// "holds", "fails", "error" or "invalid".
QString outcome(const QString &assertion, const Reply &reply, bool expectsPass = true)
{
    Diagnostics problems;
    const YamlNode values = readField(parseYaml(assertion, problems), assertionField(), {}, problems);
    if (problems.hasErrors())
        return "invalid";
    const auto seen = evaluateAssertion(values, reply, expectsPass);
    return !seen ? QString("error") : seen->holds ? QString("holds") : QString("fails");
}

} // namespace

class AssertionTest : public QObject
{
    Q_OBJECT

private slots:
    void judges_data()
    {
        QTest::addColumn<QString>("assertion");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *assertion, const char *expected) {
            QTest::newRow(assertion) << assertion << expected;
        };
        row("contains: Up", "holds");
        row("contains: up", "fails");
        row("contains: ' '", "invalid");
        row("not_contains: Down", "holds");
        row("not_contains: Up", "fails");
        row("equals: Up", "fails");
        row("matches: '\"n\":\\s+2'", "holds");
        row("matches: '('", "invalid");
        row("{contains: a, matches: a}", "invalid");
        row("count: {pattern: id, op: '==', value: 2}", "holds");
        row("count: {pattern: id, op: '<', value: 2}", "fails");
        row("count: {pattern: id, op: '!=', value: 3}", "holds");
        row("count: {pattern: id, op: '==', value: true}", "invalid");
        row("field: {path: [n], op: '==', value: 2.0}", "holds");
        row("field: {path: [n], op: '==', value: '2'}", "fails");
        row("field: {path: [n], op: '>', value: 2}", "fails");
        row("field: {path: [n], op: '>=', value: 2}", "holds");
        row("field: {path: [n], op: '!=', value: '2'}", "error");
        row("field: {path: [a.b], op: '!=', value: Down}", "holds");
        row("field: {path: [a.b], op: '<=', value: 1}", "error");
        row("field: {path: [big], op: '==', value: 9007199254740992}", "fails");
        row("field: {path: [flag], op: '==', value: 1}", "fails");
        row("field: {path: [flag], op: '==', value: yes}", "holds");
        row("field: {path: [none], op: '==', value: null}", "fails");
        row("field: {path: [paths, 1, id], op: '==', value: 8}", "holds");
        row("field: {path: [paths, -2, id], op: '==', value: 7}", "holds");
        row("field: {path: [paths, 2, id], op: '!=', value: 8}", "error");
        row("field: {path: [paths, '0', id], op: '==', value: 7}", "error");
        row("field: {path: [missing], op: '!=', value: 1}", "error");
        row("field: {path: [n, below], op: '==', value: 1}", "error");
        row("field: {path: [], op: '==', value: 1}", "invalid");
    }

    void judges()
    {
        QFETCH(QString, assertion);
        QFETCH(QString, expected);
        const Reply reply{
            R"({"a.b": "Up", "n": 2, "big": 9007199254740993, "flag": true, "none": null, "paths": [{"id": 7}, {"id": 8}]})"};
        QCOMPARE(outcome(assertion, reply), expected);
    }

    void anchorsThatMissLinesProveNoAbsence()
    {
        const Reply lines{"hostname r1\nip forwarding\nip route x\n"};
        QCOMPARE(outcome("matches: '^ip route'", lines, false), "error");
        QCOMPARE(outcome("matches: 'forwarding$'", lines, false), "error");
        QCOMPARE(outcome("count: {pattern: '^ip', op: '==', value: 0}", lines), "error");
        QCOMPARE(outcome("count: {pattern: '^\\w', op: '<=', value: 1}", lines), "error");
        QCOMPARE(outcome("count: {pattern: '^ip', op: '>', value: 0}", lines, false), "error");
        QCOMPARE(outcome("count: {pattern: '^\\w', op: '>=', value: 1}", lines), "holds");
        QCOMPARE(outcome("matches: '^ip route'", lines), "fails");
        QCOMPARE(outcome("matches: '(?m)^ip route'", lines, false), "holds");
        QCOMPARE(outcome("matches: '\\Aip route'", lines, false), "fails");
        QCOMPARE(outcome("matches: '^router'", lines, false), "fails");

        Diagnostics problems;
        const YamlNode written = readField(parseYaml("matches: ^ip", problems), assertionField(), {}, problems);
        VERIFY_CONTAINS(evaluateAssertion(written, lines, false).error().message, "Write '(?m)^ip'");
    }

    void aValueThatCouldNeverBeFoundProvesNoAbsence()
    {
        const Reply state{R"({"state": "Established", "n": 2, "mode": "inactive"})"};
        QCOMPARE(outcome("field: {path: [n], op: '==', value: '2'}", state, false), "error");
        QCOMPARE(outcome("field: {path: [n], op: '==', value: 3}", state, false), "fails");
        QCOMPARE(outcome("field: {path: [state], op: '==', value: Establshed}", state, false), "error");
        QCOMPARE(outcome("field: {path: [mode], op: '!=', value: active}", state), "holds");
        QCOMPARE(outcome("not_contains: established", state), "error");
        QCOMPARE(outcome("not_contains: states", state), "holds");
        QCOMPARE(outcome("contains: Estabilshed", state, false), "error");
        QCOMPARE(outcome("contains: Estabilshed", state), "fails");
    }

    void theWayOfWritingProvesNoAbsence_data()
    {
        QTest::addColumn<QString>("assertion");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *assertion, const char *advice = "") {
            QTest::newRow(assertion) << assertion << advice;
        };
        row("not_contains: ^router bgp", "matches: '(?m)^router bgp'");
        row("not_contains: ^neighbor", R"(matches: '(?m)^\s*neighbor')");
        row("not_contains: neighbor .* remote-as 2", "expect: fail");
        row("not_contains: Idle|Established", "expect: fail");
        row(R"(not_contains: 'remote-as \d')", "expect: fail");
        row("contains: remote-as [0-9]", "expect: fail");
        row("matches: (?m)^neighbor 10.0.0.10", R"('(?m)^\s*neighbor 10.0.0.10')");
        row("matches: (?m)^ network", R"('(?m)^\s*network')");
        row("matches: (?m)is up$", R"(up\s*$')");
        row("count: {pattern: ^neighbor, op: '==', value: 0}", R"('(?m)^\s*neighbor')");
        row(R"(matches: '"state": "Est')", R"("state":\s*"Est)");
        row("matches: eth1 is", "eth1 +is");
        row(R"(not_contains: '"state": "Established"')", R"("state":"Established")");
        row(R"(not_contains: '"n":2')", R"("n": 2)");
        row(R"(not_contains: '"peers":{}')", "does not occur, but");
        row("not_contains: eth1 is up", "eth1   is up");
        row("not_contains: Router BGP 1", "router bgp 1");
        row("not_contains: password  hunter22", "other spacing");

        row("not_contains: ^router ospf");
        row("not_contains: 'neighbor 10.0.0.1 '");
        row("not_contains: B>* 10.9.0.0/16");
        row("not_contains: '[110/20]'");
        row("not_contains: (Established)");
        row("not_contains: '^'");
        row("not_contains: bgp 1 neighbor");
        row(R"(not_contains: '"state": "Idle"')");
        row("equals: router bgp 1");
        row("matches: (?m)^O");
        row(R"(matches: (?m)^\S+ 10.0.0.10)");
        row("matches: (?m)^(?! )neighbor");
        row("count: {pattern: (?m)^ip route, op: '==', value: 1}");
    }

    void theWayOfWritingProvesNoAbsence()
    {
        QFETCH(QString, assertion);
        QFETCH(QString, advice);
        const Reply reply{"Codes: K - kernel route,\n       O - OSPF, B - BGP\nB 10.9.0.0/16 [20/0]\neth1   is up \n"
                          "ip route a\nvrf red\n ip route b\nrouter bgp 1\n neighbor 10.0.0.10 remote-as 2\n"
                          " neighbor 10.0.0.10 password hunter22\n  network 10.0.0.0/8\n"
                          "{\"state\":\"Established\", \"n\": 2, \"peers\":{\n}}\n"};
        Diagnostics problems;
        const YamlNode written = readField(parseYaml(assertion, problems), assertionField(), {}, problems);
        QVERIFY(!problems.hasErrors());
        const bool expectsPass = assertion.startsWith("not_") || assertion.startsWith("count");
        const auto seen = evaluateAssertion(written, reply, expectsPass);
        if (advice.isEmpty()) {
            VERIFY_OK(seen);
            QCOMPARE(seen->holds, expectsPass);
        } else {
            QVERIFY(!seen);
            VERIFY_CONTAINS(seen.error().message, advice);
            QVERIFY(!seen.error().message.contains("hunter22"));
        }
    }

    void findsTheNamesThatAnAnswerIsSilentAbout()
    {
        QCOMPARE(unansweredOperands("vtysh -c 'show bfd vrf bleu peers'", "BFD Peers:\n"), QStringList{"bleu"});
        QCOMPARE(unansweredOperands("show isis interface eth7", "Interface eth7 not found\n"), QStringList{"eth7"});
        QCOMPARE(unansweredOperands("show bfd peer 2001:DB8:0::1", ""), QStringList{"2001:db8::1"});
        QCOMPARE(unansweredOperands("show interface Gi2", "GigabitEthernet2 is up\n"), QStringList());
        QCOMPARE(unansweredOperands("show interface status", "Port Name\n"), QStringList());
        QCOMPARE(unansweredOperands("show ip route vrf all json", "{}"), QStringList());
        QCOMPARE(unansweredOperands("show running-config | include route-map OLD", ""), QStringList());
    }

    void equalsStripsOnlyTheOutput()
    {
        QCOMPARE(outcome("equals: a b", {"\n a b\n"}), "holds");
        QCOMPARE(outcome("equals: 'a b '", {"a b "}), "fails");
    }

    void aRejectedCommandSatisfiesNothing()
    {
        const Reply complained{.output = "% VRF blue not found\n", .complaint = "% VRF blue not found"};
        for (const Reply &reply : {Reply{.output = "% Unknown command: show ip rout blue", .status = 1}, complained}) {
            QCOMPARE(outcome("not_contains: 10.0.0.0/8", reply), "error");
            QCOMPARE(outcome("count: {pattern: B>, op: '<=', value: 1}", reply), "error");
            QCOMPARE(outcome("contains: blue", reply), "error");
        }
        QCOMPARE(outcome("contains: VRF blue not found", complained), "holds");
        QCOMPARE(outcome("field: {path: [a], op: '!=', value: 1}", {"not JSON"}), "error");
    }
};

QTEST_GUILESS_MAIN(AssertionTest)
#include "tst_assertion.moc"
