#include "evaluate/Evaluator.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>

#include <atomic>
#include <thread>

using namespace labgate;
using namespace std::chrono_literals;
using Method = Serializer::Method;

namespace {

/// The rows below write JSON with single quotes, and an apostrophe as a backtick.
QString quoted(QString text)
{
    return text.replace('\'', '"').replace('`', '\'');
}

template <typename T>
QString shown(const Result<T> &result)
{
    return result ? QString::fromUtf8(compactJson(*result)) : "error: " + result.error().message;
}

const QString peersTemplate = "Value PEER (\\S+)\nValue List TAGS (\\w+)\nValue STATE (\\w+)\n\nStart\n"
                              "  ^tag ${TAGS}\n  ^peer ${PEER} ${STATE}$$ -> Record\n  ^bad -> Error\n";

QString randomWord(QRandomGenerator &random)
{
    return QString("w%1%2").arg(random.bounded(1000)).arg(QStringList{"", "/1", "-x", ".é"}.at(random.bounded(4)));
}

/// Writes random lines in a random layout, and returns what they mean.
JsonObject randomSection(QRandomGenerator &random, int indent, QString &text)
{
    JsonObject section;
    for (int count = 1 + random.bounded(4); count > 0; --count) {
        const QString first = randomWord(random) + QString::number(count);
        const QString second = randomWord(random);
        text += QString(indent, ' ') + first + QString(1 + random.bounded(3), ' ') + second +
                QString(random.bounded(2), ' ') + '\n';
        text += QStringList{"", "", "!\n", "\n", "  ! note\n"}.at(random.bounded(5));
        const bool nests = indent < 8 && random.bounded(3) == 0;
        const Json value = nests ? Json(randomSection(random, indent + 1 + random.bounded(3), text)) : Json(true);
        section[QString(first + ' ' + second).toStdString()] = value;
    }
    return section;
}

Json randomJson(QRandomGenerator &random, int depth)
{
    JsonObject object;
    JsonArray array;
    switch (random.bounded(depth < 4 ? 7 : 5)) {
    case 0:
        return nullptr;
    case 1:
        return random.bounded(2) == 0;
    case 2:
        return qint64(random.generate()) - 1000;
    case 3:
        return random.bounded(1000) + 0.25;
    case 4:
        return json(randomWord(random) + "\"\\\n");
    case 5:
        for (int count = random.bounded(5); count > 0; --count)
            array.push_back(randomJson(random, depth + 1));
        return array;
    default:
        for (int count = random.bounded(5); count > 0; --count)
            object[randomWord(random).toStdString()] = randomJson(random, depth + 1);
        return object;
    }
}

} // namespace

class TestTransforms : public QObject
{
    Q_OBJECT

