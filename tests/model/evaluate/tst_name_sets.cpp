#include "Network.h"

#include <QTemporaryDir>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace labgate;
using namespace labgate::test;
using namespace std::chrono_literals;

class TestNameSets : public QObject
{
    Q_OBJECT

private slots:
    void nameSetsHaveScopesAndAnOrder()
    {
        const auto giving = [](const QString &name, bool global, const QString &function) {
            return NameSet{name, QString("__all__ = ['%1']\ndef %1(*a): return '%2'").arg(function, name), global};
        };
        Expressions expressions(
            network(),
            {giving("b", false, "f"),
             giving("a", false, "f"),
             giving("c", false, "g"),
             giving("all", true, "g"),
             giving("d", false, "len"),
             giving("e", false, "list"),
             {"net", "from ipaddress import ip_network\nfrom builtins import isinstance\nfrom math import pi\n"
                     "__all__ = ['ip_network', 'isinstance', 'pi', 'dns']\n"
                     "def dns(d): return jq.first('.dns[0]', config(d))\ndef hidden(): pass"},
             {"bad", "from nowhere import h\n__all__ = ['h']"},
             {"refused", "import re\n__all__ = ['r']"}});
        const auto first = [&](const QString &text, const QStringList &sets) {
            return explained(expressions, text, sets).section('\n', 0, 1);
        };
        VERIFY_CONTAINS(
            first("f() == 'b' and g() == 'all' and len() == 'd' and list() == []", {"e", "d", "c", "b", "a"}), "pass");
        VERIFY_CONTAINS(first("isinstance(dns(device), str) and ip_network('10.0.0.0/8')", {"net"}), "pass");
        for (const QString &text : QStringList{"f()", "pi", "hidden()"})
            VERIFY_CONTAINS(first(text, {"net"}), "error\nNameError");
        VERIFY_CONTAINS(first("h()", {"bad"}), "the name set bad did not load: ModuleNotFoundError");
        VERIFY_CONTAINS(first("r()", {"refused"}), "the name set refused did not load: line 1");
    }

    void noTestChangesWhatAnotherSees()
    {
        Expressions expressions(
            network(), running("import builtins, json\nfresh = not hasattr(json, 'seen') and 'dns' in x.config\n"
                               "json.seen = builtins.len = x.name = None\nx.config.clear()\nreturn fresh"));
        const QString intact =
            "len(device.config.dns) == 1 and device.name == 'r1' and jq.first('.dns', device.config)";
        const QStringList changes{"device.config.pop('dns')",
                                  "not device.config.dns.clear()",
                                  "run(device)",
                                  "[1 for device.config['dns'] in [[]]]",
                                  "[1 for device.name in 'x']",
                                  "list(map(list.pop, [device.config.dns]))"};
        QStringList texts;
        for (const QString &change : changes + changes)
            texts << change << intact << intact + " and [1].pop()";
        QCOMPARE(batch(expressions, texts), QStringList(texts.size(), "pass"));
    }

