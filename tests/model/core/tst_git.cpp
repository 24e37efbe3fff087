#include "core/system/Process.h"
#include "support/TestFiles.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <future>

using namespace labgate;
using namespace labgate::test;

class GitTest : public QObject
{
    Q_OBJECT

private slots:
    void gitIgnoresTheRepositoryOfAHook()
    {
        const QTemporaryDir folder;
        const QString own = QFileInfo(folder.path()).canonicalFilePath() + "/own";
        putFile(own + "/below/file", "text");
        VERIFY_OK(runGit(own, {"init", "-q"}, {}));
        VERIFY_OK(runGit(folder.path(), {"init", "-q", "other"}, {}));
        const QByteArray other = QFile::encodeName(folder.filePath("other/.git"));
        const QMap<QByteArray, QByteArray> hook{{"GIT_DIR", other},
                                                {"GIT_COMMON_DIR", other},
                                                {"GIT_WORK_TREE", "."},
                                                {"GIT_INDEX_FILE", other + "/index"},
                                                {"GIT_OBJECT_DIRECTORY", other + "/objects"}};
        for (const auto &[name, value] : hook.asKeyValueRange())
            qputenv(name.constData(), value);
        const auto top = runGit(own + "/below", {"rev-parse", "--show-toplevel"}, {});
        const auto added = runGit(own, {"add", "."}, {});
        for (const QByteArray &name : hook.keys())
            qunsetenv(name.constData());
        VERIFY_OK(top);
        VERIFY_OK(added);
        QCOMPARE(*top, own);
        QCOMPARE(*runGit(own, {"show", ":below/file"}, {}), "text");
        QVERIFY(!QFile::exists(folder.filePath("other/.git/index")));
    }

    void gitEndsAtAStop()
    {
        const QTemporaryDir folder;
        std::stop_source stop;
        auto outcome = std::async(std::launch::async, [&] {
            return runGit(folder.path(), {"-c", "alias.hang=!touch began; exec sleep 3600", "hang"}, stop.get_token());
        });
        const bool began = QTest::qWaitFor([&] { return QFile::exists(folder.filePath("began")); }, 60'000);
        stop.request_stop();
        QVERIFY(began);
        QCOMPARE(outcome.get().error().kind, ErrorKind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "tst_git.moc"
