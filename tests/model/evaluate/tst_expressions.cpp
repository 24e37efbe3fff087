#include "Network.h"

using namespace labgate;
using namespace labgate::test;
using namespace std::chrono_literals;

class TestExpressions : public QObject
{
    Q_OBJECT

    Expressions m_expressions{network()};

private slots:
    void corpusGivesItsOutcomes()
    {
        NEED_CORPUS();
        Expressions expressions(*readSubjects(contentOf(corpusPath("compliance/devices.json"))));
        std::vector<Expression> texts;
        std::vector<EvaluationCase> cases;
        QStringList expected;
        for (const QByteArray &line : contentOf(corpusPath("compliance/cases.jsonl")).trimmed().split('\n')) {
            const Json entry = *parseJson(line);
            cases.push_back({texts.size(), JsonView(entry)["device"].text()});
            texts.push_back({JsonView(entry)["expression"].text()});
            expected << JsonView(entry)["outcome"].text();
        }
        QStringList wrong;
        size_t count = 0;
        const auto compare = [&](size_t i, const Evaluation &evaluation) {
            ++count;
            if (outcomeName(evaluation.status) != expected.at(qsizetype(i)))
                wrong << texts[i].text + ": " + summary(evaluation);
        };
        VERIFY_OK(expressions.evaluate(texts, cases, Explain::Nothing, compare));
        VERIFY_OK(expressions.evaluate(texts, cases, Explain::Everything, compare));
        // One at a time is how `labgate compliance eval` asks.
        for (size_t i = 0; i < cases.size(); ++i)
            compare(i, *expressions.evaluate(texts[i], cases[i].device));
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(count > 0 && count == 3 * cases.size());
    }