    Evaluator m_evaluator;

private slots:
    void runsJq_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString &program, const QString &input, const QString &expected) {
            QTest::newRow(qPrintable(program)) << quoted(program) << quoted(input) << quoted(expected);
        };
        row(".[]", "{'z':1,'a':2.5}", "[1,2.5]");
        row(".", "{'z':4200000001,'a':3.0}", "[{'z':4200000001,'a':3}]");
        row("empty", "1", "[]");
        row(".a['b/c'][1].'d'", "{'a':{'b/c':[0,{'d':7}]}}", "[7]");
        row(".a.b", "{'a':'text'}", "error: Cannot index string with string 'b'");
        row("1, error('late')", "1", "error: late");
        row("'stop' | halt_error", "1", "error: stop");
        row("env, $ENV", "1", "[{},{}]");
        row("map_values(select(. > 1) * 2)", "{'c':3,'a':1,'b':2}", "[{'c':6,'b':4}]");
        row("map_values(. + 1)", "[1,2]", "[[2,3]]");
        row("mkarr(.p) | mkarr(.q)", "{'p':'r2'}", "[{'p':['r2'],'q':[null]}]");
        row("mkarr(.[].ip)", "[{'ip':1},{'ip':[2]}]", "[[{'ip':[1]},{'ip':[2]}]]");
        row("mknum", "['007','-3','0.75','auto','10.0.0.1','eth0','1\\n']",
            "[[7,-3,0.75,'auto','10.0.0.1','eth0','1\\n']]");
        row("mknum(.[].n)", "[{'n':'1','m':'1'},{'n':'2'},{}]", "[[{'n':1,'m':'1'},{'n':2},{}]]");
    }

    void runsJq()
    {
        QFETCH(QString, program);
        QFETCH(QString, input);
        QTEST(shown(m_evaluator.jq(program, *parseJson(input.toUtf8()))), "expected");
    }

    void variablesChangeFromCallToCall()
    {
        for (const int n : {1, 2})
            QCOMPARE(shown(m_evaluator.jq("def f: . + $n; f, $s # sum", 10, {{"n", n}, {"s", "x"}})),
                     quoted("[%1,'x']").arg(10 + n));
    }

    void tellsAWrongProgramFromAFailingOne()
    {
        VERIFY_OK(m_evaluator.checkJq("$id | error", {"id"}));
        for (const QString &program :
             QStringList{"$id", ".a |", "", "1) | (2", ".\n| nothing", "import \"x\" as x; ."}) {
            const auto checked = m_evaluator.checkJq(program, {"other"});
            QVERIFY2(!checked && checked.error().kind == ErrorKind::Invalid, qPrintable(program));
        }
        QCOMPARE(m_evaluator.checkJq(".\n| nothing").error().message, "nothing/0 is not defined at line 2");
        QCOMPARE(m_evaluator.jq("error(\"x\")", 1).error().kind, ErrorKind::Failed);
    }

    void handlesALargeObject()
    {
        JsonObject routes;
        for (int i = 0; i < 50'000; ++i)
            routes[std::to_string(i)] = JsonObject{{"metric", i}};
        const auto outputs = m_evaluator.jq("map_values({m: .metric})", routes);
        VERIFY_OK(outputs);
        QCOMPARE(outputs->at(0).as_object().size(), size_t(50'000));
        QCOMPARE(JsonView(outputs->at(0))["49999"]["m"].integer(), 49'999);
    }

    void servesManyThreads()
    {
        std::atomic<int> right = 0;
        VERIFY_OK(forEachParallel(200, 8, [&](size_t i) -> Result<> {
            right += shown(m_evaluator.jq(". * 2", i)) == QString("[%1]").arg(i * 2);
            return {};
        }));
        QCOMPARE(right, 200);
    }

    void goesOnAfterALimit()
    {
        Evaluator quick({500ms, 1024 * limits::megabyte});
        VERIFY_CONTAINS(shown(quick.jq("until(false; .)", 1)), "time limit");
        QCOMPARE(shown(quick.jq(".", 1)), "[1]");
        Evaluator small({60s, 128 * limits::megabyte});
        VERIFY_CONTAINS(shown(small.jq("until(false; . + .)", "x")), "memory limit");
        QCOMPARE(shown(small.jq(".", 1)), "[1]");
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        const std::jthread later([&stop] {
            std::this_thread::sleep_for(200ms);
            stop.request_stop();
        });
        QCOMPARE(m_evaluator.jq("until(false; .)", 1, {}, stop.get_token()).error().kind, ErrorKind::Cancelled);
        QCOMPARE(shown(m_evaluator.jq(".", 1)), "[1]");
    }

    void serializes_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString &method, const QString &text, const QString &expected) {
            QTest::newRow(qPrintable(method + ' ' + text.simplified())) << method << quoted(text) << quoted(expected);
        };
        row("JSON", "{'n': 18446744073709551615}\n", "{'n':18446744073709551615}");
        row("JSON", "{\n'a': 1,\n}", "error: line 3: not JSON: syntax error");
        row("TEXT", "a\nb\n", "'a\\nb\\n'");
        row("YAML", "a: no\nb: 010\nc: 65000:10\n1: 2026-01-02\n", "{'a':false,'b':8,'c':3900010,'1':'2026-01-02'}");
        row("YAML", "", "null");
        row("YAML", "a: &x {b: 1}\nc: {<<: *x}\n", "{'a':{'b':1},'c':{'b':1}}");
        row("YAML", "a: 1\n b: 2\n", "error: line 2: not YAML: mapping values are not allowed in this context");
        row("YAML", "&a [*a]", "error: the data is nested more than 200 levels deep");
        row("XML", "\n<?xml version='1.0'?><n:r><p id='1'> up </p><q/><s>1</s><s>2</s></n:r>",
            "{'n:r':{'p':{'@id':'1','#text':'up'},'q':null,'s':['1','2']}}");
        row("XML", "\n<a>\n</b>", "error: line 3: not XML: mismatched tag");
        row("TEXTFSM", "tag a\ntag b\npeer r2 up\npeer r3 down\n",
            "[{'PEER':'r2','TAGS':['a','b'],'STATE':'up'},{'PEER':'r3','TAGS':[],'STATE':'down'}]");
        row("TEXTFSM", "nothing\n", "[]");

        row("ROUTEROS", "# note\n/snmp\nset enabled=yes  trap-version=2\n   \nset contact=''\n/empty\n:delay 1\n",
            "{'snmp':{'properties':{'enabled':true,'trap-version':2,'contact':''}}}");
        row("ROUTEROS", "/ip/route\nadd blackhole comment='a \\'b\\' ]' dst-address=\\\n    10.0.0.0/8 name=12\n",
            "{'ip':{'route':{'values':[{'blackhole':true,'comment':'a \\\\\\'b\\\\\\' "
            "]','dst-address':'10.0.0.0/8','name':'12'}]}}}");
        row("ROUTEROS", "/ip service set ssh port=22\n/ip service set [ find a=1 b=no ] c=d\nset [find] e=f\n",
            "{'ip':{'service':{'values':[{'name':'ssh','port':22},{'c':'d','find_by':[{'key':'a','value':1},"
            "{'key':'b','value':false}]},{'e':'f','find_by':[]}]}}}");
        row("ROUTEROS", "/ip address\n\nremove 0\n", "error: Line 3: Expected `add` or `set`, not `remove`.");
        row("ROUTEROS", "/a\nadd b='c\n", "error: Line 2: The quote ' is never closed.");
        row("ROUTEROS", "/a\nadd b=\\\n", "error: Line 2: The config ends in the middle of a statement.");

        row("INDENTED",
            "Building configuration...\n!\nhostname r1\ninterface lo\nexit\nrouter bgp 1\n neighbor a  up\n !\n"
            " address-family ipv4\n  network x\n exit-address-family\nexit\nrouter bgp 1\n more\nend\n",
            "{'hostname r1':true,'interface lo':{},'router bgp 1':{'neighbor a up':true,'address-family ipv4':"
            "{'network x':true},'more':true}}");
        row("INDENTED",
            "banner motd ^C\n! Keep out\n^C\nbanner exec #hi#\nbanner login\nip http server\nEOF\nbanner motd "
            "default\n",
            "{'banner motd':'! Keep out\\n','banner exec':'hi','banner login':'ip http server\\n','banner motd "
            "default':true}");
        row("INDENTED", "a\nbanner motd ^C\nb\n", "error: Line 2: No ^C ends this block.");
        row("INDENTED", "a\rb\r\r\nc", "{'a':true,'b':true,'c':true}");
        row("INDENTED", "a\n --More-- \b\bb\n", "error: Line 2: This is a pager`s prompt, so lines may be missing.");
        row("INDENTED", "Command authorization failed.\n",
            "error: Line 1: This is an error message: Command authorization failed.");
        row("INDENTED", "!\n", "error: The config is empty.");
        row("INDENTED", "   ^\n% Invalid input\n", "error: Line 2: This is an error message: % Invalid input");
    }

    void serializes()
    {
        QFETCH(QString, method);
        QFETCH(QString, text);
        const Serializer serializer{*serializerMethod(method), peersTemplate};
        QTEST(shown(m_evaluator.serialize(text, serializer)), "expected");
        QTEST(shown(m_evaluator.serialize(QChar(0xFEFF) + text.replace("\n", "\r\n"), serializer)), "expected");
    }

    void appliesParameters()
    {
        const Serializer xml{.method = Method::Xml, .jqExpression = "mknum | .r, 2", .dropAttributes = true};
        QCOMPARE(shown(m_evaluator.serialize("<r a='1'><p id='1'>5</p></r>", xml)), quoted("{'p':{'#text':5}}"));
        VERIFY_CONTAINS(shown(m_evaluator.serialize("1", {.jqExpression = "empty"})),
                        "jq_expression: the program gave no");
    }

    void checksSerializers()
    {
        VERIFY_OK(m_evaluator.checkSerializer({Method::TextFsm, QString(peersTemplate).replace("\n", "\r\n"), ".[0]"}));
        for (const Serializer &wrong :
             {Serializer{Method::TextFsm, "Value X\n"}, Serializer{Method::TextFsm}, Serializer{.jqExpression = ".["}})
            QCOMPARE(m_evaluator.checkSerializer(wrong).error().kind, ErrorKind::Invalid);
        QCOMPARE(m_evaluator.serialize("bad\n", {Method::TextFsm, peersTemplate}).error().kind, ErrorKind::Failed);
    }

    void parsesWithTtp()
    {
        const Serializer ttp{Method::Ttp,
                             "<macro>\ndef loud(x):\n    return x.upper()\n</macro>\n<group name=\"ports*\">\n"
                             "interface {{ name | macro(\"loud\") }}\n mtu {{ mtu | to_int }}\n</group>"};
        const auto parsed = m_evaluator.serialize("interface e1\r\n mtu 9000\r\n", ttp);
        if (shown(parsed).contains("needs the Python module") && qEnvironmentVariableIsEmpty("LABGATE_PYTHON_PATH"))
            QSKIP("TTP is not installed; name its folder in LABGATE_PYTHON_PATH");
        VERIFY_OK(parsed);
        QCOMPARE(*parsed, *parseJson(quoted("{'ports':[{'name':'E1','mtu':9000}]}").toUtf8()));
        QCOMPARE(shown(m_evaluator.serialize("/usr", ttp)), "{}");
        QCOMPARE(shown(m_evaluator.serialize("", ttp)), "{}");
        QCOMPARE(m_evaluator.checkSerializer({Method::Ttp, "<group>{{ a }}"}).error().kind, ErrorKind::Invalid);
    }

    void layoutDoesNotChangeAnIndentedConfig()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            QString text;
            const Json expected = randomSection(random, 0, text);
            QCOMPARE(shown(m_evaluator.serialize(text, {Method::Indented})), QString::fromUtf8(compactJson(expected)));
        }
    }

    void wrappingDoesNotChangeAnExport()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            JsonObject entry;
            QString line = "add";
            for (int i = 0; i < 4; ++i) {
                const QString value = randomWord(random) + " = [" + randomWord(random);
                entry["k" + std::to_string(i)] = json(value);
                line += QString(" k%1=\"%2\"").arg(i).arg(value);
            }
            if (const int at = 1 + random.bounded(int(line.size()) - 1); line[at] != u' ')
                line.insert(at, "\\\r\n    ");
            const Json expected = JsonObject{{"s", JsonObject{{"values", JsonArray(1, entry)}}}};
            QCOMPARE(shown(m_evaluator.serialize("/s\n" + line, {Method::RouterOs})),
                     QString::fromUtf8(compactJson(expected)));
        }
    }

    void dataSurvivesEveryWayThrough()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 100; ++round) {
            const QString text = QString::fromUtf8(compactJson(randomJson(random, 0)));
            for (const Serializer &way : {Serializer{}, Serializer{Method::Yaml}, Serializer{.jqExpression = "[.][0]"}})
                QCOMPARE(shown(m_evaluator.serialize(text, way)), text);
        }
    }

    void plainYamlMeansWhatPyYamlMakesOfIt()
    {
        const QStringList scalars{"no",   "On",         "FALSE",      "falsely", "~",        "",
                                  "010",  "0x1F",       "1_000",      "1e3",     "1.5e+3",   "65000:10",
                                  ".inf", "2026-01-02", "2026-13-45", "'1'",     "10.0.0.1", "<<",
                                  "=",    "a b",        "[1, off]",   "{a: }",   "|\n    x", "!!str 1"};
        QRandomGenerator random(5);
        const auto scalar = [&] { return scalars.at(random.bounded(int(scalars.size()))); };
        for (int round = 0; round < 500; ++round) {
            const QString text = "\n- " + scalar() + ": " + scalar() + "\n  k: " + scalar() + "\n- " + scalar() + '\n';
            // An anchor sends the whole document to PyYAML.
            QCOMPARE(shown(m_evaluator.serialize(text, {Method::Yaml})),
                     shown(m_evaluator.serialize("&all" + text, {Method::Yaml})));
        }
    }

    void noTextCrashesAParser()
    {
        const QStringList pieces{"/",    "a",    " ",    "\n",     "\\",      "\"", "=", "[", "]",
                                 "set ", "add ", "find", "values", "banner ", "^C", "!", "\t"};
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            QString text = round % 4 < 2 ? QString("/s\nset ") : QString();
            for (int count = random.bounded(12); count > 0; --count)
                text += pieces.at(random.bounded(int(pieces.size())));
            const QString result =
                shown(m_evaluator.serialize(text, {round % 2 ? Method::RouterOs : Method::Indented}));
            QVERIFY2(result.startsWith('{') || result.startsWith("error: Line") || result.contains("is empty"),
                     qPrintable(text + result));
        }
    }
};

QTEST_GUILESS_MAIN(TestTransforms)
#include "tst_transforms.moc"