    void noNameSetLeavesATrace_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("trace");
        const auto rows = [](const QString &trace, const QStringList &changes) {
            for (const QString &change : changes)
                QTest::newRow(qPrintable(change)) << change << trace;
        };
        rows("len(device.config.dns) != 1 or len(jq.first('.dns', device.config)) != 1",
             {"x.config['dns'].append(1)", "x.config['dns'] += [1]", "del x.config['dns'][0]",
              "x.config.update(dns=[])", "x.interfaces.first().device.state['config']['dns'].clear()"});
        rows("device.dynamic_pair.config.mtu != 9000", {"config(x.dynamic_pair)['mtu'] = 1"});
        rows("device.cf or device.get_config_context()", {"x.cf['a'] = x.get_config_context()['a'] = 1"});
        rows("hasattr(device.tags, 'mark')", {"type(x).tags.mark = x.tags.mark = 1"});
        const QString marker = "class A:\n  def m(self): self.mark = 1\n";
        rows("hasattr(jq, 'mark')",
             {"jq.mark = 1", "setattr(jq, 'mark', 1)", "vars(jq)['mark'] = 1", "jq.__dict__['mark'] = 1",
              "self = jq\nself.mark = 1", "def f(self): self.mark = 1\nf(jq)", marker + "A.m(jq)",
              marker + "  def n(self, m=m): m(jq)\nA().n()", marker + "  def n(self): self.__class__.m(jq)\nA().n()",
              "class A:\n  @staticmethod\n  def m(self): self.mark = 1\nA().m(jq)",
              "from builtins import setattr as put\nput(jq, 'mark', 1)",
              "match jq:\n  case object(__dict__=names): names['mark'] = 1"});
    }

    void noNameSetLeavesATrace()
    {
        QFETCH(QString, change);
        QFETCH(QString, trace);
        Expressions expressions(network(), running(change + "\nreturn True"));
        const QString changed = "not (" + trace + ") and run(device) and (" + trace + ')';
        QCOMPARE(batch(expressions, {changed, trace, changed, trace}), (QStringList{"pass", "fail", "pass", "fail"}));
    }

    void containedNameSetsShareAProcess()
    {
        // Those that share one are run first.
        const QString bgp = QString::fromUtf8(contentOf(sourcePath("resources/compliance/bgp.py")));
        Expressions expressions(network(), {{"bgp", bgp, true}, running("import os\nreturn True").front()});
        const std::vector<Expression> texts{{"run()"}, {"ebgp_peers(device) == []"}, {"[1].pop()"}, {"True"}};
        QList<size_t> order;
        VERIFY_OK(expressions.evaluate(texts, {{0, "r1"}, {1, "r1"}, {2, "r1"}, {3, "r1"}}, Explain::Nothing,
                                       [&order](size_t index, const Evaluation &) { order << index; }));
        QCOMPARE(order, (QList<size_t>{1, 2, 3, 0}));
    }

    void whatANameSetDropsIsFreed()
    {
        Expressions expressions(network(), running("cycle = ['x' * 100_000_000]\ncycle.append(cycle)\nreturn True"),
                                {10s, 256 * limits::megabyte});
        QCOMPARE(batch(expressions, QStringList(4, "run()")), QStringList(4, "pass"));
    }

    void aNameSetCannotReadOrWriteFiles()
    {
        const QTemporaryDir home;
        putFile(home.filePath("notes.txt"), "private");
        qputenv("HOME", home.path().toUtf8());
        Expressions expressions(network(),
                                running("import os\nreturn dict(os.environ) if x is None else open(*x).read(1)"));
        const QStringList results =
            batch(expressions, {"run(['" + home.filePath("notes.txt") + "'])", "run(['/new', 'w'])", "run() == {}",
                                "run(['/usr/lib/python3/dist-packages/xmltodict.py'])"});
        VERIFY_CONTAINS(results.value(0), "error\nFileNotFoundError");
        VERIFY_CONTAINS(results.value(1), "error\nPermissionError");
        QCOMPARE(results.mid(2), QStringList(2, "pass"));
    }

    void aNameSetCannotReachAListener()
    {
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
        const auto closing = qScopeGuard([listener] { close(listener); });
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto *generic = reinterpret_cast<sockaddr *>(&address);
        QVERIFY(bind(listener, generic, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, generic, &size) == 0);
        Expressions expressions(network(),
                                running("import socket\nreturn socket.socket().connect(('127.0.0.1', x)) or True"));
        VERIFY_CONTAINS(explained(expressions, QString("run(%1)").arg(ntohs(address.sin_port))),
                        "error\nPermissionError");
        QCOMPARE(accept(listener, nullptr, nullptr), -1);
    }

    void aNameSetCannotStartAProgram()
    {
        for (const QString &call :
             QStringList{"subprocess.run(['/bin/true'])", "os.fork()", "os.execv('/bin/true', ['true'])"}) {
            Expressions expressions(network(), running("import os, subprocess\n" + call + "\nreturn True"));
            VERIFY_CONTAINS(explained(expressions, "run()"), "error\nPermissionError");
        }
    }
};

QTEST_GUILESS_MAIN(TestNameSets)
#include "tst_name_sets.moc"