    void outcomes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto rows = [](const QString &expected, const QStringList &texts) {
            for (const QString &text : texts)
                QTest::newRow(qPrintable(text)) << text << expected;
        };
        rows("pass\n",
             {"sorted([1, 2], key=lambda x: -x) == [2, 1]",
              "(n := len(device.name)) == n == 2",
              "max(*[1, 2], **{'key': abs}) == 2 and (*'a', 1) == ('a', 1) and {*'aa'} == {'a'}",
              "[b for a, *b in [(1, 2, 3)]] == [[2, 3]] and [f(-1) for f in [abs]] == [1]",
              "any(1 / x for x in [1, 0]) and next(x for x in range(10 ** 6)) == 0",
              "f'{device.name!r:>5}' == \" 'r1'\"",
              "[type for type in [1]] == [1] and [_ for _ in 'a']",
              "  # why\r\nlen('x' * 1000000) == 1000000\r\n\r\n",
              "10 ** 5000",
              "(lambda all: all([0]))(len)",
              "[1, 2, 3][len(device.name):] == [3]",
              "device.state.dated[1].strftime('%Y') == '2026'",
              "'down' in device.state and device.state.get('down', 1, ignore_errors=True) == 1",
              "not hasattr(device.state, 'missing')",
              "config(device.dynamic_pair) == {'mtu': 9000} == device.dynamic_pair.state.running",
              "jq.first('.running.mtu', device.dynamic_pair.state) == 9000",
              "list(device.dynamic_pair.state.values()) == [{'mtu': 9000}] * 2",
              "device.interfaces.get(name='e1').connected_endpoints[0].device.config.mtu == 9000",
              "device.interfaces.get(lag__name='ae1') == device.interfaces.get(tagged_vlans__vid=20)",
              "list(device.interfaces.order_by('-mtu', 'name').values_list('name', flat=True)) == ['e2', 'ae1', 'e1']",
              "device.interfaces.filter(mtu=None).count() == 1 == len(device.interfaces.filter(mtu='1500'))",
              "device.primary_ip in device.interfaces.first().ip_addresses.all()",
              "str(device.primary_ip.address.network) == '192.0.2.0'",
              "device.pk == 1 and device.role is None and device.serial == '' and not device.tags.all()"});
        rows("rejected\n", {"True or device._meta", "True or open", "(x for x in []).gi_frame", "", "# nothing", "1\n2",
                            "(__import__ := 1) if 0 else __import__('os')", "isinstance(1, int)", "f'{1:>1000001}'",
                            "[0] * 1000001", "(yield)", "[x for x in range(60000)] and [x for x in range(60000)]"});
        rows("error\nOverflowError", {"2 ** 4000001", "1 << 10001"});
        rows("error\nAttributeError: 'Device' object has no attribute 'confg'. Did you mean 'config'?",
             {"device.confg"});
        rows("error\nValueError", {"[a for a, b in [(1, 2, 3)]]"});
        rows("error\nKeyError: 'ntp'", {"device.config.ntp", "device.config['ntp']"});
        rows("error\nMissingState: State has no 'x' item", {"device.state.x", "state(device)['x']"});
        rows("error\nStateError: down of r1: no connection",
             {"not device.state.down", "not device.state.get('down')", "not hasattr(device.state, 'down')"});
        rows("error\nStateError: broken of r1 cannot be parsed: line 2: not JSON", {"device.state.broken"});
        rows("error\nMissingState", {"device.interfaces.last().connected_endpoints[0].device.config"});
        rows("error\nFieldError", {"not device.tags.filter(colour='red')", "device.interfaces.values_list('_key')"});
        rows("error\nJqError: the program gave no output", {"list(map(lambda x: jq.first('empty', x), [1])) == []"});
        rows("error\nTypeError: jq cannot take", {"jq.all('.', device)", "jq.all('.', device.state.dated)"});
    }

    void outcomes()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QString result = explained(m_expressions, text);
        QVERIFY2(QString(result + '\n').startsWith(expected), qPrintable(result));
    }

    void thePairBelongsToTheCase()
    {
        const auto holds = [this](const QString &text, const std::optional<QString> &pair) {
            return m_expressions.evaluate({text}, "r1", pair)->status == Status::Passed;
        };
        QVERIFY(
            holds("device.dynamic_pair.name == 'r3' and device.dynamic_pair.dynamic_pair == device", QString("r3")));
        QVERIFY(holds("device.dynamic_pair is None", QString()));
        QVERIFY(holds("device.dynamic_pair.name == 'r2'", std::nullopt));
        QCOMPARE(m_expressions.evaluate({"1"}, "r9").error().kind, ErrorKind::Invalid);
    }

    void explainsStepsAndDifferences()
    {
        QCOMPARE(explained(m_expressions, "sorted(device.config[\"dns\"])==['192.0.2.53', '192.0.2.54']"),
                 QString::fromUtf8("fail\ndevice.config['dns']  →  ['192.0.2.53']\n"
                                   "sorted(device.config['dns'])  →  ['192.0.2.53']\n"
                                   "sorted(device.config['dns']) == ['192.0.2.53', '192.0.2.54']  →  False\n"
                                   "Difference  →  {\"iterable_item_added\":{\"root[1]\":\"192.0.2.54\"}}"));
        const auto chain =
            m_expressions.evaluate({"1 != {'a': 1, 'b': [1, 2], 'c': 1} == {'a': 2, 'b': [2], 'd': 1}"}, "r1");
        QCOMPARE(chain->steps.back().source, "Difference [#2]");
        QCOMPARE(
            chain->steps.back().diff,
            *parseJson(
                "{\"values_changed\": {\"root['a']\": {\"old_value\": 1, \"new_value\": 2}},"
                "\"iterable_item_removed\": {\"root['b'][0]\": 1}, \"dictionary_item_removed\": {\"root['c']\": 1},"
                "\"dictionary_item_added\": {\"root['d']\": 1}}"));
        VERIFY_CONTAINS(explained(m_expressions, "{1, 2} <= {2}"), "{\"set_item_removed\":[\"root[1]\"]}");
        VERIFY_CONTAINS(explained(m_expressions, "device.site.slug == 'x'"),
                        QString::fromUtf8("device.site.slug  →  'oslo'"));
    }

    void namesTheItemThatBrokeAll()
    {
        const auto message = [this](const QString &text) { return m_expressions.evaluate({text}, "r1")->message; };
        QCOMPARE(message("all(n < 500 for n in range(1000))"), "Item that broke all(...): n = 500");
        QCOMPARE(message("all([n != 5 and n != 7 for n in range(1000)])"), "Item that broke all(...): n = 5");
        QCOMPARE(message("all(all(b for b in a) for a in [[1], [2, 0]])"), "Item that broke all(...): a = [2, 0]");
        QCOMPARE(message("all({'x': 1, 'y': 0}.values())"), "Item that broke all(...): item 'y' = 0");
        QCOMPARE(message("not any(v for k, v in {'a': 0, 'b': 3}.items())"),
                 "Item that satisfied any(...): k = 'b', v = 3");
        VERIFY_CONTAINS(explained(m_expressions, "all([n != 5 for n in range(1000)])"),
                        QString::fromUtf8("n != 5  →  False"));
    }

    void aLoopsFilterLeavesNoSteps()
    {
        const auto evaluation =
            m_expressions.evaluate({"all(len(v) > 1 for k, v in device.config.items() if k.endswith('tree'))"}, "r1");
        QCOMPARE(evaluation->steps.size(), 4U);
        QCOMPARE(evaluation->steps.front().source, "len(v)");
    }

    void explanationsAreCappedAndMasked()
    {
        QVERIFY(explained(m_expressions, "[str(n) * 99 for n in range(9999)] == [0] * 9999").size() < 20'000);
        for (const QString &text :
             QStringList{"device.config['users'] == []", "device.config.users[1].secret == ''",
                         "all(u.level < 15 for u in device.config.users)", "device.state.lines == {}",
                         "[u.get('secret') for u in device.config.users] == []",
                         "[int(line.split()[-1]) for line in device.state.lines['router bgp 1']]",
                         "device.config.users[1] == {'secret': 1}", "device.config.users[1] == {}"}) {
            const QString result = explained(m_expressions, text);
            QVERIFY2(result.contains("********"), qPrintable(result));
            QVERIFY2(!result.contains("letmein") && !result.contains("hunter22"), qPrintable(result));
        }
    }

    void secretsAreKnownByTheirPlaceInData()
    {
        const Json config = data("{'communities': ['hidden-a', '65000:10'], 'bgp': {'communities': ['CUSTOMERS']},"
                                 "'snmp': {'community': {'hidden-b': {'access': 'ro'}}}, 'password': 11223344,"
                                 "'tacacs': [{'host': 'aaa-1', 'key': 'hidden-c'}]}");
        const Json facts = data("{'config_context': {'snmp': {'communities': [{'name': 'hidden-d'}]}}}");
        Expressions expressions(
            {{"r1",
              facts.as_object(),
              {{"config", config}, {"snmp", RawState{"community:\n- hidden-e\n", {Method::Yaml}}}}}});
        for (const QString &text :
             QStringList{"device.config == device.get_config_context()", "device.config.communities.pop(0) == ''",
                         "all(len(c) > 9 for c in device.config.communities)", "int(device.state.snmp.community[0])"}) {
            const QString result = explained(expressions, text);
            QVERIFY2(result.contains("********") && !result.contains("hidden") && !result.contains("11223344"),
                     qPrintable(result));
        }
        const QString all = explained(expressions, "not device.config");
        QVERIFY2(all.contains("65000:10") && all.contains("CUSTOMERS") && all.contains("aaa-1"), qPrintable(all));
    }

    void explainsPassesOnlyOnDemand()
    {
        const QStringList results = batch(m_expressions, {"len('a')", "len('')"}, Explain::Failures);
        QCOMPARE(results, (QStringList{"pass", QString::fromUtf8("fail\nlen('')  →  0")}));
    }

    void explainingCannotChangeAnOutcome()
    {
        Expressions expressions(network(),
                                running("import os\nclass Odd:\n  def __repr__(self): os._exit(3)\nreturn Odd()"));
        VERIFY_CONTAINS(explained(expressions, "run()"), "pass\nExplaining failed.");
    }

    void readsAnImpossiblePathAsKeys()
    {
        const QStringList results = batch(m_expressions, {"jq.first('.interfaces.ge0/0/1.mtu', device.config) == 1500",
                                                          "jq.all('.spanning-tree.mode', device.config) == ['mst']",
                                                          "jq.first('.a/2', {'a': 8}) == 4"});
        VERIFY_CONTAINS(results.value(0),
                        "pass\njq cannot run .interfaces.ge0/0/1.mtu, so its keys were read literally");
        VERIFY_CONTAINS(results.value(1), "pass\njq cannot run .spanning-tree.mode");
        QCOMPARE(results[2], "pass");
    }

    void jqProgramsOfOneRunStayApart()
    {
        const QStringList good{"jq.all('def f: . + 1; f, f # twice', 1) == [2, 2]",
                               "jq.first('mknum | -.', '2') == -2"};
        QCOMPARE(batch(m_expressions, good), QStringList(2, "pass"));
        for (const QString &program : QStringList{"1) | (2", "1] | [2", "1; def g: 2", "\"", "f", "$n", ""}) {
            const QStringList results = batch(m_expressions, good + QStringList{"jq.all('" + program + "', 1)"});
            QCOMPARE(results.mid(0, 2), QStringList(2, "pass"));
            VERIFY_CONTAINS(results.value(2), "error\nJqError");
        }
    }

    void checksWithoutRunning()
    {
        QVERIFY(!m_expressions.check(Expression{"1 / 0 or unknown"})->has_value());
        const SourceProblem problem = m_expressions.check(Expression{"(1 and\n  device._x)"})->value();
        QCOMPARE(std::pair(problem.line, problem.column), std::pair(2, 3));
        QVERIFY(m_expressions.check(Expression{QString("1") + QString("+1").repeated(100'000)})->has_value());
        QVERIFY(!m_expressions.check(NameSet{"a", "from nowhere import f\n__all__ = ['f']"})->has_value());
        for (const QString &source :
             QStringList{"import re\n__all__ = []", "X = 1\n__all__ = []", "'doc'\n__all__ = []", "def f(): pass",
                         "__all__ = list('a')", "def ("})
            QVERIFY2(m_expressions.check(NameSet{"a", source})->has_value(), qPrintable(source));
    }

    void servesAnEditor()
    {
        QCOMPARE(*m_expressions.state("r2", "config"), data("{'mtu': 9000}"));
        VERIFY_CONTAINS(m_expressions.state("r1", "broken").error().message, "line 2");
        const QStringList keys = *m_expressions.members({"device.config"}, "r1");
        QCOMPARE(keys.mid(0, 3), (QStringList{"dns", "interfaces", "users"}));
        QVERIFY(keys.contains("get(") && !keys.contains("update("));
        const QStringList members = *m_expressions.members({"device"}, "r3");
        QVERIFY(members.contains("config") && members.contains("get_config_context("));
        QVERIFY(m_expressions.members({}, "r1")->contains("sorted("));
        QCOMPARE(*m_expressions.members({"1 / 0"}, "r1"), QStringList());
        QCOMPARE(*m_expressions.members({"device._key"}, "r1"), QStringList());
    }

    void aRunawayTestIsAnErrorAndTheRunGoesOn()
    {
        Expressions expressions(
            network(),
            running("import os, time\nwhile x == 'loop': pass\ntime.sleep(99) if x == 'sleep' else os.abort()"),
            {700ms, 256 * limits::megabyte});
        const std::vector<std::pair<QString, QString>> runaways{{"sum(iter(int, 1))", "time limit"},
                                                                {"run('loop')", "time limit"},
                                                                {"run('sleep')", "time limit"},
                                                                {"run('crash')", "crashed"},
                                                                {"'x'.ljust(9000000000)", "MemoryError"},
                                                                {"list(range(10 ** 9))", "MemoryError"},
                                                                {"jq.first('. * 400000000', 'x')", "limit"}};
        QStringList texts;
        for (const auto &runaway : runaways)
            texts << runaway.first << "device.config.dns";
        const QStringList results = batch(expressions, texts);
        for (qsizetype i = 0; const auto &[text, cause] : runaways) {
            QVERIFY2(results.value(i).startsWith("error") && results.value(i).contains(cause),
                     qPrintable(text + results.value(i)));
            QCOMPARE(results.value(i + 1), "pass");
            i += 2;
        }
    }

    void aTestThatKeepsHangingIsGivenUp()
    {
        std::vector<Subject> subjects;
        std::vector<EvaluationCase> cases;
        for (int device = 0; device < 6; ++device) {
            subjects.push_back({QString::number(device)});
            for (size_t expression = 0; expression < 3; ++expression)
                cases.push_back({expression, subjects.back().name});
        }
        Expressions expressions(subjects, {}, {300ms, 256 * limits::megabyte});
        QStringList fates(3);
        const auto keep = [&](size_t i, const Evaluation &evaluation) {
            fates[qsizetype(cases[i].expression)] +=
                evaluation.message.contains("not tried") ? QChar('-') : outcomeName(evaluation.status).at(0);
        };
        VERIFY_OK(expressions.evaluate(
            {{"sum(iter(int, 1))"}, {"[].append(sum(iter(int, 1)))"}, {"device.name in '25' or sum(iter(int, 1))"}},
            cases, Explain::Nothing, keep));
        QCOMPARE(fates, QStringList({"eee---", "eee---", "eepeep"}));
    }

    void aCancelledRunKeepsItsResults()
    {
        std::stop_source stop;
        QList<size_t> ended;
        const auto done = [&](size_t index, const Evaluation &) {
            ended << index;
            stop.request_stop();
        };
        const auto ran = m_expressions.evaluate({{"1"}, {"sum(iter(int, 1))"}}, {{0, "r1"}, {1, "r1"}},
                                                Explain::Nothing, done, stop.get_token());
        QCOMPARE(ran.error().kind, ErrorKind::Cancelled);
        QCOMPARE(ended, QList<size_t>{0});
        QCOMPARE(explained(m_expressions, "1"), "pass");
    }

    void devicesThatWereForgottenComeBack()
    {
        const int count = 40;
        std::vector<Subject> ring;
        std::vector<EvaluationCase> cases;
        for (int i = 0; i < count; ++i) {
            const QString name = QString::number(i);
            const Json facts =
                data(QString("{'interfaces': [{'name': 'e', 'connected_endpoints': [{'device': '%1', 'name': 'e'}]}]}")
                         .arg((i + 17) % count));
            ring.push_back({name, facts.as_object(), {{"config", RawState{name.toUtf8().leftJustified(200'000)}}}});
            cases.insert(cases.end(), {{0, name}, {1, name}, {1, name}});
        }
        const QString text =
            "device.interfaces.get().connected_endpoints[0].device.config == (device.config + 17) % 40";
        int passes = 0;
        const auto done = [&passes](size_t, const Evaluation &one) { passes += one.status == Status::Passed; };
        VERIFY_OK(Expressions(ring).evaluate({{text}, {text + " and [1].pop()"}}, cases, Explain::Nothing, done));
        QCOMPARE(passes, 3 * count);
    }
};

QTEST_GUILESS_MAIN(TestExpressions)
#include "tst_expressions.moc"
