#include "support/cli/Project.h"

using namespace labgate::test;

class TestEval : public QObject
{
    Q_OBJECT

    Project m_project;

    Finished eval(const QString &expression, const QStringList &options = {}) const
    {
        return m_project.run(QStringList{"compliance", "eval", "--devices", "devices.json", "--device", "r1"} +
                             options + QStringList{"--", expression});
    }

private slots:
    void initTestCase()
    {
        m_project.put("devices.json", "\xEF\xBB\xBF{\"r1\": {\"state\": {\"config\": {\"mtu\": 1500}}}}\r\n");
    }

    void printsTheOutcomeFirst()
    {
        const std::vector<std::tuple<QString, int, QString>> cases{
            {"-jq.first('.mtu + 1', device.config)", 0, "pass\n"},
            {"device.config.mtu > 9000", 1, "fail\ndevice.config.mtu"},
            {"device.config.ntp", 1, "error\nKeyError: 'ntp'\n"},
            {"device._meta", 2, "rejected\nline 1, column 1: "},
            {"", 2, "rejected\n"}};
        for (const auto &[expression, code, start] : cases) {
            const Finished finished = eval(expression);
            VERIFY_EXIT(finished, code);
            QVERIFY2(finished.output.startsWith(start), qPrintable(finished.all()));
        }
    }

    void refusesBadInput()
    {
        VERIFY_EXIT(eval("1", {"--device", "r9"}), 2);
        VERIFY_EXIT(eval("1", {"--devices", "absent.json"}), 2);
        m_project.put("comma.json", "{\n,}");
        VERIFY_CONTAINS(eval("1", {"--devices", "comma.json"}).errors, "comma.json:2:");
        m_project.put("list.json", "[1]");
        VERIFY_CONTAINS(eval("1", {"--devices", "list.json"}).errors, "list.json:1:1: Expected a map");
    }

    void confinesAnUnprivilegedUserToo()
    {
        m_project.put("files.py", "__all__ = ['read']\ndef read(path): return open(path).read()\n");
        const Finished finished = eval("read('" + m_project.path("devices.json") + "')", {"--name-set", "files.py"});
        VERIFY_CONTAINS(finished.output, "error\nFileNotFoundError");
    }

    void refusesToRunWithoutASandbox()
    {
        // A user namespace that maps no user can hold no further one.
        QProcess process;
        process.start("unshare", {"--user", QCoreApplication::applicationDirPath() + "/labgate", "compliance", "eval",
                                  "--devices", m_project.path("devices.json"), "--device", "r1", "True"});
        const Finished finished = Project::finish(process);
        VERIFY_EXIT(finished, 1);
        QCOMPARE(finished.output, QString());
        VERIFY_CONTAINS(finished.errors, "only in a sandbox");
    }
};

QTEST_GUILESS_MAIN(TestEval)
#include "tst_eval.moc"
